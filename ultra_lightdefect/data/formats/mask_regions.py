"""The regions of one mask image, however it was saved: indexed, colored, inverted, transparent, resized or as JPEG."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.data.formats.annotation import Box
from ultra_lightdefect.data.image_headers import open_image_file, read_image_header
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.images import read_image

Color = tuple[int, int, int, int]  # red, green, blue, and 255 if transparent or else 0
ColorImage = NDArray[np.uint8 | np.uint16]  # (height, width, 4), of `Color`

BLACK: Color = (0, 0, 0, 0)
WHITE: Color = (255, 255, 255, 0)
TRANSPARENT: Color = (0, 0, 0, 255)
MAX_INDEX_VALUE = 64  # a mask with no larger value holds class indices, and has no soft edges
MAX_COLORS = 256
COLOR_TOLERANCE = 24  # between the versions of one class color that JPEG and resampling leave
MIN_RINGING_PEAKS = 8
MAX_RINGING_PEAK_AREA = 6  # pixels, on average
MIN_FLAT_FRACTION = 0.5  # of a mask's pixels equal their neighbors, unlike a photograph's

_NEIGHBORHOOD = np.ones((3, 3), np.uint8)


class Region(NamedTuple):
    """A connected region of a mask.

    Attributes:
        color: Its value in the mask.
        xyxy: Its box, in pixels.
        is_exact: Whether `color` is exactly that of its class.
        has_core: Whether the region is thick enough to show its class's color, at least approximately.
    """

    color: Color
    xyxy: tuple[int, int, int, int]
    is_exact: bool = True
    has_core: bool = True


def enclose_mask(class_name: str, mask: NDArray[np.bool_]) -> Box:
    """Return the box around all true pixels of the (height, width) `mask`."""
    if not mask.any():
        raise ValueError("the mask is empty")
    left, top, width, height = cv2.boundingRect(mask.astype(np.uint8))
    return Box(class_name, left, top, left + width, top + height)


def find_mask_boxes(class_name: str, mask: NDArray[np.bool_]) -> list[Box]:
    """Return the box of each connected region of the (height, width) `mask`."""
    return [Box(class_name, *xyxy) for xyxy in _find_components(mask)[1]]


def read_mask(path: Path) -> ColorImage:
    """Return the colors of a mask file. Raise `UserError` if it is unreadable or looks like a photograph."""
    pixels = read_image(path, cv2.IMREAD_ANYCOLOR | cv2.IMREAD_ANYDEPTH)
    if pixels.dtype == np.uint16 and pixels.max() > 4 * MAX_COLORS:  # full scale, and not class indices
        pixels = cv2.convertScaleAbs(pixels, alpha=255 / 65535 if pixels.max() > 4095 else 255 / 4095)
    colors = cv2.cvtColor(pixels, cv2.COLOR_GRAY2RGBA if pixels.ndim == 2 else cv2.COLOR_BGR2RGBA)
    colors[..., 3] = 0
    with open_image_file(path) as image:
        if image.has_transparency_data and image.size == colors.shape[1::-1]:
            alpha = np.asarray(image.convert("RGBA"))[..., 3]
            if alpha.any() or not colors.any():  # some tools write colors under an alpha channel of all zeros
                colors[alpha <= alpha.max() // 2] = TRANSPARENT
    if _find_flat_pixels(colors, tolerance=2).mean() < MIN_FLAT_FRACTION:
        raise UserError(f"{path} looks like a photograph, and not like a mask.")
    return colors


def is_mask_file(path: Path) -> bool:
    """Return whether the pixels of the image at `path` are those of a mask."""
    with suppress(UserError, OSError):
        return len(np.unique(_pack_colors(read_mask(path)) & 0xF0F0_F0F0_F0F0_F0F0)) < MAX_COLORS
    return False


def find_border_color(colors: ColorImage) -> tuple[Color, float]:
    """Return the most common color on the border of a mask, and the fraction of the border that it has."""
    border = np.concatenate([colors[0], colors[-1], colors[:, 0], colors[:, -1]])
    _, first_indices, counts = np.unique(_pack_colors(border), return_index=True, return_counts=True)
    return _convert_to_color(border[first_indices[counts.argmax()]]), counts.max() / len(border)


def find_regions(path: Path, background: Color) -> list[Region]:
    """Return the regions of the mask at `path` that differ from `background`, the usual one of its data set."""
    colors = read_mask(path)
    border_color, border_fraction = find_border_color(colors)
    is_inverted = {border_color, background} == {BLACK, WHITE} and border_fraction == 1 and np.ptp(colors[..., 0]) > 0
    if is_inverted:
        colors[..., :3] = 255 - colors[..., :3]
    elif border_color == TRANSPARENT or (background == TRANSPARENT and border_color in (BLACK, WHITE)):
        background = border_color
    distances = _measure_distances(colors, background)
    left, top, width, height = cv2.boundingRect((distances > 0).view(np.uint8))
    if not width:
        return []
    left = max(left - 2, 0)
    top = max(top - 2, 0)
    window = np.s_[top : top + height + 4, left : left + width + 4]
    is_lossy = read_image_header(path).is_lossy or _has_ringing(distances[window])
    if not is_lossy and not _has_soft_edges(colors[window], distances[window]):
        regions = _find_exact_regions(colors[window], distances[window])
    else:
        regions = _find_soft_regions(colors[window], distances[window], is_lossy)
    return [region._replace(xyxy=_shift_box(region.xyxy, left, top)) for region in regions]


def measure_color_distance(first: Sequence[int], second: Sequence[int]) -> int:
    """Return the largest difference between two colors in any channel."""
    return max(abs(one - other) for one, other in zip(first, second, strict=True))


def _convert_to_color(values: NDArray[np.integer | np.floating]) -> Color:
    red, green, blue, transparency = map(int, values)
    return red, green, blue, transparency


def _shift_box(xyxy: Sequence[int], x: int, y: int) -> tuple[int, int, int, int]:
    return xyxy[0] + x, xyxy[1] + y, xyxy[2] + x, xyxy[3] + y


def _pack_colors(colors: ColorImage) -> NDArray[np.uint64]:
    return np.ascontiguousarray(colors, np.uint16).view(np.uint64)[..., 0]


def _measure_distances(colors: ColorImage, color: Color) -> NDArray[np.integer]:
    return np.maximum.reduce(cv2.split(cv2.absdiff(colors, color)))


def _find_flat_pixels(colors: ColorImage, tolerance: int) -> NDArray[np.bool_]:
    return np.maximum.reduce(cv2.split(cv2.morphologyEx(colors, cv2.MORPH_GRADIENT, _NEIGHBORHOOD))) <= tolerance


def _find_components(mask: NDArray[np.bool_]) -> tuple[NDArray[np.int32], list[tuple[int, int, int, int]]]:
    """Return the component number of each pixel, from 1, and each component's box."""
    _, numbers, statistics, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8, order="C"))
    return numbers, [(x, y, x + width, y + height) for x, y, width, height, _ in statistics[1:].tolist()]


