import csv
import errno
import hashlib
import json
import threading
from datetime import UTC, datetime
from pathlib import Path

import cv2
import numpy as np
import pytest
from helpers.inspection import (
    DEFECTIVE_PATH,
    DEFECTIVE_PNG,
    MODEL,
    load_demo_images,
    load_good_image,
    read_records,
    write_model,
    write_reference_model,
)
from helpers.media import encode_image, encode_pages, write_video

from ultra_lightdefect.cli import main
from ultra_lightdefect.data.importer import import_dataset
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.pipeline.inspection import inspect
from ultra_lightdefect.report.labels import LabelSampler, apply_review
from ultra_lightdefect.report.records import JsonLinesFile
from ultra_lightdefect.runtime import Detector, FrameResult
from ultra_lightdefect.runtime.images import read_image

DEFECTIVE = read_image(DEFECTIVE_PATH)


class StopInspection(BaseException):
    pass


@pytest.fixture(scope="module")
def good():
    return load_good_image()


@pytest.fixture(autouse=True)
def _skip_engine_benchmark(monkeypatch):
    monkeypatch.setattr("ultra_lightdefect.runtime.detector.list_engines", lambda name: ["onnxruntime"])


def write_parts(**contents):
    Path("parts").mkdir()
    for name, content in contents.items():
        Path(f"parts/{name}.png").write_bytes(content if isinstance(content, bytes) else encode_image(content))
    return "parts"


def run_inspect(source, out="out", *options):
    return main(["inspect", str(MODEL), str(source), "--out", out, *options])


def list_verdicts(output_directory="out"):
    return [record["verdict"] for record in read_records(output_directory)]


def read_labels():
    return [json.loads(path.read_text()) for path in sorted(Path("out/labels").glob("*.json"))]


def test_inspect_unusable_frames_are_errors_and_others_continue(good):
    noise = np.random.default_rng(0).integers(0, 5, (128, 128, 3), np.uint8)
    faults = {
        "black": np.zeros_like(noise),
        "capped": noise,
        "empty": b"",
        "gray": np.full_like(noise, 128),
        "high_bit_depth": noise.astype(np.uint16) * 900,
        "truncated_jpeg": encode_image(good, ".jpg")[:-900],
        "truncated_png": encode_image(good)[:-900],
        "white": 255 - noise,
    }
    summary = inspect(MODEL, write_parts(**faults, x_defective=DEFECTIVE, y_good=good), "out")
    assert list_verdicts() == ["error"] * len(faults) + ["fail", "pass"]
    assert all(name in record["error"] for name, record in zip(faults, read_records(), strict=False))
    assert summary.verdicts == {"error": len(faults), "fail": 1, "pass": 1}


def test_inspect_reject_has_detector_boxes_and_annotated_image():
    inspect(MODEL, DEFECTIVE_PATH, "out")
    (record,) = read_records()
    expected_xyxy = Detector(MODEL)(DEFECTIVE).xyxy
    np.testing.assert_allclose([defect["xyxy"] for defect in record["defects"]], expected_xyxy, atol=0.1)
    assert list(Path("out/rejects").iterdir()) == [Path("out", record["picture"])]
    assert cv2.absdiff(read_image(Path("out", record["picture"])), DEFECTIVE).max() > 80


def test_inspect_every_record_has_time_model_and_threshold(good):
    start_time = datetime.now(UTC).replace(microsecond=0)
    inspect(MODEL, write_parts(a=DEFECTIVE, b=good, c=b""), "out", conf=0.3)
    assert list_verdicts() == ["fail", "pass", "error"]
    for record in read_records():
        assert start_time <= datetime.fromisoformat(record["time"]) <= datetime.now(UTC)
        assert (record["model"], record["threshold"]) == (hashlib.sha256(MODEL.read_bytes()).hexdigest(), 0.3)


def test_run_inspect_exit_status_distinguishes_outcomes(good):
    write_parts(defective=DEFECTIVE, empty=b"", good=good)
    sources = ["parts/good.png", DEFECTIVE_PATH, "parts", "missing"]
    assert [run_inspect(source, f"out{index}") for index, source in enumerate(sources)] == [0, 1, 3, 2]
    assert not Path("out3").exists()
    assert run_inspect("parts/good.png", "out1") == 2
    assert list_verdicts("out1") == ["fail"]
    assert run_inspect("parts", "parts/out") == 2


def test_run_inspect_other_files_are_counted_in_summary(good, capsys):
    write_parts(good=good)
    Path("parts/notes.txt").write_text("lot 7")
    Path("parts/Thumbs.db").touch()
    assert run_inspect("parts") == 0
    assert "2 skipped" in capsys.readouterr().out
    assert "Thumbs.db" in Path("out/report.html").read_text()


