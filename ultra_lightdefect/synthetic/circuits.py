"""Circuit-board layouts and their binary and color renderings."""

import math
import string

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from .arrays import FloatArray, blend_images, blur_field, build_rotation, convert_to_alpha, draw_disk, draw_path
from .noise import generate_smooth_noise
from .sampling import UNIT_CIRCLE, sample_color, sample_log_uniform, sample_option, sample_sign

COPPER = 255
SUBSTRATE = 0
TEXT_CHARACTERS = list(string.ascii_uppercase + string.digits)
# Offset along a track that keeps the pitch of parallel tracks constant through a 45-degree bend.
BEND_OFFSET = math.tan(math.pi / 8)
UNIT_SQUARE = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])

# Design rules, in pixels. They keep a defect-free layout free of fragments that would resemble defects.
MIN_GAP = 4
MIN_TRACK_LENGTH = 45
MIN_VIA_RADIUS = 6
MIN_POUR_WIDTH = 17
ROUTING_STEP = 3
OFFSCREEN_MARGIN = 24


def _compute_clearance(canvas: NDArray[np.uint8]) -> FloatArray:
    """Return the field of distances to the nearest copper, in pixels."""
    return cv2.distanceTransform((canvas < COPPER // 2).view(np.uint8), cv2.DIST_L2, 3)


def _look_up_clearance(clearance: FloatArray, points: NDArray) -> FloatArray:
    """Return the clearance at (n, 2) xy `points`; outside the image, that of the nearest border pixel."""
    indices = np.clip(points.astype(int), 0, len(clearance) - 1)
    return clearance[indices[:, 1], indices[:, 0]]


def _route_track(clearance: FloatArray, corners: NDArray, min_clearance: float) -> NDArray | None:
    """Cut the polyline `corners` to its longest collision-free part; return None if that part is too short."""
    corner_distances = np.r_[0, np.hypot(*np.diff(corners, axis=0).T).cumsum()]
    distances = np.sort(np.r_[np.arange(0, corner_distances[-1], ROUTING_STEP), corner_distances])
    points = np.column_stack([np.interp(distances, corner_distances, coordinate) for coordinate in corners.T])
    is_near_image = np.abs(points - len(clearance) / 2).max(axis=1) < len(clearance) / 2 + OFFSCREEN_MARGIN
    is_free = is_near_image & (_look_up_clearance(clearance, points) > min_clearance)
    runs = np.flatnonzero(np.diff(np.r_[False, is_free, False])).reshape(-1, 2)
    if len(runs) == 0:
        return None
    start, stop = runs[np.diff(runs).argmax()]
    if distances[stop - 1] - distances[start] < MIN_TRACK_LENGTH:
        return None
    inner_corners = corners[(corner_distances > distances[start]) & (corner_distances < distances[stop - 1])]
    return np.vstack([points[start], inner_corners, points[stop - 1]])


def _draw_bus(rng: Generator, canvas: NDArray[np.uint8], track_width: int, rotation: NDArray) -> None:
    """Draw parallel tracks with two 45-degree bends. A track that meets other copper ends at a pad before it."""
    side = len(canvas)
    clearance = _compute_clearance(canvas)
    pitch = track_width + 2 + max(MIN_GAP, track_width * rng.uniform(0.6, 2.2))
    pad_radius = min(1.3 * track_width + 1, (pitch - MIN_GAP) / 2)
    direction = sample_sign(rng)
    bend = 0 if rng.random() < 0.3 else rng.uniform(0.08, 0.45) * side
    origin = rng.uniform(0.1 * side, 0.9 * side, 2)
    for index in range(-int(rng.integers(0, 4)), int(rng.integers(1, 5))):
        x = -index * pitch * BEND_OFFSET
        y = index * pitch
        corners = np.array([[-2 * side, y], [x, y], [x + bend, y + bend], [2 * side, y + bend]]) * (1, direction)
        track = _route_track(clearance, corners @ rotation + origin, pad_radius + MIN_GAP + 2)
        if track is None:
            continue
        draw_path(canvas, track, COPPER, track_width)
        for end_x, end_y in track[[0, -1]].tolist():
            draw_disk(canvas, end_x, end_y, pad_radius, COPPER)
            if pad_radius > MIN_VIA_RADIUS:
                draw_disk(canvas, end_x, end_y, 0.45 * pad_radius, SUBSTRATE)


def _draw_pad_row(rng: Generator, canvas: NDArray[np.uint8], track_width: int, rotation: NDArray) -> None:
    """Draw a row of identical pads or vias, with tracks that leave them."""
    side = len(canvas)
    clearance = _compute_clearance(canvas)
    radius = track_width * rng.uniform(0.9, 1.6) + 2
    pitch = 2 * radius + max(MIN_GAP + 2, radius * rng.uniform(0.5, 1.6))
    pad_count = int(rng.integers(3, 9))
    centers = (
        rng.uniform(0.1 * side, 0.9 * side, 2) + (np.arange(pad_count) - pad_count / 2)[:, None] * pitch * rotation[1]
    )
    half_size = radius * np.array([sample_option(rng, {1.0: 2, 1.8: 1}), 1])
    outline = UNIT_CIRCLE * radius if rng.random() < 0.6 else (UNIT_SQUARE * half_size) @ rotation
    hole_radius = radius * rng.uniform(0.35, 0.6) if rng.random() < 0.6 else 0
    has_tracks = rng.random() < 0.5
    lead = np.linspace(0, 1.2 * side, 60)[:, None] * sample_sign(rng) * rotation[0]
    for center in centers[_look_up_clearance(clearance, centers) > np.hypot(*outline.T).max() + MIN_GAP]:
        if has_tracks and _look_up_clearance(clearance, center + lead).min() > track_width / 2 + MIN_GAP:
            draw_path(canvas, center + lead[[0, -1]], COPPER, track_width)
        draw_path(canvas, center + outline, COPPER)
        if hole_radius:
            draw_disk(canvas, center[0], center[1], hole_radius, SUBSTRATE)


def _draw_text(rng: Generator, canvas: NDArray[np.uint8]) -> None:
    text = "".join(rng.choice(TEXT_CHARACTERS, rng.integers(2, 5)))
    origin = rng.integers(0, len(canvas), 2).tolist()
    cv2.putText(canvas, text, origin, cv2.FONT_HERSHEY_SIMPLEX, rng.uniform(0.6, 1), COPPER, 2, cv2.LINE_AA)


def _draw_pour(canvas: NDArray[np.uint8], gap: float) -> None:
    """Fill the free area with copper, `gap` pixels from other copper, leaving out slivers."""
    free_area = cv2.compare(_compute_clearance(canvas), gap, cv2.CMP_GT)
    pour = cv2.morphologyEx(free_area, cv2.MORPH_OPEN, np.ones((MIN_POUR_WIDTH, MIN_POUR_WIDTH), np.uint8))
    np.maximum(canvas, cv2.blur(pour, (2, 2)), out=canvas)


def generate_copper_layout(rng: Generator, side: int) -> FloatArray:
    """Generate a (side, side) field of copper coverage in [0, 1]: pours, tracks, pads, vias and text."""
    canvas = np.zeros((side, side), np.uint8)
    track_width = sample_log_uniform(rng, 2.5, 16)
    if rng.random() < 0.2:
        _draw_text(rng, canvas)
    quarter_turns = int(rng.integers(4))
    for index in range(rng.integers(3, 6)):
        if rng.random() < 0.25:
            quarter_turns += 1
        draw_element = sample_option(rng, {_draw_bus: 1 + index, _draw_pad_row: 2})
        width = max(2, round(track_width * rng.uniform(0.7, 1.3)))
        draw_element(rng, canvas, width, build_rotation(quarter_turns * math.pi / 2))
    if rng.random() < 0.45:
        _draw_pour(canvas, MIN_GAP + 1 + track_width * rng.uniform(0.2, 1))
    return convert_to_alpha(canvas)


def binarize_layout(rng: Generator, copper: FloatArray) -> FloatArray:
    """Threshold a (side, side) `copper` field to 0 or 1, with the ragged edges of a binarized scan."""
    noise = np.clip(generate_smooth_noise(rng, copper.shape, rng.uniform(1.5, 5)), -1.5, 1.5)
    return (blur_field(copper, 0.9) + rng.uniform(0.02, 0.17) * noise > 0.5).astype(np.float32)


def render_board(rng: Generator, copper: FloatArray, channel_count: int) -> FloatArray:
    """Render a (side, side) `copper` field as a (channel_count, side, side) photograph of a board."""
    dark = sample_color(rng, channel_count, (0.1, 0.4))
    if channel_count == 3 and rng.random() < 0.5:
        dark = np.array([0.3 * rng.random(), 1, 0.6 * rng.random()], np.float32)[:, None, None] * dark.max()
    is_masked = rng.random() < 0.6
    bright = dark / dark.max() * rng.uniform(0.25, 0.45) + dark if is_masked else dark * 0.3 + 0.25
    if not is_masked:
        bright = bright + sample_color(rng, channel_count, (0.25, 0.55))
    image = blend_images(dark, bright, copper) if rng.random() < 0.75 else blend_images(bright, dark, copper)
    image *= 1 + rng.uniform(0.01, 0.05) * generate_smooth_noise(rng, copper.shape, rng.uniform(1.5, 8))
    return image
