"""A first layer whose initial filters respond to contrast more than to brightness."""

import torch.nn.functional as F
from torch import Tensor, nn
from ultralytics.nn.modules import Conv

REMOVED_MEAN_FRACTION = 0.9


class ContrastConv2d(nn.Conv2d):
    """A convolution that subtracts most of its own mean from each filter. It exports as a plain convolution.

    A surface's lighting varies far more than a defect differs from it, so randomly initialized filters mostly
    measure brightness. This is the central-difference branch of LNB-YOLO's DEConv, applied to the pixels.
    """

    def forward(self, x: Tensor) -> Tensor:
        weight = self.weight - REMOVED_MEAN_FRACTION * self.weight.mean((2, 3), keepdim=True)
        return F.conv2d(x, weight, self.bias, self.stride, self.padding)


class ContrastStem(Conv):
    """`ContrastConv2d`, batch norm and the model's activation. It divides the height and width by `stride`."""

    def __init__(self, in_channels: int, out_channels: int, kernel: int = 3, stride: int = 2) -> None:
        super().__init__(in_channels, out_channels, kernel, stride)
        padding = (kernel - stride + 1) // 2
        self.conv = ContrastConv2d(in_channels, out_channels, kernel, stride, padding, bias=False)
