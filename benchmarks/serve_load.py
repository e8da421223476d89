"""`lightdefect serve` under load from wrk on loopback: throughput, added latency and memory. It needs Linux.

    python benchmarks/serve_load.py benchmarks/weights/deeppcb.onnx DEEPPCB/test [--requests 100000]

The server and `Detector.stream` are pinned to the same cores, and wrk to one other.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path
from statistics import median

import numpy as np
import psutil

from ultra_lightdefect.runtime import Detector
from ultra_lightdefect.runtime.codecs import decode_image
from ultra_lightdefect.runtime.images import IMAGE_SUFFIXES, find_files

ROUND_COUNT = 3
ROUND_SECONDS = 3
CONNECTIONS_PER_CORE = 4
MAX_STORAGE_MB = 100  # so that a long run spends most of its time at the cap, as a server on a line does


class LoadGenerator:
    """Posts the images listed in `list_path` in turn, from the core `core`."""

    def __init__(self, url: str, list_path: Path, core: int) -> None:
        self._url = url
        self._list_path = list_path
        self._core = core

    def run_load(self, connection_count: int, seconds: int, pause_ms: float = 0) -> dict[str, float]:
        """Return wrk's `count`, `seconds`, `median_ms` and `p99_ms`."""
        options = f"--threads 1 --connections {connection_count} --duration {seconds} --timeout 10".split()
        script = ["--script", str(Path(__file__).with_suffix(".lua")), self._url, str(self._list_path), str(pause_ms)]
        command = ["taskset", "--cpu-list", str(self._core), "wrk", *options, *script]
        result = json.loads(subprocess.check_output(command).splitlines()[-1])
        if result["error_count"]:
            raise RuntimeError(f"{result['error_count']} requests failed.")
        return result


def measure_stream_rate(detector: Detector, paths: list[Path]) -> float:
    """Return frames per second."""
    start_time = time.perf_counter()
    for frame_count, _ in enumerate(detector.stream(cycle(paths)), start=1):
        if (seconds := time.perf_counter() - start_time) >= ROUND_SECONDS:
            return frame_count / seconds
    raise ValueError("paths is empty.")


def measure_direct_latency(detector: Detector, paths: list[Path], pause_ms: float) -> dict[str, float]:
    """Time decoding and `inspect` in this process, with the load generator's pause between frames."""
    contents = cycle([path.read_bytes() for path in paths])
    pool = detector.create_pool()
    latencies_ms = []
    deadline = time.perf_counter() + ROUND_SECONDS
    while (start_time := time.perf_counter()) < deadline:
        pool.inspect(decode_image(next(contents)))
        latencies_ms.append(1e3 * (time.perf_counter() - start_time))
        time.sleep(pause_ms / 1e3)
    return {"median_ms": median(latencies_ms), "p99_ms": float(np.percentile(latencies_ms, 99))}


def report_speed(detector: Detector, paths: list[Path], generator: LoadGenerator) -> None:
    core_count = detector.worker_count
    stream_rates = []
    serve_rates = []
    for _ in range(ROUND_COUNT):
        stream_rates.append(measure_stream_rate(detector, paths))
        result = generator.run_load(CONNECTIONS_PER_CORE * core_count, ROUND_SECONDS)
        serve_rates.append(result["count"] / result["seconds"])
    serve_rate = median(serve_rates)
    print(f"{core_count} cores, {detector.engine}: stream {median(stream_rates):.0f} frames/s, serve {serve_rate:.0f}")
    print(f"serve / stream: {serve_rate / median(stream_rates):.0%}")

    pause_ms = 1e3 * core_count / serve_rate  # each connection is idle for as long as a frame takes
    direct_rounds = []
    serve_rounds = []
    for _ in range(ROUND_COUNT):
        direct_rounds.append(measure_direct_latency(detector, paths, pause_ms))
        serve_rounds.append(generator.run_load(core_count, ROUND_SECONDS, pause_ms))
    load = median(result["count"] / result["seconds"] for result in serve_rounds) / serve_rate
    for key in ("median_ms", "p99_ms"):
        direct_ms = median(result[key] for result in direct_rounds)
        serve_ms = median(result[key] for result in serve_rounds)
        print(
            f"{key} at {load:.0%} load: direct {direct_ms:.2f}, serve {serve_ms:.2f}, added {serve_ms - direct_ms:.2f}"
        )


def report_memory(server: psutil.Process, generator: LoadGenerator, request_count: int) -> None:
    sent_count = 0.0
    while sent_count < request_count:
        sent_count += generator.run_load(CONNECTIONS_PER_CORE, seconds=20)["count"]
        print(f"{sent_count:.0f} requests: {server.memory_info().rss / 1e6:.1f} MB resident", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("images", type=Path)
    parser.add_argument("--cores", type=int, default=1, help="for the server")
    parser.add_argument("--requests", type=int, help="measure memory over this many requests, and not speed")
    arguments = parser.parse_args()
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, cores[: arguments.cores])
    paths = find_files(arguments.images.resolve(), IMAGE_SUFFIXES)
    with tempfile.TemporaryDirectory(dir=".") as directory:  # not /tmp, which may be in memory
        list_path = Path(directory, "images.txt")
        list_path.write_text("\n".join(map(str, paths)))
        command = [sys.executable, "-m", "ultra_lightdefect.cli", "serve", arguments.model, "--port", "0"]
        command += ["--out", f"{directory}/out", "--max-storage-mb", str(MAX_STORAGE_MB)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                generator = LoadGenerator(server.stdout.readline().split()[-1], list_path, cores[-1])
                generator.run_load(CONNECTIONS_PER_CORE, seconds=1)
                if arguments.requests:
                    report_memory(psutil.Process(server.pid), generator, arguments.requests)
                else:
                    report_speed(Detector(arguments.model), paths, generator)
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
