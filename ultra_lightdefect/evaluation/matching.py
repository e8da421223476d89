"""Pairing detections with labeled boxes, by the COCO rule."""

import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.runtime.boxes import compute_iou
from ultra_lightdefect.runtime.detections import Detections

MATCH_IOU = 0.5
UNMATCHED = -1


def match_boxes(overlaps: NDArray[np.floating]) -> NDArray[np.intp]:
    """Give each detection in turn the unmatched label that it overlaps most, if their IoU is at least `MATCH_IOU`.

    Args:
        overlaps: (detections, labels) IoU values, with the rows in descending order of score.

    Returns:
        (detections,) label indices, or `UNMATCHED`.
    """
    label_indices = np.full(len(overlaps), UNMATCHED)
    available = overlaps.copy()
    for row in np.flatnonzero((overlaps >= MATCH_IOU).any(axis=1)):
        column = available[row].argmax()
        if available[row, column] >= MATCH_IOU:
            label_indices[row] = column
            available[:, column] = 0
    return label_indices


def match_detections(sample: Sample, detections: Detections) -> NDArray[np.intp]:
    """Return for each detection the index of the box of its class in `sample` that it matches, or `UNMATCHED`."""
    is_same_class = detections.class_ids[:, None] == sample.class_ids
    return match_boxes(np.where(is_same_class, compute_iou(detections.xyxy, sample.xyxy), 0))
