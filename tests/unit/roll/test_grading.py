import pytest

from ultra_lightdefect.roll.grading import (
    MM_PER_INCH,
    MM_PER_YARD,
    compute_defect_points,
    compute_points_per_100_square_yards,
    is_hole_class,
)


@pytest.mark.parametrize(("inches", "expected"), [(0.1, 1), (3, 1), (3.1, 2), (6, 2), (9, 3), (9.1, 4), (35, 4)])
def test_compute_defect_points_either_direction_follows_the_four_point_table(inches, expected):
    assert compute_defect_points(MM_PER_YARD, inches * MM_PER_INCH, 1, is_hole=False) == expected
    assert compute_defect_points(MM_PER_YARD, 1, inches * MM_PER_INCH, is_hole=False) == expected
    assert compute_defect_points(MM_PER_YARD, 1, inches * MM_PER_INCH, is_hole=True) == 4


@pytest.mark.parametrize(("start_yards", "end_yards", "expected"), [(1, 3, 8), (0.995, 3.005, 8), (0.5, 3.5, 16)])
def test_compute_defect_points_running_defect_scores_four_in_each_yard(start_yards, end_yards, expected):
    along_mm = (start_yards + end_yards) / 2 * MM_PER_YARD
    assert compute_defect_points(along_mm, (end_yards - start_yards) * MM_PER_YARD, 2, is_hole=False) == expected


def test_compute_points_per_100_square_yards_equals_the_trade_formula():
    actual = compute_points_per_100_square_yards(22, 120 * MM_PER_YARD, 46 * MM_PER_INCH)
    assert actual == pytest.approx(22 * 3600 / (46 * 120))


def test_is_hole_class_matches_whole_words():
    assert list(filter(is_hole_class, ["Hole", "needle_holes", "whole pick", "stain"])) == ["Hole", "needle_holes"]
