"""Reuse a figure's layout while its labels keep their shape. Laying it out is a third of a redraw."""

import re
from collections.abc import Hashable

from matplotlib.figure import Figure
from matplotlib.transforms import Bbox

from ..plots.canvas import keep_text_plain

MOST_REMEMBERED = 200


def _shape(figure: Figure) -> Hashable:
    """All that decides the margins. Digits are equally wide, so 40% takes the room of 25%."""
    parts = []
    for ax in figure.axes:
        texts = [*ax.get_xticklabels(), *ax.get_yticklabels(), ax.xaxis.label, ax.yaxis.label]
        texts += [
            *getattr(ax.get_legend(), "texts", ()),
            *(t for t in ax.texts if t.get_in_layout() and not hasattr(t, "xy")),
        ]
        words = {re.sub(r"\d", "0", text.get_text()) for text in texts} | {
            ax.get_title("left"),
            ax.get_title(),
        }
        parts.append((ax.get_position(original=True).bounds, ax.axison, frozenset(words)))
    return tuple(parts), tuple(text.get_text() for legend in figure.legends for text in legend.texts)


class Layouts:
    def __init__(self) -> None:
        self._positions: dict[Hashable, list[Bbox]] = {}

    def arrange(self, figure: Figure) -> None:
        """Place the axes, and switch the layout engine off so that drawing does not place them again."""
        engine = figure.get_layout_engine()
        # Colour bars and subfigures have places of their own, which the axes' positions don't record.
        if engine is None or figure.subfigs or any(ax.get_subplotspec() is None for ax in figure.axes):
            return
        keep_text_plain(figure)
        if (shape := _shape(figure)) not in self._positions:
            if len(self._positions) > MOST_REMEMBERED:
                self._positions.clear()
            engine.execute(figure)
            self._positions[shape] = [ax.get_position(original=True) for ax in figure.axes]
        for ax, position in zip(figure.axes, self._positions[shape], strict=True):
            ax.set_position(position)
        figure.set_layout_engine("none")
