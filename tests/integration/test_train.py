import json
import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch
from filelock import FileLock
from helpers.camera_dataset import NO_AUGMENTATION, write_camera_dataset
from support import (
    FAST_SETTINGS,
    TINY_MODEL,
    TRAINED_CHECKPOINT,
    Interrupted,
    build_random_model,
    copy_dataset,
    flatten_weights,
    interrupt_at,
    list_logged_epochs,
    read_files,
    save_model,
)
from ultralytics import YOLO
from ultralytics.nn.modules import Conv
from ultralytics.utils.loss import v8DetectionLoss

from ultra_lightdefect.data import locations
from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.distill import distill
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.models.checkpoints import load_detector
from ultra_lightdefect.pipeline.pretraining import pretrain
from ultra_lightdefect.train import config, precision, train, trainer
from ultra_lightdefect.train.config import resolve_training_config


def test_train_without_augmentation_learns_the_weights_of_stock_training(small_dataset):
    # One batch holds every image, so the order does not matter.
    settings = FAST_SETTINGS | NO_AUGMENTATION | {"epochs": 4, "imgsz": 128, "batch": 8, "nbs": 8, "amp": False}
    settings |= {"val": False, "cache": False}
    data = copy_dataset(small_dataset, names=["flaw"])  # and no class is rare
    actual = flatten_weights(train(TRAINED_CHECKPOINT, data, "ours", **settings))
    stock_settings = resolve_training_config(settings, open_dataset(data)).build_settings("trained")
    YOLO(TRAINED_CHECKPOINT).train(data=data, save_dir="stock", **stock_settings | {"pretrained": True})
    expected = flatten_weights("stock/weights/last.pt")
    initial = flatten_weights(train(TRAINED_CHECKPOINT, data, "initial", **settings | {"lr0": 1e-9}))
    assert (actual - expected).norm() < 0.05 * (expected - initial).norm()


@pytest.mark.parametrize(
    ("is_native", "amp", "dtype"), [(True, True, "bfloat16"), (True, False, "float32"), (False, True, "float32")]
)
def test_train_on_cpu_uses_all_cores_channels_last_and_native_bfloat16(
    is_native, amp, dtype, small_dataset, monkeypatch
):
    layer_states = set()
    loss_dtypes = set()
    original_forward = Conv.forward
    original_loss = v8DetectionLoss.loss

    def forward(module, inputs):
        outputs = original_forward(module, inputs)
        if module.training and len(inputs) == FAST_SETTINGS["batch"]:
            is_channels_last = outputs.is_contiguous(memory_format=torch.channels_last)
            layer_states.add((str(outputs.dtype), is_channels_last, torch.get_num_threads()))
        return outputs

    def compute_loss(criterion, predictions, batch):
        loss_dtypes.add(predictions["boxes"].dtype)
        return original_loss(criterion, predictions, batch)

    monkeypatch.setattr(trainer, "count_physical_cores", lambda: 2)
    monkeypatch.setattr(precision, "has_native_bfloat16", lambda: is_native)
    monkeypatch.setattr(Conv, "forward", forward)
    monkeypatch.setattr(v8DetectionLoss, "loss", compute_loss)
    assert flatten_weights(train(TINY_MODEL, small_dataset, "run", amp=amp, **FAST_SETTINGS)).isfinite().all()
    assert layer_states == {(f"torch.{dtype}", True, 2)}
    assert loss_dtypes == {torch.float32}


def test_train_leaves_the_data_set_unchanged(small_dataset):
    data = copy_dataset(small_dataset)
    jpeg = cv2.imencode(".jpg", np.zeros((64, 64, 3), np.uint8))[1].tobytes()
    (data.parent / "images/train/camera.jpg").write_bytes(jpeg + b"\0\0")  # stock code re-encodes this in place
    before = read_files(data.parent)
    train(TINY_MODEL, data, "run", **FAST_SETTINGS | {"plots": True})
    assert read_files(data.parent) == before
    assert Path("run/train_batch0.jpg").exists()


def test_train_with_one_class_one_channel_and_a_batch_of_one(small_dataset):
    data = copy_dataset(small_dataset, names=["flaw"], channels=1)
    model = YOLO(train(TINY_MODEL, data, "run", **FAST_SETTINGS | {"batch": 1})).model
    assert (model.names, model.model[0].conv.in_channels) == ({0: "flaw"}, 1)


