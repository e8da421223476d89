import json
from dataclasses import replace

import cv2
import numpy as np
import pytest
from helpers.blob_detector import TILED_CONFIG, BlobDetector, draw_boxes, generate_board, generate_surface

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.export.frame_limits import fit_frame_limits
from ultra_lightdefect.runtime import FrameError
from ultra_lightdefect.runtime.frame_statistics import STATISTIC_NAMES, measure_statistics
from ultra_lightdefect.schemas.model_metadata import ModelSpec

CONFIG = replace(TILED_CONFIG, scale=None, overlap=0, trained_side=160)
NOISE = np.random.default_rng(0).standard_normal((128, 160))


def create_detector(frames, config=CONFIG, **options):
    """Return a detector that passes every frame that the check lets through, unless it has a white area."""
    return BlobDetector(config, level=250, spec_fields={"frame_limits": fit_frame_limits(frames, config)}, **options)


def convert_to_frame(values):
    return np.clip(values, 0, 255).astype(np.uint8)


def replace_window(image, window, values):
    result = image.copy()
    result[window] = convert_to_frame(np.broadcast_to(values, image.shape))[window]
    return result


@pytest.fixture(scope="module")
def detector():
    return create_detector(map(generate_surface, range(40)))


DEGRADATIONS = {
    "dark": (lambda image: image * 0.4, r"mean brightness \d+; training frames had 11\d to 1[23]\d\. Check the light"),
    "bright": (lambda image: image * 1.7, "mean brightness"),
    "blurred": (lambda image: cv2.GaussianBlur(image, (0, 0), 3), "contrast|texture"),
    "horizontal_motion": (lambda image: cv2.blur(image, (9, 1)), "contrast|horizontal texture"),
    "vertical_motion": (lambda image: cv2.blur(image, (1, 9)), "contrast|vertical texture"),
    "noisy": (lambda image: image + 20 * NOISE, "gain|covers"),
    "bottom_half_dark": (lambda image: replace_window(image, np.s_[64:], 8 + 2 * NOISE), "brightness"),
    "left_fifth_black": (lambda image: replace_window(image, np.s_[:, :32], 0), "covers"),
    "gray_patch": (lambda image: replace_window(image, np.s_[40:90, 50:110], 120 + 0.5 * NOISE), "covers"),
    "blurred_patch": (lambda image: replace_window(image, np.s_[40:90, 50:110], cv2.blur(image, (9, 9))), "focus"),
    "flat_gray": (lambda image: 120 + 2 * NOISE, "contrast"),
    "another_product": (lambda image: generate_board(0, image.shape), "Invalid frame"),
    "half_resolution": (lambda image: image[::2, ::2], "80 x 64 is 5,120 pixels; training frames had at least 20,480"),
    "partial_frame": (lambda image: image[:50], "pixels"),
}


@pytest.mark.parametrize("name", DEGRADATIONS)
def test_inspect_degraded_frame_is_error_with_cause(name, detector):
    degrade, expected_message = DEGRADATIONS[name]
    for seed in range(100, 105):
        frame = convert_to_frame(degrade(generate_surface(seed)))
        with pytest.raises(FrameError, match=expected_message) as raised:
            detector(frame)
        result = detector.inspect(frame)
        assert (result.verdict, result.error, result.detections) == ("error", str(raised.value), None)


@pytest.mark.parametrize("frame_count", [1, 5, 40])
def test_inspect_valid_frames_pass_however_few_were_fitted(frame_count):
    detector = create_detector(map(generate_surface, range(frame_count)))
    assert {detector.inspect(generate_surface(seed)).verdict for seed in range(100, 300)} == {"pass"}
    assert detector.inspect(generate_surface(0, brightness=20)).verdict == "error"


