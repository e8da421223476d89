"""What a badly set camera does to a uint8 image. Training and the frame check's limits use the same functions."""

import cv2
import numpy as np
from numpy.random import Generator

from ultra_lightdefect.runtime.images import Image


def apply_gain(pixels: Image, gain: float) -> Image:
    return cv2.convertScaleAbs(pixels, alpha=gain)


def apply_defocus(pixels: Image, sigma: float) -> Image:
    return cv2.GaussianBlur(pixels, (0, 0), sigma)


def apply_motion_blur(pixels: Image, length: float, is_vertical: bool) -> Image:
    """Average over `length` pixels, rounded to an odd number so that nothing shifts."""
    kernel_length = 2 * int(length / 2) + 1
    return cv2.blur(pixels, (1, kernel_length) if is_vertical else (kernel_length, 1))


def add_noise(pixels: Image, sigma: float, rng: Generator) -> Image:
    """Add Gaussian noise of `sigma` gray levels to the brightness."""
    noise = rng.standard_normal(pixels.shape[:2], np.float32)
    if pixels.ndim == 3:
        noise = cv2.merge([noise] * pixels.shape[2])
    return cv2.addWeighted(pixels, 1, noise, sigma, 0, dtype=cv2.CV_8U)
