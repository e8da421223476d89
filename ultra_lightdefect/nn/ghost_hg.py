"""The stage block of GH-YOLO's Ghost-HGNetV2 backbone (Sensors 2025, 25(7), 2038)."""

import torch
from torch import Tensor, nn
from ultralytics.nn.modules import Conv, GhostConv


class GhostHGBlock(nn.Module):
    """A chain of `repeats` units; the input and every unit's output are concatenated, squeezed and expanded.

    A unit is a `GhostConv` if `ghost`, else a `Conv`. The input is added only if `residual` and the widths are equal.
    """

    def __init__(
        self,
        in_channels: int,
        unit_channels: int,
        out_channels: int,
        kernel: int = 3,
        ghost: bool = True,
        residual: bool = False,
        repeats: int = 1,
    ) -> None:
        super().__init__()
        unit = GhostConv if ghost else Conv
        self.units = nn.ModuleList(
            unit(unit_channels if index else in_channels, unit_channels, kernel) for index in range(repeats)
        )
        self.squeeze = Conv(in_channels + repeats * unit_channels, out_channels // 2)
        self.excite = Conv(out_channels // 2, out_channels)
        self.residual = residual and in_channels == out_channels

    def forward(self, x: Tensor) -> Tensor:
        parts = [x]
        for unit in self.units:
            parts.append(unit(parts[-1]))
        y = self.excite(self.squeeze(torch.cat(parts, 1)))
        return y + x if self.residual else y
