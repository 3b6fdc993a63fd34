"""The exact result of mulliganing until a hand meets a condition."""

from dataclasses import dataclass
from fractions import Fraction

from .deck import Deck, kinds_in
from .display import Probability, ShownAsTable, Table, percent
from .distribution import Distribution
from .events import Event
from .mulligan_rules import Attempt, read_attempts, read_keep


@dataclass(frozen=True, repr=False)
class MulliganOdds(ShownAsTable):
    """How often the kept hand meets the condition, and how many cards it has."""

    success: Probability
    kept_size: Distribution
    notes: tuple[str, ...] = ()

    def _table(self) -> Table:
        verdict = f"The kept hand meets the condition {percent(self.success)} of the time."
        rows = sorted(self.kept_size.items(), reverse=True)
        return Table(rows, columns=["Cards kept", "Chance"], notes=[verdict, *self.notes])


def _chances(deck: Deck, keep: Event, attempts: set[Attempt]) -> dict[Attempt, Fraction]:
    """For each attempt, the chance that some `judged` of its `drawn` cards meet the condition."""
    if all(attempt.judged == attempt.drawn for attempt in attempts):
        return {attempt: deck.probability(keep, cards=attempt.drawn) for attempt in attempts}

    from .hands import HandClasses  # NumPy is slow to load, and only bottoming needs it

    kinds = kinds_in(deck, keep)
    drawn = max(attempt.drawn for attempt in attempts)
    hands = HandClasses(list(kinds.values()), drawn)
    ways = hands.ways(drawn)

    def chance(size: int) -> Fraction:
        meets = keep.holds(lambda counted: hands.counts[size][[counted in k for k in kinds]].sum(axis=0))
        return Fraction(int(ways[hands.best_after_bottoming(meets, size)].sum()), int(ways.sum()))

    return {attempt: chance(attempt.judged) for attempt in attempts}


def mulligan_odds(
    deck: Deck,
    *,
    keep: Event,
    rule: str,
    down_to: int,
    free_mulligans: int = 0,
    hand_size: int = 7,
    ignore_bottoming: bool = False,
) -> MulliganOdds:
    """Keep the first hand that meets `keep`, or else the hand of `down_to` cards.

    `rule` is "london", "vancouver" or "paris". Under London a hand meets `keep` if some choice of
    cards to bottom leaves one that does; `ignore_bottoming=True` judges all the cards drawn instead.

    >>> from tcgmath import Deck, count
    >>> deck = Deck({"Combo": 4, "Other": 56})
    >>> mulligan_odds(deck, keep=count("Combo") >= 1, rule="london", down_to=5).success
    ≈ 78.35%
    """
    attempts = read_attempts(deck, rule, down_to, free_mulligans, hand_size, ignore_bottoming)
    chances = _chances(deck, read_keep(keep), set(attempts))
    kept = {attempt.kept: Fraction(0) for attempt in attempts}
    still_looking = Fraction(1)
    for attempt in attempts:
        kept[attempt.kept] += still_looking * chances[attempt]
        still_looking *= 1 - chances[attempt]
    kept[attempts[-1].kept] += still_looking
    notes = []
    if rule.lower() == "vancouver":
        notes.append("The scry changes later draws, not the hand, so these are also the Paris odds.")
    if ignore_bottoming:
        notes.append("Each hand is judged before any card goes to the bottom.")
    return MulliganOdds(Probability(1 - still_looking), Distribution(kept, label="Cards kept"), tuple(notes))
