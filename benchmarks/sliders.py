"""From a slider's move to the new figure on the page, in Chromium, beside `interact` drawing the same figure."""

import tempfile
from pathlib import Path
from statistics import median

import nbformat

from tools.browser import chromium_page, jupyterlab, run_notebook

from .measuring import Timing, report

OURS = "from tcgmath import widgets\nsimulator = widgets.count_the_copies()\nsimulator"
PEER = """
import matplotlib.pyplot as plt
from ipywidgets import IntSlider, interact

@interact(copies=IntSlider(24, 0, 40, description="Peer"))
def peer(copies):
    ours = simulator.figure
    figure = plt.figure(figsize=ours.get_size_inches(), dpi=ours.dpi, layout="constrained")
    caption = simulator._draw(figure, deck=60, copies=copies, drawn=7, at_least=2)
    plt.show()
    print(caption)
"""
# Presses an arrow key on a slider, and waits until the cell shows a new picture, decoded.
MOVE = """async ([cell, label]) => {
    const area = document.querySelectorAll('.jp-CodeCell')[cell];
    const source = () => area.querySelector('img')?.src;
    const slider = [...area.querySelectorAll('.widget-slider')].find(s => s.textContent.includes(label));
    const before = source(), start = performance.now();
    slider.querySelector('.noUi-handle').dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowLeft'}));
    while (!source() || source() === before) await new Promise(next => setTimeout(next, 2));
    await area.querySelector('img').decode();
    return (performance.now() - start) / 1000;
}"""


def sliders() -> None:
    with tempfile.TemporaryDirectory() as folder:
        cells = [nbformat.v4.new_code_cell(source) for source in (OURS, PEER)]
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), Path(folder, "race.ipynb"))
        with jupyterlab(Path(folder)) as (url, token), chromium_page() as page:
            run_notebook(page, url, token, "race.ipynb")
            page.locator(".jp-CodeCell img").nth(1).wait_for()
            times: list[list[float]] = [[], []]
            for _ in range(20):
                for cell, label in enumerate(["Copies in deck", "Peer"]):
                    page.wait_for_timeout(300)
                    times[cell].append(page.evaluate(MOVE, [cell, label]))
            captions = {
                text.strip() for text in page.get_by_text("The chance of 2 or more").all_inner_texts()
            }
    if len(captions) != 1:
        raise SystemExit(f"The two figures disagree: {captions}")
    report(
        "Slider to figure (median of 20), interact",
        Timing(median(times[0]), median(times[1]), float("nan")),
        2,
    )
