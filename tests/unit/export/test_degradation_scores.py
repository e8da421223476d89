import json
from dataclasses import replace

import cv2
import numpy as np
import pytest
from helpers.blob_detector import TILED_CONFIG, BlobDetector, generate_surface

from ultra_lightdefect.export.frame_limits import fit_frame_limits
from ultra_lightdefect.schemas.frame_limits import FrameLimits

CONFIG = replace(TILED_CONFIG, scale=None, overlap=0, trained_side=160)


def generate_varied_surface(seed):
    """Return a surface of random brightness, grain and roughness."""
    random = np.random.default_rng(seed)
    texture = cv2.GaussianBlur(random.standard_normal((128, 160), np.float32), (0, 0), random.uniform(0.8, 1.2))
    roughness = 0.02 * 12 ** random.random()
    surface = random.uniform(60, 140) * (1 + roughness * texture / texture.std())
    return np.clip(surface + random.normal(0, 1, surface.shape), 0, 245).astype(np.uint8)


def list_errors(limits, frames):
    detector = BlobDetector(CONFIG, level=250, spec_fields={"frame_limits": limits})
    return [error for frame in frames if (error := detector.inspect(frame).error)]


@pytest.fixture(scope="module")
def limits():
    return fit_frame_limits(map(generate_varied_surface, range(150)), CONFIG)


@pytest.mark.parametrize(
    ("degrade", "expected_cause"),
    [
        (lambda image: cv2.GaussianBlur(image, (0, 0), 2), "blur score"),
        (lambda image: cv2.blur(image, (9, 1)), "horizontal motion score"),
        (lambda image: cv2.blur(image, (1, 9)), "vertical motion score"),
    ],
)
def test_degraded_frames_within_every_range_are_refused_with_their_cause(degrade, expected_cause, limits):
    frames = [degrade(generate_varied_surface(seed)) for seed in range(1000, 1040)]
    assert len(list_errors(replace(limits, degradation_scores={}), frames)) <= 30
    errors = list_errors(limits, frames)
    assert len(errors) >= 39
    assert sum(expected_cause in error for error in errors) >= 8


def test_noise_within_every_range_is_refused_on_most_frames(limits):
    noise = np.random.default_rng(0).normal(0, 14, (128, 160))
    frames = [np.clip(generate_varied_surface(seed) + noise, 0, 245).astype(np.uint8) for seed in range(1000, 1040)]
    assert len(list_errors(replace(limits, degradation_scores={}), frames)) <= 10
    assert sum("noise score" in error for error in list_errors(limits, frames)) > 10


def test_valid_frames_are_rarely_refused(limits):
    assert len(list_errors(limits, map(generate_varied_surface, range(1000, 1600)))) <= 3


def test_limits_survive_json(limits):
    assert limits.degradation_scores
    assert FrameLimits.from_document(json.loads(json.dumps(limits.to_document()))) == limits


def test_degradation_that_the_ranges_refuse_gets_no_score():
    assert "noise" not in fit_frame_limits(map(generate_surface, range(40)), CONFIG).degradation_scores
