"""Covering a large frame with overlapping tiles, and merging their detections."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.runtime.boxes import compute_intersections, compute_iou
from ultra_lightdefect.runtime.detections import Detections

EDGE_TOLERANCE = 4  # pixels by which two tiles may disagree on an edge of one defect
TRUNCATION_MARGIN = 8  # a box that ends this near a tile's edge may continue beyond it
MIN_MERGE_IOU = 0.4  # of two boxes, within the strip that both their tiles cover
MIN_MERGE_SCORE_RATIO = 0.2  # a box that scores under this fraction of another's score is no part of it


@dataclass(frozen=True, kw_only=True)
class Tile:
    """A window of a frame.

    Attributes:
        row: The index of its row of tiles.
        column: The index within that row.
        xyxy: Its bounds, in pixels.
        core_xyxy: Its bounds up to the middle of each overlap, and infinite at the frame's edges.
    """

    row: int
    column: int
    xyxy: tuple[int, int, int, int]
    core_xyxy: tuple[float, float, float, float]

    @cached_property
    def slices(self) -> tuple[slice, slice]:
        """The index of its pixels in the frame."""
        left, top, right, bottom = self.xyxy
        return slice(top, bottom), slice(left, right)


@dataclass(frozen=True, kw_only=True)
class Span:
    """The extent of a row or column of tiles along its axis, and that of its core."""

    start: int
    stop: int
    core_start: float
    core_stop: float


def compute_tile_origins(length: int, side: int, overlap: int) -> list[int]:
    """Return the origins of the fewest evenly spaced tiles of `side` that cover `length` with at least `overlap`."""
    step_count = max(math.ceil((length - side) / max(side - overlap, 1)), 0)
    return [round(step * (length - side) / max(step_count, 1)) for step in range(step_count + 1)]


def compute_spans(length: int, side: int, overlap: int) -> list[Span]:
    """Return the spans of the tiles along one axis. The overlap is at most half of `side`."""
    origins = compute_tile_origins(length, side, min(overlap, side // 2))
    seams = [-math.inf, *((first + side + second) / 2 for first, second in pairwise(origins)), math.inf]
    return [
        Span(start=start, stop=min(start + side, length), core_start=core_start, core_stop=core_stop)
        for start, (core_start, core_stop) in zip(origins, pairwise(seams), strict=True)
    ]


def build_tile_row(row: int, vertical: Span, horizontal_spans: Sequence[Span]) -> list[Tile]:
    """Return the tiles of the row with index `row`, from left to right."""
    return [
        Tile(
            row=row,
            column=column,
            xyxy=(horizontal.start, vertical.start, horizontal.stop, vertical.stop),
            core_xyxy=(horizontal.core_start, vertical.core_start, horizontal.core_stop, vertical.core_stop),
        )
        for column, horizontal in enumerate(horizontal_spans)
    ]


def compute_tiles(size_wh: tuple[int, int], tile_size_wh: tuple[int, int], overlap: int) -> list[Tile]:
    """Return the tiles that cover a frame of `size_wh`, row by row. All arguments are in pixels."""
    horizontal_spans = compute_spans(size_wh[0], tile_size_wh[0], overlap)
    vertical_spans = compute_spans(size_wh[1], tile_size_wh[1], overlap)
    return [tile for row, span in enumerate(vertical_spans) for tile in build_tile_row(row, span, horizontal_spans)]


@dataclass(kw_only=True, eq=False)
class _Defect:
    """Boxes from different tiles that show one defect. Its size does not grow with their number."""

    score: float  # of the best box
    best_xyxy: NDArray[np.float64]
    is_best_truncated: bool
    union_xyxy: NDArray[np.float64]
    members: dict[tuple[int, int], int]  # the box's index by its tile's row and column, for the open rows

    def absorb(self, other: "_Defect") -> None:
        if other.score > self.score:
            self.score = other.score
            self.best_xyxy = other.best_xyxy
            self.is_best_truncated = other.is_best_truncated
        top_left = np.minimum(self.union_xyxy[:2], other.union_xyxy[:2])
        bottom_right = np.maximum(self.union_xyxy[2:], other.union_xyxy[2:])
        self.union_xyxy = np.concatenate((top_left, bottom_right))
        self.members |= other.members


@dataclass(kw_only=True, eq=False)
class _OpenTile:
    """A tile whose boxes may still be merged with those of another."""

    tile: Tile
    detections: Detections
    defects: dict[int, _Defect] = field(default_factory=dict)  # by box index, for the boxes that were matched

    def get_defect(self, index: int) -> _Defect:
        if index not in self.defects:
            xyxy = self.detections.xyxy[index]
            is_near_edge = np.abs(xyxy - self.tile.xyxy) < TRUNCATION_MARGIN
            self.defects[index] = _Defect(
                score=float(self.detections.scores[index]),
                best_xyxy=xyxy,
                is_best_truncated=bool((is_near_edge & np.isfinite(self.tile.core_xyxy)).any()),
                union_xyxy=xyxy,
                members={(self.tile.row, self.tile.column): index},
            )
        return self.defects[index]


class _Match(NamedTuple):
    """Two boxes that show one defect, each given by its tile and its index there."""

    strength: float
    first_tile: _OpenTile
    first_index: int
    second_tile: _OpenTile
    second_index: int


class TileMerger:
    """Merges the detections of overlapping tiles into one box for each defect, a row of tiles at a time.

    It holds two rows, so it serves an endless roll as well as a frame. Boxes of one tile are never merged. Results
    are float64, which keeps fractions of a pixel after millions of rows.
    """

    def __init__(self) -> None:
        self._open_tiles: dict[tuple[int, int], _OpenTile] = {}  # by row and column; only those with boxes

    @property
    def first_open_row(self) -> float:
        """The top edge of the highest defect that has not been returned, in pixels. Infinite if there is none."""
        tops = [math.inf]
        for open_tile in self._open_tiles.values():
            tops.append(float(open_tile.detections.xyxy[:, 1].min()))
            tops.extend(defect.union_xyxy[1] for defect in open_tile.defects.values())
        return float(min(tops))

    def add_row(self, tiles: Sequence[Tile], detections_by_tile: Sequence[Detections]) -> Detections:
        """Add the next row of tiles.

        Args:
            tiles: Of one row, from left to right.
            detections_by_tile: For each tile, in that tile's own pixels.

        Returns:
            The defects that end before this row, in the frame's pixels.
        """
        previous_keys = list(self._open_tiles)
        matches: list[_Match] = []
        for tile, detections in zip(tiles, detections_by_tile, strict=True):
            current = _open_tile(tile, detections)
            if current is None:
                continue
            for row_step, column_step in ((0, -1), (-1, -1), (-1, 0), (-1, 1)):
                neighbor = self._open_tiles.get((tile.row + row_step, tile.column + column_step))
                if neighbor is not None:
                    matches.extend(_iter_matches(neighbor, current))
            self._open_tiles[tile.row, tile.column] = current
        for match in sorted(matches, key=lambda match: -match.strength):
            first = match.first_tile.get_defect(match.first_index)
            self._merge_defects(first, match.second_tile.get_defect(match.second_index))
        return self._close_tiles(previous_keys)

    def flush(self) -> Detections:
        """Return the remaining defects, in the frame's pixels."""
        return self._close_tiles(list(self._open_tiles))

    def _merge_defects(self, first: _Defect, second: _Defect) -> None:
        if first.members.keys().isdisjoint(second.members):
            first.absorb(second)
            for key, index in second.members.items():
                self._open_tiles[key].defects[index] = first

    def _close_tiles(self, keys: Sequence[tuple[int, int]]) -> Detections:
        """Return the tiles' unmatched boxes, and the defects that have no box in another open tile."""
        parts = []
        for key in keys:
            open_tile = self._open_tiles.pop(key)
            xyxy = open_tile.detections.xyxy
            scores = open_tile.detections.scores
            is_complete = np.ones(len(scores), bool)
            for index, defect in open_tile.defects.items():
                del defect.members[key]
                is_complete[index] = not defect.members
                xyxy[index] = defect.union_xyxy if defect.is_best_truncated else defect.best_xyxy
                scores[index] = defect.score
            parts.append(open_tile.detections[is_complete])
        return Detections.concatenate(parts)


