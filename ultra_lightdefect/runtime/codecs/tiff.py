"""TIFF pages.

OpenCV and Pillow both end the page list silently where a file is truncated, so the directory chain is read here.
OpenCV also ignores errors in compressed 8-bit strips, so Pillow decodes those pages.
"""

import struct
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING

from ultra_lightdefect.runtime.codecs.base import (
    DecodeError,
    Image,
    ImageLoader,
    decode_pillow_page,
    decode_with_opencv,
    open_with_pillow,
)

if TYPE_CHECKING:
    import PIL.Image

TIFF_SIGNATURES = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_SUBFILE_TYPE_TAG = 254
_WIDTH_TAG = 256
_HEIGHT_TAG = 257
_BITS_PER_SAMPLE_TAG = 258
_COMPRESSION_TAG = 259
_UNCOMPRESSED = 1
_THUMBNAIL_OR_MASK_BITS = 0b101
_INTEGER_FORMATS = {3: "H", 4: "I", 16: "Q"}  # by TIFF field type
_MAX_PILLOW_PIXEL_COUNT = 89_000_000  # Pillow takes larger images for decompression bombs


@dataclass(frozen=True, kw_only=True)
class _Directory:
    index: int
    offset: int
    link_offset: int  # where the next directory's offset is stored
    tags: dict[int, int]  # the first value of each integer tag up to _COMPRESSION_TAG


class TiffFile:
    """The pages of a TIFF or BigTIFF file. Its loaders may run on any thread, in any order."""

    def __init__(self, content: bytes) -> None:
        self._content = content
        self._byte_order = "<" if content.startswith(b"II") else ">"
        is_big_tiff = b"+" in content[2:4]
        self._offset_format = "Q" if is_big_tiff else "I"
        self._count_format = "Q" if is_big_tiff else "H"
        self._offset_size = 8 if is_big_tiff else 4  # also the position of the first directory's offset
        self._lock = threading.Lock()

    def iter_pages(self, flags: int) -> Iterator[ImageLoader]:
        """Yield a loader for each page except thumbnails and masks; raise `DecodeError` where the chain breaks."""
        page_count = 0
        for directory in self._iter_directories():
            if not directory.tags.get(_SUBFILE_TYPE_TAG, 0) & _THUMBNAIL_OR_MASK_BITS:
                page_count += 1
                yield partial(self._decode_page, directory, flags)
        if page_count == 0:
            raise DecodeError("the TIFF file has no full-resolution page")

    def _iter_directories(self) -> Iterator[_Directory]:
        entry_size = 4 + 2 * self._offset_size
        visited_offsets: set[int] = set()
        offset = self._read_integer(self._offset_format, self._offset_size)
        while offset:
            entry_count = self._read_integer(self._count_format, offset)
            if entry_count == 0 or offset in visited_offsets:
                raise DecodeError(f"the TIFF directory at byte {offset} is corrupt")
            entries_start = offset + struct.calcsize(self._count_format)
            entries_end = entries_start + entry_count * entry_size
            next_offset = self._read_integer(self._offset_format, entries_end)
            tags = self._read_tags(range(entries_start, entries_end, entry_size))
            yield _Directory(index=len(visited_offsets), offset=offset, link_offset=entries_end, tags=tags)
            visited_offsets.add(offset)
            offset = next_offset

    def _read_tags(self, entry_offsets: range) -> dict[int, int]:
        tags = {}
        for entry_offset in entry_offsets:
            tag = self._read_integer("H", entry_offset)
            if tag > _COMPRESSION_TAG:  # entries are sorted by tag
                break
            value_format = _INTEGER_FORMATS.get(self._read_integer("H", entry_offset + 2))
            if value_format is None:
                continue
            value_count = self._read_integer(self._offset_format, entry_offset + 4)
            value_offset = entry_offset + 4 + self._offset_size
            if value_count * struct.calcsize(value_format) > self._offset_size:
                value_offset = self._read_integer(self._offset_format, value_offset)
            tags[tag] = self._read_integer(value_format, value_offset)
        return tags

    def _read_integer(self, value_format: str, offset: int) -> int:
        if offset + struct.calcsize(value_format) > len(self._content):
            raise DecodeError(f"the TIFF file is truncated: it has {len(self._content)} bytes, and refers to {offset}")
        return struct.unpack_from(self._byte_order + value_format, self._content, offset)[0]

    def _decode_page(self, directory: _Directory, flags: int) -> Image:
        tags = directory.tags
        is_compressed = tags.get(_COMPRESSION_TAG, _UNCOMPRESSED) != _UNCOMPRESSED
        pixel_count = tags.get(_WIDTH_TAG, 0) * tags.get(_HEIGHT_TAG, 0)
        with self._lock:
            if is_compressed and tags.get(_BITS_PER_SAMPLE_TAG, 1) <= 8 and pixel_count <= _MAX_PILLOW_PIXEL_COUNT:
                return decode_pillow_page(self._pillow_file, directory.index, flags)
            if directory.index == 0:
                return decode_with_opencv(self._content, flags)
            # OpenCV parses the whole chain for each page. Making this page the only one keeps the time linear.
            offset_format = self._byte_order + self._offset_format
            struct.pack_into(offset_format, self._mutable_content, self._offset_size, directory.offset)
            struct.pack_into(offset_format, self._mutable_content, directory.link_offset, 0)
            return decode_with_opencv(self._mutable_content, flags)

    @cached_property
    def _pillow_file(self) -> "PIL.Image.Image":
        return open_with_pillow(self._content, "TIFF")

    @cached_property
    def _mutable_content(self) -> bytearray:
        return bytearray(self._content)
