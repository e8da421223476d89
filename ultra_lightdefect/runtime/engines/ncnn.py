"""The NCNN engine."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.engines import import_optional
from ultra_lightdefect.runtime.engines.base import concatenate_levels
from ultra_lightdefect.runtime.parallel import count_allowed_cores

NCNN_PARAM_FILENAME = "model.param"
NCNN_WEIGHTS_FILENAME = "model.bin"


class NcnnEngine:
    """Runs an NCNN model directory."""

    def __init__(self, directory: Path, threads: int | None) -> None:
        self._directory = directory
        self._ncnn = import_optional("ncnn", "Run `pip install ncnn`.")
        self._net = self._ncnn.Net()
        self._net.opt.num_threads = threads or count_allowed_cores()
        # An Arm board would compute in half precision, but the threshold was fitted in float32.
        self._net.opt.use_fp16_packed = False
        self._net.opt.use_fp16_storage = False
        self._net.opt.use_fp16_arithmetic = False
        status = self._net.load_param(str(directory / NCNN_PARAM_FILENAME))
        status = status or self._net.load_model(str(directory / NCNN_WEIGHTS_FILENAME))
        if status:
            raise RuntimeError(f"ncnn returned status {status}")
        # `output_names` also lists the unused outputs of Slice layers.
        self._output_names = sorted(name for name in self._net.output_names() if name.startswith("out"))

    def run(self, pixels: NDArray[Any]) -> Sequence[NDArray[Any]]:
        return concatenate_levels(self.extract_blobs(pixels, self._output_names))

    def clone(self) -> "NcnnEngine":
        return NcnnEngine(self._directory, threads=1)

    def extract_blobs(self, pixels: NDArray[Any], names: Sequence[str]) -> list[NDArray[Any]]:
        """Return the blobs called `names` for uint8 `pixels` of shape (1, height, width, channels)."""
        planes = pixels[0].transpose(2, 0, 1).astype(np.float32, order="C")
        with self._net.create_extractor() as extractor:
            extractor.input("in0", self._ncnn.Mat(planes))
            results = [extractor.extract(name) for name in names]
            if any(status for status, _ in results):
                raise UserError(f"ncnn cannot run a layer of {self._directory}.")
            return [np.array(blob) for _, blob in results]
