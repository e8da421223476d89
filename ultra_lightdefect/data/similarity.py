"""Comparing two images: the same exposure, the same part, or only the same scene."""

from dataclasses import dataclass
from enum import IntEnum
from itertools import product
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import scipy
from numpy.polynomial.legendre import legvander2d
from numpy.typing import NDArray

from ultra_lightdefect.data.image_headers import read_image_header
from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.runtime.boxes import compute_iou
from ultra_lightdefect.runtime.images import Image, read_image, rescale_image

Gray = NDArray[np.float32]  # (height, width), from 0 to 255

THUMBNAIL_SIDE = 32
FREQUENCY_COUNT = 16  # per axis, in a thumbnail's spectrum
MAX_COMPARED_SIDE = 2048
SHIFT_WINDOW_SIDE = 256
MIN_PERIOD = 8  # pixels; over shorter distances any smoothed image resembles itself
DUPLICATE_CORRELATION = 0.9  # of fine detail
SCENE_CORRELATION = 0.75
SENSOR_NOISE_LEVEL = 0.6  # gray levels; rounding a brightened copy leaves 0.3
LABEL_MATCH_IOU = 0.3


class Relation(IntEnum):
    """What two images have in common. Each value implies those before it."""

    NONE = 0
    SAME_SCENE = 1
    SAME_PART = 2
    DUPLICATE = 3


class Orientation(NamedTuple):
    """One of the eight flips and quarter turns. The transposition comes first."""

    transpose: bool = False
    flip_y: bool = False
    flip_x: bool = False

    def transform_image(self, image: Gray) -> Gray:
        image = image.T if self.transpose else image
        image = image[::-1] if self.flip_y else image
        return np.ascontiguousarray(image[:, ::-1] if self.flip_x else image)

    def transform_boxes(self, xyxy_normalized: NDArray[np.float64]) -> NDArray[np.float64]:
        corners = xyxy_normalized.reshape(-1, 2, 2)
        corners = corners[..., ::-1] if self.transpose else corners
        corners = np.where((self.flip_x, self.flip_y), 1 - corners, corners)
        return np.sort(corners, axis=1).reshape(-1, 4)


ORIENTATIONS = tuple(Orientation(*flags) for flags in product((False, True), repeat=3))
IDENTITY = ORIENTATIONS[0]


@dataclass(frozen=True, kw_only=True)
class ImagePair:
    """Two samples and their thumbnails.

    Attributes:
        orientation: Brings the second image into the orientation of the first.
        is_fixed_scene: Whether many parts look like these two, so that even the same defect may be on another part.
    """

    first: Sample
    second: Sample
    first_thumbnail: Gray
    second_thumbnail: Gray
    orientation: Orientation
    is_fixed_scene: bool = False


def read_gray_image(path: Path) -> Image:
    """Return the grayscale image at `path`, at its own size and bit depth."""
    return read_image(path, cv2.IMREAD_GRAYSCALE | cv2.IMREAD_ANYDEPTH)


def prepare_image(pixels: Image) -> Gray:
    """Return `pixels` within `MAX_COMPARED_SIDE`, from 0 to 255 however few of 16 bits the camera used."""
    gain = 1 if pixels.dtype == np.uint8 else 255 / max(float(pixels.max()), 1)
    pixels = rescale_image(pixels, min(MAX_COMPARED_SIDE / max(pixels.shape), 1))
    return np.multiply(pixels, gain, dtype=np.float32)


def compute_thumbnail(image: Gray) -> Gray:
    """Return `image` as a square of `THUMBNAIL_SIDE`."""
    return cv2.resize(image, (THUMBNAIL_SIDE, THUMBNAIL_SIDE), interpolation=cv2.INTER_AREA)


def compute_spectra(thumbnails: NDArray[np.float32]) -> NDArray[np.float32]:
    """Describe thumbnails independently of their exposure and lighting.

    Args:
        thumbnails: Shape (n, THUMBNAIL_SIDE, THUMBNAIL_SIDE).

    Returns:
        Shape (n, FREQUENCY_COUNT, FREQUENCY_COUNT): cosine coefficients of unit norm, or zeros for a flat image.
    """
    y, x = np.mgrid[-1 : 1 : THUMBNAIL_SIDE * 1j, -1 : 1 : THUMBNAIL_SIDE * 1j]
    lighting_basis = np.linalg.qr(legvander2d(y.ravel(), x.ravel(), (2, 2)))[0].astype(np.float32)
    pixels = thumbnails.reshape(len(thumbnails), THUMBNAIL_SIDE**2)
    texture = (pixels - pixels @ lighting_basis @ lighting_basis.T).reshape(thumbnails.shape)
    frequencies = np.arange(FREQUENCY_COUNT, dtype=np.float32)
    spectra = scipy.fft.dctn(texture, axes=(1, 2), norm="ortho")[:, :FREQUENCY_COUNT, :FREQUENCY_COUNT]
    spectra = spectra * np.hypot(frequencies[:, None], frequencies)  # low frequencies are common to a camera's images
    return spectra / np.maximum(np.linalg.norm(spectra, axis=(1, 2), keepdims=True), 1)


