"""What a simulation found, and how far to trust it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

from ..display import ShownAsTable, Table, percent
from ..inputs import InputError, whole

Z_95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, repr=False)
class Estimate:
    """How many of the trials succeeded.

    >>> Estimate(103, 1000)
    10.30% (103 of 1,000; 95% interval 8.57% to 12.34%)
    """

    hits: int
    trials: int

    def __post_init__(self) -> None:
        trials = whole(self.trials, "The number of trials", least=1)
        object.__setattr__(self, "trials", trials)
        object.__setattr__(self, "hits", whole(self.hits, "The number of hits", most=trials))

    @property
    def share(self) -> float:
        """The share of trials that succeeded."""
        return self.hits / self.trials

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the true chance."""
        centre = self.hits + Z_95**2 / 2
        reach = Z_95 * sqrt(self.hits * (1 - self.share) + Z_95**2 / 4)
        low, high = ((centre + side * reach) / (self.trials + Z_95**2) for side in (-1, 1))
        return (low if self.hits else 0.0), (high if self.hits < self.trials else 1.0)

    def __float__(self) -> float:
        return self.share

    def __repr__(self) -> str:
        low, high = map(percent, self.interval)
        return f"{percent(self.share)} ({self.hits:,} of {self.trials:,}; 95% interval {low} to {high})"


class Tally(ShownAsTable, Mapping[int, Estimate]):
    """How often each count came up: the simulated twin of a Distribution."""

    def __init__(self, hits: Mapping[int, int], *, label: str) -> None:
        self._hits = {int(k): int(n) for k, n in sorted(hits.items())}
        self.trials, self.label = sum(self._hits.values()), label
        if self.trials == 0:
            raise InputError("There are no trials to tally.")

    def __getitem__(self, k: int) -> Estimate:
        return Estimate(self._hits.get(whole(k, "The count", least=None), 0), self.trials)

    def __contains__(self, k: object) -> bool:
        return k in self._hits

    def __iter__(self) -> Iterator[int]:
        return iter(self._hits)

    def __len__(self) -> int:
        return len(self._hits)

    def at_least(self, k: int) -> Estimate:
        """The trials with k or more."""
        k = whole(k, "The count", least=None)
        return Estimate(sum(hits for n, hits in self._hits.items() if n >= k), self.trials)

    def at_most(self, k: int) -> Estimate:
        """The trials with k or fewer."""
        return Estimate(self.trials - self.at_least(whole(k, "The count", least=None) + 1).hits, self.trials)

    @property
    def mean(self) -> float:
        """The average count."""
        return sum(k * hits for k, hits in self._hits.items()) / self.trials

    def _table(self) -> Table:
        rows = [(k, e.hits, percent(e.share), " to ".join(map(percent, e.interval))) for k, e in self.items()]
        return Table(rows, columns=[self.label, "Games", "Share", "95% interval"])
