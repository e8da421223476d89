"""C2f with one convolution for each half, so that pruning can give the halves different widths."""

from collections.abc import Iterable
from copy import deepcopy

import torch
from torch import Tensor, nn
from ultralytics.nn.modules import C2f

from ultra_lightdefect.nn.channels import keep_channels


class SplitC2f(nn.Module):
    """`merge(cat(bypass(x), entry(x), each unit's output in turn))`.

    Not a subclass of C2f, because the Ultralytics exporter replaces the `forward` of those.
    """

    def __init__(self, bypass: nn.Module, entry: nn.Module, units: Iterable[nn.Module], merge: nn.Module) -> None:
        super().__init__()
        self.bypass = bypass
        self.entry = entry
        self.units = nn.ModuleList(units)
        self.merge = merge

    @staticmethod
    def from_stock(block: C2f) -> "SplitC2f":
        """Convert an unfused C2f or C3k2. The result shares `block`'s units and last convolution."""
        halves = []
        for indices in torch.arange(2 * block.c).chunk(2):
            half = deepcopy(block.cv1)
            keep_channels(half.conv, outputs=indices)
            keep_channels(half.bn, outputs=indices)
            halves.append(half)
        split = SplitC2f(bypass=halves[0], entry=halves[1], units=block.m, merge=block.cv2)
        split.training = block.training
        return split

    def forward(self, x: Tensor) -> Tensor:
        parts = [self.bypass(x), self.entry(x)]
        for unit in self.units:
            parts.append(unit(parts[-1]))
        return self.merge(torch.cat(parts, 1))
