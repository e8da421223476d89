import tracemalloc
from dataclasses import replace

import numpy as np
import pytest
from helpers.blob_detector import TILED_CONFIG, BlobDetector, draw_boxes, generate_surface
from hypothesis import given
from hypothesis import strategies as st

from ultra_lightdefect.export.frame_limits import fit_frame_limits
from ultra_lightdefect.runtime import Detections, FrameError
from ultra_lightdefect.runtime.roll_scanner import RollScanner


def scan_roll(scanner, roll, chunk_height):
    """Return the sorted boxes, and assert that none starts above the row that the scanner had announced."""
    parts = []
    for start in range(0, len(roll), chunk_height):
        first_open_row = scanner.first_open_row
        parts.append(scanner.add_rows(roll[start : start + chunk_height]))
        assert (parts[-1].xyxy[:, 1] >= first_open_row).all()
    return sorted(Detections.concatenate([*parts, scanner.finish()]).xyxy.tolist())


@given(st.integers(700, 900), st.sampled_from([1, 7, 96, 128, 333, 1000]), st.sampled_from([1.0, 0.5]))
def test_add_rows_any_chunk_height_reports_each_defect_once(row_count, chunk_height, scale):
    boxes = [[10, 0, 20, 8], [40, 90, 44, 650], [100, 120, 300, 132], [320, row_count - 8, 330, row_count]]
    scanner = RollScanner(BlobDetector(replace(TILED_CONFIG, scale=scale), frame_check=False))
    actual = scan_roll(scanner, draw_boxes(boxes, (400, row_count)), chunk_height)
    np.testing.assert_allclose(actual, boxes, atol=0.01 if scale == 1 else 2)
    assert scanner.row_count == row_count


def test_skip_rows_long_gap_keeps_exact_positions():
    scanner = RollScanner(BlobDetector(frame_check=False))
    frame = draw_boxes([[5, 11, 15, 21]], (200, 100))
    assert not len(scanner.add_rows(frame))
    assert scanner.skip_rows(10**8).xyxy.tolist() == [[5, 11, 15, 21]]
    assert scan_roll(scanner, frame, 100) == [[5, 10**8 + 111, 15, 10**8 + 121]]


@pytest.mark.parametrize("frame_height", [40, 300])
def test_add_rows_dark_or_narrow_frame_raises_and_adds_nothing(frame_height):
    limits = fit_frame_limits(map(generate_surface, range(30)), TILED_CONFIG)
    scanner = RollScanner(BlobDetector(level=250, spec_fields={"frame_limits": limits}))
    for seed in range(8):
        scanner.add_rows(generate_surface(seed, (frame_height, 500)))
    with pytest.raises(FrameError, match="brightness"):
        scanner.add_rows(generate_surface(0, (frame_height, 500), brightness=12))
    with pytest.raises(FrameError, match="shape"):
        scanner.add_rows(generate_surface(0, (frame_height, 400)))
    assert scanner.row_count == 8 * frame_height


def test_add_rows_regions_apply_to_each_frame_and_skip_tiles():
    rules = {"regions": [[[0, 0], [90, 0], [90, 300], [0, 300]]], "ignore_regions": [[[0, 0], [90, 0], [0, 90]]]}
    detector = BlobDetector(rules=rules, frame_check=False)
    frame = draw_boxes([[10, 10, 20, 20], [10, 200, 20, 210], [300, 200, 310, 210]], (400, 300))
    assert scan_roll(RollScanner(detector), np.vstack([frame] * 2), 300) == [[10, 200, 20, 210], [10, 500, 20, 510]]
    assert len(detector.inputs) == 6  # one of the three tiles in each row


def test_add_rows_running_defect_needs_constant_memory():
    detector = BlobDetector(frame_check=False)
    scanner = RollScanner(detector)
    frame = draw_boxes([[50, 0, 53, 960]], (160, 960))
    tracemalloc.start()
    sizes = []
    for _ in range(60):
        assert not len(scanner.add_rows(frame))
        detector.inputs.clear()
        sizes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert sizes[-1] - sizes[20] < 20_000  # 400 rows of tiles
    assert scanner.finish().xyxy.tolist() == [[50, 0, 53, 60 * 960]]
