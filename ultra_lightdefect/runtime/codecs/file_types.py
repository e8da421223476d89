"""Whether a file is an image, a video or neither, by its content and its suffix."""

import re
from enum import Enum, auto

HEADER_SIZE = 512  # bytes that `detect_file_type` needs

# .dng, .heic and .heif have no decoder. They are listed so that a data set refuses them and does not skip them.
IMAGE_SUFFIXES = frozenset({
    ".apng", ".avif", ".bmp", ".dib", ".dng", ".gif", ".heic", ".heif", ".j2k", ".jfif", ".jp2", ".jpe", ".jpeg",
    ".jpg", ".mpo", ".pam", ".pbm", ".pgm", ".png", ".pnm", ".ppm", ".ras", ".tif", ".tiff", ".webp",
})  # fmt: skip
_RAW_CAMERA_SUFFIXES = frozenset({".arw", ".cr2", ".cr3", ".dng", ".nef", ".orf", ".pef", ".raf", ".rw2"})
_UNSUPPORTED_IMAGE_SUFFIXES = frozenset({
    ".bay", ".dcm", ".dcx", ".dds", ".exr", ".fit", ".fits", ".hdr", ".heic", ".heif", ".hobj", ".jls", ".jxl",
    ".jxr", ".mng", ".pcx", ".pfm", ".psd", ".qoi", ".raw", ".rgb", ".sgi", ".tga", ".yuv",
})  # fmt: skip
_VIDEO_SUFFIXES = frozenset({
    ".264", ".265", ".3gp", ".asf", ".avi", ".cine", ".dav", ".flv", ".h264", ".h265", ".hevc", ".m2ts", ".m4v",
    ".mjpeg", ".mjpg", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg", ".mts", ".mxf", ".nut", ".ogv", ".seq", ".ts",
    ".vob", ".webm", ".wmv", ".y4m",
})  # fmt: skip

_APPLE_DOUBLE_SIGNATURE = b"\x00\x05\x16\x07"  # the `._x.jpg` metadata files that macOS leaves
_IMAGE_SIGNATURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|II[*+]\0|MM\0[*+]|GIF8[79]a|RIFF....WEBP|BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0"
    rb"|P[1-6]\s+(#[^\n]*\n\s*)*\d+\s+\d|P7\s+WIDTH|....jP  |\xff\x4f\xff\x51|....ftypavi[fs]|\x59\xa6\x6a\x95",
    re.DOTALL,
)
_UNSUPPORTED_IMAGE_SIGNATURE = re.compile(
    rb"....ftyp(hei[cxms]|hev[cx]|m[is]f1|crx )|....JXL |\xff\x0a|\x76\x2f\x31\x01|8BPS|qoif|#\?RADIANCE|SIMPLE  ="
    rb"|.{128}DICM",
    re.DOTALL,
)
_VIDEO_SIGNATURE = re.compile(
    rb"....ftyp(?!M4[AB] )|....(moov|mdat)|RIFF....AVI |\x1a\x45\xdf\xa3|FLV\x01|YUV4MPEG2|nut/multimedia"
    rb"|\x30\x26\xb2\x75|\0\0\x01\xba|\0\0\0\x01[\x09\x27\x40\x67]|\x47\x40.{186}\x47.{187}\x47",
    re.DOTALL,
)


class FileType(Enum):
    IMAGE = auto()
    UNSUPPORTED_IMAGE = auto()
    VIDEO = auto()
    OTHER = auto()


def detect_file_type(header: bytes, suffix: str) -> FileType:
    """Classify a file. Content decides; the suffix decides where the content is unknown, as in an empty file.

    Args:
        header: The first `HEADER_SIZE` bytes, or b"" if they cannot be read.
        suffix: The last suffix of the file's name, with its dot.
    """
    suffix = suffix.lower()
    if header.startswith(_APPLE_DOUBLE_SIGNATURE):
        return FileType.OTHER
    # A raw camera file is a TIFF whose readable page is only a preview.
    if suffix in _RAW_CAMERA_SUFFIXES or _UNSUPPORTED_IMAGE_SIGNATURE.match(header):
        return FileType.UNSUPPORTED_IMAGE
    if _IMAGE_SIGNATURE.match(header):
        return FileType.VIDEO if suffix in (".mjpeg", ".mjpg") else FileType.IMAGE
    if _VIDEO_SIGNATURE.match(header) or suffix in _VIDEO_SUFFIXES:
        return FileType.VIDEO
    if suffix in _UNSUPPORTED_IMAGE_SUFFIXES:
        return FileType.UNSUPPORTED_IMAGE
    return FileType.IMAGE if suffix in IMAGE_SUFFIXES else FileType.OTHER
