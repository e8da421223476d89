"""The measurements of the frame check, taken on a sample of an image's rows.

A whole frame may take under half a millisecond, and a call into NumPy or OpenCV one or two microseconds, so every
statistic comes from the same dozen calls.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.runtime.images import Image

SPARSE_ROW_COUNT = 16  # for every frame
DENSE_ROW_COUNT = 96  # for fitting, and to confirm a violation
SEGMENTS_PER_ROW = 8  # an "area" is one segment of a sampled row
COARSE_LAG = 4  # pixels
MIN_SIDE = SEGMENTS_PER_ROW + COARSE_LAG

_OVEREXPOSED_LEVEL = 240
_HISTOGRAM_RANGE = (67.5, 343.5)  # three bins: mid-gray below 160, light, and clipped from 252


@dataclass(frozen=True, kw_only=True)
class Statistic:
    """One measurement, and how far from the training frames' it may be without harm to the model.

    Attributes:
        name: Its key in the metadata.
        label: Its name in messages.
        low_ratio: Values down to this multiple of a typical low one are tolerated. 0 sets no lower limit.
        high_ratio: Values up to this multiple of a typical high one are tolerated. Infinity sets no upper limit.
        high_offset: Tolerated on top of `high_ratio`, in the statistic's unit.
        resolution: Differences below this are insignificant.
        low_advice: What to do about a low value.
        high_advice: What to do about a high value.
    """

    name: str
    label: str
    low_ratio: float = 0.0
    high_ratio: float = math.inf
    high_offset: float = 0.0
    resolution: float
    low_advice: str = ""
    high_advice: str = ""


_DARK = "Check the light, the exposure and the lens cap."
_BRIGHT = "Check the light and the exposure."
_COVERED = "Check for something that covers part of the view."
_BLURRED = "Check the focus, and for motion blur."
_NOISY = "Check the camera's gain, and that this is the right product."
_COLOR = "Check the white balance and the channel order, and that this is the right product."


def _define_brightness(name: str, label: str, low_advice: str, low_ratio: float = 0.7) -> Statistic:
    return Statistic(
        name=name,
        label=label,
        low_ratio=low_ratio,
        high_ratio=1.3,
        high_offset=8,
        resolution=2,
        low_advice=low_advice,
        high_advice=_BRIGHT,
    )


def _define_texture(name: str, label: str) -> Statistic:
    return Statistic(name=name, label=label, low_ratio=0.5, resolution=0.05, low_advice=_BLURRED)


def _define_smooth_texture(name: str, label: str) -> Statistic:
    """The texture of a frame's smoothest areas is mostly its noise."""
    return Statistic(
        name=name,
        label=label,
        low_ratio=0.5,
        high_ratio=1.1,
        high_offset=4,
        resolution=0.05,
        low_advice="Check the focus, and for something that covers part of the view.",
        high_advice=_NOISY,
    )


def _define_color_share(name: str, label: str) -> Statistic:
    return Statistic(
        name=name, label=label, low_ratio=0.8, high_ratio=1.2, resolution=0.01, low_advice=_COLOR, high_advice=_COLOR
    )