def _has_soft_edges(colors: ColorImage, distances: NDArray[np.integer]) -> bool:
    """Return whether some color occurs mostly on the slope between the background and a stronger color."""
    is_foreground = distances > 0
    is_on_slope = (cv2.dilate(distances, _NEIGHBORHOOD) > distances) & (cv2.erode(distances, _NEIGHBORHOOD) < distances)
    _, color_indices, counts = np.unique(_pack_colors(colors[is_foreground]), return_inverse=True, return_counts=True)
    slope_fractions = np.bincount(color_indices, is_on_slope[is_foreground]) / counts
    return len(counts) > MAX_COLORS or bool(distances.max() > MAX_INDEX_VALUE and (slope_fractions > 0.9).any())


def _has_ringing(distances: NDArray[np.integer]) -> bool:
    """Return whether a mask has the many faint local maxima of one that once was a JPEG."""
    is_peak = cv2.dilate(distances, _NEIGHBORHOOD) == distances
    is_faint_peak = is_peak & (distances > 0) & (distances < 0.1 * distances.max())
    peak_count = cv2.connectedComponents(is_faint_peak.view(np.uint8))[0] - 1
    return peak_count >= MIN_RINGING_PEAKS and np.count_nonzero(is_faint_peak) < MAX_RINGING_PEAK_AREA * peak_count


