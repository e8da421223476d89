"""Training runs that can be killed and resumed."""

from ultra_lightdefect.train.training import train

__all__ = ["train"]
