from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest
from helpers.blob_detector import TILED_CONFIG, BlobDetector, draw_boxes, generate_board, move_image
from hypothesis import given
from hypothesis import strategies as st

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.export.frame_limits import fit_frame_limits
from ultra_lightdefect.runtime import FrameError
from ultra_lightdefect.runtime.alignment import Aligner, align_reference
from ultra_lightdefect.runtime.registration import Pyramid

CONFIG = replace(TILED_CONFIG, pad_value=114, uses_reference=True)
DEFECT_XYXY = [150, 160, 156, 166]


def measure_corner_error(reference, frame, expected_matrix):
    height, width = reference.shape[:2]
    corners = np.array([[0, 0, 1], [width, 0, 1], [0, height, 1], [width, height, 1]]).T
    alignment = Aligner(reference).find_alignment(Pyramid(frame))
    return np.abs((alignment.matrix[:2] - expected_matrix) @ corners).max()


def create_defective_frame(design, shift_xy=(9.3, -6.6), degrees=1.5):
    frame = move_image(design, shift_xy, degrees)[0]
    frame[DEFECT_XYXY[1] : DEFECT_XYXY[3], DEFECT_XYXY[0] : DEFECT_XYXY[2]] = 0
    return frame


def create_detector(reference, **options):
    """The rules leave out the frame's border, where a moved reference is padded."""
    rules = {"regions": [[[40, 40], [280, 40], [280, 280], [40, 280]]]}
    return BlobDetector(CONFIG, reference=reference, rules=rules, **options)


@given(st.integers(0, 10_000), st.sampled_from([(128, 128), (320, 320), (300, 701), (640, 640)]))
def test_find_alignment_shift_rotation_and_lighting_is_subpixel(seed, size_hw):
    random = np.random.default_rng(seed)
    reference = generate_board(seed, size_hw)
    frame, matrix = move_image(reference, random.uniform(-0.1, 0.1, 2) * size_hw[::-1], random.uniform(-6, 6))
    lighting = random.uniform(0.6, 1) * np.linspace(0.8, 1.2, size_hw[1])
    frame = np.clip(frame * lighting + 10 + random.normal(0, 3, size_hw), 0, 255).astype(np.uint8)
    assert measure_corner_error(reference, draw_boxes([[40, 40, 50, 52]], background=frame), matrix) < 0.5


def test_find_alignment_periodic_design_finds_right_period():
    reference = np.full((400, 400), 60, np.uint8)
    for x in range(10, 400, 24):
        for y in range(10, 400, 24):
            cv2.circle(reference, (x, y), 7, 200, cv2.FILLED)
    cv2.line(reference, (60, 140), (300, 190), 200, 5)
    frame, matrix = move_image(reference, (31, -20), 1)
    assert measure_corner_error(reference, frame, matrix) < 0.5


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
def test_align_reference_color_image_is_warped_and_padded(dtype):
    reference = cv2.cvtColor(generate_board(0), cv2.COLOR_GRAY2BGR).astype(dtype)
    frame = np.roll(reference, 20, axis=1)[:300]
    aligned = align_reference(frame, reference, pad_value=7)
    assert (aligned.shape, aligned.dtype) == (frame.shape, dtype)
    assert (aligned[:, :19] == 7).all()
    assert cv2.absdiff(aligned, frame)[1:, 21:].mean() < 1


BOARD = generate_board(0)


@pytest.mark.parametrize(
    "frame",
    [
        generate_board(1),
        BOARD[::-1, ::-1],
        BOARD[:, ::-1],
        255 - BOARD,
        np.full_like(BOARD, 90),
        np.vstack((BOARD[:210], np.zeros((110, 320), np.uint8))),
        np.vstack((BOARD[:210], generate_board(1)[210:])),
        BOARD[70:250],
        BOARD[:3, :3],
        np.tile(BOARD, (3, 3)),
        cv2.resize(BOARD, None, fx=1.2, fy=1.2),
        move_image(BOARD, (130, 0))[0],
    ],
    ids="design upside_down mirrored inverted flat covered variant partial tiny panel scale shift".split(),  # noqa: SIM905
)
def test_align_reference_wrong_or_incomplete_frame_raises(frame):
    with pytest.raises(FrameError, match="reference"):
        align_reference(frame, BOARD)


def test_align_reference_part_leaving_view_raises():
    reference = generate_board(0, (280, 280), margin=20)
    assert align_reference(move_image(reference, (17, 0))[0], reference).shape == reference.shape
    with pytest.raises(FrameError, match="out of view"):
        align_reference(move_image(reference, (26, 0))[0], reference)


@pytest.mark.parametrize("kind", ["array", "file", "directory", "call"])
def test_inspect_any_kind_of_reference_finds_only_defect(kind):
    Path("golden").mkdir()
    cv2.imwrite("golden/a.png", BOARD)
    detector = create_detector({"array": BOARD, "file": "golden/a.png", "directory": "golden", "call": None}[kind])
    reference = BOARD if kind == "call" else None
    assert detector.inspect(move_image(BOARD, (9.3, -6.6), 1.5)[0], reference).verdict == "pass"
    assert detector(create_defective_frame(BOARD), reference).xyxy.tolist() == [DEFECT_XYXY]
    assert "does not match the reference" in detector.inspect(generate_board(1), reference).error


def test_inspect_directory_of_designs_picks_each_by_content_or_name():
    Path("golden").mkdir()
    designs = {f"design{seed}.png": generate_board(seed) for seed in range(20)}
    designs["variant.png"] = draw_boxes([[60, 60, 85, 85]], background=BOARD)
    for name, design in designs.items():
        cv2.imwrite(f"golden/{name}", design)
    detector = create_detector("golden")
    for name, design in designs.items():
        result = detector.inspect(create_defective_frame(design, (-24, 17), -3))
        assert (result.reference_name, result.detections.xyxy.tolist()) == (name, [DEFECT_XYXY])
    assert detector.inspect(generate_board(99)).verdict == "error"
    assert detector.inspect(BOARD, "design0").verdict == "pass"
    assert detector.inspect(BOARD, "design1").verdict == "error"
    assert "must name exactly one" in detector.inspect(BOARD, "design99").error


def test_inspect_16_bit_reference_gets_model_mapping():
    config = replace(CONFIG, intensity_range=(0, 4080))
    board = BOARD.astype(np.uint16) * 16
    assert BlobDetector(config, reference=board).inspect(board).verdict == "pass"
    with pytest.raises(UserError, match="8-bit"):
        BlobDetector(config, reference=BOARD)


def test_inspect_dark_frame_names_light_and_not_alignment():
    detector = create_detector(BOARD, spec_fields={"frame_limits": fit_frame_limits([BOARD], CONFIG)})
    assert "mean brightness" in detector.inspect(np.zeros_like(BOARD)).error


def test_detector_missing_or_needless_reference_is_explained():
    assert "Give that image as `reference`" in create_detector(None).inspect(BOARD).error
    Path("empty").mkdir()
    Path("bad.png").write_bytes(b"x")
    for reference, message in [("none.png", "does not exist"), ("empty", "no images"), ("bad.png", "cannot be used")]:
        with pytest.raises(UserError, match=message):
            create_detector(reference)
    with pytest.raises(UserError, match="trained without reference"):
        BlobDetector(reference=BOARD)
