"""The groups of channels that can only be removed together, from torch-pruning's dependency graph."""

import math
import warnings
from collections import Counter, defaultdict
from copy import deepcopy
from dataclasses import dataclass
from itertools import chain
from typing import Literal

import numpy as np
import torch
import torch_pruning
from numpy.typing import NDArray
from torch import Tensor, nn
from ultralytics.nn.tasks import DetectionModel

from ultra_lightdefect.models.pruned_widths import get_output_layers
from ultra_lightdefect.nn.channels import Layer, is_channelwise
from ultra_lightdefect.nn.cost import create_example_input
from ultra_lightdefect.prune.tracing_proxies import ChannelMapping, TracingProxies

Axis = Literal["in", "out"]


@dataclass(frozen=True, eq=False)
class Member:
    """One axis of one layer in a group: its index `indices[i]` is removed with the group's channel `channels[i]`.

    A channel-wise layer has only an "out" axis.
    """

    layer: str  # the name from `iter_channel_layers(model.model)`
    axis: Axis
    indices: NDArray[np.intp]
    channels: NDArray[np.intp]


@dataclass(frozen=True, eq=False)
class Group:
    """The output channels of a convolution, and all the layer axes that depend on them."""

    size: int  # the channel count
    block_size: int  # this many adjacent channels share a norm statistic or a gate, and are removed together
    members: list[Member]


def find_groups(model: DetectionModel) -> tuple[list[Group], list[str]]:
    """Find the prunable channel groups.

    Args:
        model: An unfused CPU model whose C2f blocks are split (`create_prunable_copy`). It is not modified.

    Returns:
        The groups in layer order, and "name (class)" of each module that keeps all its channels.
    """
    traced = deepcopy(model).float().eval().requires_grad_(True)
    side = 4 * int(traced.stride.max())
    example_input = create_example_input(traced, (side, side))
    proxies = TracingProxies(traced, example_input)
    mappings = proxies.channel_mappings
    output_layers = list(chain(*get_output_layers(traced.model[-1])))
    graph = _build_dependency_graph(traced, example_input, output_layers)

    # Not `get_all_groups`: its order changes from run to run, and it may root a group at a depthwise convolution.
    candidates = []
    visited_names = {mappings[layer][0].layer_name for layer in output_layers}
    for root in traced.modules():
        if not (isinstance(root, nn.Conv2d) and root.groups == 1 and root in graph.module2node and root in mappings):
            continue
        if mappings[root][0].layer_name not in visited_names:
            group, is_prunable = _read_group(graph, root, mappings)
            candidates.append((group, is_prunable))
            visited_names.update(member.layer for member in group.members if member.axis == "out")

    # A sum of two concatenations with different boundaries makes groups overlap. Those groups are not pruned.
    owner_counts = Counter(key for group, _ in candidates for key in _collect_axis_indices(group))
    groups = [
        group
        for group, is_prunable in candidates
        if is_prunable and all(owner_counts[key] == 1 for key in _collect_axis_indices(group))
    ]
    return groups, proxies.skipped_modules


def _build_dependency_graph(
    model: DetectionModel, example_input: Tensor, output_layers: list[nn.Conv2d]
) -> torch_pruning.DependencyGraph:
    """Trace `model` up to its output layers, without box decoding."""
    outputs: list[Tensor] = []
    for layer in output_layers:
        layer.register_forward_hook(lambda _layer, _inputs, output: outputs.append(output))

    def run_model(traced: nn.Module, images: Tensor) -> list[Tensor]:
        traced(images)
        return outputs

    with torch.enable_grad(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Unwrapped parameters")  # the head's box scales, which have no channel axis
        graph = torch_pruning.DependencyGraph()
        return graph.build_dependency(model, example_input, forward_fn=run_model, verbose=False)


def _read_group(
    graph: torch_pruning.DependencyGraph, root: nn.Conv2d, mappings: dict[nn.Module, list[ChannelMapping]]
) -> tuple[Group, bool]:
    """Return the group of `root`'s output channels, and whether it is prunable: it reaches no skipped module."""
    index_pairs: dict[tuple[str, Axis], set[tuple[int, int]]] = defaultdict(set)
    is_prunable = True
    block_size = 1
    for item in graph.get_pruning_group(root, torch_pruning.prune_conv_out_channels, list(range(root.out_channels))):
        layer = item.dep.target.module
        if not isinstance(layer, Layer):
            continue
        if layer not in mappings:
            is_prunable = False
        axis: Axis = "out" if is_channelwise(layer) or graph.is_out_channel_pruning_fn(item.dep.handler) else "in"
        for mapping in mappings.get(layer, ()):
            indices = [(mapping.offset + index) // mapping.divisor for index in item.idxs]
            index_pairs[mapping.layer_name, axis].update(zip(indices, item.root_idxs, strict=True))
            block_size = math.lcm(block_size, mapping.divisor)
        if isinstance(layer, nn.GroupNorm):
            block_size = math.lcm(block_size, layer.num_channels // layer.num_groups)
    members = []
    for (layer_name, axis), pairs in index_pairs.items():
        table = np.array(sorted(pairs))
        members.append(Member(layer=layer_name, axis=axis, indices=table[:, 0], channels=table[:, 1]))
    return Group(size=root.out_channels, block_size=block_size, members=members), is_prunable


def _collect_axis_indices(group: Group) -> set[tuple[str, Axis, int]]:
    return {(member.layer, member.axis, index) for member in group.members for index in member.indices.tolist()}
