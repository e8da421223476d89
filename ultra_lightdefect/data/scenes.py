"""Telling parts apart under a fixed camera, where any two images look the same.

What all images of a scene share is subtracted. What remains is each part's own texture and each exposure's sensor
noise, so it correlates only between images of one part.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor

import cv2
import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.data.samples import Sample, sample_evenly
from ultra_lightdefect.data.similarity import (
    Gray,
    Orientation,
    estimate_shift,
    find_unmatched_boxes,
    has_different_lighting,
    prepare_image,
    read_gray_image,
)
from ultra_lightdefect.runtime.boxes import compute_iou

MIN_SCENE_IMAGES = 16  # in one orientation: more than the exposures, lights and copies of one part
MIN_SCENE_LABEL_SETS = 3
GRID_SIDE = 24  # residuals are sampled at GRID_SIDE x GRID_SIDE points
RESIDUAL_CORRELATION = 0.6  # independent noise gives 0, with a standard deviation of 1 / GRID_SIDE
SAME_DEFECT_IOU = 0.7
MAX_LIGHTS = 8
BLOCK_ROWS = 256


def is_fixed_scene(samples: Sequence[Sample], orientations: Sequence[Orientation]) -> bool:
    """Return whether images that look the same are too many, or labeled too differently, to show one part.

    Args:
        samples: The images.
        orientations: For each sample, what brings it into the orientation of the first.
    """
    if max(Counter(orientations).values()) >= MIN_SCENE_IMAGES:
        return True
    label_sets: list[NDArray[np.float64]] = []
    for sample, orientation in zip(samples, orientations, strict=True):
        boxes = orientation.transform_boxes(sample.xyxy_normalized)
        if not any(_share_defects(boxes, other) for other in label_sets):
            label_sets.append(boxes)
    return len(label_sets) >= MIN_SCENE_LABEL_SETS


def find_correlated_pairs(
    samples: Sequence[Sample], orientations: Sequence[Orientation], executor: Executor
) -> Iterator[tuple[int, int]]:
    """Yield (index, earlier index) for the images of a scene whose residuals correlate.

    `samples` and `orientations` are as for `is_fixed_scene`. `executor` decodes the images.
    """
    template = orientations[0].transform_image(prepare_image(read_gray_image(samples[0].path)))
    details = executor.map(_sample_detail, samples, orientations, [template] * len(samples))
    residuals = _subtract_scene(np.stack(list(details)))
    for start in range(0, len(samples), BLOCK_ROWS):
        correlations = residuals[start : start + BLOCK_ROWS] @ residuals[: start + BLOCK_ROWS].T
        for index, row in enumerate(correlations, start):
            if index and row[:index].max() > RESIDUAL_CORRELATION:
                yield index, int(row[:index].argmax())


def find_relit_defects(
    samples: Sequence[Sample], orientations: Sequence[Orientation], thumbnails: Sequence[Gray]
) -> Iterator[tuple[int, int]]:
    """Yield the index pairs of a scene's images that show the same defects under different lighting.

    A defect that recurs in over `MAX_LIGHTS` images, such as a missing screw, is on many parts and gives no pair.
    """
    boxes = {
        index: orientations[index].transform_boxes(sample.xyxy_normalized)
        for index, sample in enumerate(samples)
        if sample.is_defective
    }
    indices = np.array(list(boxes))
    extents = np.array([(*xyxy[:, :2].min(axis=0), *xyxy[:, 2:].max(axis=0)) for xyxy in boxes.values()])
    for row, index in enumerate(boxes):
        matches = indices[compute_iou(extents[row : row + 1], extents)[0] >= SAME_DEFECT_IOU]
        if len(matches) > MAX_LIGHTS:
            continue
        for other in matches[matches < index].tolist():
            first, second = (orientations[member].transform_image(thumbnails[member]) for member in (index, other))
            has_same_boxes = not len(find_unmatched_boxes(boxes[index], boxes[other], SAME_DEFECT_IOU))
            if has_same_boxes and has_different_lighting(first, second):
                yield index, other


def _share_defects(first_xyxy: NDArray[np.float64], second_xyxy: NDArray[np.float64]) -> bool:
    """Return whether two label sets are both empty or have a box in common."""
    box_count = len(first_xyxy) + len(second_xyxy)
    return box_count == 0 or len(find_unmatched_boxes(first_xyxy, second_xyxy)) < box_count


def _sample_detail(sample: Sample, orientation: Orientation, template: Gray) -> NDArray[np.float32]:
    """Return (GRID_SIDE ** 2,) values of the band that JPEG keeps of sensor noise, registered to `template`."""
    image = orientation.transform_image(prepare_image(read_gray_image(sample.path)))
    image = cv2.resize(image, template.shape[::-1], interpolation=cv2.INTER_AREA)
    detail = cv2.blur(image, (3, 3)) - cv2.blur(image, (9, 9))
    rows, columns = (
        (np.linspace(0.05 * side, 0.95 * side, GRID_SIDE).astype(int) - shift) % side
        for side, shift in zip(template.shape, estimate_shift(template, image), strict=True)
    )
    values = detail[np.ix_(rows, columns)].ravel()
    return values / max(float(np.linalg.norm(values)), 1e-6)


def _subtract_scene(details: NDArray[np.float32]) -> NDArray[np.float32]:
    """Return (n, d) residuals of unit norm: without the mean, and without variations that many images share."""
    residuals = details - details.mean(axis=0)
    residuals /= residuals.std(axis=0) + 1e-5  # flat regions count as much as edges, which move with the part
    examples = residuals[sample_evenly(range(len(residuals)), 2000)]
    image_weights, _, components = np.linalg.svd(examples, full_matrices=False)
    component_count = min(len(residuals) // 8, GRID_SIDE**2 // 8)
    # Lighting and position vary over many images. A component that only a few have is one part's own.
    is_shared = 1 / np.sum(image_weights[:, :component_count] ** 4, axis=0) > min(len(examples) / 4, MAX_LIGHTS)
    shared_components = components[:component_count][is_shared]
    residuals -= residuals @ shared_components.T @ shared_components
    return residuals / np.maximum(np.linalg.norm(residuals, axis=1, keepdims=True), 1e-6)
