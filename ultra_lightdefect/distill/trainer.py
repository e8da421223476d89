"""The trainer that wraps its model in `FeatureDistillation`."""

from typing import Any, override

from ultra_lightdefect.distill.feature_distillation import FeatureDistillation
from ultra_lightdefect.models.checkpoints import load_trained
from ultra_lightdefect.train.trainer import Trainer

TEACHER_FILENAME = "teacher.pt"  # beside `last.pt`


class DistillationTrainer(Trainer):
    """The loss is `spec.distillation`, and its weight is the stock setting `dis`."""

    model: Any

    @override
    def set_model_attributes(self) -> None:
        """Runs once the student is on its device, and before the optimizer, the EMA and DDP take the model."""
        super().set_model_attributes()
        assert self.spec.distillation is not None
        teacher = load_trained(self.wdir / TEACHER_FILENAME).to(self.device)
        self.model = FeatureDistillation(teacher, self.model, self.spec.distillation, self.args.dis)
        self.optimize_model(teacher)
        if self.checkpoint:
            self.model.projector.load_state_dict(self.checkpoint["ema"].projector.state_dict())
