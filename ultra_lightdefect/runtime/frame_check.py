"""The frame check: a frame that does not look like the training frames gets no verdict."""

import math
import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import fmean

import cv2
import numpy as np

from ultra_lightdefect.runtime.frame_statistics import (
    DEGRADATION_ADVICE,
    DENSE_ROW_COUNT,
    SCORE_STATISTICS,
    STATISTIC_NAMES,
    STATISTICS,
    compute_score_features,
    measure_statistics,
)
from ultra_lightdefect.runtime.images import Image
from ultra_lightdefect.runtime.results import FrameError
from ultra_lightdefect.schemas.frame_limits import UNLIMITED, DegradationScore, StatisticRange
from ultra_lightdefect.schemas.model_metadata import ModelSpec

SPARSE_SCORE_LIMIT = 0.8  # a higher degradation score is measured again on the dense sample
BLANK_MARGIN = 24  # gray levels from black or white
FLAT_TOLERANCE = 2  # gray levels
MAX_HOT_PIXELS = 16
MAX_UNKNOWN_ASPECT_RATIO = 10  # without a known training scale, a longer frame is not shrunk

_BRIGHTNESS_INDEX = STATISTIC_NAMES.index("brightness")
_VERTICAL_STEP_INDEX = STATISTIC_NAMES.index("vertical_step")

Values = Sequence[float]  # from `measure_statistics`


def may_be_blank(values: Values) -> bool:
    """Return whether the sampled rows are nearly black, nearly white or flat."""
    is_extreme = not BLANK_MARGIN / 2 <= values[_BRIGHTNESS_INDEX] <= 255 - BLANK_MARGIN / 4
    return is_extreme or values[_VERTICAL_STEP_INDEX] <= 2 * FLAT_TOLERANCE


def is_blank(content: Image) -> bool:
    """Return whether an image is what a dead, capped or blinded camera gives: black, white, or one color."""
    median_color = np.full_like(content, np.median(content, axis=(0, 1)))
    signals = (
        content > BLANK_MARGIN,
        content < 255 - BLANK_MARGIN,
        cv2.absdiff(content, median_color) > FLAT_TOLERANCE,
    )
    return any(np.count_nonzero(is_signal) <= MAX_HOT_PIXELS for is_signal in signals)


class RangeCheck:
    """One set of limits, in the order of `STATISTICS`."""

    def __init__(self, ranges: Mapping[str, StatisticRange], training_subject: str) -> None:
        self._ranges = ranges
        self._training_subject = training_subject
        allowed = [ranges[name].allowed if name in ranges else (0, UNLIMITED) for name in STATISTIC_NAMES]
        self._lows, self._highs = zip(*allowed, strict=True)

    def accepts(self, values: Values) -> bool:
        return all(map(operator.le, self._lows, values)) and all(map(operator.le, values, self._highs))

    def enforce(self, values: Values, subject: str) -> None:
        """Raise a `FrameError` that names the first value out of range, if there is one."""
        for statistic, value, low, high in zip(STATISTICS, values, self._lows, self._highs, strict=False):
            if not low <= value <= high:
                observed = " to ".join(map(_format_value, self._ranges[statistic.name].observed))
                advice = statistic.low_advice if value < low else statistic.high_advice
                raise FrameError(
                    f"Invalid {subject}: {statistic.label} {_format_value(value)}; "
                    f"{self._training_subject} had {observed}. {advice}",
                    statistics=_name_values(values),
                )


class _ScoreCheck:
    """The degradation scores, each of which refuses a frame above 1."""

    def __init__(self, scores: Mapping[str, DegradationScore]) -> None:
        self._names = list(scores)
        self._terms = [([score.weights[name] for name in SCORE_STATISTICS], score.bias) for score in scores.values()]

    def _compute_scores(self, values: Values) -> list[float]:
        features = compute_score_features(values)
        return [math.sumprod(weights, features) + bias for weights, bias in self._terms]

    def accepts(self, values: Values, limit: float = 1) -> bool:
        return not self._terms or max(self._compute_scores(values)) <= limit

    def enforce(self, values: Values) -> None:
        """Raise a `FrameError` that names the degradation with the highest score, if that is above 1."""
        if not self.accepts(values):
            score, name = max(zip(self._compute_scores(values), self._names, strict=True))
            raise FrameError(
                f"Invalid frame: {name.replace('_', ' ')} score {score:.2f}; training frames had about 0, and the "
                f"limit is 1. {DEGRADATION_ADVICE[name]}",
                statistics=_name_values(values),
            )


