"""The generator's public contract, and its labels against a rendering without defects."""

import cv2
import numpy as np
import pytest

from ultra_lightdefect.synthetic import CLASS_NAMES, SyntheticSample, generate_sample
from ultra_lightdefect.synthetic.generator import render_sample

SAMPLE_COUNT = 800
COMPARED_SAMPLE_COUNT = 200
SIDE = 192


@pytest.fixture(scope="module")
def samples() -> list[SyntheticSample]:
    return [generate_sample(seed) for seed in range(SAMPLE_COUNT)]


@pytest.fixture(scope="module")
def changes(samples: list[SyntheticSample]) -> list[np.ndarray]:
    """For each of the first samples, the (side, side) gray levels by which defects changed the final image."""
    return [
        cv2.absdiff(sample.image, render_sample(seed, SIDE, with_defects=False).image).max(axis=2)
        for seed, sample in enumerate(samples[:COMPARED_SAMPLE_COUNT])
    ]


def test_generate_sample_same_seed_returns_equal_sample(samples: list[SyntheticSample]) -> None:
    for seed in reversed(range(30)):
        actual = generate_sample(seed)
        np.testing.assert_array_equal(actual.image, samples[seed].image)
        np.testing.assert_array_equal(actual.xyxy, samples[seed].xyxy)
        np.testing.assert_array_equal(actual.class_ids, samples[seed].class_ids)


def test_generate_sample_different_seeds_returns_different_images(samples: list[SyntheticSample]) -> None:
    assert len({hash(sample.image.tobytes()) for sample in samples}) == SAMPLE_COUNT


@pytest.mark.parametrize("side", [64, 97, 192, 320])
def test_generate_sample_any_side_returns_boxes_inside_image(side: int) -> None:
    for seed in range(40):
        sample = generate_sample(seed, side)
        assert (sample.image.shape, sample.image.dtype) == ((side, side, 3), np.uint8)
        assert (sample.xyxy.shape, sample.xyxy.dtype) == ((len(sample.class_ids), 4), np.float32)
        assert sample.class_ids.dtype == np.int64
        assert np.all((sample.xyxy >= 0) & (sample.xyxy <= side))
        assert np.all(sample.xyxy[:, 2:] - sample.xyxy[:, :2] >= 4)


def test_generate_sample_small_side_raises_value_error() -> None:
    with pytest.raises(ValueError, match="side must be at least 64 pixels, got 63"):
        generate_sample(0, 63)


def test_generate_sample_many_seeds_yields_every_class(samples: list[SyntheticSample]) -> None:
    actual = {CLASS_NAMES[class_id] for sample in samples for class_id in sample.class_ids}
    assert sorted(actual) == sorted(CLASS_NAMES)


def test_generate_sample_many_seeds_yields_gray_and_defect_free_fractions(samples: list[SyntheticSample]) -> None:
    is_gray = [np.array_equal(sample.image[..., 1:], sample.image[..., :2]) for sample in samples]
    is_defect_free = [len(sample.xyxy) == 0 for sample in samples]
    assert np.mean(is_gray) == pytest.approx(0.45, abs=0.06)
    assert np.mean(is_defect_free) == pytest.approx(0.15, abs=0.04)


def test_generate_sample_changed_pixels_are_inside_boxes(
    samples: list[SyntheticSample], changes: list[np.ndarray]
) -> None:
    for seed, change in enumerate(changes):
        unlabeled_change = change.copy()
        for left, top, right, bottom in samples[seed].xyxy.astype(int):
            unlabeled_change[top:bottom, left:right] = 0
        # Soft defects fade out beyond their boxes. With no box, this requires identical images.
        assert unlabeled_change.max() <= 0.35 * change.max(), f"seed {seed}"


def test_generate_sample_box_edges_are_near_changed_pixels(
    samples: list[SyntheticSample], changes: list[np.ndarray]
) -> None:
    for seed, change in enumerate(changes):
        for left, top, right, bottom in samples[seed].xyxy.astype(int):
            inside = change[top:bottom, left:right]
            assert inside.max() >= 8, f"seed {seed}"
            for edge in (inside[:3], inside[-3:], inside[:, :3], inside[:, -3:]):
                assert edge.max() >= 2, f"seed {seed}"
