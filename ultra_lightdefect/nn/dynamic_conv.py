"""Dynamic convolution: each image gets its own blend of expert kernels (ParameterNet, Han et al., CVPR 2024)."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from ultralytics.nn.modules import Conv

from ultra_lightdefect.nn.export_mode import is_capturing_graph


class ExpertConv2d(nn.Module):
    """A bias-free, stride-1 convolution whose kernel is `sum(sigmoid(router(mean(x)))[e] * expert[e])`.

    `weight` stacks the experts along its first axis, (experts * out, in / groups, k, k): a 5-D parameter cannot be
    made channels-last. The router is a pool and a 1x1 convolution, which NPU compilers take more readily than a Linear.
    """

    float_only_children = ("router",)  # INT8 saves no time on its input of one pixel

    def __init__(self, in_channels: int, out_channels: int, kernel: int = 1, groups: int = 1, experts: int = 4) -> None:
        super().__init__()
        self.in_channels = in_channels
        self.out_channels = out_channels
        self.groups = groups
        self.experts = experts
        self.router = nn.Conv2d(in_channels, experts, 1)
        self.weight = nn.Parameter(torch.empty(experts * out_channels, in_channels // groups, kernel, kernel))
        bound = self.weight[0].numel() ** -0.5
        nn.init.uniform_(self.weight, -bound, bound)

    def forward(self, x: Tensor) -> Tensor:
        gates = self.router(F.adaptive_avg_pool2d(x, 1)).sigmoid()
        # Exported graphs need constant kernels: those can be quantized, and allow any batch size.
        return self._blend_outputs(x, gates) if is_capturing_graph() else self._blend_kernels(x, gates)

    def _blend_outputs(self, x: Tensor, gates: Tensor) -> Tensor:
        first, *rest = (
            gate * F.conv2d(x, kernel, padding=int(self.weight.shape[-1]) // 2, groups=self.groups)
            for gate, kernel in zip(gates.split(1, 1), self.weight.split(self.out_channels), strict=True)
        )
        return sum(rest, first)

    def _blend_kernels(self, x: Tensor, gates: Tensor) -> Tensor:
        batch, _, height, width = x.shape
        kernel = self.weight.shape[-1]
        kernels = gates.flatten(1) @ self.weight.reshape(self.experts, -1)
        if kernel == 1 and self.groups == 1:  # a matrix product, with no copy of a channels-last input
            y = x.flatten(2).mT @ kernels.view(batch, self.out_channels, self.in_channels).mT
            return y.mT.unflatten(2, (height, width))
        kernels = kernels.view(batch * self.out_channels, -1, kernel, kernel)
        y = F.conv2d(x.reshape(1, -1, height, width), kernels, padding=kernel // 2, groups=batch * self.groups)
        y = y.reshape(batch, self.out_channels, height, width)
        return y.contiguous(memory_format=torch.channels_last) if x.stride(1) == 1 else y


class DynamicConv(nn.Module):
    """`ExpertConv2d`, batch norm and the model's activation."""

    def __init__(self, in_channels: int, out_channels: int, kernel: int = 1, groups: int = 1) -> None:
        super().__init__()
        self.conv = ExpertConv2d(in_channels, out_channels, kernel, groups)
        self.bn = nn.BatchNorm2d(out_channels)
        self.act = Conv.default_act

    def forward(self, x: Tensor) -> Tensor:
        return self.act(self.bn(self.conv(x)))
