"""The deployed graph without the nodes that only rearrange memory, which an NPU would run on its CPU."""

import onnx
from onnx.utils import Extractor

from ultra_lightdefect.export.onnx_graph import INPUT_NAME

NCHW_INPUT_NAME = "planes"


def extract_nchw_subgraph(graph: onnx.ModelProto) -> onnx.ModelProto:
    """Return the part of a float32 graph from the first convolution to the output layers.

    Its input is float32 (1, channels, height, width), from 0 to 255. Its outputs are each level's distances, and
    then each level's logits, as (1, values, rows, columns). Each output can then have its own INT8 range.
    """
    graph = onnx.shape_inference.infer_shapes(graph)  # returns a copy
    producers = {output: node for node in graph.graph.node for output in node.output}
    input_name = INPUT_NAME
    for node in graph.graph.node:
        if node.op_type in ("Cast", "Transpose") and node.input[0] == input_name:
            input_name = node.output[0]

    def find_level_maps(tensor_name: str) -> list[str]:
        node = producers[tensor_name]
        if node.op_type == "Concat":
            return [level_map for flattened in node.input for level_map in find_level_maps(flattened)]
        return [node.input[0]]  # of the Reshape that flattens one level

    output_names = {
        level_map: f"{output.name}{level}"
        for output in graph.graph.output
        for level, level_map in enumerate(find_level_maps(output.name))
    }
    subgraph = Extractor(graph).extract_model([input_name], list(output_names))
    _rename_tensors(subgraph.graph, {input_name: NCHW_INPUT_NAME} | output_names)
    return subgraph


def _rename_tensors(graph: onnx.GraphProto, new_names: dict[str, str]) -> None:
    for value in (*graph.input, *graph.output, *graph.value_info):
        value.name = new_names.get(value.name, value.name)
    for node in graph.node:
        node.input[:] = [new_names.get(name, name) for name in node.input]
        node.output[:] = [new_names.get(name, name) for name in node.output]
