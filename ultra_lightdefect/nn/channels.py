"""Reading and pruning the channel axes of a single layer."""

from collections.abc import Iterator

import torch
from torch import Tensor, nn

from ultra_lightdefect.nn.calibration import ChannelScale
from ultra_lightdefect.nn.detail_conv import DetailEnhancedConv2d
from ultra_lightdefect.nn.dynamic_conv import ExpertConv2d

Convolution = nn.Conv2d | ExpertConv2d | DetailEnhancedConv2d
Norm = nn.BatchNorm2d | nn.GroupNorm
Layer = Convolution | Norm | ChannelScale


def iter_channel_layers(module: nn.Module, prefix: str = "") -> Iterator[tuple[str, Layer]]:
    """Yield the name and the layer for each descendant of `module` that owns channels.

    The convolutions inside such a layer count as part of it. Each name starts with `prefix`.
    """
    for name, child in module.named_children():
        if isinstance(child, Layer):
            yield prefix + name, child
        else:
            yield from iter_channel_layers(child, f"{prefix}{name}.")


def list_tensors(value: object) -> list[Tensor]:
    """Return the tensors in a module's inputs or output, which may be nested in lists and tuples."""
    if isinstance(value, list | tuple):
        return [tensor for item in value for tensor in list_tensors(item)]
    return [value] if isinstance(value, Tensor) else []


def get_widths(layer: Layer) -> tuple[int, int]:
    """Return the numbers of input and output channels."""
    if isinstance(layer, Convolution):
        return layer.in_channels, layer.out_channels
    return len(layer.weight), len(layer.weight)


def is_channelwise(layer: Layer) -> bool:
    """Return whether each output channel has its own input channels, which are pruned with it."""
    return not isinstance(layer, Convolution) or layer.groups > 1


def keep_channels(layer: Layer, inputs: Tensor | None = None, outputs: Tensor | None = None) -> None:
    """Prune a layer in place.

    Args:
        layer: A channel-wise layer follows `outputs` alone. A grouped layer must keep whole groups.
        inputs: Indices of the input channels to keep, or None for all.
        outputs: Indices of the output channels to keep, or None for all.
    """
    if isinstance(layer, DetailEnhancedConv2d):
        for branch in layer.branches:
            keep_channels(branch, inputs, outputs)
        layer.in_channels = layer.plain.in_channels
        layer.out_channels = layer.plain.out_channels
        return
    if is_channelwise(layer):
        inputs = outputs
    elif inputs is not None:
        assert isinstance(layer, Convolution)
        _select_indices(layer, ("weight",), 1, inputs)
        layer.in_channels = len(inputs)
    if isinstance(layer, ExpertConv2d):
        keep_channels(layer.router, inputs=inputs)
    if outputs is not None:
        _keep_outputs(layer, outputs)


def _keep_outputs(layer: Layer, indices: Tensor) -> None:
    old_width = get_widths(layer)[1]
    new_width = len(indices)
    if isinstance(layer, ExpertConv2d):
        indices = torch.cat([indices + expert * old_width for expert in range(layer.experts)])
    _select_indices(layer, ("weight", "bias", "running_mean", "running_var"), 0, indices)
    if isinstance(layer, nn.BatchNorm2d):
        layer.num_features = new_width
    elif isinstance(layer, nn.GroupNorm):
        layer.num_channels = new_width
        layer.num_groups = new_width * layer.num_groups // old_width
    elif isinstance(layer, Convolution):
        layer.out_channels = new_width
        if layer.groups > 1:
            layer.groups = new_width * layer.groups // old_width
            layer.in_channels = layer.groups * layer.weight.shape[1]


def _select_indices(layer: nn.Module, tensor_names: tuple[str, ...], axis: int, indices: Tensor) -> None:
    for name in tensor_names:
        tensor = getattr(layer, name, None)
        if tensor is None:
            continue
        selected = tensor.detach().index_select(axis, indices.to(tensor.device))
        if isinstance(tensor, nn.Parameter):
            selected = nn.Parameter(selected, tensor.requires_grad)
        setattr(layer, name, selected)


def sum_per_channel_pair(layer: Layer, values: Tensor) -> Tensor:
    """Sum per-weight values over the kernel, and average them over the experts.

    Args:
        layer: The layer that the values describe.
        values: Shaped like `layer.weight`.

    Returns:
        Shape (output channels, input channels), or (output channels, 1) for a channel-wise layer.
    """
    expert_count = layer.experts if isinstance(layer, ExpertConv2d) else 1
    in_channels, out_channels = get_widths(layer)
    column_count = 1 if is_channelwise(layer) else in_channels
    return values.reshape(expert_count, out_channels, column_count, -1).sum(3).mean(0)
