"""Our INT8 detectors beside the stock nano YOLOs: accuracy, training time and speed.

    python benchmarks/headline.py DATA WORK [--runs PATTERN ...] [--score NAME ...] [--speed NAME ...] [--device D]

DATA holds the labeled directories `neu-det`, `deeppcb`, `fabric` and `kolektor`. Without options it does everything,
on one core. Training resumes from WORK. It updates benchmarks/results.json and benchmarks/weights, and then the docs.
Timing the stock INT8 exports needs `pip install nncf`.
"""

import argparse
import os
from fnmatch import fnmatch
from pathlib import Path

from headline_accuracy import RUNS, WEIGHTS_DIRECTORY, measure_run, score_model
from headline_speed import measure_speed
from publish import publish_results
from results_file import read_results, store_result

from ultra_lightdefect.logs import suppress_logging


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--runs", nargs="+", metavar="PATTERN", help=f"to train and score, of: {', '.join(RUNS)}")
    parser.add_argument("--score", nargs="+", metavar="NAME", help="of the files in benchmarks/weights to score")
    parser.add_argument("--speed", nargs="+", metavar="NAME", help="of the files in benchmarks/weights to time")
    parser.add_argument("--device", default="cpu", help="to train on; CPU time is then not recorded")
    options = parser.parse_args()
    does_everything = not (options.runs or options.score or options.speed)
    os.environ["CI"] = "true"  # or OpenVINO's converter, which stock export uses, reports usage
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})  # `taskset` chooses which
    with suppress_logging():
        for pattern in ["*"] if does_everything else options.runs or ():
            for name in (name for name in RUNS if fnmatch(name, pattern)):
                store_result("accuracy", name, measure_run(name, options.data, options.work, options.device))
        for name in options.score or ():
            entry = score_model(WEIGHTS_DIRECTORY / f"{name}.onnx", name, options.data, options.work)
            run_name = f"{name}/default/0"
            store_result("accuracy", run_name, read_results()["accuracy"].get(run_name, {}) | entry)
        for name in (
            [path.stem for path in WEIGHTS_DIRECTORY.glob("*.onnx")] if does_everything else options.speed or ()
        ):
            store_result("speed", name, measure_speed(name, options.data, options.work))
    publish_results()


if __name__ == "__main__":
    main()
