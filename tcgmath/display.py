"""Exact numbers and tables that read well in a notebook and in a terminal."""

from collections.abc import Iterable, Sequence
from decimal import Decimal, localcontext
from fractions import Fraction
from html import escape
from typing import Any, Self

from .inputs import InputError, brief, exact, listed, whole

LONGEST_DENOMINATOR = 9_999  # a longer fraction says less to a reader than its decimal
MAX_TABLE_ROWS = 10_000


def fixed(number: Fraction, digits: int) -> str:
    """A decimal with that many places. Halves round away from zero, as at school."""
    units = int(abs(number) * 10**digits + Fraction(1, 2))
    ones, rest = divmod(units, 10**digits)
    return f"{'-' if number < 0 and units else ''}{ones:,}" + (f".{rest:0{digits}}" if digits else "")


def _scientific(number: Fraction) -> str:
    with localcontext(prec=3):
        return f"{Decimal(number.numerator) / Decimal(number.denominator):.2e}"


def percent(p: Any, *, digits: int | None = None) -> str:
    """A chance as a percentage. Unless you set `digits`, only 0 and 1 print as 0% and 100%.

    >>> percent(Fraction(53, 60)), percent(Fraction(1, 1711)), percent(0.5, digits=0)
    ('88.33%', '0.0584%', '50%')
    """
    number = 100 * exact(p, "The chance")
    if digits is not None:
        return fixed(number, whole(digits, "digits", most=100)) + "%"
    if 0 < abs(number) < Fraction(1, 10**5):
        return _scientific(number) + "%"
    if 0 < 100 - number < Fraction(1, 10**6):
        return ">99.999999%"
    digits = 2
    while 0 < abs(number) * 10**digits < 100 or 0 < (100 - number) * 10**digits < 1:
        digits += 1
    return fixed(number, digits) + "%"


class Exact(Fraction):
    """A Fraction that shows its decimal too.

    >>> Exact(256, 5), Exact(1, 3)
    (256/5 = 51.2, 1/3 ≈ 0.3333)
    """

    def _decimal(self) -> tuple[str, bool]:
        """The rounded form, and whether rounding lost nothing."""
        if 0 < abs(self) < Fraction(1, 1000):
            return _scientific(self), False
        is_exact = 10**4 % self.denominator == 0
        return (fixed(self, 4).rstrip("0").rstrip(".") if is_exact else fixed(self, 4)), is_exact

    def _fraction_helps(self) -> bool:
        return 1 < self.denominator <= LONGEST_DENOMINATOR

    def __repr__(self) -> str:
        decimal, is_exact = self._decimal()
        if self._fraction_helps():
            return f"{self.numerator}/{self.denominator} {'=' if is_exact else '≈'} {decimal}"
        return decimal if is_exact else f"≈ {decimal}"

    def __str__(self) -> str:
        return repr(self)

    def __format__(self, spec: str, /) -> str:
        # Python 3.11 can't format a Fraction.
        return format(float(self), spec) if spec else repr(self)

    def __reduce__(self) -> tuple[type[Self], tuple[int, int]]:
        return type(self), (self.numerator, self.denominator)

    def _repr_latex_(self) -> str:
        text = repr(self).replace("≈", r"\approx").replace("%", r"\%").replace(",", "{,}")
        fraction = rf"\frac{{{self.numerator}}}{{{self.denominator}}}"
        text = text.replace(f"{self.numerator}/{self.denominator}", fraction)
        mantissa, is_scientific, exponent = text.partition("e-")
        if is_scientific:
            power = exponent.removesuffix(r"\%")
            text = rf"{mantissa} \times 10^{{-{power}}}{exponent.removeprefix(power)}"
        return rf"$\displaystyle {text}$"


class Probability(Exact):
    """A Fraction from 0 to 1 that shows its percentage too. Arithmetic gives a plain Fraction.

    >>> Probability(6, 60), Probability(1 - Fraction(7, 60))
    (1/10 = 10.00%, 53/60 ≈ 88.33%)
    """

    def __new__(cls, part: Any = 0, total: Any = 1) -> Self:
        if type(part) is not int or type(total) is not int:
            part, total = exact(part, "A probability"), exact(total, "The total")
        if total == 0:
            raise InputError("A probability can't be a share of 0 cases.")
        chance = super().__new__(cls, part, total)
        if not 0 <= chance.numerator <= chance.denominator:
            raise InputError(f"A probability lies between 0 and 1, and {brief(Exact(chance))} does not.")
        return chance

    @classmethod
    def from_float(cls, f: float) -> Any:
        # Fraction compares itself with a float through this, and that float may be above 1.
        return Fraction.from_float(f)

    def _decimal(self) -> tuple[str, bool]:
        return percent(self), 10**4 % self.denominator == 0


def _cell_text(value: object) -> str:
    if isinstance(value, Fraction):
        return repr(value if isinstance(value, Exact) else Exact(value))
    if isinstance(value, float):
        return f"{value:,.6g}"
    return f"{value:,}" if type(value) is int else str(value)


class Table:
    """Rows of results under column headings.

    >>> Table([(1, Probability(1, 10))], columns=["Copies", "Prized"])
    Copies         Prized
         1  1/10 = 10.00%
    """

    def __init__(
        self, rows: Iterable[Iterable[Any]], *, columns: Iterable[Any], notes: Sequence[str] = ()
    ) -> None:
        self.columns = [str(column) for column in listed(columns, "columns")]
        self.rows = [listed(row, "A row") for row in listed(list(rows), "rows", most=MAX_TABLE_ROWS)]
        self.notes = tuple(listed(notes, "notes"))
        for number, row in enumerate(self.rows, 1):
            if len(row) != len(self.columns):
                raise InputError(f"Row {number} has {len(row)} cells for {len(self.columns)} columns.")

    def _sides(self) -> list[str]:
        """Words read best from the left, and numbers from the right."""
        return [
            "left"
            if all(isinstance(row[i], str) and not row[i].endswith("%") for row in self.rows)
            else "right"
            for i in range(len(self.columns))
        ]

    def __repr__(self) -> str:
        lines = [self.columns, *([_cell_text(cell) for cell in row] for row in self.rows)]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        pads = [str.ljust if side == "left" else str.rjust for side in self._sides()]
        body = [
            "  ".join(pad(text, n) for pad, text, n in zip(pads, line, widths, strict=True)).rstrip()
            for line in lines
        ]
        return "\n".join([*body, *self.notes])

    def _repr_html_(self) -> str:
        sides = self._sides()

        def line(tag: str, cells: Iterable[Any]) -> str:
            return "".join(
                f'<{tag} style="text-align:{side}">{html_text(_cell_text(cell))}</{tag}>'
                for cell, side in zip(cells, sides, strict=True)
            )

        body = "".join(f"<tr>{line('td', row)}</tr>\n" for row in self.rows)
        notes = "".join(f"<p>{html_text(note)}</p>" for note in self.notes)
        return (
            f'<table style="margin-left:0">\n<thead><tr>{line("th", self.columns)}</tr></thead>\n'
            f"<tbody>\n{body}</tbody></table>{notes}"
        )


def html_text(text: str) -> str:
    """Text that neither the browser nor MathJax will read as markup."""
    # MathJax pairs its delimiters only within one element.
    return escape(text).replace("$", "<span>$</span>").replace("\\", "<span>\\</span>")


class ShownAsTable:
    """A result that displays as its `_table()`."""

    def _table(self) -> Table:
        raise NotImplementedError

    def __repr__(self) -> str:
        return repr(self._table())

    def _repr_html_(self) -> str:
        return self._table()._repr_html_()
