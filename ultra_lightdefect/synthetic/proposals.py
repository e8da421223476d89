"""Candidate defects, and the measurement of what would be visible of them."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from .arrays import FloatArray, Window, blur_field, blur_image
from .imaging import Camera

# A pixel is visible if it changes by this fraction of the defect's largest change, and by MIN_PIXEL_CHANGE.
VISIBLE_PEAK_FRACTION = 0.22
MIN_PIXEL_CHANGE = 0.012
MIN_MEAN_CHANGE = 0.034
MIN_VISIBLE_AREA = 10
NORMAL_MEDIAN_DEVIATION = 0.6745


@dataclass(frozen=True)
class Proposal:
    """A candidate defect: the (channels, height, width) `patch` that would replace the image's `window`.

    `texture` is the standard deviation of the background that masks the defect; see `measure_texture`.
    """

    class_name: str
    window: Window
    patch: FloatArray
    texture: float


def measure_texture(patch: FloatArray, camera: Camera) -> float:
    """Estimate the standard deviation of the fine texture and noise that `camera` records from `patch`.

    The estimate is a median, so that the edges of a printed pattern or of a part do not dominate it.
    """
    gray = blur_field(patch[len(patch) // 2], camera.blur_sigma)
    deviations = np.abs(gray - cv2.blur(gray, (11, 11))).ravel()[::7]
    median = float(np.partition(deviations, len(deviations) // 2)[len(deviations) // 2])
    return math.hypot(median / NORMAL_MEDIAN_DEVIATION, camera.noise_sigma)


def find_visible_pixels(original: FloatArray, proposal: Proposal, camera: Camera) -> NDArray[np.bool_] | None:
    """Find where `proposal` visibly changes the (channels, height, width) patch `original`, seen through `camera`.

    Returns:
        A (height, width) mask, or None if the change is too faint or too small against the texture of `original`.
    """
    change = np.abs(blur_image(proposal.patch - original, camera.blur_sigma)).max(axis=0)
    visible = change > max(MIN_PIXEL_CHANGE, VISIBLE_PEAK_FRACTION * float(change.max()))
    area = np.count_nonzero(visible)
    if area < MIN_VISIBLE_AREA:
        return None
    # The detection threshold of a signal in noise falls with the square root of its area.
    threshold = proposal.texture * (0.9 + 14 / math.sqrt(area))
    return visible if change[visible].mean() >= max(MIN_MEAN_CHANGE, threshold) else None
