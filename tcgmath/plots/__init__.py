"""The lessons' figures. Each function draws on the Matplotlib axes `ax`, or on new ones."""

from .charts import bars, lines
from .combos import venn
from .convergence import intervals
from .copies import bars_with_mean
from .drawings import cards, cases, tree
from .metagame import mix_triangle
from .payoffs import payoff_table, worst_case

__all__ = [
    "bars",
    "bars_with_mean",
    "cards",
    "cases",
    "intervals",
    "lines",
    "mix_triangle",
    "payoff_table",
    "tree",
    "venn",
    "worst_case",
]
