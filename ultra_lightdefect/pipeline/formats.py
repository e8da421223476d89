"""Opening any model file as a detector. Only a checkpoint imports torch."""

from pathlib import Path

from ultra_lightdefect.runtime.base_detector import BaseDetector
from ultra_lightdefect.runtime.detector import Detector
from ultra_lightdefect.schemas.preprocessing import InputSize


def is_exported_model(model: str | Path) -> bool:
    """Return whether the path is an ONNX file or a model directory, and not a checkpoint or a YAML."""
    return Path(model).suffix.lower() == ".onnx" or Path(model).is_dir()


def open_detector(
    model: str | Path, imgsz: InputSize | None = None, engine: str | None = None, threads: int | None = None
) -> BaseDetector:
    """Open a checkpoint, an ONNX file or a model directory.

    Args:
        model: Its path.
        imgsz: For a checkpoint, the input size; by default the one it was trained at. An exported model keeps its own.
        engine: For an ONNX file; by default the fastest that is installed.
        threads: By default all cores.
    """
    if is_exported_model(model):
        return Detector(model, threads, engine=engine)
    from ultra_lightdefect.export.onnx_graph import TorchDetector, build_model_spec
    from ultra_lightdefect.models.checkpoints import load_trained

    network = load_trained(model)
    return TorchDetector(network, build_model_spec(network, imgsz), threads)
