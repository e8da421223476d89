"""Aligning a reference image with a frame, and deciding whether the frame shows that design, whole."""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

import cv2
import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.runtime.images import Image
from ultra_lightdefect.runtime.registration import (
    HALF_RESOLUTION_SIDE,
    CoarseSearch,
    LevelRefiner,
    Matrix,
    Pyramid,
    rescale_matrix,
)
from ultra_lightdefect.runtime.results import FrameError

MIN_SIDE = 16  # pixels
MAX_POSES = 8  # that are refined for one frame
MIN_POSE_SCORE_RATIO = 0.85  # of the best pose's, for another to be refined once a match has been found
CONCLUSIVE_SIMILARITY = 0.93  # ends the search
MIN_SIMILARITY = 0.5
GRID_SIDE = 5  # cells, for the local comparison
MIN_CELL_SIMILARITY = 0.4
MAX_MISSING_FRACTION = 0.17  # of the reference's detail, in cells that do not match
MAX_SCALE_CHANGE = 0.05
MIN_OVERLAP = 0.75  # of the frame's area, and of the reference's
OUTLINE_TOLERANCE = 2  # pixels of the comparison level, by which smoothing widens a part
EDGE_CONTRAST_RATIO = 0.15  # of the reference's strongest edges; weaker ones are background


@dataclass(frozen=True, kw_only=True, eq=False)
class Alignment:
    """How well a reference fits a frame.

    Attributes:
        matrix: Shape (3, 3): from the reference's pixel coordinates to the frame's.
        similarity: The correlation of their detail where they overlap, from -1 to 1.
        missing_fraction: The fraction of the reference's detail that lies in cells where the frame differs.
    """

    matrix: Matrix
    similarity: float
    missing_fraction: float


class Aligner:
    """Aligns one reference with many frames. It prepares the reference once, and threads may share it."""

    def __init__(self, reference: Image) -> None:
        if min(reference.shape[:2]) < MIN_SIDE:
            raise FrameError(f"The reference's shape is {reference.shape}; each side must be at least {MIN_SIDE}.")
        self.reference = reference
        pyramid = Pyramid(reference)
        self._search = CoarseSearch(pyramid)
        finest_level = 1 if math.sqrt(math.prod(pyramid.size_hw)) > HALF_RESOLUTION_SIDE else 0
        finest_level = min(finest_level, self._search.level)
        self._refiners = [LevelRefiner(pyramid, level) for level in range(self._search.level, finest_level - 1, -1)]
        self._comparison_level = max(self._search.level - 1, 0)
        self._detail = pyramid.get_high_pass(self._comparison_level)
        self._part_outline = _find_part_outline(pyramid.get_level(self._comparison_level))

    def find_alignment(self, frame: Pyramid) -> Alignment | None:
        """Return the best fit that the search finds, however poor, or None if it finds none."""
        best = None
        first_score = 0.0
        for pose in islice(self._search.iter_poses(frame), MAX_POSES):
            first_score = first_score or pose.score
            if best and best.similarity >= MIN_SIMILARITY and pose.score < MIN_POSE_SCORE_RATIO * first_score:
                break
            matrix = self._refine(frame, pose.matrix)
            if matrix is None:
                continue
            alignment = self._compare(frame, matrix)
            if best is None or alignment.similarity > best.similarity:
                best = alignment
            if best.similarity >= CONCLUSIVE_SIMILARITY:
                break
        return best

    def warp_reference(self, alignment: Alignment | None, frame_size_hw: tuple[int, ...], pad_value: int) -> Image:
        """Return the reference in the frame's coordinates, with `pad_value` where it does not cover the frame.

        Raises:
            FrameError: If the frame does not show this design, or not all of it.
        """
        if alignment is None or alignment.similarity < MIN_SIMILARITY:
            similarity = max(alignment.similarity, 0) if alignment else 0
            raise FrameError(
                f"The frame does not match the reference: similarity {similarity:.2f}, below {MIN_SIMILARITY}. "
                "Check the design, and the part's position and orientation."
            )
        if alignment.missing_fraction > MAX_MISSING_FRACTION:
            raise FrameError(
                f"{alignment.missing_fraction:.0%} of the reference's pattern is missing from the frame. "
                "Check the design, and for something that covers the part."
            )
        self._check_view(alignment.matrix, frame_size_hw)
        return cv2.warpAffine(self.reference, alignment.matrix[:2], frame_size_hw[::-1], borderValue=[pad_value] * 4)

    def _refine(self, frame: Pyramid, initial_matrix: Matrix) -> Matrix | None:
        matrix = initial_matrix
        for refiner in self._refiners:
            refined = refiner.refine(frame, matrix)
            if refined is None:
                return None
            matrix = refined
        return matrix if abs(math.hypot(*matrix[0, :2]) - 1) <= MAX_SCALE_CHANGE else None

    def _compare(self, frame: Pyramid, matrix: Matrix) -> Alignment:
        detail = frame.get_high_pass(self._comparison_level)
        level_matrix = rescale_matrix(matrix, 0.5**self._comparison_level)[:2]
        # Where the reference does not cover the frame, both are 0.
        expected = cv2.warpAffine(self._detail, level_matrix, detail.shape[::-1])
        coverage = np.zeros(detail.shape, np.uint8)
        corners = _transform_points(_list_corners(self._detail.shape), level_matrix)
        cv2.fillConvexPoly(coverage, corners.round().astype(np.int32), 1)
        actual = cv2.copyTo(detail, coverage)
        products, actual_energies, expected_energies = (
            _sum_cells(first * second) for first, second in ((actual, expected), (actual, actual), (expected, expected))
        )
        actual_energy = actual_energies.sum() + 1e-6
        expected_energy = expected_energies.sum() + 1e-6
        correlations = products / math.sqrt(actual_energy * expected_energy)
        expected_shares = expected_energies / expected_energy
        mean_shares = (actual_energies / actual_energy + expected_shares) / 2
        return Alignment(
            matrix=matrix,
            similarity=float(correlations.sum()),
            missing_fraction=float(expected_shares[correlations < MIN_CELL_SIMILARITY * mean_shares].sum()),
        )

    def _check_view(self, matrix: Matrix, frame_size_hw: tuple[int, ...]) -> None:
        height, width = frame_size_hw
        corners = _transform_points(_list_corners(self.reference.shape), matrix)
        shared_area, _ = cv2.intersectConvexConvex(corners, _list_corners(frame_size_hw))
        overlap = shared_area / max(height * width, math.prod(self.reference.shape[:2]))
        if overlap < MIN_OVERLAP:
            raise FrameError(
                f"The frame and the reference overlap by {overlap:.0%}, below {MIN_OVERLAP:.0%}. "
                "Check the part's position, and that both images show the same view."
            )
        if self._part_outline is None:
            return
        factor = 2**self._comparison_level
        outline = _transform_points(self._part_outline * factor, matrix)
        excess = max(-outline.min(), (outline - (width - 1, height - 1)).max())
        if excess > OUTLINE_TOLERANCE * factor:
            raise FrameError(f"The part reaches about {excess:.0f} px out of view. Check its position.")


