"""GPTQ (Frantar et al., ICLR 2023): rounding the weights of a filter so that their errors cancel on real inputs.

Adjacent pixels and channels are strongly correlated, so one weight can compensate for another's rounding error. In
the first layer, this keeps the sum of each filter, and so its response to brightness. The bias then absorbs the mean
error that remains. Neither costs inference time.
"""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx.numpy_helper import from_array, to_array

from ultra_lightdefect.export.onnx_graph import INPUT_NAME
from ultra_lightdefect.export.quantization.schemes import is_grouped_convolution
from ultra_lightdefect.runtime.detections import Floats
from ultra_lightdefect.runtime.engines.onnxruntime import open_session
from ultra_lightdefect.runtime.images import Image

PATCHES_PER_INPUT = 48  # sampled from each layer's input
MAX_FILTER_SIZE = 1200  # weights: the time is cubic in it, and the errors of a larger filter average out
DAMPING = 0.01  # of the mean variance, added to the diagonal
MAX_WEIGHT = 64  # the magnitude of a 7-bit weight


@dataclass(frozen=True, kw_only=True)
class PatchStatistics:
    """Of the input patches of a convolution whose filters have n weights."""

    mean: NDArray[np.float64]  # (n,)
    covariance: NDArray[np.float64]  # (n, n)


def compute_patch_statistics(graph: onnx.ModelProto, inputs: Iterable[Image]) -> dict[str, PatchStatistics]:
    """Measure the input patches of each dense convolution.

    Args:
        graph: A float32 graph.
        inputs: Network inputs, uint8 of shape (1, height, width, channels).

    Returns:
        The statistics by the name of the weight tensor.
    """
    weight_shapes = {
        initializer.name: tuple(initializer.dims)
        for initializer in graph.graph.initializer
        if len(initializer.dims) == 4 and np.prod(initializer.dims[1:]) <= MAX_FILTER_SIZE
    }
    convolutions = [
        node
        for node in graph.graph.node
        if node.op_type == "Conv" and node.input[1] in weight_shapes and not is_grouped_convolution(node)
    ]
    tensor_names = sorted({node.input[0] for node in convolutions})
    probe = deepcopy(graph)
    probe.graph.output.extend(onnx.ValueInfoProto(name=name) for name in tensor_names)
    session = open_session(probe.SerializeToString(), None)
    generator = np.random.default_rng(0)
    moments: dict[str, NDArray[np.float64]] = {}
    # Moments are taken about a first patch. About zero, a small variance would be lost in float32 rounding.
    origins: dict[str, Floats] = {}
    for pixels in inputs:
        feature_maps = dict(zip(tensor_names, session.run(tensor_names, {INPUT_NAME: pixels}), strict=True))
        for node in convolutions:
            input_name, weight_name = node.input[:2]
            patches = _sample_patches(feature_maps[input_name][0], weight_shapes[weight_name][2:], generator)
            patches = patches - origins.setdefault(weight_name, patches[0])
            # With a column of ones, the last row of the product holds the sums and the patch count.
            patches = np.column_stack((patches, np.ones(len(patches), np.float32)))
            if weight_name not in moments:
                moments[weight_name] = np.zeros((patches.shape[1], patches.shape[1]))
            moments[weight_name] += patches.T @ patches
    statistics = {}
    for weight_name, sums in moments.items():
        means = sums / sums[-1, -1]
        mean = means[-1, :-1]
        covariance = means[:-1, :-1] - np.outer(mean, mean)
        statistics[weight_name] = PatchStatistics(mean=origins[weight_name] + mean, covariance=covariance)
    return statistics


def _sample_patches(feature_map: Floats, kernel_hw: tuple[int, ...], generator: np.random.Generator) -> Floats:
    """Return random patches of a zero-padded (channels, height, width) map, as (patches, filter size)."""
    _, height, width = feature_map.shape
    kernel_height, kernel_width = kernel_hw
    tops = generator.integers(height, size=(PATCHES_PER_INPUT, 1, 1)) - kernel_height // 2
    lefts = generator.integers(width, size=(PATCHES_PER_INPUT, 1, 1)) - kernel_width // 2
    rows = tops + np.arange(kernel_height)[:, None]
    columns = lefts + np.arange(kernel_width)
    is_inside = (rows >= 0) & (rows < height) & (columns >= 0) & (columns < width)
    patches = np.where(is_inside, feature_map[:, rows % height, columns % width], 0)
    return patches.swapaxes(0, 1).reshape(PATCHES_PER_INPUT, -1)


def apply_gptq(quantized: onnx.ModelProto, graph: onnx.ModelProto, statistics: Mapping[str, PatchStatistics]) -> None:
    """Replace the integer weights and biases that ONNX Runtime's quantizer made, and keep its scales.

    Args:
        quantized: The quantized graph, which is modified.
        graph: The float32 graph that it was made from.
        statistics: From `compute_patch_statistics(graph, ...)`.
    """
    float_nodes = {node.name: node for node in graph.graph.node}
    float_tensors = {initializer.name: initializer for initializer in graph.graph.initializer}
    tensors = {initializer.name: initializer for initializer in quantized.graph.initializer}
    # The integers and the scales of each constant, by the name that a convolution reads.
    constants = {
        node.output[0]: (tensors[node.input[0]], to_array(tensors[node.input[1]]))
        for node in quantized.graph.node
        if node.op_type == "DequantizeLinear" and node.input[0] in tensors
    }
    for node in quantized.graph.node:
        if node.op_type != "Conv" or node.input[1] not in constants:
            continue
        _, weight_name, *bias_names = float_nodes[node.name].input
        if weight_name not in statistics:
            continue
        integers, scales = constants[node.input[1]]
        filters = to_array(float_tensors[weight_name]).reshape(len(scales), -1) / scales[:, None]
        mean = statistics[weight_name].mean
        moments = statistics[weight_name].covariance
        if not bias_names:  # the weights must cancel the mean error too
            moments = moments + np.outer(mean, mean)
        rounded = round_filters(filters, moments)
        integers.CopyFrom(from_array(rounded.reshape(integers.dims), integers.name))
        if bias_names:
            bias = to_array(float_tensors[bias_names[0]]) + (filters - rounded) @ mean * scales
            bias_integers, bias_scales = constants[node.input[2]]
            limit = np.iinfo(np.int32).max
            rounded_bias = (bias / bias_scales).round().clip(-limit, limit).astype(np.int32)
            bias_integers.CopyFrom(from_array(rounded_bias, bias_integers.name))


def round_filters(filters: Floats, moments: NDArray[np.float64]) -> NDArray[np.int8]:
    """Round one weight of every filter at a time, and distribute its error over the weights that remain.

    Args:
        filters: Shape (filters, n), in quantization steps.
        moments: Shape (n, n): the second moments of the inputs that the weights multiply.

    Returns:
        Shape (filters, n), from -`MAX_WEIGHT` to `MAX_WEIGHT`.
    """
    damped = moments + np.eye(len(moments)) * (DAMPING * moments.diagonal().mean() + 1e-12)
    error_factors = np.linalg.cholesky(np.linalg.inv(damped)).T
    weights = filters.T.astype(np.float64, order="C")
    for index, factors in enumerate(error_factors):
        rounded = weights[index].round().clip(-MAX_WEIGHT, MAX_WEIGHT)
        weights[index + 1 :] -= np.outer(factors[index + 1 :] / factors[index], weights[index] - rounded)
        weights[index] = rounded
    return weights.T.astype(np.int8)
