"""The registry of inference engines. Importing it loads none of them."""

import os
import platform
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, Protocol

from ultra_lightdefect.errors import UserError

if TYPE_CHECKING:
    from numpy.typing import NDArray

SPEC_FILENAME = "lightdefect.json"  # the metadata in a model directory

# ONNX Runtime reports usage over the network unless this is set before its first session.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


class Engine(Protocol):
    """A network that one library has loaded. It serves one thread at a time."""

    def run(self, pixels: "NDArray[Any]") -> "Sequence[NDArray[Any]]":
        """Return the network's outputs for one input. They are valid until the next call."""

    def clone(self) -> "Engine":
        """Return an independent, single-threaded engine for the same network."""


@dataclass(frozen=True, kw_only=True)
class EngineInfo:
    """An entry of the registry.

    Attributes:
        class_name: Of the `Engine` in the module that has the engine's name. It takes `(path, threads)`.
        package: The top-level package that the engine imports.
        reads_onnx: Whether it runs ONNX files, and not only its own model directory.
        has_arm_int8: False if it runs INT8 layers in float on Arm CPUs.
    """

    class_name: str
    package: str
    reads_onnx: bool = False
    has_arm_int8: bool = True


# The engine that is usually faster on x86 comes first.
ENGINES = {
    "openvino": EngineInfo(class_name="OpenVinoEngine", package="openvino", reads_onnx=True, has_arm_int8=False),
    "onnxruntime": EngineInfo(class_name="OnnxRuntimeEngine", package="onnxruntime", reads_onnx=True),
    "ncnn": EngineInfo(class_name="NcnnEngine", package="ncnn"),
    "rknn": EngineInfo(class_name="RknnEngine", package="rknnlite"),
}
ONNX_ENGINE_NAMES = tuple(name for name, info in ENGINES.items() if info.reads_onnx)


def has_int8_kernels(name: str) -> bool:
    """Return whether the engine `name` computes INT8 layers in integers on this CPU."""
    return ENGINES[name].has_arm_int8 or not platform.machine().lower().startswith(("arm", "aarch"))


def list_engines(name: str | None = None) -> list[str]:
    """List the installed engines that run ONNX files, the best default for this CPU first.

    Args:
        name: List only this engine.

    Raises:
        UserError: If `name` is not installed, or if no engine is.
    """
    installed = [candidate for candidate in ONNX_ENGINE_NAMES if find_spec(ENGINES[candidate].package)]
    if not installed:
        raise UserError("No engine for ONNX files is installed. Run `pip install onnxruntime`.")
    if name is None:
        return sorted(installed, key=has_int8_kernels, reverse=True)
    if name not in installed:
        raise UserError(f"engine={name!r} is not installed. Install it, or choose from: {', '.join(installed)}.")
    return [name]


def open_engine(name: str, path: Path, threads: int | None) -> Engine:
    """Load a network.

    Args:
        name: A key of `ENGINES`.
        path: An ONNX file, or the model directory of that engine.
        threads: The number of threads that one inference uses. None is every allowed core.
    """
    if name not in ENGINES:
        raise UserError(f"{path} is for the unknown engine {name!r}. The known ones are: {', '.join(ENGINES)}.")
    engine_class = getattr(import_module(f"{__name__}.{name}"), ENGINES[name].class_name)
    try:
        return engine_class(path, threads)
    except RuntimeError as error:
        raise UserError(f"{name} cannot load {path}. Copy all of it again, or export it again.") from error


def import_optional(module_name: str, advice: str) -> ModuleType:
    """Import a module that the user may not have installed, or raise a `UserError` that ends in `advice`."""
    try:
        return import_module(module_name)
    except ModuleNotFoundError as error:
        raise UserError(f"{error.name} is not installed. {advice}") from error