def test_inspect_defect_on_later_page_or_video_frame_fails(good):
    write_parts(pages=encode_pages([good, DEFECTIVE], "TIFF"))
    write_video(Path("parts/video.mkv"), [good, good, DEFECTIVE], "ffv1", "bgr0")
    inspect(MODEL, "parts", "out")
    assert list_verdicts() == ["pass", "fail", "pass", "pass", "fail"]
    assert read_records()[-1]["source"] == "parts/video.mkv#2"


def test_inspect_truncated_video_ends_with_error(good):
    path = write_video(Path("line.avi"), [good] * 30, "mjpeg", "yuvj444p")
    assert inspect(MODEL, path, "whole").verdicts == {"pass": 30}
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    inspect(MODEL, path, "out")
    assert "truncated" in read_records()[-1]["error"]


def test_inspect_triggered_camera_verdict_precedes_next_frame(good, monkeypatch):
    stored_verdicts = threading.Semaphore(1)

    class TriggeredCapture:
        def __init__(self, index):
            self.images = iter([good, DEFECTIVE, DEFECTIVE])
            self.isOpened = lambda: True
            self.release = lambda: None

        def read(self):
            assert stored_verdicts.acquire(timeout=60)
            return True, next(self.images, None)

    monkeypatch.setattr(cv2, "VideoCapture", TriggeredCapture)
    inspect(MODEL, 2, "out", threads=2, on_result=lambda record: stored_verdicts.release())
    assert list_verdicts() == ["pass", "fail", "error", "error"]  # then it repeats a frame, and disconnects


def test_inspect_interrupted_run_has_stored_records_and_report(good):
    def check_record(record):
        assert read_records()[-1] == record
        assert record["source"] in Path("out/results.csv").read_text()
        if len(read_records()) == 2:
            raise StopInspection

    with pytest.raises(StopInspection):
        inspect(MODEL, write_parts(a=DEFECTIVE, b=good, c=DEFECTIVE), "out", on_result=check_record)
    assert "stopped before its source ended" in Path("out/report.html").read_text()


def test_inspect_markup_and_formulas_in_names_stay_text():
    Path("=1+1").mkdir()
    Path("=1+1/<script>.png").write_bytes(DEFECTIVE_PNG)
    inspect(write_model(names=["=SUM(A1)<script>" + letter for letter in "abc孔"]), "=1+1", "out")
    (row,) = csv.DictReader(Path("out/results.csv").read_text("utf-8-sig").splitlines())
    assert (row["source"][:2], row["classes"][:2]) == ("'=", "'=")
    page = Path("out/report.html").read_text()
    assert "<script>" not in page and "&lt;script&gt;" in page


def test_inspect_file_name_that_is_not_unicode_is_recorded():
    write_parts(**{"part\udcff": DEFECTIVE})
    assert inspect(MODEL, "parts", "out", save_labels=True).verdicts == {"fail": 1}
    assert Path(read_records()[0]["source"]).exists()


def test_inspect_large_frame_is_tiled_at_training_scale():
    model = write_model(has_frame_limits=True)
    expected_xyxy = Detector(model, conf=0.5)(DEFECTIVE).xyxy
    write_parts(
        panel=cv2.copyMakeBorder(DEFECTIVE, 1000, 220, 500, 220, cv2.BORDER_CONSTANT, value=DEFECTIVE.mean((0, 1)))
    )
    inspect(model, "parts", "out", conf=0.5, frame_check=False)
    actual_xyxy = np.array([defect["xyxy"] for defect in read_records()[0]["defects"]]) - (500, 1000, 500, 1000)
    assert len(expected_xyxy) and all(np.abs(actual_xyxy - box).max(axis=1).min() < 8 for box in expected_xyxy)
    assert ", near " in Path("out/report.html").read_text()
    inspect(model, "parts", "shrunk", conf=0.5, scale="fit", frame_check=False)
    assert len(read_records("shrunk")[0]["defects"]) < len(expected_xyxy)


