"""Decoding of image and video files. Damage raises `DecodeError`: no decoder here fills in missing pixels."""

from ultra_lightdefect.runtime.codecs.base import NATIVE_FLAGS, DecodeError, Image, ImageLoader
from ultra_lightdefect.runtime.codecs.still_images import decode_image, iter_pages

__all__ = ["NATIVE_FLAGS", "DecodeError", "Image", "ImageLoader", "decode_image", "iter_pages"]
