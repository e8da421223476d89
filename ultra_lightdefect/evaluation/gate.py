"""Deciding whether a new model may replace an old one, from their verdicts on the same parts."""

from collections import defaultdict
from collections.abc import Sequence

from scipy.special import bdtrc

from ultra_lightdefect.evaluation.evaluation_set import EvaluationSet
from ultra_lightdefect.runtime.results import FrameResult
from ultra_lightdefect.schemas.results import GateResult, Latency, RateChange

SIGNIFICANCE_LEVEL = 0.05


def compute_sign_test(worse_count: int, better_count: int) -> float:
    """Return the chance of at least `worse_count` of these changes being for the worse, if both ways are as likely."""
    return float(bdtrc(worse_count - 1, worse_count + better_count, 0.5)) if worse_count else 1.0


def compare_verdicts(
    evaluation_set: EvaluationSet,
    is_defective: Sequence[bool],
    old_results: Sequence[FrameResult],
    new_results: Sequence[FrameResult],
    *,
    defective: bool,
) -> RateChange:
    """Compare two models' escapes (`defective=True`) or false rejects, part by part.

    Args:
        evaluation_set: The images, and their parts.
        is_defective: For each image.
        old_results: The old model's verdict on each image.
        new_results: The new model's.
        defective: Which parts to compare.
    """
    images_by_part = defaultdict(list)
    for index, part_index in enumerate(evaluation_set.part_indices):
        if is_defective[index] == defective:
            images_by_part[part_index].append(index)

    def find_misjudged_parts(results: Sequence[FrameResult]) -> dict[int, str]:
        return {
            part_index: str(evaluation_set.samples[index].path)
            for part_index, images in images_by_part.items()
            for index in images
            if (results[index].verdict == "pass") == defective
        }

    old_errors = find_misjudged_parts(old_results)
    new_errors = find_misjudged_parts(new_results)
    regressed = [path for part_index, path in new_errors.items() if part_index not in old_errors]
    fixed = [path for part_index, path in old_errors.items() if part_index not in new_errors]
    return RateChange(
        parts=len(images_by_part),
        old_errors=len(old_errors),
        new_errors=len(new_errors),
        regressed=regressed,
        fixed=fixed,
        p_value=compute_sign_test(len(regressed), len(fixed)),
    )


def decide_gate(
    escape: RateChange,
    false_reject: RateChange,
    *,
    old_refused_count: int,
    new_refused_count: int,
    old_latency: Latency,
    new_latency: Latency,
) -> GateResult:
    """Fail the new model if it is worse than the old one.

    Any net increase in escapes is worse: test sets seldom have enough defective parts for one to be significant. So is
    any net increase in false rejects, unless it buys fewer escapes and is not significant.

    Args:
        escape: From `compare_verdicts`.
        false_reject: From `compare_verdicts`.
        old_refused_count: The images that the old model gives the verdict `error`.
        new_refused_count: The same for the new model. Refusing every frame gives no escapes, and must not pass.
        old_latency: Only reported, since the line's computer may differ from this one.
        new_latency: Only reported.
    """
    reasons = []
    if escape.new_errors > escape.old_errors:
        reasons.append(f"escapes rise from {escape.old_errors} to {escape.new_errors} of {escape.parts} parts")
    is_trade_off = escape.new_errors < escape.old_errors and false_reject.p_value >= SIGNIFICANCE_LEVEL
    if false_reject.new_errors > false_reject.old_errors and not is_trade_off:
        reasons.append(
            f"false rejects rise from {false_reject.old_errors} to {false_reject.new_errors} of "
            f"{false_reject.parts} parts"
        )
    is_significant = compute_sign_test(new_refused_count, old_refused_count) < SIGNIFICANCE_LEVEL
    is_every_part = new_refused_count >= escape.parts + false_reject.parts
    if new_refused_count > old_refused_count and (is_significant or is_every_part):
        reasons.append(f"images with the verdict error rise from {old_refused_count} to {new_refused_count}")
    return GateResult(
        passed=not reasons,
        reasons=reasons,
        escape=escape,
        false_reject=false_reject,
        old_latency=old_latency,
        new_latency=new_latency,
    )
