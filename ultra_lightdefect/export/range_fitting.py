"""The range that the frame check allows a statistic, from its values in the training frames."""

import math

import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.runtime.frame_statistics import Statistic
from ultra_lightdefect.schemas.frame_limits import UNLIMITED, StatisticRange

TAIL_PROBABILITY = 5e-4  # the chance that a valid frame exceeds one limit
TYPICAL_PERCENTILE = 5
FRAMES_PER_OUTLIER = 500  # one frame in this many is left out if its value is far below the others
# The margin beyond the most extreme frame, in multiples of the statistic's tolerance.
MIN_MARGIN = 0.35
MAX_MARGIN = 3
MARGIN_SAMPLE_COUNT = 100  # the margin is 1 at this many frames, and falls with the square root of their number


def fit_range(
    statistic: Statistic, lows: NDArray[np.float64], highs: NDArray[np.float64], widening: float = 1
) -> StatisticRange:
    """Fit one statistic's limits.

    Each limit is the extrapolated tail of the values, kept between two bounds. The inner one is the statistic's
    tolerance beyond the typical frames, so that a fixed scene may drift. The outer one is a margin beyond the most
    extreme frame, so that a few varied frames do not let everything through.

    Args:
        statistic: Gives the tolerance.
        lows: Shape (frames,): each frame's lowest value.
        highs: Shape (frames,): each frame's highest value.
        widening: Multiplies the margins, for limits that apply many times to each frame.
    """
    max_margin = np.clip(math.sqrt(MARGIN_SAMPLE_COUNT / len(lows)), MIN_MARGIN, MAX_MARGIN)
    margins = (widening * MIN_MARGIN, widening * max_margin)
    ascending = np.sort(lows)
    ascending = ascending[ascending >= ascending[len(lows) // FRAMES_PER_OUTLIER] * statistic.low_ratio**2]
    descending = np.sort(highs)[::-1]
    low_limit = _fit_low_limit(statistic, ascending, margins) if statistic.low_ratio else 0
    high_limit = _fit_high_limit(statistic, descending, margins) if math.isfinite(statistic.high_ratio) else UNLIMITED
    return StatisticRange(
        observed=(round(float(ascending[0]), 4), round(float(descending[0]), 4)),
        allowed=(round(float(low_limit), 4), round(float(high_limit), 4)),
    )


def _fit_low_limit(statistic: Statistic, ascending: NDArray[np.float64], margins: tuple[float, float]) -> float:
    logarithms = np.log(ascending + statistic.resolution)  # no statistic is negative
    tail = math.exp(-extrapolate_tail(-logarithms)) - statistic.resolution
    inner, outer = (ascending[0] * statistic.low_ratio**margin for margin in margins)
    drift = np.percentile(ascending, TYPICAL_PERCENTILE) * statistic.low_ratio
    return max(min(max(tail, outer), inner, drift) - statistic.resolution / 2, 0)


def _fit_high_limit(statistic: Statistic, descending: NDArray[np.float64], margins: tuple[float, float]) -> float:
    tail = extrapolate_tail(descending)
    inner, outer = (descending[0] * statistic.high_ratio**margin + statistic.high_offset * margin for margin in margins)
    drift = np.percentile(descending, 100 - TYPICAL_PERCENTILE) * statistic.high_ratio + statistic.high_offset
    return max(min(tail, outer), inner, drift) + statistic.resolution / 2


def extrapolate_tail(descending: NDArray[np.float64]) -> float:
    """Return the value that one more sample exceeds with `TAIL_PROBABILITY`.

    The highest samples are taken as an exponential tail. The result is the quantile of its predictive distribution,
    so it allows for the uncertainty of the tail's scale, and widens as the samples get fewer.
    """
    sample_count = len(descending)
    tail_count = min(round(1.5 * math.sqrt(sample_count)), sample_count - 1)
    if tail_count < 2:
        return math.inf
    tail_start = descending[tail_count]
    total_excess = (descending[:tail_count] - tail_start).sum()
    odds = (tail_count + 1) / (sample_count + 1) / TAIL_PROBABILITY
    return float(tail_start + total_excess * (odds ** (1 / tail_count) - 1))
