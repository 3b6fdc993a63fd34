"""Lesson 06's drawing: two groups that overlap."""

from collections.abc import Mapping

from matplotlib.axes import Axes
from matplotlib.patches import Ellipse, Rectangle

from ..inputs import InputError, brief, whole
from .canvas import BLUE, GREY, INK, ORANGE, Picture
from .drawings import blank_axes

__all__ = ["venn"]


def venn(
    groups: Mapping[str, int],
    *,
    both: int,
    total: int,
    outside: str = "Neither",
    title: str = "",
    ax: Axes | None = None,
) -> Picture:
    """Two overlapping groups, given as {name: size}, with the number in each of the four regions.

    A group's size includes the `both` that it shares with the other. Areas are not to scale.
    """
    if not isinstance(groups, Mapping) or len(groups) != 2:
        raise InputError(f'venn draws two groups, as in {{"Blue": 21, "Black": 10}}, not {brief(groups)}.')
    sizes = [whole(size, f"The size of {name!r}") for name, size in groups.items()]
    both = whole(both, "The number in both groups", most=min(sizes))
    either = sum(sizes) - both
    neither = whole(total, "The total, which includes both groups,", least=either) - either

    ax = blank_axes(ax, 14, 6, title)
    ax.add_patch(Rectangle((0.05, 0.05), 13.9, 5.9, facecolor="none", edgecolor=GREY))

    def write(x: float, y: float, label: str, number: int, weight: str = "normal") -> None:
        ax.text(x, y, f"{label}\n{number:,}", ha="center", va="center", color=INK, fontweight=weight)

    told = []
    for name, size, colour, side in zip(groups, sizes, (BLUE, ORANGE), (-1, 1), strict=True):
        ax.add_patch(Ellipse((7 + 1.7 * side, 3.2), 6.6, 3.8, facecolor=(colour, 0.25), edgecolor=colour))
        ax.text(7 + 3 * side, 0.85, f"{name}: {size:,}", ha="center", color=INK, fontweight="bold")
        write(7 + 3.2 * side, 3.2, "Only this", size - both)
        told.append(f"{name} only: {size - both:,}")
    write(7, 3.2, "Both", both)
    write(12.5, 5.2, outside, neither, "bold")
    return Picture(ax, f"Venn diagram. {'. '.join(told)}. Both: {both:,}. {outside}: {neither:,}.")