def merge_tile_detections(tiles: Sequence[Tile], detections_by_tile: Sequence[Detections]) -> Detections:
    """Merge the detections of a frame's tiles.

    Args:
        tiles: From `compute_tiles`.
        detections_by_tile: For each tile, in that tile's own pixels.

    Returns:
        One box for each defect, in the frame's pixels, best first.
    """
    if len(tiles) == 1:
        return detections_by_tile[0]
    merger = TileMerger()
    parts = []
    for _, row in groupby(zip(tiles, detections_by_tile, strict=True), key=lambda pair: pair[0].row):
        row_tiles, row_detections = zip(*row, strict=True)
        parts.append(merger.add_row(row_tiles, row_detections))
    merged = Detections.concatenate([*parts, merger.flush()]).sort_by_score()
    return merged.with_boxes(merged.xyxy.astype(np.float32))


def _open_tile(tile: Tile, detections: Detections) -> _OpenTile | None:
    """Move the boxes to the frame's pixels. One that lies wholly past the core is left to the neighbor."""
    if not len(detections):
        return None
    detections = detections.with_boxes(detections.xyxy + np.array(tile.xyxy[:2] * 2, np.float64))
    detections = detections[_touches(detections, np.array(tile.core_xyxy))]
    return _OpenTile(tile=tile, detections=detections) if len(detections) else None


