"""Structural defects on the geometry of a circuit: opens, shorts, notches, spurs, pin holes and stray copper.

A board has two phases, copper and substrate. Each defect replaces part of one phase, the host, with the other.
"""

import math

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from .arrays import FloatArray, blend_images, blur_field, build_rotation, convert_to_alpha, draw_path
from .proposals import Proposal
from .sampling import sample_angle, sample_log_uniform, sample_option, sample_outline

MAX_BRIDGE_LENGTH = 34
MIN_PROTRUSION_HOST_WIDTH = 7
MAX_PROTRUSION_DEPTH = 13
MIN_ISLAND_CLEARANCE = 3
EDGE_CANDIDATE_COUNT = 8
WINDOW_MARGIN = 8


def _sample_cross_section(
    rng: Generator, host: NDArray[np.uint8], min_width: int, max_width: int
) -> tuple[NDArray, NDArray, int] | None:
    """Sample an edge of `host`: its xy point, the inward unit normal, and the width of `host` there, in pixels.

    Widths saturate at MAX_BRIDGE_LENGTH + 1.
    """
    side = len(host)
    edge_indices = np.flatnonzero(host > cv2.erode(host, None))
    if len(edge_indices) == 0:
        return None
    steps = np.arange(MAX_BRIDGE_LENGTH + 1)[:, None]
    for index in rng.choice(edge_indices, EDGE_CANDIDATE_COUNT).tolist():
        y, x = divmod(index, side)
        if min(x, y, side - 1 - x, side - 1 - y) < 3:
            continue
        moments = cv2.moments(host[y - 2 : y + 3, x - 2 : x + 3])
        normal = np.array([moments["m10"], moments["m01"]]) / moments["m00"] - 2
        norm = math.hypot(*normal)
        if norm < 0.3:
            continue
        point = np.array([x, y], float)
        ray = np.clip(np.rint(point + steps * normal / norm).astype(int), 0, side - 1)
        outside = np.flatnonzero(host[ray[:, 1], ray[:, 0]] == 0)
        width = int(outside[0]) if len(outside) else len(steps)
        if min_width <= width <= max_width:
            return point, normal / norm, width
    return None


def _sample_bridge(rng: Generator, host: NDArray[np.uint8]) -> NDArray | None:
    section = _sample_cross_section(rng, host, 3, MAX_BRIDGE_LENGTH)
    if section is None:
        return None
    point, normal, width = section
    along = np.linspace(-2.5, width + 1.5, 6)
    center = rng.normal(0, 0.2) * along + rng.normal(0, 0.03 * width, 6).cumsum()
    half_width = sample_log_uniform(rng, 0.7, 4.5) * rng.uniform(0.7, 1.3, 6)
    outline = np.column_stack([np.r_[along, along[::-1]], np.r_[center + half_width, (center - half_width)[::-1]]])
    return outline @ build_rotation(math.atan2(normal[1], normal[0])) + point


def _sample_protrusion(rng: Generator, host: NDArray[np.uint8]) -> NDArray | None:
    section = _sample_cross_section(rng, host, MIN_PROTRUSION_HOST_WIDTH, MAX_BRIDGE_LENGTH + 1)
    if section is None:
        return None
    point, normal, width = section
    depth = rng.uniform(3, min(width - 3.5, 0.65 * width, MAX_PROTRUSION_DEPTH))
    outline = sample_outline(rng, 0.25)
    outline[:, 0] = np.maximum(outline[:, 0] * depth / outline[:, 0].max(), -2)
    outline[:, 1] *= max(3, depth * rng.uniform(0.4, 1.4))
    return outline @ build_rotation(math.atan2(normal[1], normal[0])) + point


def _sample_island(rng: Generator, host: NDArray[np.uint8]) -> NDArray | None:
    radius = sample_log_uniform(rng, 2.5, 9)
    clearance = cv2.distanceTransform(host, cv2.DIST_L2, 3)
    indices = np.flatnonzero(clearance > radius + MIN_ISLAND_CLEARANCE)
    if len(indices) == 0:
        return None
    y, x = divmod(int(rng.choice(indices)), len(host))
    outline = sample_outline(rng, rng.uniform(0.2, 0.6)) * (radius, radius * rng.uniform(0.45, 1))
    return outline @ build_rotation(sample_angle(rng, 0)) + (x, y)


OUTLINE_SAMPLERS = {"bridge": _sample_bridge, "protrusion": _sample_protrusion, "island": _sample_island}
SHAPE_WEIGHTS = {"bridge": 1.3, "protrusion": 1.3, "island": 0.8}


def _compute_phase_color(image: FloatArray, coverage: FloatArray) -> FloatArray | None:
    """Return the (channels, 1, 1) mean color where `coverage` is complete, or None if it is nowhere complete."""
    mask = (coverage > 0.95).astype(np.uint8)
    if not mask.any():
        return None
    return np.array([cv2.mean(channel, mask)[0] for channel in image], np.float32)[:, None, None]


def propose_circuit_defect(rng: Generator, copper: FloatArray, image: FloatArray, is_binary: bool) -> Proposal | None:
    """Propose a bridge, a protrusion or an island.

    Args:
        rng: Source of randomness.
        copper: (side, side) copper coverage in [0, 1].
        image: (channels, side, side) image of the board. It is not modified.
        is_binary: Whether the pixels must stay 0 or 1.

    Returns:
        The proposal, or None if the layout has no position for the sampled defect.
    """
    host = copper if rng.random() < 0.5 else 1 - copper
    shape_name = sample_option(rng, SHAPE_WEIGHTS)
    outline = OUTLINE_SAMPLERS[shape_name](rng, (host > 0.5).astype(np.uint8))
    if outline is None:
        return None
    left, top = np.maximum(outline.min(axis=0).astype(int) - WINDOW_MARGIN, 0).tolist()
    right, bottom = np.minimum(outline.max(axis=0).astype(int) + WINDOW_MARGIN, len(copper)).tolist()
    window = (slice(top, bottom), slice(left, right))
    patch = image[:, top:bottom, left:right]
    host_color = _compute_phase_color(patch, host[window])
    color = _compute_phase_color(patch, 1 - host[window])
    if color is None:
        color = _compute_phase_color(image, 1 - host)
    if color is None or host_color is None:
        return None

    canvas = np.zeros(patch.shape[1:], np.uint8)
    draw_path(canvas, outline - (left, top), 255)
    alpha = blur_field(convert_to_alpha(canvas), 0.5)
    if is_binary:
        alpha = np.rint(alpha)
        color = np.rint(color)
    appearance_name = "dark" if color.mean() < host_color.mean() else "bright"
    modified = blend_images(patch, color, np.where(host[window] > 0.02, alpha, np.float32(0)))
    return Proposal(f"{shape_name}_{appearance_name}", window, modified, texture=0)