def align_reference(frame: Image, reference: Image, pad_value: int = 114) -> Image:
    """Warp a reference image into a frame's coordinates. For many frames, an `Aligner` is faster.

    Args:
        frame: Gray, BGR or BGRA. It is not resampled.
        reference: A good part of the same design at the same scale, within about 15% of each side and 6 degrees.
        pad_value: For the pixels that the reference does not cover, in its own gray levels.

    Returns:
        The reference's type and channels, with the frame's height and width.

    Raises:
        FrameError: If the alignment fails, the design differs, or part of it is out of view.
    """
    aligner = Aligner(reference)
    return aligner.warp_reference(aligner.find_alignment(Pyramid(frame)), frame.shape[:2], pad_value)


def _find_part_outline(image: NDArray[np.float32]) -> NDArray[np.float32] | None:
    """Return the (n, 2) convex hull of a part on a plain background, or None if the pattern reaches the border."""
    contrast = cv2.morphologyEx(image, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    is_edge = contrast > EDGE_CONTRAST_RATIO * np.percentile(contrast, 99.5)
    if not is_edge.any() or is_edge[[0, -1]].any() or is_edge[:, [0, -1]].any():
        return None
    return cv2.convexHull(cv2.findNonZero(is_edge.astype(np.uint8))).reshape(-1, 2).astype(np.float32)


def _list_corners(size_hw: tuple[int, ...]) -> NDArray[np.float32]:
    bottom = size_hw[0] - 1
    right = size_hw[1] - 1
    return np.array([[0, 0], [right, 0], [right, bottom], [0, bottom]], np.float32)


def _transform_points(points_xy: NDArray[np.float32], matrix: Matrix) -> NDArray[np.float32]:
    return cv2.transform(points_xy[None], matrix[:2])[0]


def _sum_cells(image: NDArray[np.float32]) -> NDArray[np.float32]:
    """Return the sums over a grid of `GRID_SIDE` x `GRID_SIDE` cells."""
    return _get_cell_membership(image.shape[0]) @ image @ _get_cell_membership(image.shape[1]).T


@lru_cache(16)
def _get_cell_membership(length: int) -> NDArray[np.float32]:
    return (np.arange(length) * GRID_SIDE // length == np.arange(GRID_SIDE)[:, None]).astype(np.float32)
