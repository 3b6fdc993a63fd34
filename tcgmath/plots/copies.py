"""Lesson 02's figure: a distribution, balanced on its mean."""

from matplotlib.axes import Axes

from ..distribution import Distribution
from ..inputs import InputError, brief, whole
from .canvas import INK, VERMILION, Picture
from .charts import bars

__all__ = ["bars_with_mean"]

MOST_BARS = 200


def bars_with_mean(distribution: Distribution, *, title: str = "", ax: Axes | None = None) -> Picture:
    """A distribution's bars, with a wedge under the point where they would balance: the mean."""
    if not isinstance(distribution, Distribution):
        raise InputError(f"This chart needs a Distribution, such as hand_odds(4), not {brief(distribution)}.")
    low, high, mean = min(distribution), max(distribution), distribution.mean
    whole(high - low + 1, "The number of bars", most=MOST_BARS)
    # Bars stand one step apart, so the wedge is in the right place only if no count is skipped.
    chances = {count: distribution[count] for count in range(low, high + 1)}
    picture = bars(chances, xlabel=distribution.label, title=title, ax=ax)
    ax = picture.ax
    (wedge,) = ax.plot(float(mean - low), -0.04, "^", transform=ax.get_xaxis_transform())
    wedge.set(color=VERMILION, markersize=12, clip_on=False, in_layout=False)
    ax.tick_params(axis="x", length=0, pad=16)
    ax.legend(
        [wedge],
        [f"Mean: {mean!r}"],
        loc="lower right",
        bbox_to_anchor=(1, 0.97),
        frameon=False,
        labelcolor=INK,
        markerscale=0.8,
    )
    picture.description += f" The mean is {mean!r}."
    return picture