# In the order of `measure_statistics`. The first violation is reported, so the general causes come first.
STATISTICS = (
    _define_brightness("brightness", "mean brightness", _DARK),
    _define_brightness("highlights", "brightness of the brightest areas", _DARK),
    Statistic(
        name="clipping",
        label="overexposed fraction",
        high_ratio=1.0,
        high_offset=0.15,
        resolution=0.01,
        high_advice=_BRIGHT,
    ),
    _define_brightness("dark_fifth", "brightness of the darkest fifth", _COVERED, low_ratio=0.6),
    _define_brightness("shadows", "brightness of the darkest areas", _COVERED, low_ratio=0.5),
    Statistic(
        name="contrast",
        label="contrast",
        low_ratio=0.6,
        high_ratio=1.5,
        high_offset=8,
        resolution=0.5,
        low_advice="Check that a part is in view.",
        high_advice=_COVERED,
    ),
    _define_texture("horizontal_texture", "horizontal texture"),
    _define_texture("vertical_texture", "vertical texture"),
    Statistic(
        name="sharpness",
        label="sharpness",
        low_ratio=0.25,
        high_ratio=2,
        high_offset=0.3,
        resolution=0.002,
        low_advice=_BLURRED,
        high_advice=_NOISY,
    ),
    Statistic(
        name="vertical_step", label="largest step between rows", low_ratio=0.3, resolution=1, low_advice=_BLURRED
    ),
    _define_smooth_texture("smooth_fifth", "texture of the smoothest fifth"),
    _define_smooth_texture("smoothest", "texture of the smoothest areas"),
    Statistic(name="evenness", label="evenness of the texture", low_ratio=0.5, resolution=0.01, low_advice=_COVERED),
    # It limits only products that are imaged in black and white, where gray is something else.
    Statistic(
        name="midtones",
        label="mid-gray fraction",
        high_ratio=30,
        high_offset=0.12,
        resolution=0.01,
        high_advice=_COVERED,
    ),
    # A partly written raw file ends in zeros, which a product with black areas hides from the other statistics.
    Statistic(
        name="black_band",
        label="black fraction along one edge",
        high_ratio=1.0,
        high_offset=0.2,
        resolution=0.01,
        high_advice="Check for a partly written file, and for something that covers part of the view.",
    ),
    _define_color_share("red", "red share"),
    _define_color_share("blue", "blue share"),
    Statistic(name="saturation", label="color saturation", low_ratio=0.2, resolution=0.002, low_advice=_COLOR),
)
STATISTIC_NAMES = tuple(statistic.name for statistic in STATISTICS)

# The inputs of the degradation scores. The others describe covers and colors.
SCORE_STATISTICS = (
    "brightness",
    "highlights",
    "contrast",
    "horizontal_texture",
    "vertical_texture",
    "sharpness",
    "vertical_step",
    "smooth_fifth",
    "smoothest",
)
_SCORE_INPUTS = [(index, STATISTICS[index].resolution) for index in map(STATISTIC_NAMES.index, SCORE_STATISTICS)]
DEGRADATION_ADVICE = {
    "underexposure": _DARK,
    "blur": "Check the focus.",
    "horizontal_motion": "Check the exposure time and the speed of the line.",
    "vertical_motion": "Check the exposure time and the speed of the line.",
    "noise": _NOISY,
}


def compute_score_features(values: Sequence[float]) -> list[float]:
    """Return the logarithms of the `SCORE_STATISTICS` among the result of `measure_statistics`."""
    return [math.log(values[index] + resolution) for index, resolution in _SCORE_INPUTS]


@dataclass(frozen=True, kw_only=True, eq=False)
class _Sampling:
    """Indices into an image of shape (height, width x channels), and into the sorted means of its areas."""

    rows: tuple[slice, slice]
    right: tuple[slice, slice]
    far_right: tuple[slice, slice]
    below: tuple[slice, slice]
    area_count: int
    quantile_indices: NDArray[np.int64]


@lru_cache(64)
def _get_sampling(shape: tuple[int, ...], row_count: int) -> _Sampling:
    height, width = shape[:2]
    channel_count = math.prod(shape[2:])
    step = max(math.ceil((height - 1) / row_count), 1)
    top = (height - 2) % step // 2  # centers the sampled rows
    row_length = (width - COARSE_LAG) // SEGMENTS_PER_ROW * SEGMENTS_PER_ROW * channel_count
    rows = slice(top, height - 1, step)
    area_count = len(range(height)[rows]) * SEGMENTS_PER_ROW
    quantiles_by_map = ((0.05, 0.2, 0.95), (0.05, 0.2, 0.5), (0.05, 0.2, 0.5))  # brightness, horizontal, vertical
    return _Sampling(
        rows=(rows, slice(row_length)),
        right=(rows, slice(channel_count, channel_count + row_length)),
        far_right=(rows, slice(COARSE_LAG * channel_count, COARSE_LAG * channel_count + row_length)),
        below=(slice(top + 1, height, step), slice(row_length)),
        area_count=area_count,
        quantile_indices=np.array(
            [
                index * area_count + int(quantile * area_count)
                for index, quantiles in enumerate(quantiles_by_map)
                for quantile in quantiles
            ]
        ),
    )


