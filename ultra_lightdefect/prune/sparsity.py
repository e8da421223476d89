"""The training that prepares a model for Network Slimming or DepGraph pruning, and its penalties.

A penalty is built once for the model that trains, and called at every step. Its gradient is the paper's term.
"""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, override

import numpy as np
import torch
from torch import Tensor
from ultralytics.nn.tasks import DetectionModel
from ultralytics.utils.torch_utils import unwrap_model

from ultra_lightdefect.nn.channels import Norm, iter_channel_layers, sum_per_channel_pair
from ultra_lightdefect.prune.dependency_groups import find_groups
from ultra_lightdefect.train.trainer import Trainer

Penalty = Callable[[], Tensor]

DEFAULT_SPARSITY = 5e-4  # Adam normalizes gradients, so a much stronger penalty only lowers every scale alike
MAX_GROUP_DECAY_FACTOR = 16


def build_scale_penalty(model: DetectionModel) -> Penalty:
    """Network Slimming (Liu et al., ICCV 2017): the L1 norm of every norm layer's scales."""
    scales: list[Tensor] = [layer.weight for _, layer in iter_channel_layers(model.model) if isinstance(layer, Norm)]
    return lambda: torch.cat(scales).abs().sum()


def build_group_penalty(model: DetectionModel) -> Penalty:
    """DepGraph (Fang et al., CVPR 2023): weight decay on each channel, from 1x on a group's strongest to 16x."""
    layers = dict(iter_channel_layers(model.model))
    device = next(model.parameters()).device
    plain_model = deepcopy(model).cpu()
    plain_model.__class__ = DetectionModel  # it may train in bfloat16
    groups = find_groups(plain_model)[0]
    index_pairs = {
        member: torch.from_numpy(np.stack((member.indices, member.channels))).to(device)
        for group in groups
        for member in group.members
    }

    def compute_penalty() -> Tensor:
        energies = {name: sum_per_channel_pair(layer, layer.weight.square()) for name, layer in layers.items()}
        total = torch.zeros((), device=device)
        for group in groups:
            sums = torch.zeros(group.size, device=device)
            for member in group.members:
                indices, channels = index_pairs[member]
                sums = sums.index_add(
                    0, channels, energies[member.layer].sum(1 if member.axis == "out" else 0)[indices]
                )
            norms = sums.detach().sqrt()
            weakness = (norms.max() - norms) / (norms.max() - norms.min()).clamp(min=1e-12)
            total = total + (MAX_GROUP_DECAY_FACTOR**weakness * sums).sum() / 2
        return total

    return compute_penalty


@dataclass(frozen=True, kw_only=True)
class SparsityMethod:
    build_penalty: Callable[[DetectionModel], Penalty]
    default_epoch_fraction: float  # of the fine-tuning's epochs


SPARSITY_METHODS = {
    "slim": SparsityMethod(build_penalty=build_scale_penalty, default_epoch_fraction=0.5),
    "depgraph": SparsityMethod(build_penalty=build_group_penalty, default_epoch_fraction=0.0),
}


class SparsityTrainer(Trainer):
    """Adds the gradient of `spec.sparsity` after AMP unscaling and clipping, so that neither changes its strength."""

    @override
    def build_optimizer(self, *args: Any, **kwargs: Any) -> torch.optim.Optimizer:
        assert self.spec.sparsity is not None
        method, strength = self.spec.sparsity
        optimizer = super().build_optimizer(*args, **kwargs)
        model = unwrap_model(self.model)
        compute_penalty = SPARSITY_METHODS[method].build_penalty(model)
        parameters = [parameter for parameter in model.parameters() if parameter.requires_grad]

        @torch.enable_grad()
        def add_penalty_gradient(*_: object) -> None:
            # Not `backward`, which would trigger DDP's reduction. Every process computes the same term.
            gradients = torch.autograd.grad(compute_penalty(), parameters, allow_unused=True)
            for parameter, gradient in zip(parameters, gradients, strict=True):
                if gradient is not None and parameter.grad is not None:
                    parameter.grad.add_(gradient, alpha=strength)

        optimizer.register_step_pre_hook(add_penalty_gradient)
        return optimizer
