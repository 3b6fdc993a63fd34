"""Drive each simulator's callbacks directly, because a notebook would swallow their exceptions."""

import random
from hashlib import sha256
from io import BytesIO

import ipywidgets as w
import pytest
from PIL import Image

from tcgmath import InputError, widgets
from tcgmath.widgets.simulator import Simulator, slider


def settings(control):
    """The extremes of a control, and some settings between them."""
    if isinstance(control, w.Checkbox):
        return [False, True]
    if hasattr(control, "options"):
        options = list(control.options.items()) if isinstance(control.options, dict) else control.options
        values = [option[1] if isinstance(option, tuple) else option for option in options]
        return [(), (values[0],), tuple(values)] if isinstance(control, w.SelectMultiple) else values
    if hasattr(control, "max"):
        return [control.min, type(control.min)((control.min + control.max) // 2), control.max]
    if isinstance(control.value, str):
        return ["", control.value, "<b>$\\frac$ 4"]
    return [control.value]


@pytest.mark.parametrize("name", widgets.__all__)
def test_no_setting_gives_a_traceback_or_an_empty_output(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # one simulator has a Save button
    simulator, rng = getattr(widgets, name)(), random.Random(0)
    assert bytes(simulator.image.value).startswith(b"\x89PNG")
    seen = {pixels(simulator)}
    for pick in [lambda values: values[0], lambda values: values[-1], *[rng.choice] * 5]:
        with simulator.changing():
            for control in simulator.controls.values():
                control.value = pick(settings(control))
        seen.add(pixels(simulator))
        if simulator.buttons:
            button = rng.choice(list(simulator.buttons.values()))
            button._click_handlers.callbacks[0](button)
            seen.add(pixels(simulator))
        assert simulator.caption and "has a fault" not in simulator.caption
    assert len(seen) > 1


def pixels(simulator):
    png = bytes(simulator.image.value)
    return png and sha256(Image.open(BytesIO(png)).tobytes()).hexdigest()


def counter(failure):
    def draw(figure, n):
        if n == 3:
            raise failure
        figure.add_subplot().bar([0], [n])
        return f"<{n}>"

    return Simulator("Counter", draw, {"n": slider("n", 1, 0, 5)})


def test_a_refused_setting_replaces_the_figure_until_it_is_mended():
    simulator = counter(InputError("Not three."))
    first = pixels(simulator)
    simulator.controls["n"].value = 3
    assert (simulator.caption, bytes(simulator.image.value)) == ("Not three.", b"")
    simulator.controls["n"].value = 1
    assert pixels(simulator) == first and "&lt;1&gt;" in simulator.message.value


def test_even_a_fault_leaves_no_stale_figure():
    simulator = counter(ZeroDivisionError())
    with pytest.raises(ZeroDivisionError):
        simulator.controls["n"].value = 3
    assert not simulator.image.value