def measure_statistics(content: Image, row_count: int = SPARSE_ROW_COUNT) -> list[float]:
    """Measure an image as the network sees it.

    Args:
        content: uint8, gray (height, width) or RGB (height, width, 3).
        row_count: About how many rows are sampled.

    Returns:
        The values of `STATISTICS`, without the last three for a gray image. Brightness and contrast are in gray
        levels, and texture is the mean difference between adjacent pixels.
    """
    if min(content.shape[:2]) < MIN_SIDE:
        content = cv2.copyMakeBorder(content, 0, MIN_SIDE, 0, MIN_SIDE, cv2.BORDER_REFLECT)
    sampling = _get_sampling(content.shape, row_count)
    values = content if content.ndim == 2 else content.reshape(len(content), -1)
    rows = values[sampling.rows]
    right = values[sampling.right]
    below = values[sampling.below]

    maps = np.concatenate((rows, cv2.absdiff(rows, right), cv2.absdiff(rows, below)))
    area_means = cv2.reduce(maps.reshape(3 * sampling.area_count, -1), 1, cv2.REDUCE_AVG, dtype=cv2.CV_32F)
    area_means = area_means.reshape(3, -1)
    histogram = cv2.calcHist([rows], (0,), None, (3,), _HISTOGRAM_RANGE)
    midtone_count, light_count, clipped_count = histogram.ravel().tolist()
    # Overexposed areas are flat, but they count as clipping and not as smooth. A black and white image has none.
    if clipped_count > 0.01 * rows.size and midtone_count + light_count > 0.1 * rows.size:
        np.maximum(area_means[1:], 1, out=area_means[1:], where=area_means[0] > _OVEREXPOSED_LEVEL)
    has_dark_pixels = midtone_count + light_count + clipped_count < 0.9 * rows.size
    black_band = _measure_black_band(area_means[0]) if has_dark_pixels else 0.0
    area_means.sort()
    quantiles = area_means.take(sampling.quantile_indices).tolist()
    shadows, dark_fifth, highlights, x_5, x_20, x_50, y_5, y_20, y_50 = quantiles

    mean, deviation = cv2.meanStdDev(rows)
    noise_floor = 0.02 * rows.size  # a linear ramp has a sharpness of 0, and white noise or a flat image 1
    fine_energy = cv2.norm(rows, right, cv2.NORM_L2SQR) + noise_floor
    coarse_energy = cv2.norm(rows, values[sampling.far_right], cv2.NORM_L2SQR) + noise_floor
    statistics = [
        mean.item(),
        highlights,
        clipped_count / rows.size,
        dark_fifth,
        shadows,
        deviation.item(),
        x_50,
        y_50,
        max(COARSE_LAG**2 * fine_energy / coarse_energy - 1, 0) / (COARSE_LAG**2 - 1),
        cv2.norm(rows, below, cv2.NORM_INF),
        (x_20 + y_20) / 2,
        (x_5 + y_5) / 2,
        (x_5 + y_5 + 0.1) / (x_50 + y_50 + 0.1),
        midtone_count / rows.size,
        black_band,
    ]
    if content.ndim == 3:
        red, green, blue, _ = cv2.sumElems(content[sampling.rows[0]])
        total = red + green + blue + 1
        statistics += (red / total, blue / total, 3 * (max(red, green, blue) - min(red, green, blue)) / total)
    return statistics


def _measure_black_band(area_brightness: NDArray[np.float32]) -> float:
    """Return the largest fraction of the height or width that is black from one edge inward."""
    is_lit = (area_brightness >= 1).reshape(-1, SEGMENTS_PER_ROW)
    by_row = is_lit.tobytes()
    by_column = is_lit.T.tobytes()
    shortest_rest = min(
        len(strip(flags, b"\0")) for flags in (by_row, by_column) for strip in (bytes.lstrip, bytes.rstrip)
    )
    return 1 - shortest_rest / len(by_row)
