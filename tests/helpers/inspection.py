"""Parts, models and results for tests of `inspect` and `serve`. Importing it does not load torch."""

import json
import sys
import tempfile
import time
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import onnx

from ultra_lightdefect.data.demo import write_demo
from ultra_lightdefect.export.frame_limits import fit_frame_limits
from ultra_lightdefect.runtime import Detector
from ultra_lightdefect.runtime.detector import read_model_spec
from ultra_lightdefect.runtime.images import read_image

ROOT = Path(__file__).parents[2]
MODEL = ROOT / "tests/fixtures/format-1.onnx"
DEFECTIVE_PATH = ROOT / "tests/fixtures/synthetic.png"
DEFECTIVE_PNG = DEFECTIVE_PATH.read_bytes()
COMMAND = [sys.executable, "-m", "ultra_lightdefect.cli"]


@cache
def load_demo_images():
    with tempfile.TemporaryDirectory() as directory:
        write_demo(Path(directory, "demo"), {"train": 24, "val": 1, "test": 1})
        return [read_image(path) for path in sorted(Path(directory).glob("demo/images/train/*"))]


@cache
def load_good_image():
    """Return a demo image on which `MODEL` finds nothing, not even a near miss."""
    detector = Detector(MODEL, threads=1, conf=0.05, engine="onnxruntime")
    return next(image for image in load_demo_images() if not len(detector(image)))


def write_model(path="changed.onnx", *, has_frame_limits=False, **changes):
    """Write `MODEL` with other metadata."""
    spec = read_model_spec(MODEL)
    if has_frame_limits:
        changes["frame_limits"] = fit_frame_limits(
            [*load_demo_images(), read_image(DEFECTIVE_PATH)], spec.preprocessing
        )
    graph = onnx.load(MODEL)
    onnx.helper.set_model_props(graph, replace(spec, **changes).to_metadata())
    onnx.save(graph, path)
    return Path(path)


def write_reference_model(path="reference.onnx"):
    """Write `MODEL` with input channels for a reference image, which it ignores."""
    preprocessing = replace(read_model_spec(MODEL).preprocessing, uses_reference=True)
    model = onnx.load(write_model(path, preprocessing=preprocessing))
    graph = model.graph
    for node in graph.node:
        node.input[:] = ["frame" if name == "pixels" else name for name in node.input]
    graph.input[0].type.tensor_type.shape.dim[3].dim_value = preprocessing.input_channels
    graph.initializer.append(onnx.numpy_helper.from_array(np.arange(preprocessing.channels), "frame_channels"))
    graph.node.insert(0, onnx.helper.make_node("Gather", ["pixels", "frame_channels"], ["frame"], axis=3))
    onnx.save(model, path)
    return Path(path)


def read_records(output_directory="out"):
    """Return the complete lines of `results.jsonl`, which another process may be writing."""
    path = Path(output_directory, "results.jsonl")
    return [json.loads(line) for line in path.read_text().split("\n")[:-1]] if path.exists() else []


def wait_until(predicate, timeout_seconds=60):
    deadline = time.monotonic() + timeout_seconds
    while not (value := predicate()):
        assert time.monotonic() < deadline, f"The condition was still false after {timeout_seconds} s."
        time.sleep(0.02)
    return value
