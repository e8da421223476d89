import itertools
from dataclasses import replace

import numpy as np
import pytest
from helpers.blob_detector import TILED_CONFIG, BlobDetector, draw_boxes
from hypothesis import given
from hypothesis import strategies as st

from ultra_lightdefect.runtime.tiling import compute_tiles


@given(st.integers(1, 900), st.integers(1, 900))
def test_compute_tiles_any_size_covers_frame_with_overlap(width, height):
    tiles = compute_tiles((width, height), (160, 128), 32)
    is_covered = np.zeros((height, width), bool)
    for tile in tiles:
        assert is_covered[tile.slices].shape == (min(height, 128), min(width, 160))
        is_covered[tile.slices] = True
    assert is_covered.all()
    assert all(left.xyxy[2] - right.xyxy[0] >= 32 for left, right in itertools.pairwise(tiles) if left.row == right.row)


@given(st.integers(0, 250), st.integers(0, 180), st.sampled_from([(8, 8), (420, 3), (2, 300), (60, 45), (300, 250)]))
def test_merge_tile_detections_defect_across_seams_is_one_box(x, y, size_wh):
    box = [x, y, x + size_wh[0], y + size_wh[1]]
    np.testing.assert_allclose(BlobDetector(frame_check=False)(draw_boxes([box])).xyxy, [box], atol=0.01)


@given(st.integers(100, 180), st.integers(80, 140), st.sampled_from([(11, 0), (0, 11), (10, 10)]))
def test_merge_tile_detections_two_close_pits_stay_two(x, y, offset_xy):
    first = np.array([x, y, x + 8, y + 8])
    boxes = [first.tolist(), (first + offset_xy * 2).tolist()]
    assert sorted(BlobDetector(frame_check=False)(draw_boxes(boxes)).xyxy.tolist()) == boxes


@pytest.mark.parametrize("size_wh", [(4096, 4096), (90, 60)])
@pytest.mark.parametrize("scale", [1.0, 0.5])
def test_detector_call_tiled_frame_gives_boxes_in_frame_pixels(size_wh, scale):
    box = [size_wh[0] - 30, 20, size_wh[0] - 22, 28]
    detections = BlobDetector(replace(TILED_CONFIG, scale=scale), frame_check=False)(draw_boxes([box], size_wh))
    np.testing.assert_allclose(detections.xyxy, [box], atol=0.01)
    assert detections.xyxy.dtype == np.float32
