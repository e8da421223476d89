"""JPEG, through simplejpeg. OpenCV fills a missing or corrupt scan with gray and does not report it."""

import re
from collections.abc import Iterator
from functools import partial

import cv2

from ultra_lightdefect.runtime.codecs.base import (
    MAX_PIXEL_COUNT,
    NATIVE_FLAGS,
    DecodeError,
    Image,
    ImageLoader,
    decode_with_opencv,
    import_decoder,
)

START_OF_IMAGE = b"\xff\xd8\xff"
_END_OF_IMAGE = b"\xff\xd9"
_START_OF_SCAN = b"\xff\xda"
_MARKER = re.compile(rb"\xff[\xc0-\xcf\xd9-\xfe]")  # the end marker, and those that a segment length follows
_EXTRANEOUS_BYTES = re.compile(r"(\d+) extraneous bytes before marker 0x(\w\w)")
_HEADER_WARNINGS = (
    "bad ICC marker",
    "Could not determine subsampling",
    "Invalid SOS parameters",
    "Unknown Adobe color transform",
    "unknown JFIF revision",
)
_READ_AHEAD_BYTES = 16  # libjpeg's bit buffer makes its count of extraneous bytes inexact
_MAX_HEADER_BYTES = 2**17  # searched for EXIF and multi-picture segments
_MAX_GAP_BYTES = 4096  # of padding between two images of one file


def decode_jpeg(content: bytes, flags: int) -> Image:
    """Decode the first image in `content` with `cv2.IMREAD_*` flags. The pixels equal OpenCV's."""
    try:
        return _decode_strictly(content, flags)
    except DecodeError:
        raise
    except ValueError as error:
        warning = str(error)
    # Strict decoding stops at the first warning, so a harmless one may precede real damage.
    normalized = _remove_header_padding(content)
    if len(normalized) < len(content):
        return decode_jpeg(normalized, flags)
    if not _is_harmless_warning(warning, content):
        raise DecodeError(f"the JPEG data is truncated or corrupt ({warning})")
    if (decode_with_opencv(content, cv2.IMREAD_GRAYSCALE | cv2.IMREAD_IGNORE_ORIENTATION)[-8:, -8:] == 128).all():
        raise DecodeError("the JPEG data is truncated (its last block is the decoder's gray fill)")
    return decode_with_opencv(content, flags)


def iter_jpeg_pages(content: bytes) -> Iterator[ImageLoader]:
    """Yield a loader for each image of a JPEG, MPO or concatenated JPEG file, except an MPO's previews."""
    has_previews = content.find(b"MPF\0", 0, _MAX_HEADER_BYTES) >= 0
    first_pixel_count = None
    start = 0
    while start >= 0:
        end = _find_image_end(content, start)
        page = content[start:end]
        pixel_count = _count_pixels(page) if has_previews else 0
        first_pixel_count = first_pixel_count or pixel_count
        if not 0 < pixel_count < first_pixel_count:
            yield partial(decode_jpeg, page, NATIVE_FLAGS)
        start = content.find(START_OF_IMAGE, end, end + _MAX_GAP_BYTES)


def _decode_strictly(content: bytes, flags: int) -> Image:
    """Raise `ValueError` at libjpeg's first warning."""
    simplejpeg = import_decoder("simplejpeg", "simplejpeg", "JPEG")
    height, width, colorspace, _ = simplejpeg.decode_jpeg_header(content)
    if height * width > MAX_PIXEL_COUNT:
        raise DecodeError(f"its size is {width} x {height}; the limit is {MAX_PIXEL_COUNT:,} pixels")
    is_gray_output = {
        NATIVE_FLAGS: colorspace == "Gray",
        cv2.IMREAD_COLOR: False,
        cv2.IMREAD_COLOR | cv2.IMREAD_ANYDEPTH: False,
        cv2.IMREAD_GRAYSCALE: True,
        cv2.IMREAD_GRAYSCALE | cv2.IMREAD_ANYDEPTH: True,
    }.get(flags)
    has_exif = content.find(b"Exif\0", 0, _MAX_HEADER_BYTES) >= 0
    if is_gray_output is None or has_exif or colorspace in ("CMYK", "YCCK"):
        # OpenCV applies the orientation and the other conversions. Decoding at 1/8 size still reads every scan.
        simplejpeg.decode_jpeg(content, "BGR", min_height=1, min_width=1)
        return decode_with_opencv(content, flags)
    if is_gray_output:
        return simplejpeg.decode_jpeg(content, "GRAY").reshape(height, width)
    return simplejpeg.decode_jpeg(content, "BGR")


def _is_harmless_warning(warning: str, content: bytes) -> bool:
    image = content[: _find_image_end(content, 0)]
    if not image.endswith(_END_OF_IMAGE):
        return False
    scan = image.removesuffix(_END_OF_IMAGE)
    padding_length = len(scan) - len(scan.rstrip(b"\0"))
    match = _EXTRANEOUS_BYTES.search(warning)
    if match and match[2] == "d9":
        # The unused bytes must be the zero padding: fewer were decoded as pixels, and more mean a corrupt scan.
        return abs(int(match[1]) - padding_length) <= _READ_AHEAD_BYTES
    is_known = int(match[1]) <= _READ_AHEAD_BYTES if match else any(text in warning for text in _HEADER_WARNINGS)
    return is_known and padding_length <= _READ_AHEAD_BYTES


def _iter_segments(content: bytes, start: int) -> Iterator[tuple[bytes, int, int]]:
    """Yield the marker, start offset and end offset of each segment of the image at `start`."""
    offset = start
    while match := _MARKER.search(content, offset):
        if match[0] == _END_OF_IMAGE:
            yield match[0], match.start(), match.end()
            return
        offset = match.end() + int.from_bytes(content[match.end() : match.end() + 2])
        yield match[0], match.start(), offset


def _find_image_end(content: bytes, start: int) -> int:
    for marker, _, end in _iter_segments(content, start):
        if marker == _END_OF_IMAGE:
            return end
    return len(content)


def _remove_header_padding(content: bytes) -> bytes:
    """Drop the bytes that some cameras leave between the segments before the first scan."""
    segments = [content[:2]]
    for marker, start, end in _iter_segments(content, 0):
        if marker == _START_OF_SCAN:
            return b"".join([*segments, content[start:]])
        segments.append(content[start:end])
    return content


def _count_pixels(content: bytes) -> int:
    """Return 0 if the header is unreadable."""
    try:
        height, width, _, _ = import_decoder("simplejpeg", "simplejpeg", "JPEG").decode_jpeg_header(content)
    except ValueError:
        return 0
    return height * width
