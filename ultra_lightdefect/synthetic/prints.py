"""Printed patterns: stripes, plaids, repeated motifs and large free-form ornaments."""

import math

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from .arrays import FloatArray, build_rotation, convert_to_planar, draw_path
from .noise import generate_warped_coordinates
from .sampling import (
    UNIT_CIRCLE,
    integrate_headings,
    sample_angle,
    sample_log_uniform,
    sample_option,
    sample_outline,
    sample_rgb,
)

Color = list[float]
# Points within about the unit circle, an RGB color in [0, 255], and a line width in radii (0 fills the polygon).
Stroke = tuple[NDArray, Color, float]

PETAL_PARAMETER = (1 - UNIT_CIRCLE[::2, 0]) / 2
PETAL_HALF_WIDTH = UNIT_CIRCLE[::2, 1]


def _sample_palette(rng: Generator) -> list[Color]:
    """Sample the ground color, followed by two to five inks."""
    light = sample_rgb(rng, (0, 0.22), (0.7, 0.98))
    inks = [sample_rgb(rng, (0.25, 1), (0.25, 0.95)) for _ in range(rng.integers(2, 6))]
    palette = [light, *inks] if rng.random() < 0.65 else [inks[0], light, *inks[1:]]
    return [[255 * channel for channel in color] for color in palette]


def _sample_ink(rng: Generator, palette: list[Color]) -> Color:
    return palette[rng.integers(1, len(palette))]


def _build_petal(rng: Generator, width: float, bend: float) -> NDArray:
    """Build an outline from (0, 0) to (1, 0), from a pointed leaf to a round teardrop."""
    half_width = width * PETAL_HALF_WIDTH * PETAL_PARAMETER ** rng.uniform(0.1, 0.9)
    half_width *= np.abs(PETAL_HALF_WIDTH) ** rng.uniform(0, 0.8)
    return np.stack([PETAL_PARAMETER, half_width + bend * (1 - PETAL_PARAMETER) ** 2], axis=1)


def _build_flower(rng: Generator, palette: list[Color]) -> list[Stroke]:
    petal_count = int(rng.integers(4, 10))
    petal = _build_petal(rng, rng.uniform(1.1, 2.4) / petal_count, 0) * 0.88 + (0.12, 0)
    ink = _sample_ink(rng, palette)
    line_width = 0 if rng.random() < 0.75 else 0.05
    angles = np.arange(petal_count) * 2 * math.pi / petal_count
    strokes: list[Stroke] = [(petal @ build_rotation(angle), ink, line_width) for angle in angles]
    return [*strokes, (UNIT_CIRCLE[::2] * rng.uniform(0.1, 0.25), _sample_ink(rng, palette), 0)]


def _build_nested_outlines(rng: Generator, palette: list[Color], outline: NDArray) -> list[Stroke]:
    scales = np.linspace(1, 0, rng.integers(2, 5), endpoint=False)
    first_index = int(rng.integers(1, len(palette)))
    return [
        (outline * scale, palette[(first_index + index) % len(palette)], 0 if rng.random() < 0.7 else 0.06)
        for index, scale in enumerate(scales)
    ]


def _build_paisley(rng: Generator, palette: list[Color]) -> list[Stroke]:
    outline = 2 * (_build_petal(rng, rng.uniform(0.2, 0.45), rng.uniform(-0.5, 0.5)) - (0.55, 0))
    return _build_nested_outlines(rng, palette, outline)


def _build_polygon(rng: Generator, palette: list[Color]) -> list[Stroke]:
    vertex_count = sample_option(rng, {3: 1, 4: 3, 6: 1, 10: 1, 24: 2})
    angles = np.linspace(0, 2 * math.pi, vertex_count + 1)
    outline = np.stack([np.cos(angles), np.sin(angles) * rng.uniform(0.6, 1)], axis=1)
    if vertex_count == 10:
        outline[1::2] *= 0.45
    return _build_nested_outlines(rng, palette, outline)


def _build_vine(rng: Generator, palette: list[Color]) -> list[Stroke]:
    progress = np.linspace(0, 1, 40)
    headings = rng.normal(0, 1) * progress + rng.uniform(-13, 13) * progress**4
    stem = integrate_headings(headings, 3.2) - (1, 0)
    strokes: list[Stroke] = [(stem, _sample_ink(rng, palette), rng.uniform(0.04, 0.09))]
    leaf = _build_petal(rng, 0.25, 0) * rng.uniform(0.4, 0.8)
    leaf_ink = _sample_ink(rng, palette)
    for index in range(rng.integers(1, 5)):
        rotation = build_rotation(headings[5 * index] + 0.8 * (-1) ** index)
        strokes.append((leaf @ rotation + stem[5 * index], leaf_ink, 0))
    return strokes


