"""`roll` on a generated roll with known defects."""

import json
import tracemalloc
from pathlib import Path

import cv2
import numpy as np
import pytest
from helpers.rolls import (
    DEFECTS,
    FRAME_HEIGHT,
    LENGTH,
    MM_PER_PIXEL,
    PERIOD,
    TOTAL_POINTS,
    WIDTH,
    RollDetector,
    draw_roll,
    write_frames,
)

from ultra_lightdefect.cli import main
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.pipeline.roll import inspect_roll


@pytest.fixture(autouse=True)
def _use_roll_detector(monkeypatch):
    monkeypatch.setattr("ultra_lightdefect.pipeline.roll.Detector", RollDetector)


def run_command(source, *options):
    status = main(["roll", "model", str(source), "--out", "out", "--mm-per-pixel", str(MM_PER_PIXEL), *options])
    return status, json.loads(Path("out/roll.json").read_text())


def write_source(kind, roll):
    if kind == "image":
        cv2.imwrite("roll.png", roll)
        return "roll.png"
    if kind == "video":
        writer = cv2.VideoWriter("roll.mkv", cv2.VideoWriter.fourcc(*"FFV1"), 10, (WIDTH, FRAME_HEIGHT), False)
        for frame in np.split(roll, LENGTH // FRAME_HEIGHT):
            writer.write(frame)
        writer.release()
        return "roll.mkv"
    return write_frames(roll, 70 if kind == "overlapping frames" else 0)


@pytest.mark.parametrize("kind", ["frames", "overlapping frames", "video", "image"])
def test_roll_any_source_reports_each_defect_once_with_the_known_total(kind):
    options = ["--overlap", "70"] if kind == "overlapping frames" else []
    status, document = run_command(write_source(kind, draw_roll()), *options)
    actual = [[defect[key] for key in ("across_mm", "along_mm", "length_mm")] for defect in document["defects"]]
    expected = [[(x0 + x1) / 2, (y0 + y1) / 2, max(x1 - x0, y1 - y0)] for x0, y0, x1, y1 in DEFECTS]
    np.testing.assert_allclose(actual, np.array(expected) * MM_PER_PIXEL, atol=0.01)
    assert [defect["points"] for defect in document["defects"]] == list(DEFECTS.values())
    assert (document["length_m"], document["width_m"]) == pytest.approx((18.288, 1.016))
    assert document["points"] == TOTAL_POINTS
    assert document["points_per_100_square_yards"] == pytest.approx(TOTAL_POINTS * 3600 / (40 * 20))
    assert (status, document["grade"], document["uninspected"]) == (1, "fail", [])
    assert [(repeat["period_mm"], repeat["count"]) for repeat in document["repeats"]] == [(PERIOD * MM_PER_PIXEL, 9)]
    for defect in document["defects"]:  # each image shows the bright defect
        assert cv2.imread(f"out/{defect['picture']}")[..., 0].max() > 200


def test_roll_within_max_points_passes(capsys):
    (write_frames(draw_roll()) / "notes.txt").write_text("roll 7")
    status, document = run_command("frames", "--max-points", "160")
    assert (status, document["grade"], document["skipped_files"]) == (0, "pass", 1)
    assert (document["model"], document["threshold"], document["time"][:2]) == ("0" * 64, 0.4, "20")
    assert capsys.readouterr().out.startswith("This roll passes: 157.5 points")


def damage_frame(path, damage):
    if damage == "missing":
        path.unlink()
    elif damage == "truncated":
        path.write_bytes(path.read_bytes()[:5000])
    else:
        image = cv2.imread(str(path), 0)
        cv2.imwrite(str(path), image // 10 if damage == "dark" else image[:, :-8])


@pytest.mark.parametrize(
    ("damage", "number"), [("missing", 2), ("truncated", 1), ("truncated", 24), ("dark", 2), ("narrow", 2)]
)
def test_roll_unusable_frame_is_uninspected_and_keeps_later_positions(damage, number):
    damage_frame(write_frames(draw_roll([(50, 3000, 54, 3020)])) / f"frame{number}.png", damage)
    status, document = run_command("frames")
    (section,) = document["uninspected"]
    frame_mm = FRAME_HEIGHT * MM_PER_PIXEL
    assert (section["start_mm"], section["end_mm"]) == pytest.approx(((number - 1) * frame_mm, number * frame_mm))
    assert [defect["along_mm"] for defect in document["defects"]] == pytest.approx([3010 * MM_PER_PIXEL])
    assert document["points_per_100_square_yards"] == pytest.approx(3600 / (40 * 20 * 23 / 24))
    assert (status, document["grade"], document["length_m"]) == (3, "incomplete", pytest.approx(18.288))


def test_inspect_roll_dark_section_of_a_long_image_is_located():
    roll = draw_roll([])
    roll[3000:3200] //= 10
    result = inspect_roll("model", roll, "out", 1)
    (section,) = result.uninspected
    assert 2800 < section.start_mm <= 3000
    assert 3200 <= section.end_mm < 3400
    assert result.grade == "incomplete"


def test_inspect_roll_none_among_arrays_is_a_lost_frame():
    first, _, third = np.split(draw_roll([]), 24)[:3]
    (section,) = inspect_roll("model", [first, None, third], "out", 1).uninspected
    assert (section.start_mm, section.end_mm) == (FRAME_HEIGHT, 2 * FRAME_HEIGHT)


def test_inspect_roll_no_readable_frame_is_incomplete():
    Path("frames").mkdir()
    Path("frames/1.png").touch()
    result = inspect_roll("model", "frames", "out", 1)
    assert (result.grade, result.points_per_100_square_yards) == ("incomplete", None)
    assert "CANNOT PASS" in Path("out/report.html").read_text()


def test_inspect_roll_interrupted_writes_an_incomplete_result():
    def iter_frames():
        yield from np.split(draw_roll([]), 24)[:5]
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        inspect_roll("model", iter_frames(), "out", 1)
    document = json.loads(Path("out/roll.json").read_text())
    assert (document["grade"], document["length_m"]) == ("incomplete", 1.5)


def test_inspect_roll_obeys_regions_sizes_and_counts():
    Path("rules.yaml").write_text(
        f"mm_per_pixel: {MM_PER_PIXEL}\nregions: [[[0, 0], [300, 0], [300, 300], [0, 300]]]\n"
        "classes: {line: {min_size_mm: 100}, hole: {max_count: 0}}"
    )
    result = inspect_roll("model", write_frames(draw_roll()), "out", rules="rules.yaml", max_points=1000)
    assert [defect.points for defect in result.defects] == [2, 3, 4, 4, 3, 12]
    assert result.width_m == pytest.approx(0.762)
    assert (result.grade, result.reasons) == ("fail", ["1 defects of class 'hole' exceed its max_count of 0"])


def test_inspect_roll_memory_does_not_grow_with_the_length():
    frame = draw_roll([])[:FRAME_HEIGHT]
    RollDetector("model")  # fits the frame limits
    peaks = []
    for frame_count in (10, 10, 100):
        tracemalloc.start()
        inspect_roll("model", (frame for _ in range(frame_count)), f"out{len(peaks)}", 1)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < peaks[1] + 10 * frame.nbytes


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"mm_per_pixel": None}, "mm_per_pixel is not set"),
        ({"mm_per_pixel": float("nan")}, "mm_per_pixel=nan"),
        ({"overlap": -1}, "overlap=-1"),
        ({"overlap": FRAME_HEIGHT}, "overlap=300 must be less than the 300 rows"),
        ({"max_points": -1}, "max_points=-1"),
        ({"hole_classes": ["tear"]}, "unknown class 'tear'"),
        ({"source": "absent"}, "does not exist"),
        ({"source": 0}, "is live"),
        ({"out": "frames/out"}, "is inside source"),
        ({"out": "."}, "not empty"),
    ],
)
def test_inspect_roll_invalid_option_is_explained_and_writes_nothing(options, message):
    write_frames(np.full((600, WIDTH), 80, np.uint8))
    with pytest.raises(UserError, match=message):
        inspect_roll(**{"model": "model", "source": "frames", "out": "out", "mm_per_pixel": 1} | options)
    assert not list(Path().rglob("out"))
