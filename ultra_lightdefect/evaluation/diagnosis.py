"""What to fix: the misjudged images, the confusion between classes, and likely label errors."""

from collections.abc import Iterator, Sequence

import numpy as np

from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.evaluation.matching import MATCH_IOU, UNMATCHED, match_boxes, match_detections
from ultra_lightdefect.evaluation.metrics import ScoredDetections
from ultra_lightdefect.evaluation.operating_point import get_defects
from ultra_lightdefect.evaluation.thresholds import MIN_THRESHOLD, compute_image_scores
from ultra_lightdefect.runtime.boxes import compute_areas, compute_intersections, compute_iou
from ultra_lightdefect.runtime.detections import Detections
from ultra_lightdefect.runtime.results import FrameResult
from ultra_lightdefect.schemas.results import Diagnosis, ImageCase, LabelIssue

CONFIDENT_SCORE = 0.5  # a detection above it that contradicts the labels is worth a look
MIN_CONTACT_FRACTION = 0.1  # of the smaller box: two boxes that share less do not show the same defect
MIN_CLASS_AP50 = 20  # below it the model knows a class too poorly for its silence to cast doubt on a label


def diagnose_errors(scored: ScoredDetections, results: Sequence[FrameResult]) -> Diagnosis:
    """List a detector's errors.

    Args:
        scored: Its detections down to a low score.
        results: Its verdicts on the same images, from `inspect_samples`.
    """
    escapes = []
    false_rejects = []
    refused = []
    rows = zip(scored.samples, results, scored.is_defective, compute_image_scores(scored).tolist(), strict=True)
    for sample, result, is_defective, score in rows:
        if result.verdict == "error":
            refused.append(ImageCase(image=str(sample.path), score=None, error=result.error))
        elif is_defective and result.verdict == "pass":
            escapes.append(ImageCase(image=str(sample.path), score=score))
        elif not is_defective and result.verdict == "fail":
            false_rejects.append(ImageCase(image=str(sample.path), score=score))
    return Diagnosis(
        escapes=sorted(escapes, key=lambda case: case.score or 0),
        false_rejects=sorted(false_rejects, key=lambda case: case.score or 0, reverse=True),
        refused=refused,
        names=scored.names,
        confusion=compute_confusion_matrix(scored.samples, list(map(get_defects, results)), len(scored.names)),
        label_issues=find_label_issues(scored),
    )


def compute_confusion_matrix(
    samples: Sequence[Sample], detections: Sequence[Detections], class_count: int
) -> list[list[int]]:
    """Count boxes by labeled class (rows) and detected class (columns). Index `class_count` stands for no box.

    Boxes of the same class are matched first, so the diagonal equals the matches behind precision and recall.
    """
    matrix = np.zeros((class_count + 1, class_count + 1), int)
    for sample, boxes in zip(samples, detections, strict=True):
        label_indices = match_detections(sample, boxes)
        is_unmatched = label_indices == UNMATCHED
        overlaps = compute_iou(boxes.xyxy[is_unmatched], sample.xyxy)
        overlaps[:, label_indices[~is_unmatched]] = 0
        label_indices[is_unmatched] = match_boxes(overlaps)
        labeled_classes = np.append(sample.class_ids, class_count)[label_indices]  # UNMATCHED selects the last
        np.add.at(matrix, (labeled_classes, boxes.class_ids), 1)
        missed_classes = np.delete(sample.class_ids, label_indices[label_indices != UNMATCHED])
        matrix[:, class_count] += np.bincount(missed_classes, minlength=class_count + 1)
    return matrix.tolist()


def find_label_issues(scored: ScoredDetections) -> list[LabelIssue]:
    """Return the confident detections that contradict the labels, best first, and then the labels with no detection."""
    issues: list[LabelIssue] = []
    for sample, detections, is_refused in zip(scored.samples, scored.detections, scored.is_refused, strict=True):
        if not is_refused:
            issues += _iter_image_issues(sample, detections, scored)
    return sorted(issues, key=lambda issue: (1, issue.score) if issue.kind == "spurious_label" else (0, -issue.score))


def _iter_image_issues(sample: Sample, detections: Detections, scored: ScoredDetections) -> Iterator[LabelIssue]:
    names = scored.names
    smaller_areas = np.minimum.outer(compute_areas(detections.xyxy), compute_areas(sample.xyxy))
    is_touching = compute_intersections(detections.xyxy, sample.xyxy) > MIN_CONTACT_FRACTION * smaller_areas
    overlaps = compute_iou(detections.xyxy, sample.xyxy)
    is_confident = detections.scores > CONFIDENT_SCORE

    for index in np.flatnonzero(is_confident & ~is_touching.any(axis=1)).tolist():
        yield LabelIssue(
            image=str(sample.path),
            kind="missing_label",
            labeled_class=None,
            detected_class=names[detections.class_ids[index]],
            score=float(detections.scores[index]),
            xyxy=tuple(detections.xyxy[index].tolist()),
        )
    for index, class_id in enumerate(sample.class_ids):
        if scored.accuracy.classes[names[class_id]].ap50 < MIN_CLASS_AP50:
            continue
        nearby = detections[is_touching[:, index]]
        best_score = float(nearby.scores.max(initial=0))
        matching = detections[is_confident & (overlaps[:, index] >= MATCH_IOU)]
        is_confirmed = class_id in nearby.class_ids[nearby.scores > CONFIDENT_SCORE / 2]
        if best_score < MIN_THRESHOLD:
            yield LabelIssue(
                image=str(sample.path),
                kind="spurious_label",
                labeled_class=names[class_id],
                detected_class=None,
                score=best_score,
                xyxy=tuple(sample.xyxy[index].tolist()),
            )
        elif len(matching) and not is_confirmed:
            yield LabelIssue(
                image=str(sample.path),
                kind="wrong_class",
                labeled_class=names[class_id],
                detected_class=names[matching.class_ids[0]],
                score=float(matching.scores[0]),
                xyxy=tuple(sample.xyxy[index].tolist()),
            )
