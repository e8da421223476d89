"""Selection of the channels to remove. It works on masks, and does not modify the model."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from ultralytics.nn.tasks import DetectionModel

from ultra_lightdefect.nn.channels import (
    get_widths,
    is_channelwise,
    iter_channel_layers,
    keep_channels,
    sum_per_channel_pair,
)
from ultra_lightdefect.nn.cost import Cost
from ultra_lightdefect.prune.dependency_groups import Axis, Group
from ultra_lightdefect.prune.importance import ImportanceMethod, Scores

CHANNEL_MULTIPLE = 8  # the float32 lanes of AVX2, and the block size of INT8 kernels and NPUs

KeepMasks = dict[tuple[str, Axis], NDArray[np.bool_]]  # by layer name and axis: True for each channel that remains


@dataclass(frozen=True)
class _Removal:
    """The channels that a group would lose next."""

    channels: NDArray[np.intp]
    mean_score: float


class PruningPlan:
    """A greedy, global ranking of channels. It starts with every channel kept.

    Args:
        model: The model to score. For a method that needs gradients, its parameters hold them.
        groups: From `find_groups(model)`.
        method: The importance criterion.
        cost: From `measure_cost(model, size_hw)`.

    Attributes:
        keep_masks: The current selection.
    """

    def __init__(self, model: DetectionModel, groups: list[Group], method: ImportanceMethod, cost: Cost) -> None:
        self.keep_masks: KeepMasks = {}
        self._method = method
        self._cost = cost
        self._saliencies: dict[str, Scores] = {}
        for name, layer in iter_channel_layers(model.model):
            in_channels, out_channels = get_widths(layer)
            self.keep_masks[name, "in"] = np.ones(1 if is_channelwise(layer) else in_channels, bool)
            self.keep_masks[name, "out"] = np.ones(out_channels, bool)
            saliency = method.compute_saliency(layer)
            if saliency is not None:
                self._saliencies[name] = sum_per_channel_pair(layer, saliency.detach().double()).numpy()
        # A group that the method cannot score, such as one without a norm layer under "slim", is not pruned.
        self._group_keep_masks = {
            group: np.ones(group.size, bool)
            for group in groups
            if any(member.layer in self._saliencies for member in group.members)
        }

    def estimate_flops(self) -> float:
        """Return the FLOPs of the selection. It slightly underestimates the routers of dynamic convolutions."""
        removed_flops = (
            flops * (1 - self.keep_masks[name, "in"].mean() * self.keep_masks[name, "out"].mean())
            for name, flops in self._cost.module_flops.items()
            if (name, "out") in self.keep_masks
        )
        return self._cost.flops - sum(removed_flops)

    def compute_scores(self, group: Group) -> Scores:
        """Return the importance of each remaining channel of `group`, counting only the weights that remain."""
        sums = np.zeros(group.size)
        members = [member for member in group.members if member.layer in self._saliencies]
        for member in members:
            saliency = self._saliencies[member.layer]
            if member.axis == "out":
                axis_sums = saliency @ self.keep_masks[member.layer, "in"]
            else:
                axis_sums = self.keep_masks[member.layer, "out"] @ saliency
            np.add.at(sums, member.channels, axis_sums[member.indices])
        return self._method.normalize_scores(sums[self._group_keep_masks[group]] / len(members))

    def iter_steps(self) -> Iterator[KeepMasks]:
        """Repeatedly remove the least important channels of the whole network, until no group can lose more.

        Yields:
            `keep_masks` after each step. The next step modifies it.
        """
        layer_names = {group: {member.layer for member in group.members} for group in self._group_keep_masks}
        removals = {group: self._propose_removal(group) for group in self._group_keep_masks}
        while candidates := [(group, removal) for group, removal in removals.items() if removal]:
            group, removal = min(candidates, key=lambda candidate: candidate[1].mean_score)
            keep_mask = self._group_keep_masks[group]
            keep_mask[removal.channels] = False
            for member in group.members:
                self.keep_masks[member.layer, member.axis][member.indices] = keep_mask[member.channels]
            for other in removals:
                if layer_names[other] & layer_names[group]:
                    removals[other] = self._propose_removal(other)
            yield self.keep_masks

    def _propose_removal(self, group: Group) -> _Removal | None:
        """Return the lowest-scoring channels whose removal leaves the next lower multiple of `CHANNEL_MULTIPLE`."""
        channels = np.flatnonzero(self._group_keep_masks[group])
        multiple = math.lcm(group.block_size, CHANNEL_MULTIPLE)
        if len(channels) <= multiple:
            return None
        block_count = (len(channels) % multiple or multiple) // group.block_size
        block_scores = self.compute_scores(group).reshape(-1, group.block_size).mean(axis=1)
        lowest_blocks = np.argsort(block_scores, kind="stable")[:block_count]
        return _Removal(
            channels=channels.reshape(-1, group.block_size)[lowest_blocks].ravel(),
            mean_score=float(block_scores[lowest_blocks].mean()),
        )


def apply_keep_masks(model: DetectionModel, keep_masks: KeepMasks) -> None:
    """Remove from `model`, in place, the channels that are False in `keep_masks`."""
    for name, layer in iter_channel_layers(model.model):
        inputs = _convert_to_indices(keep_masks[name, "in"])
        outputs = _convert_to_indices(keep_masks[name, "out"])
        keep_channels(layer, inputs, outputs)


def _convert_to_indices(keep_mask: NDArray[np.bool_]) -> torch.Tensor | None:
    return None if keep_mask.all() else torch.from_numpy(np.flatnonzero(keep_mask))
