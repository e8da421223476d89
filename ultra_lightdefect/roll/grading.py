"""The four-point system of ASTM D5430, as inspection firms apply it."""

import math
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable

from ultra_lightdefect.schemas.roll import RollDefect

MM_PER_INCH = 25.4
MM_PER_YARD = 36 * MM_PER_INCH
MAX_POINTS_PER_YARD = 4
DEFAULT_MAX_POINTS = 40.0  # per 100 square yards
LENGTH_LIMITS_MM = [inches * MM_PER_INCH + 1e-6 for inches in (3, 6, 9)]  # the longest defects of 1, 2 and 3 points
END_TOLERANCE_MM = 10  # a box is a little longer than its defect, which must not add a yard to a running one


def is_hole_class(class_name: str) -> bool:
    """Return whether a class name has the word "hole" or "holes" in it."""
    return not {"hole", "holes"}.isdisjoint(re.findall("[a-z]+", class_name.lower()))


def list_scored_yards(along_mm: float, along_extent_mm: float) -> range:
    """Return the indices of the yards that a defect scores in: that of its center, or all if it runs over a yard."""
    if along_extent_mm <= MM_PER_YARD:
        yard = math.floor(along_mm / MM_PER_YARD)
        return range(yard, yard + 1)
    reach_mm = along_extent_mm / 2 - END_TOLERANCE_MM
    return range(math.floor((along_mm - reach_mm) / MM_PER_YARD), math.ceil((along_mm + reach_mm) / MM_PER_YARD))


def compute_defect_points(along_mm: float, along_extent_mm: float, across_extent_mm: float, is_hole: bool) -> int:
    """Return one defect's points: 1 up to 3 inches, 2 up to 6, 3 up to 9, and otherwise 4 in each yard it scores in.

    Args:
        along_mm: The center of its box.
        along_extent_mm: The size of its box in the direction of travel.
        across_extent_mm: The size of its box across the web.
        is_hole: A hole of any size scores 4.
    """
    points = 1 + bisect_left(LENGTH_LIMITS_MM, max(along_extent_mm, across_extent_mm))
    return (MAX_POINTS_PER_YARD if is_hole else points) * len(list_scored_yards(along_mm, along_extent_mm))


def compute_total_points(defects: Iterable[RollDefect]) -> int:
    """Return the points of a roll, in which no linear yard scores more than 4."""
    points_by_yard: Counter[int] = Counter()
    for defect in defects:
        yards = list_scored_yards(defect.along_mm, defect.along_extent_mm)
        points_by_yard.update(dict.fromkeys(yards, defect.points // len(yards)))
    return sum(min(points, MAX_POINTS_PER_YARD) for points in points_by_yard.values())


def compute_points_per_100_square_yards(points: int, length_mm: float, width_mm: float) -> float | None:
    """Return `points * 3600 / (width_inches * length_yards)`, or None for an area of 0."""
    square_yards = length_mm * width_mm / MM_PER_YARD**2
    return 100 * points / square_yards if square_yards > 0 else None
