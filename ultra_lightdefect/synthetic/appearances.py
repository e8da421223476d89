"""Defect appearances.

Each function takes a (channels, height, width) `patch`, a (height, width) coverage field `alpha`, and a `contrast` as a
fraction of full scale. It returns a new patch, which the caller clips to [0, 1].
"""

import math

import cv2
import numpy as np
from numpy.random import Generator

from .arrays import FloatArray, blend_images, blur_field, blur_image, compute_smooth_step
from .noise import generate_smooth_noise
from .sampling import sample_angle, sample_log_uniform

# Absorption per RGB channel of oil, rust and most other stains.
BROWN_ABSORPTION = np.array([0.15, 0.65, 1.3], np.float32)


def _compute_mean_level(patch: FloatArray, alpha: FloatArray) -> float:
    return float((patch * alpha).sum() / (len(patch) * alpha.sum() + 1e-6))


def _dilate_field(alpha: FloatArray, radius: int) -> FloatArray:
    return cv2.dilate(alpha, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1, 2 * radius + 1)))


def apply_darkening(rng: Generator, patch: FloatArray, alpha: FloatArray, contrast: float) -> FloatArray:
    """Attenuate the surface, or cover it with an opaque dark material."""
    level = _compute_mean_level(patch, alpha)
    if contrast > 0.2 and rng.random() < 0.3:
        return blend_images(patch, np.minimum(patch, max(0.02, level - contrast)), alpha)
    return patch * (1 - min(0.95, contrast / (level + 1e-3)) * alpha)


def apply_brightening(rng: Generator, patch: FloatArray, alpha: FloatArray, contrast: float) -> FloatArray:
    """Add light to the surface, or blend it toward white."""
    if rng.random() < 0.4:
        return patch + contrast * alpha
    return blend_images(patch, 1, min(1, contrast / (1.001 - _compute_mean_level(patch, alpha))) * alpha)


def apply_texture(rng: Generator, patch: FloatArray, alpha: FloatArray, contrast: float) -> FloatArray:
    """Replace the fine texture with a rougher one of the same mean."""
    height, width = alpha.shape
    stretch = sample_log_uniform(rng, 0.6, 1.7)
    noise = generate_smooth_noise(rng, (int(height * stretch), int(width / stretch)), rng.uniform(1.5, 3.5))
    return blend_images(patch, blur_image(patch, 1.2) + 0.6 * contrast * cv2.resize(noise, (width, height)), alpha)


def apply_smoothing(rng: Generator, patch: FloatArray, alpha: FloatArray, contrast: float) -> FloatArray:
    """Remove the fine texture, as glue or wear does; `contrast` has no effect."""
    return blend_images(patch, blur_image(patch, rng.uniform(3, 5)), np.minimum(1.5 * alpha, 1))


def apply_embossing(rng: Generator, patch: FloatArray, alpha: FloatArray, contrast: float) -> FloatArray:
    """Shade the shape as a dent or a bump under oblique light."""
    mean_thickness = float(alpha.sum() / (np.abs(cv2.Laplacian(alpha, -1)).sum() + 1e-3))
    relief = blur_field(alpha, min(2.5, 0.7 + 0.25 * mean_thickness))
    slope_x = cv2.Sobel(relief, -1, 1, 0)
    slope_y = cv2.Sobel(relief, -1, 0, 1)
    # Light along a straight groove would not reveal it, so the direction stays near that of the strongest slopes.
    angle = 0.5 * math.atan2(2 * float((slope_x * slope_y).sum()), float((slope_x**2 - slope_y**2).sum()))
    angle += rng.uniform(-0.7, 0.7) + math.pi * int(rng.integers(2))
    shading = math.cos(angle) * slope_x + math.sin(angle) * slope_y
    return patch + shading * (1.25 * contrast / (float(np.abs(shading).max()) + 1e-6))


def apply_rim(rng: Generator, patch: FloatArray, alpha: FloatArray, contrast: float) -> FloatArray:
    """Darken the shape and surround it with a bright rim."""
    rim = np.maximum(blur_field(_dilate_field(alpha, int(rng.integers(2, 4))), 0.7) - 1.5 * alpha, 0)
    return apply_darkening(rng, patch, alpha, contrast) + rng.uniform(0.5, 0.9) * contrast * rim


def apply_stain(rng: Generator, patch: FloatArray, alpha: FloatArray, contrast: float) -> FloatArray:
    """Shift the hue of a three-channel patch with a translucent dye."""
    if rng.random() < 0.5:
        absorption = BROWN_ABSORPTION * rng.uniform(0.8, 1.2, 3).astype(np.float32)
    else:
        absorption = rng.permutation(np.array([-0.3, rng.uniform(-0.3, 1), 1.1], np.float32))
    density = min(0.65, contrast / (_compute_mean_level(patch, alpha) + 0.05))
    return patch * (1 - density * absorption[:, None, None] * alpha)


def apply_distortion(rng: Generator, patch: FloatArray, alpha: FloatArray, contrast: float) -> FloatArray:
    """Displace the pattern, as a pulled thread does; `contrast` has no effect."""
    height, width = alpha.shape
    amplitude = rng.uniform(2.5, 5) * alpha
    cell_size = rng.uniform(4, 9)
    x = np.arange(width, dtype=np.float32) + amplitude * generate_smooth_noise(rng, alpha.shape, cell_size)
    y = np.arange(height, dtype=np.float32)[:, None] + amplitude * generate_smooth_noise(rng, alpha.shape, cell_size)
    return np.stack([cv2.remap(channel, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT) for channel in patch])


def apply_fraying(rng: Generator, patch: FloatArray, alpha: FloatArray, contrast: float) -> FloatArray:
    """Cut a hole that shows a gray backing, with loose bright fibers on its rim and sometimes across it."""
    fibers = generate_smooth_noise(rng, alpha.shape, rng.uniform(1.2, 2.5))
    hole = compute_smooth_step(blur_field(alpha, 1) * (1 + 0.3 * fibers) - 0.45, 0.25)
    if rng.random() < 0.4:
        angle = sample_angle(rng)
        x = np.arange(alpha.shape[1], dtype=np.float32) * math.cos(angle)
        y = np.arange(alpha.shape[0], dtype=np.float32)[:, None] * math.sin(angle)
        hole *= 1 - 0.8 * compute_smooth_step(np.sin((x + y) * rng.uniform(0.8, 1.6) + 0.5 * fibers) - 0.6, 0.5)
    level = _compute_mean_level(patch, alpha)
    depth = 1.2 * contrast + 0.08
    is_backlit = level < 0.2 or (level < 0.6 and rng.random() < 0.3)
    backing = min(1, level + depth) if is_backlit else max(0.02, level - depth)
    rim = blur_field(_dilate_field(alpha, int(rng.integers(2, 4))), 0.8)
    frayed = blend_images(patch, min(1, level + 0.4), rim * np.clip(0.3 + 0.4 * fibers, 0, 1))
    return blend_images(frayed - 0.05 * rim * np.maximum(-fibers, 0), backing, hole)


APPEARANCES = {
    "dark": apply_darkening,
    "bright": apply_brightening,
    "textured": apply_texture,
    "smoothed": apply_smoothing,
    "embossed": apply_embossing,
    "rimmed": apply_rim,
    "stained": apply_stain,
    "distorted": apply_distortion,
    "frayed": apply_fraying,
}
