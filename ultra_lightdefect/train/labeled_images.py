"""Images at the network's scale with their boxes, as the training loader holds them."""

import tempfile
import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from io import BufferedRandom
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.data.crops import Boxes, clip_boxes
from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.alignment import align_reference
from ultra_lightdefect.runtime.images import Image, read_image, rescale_image
from ultra_lightdefect.runtime.preprocessing import letterbox
from ultra_lightdefect.runtime.results import FrameError
from ultra_lightdefect.schemas.preprocessing import PreprocessingConfig

REFERENCE_SAMPLE_COUNT = 16


@dataclass(frozen=True, slots=True)
class LabeledImage:
    """One training image.

    Attributes:
        layers: The frame, and its aligned reference if there is one: uint8 (height, width), or RGB (height, width, 3).
        xyxy: The boxes (n, 4) in pixels.
        class_ids: Their classes (n,).
    """

    layers: tuple[Image, ...]
    xyxy: Boxes
    class_ids: NDArray[np.int64]

    @property
    def size_wh(self) -> tuple[int, int]:
        return self.layers[0].shape[1], self.layers[0].shape[0]

    def crop(self, window: NDArray[np.int64]) -> "LabeledImage":
        """Return a view of an xyxy window, with the boxes that are visible in it."""
        left, top, right, bottom = window.tolist()
        xyxy, is_kept = clip_boxes(self.xyxy, window)
        layers = tuple(layer[top:bottom, left:right] for layer in self.layers)
        return LabeledImage(layers, xyxy[is_kept], self.class_ids[is_kept])


def read_labeled_image(sample: Sample, preprocessing: PreprocessingConfig) -> LabeledImage:
    """Decode a sample through the runtime's preprocessing, without its padding and without tiling."""
    frame = read_image(sample.path)
    reference = _read_aligned_reference(sample, frame, preprocessing) if preprocessing.uses_reference else None
    if preprocessing.scale:
        frame = rescale_image(frame, preprocessing.scale)
        reference = None if reference is None else rescale_image(reference, preprocessing.scale)
        preprocessing = replace(preprocessing, height=frame.shape[0], width=frame.shape[1])
    letterboxed = letterbox(frame, preprocessing, reference)
    left, top = letterboxed.transform.offset_xyxy[:2].astype(int)
    width, height = letterboxed.transform.resized_size_wh
    pixels = letterboxed.pixels[0, top : top + height, left : left + width]
    layers = np.split(pixels, pixels.shape[2] // preprocessing.channels, axis=2)
    layers = [np.ascontiguousarray(layer[..., 0] if preprocessing.channels == 1 else layer) for layer in layers]
    factors = np.divide((width, height), sample.size_wh)
    return LabeledImage(tuple(layers), sample.xyxy * np.tile(factors, 2), sample.class_ids)


def _read_aligned_reference(sample: Sample, frame: Image, preprocessing: PreprocessingConfig) -> Image:
    """A reference that does not align, such as a blank one, is all padding: it covers nothing of the frame."""
    assert sample.reference_path is not None
    try:
        return align_reference(frame, read_image(sample.reference_path), preprocessing.pad_value)
    except FrameError:
        return np.full_like(frame, preprocessing.pad_value)


def require_matching_references(dataset: Dataset) -> None:
    """Raise `UserError` if most of a sample of the training images do not align with their references."""
    samples = dataset.sample_evenly("train", REFERENCE_SAMPLE_COUNT)
    errors = []
    for sample in samples:
        assert sample.reference_path is not None
        try:
            align_reference(read_image(sample.path), read_image(sample.reference_path))
        except FrameError as error:
            errors.append(f"{sample.path}, with the reference {sample.reference_path}: {error}")
    if 2 * len(errors) > len(samples):
        raise UserError(f"{len(errors)} of {len(samples)} sampled images do not match their references. {errors[0]}")


class ImageStore:
    """Keeps decoded images in memory up to a limit, and the rest in an unnamed temporary file."""

    def __init__(self, memory_limit_bytes: int, directory: Path | None) -> None:
        self._free_bytes = memory_limit_bytes
        self._directory = directory
        self._file: BufferedRandom | None = None
        self._lock = threading.Lock()

    def add(self, image: LabeledImage) -> Callable[[], LabeledImage]:
        """Copy `image` into the store, and return a function that gives it back."""
        pixels = np.stack(image.layers)
        with self._lock:
            self._free_bytes -= pixels.nbytes
            if self._free_bytes >= 0:
                stored = replace(image, layers=tuple(pixels))
                return lambda: stored
            self._file = self._file or tempfile.TemporaryFile(dir=self._directory)  # noqa: SIM115
            offset = self._file.seek(0, 2)
            self._file.write(pixels.data)
        return partial(self._read_image, offset, pixels.shape, replace(image, layers=()))

    def _read_image(self, offset: int, shape: tuple[int, ...], labels: LabeledImage) -> LabeledImage:
        assert self._file is not None
        pixels = np.empty(shape, np.uint8)
        with self._lock:
            self._file.seek(offset)
            self._file.readinto(pixels.data)
        return replace(labels, layers=tuple(pixels))

    def close(self) -> None:
        if self._file:
            self._file.close()
