"""`lightdefect eval`."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from ultra_lightdefect.atomic_io import write_text
from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.evaluation.bootstrap import compare_models, compute_bootstrap_scores
from ultra_lightdefect.evaluation.diagnosis import diagnose_errors
from ultra_lightdefect.evaluation.evaluation_set import EvaluationSet, select_evaluation_set
from ultra_lightdefect.evaluation.gate import compare_verdicts, decide_gate
from ultra_lightdefect.evaluation.latency import measure_latencies, read_timing_frames
from ultra_lightdefect.evaluation.metrics import ScoredDetections, require_same_bit_depth, score_detector
from ultra_lightdefect.evaluation.operating_point import compute_operating_point, inspect_samples
from ultra_lightdefect.pipeline.formats import open_detector
from ultra_lightdefect.runtime.base_detector import BaseDetector
from ultra_lightdefect.runtime.postprocessing import NmsConfig
from ultra_lightdefect.runtime.results import FrameResult
from ultra_lightdefect.runtime.rules import load_rules
from ultra_lightdefect.schemas.preprocessing import InputSize
from ultra_lightdefect.schemas.results import ErrorRateTarget, Evaluation, GateResult

GATE_TIMED_IMAGE_COUNT = 8
GATE_TIMING_SECONDS = 0.5


@dataclass(frozen=True, kw_only=True)
class _ModelRun:
    """One model's output on the evaluation set."""

    model: str
    detector: BaseDetector
    scored: ScoredDetections
    results: list[FrameResult]


def evaluate(
    models: Sequence[str | Path],
    data: str | Path | Dataset,
    split: str = "test",
    imgsz: InputSize | None = None,
    iou: float | None = None,
    engine: str | None = None,
    *,
    rules: str | Path | None = None,
    gate: bool = False,
    report: str | Path | None = None,
    include_trained: bool = False,
) -> list[Evaluation]:
    """Score models on the same images, with one preprocessing and one evaluator. Classes are matched by name.

    Args:
        models: Checkpoints, ONNX files or model directories. Each later one is compared with the first.
        data: The data set.
        split: Images that any of the models was trained on, or that repeat an earlier split, are left out.
        imgsz: The input size of checkpoints. By default the one that each was trained at.
        iou: The NMS threshold for average precision. By default the model's own, or else the best on "val".
        engine: For ONNX files. By default the fastest that is installed.
        rules: A rules file for all models. By default each has the rules stored in it, if any.
        gate: Decide whether the second of two models may replace the first. The answer is in the second's `gate`.
        report: The path of an HTML report to write, with the misjudged images and likely label errors.
        include_trained: Leave no image out, to look for label errors among the training images.

    Returns:
        The figures of each model.
    """
    _check_options(models, iou, gate, report, include_trained)
    dataset = open_dataset(data)
    dataset.get_labeled_samples(split)
    detectors = [open_detector(model, imgsz, engine, threads=1 if gate else None) for model in models]
    known_names = [*dataset.names, *(name for detector in detectors for name in detector.names)]
    for model, detector in zip(models, detectors, strict=True):
        _check_compatibility(detector, dataset, split, model)
        if rules:  # the file may name a class that only one of the models has
            detector.rules = load_rules(rules, list(dict.fromkeys([*detector.names, *known_names])))
    training_images = [detector.spec.training_images for detector in detectors]
    evaluation_set = select_evaluation_set(dataset, split, training_images, include_trained=include_trained)
    runs = []
    for model, detector in zip(models, detectors, strict=True):
        scored = score_detector(detector, evaluation_set, NmsConfig(iou=iou) if iou else None)
        results = inspect_samples(detector, scored)
        runs.append(_ModelRun(model=str(model), detector=detector, scored=scored, results=results))

    evaluations = [_summarize_run(run, include_trained) for run in runs]
    if len(runs) > 1:
        baseline, *others = (compute_bootstrap_scores(run.scored) for run in runs)
        for index, scores in enumerate(others, 1):
            evaluations[index] = replace(evaluations[index], comparison=compare_models([scores], [baseline]))
    if gate:
        evaluations[1] = replace(evaluations[1], gate=_run_gate(evaluation_set, old=runs[0], new=runs[1]))
    if report:
        _write_report(Path(report), evaluations, runs, dataset)
    return evaluations


