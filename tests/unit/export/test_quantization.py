import logging
import platform
from pathlib import Path

import numpy as np
import onnx
import pytest
from helpers.export import compute_correlation, compute_relative_error, generate_pixels
from support import TINY_MODEL, TRAINED_CHECKPOINT, build_random_model

from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.export.calibration import iter_calibration_inputs
from ultra_lightdefect.export.onnx_graph import build_model_spec, create_detector, export_fp32_graph, get_module_name
from ultra_lightdefect.export.quantization.gptq import round_filters
from ultra_lightdefect.export.quantization.qdq import iter_int8_graphs
from ultra_lightdefect.export.quantization.stem import pack_stem_input
from ultra_lightdefect.models.checkpoints import load_detector
from ultra_lightdefect.runtime.engines import list_engines
from ultra_lightdefect.runtime.engines.openvino import import_openvino

SIZE_HW = (64, 96)
STEM_MODEL = """
nc: 2
activation: nn.ReLU()
reg_max: 1
backbone:
  - [-1, 1, ContrastStem, [16, {kernel}, {stride}]]
  - [-1, 1, Conv, [16, 3, 2]]
head:
  - [[1], 1, EdgeDetect, [nc, 16]]
"""


def build_stem_model(kernel, stride, channels):
    Path("stem.yaml").write_text(STEM_MODEL.format(kernel=kernel, stride=stride))
    return build_random_model("stem.yaml", 2, channels)


def quantize_model(model, engine, inputs, **options):
    spec = build_model_spec(model, inputs[0].shape[1:3])
    graphs = iter_int8_graphs(export_fp32_graph(model, spec), model, spec, engine, lambda: inputs, **options)
    return (graph for _, graph in graphs)


def list_float_convolutions(graph):
    dequantized = {node.output[0] for node in graph.graph.node if node.op_type == "DequantizeLinear"}
    convolutions = [node for node in graph.graph.node if node.op_type == "Conv"]
    return {get_module_name(node) for node in convolutions if node.input[1] not in dequantized}


@pytest.mark.parametrize(
    ("kernel", "stride", "channels", "expected_filter_shape"),
    [
        (3, 2, 1, [2, 3, 2]),
        (3, 2, 2, [4, 3, 2]),
        (4, 4, 1, [4, 4, 1]),
        (5, 4, 1, [4, 5, 2]),
        (6, 4, 2, [4, 6, 4]),
        (7, 4, 1, [4, 7, 3]),
        (3, 2, 3, [3, 3, 3]),
        (6, 4, 3, [4, 6, 5]),
        (6, 4, 6, [4, 6, 10]),
    ],
)
def test_pack_stem_input_any_stem_keeps_outputs(kernel, stride, channels, expected_filter_shape):
    model = build_stem_model(kernel, stride, channels)
    graph = pack_stem_input(export_fp32_graph(model, build_model_spec(model, SIZE_HW)))
    stem = next(node for node in graph.graph.node if node.op_type == "Conv")
    weight = next(tensor for tensor in graph.graph.initializer if tensor.name == stem.input[1])
    assert weight.dims[1:] == expected_filter_shape
    detector = create_detector(graph, engine="onnxruntime")
    assert compute_relative_error(detector, model, generate_pixels(SIZE_HW, channels)) < 1e-4


