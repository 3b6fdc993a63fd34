"""The lessons' figures. Each function draws on the Matplotlib axes `ax`, or on new ones."""

from .charts import bars, lines
from .combos import venn
from .convergence import intervals
from .copies import bars_with_mean
from .drawings import cards, cases, tree
from .matchups import deck_shares, heat_map
from .metagame import mix_triangle
from .own_deck import card_bars
from .payoffs import payoff_table, worst_case
from .real_metagames import feasible_region
from .strategies import printed_and_exact
from .trainer import keep_chart

__all__ = [
    "bars",
    "bars_with_mean",
    "card_bars",
    "cards",
    "cases",
    "deck_shares",
    "feasible_region",
    "heat_map",
    "intervals",
    "keep_chart",
    "lines",
    "mix_triangle",
    "payoff_table",
    "printed_and_exact",
    "tree",
    "venn",
    "worst_case",
]
