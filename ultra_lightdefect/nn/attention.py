"""The attention modules that LNB-YOLO compares (PLoS One 20(12): e0336971), and the C2f that is followed by one."""

import math
from collections.abc import Callable
from functools import partial

import torch
from torch import Tensor, nn
from ultralytics.nn.modules import C2f

from ultra_lightdefect.errors import UserError


class EfficientLocalAttention(nn.Module):
    """ELA (Xu and Wan, 2024): one gate for rows and one for columns, from the same 7-wide convolution along each.

    `light` is the authors' depthwise, bias-free ELA-B.
    """

    def __init__(self, channels: int, light: bool = False) -> None:
        super().__init__()
        self.conv = nn.Conv2d(
            channels, channels, (7, 1), padding=(3, 0), groups=channels if light else 1, bias=not light
        )
        self.norm = nn.GroupNorm(math.gcd(16, channels), channels)

    def forward(self, x: Tensor) -> Tensor:
        rows = x.mean(3, keepdim=True)
        columns = x.mean(2, keepdim=True).transpose(2, 3)
        return x * self.norm(self.conv(rows)).sigmoid() * self.norm(self.conv(columns)).sigmoid().transpose(2, 3)


class CoordinateAttention(nn.Module):
    """Hou et al., CVPR 2021: row and column means share a bottleneck, and have separate gates."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        hidden = max(8, channels // 32)
        self.reduce = nn.Sequential(nn.Conv2d(channels, hidden, 1), nn.BatchNorm2d(hidden), nn.Hardswish())
        self.rows = nn.Conv2d(hidden, channels, 1)
        self.columns = nn.Conv2d(hidden, channels, 1)

    def forward(self, x: Tensor) -> Tensor:
        strips = self.reduce(torch.cat((x.mean(3, keepdim=True), x.mean(2, keepdim=True).transpose(2, 3)), 2))
        rows = strips[:, :, : x.shape[2]]
        columns = strips[:, :, x.shape[2] :]
        return x * self.rows(rows).sigmoid() * self.columns(columns).sigmoid().transpose(2, 3)


class SqueezeExcitation(nn.Module):
    """SE (Hu et al., CVPR 2018)."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        hidden = max(channels // 16, 1)
        self.reduce = nn.Conv2d(channels, hidden, 1, bias=False)
        self.expand = nn.Conv2d(hidden, channels, 1, bias=False)

    def forward(self, x: Tensor) -> Tensor:
        return x * self.expand(self.reduce(x.mean((2, 3), keepdim=True)).relu()).sigmoid()


class EfficientChannelAttention(nn.Module):
    """ECA (Wang et al., CVPR 2020): one 3-wide filter that slides along the channel axis."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.conv = nn.Conv1d(1, 1, 3, padding=1, bias=False)

    def forward(self, x: Tensor) -> Tensor:
        return x * self.conv(x.mean((2, 3))[:, None]).sigmoid().transpose(1, 2)[..., None]


class SimAM(nn.Module):
    """Yang et al., ICML 2021: a parameter-free gate that grows with a value's deviation from its channel's mean."""

    def __init__(self, channels: int) -> None:
        super().__init__()

    def forward(self, x: Tensor) -> Tensor:
        # In float32: half precision overflows on the sum of squares of a large map.
        promoted = x.to(torch.promote_types(x.dtype, torch.float32))
        deviation = (promoted - promoted.mean((2, 3), keepdim=True)).square()
        variance = deviation.sum((2, 3), keepdim=True) / max(x.shape[2] * x.shape[3] - 1, 1)
        return x * (deviation / (4 * (variance + 1e-4)) + 0.5).sigmoid().to(x.dtype)


ATTENTION: dict[str, Callable[[int], nn.Module]] = {
    "ela": EfficientLocalAttention,
    "ela-light": partial(EfficientLocalAttention, light=True),
    "ca": CoordinateAttention,
    "se": SqueezeExcitation,
    "eca": EfficientChannelAttention,
    "simam": SimAM,
}


class C2fAttention(nn.Module):
    """A stock C2f, then attention. It holds the C2f because the exporter would replace a subclass's `forward`."""

    def __init__(
        self, in_channels: int, out_channels: int, shortcut: bool = False, kind: str = "ela", repeats: int = 1
    ) -> None:
        super().__init__()
        if kind not in ATTENTION:
            raise UserError(f"C2fAttention has no attention kind={kind!r}. Choose from: {', '.join(ATTENTION)}.")
        self.block = C2f(in_channels, out_channels, repeats, shortcut)
        self.attention = ATTENTION[kind](out_channels)

    def forward(self, x: Tensor) -> Tensor:
        return self.attention(self.block(x))
