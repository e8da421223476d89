"""The choice of the nodes to quantize."""

from collections.abc import Collection
from dataclasses import dataclass

import onnx
from ultralytics.nn.tasks import DetectionModel

from ultra_lightdefect.export.onnx_graph import get_module_name

STEM_MODULE_NAME = "model.0"
ACTIVATION_OPERATORS = ("Concat", "MaxPool", "Resize", "Split", "Mul", "Add", "Sigmoid", "Relu")


@dataclass(frozen=True, kw_only=True)
class QuantizationScheme:
    """Which nodes of a graph are quantized. The graph's outputs are always float32.

    Attributes:
        description: For users. It completes "INT8 covers ...".
        engine: The engine that the result is optimized for.
        operators: The operator types to quantize.
        float_nodes: The names of the nodes that stay in float32 whatever their type.
        quantizes_conv_outputs: Whether a convolution's output is quantized, and not only its inputs.
    """

    description: str
    engine: str
    operators: tuple[str, ...] = ("Conv",)
    float_nodes: frozenset[str]
    quantizes_conv_outputs: bool


def is_grouped_convolution(node: onnx.NodeProto) -> bool:
    """Return whether `node` has more than one group, as a depthwise convolution does."""
    return any(attribute.name == "group" and attribute.i > 1 for attribute in node.attribute)


def list_float_only_modules(model: DetectionModel) -> list[str]:
    """Return the names of the modules that their parents declare in `float_only_children`."""
    return [
        f"{name}.{child_name}"
        for name, module in model.named_modules()
        for child_name in getattr(module, "float_only_children", ())
    ]


def list_schemes(graph: onnx.ModelProto, model: DetectionModel, engine: str) -> list[QuantizationScheme]:
    """Return distinct schemes, from the fastest on `engine` to the most accurate.

    OpenVINO fuses a float activation into an INT8 convolution, so it is fastest when only the inputs of convolutions
    are quantized. ONNX Runtime runs such a convolution in float. It is fastest when the outputs and the activations
    are quantized too, so its output layers stay in float. So does its stem, which is slower in INT8.

    Args:
        graph: The float32 graph of `model`.
        model: Declares its float-only modules.
        engine: "openvino" or "onnxruntime".
    """
    nodes = graph.graph.node
    float_only = _find_module_nodes(graph, list_float_only_modules(model))
    outputs = _find_output_nodes(graph)
    stem = _find_module_nodes(graph, [STEM_MODULE_NAME])
    depthwise = {node.name for node in nodes if is_grouped_convolution(node)}
    head = _find_module_nodes(graph, [f"model.{len(model.model) - 1}"])

    def create_scheme(description: str, float_nodes: set[str], operators: tuple[str, ...] = ()) -> QuantizationScheme:
        return QuantizationScheme(
            description=description,
            engine=engine,
            operators=("Conv", *operators),
            float_nodes=frozenset(float_only | float_nodes),
            quantizes_conv_outputs=engine != "openvino",
        )

    if engine == "openvino":
        schemes = [create_scheme("all convolutions", set())]
    else:
        description = "convolutions and activations but the stem and the output layers"
        schemes = [create_scheme(description, stem | outputs, ACTIVATION_OPERATORS)]
    schemes.append(create_scheme("convolutions but the stem and the output layers", stem | outputs))
    if depthwise:
        description = "convolutions but the stem, the output layers and depthwise ones"
        schemes.append(create_scheme(description, stem | outputs | depthwise))
    description = "convolutions but the stem, the head and depthwise ones"
    schemes.append(create_scheme(description, stem | outputs | depthwise | head))
    return schemes


def _find_module_nodes(graph: onnx.ModelProto, module_names: Collection[str]) -> set[str]:
    """Return the names of the nodes that the modules, or their descendants, produced."""
    prefixes = tuple(f"{name}." for name in module_names)
    return {node.name for node in graph.graph.node if f"{get_module_name(node)}.".startswith(prefixes)}


def _find_output_nodes(graph: onnx.ModelProto) -> set[str]:
    """Return the names of the nodes that feed no convolution: the output layers, and the nodes after them."""
    hidden_tensors: set[str] = set()
    names = set()
    for node in reversed(graph.graph.node):
        is_hidden = not hidden_tensors.isdisjoint(node.output)
        if is_hidden or node.op_type == "Conv":
            hidden_tensors.update(node.input)
        if not is_hidden:
            names.add(node.name)
    return names
