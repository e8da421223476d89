"""Training on crops: their size and number, their positions, and the labels that they keep."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.data.geometry import choose_crop_side, round_to_stride
from ultra_lightdefect.schemas.preprocessing import PreprocessingConfig

Boxes = NDArray[np.floating]  # (n, 4) xyxy in pixels

SECOND_PASS_CROP_FACTOR = 5 / 3
# A clipped box keeps its label if each side has this fraction of its length left, or this many pixels.
MIN_VISIBLE_FRACTION = 0.3
MIN_VISIBLE_PIXELS = 32
MAX_UNDIRECTED_LOG_ASPECT = 0.2  # of a class's mean log(width / height)
BACKGROUND_FRACTION = 1 / 16  # of an image, that `choose_covering_windows` adds at random positions


@dataclass(frozen=True, kw_only=True)
class CropPlan:
    """The crops of one training stage.

    Attributes:
        side: In network pixels. A narrower input limits one axis.
        count: Crops per epoch.
        transpose: Whether a defect is the same with its axes swapped.
    """

    side: int
    count: int
    transpose: bool


def plan_crops(preprocessing: PreprocessingConfig, dataset: Dataset, is_second_pass: bool = False) -> CropPlan | None:
    """Return None for whole images. The crops of a second pass are fewer and larger, and so more like a frame."""
    if not preprocessing.scale:
        return None
    samples = dataset.get_labeled_samples("train")
    boxes = np.vstack([sample.xyxy for sample in samples])
    class_ids = np.concatenate([sample.class_ids for sample in samples])
    first_side = choose_crop_side(samples, preprocessing.scale, preprocessing.long_side)
    side = first_side
    if is_second_pass:
        side = min(round_to_stride(SECOND_PASS_CROP_FACTOR * first_side), preprocessing.long_side)
    widths, heights = np.maximum(boxes[:, 2:] - boxes[:, :2], 1).T
    log_aspects = np.log(widths / heights)
    is_undirected = all(
        abs(log_aspects[class_ids == class_id].mean()) < MAX_UNDIRECTED_LOG_ASPECT for class_id in np.unique(class_ids)
    )
    count = math.ceil(max(len(boxes), len(samples)) * first_side / side)
    return CropPlan(side=side, count=count, transpose=is_undirected)


def choose_window(
    box: Boxes | None, image_size_wh: tuple[int, int], window_size_wh: tuple[int, int], rng: np.random.Generator
) -> NDArray[np.int64]:
    """Return a random xyxy window inside an image, which contains `box` (4,) if that fits."""
    window = np.empty(4, np.int64)
    for axis, (image_side, side) in enumerate(zip(image_size_wh, window_size_wh, strict=True)):
        side = min(side, image_side)
        if box is None:  # drawn beyond the edges and clamped, or the border of a frame would hardly ever be seen
            first = -side / 4
            last = image_side - 3 * side / 4
        else:
            first = float(box[axis]) - 1
            last = float(box[axis + 2]) + 1 - side
        window[axis] = min(max(round(first + rng.random() * (last - first)), 0), image_side - side)
        window[axis + 2] = window[axis] + side
    return window


def choose_covering_windows(
    boxes: Boxes, image_size_wh: tuple[int, int], window_size_wh: tuple[int, int], rng: np.random.Generator
) -> NDArray[np.int64]:
    """Return distinct (n, 4) xyxy windows that contain each box, where it fits, and at least one more anywhere."""
    windows = []
    is_covered = np.zeros(len(boxes), bool)
    for index in rng.permutation(len(boxes)):
        if not is_covered[index]:
            window = choose_window(boxes[index], image_size_wh, window_size_wh, rng)
            windows.append(window)
            is_covered |= ((boxes[:, :2] >= window[:2]) & (boxes[:, 2:] <= window[2:])).all(axis=1)
    background_count = max(BACKGROUND_FRACTION * math.prod(image_size_wh) / math.prod(window_size_wh), 1)
    for _ in range(int(background_count + rng.random())):
        windows.append(choose_window(None, image_size_wh, window_size_wh, rng))
    return np.unique(windows, axis=0)


def clip_boxes(boxes: Boxes, window: NDArray[np.int64]) -> tuple[Boxes, NDArray[np.bool_]]:
    """Return the boxes in the pixels of an xyxy window, and a mask of those that keep their labels."""
    left, top, right, bottom = window.tolist()
    clipped = np.minimum(np.maximum(boxes - (left, top, left, top), 0), (right - left, bottom - top) * 2)
    return clipped, is_visible(boxes, clipped)


def is_visible(boxes: Boxes, clipped_boxes: Boxes) -> NDArray[np.bool_]:
    """Return whether enough is left of each box to learn from, however thin it is."""
    sizes = boxes[:, 2:] - boxes[:, :2]
    clipped_sizes = clipped_boxes[:, 2:] - clipped_boxes[:, :2]
    is_long_enough = (clipped_sizes >= np.minimum(MIN_VISIBLE_FRACTION * sizes, MIN_VISIBLE_PIXELS)) & (
        clipped_sizes > 0
    )
    return is_long_enough[:, 0] & is_long_enough[:, 1]
