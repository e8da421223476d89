"""Turning the strips of a roll into its defects, each with an image, and its uninspected sections."""

from collections import deque
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

import numpy as np

from ultra_lightdefect.report.gallery import THUMBNAIL_SIDE, encode_annotated_jpeg
from ultra_lightdefect.roll.grading import compute_defect_points
from ultra_lightdefect.roll.merging import merge_defects
from ultra_lightdefect.roll.strips import Strip
from ultra_lightdefect.runtime.base_detector import BaseDetector
from ultra_lightdefect.runtime.detections import Detections
from ultra_lightdefect.runtime.images import Image, rescale_image
from ultra_lightdefect.runtime.results import FrameError
from ultra_lightdefect.runtime.roll_scanner import RollScanner
from ultra_lightdefect.schemas.roll import RollDefect, UninspectedSection

IMAGE_DIRECTORY_NAME = "defects"
MAX_KEPT_TILE_ROWS = 6  # for the images of defects; that of a longer defect shows its end
MAX_GAP_TILE_FRACTION = 0.5  # of a tile's height: the longest gap between two pieces of one streak
IMAGE_MARGIN = 64  # pixels around a defect's box


class RollInspector:
    """Consumes the strips of one roll. Its memory grows only with the number of defects.

    Args:
        detector: With its rules.
        mm_per_pixel: The scale of the frames.
        hole_classes: The names of the classes that always score 4 points.
        output_directory: The image of each defect is written below it.

    Attributes:
        defects: Those found so far. After `finish` or `abort` they are merged, and in order along the roll.
        uninspected: In order along the roll.
        frame_width: In pixels. 0 until a frame has been read.
    """

    def __init__(
        self, detector: BaseDetector, mm_per_pixel: float, hole_classes: Collection[str], output_directory: Path
    ) -> None:
        self.defects: list[RollDefect] = []
        self.uninspected: list[UninspectedSection] = []
        self.frame_width = 0
        self._band_height = 0.0  # of one row of tiles, in frame pixels
        self._detector = detector
        self._scanner = RollScanner(detector)
        self._mm_per_pixel = mm_per_pixel
        self._hole_classes = hole_classes
        self._output_directory = output_directory
        self._recent_bands: deque[tuple[int, Image]] = deque()  # (first row, rows), with no gap

    @property
    def length_mm(self) -> float:
        """Of the rows so far, uninspected ones included."""
        return self._scanner.row_count * self._mm_per_pixel

    def add_strip(self, strip: Strip) -> None:
        """Inspect the next rows, about one row of tiles at a time, so that the frame check locates a dark section."""
        if strip.image is None:
            self._skip_rows(strip.row_count, str(strip.error))
            return
        config = self._detector.spec.preprocessing
        self._band_height = config.height / (self._detector.training_scale or config.width / strip.image.shape[1])
        self.frame_width = self.frame_width or strip.image.shape[1]
        first_frame_row = strip.first_frame_row
        band_count = min(max(round(strip.row_count / self._band_height), 1), strip.row_count)
        for band in np.array_split(strip.image, band_count):
            first_row = self._scanner.row_count
            try:
                detections = self._scanner.add_rows(band, first_frame_row)
            except FrameError as error:
                self._skip_rows(len(band), f"{strip.source}, from row {first_frame_row}: {error}")
            else:
                self.frame_width = band.shape[1]
                self._recent_bands.append((first_row, band))
                self._record_defects(detections)
                while self._recent_bands[0][0] < first_row - MAX_KEPT_TILE_ROWS * self._band_height:
                    self._recent_bands.popleft()
            first_frame_row += len(band)

    def finish(self) -> None:
        """Inspect the last rows."""
        self._record_defects(self._scanner.finish())
        self._merge_defects()

    def abort(self, reason: str) -> None:
        """Mark the rows whose defects may not have been recorded, and the unknown rest of the roll, as uninspected."""
        start_mm = min(self._scanner.first_open_row * self._mm_per_pixel, self.length_mm)
        self.uninspected.append(UninspectedSection(start_mm=start_mm, end_mm=self.length_mm, reason=reason))
        self._merge_defects()

    def _merge_defects(self) -> None:
        images = {defect.image for defect in self.defects}
        max_gap_mm = MAX_GAP_TILE_FRACTION * self._band_height * self._mm_per_pixel
        self.defects = merge_defects(self.defects, max_gap_mm, self._hole_classes)
        for image in images - {defect.image for defect in self.defects}:
            (self._output_directory / image).unlink()

    def _skip_rows(self, row_count: int, reason: str) -> None:
        start_mm = self.length_mm
        self._record_defects(self._scanner.skip_rows(row_count))
        self._recent_bands.clear()
        if self.uninspected and self.uninspected[-1].end_mm == start_mm:
            self.uninspected[-1] = replace(self.uninspected[-1], end_mm=self.length_mm)
        else:
            self.uninspected.append(UninspectedSection(start_mm=start_mm, end_mm=self.length_mm, reason=reason))

    def _record_defects(self, detections: Detections) -> None:
        for index, box_mm in enumerate((detections.xyxy * self._mm_per_pixel).tolist()):
            left, top, right, bottom = box_mm
            class_name = self._detector.names[detections.class_ids[index]]
            along_mm = (top + bottom) / 2
            defect = RollDefect(
                class_name=class_name,
                score=float(detections.scores[index]),
                along_mm=along_mm,
                across_mm=(left + right) / 2,
                along_extent_mm=bottom - top,
                across_extent_mm=right - left,
                points=compute_defect_points(along_mm, bottom - top, right - left, class_name in self._hole_classes),
                image=f"{IMAGE_DIRECTORY_NAME}/{len(self.defects) + 1:06}.jpg",
            )
            (self._output_directory / defect.image).write_bytes(self._encode_image(detections[index : index + 1]))
            self.defects.append(defect)

    def _encode_image(self, detection: Detections) -> bytes:
        """Return a JPEG of the kept rows around one detection."""
        left, top, right, bottom = (detection.xyxy[0] + IMAGE_MARGIN * np.array([-1, -1, 1, 1])).astype(int).tolist()
        left = max(left, 0)
        top = max(top, self._recent_bands[0][0])
        bottom = max(bottom, top + 1)
        pieces = [
            rows[max(top - first_row, 0) : bottom - first_row, left:right]
            for first_row, rows in self._recent_bands
            if first_row < bottom
        ]
        crop = np.concatenate(pieces)
        scale = min(THUMBNAIL_SIDE / max(crop.shape[:2]), 1)
        box = ((detection.xyxy - [left, top, left, top]) * scale).clip(-THUMBNAIL_SIDE, 2 * THUMBNAIL_SIDE)
        intensity_range = self._detector.spec.preprocessing.intensity_range
        return encode_annotated_jpeg(
            rescale_image(crop, scale), detection.with_boxes(box), self._detector.names, intensity_range
        )
