"""Stock `yolo train` beside `lightdefect train`, with the same model, data, settings and seed.

python benchmarks/train_speed.py DATA gh-yolon.yaml epochs=2 val=False
"""

import csv
import subprocess
import sys
import tempfile
from pathlib import Path

from results_file import store_result

from ultra_lightdefect.cli.commands.training import parse_settings
from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.train.config import resolve_training_config


def main(data: str, model: str, *words: str) -> None:
    dataset = open_dataset(data)
    config = resolve_training_config(parse_settings(words) | {"device": "cpu", "pretrained": False}, dataset)
    settings = config.build_settings("random")
    image_count = round(config.epochs * len(dataset.get_samples("train")) * settings.get("fraction", 1))
    rates = {}
    with tempfile.TemporaryDirectory() as directory:
        commands = {
            "yolo": [f"model={model}", f"data={dataset.file}", f"save_dir={directory}/yolo"],
            "lightdefect": ["--model", model, "--data", str(dataset.file), "--out", f"{directory}/lightdefect"],
        }
        for program, options in commands.items():
            executable = str(Path(sys.executable).with_name(program))
            command = [executable, "train", *options, *(f"{name}={value}" for name, value in settings.items())]
            subprocess.run(command, check=True, capture_output=True)
            *_, last_epoch = csv.DictReader(Path(directory, program, "results.csv").read_text().splitlines())
            rates[program] = image_count / float(last_epoch["time"])
    print(f"Images per second: {rates}")
    store_result("training_speed", model, rates)


if __name__ == "__main__":
    main(*sys.argv[1:])
