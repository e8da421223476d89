"""The engine for Rockchip NPUs."""

import inspect
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.engines import import_optional
from ultra_lightdefect.runtime.engines.base import concatenate_levels

RKNN_FILENAME = "model.rknn"


class RknnEngine:
    """Runs an RKNN model directory. The NPU has no thread count."""

    def __init__(self, directory: Path, threads: int | None) -> None:
        self._directory = directory
        api = import_optional("rknnlite.api", f"{directory} runs on a Rockchip board, with rknn-toolkit-lite2.")
        self._npu = api.RKNNLite()
        status = self._npu.load_rknn(str(directory / RKNN_FILENAME)) or self._npu.init_runtime()
        if status:
            raise RuntimeError(f"rknn returned status {status}")
        # Without `reuse_outputs`, which version 2.5 added, each call allocates its outputs and memory grows.
        can_reuse_outputs = "reuse_outputs" in inspect.signature(self._npu.inference).parameters
        self._options = {"reuse_outputs": True} if can_reuse_outputs else {}

    def run(self, pixels: NDArray[Any]) -> Sequence[NDArray[Any]]:
        level_maps = self._npu.inference(inputs=[pixels], data_format=["nhwc"], **self._options)
        if level_maps is None:
            raise UserError(f"The NPU failed to run {self._directory}. rknn-toolkit-lite2 has logged the cause.")
        return concatenate_levels(level_maps)

    def clone(self) -> "RknnEngine":
        return RknnEngine(self._directory, threads=1)
