"""`prune` on checkpoint files, and stock training of its results and of this package's losses and optimizer."""

from pathlib import Path

import pytest
import torch
from support import (
    FAST_SETTINGS,
    TINY_MODEL,
    TRAINED_CHECKPOINT,
    Interrupted,
    build_random_model,
    copy_dataset,
    count_parameters,
    flatten_weights,
    interrupt_at,
    save_model,
)
from ultralytics import YOLO

from ultra_lightdefect.cli import main
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.models.checkpoints import load_detector
from ultra_lightdefect.nn import MPDIoULoss
from ultra_lightdefect.nn.muon import Muon
from ultra_lightdefect.prune import prune
from ultra_lightdefect.prune.pruner import prune_to_flops
from ultra_lightdefect.train import train


def test_prune_unreachable_speedup_writes_nothing(small_dataset):
    with pytest.raises(UserError, match="out of reach"):
        prune(TRAINED_CHECKPOINT, small_dataset, "out", speedup=100, epochs=0)
    assert not Path("out").exists()


def test_prune_unsupported_model_raises_and_writes_nothing(small_dataset):
    YOLO("yolov8n-seg.yaml").save("segment.pt")
    for model, message in [
        (save_model(build_random_model(TINY_MODEL).fuse()), "fused"),
        (TRAINED_CHECKPOINT.with_suffix(".onnx"), "exported model"),
        ("segment.pt", "not a YOLO box detector"),
        (TINY_MODEL, "untrained"),
    ]:
        with pytest.raises(UserError, match=message):
            prune(model, small_dataset, "out", epochs=0)
    assert not Path("out").exists()


def test_prune_mid_run_checkpoint_and_its_result_both_shrink(small_dataset):
    with interrupt_at("train: epoch 1/"):
        train(TINY_MODEL, small_dataset, "run", **FAST_SETTINGS | {"epochs": 3})
    checkpoint = Path("run/weights/last.pt")
    original_bytes = checkpoint.read_bytes()
    first = prune(checkpoint, small_dataset, "first", 1.3, **FAST_SETTINGS)
    second = prune(first.path, small_dataset, "second", 1.3, epochs=0)
    assert count_parameters(TINY_MODEL) > count_parameters(first.path) > count_parameters(second.path)
    assert not torch.equal(flatten_weights("first/cut.pt"), flatten_weights(first.path))
    assert checkpoint.read_bytes() == original_bytes


def test_prune_command_latency_target_reports_measured_latency(small_dataset, capsys):
    arguments = ["--model", str(TRAINED_CHECKPOINT), "--data", str(small_dataset), "--out", "out"]
    assert main(["prune", *arguments, "--latency-ms", "5000", "epochs=0"]) == 0
    assert "meets the budget of 5000 ms" in capsys.readouterr().out


@pytest.mark.parametrize("name", ["gh-yolon.yaml", "yolo26n.yaml"])
def test_stock_train_and_resume_pruned_model_keep_widths(name, small_dataset):
    def interrupt_training(trainer):
        raise Interrupted

    pruned = save_model(prune_to_flops(build_random_model(name), 2, (64, 64)).model)
    model = YOLO(pruned)
    model.add_callback("on_model_save", interrupt_training)
    with pytest.raises(Interrupted):
        model.train(data=small_dataset, save_dir="run", **FAST_SETTINGS | {"epochs": 2})
    resumed = YOLO("run/weights/last.pt")
    resumed.train(resume=True)
    assert resumed.trainer.start_epoch == 1
    assert count_parameters("run/weights/best.pt") == count_parameters(pruned) < count_parameters(name) / 2


@pytest.mark.parametrize("route", ["setting", "load"])
def test_stock_train_pruned_pretrained_weights_keep_widths(route, small_dataset):
    data = copy_dataset(small_dataset, names=["a", "b", "c", "d"], channels=1)
    if route == "setting":
        YOLO(TINY_MODEL).train(data=data, pretrained=str(TRAINED_CHECKPOINT), save_dir="run", **FAST_SETTINGS)
    else:  # what `yolo train model=x.yaml pretrained=y.pt` does
        YOLO(TINY_MODEL).load(TRAINED_CHECKPOINT).train(data=data, save_dir="run", **FAST_SETTINGS)
    trained = load_detector("run/weights/last.pt")
    pretrained = load_detector(TRAINED_CHECKPOINT)
    unpruned_count = count_parameters(load_detector(TINY_MODEL).model[1:])
    assert count_parameters(trained.model[1:]) == count_parameters(pretrained.model[1:]) < unpruned_count
    torch.testing.assert_close(trained.model[2].conv.weight, pretrained.model[2].conv.weight, atol=0.02, rtol=0)


def test_stock_train_muon_optimizer_gives_finite_weights(small_dataset):
    model = YOLO("edge-yolon.yaml")
    model.train(data=small_dataset, optimizer="Muon", save_dir="run", **FAST_SETTINGS)
    assert isinstance(model.trainer.optimizer, Muon)
    assert flatten_weights("run/weights/last.pt").isfinite().all()


def test_stock_train_box_loss_in_model_file_applies_to_both_branches(small_dataset):
    Path("custom.yaml").write_text("extends: yolo26n.yaml\nlightdefect: {box_loss: mpdiou}\n")
    model = YOLO("custom.yaml")
    model.train(data=small_dataset, save_dir="run", **FAST_SETTINGS)
    criterion = model.trainer.model.criterion
    assert {type(criterion.one2many.bbox_loss), type(criterion.one2one.bbox_loss)} == {MPDIoULoss}
    assert count_parameters(model.model) == count_parameters(load_detector("yolo26n.yaml", 4))
