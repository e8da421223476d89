"""Run every command that writes a JSON or CSV document, and list the keys of those documents."""

import csv
import json
import shutil

import onnx

from ultra_lightdefect.cli import main

SETTINGS = ["epochs=1", "imgsz=64", "batch=4", "nbs=4", "device=cpu"]
STUDY = "rows:\n  - model: {model}\n  - {{model: {model}, distill: cwd}}\nseeds: [0, 1]\n"


def write_documents(fixture_directory, output_directory):
    output_directory.mkdir(parents=True)
    data = ["--data", fixture_directory / "data"]
    checkpoint = fixture_directory / "checkpoints/gh.pt"
    model = output_directory / "compress/model.onnx"
    study = output_directory / "study.yaml"
    study.write_text(STUDY.format(model=fixture_directory / "edge.yaml"))
    frames = shutil.copytree(fixture_directory / "data/images/test", output_directory / "frames")
    (frames / "empty.png").touch()
    unchanged = ["lr0=0.00001", "warmup_epochs=0"]  # the trained checkpoint keeps finding its defects
    settings = [setting for setting in SETTINGS if not setting.startswith("imgsz")] + unchanged
    commands = [
        ["compress", *data, "--model", checkpoint, "--latency-ms", "1000", "--out", model.parent, *settings],
        ["prune", *data, "--model", checkpoint, "--speedup", "1.1", "--out", output_directory / "prune", *SETTINGS],
        ["ablate", study, *data, "--out", output_directory / "ablate", *SETTINGS],
        ["eval", model, checkpoint, *data, "--json", output_directory / "eval.json"],
        ["bench", model, "--seconds", "0.05", "--json", output_directory / "bench.json"],
        ["audit", data[1], "--json", output_directory / "audit.json"],
        ["inspect", model, frames, "--conf", "0.05", "--out", output_directory / "inspect"],
    ]
    for command in commands:
        assert main(list(map(str, command))) == (3 if command[0] == "inspect" else 0), command


def list_key_paths(value, prefix=""):
    if isinstance(value, list):
        return {path for item in value for path in list_key_paths(item, f"{prefix}[]")}
    if not isinstance(value, dict):
        return set()
    paths = {f"{prefix}.{key}" for key in value}
    return paths.union(*(list_key_paths(item, f"{prefix}.{key}") for key, item in value.items()))


def collect_document_keys(directory):
    """Map each document's relative path to its sorted key paths, or to its column names."""
    keys = {}
    for name in ("compress/results", "compress/audit", "prune/results", "ablate/results", "eval", "bench", "audit"):
        keys[f"{name}.json"] = sorted(list_key_paths(json.loads((directory / f"{name}.json").read_bytes())))
    lines = (directory / "inspect/results.jsonl").read_text().splitlines()
    keys["inspect/results.jsonl"] = sorted(list_key_paths(list(map(json.loads, lines))))
    for name in ("inspect/results.csv", "ablate/results.csv", "compress/distill/results.csv"):
        keys[name] = next(csv.reader((directory / name).read_text("utf-8-sig").splitlines()))
    graph = onnx.load(directory / "compress/model.onnx")
    metadata = {item.key: item.value for item in graph.metadata_props}
    keys["model.onnx metadata"] = sorted(list_key_paths(json.loads(metadata["lightdefect"])))
    keys["model.onnx tensors"] = [tensor.name for tensor in (*graph.graph.input, *graph.graph.output)]
    return keys
