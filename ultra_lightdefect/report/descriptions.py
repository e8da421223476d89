"""Results as sentences, for the terminal and the HTML reports alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from ultra_lightdefect.evaluation.thresholds import count_required_parts
from ultra_lightdefect.report.tables import format_percent, format_size
from ultra_lightdefect.schemas.results import (
    CompressResults,
    ErrorRate,
    ErrorRateTarget,
    Evaluation,
    ExcludedImages,
    GateResult,
    LabelIssue,
    Latency,
    ModelCost,
    OperatingPoint,
    PruneResults,
    RunResults,
    StudyResults,
)

MAX_REFUSED_FRACTION = 0.05  # a model that refuses more parts than this has not shown any error rate


@dataclass(frozen=True, kw_only=True)
class TargetStatus:
    """Whether a model meets its error target.

    Attributes:
        is_met: None if the model has no target, or the split has no part to measure it on.
        headline: One sentence that says so, with both error rates.
        caveat: What limits the conclusion, or "".
    """

    is_met: bool | None
    headline: str
    caveat: str = ""


def assess_target(point: OperatingPoint, target: ErrorRateTarget | None, split: str) -> TargetStatus:
    """Compare the error rates on a split with the target that the threshold was fitted to."""
    rates = f"on {split}, {_describe_rates(point)}"
    refused_count = point.escape.refused + point.false_reject.refused
    part_count = point.escape.parts + point.false_reject.parts
    if refused_count > MAX_REFUSED_FRACTION * part_count:
        consequence = "MISSES its target" if target else "cannot inspect these images"
        headline = f"This model {consequence}: on {split}, {refused_count} of {part_count} parts get the verdict error."
        return TargetStatus(is_met=False, headline=headline, caveat="Such a part never counts as a pass.")
    if target is None:
        caveat = "`lightdefect export` fits a threshold to a target."
        return TargetStatus(is_met=None, headline=f"This model has no error target: {rates}.", caveat=caveat)

    is_escape = target.kind == "max_escape"
    rate = point.escape if is_escape else point.false_reject
    limit = f"its target of at most {100 * target.rate:g}% {'escapes' if is_escape else 'false rejects'}"
    caveats = []
    if split == "val":
        caveats.append("The threshold was fitted on val, so these rates are optimistic.")
    if rate.parts < count_required_parts(target):
        caveats.append(
            f"Showing {100 * target.rate:g}% with 95% confidence takes {count_required_parts(target)} "
            f"{'defective' if is_escape else 'good'} parts, not {rate.parts}."
        )
    caveat = " ".join(caveats)
    if rate.rate is None:
        return TargetStatus(is_met=None, headline=f"This model was not tested against {limit}: {rates}.", caveat=caveat)
    is_met = rate.rate <= target.rate + 1e-9
    headline = f"This model {'meets' if is_met else 'MISSES'} {limit}: {rates}."
    return TargetStatus(is_met=is_met, headline=headline, caveat=caveat)


def assess_evaluation(evaluation: Evaluation) -> TargetStatus:
    """As `assess_target`, but figures that include training images show nothing about a target."""
    if not evaluation.includes_trained:
        return assess_target(evaluation.operating_point, evaluation.target, evaluation.split)
    return TargetStatus(
        is_met=None,
        headline="These figures include images that the model was trained on, and are not its accuracy on new parts.",
        caveat="Use them only to find label errors.",
    )


def describe_gate(gate: GateResult) -> str:
    """Return one sentence on whether it is safe to switch to the new model."""
    if not gate.passed:
        return f"The new model FAILS the gate: {'; '.join(gate.reasons)}."
    return (
        f"The new model passes the gate: escapes go from {gate.escape.old_errors} to {gate.escape.new_errors}, and "
        f"false rejects from {gate.false_reject.old_errors} to {gate.false_reject.new_errors}."
    )


def describe_evaluation_conditions(evaluations: Sequence[Evaluation]) -> str:
    """Return which images `eval` scored, at which input sizes, and which classes a model lacks."""
    first = evaluations[0]
    sizes = ", ".join(format_size(evaluation.input_size) for evaluation in evaluations)
    sentences = [f"{first.images} {first.split} images; inputs {sizes}.", describe_exclusions(first.excluded)]
    if first.shared_part_images:
        sentences.append(
            f"{first.shared_part_images} of the scored images may show a part that is also in an earlier split, which "
            "would inflate the figures. `lightdefect audit` names them."
        )
    sentences += [
        f"{evaluation.model} does not detect {', '.join(evaluation.unknown_classes)}, which counts as AP 0."
        for evaluation in evaluations
        if evaluation.unknown_classes
    ]
    return " ".join(filter(None, sentences))


def describe_label_issue(issue: LabelIssue) -> str:
    if issue.kind == "missing_label":
        return f"{issue.detected_class} detected at {issue.score:.2f}, with no label"
    if issue.kind == "wrong_class":
        return f"labeled {issue.labeled_class}, detected as {issue.detected_class} at {issue.score:.2f}"
    return f"labeled {issue.labeled_class}, with no detection"


def _describe_rates(point: OperatingPoint) -> str:
    escapes = _describe_rate(point.escape, "defective", "pass")
    return f"{escapes}, and {_describe_rate(point.false_reject, 'good', 'are rejected')}"


def _describe_rate(rate: ErrorRate, kind: str, outcome: str) -> str:
    if not rate.parts:
        return f"there is no {kind} part to test"
    return f"{rate.errors} of {rate.parts} {kind} parts {outcome} ({format_percent(rate.rate)})"


def describe_exclusions(excluded: ExcludedImages) -> str:
    """Return a sentence on the images that were left out of the figures, or "" if none was."""
    causes = []
    if excluded.trained:
        causes.append(f"{excluded.trained} image(s) that the model was trained on")
    if excluded.duplicates:
        causes.append(f"{excluded.duplicates} near-duplicate(s) of images in an earlier split")
    return f"Left out: {', and '.join(causes)}." if causes else ""


def describe_pruning_target(results: RunResults) -> str:
    """Return a phrase to follow "pruned", such as " 2x (lamp)"."""
    settings = results.settings
    phrase = ""
    if settings.get("speedup"):
        phrase = f" {settings['speedup']:g}x"
    elif settings.get("latency_ms"):
        phrase = f" to {settings['latency_ms']:g} ms"
    return f"{phrase} ({settings['prune_method']})" if "prune_method" in settings else phrase


def describe_delivery(results: CompressResults) -> str:
    """Return which stages ran, and which of them was exported."""
    settings = results.settings
    stage_names = [stage.name for stage in results.stages[:-1]]
    steps = [settings.get("model", "The model")]
    if "pruned" in stage_names:
        steps.append(f"pruned{describe_pruning_target(results)}")
    if "distilled" in stage_names:
        method = settings.get("distill_method", "cwd")
        steps.append("fine-tuned with no teacher" if method == "none" else f"distilled ({method})")
    reason = ", the best on val of the stages that meet the speed target" if len(stage_names) > 1 else ""
    export = f"model.onnx is the INT8 export of the {results.delivered_stage} stage{reason}."
    return f"{', '.join(steps)}. {export}" if len(steps) > 1 else f"{steps[0]}: {export}"


def describe_skipped_modules(results: PruneResults) -> str:
    layers = [f"layer {name}" for name in results.skipped_modules]
    return f"Protected from pruning: {', '.join([*layers, 'the box and class outputs'])}."


def describe_stage_conditions(results: CompressResults | PruneResults) -> str:
    """Return how the stages were measured, and whether the INT8 model meets `latency_ms`."""
    sentences = [_describe_timing(results, results.stages)]
    if any(stage.accuracy for stage in results.stages):
        sentences.insert(0, _describe_scored_images(results))
    int8_latency = results.int8_latency if isinstance(results, PruneResults) else results.stages[-1].latency
    if int8_latency and (budget_ms := results.settings.get("latency_ms")):
        sentences.append(_describe_latency_budget(int8_latency, budget_ms))
    return " ".join(sentences)


def describe_study_conditions(results: StudyResults) -> str:
    """Return how the rows of a study were measured and compared."""
    timing = _describe_timing(results, results.rows)
    if not results.seeds:
        return f"Untrained float32 models: pruning a trained model gives other widths. {timing}"
    seeds = ", ".join(map(str, results.seeds))
    runs = f"Seed {seeds}; float32 times."
    if len(results.seeds) > 1:
        runs = f"Mean ± standard deviation over seeds {seeds}; sizes and float32 times are the first seed's."
    return (
        f"{_describe_scored_images(results)} {timing} {runs} Gains are over row 1, with a paired bootstrap over parts. "
        "Rely on that interval: the Wilcoxon test treats ten IoU thresholds as independent trials."
    )


def _describe_timing(results: RunResults, models: Sequence[ModelCost]) -> str:
    engines = " or ".join(sorted({model.latency.engine for model in models}))
    sizes = " or ".join(sorted({format_size(model.input_size_hw) for model in models if model.input_size_hw}))
    return f"Median time at {sizes or results.settings['imgsz']} px on one thread of {results.cpu}, with {engines}."


def _describe_latency_budget(latency: Latency, budget_ms: float) -> str:
    outcome = "meets" if latency.frame_ms <= budget_ms else "MISSES"
    return f"An INT8 frame takes {latency.frame_ms:.2f} ms, which {outcome} the budget of {budget_ms:g} ms."


def _describe_scored_images(results: RunResults) -> str:
    kind = f"synthetic {results.split}" if results.dataset.synthetic else results.split
    caveat = "" if results.split == "test" else " (no test split: val also selected the model, so this is optimistic)"
    image_count = results.dataset.image_counts[results.split]
    return f"Accuracy on {image_count} {kind} images{caveat}. {describe_exclusions(results.excluded)}".strip()
