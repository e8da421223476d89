"""From a network's raw outputs to one box for each defect. Only the anchors that pass the threshold are decoded.

With the few boxes of a typical frame, each NumPy call costs more than its arithmetic, so this code makes few calls.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.runtime.boxes import compute_iou
from ultra_lightdefect.runtime.detections import NO_DETECTIONS, Detections, Floats
from ultra_lightdefect.runtime.results import FrameError
from ultra_lightdefect.schemas.model_metadata import ModelSpec

MAX_CANDIDATES = 3000
MAX_DETECTIONS = 300
MAX_JOINT_NMS_BOXES = 200  # NMS is quadratic, so above this count each class is suppressed on its own
VOTER_IOU = 0.5
VOTER_SCORE_RATIO = 0.3  # of the kept box's score, so that the box does not depend on the threshold

_CORNERS_TO_SIZES = np.array([[1, 0, -1, 0], [0, 1, 0, -1], [0, 0, 1, 0], [0, 0, 0, 1]], np.float64)  # xyxy to xywh

# From the network's outputs and the lowest score, to unordered candidates in input pixels.
Decoder = Callable[[Sequence[Floats], float], Detections]


class NmsConfig(NamedTuple):
    """Class-wise non-maximum suppression.

    Attributes:
        iou: A box that overlaps a better one of its class by more than this is suppressed.
        vote: Whether each kept box becomes the mean of those that agree with it (Gidaris and Komodakis, ICCV 2015).
    """

    iou: float = 0.5
    vote: bool = False

    def compute_min_score(self, conf: float) -> float:
        """Return the lowest score of a candidate that can affect a box above `conf`."""
        return conf * VOTER_SCORE_RATIO if self.vote else conf


class AnchorDecoder:
    """Decodes our files' outputs: `distances` (1, 4 x bins, anchors) in cells, and `logits` (1, classes, anchors)."""

    def __init__(self, spec: ModelSpec) -> None:
        height, width = spec.preprocessing.size_hw
        levels = []
        for stride in spec.strides:
            rows, columns = np.indices((height // stride, width // stride)).reshape(2, -1)
            levels.append(np.column_stack((columns + 0.5, rows + 0.5, np.full_like(rows, stride))))
        cells = np.vstack(levels, dtype=np.float32)
        strides = cells[:, 2:]
        self._centers_xyxy = cells[:, [0, 1, 0, 1]] * strides
        self._signed_strides = strides * np.array([-1, -1, 1, 1], np.float32)

    def __call__(self, outputs: Sequence[Floats], conf: float) -> Detections:
        selection = _select_above(outputs[1][0], _compute_logit(conf))
        if selection is None:
            return NO_DETECTIONS
        logits, class_ids, anchors = selection
        distances = outputs[0][0].take(anchors, 1).T
        bin_count = distances.shape[1] // 4
        if bin_count > 1:  # each side is a distribution over whole cells
            distances = distances.reshape(-1, 4, bin_count)
            weights = np.exp(distances - distances.max(axis=2, keepdims=True))
            distances = weights @ np.arange(bin_count, dtype=np.float32) / weights.sum(axis=2)
        return Detections(
            xyxy=self._centers_xyxy.take(anchors, 0) + self._signed_strides.take(anchors, 0) * distances,
            scores=_compute_sigmoid(logits),
            class_ids=class_ids,
        )


def decode_stock(outputs: Sequence[Floats], conf: float) -> Detections:
    """Decode the output of a `yolo export` file: (1, 4 + classes, anchors) centers, sizes and scores."""
    selection = _select_above(outputs[0][0, 4:], conf)
    if selection is None:
        return NO_DETECTIONS
    scores, class_ids, anchors = selection
    xywh = outputs[0][0, :4].T[anchors]
    centers = xywh[:, :2]
    half_sizes = xywh[:, 2:] / 2
    return Detections(xyxy=np.hstack((centers - half_sizes, centers + half_sizes)), scores=scores, class_ids=class_ids)


def apply_nms(candidates: Detections, conf: float, config: NmsConfig) -> Detections:
    """Keep the best box of each defect.

    Args:
        candidates: In any order, down to `config.compute_min_score(conf)`.
        conf: Kept boxes score above this.
        config: The IoU threshold, and whether boxes vote.

    Returns:
        At most `MAX_DETECTIONS` detections, best first.
    """
    scores = candidates.scores
    class_ids = candidates.class_ids
    if not len(scores):
        return candidates
    if len(scores) > MAX_JOINT_NMS_BOXES and class_ids.min() != class_ids.max():
        by_class = [apply_nms(candidates[class_ids == class_id], conf, config) for class_id in np.unique(class_ids)]
        return Detections.concatenate(by_class).sort_by_score()[:MAX_DETECTIONS]
    xywh = candidates.xyxy.dot(_CORNERS_TO_SIZES)
    kept = cv2.dnn.NMSBoxesBatched(xywh, scores, class_ids, conf, config.iou)[:MAX_DETECTIONS]
    if not len(kept):
        return NO_DETECTIONS
    kept_scores = scores.take(kept)
    if config.vote:
        agrees = compute_iou(candidates.xyxy.take(kept, 0), candidates.xyxy) > VOTER_IOU
        agrees &= class_ids == class_ids.take(kept)[:, None]
        weights = np.where(agrees & (scores >= VOTER_SCORE_RATIO * kept_scores[:, None]), scores, 0)
        weights[np.arange(len(kept)), kept] = kept_scores  # an empty box has no IoU with itself
        xyxy = weights.dot(candidates.xyxy) / np.add.reduce(weights, 1)[:, None]
    else:
        xyxy = candidates.xyxy.take(kept, 0)
    return Detections(xyxy=xyxy, scores=kept_scores, class_ids=class_ids.take(kept))


def _compute_sigmoid(logits: NDArray[Any]) -> NDArray[Any]:
    return 0.5 + 0.5 * np.tanh(0.5 * logits)  # unlike `exp`, it cannot overflow


def _compute_logit(score: float) -> float:
    if score <= 0:
        return -math.inf
    return math.log(score / (1 - score)) if score < 1 else math.inf


def _select_above(table: Floats, threshold: float) -> tuple[Floats, NDArray[np.int64], NDArray[np.int64]] | None:
    """Return the values of a (classes, anchors) table above `threshold` with their rows and columns, if any."""
    values = table.ravel()
    highest = values[values.argmax()]  # NaN if there is one
    if highest <= threshold:
        return None
    if math.isnan(highest):
        raise FrameError("The network's scores are NaN. Export the model again.")
    indices = (values > threshold).nonzero()[0]
    if len(indices) > MAX_CANDIDATES:
        indices = indices[np.argpartition(values[indices], -MAX_CANDIDATES)[-MAX_CANDIDATES:]]
    rows, columns = np.divmod(indices, table.shape[1])
    return values.take(indices), rows, columns
