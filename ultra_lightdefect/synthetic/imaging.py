"""Illumination and the camera model."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from .arrays import FloatArray, blur_field, build_coordinates, compute_smooth_step
from .noise import generate_normal_noise, generate_smooth_noise, generate_warped_coordinates
from .sampling import sample_angle, sample_log_uniform, sample_sign

# Illumination has low spatial frequencies only, so it is computed on a grid of this side and upsampled.
LIGHTING_SIDE = 48
HIGHLIGHT_QUANTILE = 0.93
MAX_HIGHLIGHT_LEVEL = 0.96


@dataclass(frozen=True)
class Camera:
    """Optical blur (`blur_sigma`, pixels) and sensor noise (`noise_sigma`, fraction of full scale)."""

    blur_sigma: float
    noise_sigma: float


def sample_camera(rng: Generator, is_binary: bool) -> Camera:
    """Sample a camera; a binarized scan (`is_binary`) has no noise, and only the blur of resampling."""
    if is_binary:
        return Camera(0.1 if rng.random() < 0.6 else rng.uniform(0.4, 0.7), 0)
    blur_sigma = rng.uniform(0.9, 1.7) if rng.random() < 0.12 else rng.uniform(0.3, 0.8)
    return Camera(blur_sigma, sample_log_uniform(rng, 0.002, 0.025))


def generate_fold_shading(rng: Generator, side: int) -> FloatArray:
    """Generate a (side, side) field of gains near 1: the soft folds and wrinkles of cloth."""
    along, across = generate_warped_coordinates(rng, LIGHTING_SIDE, sample_angle(rng, 0.2), rng.uniform(2, 7))
    gain = 1 + rng.uniform(0, 0.03) * generate_smooth_noise(rng, along.shape, rng.uniform(3, 9))
    for _ in range(rng.integers(1, 5)):
        distance = (across + rng.normal(0, 0.5) * along + rng.uniform(-0.5, 0.5) * LIGHTING_SIDE) / rng.uniform(1.5, 6)
        gain += rng.uniform(0.03, 0.2) * distance / (1 + distance**2) ** 2
    return cv2.resize(gain, (side, side))


def _generate_illumination(rng: Generator, side: int, strength: float) -> FloatArray:
    along, across = build_coordinates(LIGHTING_SIDE, sample_angle(rng))
    along /= LIGHTING_SIDE
    across /= LIGHTING_SIDE
    log_gain = rng.normal(0, 0.3) * along + rng.uniform(0, 0.06) * generate_smooth_noise(rng, along.shape, 24)
    if rng.random() < 0.35:  # Vignetting.
        log_gain -= rng.uniform(0.2, 1.3) * (along**2 + across**2 - 0.15)
    if rng.random() < 0.25:  # A specular highlight, round or elongated.
        squared_distance = (along - rng.uniform(-0.4, 0.4)) ** 2 + (rng.random() ** 2 * across) ** 2
        log_gain += rng.uniform(0.15, 0.6) * np.exp(-squared_distance / rng.uniform(0.02, 0.1))
    if rng.random() < 0.2:  # A shadow with a soft edge.
        distance = sample_sign(rng) * across + rng.normal(0, 0.6) * along**2 - rng.uniform(0, 0.35)
        log_gain -= rng.uniform(0.15, 0.7) * compute_smooth_step(distance, rng.uniform(0.05, 0.3))
    return cv2.resize(np.exp(strength * log_gain), (side, side))


def apply_lighting(rng: Generator, image: FloatArray, strength: float) -> FloatArray:
    """Return a square `image` with random illumination, exposure, gamma and contrast, scaled by `strength` (0 to 1)."""
    exposure = 2 ** (strength * rng.uniform(-0.35, 0.4))
    image = image * _generate_illumination(rng, image.shape[-1], strength)
    # As with automatic exposure, only a small part of the image saturates.
    levels = np.sort(image[:, ::8, ::8], axis=None)
    highlight_level = float(levels[int(HIGHLIGHT_QUANTILE * len(levels))])
    image = np.clip(image * min(exposure, MAX_HIGHLIGHT_LEVEL / max(highlight_level, 1e-3)), 1e-3, 1)
    if rng.random() < 0.35:
        gamma = 2 ** (strength * rng.uniform(-0.5, 0.5))
        image = cv2.pow(image.reshape(-1, image.shape[-1]), gamma).reshape(image.shape)
    if rng.random() < 0.25:
        haze = strength * rng.uniform(0.05, 0.35)
        image = image * (1 - haze) + haze * rng.uniform(0.2, 0.8)
    return image


def capture_image(rng: Generator, image: FloatArray, camera: Camera) -> NDArray[np.uint8]:
    """Blur a square `image`, add sensor noise, and quantize it to (side, side, 3) uint8 RGB."""
    channels = []
    for channel in image:
        blurred = blur_field(channel, camera.blur_sigma)
        noise = generate_normal_noise(rng, channel.shape)
        channels.append(cv2.addWeighted(blurred, 255, noise, 255 * camera.noise_sigma, 0, dtype=cv2.CV_8U))
    return cv2.merge(channels if len(channels) == 3 else channels * 3)
