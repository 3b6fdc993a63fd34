import shutil

from playwright.sync_api import expect

from tools.browser import jupyterlab, run_notebook
from tools.refresh import ROOT


def test_a_lesson_runs_in_jupyterlab_and_its_slider_redraws_the_figure(page, tmp_path):
    shutil.copy(ROOT / "notebooks" / "01-one-copy.ipynb", tmp_path)
    with jupyterlab(tmp_path) as (url, token):
        run_notebook(page, url, token, "01-one-copy.ipynb")
        figure = page.locator("img.widget-image")
        figure.scroll_into_view_if_needed()
        before = figure.screenshot()
        handle = page.locator(".widget-slider", has_text="Prizes").locator(".noUi-handle")
        handle.hover()
        page.mouse.down()
        page.mouse.move(990, handle.bounding_box()["y"], steps=5)
        page.mouse.up()
        expect(page.locator(".widget-html")).to_contain_text("The exact chance is 1/2", timeout=60_000)
        assert figure.screenshot() != before
        assert page.locator("[data-mime-type='application/vnd.jupyter.stderr'], mjx-merror").count() == 0
