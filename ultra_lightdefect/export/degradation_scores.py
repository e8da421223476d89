"""Fitting the frame check's degradation scores.

If the training frames vary widely, a blurred rough frame has each statistic in the range of some valid smooth frame,
and only their combination shows the blur. A score is that combination: a logistic regression that separates the
training frames from degraded copies of them.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from ultra_lightdefect.data.degradations import add_noise, apply_defocus, apply_gain, apply_motion_blur
from ultra_lightdefect.export.range_fitting import extrapolate_tail
from ultra_lightdefect.runtime.frame_check import RangeCheck
from ultra_lightdefect.runtime.frame_statistics import (
    DENSE_ROW_COUNT,
    SCORE_STATISTICS,
    compute_score_features,
    measure_statistics,
)
from ultra_lightdefect.runtime.images import Image
from ultra_lightdefect.schemas.frame_limits import DegradationScore, StatisticRange

Table = NDArray[np.float64]  # (frames, statistics) or (frames, features)

MIN_FRAME_COUNT = 20  # with fewer, a regression mostly learns the frames by heart
MAX_COPY_COUNT = 128  # of each degradation, at a harmful strength
MAX_TOLERATED_COPY_COUNT = 24
MAX_ACCEPTED_FRACTION = 0.02  # of the harmful copies; if the ranges accept no more, they need no score
VALID_WEIGHT = 30  # refusing a valid frame costs this many times as much as accepting a harmful one
WEIGHT_DECAY = 1e-3
TOLERATED_GAINS = (0.75, 1.3)


@dataclass(frozen=True, kw_only=True)
class Degradation:
    """One kind of degradation.

    Attributes:
        apply: Takes the image, the strength, and a generator.
        tolerated_strength: A typical frame is accepted at this strength, which training covers well.
        harmful_strengths: The range in which a model starts to miss defects.
        is_in_pixels: Whether a strength is a length, in network pixels.
    """

    apply: Callable[[Image, float, Generator], Image]
    tolerated_strength: float
    harmful_strengths: tuple[float, float]
    is_in_pixels: bool = False

    def draw_marginal_strength(self, rng: Generator) -> float:
        """Return a strength at which the frame check accepts some frames and refuses others."""
        return self.tolerated_strength + rng.random() * (fmean(self.harmful_strengths) - self.tolerated_strength)


DEGRADATIONS = {
    "underexposure": Degradation(
        apply=lambda image, gain, _: apply_gain(image, gain), tolerated_strength=0.7, harmful_strengths=(0.2, 0.4)
    ),
    "blur": Degradation(
        apply=lambda image, sigma, _: apply_defocus(image, sigma),
        tolerated_strength=0.6,
        harmful_strengths=(1.1, 2.1),
        is_in_pixels=True,
    ),
    "horizontal_motion": Degradation(
        apply=lambda image, length, _: apply_motion_blur(image, length, is_vertical=False),
        tolerated_strength=3,
        harmful_strengths=(6, 20),
        is_in_pixels=True,
    ),
    "vertical_motion": Degradation(
        apply=lambda image, length, _: apply_motion_blur(image, length, is_vertical=True),
        tolerated_strength=3,
        harmful_strengths=(6, 20),
        is_in_pixels=True,
    ),
    "noise": Degradation(apply=add_noise, tolerated_strength=5, harmful_strengths=(12, 22)),
}


class DegradationScoreFitter:
    """Measures degraded copies of up to `MAX_COPY_COUNT` frames, chosen uniformly from those that it is given."""

    def __init__(self) -> None:
        self._rng = np.random.default_rng(0)
        self._frame_count = 0
        self._copies: dict[tuple[str, str], dict[int, list[float]]] = defaultdict(dict)

    def add_frame(self, image: Image, convert: Callable[[Image], Image] = np.asarray) -> None:
        """Add a uint8 frame or tile. `convert` makes a `Letterboxed.content` of it, if it is not one yet."""
        self._frame_count += 1
        slot = self._frame_count - 1  # reservoir sampling
        if slot >= MAX_COPY_COUNT and (slot := int(self._rng.integers(self._frame_count))) >= MAX_COPY_COUNT:
            return
        copies = {("gain", "tolerated"): apply_gain(image, TOLERATED_GAINS[slot % 2])}
        for name, degradation in DEGRADATIONS.items():
            harmful_strength = self._rng.uniform(*degradation.harmful_strengths)
            copies[name, "harmful"] = degradation.apply(image, harmful_strength, self._rng)
            if slot < MAX_TOLERATED_COPY_COUNT:
                copies[name, "tolerated"] = degradation.apply(image, degradation.tolerated_strength, self._rng)
        for key, copy in copies.items():
            self._copies[key][slot] = measure_statistics(convert(copy), DENSE_ROW_COUNT)

    def fit_scores(self, valid: Table, ranges: Mapping[str, StatisticRange]) -> dict[str, DegradationScore]:
        """Return a score for each degradation that `ranges` lets through. `valid` holds the frames' statistics."""
        if len(valid) < MIN_FRAME_COUNT:
            return {}
        range_check = RangeCheck(ranges, "training frames")
        valid_features = _compute_features(valid)
        gain_features = self._get_features("gain", "tolerated")
        scores = {}
        for name in DEGRADATIONS:
            if np.mean(list(map(range_check.accepts, self._copies[name, "harmful"].values()))) <= MAX_ACCEPTED_FRACTION:
                continue
            harmful_features = self._get_features(name, "harmful")
            weights = _fit_weights(np.vstack((valid_features, gain_features)), harmful_features)
            descending = np.sort(valid_features @ weights)[::-1]
            median = np.median(descending)
            limit = max(
                extrapolate_tail(descending),
                descending[0],
                # The frames of a fixed scene hardly vary, and it may still drift.
                (median + np.median(harmful_features @ weights)) / 2,
                np.quantile(gain_features @ weights, 0.95),
                *(np.median(self._get_features(other, "tolerated") @ weights) for other in DEGRADATIONS),
            )
            spread = max(limit - median, 1e-6)
            scores[name] = DegradationScore(
                weights=dict(zip(SCORE_STATISTICS, (weights / spread).tolist(), strict=True)),
                bias=float(-median / spread),
            )
        return scores

    def _get_features(self, name: str, strength: str) -> Table:
        return _compute_features(np.array(list(self._copies[name, strength].values())))


def _compute_features(statistics: Table) -> Table:
    return np.array(list(map(compute_score_features, statistics)))


def _fit_weights(valid: Table, harmful: Table) -> NDArray[np.float64]:
    """Return the feature weights of a logistic regression that gives `harmful` the higher scores."""
    centered = np.vstack((valid, harmful)) - valid.mean(axis=0)
    counts = len(valid), len(harmful)
    signed = np.column_stack((centered, np.ones(len(centered)))) * np.repeat((1, -1), counts)[:, None]
    sample_weights = np.repeat((VALID_WEIGHT / len(valid), 1 / len(harmful)), counts)
    decay = np.r_[np.full(valid.shape[1], WEIGHT_DECAY), 0]  # none for the intercept

    def compute_loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        logits = signed @ weights
        loss = sample_weights @ np.logaddexp(0, logits) + decay @ weights**2
        return float(loss), (sample_weights * expit(logits)) @ signed + 2 * decay * weights

    return minimize(compute_loss, np.zeros(len(decay)), jac=True).x[:-1]
