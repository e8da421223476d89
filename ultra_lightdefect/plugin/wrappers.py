"""The wrappers of `patches.PATCHES`. Each passes a stock model through to the original function unchanged.

They are installed in the middle of importing Ultralytics, so each imports what it needs when it is called. Parameter
names are Ultralytics' own, because callers may pass them as keywords.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from ultra_lightdefect.autoload import require_supported_ultralytics

Original = Callable[..., Any]


def load_model_yaml(original: Original, path: str | Path, *args: Any, **kwargs: Any) -> Any:
    """Adds the shipped names, `+variant` names and `extends:`."""
    from ultra_lightdefect.models.model_files import load_custom_config

    config = load_custom_config(Path(path), original)
    if config is None:
        return original(path, *args, **kwargs)
    require_supported_ultralytics()
    return config


def parse_model(original: Original, d: dict[str, Any], ch: int, verbose: bool = True, **kwargs: Any) -> Any:
    """Builds our blocks, and gives a pruned model its recorded widths."""
    from ultra_lightdefect.models.blocks import uses_custom_blocks
    from ultra_lightdefect.models.parser import parse_custom_model
    from ultra_lightdefect.models.pruned_widths import get_recorded_widths

    if not (get_recorded_widths(d) or uses_custom_blocks(d)):
        return original(d, ch, verbose, **kwargs)
    require_supported_ultralytics()
    return parse_custom_model(d, ch, verbose, original)


def load_checkpoint_file(original: Original, weight: Any, *args: Any, **kwargs: Any) -> Any:
    """Finds the shipped weights by name, and allows our classes in restricted loading."""
    import torch

    from ultra_lightdefect.distill.feature_distillation import FeatureDistillation
    from ultra_lightdefect.models.blocks import is_custom_model
    from ultra_lightdefect.nn import CLASSES
    from ultra_lightdefect.resources import find_weights

    torch.serialization.add_safe_globals([*CLASSES, FeatureDistillation])
    checkpoint, file = original(find_weights(weight) or weight, *args, **kwargs)
    if is_custom_model(checkpoint.get("ema") or checkpoint.get("model")):
        require_supported_ultralytics()
    return checkpoint, file


def load_weights(original: Original, self: Any, weights: Any, *args: Any, **kwargs: Any) -> Any:
    """Carries over pruned widths, class outputs by name, and first filters for another channel count."""
    from ultra_lightdefect.models.blocks import is_custom_model
    from ultra_lightdefect.models.transfer import transfer_weights

    source = (weights.get("ema") or weights["model"]) if isinstance(weights, dict) else weights
    source = getattr(source, "student_model", source)
    if not is_custom_model(source):
        return original(self, weights, *args, **kwargs)
    return transfer_weights(self, source, lambda: original(self, source, *args, **kwargs))


def init_criterion(original: Original, self: Any, *args: Any, **kwargs: Any) -> Any:
    """Applies `box_loss:` of the model file."""
    from ultra_lightdefect.models.variants import get_box_loss

    criterion = original(self, *args, **kwargs)
    if box_loss := get_box_loss(self.yaml):
        for branch in (criterion.one2many, criterion.one2one) if hasattr(criterion, "one2one") else (criterion,):
            branch.bbox_loss = box_loss(branch.reg_max).to(branch.device)
    return criterion


def train_model(original: Original, self: Any, trainer: Any = None, **kwargs: Any) -> Any:
    """Resumes a `lightdefect` run with the trainer that started it, so that it keeps its crops and its losses."""
    if trainer is None and kwargs.get("resume"):
        from ultra_lightdefect.plugin.stock_resume import find_trainer_class

        trainer = find_trainer_class(self, kwargs["resume"])
    return original(self, trainer, **kwargs)


def setup_model(original: Original, self: Any, *args: Any, **kwargs: Any) -> Any:
    """Has stock training read 16-bit images and keep thin boxes for our models."""
    from ultra_lightdefect.plugin.stock_images import configure_training

    checkpoint = original(self, *args, **kwargs)
    configure_training(self)
    return checkpoint


def build_optimizer(original: Original, self: Any, model: Any, name: str = "auto", *args: Any, **kwargs: Any) -> Any:
    """Adds `optimizer=Muon`."""
    if str(name).lower() != "muon":
        return original(self, model, name, *args, **kwargs)
    from ultra_lightdefect.train.optimizers import convert_to_muon

    return convert_to_muon(original(self, model, "AdamW", *args, **kwargs), model)


def run_validator(original: Original, self: Any, trainer: Any = None, model: Any = None, **kwargs: Any) -> Any:
    """Has `yolo val` read images as the model was trained to see them."""
    from ultra_lightdefect.plugin.stock_images import configure_validation

    configure_validation(self, model)
    return original(self, trainer, model, **kwargs)


def setup_source(original: Original, self: Any, source: Any, *args: Any, **kwargs: Any) -> Any:
    """Has `yolo predict` map 16-bit files and arrays as training did."""
    from ultra_lightdefect.plugin.stock_images import setup_prediction_source

    return setup_prediction_source(self, source, lambda mapped: original(self, mapped, *args, **kwargs))


def read_dataset_image(original: Original, self: Any, i: int, *args: Any, **kwargs: Any) -> Any:
    """Maps a 16-bit image, in a data set that `setup_model` or `run_validator` has configured."""
    from ultra_lightdefect.plugin.stock_images import read_mapped_image

    image = read_mapped_image(self, i)
    return original(self, i, *args, **kwargs) if image is None else image


def build_transforms(original: Original, self: Any, *args: Any, **kwargs: Any) -> Any:
    """Keeps thin boxes, in a data set that `setup_model` has configured."""
    from ultra_lightdefect.plugin.stock_images import keep_thin_boxes

    transforms = original(self, *args, **kwargs)
    keep_thin_boxes(self, transforms)
    return transforms
