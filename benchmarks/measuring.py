"""Time a job and its peer with caches cleared, and check that they agree."""

import sys
import time
import tracemalloc
from collections.abc import Callable
from functools import _lru_cache_wrapper, cache
from math import isnan
from operator import eq
from typing import Any, NamedTuple

Job = Callable[[], Any]
ENOUGH_SECONDS = 1.0


class Timing(NamedTuple):
    ours: float
    theirs: float
    megabytes: float

    @property
    def ratio(self) -> float:
        return self.theirs / self.ours


@cache
def _caches(modules_loaded: int) -> list[Any]:
    modules = [module for name, module in sys.modules.items() if name.startswith(("tcgmath", "icepool"))]
    return [
        value
        for module in modules
        for value in vars(module).values()
        if isinstance(value, _lru_cache_wrapper)
    ]


def clear_caches() -> None:
    for cached in _caches(len(sys.modules)):
        cached.cache_clear()


def best_time(job: Job) -> tuple[float, Any]:
    """The quickest of up to seven cold runs, or of one if it is slow, and its result."""
    times: list[float] = []
    while len(times) < 7 and (sum(times) < ENOUGH_SECONDS or (len(times) < 3 and times[0] < 3)):
        clear_caches()
        start = time.perf_counter()
        result = job()
        times.append(time.perf_counter() - start)
    return min(times), result


def peak_megabytes(job: Job) -> float:
    """The most that Python and NumPy allocate at once. Tracing is slow, so this is a run of its own."""
    clear_caches()
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def race(ours: Job, theirs: Job, agree: Callable[[Any, Any], Any] = eq) -> Timing:
    (our_time, our_answer), (their_time, their_answer) = best_time(ours), best_time(theirs)
    if not agree(our_answer, their_answer):
        raise SystemExit(f"The answers disagree: {our_answer!r:.300} and {their_answer!r:.300}")
    return Timing(our_time, their_time, peak_megabytes(ours))


def seconds(duration: float) -> str:
    return f"{1000 * duration:.3g} ms" if duration < 1 else f"{duration:.3g} s"


def report(job: str, timing: Timing, target: float | None = None) -> None:
    verdict = (
        "" if target is None else f"  target {target:.3g}: {'met' if timing.ratio >= target else 'MISSED'}"
    )
    memory = "" if isnan(timing.megabytes) else f"{timing.megabytes:.1f} MB"
    print(
        f"{job:<46}{seconds(timing.ours):>10}  peer {seconds(timing.theirs):>9}  "
        f"{timing.ratio:>7.3g} times  {memory:>9}{verdict}",
        flush=True,
    )
