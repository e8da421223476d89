"""What each release stored must load with the same outputs, or resume. `write_fixtures.py` wrote `format_1/`."""

import csv
import json
import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch
from compatibility.document_keys import collect_document_keys, write_documents
from ultralytics import YOLO

from ultra_lightdefect.distill import distill
from ultra_lightdefect.pipeline.compress import compress
from ultra_lightdefect.prune import prune
from ultra_lightdefect.runtime import Detector
from ultra_lightdefect.train import train

FIXTURES = Path(__file__).with_name("format_1")
EXPECTED = np.load(FIXTURES / "expected_outputs.npz")
CHECKPOINTS = [name for name in EXPECTED if name.endswith(".pt")]
SETTINGS = {"imgsz": 64, "batch": 4, "nbs": 4, "device": "cpu"}
PICKLED_CLASS_COUNT = 32


def copy_run(name):
    return Path(shutil.copytree(FIXTURES / "runs" / name, "run"))


def read_log(directory):
    return list(csv.DictReader((directory / "results.csv").read_text().splitlines()))


def count_parameters(path):
    return sum(parameter.numel() for parameter in YOLO(path).model.parameters())


def test_checkpoints_hold_every_pickled_class():
    names = {
        name for path in CHECKPOINTS for name in torch.serialization.get_unsafe_globals_in_checkpoint(FIXTURES / path)
    }
    assert len([name for name in names if name.startswith("ultra_lightdefect.nn.")]) == PICKLED_CLASS_COUNT
    assert "ultra_lightdefect.plugin.distillation.FeatureDistillation" in names


@pytest.mark.parametrize("name", CHECKPOINTS)
def test_checkpoint_gives_released_outputs(name):
    actual = YOLO(FIXTURES / name).model.eval()(torch.from_numpy(EXPECTED["input"]))[0]
    np.testing.assert_allclose(actual.detach().numpy(), EXPECTED[name], rtol=1e-3, atol=1e-4)


@pytest.mark.parametrize("name", ["edge", "gh", "lnb", "stock"])
def test_checkpoint_rebuilt_for_training_keeps_its_outputs(name):
    model = YOLO(FIXTURES / f"checkpoints/{name}.pt").model
    rebuilt = type(model)(model.yaml, verbose=False)
    rebuilt.load(model, verbose=False)
    actual = rebuilt.eval()(torch.from_numpy(EXPECTED["input"]))[0]
    np.testing.assert_allclose(actual.detach().numpy(), EXPECTED[f"checkpoints/{name}.pt"], rtol=1e-3, atol=1e-4)


@pytest.mark.parametrize("name", ["checkpoints/stock.pt", "runs/mgd/weights/last.pt", "runs/l2/weights/last.pt"])
def test_prune_accepts_released_checkpoint(name):
    result = prune(FIXTURES / name, FIXTURES / "data", "pruned", 1.05, epochs=0)
    assert count_parameters(result.path) < count_parameters(FIXTURES / name)


@pytest.mark.parametrize("name", ["exported/gh-openvino", "exported/gh-ncnn"])
def test_model_directory_gives_released_detections(name):
    detections = Detector(FIXTURES / name, conf=0.25)(cv2.imread(str(FIXTURES / "data/images/test/test1.jpg")))
    expected = EXPECTED[name]
    assert len(expected) > 0
    assert detections.class_ids.tolist() == expected[:, 5].tolist()
    np.testing.assert_allclose(detections.xyxy, expected[:, :4], atol=0.5)  # INT8 kernels differ between CPUs
    np.testing.assert_allclose(detections.scores, expected[:, 4], atol=0.03)


@pytest.mark.parametrize("method", ["mimic", "mgd", "l2"])
def test_distill_resumes_released_run(method):
    directory = copy_run(method)
    (first_epoch,) = read_log(directory)
    student = FIXTURES / "edge.yaml"
    path = distill(
        student, FIXTURES / "checkpoints/edge.pt", FIXTURES / "data", directory, method, epochs=2, **SETTINGS
    )
    log = read_log(directory)
    assert [row["epoch"] for row in log] == ["1", "2"]
    assert log[0]["time"] == first_epoch["time"]  # not trained again
    assert float(log[1]["train/dis_loss"]) > 0
    assert count_parameters(path) == count_parameters(FIXTURES / "checkpoints/edge.pt")


def test_train_resumes_released_run_on_crops():
    directory = copy_run("crops")
    (first_epoch,) = read_log(directory / "first-pass")
    train(FIXTURES / "edge.yaml", FIXTURES / "panels", directory, epochs=5, device="cpu")
    log = read_log(directory / "first-pass")
    assert [row["epoch"] for row in log] == ["1", "2", "3", "4"]
    assert log[0]["time"] == first_epoch["time"]
    assert len(read_log(directory)) == 1


def test_compress_resumes_released_run():
    directory = copy_run("compress")
    finished = {name: (directory / name).read_bytes() for name in ("train/model.pt", "prune/model.pt")}
    (first_epoch,) = read_log(directory / "distill")
    results = compress(FIXTURES / "data", directory, FIXTURES / "edge.yaml", speedup=1.1, epochs=4, **SETTINGS)
    assert [stage["name"] for stage in results["stages"]] == ["trained", "pruned", "distilled", "int8"]
    assert {name: (directory / name).read_bytes() for name in finished} == finished
    log = read_log(directory / "distill")
    assert [row["epoch"] for row in log] == ["1", "2"]
    assert log[0]["time"] == first_epoch["time"]
    assert Detector(directory / "model.onnx").names == ["hole", "knot", "line", "stain"]


def test_compress_resumes_released_run_with_the_defaults_of_its_release():
    directory = copy_run("defaults")
    record = json.loads((directory / "run.json").read_bytes())
    record["job"] |= {"epochs": 1, "close_mosaic": 0}  # 600 epochs would take minutes
    (directory / "run.json").write_text(json.dumps(record))
    results = compress(FIXTURES / "data", directory, epochs=1)
    assert [stage["name"] for stage in results["stages"]] == ["trained", "pruned", "distilled", "int8"]
    assert (results["settings"]["model"], results["settings"]["speedup"]) == ("edge-yolon.yaml", 1.25)


def test_documents_keep_released_keys():
    write_documents(FIXTURES, Path("documents"))
    actual = collect_document_keys(Path("documents"))
    for name, expected in json.loads((FIXTURES / "document_keys.json").read_bytes()).items():
        if name.endswith((".csv", "tensors")):
            assert actual[name][: len(expected)] == expected, name
        else:
            assert set(expected) - set(actual[name]) == set(), name
