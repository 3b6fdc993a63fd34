"""Lesson 04's chart: naive and true odds as bars, with the table of their values alongside."""

from matplotlib.axes import Axes

from ..display import percent
from ..distribution import Distribution
from .canvas import BLUE, INK, ORANGE, PALE, Picture, axes, percent_ticks

BARS_SHARE = 0.56  # of the width; the numbers take the rest


def naive_against_true(naive: Distribution, true: Distribution, *, ax: Axes | None = None) -> Picture:
    """One row for each count. The numbers are printed because the rare counts have no bar to see."""
    ax = axes(ax, ylabel=true.label)
    counts = sorted({*naive, *true})
    tallest = float(max(*naive.values(), *true.values()))
    columns = (("Naive", naive, ORANGE, -0.19, 0.78), ("True", true, BLUE, 0.19, 0.99))
    across = ax.get_yaxis_transform()  # x as a share of the width, y as a count
    for name, odds, colour, shift, x in columns:
        ax.barh([k + shift for k in counts], [float(odds[k]) for k in counts], 0.36, color=colour, label=name)
        ax.text(x, 1.02, name, transform=ax.transAxes, ha="right", va="bottom", color=INK, fontweight="bold")
        for k in counts:
            ax.text(x, k, percent(odds[k]), transform=across, ha="right", va="center", color=INK)
    ax.hlines([k - 0.5 for k in counts], 0, 1, transform=across, color=PALE, linewidth=0.8)
    step = 0.25 if tallest > 0.5 else 0.1
    ticks = [n * step for n in range(int(tallest / step) + 1)]
    ax.set(xlim=(0, tallest / BARS_SHARE), ylim=(counts[-1] + 0.5, -0.52), xticks=ticks, yticks=counts)
    ax.xaxis.set_major_formatter(percent_ticks())
    ax.set_xlabel("Chance", x=BARS_SHARE / 2)
    ax.legend(
        loc="lower left", bbox_to_anchor=(0, 1.02), ncols=2, frameon=False, borderaxespad=0, borderpad=0
    )
    rows = "; ".join(f"{k}: {percent(naive[k])} naive, {percent(true[k])} true" for k in counts)
    return Picture(ax, f"Bar chart and table. {true.label}, {rows}.")
