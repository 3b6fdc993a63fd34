"""Read tables of numbers and mixed strategies exactly."""

from fractions import Fraction
from typing import Any

from .display import Exact
from .inputs import InputError, exact, listed

MAX_STRATEGIES = 200


def read_matrix(table: Any) -> list[list[Fraction]]:
    """Rows of numbers, all the same length, from lists or a NumPy or sympy matrix."""
    rows = listed(table.tolist() if hasattr(table, "tolist") else table, "The table", most=MAX_STRATEGIES)
    rows = [listed(row, f"Row {i} of the table", most=MAX_STRATEGIES) for i, row in enumerate(rows, 1)]
    if not rows or not rows[0]:
        raise InputError("The table is empty.")
    for i, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InputError(f"Row {i} has {len(row)} numbers, but row 1 has {len(rows[0])}.")
    return [
        [exact(cell, f"Row {i}, column {j}") for j, cell in enumerate(row, 1)]
        for i, row in enumerate(rows, 1)
    ]


def read_mix(mix: Any, choices: int, what: str) -> list[Fraction]:
    """One probability for each choice."""
    shares = [exact(share, f"Each share of {what}") for share in listed(mix, what)]
    if len(shares) != choices:
        raise InputError(f"{what} has {len(shares)} shares, but there are {choices} choices.")
    total = sum(shares, Fraction(0))
    # Thirds typed as floats miss 1 in the sixteenth place.
    if min(shares) < 0 or abs(total - 1) > Fraction(1, 10**12):
        raise InputError(
            f"The shares of {what} must be 0 or more and add up to 1. They add up to {Exact(total)}."
        )
    return [share / total for share in shares]
