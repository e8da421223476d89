"""LabelMe and X-AnyLabeling: one JSON file of shapes for each image. Each shape becomes the box around it."""

import math
from pathlib import Path
from typing import Any

from ultra_lightdefect.data.formats.annotation import (
    Box,
    LabelDocument,
    UnlabeledImageError,
    build_annotation,
    check_image_tags,
    enclose_ellipse,
    enclose_points,
    parse_stated_size,
)
from ultra_lightdefect.data.formats.import_directory import ImportDirectory
from ultra_lightdefect.data.naming import is_defect_name, normalize_name

MODEL_LABELED_FLAG = "model_labelled"
REVIEWED_FLAG = "reviewed"

_IGNORE_LABEL = "__ignore__"
_RESERVED_LABELS = frozenset({_IGNORE_LABEL, "_background_", "__background__", "AUTOLABEL_ADD", "AUTOLABEL_REMOVE"})


def read_labelme(path: Path, content: Any, directory: ImportDirectory) -> LabelDocument | None:
    """Return the labels in the parsed JSON `content` of `path`, or None if it is not LabelMe.

    The image is found by the file's stem, or else by its `imagePath`.
    """
    if not isinstance(content, dict) or "shapes" not in content:
        return None
    image_name = path.stem
    stated_name = str(content.get("imagePath") or "")
    stated_namesakes = directory.list_namesakes(stated_name.replace("\\", "/").rpartition("/")[2])
    namesakes = directory.list_namesakes(path.stem)
    if not namesakes and not stated_name:
        return None
    if stated_name and (not namesakes or namesakes is stated_namesakes):
        image_name = stated_name
    annotation = build_annotation(
        path,
        image_name,
        directory.find_image(path, image_name) or directory.find_image(path, path.stem),
        lambda: _parse_shapes(path, content, directory.accept_unreviewed),
        expected="LabelMe `shapes`, each with a `label` and `points`",
        stated_size_wh=parse_stated_size(content.get("imageWidth"), content.get("imageHeight")),
    )
    return LabelDocument(path=path, annotations=[annotation])


def _parse_shapes(path: Path, content: dict[str, Any], accept_unreviewed: bool) -> list[Box]:
    flags = {name for name, is_set in (content.get("flags") or {}).items() if is_set}
    is_reviewed = REVIEWED_FLAG in flags or content.get("checked") is True  # X-AnyLabeling has a key of its own
    if MODEL_LABELED_FLAG in flags and not (is_reviewed or accept_unreviewed):
        raise UnlabeledImageError(
            f"{path} is model-labeled and not reviewed. Set its `{REVIEWED_FLAG}` flag in the labeling tool."
        )
    labels = [normalize_name(shape["label"]) for shape in content["shapes"]]
    shapes = [shape for shape, label in zip(content["shapes"], labels, strict=True) if label not in _RESERVED_LABELS]
    if not shapes:
        if _IGNORE_LABEL in labels:
            raise UnlabeledImageError(f"{path} has only an `{_IGNORE_LABEL}` region, which may hide a defect.")
        tags = flags - {MODEL_LABELED_FLAG, REVIEWED_FLAG}
        check_image_tags(path, filter(is_defect_name, tags) if is_reviewed else tags)
    return list(map(_parse_shape, shapes))


def _parse_shape(shape: dict[str, Any]) -> Box:
    if shape.get("shape_type") == "circle":
        center, rim_point = ((float(x), float(y)) for x, y in shape["points"])
        radius = math.dist(center, rim_point)
        return enclose_ellipse(shape["label"], center, (radius, radius))
    return enclose_points(shape["label"], shape["points"])
