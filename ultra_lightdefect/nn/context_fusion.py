"""The fusion blocks of LNB-YOLO's CGRFPN neck: GIO, MFF and DIF (CGRSeg, Ni et al., ECCV 2024)."""

from collections.abc import Sequence

import torch.nn.functional as F
from torch import Tensor, nn
from ultralytics.nn.modules import Conv

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.nn.export_mode import is_capturing_graph


def _resize_like(small: Tensor, large: Tensor) -> Tensor:
    return F.interpolate(small, large.shape[2:], mode="bilinear", align_corners=False)


class PickLevel(nn.Module):
    """GIO: one of `PyramidContext`'s outputs. Its row states the width, for the rows that follow."""

    def __init__(self, in_channels: Sequence[int], out_channels: int, level: int) -> None:
        super().__init__()
        if in_channels[level] != out_channels:
            raise UserError(f"PickLevel has out_channels={out_channels}, but level={level} has {in_channels[level]}.")
        self.level = level

    def forward(self, levels: list[Tensor]) -> Tensor:
        return levels[self.level]


class ContextGate(nn.Module):
    """MFF: features times a gate that is computed from the small context map, and then upsampled."""

    def __init__(self, in_channels: Sequence[int]) -> None:
        super().__init__()
        feature_channels, context_channels = in_channels
        self.features = Conv(feature_channels, feature_channels, act=False)
        self.gate = Conv(context_channels, feature_channels, act=False)

    def forward(self, inputs: list[Tensor]) -> Tensor:
        x, context = inputs
        return self.features(x) * _resize_like(F.hardsigmoid(self.gate(context)), x)


class DeepFusion(nn.Module):
    """DIF: features plus a deeper level."""

    def __init__(self, in_channels: Sequence[int]) -> None:
        super().__init__()
        self.project = nn.Conv2d(in_channels[1], in_channels[0], 1)

    def forward(self, inputs: list[Tensor]) -> Tensor:
        x, deep = inputs
        if is_capturing_graph():  # exports project first: the same function, at a quarter of the cost
            return x + _resize_like(self.project(deep), x)
        return x + self.project(_resize_like(deep, x))
