"""`lightdefect prune`: pruning, and a report on what it changed."""

from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from ultra_lightdefect.atomic_io import write_json, write_text
from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.evaluation.evaluation_set import select_evaluation_set
from ultra_lightdefect.evaluation.metrics import score_detector
from ultra_lightdefect.models.checkpoints import load_trained
from ultra_lightdefect.models.stored_preprocessing import get_preprocessing
from ultra_lightdefect.pipeline.measure import OnnxModel, build_run_fields, measure_model_costs
from ultra_lightdefect.prune import prune
from ultra_lightdefect.prune.target import measure_int8_latency
from ultra_lightdefect.report.page import render_page
from ultra_lightdefect.schemas.results import PruneResults, StageResult
from ultra_lightdefect.train.run_directory import RunDirectory


def prune_and_report(
    model: str | Path,
    data: str | Path | Dataset,
    out: str | Path,
    speedup: float | None = None,
    method: str | None = None,
    *,
    latency_ms: float | None = None,
    engine: str | None = None,
    **options: Any,
) -> dict[str, Any]:
    """Call `prune` with these arguments, then write `report.html` and `results.json` in `out`.

    Accuracy is measured only after fine-tuning, and only for a model that has the data set's classes.

    Returns:
        The content of `results.json`, as `PruneResults` describes it.
    """
    dataset = RunDirectory(out).open_dataset(data)
    select_evaluation_set(dataset, dataset.report_split)  # a split with nothing to score is refused before training
    result = prune(model, dataset, out, speedup, method, latency_ms=latency_ms, engine=engine, **options)
    original = load_trained(model)
    pruned = load_trained(result.path)
    preprocessing = get_preprocessing(pruned)
    models = {
        "trained": OnnxModel.from_model(original, size_hw=preprocessing.size_hw),
        "pruned": OnnxModel.from_model(pruned),
    }
    training_images = [onnx_model.detector.spec.training_images for onnx_model in models.values()]
    report_set = select_evaluation_set(dataset, dataset.report_split, training_images) if result.fine_tuned else None
    stages = []
    for name, cost in measure_model_costs(models, dataset).items():
        detector = models[name].detector
        accuracy = None
        if report_set and set(dataset.names) <= set(detector.names):
            accuracy = score_detector(detector, report_set).accuracy
        stages.append(StageResult(**asdict(cost), accuracy=accuracy))
    settings = {"model": Path(model).name, "prune_method": result.method, "imgsz": preprocessing.long_side}
    settings |= result.target.settings
    results = PruneResults(
        **build_run_fields(dataset, report_set, settings),
        stages=stages,
        skipped_modules=result.skipped_modules,
        int8_latency=measure_int8_latency(pruned, dataset, preprocessing.size_hw, engine) if latency_ms else None,
    )
    document = results.to_document()
    write_text(Path(out, "report.html"), render_page("prune", results=results))
    write_json(Path(out, "results.json"), document)
    return document