def test_run_inspect_no_frame_check_gives_dark_frame_a_verdict(good):
    command = ["inspect", str(write_model(has_frame_limits=True)), write_parts(dark=good // 4)]
    assert main([*command, "--out", "checked"]) == 3
    assert main([*command, "--out", "out", "--no-frame-check"]) in (0, 1)
    assert "frame check was off" in Path("out/report.html").read_text()


def test_run_inspect_rules_allow_defects(capsys):
    Path("rules.yaml").write_text("defaults: {max_count: 20}\nclasses: {hole: {threshold: 0.4}}")
    assert run_inspect(DEFECTIVE_PATH, "out", "--rules", "rules.yaml") == 0
    (record,) = read_records()
    assert record["defects"] and record["class_thresholds"] == {"hole": 0.4} and "picture" not in record
    assert "fail:" not in capsys.readouterr().out


def test_run_inspect_reference_directory_is_required_and_recorded(capsys):
    Path("references").mkdir()
    Path("references/design.png").write_bytes(DEFECTIVE_PNG)
    command = ["inspect", str(write_reference_model()), str(DEFECTIVE_PATH), "--out", "out"]
    assert main(command) == 2
    assert "`reference`" in capsys.readouterr().err
    assert main([*command, "--reference", "references"]) == 1
    assert read_records()[0]["reference"] == "design.png"


def test_run_inspect_full_disk_gives_advice_that_works(good, monkeypatch, capsys):
    def append_until_full(file, document):
        if read_records():
            raise OSError(errno.ENOSPC, "No space left on device")
        return original(file, document)

    original = JsonLinesFile.append
    write_parts(a=good, b=good)
    with monkeypatch.context() as patch:
        patch.setattr(JsonLinesFile, "append", append_until_full)
        assert run_inspect("parts") == 3
    message = capsys.readouterr().err
    assert "first 1 frames" in message and "into a new `out` directory" in message
    assert run_inspect("parts", "new") == 0


def test_inspect_save_labels_keeps_original_reject_as_unreviewed_labelme(good):
    inspect(MODEL, write_parts(defective=DEFECTIVE_PNG, empty=b"", good=good), "out", pass_fraction=0)
    (label,) = read_labels()
    record = read_records()[0]
    assert json.loads(Path("out", record["label"]).read_text()) == label
    assert Path("out/labels", label["imagePath"]).read_bytes() == DEFECTIVE_PNG
    assert label["flags"] == {"model_labelled": True, "reviewed": False}
    assert (label["imageHeight"], label["imageWidth"]) == DEFECTIVE.shape[:2]
    actual = [(shape["label"], shape["points"][0] + shape["points"][1]) for shape in label["shapes"]]
    assert actual == [(defect["class"], defect["xyxy"]) for defect in record["defects"]]


def test_inspect_save_labels_keeps_near_miss_without_changing_verdict():
    threshold = float(Detector(MODEL)(DEFECTIVE).scores[0]) + 0.01
    inspect(MODEL, [DEFECTIVE], "out", conf=threshold, save_labels=True)
    (label,) = read_labels()
    assert (read_records()[0]["verdict"], read_records()[0]["defects"]) == ("pass", [])
    assert label["lightdefect"]["reason"] == "near_miss" and label["shapes"]
    np.testing.assert_array_equal(read_image(Path("out/labels", label["imagePath"])), DEFECTIVE)


def test_inspect_pre_labeling_sorts_most_uncertain_first():
    images = load_demo_images()
    inspect(MODEL, images, "out", conf=0.5, pass_fraction=1)
    detector = Detector(MODEL, conf=0.25)
    distances = [np.abs(detector(image).scores - 0.5).min(initial=0.5) for image in images]
    indices = [int(label["lightdefect"]["record"]["source"].partition("#")[2]) for label in read_labels()]
    assert sorted(indices) == list(range(len(images))) and len(set(distances)) > 5
    assert (np.diff(np.take(distances, indices)) > -0.002).all()


def test_import_dataset_saved_labels_takes_only_reviewed_frames():
    inspect(MODEL, load_demo_images(), "out", pass_fraction=1)
    rejects = [record for record in read_records() if record["verdict"] == "fail"]
    expected_box_counts = {}
    for index, record in enumerate(rejects[:8]):
        path = Path("out", record["label"])
        document = json.loads(path.read_text())
        apply_review(document, is_confirmed=index > 0)
        path.write_text(json.dumps(document))
        expected_box_counts[path.stem] = len(record["defects"]) if index > 0 else 0
    import_dataset("out/labels", "dataset")
    image_stems = [path.stem for path in Path("dataset/images").glob("*/*")]
    box_counts = {path.stem: len(path.read_text().splitlines()) for path in Path("dataset/labels").glob("*/*.txt")}
    assert {stem: box_counts.get(stem, 0) for stem in image_stems} == expected_box_counts


def test_select_reason_samples_passes_at_given_fraction():
    sampler = LabelSampler(0.1)
    reasons = [sampler.select_reason(FrameResult(verdict="pass")) for _ in range(10_000)]
    assert 800 < reasons.count("sample") < 1200  # over 6 standard deviations
    with pytest.raises(UserError, match="pass_fraction=2"):
        LabelSampler(2)


def test_run_regions_dims_uninspected_area():
    Path("rules.yaml").write_text("regions: [[[0, 0], [64, 0], [64, 128], [0, 128]]]\nclasses: {any: {max_count: 1}}")
    Path("frame.png").write_bytes(DEFECTIVE_PNG)
    assert main(["regions", "rules.yaml", "frame.png", "--out", "regions.png"]) == 0
    actual = read_image("regions.png")
    np.testing.assert_array_equal(actual[8:-8, 8:56], DEFECTIVE[8:-8, 8:56])
    assert actual[:, 72:].mean() < 0.6 * DEFECTIVE[:, 72:].mean()
    assert main(["regions", "rules.yaml", "frame.png", "--out", "frame.png"]) == 2
    assert Path("frame.png").read_bytes() == DEFECTIVE_PNG
