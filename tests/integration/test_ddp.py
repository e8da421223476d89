"""Ultralytics' real launcher and worker script, with two CPU processes in place of two GPUs."""

import os
from pathlib import Path

import pytest
import torch
from helpers.two_processes import OnTwoProcesses
from support import FAST_SETTINGS, TINY_MODEL, TRAINED_CHECKPOINT, flatten_weights

from ultra_lightdefect.distill import distill
from ultra_lightdefect.prune import prune
from ultra_lightdefect.train import train
from ultra_lightdefect.train.trainer import Trainer


@pytest.fixture
def two_processes(monkeypatch):
    if os.uname().sysname != "Linux":
        pytest.skip("names the loopback interface")
    original = Trainer.bind_spec.__func__

    def bind_spec(cls, *args):
        return type(cls.__name__, (OnTwoProcesses, original(cls, *args)), {})

    monkeypatch.setenv("GLOO_SOCKET_IFNAME", "lo")
    monkeypatch.setattr(Trainer, "bind_spec", classmethod(bind_spec))


def read_ranks(directory):
    return [torch.load(f"{directory}/rank-{rank}.pt") for rank in range(2)]


def test_distill_on_two_processes_ends_with_equal_weights(two_processes, small_dataset, capfd):
    student = distill(TRAINED_CHECKPOINT, TRAINED_CHECKPOINT, small_dataset, "run", warmup_epochs=0, **FAST_SETTINGS)
    (first, losses), (second, other_losses) = read_ranks("run")
    assert torch.equal(first, second)
    assert losses["box_loss"] != other_losses["box_loss"]  # each saw its own images
    assert losses["dis_loss"] > 0
    assert not torch.equal(flatten_weights(student), flatten_weights(TRAINED_CHECKPOINT))
    assert capfd.readouterr().out.count("distill: epoch 1/1") == 1
    assert Path("run/run.json").exists()


def test_sparsity_training_on_two_processes_ends_with_equal_weights(two_processes, small_dataset):
    settings = FAST_SETTINGS | {"epochs": 0, "warmup_epochs": 0}
    prune(TRAINED_CHECKPOINT, small_dataset, "run", 1.2, "slim", sparsity_epochs=1, **settings)
    (first, _), (second, _) = read_ranks("run/sparsity")
    assert torch.equal(first, second)


def test_train_on_two_processes_with_different_clocks_validates_the_same_epochs(two_processes, small_dataset):
    train(TINY_MODEL, small_dataset, "run", **FAST_SETTINGS | {"epochs": 30, "time": 4 / 3600})
    (first, _), (second, _) = read_ranks("run")
    assert torch.equal(first, second)


@pytest.mark.gpu
@pytest.mark.skipif(torch.cuda.device_count() < 2, reason="needs two CUDA devices")
def test_train_prune_and_distill_on_two_gpus_give_finite_weights(small_dataset):
    settings = FAST_SETTINGS | {"device": "0,1"}
    teacher = train(TINY_MODEL, small_dataset, "run", **settings)
    pruned = prune(teacher, small_dataset, "pruned", 1.2, "slim", **settings).path
    assert flatten_weights(distill(pruned, teacher, small_dataset, "distilled", **settings)).isfinite().all()
