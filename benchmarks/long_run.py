"""The memory of `lightdefect inspect` over a long video that repeats one directory's images.

python benchmarks/long_run.py MODEL.onnx IMAGES WORK 100000
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import count, cycle, islice
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import cv2
import psutil

from ultra_lightdefect.pipeline.inspection import inspect
from ultra_lightdefect.runtime.images import IMAGE_SUFFIXES, find_files, read_image


def write_video(image_directory: Path, path: Path, frame_count: int) -> None:
    images = [read_image(file, cv2.IMREAD_COLOR) for file in find_files(image_directory, IMAGE_SUFFIXES)]
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 30, images[0].shape[1::-1])
    for image in islice(cycle(images), frame_count):
        writer.write(image)
    writer.release()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("images", type=Path)
    parser.add_argument("work", type=Path, help="a new directory")
    parser.add_argument("frame_count", type=int)
    arguments = parser.parse_args()
    frame_count = arguments.frame_count
    arguments.work.mkdir(parents=True)
    video_path = arguments.work / "line.avi"
    with ProcessPoolExecutor(1, get_context("spawn")) as executor:  # keeps the images out of this process's memory
        executor.submit(write_video, arguments.images, video_path, frame_count).result()

    frame_numbers = count(1)

    def report_memory(_: dict[str, Any]) -> None:
        frame_number = next(frame_numbers)
        if frame_number in (frame_count // 100, frame_count // 10, frame_count):
            print(f"{frame_number} frames: {psutil.Process().memory_info().rss / 1e6:.0f} MB resident", flush=True)

    start_time = time.perf_counter()
    summary = inspect(arguments.model, video_path, arguments.work / "results", on_result=report_memory)
    print(dict(summary.verdicts), f"{frame_count / (time.perf_counter() - start_time):.0f} frames a second")


if __name__ == "__main__":
    main()
