"""INT8 quantization of NCNN's files. NCNN's own INT8 tools are in no Python package."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.detections import Floats
from ultra_lightdefect.runtime.engines.ncnn import NCNN_PARAM_FILENAME, NCNN_WEIGHTS_FILENAME, NcnnEngine
from ultra_lightdefect.runtime.images import Image

INT8_TAG = 0x000D4B38  # precedes integer weights in the weights file
INT8_PARAMETER = "8=2"  # `int8_scale_term`: the layer has weight scales and an input scale
MAX_INT8 = 127
RANGE_PERCENTILE = 90  # of the calibration inputs' largest magnitudes

# Parameter ids in the .param file.
OUTPUT_COUNT = 0  # Convolution and InnerProduct; the channel count of BatchNorm
CONVOLUTION_HAS_BIAS = 5
CONVOLUTION_WEIGHT_COUNT = 6
INNER_PRODUCT_HAS_BIAS = 1
INNER_PRODUCT_WEIGHT_COUNT = 2
GROUP_NORM_CHANNELS = 1
GROUP_NORM_IS_AFFINE = 3
POOLING_IS_GLOBAL = 4
MEMORY_DATA_SIDES = (0, 1, 2, 11)


@dataclass(frozen=True, kw_only=True)
class NcnnLayer:
    """One line of a .param file."""

    line: str
    type: str
    inputs: list[str]
    outputs: list[str]
    parameters: dict[int, str]

    @classmethod
    def from_line(cls, line: str) -> Self:
        """Parse "type name input_count output_count inputs... outputs... id=value..."."""
        layer_type, _, input_count, output_count, *fields = line.split()
        inputs_end = int(input_count)
        outputs_end = inputs_end + int(output_count)
        assignments = (field.split("=") for field in fields[outputs_end:])
        return cls(
            line=line,
            type=layer_type,
            inputs=fields[:inputs_end],
            outputs=fields[inputs_end:outputs_end],
            parameters={int(parameter_id): value for parameter_id, value in assignments},
        )

    def get_integer(self, parameter_id: int) -> int:
        """Return an integer parameter, which is 0 by default."""
        return int(self.parameters.get(parameter_id, 0))

    def count_stored_values(self) -> int:
        """Return the number of 4-byte values that the layer has in a float32 weights file, which has no index."""
        match self.type:
            case "Convolution" | "ConvolutionDepthWise":
                return self._count_tagged_values(CONVOLUTION_WEIGHT_COUNT, CONVOLUTION_HAS_BIAS)
            case "InnerProduct":
                return self._count_tagged_values(INNER_PRODUCT_WEIGHT_COUNT, INNER_PRODUCT_HAS_BIAS)
            case "BatchNorm":
                return 4 * self.get_integer(OUTPUT_COUNT)
            case "GroupNorm" if self.get_integer(GROUP_NORM_IS_AFFINE):
                return 2 * self.get_integer(GROUP_NORM_CHANNELS)
            case "MemoryData":
                return math.prod(self.get_integer(side) or 1 for side in MEMORY_DATA_SIDES)
        return 0

    def _count_tagged_values(self, weight_count_id: int, has_bias_id: int) -> int:
        """A tag, the weights, and any biases."""
        bias_count = self.get_integer(OUTPUT_COUNT) if self.get_integer(has_bias_id) else 0
        return 1 + self.get_integer(weight_count_id) + bias_count


class NcnnQuantizer:
    """Calibrates a float32 NCNN model, and writes INT8 versions of it.

    Args:
        directory: Holds the float32 model.
        inputs: The calibration inputs, uint8 of shape (1, height, width, channels).
    """

    def __init__(self, directory: Path, inputs: Iterable[Image]) -> None:
        magic_number, counts, *lines = (directory / NCNN_PARAM_FILENAME).read_text("utf-8").splitlines()
        self._header = [magic_number, counts]
        self._layers = [NcnnLayer.from_line(line) for line in lines]
        values = np.fromfile(directory / NCNN_WEIGHTS_FILENAME, "<f4")
        layer_ends = np.cumsum([layer.count_stored_values() for layer in self._layers])
        if layer_ends[-1] != len(values):
            raise UserError("NCNN INT8 export cannot read a layer of this model. Export with precision='fp32'.")
        self._layer_values = np.split(values, layer_ends[:-1])

        indices = _find_hidden_convolutions(self._layers)
        # Each blob is extracted before its consumer has run, because NCNN then frees it.
        blob_names = [self._layers[index].inputs[0] for index in indices]
        engine = NcnnEngine(directory, threads=None)
        magnitudes = [[np.abs(blob).max() for blob in engine.extract_blobs(pixels, blob_names)] for pixels in inputs]
        self._input_ranges = list(zip(indices, np.percentile(magnitudes, RANGE_PERCENTILE, axis=0), strict=True))

    def write_model(self, directory: Path, float_layer_count: int) -> None:
        """Write the two files, with all hidden dense convolutions but the first `float_layer_count` in INT8."""
        input_ranges: Mapping[int, float] = dict(self._input_ranges[float_layer_count:])
        lines = list(self._header)
        with (directory / NCNN_WEIGHTS_FILENAME).open("wb") as weights_file:
            for index, (layer, values) in enumerate(zip(self._layers, self._layer_values, strict=True)):
                if index in input_ranges:
                    lines.append(f"{layer.line} {INT8_PARAMETER}")
                    weights_file.write(_quantize_convolution(layer, values, input_ranges[index]))
                else:
                    lines.append(layer.line)
                    weights_file.write(values.tobytes())
        (directory / NCNN_PARAM_FILENAME).write_text("\n".join(lines) + "\n", "utf-8")


def _find_hidden_convolutions(layers: list[NcnnLayer]) -> list[int]:
    """Return the indices of the dense convolutions that feed another. One on a pooled map is too small to gain."""
    pooled_blobs = {
        blob
        for layer in layers
        if layer.type == "Pooling" and layer.get_integer(POOLING_IS_GLOBAL)
        for blob in layer.outputs
    }
    hidden_blobs: set[str] = set()
    indices = []
    for index, layer in reversed(list(enumerate(layers))):
        is_hidden = not hidden_blobs.isdisjoint(layer.outputs)
        is_dense = layer.type == "Convolution"
        if is_hidden or is_dense:
            hidden_blobs.update(layer.inputs)
        if is_hidden and is_dense and layer.inputs[0] not in pooled_blobs:
            indices.append(index)
    return indices[::-1]


def _quantize_convolution(layer: NcnnLayer, values: Floats, input_range: float) -> bytes:
    """Return the stored form: a tag, INT8 weights padded to 4 bytes, biases, a scale per filter, the input scale."""
    weight_count = layer.get_integer(CONVOLUTION_WEIGHT_COUNT)
    filters = values[1 : 1 + weight_count].reshape(layer.get_integer(OUTPUT_COUNT), -1)
    biases = values[1 + weight_count :]
    filter_scales = MAX_INT8 / np.maximum(np.abs(filters).max(axis=1), 1e-12)
    input_scale = MAX_INT8 / max(input_range, 1e-12)
    integers = (filters * filter_scales[:, None]).round().astype(np.int8)
    padding = bytes(-weight_count % 4)
    floats = np.concatenate((biases, filter_scales, [input_scale])).astype("<f4")
    return INT8_TAG.to_bytes(4, "little") + integers.tobytes() + padding + floats.tobytes()
