"""Scoring the checkpoints of a study, comparing its rows, and writing its tables."""

import logging
import statistics
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import asdict
from ultralytics.nn.tasks import DetectionModel

from ultra_lightdefect.atomic_io import write_json, write_text
from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.evaluation.bootstrap import compare_models, compute_bootstrap_scores
from ultra_lightdefect.evaluation.evaluation_set import EvaluationSet, select_evaluation_set
from ultra_lightdefect.evaluation.metrics import get_nms_config, score_detector
from ultra_lightdefect.export.onnx_graph import build_model_spec
from ultra_lightdefect.models.checkpoints import load_trained
from ultra_lightdefect.pipeline.formats import open_detector
from ultra_lightdefect.pipeline.measure import OnnxModel, build_run_fields, measure_model_costs
from ultra_lightdefect.pipeline.study import Study
from ultra_lightdefect.report.descriptions import describe_study_conditions
from ultra_lightdefect.report.page import render_page
from ultra_lightdefect.report.tables import build_study_table, format_study_csv
from ultra_lightdefect.schemas.results import CheckpointScore, ModelCost, SeedFigures, StudyResults, StudyRow

logger = logging.getLogger(__name__)

SCORE_FILENAME = "score.json"


def write_study_results(
    study: Study,
    untrained_models: Mapping[str, DetectionModel],
    checkpoints: Mapping[str, Sequence[Path]],
    dataset: Dataset,
    output_directory: Path,
    *,
    settings: Mapping[str, Any],
) -> StudyResults:
    """Score and time a study's rows, and write them as Markdown, CSV, JSON and HTML.

    Args:
        study: Its first row is the baseline.
        untrained_models: By row name. They are timed if nothing was trained, and the files are then named `sizes.*`.
        checkpoints: By row name, one for each seed. Empty if nothing was trained.
        dataset: The whole data set. Images that any checkpoint has seen are left out for all, so that rows are paired.
        output_directory: The study's directory.
        settings: Stored in the results.
    """
    paths = [path for row_paths in checkpoints.values() for path in row_paths]
    models = dict(untrained_models)
    report_set = None
    scores = {}
    if paths:
        logger.info("scoring %d checkpoints", len(paths))
        training_images = list({build_model_spec(load_trained(path)).training_images for path in paths})
        val_set = select_evaluation_set(dataset, "val", training_images)
        report_set = select_evaluation_set(dataset, dataset.report_split, training_images)
        for name, row_paths in checkpoints.items():
            scores[name] = [score_checkpoint(path, val_set, report_set) for path in row_paths]
            models[name] = load_trained(row_paths[0])
    logger.info("timing each row")
    costs = measure_model_costs({row.name: OnnxModel.from_model(models[row.name]) for row in study.rows}, dataset)
    baseline = study.rows[0].name
    results = StudyResults(
        **build_run_fields(dataset, report_set, settings),
        title=study.title,
        seeds=study.seeds if paths else [],
        rows=[
            _summarize_row(cost, scores.get(name), None if name == baseline else scores.get(baseline))
            for name, cost in costs.items()
        ],
    )
    _write_tables(results, output_directory)
    return results


def score_checkpoint(checkpoint: Path, val_set: EvaluationSet, report_set: EvaluationSet) -> CheckpointScore:
    """Return a checkpoint's figures, from the `score.json` beside it if that was computed on the same images."""
    path = checkpoint.with_name(SCORE_FILENAME)
    selection_digest = None
    if not (val_set.is_whole_split and report_set.is_whole_split):
        selection_digest = val_set.compute_digest() + report_set.compute_digest()
    if path.exists() and (stored := CheckpointScore.from_file(path)).selection_digest == selection_digest:
        return stored
    detector = open_detector(checkpoint)
    val_accuracy = score_detector(detector, val_set).accuracy
    scored = score_detector(detector, report_set, get_nms_config(val_accuracy))
    score = CheckpointScore(
        val_map50=val_accuracy.map50,
        map50=scored.accuracy.map50,
        map50_95=scored.accuracy.map50_95,
        bootstrap=compute_bootstrap_scores(scored),
        selection_digest=selection_digest,
    )
    write_json(path, score.to_document())
    return score


def _summarize_row(
    cost: ModelCost, scores: Sequence[CheckpointScore] | None, baseline_scores: Sequence[CheckpointScore] | None
) -> StudyRow:
    if not scores:
        return StudyRow(**asdict(cost), mean=None)
    by_seed = {figure: [getattr(score, figure) for score in scores] for figure in SeedFigures.__struct_fields__}
    means = {figure: statistics.mean(values) for figure, values in by_seed.items()}
    deviations = {figure: statistics.stdev(values) if len(values) > 1 else None for figure, values in by_seed.items()}
    comparison = None
    if baseline_scores:
        comparison = compare_models([run.bootstrap for run in scores], [run.bootstrap for run in baseline_scores])
    return StudyRow(
        **asdict(cost),
        mean=SeedFigures(**means),
        standard_deviation=SeedFigures(**deviations),
        by_seed=SeedFigures(**by_seed),
        comparison=comparison,
    )


def _write_tables(results: StudyResults, output_directory: Path) -> None:
    stem = "results" if results.seeds else "sizes"
    markdown = f"{build_study_table(results).to_markdown()}\n\n{describe_study_conditions(results)}\n"
    page_name = "report.html" if results.seeds else "sizes.html"
    write_text(output_directory / f"{stem}.md", markdown)
    write_text(output_directory / f"{stem}.csv", format_study_csv(results))
    write_text(output_directory / page_name, render_page("study", results=results))
    write_json(output_directory / f"{stem}.json", results.to_document())
