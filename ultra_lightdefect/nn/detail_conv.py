"""DEConv: a plain and four difference convolutions, summed (DEA-Net, Chen et al., IEEE TIP 2024)."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

# For each index of a flattened 3x3 kernel, the previous index in clockwise order. The center maps to itself.
_CLOCKWISE_PREDECESSORS = [3, 0, 1, 6, 4, 2, 7, 8, 5]


class DetailEnhancedConv2d(nn.Module):
    """Five branches that run as one 3x3 convolution, in training too: `weight` and `bias` are their sums."""

    groups = 1

    def __init__(self, in_channels: int, out_channels: int) -> None:
        super().__init__()
        self.in_channels = in_channels
        self.out_channels = out_channels
        self.plain = nn.Conv2d(in_channels, out_channels, 3)
        self.central = nn.Conv2d(in_channels, out_channels, 3)
        self.angular = nn.Conv2d(in_channels, out_channels, 3)
        self.horizontal = nn.Conv2d(in_channels, out_channels, (3, 1))
        self.vertical = nn.Conv2d(in_channels, out_channels, (1, 3))

    @property
    def branches(self) -> tuple[nn.Conv2d, ...]:
        return self.plain, self.central, self.angular, self.horizontal, self.vertical

    @property
    def weight(self) -> Tensor:
        central = self.central.weight
        angular = self.angular.weight
        column = self.horizontal.weight
        row = self.vertical.weight
        return (
            self.plain.weight
            + (central - F.pad(central.sum((2, 3), keepdim=True), (1, 1, 1, 1)))
            + (angular - angular.flatten(2)[..., _CLOCKWISE_PREDECESSORS].unflatten(2, (3, 3)))
            + torch.cat((column, torch.zeros_like(column), -column), 3)
            + torch.cat((row, torch.zeros_like(row), -row), 2)
        )

    @property
    def bias(self) -> Tensor:
        return torch.stack([branch.get_parameter("bias") for branch in self.branches]).sum(0)

    def forward(self, x: Tensor) -> Tensor:
        return F.conv2d(x, self.weight, self.bias, padding=1)

    def merge_branches(self) -> nn.Conv2d:
        """Return a plain convolution that computes the same function, with frozen weights."""
        conv = nn.Conv2d(self.in_channels, self.out_channels, 3, padding=1, device="meta")
        conv.weight = nn.Parameter(self.weight.detach(), requires_grad=False)
        conv.bias = nn.Parameter(self.bias.detach(), requires_grad=False)
        return conv
