"""Random scalars, colors and outlines."""

import colorsys
import math
from collections.abc import Mapping

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from .arrays import FloatArray

OUTLINE_ANGLES = np.linspace(0, 2 * np.pi, 33)
UNIT_CIRCLE = np.stack([np.cos(OUTLINE_ANGLES), np.sin(OUTLINE_ANGLES)], axis=1)
OUTLINE_HARMONICS = np.arange(2, 10)[:, None]


def sample_log_uniform(rng: Generator, low: float, high: float) -> float:
    """Sample a value between `low` and `high` whose logarithm is uniform."""
    return low * (high / low) ** rng.random()


def sample_option[Option](rng: Generator, weights: Mapping[Option, float]) -> Option:
    """Sample a key of `weights` with a probability proportional to its value."""
    remainder = rng.random() * sum(weights.values())
    for option, weight in weights.items():
        remainder -= weight
        if remainder < 0:
            return option
    return next(iter(weights))


def sample_sign(rng: Generator) -> int:
    """Sample -1 or 1."""
    return -1 if rng.random() < 0.5 else 1


def sample_angle(rng: Generator, aligned_probability: float = 0.6) -> float:
    """Sample an angle in radians, which is near an image axis with probability `aligned_probability`."""
    if rng.random() < aligned_probability:
        return int(rng.integers(4)) * math.pi / 2 + rng.normal(0, 0.02)
    return rng.uniform(0, 2 * math.pi)


def sample_rgb(rng: Generator, saturation: tuple[float, float], value: tuple[float, float]) -> list[float]:
    """Sample an RGB color in [0, 1] of any hue, with HSV `saturation` and `value` in the given ranges."""
    return list(colorsys.hsv_to_rgb(rng.random(), rng.uniform(*saturation), rng.uniform(*value)))


def sample_color(rng: Generator, channel_count: int, value: tuple[float, float]) -> FloatArray:
    """Sample a (channel_count, 1, 1) material color whose brightest channel is in the range `value`."""
    if channel_count == 1:
        return np.full((1, 1, 1), rng.uniform(*value), np.float32)
    # Wood, leather, paper, rust and copper all have hues between red and yellow.
    hue = rng.uniform(0.02, 0.16) if rng.random() < 0.35 else rng.random()
    rgb = colorsys.hsv_to_rgb(hue, 0.85 * rng.random() ** 1.6, rng.uniform(*value))
    return np.array(rgb, np.float32).reshape(3, 1, 1)


def sample_outline(rng: Generator, roughness: float) -> NDArray[np.float64]:
    """Sample a closed (33, 2) outline of maximum radius 1; `roughness` 0 is a circle, and 0.5 is strongly lobed."""
    amplitudes = rng.normal(0, roughness, OUTLINE_HARMONICS.shape) / OUTLINE_HARMONICS
    phases = rng.uniform(0, 2 * np.pi, OUTLINE_HARMONICS.shape)
    radii = np.exp((amplitudes * np.sin(OUTLINE_HARMONICS * OUTLINE_ANGLES + phases)).sum(axis=0))
    return UNIT_CIRCLE * (radii / radii.max())[:, None]


def integrate_headings(headings: NDArray, length: float) -> NDArray[np.float64]:
    """Return the (n + 1, 2) path from the origin that follows (n,) `headings`, in radians, for `length` pixels."""
    points = np.zeros((len(headings) + 1, 2))
    points[1:, 0] = np.cos(headings)
    points[1:, 1] = np.sin(headings)
    return points.cumsum(axis=0) * (length / len(headings))
