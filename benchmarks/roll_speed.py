"""`roll` beside tiled frames in rows per second, and its memory over a long roll.

    python benchmarks/roll_speed.py MODEL DATA [--rows 1000000] [--streamed-rows 100000]

The roll is 4,096 px wide. It repeats one frame, which is stitched from the defect-free images of DATA and one image
with a defect. Times are CPU time on one thread, with the frames already decoded.
"""

import argparse
import itertools
import math
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import psutil
import pyvips

from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.pipeline.roll import inspect_roll
from ultra_lightdefect.roll.inspector import IMAGE_DIRECTORY_NAME, RollInspector
from ultra_lightdefect.roll.strips import iter_strips
from ultra_lightdefect.runtime import Detector
from ultra_lightdefect.runtime.images import Image, read_image

WIDTH = 4096
FRAME_HEIGHT = 2048
MM_PER_PIXEL = 0.4
ROUND_COUNT = 7
FRAMES_PER_ROUND = 4


def stitch_frame(data: str) -> Image:
    samples = open_dataset(data).get_samples("train")
    good_samples = [sample for sample in samples if not sample.is_defective]
    defective_sample = next(sample for sample in samples if sample.is_defective)
    width, height = defective_sample.size_wh
    good_paths = itertools.cycle([sample.path for sample in good_samples if sample.size_wh == (width, height)])
    paths = itertools.chain([defective_sample.path], good_paths)
    rows = [
        np.hstack([read_image(next(paths)) for _ in range(math.ceil(WIDTH / width))])
        for _ in range(math.ceil(FRAME_HEIGHT / height))
    ]
    return np.ascontiguousarray(np.vstack(rows)[:FRAME_HEIGHT, :WIDTH])


def compare_speed(model: str, frame: Image, directory: Path) -> None:
    detector = Detector(model, threads=1)
    result = detector.inspect(frame)
    assert result.verdict != "error", result.error
    (directory / IMAGE_DIRECTORY_NAME).mkdir(parents=True)
    inspector = RollInspector(detector, MM_PER_PIXEL, (), directory)
    frame_seconds = []
    roll_seconds = []
    for _ in range(ROUND_COUNT):
        start = time.process_time()
        for _ in range(FRAMES_PER_ROUND):
            detector.inspect(frame)
        middle = time.process_time()
        for strip in iter_strips([frame] * FRAMES_PER_ROUND, 0, 1, print):
            inspector.add_strip(strip)
        frame_seconds.append(middle - start)
        roll_seconds.append(time.process_time() - middle)
    assert not inspector.uninspected, inspector.uninspected[0]
    frame_speed, roll_speed = (
        FRAMES_PER_ROUND * FRAME_HEIGHT / statistics.median(seconds) for seconds in (frame_seconds, roll_seconds)
    )
    defects_per_frame = len(inspector.defects) / (ROUND_COUNT * FRAMES_PER_ROUND)
    print(f"Tiled frames: {frame_speed:,.0f} rows/s. Roll: {roll_speed:,.0f} rows/s, {roll_speed / frame_speed:.2f}x.")
    print(f"The roll's time includes writing the images of {defects_per_frame:.0f} defects in each frame.")


def measure_resident_mb() -> float:
    return psutil.Process().memory_info().rss / 1e6


def measure_memory(model: str, frame: Image, row_count: int, directory: Path) -> None:
    resident_mb = []

    def iter_roll_frames() -> Iterator[Image]:
        for _ in range(math.ceil(row_count / FRAME_HEIGHT)):
            resident_mb.append(measure_resident_mb())
            yield frame

    result = inspect_roll(model, iter_roll_frames(), directory, MM_PER_PIXEL, threads=1)
    peaks = ", ".join(f"{max(quarter):.0f}" for quarter in np.array_split(resident_mb, 4))
    print(
        f"{len(resident_mb) * FRAME_HEIGHT:,} rows, {len(result.defects):,} defects. Peak MB in each quarter: {peaks}."
    )


def measure_streaming(frame: Image, row_count: int, path: Path) -> None:
    image = pyvips.Image.new_from_array(frame).replicate(1, math.ceil(row_count / FRAME_HEIGHT))
    image.copy(interpretation="srgb" if image.bands == 3 else "b-w").tiffsave(path, bigtiff=True, compression="jpeg")
    resident_mb = [measure_resident_mb() for strip in iter_strips(path, 0, 1, print) if strip.image is not None]
    peaks = ", ".join(f"{max(quarter):.0f}" for quarter in np.array_split(resident_mb, 4))
    print(f"Reading one TIFF file of {image.height:,} rows. Peak MB in each quarter: {peaks}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("data")
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--streamed-rows", type=int, default=100_000)
    arguments = parser.parse_args()
    frame = stitch_frame(arguments.data)
    with tempfile.TemporaryDirectory() as directory:
        compare_speed(arguments.model, frame, Path(directory, "speed"))
        measure_memory(arguments.model, frame, arguments.rows, Path(directory, "memory"))
        measure_streaming(frame, arguments.streamed_rows, Path(directory, "roll.tif"))


if __name__ == "__main__":
    main()
