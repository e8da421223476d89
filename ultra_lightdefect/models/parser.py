"""Building a model with our blocks through the stock parser, which knows the width rules of its own classes only.

Each of our rows is parsed as a stock placeholder with the row's output width. The parser does not return input widths,
so they are found by running the layers on a small image while the placeholders are replaced.
"""

from collections.abc import Callable
from copy import deepcopy
from typing import Any

import torch
from torch import nn
from ultralytics.nn.modules import Conv, Detect
from ultralytics.utils import LOGGER
from ultralytics.utils.ops import make_divisible

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.models.blocks import BLOCKS, ModelConfig, Row, get_rows
from ultra_lightdefect.models.pruned_widths import get_recorded_widths, resize_layers

ParsedModel = tuple[nn.Sequential, list[int]]  # the layers, and the indices of those whose outputs are used again
StockParser = Callable[[ModelConfig, int, bool], ParsedModel]

PROBE_SIDE = 128


def parse_custom_model(config: ModelConfig, channels: int, verbose: bool, parse_stock: StockParser) -> ParsedModel:
    """Build the layers of a model that has our blocks or pruned widths.

    Args:
        config: The model file.
        channels: Of the input image.
        verbose: Whether to log the table of layers.
        parse_stock: Ultralytics' own `parse_model`.
    """
    rows = [_scale_row(row, config) for row in get_rows(config)]
    placeholders = [_create_placeholder(row) for row in rows]
    layers, _ = parse_stock(config | {"backbone": placeholders, "head": []}, channels, False)
    _replace_placeholders(layers, rows, channels, config, _parse_activation(config, parse_stock))
    if widths := get_recorded_widths(config):
        resize_layers(layers, widths)
    for layer in layers:
        layer.np = sum(parameter.numel() for parameter in layer.parameters())  # type: ignore[assignment]
    if verbose:
        arguments_title = "arguments before pruning" if widths else "arguments"
        LOGGER.info(f"\n{'':>3}{'from':>20}{'params':>10}  {'module':<22}{arguments_title}")
        for layer, (source, _, name, arguments) in zip(layers, rows, strict=True):
            LOGGER.info(f"{layer.i:>3}{source!s:>20}{layer.np:>10}  {name:<22}{arguments}")
    sources = [[source] if isinstance(source, int) else source for source, *_ in rows]
    return layers, sorted(source % index for index, row in enumerate(sources) for source in row if source != -1)


def _parse_activation(config: ModelConfig, parse_stock: StockParser) -> nn.Module:
    """The stock parser reads `activation:` without running code, and puts it into any convolution that it builds."""
    probe = {"nc": 1, "activation": config.get("activation"), "backbone": [[-1, 1, "Conv", [8]]], "head": []}
    with torch.random.fork_rng(devices=[]):
        return parse_stock(probe, 1, False)[0].get_submodule("0.act")


def _scale_row(row: Row, config: ModelConfig) -> Row:
    """Apply the model's depth and width to one of our rows. A stock row is returned as it is."""
    source, repeats, name, arguments = row
    if name not in BLOCKS:
        return row
    if scales := config.get("scales"):
        depth, width, max_channels = scales[config.get("scale") or next(iter(scales))]
    else:
        depth = config.get("depth_multiple", 1.0)
        width = config.get("width_multiple", 1.0)
        max_channels = float("inf")
    arguments = [config["nc"] if argument == "nc" else argument for argument in arguments]
    for index in BLOCKS[name].width_indices:
        if index >= len(arguments) or not isinstance(arguments[index], int):
            raise UserError(f"Model row {row}: argument {index + 1} of {name} must be a width, such as 256.")
        arguments[index] = make_divisible(min(arguments[index], max_channels) * width, 8)
    return [source, max(round(repeats * depth), 1) if repeats > 1 else repeats, name, arguments]


def _create_placeholder(row: Row) -> Row:
    source, _, name, arguments = row
    if name not in BLOCKS:
        return deepcopy(row)
    if width_indices := BLOCKS[name].width_indices:
        return [-1, 1, "Index", [arguments[width_indices[-1]]]]
    return [source if isinstance(source, int) else source[0], 1, "nn.Identity", []]


def _build_block(row: Row, in_channels: int | list[int], config: ModelConfig) -> nn.Module:
    _, repeats, name, arguments = row
    block = BLOCKS[name]
    if block.is_head:
        if config.get("end2end"):
            raise UserError(f"{name} has no NMS-free branch. Remove `end2end` from the model file, or use Detect.")
        return block.build(in_channels, *arguments, reg_max=config.get("reg_max", 16))
    if block.takes_repeats:
        return block.build(in_channels, *arguments, repeats=repeats)
    out_channels = arguments[block.width_indices[-1]] if block.width_indices else in_channels
    stack = [block.build(width, *arguments) for width in [in_channels] + [out_channels] * (repeats - 1)]
    return stack[0] if repeats == 1 else nn.Sequential(*stack)


def _replace_default_activation(block: nn.Module, activation: nn.Module) -> None:
    for module in list(block.modules()):
        for name, child in list(module.named_children()):
            if child is Conv.default_act:
                setattr(module, name, activation)


@torch.no_grad()
def _replace_placeholders(
    layers: nn.Sequential, rows: list[Row], channels: int, config: ModelConfig, activation: nn.Module
) -> None:
    outputs: list[Any] = []
    for index, row in enumerate(rows):
        source = row[0]
        available = outputs or [torch.zeros(1, channels, PROBE_SIDE, PROBE_SIDE)]
        inputs: Any = available[source] if isinstance(source, int) else [available[each] for each in source]
        if row[2] in BLOCKS:
            in_channels = [tensor.shape[1] for tensor in inputs] if isinstance(inputs, list) else inputs.shape[1]
            block: Any = _build_block(row, in_channels, config)
            _replace_default_activation(block, activation)
            block.i = index
            block.f = source
            block.type = f"{type(block).__module__}.{type(block).__name__}"
            layers[index] = block
        if not isinstance(layers[index], Detect) and index < len(rows) - 1:
            outputs.append(layers[index].eval()(inputs))
    layers.train()
