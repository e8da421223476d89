"""The board formats. Their converters run as subprocesses."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from helpers.export import (
    build_context,
    build_reference_model,
    compute_correlation,
    compute_relative_error,
    write_reference_dataset,
)
from support import FIXTURES, TINY_MODEL, TRAINED_CHECKPOINT, build_random_model

from ultra_lightdefect.cli import main
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.export import export
from ultra_lightdefect.export.formats import create_exporter
from ultra_lightdefect.export.formats.nchw_graph import NCHW_INPUT_NAME, extract_nchw_subgraph
from ultra_lightdefect.export.formats.rknn_exporter import parse_cpu_fallback_layers
from ultra_lightdefect.pipeline.bench import bench
from ultra_lightdefect.pipeline.evaluate import evaluate
from ultra_lightdefect.prune.pruner import prune_to_flops
from ultra_lightdefect.runtime import Detector
from ultra_lightdefect.runtime.engines.onnxruntime import open_session
from ultra_lightdefect.runtime.images import read_image

RKNN_OPTIONS = {"target": "rk3568", "rknn_python": os.environ.get("RKNN_PYTHON")}
needs_rknn_toolkit = pytest.mark.skipif(
    not RKNN_OPTIONS["rknn_python"], reason="set RKNN_PYTHON to a Python with rknn-toolkit2"
)


@pytest.fixture
def resources():
    with ExitStack() as stack:
        yield stack


def convert_model(context, format, precision):
    options = RKNN_OPTIONS if format == "rknn" else {}
    return next(create_exporter(format, **options).iter_candidates(context, precision))


@pytest.mark.parametrize("name", ["edge-yolon.yaml", "gh-yolon.yaml", "lnb-yolon.yaml", "yolo26n.yaml"])
def test_ncnn_exporter_any_family_follows_checkpoint(name, small_dataset, resources):
    context = build_context(build_random_model(name), small_dataset, resources)
    pixels = next(context.iter_calibration_inputs())
    assert compute_relative_error(convert_model(context, "ncnn", "fp32").detector, context.model, pixels) < 0.002
    int8_detector = convert_model(context, "ncnn", "int8").detector
    assert 0.8 < compute_correlation(int8_detector, context.model, pixels) < 0.99999


@pytest.mark.parametrize("channels", [1, 3])
@pytest.mark.parametrize("format", ["openvino", "ncnn", pytest.param("rknn", marks=needs_rknn_toolkit)])
def test_exporter_reference_model_follows_checkpoint(format, channels, resources):
    context = build_context(build_reference_model(channels), write_reference_dataset(Path("data")), resources)
    detector = convert_model(context, format, "int8").detector
    assert compute_correlation(detector, context.model, next(context.iter_calibration_inputs())) > 0.8
    assert detector.inspect(read_image("data/images/val/0.png"), read_image("data/golden.png")).error is None


@needs_rknn_toolkit
@pytest.mark.parametrize("name", ["edge-yolon.yaml", "gh-yolon.yaml", "lnb-yolon.yaml"])
def test_rknn_exporter_simulator_follows_checkpoint(name, small_dataset, resources):
    context = build_context(build_random_model(name), small_dataset, resources)
    pixels = next(context.iter_calibration_inputs())
    assert compute_relative_error(convert_model(context, "rknn", "fp32").detector, context.model, pixels) < 0.1
    assert compute_correlation(convert_model(context, "rknn", "int8").detector, context.model, pixels) > 0.6


@needs_rknn_toolkit
def test_rknn_exporter_pruned_gray_edge_yolo_has_no_cpu_fallback(small_dataset, resources):
    model = prune_to_flops(build_random_model("edge-yolon.yaml", 4, 1), 1.25, (64, 64)).model
    assert convert_model(build_context(model, small_dataset, resources), "rknn", "int8").cpu_fallback_layers == []


@needs_rknn_toolkit
def test_export_rknn_keeps_accuracy(demo_dataset):
    result = export(TRAINED_CHECKPOINT, demo_dataset, "out", format="rknn", **RKNN_OPTIONS)
    assert result.accuracy["int8"].map50 > result.accuracy["checkpoint"].map50 - 3 > 67
    assert sorted(path.name for path in result.files["int8"].iterdir()) == ["lightdefect.json", "model.rknn"]


def test_parse_cpu_fallback_layers_compiler_table_lists_hidden_cpu_layers():
    rows = ["0 InputOperator INT8 CPU", "1 ConvRelu INT8 NPU", "2 Transpose INT8 CPU", "3 OutputOperator INT8 CPU"]
    log = "".join(f"D RKNN: [11:06:01.123] {row}   (1,8,4,4)\n" for row in rows)
    assert parse_cpu_fallback_layers(log) == ["Transpose"]
    assert parse_cpu_fallback_layers("a log without a table") is None


@pytest.mark.parametrize("format", ["openvino", "ncnn"])
def test_export_model_directory_serves_every_command(format, demo_dataset):
    directory = Path(f"out/format-1-{format}")
    directory.mkdir(parents=True)
    (directory / "notes.txt").write_text("a user's file")
    result = export(TRAINED_CHECKPOINT, demo_dataset, "out", format=format)
    assert result.accuracy["int8"].map50 > result.accuracy["checkpoint"].map50 - 3 > 67
    assert (directory / "notes.txt").read_text() == "a user's file"

    moved = Path(shutil.move(directory, "a b 布"))
    evaluation = evaluate([moved], demo_dataset, "val")[0]
    assert evaluation.engine == format
    assert evaluation.accuracy == result.accuracy["int8"]
    assert evaluation.operating_point == result.operating_point
    assert bench([moved], seconds=0.01)[0].latency.engine == format
    assert main(["inspect", str(moved), str(FIXTURES / "synthetic.png"), "--out", "lot"]) == 1

    (moved / "model.bin").write_bytes(b"")
    with pytest.raises(UserError, match="cannot load"):
        Detector(moved)
    (moved / "lightdefect.json").write_text('{"version": 1')
    with pytest.raises(UserError, match="damaged"):
        Detector(moved)


def test_extract_nchw_subgraph_on_mock_board_equals_checkpoint(small_dataset, resources, monkeypatch):
    """Rockchip's runtime needs a board, so ONNX Runtime computes its outputs."""
    context = build_context(build_random_model(TINY_MODEL), small_dataset, resources)
    session = open_session(extract_nchw_subgraph(context.graph).SerializeToString(), 1)

    def run_inference(inputs, data_format):
        return session.run(None, {NCHW_INPUT_NAME: inputs[0].transpose(0, 3, 1, 2).astype(np.float32)})

    npu = SimpleNamespace(load_rknn=lambda path: 0, init_runtime=lambda: 0, inference=run_inference)
    monkeypatch.setitem(sys.modules, "rknnlite.api", SimpleNamespace(RKNNLite=lambda: npu))
    directory, _ = context.create_model_directory("rknn", "int8")
    assert compute_relative_error(Detector(directory), context.model, next(context.iter_calibration_inputs())) < 0.002


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"format": "rknn"}, "needs the chip.*rk3568"),
        ({"format": "rknn", "target": "rk3568"}, "--rknn-python"),
        ({"format": "rknn", "target": "rk3568", "rknn_python": sys.executable}, "has the RKNN toolkit"),
        ({"format": "ncnn", "target": "rk3568"}, "target=rk3568 applies to format=rknn"),
        ({"format": "tflite"}, "Choose from: onnx"),
        ({"precision": "int4"}, "Choose from: fp32"),
    ],
)
def test_export_invalid_option_raises_user_error(options, message, small_dataset):
    with pytest.raises(UserError, match=message):
        export(TRAINED_CHECKPOINT, small_dataset, "out", **options)


def test_format_registry_import_loads_no_heavy_library():
    script = "import sys, ultra_lightdefect.export.formats; print({'numpy', 'onnx', 'torch'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
