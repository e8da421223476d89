"""The measurements that the reports of `compress`, `prune` and `ablate` share."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import onnx
from msgspec.structs import asdict
from ultralytics.nn.tasks import DetectionModel
from ultralytics.utils.torch_utils import get_cpu_info

from ultra_lightdefect import __version__
from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.evaluation.evaluation_set import EvaluationSet
from ultra_lightdefect.evaluation.latency import measure_latencies, read_timing_frames
from ultra_lightdefect.export.onnx_graph import build_model_spec, create_detector, export_fp32_graph
from ultra_lightdefect.nn.cost import measure_cost
from ultra_lightdefect.runtime import Detector
from ultra_lightdefect.schemas.results import DatasetSummary, LayerCost, ModelCost, RunResults

TIMED_IMAGE_COUNT = 12
MAX_TIMED_FRAMES = 240


@dataclass(frozen=True, kw_only=True)
class OnnxModel:
    """A model, and its ONNX form on one thread. PyTorch's times would say little about deployment."""

    model: DetectionModel
    detector: Detector
    file_bytes: int

    @staticmethod
    def from_model(
        model: DetectionModel,
        *,
        onnx_path: Path | None = None,
        size_hw: tuple[int, int] | None = None,
        rules: str | Path | None = None,
    ) -> "OnnxModel":
        """Use the file at `onnx_path`, or else export float32 at `size_hw`, by default the model's own input size."""
        graph = onnx.load(onnx_path) if onnx_path else export_fp32_graph(model, build_model_spec(model, size_hw))
        detector = create_detector(graph, threads=1, rules=rules)
        return OnnxModel(model=model, detector=detector, file_bytes=graph.ByteSize())


def measure_model_costs(models: Mapping[str, OnnxModel], dataset: Dataset) -> dict[str, ModelCost]:
    """Return each named model's size, and its latency on validation images of `dataset`."""
    images, references = read_timing_frames(dataset, TIMED_IMAGE_COUNT)
    detectors = [model.detector for model in models.values()]
    latencies = measure_latencies(detectors, images, references=references, max_frame_count=MAX_TIMED_FRAMES)
    costs = {}
    for (name, model), latency in zip(models.items(), latencies, strict=True):
        size_hw = model.detector.spec.preprocessing.size_hw
        cost = measure_cost(model.model, size_hw)
        costs[name] = ModelCost(
            name=name,
            parameters=cost.parameters,
            flops=cost.flops,
            file_bytes=model.file_bytes,
            layers=[LayerCost(channels=row.channels, parameters=row.parameters, flops=row.flops) for row in cost.rows],
            latency=latency,
            input_size_hw=size_hw,
        )
    return costs


def build_run_fields(
    dataset: Dataset, evaluation_set: EvaluationSet | None, settings: Mapping[str, Any]
) -> dict[str, Any]:
    """Return the fields of `RunResults`, as keywords for one of its subclasses.

    Args:
        dataset: The run's data set.
        evaluation_set: The images that accuracy is reported on. None if no accuracy is reported.
        settings: Stored as they are.
    """
    image_counts = {split: len(dataset.get_samples(split)) for split in dataset.sources}
    if evaluation_set:
        image_counts[evaluation_set.split] = len(evaluation_set.samples)
    summary = DatasetSummary(
        name=dataset.file.parent.name if dataset.file.stem == "data" else dataset.file.stem,
        synthetic=dataset.synthetic,
        names=dataset.names,
        image_counts=image_counts,
    )
    results = RunResults(
        package_version=__version__,
        cpu=get_cpu_info(),
        dataset=summary,
        split=dataset.report_split,
        excluded_duplicate_count=evaluation_set.excluded.duplicates if evaluation_set else 0,
        excluded_trained_count=evaluation_set.excluded.trained if evaluation_set else 0,
        settings=dict(settings),
    )
    return asdict(results)
