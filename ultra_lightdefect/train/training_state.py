"""What `last.pt` holds besides Ultralytics' entries, so that a resumed run ends with the weights of an unbroken one."""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import torch
from torch import nn
from ultralytics.nn.tasks import DetectionModel

from ultra_lightdefect.data.crops import CropPlan
from ultra_lightdefect.data.documents import read_yaml
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.models.checkpoints import Checkpoint
from ultra_lightdefect.models.stored_preprocessing import get_preprocessing
from ultra_lightdefect.schemas.preprocessing import PreprocessingConfig
from ultra_lightdefect.train.datasets import HardNegatives

STATE_KEY = "lightdefect"
STATE_FORMAT_VERSION = 2  # format 1 had no such entry, and described its crops in the run's `data.yaml`


@dataclass(frozen=True, kw_only=True)
class TrainerSpec:
    """The options of a trainer that are not Ultralytics settings.

    Attributes:
        preprocessing: How the images are read.
        crops: None for whole images.
        hard_negatives: Defect-free boxes that the crops cover as well.
        new_images: The file names of the images that a retrained model has not seen. They are drawn more often.
        distillation: The name of the loss. The teacher is `teacher.pt`, beside `last.pt`.
        sparsity: The pruning method whose penalty is added, and its strength.
    """

    preprocessing: PreprocessingConfig
    crops: CropPlan | None = None
    hard_negatives: HardNegatives = field(default_factory=dict)
    new_images: frozenset[str] = frozenset()
    distillation: str | None = None
    sparsity: tuple[str, float] | None = None


def build_state(spec: TrainerSpec, model: nn.Module, ema: nn.Module, is_finished: bool) -> dict[str, Any]:
    """Return the checkpoint's `STATE_KEY` entry. Ultralytics stores only the EMA, and in half precision."""
    crops = spec.crops and {"side": spec.crops.side, "count": spec.crops.count, "transpose": spec.crops.transpose}
    return {
        "version": STATE_FORMAT_VERSION,
        "finished": is_finished,
        "image_scale": spec.preprocessing.scale,
        "crops": crops,
        "hard_negatives": dict(spec.hard_negatives),
        "distillation": spec.distillation,
        "sparsity": spec.sparsity,
        "model": _flatten_tensors(model),
        "ema": _flatten_tensors(ema),
    }


def _flatten_tensors(model: nn.Module) -> torch.Tensor:
    """One tensor is pickled much faster than hundreds."""
    return torch.cat([tensor.reshape(-1).float() for tensor in model.state_dict().values()]).cpu()


def restore_weights(checkpoint: Checkpoint, model: nn.Module, ema: nn.Module) -> None:
    """Load the exact weights of the model and its EMA, if the checkpoint has them."""
    if state := checkpoint.get(STATE_KEY):
        for module, values in ((model, state["model"]), (ema, state["ema"])):
            tensors = list(module.state_dict().values())
            for tensor, part in zip(tensors, values.split([tensor.numel() for tensor in tensors]), strict=True):
                tensor.copy_(part.view(tensor.shape))


def is_training_finished(checkpoint: Checkpoint) -> bool:
    if state := checkpoint.get(STATE_KEY):
        return state["finished"]
    return not 0 <= checkpoint["epoch"] < checkpoint["train_args"]["epochs"] - 1


def read_trainer_spec(checkpoint: Checkpoint, path: Path) -> TrainerSpec | None:
    """Return the spec of the run that wrote the mid-run checkpoint at `path`, or None if that was stock training."""
    model = checkpoint["ema"]
    preprocessing = get_preprocessing(getattr(model, "student_model", model))
    state = checkpoint.get(STATE_KEY)
    if state is None:
        return _read_format_1_spec(checkpoint, path, preprocessing)
    if state["version"] > STATE_FORMAT_VERSION:
        raise UserError(f"{path} has format version {state['version']}. Upgrade ultra-lightdefect.")
    return TrainerSpec(
        preprocessing=replace(preprocessing, scale=state["image_scale"]),
        crops=state["crops"] and _parse_crop_plan(state["crops"]),
        hard_negatives=state["hard_negatives"],
        distillation=state["distillation"],
        sparsity=state["sparsity"],
    )


def _parse_crop_plan(entry: dict[str, Any]) -> CropPlan:
    return CropPlan(side=entry["side"], count=entry["count"], transpose=entry["transpose"])


def _read_format_1_spec(checkpoint: Checkpoint, path: Path, preprocessing: PreprocessingConfig) -> TrainerSpec | None:
    data_file = path.resolve().parents[1] / "data.yaml"
    data = read_yaml(data_file) if data_file.is_file() else None
    if not isinstance(data, dict) or "lightdefect_view" not in data:
        return None
    crops = data["lightdefect_crops"]
    model = checkpoint["ema"]
    return TrainerSpec(
        # That data file lists copies of the images which are at the network's scale already.
        preprocessing=replace(preprocessing, scale=1.0 if crops else None),
        crops=crops and _parse_crop_plan(crops),
        distillation=getattr(model, "method", "l2") if hasattr(model, "student_model") else None,
    )


def drop_teacher_parameters(optimizer_state: dict[str, Any], optimizer: torch.optim.Optimizer) -> None:
    """In format 1, each parameter group of a distillation begins with the teacher's, which have no state."""
    for stored, group in zip(optimizer_state["param_groups"], optimizer.param_groups, strict=True):
        stored["params"] = stored["params"][len(stored["params"]) - len(group["params"]) :]


def create_snapshot(ema: nn.Module) -> nn.Module:
    """Return a copy of the EMA in the form that Ultralytics stores: half precision, and without its loss."""
    snapshot = deepcopy(ema).cpu().half().to(memory_format=torch.contiguous_format)
    for module in snapshot.modules():
        if isinstance(module, DetectionModel):
            module.__class__ = DetectionModel  # it may have trained in bfloat16
            module.criterion = None
    return snapshot
