"""Array conventions of the generator.

A field is a (height, width) float32 array. An image is (channels, height, width) float32 in [0, 1], with one or three
channels: in this planar layout, NumPy broadcasts a field over an image several times faster than with channels last.
"""

import cv2
import numpy as np
from numpy.typing import NDArray

# Always float32 at run time; NumPy's stubs promote arithmetic with a Python float to float64.
FloatArray = NDArray[np.floating]
Window = tuple[slice, slice]

SUBPIXEL_BITS = 4


def blur_field(field: FloatArray, sigma: float) -> FloatArray:
    """Return the Gaussian blur of a field; `sigma` is in pixels, and the kernel is truncated near 2.5 `sigma`."""
    kernel_size = 2 * max(1, round(2.5 * sigma)) + 1
    return cv2.GaussianBlur(field, (kernel_size, kernel_size), sigma)


def blur_image(image: FloatArray, sigma: float) -> FloatArray:
    """Return the Gaussian blur of each channel of an image; `sigma` is in pixels."""
    return np.stack([blur_field(channel, sigma) for channel in image])


def blend_images(base: FloatArray, overlay: FloatArray | float, alpha: FloatArray) -> FloatArray:
    """Interpolate from `base` to `overlay` by the field `alpha`, in [0, 1]."""
    return base + (overlay - base) * alpha


def compute_smooth_step(field: FloatArray, softness: float) -> FloatArray:
    """Map a field to [0, 1] with a linear ramp of width `softness`, centered on zero."""
    return np.clip(field / softness + 0.5, 0, 1)


def normalize_field(field: FloatArray) -> FloatArray:
    """Scale a field to zero mean and unit standard deviation."""
    mean, deviation = cv2.meanStdDev(field)
    return (field - mean.item()) / (deviation.item() + 1e-6)


def convert_to_alpha(canvas: NDArray[np.uint8]) -> FloatArray:
    """Convert a uint8 array to float32 in [0, 1]."""
    return canvas.astype(np.float32) / 255


def convert_to_planar(canvas: NDArray[np.uint8], channel_count: int) -> FloatArray:
    """Convert a (height, width, 3) uint8 RGB array to an image with `channel_count` channels."""
    if channel_count == 1:
        return convert_to_alpha(cv2.cvtColor(canvas, cv2.COLOR_RGB2GRAY))[None]
    return convert_to_alpha(np.stack(cv2.split(canvas)))


def build_rotation(angle: float) -> NDArray[np.float64]:
    """Return the (2, 2) matrix that rotates row vectors by `angle` radians, as `points @ matrix`."""
    return np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])


def build_coordinates(side: int, angle: float) -> tuple[FloatArray, FloatArray]:
    """Return two (side, side) fields of pixel coordinates from the image center, along and across `angle` radians."""
    axis = np.arange(side, dtype=np.float32) - side / 2
    cosine = float(np.cos(angle))
    sine = float(np.sin(angle))
    return axis * cosine + axis[:, None] * sine, axis[:, None] * cosine - axis * sine


def draw_path(canvas: NDArray[np.uint8], points: NDArray, color: float | list[float], thickness: int = 0) -> None:
    """Draw (n, 2) xy `points` in place: a polyline of `thickness` pixels, or a filled polygon if `thickness` is 0."""
    fixed_point = (points * 2**SUBPIXEL_BITS).astype(np.int32)
    if thickness == 0:
        cv2.fillPoly(canvas, [fixed_point], color, cv2.LINE_AA, SUBPIXEL_BITS)
    else:
        cv2.polylines(canvas, [fixed_point], False, color, thickness, cv2.LINE_AA, SUBPIXEL_BITS)


def draw_disk(canvas: NDArray[np.uint8], x: float, y: float, radius: float, color: float | list[float]) -> None:
    """Draw an antialiased disk in place; `x`, `y` and `radius` are in pixels."""
    scale = 2**SUBPIXEL_BITS
    cv2.circle(canvas, (int(x * scale), int(y * scale)), int(radius * scale), color, -1, cv2.LINE_AA, SUBPIXEL_BITS)
