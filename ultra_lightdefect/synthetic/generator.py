"""Assembly of a labeled sample: surface, defects, camera."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from .arrays import FloatArray
from .circuit_defects import propose_circuit_defect
from .classes import CLASS_IDS
from .imaging import Camera, capture_image, sample_camera
from .proposals import find_visible_pixels
from .sampling import sample_option
from .surface_defects import propose_surface_defect, sample_defect_type
from .surfaces import Surface, generate_surface

Box = tuple[int, int, int, int]

MIN_SIDE = 64
DEFECT_FREE_PROBABILITY = 0.14
DEFECT_COUNT_WEIGHTS = {1: 28.0, 2: 26.0, 3: 20.0, 4: 13.0, 5: 8.0, 6: 5.0}
BOARD_DEFECT_COUNT_WEIGHTS = {1: 1.0, 2: 2.0, 3: 3.0, 4: 3.0, 5: 2.0, 6: 2.0}
EXTRA_ATTEMPT_COUNT = 3
# Real images often show several instances of one class.
REPEAT_TYPE_PROBABILITY = 0.3
STRUCTURAL_DEFECT_PROBABILITY = 0.88
# Boxes in pixels: a thinner one is widened, and a defect with a shorter long side is dropped.
MIN_BOX_THICKNESS = 4
MIN_BOX_LENGTH = 5
# Largest intersection of two boxes, as a fraction of the smaller one.
MAX_BOX_OVERLAP = 0.3


@dataclass(frozen=True)
class SyntheticSample:
    """A generated image and its labels.

    Attributes:
        image: (side, side, 3) uint8 RGB.
        xyxy: (n, 4) float32 boxes in pixels; the right and bottom edges are exclusive.
        class_ids: (n,) int64 indices into `CLASS_NAMES`.
    """

    image: NDArray[np.uint8]
    xyxy: NDArray[np.float32]
    class_ids: NDArray[np.int64]


def _widen_interval(start: int, length: int, side: int) -> tuple[int, int]:
    widened_length = max(length, MIN_BOX_THICKNESS)
    widened_start = min(max(start - (widened_length - length) // 2, 0), side - widened_length)
    return widened_start, widened_start + widened_length


def _compute_overlap(first: Box, second: Box) -> float:
    width = max(0, min(first[2], second[2]) - max(first[0], second[0]))
    height = max(0, min(first[3], second[3]) - max(first[1], second[1]))
    return width * height / min((box[2] - box[0]) * (box[3] - box[1]) for box in (first, second))


def _add_defects(rng: Generator, surface: Surface, camera: Camera) -> tuple[FloatArray, list[Box], list[int]]:
    """Return a copy of the surface's image with visible defects, their boxes and their class ids."""
    image = surface.image.copy()
    side = image.shape[-1]
    boxes: list[Box] = []
    class_ids: list[int] = []
    target_count = sample_option(rng, DEFECT_COUNT_WEIGHTS if surface.copper is None else BOARD_DEFECT_COUNT_WEIGHTS)
    defect_type = sample_defect_type(rng, surface)
    for _ in range(target_count + EXTRA_ATTEMPT_COUNT):
        if len(boxes) == target_count:
            break
        if surface.copper is not None and (surface.is_binary or rng.random() < STRUCTURAL_DEFECT_PROBABILITY):
            proposal = propose_circuit_defect(rng, surface.copper, image, surface.is_binary)
        else:
            if rng.random() >= REPEAT_TYPE_PROBABILITY:
                defect_type = sample_defect_type(rng, surface)
            proposal = propose_surface_defect(rng, surface, image, camera, defect_type)
        if proposal is None:
            continue
        rows, columns = proposal.window
        visible = find_visible_pixels(image[:, rows, columns], proposal, camera)
        if visible is None:
            continue
        x, y, width, height = cv2.boundingRect(visible.view(np.uint8))
        left, right = _widen_interval(columns.start + x, width, side)
        top, bottom = _widen_interval(rows.start + y, height, side)
        box = (left, top, right, bottom)
        if max(width, height) < MIN_BOX_LENGTH or any(_compute_overlap(box, old) > MAX_BOX_OVERLAP for old in boxes):
            continue
        image[:, rows, columns] = proposal.patch
        boxes.append(box)
        class_ids.append(CLASS_IDS[proposal.class_name])
    return image, boxes, class_ids


def render_sample(seed: int, side: int, with_defects: bool) -> SyntheticSample:
    """Render the sample of `seed`; without `with_defects`, the same surface and sensor noise with no defect."""
    if side < MIN_SIDE:
        raise ValueError(f"side must be at least {MIN_SIDE} pixels, got {side}")
    scene_rng, defect_rng = np.random.default_rng(seed).spawn(2)
    surface = generate_surface(scene_rng, side)
    camera = sample_camera(scene_rng, surface.is_binary)
    image = surface.image
    boxes: list[Box] = []
    class_ids: list[int] = []
    if with_defects and defect_rng.random() >= DEFECT_FREE_PROBABILITY:
        image, boxes, class_ids = _add_defects(defect_rng, surface, camera)
    return SyntheticSample(
        image=capture_image(scene_rng, image, camera),
        xyxy=np.array(boxes, np.float32).reshape(-1, 4),
        class_ids=np.array(class_ids, np.int64),
    )


def generate_sample(seed: int, side: int = 192) -> SyntheticSample:
    """Generate a surface with up to six labeled defects.

    Args:
        seed: Non-negative integer that determines the sample, for given builds of NumPy and OpenCV.
        side: Width and height of the image in pixels, at least 64.

    Raises:
        ValueError: If `seed` is negative or `side` is below 64.
    """
    return render_sample(seed, side, with_defects=True)
