from pathlib import Path

import cv2
import numpy as np
import pytest

from ultra_lightdefect.roll import strips
from ultra_lightdefect.roll.strips import count_missing_frames, iter_strips


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("f1 f2 f5 f6", [0, 0, 2, 0]),
        ("f10 f20 f40", [0, 0, 1]),
        ("f007_cam1 f008_cam1 f010_cam1", [0, 0, 1]),
        ("a/1 a/2 b/1 b/3", [0, 0, 0, 1]),
        ("20270108_120058 20270108_120059 20270108_120100", [0, 0, 0]),
        ("20270108_120059_7 20270108_120100_9 20270108_120100_10", [0, 1, 0]),
        ("1800000000 1800000001 1800000005", [0, 0, 0]),
        ("t1033 t1066 t1100", [0, 0, 0]),
        ("first second", [0, 0]),
    ],
)
def test_count_missing_frames_follows_counters_and_not_timestamps(names, expected):
    assert count_missing_frames(names.split()) == expected


@pytest.fixture
def _stream_small_images(monkeypatch):
    monkeypatch.setattr(strips, "MIN_STREAMED_PIXELS", 1)
    monkeypatch.setattr(strips, "STREAMED_STRIP_ROWS", 100)


@pytest.mark.usefixtures("_stream_small_images")
@pytest.mark.parametrize(
    ("suffix", "channels", "dtype"),
    [("png", 1, np.uint8), ("png", 4, np.uint8), ("png", 3, np.uint16), ("tif", 1, np.uint16)],
)
def test_iter_strips_long_image_equals_the_whole_decoded_image(suffix, channels, dtype):
    pixels = np.random.default_rng(0).integers(0, min(np.iinfo(dtype).max, 4095), (450, 64, channels), dtype)
    pixels[..., 3:] = 255
    cv2.imwrite(f"roll[1].{suffix}", pixels)
    actual = list(iter_strips(f"roll[1].{suffix}", 0, 1, print))
    assert [strip.first_frame_row for strip in actual] == [0, 100, 200, 300, 400]
    np.testing.assert_array_equal(np.concatenate([strip.image for strip in actual]), pixels[..., :3].squeeze())


@pytest.mark.usefixtures("_stream_small_images")
@pytest.mark.parametrize("suffix", ["png", "jpg"])
def test_iter_strips_truncated_long_image_gives_its_remaining_rows_as_an_error(suffix):
    pixels = np.random.default_rng(0).integers(0, 255, (2000, 64), np.uint8)
    content = cv2.imencode(f".{suffix}", pixels)[1].tobytes()
    Path(f"roll.{suffix}").write_bytes(content[: len(content) // 2])
    *readable, last = iter_strips(f"roll.{suffix}", 0, 1, print)
    assert 500 <= sum(len(strip.image) for strip in readable) == 2000 - last.row_count <= 1000
    assert "truncated" in last.error
