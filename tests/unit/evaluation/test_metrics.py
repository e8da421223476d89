from pathlib import Path

import numpy as np
import pytest
from helpers.evaluation import compute_ap_slowly, generate_detections, rank_matches_slowly
from hypothesis import given
from hypothesis import strategies as st

from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.evaluation.bootstrap import RankedClass, compare_models, resample_map50
from ultra_lightdefect.evaluation.matching import UNMATCHED, match_detections
from ultra_lightdefect.evaluation.metrics import compute_average_precision
from ultra_lightdefect.runtime.detections import NO_DETECTIONS
from ultra_lightdefect.schemas.results import BootstrapScores

SEEDS = st.integers(0, 10_000)


@given(SEEDS)
def test_compute_average_precision_random_boxes_equals_slow_loop(seed):
    samples, detections = generate_detections(seed)
    actual = compute_average_precision(samples, detections, "abc", 0.5)
    assert "c" not in actual.classes
    for name, accuracy in actual.classes.items():
        expected = [
            compute_ap_slowly(samples, detections, "abc".index(name), iou) for iou in np.linspace(0.5, 0.95, 10)
        ]
        assert (accuracy.ap50, accuracy.ap50_95) == pytest.approx((expected[0], np.mean(expected)))
    assert actual.map50 == pytest.approx(np.mean([accuracy.ap50 for accuracy in actual.classes.values()]))


def test_compute_average_precision_no_detections_is_zero():
    sample = Sample(path=Path(), size_wh=(9, 9), class_ids=np.array([0]), xyxy=np.array([[1.0, 1, 5, 5]]))
    assert compute_average_precision([sample], [NO_DETECTIONS], "a", 0.5).map50 == 0


@given(SEEDS)
def test_match_detections_random_boxes_equals_slow_loop(seed):
    for sample, detections in zip(*generate_detections(seed), strict=True):
        is_match = match_detections(sample, detections) != UNMATCHED
        for class_id in range(3):
            expected = rank_matches_slowly([sample], [detections], class_id, 0.5)
            assert is_match[detections.class_ids == class_id].tolist() == expected


@given(SEEDS)
def test_compute_ap50_weighted_images_equals_evaluator_on_repeated_images(seed):
    samples, detections = generate_detections(seed)
    draw = [0, *np.random.default_rng(seed).integers(len(samples), size=5)]
    expected = compute_average_precision([samples[i] for i in draw], [detections[i] for i in draw], "abc", 0.5)
    for name, accuracy in expected.classes.items():
        ranked = RankedClass(samples, detections, "abc".index(name))
        assert ranked.compute_ap50(np.bincount(draw, minlength=len(samples))) == pytest.approx(accuracy.ap50)


def test_resample_map50_four_copies_of_each_part_keeps_the_spread():
    samples, detections = generate_detections(0)
    expected = resample_map50(samples, detections, np.arange(5))
    assert resample_map50(samples * 4, detections * 4, np.tile(np.arange(5), 4)) == pytest.approx(expected)
    assert np.std(resample_map50(samples * 4, detections * 4, np.arange(20))) < 0.8 * np.std(expected)


def test_compare_models_same_detections_has_empty_interval():
    samples, detections = generate_detections(0)
    first, second = (
        BootstrapScores(map_by_iou=[50.0] * 10, resampled_map50=resample_map50(samples, detections, np.arange(5)))
        for _ in range(2)
    )
    assert np.std(first.resampled_map50) > 3
    comparison = compare_models([second], [first])
    assert (comparison.interval, comparison.wilcoxon_p) == ((0, 0), 1)


def test_compare_models_tiny_even_gain_is_significant_only_by_wilcoxon():
    baseline = BootstrapScores(map_by_iou=list(np.linspace(70, 5, 10)), resampled_map50=[70.0] * 1001)
    seeds = [
        BootstrapScores(
            map_by_iou=list(np.linspace(70 + gain, 5.01, 10)), resampled_map50=list(np.linspace(68, 72, 1001))
        )
        for gain in (0.1, 0.3)
    ]
    actual = compare_models(seeds, [baseline])
    assert (actual.difference, *actual.interval, actual.wilcoxon_p) == pytest.approx((0.2, -1.9, 1.9, 2 / 2**10))
