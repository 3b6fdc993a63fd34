"""Lesson 13's figure: a chance for each card, with room for the cards' names."""

import numpy as np
from matplotlib.axes import Axes

from ..display import percent
from ..inputs import InputError
from .canvas import INK, PALE, PALETTE, Picture, axes, percent_ticks
from .charts import Series, _named_series

LONGEST_NAME = 30
MOST_BARS = 120


def _short(name: object) -> str:
    text = str(name)
    return text if len(text) <= LONGEST_NAME else text[: LONGEST_NAME - 1] + "…"


def card_bars(data: Series, *, xlabel: str = "Chance", title: str = "", ax: Axes | None = None) -> Picture:
    """Horizontal bars for {card: chance}, or several to a card for {name: {card: chance}}."""
    named = _named_series(data)
    cards = list(dict.fromkeys(card for series in named.values() for card in series))
    if (crowd := len(cards) * len(named)) > MOST_BARS:
        raise InputError(f"The chart has room for {MOST_BARS} bars, not {crowd:,}.")
    ax = axes(ax, 1.0 + 0.26 * crowd, title=title, xlabel=xlabel)
    thickness, marks = 0.8 / len(named), []
    for i, series in enumerate(named.values()):
        places = np.arange(len(cards)) + (i - (len(named) - 1) / 2) * thickness
        lengths = [float(series.get(card, 0)) for card in cards]
        marks.append(ax.barh(places, lengths, 0.94 * thickness, color=PALETTE[i]))
        labels = [percent(series[card]) if card in series else "" for card in cards]
        ax.bar_label(marks[-1], labels, padding=3, fontsize=9, color=INK)
    ax.set_yticks(range(len(cards)), [_short(card) for card in cards])
    ax.invert_yaxis()
    ax.margins(x=0.15)
    ax.set_xlim(left=0)
    ax.xaxis.set_major_formatter(percent_ticks())
    ax.grid(axis="x", color=PALE)
    if any(named):
        ax.legend(marks, named, frameon=False, fontsize=9, loc="upper left", bbox_to_anchor=(1, 1))
    return Picture(ax, f"Bar chart: {xlabel}, for {', '.join(map(str, cards))}.")
