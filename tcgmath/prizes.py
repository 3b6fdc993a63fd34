"""Exact odds for the Pokémon set-up: draw until the hand holds a Basic, then set the prizes aside."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import TYPE_CHECKING

from .display import Exact, Probability, ShownAsTable, Table
from .distribution import Distribution
from .hypergeometric import dhyper
from .inputs import whole
from .pokemon import Setup, read_setup

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from .plots.canvas import Picture

MAX_MULLIGANS = 10_000
MULLIGANS_LISTED = 5


def _kept_hands(setup: Setup) -> dict[int, int]:
    """How many of the hands that may be kept hold 0, 1, 2, ... copies of the target."""
    others = setup.deck_size - setup.copies
    hands = {}
    for held in range(min(setup.copies, setup.hand_size) + 1):
        fillings = comb(others, setup.hand_size - held)
        if setup.other_basics is not None and not (setup.is_basic and held):
            fillings -= comb(others - setup.other_basics, setup.hand_size - held)  # those with no Basic
        hands[held] = comb(setup.copies, held) * fillings
    return hands


def hand_odds(
    copies: int,
    *,
    other_basics: int | None = None,
    is_basic: bool = False,
    deck_size: int = 60,
    hand_size: int = 7,
) -> Distribution:
    """How many copies of a card are in the kept hand. Without `other_basics`, every hand is kept.

    >>> hand_odds(copies=4).at_least(1)
    ≈ 39.95%
    """
    setup = read_setup(copies, other_basics, is_basic, deck_size, hand_size, prizes=0)
    return Distribution(_kept_hands(setup), label="Copies in hand", notes=setup.notes)


def prize_odds(
    copies: int,
    *,
    other_basics: int | None = None,
    is_basic: bool = False,
    deck_size: int = 60,
    hand_size: int = 7,
    prizes: int = 6,
) -> Distribution:
    """How many copies of a card are prized. Without `other_basics`, every hand is kept.

    `other_basics` never includes the card itself, even when it is a Basic.

    >>> prize_odds(copies=1)[1]
    1/10 = 10.00%
    >>> prize_odds(copies=2, other_basics=9, is_basic=True)[2]
    ≈ 0.778%
    """
    setup = read_setup(copies, other_basics, is_basic, deck_size, hand_size, prizes)
    deals = dict.fromkeys(range(min(setup.copies, setup.prizes) + 1), 0)
    for held, hands in _kept_hands(setup).items():
        copies_left = setup.copies - held
        others_left = setup.deck_size - setup.hand_size - copies_left
        if hands:
            for prized in deals:
                deals[prized] += hands * comb(copies_left, prized) * comb(others_left, setup.prizes - prized)
    return Distribution(deals, label="Copies prized", notes=setup.notes)


def basics_in_hand(basics: int, *, deck_size: int = 60, hand_size: int = 7) -> Distribution:
    """How many Basics are in the kept hand.

    >>> basics_in_hand(2)[2]
    3/56 ≈ 5.36%
    """
    basics = whole(basics, "The number of Basics")
    setup = read_setup(basics, 0, True, deck_size, hand_size, prizes=0)
    return Distribution(_kept_hands(setup), label="Basics in the kept hand")


@dataclass(frozen=True, repr=False)
class MulliganCount(ShownAsTable):
    """A geometric distribution. It reads like a Distribution, but has no last count to list."""

    miss: Probability  # the chance that one hand has no Basic
    __iter__ = None  # or Python would index 0, 1, 2, ... for ever

    def __getitem__(self, k: int) -> Probability:
        return Probability(self.at_least(k) - self.at_least(k + 1))

    def at_least(self, k: int) -> Probability:
        """The chance of k mulligans or more."""
        return Probability(self.miss ** max(0, whole(k, "The count", least=None, most=MAX_MULLIGANS)))

    def at_most(self, k: int) -> Probability:
        """The chance of k mulligans or fewer."""
        return Probability(1 - self.at_least(whole(k, "The count", least=None) + 1))

    @property
    def mean(self) -> Fraction:
        """The expected number of mulligans."""
        return Exact(self.miss / (1 - self.miss))

    def _listed(self) -> dict[int | str, Probability]:
        rows: dict[int | str, Probability] = {k: self[k] for k in range(MULLIGANS_LISTED)}
        rows[f"{MULLIGANS_LISTED} or more"] = self.at_least(MULLIGANS_LISTED)
        return rows

    def plot(self, *, title: str = "", ax: "Axes | None" = None) -> "Picture":
        """A bar chart, with the long tail in its last bar."""
        from .plots.charts import bars

        return bars(self._listed(), xlabel="Mulligans", title=title, ax=ax)

    def _table(self) -> Table:
        return Table(self._listed().items(), columns=["Mulligans", "Chance"])


def mulligan_count(basics: int, *, deck_size: int = 60, hand_size: int = 7) -> MulliganCount:
    """How many hands are thrown back before one holds a Basic.

    >>> mulligan_count(1)[0], mulligan_count(1).mean
    (7/60 ≈ 11.67%, 53/7 ≈ 7.5714)
    """
    basics = whole(basics, "The number of Basics")
    setup = read_setup(0, basics, False, deck_size, hand_size, prizes=0)
    return MulliganCount(dhyper(0, basics, setup.deck_size - basics, setup.hand_size))


def table_cases() -> Iterator[tuple[int, int, bool]]:
    """The 2,004 (copies, other_basics, is_basic) cases of lastlegume's tables, in their order."""
    for basics in range(1, 60):
        yield from ((copies, basics, False) for copies in range(1, 61 - basics))
    for basics in range(60):
        yield from ((copies, basics, True) for copies in range(1, min(4, 60 - basics) + 1))
