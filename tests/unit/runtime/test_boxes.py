import numpy as np
import torch
from hypothesis import given
from hypothesis import strategies as st
from torchvision.ops import box_iou

from ultra_lightdefect.runtime.boxes import compute_iou


@given(st.integers(0, 10_000), st.integers(0, 6), st.integers(0, 6))
def test_compute_iou_random_boxes_equals_torchvision(seed, first_count, second_count):
    corners = np.random.default_rng(seed).uniform(0, 50, (first_count + second_count, 2, 2))
    boxes = np.sort(corners, axis=1).reshape(-1, 4)
    first, second = np.split(boxes, [first_count])
    np.testing.assert_allclose(compute_iou(first, second), box_iou(torch.tensor(first), torch.tensor(second)))


def test_compute_iou_empty_boxes_is_zero_without_margin():
    line = np.array([[0.0, 5, 30, 5]])
    assert compute_iou(line, line).item() == 0
    assert compute_iou(line, line, margin=4).item() == 1
