"""Choosing a model's preprocessing from the sizes of images and defects: fitted into the input, or tiled at a scale."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.runtime.tiling import compute_tile_origins
from ultra_lightdefect.schemas.preprocessing import PreprocessingConfig

STRIDE = 32
MIN_WHOLE_IMAGE_SIDE = 320
MAX_WHOLE_IMAGE_SIDE = 1280
TILE_SIDES = range(448, 897, STRIDE)
SMALL_IMAGE_SIDE = 640  # up to this, a given `imgsz` always means resizing
TARGET_DEFECT_PIXELS = 24  # three cells of the finest output level
MIN_DEFECT_PIXELS = 8  # one cell
MIN_CROP_SIDE = 192
MIN_OVERLAP = 32


def choose_preprocessing(
    dataset: Dataset, imgsz: int | None = None, checkpoint_preprocessing: PreprocessingConfig | None = None
) -> PreprocessingConfig:
    """Choose how a model sees the images of `dataset`.

    Args:
        dataset: Gives the channels, the mapping of 16-bit images, and the sizes.
        imgsz: The long side of the input in pixels; by default chosen from the data.
        checkpoint_preprocessing: Of a model that is trained further. It keeps its scale and its mapping.
    """
    imgsz = imgsz and round_to_stride(imgsz)
    samples = dataset.get_samples("train")
    if checkpoint_preprocessing is None:
        preprocessing = choose_geometry(samples, imgsz, dataset.whole_images)
    elif imgsz in (None, checkpoint_preprocessing.long_side):
        preprocessing = checkpoint_preprocessing
    else:
        height, width = _choose_input_size(samples, imgsz or STRIDE, checkpoint_preprocessing.scale)
        preprocessing = replace(checkpoint_preprocessing, height=height, width=width)
    return replace(
        preprocessing,
        channels=dataset.channels,
        uses_reference=dataset.has_references,
        intensity_range=preprocessing.intensity_range or dataset.intensity_range,
    )


def choose_geometry(
    samples: Sequence[Sample], imgsz: int | None = None, whole_images: bool = False
) -> PreprocessingConfig:
    """Choose the input size, scale and overlap.

    By default the input is the smallest at which 95% of defects stay `TARGET_DEFECT_PIXELS` across, and no larger than
    the images. A scale is fixed where that input would be too large, or where crops make training much cheaper.

    Args:
        samples: The training images.
        imgsz: The long side of the input in pixels.
        whole_images: Never crop or tile.
    """
    if not any(len(sample.xyxy) for sample in samples):
        return PreprocessingConfig(height=imgsz or SMALL_IMAGE_SIDE, width=imgsz or SMALL_IMAGE_SIDE)
    defect_sizes = _get_defect_sizes(samples)
    long_sides = np.array([max(sample.size_wh) for sample in samples])
    image_side = float(np.median(long_sides))
    side_by_defect = np.repeat(long_sides, [len(sample.xyxy) for sample in samples])
    defect_width = float(np.percentile(defect_sizes.min(axis=1) / side_by_defect, 5)) * image_side
    defect_length = float(np.percentile(defect_sizes.max(axis=1), 95))
    # A slight reduction blurs, and saves little.
    required_scale = 1.0 if 0.75 * defect_width <= TARGET_DEFECT_PIXELS else TARGET_DEFECT_PIXELS / defect_width
    if imgsz is None:
        whole_side = round_to_stride(min(max(required_scale * image_side, MIN_WHOLE_IMAGE_SIDE), image_side))
        is_tiled = whole_side > MAX_WHOLE_IMAGE_SIDE
        imgsz = min(whole_side, MAX_WHOLE_IMAGE_SIDE)
        if is_tiled and not whole_images:
            imgsz = _choose_tile_side(samples, required_scale, defect_length)
    else:
        is_tiled = image_side > max(SMALL_IMAGE_SIDE, imgsz) and defect_width * imgsz / image_side < MIN_DEFECT_PIXELS
    scale = required_scale if is_tiled else imgsz / image_side
    has_small_crops = bool(get_common_long_side(samples)) and choose_crop_side(samples, scale, imgsz) <= imgsz / 2
    if whole_images or not (is_tiled or has_small_crops):
        height, width = _choose_input_size(samples, imgsz, scale=None)
        return PreprocessingConfig(height=height, width=width)
    if 0 <= imgsz - image_side < STRIDE:
        scale = 1.0
    height, width = _choose_input_size(samples, imgsz, scale)
    overlap = _choose_overlap(defect_length * scale, imgsz)
    return PreprocessingConfig(height=height, width=width, scale=scale, overlap=overlap)


def _choose_input_size(samples: Sequence[Sample], long_side: int, scale: float | None) -> tuple[int, int]:
    """Return the smallest (height, width) in which every image is as large as in a square of `long_side`."""
    sizes_wh = np.array([sample.size_wh for sample in samples], np.float64)
    scaled_sizes = sizes_wh * (scale or long_side / sizes_wh.max(axis=1, keepdims=True))
    width, height = (min(round_to_stride(round(side)), long_side) for side in scaled_sizes.max(axis=0))
    return height, width


def describe_preprocessing(preprocessing: PreprocessingConfig) -> str:
    size = f"{preprocessing.width} x {preprocessing.height} px"
    text = f"in tiles of {size} at scale {preprocessing.scale:.3g}" if preprocessing.scale else f"at {size}"
    if preprocessing.intensity_range:
        text += ", with 16-bit values {} to {} as black to white".format(*preprocessing.intensity_range)
    return f"{text}, with reference images" if preprocessing.uses_reference else text


def get_common_long_side(samples: Sequence[Sample]) -> int | None:
    """Return the long side of images that all have about one size, and so presumably one pixel size; else None."""
    sides = [max(sample.size_wh) for sample in samples]
    return int(np.median(sides)) if np.ptp(sides) < 0.05 * np.median(sides) else None


def choose_crop_side(samples: Sequence[Sample], scale: float, imgsz: int) -> int:
    """Return the side of the training crops in network pixels: 2.5 times the length of nearly any defect."""
    defect_length = float(np.percentile(_get_defect_sizes(samples).max(axis=1), 95))
    return min(round_to_stride(max(2.5 * defect_length * scale, MIN_CROP_SIDE)), imgsz)


def round_to_stride(size: float, stride: int = STRIDE) -> int:
    """Round up to a size that the network can take, with at least two cells on its coarsest level."""
    return max(math.ceil(round(size / stride, 6)), 2) * stride


def _get_defect_sizes(samples: Sequence[Sample]) -> NDArray[np.float64]:
    return np.concatenate([sample.xyxy[:, 2:] - sample.xyxy[:, :2] for sample in samples])


def _choose_overlap(defect_length: float, tile_side: int) -> int:
    """Enough for one tile to contain most defects. Longer ones are merged from their pieces."""
    return min(max(round(defect_length), MIN_OVERLAP), tile_side // 5)


def _choose_tile_side(samples: Sequence[Sample], scale: float, defect_length: float) -> int:
    """Return the side whose tiles cover a typical frame with the fewest pixels."""
    frame_size = np.median([sample.size_wh for sample in samples], axis=0) * scale

    def count_pixels(side: int) -> int:
        overlap = _choose_overlap(defect_length * scale, side)
        return math.prod(
            min(side, round_to_stride(length)) * len(compute_tile_origins(round(length), side, overlap))
            for length in frame_size
        )

    return min(TILE_SIDES, key=count_pixels)
