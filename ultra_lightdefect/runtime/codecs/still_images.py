"""Choosing the decoder for an image file by its content, and splitting the file into pages."""

import re
from collections.abc import Iterator
from functools import partial

import numpy as np

from ultra_lightdefect.runtime.codecs.base import (
    NATIVE_FLAGS,
    DecodeError,
    Image,
    ImageLoader,
    decode_pillow_page,
    decode_with_opencv,
    open_with_pillow,
    translate_pillow_errors,
)
from ultra_lightdefect.runtime.codecs.jpeg import START_OF_IMAGE, decode_jpeg, iter_jpeg_pages
from ultra_lightdefect.runtime.codecs.tiff import TIFF_SIGNATURES, TiffFile

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_WEBP_OR_JPEG_2000 = re.compile(rb"RIFF....WEBP|....jP  |\xff\x4f\xff\x51", re.DOTALL)
_ZERO_TAIL = bytes(64)
_SEPARATOR = rb"(?:\s|#[^\n]*+\n)++"
_NETPBM_HEADER = re.compile(rb"\s*+(P([56])%b(\d{1,9})%b(\d{1,9})%b(\d{1,5})\s)" % ((_SEPARATOR,) * 3))


def decode_image(content: bytes, flags: int = NATIVE_FLAGS) -> Image:
    """Decode the first page of an encoded image.

    Args:
        content: The bytes of the file.
        flags: `cv2.IMREAD_*` flags.

    Raises:
        DecodeError: The content is empty, truncated, corrupt or in an unsupported format.
    """
    if not content:
        raise DecodeError("it is empty")
    if content.startswith(START_OF_IMAGE):
        return decode_jpeg(content, flags)
    if content.startswith(TIFF_SIGNATURES):
        return next(TiffFile(content).iter_pages(flags))()
    _check_zero_tail(content)
    return decode_with_opencv(content, flags)


def iter_pages(content: bytes) -> Iterator[ImageLoader]:
    """Yield a loader for each page or animation frame of an encoded image; there is at least one.

    A loader may run on any thread, and raises `DecodeError` if its page is damaged. The iterator raises `DecodeError`
    if the remaining pages cannot be located.
    """
    if content.startswith(START_OF_IMAGE):
        yield from iter_jpeg_pages(content)
    elif content.startswith(TIFF_SIGNATURES):
        yield from TiffFile(content).iter_pages(NATIVE_FLAGS)
    elif _NETPBM_HEADER.match(content):
        yield from _iter_netpbm_pages(content)
    elif format_name := _detect_animation_format(content):
        yield from _iter_animation_frames(content, format_name)
    else:
        yield partial(decode_image, content)


def _check_zero_tail(content: bytes) -> None:
    """Refuse a preallocated, partly written file in a format whose decoder reads zeros as pixel data."""
    if content.endswith(_ZERO_TAIL) and _WEBP_OR_JPEG_2000.match(content):
        raise DecodeError("it is incompletely written: its compressed data ends in zeros")


def _detect_animation_format(content: bytes) -> str | None:
    """Return Pillow's name of the format, if the file may have several frames."""
    if content.startswith(_PNG_SIGNATURE):
        return "PNG" if content.find(b"acTL", 0, content.find(b"IDAT")) >= 0 else None
    if content.startswith(b"GIF8"):
        return "GIF"
    if content[8:16] == b"WEBPVP8X" and int.from_bytes(content[20:21]) & 0b10:
        return "WEBP"
    if content[4:8] == b"ftyp" and b"avis" in content[8:64]:
        return "AVIF"
    return None


def _iter_animation_frames(content: bytes, format_name: str) -> Iterator[ImageLoader]:
    """Each frame is drawn over the previous one, so they are decoded here, in order."""
    _check_zero_tail(content)
    file = open_with_pillow(content, format_name)
    with translate_pillow_errors():
        frame_count = getattr(file, "n_frames", 1)
    for frame_index in range(frame_count):
        yield partial(np.asarray, decode_pillow_page(file, frame_index, NATIVE_FLAGS))
    # A GIF declares no frame count. Its last block terminator and trailer show that it is complete.
    if format_name == "GIF" and not content.rstrip(b"\0\r\n").endswith(b"\0;"):
        raise DecodeError("the GIF file is truncated: it has no trailer")


def _iter_netpbm_pages(content: bytes) -> Iterator[ImageLoader]:
    """A binary PGM or PPM file may be a concatenation of images."""
    offset = 0
    while header := _NETPBM_HEADER.match(content, offset):
        _, kind, width, height, max_value = header.groups()
        channel_count = 1 if kind == b"5" else 3
        sample_size = 1 if int(max_value) < 256 else 2
        offset = header.end() + int(width) * int(height) * channel_count * sample_size
        yield partial(decode_image, content[header.start(1) : offset])
        offset = min(offset, len(content))
    if content[offset:].lstrip().startswith(b"P"):
        raise DecodeError(f"the Netpbm header at byte {offset} is truncated or corrupt")
