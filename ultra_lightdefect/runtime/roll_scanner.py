"""Detecting defects on a continuous web, from rows that arrive in any number at a time."""

import math
from collections import deque
from functools import partial
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.base_detector import BaseDetector
from ultra_lightdefect.runtime.detections import NO_DETECTIONS, Detections
from ultra_lightdefect.runtime.frame_statistics import measure_statistics
from ultra_lightdefect.runtime.images import Image, convert_to_uint8
from ultra_lightdefect.runtime.preprocessing import check_image, compute_tile_layout, enable_tiling, letterbox
from ultra_lightdefect.runtime.results import FrameError
from ultra_lightdefect.runtime.rules import remove_box_borders
from ultra_lightdefect.runtime.tiling import Span, TileMerger, build_tile_row, compute_spans

MIN_RESIZED_ROWS = 8  # fewer rows wait for the next ones, because they cannot be resized alone
MIN_CHECKED_ROWS = 32  # for the frame check's statistics


class _FrameRows(NamedTuple):
    """Consecutive rows of the roll that come from one frame."""

    start: int
    stop: int
    frame_origin: int  # the roll's row at which that frame begins


class RollScanner:
    """Tiles a roll at the model's scale, and reports each defect once. It holds about one row of tiles.

    Results obey the detector's rules, with regions in the coordinates of each frame. Their boxes are float64, in
    pixels from the roll's first row.

    Attributes:
        row_count: The rows that were added or skipped so far.
    """

    def __init__(self, detector: BaseDetector) -> None:
        if detector.spec.preprocessing.uses_reference:
            raise UserError("This model needs a reference image for each frame, so it cannot inspect a roll.")
        if detector.spec.unusable_reason and detector.frame_checker:
            raise UserError(f"This model cannot pass a roll: {detector.spec.unusable_reason}")
        self.row_count = 0
        self._detector = detector
        self._config = enable_tiling(detector.spec.preprocessing, scale=1)  # for rows that are already resized
        self._row_shape: tuple[int, ...] | None = None
        self._scale = 1.0
        self._frame_rows: deque[_FrameRows] = deque()
        self._start_section()

    def _start_section(self) -> None:
        """A section is a run of rows with no gap. Resized rows are counted from its start."""
        self._section_start = self.row_count
        self._merger = TileMerger()
        self._pending: Image | None = None  # rows that are not yet resized
        self._buffer: Image | None = None  # the latest resized rows
        self._buffer_start = 0
        self._band_index = 0
        self._band_start = 0
        self._core_start = -math.inf
        self._frame_rows.clear()

    @property
    def first_open_row(self) -> int:
        """No defect that has yet to be returned starts above this row."""
        resized_row = min(self._merger.first_open_row, self._buffer_start)
        return self._section_start + math.floor(resized_row / self._scale)

    def add_rows(self, image: Image, first_frame_row: int = 0) -> Detections:
        """Inspect the next rows.

        Args:
            image: Any number of rows, gray, BGR or BGRA, with the width and channels of the earlier ones.
            first_frame_row: If `image` is a piece of a taller frame, its first row in that frame.

        Returns:
            The defects that are now complete.

        Raises:
            FrameError: If the frame check refuses the rows. They are not added: call `skip_rows` for them.
        """
        self._check_format(image)
        frame_rows = _FrameRows(self.row_count, self.row_count + len(image), self.row_count - first_frame_row)
        pending = image if self._pending is None else np.concatenate((self._pending, image))
        if self._count_new_resized_rows(frame_rows.stop) < MIN_RESIZED_ROWS:
            self._pending = pending.copy()
        else:
            buffer = self._extend_buffer(pending, frame_rows.stop)
            self._check_rows(buffer, frame_rows)
            self._buffer = buffer
            self._pending = None
        self._row_shape = image.shape[1:]
        self._frame_rows.append(frame_rows)
        self.row_count = frame_rows.stop

        parts = []
        # The last band of a section has no lower neighbor, so a band waits until a row beyond it has arrived.
        while self._buffer_stop > self._band_start + self._config.height:
            overlap = min(self._config.overlap, self._config.height // 2)
            band_stop = self._band_start + self._config.height
            parts.append(self._detect_band(self._band_start, core_stop=band_stop - overlap / 2))
            self._band_start = band_stop - overlap
        defects = self._select_defects(parts)
        self._drop_old_rows()
        return defects

    def skip_rows(self, row_count: int) -> Detections:
        """Leave `row_count` rows uninspected, and return the remaining defects above them."""
        defects = self.finish()
        self.row_count += row_count
        self._start_section()
        return defects

    def finish(self) -> Detections:
        """Inspect the last rows, and return the remaining defects."""
        if self._pending is not None and self._count_new_resized_rows(self.row_count):
            self._buffer = self._extend_buffer(self._pending, self.row_count)
        parts = []
        if self._buffer is not None:
            parts.append(self._detect_band(max(self._buffer_stop - self._config.height, 0), core_stop=math.inf))
        defects = self._select_defects([*parts, self._merger.flush()])
        self._start_section()
        return defects

    @property
    def _buffer_stop(self) -> int:
        return self._buffer_start + (0 if self._buffer is None else len(self._buffer))

    def _check_format(self, image: Image) -> None:
        check_image(image)
        if self._detector.frame_checker:
            self._detector.frame_checker.check_bit_depth(image)
        if self._row_shape is None:
            self._set_width(image.shape[1])
        elif image.shape[1:] != self._row_shape:
            raise FrameError(f"Its rows have shape {image.shape[1:]}, but those of the roll have {self._row_shape}.")

    def _set_width(self, width: int) -> None:
        """Without a known training scale, the roll's width is fitted into the input."""
        self._scale = self._detector.training_scale or self._config.width / width
        self._resized_width = max(round(width * self._scale), 1)
        self._horizontal_spans = compute_spans(self._resized_width, self._config.width, self._config.overlap)
        self._scale_xyxy = np.array([width / self._resized_width, 1 / self._scale] * 2)

    def _count_new_resized_rows(self, row_count: int) -> int:
        return round((row_count - self._section_start) * self._scale) - self._buffer_stop

    def _extend_buffer(self, rows: Image, row_count: int) -> Image:
        """Return the buffer with `rows`, which end at the roll's row `row_count`, resized and appended."""
        size_wh = (self._resized_width, self._count_new_resized_rows(row_count))
        if size_wh != rows.shape[1::-1]:
            rows = cv2.resize(rows, size_wh, interpolation=cv2.INTER_AREA if self._scale < 1 else cv2.INTER_LINEAR)
        rows = convert_to_uint8(rows, self._config.intensity_range)
        rows = rows[..., 0] if rows.shape[2:] == (1,) else rows
        return rows if self._buffer is None else np.concatenate((self._buffer, rows))

    def _check_rows(self, buffer: Image, frame_rows: _FrameRows) -> None:
        """Run the frame check on the buffer's new rows. If they are few, it includes earlier ones."""
        checker = self._detector.frame_checker
        new_row_count = self._buffer_start + len(buffer) - self._buffer_stop
        window = buffer[-max(new_row_count, self._config.height // 2) :]
        if checker is None or len(window) < MIN_CHECKED_ROWS:
            return
        layout = compute_tile_layout(self._config, window.shape[:2])
        values_by_tile = []
        for tile, content in zip(layout.tiles, layout.iter_contents(window), strict=True):
            values_by_tile.append(measure_statistics(content))
            left, top, right, bottom = tile.xyxy * self._scale_xyxy
            window_top = frame_rows.stop - frame_rows.frame_origin - len(window) / self._scale
            if self._detector.rules.area.overlaps_window((left, window_top + top, right, window_top + bottom)):
                checker.check_tile(content, values_by_tile[-1], (left, max(window_top + top, 0)))
        checker.check_frame(values_by_tile, partial(layout.iter_contents, window))

    def _detect_band(self, start: int, core_stop: float) -> Detections:
        """Run one row of tiles that begins at the resized row `start`, and return the defects that it completes."""
        assert self._buffer is not None
        band = self._buffer[start - self._buffer_start :][: self._config.height]
        span = Span(start=start, stop=start + len(band), core_start=self._core_start, core_stop=core_stop)
        tiles = build_tile_row(self._band_index, span, self._horizontal_spans)
        conf = self._detector.rules.compute_min_threshold(self._detector.conf)
        detections_by_tile = []
        for tile in tiles:
            if self._is_inspected(self._map_to_roll(np.array(tile.xyxy))):
                letterboxed = letterbox(band[:, tile.slices[1]], self._config)
                detections_by_tile += self._detector.detect_tile(letterboxed, conf, [self._detector.nms_config])
            else:
                detections_by_tile.append(NO_DETECTIONS)
        self._band_index += 1
        self._core_start = core_stop
        return self._merger.add_row(tiles, detections_by_tile)

    def _map_to_roll(self, xyxy: NDArray[Any]) -> NDArray[np.float64]:
        return xyxy * self._scale_xyxy + np.array([0, self._section_start] * 2)

    def _is_inspected(self, xyxy: NDArray[np.float64]) -> bool:
        """Return whether a window of the roll reaches into the inspected area of any frame."""
        left, top, right, bottom = xyxy.tolist()
        area = self._detector.rules.area
        return area.is_whole_frame or any(
            area.overlaps_window((left, max(top, start) - origin, right, min(bottom, stop) - origin))
            for start, stop, origin in self._frame_rows
            if start <= bottom and top < stop
        )

    def _select_defects(self, parts: list[Detections]) -> Detections:
        detections = Detections.concatenate(parts)
        if not len(detections):
            return NO_DETECTIONS
        rules = self._detector.rules
        detections = detections.with_boxes(self._map_to_roll(detections.xyxy))
        detections = rules.filter_by_size(rules.filter_by_threshold(detections, self._detector.conf))
        return detections[
            np.array([self._is_inspected(window) for window in remove_box_borders(detections.xyxy)], bool)
        ]

    def _drop_old_rows(self) -> None:
        """Keep one band of rows, which the last band of the section may need."""
        if self._buffer is not None:
            self._buffer_start = max(self._buffer_stop - self._config.height, 0)
            self._buffer = self._buffer[-self._config.height :].copy()  # the caller may reuse its array
        first_needed_row = self.row_count if self._detector.rules.area.is_whole_frame else self.first_open_row
        while self._frame_rows and self._frame_rows[0].stop <= first_needed_row:
            self._frame_rows.popleft()
