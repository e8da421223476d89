"""Rectangular self-calibration, RCA and RCM, and the pyramid context made of it (CGRSeg, Ni et al., ECCV 2024)."""

from collections.abc import Sequence

import torch
import torch.nn.functional as F
from torch import Tensor, nn

STRIP_LENGTH = 11


class ChannelScale(nn.Module):
    """A learned factor for each channel."""

    def __init__(self, channels: int, initial_value: float) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.full((channels,), initial_value))

    def forward(self, x: Tensor) -> Tensor:
        return x * self.weight.to(x.dtype).view(1, -1, 1, 1)


class ThinGroupConv2d(nn.Conv2d):
    """A convolution with one input or one output in each group, run as a depthwise one.

    The same function and weights, but CPU libraries have no fast kernel for groups this narrow.
    """

    def forward(self, x: Tensor) -> Tensor:
        inputs_per_group = self.in_channels // self.groups
        outputs_per_group = self.out_channels // self.groups
        if outputs_per_group > 1:  # repeat each channel without a fifth axis, which NCNN lacks
            x = torch.cat([x] * outputs_per_group, 2).reshape(x.shape[0], -1, x.shape[2], x.shape[3])
        kernels = self.weight.flatten(0, 1).unsqueeze(1)
        y = F.conv2d(x, kernels, padding=self.padding, groups=self.groups * inputs_per_group * outputs_per_group)
        assert self.bias is not None
        if inputs_per_group > 1:  # sum as a scaled mean: PNNX converts a sum incorrectly, and RKNN slices
            batch, _, height, width = y.shape
            y = y.reshape(batch, self.groups, inputs_per_group, -1).mean(2, keepdim=True)
            y = inputs_per_group * y.reshape(batch, -1, height, width)
        return y + self.bias.view(1, -1, 1, 1)


class RectangularAttention(nn.Module):
    """RCA: a depthwise convolution, gated by strip convolutions over the sum of row and column means.

    The gate mixes each `channels_per_group` adjacent channels.
    """

    def __init__(self, channels: int, kernel: int = 3, channels_per_group: int = 1) -> None:
        super().__init__()
        groups = channels // channels_per_group
        strip_class = ThinGroupConv2d if channels_per_group > 1 else nn.Conv2d
        self.local = nn.Conv2d(channels, channels, kernel, padding=kernel // 2, groups=channels)
        self.gate = nn.Sequential(
            strip_class(channels, groups, (1, STRIP_LENGTH), padding=(0, STRIP_LENGTH // 2), groups=groups),
            nn.BatchNorm2d(groups),
            nn.ReLU(),
            strip_class(groups, channels, (STRIP_LENGTH, 1), padding=(STRIP_LENGTH // 2, 0), groups=groups),
        )

    def forward(self, x: Tensor) -> Tensor:
        strips = x.mean(3, keepdim=True) + x.mean(2, keepdim=True)
        return self.local(x) * self.gate(strips).sigmoid()


class RectangularCalibration(nn.Module):
    """RCM: the input plus a branch of RCA, batch norm and an MLP, whose scale starts near zero."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.attention = RectangularAttention(channels)
        self.norm = nn.BatchNorm2d(channels)
        self.mlp = nn.Sequential(nn.Conv2d(channels, 2 * channels, 1), nn.GELU(), nn.Conv2d(2 * channels, channels, 1))
        self.scale = ChannelScale(channels, 1e-6)

    def forward(self, x: Tensor) -> Tensor:
        return x + self.scale(self.mlp(self.norm(self.attention(x))))


class PyramidContext(nn.Module):
    """PCE: pool the levels, finest first, to half the coarsest one's size, apply three RCAs, and split them again."""

    def __init__(self, in_channels: Sequence[int]) -> None:
        super().__init__()
        self.attention = nn.Sequential(
            *(RectangularAttention(sum(in_channels), 1, channels_per_group=2) for _ in range(3))
        )

    def forward(self, levels: list[Tensor]) -> list[Tensor]:
        # Fixed windows: adaptive pooling cannot be exported when the coarsest side is odd, or the size is dynamic.
        coarse = [F.avg_pool2d(x, 2**steps) if steps else x for steps, x in enumerate(reversed(levels))]
        pooled = F.avg_pool2d(torch.cat(coarse[::-1], 1), 2, ceil_mode=True, count_include_pad=False)
        # The widths come from the inputs, so they remain correct after pruning.
        return list(self.attention(pooled).split([int(x.shape[1]) for x in levels], 1))
