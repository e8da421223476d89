"""One record for each defect: a detector breaks a long streak into pieces, and may box one defect as two classes."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.roll.grading import compute_defect_points
from ultra_lightdefect.runtime.boxes import compute_areas, compute_intersections, compute_iou
from ultra_lightdefect.schemas.roll import RollDefect

MIN_IOU = 0.5  # of two boxes of different classes on one defect; a small hole within a stain is another defect
MIN_CONTAINED_FRACTION = 0.6  # of the smaller of two boxes of one class
MIN_STREAK_ASPECT_RATIO = 3
MIN_LATERAL_OVERLAP = 0.5  # of the narrower of two pieces of one streak

Boxes = NDArray[np.float64]  # (n, 4) xyxy, in millimeters


def merge_defects(defects: Sequence[RollDefect], max_gap_mm: float, hole_classes: Collection[str]) -> list[RollDefect]:
    """Join the pieces of each defect, and drop a second class on the same box.

    Args:
        defects: In any order.
        max_gap_mm: The longest gap within one streak. It is also never longer than the pieces beside it.
        hole_classes: The classes that always score 4 points.

    Returns:
        The defects in order along the roll. A joined one has the score and the image of its best piece.
    """
    joined = []
    for class_name in {defect.class_name for defect in defects}:
        pieces = [defect for defect in defects if defect.class_name == class_name]
        joined += [_join_pieces(group, class_name in hole_classes) for group in _group_pieces(pieces, max_gap_mm)]
    joined.sort(key=lambda defect: (defect.along_mm, defect.across_mm, defect.class_name))
    xyxy = _build_boxes(joined)
    dropped: set[int] = set()
    for index, neighbors in _iter_neighbors(xyxy, 0):
        for other in neighbors[compute_iou(xyxy[[index]], xyxy[neighbors])[0] > MIN_IOU].tolist():
            if dropped.isdisjoint((index, other)):
                dropped.add(min(index, other, key=lambda member: (joined[member].points, joined[member].score)))
    return [defect for index, defect in enumerate(joined) if index not in dropped]


def _build_boxes(defects: Sequence[RollDefect]) -> Boxes:
    centers = np.array([(defect.across_mm, defect.along_mm) for defect in defects], float).reshape(-1, 2)
    extents = np.array([(defect.across_extent_mm, defect.along_extent_mm) for defect in defects], float).reshape(-1, 2)
    return np.hstack((centers - extents / 2, centers + extents / 2))


def _iter_neighbors(xyxy: Boxes, margin_mm: float) -> Iterator[tuple[int, NDArray[np.intp]]]:
    """Yield each box's index with those of the later boxes that start within `margin_mm` of its end along the roll."""
    order = np.argsort(xyxy[:, 1], kind="stable")
    stops = np.searchsorted(xyxy[order, 1], xyxy[order, 3] + margin_mm, "right")
    for rank, stop in enumerate(stops.tolist()):
        if stop > rank + 1:
            yield int(order[rank]), order[rank + 1 : stop]


def _group_pieces(pieces: Sequence[RollDefect], max_gap_mm: float) -> list[list[RollDefect]]:
    """Return the connected groups. The edge install has no SciPy, whose `DisjointSet` would do this."""
    xyxy = _build_boxes(pieces)
    group_by_piece = [[index] for index in range(len(pieces))]
    for index, neighbors in _iter_neighbors(xyxy, max_gap_mm):
        for other in neighbors[_is_same_defect(xyxy[[index]], xyxy[neighbors], max_gap_mm)].tolist():
            smaller, larger = sorted((group_by_piece[index], group_by_piece[other]), key=len)
            if smaller is not larger:
                larger += smaller
                for member in smaller:
                    group_by_piece[member] = larger
    return [[pieces[member] for member in group] for index, group in enumerate(group_by_piece) if group[0] == index]


def _is_same_defect(box: Boxes, others: Boxes, max_gap_mm: float) -> NDArray[np.bool_]:
    """Return whether each of `others` lies mostly within the one `box` or around it, or continues it as a streak."""
    smaller_areas = np.minimum(compute_areas(box), compute_areas(others))
    is_same = compute_intersections(box, others)[0] > MIN_CONTAINED_FRACTION * smaller_areas
    box_extents = box[:, 2:] - box[:, :2]
    other_extents = others[:, 2:] - others[:, :2]
    smaller_extents = np.minimum(box_extents, other_extents)
    overlaps = np.minimum(box[:, 2:], others[:, 2:]) - np.maximum(box[:, :2], others[:, :2])  # a gap is negative
    for axis, lateral in ((0, 1), (1, 0)):
        is_same |= (
            (box_extents[:, axis] >= MIN_STREAK_ASPECT_RATIO * box_extents[:, lateral])
            & (other_extents[:, axis] >= MIN_STREAK_ASPECT_RATIO * other_extents[:, lateral])
            & (overlaps[:, lateral] >= MIN_LATERAL_OVERLAP * smaller_extents[:, lateral])
            & (-overlaps[:, axis] <= np.minimum(smaller_extents[:, axis], max_gap_mm))
        )
    return is_same


def _join_pieces(pieces: list[RollDefect], is_hole: bool) -> RollDefect:
    if len(pieces) == 1:
        return pieces[0]
    xyxy = _build_boxes(pieces)
    left, top = xyxy[:, :2].min(axis=0).tolist()
    right, bottom = xyxy[:, 2:].max(axis=0).tolist()
    along_mm = (top + bottom) / 2
    return replace(
        max(pieces, key=lambda piece: piece.score),
        along_mm=along_mm,
        across_mm=(left + right) / 2,
        along_extent_mm=bottom - top,
        across_extent_mm=right - left,
        points=compute_defect_points(along_mm, bottom - top, right - left, is_hole),
    )
