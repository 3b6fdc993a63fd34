from math import inf

import numpy as np
import pytest
from scipy.stats import binom

from tcgmath import InputError
from tcgmath.surprise import surprise


@pytest.mark.parametrize("trials", [1, 7, 200, 12_000, 10**6])
@pytest.mark.parametrize("chance", [2e-8, 0.0078, 0.1, 0.5, 0.97, 1 - 1e-7])
def test_it_is_twice_the_smaller_tail(trials, chance):
    spread = np.sqrt(trials * chance * (1 - chance)) + 0.3
    hits = np.unique(np.clip(np.round(trials * chance + spread * np.arange(-12, 12, 0.25)), 0, trials))
    tails = np.minimum(binom.cdf(hits, trials, chance), binom.sf(hits - 1, trials, chance))
    assert 10 ** -surprise(hits, trials, chance) == pytest.approx(np.minimum(1, 2 * tails), rel=1e-6, abs=0)


def test_only_the_impossible_is_infinite():
    assert surprise([0, 1, 50, 49], 50, [0, 0, 1, 1]).tolist() == [0, inf, 0, inf]
    assert surprise(10_000, 10_000, 0.1) == pytest.approx(10_000 - np.log10(2))


@pytest.mark.parametrize(
    "arguments",
    [(11, 10, 0.5), (1.5, 10, 0.5), (1, 10, 1.1), (1, 10, np.nan), (0, 0, 0.5), ([1, 2], 5, [0.1] * 3)],
)
def test_nonsense_is_refused(arguments):
    with pytest.raises(InputError):
        surprise(*arguments)
