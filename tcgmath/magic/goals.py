"""The chance that a kept hand draws into a goal in time."""

from dataclasses import KW_ONLY, dataclass
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..deck import Deck, kind_of_each, kinds_in
from ..events import Event
from ..hands import HandClasses, number_of_classes
from ..inputs import InputError, flag, whole
from ..mulligan_rules import read_keep

LAST_TURN = 20
MAX_WORK = 3 * 10**8  # hands times draws times kinds; several seconds


@dataclass(frozen=True)
class Goal:
    """An event that the kept hand and the cards drawn by `turn` should meet together.

    The player who goes first, "on the play", draws no card on turn one.
    """

    event: Event
    _: KW_ONLY
    turn: int
    on_the_play: bool = True

    def __post_init__(self) -> None:
        read_keep(self.event)
        object.__setattr__(self, "turn", whole(self.turn, "The turn", least=1, most=LAST_TURN))
        flag(self.on_the_play, "on_the_play")

    @property
    def draws(self) -> int:
        return self.turn - int(self.on_the_play)


class Draws:
    """Counts the draws that reach a goal. Hands are arrays `[kind][hand]`, in the goal's own kinds of card."""

    def __init__(self, deck: Deck, goal: Goal, hand_size: int) -> None:
        if hand_size + goal.draws > len(deck):
            raise InputError(f"A deck of {len(deck)} cards runs out before turn {goal.turn}.")
        kinds, kind_of = kinds_in(deck, goal.event), kind_of_each(deck, goal.event)
        self.goal, self.copies = goal, np.array(list(kinds.values()))
        self.members = np.array([[kind_of[name] == kind for name in deck.cards] for kind in kinds])
        self._covers = {c.counted: [c.counted in kind for kind in kinds] for c in goal.event.comparisons()}

    def check_size(self, hands: int, scry: bool) -> None:
        """Refuse at once what would take minutes."""
        draws = number_of_classes(self.copies.tolist(), self.goal.draws)[-1]
        if (
            hands * draws * len(self.copies) * (2 * len(self.copies) if scry else 1) + 10_000 * draws
            > MAX_WORK
        ):
            raise InputError(
                f"This needs {hands:,} choices of hand, each with {draws:,} classes of draws, which is too many "
                "to solve exactly. Use fewer kinds of card or an earlier turn, or try tcgmath.simulate.strategy."
            )

    def _ways(self, held: NDArray[Any], library: NDArray[Any], draws: int) -> NDArray[Any]:
        """For each hand, the number of sets of `draws` cards from its library that reach the goal."""
        most = int(self.copies.sum())
        number_type = np.int64 if comb(most, min(draws, most // 2)) < 2**63 else object
        choose = np.array(
            [[comb(n, k) for n in range(self.copies.max() + 1)] for k in range(draws + 1)], number_type
        )
        have = {counted: held[covers].sum(axis=0) for counted, covers in self._covers.items()}
        total = np.zeros(held.shape[1], number_type)
        for drawn in HandClasses(self.copies.tolist(), draws).counts[draws].T:
            values = {
                counted: have[counted] + drawn[covers].sum() for counted, covers in self._covers.items()
            }
            total += choose[drawn[:, None], library].prod(axis=0) * self.goal.event.holds(values.__getitem__)
        return total.astype(object)

    def after_scry(self, held: NDArray[Any], library: NDArray[Any], kind: int) -> tuple[Any, Any, int]:
        """With this kind on top: the ways if it stays, the ways if it goes to the bottom, and the ways in all."""
        draws, below = self.goal.draws, int(library[:, 0].sum()) - 1
        top = np.eye(len(self.copies), dtype=int)[kind][:, None]
        rest = np.maximum(library - top, 0)
        # Both are put over the same total: draws * C(below, draws) = (below - draws + 1) * C(below, draws - 1).
        stays = self._ways(held + top, rest, draws - 1) * (below - draws + 1)
        return stays, self._ways(held, rest, draws) * draws, draws * comb(below, draws)

    def chances(self, held: NDArray[Any], library: NDArray[Any], scry: bool) -> tuple[NDArray[Any], int]:
        """Each hand's chance, as numerators and their one denominator. A scry is used as well as it can be."""
        cards = int(library[:, 0].sum())
        if not scry or self.goal.draws == 0:
            return self._ways(held, library, self.goal.draws), comb(cards, self.goal.draws)
        ways = np.zeros(held.shape[1], object)
        for kind in range(len(self.copies)):
            stays, goes, total = self.after_scry(held, library, kind)
            ways += np.maximum(stays, goes) * library[kind].astype(object)
        return ways, total * cards
