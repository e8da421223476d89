"""The deployed network, in PyTorch or as float32 ONNX: uint8 pixels in, box distances and class logits out."""

import io
import re
import tempfile
import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import onnx
import onnxslim
import torch
from torch import Tensor, nn
from ultralytics.nn.modules import C2f
from ultralytics.nn.tasks import DetectionModel

from ultra_lightdefect.cpu import count_physical_cores
from ultra_lightdefect.data.geometry import round_to_stride
from ultra_lightdefect.models.stored_preprocessing import get_preprocessing, get_training_images
from ultra_lightdefect.models.transfer import get_first_convolution
from ultra_lightdefect.nn.cost import fuse_for_inference
from ultra_lightdefect.nn.shared_head import SharedConvDetect
from ultra_lightdefect.runtime.base_detector import BaseDetector
from ultra_lightdefect.runtime.detections import Floats
from ultra_lightdefect.runtime.detector import Detector
from ultra_lightdefect.runtime.images import Image
from ultra_lightdefect.schemas.model_metadata import ModelSpec
from ultra_lightdefect.schemas.preprocessing import InputSize

OPSET_VERSION = 17
INPUT_NAME = "pixels"
OUTPUT_NAMES = ("distances", "logits")
MIN_SIZE_MULTIPLE = 32


def build_model_spec(model: DetectionModel, imgsz: InputSize | None = None) -> ModelSpec:
    """Return the metadata that follows from `model` alone, with a default threshold and no frame limits.

    Args:
        model: A trained or untrained detector.
        imgsz: The input's side, or its (height, width), in pixels. It is rounded up to a multiple of the largest
            stride. The default is the size that `model` was trained at.
    """
    preprocessing = get_preprocessing(model)
    strides = tuple(model.stride.int().tolist())
    size_hw = (imgsz, imgsz) if isinstance(imgsz, int) else imgsz or preprocessing.size_hw
    height, width = (round_to_stride(side, max(*strides, MIN_SIZE_MULTIPLE)) for side in size_hw)
    preprocessing = replace(preprocessing, height=height, width=width)
    return ModelSpec(
        names=list(model.names.values()),
        preprocessing=preprocessing,
        strides=strides,
        training_images=get_training_images(model),
    )


class DeployedNetwork(nn.Module):
    """A fused copy of a model that ends at the output layers.

    The runtime decodes only the anchors above its threshold, and in float32 whatever the file's precision.
    """

    def __init__(self, model: DetectionModel) -> None:
        super().__init__()
        self.body = fuse_for_inference(model)
        for module in self.body.modules():
            if isinstance(module, C2f):
                module.forward = module.forward_split  # a simpler graph, as in the stock exporter
        head = self.body.model[-1]
        if isinstance(head, SharedConvDetect):
            head.fold_box_scales()
        head.forward = lambda features: head.forward_head(features, **head.one2many)
        get_first_convolution(self.body).weight.data /= 255  # the input normalization
        self.eval()

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        """Map uint8 (1, height, width, channels) to distances (1, 4 * bins, anchors), logits (1, classes, anchors)."""
        outputs = self.body(pixels.float().permute(0, 3, 1, 2))
        return outputs["boxes"], outputs["scores"]


class TorchDetector(BaseDetector):
    """Runs a checkpoint in PyTorch, with the preprocessing and postprocessing of an exported model.

    Args:
        model: It is copied.
        spec: From `build_model_spec(model)`.
        threads: For one inference. The default is the number of physical cores.
        **options: The keyword arguments of `BaseDetector`.
    """

    def __init__(self, model: DetectionModel, spec: ModelSpec, threads: int | None = None, **options: Any) -> None:
        super().__init__(spec, "torch", **options)
        self._thread_count = threads or count_physical_cores()
        self._network = DeployedNetwork(model).to(memory_format=torch.channels_last)

    @torch.inference_mode()
    def run_network(self, pixels: Image) -> Sequence[Floats]:
        # torch has only a process-wide thread count, so the caller's is restored.
        caller_thread_count = torch.get_num_threads()
        torch.set_num_threads(self._thread_count)
        try:
            return [output.numpy() for output in self._network(torch.tensor(pixels))]
        finally:
            torch.set_num_threads(caller_thread_count)


def export_fp32_graph(model: DetectionModel, spec: ModelSpec) -> onnx.ModelProto:
    """Return the simplified ONNX graph of `DeployedNetwork(model)`, at `spec`'s input size and with its metadata."""
    buffer = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the tracer warns of each shape that it makes constant, as intended here
        # The TorchScript-based exporter, which Ultralytics uses too. The default one needs onnxscript and is slower.
        torch.onnx.export(
            DeployedNetwork(model),
            (torch.zeros(spec.preprocessing.input_shape, dtype=torch.uint8),),
            buffer,  # type: ignore[arg-type]
            opset_version=OPSET_VERSION,
            input_names=[INPUT_NAME],
            output_names=OUTPUT_NAMES,
            dynamo=False,
        )
    graph = onnxslim.slim(onnx.load_from_string(buffer.getvalue()))
    store_spec(graph, spec)
    return graph


def get_module_name(node: onnx.NodeProto) -> str:
    """Return the name, in `model.named_modules()`, of the innermost module that produced a node of the graph.

    The exporter names a node after the modules on the call stack, such as "/body/model.9/tower/tower.0/conv_1/Conv"
    for the second call of "model.9.tower.0.conv". A node that belongs to no module gives "".
    """
    scopes = [re.sub(r"_\d+$", "", scope) for scope in node.name.split("/")[2:-1]]
    parts: list[str] = []
    for scope in scopes:
        if parts and scope.startswith(f"{parts[-1]}."):  # an item of a Sequential repeats the Sequential's name
            parts.pop()
        parts.append(scope)
    return ".".join(parts)


def store_spec(graph: onnx.ModelProto, spec: ModelSpec) -> None:
    """Replace the metadata of `graph` with `spec`."""
    onnx.helper.set_model_props(graph, spec.to_metadata())


def create_detector(graph: onnx.ModelProto, **options: Any) -> Detector:
    """Open a graph that has its metadata, as if it were a file. `options` are the keyword arguments of `Detector`."""
    with tempfile.TemporaryDirectory() as temporary_directory:
        path = Path(temporary_directory, "model.onnx")
        onnx.save(graph, path)
        return Detector(path, **options)