@pytest.mark.parametrize("channels", [1, 2, 3, 6])
def test_iter_int8_graphs_for_openvino_runs_correctly_on_every_engine(channels):
    model = build_stem_model(5, 4, channels)
    pixels = generate_pixels(SIZE_HW, channels)
    graph = next(quantize_model(model, "openvino", [pixels // 2 + 60, pixels]))
    onnx.checker.check_model(graph, full_check=True)
    for engine in list_engines():
        assert compute_relative_error(create_detector(graph, engine=engine), model, pixels) < 0.1


@pytest.mark.skipif(platform.machine() not in ("x86_64", "AMD64"), reason="OpenVINO has INT8 kernels only on x86")
@pytest.mark.parametrize("channels", [1, 3])
def test_iter_int8_graphs_for_openvino_compiles_every_convolution_to_int8(channels):
    graph = next(quantize_model(build_stem_model(5, 4, channels), "openvino", [generate_pixels(SIZE_HW, channels)]))
    core = import_openvino().Core()
    compiled = core.compile_model(core.read_model(graph.SerializeToString()), "CPU")
    layers = [operation.get_rt_info() for operation in compiled.get_runtime_model().get_ordered_ops()]
    convolutions = [layer for layer in layers if layer["layerType"].astype(str) == "Convolution"]
    assert [layer["runtimePrecision"].astype(str) for layer in convolutions] == ["u8"] * 5


@pytest.mark.parametrize("engine", ["openvino", "onnxruntime"])
def test_iter_int8_graphs_each_scheme_keeps_more_layers_in_float(engine, caplog):
    model = build_random_model(TINY_MODEL)
    with caplog.at_level(logging.WARNING):
        graphs = list(quantize_model(model, engine, [generate_pixels(SIZE_HW, 3)], use_gptq=False))
    assert not caplog.records
    routers = {name for name, _ in model.named_modules() if name.endswith(".router")}
    head = f"model.{len(model.model) - 1}"
    stem_and_outputs = {"model.0.conv", f"{head}.box.0", f"{head}.box.1", f"{head}.cls"}
    first, second, third, last = map(list_float_convolutions, graphs)
    assert routers
    assert first == (routers if engine == "openvino" else routers | stem_and_outputs)
    assert second == routers | stem_and_outputs
    assert second < third < last
    for graph in graphs:
        producers = [node for node in graph.graph.node if node.output[0] in ("distances", "logits")]
        assert [node.op_type for node in producers] == ["Concat", "Concat"]


def test_iter_int8_graphs_lnb_yolo_follows_float_model_on_each_engine():
    model = build_random_model("lnb-yolon.yaml", 1, 1)
    pixels = generate_pixels((128, 128), 1)
    spec = build_model_spec(model, 128)
    graph = export_fp32_graph(model, spec)
    for engine in list_engines():
        _, quantized = next(iter_int8_graphs(graph, model, spec, engine, lambda: [pixels], use_gptq=False))
        detector = create_detector(quantized, engine=engine)
        assert compute_correlation(detector, model, pixels) > 0.7


def test_iter_int8_graphs_with_gptq_reduces_error_from_weights(small_dataset):
    def remove_activation_quantization(graph):
        producers = {node.output[0]: node for node in graph.graph.node}
        for node in graph.graph.node:
            quantize = producers.get(node.input[0])
            if node.op_type == "DequantizeLinear" and quantize and quantize.op_type == "QuantizeLinear":
                node.CopyFrom(onnx.helper.make_node("Identity", quantize.input[:1], node.output))

    model = load_detector(TRAINED_CHECKPOINT)
    inputs = list(iter_calibration_inputs(open_dataset(small_dataset), build_model_spec(model).preprocessing))
    errors = {}
    for use_gptq in (False, True):
        graph = next(quantize_model(model, "openvino", inputs[2:], use_gptq=use_gptq))
        remove_activation_quantization(graph)
        detector = create_detector(graph, engine="onnxruntime")
        errors[use_gptq] = np.mean([compute_relative_error(detector, model, pixels) for pixels in inputs[:2]])
    assert errors[True] < 0.5 * errors[False]


def test_round_filters_correlated_inputs_keep_each_filter_sum_and_7_bits():
    filters = np.random.default_rng(0).uniform(-60, 60, (50, 25))
    filters[:, 0] = 64
    brightness_moments = np.ones((25, 25))
    rounded = round_filters(filters, brightness_moments)
    assert np.abs(rounded).max() <= 64
    assert np.abs(rounded.sum(axis=1) - filters.sum(axis=1)).max() < 0.6
    assert np.abs(filters.round().sum(axis=1) - filters.sum(axis=1)).max() > 2
