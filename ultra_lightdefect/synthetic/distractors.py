"""Unlabeled structures that resemble defects locally, but are regular or span the whole image."""

import cv2
import numpy as np
from numpy.random import Generator

from .arrays import (
    FloatArray,
    blend_images,
    blur_field,
    build_coordinates,
    build_rotation,
    compute_smooth_step,
    convert_to_alpha,
    draw_disk,
    draw_path,
)
from .noise import generate_smooth_noise
from .sampling import sample_angle, sample_color, sample_log_uniform, sample_option, sample_sign

MARK_CHARACTERS = list("ABCDEFGHKMNPRSTUVXZ0123456789")


def _draw_hole_rows(rng: Generator, side: int) -> FloatArray:
    canvas = np.zeros((side, side), np.uint8)
    radius = sample_log_uniform(rng, 1.5, 10)
    pitch = max(11, min(radius * rng.uniform(3, 6), side / 4))
    rotation = build_rotation(sample_angle(rng, 0.8))
    origin = rng.uniform(0.1 * side, 0.9 * side, 2)
    offsets = np.arange(-1.3 * side, 1.3 * side, pitch)[:, None] * rotation[0]
    for row in range(sample_option(rng, {1: 3, 2: 2, 4: 1})):
        for x, y in (origin + offsets + row * pitch * rotation[1]).tolist():
            draw_disk(canvas, x, y, radius, 255)
    return convert_to_alpha(canvas)


def _draw_bar(rng: Generator, side: int) -> FloatArray:
    across = build_coordinates(side, sample_angle(rng, 0.8))[1] + rng.uniform(-0.45, 0.45) * side
    return compute_smooth_step(rng.uniform(8, 28) - np.abs(across), 1)


def _draw_joints(rng: Generator, side: int) -> FloatArray:
    pitch = rng.uniform(0.18, 0.42) * side
    half_width = rng.uniform(0.8, 3)
    alpha = np.zeros((side, side), np.float32)
    for coordinate in build_coordinates(side, sample_angle(rng, 0.8))[: rng.integers(1, 3)]:
        phase = coordinate / pitch + rng.random()
        alpha = np.maximum(alpha, compute_smooth_step(half_width - pitch * np.abs(phase - np.rint(phase)), 1))
    return alpha


def _draw_seam(rng: Generator, side: int) -> FloatArray:
    canvas = np.zeros((side, side), np.uint8)
    rotation = build_rotation(sample_angle(rng))
    origin = rng.uniform(0.1 * side, 0.9 * side, 2)
    pitch = rng.uniform(9, 18)
    thickness = int(rng.integers(1, 3))
    for y in (0, rng.uniform(6, 16))[: rng.integers(1, 3)]:
        for x in np.arange(-1.3 * side, 1.3 * side, pitch):
            draw_path(canvas, np.array([[x, y], [x + 0.55 * pitch, y]]) @ rotation + origin, 255, thickness)
    return convert_to_alpha(canvas)


def _draw_dust(rng: Generator, side: int) -> FloatArray:
    alpha = np.zeros((side, side), np.float32)
    count = int(side**2 * sample_log_uniform(rng, 0.002, 0.012))
    alpha[rng.integers(side, size=count), rng.integers(side, size=count)] = rng.uniform(0.2, 1.3, count)
    return blur_field(alpha, 0.55)


def _draw_marking(rng: Generator, side: int) -> FloatArray:
    canvas = np.zeros((side, side), np.uint8)
    text = "".join(rng.choice(MARK_CHARACTERS, rng.integers(4, 10)))
    origin = (int(rng.integers(side // 2)), int(rng.integers(side // 8, side)))
    thickness = int(rng.integers(1, 3))
    cv2.putText(canvas, text, origin, cv2.FONT_HERSHEY_SIMPLEX, rng.uniform(0.4, 1.1), 255, thickness, cv2.LINE_AA)
    return convert_to_alpha(np.ascontiguousarray(np.rot90(canvas, int(rng.integers(4)))))


DISTRACTOR_WEIGHTS = {_draw_hole_rows: 3, _draw_bar: 2, _draw_joints: 2, _draw_seam: 1, _draw_dust: 3, _draw_marking: 1}


def add_distractor(rng: Generator, image: FloatArray) -> FloatArray:
    """Return a square `image` with rows of holes, a bar, tile joints, a seam, dust or a printed marking."""
    alpha = sample_option(rng, DISTRACTOR_WEIGHTS)(rng, image.shape[-1])
    value = (0, 0.2) if rng.random() < 0.6 else (0.7, 1)
    return blend_images(image, sample_color(rng, len(image), value), alpha * rng.uniform(0.35, 0.95))


def add_part_edge(rng: Generator, image: FloatArray) -> tuple[FloatArray, FloatArray]:
    """Replace what is beyond a straight, cornered or circular edge of a square `image` with a background.

    Returns:
        The new image, and the (side, side) field that is 1 on the part and 0 on the background.
    """
    side = image.shape[-1]
    along, across = build_coordinates(side, sample_angle(rng, 0.75))
    margin = rng.uniform(0.12, 0.44) * side
    match sample_option(rng, {"straight": 3, "corner": 1, "strip": 1, "circle": 2}):
        case "straight":
            distance = margin - along
        case "corner":
            distance = np.minimum(margin - along, rng.uniform(0.2, 0.45) * side - across)
        case "strip":
            distance = rng.uniform(0.28, 0.45) * side - np.abs(along)
        case _:
            radius = rng.uniform(0.42, 1.2) * side
            distance = radius - cv2.magnitude(along + (radius - margin), across)
    noise = generate_smooth_noise(rng, distance.shape, rng.uniform(2, 12))
    distance = distance + sample_option(rng, {0.0: 2, 0.7: 1}) * noise
    bevel = np.maximum(1 - np.abs(distance) / rng.uniform(2, 9), 0)
    value = (0, 0.15) if rng.random() < 0.6 else (0.3, 0.95)
    background = sample_color(rng, len(image), value) * (1 + 0.04 * noise)
    coverage = compute_smooth_step(distance, rng.uniform(1, 3))
    image = blend_images(background, image, coverage) * (1 + sample_sign(rng) * rng.uniform(0, 0.5) * bevel)
    return image, coverage
