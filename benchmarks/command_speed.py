"""Every command on synthetic data and on ten times as much, from the command line and inside a running Python.

python benchmarks/command_speed.py WORK
"""

import contextlib
import io
import sys
import time
from pathlib import Path

from process_cost import measure_process
from publish import publish_results
from results_file import store_result

from ultra_lightdefect.cli import main as run_cli
from ultra_lightdefect.data.demo import write_demo

FIXTURES = Path(__file__).parents[1] / "tests/fixtures"
COMMANDS = [
    "import {data} --out {out}",
    "audit {data} --sheet {out}.jpg",
    "inspect {onnx} {data}/images --out {out}",
    "eval {onnx} --data {data}",
    "bench {onnx} --data {data} --seconds 0.2",
    "export {pt} --data {data} --out {out}",
    "train --model {pt} --data {data} --out {out} epochs=1",
    "prune --model {pt} --speedup 1.2 --data {data} --out {out} epochs=1",
    "distill --student {pt} --teacher {pt} --data {data} --out {out} epochs=1",
    "ablate {study} --data {data} --out {out} epochs=1",
    "roll {onnx} {data}/images --mm-per-pixel 0.5 --out {out}",
    "compress --data {data} --out {out} epochs=1",
]


def time_in_python(words: list[str]) -> float:
    """Return the seconds of a command whose libraries are already imported."""
    start = time.perf_counter()
    with contextlib.redirect_stdout(io.StringIO()):
        assert run_cli(words) in (0, 1)
    return time.perf_counter() - start


def main(work: Path) -> None:
    program = str(Path(sys.executable).with_name("lightdefect"))
    for factor in (1, 10):
        write_demo(work / f"data-{factor}", {"train": 60 * factor, "val": 20 * factor, "test": 20 * factor})
    files = {"pt": FIXTURES / "format-1.pt", "onnx": FIXTURES / "format-1.onnx", "study": work / "study.yaml"}
    files["study"].write_text(f"rows: [{{model: {files['pt']}}}]")
    for command in COMMANDS:
        name = command.split()[0]
        seconds = {}
        for interface, factor in (("cli", 1), ("cli", 10), ("warm-up", 1), ("python", 1), ("python", 10)):
            paths = files | {"data": work / f"data-{factor}", "out": work / f"{name}-{interface}-{factor}"}
            words = [word.format(**paths) for word in command.split()]
            # Exit status 1 means that some parts were rejected.
            elapsed = measure_process(program, *words, also_fine=1)[0] if interface == "cli" else time_in_python(words)
            if interface != "warm-up":
                seconds[f"{interface}-{100 * factor}"] = elapsed
        print(name, seconds)
        store_result("commands", name, seconds)
    publish_results()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
