"""The shared-convolution heads: GH-YOLO's LSCD (Sensors 2025, 25(7), 2038), LNB-YOLO's LSDECD, and Edge-YOLO's."""

import math
from collections.abc import Sequence
from copy import deepcopy

import torch
from torch import Tensor, nn
from ultralytics.nn.modules import Conv, Detect

from ultra_lightdefect.nn.detail_conv import DetailEnhancedConv2d


class GroupNormConv(nn.Module):
    """Convolution, GroupNorm and activation. Unlike batch norm, it can serve levels whose statistics differ."""

    def __init__(self, in_channels: int, out_channels: int, kernel: int = 1) -> None:
        super().__init__()
        self.conv = nn.Conv2d(in_channels, out_channels, kernel, padding=kernel // 2, bias=False)
        self.norm = nn.GroupNorm(math.gcd(16, out_channels), out_channels)
        self.act = Conv.default_act

    def forward(self, x: Tensor) -> Tensor:
        return self.act(self.norm(self.conv(x)))


class SharedConvDetect(Detect):
    """A 1x1 stem for each level, then one tower and one pair of output layers for all of them.

    Each level multiplies its box logits by a learned scalar. Decoding and loss are YOLOv8's.
    """

    initial_box_bias = 1.0

    def __init__(self, in_channels: Sequence[int], classes: int, hidden: int, reg_max: int = 16) -> None:
        super().__init__(classes, reg_max, False, in_channels)
        # Stock `load` swaps per-level branches between heads. It skips a head that has none.
        self.cv2 = nn.ModuleList()
        self.cv3 = None
        self.stems = nn.ModuleList(GroupNormConv(width, hidden) for width in in_channels)
        self.tower = nn.Sequential(GroupNormConv(hidden, hidden, 3), GroupNormConv(hidden, hidden, 3))
        self.box = nn.Conv2d(hidden, 4 * reg_max, 1)
        self.cls = nn.Conv2d(hidden, classes, 1)
        self.box_scales = nn.Parameter(torch.ones(len(in_channels)))

    def compute_hidden_features(self, x: list[Tensor]) -> list[Tensor]:
        """Return the input of the output layers for each level of `x`."""
        return [self.tower(stem(features)) for stem, features in zip(self.stems, x, strict=True)]

    def forward_head(self, x: list[Tensor], **_: object) -> dict[str, Tensor | list[Tensor]]:
        """Return `boxes` (batch, 4 * reg_max, anchors), `scores` (batch, classes, anchors), and `x` as `feats`."""
        levels = self.compute_hidden_features(x)
        if isinstance(self.box, nn.ModuleList):
            boxes = [layer(y).flatten(2) for layer, y in zip(self.box, levels, strict=True)]
        else:
            boxes = [(self.box(y) * self.box_scales[level]).flatten(2) for level, y in enumerate(levels)]
        scores = [self.cls(y).flatten(2) for y in levels]
        return {"boxes": torch.cat(boxes, -1), "scores": torch.cat(scores, -1), "feats": x}

    @torch.no_grad()
    def fold_box_scales(self) -> None:
        """Give each level its own scaled box layer, for export: OpenVINO runs a scaled convolution in float."""
        layers = nn.ModuleList(deepcopy(self.box) for _ in self.box_scales)
        self.box = layers  # type: ignore[assignment]
        for layer, scale in zip(layers, self.box_scales, strict=True):
            for parameter in layer.parameters():
                parameter.mul_(scale)

    def bias_init(self) -> None:
        """Set one prior for all levels: five objects in a 640 px image at stride 16."""
        nn.init.constant_(self.box.get_parameter("bias"), self.initial_box_bias)
        nn.init.constant_(self.cls.get_parameter("bias"), math.log(5 / self.nc / (640 / 16) ** 2))


class SharedDetailDetect(SharedConvDetect):
    """LNB-YOLO's LSDECD: the tower's convolutions are detail-enhanced, until `fuse` folds each into a plain one."""

    def __init__(self, in_channels: Sequence[int], classes: int, hidden: int, reg_max: int = 16) -> None:
        super().__init__(in_channels, classes, hidden, reg_max)
        for block in self.tower:
            block.conv = DetailEnhancedConv2d(hidden, hidden)

    def fuse(self) -> None:
        for block in self.tower:
            if isinstance(block.conv, DetailEnhancedConv2d):
                block.conv = block.conv.merge_branches()


class EdgeDetect(SharedConvDetect):
    """One convolution for all levels, with a batch norm for each, which export folds. GroupNorm cannot fold.

    All levels must have the same number of channels.
    """

    initial_box_bias = 2.0  # cells: without bins, the output is the distance itself

    def __init__(
        self, in_channels: Sequence[int], classes: int, hidden: int, kernel: int = 3, *, reg_max: int = 1
    ) -> None:
        super().__init__(in_channels, classes, hidden, reg_max)
        del self.stems
        tower = nn.Conv2d(in_channels[0], hidden, kernel, padding=kernel // 2, bias=False)
        self.tower = tower  # type: ignore[assignment]
        self.norms = nn.ModuleList(nn.BatchNorm2d(hidden) for _ in in_channels)
        self.act = Conv.default_act

    def compute_hidden_features(self, x: list[Tensor]) -> list[Tensor]:
        return [self.act(norm(self.tower(features))) for norm, features in zip(self.norms, x, strict=True)]
