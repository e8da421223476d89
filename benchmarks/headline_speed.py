"""The times of the headline comparison: our file, and each stock nano in its fastest form, interleaved."""

import json
import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import cv2
from benchmark_data import prepare_dataset
from headline_accuracy import WEIGHTS_DIRECTORY
from ultralytics import YOLO

from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.export.timing import prepare_for_timing
from ultra_lightdefect.models.checkpoints import load_detector, save_detector
from ultra_lightdefect.pipeline.bench import bench
from ultra_lightdefect.runtime import Detector
from ultra_lightdefect.runtime.images import read_image

BASELINES = ("yolov8n", "yolo11n", "yolo26n")
ROUND_COUNT = 15
IMAGE_COUNT = 12


def measure_speed(name: str, source_root: Path, work: Path) -> dict[str, Any]:
    """Return milliseconds by model, for the `network` alone and for a BGR `frame` as users call each."""
    published = WEIGHTS_DIRECTORY / f"{name}.onnx"
    model = published if published.exists() else work / f"runs/{name}/default/0/model.onnx"
    dataset = open_dataset(prepare_dataset(name, source_root, work))
    samples = dataset.sample_evenly("val", IMAGE_COUNT)
    frames = [read_image(sample.path, cv2.IMREAD_COLOR) for sample in samples]
    baseline_dataset = open_dataset(prepare_dataset(name.removesuffix("-reference"), source_root, work))
    callers: dict[str, list[Callable[[], object]]] = {}
    if dataset.has_references:  # a line keeps its reference, so each detector prepares its own beforehand
        frames = frames[::3]
        detectors = [Detector(model, threads=1, reference=sample.reference_path) for sample in samples[::3]]
    else:
        detectors = [Detector(model, threads=1)] * len(frames)
    callers["ours"] = [partial(detector, frame) for detector, frame in zip(detectors, frames, strict=True)]
    size_hw = detectors[0].spec.preprocessing.size_hw
    for baseline in BASELINES:
        directory = work / "stock" / name.removesuffix("-reference") / baseline
        stock = YOLO(export_stock_int8(f"{baseline}.yaml", size_hw, baseline_dataset, directory), task="detect")
        callers[baseline] = [partial(stock.predict, frame, imgsz=size_hw, verbose=False) for frame in frames]
    entry = {"size_hw": size_hw, "frame": time_interleaved(callers)}
    if not dataset.has_references:
        timings = bench([model, *(f"{baseline}.yaml" for baseline in BASELINES)], dataset, size_hw, ["int8"], seconds=1)
        entry["network"] = {key: row.latency.network_ms for key, row in zip(callers, timings, strict=True)}
    return entry


def time_interleaved(callers: Mapping[str, Sequence[Callable[[], object]]]) -> dict[str, float]:
    """Return the median milliseconds of each model's calls."""
    times: dict[str, list[float]] = {name: [] for name in callers}
    for _ in range(ROUND_COUNT):
        for name, calls in callers.items():
            for call in calls:  # the caches hold the previous model
                call()
            for call in calls:
                start = time.perf_counter()
                call()
                times[name].append(1000 * (time.perf_counter() - start))
    return {name: statistics.median(milliseconds) for name, milliseconds in times.items()}


def export_stock_int8(model_yaml: str, size_hw: tuple[int, int], dataset: Dataset, directory: Path) -> Path:
    """`yolo export` to OpenVINO INT8, which is the fastest form that `YOLO.predict` runs on an x86 CPU."""
    exported = directory / "model_int8_openvino_model"
    if not exported.exists():
        model = load_detector(model_yaml, len(dataset.names), dataset.channels)
        prepare_for_timing(model)
        model.args = {"task": "detect", "imgsz": max(size_hw)}
        save_detector(model, directory / "model.pt")
        calibration = (directory / "calibration.txt").resolve()
        calibration.write_text("".join(f"{sample.path}\n" for sample in dataset.sample_evenly("train", 8)))
        data = {
            "train": str(calibration),
            "val": str(calibration),
            "names": dataset.names,
            "channels": dataset.channels,
        }
        (directory / "data.yaml").write_text(json.dumps(data))
        YOLO(directory / "model.pt").export(format="openvino", quantize=8, imgsz=size_hw, data=directory / "data.yaml")
    return exported
