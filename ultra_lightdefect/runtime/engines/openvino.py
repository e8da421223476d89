"""The OpenVINO engine."""

import sys
import threading
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from numpy.typing import NDArray

from ultra_lightdefect.runtime.engines import import_optional

OPENVINO_FILENAME = "model.xml"
_CONVERTER_MODULE = "openvino.tools.ovc"
_FIRST_INFERENCE_LOCK = threading.Lock()  # two engines that run their first inference at once can deadlock in OpenVINO


def import_openvino() -> ModuleType:
    """Import OpenVINO without its model converter, which reports usage over the network when it is imported."""
    is_blocked = sys.modules.setdefault(_CONVERTER_MODULE, None) is None  # type: ignore[arg-type]
    try:
        openvino = import_optional("openvino", "Run `pip install openvino`.")
    finally:
        if is_blocked:
            del sys.modules[_CONVERTER_MODULE]
    # A plain import defines this name, and stock `yolo export` in the same process needs it.
    vars(openvino).setdefault("convert_model", _convert_model)
    return openvino


def _convert_model(*args: Any, **kwargs: Any) -> Any:
    return import_module(_CONVERTER_MODULE).convert_model(*args, **kwargs)


class OpenVinoEngine:
    """Runs an ONNX file or an OpenVINO model directory."""

    def __init__(self, model: "Path | OpenVinoEngine", threads: int | None) -> None:
        """From another engine, it opens in a third of the time that compiling a file takes."""
        config = {
            "PERFORMANCE_HINT": "LATENCY",
            "INFERENCE_PRECISION_HINT": "f32",  # some CPUs would decode boxes in bfloat16
            "INFERENCE_NUM_THREADS": threads or 0,
            "ENABLE_CPU_PINNING": False,  # or every detector of a process would be pinned to the same cores
        }
        core = import_openvino().Core()
        self._compiled_model: Any
        if isinstance(model, OpenVinoEngine):
            self._compiled_model = core.import_model(model._compiled_model.export_model(), "CPU", config)
        else:
            path = model / OPENVINO_FILENAME if model.is_dir() else model
            self._compiled_model = core.compile_model(str(path), "CPU", config)
        self._request = self._compiled_model.create_infer_request()
        self._input_buffer: NDArray[Any] | None = None
        self._output_buffers: list[NDArray[Any]] = []

    def run(self, pixels: NDArray[Any]) -> Sequence[NDArray[Any]]:
        if self._input_buffer is None or self._input_buffer.shape != pixels.shape:
            self._input_buffer = self._bind_buffers(pixels.shape)
        self._input_buffer[...] = pixels
        self._request.infer(share_outputs=True)
        return self._output_buffers

    def clone(self) -> "OpenVinoEngine":
        return OpenVinoEngine(self, threads=1)

    def _bind_buffers(self, input_shape: tuple[int, ...]) -> NDArray[Any]:
        """Return the request's input buffer. A network with a dynamic input has no output buffers until it has run."""
        input_tensor = self._request.get_input_tensor()
        input_tensor.set_shape(input_shape)
        with _FIRST_INFERENCE_LOCK:
            self._request.infer()
        self._output_buffers = [output.data for output in self._request.output_tensors]
        return input_tensor.data
