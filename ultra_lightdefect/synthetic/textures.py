"""Material textures. Each function returns a (side, side) field of approximately unit standard deviation."""

import math

import cv2
import numpy as np
from numpy.random import Generator

from .arrays import FloatArray, blur_field, build_coordinates, build_rotation, draw_path, normalize_field
from .noise import (
    generate_cell_distance,
    generate_fractal_noise,
    generate_smooth_noise,
    generate_stretched_noise,
    generate_warped_coordinates,
    generate_white_noise,
)
from .sampling import sample_angle, sample_log_uniform, sample_option, sample_outline, sample_sign

PROFILE_LENGTH = 1024


def generate_isotropic_texture(rng: Generator, side: int) -> FloatArray:
    """Generate power-law noise, sometimes rectified: cast metal, stone, paper."""
    field = generate_fractal_noise(rng, (side, side), sample_log_uniform(rng, 3, 64), rng.uniform(0.75, 1.5))
    if rng.random() < 0.3:
        return sample_sign(rng) * normalize_field(np.abs(field))
    return field


def generate_rolled_texture(rng: Generator, side: int) -> FloatArray:
    """Generate mildly stretched noise with bands along the rolling direction."""
    angle = sample_angle(rng, 0.85)
    grain = generate_stretched_noise(rng, side, rng.uniform(1.2, 4), angle, rng.uniform(0.9, 1.5))
    bands = generate_stretched_noise(rng, side, 60, angle, 0.7)
    return grain + rng.uniform(0, 0.7) * bands


def generate_brushed_texture(rng: Generator, side: int) -> FloatArray:
    """Generate strongly stretched noise: brushed or ground metal."""
    field = generate_stretched_noise(rng, side, sample_log_uniform(rng, 6, 60), sample_angle(rng), rng.uniform(1, 1.8))
    return field + rng.uniform(0.1, 0.5) * generate_white_noise(rng, field.shape)


def _sample_profile(rng: Generator, coordinate: FloatArray, cell_size: float) -> FloatArray:
    """Evaluate one-dimensional smooth noise at a field of pixel coordinates."""
    profile = generate_smooth_noise(rng, (1, PROFILE_LENGTH), 2 * cell_size)[0]
    return profile.take((2 * coordinate).astype(np.int32) & (PROFILE_LENGTH - 1))


def generate_machined_texture(rng: Generator, side: int) -> FloatArray:
    """Generate concentric tool marks: one set for turned metal, two crossing sets for milled metal."""
    field = 0.3 * generate_white_noise(rng, (side, side))
    x, y = build_coordinates(side, 0)
    for _ in range(sample_option(rng, {1: 2, 2: 1})):
        radius = cv2.magnitude(x + rng.normal(0, side), y + rng.normal(0, side))
        field += _sample_profile(rng, radius, rng.uniform(1, 4))
    return normalize_field(field)


def generate_wood_texture(rng: Generator, side: int) -> FloatArray:
    """Generate warped growth rings with fibers along them."""
    angle = sample_angle(rng, 0.8)
    across = build_coordinates(side, angle)[1]
    across += rng.uniform(1, 9) * generate_smooth_noise(rng, across.shape, rng.uniform(70, 160))
    rings = _sample_profile(rng, across, rng.uniform(2, 9))
    return 0.8 * rings + 0.6 * generate_stretched_noise(rng, side, rng.uniform(5, 15), angle, 1.5)


def generate_speckle_texture(rng: Generator, side: int) -> FloatArray:
    """Generate dense specks: granite, sandblasted metal, coatings."""
    field = generate_smooth_noise(rng, (side, side), rng.uniform(1.2, 4))
    specks = np.maximum(field - rng.uniform(-1, 0.7), 0)
    return sample_sign(rng) * normalize_field(specks) + 0.3 * generate_smooth_noise(rng, field.shape, 14)


def generate_cell_texture(rng: Generator, side: int) -> FloatArray:
    """Generate Voronoi cells, domed as in leather or flat as in crystal grains."""
    distance, values = generate_cell_distance(rng, (side, side), sample_log_uniform(rng, 4, 18))
    flatness = rng.random()
    return normalize_field(blur_field(flatness * values - (1 - flatness) * normalize_field(distance), 0.6))


def generate_dead_leaves_texture(rng: Generator, side: int) -> FloatArray:
    """Generate overlapping flakes: chipboard, terrazzo, aggregate."""
    tile_side = side * 2 // 3
    canvas = np.full((tile_side, tile_side), 128, np.uint8)
    outline = sample_outline(rng, 0.4)[::4] * [1, rng.uniform(0.25, 1)]
    variants = [outline @ build_rotation(angle) for angle in rng.uniform(0, 2 * math.pi, 8)]
    max_radius = tile_side * rng.uniform(0.1, 0.2)
    for index, (x, y, size, level) in enumerate(rng.random((170, 4)).tolist()):
        points = variants[index % len(variants)] * max_radius * 0.3**size + (x * tile_side, y * tile_side)
        draw_path(canvas, points, 255 * level)
    field = normalize_field(cv2.resize(canvas, (side, side)).astype(np.float32))
    return field + 0.3 * generate_white_noise(rng, field.shape)


def generate_weave_texture(rng: Generator, side: int, max_period: float = 18) -> FloatArray:
    """Generate a plain weave, twill, knit, rib or mesh with a period from 3 to `max_period` pixels."""
    period = sample_log_uniform(rng, 3, max_period)
    along, across = generate_warped_coordinates(rng, side, sample_angle(rng), rng.uniform(0.2, 2))
    warp_phase = along * (2 * math.pi / period)
    weft_phase = across * (2 * math.pi / period * rng.uniform(0.75, 1.1))
    match sample_option(rng, {"plain": 3, "twill": 2, "knit": 2, "rib": 1, "mesh": 2}):
        case "plain":
            field = np.sin(warp_phase) * np.sin(weft_phase)
        case "twill":
            field = np.sin(0.5 * (warp_phase + weft_phase)) + 0.5 * np.sin(warp_phase)
        case "knit":
            loops = np.abs(np.sin(0.5 * warp_phase))
            field = np.sin(weft_phase + 4 * loops) * loops + loops
        case "rib":
            field = np.sin(warp_phase) + 0.25 * np.sin(weft_phase)
        case _:
            field = sample_sign(rng) * np.maximum(np.sin(warp_phase), np.sin(weft_phase))
    thread_variation = _sample_profile(rng, across, period / 2)
    fibers = generate_smooth_noise(rng, field.shape, 2)
    return 0.85 * normalize_field(field) + rng.uniform(0, 0.4) * thread_variation + rng.uniform(0.1, 0.6) * fibers
