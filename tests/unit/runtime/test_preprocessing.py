from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from ultralytics.data.augment import LetterBox

from ultra_lightdefect.runtime.preprocessing import iter_tiles, letterbox
from ultra_lightdefect.schemas.preprocessing import PreprocessingConfig

CONFIG = PreprocessingConfig(height=96, width=160)


def generate_image(height, width, seed=0):
    return np.random.default_rng(seed).integers(0, 256, (height, width, 3), np.uint8)


@given(st.integers(20, 400), st.integers(20, 400))
def test_letterbox_any_size_equals_ultralytics(height, width):
    image = generate_image(height, width)
    pixels = letterbox(image, CONFIG).pixels
    np.testing.assert_allclose(pixels[0].astype(int), LetterBox((96, 160))(image=image)[..., ::-1], atol=1)
    gray_pixels = letterbox(image[..., 2].copy(), replace(CONFIG, channels=1)).pixels
    np.testing.assert_allclose(gray_pixels[..., 0], pixels[..., 0].astype(int), atol=1)


@given(st.integers(20, 400), st.integers(20, 400))
def test_letterbox_transform_any_size_maps_content_to_image(height, width):
    letterboxed = letterbox(generate_image(height, width), CONFIG)
    rows, columns = np.nonzero((letterboxed.pixels[0] != 114).any(axis=2))
    left, top, right, bottom = columns.min(), rows.min(), columns.max() + 1, rows.max() + 1
    boxes = np.float32([[left, top, right, bottom], [-9, -9, (left + right) / 2, (top + bottom) / 2]])
    expected = np.array([[0, 0, width, height], [0, 0, width / 2, height / 2]])
    np.testing.assert_allclose(letterboxed.transform.map_to_image(boxes), expected, atol=1e-3)
    np.testing.assert_allclose(letterboxed.transform.map_to_input(expected[:1]), boxes[:1], atol=1e-3)
    assert np.array_equal(letterboxed.content, letterboxed.pixels[0, top:bottom, left:right])


@pytest.mark.parametrize("channels", [1, 3])
@pytest.mark.parametrize("scale", [None, 0.5])
def test_iter_tiles_with_reference_appends_its_channels(channels, scale):
    config = replace(CONFIG, channels=channels, scale=scale, overlap=16)
    frame = generate_image(150, 700)
    reference = generate_image(150, 700, seed=1)
    paired_tiles = iter_tiles(frame, replace(config, uses_reference=True), reference)
    for paired, *singles in zip(paired_tiles, iter_tiles(frame, config), iter_tiles(reference, config), strict=True):
        assert np.array_equal(paired[1].pixels, np.concatenate([single[1].pixels for single in singles], axis=3))


@pytest.mark.parametrize(("width", "expected_count"), [(320, 1), (350, 1), (400, 2), (960, 4)])
def test_iter_tiles_frame_above_training_size_is_tiled_at_training_scale(width, expected_count):
    tiles = [tile for tile, _ in iter_tiles(generate_image(192, width), replace(CONFIG, trained_side=320))]
    assert len(tiles) == expected_count
    assert tiles[-1].xyxy[2] == (width if expected_count == 1 else width // 2)
