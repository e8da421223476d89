"""Defects that combine a shape with an appearance, at any position on a surface."""

import math

import numpy as np
from numpy.random import Generator

from .appearances import APPEARANCES
from .arrays import FloatArray, Window
from .classes import APPEARANCES_BY_SHAPE
from .imaging import Camera
from .proposals import Proposal, measure_texture
from .sampling import sample_log_uniform, sample_option
from .shapes import SHAPES
from .surfaces import Surface

SHAPE_WEIGHTS = {name: shape.weight for name, shape in SHAPES.items()}
# On a board, compact and short shapes would be indistinguishable from the circuit classes.
BOARD_SHAPE_WEIGHTS = {"scratch": 2.0, "crack": 1.0, "mottle": 1.0}
APPEARANCE_WEIGHTS = {"dark": 2.0, "bright": 1.4, "stained": 1.5, "frayed": 1.3, "smoothed": 2.0, "distorted": 2.5}

# Appearances that change only the texture need enough of it, and a larger area.
TEXTURE_APPEARANCES = ("smoothed", "distorted")
MIN_TEXTURE = 0.02
# Their change cannot greatly exceed the texture itself, so their visibility threshold is lower.
TEXTURE_THRESHOLD_FACTOR = 0.75
MIN_LENGTH_BY_APPEARANCE = {"smoothed": 20, "distorted": 20, "textured": 14, "frayed": 9}

CONTRAST_TO_TEXTURE_RANGE = (2.7, 8.0)
CONTRAST_FLOOR_RANGE = (0.06, 0.35)
PRINTED_CONTRAST_FLOOR_RANGE = (0.11, 0.5)
MAX_CONTRAST = 0.7
# With less of it in the image, the shape of a defect is not recognizable.
MIN_COVERAGE_FRACTION = 0.4


def sample_defect_type(rng: Generator, surface: Surface) -> tuple[str, str]:
    """Sample the names of a shape and of an appearance that `surface` can show."""
    shape_name = sample_option(rng, SHAPE_WEIGHTS if surface.copper is None else BOARD_SHAPE_WEIGHTS)
    weights = {name: APPEARANCE_WEIGHTS.get(name, 1.0) for name in APPEARANCES_BY_SHAPE[shape_name]}
    if len(surface.image) == 1:
        weights.pop("stained", None)
    if not surface.is_regular:
        weights.pop("distorted", None)
    return shape_name, sample_option(rng, weights)


def _position_shape(rng: Generator, alpha: FloatArray, side: int) -> tuple[Window, FloatArray]:
    """Sample a position for `alpha`; return its window in the image, and the part of `alpha` inside it."""
    image_slices = []
    alpha_slices = []
    for extent in alpha.shape:
        inset = min(0.3 * extent, 0.35 * side)
        start = round(rng.uniform(inset, side - inset) - extent / 2)
        image_slices.append(slice(max(start, 0), min(start + extent, side)))
        alpha_slices.append(slice(max(-start, 0), min(extent, side - start)))
    return (image_slices[0], image_slices[1]), np.ascontiguousarray(alpha[tuple(alpha_slices)])


def propose_surface_defect(
    rng: Generator, surface: Surface, image: FloatArray, camera: Camera, defect_type: tuple[str, str]
) -> Proposal | None:
    """Propose a defect of random size, position and contrast.

    Args:
        rng: Source of randomness.
        surface: The defect-free surface.
        image: (channels, side, side) image of `surface`, with the defects accepted so far. It is not modified.
        camera: The camera, whose blur and noise set the lowest contrast.
        defect_type: Names of the shape and the appearance.

    Returns:
        The proposal, or None if the sampled position cannot show this defect.
    """
    shape_name, appearance_name = defect_type
    shape = SHAPES[shape_name]
    side = image.shape[-1]
    min_length = max(shape.min_length, MIN_LENGTH_BY_APPEARANCE.get(appearance_name, 0))
    length = sample_log_uniform(rng, min_length, max(min_length, shape.max_sides * side))
    full_alpha = shape.generate(rng, length)
    window, alpha = _position_shape(rng, full_alpha, side)
    if surface.part is not None:
        alpha = alpha * surface.part[window]
    if alpha.sum() <= MIN_COVERAGE_FRACTION * full_alpha.sum():
        return None

    patch = image[:, window[0], window[1]]
    texture = measure_texture(patch, camera)
    if appearance_name in TEXTURE_APPEARANCES and texture < MIN_TEXTURE + camera.noise_sigma:
        return None
    floor = sample_log_uniform(rng, *(PRINTED_CONTRAST_FLOOR_RANGE if surface.is_printed else CONTRAST_FLOOR_RANGE))
    size_factor = 0.8 + 4 / math.sqrt(float(alpha.sum()) + 4)
    contrast = size_factor * max(floor, texture * sample_log_uniform(rng, *CONTRAST_TO_TEXTURE_RANGE))
    modified = APPEARANCES[appearance_name](rng, patch, alpha, min(contrast, MAX_CONTRAST))
    if appearance_name in TEXTURE_APPEARANCES:
        texture *= TEXTURE_THRESHOLD_FACTOR
    return Proposal(f"{shape_name}_{appearance_name}", window, np.clip(modified, 0, 1), texture)
