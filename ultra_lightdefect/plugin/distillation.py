"""The module path under which a mid-run checkpoint pickles its distillation wrapper."""

from ultra_lightdefect.distill.feature_distillation import FeatureDistillation

__all__ = ["FeatureDistillation"]
