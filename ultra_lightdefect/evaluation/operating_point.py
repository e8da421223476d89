"""What a detector does at its deployed threshold: to whole parts, and to each class's defects."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.special import betaincinv  # scipy.stats takes a second to import

from ultra_lightdefect.evaluation.matching import UNMATCHED, match_detections
from ultra_lightdefect.evaluation.metrics import ScoredDetections, read_reference
from ultra_lightdefect.evaluation.thresholds import CONFIDENCE_LEVEL, compute_part_scores, group_images_by_part
from ultra_lightdefect.runtime.base_detector import BaseDetector
from ultra_lightdefect.runtime.detections import NO_DETECTIONS, Detections
from ultra_lightdefect.runtime.images import read_image
from ultra_lightdefect.runtime.results import FrameResult
from ultra_lightdefect.schemas.results import ClassCounts, ErrorRate, OperatingPoint

TRADE_OFF_THRESHOLDS = np.arange(1, 100) / 100


def inspect_samples(detector: BaseDetector, scored: ScoredDetections) -> list[FrameResult]:
    """Return the verdict that the line would get on each scored image. The results hold no pixels."""
    return [
        replace(
            detector.inspect(read_image(sample.path), read_reference(detector, sample)), image=None, candidates=None
        )
        for sample in scored.samples
    ]


def get_defects(result: FrameResult) -> Detections:
    """Return the detections that count in a verdict. An error has none."""
    return NO_DETECTIONS if result.detections is None else result.detections


def measure_operating_point(detector: BaseDetector, scored: ScoredDetections) -> OperatingPoint:
    """Inspect the scored images with `detector`, at its own threshold and rules, and count its errors."""
    return compute_operating_point(scored, inspect_samples(detector, scored), detector.conf)


def compute_operating_point(
    scored: ScoredDetections, results: Sequence[FrameResult], threshold: float
) -> OperatingPoint:
    """Count errors on parts and on boxes.

    Args:
        scored: Gives the labels, the parts, and the errors at other thresholds.
        results: From `inspect_samples`.
        threshold: That `results` were obtained at.
    """
    defective_parts = _list_part_verdicts(scored, results, defective=True)
    good_parts = _list_part_verdicts(scored, results, defective=False)
    checked = replace(scored, is_refused=[result.verdict == "error" for result in results])
    escapes, false_rejects = compute_part_scores(checked).count_errors(TRADE_OFF_THRESHOLDS)
    return OperatingPoint(
        threshold=float(threshold),
        escape=compute_error_rate(
            error_count=sum("pass" in verdicts for verdicts in defective_parts),
            part_count=len(defective_parts),
            refused_count=sum("error" in verdicts and "pass" not in verdicts for verdicts in defective_parts),
        ),
        false_reject=compute_error_rate(
            error_count=sum(verdicts != {"pass"} for verdicts in good_parts),
            part_count=len(good_parts),
            refused_count=sum("error" in verdicts for verdicts in good_parts),
        ),
        classes=_count_class_errors(scored, results),
        trade_off=list(zip(TRADE_OFF_THRESHOLDS.tolist(), escapes.tolist(), false_rejects.tolist(), strict=True)),
    )


def compute_error_rate(error_count: int, part_count: int, refused_count: int = 0) -> ErrorRate:
    """Return the rate with its exact (Clopper-Pearson) two-sided 95% confidence interval."""
    if not part_count:
        return ErrorRate(errors=0, parts=0, rate=None, interval=None)
    tail = (1 - CONFIDENCE_LEVEL) / 2
    low = betaincinv(error_count, part_count - error_count + 1, tail) if error_count else 0
    high = betaincinv(error_count + 1, part_count - error_count, 1 - tail) if error_count < part_count else 1
    return ErrorRate(
        errors=error_count,
        parts=part_count,
        rate=error_count / part_count,
        interval=(float(low), float(high)),
        refused=refused_count,
    )


def _list_part_verdicts(scored: ScoredDetections, results: Sequence[FrameResult], *, defective: bool) -> list[set[str]]:
    parts = group_images_by_part(scored, defective=defective)
    return [{results[index].verdict for index in images} for images in parts]


def _count_class_errors(scored: ScoredDetections, results: Sequence[FrameResult]) -> dict[str, ClassCounts]:
    class_count = len(scored.names)
    match_counts = np.zeros(class_count, int)
    label_counts = np.zeros(class_count, int)
    detection_counts = np.zeros(class_count, int)
    for sample, result in zip(scored.samples, results, strict=True):
        defects = get_defects(result)
        is_match = match_detections(sample, defects) != UNMATCHED
        match_counts += np.bincount(defects.class_ids[is_match], minlength=class_count)
        label_counts += np.bincount(sample.class_ids, minlength=class_count)
        detection_counts += np.bincount(defects.class_ids, minlength=class_count)
    rows = zip(scored.names, match_counts.tolist(), label_counts.tolist(), detection_counts.tolist(), strict=True)
    return {
        name: ClassCounts(
            found=matches,
            missed=labels - matches,
            false_alarms=detections - matches,
            precision=_divide_counts(matches, detections),
            recall=_divide_counts(matches, labels),
            false_negative_rate=_divide_counts(labels - matches, labels),
            f1=_divide_counts(2 * matches, labels + detections),
        )
        for name, matches, labels, detections in rows
    }


def _divide_counts(numerator: int, denominator: int) -> float | None:
    return numerator / denominator if denominator else None
