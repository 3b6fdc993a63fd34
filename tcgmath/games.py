"""Nash equilibria of two-player games in which one player's gain is the other's loss."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import zip_longest
from typing import Any

from .display import Exact, Probability, ShownAsTable, Table
from .inputs import InputError, brief, listed
from .matrices import read_matrix
from .simplex import Matrix
from .supports import column_ranges, solve


@dataclass(frozen=True, repr=False)
class Equilibrium(ShownAsTable):
    """An optimal mix for each player, and what the row player expects from it."""

    row: tuple[Probability, ...]
    column: tuple[Probability, ...]
    value: Fraction
    unique: bool
    names: tuple[str, ...]
    _payoffs: Matrix = field(compare=False)

    def ranges(self, player: str = "row") -> tuple[tuple[Probability, Probability], ...]:
        """The least and the greatest share of each choice, over all the optimal mixes of "row" or "column".

        They are exact unless more than 40 choices tie with the value. Then they are good to six places.
        """
        if player not in ("row", "column"):
            raise InputError(f'The player is "row" or "column", not {brief(player)}.')
        if self.unique:
            return tuple((share, share) for share in getattr(self, player))
        if player == "row":
            turned = [[-cell for cell in column] for column in zip(*self._payoffs, strict=True)]
            found = column_ranges(turned, self.column, -self.value)
        else:
            found = column_ranges(self._payoffs, self.row, self.value)
        return tuple((Probability(least), Probability(most)) for least, most in found)

    @property
    def notes(self) -> tuple[str, ...]:
        return () if self.unique else ("This equilibrium is one of many, all with the same value.",)

    def _table(self) -> Table:
        rows = [
            (self.names[i] if self.names else i + 1, *shares)
            for i, shares in enumerate(zip_longest(self.row, self.column, fillvalue=""))
        ]
        notes = [f"Value to the row player: {self.value!r}.", *(self.notes or ["No other mix is optimal."])]
        return Table(rows, columns=["Choice", "Row player", "Column player"], notes=notes)


def equilibrium(table: Any, *, names: Sequence[str] | None = None) -> Equilibrium:
    """Solve a zero-sum or constant-sum game, given the payoffs to the row player, who maximises.

    `table` is a list of rows, or Matchups. `names` labels the choices, when both players have the same ones.

    >>> equilibrium([[60, 40], [45, 55]], names=["Aggro", "Control"])
    Choice     Row player  Column player
    Aggro    1/3 ≈ 33.33%   1/2 = 50.00%
    Control  2/3 ≈ 66.67%   1/2 = 50.00%
    Value to the row player: 50.
    No other mix is optimal.
    """
    payoffs, decks = read_matrix(table), getattr(table, "decks", None)
    labels = tuple(decks or ()) if names is None else tuple(map(str, listed(names, "names")))
    if names is not None and not len(labels) == len(payoffs) == len(payoffs[0]):
        raise InputError(
            f"names labels both the rows and the columns, but there are {len(labels)} names "
            f"for {len(payoffs)} rows and {len(payoffs[0])} columns."
        )
    row, column, value, unique = solve(payoffs)
    shown = Probability(value) if decks else Exact(value)
    return Equilibrium(
        tuple(map(Probability, row)), tuple(map(Probability, column)), shown, unique, labels, payoffs
    )
