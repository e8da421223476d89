"""A detector's reference images, one for each design, and the choice among them."""

from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.alignment import Aligner, Alignment
from ultra_lightdefect.runtime.detections import Floats
from ultra_lightdefect.runtime.images import IMAGE_SUFFIXES, Image, convert_to_uint8, find_files, read_image
from ultra_lightdefect.runtime.preprocessing import check_image
from ultra_lightdefect.runtime.registration import Pyramid, convert_to_gray
from ultra_lightdefect.runtime.results import FrameError
from ultra_lightdefect.schemas.preprocessing import PreprocessingConfig

ReferenceSource = str | Path | Image

CACHED_DESIGN_COUNT = 64  # the other references are read again when a frame needs them
THUMBNAIL_SIDE = 32
THUMBNAIL_MARGIN = 4  # the largest shift between two thumbnails
MAX_CANDIDATE_DESIGNS = 8  # that are aligned with one frame
MIN_CANDIDATE_SCORE_RATIO = 0.85  # of the best thumbnail's correlation


class ReferenceSet:
    """Finds the design that a frame shows, and aligns its reference. Threads may share it.

    Args:
        source: An image, an image file, or a directory with one image for each design.
        config: The model's preprocessing.

    Attributes:
        names: Each file's path within the directory, or the one file's name. Empty for an array.
    """

    def __init__(self, source: ReferenceSource, config: PreprocessingConfig) -> None:
        self._config = config
        self._get_aligner = lru_cache(CACHED_DESIGN_COUNT)(self._create_aligner)
        self._sources: list[Path | Image]
        if isinstance(source, np.ndarray):
            self._sources = [source.copy()]
            self.names = []
        else:
            path = Path(source)
            paths = _list_reference_files(path)
            self._sources = list(paths)
            self.names = [file.relative_to(path if path.is_dir() else path.parent).as_posix() for file in paths]
        if len(self._sources) == 1:
            self._get_aligner(0)
        else:
            thumbnails = (_create_thumbnail(Pyramid(self._load(index))) for index in range(len(self._sources)))
            center = slice(THUMBNAIL_MARGIN, -THUMBNAIL_MARGIN)
            self._descriptors = _normalize_rows(
                np.array([thumbnail[center, center].ravel() for thumbnail in thumbnails])
            )

    def align(self, frame: Image, name: str | None = None) -> tuple[Image, str | None]:
        """Return an 8-bit reference in the frame's coordinates, and its name.

        Args:
            frame: Gray, BGR or BGRA.
            name: The design that the frame must show: one of `names`, with or without its suffix. The default is the
                one that matches best.

        Raises:
            FrameError: If the frame shows no known design, or not all of it.
        """
        pyramid = Pyramid(convert_to_uint8(frame, self._config.intensity_range))
        indices = self._rank_designs(pyramid) if name is None else [self._find_index(name)]
        alignments = {index: self._get_aligner(index).find_alignment(pyramid) for index in indices}
        index = max(alignments, key=lambda index: _get_similarity(alignments[index]))
        aligned = self._get_aligner(index).warp_reference(alignments[index], frame.shape[:2], self._config.pad_value)
        return aligned, self.names[index] if self.names else None

    def _find_index(self, name: str) -> int:
        indices = [index for index, known in enumerate(self.names) if name in (known, known.rpartition(".")[0])]
        if len(indices) != 1:
            known_names = ", ".join(self.names[:20]) or "none"
            raise FrameError(f"reference={name!r} must name exactly one of the references: {known_names}.")
        return indices[0]

    def _rank_designs(self, frame: Pyramid) -> list[int]:
        """Return the indices of the designs whose thumbnails correlate best with the frame's, at any shift."""
        if len(self._sources) == 1:
            return [0]
        window_side = THUMBNAIL_SIDE - 2 * THUMBNAIL_MARGIN
        windows = sliding_window_view(_create_thumbnail(frame), (window_side, window_side)).reshape(-1, window_side**2)
        scores = (self._descriptors @ _normalize_rows(windows).T).max(axis=1)
        ranking = np.argsort(-scores, kind="stable")[:MAX_CANDIDATE_DESIGNS].tolist()
        min_score = scores[ranking[0]] - (1 - MIN_CANDIDATE_SCORE_RATIO) * abs(scores[ranking[0]])
        return [index for index in ranking if scores[index] >= min_score]

    def _create_aligner(self, index: int) -> Aligner:
        return Aligner(self._load(index))

    def _load(self, index: int) -> Image:
        """Return a reference with the model's depth, and without the colors that the model ignores."""
        source = self._sources[index]
        try:
            image = read_image(source) if isinstance(source, Path) else source
            check_image(image)
            if self._config.intensity_range and image.itemsize == 1:
                raise UserError("It is 8-bit, but the model was trained on 16-bit images.")
            image = convert_to_uint8(image, self._config.intensity_range)
        except (UserError, OSError) as error:
            subject = f"The reference {source}" if isinstance(source, Path) else "The reference"
            raise FrameError(f"{subject} cannot be used. {error}") from error
        return convert_to_gray(image) if self._config.channels == 1 else image


def _list_reference_files(path: Path) -> list[Path]:
    if not path.exists():
        raise UserError(f"The reference {path} does not exist. Give an image of a good part, or a directory of them.")
    paths = find_files(path, IMAGE_SUFFIXES) if path.is_dir() else [path]
    if not paths:
        raise UserError(f"The reference directory {path} holds no images.")
    return paths


def _create_thumbnail(image: Pyramid) -> Floats:
    """Return a smoothed square thumbnail without the gradual changes of brightness."""
    level = max((min(image.size_hw) // (2 * THUMBNAIL_SIDE)).bit_length() - 1, 0)
    thumbnail = cv2.resize(image.get_level(level), (THUMBNAIL_SIDE, THUMBNAIL_SIDE), interpolation=cv2.INTER_AREA)
    return cv2.GaussianBlur(thumbnail, (3, 3), 0) - cv2.blur(thumbnail, (11, 11))


def _normalize_rows(rows: Floats) -> Floats:
    return rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-6)


def _get_similarity(alignment: Alignment | None) -> float:
    return alignment.similarity if alignment else -1
