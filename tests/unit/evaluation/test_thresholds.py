from pathlib import Path

import numpy as np
import pytest
from helpers.evaluation import Spot, SpotDetector, build_parts, score_spots
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import astuple
from scipy.stats import binom

from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.evaluation.operating_point import compute_error_rate, measure_operating_point
from ultra_lightdefect.evaluation.thresholds import (
    DEFAULT_TARGET,
    MIN_THRESHOLD,
    PartScores,
    build_error_rate_target,
    fit_threshold,
    lower_threshold,
    search_threshold,
)
from ultra_lightdefect.report.descriptions import assess_target
from ultra_lightdefect.report.tables import build_verdict_table
from ultra_lightdefect.schemas.results import ErrorRateTarget

SCORES = st.lists(st.integers(0, 99).map(lambda percent: percent / 100), min_size=1, max_size=30).map(np.sort)
ELSEWHERE = (80, 80, 92, 92)


def test_measure_operating_point_ten_good_and_ten_defective_parts_gives_exact_table():
    parts = build_parts([0.1, 0.3, 0.45, 0.5, 0.6, 0.7, 0.8, 0.9, 0.9], [0.05] * 7 + [0.39, 0.41, 0.85])
    parts.append([Spot(0), Spot(0.95, None, ELSEWHERE)])  # rejected, but not for its defect
    point = measure_operating_point(SpotDetector(), score_spots(parts))
    assert [row[:4] for row in build_verdict_table(point).rows] == [
        ["defective", "8", "2", "0"],
        ["good", "2", "8", "0"],
    ]
    assert astuple(point.classes["pit"]) == pytest.approx([7, 3, 3, 0.7, 0.7, 0.3, 0.7])
    assert (0.65, 5, 1) in point.trade_off
    status = assess_target(point, ErrorRateTarget(), "test")
    assert status.is_met is False
    assert "MISSES its target of at most 1% escapes: on test, 2 of 10 defective parts pass (20.0%)" in status.headline
    assert status.caveat == "Showing 1% with 95% confidence takes 299 defective parts, not 10."


@pytest.mark.parametrize(("error_count", "part_count"), [(1, 10), (3, 500), (49, 50)])
def test_compute_error_rate_interval_leaves_two_and_a_half_percent_in_each_tail(error_count, part_count):
    low, high = compute_error_rate(error_count, part_count).interval
    assert binom.sf(error_count - 1, part_count, low) == pytest.approx(0.025)
    assert binom.cdf(error_count, part_count, high) == pytest.approx(0.025)


@given(SCORES, SCORES, st.sampled_from(["max_escape", "max_false_reject"]), st.sampled_from([0.01, 0.1, 0.3]))
def test_search_threshold_random_scores_equals_best_on_fine_grid(defective, good, kind, rate):
    def compute_cost(threshold):
        escapes = (defective <= threshold).sum()
        false_rejects = (good > threshold).sum()
        if kind == "max_escape":
            return max(escapes - int(rate * len(defective) + 1e-9), 0), false_rejects, escapes
        return max(false_rejects - int(rate * len(good) + 1e-9), 0), escapes, false_rejects

    actual = search_threshold(PartScores(defective=defective, good=good), ErrorRateTarget(kind=kind, rate=rate))
    assert compute_cost(actual) == min(map(compute_cost, np.arange(MIN_THRESHOLD + 0.005, 1, 0.01)))


def test_search_threshold_without_good_parts_only_lowers_the_default():
    easy = PartScores(defective=np.array([0.8, 0.9]), good=np.array([]))
    hard = PartScores(defective=np.array([0.1, 0.2] + [0.9] * 8), good=np.array([]))
    assert search_threshold(easy, ErrorRateTarget()) == 0.25
    assert 0.1 < search_threshold(hard, ErrorRateTarget(rate=0.1)) < 0.2


def test_fit_threshold_default_target_keeps_a_parts_fainter_defect():
    scored = score_spots([[Spot(0.9), Spot(0.5, xyxy=ELSEWHERE)], [Spot(0.6, None)]])
    assert fit_threshold(scored, ErrorRateTarget(rate=0.01)) == pytest.approx(0.75)
    assert 0.45 < fit_threshold(scored, DEFAULT_TARGET) < 0.5


@pytest.mark.parametrize(
    "rules",
    [
        {"ignore_regions": [[[70, 70], [127, 70], [127, 127], [70, 127]]]},
        {"mm_per_pixel": 0.5, "defaults": {"min_size_mm": 4}},
        {"classes": {"scratch": {"max_count": 1}}},
        {"classes": {"scratch": {"threshold": 0.9}}},
        {},
    ],
)
def test_fit_threshold_under_rules_ignores_what_the_line_ignores(rules):
    parts = [[Spot(0.5)], [Spot(0.2, None)], [Spot(0.4, None, (80, 80, 86, 82))]]
    detector = SpotDetector(rules=rules)
    scored = score_spots(parts, detector)
    detector.conf = fit_threshold(scored, ErrorRateTarget())
    assert detector.conf == pytest.approx(0.35 if rules else 0.45)
    point = measure_operating_point(detector, scored)
    assert (point.escape.errors, point.false_reject.errors) == (0, 0)


def test_fit_threshold_with_max_count_is_set_by_the_deciding_defect():
    parts = [[Spot(0.9), Spot(0.5, xyxy=ELSEWHERE)], [Spot(0.95)], [Spot(0.8, None), Spot(0.3, None, ELSEWHERE)]]
    detector = SpotDetector(rules={"classes": {"pit": {"max_count": 1}}})
    scored = score_spots(parts, detector)
    assert scored.is_defective == [True, False, False]
    assert fit_threshold(scored, ErrorRateTarget()) == pytest.approx(0.4)


@pytest.mark.parametrize(
    ("rates", "message"),
    [((0.01, 0.01), "only one"), ((5, None), "max_escape=5.* such as 0.01"), ((None, 0.02), "149 for 2.00%")],
)
def test_build_error_rate_target_invalid_limit_is_explained(rates, message):
    sample = Sample(path=Path(), size_wh=(50, 50), class_ids=np.zeros(1, int), xyxy=np.array([[1.0, 1, 5, 5]]))
    with pytest.raises(UserError, match=message):
        build_error_rate_target(*rates, [sample])


@pytest.mark.parametrize(
    ("good_scores", "degraded_scores", "expected"),
    [
        ([0.1], [[0.6, 0.9], [np.inf, 0.7]], 0.5),
        ([0.1], [[0.6, 0.9], [np.inf, 0.4]], 0.399),
        ([0.1, 0.3, 0.8], [[0.05, 0.9]], 0.4),
        ([], [[0.0, 0.9]], 0.26),
        ([], [[0.0] + [0.45] * 99], 0.449),
    ],
)
def test_lower_threshold_stops_degraded_frames_and_keeps_a_margin_to_good_parts(good_scores, degraded_scores, expected):
    groups = list(map(np.array, degraded_scores))
    assert lower_threshold(0.5, np.array(good_scores), groups, rate=0.01) == pytest.approx(expected)
