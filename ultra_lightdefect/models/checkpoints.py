"""Building detectors from model files, and reading and writing checkpoints."""

import hashlib
import io
from copy import deepcopy
from pathlib import Path
from typing import Any

import torch
from ultralytics import __version__
from ultralytics.nn import tasks
from ultralytics.nn.modules import Detect
from ultralytics.nn.tasks import DetectionModel
from ultralytics.utils import DEFAULT_CFG_DICT

from ultra_lightdefect.atomic_io import write_bytes
from ultra_lightdefect.autoload import require_supported_ultralytics
from ultra_lightdefect.errors import UnsupportedUltralyticsError, UserError
from ultra_lightdefect.models.blocks import normalize_config
from ultra_lightdefect.models.stored_preprocessing import read_section
from ultra_lightdefect.models.transfer import has_same_architecture
from ultra_lightdefect.resources import WEIGHTS_DIRECTORY, find_weights, get_resource_directory

Checkpoint = dict[str, Any]  # the entries of an Ultralytics `.pt` file


def is_model_yaml(model: str | Path) -> bool:
    return Path(model).suffix.lower() in (".yaml", ".yml")


def load_detector(model: str | Path, classes: int | None = None, channels: int = 3) -> DetectionModel:
    """Return a float32 detector in eval mode.

    Args:
        model: A checkpoint, which is never downloaded and cannot run code, or a model YAML, which is built untrained.
        classes: The number of classes of a model YAML; by default the file's own.
        channels: The number of input channels of a model YAML.
    """
    require_supported_ultralytics()
    detector = _build_detector(model, classes, channels) if is_model_yaml(model) else _read_detector(Path(model))
    if type(detector) is not DetectionModel or tasks.guess_model_task(detector.yaml) != "detect":
        raise UserError(f"{model} is not a YOLO box detector. Segment, pose and other tasks are not supported.")
    if not isinstance(detector.model[-1], Detect):
        raise UserError(f"{model} has a {type(detector.model[-1]).__name__} head. Use a YOLO detector.")
    read_section(detector.yaml)  # refuses a later format
    return detector.eval()


def load_trained(model: str | Path) -> DetectionModel:
    """`load_detector` for a checkpoint only."""
    if is_model_yaml(model):
        raise UserError(f"{model} describes an untrained model. Train it first, and give the .pt checkpoint.")
    return load_detector(model)


def _build_detector(model: str | Path, classes: int | None, channels: int) -> DetectionModel:
    try:
        config = tasks.yaml_model_load(model)
        return DetectionModel(config | {"nc": classes or config["nc"]}, ch=channels, verbose=False)
    except FileNotFoundError as error:
        raise UserError(f"No model file {model}. Give a path, or a name such as gh-yolon.yaml.") from error
    except KeyError as error:
        raise UserError(f"{model} is not a valid model file: {error} is missing, or is no known block.") from error
    except TypeError as error:
        raise UserError(f"{model} is not a valid model file: {error}") from error


def read_checkpoint(path: Path, advice: str = "Copy or train it again.") -> Checkpoint:
    """Unpickle a checkpoint in restricted mode, in which it cannot run code. `advice` ends the error message."""
    try:
        checkpoint = tasks.torch_safe_load(path.resolve(), safe_only=True)[0]
        get_saved_detector(checkpoint)
    except UnsupportedUltralyticsError:
        raise
    except Exception as error:  # unpickling a damaged file can raise anything
        raise UserError(f"{path} is damaged, or is not an Ultralytics checkpoint. {advice}") from error
    return checkpoint


def get_saved_detector(checkpoint: Checkpoint) -> DetectionModel:
    """Return the model of a checkpoint in float32; of a mid-run distillation, its student."""
    model: Any = checkpoint.get("ema") or checkpoint["model"]
    model = getattr(model, "student_model", model).float()
    for module in model.modules():
        module._forward_hooks.clear()  # a distillation wrapper may have been saved with its feature hooks
    model.args = DEFAULT_CFG_DICT | checkpoint.get("train_args", {})
    return model


def _read_detector(path: Path) -> DetectionModel:
    if path.suffix != ".pt":
        raise UserError(f"{path} is not a .pt checkpoint. An exported model cannot be used here: give its source .pt.")
    file = find_weights(path)
    if file is None:
        raise UserError(f"{path} does not exist. Give the path of a checkpoint; nothing is downloaded.")
    return get_saved_detector(read_checkpoint(file))


def serialize_checkpoint(checkpoint: Checkpoint) -> bytes:
    """Writing the bytes ourselves reports a full disk as such, where `torch.save` raises an internal error."""
    buffer = io.BytesIO()
    torch.save(checkpoint | {"version": __version__}, buffer)
    return buffer.getvalue()


def save_detector(detector: DetectionModel, path: Path) -> None:
    """Write a finished checkpoint in half precision, as Ultralytics does at the end of training."""
    model = deepcopy(detector).half().to(memory_format=torch.contiguous_format).requires_grad_(False)
    model.criterion = None
    write_bytes(path, serialize_checkpoint({"model": model, "epoch": -1, "train_args": dict(model.args)}))


def find_pretrained_weights(model: str | Path) -> Path | None:
    """Return the shipped weights for the architecture of a model YAML, or None if there are none."""
    config = tasks.yaml_model_load(model)
    for weights in sorted(WEIGHTS_DIRECTORY.glob("*.pt")):
        shipped = tasks.yaml_model_load(get_resource_directory("models") / f"{weights.stem}.yaml")
        has_same_layers = all(config.get(key) == shipped.get(key) for key in ("activation", "reg_max"))
        if has_same_layers and has_same_architecture(config, shipped):
            return weights
    return None


def compute_model_fingerprint(model: str | Path) -> str:
    """Return a digest that changes with the weights or the layers, but not when the file moves."""
    if is_model_yaml(model):
        content = repr(normalize_config(tasks.yaml_model_load(model)) | {"yaml_file": None}).encode()
    else:
        content = (find_weights(model) or Path(model)).read_bytes()
    return hashlib.sha256(content).hexdigest()[:16]