def correlate_spectra(first: NDArray[np.float32], second: NDArray[np.float32]) -> NDArray[np.float32]:
    """Return the (..., 8) correlations of `first` with `second` in each of `ORIENTATIONS`. The spectra broadcast."""
    signs = np.stack([np.ones(FREQUENCY_COUNT), (-1.0) ** np.arange(FREQUENCY_COUNT)]).astype(np.float32)
    products = np.stack([first * second, first * second.swapaxes(-1, -2)], axis=-3)
    return (signs @ products @ signs.T).reshape(*products.shape[:-3], len(ORIENTATIONS))


def estimate_shift(first: Gray, second: Gray) -> tuple[int, int]:
    """Return the (y, x) pixels by which to roll `second` onto `first`, which has the same shape."""
    window = _get_central_window(first.shape, SHIFT_WINDOW_SIDE)
    first_spectrum, second_spectrum = (cv2.dft(_extract_detail(image[window])) for image in (first, second))
    correlation = cv2.idft(cv2.mulSpectrums(first_spectrum, second_spectrum, 0, conjB=True))
    sides = np.array(correlation.shape)
    peak = np.array(np.unravel_index(correlation.argmax(), correlation.shape))
    shift_y, shift_x = ((peak + sides // 2) % sides - sides // 2).tolist()
    return shift_y, shift_x


def has_different_lighting(first_thumbnail: Gray, second_thumbnail: Gray) -> bool:
    """Return whether a quarter of two equally oriented thumbnails differs in brightness by about a tenth."""
    differences = cv2.resize(first_thumbnail - second_thumbnail, (4, 4), interpolation=cv2.INTER_AREA)
    bright_level = max(thumbnail.mean() + thumbnail.std() for thumbnail in (first_thumbnail, second_thumbnail))
    return bool(np.sort(np.abs(differences), axis=None)[-4] > 2 + 0.06 * bright_level)


def has_local_difference(first: Gray, second: Gray) -> bool:
    """Return whether a difference remains that neither brightness, contrast nor re-encoding explains."""
    return bool(np.abs(_subtract_matched(first, second)).max() >= 3 + 0.3 * first.std())


def find_unmatched_boxes(
    first_xyxy: NDArray[np.float64], second_xyxy: NDArray[np.float64], min_iou: float = LABEL_MATCH_IOU
) -> NDArray[np.float64]:
    """Return the (k, 4) boxes of either image that overlap none of the other's by `min_iou`."""
    is_match = compute_iou(first_xyxy, second_xyxy) >= min_iou
    return np.vstack([first_xyxy[~is_match.any(axis=1)], second_xyxy[~is_match.any(axis=0)]])


def compare_images(pair: ImagePair) -> Relation:
    """Decode two images and return their relation, as far as the two alone can show it."""
    first = prepare_image(read_gray_image(pair.first.path))
    second = pair.orientation.transform_image(prepare_image(read_gray_image(pair.second.path)))
    size_wh = np.minimum(first.shape, second.shape)[::-1].tolist()
    is_resized = first.shape != second.shape
    if is_resized:
        first, second = (cv2.resize(image, size_wh, interpolation=cv2.INTER_AREA) for image in (first, second))

    first_detail, second_detail = _extract_unsaturated_details(first, second)
    correlation = _correlate_images(first_detail, second_detail)
    is_aligned = correlation > DUPLICATE_CORRELATION
    if not is_aligned and any(shift_yx := estimate_shift(first, second)):
        correlation = max(correlation, _correlate_images(first_detail, np.roll(second_detail, shift_yx, axis=(0, 1))))
    if correlation < SCENE_CORRELATION:
        return Relation.NONE

    first_boxes = pair.first.xyxy_normalized
    second_boxes = pair.orientation.transform_boxes(pair.second.xyxy_normalized)
    unmatched_boxes = find_unmatched_boxes(first_boxes, second_boxes)
    if is_aligned and _has_same_content(first, second, unmatched_boxes):
        return Relation.SAME_PART if not is_resized and _has_own_noise(pair, first, second) else Relation.DUPLICATE
    if pair.first.is_defective and pair.second.is_defective:
        shares_most_defects = 2 * len(unmatched_boxes) <= len(first_boxes) + len(second_boxes)
        return Relation.SAME_PART if shares_most_defects else Relation.SAME_SCENE
    # A defect may be visible under one light only.
    is_relit = has_different_lighting(pair.first_thumbnail, pair.orientation.transform_image(pair.second_thumbnail))
    # Any two pieces of a regular weave correlate about as well as one does with itself, a period further on.
    is_same_part = is_relit and correlation > _measure_periodicity(first_detail)
    return Relation.SAME_PART if is_same_part else Relation.SAME_SCENE


def _measure_periodicity(detail: Gray) -> float:
    """Return the best correlation of the central part of an image with any other position near it."""
    window = detail[_get_central_window(detail.shape, SHIFT_WINDOW_SIDE)]
    margin_y, margin_x = (side // 4 for side in window.shape)
    if min(margin_y, margin_x) <= MIN_PERIOD:
        return 0.0
    correlations = cv2.matchTemplate(window, window[margin_y:-margin_y, margin_x:-margin_x], cv2.TM_CCOEFF_NORMED)
    correlations[_get_central_window(correlations.shape, 2 * MIN_PERIOD - 1)] = 0
    return float(correlations.max())


def _get_central_window(shape: tuple[int, ...], max_side: int) -> tuple[slice, ...]:
    return tuple(slice(max(side - max_side, 0) // 2, (side + max_side) // 2) for side in shape)


def _extract_detail(image: Gray) -> Gray:
    smoothed = cv2.blur(image, (5, 5))
    return smoothed - cv2.blur(smoothed, (15, 15))


def _extract_unsaturated_details(first: Gray, second: Gray) -> tuple[Gray, Gray]:
    """Return each image's detail where neither is saturated, or everywhere if the images are nearly binary."""
    is_unsaturated = cv2.inRange(first, 1, 254) & cv2.inRange(second, 1, 254)
    if cv2.countNonZero(is_unsaturated) < 0.3 * first.size:
        return _extract_detail(first), _extract_detail(second)
    return cv2.copyTo(_extract_detail(first), is_unsaturated), cv2.copyTo(_extract_detail(second), is_unsaturated)


def _correlate_images(first: Gray, second: Gray) -> float:
    return float(np.vdot(first, second)) / max(cv2.norm(first) * cv2.norm(second), 1e-6)


def _has_own_noise(pair: ImagePair, first: Gray, second: Gray) -> bool:
    """Return whether two images differ by sensor noise. In a lossy file that cannot be told from re-encoding."""
    if pair.first.is_defective and not pair.is_fixed_scene:  # the same defect with added noise is an augmentation
        return False
    if any(read_image_header(sample.path).is_lossy for sample in (pair.first, pair.second)):
        return False
    noise_level = min(_subtract_matched(first, second).std(), _subtract_matched(second, first).std())
    return bool(noise_level > SENSOR_NOISE_LEVEL)


def _subtract_matched(first: Gray, second: Gray) -> Gray:
    """Subtract `second` after giving it the mean and standard deviation of `first`."""
    first_mean, first_deviation = (value.item() for value in cv2.meanStdDev(first))
    second_mean, second_deviation = (value.item() for value in cv2.meanStdDev(second))
    gain = first_deviation / max(second_deviation, 1e-6)
    return cv2.addWeighted(first, 1, second, -gain, gain * second_mean - first_mean)


def _has_same_content(first: Gray, second: Gray, unmatched_boxes: NDArray[np.float64]) -> bool:
    """A defect that only one image's labels have counts as a difference even if it is faint."""
    first, second = (cv2.blur(image, (5, 5)) for image in (first, second))
    if has_local_difference(first, second):
        return False
    is_inside = np.zeros(first.shape, bool)
    for left, top, right, bottom in (unmatched_boxes * np.tile(first.shape[::-1], 2)).astype(int):
        is_inside[max(top - 2, 0) : bottom + 3, max(left - 2, 0) : right + 3] = True
    if is_inside.all() or not is_inside.any():
        return True
    difference = np.abs(_subtract_matched(first, second))
    return bool(difference[is_inside].max() <= 0.3 + 1.25 * difference[~is_inside].max())
