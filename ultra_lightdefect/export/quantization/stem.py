"""Rewrites of the graph's first nodes, which make the first convolution faster and keep its function.

A float32 graph starts with Cast, Transpose and Conv.
"""

import math
from copy import deepcopy

import numpy as np
import onnx
from onnx.helper import get_attribute_value, make_attribute, make_node
from onnx.numpy_helper import from_array, to_array

from ultra_lightdefect.export.onnx_graph import INPUT_NAME

PACKED_INPUT_NAME = "packed_pixels"
KERNEL_CHANNEL_COUNT = 4  # x86 INT8 kernels multiply this many input channels at once, and pad fewer with zeros
PIXEL_SCALE = 2.0**-8  # any power of two but 1: OpenVINO removes a multiplication by 1, and then uses a float kernel


def pack_stem_input(graph: onnx.ModelProto) -> onnx.ModelProto:
    """Make the first convolution read each image row in groups of up to four bytes, which become its channels.

    Unless the channel count is a multiple of four, some lanes of an INT8 kernel are idle. Packing fills them and leaves
    fewer kernel columns. The reshaped input has the same memory layout, so it is not copied.

    Args:
        graph: A float32 graph. It is not modified.

    Returns:
        A graph with the same inputs and outputs, or `graph` itself if packing gains nothing.
    """
    _, height, width, channels = (axis.dim_value for axis in graph.graph.input[0].type.tensor_type.shape.dim)
    packed = deepcopy(graph)
    path = _follow_input(packed, ("Cast", "Transpose", "Conv"))
    if not path:
        return graph
    cast, _, conv = path
    attributes = {attribute.name: get_attribute_value(attribute) for attribute in conv.attribute}
    row_stride, column_stride = attributes["strides"]
    kernel_height, kernel_width = attributes["kernel_shape"]
    top, left, bottom, right = attributes["pads"]
    group_size = math.gcd(column_stride * channels, width * channels, KERNEL_CHANNEL_COUNT)
    # Zeros extend each kernel row on both sides to whole groups.
    packed_left = math.ceil(left * channels / group_size)
    left_zeros = packed_left * group_size - left * channels
    packed_kernel_width = math.ceil((left_zeros + kernel_width * channels) / group_size)
    right_zeros = packed_kernel_width * group_size - left_zeros - kernel_width * channels
    is_faster = packed_kernel_width < kernel_width * math.ceil(channels / KERNEL_CHANNEL_COUNT)
    if not is_faster or attributes["group"] != 1 or attributes["dilations"] != [1, 1]:
        return graph

    weight = _get_initializer(packed, conv.input[1])
    rows = to_array(weight).transpose(0, 2, 3, 1).reshape(-1, kernel_height, kernel_width * channels)
    rows = np.pad(rows, [(0, 0), (0, 0), (left_zeros, right_zeros)])
    filters = rows.reshape(-1, kernel_height, packed_kernel_width, group_size).transpose(0, 3, 1, 2)
    weight.CopyFrom(from_array(filters, weight.name))

    packed_width = width * channels // group_size
    packed_stride = column_stride * channels // group_size
    output_width = (left + width + right - kernel_width) // column_stride + 1
    packed_right = max((output_width - 1) * packed_stride + packed_kernel_width - packed_left - packed_width, 0)
    attributes["kernel_shape"] = [kernel_height, packed_kernel_width]
    attributes["strides"] = [row_stride, packed_stride]
    attributes["pads"] = [top, packed_left, bottom, packed_right]
    del conv.attribute[:]
    conv.attribute.extend(make_attribute(name, value) for name, value in attributes.items())

    packed_shape = np.array([1, height, packed_width, group_size], np.int64)
    packed.graph.initializer.append(from_array(packed_shape, "packed_shape"))
    cast.input[0] = PACKED_INPUT_NAME
    packed.graph.node.insert(0, make_node("Reshape", [INPUT_NAME, "packed_shape"], [PACKED_INPUT_NAME], "pack_pixels"))
    del packed.graph.value_info[:]
    return packed


def find_stem_input(graph: onnx.ModelProto) -> str | None:
    """Return the name of the float32 tensor that holds the transposed pixels, if one convolution alone reads it."""
    path = _follow_input(graph, ("Cast", "Transpose", "Conv"))
    return path[-1].input[0] if path else None


def feed_pixels_directly(graph: onnx.ModelProto) -> None:
    """Let a quantized first convolution read the uint8 input, in place of a float copy that is quantized again.

    Args:
        graph: A quantized graph, which is modified. If its first convolution is quantized, that input must have scale
            1 and zero point 0.
    """
    path = _follow_input(graph, ("Cast", "Transpose", "QuantizeLinear", "DequantizeLinear", "Conv"))
    if not path:
        return
    cast, transpose, quantize, dequantize, conv = path
    # The product of the input and weight scales, which is the scale of the bias, stays the same.
    dequantize_weight = next(node for node in graph.graph.node if conv.input[1] in node.output)
    weight_scale = _get_initializer(graph, dequantize_weight.input[1])
    weight_scale.CopyFrom(from_array(to_array(weight_scale) / np.float32(PIXEL_SCALE), weight_scale.name))
    pixel_scale = _get_initializer(graph, quantize.input[1])
    pixel_scale.CopyFrom(from_array(np.array(PIXEL_SCALE, np.float32), pixel_scale.name))
    # OpenVINO selects an INT8 kernel only if the dequantization precedes the transposition, and has no zero point.
    cast.CopyFrom(make_node("DequantizeLinear", [cast.input[0], pixel_scale.name], cast.output, "dequantize_pixels"))
    conv.input[0] = transpose.output[0]
    graph.graph.initializer.remove(_get_initializer(graph, quantize.input[2]))
    graph.graph.node.remove(quantize)
    graph.graph.node.remove(dequantize)
    del graph.graph.value_info[:]


def _follow_input(graph: onnx.ModelProto, operators: tuple[str, ...]) -> list[onnx.NodeProto]:
    """Return the unbranched chain of `operators` that starts at the packed or unpacked input, or an empty list."""
    is_packed = any(PACKED_INPUT_NAME in node.output for node in graph.graph.node)
    tensor_name = PACKED_INPUT_NAME if is_packed else INPUT_NAME
    path = []
    for operator in operators:
        consumers = [node for node in graph.graph.node if tensor_name in node.input]
        if [node.op_type for node in consumers] != [operator]:
            return []
        path.append(consumers[0])
        tensor_name = consumers[0].output[0]
    return path


def _get_initializer(graph: onnx.ModelProto, name: str) -> onnx.TensorProto:
    return next(initializer for initializer in graph.graph.initializer if initializer.name == name)
