"""The training runs of the headline comparison, and their scores on `test`."""

import json
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import ultralytics
from benchmark_data import prepare_dataset

from ultra_lightdefect.atomic_io import copy_file, write_json
from ultra_lightdefect.export import export
from ultra_lightdefect.models.checkpoints import load_trained, save_detector
from ultra_lightdefect.pipeline.compress import compress
from ultra_lightdefect.pipeline.evaluate import evaluate
from ultra_lightdefect.pipeline.history import read_history
from ultra_lightdefect.train import train

WEIGHTS_DIRECTORY = Path(__file__).with_name("weights")
BASELINE_MODEL = "yolo26n.yaml"
LABEL_COUNTS = (30, 120, 480)


@dataclass(frozen=True, kw_only=True)
class Run:
    """One training.

    Attributes:
        dataset: A name that `prepare_dataset` takes.
        recipe: "compress" for our own models; "ours" or "stock" for the baseline model with that recipe.
        settings: Keywords of `compress`, or Ultralytics settings.
        is_published: Whether its model goes into benchmarks/weights.
    """

    dataset: str
    recipe: str = "compress"
    settings: dict[str, Any] = field(default_factory=dict)
    is_published: bool = False


def list_runs() -> dict[str, Run]:
    runs = {}
    scratch = {"pretrained": False}
    for dataset in ("neu-det", "fabric", "kolektor", "deeppcb", "deeppcb-reference"):
        size = {"imgsz": 320} if dataset == "fabric" else {}
        for seed in range(1 if dataset.startswith("deeppcb") else 3):
            is_published = seed == 0 and dataset != "kolektor"  # whose licence is not for commercial use
            settings: dict[str, Any] = size | {"seed": seed}
            runs[f"{dataset}/default/{seed}"] = Run(dataset=dataset, settings=settings, is_published=is_published)
    runs["neu-det/scratch/0"] = Run(dataset="neu-det", settings=scratch)
    runs["neu-det/nano/0"] = Run(dataset="neu-det", settings={"model": "edge-yolon.yaml"})
    for count in LABEL_COUNTS:
        for seed in range(3 if count == 120 else 1):
            runs[f"neu-det-{count}/default/{seed}"] = Run(dataset=f"neu-det-{count}-{seed}")
        runs[f"neu-det-{count}/scratch/0"] = Run(dataset=f"neu-det-{count}-0", settings=scratch)
    # These epochs take the baseline longer than any run of ours takes.
    for dataset, imgsz, epochs in (("neu-det", 224, 34), ("fabric", 320, 34), ("deeppcb", 640, 18)):
        for recipe in ("ours", "stock"):
            settings = {"imgsz": imgsz, "epochs": epochs}
            runs[f"{dataset}/yolo26n-{recipe}/0"] = Run(dataset=dataset, recipe=recipe, settings=settings)
    return runs


RUNS = list_runs()


def measure_run(name: str, source_root: Path, work: Path, device: str) -> dict[str, Any]:
    """Train or resume a run, and return its entry in the results file."""
    run = RUNS[name]
    data = prepare_dataset(run.dataset, source_root, work)
    directory = work / "runs" / name
    cost_file = directory.with_suffix(".json")
    is_new = not directory.exists()
    start = time.process_time()
    train_and_export(run, data, directory, device)
    if is_new and device == "cpu":  # the CPU time of a resumed run is unknown
        write_json(cost_file, time.process_time() - start)
    if run.is_published:
        publish_weights(directory, run.dataset)
    stages = [directory, *(directory / stage for stage in ("train", "prune", "distill"))]
    return score_model(directory / "model.onnx", run.dataset, source_root, work) | {
        "epochs": sum(len(read_history(stage)) for stage in stages),
        "cpu_seconds": json.loads(cost_file.read_bytes()) if cost_file.exists() else None,
    }


def score_model(model: Path, dataset: str, source_root: Path, work: Path) -> dict[str, Any]:
    """Return the figures of an exported model on `test`."""
    (result,) = evaluate([model], prepare_dataset(dataset, source_root, work))
    point = result.operating_point
    entry = {
        "map50": result.accuracy.map50,
        "map50_95": result.accuracy.map50_95,
        "images": result.images,
        "threshold": point.threshold,
        "escapes": [point.escape.errors, point.escape.parts],
        "false_rejects": [point.false_reject.errors, point.false_reject.parts],
        "file_bytes": model.stat().st_size,
        "ultralytics": ultralytics.__version__,
    }
    if dataset == "deeppcb-reference":
        pairs = prepare_dataset("deeppcb-pairs", source_root, work)
        entry["defective_map50"] = evaluate([model], pairs)[0].accuracy.map50
    return entry


def train_and_export(run: Run, data: Path, directory: Path, device: str) -> None:
    if run.recipe == "compress":
        compress(data, directory, device=device, **run.settings)
        return
    checkpoint = directory / "model.pt"
    if run.recipe == "ours":
        train(BASELINE_MODEL, data, directory, device=device, **run.settings)
    elif not checkpoint.exists():
        last = directory / "weights/last.pt"
        model = ultralytics.YOLO(last if last.exists() else BASELINE_MODEL)
        model.train(data=data, save_dir=directory, device=device, plots=False, resume=last.exists(), **run.settings)
        copy_file(directory / "weights/best.pt", checkpoint)
    export(checkpoint, data, directory)


def publish_weights(directory: Path, name: str) -> None:
    model = load_trained(directory / "model.pt")
    model.args = {key: model.args[key] for key in ("task", "imgsz")}  # the rest holds local paths
    model.yaml["yaml_file"] = Path(model.yaml["yaml_file"]).name
    save_detector(model, WEIGHTS_DIRECTORY / f"{name}.pt")
    copy_file(directory / "model.onnx", WEIGHTS_DIRECTORY / f"{name}.onnx")
