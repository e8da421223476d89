"""Kills `compress` at random moments, every other time while it writes a checkpoint, and repeats it.

    python benchmarks/kill_trials.py WORK TRIALS SEED

Each rerun must finish with the weights of an unbroken run, and must not train again an epoch that was reported as done.
It needs `fork`, which saves importing torch for each run.
"""

import contextlib
import multiprocessing
import random
import sys
import time
from collections import Counter
from multiprocessing.process import BaseProcess
from pathlib import Path

import torch

from ultra_lightdefect.data.demo import write_demo
from ultra_lightdefect.pipeline.compress import compress

MODEL = Path(__file__).parents[1] / "tests/fixtures/tiny.yaml"


def start_run(data: Path, directory: Path) -> BaseProcess:
    def run_compress() -> None:
        with directory.with_suffix(".log").open("a", 1) as log, contextlib.redirect_stdout(log):
            compress(data, directory, MODEL, speedup=1.2, epochs=8, batch=8, nbs=8)

    process = multiprocessing.get_context("fork").Process(target=run_compress)
    process.start()
    return process


def count_reported_epochs(directory: Path) -> Counter[str]:
    lines = directory.with_suffix(".log").read_text().splitlines()
    return Counter(line.split(",")[0] for line in lines if ": epoch" in line)


def read_weights(directory: Path) -> list[bytes]:
    """Without running torch's kernels, whose threads a later `fork` would not inherit."""
    model = torch.load(directory / "model.pt", weights_only=False)["model"]
    return [tensor.numpy().tobytes() for tensor in model.state_dict().values()]


def main(work: Path, trial_count: int, seed: int) -> int:
    data = work / "demo"
    write_demo(data, {"train": 48, "val": 24, "test": 8})
    start = time.perf_counter()
    start_run(data, work / "unbroken").join()
    run_seconds = time.perf_counter() - start
    rng = random.Random(seed)
    failure_count = 0
    for trial in range(trial_count):
        directory = work / str(trial)
        waits_for_write = trial % 2 == 1
        process = start_run(data, directory)
        delay = rng.uniform(0, (0.4 if waits_for_write else 0.95) * run_seconds)
        process.join(delay)
        while waits_for_write and process.is_alive() and not any(directory.glob("*/weights/.partial-*")):
            time.sleep(0.001)
        process.kill()
        process.join()
        rerun = start_run(data, directory)
        rerun.join()
        repeated_count = (count_reported_epochs(directory) - count_reported_epochs(work / "unbroken")).total()
        is_exact = rerun.exitcode == 0 and read_weights(directory) == read_weights(work / "unbroken")
        if repeated_count or not is_exact:
            failure_count += 1
        print(f"killed after {delay:4.1f} s: same weights {is_exact}, {repeated_count} epochs repeated")
    return failure_count


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3])))
