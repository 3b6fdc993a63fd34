"""A table of win rates between decks, and the questions that players ask of one."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from operator import mul
from typing import Any, NamedTuple

from .display import Probability, ShownAsTable, Table, percent
from .games import equilibrium
from .inputs import InputError, brief, exact, listed, suggestion, whole
from .matrices import MAX_STRATEGIES, read_matrix, read_mix

HALF = Fraction(1, 2)
FLOAT_NOISE = Fraction(1, 10**9)
THIN = 30  # matches; with fewer, one standard error is over 9 points
Pair = tuple[str, str]
Mix = Mapping[str, Any] | Sequence[Any]


class Record(NamedTuple):
    """Matches between two decks, from the first one's side."""

    wins: Fraction
    losses: Fraction
    ties: Fraction = Fraction(0)

    @property
    def games(self) -> Fraction:
        return self.wins + self.losses + self.ties

    def turned(self) -> "Record":
        return Record(self.losses, self.wins, self.ties)


class Matchups(ShownAsTable):
    """How often each deck beats each other deck. `rates[i][j]` is deck i's chance against deck j, from 0 to 1.

    >>> table = Matchups(["Aggro", "Control"], [[0.5, 0.6], [0.4, 0.5]])
    >>> table.rate("Aggro", "Control"), table.best_of_three().rate("Aggro", "Control"), table.dominated()
    (3/5 = 60.00%, 81/125 = 64.80%, {'Control': 'Aggro'})
    """

    def __init__(self, decks: Sequence[str], rates: Any, *, notes: Sequence[str] = ()) -> None:
        self.decks: tuple[str, ...] = tuple(listed(decks, "The list of decks", most=MAX_STRATEGIES))
        self._places = {deck: i for i, deck in enumerate(self.decks) if isinstance(deck, str)}
        if len(self._places) < len(self.decks):
            raise InputError("Each deck needs a name of its own, as text.")
        self._rates = read_matrix(rates)
        if not len(self.decks) == len(self._rates) == len(self._rates[0]):
            raise InputError(f"{len(self.decks)} decks need a table of {len(self.decks)} rows and columns.")
        if not all(0 <= rate.numerator <= rate.denominator for row in self._rates for rate in row):
            raise InputError("Win rates run from 0 to 1: write 0.55 for 55%.")
        self.notes = tuple(notes)
        # How the rates follow from match counts, when they do. Resampling repeats these steps.
        self._records: Mapping[Pair, Record] = {}
        self._tie, self._steps = HALF, tuple[tuple[str, Fraction], ...]()

    def _place(self, deck: str) -> int:
        if not isinstance(deck, str) or deck not in self._places:
            raise InputError(f"The table has no deck {brief(deck)}. {suggestion(deck, self.decks)}")
        return self._places[deck]

    def rate(self, deck: str, opponent: str) -> Probability:
        """The chance that the deck beats the opponent."""
        return Probability(self._rates[self._place(deck)][self._place(opponent)])

    def games(self, deck: str, opponent: str) -> int | None:
        """The number of matches behind that rate, or None if the table does not say."""
        self.rate(deck, opponent)
        record = self._records.get((deck, opponent))
        return None if record is None else round(record.games)

    def tolist(self) -> list[list[Fraction]]:
        """The rates, a row for each deck."""
        return [list(row) for row in self._rates]

    def _derived(self, rates: Any, note: str, step: tuple[str, Fraction]) -> "Matchups":
        return with_records(
            Matchups(self.decks, rates, notes=[*self.notes, note]),
            self._records,
            self._tie,
            (*self._steps, step),
        )

    def symmetrized(self) -> "Matchups":
        """Each cell averaged with 100% less its opposite, so that the two add up to 100%."""
        opposites = zip(*self._rates, strict=True)
        rates = [
            [(a + 1 - b) / 2 for a, b in zip(*lines, strict=True)]
            for lines in zip(self._rates, opposites, strict=True)
        ]
        return self._derived(rates, "Opposite cells were then averaged.", ("symmetrized", HALF))

    def best_of_three(self) -> "Matchups":
        """Match rates from these per-game rates, if games are independent and nobody changes their deck."""
        rates = [[p * p * (3 - 2 * p) for p in row] for row in self._rates]
        return self._derived(rates, "Rates are for best-of-three matches.", ("best_of_three", HALF))

    def with_prior(self, games: Any) -> "Matchups":
        """The table as if every pairing had played this many more matches, and split them evenly."""
        extra = exact(games, "The prior")
        if not 0 <= extra <= 10**6:
            raise InputError(f"The prior is a number of matches from 0 to 1,000,000, not {brief(games)}.")
        if self._steps:
            raise InputError(
                "A prior works on the match counts, so add it before any other change, and only once."
            )
        records = counted(self, "A prior")
        rates = [
            [
                (self._rates[i][j] * n + extra / 2) / (n + extra) if (n := records[a, b].games) else HALF
                for j, b in enumerate(self.decks)
            ]
            for i, a in enumerate(self.decks)
        ]
        return self._derived(
            rates, f"A prior of {float(extra):g} matches pulls each rate toward 50%.", ("prior", extra)
        )

    def only(self, decks: Iterable[str]) -> "Matchups":
        """The table of just these decks."""
        names = listed(decks, "The list of decks")
        table = Matchups(names, [[self.rate(a, b) for b in names] for a in names], notes=self.notes)
        kept = {pair: record for pair, record in self._records.items() if set(pair) <= table._places.keys()}
        return with_records(table, kept, self._tie, self._steps)

    def _pairs(self) -> list[Pair]:
        return [(a, b) for i, a in enumerate(self.decks) for b in self.decks[i + 1 :]]

    def thin(self, fewer_than: int = THIN) -> dict[Pair, int]:
        """The pairings that rest on fewer than this many matches, and how many."""
        fewer_than, records = whole(fewer_than, "fewer_than"), counted(self, "Finding thin cells")
        games = {(a, b): round(min(records[a, b].games, records[b, a].games)) for a, b in self._pairs()}
        return {pair: n for pair, n in games.items() if n < fewer_than}

    def disagreements(self) -> dict[Pair, Fraction]:
        """The pairings whose two cells don't add up to 100%, and what they add up to."""
        totals = {(a, b): self.rate(a, b) + self.rate(b, a) for a, b in self._pairs()}
        return {pair: total for pair, total in totals.items() if abs(total - 1) > FLOAT_NOISE}

    def dominated(self) -> dict[str, str]:
        """Each deck that some other deck matches against every opponent and beats against one, and that deck."""
        found = {}
        for deck, row in zip(self.decks, self._rates, strict=True):
            for other, better in zip(self.decks, self._rates, strict=True):
                if better != row and all(b >= a for a, b in zip(row, better, strict=True)):
                    found[deck] = other
                    break
        return found

    def _shares(self, mix: Mix, what: str) -> list[Fraction]:
        if not isinstance(mix, Mapping):
            return read_mix(mix, len(self.decks), what)
        weights = {self._place(deck): exact(weight, f"The share of {deck!r}") for deck, weight in mix.items()}
        if not any(weights.values()) or min(weights.values()) < 0:
            raise InputError(f"{what} needs shares of 0 or more, and at least one above 0.")
        return [weights.get(i, Fraction(0)) / sum(weights.values()) for i in range(len(self.decks))]

    def against(self, field: Mix) -> dict[str, Probability]:
        """Each deck's win rate against a field, best first.

        A field or mix is {deck: weight}, in any units, or a list of shares in the order of `decks`.
        """
        shares = self._shares(field, "The field")
        rates = {
            deck: Probability(sum(map(mul, row, shares)))
            for deck, row in zip(self.decks, self._rates, strict=True)
        }
        return dict(sorted(rates.items(), key=lambda item: -item[1]))

    def exploitability(self, mix: Mix) -> Probability:
        """How far below the equilibrium's win rate this mix falls, against an opponent who knows it."""
        shares = self._shares(mix, "The mix")
        worst = min(sum(map(mul, column, shares), Fraction(0)) for column in zip(*self._rates, strict=True))
        return Probability(equilibrium(self).value - worst)

    def evolve(self, start: Mix, *, weeks: int = 200) -> dict[str, list[float]]:
        """Each deck's share of the field, week by week, under replicator dynamics.

        A deck that wins one point more than the field's average grows at the rate of 1% a week.
        """
        from .replicator import follow

        path = follow(
            self._rates, self._shares(start, "The starting field"), whole(weeks, "weeks", most=100_000)
        )
        return dict(zip(self.decks, path, strict=True))

    def _table(self) -> Table:
        rows = [
            [deck, *(percent(rate, digits=1) for rate in row)]
            for deck, row in zip(self.decks, self._rates, strict=True)
        ]
        return Table(rows, columns=["Deck", *self.decks], notes=self.notes)


def with_records(
    table: Matchups,
    records: Mapping[Pair, Record],
    tie: Fraction = HALF,
    steps: tuple[tuple[str, Fraction], ...] = (),
) -> Matchups:
    """The table, told which matches its rates came from and what a tie was worth."""
    table._records, table._tie, table._steps = records, tie, steps
    return table


def has_counts(table: Matchups) -> bool:
    return len(table._records) == len(table.decks) ** 2


def counted(table: Matchups, what: str) -> Mapping[Pair, Record]:
    """The match counts of every cell."""
    if not has_counts(table):
        raise InputError(
            f"{what} needs match counts in every cell, such as 12-8-1, and this table lacks them."
        )
    return table._records
