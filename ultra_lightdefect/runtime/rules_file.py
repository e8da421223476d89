"""Reading and validating a rules file."""

import math
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.engines import import_optional
from ultra_lightdefect.runtime.regions import Polygon

MAX_FILE_BYTES = 1_000_000
MAX_VERTEX_COUNT = 100_000  # in one list of polygons, after YAML aliases are expanded
MAX_COORDINATE = 10_000_000  # pixels
TOP_LEVEL_KEYS = ("mm_per_pixel", "regions", "ignore_regions", "defaults", "classes")
CLASS_KEYS = ("threshold", "min_size_mm", "max_count")
_NULLS = (None, "", "~", "null")


def read_rules_document(path: Path) -> Any:
    """Return a YAML file's content, with every scalar as text, so that a class may be called `no` or `1`."""
    yaml = import_optional("yaml", "Rules files need it: run `pip install pyyaml`.")

    class UniqueKeyLoader(yaml.BaseLoader):  # type: ignore[name-defined]
        def construct_mapping(self, node: Any, deep: bool = False) -> dict[str, Any]:
            mapping = super().construct_mapping(node, deep)
            if len(mapping) < len(node.value):
                keys = sorted(key.value for key, _ in node.value)
                repeated_key = next(first for first, second in pairwise(keys) if first == second)
                raise UserError(f"{path}: the key {repeated_key!r} is given twice. Keep one.")
            return mapping

    if not path.is_file():
        raise UserError(f"The rules file {path} does not exist.")
    if path.stat().st_size > MAX_FILE_BYTES:
        raise UserError(f"{path} is larger than {MAX_FILE_BYTES:,} bytes, the limit for a rules file.")
    try:
        return yaml.load(path.read_bytes(), UniqueKeyLoader)
    except RecursionError as error:
        raise UserError(f"{path} is nested too deeply to be a rules file.") from error
    except yaml.YAMLError as error:
        raise UserError(f"{path} is not valid YAML: {error}") from error


def parse_rules_document(
    document: Any, class_names: Sequence[str], source: object, mm_per_pixel: float | None
) -> dict[str, Any]:
    """Return the document with typed values and without empty keys. See `Rules.from_document`."""
    try:
        parsed = _parse_mapping(document, "the top level", "key", TOP_LEVEL_KEYS)
        if mm_per_pixel is not None:
            parsed["mm_per_pixel"] = mm_per_pixel
        if "mm_per_pixel" in parsed:
            parsed["mm_per_pixel"] = _parse_number(parsed["mm_per_pixel"], "mm_per_pixel", 1e-9, math.inf)
        for key in parsed.keys() & {"regions", "ignore_regions"}:
            parsed[key] = _parse_polygons(parsed[key], key)
        has_scale = "mm_per_pixel" in parsed
        if "defaults" in parsed:
            parsed["defaults"] = _parse_class_rule(parsed["defaults"], "defaults", has_scale)
        if "classes" in parsed:
            parsed["classes"] = {
                name: _parse_class_rule(rule, f"classes.{name}", has_scale)
                for name, rule in _parse_mapping(parsed["classes"], "classes", "class", class_names).items()
            }
    except UserError as error:
        raise UserError(f"{source}: {error}") from None
    return parsed


def _parse_mapping(value: Any, location: str, key_kind: str, known_keys: Collection[str]) -> dict[str, Any]:
    if value in _NULLS:
        return {}
    if not isinstance(value, Mapping):
        raise UserError(f"{location} must be a mapping with any of: {', '.join(known_keys)}.")
    for key in value:
        if key not in known_keys:
            raise UserError(f"unknown {key_kind} {key!r} in {location}. The known ones are: {', '.join(known_keys)}.")
    return {key: item for key, item in value.items() if item not in _NULLS}


def _parse_class_rule(value: Any, location: str, has_scale: bool) -> dict[str, float]:
    rule = {
        key: _parse_number(item, f"{location}.{key}", 0, 1 if key == "threshold" else math.inf)
        for key, item in _parse_mapping(value, location, "key", CLASS_KEYS).items()
    }
    if "max_count" in rule:
        if not rule["max_count"].is_integer():
            raise UserError(f"{location}.max_count={rule['max_count']} must be a whole number.")
        rule["max_count"] = int(rule["max_count"])
    if rule.get("min_size_mm") and not has_scale:
        raise UserError(f"{location}.min_size_mm needs mm_per_pixel. Add that key at the top level.")
    return rule


def _parse_number(value: Any, location: str, lowest: float, highest: float) -> float:
    try:
        number = float(value)
    except (TypeError, ValueError):
        number = math.nan
    if not (lowest <= number <= highest and math.isfinite(number)):
        bounds = f"of at least {lowest:g}" if math.isinf(highest) else f"from {lowest:g} to {highest:g}"
        shown = repr(value) if isinstance(value, str | int | float) else f"a {type(value).__name__}"
        raise UserError(f"{location} must be a number {bounds}, not {shown}.")
    return number


def _parse_polygons(value: Any, location: str) -> tuple[Polygon, ...]:
    example = "[[[0, 0], [640, 0], [640, 400], [0, 400]]]"
    message = f"{location} must be a list of polygons, each a list of 3 or more [x, y] points, such as {example}."
    if not _is_list(value) or not all(_is_list(polygon) and len(polygon) >= 3 for polygon in value):
        raise UserError(message)
    if sum(map(len, value)) > MAX_VERTEX_COUNT:
        raise UserError(f"{location} has more than {MAX_VERTEX_COUNT:,} points, which is the limit.")
    if not all(_is_list(point) and len(point) == 2 for polygon in value for point in polygon):
        raise UserError(message)
    return tuple(_parse_polygon(polygon, f"{location}[{index}]") for index, polygon in enumerate(value))


def _parse_polygon(points: Sequence[Sequence[Any]], location: str) -> Polygon:
    def parse_coordinate(value: Any) -> float:
        return _parse_number(value, f"each coordinate of {location}", -MAX_COORDINATE, MAX_COORDINATE)

    polygon = tuple((parse_coordinate(x), parse_coordinate(y)) for x, y in points)
    vertices = np.array(polygon, np.float32)
    if cv2.contourArea(cv2.convexHull(vertices)) <= 1:
        raise UserError(f"{location} encloses 1 pixel or less. Coordinates are in pixels of the frame.")
    # Four corners in reading order make two triangles, which would leave half of the intended region uninspected.
    if len(polygon) == 4 and _is_self_intersecting(vertices):
        raise UserError(f"{location} crosses itself. List its corners in order around the outline.")
    return polygon


def _is_self_intersecting(quadrilateral: Any) -> bool:
    """A simple quadrilateral turns the same way at three or four corners, and a crossed one at two."""
    edges = np.roll(quadrilateral, -1, axis=0) - quadrilateral
    next_edges = np.roll(edges, -1, axis=0)
    turns = edges[:, 0] * next_edges[:, 1] - edges[:, 1] * next_edges[:, 0]
    return bool((turns > 0).sum() == (turns < 0).sum() == 2)


def _is_list(value: Any) -> bool:
    return isinstance(value, list | tuple)
