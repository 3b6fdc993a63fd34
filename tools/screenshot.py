"""Run a copy of a notebook in JupyterLab, and save it as a student sees it, a screenful to a picture.

Usage: python -m tools.screenshot NOTEBOOK FOLDER
"""

import argparse
import shutil
import tempfile
from pathlib import Path

from .browser import chromium_page, jupyterlab, run_notebook

OVERLAP = 60  # pixels, so that no line is seen only cut in half


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebook", type=Path)
    parser.add_argument("folder", type=Path)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copy(options.notebook, scratch)
        with jupyterlab(Path(scratch)) as (url, token), chromium_page(height=1900) as page:
            run_notebook(page, url, token, options.notebook.name)
            page.wait_for_timeout(2000)  # MathJax and the widgets draw after the kernel is done
            page.evaluate("document.querySelectorAll('.jp-Cell details').forEach(fold => fold.open = true)")
            scroller = page.locator(".jp-Notebook .jp-WindowedPanel-outer")
            screen = scroller.evaluate("element => element.clientHeight")
            end = page.locator(".jp-Cell").last.evaluate("cell => cell.offsetTop + cell.offsetHeight")
            for number, top in enumerate(range(0, end, screen - OVERLAP), 1):
                scroller.evaluate(f"element => element.scrollTop = {top}")
                page.wait_for_timeout(300)
                scroller.screenshot(
                    path=(path := options.folder / f"{options.notebook.stem}-{number:02}.png")
                )
                print(path)


if __name__ == "__main__":
    main()
