"""The frame check: escapes and errors as each degradation grows, errors on valid frames, and its cost.

    python benchmarks/degradation.py DATA_ROOT [WEIGHTS_DIRECTORY]

Each model NAME.onnx is run on the test split of DATA_ROOT/NAME, on one core. The plot and the tables of
docs/frame-check.md are rewritten.
"""

import re
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from matplotlib.figure import Figure

from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.runtime import Detector
from ultra_lightdefect.runtime.images import Image, read_image

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "docs/frame-check.md"
FRAME_COUNT = 40  # defective frames at each level
TIMING_ROUNDS = 400


@cache
def generate_noise(size_hw: tuple[int, int]) -> Image:
    return np.random.default_rng(0).standard_normal(size_hw, np.float32)


def add_noise(image: Image, sigma: float) -> Image:
    noise = generate_noise(image.shape[:2])
    return np.clip(image + sigma * (noise if image.ndim == 2 else noise[..., None]), 0, 255).astype(np.uint8)


def cover_bottom(image: Image, percent: float) -> Image:
    covered = image.copy()
    covered[round(len(image) * (1 - percent / 100)) :] = 0
    return covered


@dataclass(frozen=True)
class Degradation:
    title: str
    levels: tuple[float, ...]
    apply: Callable[[Image, float], Image]


DEGRADATIONS = (
    Degradation("Lower gain", (0.8, 0.6, 0.4, 0.25, 0.1), lambda image, gain: cv2.convertScaleAbs(image, alpha=gain)),
    Degradation("Higher gain", (1.1, 1.25, 1.5, 2, 3), lambda image, gain: cv2.convertScaleAbs(image, alpha=gain)),
    Degradation("Blur, sigma in px", (0.6, 1, 1.5, 2, 4), lambda image, sigma: cv2.GaussianBlur(image, (0, 0), sigma)),
    Degradation("Motion, px", (3, 5, 9, 15, 25), lambda image, length: cv2.blur(image, (1, int(length)))),
    Degradation("Noise, sigma", (4, 8, 12, 18, 25), add_noise),
    Degradation("Covered, %", (5, 15, 25, 50, 95), cover_bottom),
)


@dataclass(frozen=True, kw_only=True)
class Counts:
    """Of `FRAME_COUNT` defective frames at one level."""

    errors: int
    escapes: int
    unchecked_escapes: int  # with the frame check off


def count_outcomes(detector: Detector, images: list[Image]) -> Counts:
    errors = 0
    escapes = 0
    unchecked_escapes = 0
    for image in images:
        result = detector.inspect(image)
        if result.verdict == "error":
            errors += 1
            (detections,) = detector.detect(image, detector.conf, [detector.nms_config], frame_check=False)
            result = detector.apply_rules(detections)
        else:
            escapes += result.verdict == "pass"
        unchecked_escapes += result.verdict == "pass"
    return Counts(errors=errors, escapes=escapes, unchecked_escapes=unchecked_escapes)