@pytest.mark.parametrize("kind", ["whole images", "accumulation", "crops", "distillation", "finished"])
def test_train_interrupted_and_moved_ends_with_the_same_weights(kind, small_dataset, capsys, monkeypatch):
    data = small_dataset
    settings = FAST_SETTINGS | {"epochs": 3, "close_mosaic": 1}
    if kind == "accumulation":
        original = trainer.Trainer._on_pretrain_routine_end
        monkeypatch.setattr(
            trainer.Trainer, "_on_pretrain_routine_end", lambda self: setattr(self, "accumulate", 2) or original(self)
        )
        settings |= {"batch": 3, "optimizer": "AdamW"}
    elif kind == "crops":
        data = write_camera_dataset(size_wh=(900, 400), box=(300, 200, 308, 208))
        settings |= {"imgsz": 256}

    def run(directory):
        if kind == "distillation":
            return distill(TINY_MODEL, TRAINED_CHECKPOINT, data, directory, "mgd", **settings)
        return train(TINY_MODEL, data, directory, **settings)

    name = "distill" if kind == "distillation" else "train"
    last_epoch = 3 if kind == "finished" else 1
    with interrupt_at(f"{name}: epoch {last_epoch}/"):
        run("first")
    shutil.move("first", "moved")
    resumed = run("moved")
    assert list_logged_epochs(capsys) == [f"{name}: epoch {epoch}/3" for epoch in range(last_epoch + 1, 4)]
    assert not Path("first").exists()
    unbroken = run("unbroken")
    states = [torch.load(path.parent / "weights/last.pt", weights_only=False) for path in (resumed, unbroken)]
    assert torch.equal(*(state["lightdefect"]["model"] for state in states))
    assert torch.equal(flatten_weights(resumed), flatten_weights(unbroken))


def test_train_killed_while_saving_keeps_the_last_checkpoint(small_dataset, monkeypatch):
    original = Path.write_bytes
    filenames = []

    def write_partly(path, content):
        filenames.append(path.name)
        if filenames.count("last.pt") == 2:
            original(path, content[:100])
            raise Interrupted
        return original(path, content)

    monkeypatch.setattr(Path, "write_bytes", write_partly)
    with pytest.raises(Interrupted):
        train(TINY_MODEL, small_dataset, "run", **FAST_SETTINGS | {"epochs": 3})
    assert torch.load("run/weights/last.pt", weights_only=False)["epoch"] == 0


def test_train_resumes_with_the_settings_and_defaults_that_it_started_with(small_dataset, monkeypatch, capsys):
    with interrupt_at("train: epoch 1/"):
        train(TINY_MODEL, small_dataset, "run", **FAST_SETTINGS | {"epochs": 2})
    record = json.loads(Path("run/run.json").read_bytes())
    monkeypatch.setattr(config, "RECIPE", config.RECIPE | {"cls": 3.0, "mixup": 0.5})
    model = load_detector(train(TINY_MODEL, small_dataset, "run"))
    assert list_logged_epochs(capsys) == ["train: epoch 2/2"]
    assert (model.args["cls"], model.args["mixup"], model.args["imgsz"]) == (record["job"]["cls"], 0, 64)


def test_train_refuses_the_directory_of_another_job(small_dataset):
    data = copy_dataset(small_dataset)
    train(TINY_MODEL, data, "run", **FAST_SETTINGS)
    before = read_files("run")
    train(TINY_MODEL, small_dataset, "run", **FAST_SETTINGS | {"workers": 1})  # the same data, elsewhere
    with pytest.raises(UserError, match="epochs was 1, is now 2"):
        train(TINY_MODEL, data, "run", **FAST_SETTINGS | {"epochs": 2})
    with pytest.raises(UserError, match="model was"):
        train(TRAINED_CHECKPOINT, data, "run", **FAST_SETTINGS)
    with FileLock("run/.lock"), pytest.raises(UserError, match="Another run"):
        train(TINY_MODEL, data, "run", **FAST_SETTINGS)
    (data.parent / "labels/train/synthetic_train_000.txt").write_text("0 0.5 0.5 0.1 0.1\n")
    with pytest.raises(UserError, match="data was"):
        train(TINY_MODEL, data, "run", **FAST_SETTINGS)
    assert read_files("run") == before
    with pytest.raises(UserError, match="did not write"):
        train(TINY_MODEL, small_dataset, data.parent, **FAST_SETTINGS)