@pytest.mark.parametrize("scene", [generate_surface(0), generate_board(0, (128, 160))], ids=["surface", "board"])
def test_inspect_fixed_scene_tolerates_drift(scene):
    detector = create_detector([scene] * 200)
    jpeg = cv2.imdecode(cv2.imencode(".jpg", scene)[1], cv2.IMREAD_GRAYSCALE)
    for frame in (scene * 0.8, scene * 1.2, scene + 2.5 * NOISE, cv2.GaussianBlur(scene, (0, 0), 0.5), jpeg):
        assert detector.inspect(convert_to_frame(frame)).error is None
    assert detector.inspect(scene // 2).verdict == "error"


def test_inspect_binary_product_refuses_blur_and_covers():
    boards = [convert_to_frame(255 * (generate_board(seed, (128, 160)) > 190)) for seed in range(31)]
    detector = create_detector(boards[1:])
    assert detector.inspect(boards[0]).error is None
    assert detector.inspect(cv2.GaussianBlur(boards[0], (0, 0), 2)).verdict == "error"
    assert detector.inspect(replace_window(boards[0], np.s_[:40], 128)).verdict == "error"
    negatives = [255 - board for board in boards]
    detector = create_detector([*negatives, replace_window(negatives[0], np.s_[20:-20, 20:-20], 0)])
    for window in (np.s_[:64], np.s_[64:], np.s_[:, :80], np.s_[:, 80:]):
        assert "black fraction along one edge" in detector.inspect(replace_window(negatives[0], window, 0)).error


def test_inspect_color_model_refuses_swapped_channels_and_gray():
    frames = [convert_to_frame(generate_surface(seed)[..., None] * (0.6, 0.9, 1.2)) for seed in range(21)]
    detector = create_detector(frames[1:], replace(CONFIG, channels=3))
    assert detector.inspect(frames[0]).verdict == "pass"
    assert "channel order" in detector.inspect(frames[0][..., ::-1]).error
    assert detector.inspect(frames[0][..., 1]).verdict == "error"


@pytest.mark.parametrize("invalid_frame", [np.zeros((128, 160), np.uint8), generate_surface(0, brightness=15)])
def test_fit_frame_limits_invalid_training_frame_is_left_out(invalid_frame):
    detector = create_detector([*map(generate_surface, range(40)), invalid_frame])
    assert detector.spec.frame_limits.frame_count == 40
    assert detector.inspect(invalid_frame).verdict == "error"


def test_fit_frame_limits_dark_field_product_passes():
    detector = create_detector([generate_surface(seed, brightness=8) for seed in range(20)])
    assert detector.inspect(generate_surface(99, brightness=8)).verdict == "pass"
    assert detector.inspect(np.zeros((128, 160), np.uint8)).verdict == "error"


def test_fit_frame_limits_no_frames_raises():
    with pytest.raises(UserError, match="at least one"):
        fit_frame_limits([], CONFIG)


@pytest.mark.parametrize("size_hw", [(900, 1100), (60, 9000), (9000, 100)])
def test_inspect_panel_or_strip_is_tiled_and_checked_locally(size_hw, detector):
    panel = generate_surface(100, size_hw)
    assert detector.inspect(panel).verdict == "pass"
    assert detector(draw_boxes([[30, 40, 34, 44]], background=panel)).xyxy.tolist() == [[30, 40, 34, 44]]
    assert detector.inspect(panel // 3).verdict == "error"
    result = detector.inspect(replace_window(panel, np.s_[-100:, -100:], 5))
    assert result.error.startswith("Invalid tile at x=")


def test_inspect_strip_for_mixed_size_model_is_tiled_or_error():
    config = replace(CONFIG, trained_side=None)
    frames = [generate_surface(side, (side, side + 20)) for side in range(110, 129)]
    strip = draw_boxes([[50, 9000, 54, 9004]], background=generate_surface(0, (23_364, 400)))
    assert create_detector(frames, config)(strip).xyxy.tolist() == [[50, 9000, 54, 9004]]
    assert "does not record its training scale" in BlobDetector(config, level=250).inspect(strip).error
    assert BlobDetector(config, level=250, scale="fit").inspect(strip).verdict == "pass"


@pytest.mark.parametrize("has_limits", [True, False])
def test_inspect_8_bit_frame_for_16_bit_model_is_error(has_limits):
    config = replace(CONFIG, intensity_range=(0, 4095))
    frames = [generate_surface(seed).astype(np.uint16) * 16 for seed in range(10)]
    detector = create_detector(frames, config) if has_limits else BlobDetector(config, level=250)
    assert detector.inspect(frames[0]).verdict == "pass"
    assert "Expected a 16-bit frame" in detector.inspect(generate_surface(0)).error
    assert detector.inspect(frames[0] * 16).verdict == "error"  # the same values in the high bits


def test_inspect_model_trained_on_both_depths_takes_both():
    frames = [generate_surface(0), generate_surface(1).astype(np.uint16) * 16]
    detector = create_detector(frames, replace(CONFIG, intensity_range=(0, 4095)))
    assert [detector.inspect(frame).verdict for frame in frames] == ["pass", "pass"]


@pytest.mark.parametrize("channels", [1, 3])
def test_inspect_model_without_limits_refuses_only_blank_frames(channels):
    detector = BlobDetector(replace(CONFIG, channels=channels), level=250)
    black = np.zeros((128, 160, 3))
    hot_pixel = replace_window(black, np.s_[5, 5], 40)
    for frame in (black, np.add(black, (255, 0, 0)), black + 128, hot_pixel, 6 + 2 * NOISE, 254 + NOISE):
        assert "blank" in detector.inspect(convert_to_frame(frame)).error
    assert detector.inspect(generate_surface(0, brightness=30)).verdict == "pass"
    assert detector.inspect(draw_boxes([[2, 0, 30, 2]], (160, 128))).verdict == "fail"  # between the sampled rows


def test_inspect_frame_check_off_judges_any_frame():
    detector = create_detector([generate_surface(0)], frame_check=False)
    assert detector.inspect(np.zeros((20, 20), np.uint8)).verdict == "pass"


def test_inspect_unusable_model_passes_nothing():
    detector = BlobDetector(CONFIG, level=250, spec_fields={"unusable_reason": "it missed 40 of 40 parts."})
    assert detector.inspect(generate_surface(0)).error == "This model cannot pass a part: it missed 40 of 40 parts."
    assert detector.inspect(draw_boxes([[5, 5, 9, 9]], background=generate_surface(0))).verdict == "fail"


def test_inspect_result_carries_statistics_for_passes_and_errors(detector):
    for frame in (generate_surface(100), generate_surface(100) // 4):
        statistics = detector.inspect(frame).statistics
        assert statistics.keys() == detector.spec.frame_limits.ranges.keys()
        assert statistics["brightness"] == pytest.approx(frame.mean(), rel=0.02)


def test_measure_statistics_every_row_equals_numpy():
    image = convert_to_frame(generate_surface(0, (97, 164))[..., None] * (1.9, 1.0, 0.5))
    actual = dict(zip(STATISTIC_NAMES, measure_statistics(image, row_count=96), strict=True))
    values = image.astype(float)
    rows = values[:-1, :160]
    vertical_steps = np.abs(values[1:, :160] - rows)
    expected = {
        "brightness": rows.mean(),
        "contrast": rows.std(),
        "clipping": np.mean(rows >= 252),
        "shadows": np.quantile(rows.reshape(96 * 8, -1).mean(axis=1), 0.05),
        "vertical_texture": np.median(vertical_steps.reshape(96 * 8, -1).mean(axis=1)),
        "vertical_step": vertical_steps.max(),
        "red": rows[..., 0].sum() / rows.sum(),
    }
    assert {name: actual[name] for name in expected} == pytest.approx(expected, rel=0.005)


@pytest.mark.parametrize("shape", [(1, 1), (1, 300), (300, 2, 3), (13, 13)])
def test_measure_statistics_tiny_image_is_finite(shape):
    assert np.isfinite(measure_statistics(np.full(shape, 9, np.uint8))).all()


def test_model_spec_with_limits_round_trips_as_strict_json(detector):
    metadata = detector.spec.to_metadata()
    json.loads(metadata["lightdefect"], parse_constant=pytest.fail)
    assert ModelSpec.from_metadata(metadata, "model.onnx") == detector.spec
