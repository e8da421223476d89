"""Label Studio's JSON and JSON-MIN exports. Coordinates are percentages of the upright image."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, unquote

from ultra_lightdefect.data.formats.annotation import (
    DEFAULT_CLASS_NAME,
    Box,
    LabelDocument,
    UnlabeledImageError,
    build_annotation,
    check_image_tags,
    enclose_ellipse,
    enclose_points,
    rotate_box,
)
from ultra_lightdefect.data.formats.import_directory import ImportDirectory
from ultra_lightdefect.data.formats.mask_regions import find_mask_boxes
from ultra_lightdefect.data.formats.repair import merge_boxes
from ultra_lightdefect.data.formats.run_lengths import decode_label_studio_mask
from ultra_lightdefect.data.image_headers import read_image_header
from ultra_lightdefect.runtime.images import IMAGE_SUFFIXES

Task = dict[str, Any]
Region = dict[str, Any]  # the `value` of a result

_GEOMETRY_KEYS = frozenset({"x", "points", "rle", "vertices"})


def read_label_studio(path: Path, content: Any, directory: ImportDirectory) -> LabelDocument | None:
    """Return the labels in the parsed JSON `content` of `path`, or None if it is not a Label Studio export.

    A task's predictions and cancelled annotations are not labels.
    """
    tasks = content if isinstance(content, list) else [content]
    if not all(isinstance(task, dict) for task in tasks) or not any(map(_is_task, tasks)):
        return None
    image_names = list(map(_find_image_name, tasks))
    if not any(image_names):
        return None
    image_paths = directory.find_listed_images(path, image_names)
    annotations = [
        build_annotation(
            path,
            image_name,
            image_paths[image_name],
            partial(_parse_task, path, task, image_paths[image_name]),
            expected=f"a label and coordinates in each region of {image_name}",
        )
        for task, image_name in zip(tasks, image_names, strict=True)
    ]
    return LabelDocument(path=path, annotations=annotations, is_listing=True, lists_good_images=True)


def _is_task(task: Task) -> bool:
    if isinstance(task.get("data"), dict):
        return any(key in task for key in ("annotations", "completions", "predictions"))
    return "annotation_id" in task or any("original_width" in region for region in _list_minimal_regions(task))


def _list_minimal_regions(task: Task) -> list[Region]:
    """JSON-MIN holds the regions in a list under the name of their control."""
    items = [item for value in task.values() if isinstance(value, list) for item in value]
    return [item for item in items if isinstance(item, dict)]


def _find_image_name(task: Task) -> str:
    """Return the path in the first field that is an image's URL, such as `/data/local-files/?d=lot1/a.png`."""
    fields = task["data"] if isinstance(task.get("data"), dict) else task
    for value in (fields.get("image"), *fields.values()):
        location, _, query = str(value).partition("?")
        name = parse_qs(query).get("d", [unquote(location)])[0]
        if name[name.rfind(".") :].lower() in IMAGE_SUFFIXES:
            return name
    return ""


def _parse_task(path: Path, task: Task, image_path: Path | None) -> list[Box]:
    size_wh = read_image_header(image_path).size_wh if image_path else (100, 100)
    if not isinstance(task.get("data"), dict):
        regions = _list_minimal_regions(task)
        if not regions and not task.get("annotation_id"):
            raise UnlabeledImageError(f"{path} has no annotation for it.")
        return _parse_regions(path, regions, size_wh, tags=[task["choice"]] if "choice" in task else [])
    annotations = task.get("annotations") or task.get("completions") or []
    annotations = [item for item in annotations if not (item.get("was_cancelled") or item.get("skipped"))]
    if not annotations:
        raise UnlabeledImageError(f"{path} has no submitted annotation for it.")
    boxes: list[Box] = []
    for annotation in [item for item in annotations if item.get("ground_truth")] or annotations:
        regions = _join_results(annotation["result"])
        tags = [choice for region in regions for choice in region.get("choices", ())]
        boxes = merge_boxes(boxes, _parse_regions(path, regions, size_wh, tags))
    return boxes


def _join_results(results: list[dict[str, Any]]) -> list[Region]:
    """A shape and its label may be separate results with one id."""
    regions: dict[object, Region] = defaultdict(dict)
    for index, result in enumerate(results):
        value = result.get("value", {})
        geometry = repr([value.get(key) for key in ("x", "y", "points", "rle")])
        regions[result.get("id", index), geometry].update(value)
    return list(regions.values())


def _parse_regions(path: Path, regions: list[Region], size_wh: tuple[int, int], tags: list[str]) -> list[Box]:
    boxes: list[Box] = []
    for region in regions:
        class_names = [name for key, names in region.items() if key.endswith("labels") for name in names]
        if class_names or not _GEOMETRY_KEYS.isdisjoint(region):
            for class_name in class_names or [DEFAULT_CLASS_NAME]:
                boxes += _parse_region(class_name, region, size_wh)
    if not boxes:
        check_image_tags(path, tags)
    return boxes


def _parse_region(class_name: str, region: Mapping[str, Any], size_wh: tuple[int, int]) -> Iterable[Box]:
    def convert_to_pixels(x: Any, y: Any) -> tuple[float, float]:
        return float(x) * size_wh[0] / 100, float(y) * size_wh[1] / 100

    if "rle" in region:
        return find_mask_boxes(class_name, decode_label_studio_mask(region["rle"], size_wh))
    if "points" in region:
        return [enclose_points(class_name, [convert_to_pixels(*point) for point in region["points"]])]
    if "vertices" in region:
        return [enclose_points(class_name, [convert_to_pixels(item["x"], item["y"]) for item in region["vertices"]])]
    x, y = convert_to_pixels(region["x"], region["y"])
    degrees = float(region.get("rotation") or 0)
    if "radiusX" in region:
        return [enclose_ellipse(class_name, (x, y), convert_to_pixels(region["radiusX"], region["radiusY"]), degrees)]
    if "height" not in region:  # a keypoint, whose `width` is that of its marker
        return [enclose_points(class_name, [(x, y)])]
    width, height = convert_to_pixels(region["width"], region["height"])
    return [rotate_box(enclose_points(class_name, [(x, y), (x + width, y + height)]), degrees, pivot=(x, y))]
