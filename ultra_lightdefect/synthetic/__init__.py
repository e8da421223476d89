"""Procedurally generated surfaces with labeled defects, for pretraining. Depends on NumPy and OpenCV only."""

from .classes import CLASS_NAMES
from .generator import SyntheticSample, generate_sample

__all__ = ["CLASS_NAMES", "SyntheticSample", "generate_sample"]