def _build_motif(rng: Generator, palette: list[Color]) -> list[Stroke]:
    return sample_option(rng, {_build_flower: 3, _build_paisley: 2, _build_polygon: 2, _build_vine: 2})(rng, palette)


def _draw_motif(canvas: NDArray[np.uint8], motif: list[Stroke], center: NDArray, radius: float, angle: float) -> None:
    transform = build_rotation(angle) * radius
    for points, color, line_width in motif:
        draw_path(canvas, points @ transform + center, color, math.ceil(line_width * radius))


def _create_canvas(side: int, color: Color) -> NDArray[np.uint8]:
    return cv2.rectangle(np.empty((side, side, 3), np.uint8), (0, 0), (side, side), color, -1)


def _draw_stripe_tile(rng: Generator, palette: list[Color], side: int) -> NDArray[np.uint8]:
    period = int(sample_log_uniform(rng, 10, 0.6 * side + 10))
    tile = _create_canvas(period, palette[0])
    for _ in range(rng.integers(1, 5)):
        start = int(rng.integers(period * 3 // 4))
        tile[start : start + int(period * rng.uniform(0.04, 0.5)) + 1] = _sample_ink(rng, palette)
    is_plaid = rng.random() < 0.55
    return cv2.addWeighted(tile, 0.5, cv2.transpose(tile), 0.5, 0) if is_plaid else tile


def _draw_motif_tile(rng: Generator, palette: list[Color], side: int) -> NDArray[np.uint8]:
    period = int(sample_log_uniform(rng, 14, 0.6 * side + 14))
    tile = _create_canvas(period, palette[0])
    dot: list[Stroke] = [(UNIT_CIRCLE, palette[1], 0)]
    motif = dot if rng.random() < 0.3 else _build_motif(rng, palette)
    _draw_motif(tile, motif, np.full(2, period / 2), period * rng.uniform(0.18, 0.42), sample_angle(rng))
    if rng.random() < 0.6:
        corner_motif = motif if rng.random() < 0.5 else _build_motif(rng, palette)
        radius = period * rng.uniform(0.12, 0.3)
        for corner in np.ndindex(2, 2):
            _draw_motif(tile, corner_motif, np.array(corner) * period, radius, 0)
    return tile


def _draw_ornament_tile(rng: Generator, palette: list[Color], side: int) -> NDArray[np.uint8]:
    """Draw motifs that are too large to repeat within the image."""
    tile = _create_canvas(side, palette[0])
    if rng.random() < 0.45:
        region = sample_outline(rng, 0.4) * side * rng.uniform(0.5, 0.9) + rng.uniform(0, side, 2)
        draw_path(tile, region, _sample_ink(rng, palette))
    for _ in range(sample_option(rng, {0: 3, 1: 1, 2: 1})):
        band = rng.uniform(-0.5 * side, 1.5 * side, (3, 2))
        draw_path(tile, band, _sample_ink(rng, palette), int(rng.integers(7, 24)))
    for _ in range(rng.integers(1, 4)):
        motif = _build_motif(rng, palette)
        radius = side * sample_log_uniform(rng, 0.1, 0.7)
        for _ in range(min(5, int(0.5 * side / radius) + 1)):
            _draw_motif(tile, motif, rng.uniform(0, side, 2), radius, sample_angle(rng, 0))
    return tile


def generate_print(rng: Generator, side: int, channel_count: int) -> FloatArray:
    """Generate a (channel_count, side, side) image of a printed pattern, warped as on loose cloth."""
    draw_tile = sample_option(rng, {_draw_stripe_tile: 2, _draw_motif_tile: 3, _draw_ornament_tile: 5})
    tile = draw_tile(rng, _sample_palette(rng), side)
    is_periodic = draw_tile is not _draw_ornament_tile
    along, across = generate_warped_coordinates(rng, side, sample_angle(rng) if is_periodic else 0, rng.uniform(0.3, 3))
    border_mode = cv2.BORDER_WRAP if is_periodic else cv2.BORDER_REPLICATE
    canvas = cv2.remap(tile, along + side / 2, across + side / 2, cv2.INTER_LINEAR, borderMode=border_mode)
    return convert_to_planar(canvas, channel_count)
