"""Fitting the score above which a part is rejected."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.evaluation.matching import UNMATCHED, match_detections
from ultra_lightdefect.evaluation.metrics import ScoredDetections
from ultra_lightdefect.schemas.results import ErrorRateTarget

Scores = NDArray[np.float64]

MIN_THRESHOLD = 0.02  # below it a detector returns hundreds of spurious boxes
DEFAULT_THRESHOLD = 0.25  # used when no good part bounds the threshold from below
DEFAULT_TARGET = ErrorRateTarget(kind="max_escape", rate=0.01, defects_kept=0.95)
CONFIDENCE_LEVEL = 0.95


@dataclass(frozen=True, kw_only=True, eq=False)
class PartScores:
    """One score for each part, in ascending order. A part is rejected if its score is above the threshold."""

    defective: Scores
    good: Scores

    def count_errors(self, thresholds: Scores) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Return the number of escapes and of false rejects at each threshold."""
        escapes = self.defective.searchsorted(thresholds, "right")
        false_rejects = len(self.good) - self.good.searchsorted(thresholds, "right")
        return escapes, false_rejects


def build_error_rate_target(
    max_escape: float | None, max_false_reject: float | None, val_samples: Sequence[Sample]
) -> ErrorRateTarget:
    """Validate a user's limit on an error rate. With neither limit, return `DEFAULT_TARGET`.

    Args:
        max_escape: The fraction of defective parts that may pass.
        max_false_reject: The fraction of good parts that may fail.
        val_samples: The images that the threshold will be fitted on.
    """
    if max_escape is not None and max_false_reject is not None:
        raise UserError(
            f"max_escape={max_escape} and max_false_reject={max_false_reject}: one threshold can meet only one limit."
        )
    if max_escape is not None:
        target = ErrorRateTarget(kind="max_escape", rate=max_escape)
    elif max_false_reject is not None:
        target = ErrorRateTarget(kind="max_false_reject", rate=max_false_reject)
    else:
        return DEFAULT_TARGET
    if not isinstance(target.rate, int | float) or not 0 < target.rate < 1:
        raise UserError(f"{target.kind}={target.rate!r}: expected a fraction between 0 and 1, such as 0.01 for 1%.")
    if target.kind == "max_false_reject" and all(len(sample.class_ids) for sample in val_samples):
        raise UserError(
            f"max_false_reject={target.rate:g} needs defect-free val images, {count_required_parts(target)} for "
            f"{target.rate:.2%}, and there are none. Add them with `lightdefect import --good`."
        )
    return ErrorRateTarget(kind=target.kind, rate=float(target.rate))


def count_required_parts(target: ErrorRateTarget) -> int:
    """Return the fewest parts that demonstrate the target rate with 95% confidence, if none is misjudged."""
    return math.ceil(math.log(1 - CONFIDENCE_LEVEL) / math.log1p(-target.rate))


def group_images_by_part(scored: ScoredDetections, *, defective: bool) -> list[list[int]]:
    """Return the sample indices of each defective part, or of each good part."""
    groups = defaultdict(list)
    for index, is_defective in enumerate(scored.is_defective):
        if is_defective == defective:
            groups[scored.evaluation_set.part_indices[index]].append(index)
    return list(groups.values())


def compute_image_scores(scored: ScoredDetections) -> Scores:
    """Return for each image the threshold below which the rules reject it. A refused frame never passes: infinity."""
    scores = [scored.rules.compute_part_score(detections) for detections in scored.detections]
    return np.where(scored.is_refused, np.inf, scores)


def compute_part_scores(scored: ScoredDetections) -> PartScores:
    """Reduce the images to parts. A part with several images is misjudged if any one of them is."""
    scores = compute_image_scores(scored)
    return PartScores(
        defective=np.sort([scores[images].min() for images in group_images_by_part(scored, defective=True)]),
        good=np.sort([scores[images].max() for images in group_images_by_part(scored, defective=False)]),
    )


def fit_threshold(scored: ScoredDetections, target: ErrorRateTarget) -> float:
    """Return the threshold that meets `target` on the scored images, under the scored detector's rules."""
    threshold = search_threshold(compute_part_scores(scored), target)
    if not target.defects_kept:
        return threshold
    # If each part has many defects, their best scores alone give a threshold above that of most single defects.
    defect_scores = []
    for sample, detections in zip(scored.samples, scored.detections, strict=True):
        confident = detections[detections.scores > DEFAULT_THRESHOLD]
        is_match = match_detections(sample, confident) != UNMATCHED
        for score, class_id in zip(confident.scores[is_match], confident.class_ids[is_match], strict=True):
            if not scored.rules.class_rules or scored.rules.class_rules[class_id].threshold is None:
                defect_scores.append(score)
    if not defect_scores:
        return threshold
    return min(threshold, float(np.quantile(defect_scores, 1 - target.defects_kept, method="lower")) - 1e-3)


def lower_threshold(threshold: float, good_scores: Scores, degraded_scores: Sequence[Scores], rate: float) -> float:
    """Return a threshold at which at most `rate` of each group of degraded defective frames escapes.

    It falls at most halfway to the highest good part that passes, so that it rejects no further good part and keeps
    a margin to them.
    """
    floor = (threshold + good_scores[good_scores <= threshold].max(initial=MIN_THRESHOLD)) / 2
    for scores in degraded_scores:
        threshold = min(threshold, max(np.sort(scores)[int(rate * len(scores))] - 1e-3, floor))
    return float(threshold)


def search_threshold(scores: PartScores, target: ErrorRateTarget) -> float:
    """Return the threshold that meets the target, or comes nearest, with the fewest errors of the other kind.

    Ties go to the fewest errors of the target's kind. The result lies midway between two parts' scores, so that a
    slight change of either does not cross it.
    """
    edges = np.unique(np.r_[MIN_THRESHOLD, scores.defective, scores.good, 1].clip(MIN_THRESHOLD, 1))
    candidates = (edges[:-1] + edges[1:]) / 2
    if not len(scores.good):
        # Lowering the threshold shows no cost, so take the highest that meets the target, up to the default.
        candidates = np.r_[DEFAULT_THRESHOLD, candidates[candidates < DEFAULT_THRESHOLD][::-1]]
    escapes, false_rejects = scores.count_errors(candidates)
    if target.kind == "max_escape":
        limited_errors = escapes
        other_errors = false_rejects
        part_count = len(scores.defective)
    else:
        limited_errors = false_rejects
        other_errors = escapes
        part_count = len(scores.good)
    excess_errors = np.maximum(limited_errors - math.floor(target.rate * part_count + 1e-9), 0)
    if not len(scores.good):
        return float(candidates[excess_errors.argmin()])
    return float(candidates[np.lexsort((limited_errors, other_errors, excess_errors))[0]])
