"""GH-YOLO's neck blocks: ghost modules made of dynamic convolutions (Sensors 2025, 25(7), 2038)."""

import torch
from torch import Tensor, nn
from ultralytics.nn.modules import C3, Conv

from ultra_lightdefect.nn.dynamic_conv import DynamicConv
from ultra_lightdefect.nn.split_c2f import SplitC2f


class GhostDynamicConv(nn.Module):
    """Half the output from a dense dynamic 1x1 convolution, the other half from a depthwise dynamic 3x3 on that."""

    def __init__(self, in_channels: int, out_channels: int) -> None:
        super().__init__()
        half = out_channels // 2
        self.primary = DynamicConv(in_channels, half)
        self.cheap = DynamicConv(half, half, 3, groups=half)

    def forward(self, x: Tensor) -> Tensor:
        y = self.primary(x)
        return torch.cat((y, self.cheap(y)), 1)


class C2fGhostDynamic(SplitC2f):
    """C2f with a `GhostDynamicConv` in place of each bottleneck."""

    def __init__(self, in_channels: int, out_channels: int, repeats: int = 1) -> None:
        half = out_channels // 2
        super().__init__(
            Conv(in_channels, half),
            Conv(in_channels, half),
            [GhostDynamicConv(half, half) for _ in range(repeats)],
            Conv((2 + repeats) * half, out_channels),
        )


class C3GhostDynamic(C3):
    """C3 with a `GhostDynamicConv` in place of each bottleneck."""

    def __init__(self, in_channels: int, out_channels: int, repeats: int = 1) -> None:
        super().__init__(in_channels, out_channels, n=0)
        half = out_channels // 2
        self.m = nn.Sequential(*(GhostDynamicConv(half, half) for _ in range(repeats)))
