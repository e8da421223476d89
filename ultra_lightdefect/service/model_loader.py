"""The model that a server uses, and replacing it while requests are in flight."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.detector import Detector, PooledDetector

logger = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class LoadedModel:
    """A detector that runs `worker_count` frames at once. `name` is its file's, after following links."""

    name: str
    detector: PooledDetector
    worker_count: int


class ModelLoader:
    """Holds the current model. A request reads `model` once, so it finishes on the model that it started with.

    Attributes:
        model: The current model.
        reload_error: Why the latest reload was refused, or None if it succeeded.
    """

    def __init__(self, path: Path, create_detector: Callable[[Path], Detector]) -> None:
        self._path = path
        self._create_detector = create_detector
        self._lock = threading.Lock()
        self.model = self._load_model()
        self.reload_error: str | None = None

    def reload_model(self) -> LoadedModel:
        """Read the model, rules and references again, and switch to them. On `UserError`, the current model stays."""
        with self._lock:
            try:
                self.model = self._load_model()
            except Exception as error:  # the engines' errors share no base class
                self.reload_error = f"The model was not replaced: {error}"
                logger.error("%s", self.reload_error)
                raise UserError(self.reload_error) from error
            self.reload_error = None
            logger.info("Switched to %s, SHA-256 %s", self.model.name, self.model.detector.model_sha256)
            return self.model

    def _load_model(self) -> LoadedModel:
        path = self._path.resolve()
        initial_state = _read_file_state(path)
        detector = self._create_detector(path)
        spec = detector.spec
        if spec.preprocessing.uses_reference and detector.references is None:
            raise UserError(f"model={path} compares each frame with a good part. Give that image as `reference`.")
        if spec.unusable_reason and detector.frame_checker:
            raise UserError(f"model={path} cannot pass a part: {spec.unusable_reason}")
        pool = detector.create_pool()
        pixels = np.full(spec.preprocessing.input_shape, spec.preprocessing.pad_value, np.uint8)
        for _ in range(detector.worker_count):  # this also keeps each engine's slow first run out of a request
            if not all(np.isfinite(output).all() for output in pool.run_network(pixels)):
                raise UserError(f"model={path} is damaged: its outputs are not finite.")
        if _read_file_state(path) != initial_state:  # the hash in the records would be another file's
            raise UserError(f"model={path} changed while it was being loaded.")
        return LoadedModel(name=path.name, detector=pool, worker_count=detector.worker_count)


def _read_file_state(path: Path) -> list[tuple[int, int, int]]:
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    statuses = [file.stat() for file in files if file.is_file()]
    return [(status.st_ino, status.st_size, status.st_mtime_ns) for status in statuses]
