"""The wedge must sit where the bars balance."""

import pytest

from tcgmath import Distribution, InputError
from tcgmath.plots.copies import bars_with_mean


def test_the_bars_balance_on_the_wedge_even_when_counts_are_skipped():
    picture = bars_with_mean(Distribution({2: 3, 7: 1}))
    (wedge,) = picture.ax.lines[0].get_xdata()
    turning = sum((bar.get_center()[0] - wedge) * bar.get_height() for bar in picture.ax.patches)
    assert turning == pytest.approx(0)
    assert picture.ax.get_ylim()[0] == 0
    assert "3.25" in picture.description


@pytest.mark.parametrize("data", [{0: 0.5, 1: 0.5}, Distribution({0: 1, 10**9: 1})])
def test_what_cannot_be_drawn_is_refused(data):
    with pytest.raises(InputError):
        bars_with_mean(data)
