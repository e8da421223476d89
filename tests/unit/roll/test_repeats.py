import numpy as np
import pytest

from ultra_lightdefect.roll.repeats import find_repeating_defects
from ultra_lightdefect.schemas.roll import RollDefect

ROLL = {"length_mm": 50_000, "width_mm": 1500, "mm_per_pixel": 0.4}


def build_defects(positions_mm):
    fields = {"class_name": "stain", "score": 1, "along_extent_mm": 5, "across_extent_mm": 5, "points": 1, "image": ""}
    return [
        RollDefect(along_mm=along, across_mm=across, **fields) for along, across in sorted(map(tuple, positions_mm))
    ]


def generate_random_positions(random, count):
    return random.uniform(0, (ROLL["length_mm"], ROLL["width_mm"]), (count, 2))


@pytest.mark.parametrize("seed", range(5))
def test_find_repeating_defects_among_random_ones_with_misses_gives_each_period(seed):
    random = np.random.default_rng(seed)
    roller = [(5000 + 628.3 * turn, 400) for turn in range(30) if turn not in (1, 7, 8, 20)]
    needle = [(20_000 + 95.0 * turn, 1100) for turn in range(12)]
    periodic = np.array(roller + needle) + random.normal(0, (0.3, 2), (38, 2))
    defects = build_defects([*periodic, *generate_random_positions(random, 200)])
    repeats = find_repeating_defects(defects, **ROLL)
    assert [repeat.period_mm for repeat in repeats] == pytest.approx([628.3, 95], rel=0.003)
    assert [len(repeat.defect_indices) for repeat in repeats] == pytest.approx([26, 12], abs=1)
    assert [repeat.across_mm for repeat in repeats] == pytest.approx([400, 1100], abs=3)


def test_find_repeating_defects_four_on_a_short_roll_is_a_series():
    defects = build_defects([(200 + 500 * turn, 300) for turn in range(4)])
    (repeat,) = find_repeating_defects(defects, **ROLL | {"length_mm": 2000})
    assert (repeat.period_mm, repeat.defect_indices) == (500, [0, 1, 2, 3])


def test_find_repeating_defects_random_rolls_seldom_have_a_series():
    random = np.random.default_rng(0)
    rolls = [build_defects(generate_random_positions(random, count)) for count in [30, 100, 300, 600] * 10]
    assert sum(bool(find_repeating_defects(defects, **ROLL)) for defects in rolls) <= 4
