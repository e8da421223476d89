"""Detectors for timing only: any checkpoint or model YAML, with no validation of accuracy."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import onnx
import torch
from ultralytics.nn.tasks import DetectionModel

from ultra_lightdefect.export.onnx_graph import TorchDetector, build_model_spec, create_detector, export_fp32_graph
from ultra_lightdefect.export.quantization.qdq import iter_int8_graphs
from ultra_lightdefect.models.checkpoints import is_model_yaml, load_detector
from ultra_lightdefect.models.pruned_widths import get_output_layers
from ultra_lightdefect.nn.cost import create_example_input
from ultra_lightdefect.runtime.base_detector import BaseDetector
from ultra_lightdefect.runtime.detector import Detector
from ultra_lightdefect.runtime.engines import list_engines
from ultra_lightdefect.runtime.images import Image
from ultra_lightdefect.runtime.preprocessing import iter_tiles
from ultra_lightdefect.schemas.model_metadata import ModelSpec
from ultra_lightdefect.schemas.preprocessing import InputSize

FULL_16_BIT_RANGE = (0, 2**16 - 1)
NORM_CALIBRATION_SIZE_HW = (256, 256)


def create_timing_detectors(
    model: str | Path,
    precisions: Sequence[str],
    imgsz: InputSize | None,
    class_count: int | None,
    channels: int,
    images: Sequence[Image],
    threads: int,
) -> dict[str, list[BaseDetector]]:
    """Convert a model to its fastest form for each installed engine.

    Args:
        model: A checkpoint or a model YAML.
        precisions: Any of "fp32", "int8" and "torch".
        imgsz: The input size, as in `build_model_spec`.
        class_count: For a YAML. The default is the file's.
        channels: For a YAML, the input channels.
        images: Frames to calibrate INT8 on. If there is none, noise is used.
        threads: For one inference.

    Returns:
        For each precision, one detector for each engine that runs it.
    """
    network = load_detector(model, class_count, channels)
    if is_model_yaml(model):
        prepare_for_timing(network)
    spec = build_model_spec(network, imgsz)
    if not spec.preprocessing.intensity_range and any(image.dtype == np.uint16 for image in images):
        # Every mapping takes the same time.
        spec = replace(spec, preprocessing=replace(spec.preprocessing, intensity_range=FULL_16_BIT_RANGE))
    graph = export_fp32_graph(network, spec) if set(precisions) != {"torch"} else None
    detectors: dict[str, list[BaseDetector]] = {}
    for precision in precisions:
        if graph is None or precision == "torch":
            detectors[precision] = [TorchDetector(network, spec, threads)]
        elif precision == "int8":
            detectors[precision] = [
                create_int8_timing_detector(network, graph, spec, engine, images, threads) for engine in list_engines()
            ]
        else:
            detectors[precision] = [create_detector(graph, threads=threads, engine=engine) for engine in list_engines()]
    return detectors


def create_int8_timing_detector(
    model: DetectionModel, graph: onnx.ModelProto, spec: ModelSpec, engine: str, images: Sequence[Image], threads: int
) -> Detector:
    """Return a detector with the latency of the INT8 file that `export` tries first, and a rough calibration.

    Args:
        model: The model of `graph`.
        graph: From `export_fp32_graph(model, spec)`.
        spec: The metadata.
        engine: "openvino" or "onnxruntime".
        images: Frames whose first tiles calibrate it. If there is none, noise is used.
        threads: For one inference.
    """
    config = spec.preprocessing
    inputs = []
    for image in images:
        _, letterboxed = next(iter_tiles(image, config, image if config.uses_reference else None))
        inputs.append(letterboxed.pixels)
    if not inputs:
        inputs.append(np.random.default_rng(0).integers(0, 256, config.input_shape, np.uint8))
    _, quantized = next(iter_int8_graphs(graph, model, spec, engine, lambda: inputs, use_gptq=False))
    return create_detector(quantized, threads=threads, engine=engine)


@torch.no_grad()
def prepare_for_timing(model: DetectionModel) -> None:
    """Modify an untrained model so that it takes the time that a trained one does on a defect-free image.

    Its activations vanish with depth, and engines treat values near zero specially, so the batch norms get statistics
    from noise. The class layers are set to detect nothing.
    """
    _, class_layers = get_output_layers(model.model[-1])
    for layer in class_layers:
        layer.weight.clamp_(-1e-6, 1e-6)
    for module in model.modules():
        if isinstance(module, torch.nn.BatchNorm2d):
            module.momentum = 1.0
    batch = create_example_input(model, NORM_CALIBRATION_SIZE_HW).repeat(2, 1, 1, 1)
    model.train()(torch.rand_like(batch))
    model.eval()
