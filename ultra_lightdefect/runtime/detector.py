"""The detector for exported models."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.base_detector import BaseDetector
from ultra_lightdefect.runtime.detections import Detections, Floats
from ultra_lightdefect.runtime.engines import SPEC_FILENAME, Engine, has_int8_kernels, list_engines, open_engine
from ultra_lightdefect.runtime.engines.base import EnginePool, StockInputAdapter, find_fastest_engine
from ultra_lightdefect.runtime.engines.onnxruntime import open_session
from ultra_lightdefect.runtime.images import Image
from ultra_lightdefect.runtime.parallel import count_allowed_cores, map_ordered
from ultra_lightdefect.runtime.postprocessing import decode_stock
from ultra_lightdefect.runtime.references import ReferenceSet, ReferenceSource
from ultra_lightdefect.runtime.results import FrameResult
from ultra_lightdefect.runtime.rules import RulesSource
from ultra_lightdefect.runtime.sources import Frame, Source, is_one_image, iter_frames
from ultra_lightdefect.schemas.model_metadata import METADATA_KEY, ModelSpec

__all__ = ["BaseDetector", "Detector", "FrameResult", "PooledDetector", "read_model_spec"]


class Detector(BaseDetector):
    """Runs an exported model. Calls from several threads share one engine, one at a time.

    Args:
        path: An ONNX file, or a model directory from `export --format`.
        threads: For the engine, and the number of frames that `stream` works on. The default is every allowed core.
        conf: Defects score above this, unless the rules say otherwise. The default is the file's fitted threshold.
        engine: For an ONNX file, "openvino" or "onnxruntime". The default is the one that an INT8 file is optimized
            for, or else the faster in a short benchmark.
        scale, rules, reference, frame_check, candidate_ratio: As for `BaseDetector`.

    Attributes:
        worker_count: The number of frames that `stream` and `create_pool` work on at once.
        model_sha256: Of the ONNX file; or of a model directory's files, in order of name.
    """

    def __init__(
        self,
        path: str | Path,
        threads: int | None = None,
        conf: float | None = None,
        engine: str | None = None,
        scale: float | str | None = None,
        *,
        rules: RulesSource | None = None,
        reference: ReferenceSource | ReferenceSet | None = None,
        frame_check: bool = True,
        candidate_ratio: float = 1.0,
    ) -> None:
        path = Path(path)
        if threads is not None and threads < 1:
            raise UserError(f"threads={threads} must be 1 or more.")
        metadata = _read_metadata(path)
        spec = ModelSpec.from_metadata(metadata, path)
        is_stock_export = METADATA_KEY not in metadata
        engines = {name: open_engine(name, path, threads) for name in _list_candidate_engines(path, spec, engine)}
        if is_stock_export:
            engines = {name: StockInputAdapter(candidate) for name, candidate in engines.items()}
        engine_name = find_fastest_engine(engines, np.zeros(spec.preprocessing.input_shape, np.uint8))
        super().__init__(
            spec,
            engine_name,
            conf,
            decode_stock if is_stock_export else None,
            scale=scale,
            rules=rules,
            reference=reference,
            frame_check=frame_check,
            candidate_ratio=candidate_ratio,
        )
        self.worker_count = threads or count_allowed_cores()
        self.model_sha256 = _hash_model(path)
        self._engine = engines[engine_name]
        self._engine_pools: dict[int, EnginePool] = {}  # by size, kept for the next stream

    def run_network(self, pixels: Image) -> Sequence[Floats]:
        return self._engine.run(pixels)

    def create_pool(self, worker_count: int | None = None) -> "PooledDetector":
        """Return a detector with this one's settings that serves `worker_count` threads at once.

        Each gets a single-threaded engine, which gives more frames a second than sharing a multi-threaded one.
        """
        worker_count = worker_count or self.worker_count
        with self._lock:
            if worker_count not in self._engine_pools:
                self._engine_pools[worker_count] = EnginePool([self._engine.clone() for _ in range(worker_count)])
        return PooledDetector(self, self._engine_pools[worker_count])

    def stream(self, source: Source, postprocess: Callable[[FrameResult], Any] | None = None) -> Iterator[Any]:
        """Yield a `FrameResult` for each frame of a source, in order. A bad frame is an "error", and the rest go on.

        Args:
            source: Anything that `sources.iter_frames` takes: an image, a directory, a video, a camera, or arrays.
            postprocess: Runs on each result in its worker thread. What it returns is yielded instead.
        """
        frames = iter_frames(source)
        worker_count = 1 if is_one_image(source) else self.worker_count
        detector = self if worker_count == 1 else self.create_pool(worker_count)

        def process_frame(frame: Frame) -> Any:
            result = detector.inspect_frame(frame)
            return postprocess(result) if postprocess else result

        return map_ordered(process_frame, frames, worker_count)


class PooledDetector(BaseDetector):
    """Runs concurrent calls on the engines of a pool. `Detector.create_pool` makes one."""

    def __init__(self, detector: Detector, pool: EnginePool) -> None:
        super().__init__(
            detector.spec,
            detector.engine,
            detector.conf,
            detector._decode,
            scale=detector.scale,
            rules=detector.rules,
            reference=detector.references,
            frame_check=detector.frame_checker is not None,
            candidate_ratio=detector.candidate_ratio,
        )
        self.model_sha256 = detector.model_sha256
        self._pool = pool

    def run_network(self, pixels: Image) -> Sequence[Floats]:
        return self._run_on_idle_engine(pixels, lambda outputs: [output.copy() for output in outputs])

    def _find_candidates(self, pixels: Image, min_score: float) -> Detections:
        return self._run_on_idle_engine(pixels, lambda outputs: self._decode(outputs, min_score))

    def _run_on_idle_engine[Result](self, pixels: Image, consume: Callable[[Sequence[Floats]], Result]) -> Result:
        engine: Engine = self._pool.acquire()
        try:
            return consume(engine.run(pixels))
        finally:
            self._pool.release(engine)


def read_model_spec(path: str | Path) -> ModelSpec:
    """Return the metadata of an ONNX file or a model directory, without loading it into an engine."""
    return ModelSpec.from_metadata(_read_metadata(Path(path)), path)


def _read_metadata(path: Path) -> dict[str, str]:
    if (path / SPEC_FILENAME).is_file():
        return {METADATA_KEY: (path / SPEC_FILENAME).read_text("utf-8-sig", "replace")}
    if not path.is_file():
        problem = f"has no {SPEC_FILENAME}" if path.exists() else "does not exist"
        raise UserError(f"{path} {problem}. Give an .onnx file, or a directory from `lightdefect export --format`.")
    try:
        return open_session(path, threads=1, optimize=False).get_modelmeta().custom_metadata_map
    except (ImportError, UserError):
        raise
    except Exception as error:  # ONNX Runtime's errors share no other base class
        raise UserError(f"{path} is damaged, or is not an ONNX model. `lightdefect export` makes one.") from error


def _list_candidate_engines(path: Path, spec: ModelSpec, requested_engine: str | None) -> list[str]:
    if path.is_dir():
        return [str(spec.engine)]
    names = list_engines(requested_engine)
    if spec.engine in names and has_int8_kernels(spec.engine):
        return [spec.engine]
    return names


def _hash_model(path: Path) -> str:
    digest = hashlib.sha256()
    for file in sorted(path.iterdir()) if path.is_dir() else [path]:
        if file.is_file() and not file.name.startswith("."):
            digest.update(file.read_bytes())
    return digest.hexdigest()
