"""The retraining loop on DeepPCB: python benchmarks/retraining_loop.py DATA WORK

The published model was trained on the designs of `train`. The line then makes the designs of `test`, whose boards are
divided in two by a seeded draw. One half is inspected, and 30 of its boards are corrected from their true labels. The
other half is the gate's test split, which neither model has seen. DATA is as in headline.py.
"""

import json
import shutil
import sys
import time
from pathlib import Path

import numpy as np
from benchmark_data import prepare_dataset
from headline_accuracy import WEIGHTS_DIRECTORY
from publish import publish_results
from results_file import store_result

from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.data.importer import import_dataset
from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.pipeline.compress import compress
from ultra_lightdefect.pipeline.evaluate import evaluate
from ultra_lightdefect.pipeline.inspection import inspect

CORRECTED_COUNT = 30


def set_aside_line_boards(dataset: Dataset, base: Path, line: Path) -> dict[str, Sample]:
    """Copy `dataset` to `base`, move half of its test boards to `line`, and return those by file name."""
    shutil.copytree(dataset.file.parent, base)
    line.mkdir()
    samples = dataset.get_samples("test")
    board_ids = sorted({sample.path.stem.partition("_")[0] for sample in samples})
    line_ids = set(np.random.default_rng(0).permutation(board_ids)[::2])
    moved = {sample.path.name: sample for sample in samples if sample.path.stem.partition("_")[0] in line_ids}
    for name in moved:
        (base / "images/test" / name).rename(line / name)
        (base / "labels/test" / name).with_suffix(".txt").unlink(missing_ok=True)
    return moved


def correct_labels(run: Path, truth: dict[str, Sample], names: list[str]) -> None:
    """Replace the detections of the false rejects with the highest scores by the truth, and mark them as reviewed."""
    records = [json.loads(line) for line in (run / "results.jsonl").read_text().splitlines()]
    wrong = [r for r in records if r["verdict"] == "fail" and not len(truth[Path(r["source"]).name].class_ids)]
    others = [r for r in records if r.get("label") and r not in wrong]
    wrong.sort(key=lambda record: -record["defects"][0]["score"])
    for record in [*wrong, *others][:CORRECTED_COUNT]:
        sample = truth[Path(record["source"]).name]
        file = run / record["label"]
        document = json.loads(file.read_bytes())
        document["flags"]["reviewed"] = True
        document["shapes"] = [
            {"label": names[class_id], "shape_type": "rectangle", "points": [box[:2], box[2:]]}
            for class_id, box in zip(sample.class_ids, sample.xyxy.tolist(), strict=True)
        ]
        file.write_text(json.dumps(document))


def main(source_root: Path, work: Path) -> None:
    dataset = open_dataset(prepare_dataset("deeppcb", source_root, work))
    directory = work / "retraining"
    old_model = WEIGHTS_DIRECTORY / "deeppcb.onnx"
    if not (directory / "v2").exists():
        truth = set_aside_line_boards(dataset, directory / "v1", directory / "line")
        inspect(old_model, directory / "line", directory / "inspection", save_labels=True)
        correct_labels(directory / "inspection", truth, dataset.names)
        import_dataset(directory / "inspection/labels", directory / "v2", base=directory / "v1")
    start = time.process_time()
    compress(directory / "v2", directory / "run", old_model.with_suffix(".pt"))
    cpu_seconds = time.process_time() - start
    gate = evaluate([old_model, directory / "run/model.onnx"], directory / "v2", gate=True)[1].gate
    assert gate is not None
    entry: dict[str, object] = {"passed": gate.passed, "cpu_seconds": cpu_seconds}
    for name, change in (("escapes", gate.escape), ("false_rejects", gate.false_reject)):
        entry[name] = {"old": change.old_errors, "new": change.new_errors, "parts": change.parts}
    print(entry, gate.reasons)
    store_result("retraining", "deeppcb", entry)
    publish_results()


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
