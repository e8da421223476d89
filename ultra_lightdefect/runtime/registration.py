"""Estimating the similarity transform from a reference image to a frame, coarse to fine.

Cross-correlation with a few rotations of the reference finds the pose on a thumbnail. Gauss-Newton steps on a sample
of the reference's edge pixels then refine it at each finer level (the inverse compositional algorithm of Baker and
Matthews, IJCV 2004), together with the difference in lighting.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.runtime.detections import Floats
from ultra_lightdefect.runtime.images import Image

Matrix = NDArray[np.float64]  # (3, 3): from the reference's pixel coordinates to the frame's

MAX_COARSE_SIDE = 100  # the geometric mean of the coarsest level's sides
MIN_COARSE_SIDE = 16
HALF_RESOLUTION_SIDE = 400  # a larger image is not refined at full resolution
SEARCH_ANGLES_DEGREES = (0, -2.5, 2.5, -5, 5)
MAX_SHIFT_FRACTION = 0.2  # of each side
POINT_COUNT = 1024  # for each level
MAX_STEPS = 6  # for each level
CONVERGED_STEP = 0.08  # in the level's pixels
DAMPING = 1e-3  # keeps a pattern of parallel lines from sliding along them
HIGH_PASS_SIDE = 11


class Pose(NamedTuple):
    """A starting point for refinement, and its normalized correlation on the coarsest level."""

    score: float
    matrix: Matrix


class Pyramid:
    """A gray image at successive halvings. Pixel i of level n is centered on pixel i x 2^n of the image."""

    def __init__(self, image: Image) -> None:
        self.size_hw = image.shape[:2]
        self._integer_levels = [convert_to_gray(image)]
        self._float_levels: dict[int, Floats] = {}
        self._high_pass_levels: dict[int, Floats] = {}

    def get_level(self, level: int) -> Floats:
        """Return a level, smoothed enough to interpolate."""
        if level not in self._float_levels:
            while len(self._integer_levels) <= level:
                self._integer_levels.append(cv2.pyrDown(self._integer_levels[-1]))
            image = self._integer_levels[level].astype(np.float32)
            self._float_levels[level] = image if level else cv2.GaussianBlur(image, (5, 5), 0)
        return self._float_levels[level]

    def get_high_pass(self, level: int) -> Floats:
        """Return a level without its gradual changes of brightness."""
        if level not in self._high_pass_levels:
            image = self.get_level(level)
            self._high_pass_levels[level] = image - cv2.blur(image, (HIGH_PASS_SIDE, HIGH_PASS_SIDE))
        return self._high_pass_levels[level]


def convert_to_gray(image: Image) -> Image:
    """Return a gray, BGR or BGRA image with shape (height, width)."""
    if image.ndim == 2 or image.shape[2] == 1:
        return image.reshape(image.shape[:2])
    return cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)


def rescale_matrix(matrix: Matrix, factor: float) -> Matrix:
    """Return the same transform between images that are `factor` times as large."""
    rescaled = matrix.copy()
    rescaled[:2, 2] *= factor
    return rescaled


class CoarseSearch:
    """Finds a reference's shift and rotation in a frame, to about a pixel of the coarsest level."""

    def __init__(self, reference: Pyramid) -> None:
        height, width = reference.size_hw
        level = math.ceil(math.log2(math.sqrt(height * width) / MAX_COARSE_SIDE))
        self.level = max(min(level, int(math.log2(min(height, width) / MIN_COARSE_SIDE))), 0)
        thumbnail = reference.get_high_pass(self.level)
        self._size_hw = thumbnail.shape
        self._max_shift_yx = [int(side * MAX_SHIFT_FRACTION) for side in thumbnail.shape]
        self._padded_size_hw = [
            cv2.getOptimalDFTSize(side + shift) for side, shift in zip(thumbnail.shape, self._max_shift_yx, strict=True)
        ]
        size_wh = thumbnail.shape[::-1]
        center = ((size_wh[0] - 1) / 2, (size_wh[1] - 1) / 2)
        self._rotations = [cv2.getRotationMatrix2D(center, angle, 1) for angle in SEARCH_ANGLES_DEGREES]
        self._spectra = [
            self._compute_spectrum(cv2.warpAffine(thumbnail, rotation, size_wh), origin_yx=(0, 0))
            for rotation in self._rotations
        ]

    def correlate(self, frame: Pyramid) -> tuple[Floats, NDArray[np.int64]]:
        """Return the correlations by (angle, vertical shift, horizontal shift), and the x and y of the first shift."""
        thumbnail = frame.get_high_pass(self.level)
        crop_yx = np.maximum(np.subtract(thumbnail.shape, self._size_hw) // 2, 0)
        thumbnail = thumbnail[crop_yx[0] :, crop_yx[1] :][: self._size_hw[0], : self._size_hw[1]]
        # Moving the frame by the largest shift makes every shift in range non-negative.
        spectrum = self._compute_spectrum(thumbnail, origin_yx=self._max_shift_yx)
        row_count, column_count = (2 * shift + 1 for shift in self._max_shift_yx)
        flags = cv2.DFT_INVERSE | cv2.DFT_REAL_OUTPUT | cv2.DFT_SCALE
        correlations = [
            cv2.dft(cv2.mulSpectrums(spectrum, rotated, 0, conjB=True), None, flags, row_count)[
                :row_count, :column_count
            ]
            for rotated in self._spectra
        ]
        return np.stack(correlations), (crop_yx - self._max_shift_yx)[::-1]

    def iter_poses(self, frame: Pyramid) -> Iterator[Pose]:
        """Yield the peaks of the correlation, the highest first. A periodic design has several."""
        correlations, first_shift_xy = self.correlate(frame)
        while True:
            angle_index, row, column = np.unravel_index(correlations.argmax(), correlations.shape)
            score = float(correlations[angle_index, row, column])
            if score <= 0:
                return
            matrix = np.vstack((self._rotations[angle_index], (0, 0, 1)))
            matrix[:2, 2] += np.add(first_shift_xy, (column, row))
            yield Pose(score=score, matrix=rescale_matrix(matrix, 2**self.level))
            correlations[angle_index, max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2] = 0

    def _compute_spectrum(self, thumbnail: Floats, origin_yx: Sequence[int]) -> Floats:
        padded = np.zeros(self._padded_size_hw, np.float32)
        window = padded[origin_yx[0] :, origin_yx[1] :][: thumbnail.shape[0], : thumbnail.shape[1]]
        np.divide(thumbnail, cv2.norm(thumbnail) + 1e-6, out=window)
        return cv2.dft(padded)


class LevelRefiner:
    """Refines a transform on one level of the pyramids."""

    def __init__(self, reference: Pyramid, level: int) -> None:
        self._level = level
        image = reference.get_level(level)
        height, width = image.shape
        gradient_x = cv2.Sobel(image, cv2.CV_32F, 1, 0, scale=1 / 8)
        gradient_y = cv2.Sobel(image, cv2.CV_32F, 0, 1, scale=1 / 8)
        indices = _sample_by_weight(cv2.blur(gradient_x**2 + gradient_y**2, (3, 3)).ravel(), POINT_COUNT)
        rows, columns = np.divmod(indices, width)
        self._points = np.stack((columns, rows, np.ones_like(rows))).astype(np.float32)  # (3, points)
        self._center_xy = (columns.mean(), rows.mean())
        self._radius = max(height, width) / 2

        # The frame's samples are regressed on four terms for the motion, then the light's gain, offset and tilt.
        x = (columns - self._center_xy[0]) / self._radius
        y = (rows - self._center_xy[1]) / self._radius
        values = image.take(indices)
        spread = values.std() + 1e-6
        slope_x = gradient_x.take(indices) / spread
        slope_y = gradient_y.take(indices) / spread
        motion_terms = (slope_x, slope_y, slope_x * x + slope_y * y, slope_y * x - slope_x * y)
        lighting_terms = ((values - values.mean()) / spread, np.ones_like(x), x, y)
        self._terms = np.stack((*motion_terms, *lighting_terms), dtype=np.float32)  # (8, points)
        slope_energy = float(np.sum(slope_x**2 + slope_y**2))
        self._damping = np.diag([DAMPING * slope_energy] * 4 + [0] * 4) + 1e-6 * np.eye(8)

    def refine(self, frame: Pyramid, matrix: Matrix) -> Matrix | None:
        """Return a better transform, or None if the frame does not resemble the reference near `matrix`."""
        image = frame.get_level(self._level)
        matrix = rescale_matrix(matrix, 0.5**self._level)
        x, y = matrix[:2].astype(np.float32) @ self._points
        is_in_view = (x >= 1) & (y >= 1) & (x <= image.shape[1] - 2) & (y <= image.shape[0] - 2)
        visible_terms = np.where(is_in_view, self._terms, 0)
        _, inverse = cv2.invert(visible_terms @ self._terms.T + self._damping)
        for _ in range(MAX_STEPS):
            samples = cv2.remap(image, x[None], y[None], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)[0]
            *motion, gain = (inverse[:5] @ (visible_terms @ samples)).tolist()
            step_size = math.hypot(*motion)
            if not step_size < self._radius * gain:  # also for a negative gain, and for NaN
                return None
            matrix = matrix @ self._invert_step(*(coefficient / gain for coefficient in motion))
            if step_size < CONVERGED_STEP * gain:
                break
            x, y = matrix[:2].astype(np.float32) @ self._points
        return rescale_matrix(matrix, 2**self._level)

    def _invert_step(self, shift_x: float, shift_y: float, growth: float, turn: float) -> Matrix:
        """In complex numbers, the step maps z to center + shift + factor x (z - center)."""
        center = complex(*self._center_xy)
        inverse_factor = 1 / (1 + complex(growth, turn) / self._radius)
        offset = center - inverse_factor * (center + complex(shift_x, shift_y))
        return np.array(
            [
                [inverse_factor.real, -inverse_factor.imag, offset.real],
                [inverse_factor.imag, inverse_factor.real, offset.imag],
                [0, 0, 1],
            ]
        )


def _sample_by_weight(weights: Floats, count: int) -> NDArray[np.intp]:
    """Return `count` indices, each chosen in proportion to its weight, spread evenly and with no randomness."""
    cumulative = np.cumsum(weights, dtype=np.float64)
    fractions = np.sort(np.arange(1, count + 1) * (math.sqrt(5) - 1) / 2 % 1)  # equal steps would alias with the rows
    return np.minimum(np.searchsorted(cumulative, fractions * cumulative[-1]), len(weights) - 1)
