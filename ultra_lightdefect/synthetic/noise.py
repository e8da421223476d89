"""Noise fields with zero mean and approximately unit standard deviation."""

import math
from statistics import NormalDist

import cv2
import numpy as np
from numpy.random import Generator

from .arrays import FloatArray, build_coordinates, build_rotation, normalize_field

UNIFORM_TO_UNIT_VARIANCE = math.sqrt(12)
NORMAL_QUANTILES = np.array([NormalDist().inv_cdf((index + 0.5) / 256) for index in range(256)], np.float32)
# Cubic upsampling by a large factor is slow, so beyond this one the remainder is linear.
MAX_CUBIC_FACTOR = 6


def generate_normal_noise(rng: Generator, shape: tuple[int, ...]) -> FloatArray:
    """Generate independent normal values of `shape` (height, width), quantized to 256 levels for speed."""
    count = math.prod(shape)
    random_bytes = rng.bit_generator.random_raw(count // 8 + 1).view(np.uint8)
    return cv2.LUT(random_bytes[:count].reshape(shape), NORMAL_QUANTILES)


def generate_white_noise(rng: Generator, shape: tuple[int, ...]) -> FloatArray:
    """Generate independent uniform values of the given `shape`; they are several times faster than normal ones."""
    return (rng.random(shape, dtype=np.float32) - 0.5) * UNIFORM_TO_UNIT_VARIANCE


def generate_smooth_noise(rng: Generator, shape: tuple[int, ...], cell_size: float) -> FloatArray:
    """Generate a field of `shape` (height, width) with features of about `cell_size` pixels."""
    height, width = shape
    grid = generate_white_noise(rng, (int(height / cell_size) + 2, int(width / cell_size) + 2))
    if cell_size < 2 * MAX_CUBIC_FACTOR:
        return cv2.resize(grid, (width, height), interpolation=cv2.INTER_CUBIC)
    grid = cv2.resize(grid, None, fx=MAX_CUBIC_FACTOR, fy=MAX_CUBIC_FACTOR, interpolation=cv2.INTER_CUBIC)
    return cv2.resize(grid, (width, height))


def generate_fractal_noise(rng: Generator, shape: tuple[int, ...], cell_size: float, gain: float) -> FloatArray:
    """Generate a power-law field of `shape` (height, width).

    Args:
        rng: Source of randomness.
        shape: Height and width in pixels.
        cell_size: Feature size of the coarsest octave, in pixels.
        gain: Amplitude of each octave relative to the next coarser one; 1 gives a 1/f amplitude spectrum.
    """
    height, width = shape
    field = generate_white_noise(rng, (int(height / cell_size) + 2, int(width / cell_size) + 2))
    amplitude = 1.0
    while cell_size > 3:
        cell_size /= 2.2
        amplitude *= gain
        size = (int(width / cell_size) + 2, int(height / cell_size) + 2)
        field = cv2.resize(field, size, interpolation=cv2.INTER_CUBIC)
        field += amplitude * generate_white_noise(rng, field.shape)
    return normalize_field(cv2.resize(field, (width, height), interpolation=cv2.INTER_CUBIC))


def generate_stretched_noise(rng: Generator, side: int, stretch: float, angle: float, gain: float) -> FloatArray:
    """Generate a (side, side) power-law field, elongated `stretch` times along `angle` radians."""
    diagonal = int(side * 1.42) + 2
    source = generate_fractal_noise(rng, (diagonal, int(diagonal / stretch) + 3), rng.uniform(4, 24), gain)
    linear = build_rotation(angle) / [[stretch], [1]]
    offset = np.array(source.shape[::-1]) / 2 - linear @ [side / 2, side / 2]
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    matrix = np.column_stack([linear, offset])
    return cv2.warpAffine(source, matrix, (side, side), flags=flags, borderMode=cv2.BORDER_REFLECT)


def generate_warped_coordinates(
    rng: Generator, side: int, angle: float, amplitude: float
) -> tuple[FloatArray, FloatArray]:
    """Generate two (side, side) coordinate fields, rotated by `angle` radians and displaced by `amplitude` pixels."""
    along, across = build_coordinates(side, angle)
    cell_size = rng.uniform(50, 140)
    along += amplitude * generate_smooth_noise(rng, along.shape, cell_size)
    across += amplitude * generate_smooth_noise(rng, along.shape, cell_size)
    return along, across


def generate_cell_distance(rng: Generator, shape: tuple[int, ...], cell_size: float) -> tuple[FloatArray, FloatArray]:
    """Generate a Voronoi diagram of `shape` (height, width) with cells of about `cell_size` pixels.

    Returns:
        The field of distances to the nearest site, in pixels, and a field with one random value for each cell.
    """
    height, width = shape
    site_count = int(height * width / cell_size**2) + 3
    sites = np.ones(shape, np.uint8)
    sites[rng.integers(height, size=site_count), rng.integers(width, size=site_count)] = 0
    distance, labels = cv2.distanceTransformWithLabels(sites, cv2.DIST_L2, 5, labelType=cv2.DIST_LABEL_PIXEL)
    return distance, generate_white_noise(rng, (site_count + 1,)).take(labels)
