"""The parameter count and FLOPs of a model as it is deployed.

Counters built on module hooks (thop, and so Ultralytics' and torch-pruning's) miss functional convolutions.
"""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass
from functools import partial

import torch
from torch import Tensor, nn
from ultralytics.nn.tasks import DetectionModel

from ultra_lightdefect.nn.channels import iter_channel_layers, list_tensors


@dataclass(frozen=True)
class RowCost:
    """The cost of one row of the model YAML."""

    channels: int  # of its outputs; for the head, of its inputs
    parameters: int
    flops: int


@dataclass(frozen=True)
class Cost:
    """The cost of a fused model for one image."""

    parameters: int
    flops: int  # twice the multiply-adds of convolutions and matrix products
    rows: list[RowCost]
    module_flops: Counter[str]  # by module name, for each row and each layer that owns channels


def fuse_for_inference(model: DetectionModel) -> DetectionModel:
    """Return a float32 CPU copy of `model` with its batch norms folded into the convolutions.

    Of an NMS-free head, the copy keeps the branch that stock prediction uses.
    """
    fused = deepcopy(model).cpu().float().eval()
    fused.model[-1].end2end = False
    return fused.fuse(verbose=False).requires_grad_(False)


def create_example_input(model: DetectionModel, size_hw: tuple[int, int]) -> Tensor:
    """Return a black image for `model`, of shape (1, input channels, height, width)."""
    return torch.zeros(1, model.yaml.get("channels", 3), *size_hw)


def measure_cost(model: DetectionModel, size_hw: tuple[int, int]) -> Cost:
    """Count the parameters and FLOPs of a fused copy of `model`.

    Args:
        model: It is not modified.
        size_hw: The input's height and width in pixels.
    """
    from torch.utils.flop_counter import FlopCounterMode  # it imports Triton, which export does not need

    fused = fuse_for_inference(model)
    rows = dict(fused.model.named_children())
    counter = FlopCounterMode(display=False)
    module_flops: Counter[str] = Counter()
    channel_counts: dict[nn.Module, int] = {}

    def start_counting(name: str, *_: object) -> None:
        module_flops[name] -= counter.get_total_flops()

    def stop_counting(name: str, *_: object) -> None:
        module_flops[name] += counter.get_total_flops()

    def record_channel_count(row: nn.Module, inputs: object, output: object) -> None:
        feature_maps = list_tensors(inputs if row is fused.model[-1] else output)
        channel_counts[row] = sum(feature_map.shape[1] for feature_map in feature_maps)

    for name, module in (dict(iter_channel_layers(fused.model)) | rows).items():
        module.register_forward_pre_hook(partial(start_counting, name))
        module.register_forward_hook(partial(stop_counting, name))
    for row in rows.values():
        row.register_forward_hook(record_channel_count)
    with torch.no_grad(), counter:
        fused(create_example_input(fused, size_hw))
    row_costs = [
        RowCost(
            channels=channel_counts[row],
            parameters=sum(parameter.numel() for parameter in row.parameters()),
            flops=module_flops[name],
        )
        for name, row in rows.items()
    ]
    return Cost(
        parameters=sum(row.parameters for row in row_costs),
        flops=counter.get_total_flops(),
        rows=row_costs,
        module_flops=module_flops,
    )