def _format_value(value: float) -> str:
    return f"{value:.0f}" if value >= 10 else f"{round(value, 3):.2g}"


def _name_values(values: Values) -> dict[str, float]:
    return dict(zip(STATISTIC_NAMES, values, strict=False))


def _average_values(values_by_tile: Sequence[Values]) -> Values:
    return values_by_tile[0] if len(values_by_tile) == 1 else list(map(fmean, zip(*values_by_tile, strict=True)))


class FrameChecker:
    """Compares frames with a model's training frames. Each check raises a `FrameError` that names the cause.

    Statistics come from a sparse sample of rows, and a violation is confirmed on a dense one. A model without
    `frame_limits` gets only the checks that need no statistics.
    """

    def __init__(self, spec: ModelSpec) -> None:
        self._config = spec.preprocessing
        self._limits = spec.frame_limits
        self._frame_check = RangeCheck(self._limits.ranges if self._limits else {}, "training frames")
        self._tile_check = RangeCheck(self._limits.tile_ranges if self._limits else {}, "training tiles")
        self._score_check = _ScoreCheck(self._limits.degradation_scores if self._limits else {})
        self._bit_depths = self._limits.bit_depths if self._limits else (16 if self._config.intensity_range else 8,)

    def check_bit_depth(self, image: Image) -> None:
        """Refuse a depth that no training frame had."""
        bit_depth = 8 * image.itemsize
        if bit_depth not in self._bit_depths:
            advice = "Read files with cv2.IMREAD_UNCHANGED, and check" if bit_depth == 8 else "Check"
            raise FrameError(
                f"Expected {'an 8' if bit_depth == 16 else 'a 16'}-bit frame, like the training frames, but this one "
                f"is {bit_depth}-bit. {advice} the camera's pixel format."
            )

    def check_size(self, image: Image) -> None:
        """Refuse a frame far smaller than the training frames, and a strip that would be shrunk to a sliver."""
        height, width = image.shape[:2]
        if self._limits:
            if height * width < self._limits.pixel_count.allowed[0]:
                raise FrameError(
                    f"Invalid frame: {width} x {height} is {width * height:,} pixels; training frames had at least "
                    f"{self._limits.pixel_count.observed[0]:,.0f}. Check the camera's resolution."
                )
        elif not self._config.scale and not self._config.trained_side:
            fit_scale, other_scale = sorted((self._config.height / height, self._config.width / width))
            if fit_scale < 1 and other_scale > MAX_UNKNOWN_ASPECT_RATIO * fit_scale:
                raise FrameError(
                    f"Invalid frame: {width} x {height} would be shrunk {1 / fit_scale:.0f} times, and the model "
                    "does not record its training scale. Export it again, or set `scale`."
                )

    def check_tile(self, content: Image, values: Values, origin_xy: Sequence[float]) -> None:
        """Check one of a frame's several tiles.

        Args:
            content: Its `Letterboxed.content`.
            values: The sparse statistics of `content`.
            origin_xy: Its top left corner in the frame, for the message.
        """
        if not self._tile_check.accepts(values):
            subject = f"tile at x={origin_xy[0]:.0f}, y={origin_xy[1]:.0f}"
            self._tile_check.enforce(measure_statistics(content, DENSE_ROW_COUNT), subject)

    def check_frame(
        self, values_by_tile: Sequence[Values], iter_contents: Callable[[], Iterable[Image]]
    ) -> dict[str, float]:
        """Check a frame as a whole.

        Args:
            values_by_tile: The sparse statistics of each of its tiles, or of its one input.
            iter_contents: Gives the `Letterboxed.content` of those tiles again, for a suspect frame.

        Returns:
            The frame's statistics by name.
        """
        values = _average_values(values_by_tile)
        if self._limits is None:
            if all(map(may_be_blank, values_by_tile)) and all(map(is_blank, iter_contents())):
                raise FrameError("The frame is blank. Check the camera and the light.", _name_values(values))
        elif not (self._frame_check.accepts(values) and self._score_check.accepts(values, SPARSE_SCORE_LIMIT)):
            values = _average_values([measure_statistics(content, DENSE_ROW_COUNT) for content in iter_contents()])
            self._frame_check.enforce(values, "frame")
            self._score_check.enforce(values)
        return _name_values(values)
