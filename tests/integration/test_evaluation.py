"""`eval`, `bench`, `roll`, the export stage and study scores, on real model files."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
from helpers.inspection import DEFECTIVE_PATH, MODEL
from support import TINY_MODEL, TRAINED_CHECKPOINT, build_random_model, copy_dataset, save_model

from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.evaluation.evaluation_set import select_evaluation_set
from ultra_lightdefect.evaluation.metrics import get_nms_config
from ultra_lightdefect.evaluation.thresholds import DEFAULT_TARGET
from ultra_lightdefect.export.timing import create_timing_detectors
from ultra_lightdefect.pipeline.bench import bench
from ultra_lightdefect.pipeline.evaluate import evaluate
from ultra_lightdefect.pipeline.export_stage import StageOutput, read_current_results, run_export_stage, select_stage
from ultra_lightdefect.pipeline.roll import inspect_roll
from ultra_lightdefect.pipeline.study_results import score_checkpoint
from ultra_lightdefect.runtime import Detector
from ultra_lightdefect.runtime.images import read_image
from ultra_lightdefect.schemas.results import CompressResults, ErrorRateTarget

RUN_WITH_EDGE_PACKAGES = """
import sys
sys.modules.update(dict.fromkeys("torch ultralytics msgspec scipy matplotlib tabulate yaml PIL av pyvips".split()))
from ultra_lightdefect.cli import main
sys.exit(main())
"""


def test_evaluate_checkpoint_and_its_export_score_alike(demo_dataset, exported):
    checkpoint, onnx = evaluate([TRAINED_CHECKPOINT, exported.files["fp32"]], demo_dataset)
    assert (checkpoint.split, checkpoint.images, checkpoint.engine) == ("test", 40, "torch")
    assert checkpoint.accuracy.map50 > 70
    assert onnx.accuracy.map50 == pytest.approx(checkpoint.accuracy.map50, abs=0.2)
    assert onnx.comparison.interval == pytest.approx((0, 0), abs=0.2)
    assert get_nms_config(checkpoint.accuracy) == get_nms_config(onnx.accuracy)


def test_evaluate_checkpoint_uses_the_best_nms_threshold_on_val(demo_dataset):
    dataset = open_dataset(demo_dataset)
    fixed = [evaluate([TRAINED_CHECKPOINT], dataset, "val", iou=iou)[0].accuracy.map50 for iou in (0.3, 0.7)]
    assert fixed[0] != fixed[1]
    assert evaluate([TRAINED_CHECKPOINT], dataset, "val")[0].accuracy.map50 >= max(fixed)


def test_evaluate_missing_split_is_explained(small_dataset):
    with pytest.raises(UserError, match="no 'test' split"):
        evaluate([TRAINED_CHECKPOINT], copy_dataset(small_dataset, test=None))


def test_evaluate_exported_file_equals_the_figures_of_export_and_the_detectors_verdicts(demo_dataset, exported):
    detector = Detector(exported.files["int8"])
    samples = open_dataset(demo_dataset).get_samples("val")
    errors = [
        len(sample.xyxy) > 0
        for sample in samples
        if bool(len(detector(read_image(sample.path)))) != bool(len(sample.xyxy))
    ]
    point = evaluate([exported.files["int8"]], demo_dataset, "val")[0].operating_point
    assert point == exported.operating_point
    assert detector.conf == point.threshold != 0.25
    assert (point.escape.errors, point.false_reject.errors) == (errors.count(True), errors.count(False))


def test_create_timing_detectors_untrained_baseline_has_no_false_boxes():
    (detector,) = create_timing_detectors("yolo26n.yaml", ["torch"], 96, 2, 3, [], 1)["torch"]
    stripes = np.tile(np.uint8([0, 255]), (96, 48))
    for image in (stripes, np.zeros_like(stripes)):
        assert len(detector.detect(image, detector.conf, [detector.nms_config], frame_check=False)[0]) == 0


def test_bench_every_format_has_the_first_trained_models_size():
    timings = bench([TINY_MODEL, MODEL, TRAINED_CHECKPOINT], precisions=["int8", "torch"], seconds=0.01)
    assert [(Path(timing.model).suffix, timing.precision, timing.trained) for timing in timings] == [
        (".yaml", "int8", False),
        (".yaml", "torch", False),
        (".onnx", "int8", True),
        (".pt", "int8", True),
        (".pt", "torch", True),
    ]
    assert {timing.input_size for timing in timings} == {(128, 128)}


@pytest.mark.parametrize(
    ("deliverable", "expected"),
    [(["trained", "pruned", "distilled"], "trained"), (["pruned", "distilled"], "distilled"), (["pruned"], "pruned")],
)
def test_select_stage_takes_the_best_deliverable_and_the_later_of_a_tie(deliverable, expected):
    assert select_stage({"teacher": 80, "trained": 70, "pruned": 69, "distilled": 69}, deliverable) == expected


def test_run_export_stage_delivers_the_best_stage_and_notices_changed_files(small_dataset):
    stages = {
        "trained": StageOutput(checkpoint=TRAINED_CHECKPOINT),
        "distilled": StageOutput(checkpoint=save_model(build_random_model(TINY_MODEL), "random.pt")),
    }
    options = {"target": DEFAULT_TARGET, "engine": "onnxruntime"}
    directory = Path("run")
    results = run_export_stage(stages, list(stages), open_dataset(small_dataset), directory, settings={}, **options)
    assert results.delivered_stage == "trained"
    assert (directory / "model.pt").read_bytes() == TRAINED_CHECKPOINT.read_bytes()
    assert [(stage.name, stage.input_size_hw) for stage in results.stages] == [
        ("trained", (128, 128)),
        ("distilled", (64, 64)),
        ("int8", (128, 128)),
    ]
    assert "export of the trained stage" in (directory / "report.html").read_text()
    assert read_current_results(directory, **options) == results

    Path("rules.yaml").write_text("mm_per_pixel: 1")
    for changed in ({"target": ErrorRateTarget(rate=0.1)}, {"engine": "openvino"}, {"rules": "rules.yaml"}):
        assert read_current_results(directory, **options | changed) is None
    for name in ("model.onnx", "model.pt", "report.html", "results.json"):
        copy = shutil.copytree(directory, Path(f"without-{name}"))
        (copy / name).unlink()
        assert read_current_results(copy, **options) is None
    shutil.copy(MODEL, directory / "model.onnx")
    assert read_current_results(directory, **options) is None

    released = results.to_document()
    for key in ("delivered", "files", "rules", "diagnosis", "trained_left_out"):
        del released[key]
    assert CompressResults.from_document(released | {"later_key": 1}).delivered_stage == "distilled"


def test_score_checkpoint_reuses_a_released_file_only_for_the_same_images(small_dataset):
    checkpoint = Path(shutil.copy(TRAINED_CHECKPOINT, "model.pt"))
    evidence = {"map_by_iou": [1.0] * 10, "resampled": [1.0] * 1000}
    Path("score.json").write_text(json.dumps({"val_map50": 3.0, "map50": 1.0, "map50_95": 1.0, "evidence": evidence}))
    dataset = open_dataset(small_dataset)
    val_set, test_set = (select_evaluation_set(dataset, split) for split in ("val", "test"))
    assert score_checkpoint(checkpoint, val_set, test_set).val_map50 == 3

    data = copy_dataset(small_dataset)
    shutil.copy(next(data.parent.glob("images/train/*")), data.parent / "images/test/copy.png")
    rescored = score_checkpoint(checkpoint, val_set, select_evaluation_set(open_dataset(data), "test"))
    assert rescored.map50 == pytest.approx(evaluate([checkpoint], dataset)[0].accuracy.map50)


def test_roll_with_only_the_edge_packages_finds_the_defects_of_each_frame():
    frame = read_image(DEFECTIVE_PATH)
    cv2.imwrite("roll.png", np.tile(frame, (3, 1, 1)))
    arguments = ["roll", MODEL, "roll.png", "--out", "out", "--mm-per-pixel", "1", "--threads", "1"]
    process = subprocess.run([sys.executable, "-c", RUN_WITH_EDGE_PACKAGES, *arguments], capture_output=True, text=True)
    assert process.returncode == 1, process.stderr
    defects = json.loads(Path("out/roll.json").read_text())["defects"]
    detector = Detector(MODEL, threads=1)
    best = detector(frame)[:1]
    left, top, right, bottom = best.xyxy[0]
    positions = [
        defect["along_mm"]
        for defect in defects
        if defect["class"] == detector.names[best.class_ids[0]] and left < defect["across_mm"] < right
    ]
    assert positions == pytest.approx((top + bottom) / 2 + len(frame) * np.arange(3), abs=5)


def test_inspect_roll_streak_that_a_trained_model_sees_in_pieces_is_one_running_defect():
    rows, columns = np.mgrid[:2048, :256] / 4
    is_warp_on_top = (rows.astype(int) + columns.astype(int)) % 2 == 0
    weave = 150 * (0.75 + 0.25 * np.abs(np.sin(np.pi * np.where(is_warp_on_top, columns, rows))))
    weave[300:1500, 100:108] *= 0.5
    roll = (weave[..., None] + np.random.default_rng(0).normal(0, 2, (2048, 256, 3))).astype(np.uint8)
    result = inspect_roll(MODEL, np.split(roll, 8), "out", 1, threads=1)
    (defect,) = result.defects
    assert (defect.along_mm, defect.across_mm, defect.length_mm) == pytest.approx((900, 104, 1200), abs=25)
    assert result.points == 8
    assert [path.name for path in Path("out/defects").iterdir()] == [Path(defect.image).name]
