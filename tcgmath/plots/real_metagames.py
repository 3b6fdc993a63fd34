"""The linear program of a game with two rows, as a region of the plane."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from .canvas import PALE, Picture
from .payoffs import worst_case

__all__ = ["feasible_region"]


def feasible_region(
    table: Any,
    *,
    rows: Sequence[str] | None = None,
    columns: Sequence[str] | None = None,
    ylabel: str = "Your guarantee, v",
    title: str = "",
    ax: Axes | None = None,
) -> Picture:
    """For a table of two rows, shade every pair of a mix and a payoff that the mix guarantees."""
    ax = worst_case(table, rows=rows, columns=columns, ylabel=ylabel, title=title, ax=ax).ax
    *_, floor, peak = ax.lines
    shares, heights = np.array(floor.get_data(), float)
    floor.remove()
    bottom, top = ax.get_ylim()
    bottom -= (top - bottom) / 8  # so that the region has some depth at its lowest corner
    ax.fill_between(shares, bottom, heights, color=PALE, label="Feasible region")
    ax.set_ylim(bottom, top)
    ax.grid(False)
    ax.legend(loc="center left", bbox_to_anchor=(1.01, 0.5), frameon=False, fontsize=9)
    return Picture(
        ax, f"A line for each opposing choice, with the region below them all shaded. {peak.get_label()}."
    )
