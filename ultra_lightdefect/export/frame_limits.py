"""Fitting the limits of the frame check to the training frames."""

from collections.abc import Iterable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.export.degradation_scores import DegradationScoreFitter
from ultra_lightdefect.export.range_fitting import fit_range
from ultra_lightdefect.runtime.frame_check import is_blank, may_be_blank
from ultra_lightdefect.runtime.frame_statistics import (
    DENSE_ROW_COUNT,
    STATISTIC_NAMES,
    STATISTICS,
    Statistic,
    measure_statistics,
)
from ultra_lightdefect.runtime.images import Image, convert_to_uint8
from ultra_lightdefect.runtime.preprocessing import TileLayout, compute_fit_scale, compute_tile_layout
from ultra_lightdefect.schemas.frame_limits import FrameLimits, StatisticRange
from ultra_lightdefect.schemas.preprocessing import PreprocessingConfig

TILE_WIDENING = 2.5  # of the margins: a panel has many tiles, and any of them can refuse it
MAX_INVALID_FRACTION = 0.05  # if more training frames than this are blank or dark, the product looks like that
DARK_FRAME_RATIO = 0.4  # of the highlights at that quantile of the training frames

_PIXEL_COUNT = Statistic(name="pixel_count", label="pixel count", low_ratio=0.6, resolution=1)
_HIGHLIGHTS_INDEX = STATISTIC_NAMES.index("highlights")


def fit_frame_limits(frames: Iterable[Image], config: PreprocessingConfig) -> FrameLimits:
    """Fit the limits of the frame check.

    Args:
        frames: Whole training frames, with and without defects, as they were read. One is held at a time. A few
            blank or dark ones are left out.
        config: The model's preprocessing.
    """
    values_by_frame: list[NDArray[np.float64]] = []  # each of shape (tiles, statistics)
    is_blank_frame = []
    sizes_hw = []
    bit_depths = set()
    score_fitter = DegradationScoreFitter()
    for frame in frames:
        values_by_tile = []
        blank_tile_count = 0
        layout = compute_tile_layout(config, frame.shape[:2], min_scale=0)
        is_enlarged = not config.scale and compute_fit_scale(config, frame.shape[:2]) > 1
        for tile_index, content in enumerate(layout.iter_contents(frame)):
            if is_enlarged:  # the camera degrades a frame before it is enlarged, which smooths the noise
                score_fitter.add_frame(convert_to_uint8(frame, config.intensity_range), partial(_get_content, layout))
            elif tile_index == len(values_by_frame) % len(layout.tiles):
                score_fitter.add_frame(content)
            values_by_tile.append(measure_statistics(content, DENSE_ROW_COUNT))
            blank_tile_count += may_be_blank(values_by_tile[-1]) and is_blank(content)
        values_by_frame.append(np.array(values_by_tile))
        is_blank_frame.append(blank_tile_count == len(values_by_tile))
        sizes_hw.append(frame.shape[:2])
        bit_depths.add(8 * frame.itemsize)
    if not values_by_frame:
        raise UserError("frames is empty. The frame check needs at least one training frame.")

    # The tiles of a frame are not independent, so each frame gives one lowest and one highest value.
    means = np.array([values.mean(axis=0) for values in values_by_frame])
    minimums = np.array([values.min(axis=0) for values in values_by_frame])
    maximums = np.array([values.max(axis=0) for values in values_by_frame])
    is_valid = _find_valid_frames(means[:, _HIGHLIGHTS_INDEX], np.array(is_blank_frame))
    pixel_counts = np.prod(sizes_hw, axis=1, dtype=np.float64)
    ranges = _fit_ranges(means[is_valid], means[is_valid], widening=1)
    return FrameLimits(
        frame_count=int(is_valid.sum()),
        bit_depths=tuple(sorted(bit_depths)),
        min_scale=config.scale or min(compute_fit_scale(config, size_hw) for size_hw in sizes_hw),
        pixel_count=fit_range(_PIXEL_COUNT, pixel_counts, pixel_counts),
        ranges=ranges,
        tile_ranges=_fit_ranges(minimums[is_valid], maximums[is_valid], TILE_WIDENING),
        degradation_scores=score_fitter.fit_scores(means[is_valid], ranges),
    )


def _get_content(layout: TileLayout, frame: Image) -> Image:
    return next(layout.iter_contents(frame))


def _find_valid_frames(highlights: NDArray[np.float64], is_blank_frame: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """One frame taken with the light off would otherwise teach the check to accept that."""
    is_invalid = highlights < DARK_FRAME_RATIO * np.quantile(highlights, MAX_INVALID_FRACTION, method="higher")
    has_few_blank_frames = is_blank_frame.sum() <= max(MAX_INVALID_FRACTION * len(highlights), 1)
    if has_few_blank_frames and not (is_invalid | is_blank_frame).all():
        is_invalid |= is_blank_frame
    return ~is_invalid


def _fit_ranges(lows: NDArray[np.float64], highs: NDArray[np.float64], widening: float) -> dict[str, StatisticRange]:
    """`lows` and `highs` have shape (frames, statistics)."""
    return {
        statistic.name: fit_range(statistic, low_values, high_values, widening)
        for statistic, low_values, high_values in zip(STATISTICS, lows.T, highs.T, strict=False)
    }
