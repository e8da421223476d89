"""Tiling: speed against Ultralytics' `tile=`, time and memory up to 100 megapixels, and accuracy on stitched panels.

    python benchmarks/large_frames.py MODEL.onnx DATA WORK_DIRECTORY

DATA's images must have one size. It needs `pip install nncf`, and uses the cores that it is allowed.
"""

import os
import statistics
import sys
import timeit
from functools import partial
from itertools import batched, cycle, islice
from pathlib import Path

import cv2
import numpy as np
from headline_speed import export_stock_int8
from process_cost import measure_process
from ultralytics import YOLO

from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.evaluation.metrics import MIN_SCORE, compute_average_precision, evaluate_accuracy
from ultra_lightdefect.logs import suppress_logging
from ultra_lightdefect.runtime import Detector
from ultra_lightdefect.runtime.images import Image, read_image

PANEL_SIDE = 5  # images
FRAME_SIDE = 4096  # pixels
ONE_FRAME_SCRIPT = """
import sys, cv2
from ultra_lightdefect.runtime import Detector
Detector(sys.argv[1])(cv2.imread(sys.argv[2], cv2.IMREAD_UNCHANGED))
"""


def stitch_panel(samples: list[Sample], side_count: int) -> tuple[Image, Sample]:
    """Return `side_count` x `side_count` images edge to edge, row by row, and their labels."""
    parts = list(islice(cycle(samples), side_count**2))
    rows = [np.hstack([read_image(part.path) for part in row]) for row in batched(parts, side_count)]
    image = np.vstack(rows)
    boxes = [
        part.xyxy + np.tile(np.multiply((index % side_count, index // side_count), part.size_wh), 2)
        for index, part in enumerate(parts)
    ]
    class_ids = np.concatenate([part.class_ids for part in parts])
    return image, Sample(path=Path(), size_wh=image.shape[1::-1], class_ids=class_ids, xyxy=np.vstack(boxes))


def print_stock_comparison(model: str, dataset: Dataset, work_directory: Path) -> None:
    """Ultralytics gets an untrained yolo26n in OpenVINO INT8, with our tile size and overlap."""
    detector = Detector(model)
    config = detector.spec.preprocessing
    frame = stitch_panel(dataset.get_samples("val"), 7)[0][:FRAME_SIDE, :FRAME_SIDE]
    frame = frame if frame.ndim == 3 else cv2.cvtColor(frame, cv2.COLOR_GRAY2BGR)
    with suppress_logging():
        stock_model = YOLO(
            export_stock_int8("yolo26n.yaml", config.size_hw, dataset, work_directory / "yolo26n"), task="detect"
        )
        calls = (
            partial(detector, frame),
            partial(stock_model, frame, imgsz=config.width, tile=True, tile_overlap=config.overlap / config.width),
        )
        rounds = [[timeit.timeit(call, number=1) for call in calls] for _ in range(6)][1:]
    seconds, stock_seconds = map(statistics.median, zip(*rounds, strict=True))
    print(f"{FRAME_SIDE} x {FRAME_SIDE}: {seconds:.3f} s; stock {stock_seconds:.3f} s, {stock_seconds / seconds:.1f}x")


def print_growth(model: str, dataset: Dataset, work_directory: Path) -> None:
    detector = Detector(model)
    frame_path = str(work_directory / "frame.png")
    for side_count in (4, 8, 16):
        frame = stitch_panel(dataset.get_samples("val"), side_count)[0]
        seconds = min(timeit.repeat(partial(detector, frame), number=1, repeat=2))
        megapixels = frame.shape[0] * frame.shape[1] / 1e6
        cv2.imwrite(frame_path, frame)
        peak_bytes = measure_process(sys.executable, "-c", ONE_FRAME_SCRIPT, model, frame_path)[1]
        print(f"{megapixels:.0f} MP: {1000 * seconds / megapixels:.1f} ms a MP, {peak_bytes / 1e6:.0f} MB")


def print_panel_accuracy(model: str, dataset: Dataset) -> None:
    detector = Detector(model, conf=MIN_SCORE, frame_check=False)
    checking_detector = Detector(model)
    errors: list[str] = []
    detections = []
    panels = []
    for samples in batched(dataset.get_samples("test"), PANEL_SIDE**2):
        image, panel = stitch_panel(list(samples), PANEL_SIDE)
        detections.append(detector(image))
        panels.append(panel)
        errors += filter(None, [checking_detector.inspect(image).error])
    panel_map50 = compute_average_precision(panels, detections, dataset.names, detector.nms_config.iou).map50
    single_map50 = evaluate_accuracy(detector, dataset, "test").map50
    print(f"Test mAP50: {single_map50:.2f} on single images, {panel_map50:.2f} on {len(panels)} panels")
    print(f"The frame check refuses {len(errors)} of the panels.", *errors, sep="\n")


if __name__ == "__main__":
    os.environ["CI"] = "true"  # or OpenVINO's converter, which stock export uses, reports usage
    arguments = (sys.argv[1], open_dataset(sys.argv[2]), Path(sys.argv[3]))
    print_stock_comparison(*arguments)
    print_growth(*arguments)
    print_panel_accuracy(*arguments[:2])
