"""`yolo train resume` on a checkpoint that a `lightdefect` command wrote."""

from pathlib import Path
from typing import Any

from ultralytics.nn.tasks import torch_safe_load

from ultra_lightdefect.distill.trainer import DistillationTrainer
from ultra_lightdefect.prune.sparsity import SparsityTrainer
from ultra_lightdefect.train.trainer import Trainer
from ultra_lightdefect.train.training_state import read_trainer_spec


def find_trainer_class(model: Any, resume: bool | str | Path) -> type[Trainer] | None:
    """Return the trainer that continues the run, or None if stock training started it.

    Args:
        model: The `ultralytics.YOLO` on which `train` was called.
        resume: True for the model's own checkpoint, or the path of another.
    """
    path = model.ckpt_path if resume is True else resume
    if not path or not Path(path).is_file():
        return None
    checkpoint = model.ckpt if resume is True else torch_safe_load(path)[0]
    spec = read_trainer_spec(checkpoint, Path(path)) if checkpoint and checkpoint.get("optimizer") else None
    if spec is None:
        return None
    if spec.distillation:
        return DistillationTrainer.bind_spec(spec)
    return SparsityTrainer.bind_spec(spec) if spec.sparsity else Trainer.bind_spec(spec)
