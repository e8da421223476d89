import logging
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
import torch
import yaml
from torch import nn

from ultra_lightdefect.logs import PACKAGE_LOGGER
from ultra_lightdefect.models.checkpoints import load_detector, save_detector
from ultra_lightdefect.nn import ChannelScale

ROOT = Path(__file__).parents[1]
FIXTURES = ROOT / "tests/fixtures"
TINY_MODEL = str(FIXTURES / "tiny.yaml")
TRAINED_CHECKPOINT = FIXTURES / "format-1.pt"  # tiny.yaml, trained on the demo data, pruned and distilled
NAMES = ["hole", "knot", "line", "stain"]
FAST_SETTINGS = {"epochs": 1, "imgsz": 64, "batch": 4, "nbs": 4, "plots": False, "device": "cpu"}


class Interrupted(BaseException):
    pass


@contextmanager
def interrupt_at(message_start):
    """Expect the block to log a message that begins with `message_start`, and interrupt it there, as a kill would."""

    class Interrupter(logging.Handler):
        def emit(self, record):
            if record.getMessage().startswith(message_start):
                raise Interrupted

    handler = Interrupter()
    PACKAGE_LOGGER.addHandler(handler)
    PACKAGE_LOGGER.setLevel(logging.INFO)
    try:
        with pytest.raises(Interrupted):
            yield
    finally:
        PACKAGE_LOGGER.removeHandler(handler)
        PACKAGE_LOGGER.setLevel(logging.NOTSET)


def list_logged_epochs(capsys):
    """Return the progress lines printed since the last call, as `stage: epoch n/m`."""
    return re.findall(r"(?m)^\w+: epoch \d+/\d+", capsys.readouterr().out)


def build_random_model(name, classes=4, channels=3):
    """An untrained model in which every channel carries a signal of its own, so that wrong pruning shows."""
    torch.manual_seed(0)
    model = load_detector(name, classes, channels)
    norms = [module for module in model.modules() if isinstance(module, nn.BatchNorm2d | nn.GroupNorm)]
    for norm in norms:
        nn.init.uniform_(norm.weight, 0.5, 1.5)
        nn.init.normal_(norm.bias, std=0.3)
        norm.momentum = 1.0
    for scale in (module for module in model.modules() if isinstance(module, ChannelScale)):
        nn.init.uniform_(scale.weight, 0.5, 1.5)
    with torch.no_grad():
        model.train()(torch.rand(4, channels, 128, 128))
    for norm in norms:
        norm.momentum = 0.03
    model.names = dict(enumerate(NAMES[:classes])) if classes <= len(NAMES) else model.names
    model.args = {"imgsz": 64, "task": "detect"}
    return model.eval()


def save_model(model, name="model.pt"):
    save_detector(model, Path(name))
    return Path(name).resolve()


def count_parameters(model):
    model = model if isinstance(model, nn.Module) else load_detector(model)
    return sum(parameter.numel() for parameter in model.parameters())


def flatten_weights(path):
    return torch.cat([parameter.detach().flatten() for parameter in load_detector(path).parameters()])


def copy_dataset(data, **changes):
    """A copy of a data set, in the current directory, with other entries in its YAML file."""
    file = Path(shutil.copytree(data.parent, "variant"), "data.yaml").resolve()
    config = yaml.safe_load(file.read_text()) | changes
    file.write_text(yaml.safe_dump({key: value for key, value in config.items() if value is not None}))
    for labels in file.parent.glob("labels/*/*.txt"):
        rows = [line.split(" ", 1) for line in labels.read_text().splitlines()]
        labels.write_text("".join(f"{int(class_id) % len(config['names'])} {box}\n" for class_id, box in rows))
    return file


def read_files(directory):
    return {path: path.read_bytes() for path in Path(directory).rglob("*") if path.is_file()}
