"""Structured channel pruning of a model in memory."""

import math
from copy import deepcopy
from dataclasses import dataclass

from ultralytics.nn.tasks import DetectionModel

from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.evaluation.metrics import require_same_classes
from ultra_lightdefect.models import pruned_widths
from ultra_lightdefect.nn.cost import Cost, measure_cost
from ultra_lightdefect.prune.dependency_groups import find_groups
from ultra_lightdefect.prune.gradients import accumulate_gradients
from ultra_lightdefect.prune.importance import get_method
from ultra_lightdefect.prune.plan import KeepMasks, PruningPlan, apply_keep_masks


@dataclass(frozen=True)
class PrunedModel:
    """A pruned copy of a model, before fine-tuning."""

    model: DetectionModel
    keep_masks: KeepMasks  # relative to `create_prunable_copy` of the original
    before: Cost
    after: Cost
    skipped_modules: list[str]  # "name (class)" of each module, such as attention, that keeps all its channels


def create_prunable_copy(model: DetectionModel) -> DetectionModel:
    """Return a copy of `model` that computes the same function, with its C2f blocks split and its widths recorded."""
    if model.is_fused():
        raise UserError("This model is fused: it has no batch norms. Prune the checkpoint that training wrote.")
    model = deepcopy(model)
    pruned_widths.split_c2f_blocks(model.model)
    pruned_widths.record_widths(model)
    return model


class ChannelPruner:
    """Builds pruned copies of a model.

    Args:
        model: An unfused CPU model. It is not modified.
        size_hw: The input's height and width in pixels, at which FLOPs are counted.
        method: A key of `importance.METHODS`.
        dataset: Training images, required only by a method that needs gradients.

    Attributes:
        model: The unpruned, prunable copy.
        plan: The channel selection, which starts with every channel. Advance it with `plan.iter_steps()`.
        before: The cost of `model`.
        skipped_modules: As in `PrunedModel`.
    """

    def __init__(
        self, model: DetectionModel, size_hw: tuple[int, int], method: str = "lamp", dataset: Dataset | None = None
    ) -> None:
        importance = get_method(method)
        self._size_hw = size_hw
        self.model = create_prunable_copy(model)
        self.before = measure_cost(self.model, size_hw)
        groups, self.skipped_modules = find_groups(self.model)
        if importance.needs_gradients:
            if dataset is None:
                raise UserError(f"method={method!r} computes a loss, so it needs a dataset.")
            require_same_classes(list(model.names.values()), dataset, f"method={method!r} computes a loss. The model")
            accumulate_gradients(self.model, dataset, size_hw)
        self.plan = PruningPlan(self.model, groups, importance, self.before)
        self.model.zero_grad()

    def build_pruned_model(self, keep_masks: KeepMasks | None = None) -> PrunedModel:
        """Return a copy with the channels in `keep_masks`, which defaults to the plan's current selection."""
        keep_masks = deepcopy(keep_masks or self.plan.keep_masks)
        pruned = deepcopy(self.model)
        apply_keep_masks(pruned, keep_masks)
        pruned_widths.record_widths(pruned)
        for row in pruned.model:
            row.np = sum(parameter.numel() for parameter in row.parameters())  # Ultralytics prints this count
        return PrunedModel(
            model=pruned,
            keep_masks=keep_masks,
            before=self.before,
            after=measure_cost(pruned, self._size_hw),
            skipped_modules=self.skipped_modules,
        )


def prune_to_flops(
    model: DetectionModel,
    speedup: float,
    size_hw: tuple[int, int],
    method: str = "lamp",
    dataset: Dataset | None = None,
) -> PrunedModel:
    """Return the first step of the pruning plan that has at most 1 / `speedup` of `model`'s FLOPs.

    `speedup` must exceed 1. The other arguments are those of `ChannelPruner`.

    Raises:
        UserError: `speedup` cannot be reached. The message gives the maximum.
    """
    if not speedup > 1:
        raise UserError(f"speedup={speedup} removes nothing. Give the ratio of FLOPs before to after, such as 2.")
    pruner = ChannelPruner(model, size_hw, method, dataset)
    max_flops = pruner.before.flops / speedup
    for _ in pruner.plan.iter_steps():
        if pruner.plan.estimate_flops() <= max_flops:
            pruned = pruner.build_pruned_model()
            if pruned.after.flops <= max_flops:
                return pruned
    max_speedup = pruner.before.flops / pruner.build_pruned_model().after.flops
    raise UserError(f"speedup={speedup} is out of reach: this model's limit is {math.floor(max_speedup * 100) / 100}.")
