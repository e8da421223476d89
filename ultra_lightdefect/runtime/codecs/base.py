"""The types that all decoders share, and the OpenCV and Pillow calls that several formats use."""

import importlib
import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import TYPE_CHECKING, Any

import cv2
import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.errors import UserError

if TYPE_CHECKING:
    import PIL.Image

Image = NDArray[Any]  # uint8 or uint16; gray (height, width), or BGR or BGRA (height, width, channels)
ImageLoader = Callable[[], Image]

NATIVE_FLAGS = cv2.IMREAD_ANYCOLOR | cv2.IMREAD_ANYDEPTH  # upright, with the file's own channels and bit depth
MAX_PIXEL_COUNT = 2**30  # OpenCV's limit, applied to every decoder


class DecodeError(UserError):
    """Content that cannot be decoded completely. The message gives the cause; the caller adds the file's name."""


def import_decoder(module_name: str, package_name: str, format_name: str) -> ModuleType:
    """Import a library that a minimal install may lack, or raise `DecodeError` with the command that installs it."""
    try:
        return importlib.import_module(module_name)
    except ImportError as error:
        raise DecodeError(f"decoding {format_name} needs a package: run `pip install {package_name}`") from error


def decode_with_opencv(content: bytes | bytearray, flags: int) -> Image:
    """Decode the first image in `content` with `cv2.IMREAD_*` flags."""
    try:
        image = cv2.imdecode(np.frombuffer(content, np.uint8), flags)
    except cv2.error:  # raised for a header that declares more than MAX_PIXEL_COUNT pixels
        image = None
    if image is None:
        raise DecodeError("the data is truncated, corrupt or in an unsupported format")
    return image


@contextmanager
def translate_pillow_errors() -> Iterator[None]:
    """Raise `DecodeError` for Pillow's exceptions, which share no base class."""
    try:
        yield
    except DecodeError:
        raise
    except Exception as error:
        raise DecodeError(f"the data is truncated, corrupt or in an unsupported format ({error})") from error


def open_with_pillow(content: bytes, format_name: str) -> "PIL.Image.Image":
    """Parse the header of `content` as the Pillow format `format_name`, such as "GIF"."""
    pillow = import_decoder("PIL.Image", "pillow", format_name)
    with translate_pillow_errors():
        return pillow.open(io.BytesIO(content), formats=[format_name])


def decode_pillow_page(file: "PIL.Image.Image", page_index: int, flags: int) -> Image:
    """Decode one page of an open file into the layout that OpenCV gives for the same `flags`."""
    with translate_pillow_errors():
        file.seek(page_index)
        if file.mode.startswith("I;16"):
            return np.asarray(file).astype(np.uint16)
        if file.mode in ("I", "F"):
            return np.array(file)
        is_gray_file = file.mode in ("1", "L", "LA")
        is_gray_output = is_gray_file if flags & cv2.IMREAD_ANYCOLOR else not flags & cv2.IMREAD_COLOR
        if is_gray_output:
            return np.array(file.convert("L"))
        if flags == cv2.IMREAD_UNCHANGED and file.mode == "RGBA":
            return cv2.cvtColor(np.asarray(file), cv2.COLOR_RGBA2BGRA)
        return cv2.cvtColor(np.asarray(file.convert("RGB")), cv2.COLOR_RGB2BGR)
