"""Distillation losses on one feature level.

Each loss is built from the student's and the teacher's channel counts, and owns a 1x1 adapter between them. It is
called with both feature maps, which have the same height and width, and returns a scalar.
"""

from collections.abc import Callable

import torch
import torch.nn.functional as F
from torch import Tensor, nn


def standardize_channels(features: Tensor) -> Tensor:
    """Give each channel zero mean and unit variance over the batch, so that one loss weight suits any two models."""
    return F.batch_norm(features, None, None, training=True)


def compute_channel_wise_divergence(student: Tensor, teacher: Tensor, temperature: float = 1.0) -> Tensor:
    """Compute KL(teacher || student) between softmaxes over positions.

    Args:
        student: Shape (batch, channels, height, width).
        teacher: The same shape.
        temperature: Divides both inputs.

    Returns:
        A scalar: the mean over images and channels, times `temperature` squared.
    """
    log_student = (student.flatten(2) / temperature).log_softmax(-1)
    log_teacher = (teacher.flatten(2) / temperature).log_softmax(-1)
    return temperature**2 * (log_teacher.exp() * (log_teacher - log_student)).sum(-1).mean()


class ChannelWiseLoss(nn.Module):
    """CWD (Shu et al., ICCV 2021) on standardized features."""

    def __init__(self, student_channels: int, teacher_channels: int) -> None:
        super().__init__()
        self.adapter = nn.Conv2d(student_channels, teacher_channels, 1, bias=False)

    def forward(self, student: Tensor, teacher: Tensor) -> Tensor:
        return compute_channel_wise_divergence(
            standardize_channels(self.adapter(student)), standardize_channels(teacher)
        )


class MimicLoss(nn.Module):
    """MIMIC (Li et al., CVPR 2017): the mean squared difference of standardized features."""

    def __init__(self, student_channels: int, teacher_channels: int) -> None:
        super().__init__()
        self.adapter = nn.Conv2d(student_channels, teacher_channels, 1, bias=False)

    def forward(self, student: Tensor, teacher: Tensor) -> Tensor:
        return F.mse_loss(standardize_channels(self.adapter(student)), standardize_channels(teacher))


class MaskedGenerativeLoss(nn.Module):
    """MGD (Yang et al., ECCV 2022): reconstruct the teacher's standardized features from masked student features.

    It is a sum over each image's features, so it grows with the input size and the teacher's width.
    """

    mask_ratio = 0.65
    alpha = 2e-5

    def __init__(self, student_channels: int, teacher_channels: int) -> None:
        super().__init__()
        self.adapter = nn.Conv2d(student_channels, teacher_channels, 1, bias=False)
        self.generator = nn.Sequential(
            nn.Conv2d(teacher_channels, teacher_channels, 3, padding=1),
            nn.ReLU(),
            nn.Conv2d(teacher_channels, teacher_channels, 3, padding=1),
        )

    def forward(self, student: Tensor, teacher: Tensor) -> Tensor:
        visible = torch.rand_like(student[:, :1]) >= self.mask_ratio
        reconstructed = self.generator(standardize_channels(self.adapter(student)) * visible)
        return self.alpha * F.mse_loss(reconstructed, standardize_channels(teacher), reduction="sum") / len(student)


FEATURE_LOSSES: dict[str, Callable[[int, int], nn.Module]] = {
    "cwd": ChannelWiseLoss,
    "mimic": MimicLoss,
    "mgd": MaskedGenerativeLoss,
}
