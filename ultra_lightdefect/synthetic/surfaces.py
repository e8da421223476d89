"""Defect-free, illuminated surfaces."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from . import textures
from .arrays import FloatArray
from .circuits import binarize_layout, generate_copper_layout, render_board
from .distractors import add_distractor, add_part_edge
from .imaging import apply_lighting, generate_fold_shading
from .noise import generate_smooth_noise
from .prints import generate_print
from .sampling import sample_color, sample_log_uniform, sample_option

GRAY_PROBABILITY = 0.45
DISTRACTOR_PROBABILITY = 0.3
PART_EDGE_PROBABILITY = 0.16

TEXTURE_WEIGHTS: dict[Callable[[Generator, int], FloatArray], float] = {
    textures.generate_isotropic_texture: 5,
    textures.generate_rolled_texture: 4,
    textures.generate_brushed_texture: 2.5,
    textures.generate_machined_texture: 1.5,
    textures.generate_wood_texture: 1.5,
    textures.generate_speckle_texture: 1.5,
    textures.generate_cell_texture: 1.5,
    textures.generate_dead_leaves_texture: 0.7,
    textures.generate_weave_texture: 4,
}
REGULAR_TEXTURES = (
    textures.generate_brushed_texture,
    textures.generate_machined_texture,
    textures.generate_weave_texture,
)


@dataclass(frozen=True)
class Surface:
    """An image before defects and the camera, with the properties that determine which defects it can show.

    Attributes:
        image: (channels, side, side) float32 in [0, 1].
        is_regular: Whether the texture is periodic or oriented, so that a displacement of it is visible.
        is_printed: Whether a printed pattern competes with the defects.
        is_binary: Whether every pixel is 0 or 1.
        copper: (side, side) copper coverage in [0, 1], on circuit boards only.
        part: (side, side) coverage of the part in [0, 1], or None if it fills the image.
    """

    image: FloatArray
    is_regular: bool = False
    is_printed: bool = False
    is_binary: bool = False
    copper: FloatArray | None = None
    part: FloatArray | None = None


def _generate_material(rng: Generator, side: int, channel_count: int) -> Surface:
    generate_texture = sample_option(rng, TEXTURE_WEIGHTS)
    is_polished = rng.random() < 0.12
    amplitude = sample_log_uniform(rng, 0.003, 0.015) if is_polished else sample_log_uniform(rng, 0.018, 0.12)
    color = sample_color(rng, channel_count, (0.07 if is_polished else 0.25, 0.85))
    channel_gains = color / color.max() + rng.normal(0, 0.12, color.shape).astype(np.float32)
    image = color + channel_gains * (amplitude * min(1, 2 * float(color.max())) * generate_texture(rng, side))
    if channel_count == 3 and rng.random() < 0.3:
        chroma = rng.normal(0, 0.3 * amplitude, color.shape).astype(np.float32)
        image += chroma * generate_smooth_noise(rng, (side, side), sample_log_uniform(rng, 2, 12))
    if generate_texture is textures.generate_weave_texture and rng.random() < 0.5:
        image *= generate_fold_shading(rng, side)
    return Surface(image, is_regular=generate_texture in REGULAR_TEXTURES)


def _generate_printed_cloth(rng: Generator, side: int, channel_count: int) -> Surface:
    image = generate_print(rng, side, channel_count)
    if rng.random() < 0.4:
        # Ink density varies in proportion to the ink's absorption, so the unprinted ground stays even.
        density = rng.uniform(0.04, 0.16) * generate_smooth_noise(rng, (side, side), sample_log_uniform(rng, 3, 30))
        image += np.maximum(0.85 - image, 0) * density
    weave = sample_log_uniform(rng, 0.012, 0.1) * textures.generate_weave_texture(rng, side, max_period=7)
    image *= generate_fold_shading(rng, side) + weave
    return Surface(image, is_regular=True, is_printed=True)


def _generate_board(rng: Generator, side: int, channel_count: int) -> Surface:
    copper = generate_copper_layout(rng, side)
    if channel_count == 1 and rng.random() < 0.75:
        copper = binarize_layout(rng, copper)
        image = 1 - copper if rng.random() < 0.65 else copper
        return Surface(image[None], is_binary=True, copper=copper)
    return Surface(apply_lighting(rng, render_board(rng, copper, channel_count), 0.5), is_printed=True, copper=copper)


FAMILY_WEIGHTS_BY_CHANNEL_COUNT = {
    1: {_generate_material: 73, _generate_printed_cloth: 7, _generate_board: 20},
    3: {_generate_material: 42, _generate_printed_cloth: 46, _generate_board: 12},
}


def generate_surface(rng: Generator, side: int) -> Surface:
    """Generate a material, a printed cloth or a circuit board of `side` by `side` pixels."""
    channel_count = 1 if rng.random() < GRAY_PROBABILITY else 3
    surface = sample_option(rng, FAMILY_WEIGHTS_BY_CHANNEL_COUNT[channel_count])(rng, side, channel_count)
    if surface.copper is not None:
        return surface
    image = surface.image
    part = None
    if rng.random() < DISTRACTOR_PROBABILITY * (0.3 if surface.is_printed else 1):
        image = add_distractor(rng, image)
    if rng.random() < PART_EDGE_PROBABILITY:
        image, part = add_part_edge(rng, image)
    return replace(surface, image=apply_lighting(rng, image, 0.6 if surface.is_printed else 1), part=part)