def _check_options(
    models: Sequence[str | Path], iou: float | None, gate: bool, report: str | Path | None, include_trained: bool
) -> None:
    if isinstance(models, str | Path) or not models:
        raise UserError(f"models={models!r}: expected a list of one or more model paths.")
    if iou is not None and not 0 < iou <= 1:
        raise UserError(f"iou={iou}: expected an overlap above 0 and up to 1.")
    if gate and len(models) != 2:
        raise UserError(f"The gate compares two models, the old one and then the new one; found {len(models)}.")
    if gate and include_trained:
        raise UserError("include_trained=True: the gate cannot decide on images that a model was trained on.")
    if report and Path(report).suffix.lower() not in (".html", ".htm"):
        raise UserError(f"report={report}: expected a file name that ends in .html.")


def _check_compatibility(detector: BaseDetector, dataset: Dataset, split: str, model: str | Path) -> None:
    if not set(detector.names) & set(dataset.names):
        raise UserError(
            f"{model} detects {detector.names}, and {dataset.file} has none of them: {dataset.names}. Classes are "
            "matched by name. Use the data set it was trained on, or train it on this one first."
        )
    require_same_bit_depth(detector.spec.preprocessing.intensity_range, dataset, model)
    if detector.spec.preprocessing.uses_reference and not any(
        sample.reference_path for sample in dataset.get_samples(split)
    ):
        raise UserError(
            f"{model} takes a reference image, and no '{split}' image of {dataset.file} has one. "
            "Pair them with `lightdefect import --reference-pattern`."
        )


def _summarize_run(run: _ModelRun, include_trained: bool) -> Evaluation:
    spec = run.detector.spec
    evaluation_set = run.scored.evaluation_set
    return Evaluation(
        model=run.model,
        split=evaluation_set.split,
        images=len(evaluation_set.samples),
        input_size=spec.preprocessing.size_hw,
        engine=run.detector.engine,
        accuracy=run.scored.accuracy,
        operating_point=compute_operating_point(run.scored, run.results, run.detector.conf),
        target=ErrorRateTarget.from_document(spec.target) if spec.target else None,
        comparison=None,
        excluded=evaluation_set.excluded,
        shared_part_images=evaluation_set.count_shared_part_images(),
        includes_trained=include_trained,
        unknown_classes=[name for name in run.scored.accuracy.classes if name not in spec.names],
        diagnosis=diagnose_errors(run.scored, run.results),
    )


def _run_gate(evaluation_set: EvaluationSet, *, old: _ModelRun, new: _ModelRun) -> GateResult:
    # A part is defective under either model's rules, so laxer rules in the new file cannot hide an escape.
    is_defective = list(map(any, zip(old.scored.is_defective, new.scored.is_defective, strict=True)))
    images, references = read_timing_frames(evaluation_set.dataset, GATE_TIMED_IMAGE_COUNT)
    old_latency, new_latency = measure_latencies(
        [old.detector, new.detector], images, GATE_TIMING_SECONDS, references=references
    )
    return decide_gate(
        compare_verdicts(evaluation_set, is_defective, old.results, new.results, defective=True),
        compare_verdicts(evaluation_set, is_defective, old.results, new.results, defective=False),
        old_refused_count=sum(result.verdict == "error" for result in old.results),
        new_refused_count=sum(result.verdict == "error" for result in new.results),
        old_latency=old_latency,
        new_latency=new_latency,
    )


def _write_report(path: Path, evaluations: list[Evaluation], runs: list[_ModelRun], dataset: Dataset) -> None:
    from ultra_lightdefect.report.error_gallery import ImageRenderer
    from ultra_lightdefect.report.page import render_page  # imports matplotlib, which takes half a second

    renderers = [
        ImageRenderer(run.scored, run.results, run.detector.spec.preprocessing.intensity_range) for run in runs
    ]
    write_text(path, render_page("eval", evaluations=evaluations, renderers=renderers, dataset=dataset))
