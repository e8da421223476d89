"""The block names that a model YAML may use, and how each one reads its row."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from torch import nn
from ultralytics.nn.modules import HGStem

from ultra_lightdefect import nn as blocks

ModelConfig = dict[str, Any]  # a model YAML, as Ultralytics loads it
Row = list[Any]  # from, repeats, block name, arguments

CONFIG_KEY = "lightdefect"  # our section of a model's configuration


@dataclass(frozen=True)
class Block:
    """How a row becomes a module.

    Attributes:
        build: Takes the input width, or a list of them, and then the row's arguments.
        width_indices: Of the arguments that are nominal widths; the last is the output width. Without any, the block
            keeps the width of its first input.
        takes_repeats: Whether `build` takes the row's repeats. Otherwise the block is stacked.
        is_head: Whether `build` takes `reg_max`.
    """

    build: Callable[..., nn.Module]
    width_indices: tuple[int, ...] = (0,)
    takes_repeats: bool = False
    is_head: bool = False


BLOCKS = {
    "ContrastStem": Block(blocks.ContrastStem),
    "EdgeDetect": Block(blocks.EdgeDetect, width_indices=(1,), is_head=True),
    "ScaledHGStem": Block(HGStem, width_indices=(0, 1)),
    "GhostHGBlock": Block(blocks.GhostHGBlock, width_indices=(0, 1), takes_repeats=True),
    "DynamicConv": Block(blocks.DynamicConv),
    "GhostDynamicConv": Block(blocks.GhostDynamicConv),
    "C2fGhostDynamic": Block(blocks.C2fGhostDynamic, takes_repeats=True),
    "C3GhostDynamic": Block(blocks.C3GhostDynamic, takes_repeats=True),
    "SharedConvDetect": Block(blocks.SharedConvDetect, width_indices=(1,), is_head=True),
    "C2fAttention": Block(blocks.C2fAttention, takes_repeats=True),
    "PyramidContext": Block(blocks.PyramidContext, width_indices=()),
    "PickLevel": Block(blocks.PickLevel),
    "RectangularCalibration": Block(blocks.RectangularCalibration, width_indices=()),
    "ContextGate": Block(blocks.ContextGate, width_indices=()),
    "DeepFusion": Block(blocks.DeepFusion, width_indices=()),
    "SharedDetailDetect": Block(blocks.SharedDetailDetect, width_indices=(1,), is_head=True),
}


def get_rows(config: ModelConfig) -> list[Row]:
    return [*config.get("backbone", ()), *config.get("head", ())]


def normalize_config(config: ModelConfig) -> ModelConfig:
    """Return a copy to compare or hash. Ultralytics releases load the argument `None` as a string, or as None."""
    sections = {
        section: [[*row[:3], ["None" if value is None else value for value in row[3]]] for row in config[section]]
        for section in ("backbone", "head")
        if section in config
    }
    return config | sections


def uses_custom_blocks(config: ModelConfig) -> bool:
    return any(row[2] in BLOCKS for row in get_rows(config))


def is_custom_config(config: ModelConfig) -> bool:
    """Whether a configuration needs the plugin: it has our blocks, or our section, as a pruned stock model does."""
    return CONFIG_KEY in config or uses_custom_blocks(config)


def is_custom_model(model: object) -> bool:
    config = getattr(model, "yaml", None)
    return isinstance(config, dict) and is_custom_config(config)
