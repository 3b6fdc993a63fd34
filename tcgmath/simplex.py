"""The simplex method for a zero-sum game, in whole numbers, so that a tie is a tie."""

from fractions import Fraction
from math import lcm
from typing import NamedTuple

from .inputs import InputError

MAX_WORK = 2 * 10**9  # in products of 30-bit digits; under a minute


class Solution(NamedTuple):
    row: list[Fraction]
    column: list[Fraction]
    value: Fraction
    unique: bool


def _pivot(tableau: list[list[int]], r: int, c: int, divisor: int) -> None:
    """Swap the variables of row r and column c. Every division is exact (Bareiss, 1968)."""
    pivot_row, pivot = tableau[r], tableau[r][c]
    for i, row in enumerate(tableau):
        if i != r:
            factor = row[c]
            tableau[i] = [(a * pivot - factor * b) // divisor for a, b in zip(row, pivot_row, strict=True)]
            tableau[i][c] = -factor
    pivot_row[c] = divisor


def solve(payoffs: list[list[Fraction]]) -> Solution:
    """Optimal mixes for both players. The row player maximises.

    With every payoff made positive, the column player maximises sum(y) subject to Ay <= 1 and y >= 0.
    That maximum is 1 / value, and the row player's mix is the solution of the dual problem.
    """
    m, n = len(payoffs), len(payoffs[0])
    shift = 1 - min(map(min, payoffs))
    positive = [[cell + shift for cell in row] for row in payoffs]
    scales = [lcm(*(cell.denominator for cell in row)) for row in positive]
    tableau = [[*(int(cell * s) for cell in row), s] for row, s in zip(positive, scales, strict=True)]
    tableau.append([-1] * n + [0])
    outside, basis = list(range(n)), list(range(n, n + m))  # y is 0 to n - 1, and the slacks follow
    divisor, stalled, work = 1, False, 0
    while improving := [c for c in range(n) if tableau[m][c] < 0]:
        # The steepest column is quick but can cycle on ties. The lowest-numbered can't (Bland, 1977).
        c = min(improving, key=outside.__getitem__ if stalled else tableau[m].__getitem__)
        limiting = (r for r in range(m) if tableau[r][c] > 0)
        r = min(limiting, key=lambda r: (Fraction(tableau[r][n], tableau[r][c]), basis[r]))
        stalled, pivot = tableau[r][n] == 0, tableau[r][c]
        work += m * n * (4 + pivot.bit_length() // 30) ** 2
        if work > MAX_WORK:
            raise InputError(
                f"Solving this {m} by {n} table exactly would take minutes. "
                "Round its numbers to fewer digits, or leave out some rows and columns."
            )
        _pivot(tableau, r, c, divisor)
        divisor, basis[r], outside[c] = pivot, outside[c], basis[r]

    total = tableau[m][n]
    primal = {variable: tableau[r][n] for r, variable in enumerate(basis)}
    dual = {variable: tableau[m][c] for c, variable in enumerate(outside)}
    return Solution(
        row=[Fraction(dual.get(n + i, 0) * scales[i], total) for i in range(m)],
        column=[Fraction(primal.get(j, 0), total) for j in range(n)],
        value=Fraction(divisor, total) - shift,
        # Some optimal pair has no such zero (Goldman and Tucker, 1956), so a zero means a second pair.
        unique=all(primal.values()) and all(dual.values()),
    )
