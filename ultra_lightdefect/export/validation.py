"""Validation of exported models on the val split: against the checkpoint, and against the error rate target."""

from collections.abc import Iterable
from dataclasses import dataclass

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.evaluation.bootstrap import is_significantly_worse
from ultra_lightdefect.evaluation.metrics import ScoredDetections, score_detector
from ultra_lightdefect.export.formats.base import ExportCandidate
from ultra_lightdefect.schemas.results import ErrorRate, ErrorRateTarget


@dataclass(frozen=True, kw_only=True)
class AccuracyTolerance:
    """Points of mAP50 that an exported model may lose."""

    preferred_drop: float  # above it, the next slower candidate is tried
    max_drop: float  # above it, the candidate is refused
    # Whether `max_drop` applies only to a statistically significant drop: of ten val boxes, each is worth ten points.
    allows_sampling_error: bool = False


TOLERANCES = {
    "fp32": AccuracyTolerance(preferred_drop=0.2, max_drop=0.2),
    "fp16": AccuracyTolerance(preferred_drop=1.0, max_drop=1.0),
    "int8": AccuracyTolerance(preferred_drop=1.0, max_drop=3.0, allows_sampling_error=True),
}
# With fewer boxes or a lower AP50, one changed rank can halve a class's AP50.
MIN_CLASS_BOX_COUNT = 5
MIN_CLASS_AP50 = 20.0

MAX_USABLE_ESCAPE_RATE = 0.5
MAX_USABLE_ESCAPE_LOWER_BOUND = 0.2  # of the confidence interval, under an escape target


@dataclass(frozen=True, kw_only=True)
class ValidatedCandidate:
    """A candidate, and its detections on the val split."""

    candidate: ExportCandidate
    scored: ScoredDetections


def find_accuracy_regression(
    expected: ScoredDetections, actual: ScoredDetections, tolerance: AccuracyTolerance
) -> str | None:
    """Describe how `actual` is worse than `expected`, or return None if it is close enough.

    Args:
        expected: The checkpoint's detections.
        actual: The exported model's, on the same images.
        tolerance: Gives the points of mAP50 that may be lost. A class may lose at most half its AP50 in any case.
    """
    for name, before in expected.accuracy.classes.items():
        after = actual.accuracy.classes[name]
        if before.boxes >= MIN_CLASS_BOX_COUNT and before.ap50 >= MIN_CLASS_AP50 and after.ap50 < before.ap50 / 2:
            return f"val AP50 of class {name!r} from {before.ap50:.1f} to {after.ap50:.1f}; the maximum drop is half"
    expected_map50 = expected.accuracy.map50
    actual_map50 = actual.accuracy.map50
    if expected_map50 - actual_map50 <= tolerance.max_drop:
        return None
    if tolerance.allows_sampling_error and not is_significantly_worse(actual, expected):
        return None
    return f"val mAP50 from {expected_map50:.1f} to {actual_map50:.1f}; the maximum drop is {tolerance.max_drop:.1f}"


def select_candidate(candidates: Iterable[ExportCandidate], checkpoint_scored: ScoredDetections) -> ValidatedCandidate:
    """Return the fastest candidate within the preferred drop, or else the most accurate within the maximum drop.

    Args:
        candidates: At least one, from the fastest to the slowest. Later ones are requested only if needed.
        checkpoint_scored: The checkpoint's detections on the val images.

    Raises:
        UserError: Every candidate exceeds the maximum drop.
    """
    expected = checkpoint_scored.accuracy
    acceptable = []
    for candidate in candidates:
        precision = candidate.detector.spec.precision
        tolerance = TOLERANCES[precision]
        scored = score_detector(candidate.detector, checkpoint_scored.evaluation_set)
        regression = find_accuracy_regression(checkpoint_scored, scored, tolerance)
        if regression:
            continue
        validated = ValidatedCandidate(candidate=candidate, scored=scored)
        actual = scored.accuracy
        # On a small val split, mAP50 moves by a point or two by chance. A real loss also shows in mAP50-95, which
        # averages ten IoU thresholds and is about half as large.
        drop = min(expected.map50 - actual.map50, 2 * (expected.map50_95 - actual.map50_95))
        if drop <= tolerance.preferred_drop:
            return validated
        acceptable.append(validated)
    if acceptable:
        return max(acceptable, key=lambda validated: validated.scored.accuracy.map50)
    if precision == "int8":
        raise UserError(f"precision='int8' reduces {regression}. Export with precision='fp32' (--precision fp32).")
    raise UserError(f"Conversion to {precision} reduces {regression}. This format does not support one of the layers.")


def find_unusable_reason(escape: ErrorRate, target: ErrorRateTarget) -> str | None:
    """Return why a model's `pass` verdicts cannot be trusted at all, or None if they can.

    That is so if more than half of the defective parts escape, or, under an escape target, more than a fifth with 95%
    confidence. A rate that the target allows is always accepted.

    Args:
        escape: On the val split, at the fitted threshold.
        target: That the threshold was fitted to.
    """
    if escape.rate is None or escape.interval is None:
        return None
    is_unusable = escape.rate > MAX_USABLE_ESCAPE_RATE
    if target.kind == "max_escape":
        is_unusable |= escape.interval[0] > MAX_USABLE_ESCAPE_LOWER_BOUND
        is_unusable &= escape.rate > target.rate
    return f"it missed {escape.errors} of {escape.parts} defective val parts" if is_unusable else None
