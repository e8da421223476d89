"""What surrounds the network: startup, pre- and postprocessing, and a directory on every core.

python benchmarks/runtime_speed.py MODEL.onnx IMAGE_DIRECTORY
"""

import statistics
import sys
import time
from pathlib import Path

from process_cost import measure_process

from ultra_lightdefect.evaluation.latency import measure_latencies
from ultra_lightdefect.runtime import Detector
from ultra_lightdefect.runtime.images import IMAGE_SUFFIXES, find_files, read_image

FIRST_RESULT_SCRIPT = """
import sys, cv2
from ultra_lightdefect.runtime import Detector
Detector(sys.argv[1]).inspect(cv2.imread(sys.argv[2]))
"""


def print_startup_cost(model: str, image_path: Path) -> None:
    runs = [measure_process(sys.executable, "-c", FIRST_RESULT_SCRIPT, model, str(image_path)) for _ in range(5)]
    seconds, peak_bytes = zip(*runs, strict=True)
    print(f"First result: {statistics.median(seconds):.2f} s, {max(peak_bytes) / 1e6:.0f} MB")


def print_frame_times(model: str, paths: list[Path]) -> None:
    images = [read_image(path) for path in paths[:: max(len(paths) // 32, 1)]]
    latencies = measure_latencies([Detector(model, threads=1), Detector(model, threads=2)], images)
    for threads, latency in enumerate(latencies, start=1):
        outside_fraction = 1 - latency.network_ms / latency.frame_ms
        print(f"Frame, threads={threads}: {latency.frame_ms:.2f} ms, {outside_fraction:.0%} of it outside the network")


def print_throughput(model: str, directory: Path, paths: list[Path]) -> None:
    detector = Detector(model)
    start = time.perf_counter()
    for path in paths:
        detector.inspect(read_image(path))
    loop_rate = len(paths) / (time.perf_counter() - start)
    start = time.perf_counter()
    stream_rate = sum(1 for _ in detector.stream(directory)) / (time.perf_counter() - start)
    print(f"Files a second: {loop_rate:.0f} in a loop, {stream_rate:.0f} streamed")


if __name__ == "__main__":
    model_path = sys.argv[1]
    image_directory = Path(sys.argv[2])
    image_paths = find_files(image_directory, IMAGE_SUFFIXES)
    print_startup_cost(model_path, image_paths[0])
    print_frame_times(model_path, image_paths)
    print_throughput(model_path, image_directory, image_paths)
