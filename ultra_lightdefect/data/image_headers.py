"""The size, orientation and bit depth of an image file, without decoding its pixels."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PIL import ExifTags
from PIL.BmpImagePlugin import BmpImageFile
from PIL.GifImagePlugin import GifImageFile
from PIL.ImageFile import ImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.PpmImagePlugin import PpmImageFile
from PIL.TiffImagePlugin import BITSPERSAMPLE, SAMPLEFORMAT, TiffImageFile
from PIL.WebPImagePlugin import WebPImageFile

from ultra_lightdefect.errors import UserError

MAX_PIXELS = 250 * 10**6

_READERS = (JpegImageFile, PngImageFile, BmpImageFile, TiffImageFile, WebPImageFile, PpmImageFile, GifImageFile)


@dataclass(frozen=True, kw_only=True)
class ImageHeader:
    """What an image file states about itself.

    Attributes:
        size_wh: In pixels, after the EXIF rotation.
        orientation: The EXIF orientation if it swaps the axes (5 to 8), otherwise 1.
        is_high_bit_depth: Whether a channel has more than 8 bits.
        is_lossy: Whether the file is a JPEG or WebP image.
    """

    size_wh: tuple[int, int]
    orientation: int
    is_high_bit_depth: bool
    is_lossy: bool


def read_image_header(path: Path) -> ImageHeader:
    """Return the header of the image at `path`. Raise `UserError` if it is unreadable or over `MAX_PIXELS`."""
    with open_image_file(path) as image:
        if image.width * image.height > MAX_PIXELS:
            raise UserError(f"{path} is over the limit of {MAX_PIXELS // 10**6} megapixels. Split it into parts.")
        orientation = _read_orientation(image)
        return ImageHeader(
            size_wh=image.size if orientation == 1 else (image.height, image.width),
            orientation=orientation,
            is_high_bit_depth=_is_high_bit_depth(image, path),
            is_lossy=isinstance(image, JpegImageFile | WebPImageFile),
        )


def open_image_file(path: Path) -> ImageFile:
    """Return the lazily decoded Pillow image at `path`, which the caller closes."""
    # Not `Image.open`: Ultralytics replaces that with a version which installs a package when it fails.
    for reader in _READERS:
        with suppress(SyntaxError, OSError, ValueError):
            return reader(path)
    raise UserError(
        f"{path} is not a readable image (JPEG, PNG, BMP, TIFF, WebP, PNM or GIF). Replace or remove the file."
    )


def _read_orientation(image: ImageFile) -> int:
    # Pillow rotates a TIFF's size itself, and would decode a whole PNG to look for EXIF data at its end.
    if isinstance(image, TiffImageFile) or "exif" not in image.info:
        return 1
    orientation = image.getexif().get(ExifTags.Base.Orientation)
    return orientation if orientation in (5, 6, 7, 8) else 1


def _is_high_bit_depth(image: ImageFile, path: Path) -> bool:
    if isinstance(image, TiffImageFile):
        bit_count = max(image.tag_v2.get(BITSPERSAMPLE, (1,)))
        if bit_count > 16 or max(image.tag_v2.get(SAMPLEFORMAT, (1,))) > 1:
            raise UserError(f"{path} holds signed, 32-bit or floating-point pixels. Save it with 8 or 16 bits.")
        return bit_count > 8
    if isinstance(image, PpmImageFile):
        return image.mode == "I"
    return isinstance(image, PngImageFile) and ";16" in str(image.tile[0][3])
