"""The report on a roll. It needs only Jinja, so that the edge install can write it."""

import itertools
import math
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from ultra_lightdefect.report.html import render_template
from ultra_lightdefect.schemas.roll import RollResult

MAP_WIDTH = 1000  # SVG units, along the roll
MAP_HEIGHT = 220
MIN_MARKER_SIZE = 6
MAX_EMBEDDED_IMAGES = 300  # later ones are links into `defects/`
MAX_LISTED_DEFECTS = 3000
MAX_LISTED_SECTIONS = 100
CLASS_COLORS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#1f2933", "#8a63b8")


@dataclass(frozen=True, kw_only=True)
class Marker:
    """A defect on the map, in SVG units."""

    index: int
    x: float
    y: float
    width: float
    height: float


def describe_grade(result: RollResult) -> str:
    """Return one sentence with the grade and its cause."""
    if result.grade == "pass":
        return (
            f"This roll passes: {result.points_per_100_square_yards:.1f} points per 100 square yards, within the "
            f"limit of {result.max_points:g}."
        )
    return f"This roll {'FAILS' if result.grade == 'fail' else 'CANNOT PASS'}: {'; '.join(result.reasons)}."


def render_roll_page(result: RollResult, output_directory: Path) -> str:
    """Return the report's HTML. The images of the defects are read from `output_directory`."""
    class_counts = Counter(defect.class_name for defect in result.defects)
    x_scale = MAP_WIDTH / (1000 * result.length_m or 1)
    y_scale = MAP_HEIGHT / (1000 * result.frame_width_m or 1)
    return render_template(
        "roll",
        result=result,
        headline=describe_grade(result),
        class_counts=class_counts,
        class_colors=dict(zip(sorted(class_counts), itertools.cycle(CLASS_COLORS), strict=False)),
        map_width=MAP_WIDTH,
        map_height=MAP_HEIGHT,
        x_scale=x_scale,
        y_scale=y_scale,
        markers=_build_markers(result, x_scale, y_scale),
        ticks_m=_list_ticks(result.length_m),
        jpegs=[(output_directory / defect.image).read_bytes() for defect in result.defects[:MAX_EMBEDDED_IMAGES]],
        max_listed_defects=MAX_LISTED_DEFECTS,
        max_listed_sections=MAX_LISTED_SECTIONS,
    )


def _build_markers(result: RollResult, x_scale: float, y_scale: float) -> list[Marker]:
    """Of the defects that would hide each other, only the first is drawn, which bounds the size of the map."""
    markers = {}
    for index, defect in enumerate(result.defects):
        width = max(defect.along_extent_mm * x_scale, MIN_MARKER_SIZE)
        height = max(defect.across_extent_mm * y_scale, MIN_MARKER_SIZE)
        x = defect.along_mm * x_scale - width / 2
        y = defect.across_mm * y_scale - height / 2
        cell = tuple(round(2 * value / MIN_MARKER_SIZE) for value in (x, y, width, height))
        if cell not in markers:
            markers[cell] = Marker(index=index, x=x, y=y, width=width, height=height)
    return list(markers.values())


def _list_ticks(length_m: float) -> list[float]:
    """Return up to 11 round positions from 0 to `length_m`."""
    if not length_m:
        return []
    magnitude = 10 ** math.floor(math.log10(length_m / 10))
    step = next(magnitude * factor for factor in (1, 2, 5, 10, 20) if length_m / (magnitude * factor) <= 10)
    return [index * step for index in range(int(length_m / step) + 1)]
