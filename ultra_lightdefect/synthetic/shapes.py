"""Defect shapes. Each function takes a length in pixels and returns a field of coverage in [0, 1], with a margin."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from .arrays import FloatArray, blur_field, build_rotation, compute_smooth_step, convert_to_alpha, draw_disk
from .noise import generate_cell_distance, generate_fractal_noise, generate_smooth_noise
from .sampling import integrate_headings, sample_angle, sample_log_uniform, sample_outline, sample_sign

# Pixels of zero coverage around a shape, for the rims and shadows that appearances add.
MARGIN = 7


def _rasterize_polygons(polygons: list[NDArray], margin: int = MARGIN) -> FloatArray:
    """Fill `polygons` with 2x supersampling, which keeps widths below one pixel."""
    points = np.concatenate(polygons)
    origin = points.min(axis=0) - margin
    width, height = np.ceil(points.max(axis=0) - origin + margin).astype(int).tolist()
    canvas = np.zeros((2 * height, 2 * width), np.uint8)
    for polygon in polygons:
        cv2.fillPoly(canvas, [np.rint(2 * (polygon - origin)).astype(np.int32)], 255)
    return convert_to_alpha(cv2.resize(canvas, (width, height), interpolation=cv2.INTER_AREA))


def _build_ribbon(rng: Generator, path: NDArray, width: float, taper: float, roughness: float) -> NDArray:
    """Outline an (n, 2) `path` with a maximum `width`; `taper` 0 gives blunt ends, and 1 gives pointed ends."""
    tangents = np.gradient(path, axis=0)
    normals = tangents[:, ::-1] * (1, -1) / (np.hypot(tangents[:, :1], tangents[:, 1:]) + 1e-6)
    envelope = np.sin(np.linspace(0.12, math.pi - 0.12, len(path))) ** taper
    offsets = normals * (width / 2 * envelope * rng.lognormal(0, roughness, len(path)))[:, None]
    return np.concatenate([path + offsets, (path - offsets)[::-1]])


def _vary_opacity(rng: Generator, alpha: FloatArray, max_amplitude: float) -> FloatArray:
    noise = generate_smooth_noise(rng, alpha.shape, rng.uniform(4, 20))
    return alpha * np.clip(0.9 + rng.uniform(0, max_amplitude) * noise, 0.45, 1)


def _sample_ellipse_transform(rng: Generator, length: float, min_aspect: float) -> NDArray:
    return np.diag([length / 2, length / 2 * rng.uniform(min_aspect, 1)]) @ build_rotation(sample_angle(rng, 0.4))


def _generate_envelope(rng: Generator, length: float) -> FloatArray:
    """Generate the soft outline of a diffuse region, at a quarter of the resolution."""
    outline = sample_outline(rng, 0.2)
    squared_outline = np.sign(outline) * np.abs(outline) ** rng.uniform(0.5, 1)
    alpha = _rasterize_polygons([squared_outline @ _sample_ellipse_transform(rng, length / 4, 0.35)], margin=3)
    return cv2.resize(blur_field(alpha, 1), None, fx=4, fy=4)


def generate_blob(rng: Generator, length: float) -> FloatArray:
    """Generate a compact region with a sharp or soft outline."""
    outline = sample_outline(rng, rng.uniform(0.08, 0.55)) @ _sample_ellipse_transform(rng, 1.1 * length, 0.45)
    softness = 0.4 if rng.random() < 0.5 else min(4, 0.4 + length * rng.uniform(0.01, 0.08))
    alpha = _rasterize_polygons([outline], MARGIN + int(softness))
    if length > 16 and rng.random() < 0.4:
        noise = generate_fractal_noise(rng, alpha.shape, length / 4, 0.7)
        alpha = compute_smooth_step(blur_field(alpha, 2.5) * (1 + 0.3 * noise) - 0.5, 0.4)
    return _vary_opacity(rng, blur_field(alpha, softness), 0.18)


def generate_scratch(rng: Generator, length: float) -> FloatArray:
    """Generate a thin, smoothly curved stroke."""
    progress = np.linspace(0, 1, 20)
    turn = sample_sign(rng) * rng.uniform(0.7, 2.2) * progress + rng.normal(0, 0.25) * np.sin(6 * progress)
    path = integrate_headings(sample_angle(rng, 0) + turn, length)
    ribbon = _build_ribbon(rng, path, sample_log_uniform(rng, 0.8, 2 + length / 50), rng.uniform(0, 0.7), 0.12)
    return _vary_opacity(rng, _rasterize_polygons([ribbon]), 0.3)


def generate_line(rng: Generator, length: float) -> FloatArray:
    """Generate a thin straight stroke, usually along an image axis."""
    path = integrate_headings(np.full(12, sample_angle(rng, 0.65)), length)
    ribbon = _build_ribbon(rng, path, sample_log_uniform(rng, 0.8, 2 + length / 90), rng.uniform(0, 0.4), 0.1)
    return _vary_opacity(rng, _rasterize_polygons([ribbon]), 0.3)


def generate_streak(rng: Generator, length: float) -> FloatArray:
    """Generate a wide straight band with soft, uneven edges."""
    path = integrate_headings(sample_angle(rng, 0.8) + rng.normal(0, 0.06, 12), length)
    width = rng.uniform(6, 7 + length / 9)
    alpha = _rasterize_polygons([_build_ribbon(rng, path, width, rng.uniform(0.1, 0.6), 0.2)])
    return _vary_opacity(rng, blur_field(alpha, rng.uniform(1, 2.4)), 0.3)


def generate_cluster(rng: Generator, length: float) -> FloatArray:
    """Generate 5 to 14 adjacent spots."""
    spot_count = int(rng.integers(5, 15))
    centers = rng.uniform(-0.85, 0.85, (spot_count, 2)) @ _sample_ellipse_transform(rng, length, 0.45)
    radii = (0.8 + length / 24) * rng.uniform(0.55, 1.4, spot_count)
    outline = sample_outline(rng, 0.3)[::3]
    spots = [center + radius * outline for center, radius in zip(centers, radii, strict=True)]
    return blur_field(_rasterize_polygons(spots), 0.5)


def _sample_jagged_path(rng: Generator, angle: float, length: float) -> NDArray:
    step_count = int(length / rng.uniform(2.5, 6)) + 5
    drift = rng.normal(0, 0.5 / math.sqrt(step_count), step_count).cumsum()
    return integrate_headings(angle + drift + rng.normal(0, rng.uniform(0.4, 0.7), step_count), length)


def generate_crack(rng: Generator, length: float) -> FloatArray:
    """Generate a jagged path with up to three branches."""
    angle = sample_angle(rng, 0.4)
    width = sample_log_uniform(rng, 0.9, 2 + length / 50)
    trunk = _sample_jagged_path(rng, angle, 1.15 * length)
    ribbons = [_build_ribbon(rng, trunk, width, 0.5, 0.35)]
    for _ in range(max(0, int(rng.integers(-2, 4)))):
        branch_angle = angle + sample_sign(rng) * rng.uniform(0.5, 1.2)
        branch = _sample_jagged_path(rng, branch_angle, length * rng.uniform(0.15, 0.4))
        ribbons.append(_build_ribbon(rng, branch + trunk[rng.integers(len(trunk))], 0.7 * width, 0.5, 0.3))
    return _vary_opacity(rng, _rasterize_polygons(ribbons), 0.2)


def generate_ring(rng: Generator, length: float) -> FloatArray:
    """Generate an uneven closed contour, as left by a bubble or a dried drop."""
    path = sample_outline(rng, rng.uniform(0.03, 0.2)) @ _sample_ellipse_transform(rng, length, 0.65)
    ribbon = _build_ribbon(rng, path, rng.uniform(0.9, 1.2 + length / 14), 0.15, 0.15)
    return _vary_opacity(rng, blur_field(_rasterize_polygons([ribbon]), rng.uniform(0.4, 0.9)), 0.3)


def generate_slit(rng: Generator, length: float) -> FloatArray:
    """Generate a sharp lens with pointed ends: a cut or a tear."""
    headings = sample_angle(rng, 0.3) + np.linspace(0, rng.normal(0, 0.5), 14) + rng.normal(0, 0.13, 14)
    width = 2.5 + length * rng.uniform(0.04, 0.14)
    return _rasterize_polygons([_build_ribbon(rng, integrate_headings(headings, length), width, 1.2, 0.13)])


def generate_crazing(rng: Generator, length: float) -> FloatArray:
    """Generate a region with a network of fine cracks: polygonal, or broken and oriented."""
    envelope = _generate_envelope(rng, length)
    height, width = envelope.shape
    if rng.random() < 0.3:
        values = generate_cell_distance(rng, envelope.shape, rng.uniform(7, 10 + length / 14))[1]
        edges = cv2.morphologyEx(values, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))
        return _vary_opacity(rng, envelope * np.minimum(8 * edges, 1), 0.35)
    stretch = rng.uniform(1, 3) ** (sample_sign(rng) / 2)
    field = generate_fractal_noise(rng, (int(height / stretch), int(width * stretch)), rng.uniform(6, 12), 0.5)
    ridges = np.maximum(1 - np.abs(cv2.resize(field, (width, height))) / rng.uniform(0.25, 0.45), 0)
    gaps = compute_smooth_step(generate_smooth_noise(rng, envelope.shape, 7) + 0.4, 1.5)
    return envelope * ridges * gaps


def generate_pitting(rng: Generator, length: float) -> FloatArray:
    """Generate a region with many small pits."""
    envelope = _generate_envelope(rng, length)
    height, width = envelope.shape
    canvas = np.zeros((height, width), np.uint8)
    radius = rng.uniform(0.7, 1.2 + length / 120)
    pit_count = int(np.clip(envelope.size / (radius * rng.uniform(4.5, 8)) ** 2, 90, 450))
    pits = rng.random((pit_count, 4)) * (width, height, radius, 110) + (0, 0, 0.4 * radius, 145)
    for x, y, pit_radius, level in pits[envelope[pits[:, 1].astype(int), pits[:, 0].astype(int)] > 0.5].tolist():
        draw_disk(canvas, x, y, pit_radius, level)
    return blur_field(convert_to_alpha(canvas), 0.5)


def generate_mottle(rng: Generator, length: float) -> FloatArray:
    """Generate a region of irregular flakes, as in rolled-in scale or corrosion."""
    envelope = _generate_envelope(rng, length)
    field = generate_fractal_noise(rng, envelope.shape, rng.uniform(4, 6 + length / 12), rng.uniform(0.6, 1))
    return envelope * compute_smooth_step(field - rng.uniform(-0.3, 0.7), rng.uniform(0.5, 1.6))


@dataclass(frozen=True)
class Shape:
    """A shape generator, its relative frequency, and its lengths: from `min_length` pixels to `max_sides` sides."""

    generate: Callable[[Generator, float], FloatArray]
    weight: float
    min_length: float
    max_sides: float


SHAPES = {
    "blob": Shape(generate_blob, 26, 6, 0.65),
    "scratch": Shape(generate_scratch, 8, 16, 1.0),
    "line": Shape(generate_line, 9, 18, 1.8),
    "streak": Shape(generate_streak, 10, 36, 1.6),
    "cluster": Shape(generate_cluster, 7, 14, 0.35),
    "crack": Shape(generate_crack, 9, 16, 1.1),
    "ring": Shape(generate_ring, 5, 10, 0.4),
    "slit": Shape(generate_slit, 6, 16, 0.7),
    "crazing": Shape(generate_crazing, 6, 56, 1.4),
    "pitting": Shape(generate_pitting, 5, 60, 1.5),
    "mottle": Shape(generate_mottle, 8, 40, 1.4),
}
