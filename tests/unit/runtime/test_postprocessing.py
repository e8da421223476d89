import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torchvision.ops import batched_nms, box_iou

from ultra_lightdefect.runtime import Detections, FrameError
from ultra_lightdefect.runtime.postprocessing import NmsConfig, apply_nms, decode_stock


@given(st.integers(0, 10_000), st.integers(1, 80), st.sampled_from([0.001, 0.6, 1.0]), st.sampled_from([0.3, 0.5, 0.7]))
def test_apply_nms_decoded_stock_output_equals_torchvision(seed, anchor_count, conf, iou):
    random = np.random.default_rng(seed)
    corners = random.uniform(-5, 30, (2, anchor_count))
    boxes = np.vstack((corners, corners + random.uniform(5, 30, (2, anchor_count)))).astype(np.float32)
    scores = random.random((3, anchor_count), np.float32)
    class_ids, anchors = np.nonzero(scores > conf)
    candidates = boxes.T[anchors], scores[class_ids, anchors], class_ids
    kept = batched_nms(torch.tensor(candidates[0]) + 5, *map(torch.tensor, candidates[1:]), iou).numpy()
    output = np.vstack(((boxes[:2] + boxes[2:]) / 2, boxes[2:] - boxes[:2], scores))
    detections = apply_nms(decode_stock([output[None]], conf), conf, NmsConfig(iou))
    for actual, expected in zip((detections.xyxy, detections.scores, detections.class_ids), candidates, strict=True):
        np.testing.assert_allclose(actual, expected[kept], atol=1e-4)


@given(st.integers(0, 10_000))
def test_apply_nms_with_voting_equals_plain_loop(seed):
    random = np.random.default_rng(seed)
    boxes = np.float32(random.normal([10, 10, 40, 40], 6, (30, 4)))
    candidates = Detections(xyxy=boxes, scores=random.random(30, np.float32), class_ids=random.integers(2, size=30))
    config = NmsConfig(0.4, vote=True)
    plain = apply_nms(candidates, 0.5, NmsConfig(0.4))
    voted = apply_nms(candidates[candidates.scores > config.compute_min_score(0.5)], 0.5, config)
    assert np.array_equal(voted.scores, plain.scores)
    for box, kept_box, score, class_id in zip(voted.xyxy, plain.xyxy, plain.scores, plain.class_ids, strict=True):
        agrees = box_iou(torch.tensor(kept_box[None]), torch.tensor(boxes))[0].numpy() > 0.5
        voters = agrees & (candidates.class_ids == class_id) & (candidates.scores >= 0.3 * score)
        np.testing.assert_allclose(box, np.average(boxes[voters], 0, candidates.scores[voters]), atol=1e-3)


def test_decode_stock_nan_score_raises():
    output = np.zeros((1, 6, 20), np.float32)
    output[0, 5, 7] = np.nan
    with pytest.raises(FrameError, match="NaN"):
        decode_stock([output], 0.25)
