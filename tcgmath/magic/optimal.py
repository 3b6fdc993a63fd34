"""The best mulligan decisions, by backward induction: value the last hand first, then the one before it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..deck import Deck, as_deck
from ..display import MAX_TABLE_ROWS, Exact, Probability, ShownAsTable, Table
from ..distribution import Distribution
from ..events import Event
from ..hands import HandClasses, number_of_classes
from ..inputs import InputError, exact, whole
from ..mulligan_rules import Attempt, read_attempts
from .decks import read_hand
from .goals import Draws, Goal
from .judging import Hands, ask
from .strategies import every_hand


class _Options(NamedTuple):
    """For each class of hand drawn at one attempt: the best cards to keep, and their value, `levels[rank]`."""

    levels: list[Fraction]
    rank: NDArray[Any]
    kept: NDArray[Any]


def _by_function(deck: Deck, value: Any, attempt: Attempt, hand_size: int) -> _Options:
    classes, hands = every_hand(deck, hand_size)
    answers = ask(value, hands[attempt.kept])
    if answers.dtype == object:
        answers = np.array([exact(int(a) if isinstance(a, bool) else a, "A hand's value") for a in answers])
    levels, rank = np.unique(answers.astype(int) if answers.dtype == bool else answers, return_inverse=True)
    kept = classes.best_choice(rank, attempt.kept) if attempt.kept < attempt.drawn else np.arange(len(rank))
    return _Options([exact(level, "A hand's value") for level in levels], rank[kept], kept)


def _by_goal(draws: Draws, classes: HandClasses, attempt: Attempt, scry: bool) -> _Options:
    # The bottomed cards won't be drawn, so value each pairing of cards kept and cards bottomed.
    keeps, bottoms = (
        classes.counts[size].astype(int) for size in (attempt.kept, attempt.drawn - attempt.kept)
    )
    kept, bottomed = np.indices((keeps.shape[1], bottoms.shape[1])).reshape(2, -1)
    seen = keeps[:, kept] + bottoms[:, bottomed]
    possible = (seen <= draws.copies[:, None]).all(axis=0)
    kept, seen = kept[possible], seen[:, possible]
    ways, total = draws.chances(keeps[:, kept], draws.copies[:, None] - seen, scry)
    levels, rank = np.unique(ways, return_inverse=True)
    best = np.zeros(classes.counts[attempt.drawn].shape[1], np.int64)
    np.maximum.at(best, classes.index(seen), rank * keeps.shape[1] + kept)
    return _Options([Fraction(level, total) for level in levels], *np.divmod(best, keeps.shape[1]))


@dataclass(frozen=True, repr=False)
class Decision(ShownAsTable):
    """What to do with one hand. `mulligan_value` is None for the last hand, which must be kept."""

    keep: bool
    keep_value: Fraction
    mulligan_value: Fraction | None
    bottom: tuple[str, ...]
    scry_keeps: tuple[str, ...] | None  # the cards to leave on top, or None if there is no scry to use

    def _table(self) -> Table:
        rows = [("Keep", self.keep_value), ("Mulligan", self.mulligan_value)]
        notes = ["The best choice is to keep." if self.keep else "The best choice is to mulligan."]
        when = "Then" if self.keep else "If you kept, you would"
        if self.bottom:
            notes.append(f"{when} bottom: {', '.join(self.bottom)}.")
        if self.scry_keeps is not None:
            notes.append(f"{when} scry, and leave on top: {', '.join(self.scry_keeps)}.")
        return Table(
            [row for row in rows if row[1] is not None], columns=["Choice", "Value"], notes=[" ".join(notes)]
        )


class MulliganPolicy(ShownAsTable):
    """The best decisions. `value` is what they are worth, and `values[m]` the same after m mulligans."""

    def __init__(self, deck: Deck, value: Any, attempts: list[Attempt], has_scry: bool) -> None:
        hand_size = attempts[0].drawn
        self._deck, self._attempts = deck, attempts
        self._scries = [has_scry and attempt.kept < hand_size for attempt in attempts]
        self._draws = Draws(deck, value, hand_size) if isinstance(value, Goal) else None
        self._shown = Probability if isinstance(value, Goal | Event) else Exact
        self.notes = ["The scry changes no value here, because only a Goal looks at draws."] * (
            has_scry and not self._draws
        )
        if draws := self._draws:
            sizes = number_of_classes(draws.copies.tolist(), hand_size)
            draws.check_size(sum(sizes[a.kept] * sizes[a.drawn - a.kept] for a in set(attempts)), has_scry)
            self._classes, self._members = HandClasses(draws.copies.tolist(), hand_size), draws.members
            options = {
                a: _by_goal(draws, self._classes, a, scry)
                for a, scry in set(zip(attempts, self._scries, strict=True))
            }
        else:
            self._classes, self._members = every_hand(deck, hand_size)[0], np.eye(len(deck.cards), dtype=bool)
            options = {attempt: _by_function(deck, value, attempt, hand_size) for attempt in set(attempts)}
        self._options = [options[attempt] for attempt in attempts]
        self.values, self._keep_chances = self._work_backwards()
        self.value = self.values[0]
        kept, still_looking = {attempt.kept: Fraction(0) for attempt in attempts}, Fraction(1)
        for attempt, chance in zip(attempts, self._keep_chances, strict=True):
            kept[attempt.kept] += still_looking * chance
            still_looking *= 1 - chance
        self.kept_size = Distribution(kept, label="Cards kept")

    def _work_backwards(self) -> tuple[tuple[Fraction, ...], list[Probability]]:
        values: list[Fraction] = []
        keep_chances: list[Probability] = []
        for attempt, options in zip(reversed(self._attempts), reversed(self._options), strict=True):
            ways = self._classes.ways(attempt.drawn)
            by_level = np.zeros(len(options.levels), ways.dtype)
            np.add.at(by_level, options.rank, ways)
            worth = list(zip(options.levels, by_level.tolist(), strict=True))
            mulligan = values[0] if values else options.levels[0]  # the last hand is kept, however bad
            values.insert(
                0, self._shown(sum(max(level, mulligan) * n for level, n in worth), int(ways.sum()))
            )
            keep_chances.insert(
                0, Probability(sum(n for level, n in worth if level >= mulligan), int(ways.sum()))
            )
        return tuple(values), keep_chances

    def _verdict(self, mulligans: int, hand: int) -> tuple[bool, Fraction, Fraction | None, NDArray[Any]]:
        attempt, options, counts = self._attempts[mulligans], self._options[mulligans], self._classes.counts
        value = self._shown(options.levels[options.rank[hand]])
        mulligan = self.values[mulligans + 1] if mulligans + 1 < len(self.values) else None
        bottom = counts[attempt.drawn][:, hand] - counts[attempt.kept][:, options.kept[hand]]
        return mulligan is None or value >= mulligan, value, mulligan, bottom

    def _read_mulligans(self, mulligans: int) -> int:
        return whole(mulligans, "The number of mulligans already taken", most=len(self._attempts) - 1)

    def decide(self, hand: Sequence[str] | Mapping[str, int], *, mulligans: int = 0) -> Decision:
        """The decision on the cards just drawn, after that many mulligans. A tie is kept."""
        mulligans, held = self._read_mulligans(mulligans), read_hand(self._deck, hand)
        if held.total() != (drawn := self._attempts[mulligans].drawn):
            raise InputError(
                f"With mulligans={mulligans} you draw {drawn} cards, but this hand has {held.total()}."
            )
        names = np.array(list(self._deck.cards), object)
        counts = (self._members.astype(int) @ [held[name] for name in names])[:, None]
        keep, value, mulligan, bottom = self._verdict(mulligans, int(self._classes.index(counts)[0]))
        to_bottom = [
            name
            for members, n in zip(self._members, bottom, strict=True)
            for name in [card for card in held.elements() if card in names[members]][:n]
        ]
        scry_keeps = None
        if self._draws and self._scries[mulligans] and self._draws.goal.draws:
            library = self._draws.copies[:, None] - counts
            outcomes = (self._draws.after_scry(counts, library, kind) for kind in range(len(counts)))
            stays = [
                left > 0 and (on_top >= below)[0]
                for left, (on_top, below, _) in zip(library[:, 0], outcomes, strict=True)
            ]
            scry_keeps = tuple(names[self._members[stays].any(axis=0)])
        return Decision(keep, value, mulligan, tuple(to_bottom), scry_keeps)

    def table(self, *, mulligans: int = 0) -> Table:
        """The decision on every class of hand, after that many mulligans."""
        mulligans = self._read_mulligans(mulligans)
        attempt = self._attempts[mulligans]
        counts = self._classes.counts[attempt.drawn]
        if counts.shape[1] > MAX_TABLE_ROWS:
            raise InputError(
                f"There are {counts.shape[1]:,} classes of hand to list. Ask about one with decide."
            )
        labels = [" / ".join(np.array(list(self._deck.cards), object)[members]) for members in self._members]
        rows = []
        for hand, held in enumerate(counts.T.tolist()):
            keep, value, _, bottom = self._verdict(mulligans, hand)
            to_bottom = ", ".join(f"{n} {label}" for n, label in zip(bottom, labels, strict=True) if n)
            rows.append([*held, value, "keep" if keep else "mulligan", to_bottom])
        columns = [*labels, "Value if kept", "Decision", "Bottom"][
            : None if attempt.kept < attempt.drawn else -1
        ]
        notes = [f"A mulligan is worth {value!r}." for value in self.values[mulligans + 1 : mulligans + 2]]
        return Table([row[: len(columns)] for row in rows], columns=columns, notes=notes)

    def _table(self) -> Table:
        rows = zip(
            range(len(self.values)),
            (a.kept for a in self._attempts),
            self.values,
            self._keep_chances,
            strict=True,
        )
        return Table(rows, columns=["Mulligans", "Cards", "Value", "Hands kept"], notes=self.notes)


def optimal_mulligan(
    deck: Deck,
    *,
    value: Goal | Event | Callable[[Hands], Any],
    rule: str,
    down_to: int = 1,
    free_mulligans: int = 0,
    hand_size: int = 7,
) -> MulliganPolicy:
    """The decisions that make the kept hand's expected value as high as it can be.

    `value` is a Goal, an event (worth 1 if it holds), or a function that gives a kept hand a number.

    >>> from tcgmath import count
    >>> three_lands = Goal(count("Land") >= 3, turn=3)
    >>> policy = optimal_mulligan(Deck({"Land": 24, "Spell": 36}), value=three_lands, rule="london", down_to=5)
    >>> policy.decide({"Land": 1, "Spell": 6}).keep, policy.decide({"Land": 3, "Spell": 4}).keep
    (False, True)
    """
    attempts = read_attempts(as_deck(deck), rule, down_to, free_mulligans, hand_size)
    return MulliganPolicy(deck, value, attempts, has_scry=rule.lower() == "vancouver")
