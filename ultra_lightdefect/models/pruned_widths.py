"""Keeping a pruned model pruned.

Stock training rebuilds the network from `model.yaml`. So pruning records every layer's widths there, as
`lightdefect: {version: 2, widths: {layer name: [in, out]}}`, and building resizes the layers to them.
"""

from typing import Any

import torch
from torch import nn
from ultralytics.nn.modules import C2f, Detect
from ultralytics.nn.tasks import DetectionModel

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.models.blocks import CONFIG_KEY
from ultra_lightdefect.models.stored_preprocessing import read_section, update_section
from ultra_lightdefect.nn import SharedConvDetect, SplitC2f
from ultra_lightdefect.nn.channels import Layer, get_widths, iter_channel_layers, keep_channels

Widths = dict[str, list[int | None]]  # None is a width that follows the data: image channels, or classes


def get_recorded_widths(config: dict[str, Any]) -> Widths:
    """Return the widths in a model's configuration, which are empty if it was never pruned."""
    return read_section(config).get("widths", {})


def record_widths(model: DetectionModel) -> None:
    """Store the current width of every layer in `model.yaml`."""
    class_layers = get_output_layers(model.model[-1])[1]
    widths: Widths = {}
    for name, layer in iter_channel_layers(model.model):
        inputs, outputs = get_widths(layer)
        widths[name] = [inputs if widths else None, None if layer in class_layers else outputs]
    update_section(model, widths=widths)


def get_output_layers(head: Detect) -> tuple[list[nn.Conv2d], list[nn.Conv2d]]:
    """Return the convolutions that give box logits, and those that give class logits."""
    if isinstance(head, SharedConvDetect):
        return [head.box], [head.cls]
    boxes, classes = (
        [branch[-1] for prefix in ("", "one2one_") for branch in getattr(head, prefix + name, None) or ()]
        for name in ("cv2", "cv3")
    )
    return boxes, classes


def split_c2f_blocks(parent: nn.Module) -> None:
    """Replace every stock C2f and C3k2 below `parent` by its `SplitC2f`, in place."""
    for name, child in parent.named_children():
        split_c2f_blocks(child)
        if isinstance(child, C2f) and type(child).forward is C2f.forward:
            split = SplitC2f.from_stock(child)
            vars(split).update({key: value for key, value in vars(child).items() if key in ("i", "f", "type", "np")})
            setattr(parent, name, split)


def resize_layers(layers: nn.Sequential, target: Widths) -> None:
    """Give freshly built layers the recorded widths. Their weights are placeholders, to be loaded or trained."""
    split_c2f_blocks(layers)
    layers_by_name = dict(iter_channel_layers(layers))
    if layers_by_name.keys() != target.keys():
        raise UserError(
            f"The widths under `{CONFIG_KEY}:` belong to other layers. Prune again after editing the layers."
        )
    for name, layer in layers_by_name.items():
        _resize_layer(layer, *target[name])


def _resize_layer(layer: Layer, inputs: int | None, outputs: int | None) -> None:
    # A stock head's hidden width grows with the class count, so a recorded width may be the larger one.
    input_indices, output_indices = (
        None if new is None else torch.arange(new) % old
        for new, old in zip((inputs, outputs), get_widths(layer), strict=True)
    )
    keep_channels(layer, input_indices, output_indices)
