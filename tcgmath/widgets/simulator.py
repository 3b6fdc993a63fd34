"""Controls arranged round one figure, which is redrawn whenever one of them changes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import ipywidgets as w
from matplotlib.figure import Figure

from ..display import html_text
from ..inputs import InputError
from ..plots.canvas import PIXELS_PER_INCH, WIDTH, image_bundle, new_figure, to_png
from .layouts import Layouts

PAGE_WIDTH = f"{WIDTH * PIXELS_PER_INCH:.0f}px"
CONTROL_WIDTH = "328px"  # two to a line


def slider(label: str, value: int, low: int, high: int, *, live: bool = True) -> w.IntSlider:
    """A whole number. Use `live=False` when a redraw is slow, to wait until the handle is let go."""
    return w.IntSlider(value, low, high, description=label, continuous_update=live, **_sized())


def choice(label: str, options: Sequence[Any] | Mapping[str, Any], value: Any = None) -> w.Dropdown:
    """One of a few options, given as values or as {shown: value}."""
    pairs = list(options.items()) if isinstance(options, Mapping) else options
    return w.Dropdown(
        options=pairs, description=label, **_sized(), **({} if value is None else {"value": value})
    )


def checkbox(label: str, value: bool = False) -> w.Checkbox:
    """Yes or no."""
    return w.Checkbox(value, description=label, **_sized())


def _sized() -> dict[str, Any]:
    return {"style": {"description_width": "112px"}, "layout": w.Layout(width=CONTROL_WIDTH)}


class Simulator(w.VBox):
    """`draw(figure, **values)` fills the figure from the controls' values and returns a caption.

    Each button runs its action and then redraws. If `draw` raises InputError, the message takes the
    figure's place, so an old figure never stands under new settings. `panel` replaces the usual
    two-to-a-line arrangement of the controls.
    """

    def __init__(
        self,
        name: str,
        draw: Callable[..., str],
        controls: Mapping[str, w.ValueWidget],
        *,
        buttons: Mapping[str, Callable[[], object]] | None = None,
        height: float = 3.2,
        panel: Sequence[w.Widget] | None = None,
    ) -> None:
        self.name, self.controls, self._draw = name, dict(controls), draw
        self.figure: Figure = new_figure(height)
        self._layouts = Layouts()
        self.image = w.Image(format="png", layout=w.Layout(width=PAGE_WIDTH, max_width="100%"))
        self.message = w.HTML(layout=w.Layout(max_width=PAGE_WIDTH))
        self.caption, self._is_changing = "", False
        self.buttons = {label: self._button(label, action) for label, action in (buttons or {}).items()}
        for control in self.controls.values():
            control.observe(lambda _: self.redraw(), names="value")
        rows = [list(self.controls.values() if panel is None else panel), list(self.buttons.values())]
        boxes = [
            w.Box(row, layout=w.Layout(flex_flow="row wrap", max_width=PAGE_WIDTH)) for row in rows if row
        ]
        super().__init__([*boxes, self.image, self.message])
        self.redraw()

    def _button(self, label: str, action: Callable[[], object]) -> w.Button:
        def press(_: w.Button) -> None:
            with self.changing():
                action()

        button = w.Button(description=label, layout=w.Layout(width="auto", min_width="96px"))
        button.on_click(press)
        return button

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Change several controls, and redraw once at the end."""
        was_changing, self._is_changing = self._is_changing, True
        try:
            yield
        except InputError as error:
            self._is_changing = was_changing
            self._show(b"", str(error))
        else:
            self._is_changing = was_changing
            self.redraw()
        finally:
            self._is_changing = was_changing

    def redraw(self) -> None:
        """Bring the figure and its caption up to date with the controls."""
        if self._is_changing:
            return
        png, caption = b"", "This simulator has a fault. Please report the settings above."
        try:
            for ax in self.figure.axes:
                ax.figure.delaxes(ax)  # or clear() would rebuild each one before throwing it away
            self.figure.clear()
            self.figure.set_layout_engine("constrained")
            text = self._draw(self.figure, **{name: control.value for name, control in self.controls.items()})
            self._layouts.arrange(self.figure)
            png, caption = to_png(self.figure, quick=bool(self.caption)), text
        except InputError as error:
            caption = str(error)
        finally:
            self._show(png, caption)

    def _show(self, png: bytes, caption: str) -> None:
        self.caption = caption
        self.image.value, self.image.layout.display = png, None if png else "none"
        style = "line-height:1.5;margin:4px 0" + ("" if png else ";border-left:4px solid #D55E00;padding:8px")
        self.message.value = (
            f'<p role="status" style="{style}">{html_text(caption).replace(chr(10), "<br>")}</p>'
        )

    def __repr__(self) -> str:
        return f"Simulator: {self.name}. {self.caption}"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        # The picture is what readers see where widgets can't run.
        live = {**super()._repr_mimebundle_(**options), "text/plain": repr(self)}
        if not self.image.value:
            return live
        still, metadata = image_bundle(bytes(self.image.value), self.figure.get_figwidth(), repr(self))
        return {**live, **still}, metadata
