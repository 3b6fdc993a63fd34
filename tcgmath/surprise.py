"""How surprising a simulated count is, if the chance claimed for it is right."""

from math import lgamma, log

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .inputs import InputError, whole

MAX_TRIALS = 10**9  # past this, the differences of lgamma lose too many digits
NEGLIGIBLE = 1e-16


def surprise(hits: ArrayLike, trials: int, chances: ArrayLike) -> NDArray[np.float64]:
    """For each count, the s for which luck strays this far at most once in 10**s runs.

    10**-s is twice the smaller binomial tail, or 1 if that is less. Only a count that its chance rules out
    scores infinity: the work is done in logarithms, so a merely tiny tail never rounds to zero.

    >>> surprise([5, 10, 1], 10, [0.5, 0.1, 0]).round(2).tolist()
    [0.0, 9.7, inf]
    """
    trials = whole(trials, "The number of trials", least=1, most=MAX_TRIALS)
    try:
        k, p = np.broadcast_arrays(np.asarray(hits, float), np.asarray(chances, float))
    except (TypeError, ValueError, OverflowError):
        raise InputError("Give the hits and the chances as numbers, with one chance to a count.") from None
    if not np.all((k >= 0) & (k <= trials) & (k == np.floor(k))):
        raise InputError(f"Each count of hits must be a whole number from 0 to {trials:,}.")
    if not np.all((p >= 0) & (p <= 1)):
        raise InputError("Each chance must lie between 0 and 1.")
    scores = np.where(k == trials * p, 0.0, np.inf)  # final where the chance is 0 or 1
    uncertain = (p > 0) & (p < 1)
    scores[uncertain] = np.maximum(-(log(2) + _log_outer_tail(k[uncertain], trials, p[uncertain])), 0)
    return scores / log(10)


def _log_outer_tail(k: NDArray[np.float64], n: int, p: NDArray[np.float64]) -> NDArray[np.float64]:
    """The log of the chance of k, or of a count further from the mean on the same side."""
    # Too few hits are too many misses, so every tail can be summed upwards.
    low = k < n * p
    k, p, q = np.where(low, n - k, k), np.where(low, 1 - p, p), np.where(low, p, 1 - p)
    log_ways = np.array([lgamma(n + 1) - lgamma(i + 1) - lgamma(n - i + 1) for i in k.tolist()])
    log_first = log_ways + k * np.log(p) + (n - k) * np.log(q)
    # Each term is a multiple of the first. Past the mean they only shrink, so nothing overflows.
    term, total = np.ones_like(p), np.ones_like(p)
    while np.any(term > NEGLIGIBLE):
        term *= (n - k) / (k + 1) * p / q
        total += term
        k = k + 1
    return np.asarray(log_first + np.log(total))
