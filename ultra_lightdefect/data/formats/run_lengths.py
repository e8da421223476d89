"""Decoding the run-length encoded masks of COCO, Kaggle and Label Studio."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.data.image_headers import MAX_PIXELS

Mask = NDArray[np.bool_]  # (height, width)


def decode_coco_mask(counts: str | Sequence[int], size_hw: Sequence[int]) -> Mask:
    """Decode alternating background and foreground lengths in column-major order, as a list or a COCO string."""
    height, width = map(int, size_hw)
    lengths = _decode_coco_string(counts) if isinstance(counts, str) else list(counts)
    if sum(lengths) != height * width or height * width > MAX_PIXELS:
        raise ValueError(f"the run lengths do not add up to size={size_hw}")
    return np.repeat(np.arange(len(lengths)) % 2 == 1, lengths).reshape(width, height).T


def decode_kaggle_mask(text: str, size_wh: tuple[int, int]) -> Mask:
    """Decode `start length` pairs in column-major order, in which the first pixel is 1."""
    width, height = size_wh
    pixels = np.zeros(width * height, bool)
    values = list(map(int, text.split()))
    for start, length in zip(values[::2], values[1::2], strict=True):
        if start < 0 or length < 0 or start + length - 1 > len(pixels):
            raise ValueError(f"the run {start} {length} is outside the {width} x {height} image")
        pixels[max(start - 1, 0) : start + length - 1] = True
    return pixels.reshape(width, height).T


def decode_label_studio_mask(content: Sequence[int], size_wh: tuple[int, int]) -> Mask:
    """Decode a brush region: a bit stream of repeated and literal runs of RGBA values, of which alpha is the mask."""
    width, height = size_wh
    bits = (np.unpackbits(np.array(content, np.uint8)) + ord("0")).tobytes()
    position = 0

    def read_bits(count: int) -> int:
        nonlocal position
        position += count
        return int(bits[position - count : position], 2)

    value_count = read_bits(32)
    if value_count != 4 * width * height or width * height > MAX_PIXELS:
        raise ValueError(f"the brush region does not have the size {width} x {height}")
    value_bits = read_bits(5) + 1
    length_bits = [read_bits(4) + 1 for _ in range(4)]
    values = np.zeros(value_count, np.uint8)
    start = 0
    while start < value_count:
        is_repeated = read_bits(1)
        length = read_bits(length_bits[read_bits(2)]) + 1
        if is_repeated:
            values[start : start + length] = read_bits(value_bits)
        else:
            values[start : start + length] = [read_bits(value_bits) for _ in range(length)]
        start += length
    alpha = values.reshape(height, width, 4)[..., 3]
    return alpha > alpha.max() / 2


def _decode_coco_string(text: str) -> list[int]:
    """Each length is signed 5-bit groups with a continuation bit. From the fourth on, it is a difference."""
    lengths: list[int] = []
    value = 0
    shift = 0
    for character in text:
        group = ord(character) - 48
        value |= (group & 0x1F) << shift
        shift += 5
        if shift > 64:
            raise ValueError("a run length is too large")
        if not group & 0x20:
            if group & 0x10:
                value -= 1 << shift
            lengths.append(value + lengths[-2] if len(lengths) > 2 else value)
            value = 0
            shift = 0
    return lengths
