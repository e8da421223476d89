"""A student with a frozen teacher, as one module that Ultralytics' trainer can train, average and save."""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from ultralytics.nn.tasks import DetectionModel

from ultra_lightdefect.nn.feature_losses import FEATURE_LOSSES

SCORE_WEIGHTED_METHOD = "l2"  # Ultralytics' own loss
PROBE_SIDE = 128


class FeatureDistillation(nn.Module):
    """Adds a loss between the inputs of the two heads. Its attribute names are those that Ultralytics looks for.

    Attributes:
        student_model: The model that is trained.
        projector: For each level, the learned module that holds the adapter and, except for "l2", computes the loss.
        teacher_model: None in a saved copy. It is not a child module, so it is not trained, averaged or saved.
    """

    __module__ = "ultra_lightdefect.plugin.distillation"  # the path that checkpoints pickle

    teacher_model: Any

    def __init__(self, teacher: DetectionModel, student: DetectionModel, method: str, weight: float) -> None:
        """
        Args:
            teacher: On the student's device, with its input channels and strides. It is modified.
            student: Has the training settings as `args`.
            method: A key of `FEATURE_LOSSES`, or "l2".
            weight: Of the distillation loss.
        """
        super().__init__()
        self.student_model = student
        self.method = method
        self.dis = weight
        for name in ("stride", "names", "nc", "yaml", "args"):
            setattr(self, name, getattr(student, name, None))
        teacher.eval().requires_grad_(False)
        widths = zip(_measure_head_widths(student), _measure_head_widths(teacher), strict=True)
        build_projector = FEATURE_LOSSES.get(method, _build_l2_projector)
        self.projector = nn.ModuleList(build_projector(*pair) for pair in widths).to(next(student.parameters()).device)
        if method != SCORE_WEIGHTED_METHOD:  # only features are used, and the head is a third of the work
            teacher.fuse(verbose=False)
            teacher.model[-1] = _HeadInputs(teacher.model[-1])
        vars(self)["teacher_model"] = teacher

    def forward(self, inputs: Any, *args: Any, **kwargs: Any) -> Any:
        """Return the loss of a batch dictionary, or the student's output for images."""
        if isinstance(inputs, dict):
            return self.loss(inputs, *args, **kwargs)
        return self.student_model(inputs, *args, **kwargs)

    def loss(self, batch: dict[str, Any], preds: Any = None) -> tuple[Tensor, dict[str, Tensor]]:
        """Return the losses summed over the batch, with the distillation loss last, and their means by name."""
        images = batch["img"]
        outputs = self.student_model(images) if preds is None else preds
        losses, means = self.student_model.loss(batch, outputs)
        distillation_loss = torch.zeros(1, device=images.device)
        if self.training:
            with torch.no_grad():
                teacher_outputs = self.teacher_model(images)
            with torch.autocast(images.device.type, enabled=False):
                distillation_loss += self.dis * self._compare_features(_get_features(outputs), teacher_outputs)
        return torch.cat([losses, distillation_loss * len(images)]), means | {"dis_loss": distillation_loss.detach()}

    def _compare_features(self, student_levels: list[Tensor], teacher_outputs: Any) -> Tensor:
        teacher_levels = _get_features(teacher_outputs)
        levels = zip(self.projector, student_levels, teacher_levels, strict=True)
        if self.method != SCORE_WEIGHTED_METHOD:
            return torch.stack([loss(student.float(), teacher.float()) for loss, student, teacher in levels]).sum()
        logits = torch.stack([branch["scores"].float() for branch in _get_branches(teacher_outputs)]).mean(0)
        scores = logits.sigmoid().amax(1, keepdim=True).split([level[0, 0].numel() for level in teacher_levels], 2)
        losses = []
        for (projector, student, teacher), weights in zip(levels, scores, strict=True):
            errors = F.mse_loss(projector(student.float()), teacher.float(), reduction="none").flatten(2)
            losses.append((errors * weights).sum() / (weights.sum() * teacher.shape[1] + 1e-9))
        return torch.stack(losses).sum()

    @property
    def criterion(self) -> Any:
        return self.student_model.criterion

    @criterion.setter
    def criterion(self, criterion: Any) -> None:
        self.student_model.criterion = criterion

    @property
    def end2end(self) -> bool:
        return self.student_model.end2end

    @end2end.setter
    def end2end(self, end2end: bool) -> None:
        self.student_model.end2end = end2end

    def init_criterion(self) -> Any:
        return self.student_model.init_criterion()

    def set_head_attr(self, **attributes: Any) -> None:
        self.student_model.set_head_attr(**attributes)

    def _remove_feature_hooks(self) -> None:
        """Ultralytics calls this before it unwraps the student. A checkpoint of format 1 has such hooks."""
        for layer in self.student_model.model:
            layer._forward_hooks.clear()


class _HeadInputs(nn.Module):
    """Replaces a head, and returns its inputs as a head in training mode does."""

    def __init__(self, head: Any) -> None:
        super().__init__()
        self.i = head.i
        self.f = head.f

    def forward(self, levels: list[Tensor]) -> dict[str, list[Tensor]]:
        return {"feats": levels}


def _get_branches(outputs: Any) -> list[dict[str, Any]]:
    """Return a head's raw outputs: one dictionary, or two for an NMS-free head, the one-to-many branch first."""
    outputs = outputs[1] if isinstance(outputs, tuple) else outputs
    branches = [outputs[name] for name in ("one2many", "one2one") if outputs.get(name)]
    return branches or [outputs]


def _get_features(outputs: Any) -> list[Tensor]:
    return _get_branches(outputs)[0]["feats"]


@torch.no_grad()
def _measure_head_widths(model: DetectionModel) -> list[int]:
    was_training = model.training
    images = next(model.parameters()).new_zeros(1, model.yaml.get("channels", 3), PROBE_SIDE, PROBE_SIDE)
    levels = _get_features(model.eval()(images))
    model.train(was_training)
    return [level.shape[1] for level in levels]


def _build_l2_projector(student_channels: int, teacher_channels: int) -> nn.Module:
    first = nn.Conv2d(student_channels, teacher_channels, 1)
    return nn.Sequential(first, nn.ReLU(inplace=True), nn.Conv2d(teacher_channels, teacher_channels, 1))