def _touches(detections: Detections, window_xyxy: NDArray[np.float64]) -> NDArray[np.bool_]:
    return compute_intersections(detections.xyxy, window_xyxy[None], EDGE_TOLERANCE)[:, 0] > 0


def _iter_matches(first: _OpenTile, second: _OpenTile) -> Iterator[_Match]:
    """Yield each pair of boxes that shows one defect in two neighboring tiles."""
    top_left = np.maximum(first.tile.xyxy[:2], second.tile.xyxy[:2])
    bottom_right = np.minimum(first.tile.xyxy[2:], second.tile.xyxy[2:])
    strip_xyxy = np.concatenate((top_left, bottom_right), dtype=np.float64)
    first_indices = np.flatnonzero(_touches(first.detections, strip_xyxy))
    if not len(first_indices):
        return
    second_indices = np.flatnonzero(_touches(second.detections, strip_xyxy))
    first_boxes = first.detections[first_indices]
    second_boxes = second.detections[second_indices]
    bounds = (strip_xyxy[[0, 1, 0, 1]], strip_xyxy[[2, 3, 2, 3]])
    iou = compute_iou(first_boxes.xyxy.clip(*bounds), second_boxes.xyxy.clip(*bounds), EDGE_TOLERANCE)
    lower_scores = np.minimum.outer(first_boxes.scores, second_boxes.scores)
    higher_scores = np.maximum.outer(first_boxes.scores, second_boxes.scores)
    is_match = (
        (iou > MIN_MERGE_IOU)
        & (first_boxes.class_ids[:, None] == second_boxes.class_ids)
        & (lower_scores >= MIN_MERGE_SCORE_RATIO * higher_scores)
    )
    for row, column in np.argwhere(is_match):
        yield _Match(
            strength=float(iou[row, column] * lower_scores[row, column]),
            first_tile=first,
            first_index=int(first_indices[row]),
            second_tile=second,
            second_index=int(second_indices[column]),
        )