def measure_check_cost(detector: Detector, images: list[Image]) -> tuple[float, float]:
    """Return the median CPU seconds of a frame, and of the part that the check adds, from alternating calls."""
    frame_seconds = []
    check_seconds = []
    for index in range(TIMING_ROUNDS):
        seconds = {}
        for frame_check in (True, False) if index % 2 else (False, True):
            image = images[index // 2 % len(images)].copy()  # in the cache, like a frame that was just decoded
            start = time.process_time()
            detector.detect(image, detector.conf, [detector.nms_config], frame_check=frame_check)
            seconds[frame_check] = time.process_time() - start
        frame_seconds.append(seconds[True])
        check_seconds.append(seconds[True] - seconds[False])
    return statistics.median(frame_seconds), statistics.median(check_seconds)


def plot_curves(counts_by_model: dict[str, list[list[Counts]]], path: Path) -> None:
    figure = Figure(figsize=(2 * len(DEGRADATIONS), 1.7 * len(counts_by_model) + 0.8), layout="constrained")
    grid = figure.subplots(len(counts_by_model), len(DEGRADATIONS), sharex="col", sharey=True, squeeze=False)
    curves = (
        ("errors", "Errors", "#1f77b4", "-"),
        ("unchecked_escapes", "Escapes without the check", "#7f7f7f", "--"),
        ("escapes", "Escapes", "#d62728", "-"),
    )
    for row, (name, counts_by_degradation) in zip(grid, counts_by_model.items(), strict=True):
        row[0].set_ylabel(f"{name}, of {FRAME_COUNT}")
        for axes, degradation, counts in zip(row, DEGRADATIONS, counts_by_degradation, strict=True):
            for field_name, label, color, style in curves:
                values = [getattr(level_counts, field_name) for level_counts in counts]
                axes.plot([f"{level:g}" for level in degradation.levels], values, style, color=color, label=label)
    for axes, degradation in zip(grid[-1], DEGRADATIONS, strict=True):
        axes.set_xlabel(degradation.title)
    figure.legend(*grid[0, 0].get_legend_handles_labels(), loc="outside upper center", ncols=3, frameon=False)
    figure.savefig(path, metadata={"Date": None})


def format_table(header: list[str], rows: list[list[str]]) -> str:
    alignments = ["---", *["--:"] * (len(header) - 1)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (header, alignments, *rows))


def format_worst_level(degradation: Degradation, counts: list[Counts]) -> str:
    level, worst = max(zip(degradation.levels, counts, strict=True), key=lambda pair: pair[1].escapes)
    escapes = f"{worst.escapes} at {level:g}" if worst.escapes else "0"
    return f"{escapes} ({max(level_counts.unchecked_escapes for level_counts in counts)})"


def run_benchmark(data_root: Path, weights_directory: Path) -> None:
    cv2.setNumThreads(1)
    counts_by_model = {}
    valid_rows = []
    for model in sorted(weights_directory.glob("*.onnx")):
        detector = Detector(model, threads=1)
        if detector.spec.preprocessing.uses_reference:
            continue
        if detector.spec.frame_limits is None:
            sys.exit(f"{model} has no frame limits. Export it again.")
        samples = open_dataset(data_root / model.stem).get_samples("test")
        error_count = sum(detector.inspect(read_image(sample.path)).verdict == "error" for sample in samples)
        defective = [sample for sample in samples if len(sample.xyxy)]
        images = [read_image(defective[index * len(defective) // FRAME_COUNT].path) for index in range(FRAME_COUNT)]
        frame_seconds, check_seconds = measure_check_cost(detector, images)
        valid_rows.append(
            [
                f"`{model.stem}`",
                f"{error_count} of {len(samples):,}",
                f"{count_outcomes(detector, images).escapes} of {FRAME_COUNT}",
                f"{1000 * frame_seconds:.2f}",
                f"{1000 * check_seconds:.3f} ({check_seconds / frame_seconds:.1%})",
            ]
        )
        counts_by_model[model.stem] = [
            [
                count_outcomes(detector, [degradation.apply(image, level) for image in images])
                for level in degradation.levels
            ]
            for degradation in DEGRADATIONS
        ]

    valid_header = ["Model", "Errors on valid test frames", "Escapes, not degraded", "Frame, ms", "Of that, the check"]
    escape_header = [f"Most escapes in {FRAME_COUNT} (without the check)", *(f"`{name}`" for name in counts_by_model)]
    escape_rows = [
        [degradation.title, *(format_worst_level(degradation, counts[index]) for counts in counts_by_model.values())]
        for index, degradation in enumerate(DEGRADATIONS)
    ]
    tables = f"{format_table(valid_header, valid_rows)}\n\n{format_table(escape_header, escape_rows)}"
    print(tables)
    plot_curves(counts_by_model, PAGE.with_suffix(".svg"))
    page = re.sub(r"(?s)(<!-- tables -->\n).*(\n<!-- end -->)", rf"\1{tables}\2", PAGE.read_text("utf-8"))
    PAGE.write_text(page, "utf-8")


if __name__ == "__main__":
    run_benchmark(Path(sys.argv[1]), Path(sys.argv[2]) if len(sys.argv) > 2 else ROOT / "benchmarks/weights")
