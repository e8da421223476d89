"""Muon (K. Jordan and colleagues, 2024): momentum SGD whose update for each convolution is orthogonalized.

All singular directions of a weight then learn at the same rate, which matters most to a small network.
`torch.optim.Muon` accepts only matrices, and like Ultralytics' MuSGD it iterates in bfloat16, which most CPUs emulate
slowly.
"""

import inspect
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

MOMENTUM = 0.95
ADAMW_UPDATE_RMS = 0.2  # Muon's updates are scaled to it, so that one learning rate serves both kinds of group
NEWTON_SCHULZ_COEFFICIENTS = (3.4445, -4.7750, 2.0315)
NEWTON_SCHULZ_ITERATIONS = 4

# torch wraps the `step` of each optimizer class in a function that calls the step hooks. `Muon.step` has its own
# wrapper, so `super().step()` would call every hook a second time.
_step_adamw_without_hooks = inspect.unwrap(torch.optim.AdamW.step)


def orthogonalize_matrix(matrix: Tensor) -> Tensor:
    """Move all but the smallest singular values close to 1, and keep the singular vectors.

    The Newton-Schulz iteration runs on the smaller Gram matrix, so the long axis is multiplied only twice.

    Args:
        matrix: Shape (rows, columns).

    Returns:
        A matrix of the same shape. It is zero if `matrix` is zero.
    """
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalize_matrix(matrix.T).T
    constant, linear, quadratic = NEWTON_SCHULZ_COEFFICIENTS
    gram = matrix @ matrix.T
    norm = gram.norm() + 1e-20
    gram /= norm
    product = None
    for iteration in range(NEWTON_SCHULZ_ITERATIONS):
        factor = torch.addmm(gram, gram, gram, beta=linear, alpha=quadratic)
        factor.diagonal().add_(constant)
        product = factor / norm.sqrt() if product is None else factor @ product
        if iteration < NEWTON_SCHULZ_ITERATIONS - 1:
            gram = factor @ gram @ factor
    assert product is not None
    return product @ matrix


class Muon(torch.optim.AdamW):
    """Muon for parameter groups with `orthogonal=True`, which hold 4-D convolution weights, and AdamW for the others.

    Checkpoints store the group key `orthogonal` and the state keys `step` and `exp_avg`.
    """

    @torch.no_grad()
    def step(self, closure: Callable[[], Tensor] | None = None) -> Tensor | None:  # type: ignore[override]
        """Update every parameter that has a gradient. Gradients of the orthogonal groups are consumed.

        Args:
            closure: Computes the loss and its gradients.

        Returns:
            The result of `closure`, if it is given.
        """
        loss = None
        if closure is not None:
            with torch.enable_grad():
                loss = closure()
        for group in self.param_groups:
            if group.get("orthogonal"):
                self._step_orthogonal_group(group)
        _step_adamw_without_hooks(self)
        return loss

    def _step_orthogonal_group(self, group: dict[str, Any]) -> None:
        for weight in group["params"]:
            if weight.grad is None:
                continue
            state = self.state[weight]
            if not state:
                state.update(step=torch.zeros(()), exp_avg=torch.zeros_like(weight))
            momentum = state["exp_avg"].lerp_(weight.grad, 1 - MOMENTUM)
            # In this axis order, flattening a channels-last tensor does not copy it.
            nesterov_momentum = weight.grad.lerp_(momentum, MOMENTUM).permute(0, 2, 3, 1)
            update = orthogonalize_matrix(nesterov_momentum.flatten(1))
            step_size = group["lr"] * ADAMW_UPDATE_RMS * max(update.shape) ** 0.5
            weight.mul_(1 - group["lr"] * group["weight_decay"])
            weight.permute(0, 2, 3, 1).sub_(update.reshape(nesterov_momentum.shape), alpha=step_size)
            weight.grad = None  # AdamW skips a parameter without a gradient