def test_train_resumes_on_its_own_import_when_the_importer_splits_differently(demo_dataset, monkeypatch, capsys):
    source = shutil.copytree(demo_dataset.parent / "images/val", "unsplit")
    shutil.copytree(demo_dataset.parent / "labels/val", source, dirs_exist_ok=True)
    with interrupt_at("train: epoch 1/"):
        train(TINY_MODEL, source, "run", **FAST_SETTINGS | {"epochs": 2})
    monkeypatch.setattr(locations, "IMPORT_CACHE_VERSION", locations.IMPORT_CACHE_VERSION + 1)
    monkeypatch.setattr(locations, "import_dataset", partial(locations.import_dataset, seed=1))
    assert open_dataset(source).compute_fingerprint() != json.loads(Path("run/run.json").read_bytes())["job"]["data"]
    train(TINY_MODEL, source, "run")
    assert list_logged_epochs(capsys) == ["train: epoch 2/2"]
    next(Path(source).glob("*.txt")).write_text("0 0.5 0.5 0.1 0.1\n")
    with pytest.raises(UserError, match="data was"):
        train(TINY_MODEL, source, "run")


class Payload:
    def __reduce__(self):
        return os.mkdir, ("ran",)


def test_train_checkpoint_cannot_run_code(small_dataset):
    torch.save({"model": Payload()}, "untrusted.pt")
    with pytest.raises(UserError, match="not an Ultralytics checkpoint"):
        train("untrusted.pt", small_dataset, "run", **FAST_SETTINGS)
    checkpoint = torch.load(save_model(build_random_model("yolov8n.yaml")), weights_only=False)
    checkpoint["model"].yaml["activation"] = "__import__('os').mkdir('ran')"
    torch.save(checkpoint, "untrusted.pt")
    with pytest.raises(UserError, match="unsupported activation"):
        train("untrusted.pt", small_dataset, "run", **FAST_SETTINGS)
    assert not Path("ran").exists()


def test_train_checkpoint_in_the_run_directory_cannot_run_code(small_dataset):
    with interrupt_at("train: epoch 1/"):
        train(TINY_MODEL, small_dataset, "run", **FAST_SETTINGS | {"epochs": 2})
    torch.save(torch.load("run/weights/last.pt", weights_only=False) | {"extra": Payload()}, "run/weights/last.pt")
    with pytest.raises(UserError, match="not an Ultralytics checkpoint"):
        train(TINY_MODEL, small_dataset, "run")
    assert not Path("ran").exists()


SCRIPT = """
import sys, threading
from ultra_lightdefect.train import train, trainer, loader
print("script started")
trainer.count_physical_cores = lambda: 8
collate = loader.collate_images
threads = set()
is_main_thread = lambda: threading.current_thread() is threading.main_thread()
loader.collate_images = lambda *args: threads.add(is_main_thread()) or collate(*args)
for workers in (0, 2):
    train(sys.argv[1], sys.argv[2], f"run{workers}", epochs=1, imgsz=64, workers=workers, device="cpu")
    print(workers, threads)
    threads.clear()
"""


def test_train_in_a_plain_script_obeys_workers_and_runs_it_once(small_dataset):
    Path("script.py").write_text(SCRIPT)
    process = subprocess.run([sys.executable, "script.py", TINY_MODEL, small_dataset], capture_output=True, text=True)
    lines = [line for line in process.stdout.splitlines() if not line.startswith("train: ")]
    assert (lines, process.stderr) == (["script started", "0 {True}", "2 {False}"], "")


def test_pretrain_resumes_exactly_and_stores_no_path():
    options = {"steps_per_epoch": 2, "epochs": 2, "batch": 4, "imgsz": 64, "workers": 0, "device": "cpu"}
    with interrupt_at("pretrain: epoch 1/"):
        pretrain(TINY_MODEL, "resumed", **options)
    resumed = pretrain(TINY_MODEL, "resumed", **options)
    assert torch.equal(flatten_weights(resumed), flatten_weights(pretrain(TINY_MODEL, "unbroken", **options)))
    assert str(Path.cwd()).encode() not in resumed.read_bytes()
    distilled = pretrain(TINY_MODEL, "distilled", teacher=resumed, **options)
    assert not torch.equal(flatten_weights(distilled), flatten_weights(resumed))


@pytest.mark.parametrize("channels", [1, 3])
def test_train_starts_from_the_shipped_weights_unless_pretrained_is_false(channels, small_dataset):
    data = copy_dataset(small_dataset, channels=channels)
    settings = FAST_SETTINGS | {"lr0": 1e-9}
    expected = load_detector("edge-yolop.pt").model[2].conv.weight
    actual = load_detector(train("edge-yolop.yaml", data, "pretrained", **settings)).model[2].conv.weight
    torch.testing.assert_close(actual, expected)
    random = load_detector(train("edge-yolop.yaml", data, "random", pretrained=False, **settings)).model[2].conv.weight
    assert not torch.allclose(random, expected, atol=0.01)
    YOLO("edge-yolop.pt").train(data=data, save_dir="stock", optimizer="SGD", warmup_epochs=0, **settings)
    torch.testing.assert_close(load_detector("stock/weights/last.pt").model[2].conv.weight, expected)
