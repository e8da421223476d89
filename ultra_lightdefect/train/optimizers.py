"""`optimizer=Muon`, for stock `yolo train` as well as our commands."""

import torch
from torch import nn
from ultralytics.nn.modules import Detect
from ultralytics.utils import LOGGER

from ultra_lightdefect.models.pruned_widths import get_output_layers
from ultra_lightdefect.nn.muon import Muon

ADAM_DECAY_FRACTION = 0.2  # of `weight_decay`, for the weights that have no norm layer to undo it
DEPTHWISE_FILTER_SIZE = 9


def convert_to_muon(optimizer: torch.optim.Optimizer, model: nn.Module) -> Muon:
    """Move the hidden convolutions of a stock AdamW optimizer into a last, orthogonalized group."""
    groups = optimizer.param_groups
    decayed = next(group for group in groups if group["param_group"] == "weight")
    heads = [module for module in model.modules() if isinstance(module, Detect)]
    output_weights = {layer.weight for head in heads for layers in get_output_layers(head) for layer in layers}
    # Output layers and depthwise filters do not map one feature space to another.
    hidden_weights = dict.fromkeys(
        weight
        for weight in decayed["params"]
        if weight.ndim == 4 and weight[0].numel() > DEPTHWISE_FILTER_SIZE and weight not in output_weights
    )
    groups.append(decayed | {"params": list(hidden_weights), "orthogonal": True})
    decayed["params"] = [weight for weight in decayed["params"] if weight not in hidden_weights]
    decayed["weight_decay"] *= ADAM_DECAY_FRACTION
    LOGGER.info(f"optimizer: Muon takes over {len(hidden_weights)} of those weights")
    # Not fused on a GPU: the gradient scaler would then leave it to the step to notice an overflow.
    return Muon([group | {"fused": None} for group in groups])
