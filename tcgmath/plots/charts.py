"""Bar and line charts of chances."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from ..display import percent
from ..inputs import InputError, brief
from .canvas import GREY, INK, PALE, PALETTE, Picture, axes, percent_ticks

__all__ = ["bars", "lines"]

MOST_LABELLED_BARS = 14
MOST_POINTS = 1_000_000
Series = Mapping[Any, Any]


def _named_series(data: Series) -> dict[str, Series]:
    """One series {x: y}, or several {name: {x: y}}, as several."""
    if not isinstance(data, Mapping) or not data:
        raise InputError(f"A chart needs values, as in {{0: 0.9, 1: 0.1}}, not {brief(data)}.")
    several = all(isinstance(series, Mapping) for series in data.values())
    named = {str(name): series for name, series in data.items()} if several else {"": data}
    if len(named) > len(PALETTE) or not all(0 < len(series) <= MOST_POINTS for series in named.values()):
        raise InputError(f"A chart takes up to {len(PALETTE)} series, each of 1 to {MOST_POINTS:,} values.")
    return named


def _finish(ax: Axes, named: dict[str, Series], marks: list[Any], as_percent: bool, kind: str) -> Picture:
    ax.grid(axis="y", color=PALE)
    if as_percent:
        ax.yaxis.set_major_formatter(percent_ticks())
    if any(named):
        ax.legend(marks, named, frameon=False, fontsize=9)
    shown = f", for {', '.join(named)}" if any(named) else ""
    return Picture(ax, f"{kind} chart: {ax.get_ylabel()} by {ax.get_xlabel() or 'case'}{shown}.")


def bars(
    data: Series,
    *,
    xlabel: str = "",
    ylabel: str = "Chance",
    title: str = "",
    as_percent: bool = True,
    ax: Axes | None = None,
) -> Picture:
    """Labelled bars for {x: chance}, or bars side by side for {name: {x: chance}}."""
    named = _named_series(data)
    ax = axes(ax, title=title, xlabel=xlabel, ylabel=ylabel)
    keys = list(dict.fromkeys(key for series in named.values() for key in series))
    if all(type(key) is int for key in keys) and any(list(series) != keys for series in named.values()):
        keys.sort()
    width, marks = 0.8 / len(named), []
    for i, series in enumerate(named.values()):
        heights = [float(series.get(key, 0)) for key in keys]
        places = np.arange(len(keys)) + (i - (len(named) - 1) / 2) * width
        marks.append(ax.bar(places, heights, 0.94 * width, color=PALETTE[i]))
        if (crowd := len(keys) * len(named)) <= MOST_LABELLED_BARS:
            labels = [_bar_label(height, crowd) if as_percent else f"{height:,.4g}" for height in heights]
            ax.bar_label(marks[-1], labels, padding=2, fontsize=9 if crowd <= 8 else 7.5, color=INK)
    every = -(-len(keys) // 20)
    ax.set_xticks(range(0, len(keys), every), [str(key) for key in keys[::every]])
    ax.margins(y=0.15)
    return _finish(ax, named, marks, as_percent, "Bar")


def _bar_label(chance: float, crowd: int) -> str:
    digits = 2 if crowd <= 10 else 1
    smallest = 10 ** -(digits + 2)
    return f"<{percent(smallest, digits=digits)}" if 0 < chance < smallest else percent(chance, digits=digits)


def lines(
    data: Series,
    *,
    xlabel: str,
    ylabel: str = "Chance",
    title: str = "",
    levels: Mapping[str, Any] | None = None,
    as_percent: bool = True,
    ax: Axes | None = None,
) -> Picture:
    """A line for {x: y}, or one each for {name: {x: y}}. `levels` adds named, dashed horizontal lines."""
    named = _named_series(data)
    ax = axes(ax, title=title, xlabel=xlabel, ylabel=ylabel)
    marks = []
    for series, colour, marker in zip(named.values(), PALETTE, "os^Dv<>", strict=False):
        x, y = [float(x) for x in series], [float(y) for y in series.values()]
        marks += ax.plot(x, y, color=colour, marker=marker if len(x) <= 30 else "", markersize=4.5)
    if all(float(x).is_integer() for series in named.values() for x in series):
        ax.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
        ax.xaxis.set_major_formatter("{x:,.0f}")
    for name, level in (levels or {}).items():
        ax.axhline(float(level), color=GREY, linestyle="--", linewidth=1)
        edge = ax.get_yaxis_transform()
        ax.text(1.01, float(level), name, transform=edge, va="center", color=INK, fontsize=9)
    return _finish(ax, named, marks, as_percent, "Line")
