"""`eval` on data sets whose images encode the detector's scores."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest
from helpers.blob_detector import generate_board, generate_surface, move_image
from helpers.evaluation import (
    CONFIG,
    Spot,
    SpotDetector,
    build_parts,
    draw_part,
    use_detectors,
    write_part,
    write_spot_dataset,
)

from ultra_lightdefect.cli import main
from ultra_lightdefect.data.fingerprints import encode_training_images
from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.export.frame_limits import fit_frame_limits
from ultra_lightdefect.pipeline.evaluate import evaluate
from ultra_lightdefect.schemas.results import EvaluationResults

SCRATCH_XYXY = (60, 60, 100, 66)
CORNER = [[0, 0], [40, 0], [40, 40], [0, 40]]
RED = "\033[1;31m"


@pytest.fixture(autouse=True)
def _use_spot_detector(monkeypatch):
    use_detectors(monkeypatch, model=SpotDetector())


def list_names(paths):
    return [Path(path).name for path in paths]


def test_evaluate_flipped_copies_count_as_one_part():
    parts = build_parts([0.1] + [0.9] * 9)
    data = write_spot_dataset(parts)
    expected = evaluate(["model"], data)[0].operating_point.escape
    for index, (spot,) in enumerate(parts):
        for code, xyxy in ((0, (20, 96, 32, 108)), (1, (96, 20, 108, 32)), (-1, (96, 96, 108, 108))):
            image = cv2.flip(cv2.imread(f"set/images/test/{index:02}.png", 0), code)
            write_part(f"set/images/test/{index:02}_{code}.png", image, [replace(spot, xyxy=xyxy)])
    (actual,) = evaluate(["model"], data)
    assert actual.images == 40
    assert actual.operating_point.escape == expected
    assert (expected.errors, expected.parts) == (1, 10)


def test_evaluate_fixed_camera_scores_every_exposure():
    data = write_spot_dataset([])
    scene = generate_board(0, (128, 128)) * 0.6
    random = np.random.default_rng(0)
    for split, defective_count, good_count in (("train", 5, 10), ("test", 8, 20)):
        for index in range(defective_count + good_count):
            image = (scene + random.normal(0, 2, scene.shape)).clip(0, 140).astype(np.uint8)
            left, top = random.integers(5, 115, 2).tolist()
            spots = [Spot(0.5, xyxy=(left, top, left + 4, top + 4))] if index < defective_count else []
            if spots:
                image[top : top + 4, left : left + 4] = 200
            write_part(f"set/images/{split}/fixed{index}.png", image, spots)
    (actual,) = evaluate(["model"], data)
    assert (actual.images, actual.excluded.duplicates) == (28, 0)
    assert (actual.operating_point.escape.parts, actual.operating_point.false_reject.parts) == (8, 20)


def test_eval_split_that_repeats_train_leaves_the_copies_out_and_says_so(monkeypatch, capsys):
    data = write_spot_dataset(build_parts([0.1, 0.9]))
    trained = encode_training_images(open_dataset(data).get_samples("train"))
    use_detectors(monkeypatch, model=SpotDetector(spec_fields={"training_images": trained}))
    for kind, suffix in (("images", "png"), ("labels", "txt")):
        shutil.copy(f"set/{kind}/train/00.{suffix}", f"set/{kind}/test/copy.{suffix}")
    assert main(["eval", "model", "--data", "set"]) == 0
    output = capsys.readouterr().out
    assert "1 of 2 defective parts pass" in output
    assert "Left out: 1 near-duplicate(s)" in output


def test_eval_other_exposure_of_a_training_part_is_reported(capsys):
    write_spot_dataset(build_parts([0.9]))
    exposure = cv2.imread("set/images/train/00.png", 0) * 0.8 + np.random.default_rng(0).normal(0, 5, (128, 128))
    write_part(
        "set/images/test/darker.png",
        np.roll(exposure, 2, 1).clip(0, 255).astype(np.uint8),
        [Spot(0.9, xyxy=(42, 90, 54, 102))],
    )
    assert main(["eval", "model", "--data", "set"]) == 0
    assert "1 of the scored images may show a part that is also in an earlier split" in capsys.readouterr().out


def test_evaluate_images_trained_on_before_a_new_split_are_left_out_for_every_model(monkeypatch):
    data = write_spot_dataset(build_parts([0.9, 0.9, 0.9, 0.1]))
    trained = encode_training_images(open_dataset(data).get_samples("test")[:2])
    mirrored = cv2.flip(cv2.imread("set/images/test/00.png", 0), 1)
    write_part("set/images/test/mirrored.png", mirrored, [Spot(0.9, xyxy=(96, 20, 108, 32))])
    use_detectors(monkeypatch, old=SpotDetector(spec_fields={"training_images": trained}), new=SpotDetector())
    for evaluation in evaluate(["old", "new"], data):
        assert (evaluation.images, evaluation.excluded.trained, evaluation.operating_point.escape.rate) == (2, 3, 0.5)


def test_eval_train_split_is_refused_unless_requested_and_then_claims_no_target(capsys):
    write_spot_dataset(build_parts([0.9]))
    assert main(["eval", "model", "--data", "set", "--split", "train"]) == 2
    assert "trained on 3 of its 3 images" in capsys.readouterr().err
    assert main(["eval", "model", "--data", "set", "--split", "train", "--include-trained"]) == 0
    output = capsys.readouterr().out
    assert output.startswith("These figures include images that the model was trained on")
    assert "meets" not in output


def test_evaluate_train_split_scores_the_images_that_the_model_has_not_seen(monkeypatch):
    data = write_spot_dataset(build_parts([0.9]))
    trained = encode_training_images(open_dataset(data).get_samples("train")[:1])
    use_detectors(monkeypatch, model=SpotDetector(spec_fields={"training_images": trained}))
    (actual,) = evaluate(["model"], data, "train")
    assert (actual.images, actual.excluded.trained) == (2, 1)


def test_evaluate_added_and_reordered_classes_are_matched_by_name(monkeypatch):
    data = write_spot_dataset([[Spot(0.9)], [Spot(0.9, "scratch", SCRATCH_XYXY)]], names=("dent", "scratch", "pit"))
    use_detectors(monkeypatch, old=SpotDetector(["burr", "pit"]), new=SpotDetector(["pit", "scratch"]))
    Path("rules.yaml").write_text("classes: {scratch: {threshold: 0.5}, burr: {max_count: 3}}")
    old, new = evaluate(["old", "new"], data, rules="rules.yaml")
    assert {name: result.ap50 for name, result in old.accuracy.classes.items()} == {"pit": 100, "scratch": 0}
    assert (old.unknown_classes, old.operating_point.escape.errors) == (["scratch"], 1)
    assert (new.accuracy.map50, new.comparison.difference) == (100, 50)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"models": ["other"]}, "has none of them"),
        ({"models": "model"}, "expected a list"),
        ({"models": ["referenced"]}, "takes a reference image"),
        ({"iou": 2}, "iou=2"),
        ({"gate": True}, "two models"),
        ({"models": ["model", "model"], "gate": True, "include_trained": True}, "include_trained=True"),
        ({"report": "model.onnx"}, "ends in .html"),
        ({"rules": "unknown.yaml"}, "crack"),
        ({"rules": "empty.yaml"}, "exclude every labeled box"),
    ],
)
def test_evaluate_invalid_option_is_explained(options, message, monkeypatch):
    referenced = SpotDetector(config=replace(CONFIG, uses_reference=True))
    use_detectors(monkeypatch, model=SpotDetector(), other=SpotDetector(["a", "b"]), referenced=referenced)
    Path("unknown.yaml").write_text("classes: {crack: {max_count: 1}}")
    Path("empty.yaml").write_text(f"ignore_regions: [{CORNER}]")
    with pytest.raises(UserError, match=message):
        evaluate(**{"models": ["model"], "data": write_spot_dataset(build_parts([0.9]))} | options)


def test_evaluate_refused_frames_are_errors_and_never_passes(monkeypatch):
    parts = build_parts([0.9, 0.9], [0, 0])
    data = write_spot_dataset(parts)
    limits = fit_frame_limits((draw_part(seed, parts[seed % 4]) for seed in range(40)), CONFIG)
    for index in (0, 2):
        cv2.imwrite(f"set/images/test/{index:02}.png", cv2.imread(f"set/images/test/{index:02}.png", 0) // 10)
    use_detectors(monkeypatch, model=SpotDetector(spec_fields={"frame_limits": limits}))
    (actual,) = evaluate(["model"], data)
    point = actual.operating_point
    assert (point.escape.errors, point.escape.refused) == (0, 1)
    assert (point.false_reject.errors, point.false_reject.refused) == (1, 1)
    assert (0.99, 1, 1) in point.trade_off
    assert list_names(case.image for case in actual.diagnosis.refused) == ["00.png", "02.png"]


@pytest.mark.parametrize(
    ("detector", "is_missed"),
    [
        (SpotDetector(conf=0.4), True),
        (SpotDetector(conf=0.2), False),
        (SpotDetector(conf=0.95, spec_fields={"unusable_reason": "it missed every defect"}), True),
    ],
)
def test_eval_missed_target_is_printed_first_in_red(detector, is_missed, monkeypatch, capsys):
    write_spot_dataset(build_parts([0.3, 0.9], [0.1]))
    use_detectors(monkeypatch, model=detector)
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert main(["eval", "model", "--data", "set"]) == 0
    assert capsys.readouterr().out.startswith(f"{RED}This model MISSES" if is_missed else "This model meets")


def test_evaluate_rules_apply_to_labels_and_detections():
    inside = (70, 70, 82, 82)
    data = write_spot_dataset([[Spot(0.9, xyxy=inside)], [Spot(0.1)], [Spot(0.9, None)], [Spot(0.9, None, inside)]])
    Path("rules.yaml").write_text(f"ignore_regions: [{CORNER}]")
    without_rules = evaluate(["model"], data)[0].operating_point
    point = evaluate(["model"], data, rules="rules.yaml")[0].operating_point
    assert (without_rules.escape.errors, without_rules.false_reject.errors) == (1, 2)
    assert (point.escape.errors, point.escape.parts) == (0, 1)
    assert (point.false_reject.errors, point.false_reject.parts) == (1, 3)


def test_evaluate_reference_model_uses_each_samples_reference(monkeypatch):
    data = write_spot_dataset([], reference="pairs.csv")
    pairs = ["image,reference"]
    for index, spots in enumerate([[Spot(0.9, xyxy=(70, 70, 76, 76))], [], []]):
        reference = (generate_board(index, (128, 128)) * 0.7).astype(np.uint8)
        reference[20:32, 20 + 20 * index : 32 + 20 * index] = 240  # a feature of this design only
        frame = move_image(reference, (2, 3))[0]
        if spots:
            frame[70:76, 70:76] = 240
        if index == 2:
            frame = generate_surface(0, (128, 128), 80)
        cv2.imwrite(f"set/reference{index}.png", reference)
        write_part(f"set/images/test/{index}.png", frame, spots)
        pairs.append(f"images/test/{index}.png,reference{index}.png")
    pairs += [f"images/{split}/{index:02}.png,reference0.png" for split in ("train", "val") for index in range(3)]
    Path("set/pairs.csv").write_text("\n".join(pairs))
    use_detectors(monkeypatch, model=SpotDetector(config=replace(CONFIG, uses_reference=True)))
    (actual,) = evaluate(["model"], data)
    point = actual.operating_point
    assert (actual.accuracy.map50, point.escape.errors) == (100, 0)
    assert (point.false_reject.parts, point.false_reject.errors, point.false_reject.refused) == (2, 1, 1)


def test_evaluate_diagnosis_orders_errors_and_finds_wrong_labels():
    parts = [
        *build_parts([0.3, 0, 0.9, 0.9, 0.9], [0.45, 0.8]),
        [Spot(0.9, "pit", SCRATCH_XYXY)],
        [Spot(0.95, "scratch", SCRATCH_XYXY)],
    ]
    diagnosis = evaluate(["model"], write_spot_dataset(parts))[0].diagnosis
    assert list_names(case.image for case in diagnosis.escapes) == ["01.png", "00.png"]
    assert list_names(case.image for case in diagnosis.false_rejects) == ["06.png", "05.png"]
    assert diagnosis.confusion == [[3, 1, 2], [0, 1, 0], [2, 0, 0]]
    assert [(Path(issue.image).name, issue.kind) for issue in diagnosis.label_issues] == [
        ("07.png", "wrong_class"),
        ("06.png", "missing_label"),
        ("01.png", "spurious_label"),
    ]


@pytest.mark.parametrize(
    ("new", "expected_status", "expected_text"),
    [
        (SpotDetector(conf=0.4), 0, "escapes go from 1 to 1, and false rejects from 1 to 1"),
        (SpotDetector(conf=0.5), 0, "false rejects from 1 to 0"),
        (SpotDetector(conf=0.7), 1, "escapes rise from 1 to 2"),
        (SpotDetector(conf=0.33), 1, "false rejects rise from 1 to 2"),
        (SpotDetector(conf=0.25), 0, "escapes go from 1 to 0, and false rejects from 1 to 2"),
        (SpotDetector(conf=0.05), 1, "false rejects rise from 1 to 7"),
        (SpotDetector(rules={"ignore_regions": [[[60, 60], [127, 60], [127, 127], [60, 127]]]}), 1, "escapes rise"),
        (SpotDetector(spec_fields={"unusable_reason": "it missed every defect"}), 1, "verdict error rise from 0 to 7"),
    ],
)
def test_eval_gate_exits_with_1_only_if_the_new_model_is_worse(
    new, expected_status, expected_text, monkeypatch, capsys
):
    parts = build_parts([0.3, 0.6], [0.45, 0.35] + [0.1] * 5)
    write_spot_dataset([*parts, [Spot(0.9, xyxy=(90, 90, 102, 102))]])
    use_detectors(monkeypatch, old=SpotDetector(conf=0.4), new=new)
    monkeypatch.setattr("ultra_lightdefect.pipeline.evaluate.GATE_TIMING_SECONDS", 0)
    monkeypatch.setattr("ultra_lightdefect.evaluation.bootstrap.RESAMPLE_COUNT", 20)
    assert main(["eval", "old", "new", "--data", "set", "--gate"]) == expected_status
    assert expected_text in capsys.readouterr().out


def test_eval_gate_names_the_changed_parts_in_every_output(monkeypatch, capsys):
    write_spot_dataset([*build_parts([0.6, 0.9], [0.1]), [Spot(0.3, None, SCRATCH_XYXY)]])
    new = SpotDetector(conf=0.7, rules={"classes": {"scratch": {"threshold": 0.2}}})
    use_detectors(monkeypatch, old=SpotDetector(), new=new)
    assert main(["eval", "old", "new", "--data", "set", "--gate", "--json", "gate.json", "--report", "gate.html"]) == 1
    gate = EvaluationResults.from_file(Path("gate.json")).models[1].gate
    assert (list_names(gate.escape.regressed), list_names(gate.false_reject.regressed)) == (["00.png"], ["03.png"])
    assert gate.escape.p_value == 0.5
    assert json.loads(Path("gate.json").read_text())["models"][1]["gate"]["new_latency"]["frame_ms"] > 0
    output = capsys.readouterr().out
    assert f"Newly escaping:\n  {gate.escape.regressed[0]}\n" in output
    assert f"Newly rejected:\n  {gate.false_reject.regressed[0]}\n" in output
    gallery = Path("gate.html").read_text().partition("Newly escaping")[2].partition("Newly rejected")[0]
    assert gallery.count("data:image/jpeg") == 1
    assert "00.png" in gallery
