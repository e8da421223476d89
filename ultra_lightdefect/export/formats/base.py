"""The interface of an export format: what it converts, and what it returns."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

import onnx
from ultralytics.nn.tasks import DetectionModel

from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.export.calibration import iter_calibration_inputs
from ultra_lightdefect.runtime.base_detector import BaseDetector
from ultra_lightdefect.runtime.engines import SPEC_FILENAME
from ultra_lightdefect.runtime.images import Image
from ultra_lightdefect.schemas.model_metadata import METADATA_KEY, ModelSpec


@dataclass(frozen=True, kw_only=True)
class ExportContext:
    """The input of every exporter.

    Attributes:
        model: The checkpoint's model.
        graph: Its float32 ONNX graph.
        spec: The metadata, without the fitted threshold.
        dataset: Supplies the calibration images.
        engine: The engine that an ONNX file is optimized for and validated on.
        resources: Owns the temporary files and processes. Candidates are valid until it is closed.
    """

    model: DetectionModel
    graph: onnx.ModelProto
    spec: ModelSpec
    dataset: Dataset
    engine: str
    resources: ExitStack

    def iter_calibration_inputs(self) -> Iterator[Image]:
        """Yield the network inputs to calibrate on. Every call yields the same ones."""
        return iter_calibration_inputs(self.dataset, self.spec.preprocessing)

    def create_directory(self) -> Path:
        """Return an empty temporary directory."""
        return Path(self.resources.enter_context(tempfile.TemporaryDirectory()))

    def create_model_directory(self, engine: str, precision: str) -> tuple[Path, ModelSpec]:
        """Return a temporary model directory that holds only its metadata, and that metadata."""
        directory = self.create_directory()
        spec = replace(self.spec, engine=engine, precision=precision)
        (directory / SPEC_FILENAME).write_text(spec.to_metadata()[METADATA_KEY], "utf-8")
        return directory, spec


@dataclass(frozen=True, kw_only=True)
class ExportCandidate:
    """A converted model that has not been validated.

    Attributes:
        path: A temporary ONNX file or model directory.
        detector: Runs it.
        quantized_operators: Describes what is INT8. None for a float model.
        cpu_fallback_layers: For an NPU, the types of the layers that it cannot run. Otherwise None.
    """

    path: Path
    detector: BaseDetector
    quantized_operators: str | None = None
    cpu_fallback_layers: list[str] | None = None


class Exporter(Protocol):
    """Converts a model to one format. Its constructor raises a `UserError` if the converter is not available."""

    def get_output_names(self, stem: str, precision: str) -> dict[str, str]:
        """Return the name of the file or directory to write for each precision. The last is the one to deploy."""

    def iter_candidates(self, context: ExportContext, precision: str) -> Iterator[ExportCandidate]:
        """Yield conversions at `precision` ("fp32" or "int8"), from the fastest to the most accurate."""
