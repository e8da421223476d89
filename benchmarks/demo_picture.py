"""The README's images, from the model that its first command makes and the synthetic demo data.

    python benchmarks/demo_picture.py runs/demo/model.onnx docs/demo.jpg
    python benchmarks/demo_picture.py runs/demo/model.onnx docs/operator-page.png --operator-page

The second needs Chromium. It plays an hour of a line in a few seconds, so the records' times are simulated.
"""

import argparse
import io
import json
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import cv2
import numpy as np
import PIL.Image

from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.report.gallery import encode_annotated_jpeg
from ultra_lightdefect.runtime import Detector
from ultra_lightdefect.runtime.codecs import decode_image
from ultra_lightdefect.runtime.images import read_image, rescale_image

ZOOM = 2
STRIP_IMAGE_COUNT = 5
PART_COUNT = 2400
DEFECTIVE_FRACTION = 0.05


def write_detection_strip(model: str, samples: list[Sample], output_path: Path) -> None:
    detector = Detector(model)
    panels = []
    for sample in [sample for sample in samples if len(sample.xyxy)][:STRIP_IMAGE_COUNT]:
        image = read_image(sample.path)
        detections = detector(image)
        zoomed = detections.with_boxes(detections.xyxy * ZOOM)
        panels.append(decode_image(encode_annotated_jpeg(rescale_image(image, ZOOM), zoomed, detector.names, None)))
    cv2.imwrite(str(output_path), np.hstack(panels), [cv2.IMWRITE_JPEG_QUALITY, 80])


@contextmanager
def start_server(model: str, output_directory: str) -> Iterator[str]:
    """Yield the URL of a running `lightdefect serve`."""
    command = [sys.executable, "-m", "ultra_lightdefect.cli", "serve", model, "--port", "0", "--out", output_directory]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()


def post_parts(url: str, samples: list[Sample], first_number: int) -> None:
    opener = build_opener(ProxyHandler({}))
    for number, sample in enumerate(samples, start=first_number):
        opener.open(f"{url}v1/inspect?part_id=demo-{number}", sample.path.read_bytes()).close()


def spread_record_times(results_path: Path) -> None:
    """Space the records evenly over the past hour."""
    records = [json.loads(line) for line in results_path.read_text().splitlines()]
    start_time = datetime.now(UTC) - timedelta(hours=1)
    for index, record in enumerate(records):
        record["time"] = (start_time + timedelta(hours=index / len(records))).isoformat(timespec="milliseconds")
    results_path.write_text("".join(json.dumps(record) + "\n" for record in records))


def write_page_screenshot(model: str, samples: list[Sample], output_path: Path) -> None:
    from playwright.sync_api import expect, sync_playwright

    generator = random.Random(0)
    defective = [sample for sample in samples if len(sample.xyxy)]
    good = [sample for sample in samples if not len(sample.xyxy)]
    parts = [
        generator.choice(defective if generator.random() < DEFECTIVE_FRACTION else good) for _ in range(PART_COUNT)
    ]
    with tempfile.TemporaryDirectory() as directory:
        with start_server(model, directory) as url:
            post_parts(url, parts, first_number=1)
        spread_record_times(Path(directory, "results.jsonl"))
        with start_server(model, directory) as url, sync_playwright() as playwright:
            post_parts(url, [*good[:20], defective[0]], first_number=PART_COUNT + 1)
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1280, "height": 1200})
            page.goto(url)
            button = page.get_by_role("button", name="Confirm").nth(1)
            button.click()
            expect(button).to_have_attribute("aria-pressed", "true")
            first_card = page.locator("article").first.bounding_box()
            assert first_card is not None
            clip = {"x": 0, "y": 0, "width": 1280, "height": first_card["y"] + first_card["height"] + 10}
            screenshot = page.screenshot(clip=clip)  # type: ignore[arg-type]
    PIL.Image.open(io.BytesIO(screenshot)).quantize(256, PIL.Image.Quantize.FASTOCTREE).save(output_path, optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("output_path", type=Path)
    parser.add_argument("--operator-page", action="store_true")
    arguments = parser.parse_args()
    write_image = write_page_screenshot if arguments.operator_page else write_detection_strip
    write_image(arguments.model, open_dataset("demo").get_samples("test"), arguments.output_path)


if __name__ == "__main__":
    main()
