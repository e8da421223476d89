"""The part of a frame that is inspected: polygons to include, less polygons to ignore."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

Polygon = tuple[tuple[float, float], ...]  # the x and y of each vertex, in frame pixels

MAX_MASK_SIDE = 2048  # a larger window is rasterized at a lower resolution
_FRACTION_BITS = 4  # of the fixed-point coordinates that OpenCV draws


@dataclass(frozen=True, kw_only=True)
class InspectedArea:
    """The union of `regions`, or the whole frame if there are none, without the union of `ignore_regions`."""

    regions: tuple[Polygon, ...] = ()
    ignore_regions: tuple[Polygon, ...] = ()

    @property
    def is_whole_frame(self) -> bool:
        return not self.regions and not self.ignore_regions

    def overlaps_window(self, xyxy: Sequence[float]) -> bool:
        """Return whether any pixel of the window `xyxy`, in frame pixels, is inspected."""
        if self.is_whole_frame:
            return True
        left, top, right, bottom = xyxy
        scale = min(MAX_MASK_SIDE / max(right - left, bottom - top, 1), 1)
        size_hw = (max(math.ceil((bottom - top) * scale), 1), max(math.ceil((right - left) * scale), 1))
        return cv2.hasNonZero(self.draw_mask(size_hw, origin_xy=(left, top), scale=scale))

    def draw_mask(
        self, size_hw: tuple[int, int], origin_xy: tuple[float, float] = (0, 0), scale: float = 1
    ) -> NDArray[np.uint8]:
        """Rasterize the area.

        Args:
            size_hw: Of the mask.
            origin_xy: The mask's top left corner, in frame pixels.
            scale: Mask pixels per frame pixel.

        Returns:
            255 where a pixel is inspected, and 0 elsewhere. A pixel on a polygon's outline is inside that polygon.
        """
        mask = np.full(size_hw, 0 if self.regions else 255, np.uint8)
        for polygons, value in ((self.regions, 255), (self.ignore_regions, 0)):
            for polygon in polygons:  # in one call, overlapping polygons would cancel
                vertices = (np.array(polygon) - origin_xy) * scale
                if (vertices.max(axis=0) >= 0).all() and (vertices.min(axis=0) <= size_hw[::-1]).all():
                    fixed_point = np.round(vertices * 2**_FRACTION_BITS).astype(np.int32)
                    cv2.fillPoly(mask, [fixed_point], value, shift=_FRACTION_BITS)
        return mask
