"""Exact probability and game theory for trading card games.

The names below are plain Python and load at once. Four modules load heavier libraries when you import
them: `tcgmath.symbolic`, `tcgmath.simulate`, `tcgmath.plots` and `tcgmath.widgets`.
"""

from .course.articles import reproduce
from .course.practice import check, hint, model_answer, progress
from .deck import Deck
from .display import Probability, Table, percent
from .distribution import Distribution
from .elimination import LinearSystem
from .events import count
from .games import equilibrium
from .hypergeometric import dhyper, dmvhyper
from .inputs import InputError
from .matchups import Matchups
from .mulligans import mulligan_odds
from .prizes import basics_in_hand, hand_odds, mulligan_count, prize_odds
from .readers.decklists import parse_deck, read_deck
from .readers.matchup_tables import parse_matchups, read_matchups

__all__ = [
    "Deck",
    "Distribution",
    "InputError",
    "LinearSystem",
    "Matchups",
    "Probability",
    "Table",
    "basics_in_hand",
    "check",
    "count",
    "dhyper",
    "dmvhyper",
    "equilibrium",
    "hand_odds",
    "hint",
    "model_answer",
    "mulligan_count",
    "mulligan_odds",
    "parse_deck",
    "parse_matchups",
    "percent",
    "prize_odds",
    "progress",
    "read_deck",
    "read_matchups",
    "reproduce",
]
