"""The reports on models and rolls, in a real browser."""

import shutil
from pathlib import Path

import pytest
from helpers.evaluation import Spot, SpotDetector, build_parts, use_detectors, write_spot_dataset
from helpers.rolls import DEFECTS, MM_PER_PIXEL, RollDetector, draw_roll, write_frames
from playwright.sync_api import sync_playwright
from support import FAST_SETTINGS, TINY_MODEL, copy_dataset

from ultra_lightdefect.pipeline.compress import compress
from ultra_lightdefect.pipeline.evaluate import evaluate
from ultra_lightdefect.pipeline.roll import inspect_roll

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on the PATH")

MARKUP = "<img src=x onerror=alert(1)>"
RED = "rgb(179, 38, 30)"


@pytest.fixture(scope="module")
def browser():
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        yield browser


def open_report(browser, path):
    """Open a report, and assert what holds for all: it is one file, it fits any screen, and names stay text."""
    page = browser.new_page()
    events = []
    page.on("request", lambda request: events.append(request.url))
    page.on("dialog", lambda dialog: events.append(dialog.message) or dialog.dismiss())
    page.goto(Path(path).resolve().as_uri())
    assert events == [page.url]
    assert MARKUP in page.inner_text("body")
    assert page.locator("img").count() >= 4
    assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")
    for width in (360, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    return page


def get_opening(page):
    paragraph = page.locator("p").first
    return paragraph.inner_text(), paragraph.evaluate("element => getComputedStyle(element).color")


def test_compress_report_of_an_untrained_model_opens_with_its_miss_in_red(browser, small_dataset):
    compress(copy_dataset(small_dataset, names=[MARKUP]), "run", TINY_MODEL, speedup=1.2, **FAST_SETTINGS)
    text, color = get_opening(open_report(browser, "run/report.html"))
    assert text.startswith("This model MISSES its target")
    assert color == RED


def test_eval_report_shows_what_to_fix_in_order(browser, monkeypatch):
    parts = [*build_parts([0.3, 0, 0.6, 0.9, 0.9], [0.45, 0.8]), [Spot(0.9, MARKUP, (60, 60, 72, 72))]]
    data = write_spot_dataset(parts, names=("pit", MARKUP))
    use_detectors(monkeypatch, model=SpotDetector())
    evaluate(["model"], data, report="report.html")
    page = open_report(browser, "report.html")
    assert get_opening(page)[0].startswith("This model MISSES its target of at most 1% escapes")
    assert page.locator("h2").all_inner_texts()[1:5] == [
        "Escapes (2)",
        "False rejects (2)",
        "Confusion matrix",
        "Likely label errors: missing labels (1)",
    ]
    captions = page.locator("figcaption").all_inner_texts()
    assert captions[:4] == ["01.png: score 0.00", "00.png: score 0.30", "06.png: score 0.80", "05.png: score 0.45"]


def test_roll_report_maps_each_defect_and_the_uninspected_length(browser, monkeypatch):
    monkeypatch.setattr(
        "ultra_lightdefect.pipeline.roll.Detector",
        lambda *arguments, **options: RollDetector(*arguments, names=(MARKUP, "hole"), **options),
    )
    (write_frames(draw_roll()) / "frame16.png").unlink()
    inspect_roll("model", "frames", "out", MM_PER_PIXEL, max_points=500)
    page = open_report(browser, "out/report.html")
    assert get_opening(page) == ("This roll CANNOT PASS: 0.76 m in 1 section(s) were not inspected.", RED)
    assert page.locator(".marker").count() == page.locator(".defect img").count() == len(DEFECTS)
    assert float(page.locator(".uninspected").get_attribute("x")) == 1000 * 15 / 24
    assert "1041.4" in page.inner_text("body")  # the period
    page.locator(".marker").nth(4).click()
    assert page.locator(".defect:target").inner_text().startswith("5. hole at 3.825 m")
