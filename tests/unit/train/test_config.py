import io
import logging
from types import SimpleNamespace

import pytest

from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.train import progress
from ultra_lightdefect.train.config import BUDGET, resolve_training_config
from ultra_lightdefect.train.progress import Progress, StageWork


@pytest.mark.parametrize(("images", "epochs"), [(5, 600), (50, 400), (200, 100), (2000, 100), (5000, 50), (10**6, 20)])
def test_compute_epochs_gives_small_sets_more_and_large_ones_fewer(images, epochs):
    assert BUDGET.compute_epochs(images) == epochs


def test_resolve_training_config_other_optimizer_keeps_the_stock_rate_and_decay(small_dataset):
    def build_settings(**settings):
        return resolve_training_config(settings, open_dataset(small_dataset)).build_settings("random")

    assert build_settings()["weight_decay"] > 0.01
    assert not {"weight_decay", "lr0"} & build_settings(optimizer="SGD").keys()
    assert build_settings(optimizer="SGD", lr0=0.1)["lr0"] == build_settings(lr0=0.1)["lr0"] == 0.1


def run_one_epoch():
    """Epoch 7 of 10 in the second stage takes a minute. That leaves 3 * 2 + 4 * 1 units of work, at 30 s each."""
    works = [("a", 9, 9), ("b", 10, 2), ("c", 4, 1)]
    stages = [StageWork(name=name, epochs=epochs, epoch_cost=cost) for name, epochs, cost in works]
    callbacks = Progress(stages, iter([0, 60]).__next__).create_callbacks(1)
    metrics = {"metrics/mAP50(B)": 0.5}
    trainer = SimpleNamespace(epoch=6, epochs=10, train_loader=[0], tloss={"a": 1, "b": 2}, metrics=metrics, fitness=1)
    for event in ("on_train_start", "on_train_epoch_start", "on_train_batch_end", "on_fit_epoch_end", "teardown"):
        callbacks[event][0](trainer)


def test_progress_without_a_terminal_logs_each_epoch(caplog):
    caplog.set_level(logging.INFO)
    run_one_epoch()
    assert caplog.messages == ["b: epoch 7/10, loss 3.00, val mAP50 50.0, about 5 min of training left"]


def test_progress_on_a_terminal_draws_a_bar(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(progress.sys, "stderr", terminal := Terminal())
    run_one_epoch()
    last_line = terminal.getvalue().split("\r")[-1]
    assert last_line.startswith("b: epoch 7/10  70%|")
    assert "loss 3.00, val mAP50 50.0, about 5 min" in last_line
