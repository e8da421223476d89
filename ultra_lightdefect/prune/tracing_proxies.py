"""Proxy layers that connect channels as a model's own layers do, and that torch-pruning can trace."""

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from ultralytics.nn import modules as stock
from ultralytics.nn.modules import block as stock_blocks

from ultra_lightdefect import nn as blocks
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.nn.channels import (
    Convolution,
    Layer,
    get_widths,
    is_channelwise,
    iter_channel_layers,
    list_tensors,
)

# Modules whose own `forward` keeps each channel at its index, except for concatenation. All others are skipped.
CHANNEL_PRESERVING_MODULES = {
    *set(blocks.CLASSES) - {blocks.EfficientChannelAttention},
    *(nn.Sequential, nn.ModuleList, nn.Identity, nn.Upsample, nn.MaxPool2d, nn.AvgPool2d, nn.ZeroPad2d),
    *(nn.Conv2d, nn.BatchNorm2d, nn.GroupNorm, nn.SiLU, nn.ReLU, nn.ReLU6, nn.LeakyReLU, nn.GELU, nn.Hardswish),
    *(stock.Conv, stock.DWConv, stock.GhostConv, stock.LightConv, stock.Concat, stock.SPP, stock.SPPF, stock.DFL),
    *(stock.Bottleneck, stock.GhostBottleneck, stock.C3, stock.C3Ghost, stock_blocks.C3k, stock.HGStem, stock.HGBlock),
}
ROW_ATTRIBUTES = ("i", "f")  # the index and the inputs of a row, which `DetectionModel.forward` reads


@dataclass(frozen=True)
class ChannelMapping:
    """Channel `i` of a traced layer is channel `(offset + i) // divisor` of the real layer `layer_name`."""

    layer_name: str
    offset: int = 0
    divisor: int = 1


@dataclass(frozen=True)
class _Shapes:
    """The shapes of the feature maps that a module took and returned."""

    inputs: list[torch.Size]
    outputs: list[torch.Size]


class SkippedModuleProxy(nn.Module):
    """Replaces a module that is not pruned. Its convolutions have no `ChannelMapping`, which marks their groups."""

    def __init__(self, input_shapes: list[torch.Size], output_shape: torch.Size) -> None:
        super().__init__()
        self.convs = nn.ModuleList(nn.Conv2d(shape[1], output_shape[1], 1) for shape in input_shapes)
        self.size_hw = output_shape[2:]

    def forward(self, x: Tensor | list[Tensor]) -> Tensor:
        pairs = zip(self.convs, list_tensors(x), strict=True)
        first, *rest = (conv(F.interpolate(feature_map, self.size_hw)) for conv, feature_map in pairs)
        return sum(rest, first)


class PyramidContextProxy(nn.Module):
    """Replaces `PyramidContext`, which mixes no channels of different levels."""

    def __init__(self, output_shapes: list[torch.Size]) -> None:
        super().__init__()
        self.convs = nn.ModuleList(nn.Conv2d(shape[1], shape[1], 1, groups=shape[1]) for shape in output_shapes)
        self.size_hw = output_shapes[0][2:]

    def forward(self, levels: list[Tensor]) -> list[Tensor]:
        return [conv(F.interpolate(level, self.size_hw)) for conv, level in zip(self.convs, levels, strict=True)]


class TracingProxies:
    """Replaces, in place, the modules of a model that torch-pruning cannot trace.

    Args:
        model: A disposable copy of a detection model.
        example_input: Shape (1, channels, height, width).

    Attributes:
        channel_mappings: For each traced layer, the real layers that it represents.
        skipped_modules: "name (class)" of each module that keeps all its channels.
    """

    def __init__(self, model: nn.Module, example_input: Tensor) -> None:
        rows = model.get_submodule("model")
        self.channel_mappings: dict[nn.Module, list[ChannelMapping]] = {
            layer: [ChannelMapping(layer_name=name)] for name, layer in iter_channel_layers(rows)
        }
        self.skipped_modules: list[str] = []
        self._shapes = _record_shapes(model, example_input)
        self._replace_children(rows, prefix="")

    def _replace_children(self, parent: nn.Module, prefix: str) -> None:
        for name, child in parent.named_children():
            proxy = self._create_proxy(child, prefix + name)
            vars(proxy).update({key: value for key, value in vars(child).items() if key in ROW_ATTRIBUTES})
            setattr(parent, name, proxy)

    def _create_proxy(self, module: nn.Module, name: str) -> nn.Module:
        if isinstance(module, blocks.PyramidContext):
            return self._create_pyramid_context_proxy(module, name)
        if isinstance(module, Convolution) and module.groups > 1 and get_widths(module) != (module.groups,) * 2:
            return self._skip_module(module, name)
        if isinstance(module, Layer) and type(module) in blocks.CLASSES:
            in_channels, out_channels = get_widths(module)
            proxy = nn.Conv2d(in_channels, out_channels, 1, groups=in_channels if is_channelwise(module) else 1)
            self.channel_mappings[proxy] = self.channel_mappings[module]
            if isinstance(module, nn.Conv2d):
                proxy.stride = module.stride
            return proxy
        if type(module) in CHANNEL_PRESERVING_MODULES or isinstance(module, stock.Detect):
            self._replace_children(module, prefix=f"{name}.")
            return module
        return self._skip_module(module, name)

    def _create_pyramid_context_proxy(self, module: blocks.PyramidContext, name: str) -> PyramidContextProxy:
        output_shapes = self._shapes[module].outputs
        proxy = PyramidContextProxy(output_shapes)
        total_width = sum(shape[1] for shape in output_shapes)
        offset = 0
        for conv, shape in zip(proxy.convs, output_shapes, strict=True):
            self.channel_mappings[conv] = [
                ChannelMapping(layer_name=layer_name, offset=offset, divisor=total_width // get_widths(layer)[1])
                for layer_name, layer in iter_channel_layers(module, f"{name}.")
            ]
            offset += shape[1]
        return proxy

    def _skip_module(self, module: nn.Module, name: str) -> nn.Module:
        description = f"{name} ({type(module).__name__})"
        shapes = self._shapes.get(module)
        if shapes is None or len(shapes.outputs) != 1:
            raise UserError(f"Layer {description} prevents pruning: it must take feature maps and return one.")
        self.skipped_modules.append(description)
        if type(module) is stock.C2PSA:  # only the attention between its two convolutions is skipped
            first_conv = module.get_submodule("cv1")
            last_conv = module.get_submodule("cv2")
            (hidden_shape,) = self._shapes[first_conv].outputs
            return nn.Sequential(first_conv, SkippedModuleProxy([hidden_shape], hidden_shape), last_conv)
        return SkippedModuleProxy(shapes.inputs, shapes.outputs[0])


def _record_shapes(model: nn.Module, example_input: Tensor) -> dict[nn.Module, _Shapes]:
    """Run `model`, and return the shapes for each module that takes and returns only 4-D tensors."""
    shapes = {}

    def record_shapes(module: nn.Module, inputs: object, output: object) -> None:
        input_shapes = [tensor.shape for tensor in list_tensors(inputs)]
        output_shapes = [tensor.shape for tensor in list_tensors(output)]
        if all(len(shape) == 4 for shape in input_shapes + output_shapes):
            shapes[module] = _Shapes(inputs=input_shapes, outputs=output_shapes)

    hooks = [module.register_forward_hook(record_shapes) for module in model.modules()]
    with torch.no_grad():
        model(example_input)
    for hook in hooks:
        hook.remove()
    return shapes
