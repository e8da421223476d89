"""Starting a model from another's weights: `pretrained=`, fine-tuning and resuming all come through here."""

import math
from collections.abc import Callable

import torch
from torch import Tensor, nn
from ultralytics.nn.tasks import BaseModel

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.models.blocks import ModelConfig, normalize_config
from ultra_lightdefect.models.pruned_widths import get_recorded_widths, record_widths, resize_layers
from ultra_lightdefect.models.stored_preprocessing import get_training_images, store_training_images
from ultra_lightdefect.nn import SharedConvDetect

ARCHITECTURE_KEYS = ("backbone", "head", "scale", "scales", "depth_multiple", "width_multiple")
REFERENCE_CHANNEL_COUNTS = (2, 6)  # of a gray or color frame followed by its reference


def has_same_architecture(first: ModelConfig, second: ModelConfig) -> bool:
    first = normalize_config(first)
    second = normalize_config(second)
    return all(first.get(key) == second.get(key) for key in ARCHITECTURE_KEYS)


def transfer_weights(model: BaseModel, source: BaseModel, load_matching_weights: Callable[[], None]) -> None:
    """Initialize `model` from `source`, which is one of ours.

    Args:
        model: Gets the widths of a pruned `source`, its first filters, and its class outputs matched by name.
        source: The trained model.
        load_matching_weights: Copies the tensors whose names and shapes match, as stock `load` does.
    """
    widths = get_recorded_widths(source.yaml)
    if widths and widths != get_recorded_widths(model.yaml):
        if not has_same_architecture(source.yaml, model.yaml):
            raise UserError(
                f"The pretrained weights are a pruned {source.yaml.get('yaml_file', 'model')}, which cannot start a "
                f"{model.yaml.get('yaml_file', 'different model')}. Pass the pruned checkpoint as model= instead."
            )
        resize_layers(model.model, widths)
        record_widths(model)
    initial_class_layer = _copy_class_layer(model)
    load_matching_weights()
    _transfer_first_filters(model, source)
    _transfer_class_outputs(model, source, initial_class_layer)
    store_training_images(model, get_training_images(source))


def get_first_convolution(model: BaseModel) -> nn.Conv2d:
    return next(module for module in model.modules() if isinstance(module, nn.Conv2d))


def set_input_channels(model: BaseModel, channels: int) -> None:
    """Convert the first convolution in place, for another number of input channels."""
    convolution = get_first_convolution(model)
    convolution.weight = nn.Parameter(_convert_filters(convolution.weight.detach(), channels))
    convolution.in_channels = channels
    model.yaml = model.yaml | {"channels": channels}


def _convert_filters(filters: Tensor, channels: int) -> Tensor:
    """Convert (outputs, inputs, height, width) filters to `channels` inputs. On a gray image, both give the same."""
    if filters.shape[1] == channels:
        return filters
    if channels in REFERENCE_CHANNEL_COUNTS:
        frame_filters = _convert_filters(filters, channels // 2)
        return torch.cat((frame_filters, torch.zeros_like(frame_filters)), dim=1)
    if filters.shape[1] in REFERENCE_CHANNEL_COUNTS:
        return _convert_filters(filters[:, : filters.shape[1] // 2], channels)
    return filters.sum(1, keepdim=True).repeat(1, channels, 1, 1) / channels


@torch.no_grad()
def _transfer_first_filters(model: BaseModel, source: BaseModel) -> None:
    weight = get_first_convolution(model).weight
    filters = _convert_filters(get_first_convolution(source).weight, weight.shape[1])
    if filters.shape == weight.shape:
        weight.copy_(filters)


def _copy_class_layer(model: BaseModel) -> dict[str, Tensor]:
    """Empty for a stock head, whose class outputs stock code matches by name."""
    head = model.model[-1]
    if not isinstance(head, SharedConvDetect):
        return {}
    return {name: values.clone() for name, values in head.cls.state_dict().items()}


def _transfer_class_outputs(model: BaseModel, source: BaseModel, state: dict[str, Tensor]) -> None:
    source_state = _copy_class_layer(source)
    if not state or not source_state or source_state["weight"].shape[1:] != state["weight"].shape[1:]:
        return
    source_ids = {str(name).strip().lower(): class_id for class_id, name in source.names.items()}
    matches = {
        class_id: source_ids[key]
        for class_id, name in model.names.items()
        if str(name) != str(class_id) and (key := str(name).strip().lower()) in source_ids
    }
    if not matches and len(model.names) == len(source.names) and _has_placeholder_names(model):
        return  # the same classes, of a model that has no names yet
    for name, values in state.items():
        # A new class starts as the mean of the known ones, which responds to any defect.
        values[:] = source_state[name].mean(0)
        values[list(matches)] = source_state[name][list(matches.values())].to(values)
    if not matches:
        state["bias"] += math.log(len(source.names) / len(model.names))  # the same prior, shared by fewer classes
    model.model[-1].cls.load_state_dict(state)


def _has_placeholder_names(model: BaseModel) -> bool:
    return all(str(name) == str(class_id) for class_id, name in model.names.items())