def _find_exact_regions(colors: ColorImage, distances: NDArray[np.integer]) -> Iterator[Region]:
    packed = _pack_colors(colors)
    foreground = colors[distances > 0]
    codes, first_indices = np.unique(_pack_colors(foreground), return_index=True)
    for code, index in zip(codes, first_indices, strict=True):
        for xyxy in _find_components(packed == code)[1]:
            yield Region(_convert_to_color(foreground[index]), xyxy)


def _find_soft_regions(colors: ColorImage, distances: NDArray[np.integer], is_lossy: bool) -> Iterator[Region]:
    """Cut each blob at half of its own peak, so that a faint thin line is kept beside a solid region."""
    is_foreground = distances > 0.15 * distances.max()
    if is_lossy:  # ringing is as strong as a faint class, but thin
        is_solid = cv2.morphologyEx(is_foreground.view(np.uint8), cv2.MORPH_OPEN, _NEIGHBORHOOD).view(bool)
        is_foreground = is_solid | (distances > 0.4 * distances.max())
    is_flat = _find_flat_pixels(colors, tolerance=COLOR_TOLERANCE if is_lossy else 2)
    is_core = cv2.erode((is_flat & is_foreground).view(np.uint8), _NEIGHBORHOOD).view(bool)
    numbers, boxes = _find_components(is_foreground)
    for number, (left, top, right, bottom) in enumerate(boxes, 1):
        window = np.s_[top:bottom, left:right]
        blob_distances = np.where(numbers[window] == number, distances[window], 0)
        for region in _split_blob(colors[window], blob_distances, is_core[window] & (blob_distances > 0)):
            yield region._replace(xyxy=_shift_box(region.xyxy, left, top))


def _split_blob(colors: ColorImage, distances: NDArray[np.integer], is_core: NDArray[np.bool_]) -> Iterator[Region]:
    """Yield the regions of one blob of a soft mask. Touching classes are told apart by the colors of their cores."""
    core_colors: list[Color] = []
    remaining = colors[is_core]
    while len(remaining) > 0.05 * is_core.sum():
        color = _convert_to_color(remaining[np.argsort(remaining.sum(axis=1))[len(remaining) // 2]])
        core_colors.append(color)
        remaining = remaining[_measure_distances(remaining[None], color)[0] > 2 * COLOR_TOLERANCE]
    if len(core_colors) > 1:
        for color in core_colors:
            is_close = (_measure_distances(colors, color) <= COLOR_TOLERANCE) & (distances > 0)
            is_solid = cv2.morphologyEx(is_close.view(np.uint8), cv2.MORPH_OPEN, _NEIGHBORHOOD).view(bool)
            yield from (Region(color, xyxy, is_exact=False) for xyxy in _find_components(is_solid)[1])
        return
    peak_color = _convert_to_color(colors[np.unravel_index(distances.argmax(), distances.shape)])
    peak = np.median(distances[is_core]) if core_colors else distances.max()
    # One box for the blob: a thin line's peak varies along it, and the cut would break it into pieces.
    left, top, width, height = cv2.boundingRect((distances > peak / 2).view(np.uint8))
    color = core_colors[0] if core_colors else peak_color
    yield Region(color, (left, top, left + width, top + height), is_exact=False, has_core=bool(core_colors))
