from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from helpers.blob_detector import generate_board, move_image
from helpers.evaluation import CONFIG, SpotDetector, draw_part

from ultra_lightdefect.evaluation.latency import measure_latencies


@pytest.fixture
def calls(monkeypatch):
    """The seconds of each network call, whose sum is the clock."""
    seconds = []
    monkeypatch.setattr("time.perf_counter", lambda: sum(seconds))
    return seconds


class FixedTimeDetector(SpotDetector):
    def __init__(self, calls, seconds, **options):
        super().__init__(**options)
        self.calls = calls
        self.seconds = seconds
        self.inputs = []

    def run_network(self, pixels):
        self.calls.append(9 if len(self.calls) == 2 else self.seconds)  # one stall
        self.inputs.append(pixels)
        return super().run_network(pixels)


def test_measure_latencies_two_detectors_interleaves_them_and_reports_medians(calls):
    detectors = [FixedTimeDetector(calls, 0.002), FixedTimeDetector(calls, 0.005)]
    latencies = measure_latencies(detectors, [draw_part(0)], seconds=0.1)
    assert [latency.network_ms for latency in latencies] == pytest.approx([2, 5])
    assert sum(first != second for first, second in pairwise(calls)) > 10


def test_measure_latencies_max_frame_count_stops_early(calls):
    measure_latencies([FixedTimeDetector(calls, 0.002)], [draw_part(0)], seconds=1000, max_frame_count=30)
    assert len(calls) == 1 + 10 + 2 * 30  # a trial, a warm-up in each round, and the network alone and in its frame


def test_measure_latencies_refused_frame_is_timed_through_the_network(calls):
    detector = FixedTimeDetector(calls, 0.002)
    blank = np.zeros((128, 128), np.uint8)
    assert measure_latencies([detector], [blank], seconds=0.1)[0].frame_ms == pytest.approx(2)
    assert detector.inspect(blank).verdict == "error"


def test_measure_latencies_reference_model_gets_each_frames_reference(calls):
    detector = FixedTimeDetector(calls, 0.002, config=replace(CONFIG, uses_reference=True))
    reference = generate_board(0, (128, 128))
    frame = move_image(reference, (3, 2))[0]
    frame[60:66, 60:66] = 255
    measure_latencies([detector], [frame], seconds=0.1, references=[reference])
    assert detector.inputs[-1][0, 62, 62, 0] == 255
    assert detector.inputs[-1][0, 62, 62, 1] < 210
