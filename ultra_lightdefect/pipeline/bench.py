"""`lightdefect bench`."""

from collections.abc import Sequence
from pathlib import Path

from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.evaluation.latency import measure_latencies, read_timing_frames
from ultra_lightdefect.pipeline.formats import is_exported_model
from ultra_lightdefect.runtime.base_detector import BaseDetector
from ultra_lightdefect.runtime.detector import Detector
from ultra_lightdefect.runtime.engines import list_engines
from ultra_lightdefect.runtime.images import Image
from ultra_lightdefect.schemas.preprocessing import InputSize
from ultra_lightdefect.schemas.results import Timing

PRECISIONS = ("fp32", "int8", "torch")
TIMED_IMAGE_COUNT = 16


def bench(
    models: Sequence[str | Path],
    data: str | Path | Dataset | None = None,
    imgsz: InputSize | None = None,
    precisions: Sequence[str] = ("fp32", "int8"),
    threads: int = 1,
    seconds: float = 2.0,
) -> list[Timing]:
    """Time models in interleaved rounds, each on its fastest engine.

    Args:
        models: Exported models, which are timed as they are; checkpoints; or model YAMLs.
        data: The data set whose "val" images, with their reference images, are the frames. By default they are noise.
        imgsz: The input size of checkpoints and YAMLs. By default that of the first trained model.
        precisions: How to run checkpoints and YAMLs: exported to "fp32" or "int8" ONNX, or in "torch".
        threads: For each engine.
        seconds: The time for each model on each engine.

    Returns:
        A row for each model and precision, in the order of `models`.
    """
    if unknown := set(precisions) - set(PRECISIONS):
        raise UserError(f"Unknown precision '{unknown.pop()}'. Choose from: {', '.join(PRECISIONS)}.")
    if threads < 1:
        raise UserError(f"threads={threads}: expected 1 or more.")
    if not 0 <= seconds < float("inf"):
        raise UserError(f"seconds={seconds}: expected a finite time of 0 or more.")
    names = list(map(str, models))
    dataset = open_dataset(data) if data else None
    images, references = read_timing_frames(dataset, TIMED_IMAGE_COUNT) if dataset else ([], [])
    rows = _open_detectors(names, dataset, images, imgsz, precisions, threads)
    all_detectors = [detector for detectors in rows.values() for detector in detectors]
    latencies = measure_latencies(all_detectors, images, seconds, references=references)
    latency_by_detector = dict(zip(all_detectors, latencies, strict=True))
    timings = [
        Timing(
            model=model,
            trained=_is_trained(model),
            precision=precision,
            input_size=detectors[0].spec.preprocessing.size_hw,
            threads=threads,
            latency=min(map(latency_by_detector.__getitem__, detectors), key=lambda latency: latency.network_ms),
        )
        for (model, precision), detectors in rows.items()
    ]
    return sorted(timings, key=lambda timing: names.index(timing.model))


def _open_detectors(
    models: list[str],
    dataset: Dataset | None,
    images: list[Image],
    imgsz: InputSize | None,
    precisions: Sequence[str],
    threads: int,
) -> dict[tuple[str, str], Sequence[BaseDetector]]:
    """Return a detector for each engine, by (model, precision). The first trained model sets the others' shape."""
    class_count = len(dataset.names) if dataset else None
    channels = dataset.channels if dataset else None
    rows: dict[tuple[str, str], Sequence[BaseDetector]] = {}
    for model in sorted(models, key=lambda model: (not is_exported_model(model), not _is_trained(model))):
        if is_exported_model(model):
            engines = list_engines() if Path(model).is_file() else [None]
            detectors = [Detector(model, threads, engine=engine) for engine in engines]
            rows[model, detectors[0].spec.precision] = detectors
        else:
            from ultra_lightdefect.export.timing import create_timing_detectors  # imports torch

            by_precision = create_timing_detectors(
                model, precisions, imgsz, class_count, channels or 3, images, threads
            )
            rows |= {(model, precision): detectors for precision, detectors in by_precision.items()}
        first_spec = next(iter(rows.values()))[0].spec
        imgsz = imgsz or first_spec.preprocessing.size_hw
        class_count = class_count or len(first_spec.names)
        channels = channels or first_spec.preprocessing.channels
    return rows


def _is_trained(model: str) -> bool:
    return is_exported_model(model) or Path(model).suffix.lower() == ".pt"
