"""Running an exported detector. Needs only NumPy, OpenCV and ONNX Runtime."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ultra_lightdefect.runtime.detections import Detections
    from ultra_lightdefect.runtime.detector import Detector
    from ultra_lightdefect.runtime.results import FrameError, FrameResult

__all__ = ["Detections", "Detector", "FrameError", "FrameResult"]

_MODULES = {"Detections": "detections", "Detector": "detector", "FrameError": "results", "FrameResult": "results"}


def __getattr__(name: str) -> Any:
    """Import on first use, so that the command line can read the engine registry without NumPy and OpenCV."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
