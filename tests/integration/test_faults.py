import errno
import os
from itertools import count
from pathlib import Path

import pytest
import torch
from support import FAST_SETTINGS, TINY_MODEL, copy_dataset, flatten_weights, interrupt_at, read_files
from ultralytics import YOLO
from ultralytics.utils import events
from ultralytics.utils.loss import v8DetectionLoss

from ultra_lightdefect.cli import main
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.pipeline.history import read_history
from ultra_lightdefect.train import train

TWO_EPOCHS = FAST_SETTINGS | {"epochs": 2}


@pytest.fixture
def interrupted_run(small_dataset):
    with interrupt_at("train: epoch 1/"):
        train(TINY_MODEL, small_dataset, "run", **TWO_EPOCHS)
    return read_files("run/weights")


@pytest.mark.parametrize("failing_filename", ["results.csv", "last.pt", "model.pt"])
def test_train_on_a_full_disk_names_it_and_resumes_afterwards(
    failing_filename, interrupted_run, small_dataset, monkeypatch, capsys
):
    replace = Path.replace

    def replace_on_full_disk(path, target):
        if path.name == failing_filename:
            os.truncate(path, path.stat().st_size - 20)
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return replace(path, target)

    command = [
        "train",
        "--model",
        TINY_MODEL,
        "--data",
        str(small_dataset),
        "--out",
        "run",
        *map("%s=%s".__mod__, TWO_EPOCHS.items()),
    ]
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", replace_on_full_disk)
        assert main(command) == 2
    assert "Free some space" in capsys.readouterr().err
    assert main(command) == 0
    assert [row["epoch"] for row in read_history(Path("run"))] == [1, 2]


def test_train_with_nan_loss_stops_and_keeps_its_checkpoints(interrupted_run, small_dataset, monkeypatch):
    original = v8DetectionLoss.loss
    with monkeypatch.context() as patch, pytest.raises(UserError, match="diverged in epoch 2"):
        patch.setattr(v8DetectionLoss, "loss", lambda *args: (original(*args)[0] * torch.nan, original(*args)[1]))
        train(TINY_MODEL, small_dataset, "run", **TWO_EPOCHS)
    assert read_files("run/weights") == interrupted_run
    assert flatten_weights(train(TINY_MODEL, small_dataset, "run", **TWO_EPOCHS)).abs().sum() > 0


@pytest.mark.parametrize(("bad_batches", "survives"), [(range(3, 4), True), (range(3, 999), False)])
def test_train_repeats_a_diverged_epoch_a_few_times(bad_batches, survives, small_dataset, monkeypatch):
    original, batches = v8DetectionLoss.loss, count()

    def loss(*args):
        value, items = original(*args)
        return value * (torch.nan if torch.is_grad_enabled() and next(batches) + 1 in bad_batches else 1), items

    monkeypatch.setattr(v8DetectionLoss, "loss", loss)
    if survives:
        assert flatten_weights(train(TINY_MODEL, small_dataset, "run", **TWO_EPOCHS)).isfinite().all()
    else:
        with pytest.raises(UserError, match="diverged"):
            train(TINY_MODEL, small_dataset, "run", **TWO_EPOCHS)


def test_train_with_a_damaged_checkpoint_names_it_and_leaves_it(interrupted_run, small_dataset):
    os.truncate("run/weights/last.pt", 1000)
    with pytest.raises(UserError, match=r"last\.pt is damaged.*Delete it"):
        train(TINY_MODEL, small_dataset, "run", **TWO_EPOCHS)
    assert Path("run/weights/last.pt").stat().st_size == 1000
    Path("run/weights/last.pt").unlink()
    assert train(TINY_MODEL, small_dataset, "run", **TWO_EPOCHS).exists()


def test_train_runs_no_tracker_callback(small_dataset, monkeypatch):
    calls = []

    def report_event(caller):
        calls.append(caller)

    report_event.__module__ = events.__name__
    for event in ("on_pretrain_routine_start", "on_val_start", "on_train_end"):
        monkeypatch.setitem(events.callbacks, event, report_event)
    train(TINY_MODEL, small_dataset, "run", **FAST_SETTINGS)
    assert not calls
    YOLO(TINY_MODEL).train(data=copy_dataset(small_dataset), save_dir="stock", **FAST_SETTINGS)
    assert calls
