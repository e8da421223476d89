import numpy as np
import pytest
import torch
from helpers.export import assert_matches_stock_forward, compute_correlation, generate_pixels
from onnxruntime import InferenceSession
from support import FIXTURES, ROOT, TINY_MODEL, build_random_model, save_model
from ultralytics import YOLO

from ultra_lightdefect.export.onnx_graph import (
    TorchDetector,
    build_model_spec,
    create_detector,
    export_fp32_graph,
    get_module_name,
)
from ultra_lightdefect.models.checkpoints import load_detector
from ultra_lightdefect.prune.pruner import prune_to_flops
from ultra_lightdefect.runtime import Detector
from ultra_lightdefect.runtime.engines import list_engines
from ultra_lightdefect.runtime.images import read_image
from ultra_lightdefect.runtime.preprocessing import letterbox


@pytest.mark.parametrize(
    ("name", "class_count", "channels", "size_hw"),
    [("gh-yolon.yaml", 1, 1, (416, 96)), ("yolo26n.yaml", 4, 3, (96, 64))],
)
def test_export_fp32_graph_pruned_model_equals_stock_forward(name, class_count, channels, size_hw):
    model = prune_to_flops(build_random_model(name, class_count, channels), 1.5, size_hw).model
    graph = export_fp32_graph(model, build_model_spec(model, size_hw))
    for engine in list_engines():
        assert_matches_stock_forward(
            create_detector(graph, engine=engine), generate_pixels(size_hw, channels), model, 0.1
        )


def test_export_fp32_graph_edge_yolo_has_only_dense_convolutions_and_data_movement():
    model = build_random_model("edge-yolon.yaml", 4, 1)
    nodes = export_fp32_graph(model, build_model_spec(model)).graph.node
    expected_operators = {"Cast", "Transpose", "Conv", "Relu", "MaxPool", "Resize", "Concat", "Reshape", "Mul"}
    assert {node.op_type for node in nodes} <= expected_operators
    assert all(attribute.i == 1 for node in nodes for attribute in node.attribute if attribute.name == "group")


@pytest.mark.parametrize("name", [TINY_MODEL, "edge-yolon.yaml", "yolov8n.yaml"])
def test_get_module_name_every_convolution_names_a_module_with_weights(name):
    model = build_random_model(name)
    nodes = export_fp32_graph(model, build_model_spec(model)).graph.node
    actual = {get_module_name(node) for node in nodes if node.op_type == "Conv"}
    expected = {
        parameter_name.removesuffix(".weight")
        for parameter_name, parameter in model.named_parameters()
        if parameter.ndim == 4 and "dfl" not in parameter_name
    }
    head_name = f"model.{len(model.model) - 1}"
    if f"{head_name}.box" in expected:  # a shared head gets a box layer for each level
        expected ^= {f"{head_name}.box", *(f"{head_name}.box.{level}" for level in range(len(model.stride)))}
    assert actual == expected


def test_torch_detector_own_thread_count_leaves_process_setting():
    model = build_random_model(TINY_MODEL)
    thread_count = torch.get_num_threads()
    TorchDetector(model, build_model_spec(model, 64), thread_count + 1).run_network(generate_pixels((64, 64), 3))
    assert torch.get_num_threads() == thread_count


def test_stock_export_lnb_yolo_dynamic_size_equals_checkpoint():
    checkpoint = save_model(build_random_model("lnb-yolon.yaml"))
    images = torch.rand(2, 3, 416, 96)
    path = YOLO(checkpoint).export(format="onnx", dynamic=True, simplify=False)
    (actual,) = InferenceSession(path).run(None, {"images": images.numpy()})
    expected = load_detector(checkpoint)(images)[0].detach().numpy()
    np.testing.assert_allclose(actual[:, :4], expected[:, :4], atol=0.5)
    np.testing.assert_allclose(actual[:, 4:], expected[:, 4:], rtol=0.02)


@pytest.mark.parametrize("name", ["neu-det", "deeppcb", "fabric"])
def test_published_weights_onnx_file_matches_checkpoint(name):
    path = ROOT / "benchmarks/weights" / name
    model = load_detector(path.with_suffix(".pt"))
    detector = Detector(path.with_suffix(".onnx"))
    expected = build_model_spec(model)
    assert detector.names == expected.names
    assert detector.spec.preprocessing.scale == expected.preprocessing.scale
    assert detector.spec.precision == "int8"
    pixels = letterbox(read_image(FIXTURES / "synthetic.png"), detector.spec.preprocessing).pixels
    assert compute_correlation(detector, model, pixels) > 0.95
