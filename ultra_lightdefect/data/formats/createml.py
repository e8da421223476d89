"""Create ML JSON, as LabelImg and Roboflow write it: a list of images, with boxes by their centers."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from ultra_lightdefect.data.formats.annotation import Box, LabelDocument, build_annotation, enclose_center
from ultra_lightdefect.data.formats.import_directory import ImportDirectory

_IMAGE_KEYS = ("image", "imagefilename")


def read_createml(path: Path, content: Any, directory: ImportDirectory) -> LabelDocument | None:
    """Return the labels in the parsed JSON `content` of `path`, or None if it is not Create ML."""
    if not isinstance(content, list) or not content or not all(map(_is_image_entry, content)):
        return None
    image_names = [next(str(entry[key]) for key in _IMAGE_KEYS if key in entry) for entry in content]
    image_paths = directory.find_listed_images(path, image_names)
    annotations = [
        build_annotation(
            path,
            image_name,
            image_paths[image_name],
            partial(_parse_objects, entry["annotations"]),
            expected=f"a `label` and `coordinates` in each annotation of {image_name}",
        )
        for entry, image_name in zip(content, image_names, strict=True)
    ]
    # LabelImg writes one file for each image.
    return LabelDocument(path=path, annotations=annotations, is_listing=True, lists_good_images=len(content) > 1)


def _is_image_entry(entry: Any) -> bool:
    return isinstance(entry, dict) and "annotations" in entry and any(key in entry for key in _IMAGE_KEYS)


def _parse_objects(objects: list[dict[str, Any]]) -> Iterator[Box]:
    for item in objects:
        x, y, width, height = (float(item["coordinates"][key]) for key in ("x", "y", "width", "height"))
        yield enclose_center(item["label"], (x, y), (width, height))
