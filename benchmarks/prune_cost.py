"""Time and peak memory of `lightdefect prune epochs=0` at 640 px, report included. Linux only.

python benchmarks/prune_cost.py yolov8n.yaml yolo26n.yaml
"""

import sys
import tempfile
from pathlib import Path

from process_cost import run_measured
from tabulate import tabulate

from ultra_lightdefect.export.timing import prepare_for_timing
from ultra_lightdefect.models.checkpoints import load_detector, save_detector


def main(*model_names: str) -> None:
    rows = []
    for name in model_names:
        with tempfile.TemporaryDirectory() as temporary_directory:
            checkpoint = Path(temporary_directory, "untrained.pt")
            model = load_detector(name)
            prepare_for_timing(model)
            model.args = {"imgsz": 640}
            save_detector(model, checkpoint)
            options = ["--model", str(checkpoint), "--data", "demo", "--out", f"{temporary_directory}/out", "epochs=0"]
            rows.append([name, *run_measured("lightdefect", "prune", *options)])
    print(tabulate(rows, ["Model", "Seconds", "Peak GB"], "pipe", disable_numparse=True))


if __name__ == "__main__":
    main(*sys.argv[1:])
