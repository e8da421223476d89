"""The ONNX Runtime engine."""

import copy
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from ultra_lightdefect.runtime.engines import import_optional
from ultra_lightdefect.runtime.parallel import count_allowed_cores


def open_session(model: Path | bytes, threads: int | None, optimize: bool = True) -> Any:
    """Return a CPU `InferenceSession`.

    Args:
        model: An ONNX file, or its content.
        threads: The number of threads that one inference uses. None is every allowed core.
        optimize: False opens the session faster, to read its metadata.
    """
    onnxruntime = import_optional("onnxruntime", "Run `pip install onnxruntime`.")
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    # With 0, ONNX Runtime starts a thread on every physical core of the machine, whatever the affinity mask.
    core_count = count_allowed_cores()
    options.intra_op_num_threads = threads or (0 if core_count == os.cpu_count() else core_count)
    options.add_session_config_entry("session.force_spinning_stop", "1")  # no busy cores between frames
    if not optimize:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


class OnnxRuntimeEngine:
    """Runs an ONNX file."""

    def __init__(self, path: Path, threads: int | None) -> None:
        self._model = path.read_bytes()  # a clone must run this network even if the file has been replaced
        self._open(threads)

    def _open(self, threads: int | None) -> None:
        self._session = open_session(self._model, threads)
        self._input_name = self._session.get_inputs()[0].name
        self._output_names = [output.name for output in self._session.get_outputs()]

    def run(self, pixels: NDArray[Any]) -> Sequence[NDArray[Any]]:
        return self._session.run(self._output_names, {self._input_name: pixels})

    def clone(self) -> "OnnxRuntimeEngine":
        engine = copy.copy(self)
        engine._open(threads=1)
        return engine
