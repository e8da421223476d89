"""INT8 graphs made of QuantizeLinear and DequantizeLinear nodes, which any ONNX engine can run."""

import tempfile
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

import numpy as np
import onnx
from onnxruntime import quantization
from onnxruntime.quantization.quant_utils import add_pre_process_metadata
from ultralytics.nn.tasks import DetectionModel

from ultra_lightdefect.export.onnx_graph import INPUT_NAME, store_spec
from ultra_lightdefect.export.quantization.gptq import apply_gptq, compute_patch_statistics
from ultra_lightdefect.export.quantization.schemes import QuantizationScheme, list_schemes
from ultra_lightdefect.export.quantization.stem import feed_pixels_directly, find_stem_input, pack_stem_input
from ultra_lightdefect.runtime.images import Image
from ultra_lightdefect.schemas.model_metadata import ModelSpec


def iter_int8_graphs(
    graph: onnx.ModelProto,
    model: DetectionModel,
    spec: ModelSpec,
    engine: str,
    read_inputs: Callable[[], Iterable[Image]],
    *,
    use_gptq: bool = True,
) -> Iterator[tuple[QuantizationScheme, onnx.ModelProto]]:
    """Quantize a graph with each scheme, from the fastest to the most accurate. Calibration runs once.

    Args:
        graph: From `export_fp32_graph(model, spec)`. It is not modified.
        model: Declares its float-only modules.
        spec: The metadata. Each result stores it with `precision="int8"` and `engine`.
        engine: The engine to optimize for: "openvino" or "onnxruntime".
        read_inputs: Returns the calibration inputs, uint8 of `spec.preprocessing.input_shape`.
        use_gptq: False rounds each weight to the nearest integer, which is quicker and has the same latency.
    """
    if engine == "openvino":
        graph = pack_stem_input(graph)
    statistics = compute_patch_statistics(graph, read_inputs()) if use_gptq else {}
    with tempfile.TemporaryDirectory() as temporary_directory:
        # The first scheme has every operator type of the others, so its cached ranges serve them all.
        for scheme in list_schemes(graph, model, engine):
            quantized = _quantize_graph(graph, scheme, read_inputs(), Path(temporary_directory))
            apply_gptq(quantized, graph, statistics)
            feed_pixels_directly(quantized)
            store_spec(quantized, replace(spec, precision="int8", engine=engine))
            yield scheme, quantized


class _CalibrationReader(quantization.CalibrationDataReader):
    def __init__(self, inputs: Iterable[Image]) -> None:
        self._feeds = ({INPUT_NAME: pixels} for pixels in inputs)

    def get_next(self) -> dict[str, Image] | None:
        return next(self._feeds, None)


def _quantize_graph(
    graph: onnx.ModelProto, scheme: QuantizationScheme, inputs: Iterable[Image], directory: Path
) -> onnx.ModelProto:
    """`inputs` are read only if `directory` has no activation ranges from an earlier call."""
    graph = deepcopy(graph)
    add_pre_process_metadata(graph)  # onnxslim did that work. Unmarked, the quantizer warns on the root logger.
    overrides = {}
    if stem_input := find_stem_input(graph):
        overrides[stem_input] = [{"scale": np.array(1, np.float32), "zero_point": np.array(0, np.uint8)}]
    quantization.quantize_static(
        graph,
        directory / "int8.onnx",
        _CalibrationReader(inputs),
        op_types_to_quantize=list(scheme.operators),
        nodes_to_exclude=list(scheme.float_nodes),
        per_channel=True,
        activation_type=quantization.QuantType.QUInt8,
        reduce_range=True,  # 7-bit weights: with 8 bits, x86 CPUs without VNNI saturate
        calibration_cache_path=directory / "ranges.json",
        extra_options={
            "OpTypesToExcludeOutputQuantization": [] if scheme.quantizes_conv_outputs else ["Conv"],
            "TensorQuantOverrides": overrides,
        },
    )
    return onnx.load(directory / "int8.onnx")
