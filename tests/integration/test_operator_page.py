import json
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from helpers.inspection import DEFECTIVE_PNG, load_good_image, read_records, write_model
from helpers.media import encode_image
from helpers.server import ServerProcess
from playwright.sync_api import expect, sync_playwright

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on the PATH")
expect.set_options(timeout=30_000)

MARKUP = "<img src=x onerror=alert(1)>"
TOKEN = "0123456789abcdef"
DESKTOP = {"width": 1440, "height": 900}
TABLET = {"width": 768, "height": 1024}


@pytest.fixture(scope="module")
def browser():
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        yield browser


def test_operator_page_shows_line_and_stores_review(browser):
    model = write_model(has_frame_limits=True, names=[MARKUP + letter for letter in "abcd"])
    headers = {"Authorization": f"Bearer {TOKEN}"}
    credentials = {"username": "operator", "password": TOKEN}
    page = browser.new_page(viewport=DESKTOP, has_touch=True, http_credentials=credentials)
    urls = []
    problems = []
    page.on("request", lambda request: urls.append(request.url))
    page.on("pageerror", lambda error: problems.append(error))
    page.on("dialog", lambda dialog: problems.append(dialog.message) or dialog.dismiss())
    with ServerProcess(model=model, token=TOKEN) as server:
        page.goto(server.url)
        expect(page.locator("#verdict")).to_have_text("NO PARTS YET")
        parts = {
            "ERROR": encode_image(load_good_image() // 5),
            "FAIL": DEFECTIVE_PNG,
            "PASS": encode_image(load_good_image()),
        }
        for verdict, content in parts.items():
            server.inspect_part(content, MARKUP + 200 * "x", headers)
            expect(page.locator("#verdict")).to_have_text(verdict)
        expect(page.locator("#counts b")).to_have_text(["1", "1", "1", "50.0%"])
        expect(page.locator("article .defects")).to_contain_text(MARKUP)
        expect(page.locator("article img")).to_have_js_property("naturalWidth", 320)
        expect(page.locator(".drift-row")).to_have_count(6)
        assert max(bar.bounding_box()["height"] for bar in page.locator("#chart .active .fail").all()) > 20

        for viewport, button_name, shape_count in [
            (DESKTOP, "Confirm", len(read_records()[1]["defects"])),
            (TABLET, "Overrule", 0),
        ]:
            page.set_viewport_size(viewport)
            assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]
            assert page.locator("#verdict").bounding_box()["height"] >= 56
            button = page.get_by_role("button", name=button_name)
            assert button.bounding_box()["height"] >= 44
            button.tap()
            expect(button).to_have_attribute("aria-pressed", "true")
            label = json.loads(Path("out", read_records()[1]["label"]).read_text())
            assert (label["flags"]["reviewed"], len(label["shapes"])) == (True, shape_count)
        for _ in range(3):
            server.inspect_part(parts["ERROR"], headers=headers)
        expect(page.locator(".drift-row.refused").first).to_contain_text("brightness")
    expect(page.locator("#verdict")).to_have_text("OFFLINE")
    page.close()
    assert problems == []
    assert all(url.startswith(server.url) for url in urls)


def test_operator_page_of_other_site_cannot_post_or_embed(browser):
    Path("index.html").write_text("<!doctype html><body>")
    other_site = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=Path.cwd()))
    threading.Thread(target=other_site.serve_forever, daemon=True).start()
    with other_site, ServerProcess() as server, browser.new_page() as page:
        name = Path(server.inspect_part(DEFECTIVE_PNG).document["label"]).stem
        page.goto(f"http://127.0.0.1:{other_site.server_port}/")
        for path in ("v1/inspect", f"v1/frames/{name}/review?decision=overrule"):
            page.evaluate("url => fetch(url, {method: 'POST', mode: 'no-cors'}).catch(() => {})", server.url + path)
        load_image = "src => Object.assign(new Image(), {src}).decode().then(() => true, () => false)"
        assert not page.evaluate(load_image, f"{server.url}v1/frames/{name}")
        assert len(read_records()) == 1
        assert Path("out/reviews.jsonl").read_text() == ""
        page.evaluate("url => { location.href = url }", server.url)  # a link to the page is allowed
        expect(page.locator("#verdict")).to_have_text("FAIL")
        assert page.evaluate(load_image, f"{server.url}v1/frames/{name}")
        other_site.shutdown()
