import pytest

from ultra_lightdefect.roll.grading import compute_defect_points
from ultra_lightdefect.roll.merging import merge_defects
from ultra_lightdefect.schemas.roll import RollDefect


def build_defect(class_name, left, top, right, bottom, score=0.5):
    along_mm = (top + bottom) / 2
    return RollDefect(
        class_name=class_name,
        score=score,
        along_mm=along_mm,
        across_mm=(left + right) / 2,
        along_extent_mm=bottom - top,
        across_extent_mm=right - left,
        points=compute_defect_points(along_mm, bottom - top, right - left, class_name == "hole"),
        image=f"{score}.jpg",
    )


STREAK_PIECES = [("line", 10, top, 18, top + 80) for top in range(0, 2000, 120)]
CASES = {
    "streak along": ([*STREAK_PIECES[::-1], ("line", 10, 500, 18, 600, 0.8)], [("line", 10, 0, 18, 2000, 0.8)]),
    "streak across": ([("line", 0, 10, 80, 18), ("line", 100, 11, 200, 19)], [("line", 0, 10, 200, 19)]),
    "nested": ([("stain", 0, 0, 90, 90), ("stain", 10, 10, 30, 30)], [("stain", 0, 0, 90, 90)]),
    "two classes": ([("knot", 0, 0, 20, 20, 0.4), ("stain", 1, 1, 21, 21)], [("stain", 1, 1, 21, 21)]),
    "more points": ([("hole", 0, 0, 20, 20, 0.4), ("stain", 1, 1, 21, 21)], [("hole", 0, 0, 20, 20, 0.4)]),
    "hole in a stain": ([("hole", 10, 10, 20, 20), ("stain", 0, 0, 90, 90)], None),
    "close pits": ([("knot", 0, 0, 10, 10), ("knot", 0, 12, 10, 22)], None),
    "parallel streaks": ([("line", 0, 0, 8, 80), ("line", 10, 0, 18, 80)], None),
    "gap over max_gap_mm": ([("line", 0, 0, 8, 300), ("line", 0, 370, 8, 700)], None),
    "gap over the length": ([("line", 0, 0, 4, 20), ("line", 0, 45, 4, 65)], None),
    "none": ([], None),
}


@pytest.mark.parametrize("case", CASES)
def test_merge_defects_joins_only_the_pieces_of_one_defect(case):
    boxes, expected = CASES[case]
    actual = merge_defects([build_defect(*box) for box in boxes], max_gap_mm=64, hole_classes={"hole"})
    assert actual == [build_defect(*box) for box in expected or boxes]
