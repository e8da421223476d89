"""The last stage of `compress`: select the best model, export it, measure every stage, and write the report."""

import hashlib
import logging
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from ultra_lightdefect.atomic_io import copy_file, write_json, write_text
from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.evaluation.diagnosis import diagnose_errors
from ultra_lightdefect.evaluation.evaluation_set import select_evaluation_set
from ultra_lightdefect.evaluation.metrics import get_nms_config, score_detector
from ultra_lightdefect.evaluation.operating_point import compute_operating_point, inspect_samples
from ultra_lightdefect.evaluation.thresholds import DEFAULT_TARGET
from ultra_lightdefect.export import export
from ultra_lightdefect.models.checkpoints import load_trained
from ultra_lightdefect.pipeline.history import read_history
from ultra_lightdefect.pipeline.measure import OnnxModel, build_run_fields, measure_model_costs
from ultra_lightdefect.report.error_gallery import ImageRenderer
from ultra_lightdefect.report.page import render_page
from ultra_lightdefect.schemas.results import CompressResults, EpochRecord, ErrorRateTarget, Int8Export, StageResult

logger = logging.getLogger(__name__)

RESULTS_FILENAME = "results.json"
REPORT_FILENAME = "report.html"
INT8_STAGE = "int8"


@dataclass(frozen=True, kw_only=True)
class StageOutput:
    """A training stage's checkpoint, and the directory of its training log. That is None if it was not trained here."""

    checkpoint: Path
    run_directory: Path | None = None


def read_current_results(
    output_directory: Path, *, target: ErrorRateTarget, engine: str, rules: str | Path | None = None
) -> CompressResults | None:
    """Return the results of an earlier export with these options, if its files are unchanged. Otherwise None."""
    try:
        results = CompressResults.from_file(output_directory / RESULTS_FILENAME)
        file_sha256 = {name: _compute_sha256(output_directory / name) for name in results.file_sha256}
    except (FileNotFoundError, UserError):
        return None
    is_current = (
        bool(file_sha256)
        and (output_directory / REPORT_FILENAME).is_file()
        and file_sha256 == results.file_sha256
        and results.target == target
        and results.int8.engine == engine
        and results.rules_sha256 == (_compute_sha256(Path(rules)) if rules else None)
    )
    return results if is_current else None


def select_stage(val_map50: Mapping[str, float], deliverable_stages: Collection[str]) -> str:
    """Return the deliverable stage with the best val mAP50. The later, smaller stage wins a tie."""
    return max((name for name in reversed(list(val_map50)) if name in deliverable_stages), key=val_map50.__getitem__)


def run_export_stage(
    stages: Mapping[str, StageOutput],
    deliverable_stages: Collection[str],
    dataset: Dataset,
    output_directory: Path,
    *,
    settings: Mapping[str, Any],
    target: ErrorRateTarget,
    engine: str,
    rules: str | Path | None = None,
) -> CompressResults:
    """Write `model.pt`, `model.onnx`, `model-fp32.onnx`, `report.html` and `results.json`.

    Args:
        stages: In training order, by name: any of "teacher", "trained", "pruned" and "distilled".
        deliverable_stages: The names of the stages that meet the speed target. The best on "val" is exported.
        dataset: The whole data set. Images that a stage has seen are left out of every figure.
        output_directory: The directory of the `compress` run.
        settings: Stored in the results.
        target: That the threshold is fitted to.
        engine: That the INT8 file is optimized for.
        rules: A rules file, which the selection, the threshold and the figures obey.
    """
    (output_directory / RESULTS_FILENAME).unlink(missing_ok=True)
    logger.info("evaluate: scoring each stage on val")
    models = {name: OnnxModel.from_model(load_trained(stage.checkpoint), rules=rules) for name, stage in stages.items()}
    training_images = [model.detector.spec.training_images for model in models.values()]
    val_set = select_evaluation_set(dataset, "val", training_images)
    report_set = select_evaluation_set(dataset, dataset.report_split, training_images)
    val_accuracy = {name: score_detector(model.detector, val_set).accuracy for name, model in models.items()}
    delivered = select_stage({name: accuracy.map50 for name, accuracy in val_accuracy.items()}, deliverable_stages)

    logger.info("export: calibrating the %s stage in INT8, checking it on val, and fitting the threshold", delivered)
    checkpoint = output_directory / "model.pt"
    copy_file(stages[delivered].checkpoint, checkpoint)
    options: dict[str, Any] = {} if target == DEFAULT_TARGET else {target.kind: target.rate}
    if rules:
        options["rules"] = rules
    exported = export(checkpoint, dataset, output_directory, precision="int8", engine=engine, **options)
    models[INT8_STAGE] = OnnxModel.from_model(models[delivered].model, onnx_path=exported.files["int8"], rules=rules)
    detector = models[INT8_STAGE].detector
    val_accuracy[INT8_STAGE] = score_detector(detector, val_set).accuracy

    logger.info("evaluate: timing each stage, and scoring it on %s", report_set.split)
    stage_results = []
    for name, cost in measure_model_costs(models, dataset).items():
        scored = score_detector(models[name].detector, report_set, get_nms_config(val_accuracy[name]))
        stage_result = StageResult(
            **asdict(cost),
            accuracy=scored.accuracy,
            val_map50=val_accuracy[name].map50,
            history=_read_epochs(stages.get(name)),
        )
        stage_results.append(stage_result)

    frame_results = inspect_samples(detector, scored)  # the last stage scored is the INT8 file
    delivered_files = [checkpoint, *exported.files.values()]
    results = CompressResults(
        **build_run_fields(dataset, report_set, settings),
        stages=stage_results,
        delivered_stage=delivered,
        target=target,
        int8=Int8Export(engine=exported.engine, quantized_operators=exported.quantized_operators),
        operating_point=compute_operating_point(scored, frame_results, detector.conf),
        diagnosis=diagnose_errors(scored, frame_results),
        file_sha256={path.name: _compute_sha256(path) for path in delivered_files},
        rules_sha256=_compute_sha256(Path(rules)) if rules else None,
    )
    images = ImageRenderer(scored, frame_results, detector.spec.preprocessing.intensity_range)
    write_text(output_directory / REPORT_FILENAME, render_page("compress", results=results, images=images))
    write_json(output_directory / RESULTS_FILENAME, results.to_document())  # last: it marks the run as finished
    return results


def _read_epochs(stage: StageOutput | None) -> list[EpochRecord]:
    if stage is None or stage.run_directory is None:
        return []
    return [EpochRecord.from_document(row) for row in read_history(stage.run_directory)]


def _compute_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
