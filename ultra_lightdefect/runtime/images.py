"""Reading image files, and the pixel conversions that training and deployment share."""

import os
from collections.abc import Container
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.codecs import NATIVE_FLAGS, DecodeError, Image, decode_image
from ultra_lightdefect.runtime.codecs.file_types import IMAGE_SUFFIXES
from ultra_lightdefect.runtime.directories import is_directory_entry
from ultra_lightdefect.schemas.preprocessing import IntensityRange

__all__ = [
    "IMAGE_SUFFIXES",
    "Image",
    "convert_for_display",
    "convert_to_uint8",
    "find_file_names",
    "find_files",
    "read_image",
    "rescale_image",
]


def read_image(path: str | Path, flags: int = NATIVE_FLAGS) -> Image:
    """Read the first page of an image file, upright.

    Args:
        path: The file. Its content decides the format, whatever its suffix.
        flags: `cv2.IMREAD_*` flags. The default keeps the file's channels and bit depth.

    Returns:
        Gray (height, width) or BGR (height, width, 3) pixels, uint8 or uint16.

    Raises:
        UserError: The file is empty, truncated, corrupt or in an unsupported format.
    """
    try:
        return decode_image(Path(path).read_bytes(), flags)
    except DecodeError as error:
        raise UserError(f"{path} is not a readable image: {error}.") from error


def convert_to_uint8(image: Image, intensity_range: IntensityRange | None) -> Image:
    """Map a uint16 image linearly from `intensity_range` to 0..255. A uint8 image is returned as it is."""
    if image.dtype == np.uint8:
        return image
    if intensity_range is None:
        raise UserError("Expected an 8-bit image: this model was not trained on 16-bit ones by `lightdefect`.")
    return _build_lookup_table(*intensity_range).take(image)


@lru_cache(maxsize=8)
def _build_lookup_table(black: int, white: int) -> NDArray[np.uint8]:
    return np.interp(np.arange(2**16), (black, white), (0, 255)).round().astype(np.uint8)


def rescale_image(image: Image, scale: float) -> Image:
    """Resize by `scale`, to at least 1 pixel. Downscaling averages, so that a thin line fades and has no gaps."""
    if scale == 1:
        return image
    size_wh = [max(round(side * scale), 1) for side in image.shape[1::-1]]
    return cv2.resize(image, size_wh, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR)


def convert_for_display(image: Image, intensity_range: IntensityRange | None) -> Image:
    """Return uint8 BGR pixels. Without `intensity_range`, a 16-bit image is stretched over its own range."""
    if image.dtype != np.uint8:
        image = convert_to_uint8(image, intensity_range or (int(image.min()), int(image.max()) + 1))
    if image.ndim == 2 or image.shape[2] == 1:
        return cv2.cvtColor(image, cv2.COLOR_GRAY2BGR)
    return cv2.cvtColor(image, cv2.COLOR_BGRA2BGR) if image.shape[2] == 4 else image


def find_file_names(directory: Path, suffixes: Container[str]) -> list[str]:
    """Return the sorted relative paths of a data set's files with one of the lowercase `suffixes`, at any depth.

    Links are followed, except in a cycle. Hidden files and directories are left out.
    """
    names = []
    pending = [("", [directory.resolve()])]  # a stack of (relative path, the real paths of its parents and itself)
    while pending:
        prefix, ancestors = pending.pop()
        if not ancestors[-1].is_dir():
            continue
        with os.scandir(ancestors[-1]) as entries:
            for entry in entries:
                if entry.name.startswith("."):
                    continue
                if is_directory_entry(entry):
                    real_path = Path(entry).resolve()
                    if real_path not in ancestors:
                        pending.append((prefix + entry.name + os.sep, [*ancestors, real_path]))
                elif entry.name[entry.name.rfind(".") :].lower() in suffixes:
                    names.append(prefix + entry.name)
    return sorted(names)


def find_files(directory: Path, suffixes: Container[str]) -> list[Path]:
    """Return `find_file_names` as sorted paths that start with `directory`."""
    return sorted(directory / name for name in find_file_names(directory, suffixes))
