from types import SimpleNamespace

import pytest
from helpers.evaluation import SpotDetector, build_parts, score_spots

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.evaluation.metrics import score_detector
from ultra_lightdefect.evaluation.operating_point import compute_error_rate
from ultra_lightdefect.export import validation
from ultra_lightdefect.export.validation import (
    TOLERANCES,
    find_accuracy_regression,
    find_unusable_reason,
    select_candidate,
)
from ultra_lightdefect.schemas.results import Accuracy, ClassAccuracy, ErrorRateTarget


def build_accuracy(map50, map50_95=40, **class_ap50):
    classes = {name: ClassAccuracy(boxes=6, ap50=ap50, ap50_95=0, precision=[]) for name, ap50 in class_ap50.items()}
    return Accuracy(map50=map50, map50_95=map50_95, nms_iou=0.5, vote=False, classes=classes, map_by_iou=[])


@pytest.fixture
def select_index(monkeypatch):
    """Selects among candidates with the given (mAP50, mAP50-95). The checkpoint has (80, 40)."""
    monkeypatch.setattr(validation, "score_detector", lambda detector, _: detector)
    monkeypatch.setattr(validation, "is_significantly_worse", lambda *_: True)

    def select_index(scores, precision="int8"):
        spec = SimpleNamespace(precision=precision)
        candidates = [
            SimpleNamespace(index=index, detector=SimpleNamespace(spec=spec, accuracy=build_accuracy(*score)))
            for index, score in enumerate(scores)
        ]
        checkpoint_scored = SimpleNamespace(accuracy=build_accuracy(80, 40), evaluation_set=None)
        return select_candidate(candidates, checkpoint_scored).candidate.index

    return select_index


def test_find_accuracy_regression_one_lost_class_is_reported_despite_equal_mean():
    expected = SimpleNamespace(accuracy=build_accuracy(50, rare=40, common=60))
    actual = SimpleNamespace(accuracy=build_accuracy(50, rare=5, common=95))
    assert "'rare' from 40.0 to 5.0" in find_accuracy_regression(expected, actual, TOLERANCES["int8"])
    assert find_accuracy_regression(expected, expected, TOLERANCES["int8"]) is None


class FaintSpotMissingDetector(SpotDetector):
    def run_network(self, pixels):
        detections = super().run_network(pixels)
        return detections[detections.scores > 0.5]


@pytest.mark.parametrize(
    ("part_count", "missed_count", "precision", "is_refused"),
    [
        (10, 1, "int8", False),
        (30, 2, "int8", False),
        (30, 4, "int8", True),
        (3, 3, "int8", True),
        (10, 1, "fp32", True),
    ],
)
def test_find_accuracy_regression_int8_needs_more_than_sampling_error(part_count, missed_count, precision, is_refused):
    expected = score_spots(build_parts([0.3] * missed_count + [0.9] * (part_count - missed_count)))
    actual = score_detector(FaintSpotMissingDetector(), expected.evaluation_set)
    assert expected.accuracy.map50 - actual.accuracy.map50 > TOLERANCES[precision].max_drop
    assert bool(find_accuracy_regression(expected, actual, TOLERANCES[precision])) == is_refused


@pytest.mark.parametrize(
    ("scores", "expected_index"),
    [
        ([(79.1, 39), (80, 40)], 0),
        ([(78, 39), (79.5, 39.7), (80, 40)], 1),
        ([(78, 40.2), (80, 40)], 0),  # only mAP50 fell: noise
        ([(76, 41), (80, 40)], 1),
        ([(77.5, 38), (78.5, 39), (78, 39), (10, 5)], 1),
    ],
)
def test_select_candidate_takes_fastest_accurate_one_or_else_best(scores, expected_index, select_index):
    assert select_index(scores) == expected_index


@pytest.mark.parametrize(
    ("precision", "map50", "message"),
    [("int8", 76, "from 80.0 to 76.0; the maximum drop is 3.0.*fp32"), ("fp32", 79.7, "the maximum drop is 0.2")],
)
def test_select_candidate_all_above_max_drop_raises_user_error(precision, map50, message, select_index):
    with pytest.raises(UserError, match=message):
        select_index([(map50, 40)], precision)


@pytest.mark.parametrize(
    ("escape_count", "part_count", "kind", "rate", "is_unusable"),
    [
        (40, 40, "max_escape", 0.01, True),
        (2, 2, "max_escape", 0.01, True),
        (35, 100, "max_escape", 0.01, True),
        (1, 3, "max_escape", 0.01, False),
        (10, 100, "max_escape", 0.01, False),
        (60, 100, "max_escape", 0.6, False),
        (35, 100, "max_false_reject", 0.01, False),
        (60, 100, "max_false_reject", 0.9, True),
        (0, 0, "max_escape", 0.01, False),
    ],
)
def test_find_unusable_reason_marks_only_gross_misses(escape_count, part_count, kind, rate, is_unusable):
    reason = find_unusable_reason(compute_error_rate(escape_count, part_count), ErrorRateTarget(kind=kind, rate=rate))
    assert reason == (f"it missed {escape_count} of {part_count} defective val parts" if is_unusable else None)
