"""The chance of each value of a count."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from .display import Exact, Probability, ShownAsTable, Table
from .inputs import InputError, brief, exact, whole

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from .plots.canvas import Picture


class Distribution(ShownAsTable, Mapping[int, Probability]):
    """The chance of each count, from weights such as the number of ways to get it.

    >>> heads = Distribution({0: 1, 1: 2, 2: 1}, label="Heads")
    >>> heads
    Heads        Chance
        0  1/4 = 25.00%
        1  1/2 = 50.00%
        2  1/4 = 25.00%
    >>> heads.at_least(1), heads[7], heads.mean
    (3/4 = 75.00%, 0.00%, 1)
    """

    def __init__(
        self, weights: Mapping[int, Any], *, label: str = "Count", notes: Sequence[str] = ()
    ) -> None:
        if not isinstance(weights, Mapping):
            raise InputError(f"Give each count its weight, as in {{0: 54, 1: 6}}, not {brief(weights)}.")
        read = {
            whole(k, "A count", least=None): weight if type(weight) is int else exact(weight, "A weight")
            for k, weight in weights.items()
        }
        self._weights = dict(sorted(read.items()))
        self._total = sum(read.values())
        if self._total <= 0 or min(read.values()) < 0:
            raise InputError("No weight may be negative, and at least one must be above 0.")
        self.label, self.notes = label, tuple(notes)

    def __getitem__(self, k: int) -> Probability:
        return Probability(self._weights.get(whole(k, "The count", least=None), 0), self._total)

    def __contains__(self, k: object) -> bool:
        return k in self._weights

    def __iter__(self) -> Iterator[int]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def at_least(self, k: int) -> Probability:
        """The chance of k or more."""
        k = whole(k, "The count", least=None)
        return Probability(sum(weight for n, weight in self._weights.items() if n >= k), self._total)

    def at_most(self, k: int) -> Probability:
        """The chance of k or fewer."""
        return Probability(1 - self.at_least(whole(k, "The count", least=None) + 1))

    @property
    def mean(self) -> Fraction:
        """The expected value: the long-run average of the count."""
        return Exact(sum(k * weight for k, weight in self._weights.items()), self._total)

    @property
    def variance(self) -> Fraction:
        """The expected squared distance from the mean."""
        mean = self.mean
        return Exact(sum((k - mean) ** 2 * weight for k, weight in self._weights.items()), self._total)

    def plot(self, *, title: str = "", ax: "Axes | None" = None) -> "Picture":
        """A bar chart."""
        from .plots.charts import bars

        return bars(self, xlabel=self.label, title=title, ax=ax)

    def _table(self) -> Table:
        return Table(self.items(), columns=[self.label, "Chance"], notes=self.notes)
