"""Channel importance. A method scores single weights, and normalizes each group's sums so that groups compare."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.nn import DetailEnhancedConv2d
from ultra_lightdefect.nn.channels import Layer, Norm

Scores = NDArray[np.float64]


@dataclass(frozen=True)
class ImportanceMethod:
    """A criterion for ranking channels."""

    compute_saliency: Callable[[Layer], Tensor | None]  # shaped like the layer's weight; None ignores the layer
    normalize_scores: Callable[[Scores], Scores]  # of the remaining channels of one group
    needs_gradients: bool = False


def compute_lamp_scores(magnitudes: Scores) -> Scores:
    """Divide each value by the sum of itself and all larger values (Lee et al., ICLR 2021).

    Args:
        magnitudes: Shape (channels,), not negative.

    Returns:
        Shape (channels,), from 0 to 1. A magnitude of 0 scores 0.
    """
    order = np.argsort(magnitudes, kind="stable")
    ascending = magnitudes[order]
    scores = np.empty_like(magnitudes)
    scores[order] = ascending / np.maximum(ascending[::-1].cumsum()[::-1], np.finfo(float).tiny)
    return scores


def _divide_by_mean(magnitudes: Scores) -> Scores:
    return magnitudes / max(magnitudes.mean(), np.finfo(float).tiny)


def _compute_l1_saliency(layer: Layer) -> Tensor:
    return layer.weight.abs()


def _compute_l2_saliency(layer: Layer) -> Tensor:
    return layer.weight.square()


def _compute_norm_scale_saliency(layer: Layer) -> Tensor | None:
    return layer.weight.abs() if isinstance(layer, Norm) else None


def _compute_taylor_saliency(layer: Layer) -> Tensor | None:
    # A DEConv's merged kernel has the gradient of its plain branch, which is added to it unchanged.
    gradient = (layer.plain if isinstance(layer, DetailEnhancedConv2d) else layer).weight.grad
    return None if gradient is None else (layer.weight * gradient).abs()


METHODS = {
    "lamp": ImportanceMethod(compute_saliency=_compute_l2_saliency, normalize_scores=compute_lamp_scores),
    "l1": ImportanceMethod(compute_saliency=_compute_l1_saliency, normalize_scores=_divide_by_mean),
    "slim": ImportanceMethod(compute_saliency=_compute_norm_scale_saliency, normalize_scores=_divide_by_mean),
    "taylor": ImportanceMethod(
        compute_saliency=_compute_taylor_saliency, normalize_scores=_divide_by_mean, needs_gradients=True
    ),
    "depgraph": ImportanceMethod(compute_saliency=_compute_l2_saliency, normalize_scores=_divide_by_mean),
}


def get_method(name: str) -> ImportanceMethod:
    """Return `METHODS[name]`, or raise a `UserError` that lists the known names."""
    if name not in METHODS:
        raise UserError(f"Unknown pruning method {name!r}. Choose from: {', '.join(METHODS)}.")
    return METHODS[name]
