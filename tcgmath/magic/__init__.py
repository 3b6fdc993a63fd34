"""Turn-one mana, mulligan strategies, and the best mulligan decisions."""

from . import power_monolith
from .decks import MagicDeck
from .goals import Goal
from .mana import Card
from .optimal import optimal_mulligan
from .strategies import Strategy, strategy_odds

__all__ = ["Card", "Goal", "MagicDeck", "Strategy", "optimal_mulligan", "power_monolith", "strategy_odds"]
