"""Training a student to imitate a teacher's features."""

from ultra_lightdefect.distill.distillation import distill

__all__ = ["distill"]
