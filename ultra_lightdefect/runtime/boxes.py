"""Geometry of axis-aligned boxes, each given as (left, top, right, bottom)."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Boxes = NDArray[np.floating[Any]]  # (n, 4)


def compute_areas(xyxy: Boxes, margin: float = 0) -> NDArray[np.floating[Any]]:
    """Return the (n,) areas of (n, 4) boxes, after adding `margin` to each width and height."""
    return (xyxy[:, 2] - xyxy[:, 0] + margin) * (xyxy[:, 3] - xyxy[:, 1] + margin)


def compute_intersections(first_xyxy: Boxes, second_xyxy: Boxes, margin: float = 0) -> NDArray[np.floating[Any]]:
    """Return the (n, m) areas that n boxes share with m boxes, after adding `margin` to each width and height."""
    first = first_xyxy[:, None]
    sides = np.minimum(first[..., 2:], second_xyxy[:, 2:]) - np.maximum(first[..., :2], second_xyxy[:, :2])
    sides = np.maximum(sides + margin if margin else sides, 0)
    return sides[..., 0] * sides[..., 1]


def compute_iou(first_xyxy: Boxes, second_xyxy: Boxes, margin: float = 0) -> NDArray[np.floating[Any]]:
    """Compute the intersection over union of every pair of boxes.

    Args:
        first_xyxy: Shape (n, 4).
        second_xyxy: Shape (m, 4), in the same units.
        margin: Added to each box's width and height, so that two boxes around one thin line still overlap.

    Returns:
        Shape (n, m), from 0 to 1. A pair of empty boxes has 0.
    """
    intersections = compute_intersections(first_xyxy, second_xyxy, margin)
    unions = compute_areas(first_xyxy, margin)[:, None] + compute_areas(second_xyxy, margin) - intersections
    return intersections / np.maximum(unions, 1e-12)
