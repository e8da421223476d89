"""COCO JSON: one file for the data set, or one for each split."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from ultra_lightdefect.data.formats.annotation import (
    Annotation,
    Box,
    LabelDocument,
    UnlabeledImageError,
    build_annotation,
    enclose_points,
    parse_stated_size,
    rotate_box,
)
from ultra_lightdefect.data.formats.import_directory import ImportDirectory
from ultra_lightdefect.data.formats.mask_regions import enclose_mask
from ultra_lightdefect.data.formats.run_lengths import decode_coco_mask
from ultra_lightdefect.data.naming import find_split_name, normalize_name
from ultra_lightdefect.errors import UserError


def read_coco(path: Path, content: Any, directory: ImportDirectory) -> LabelDocument | None:
    """Return the labels in the parsed JSON `content` of `path`, or None if it is not COCO object detection."""
    if not isinstance(content, dict) or not {"images", "categories"} <= content.keys():
        return None
    if path.name.startswith("person_keypoints_"):  # repeats the boxes of `instances_*.json`
        return LabelDocument(path=path, annotations=[], is_listing=True)
    try:
        class_ids = {normalize_name(category["name"]): int(category["id"]) for category in content["categories"]}
        annotations = list(_read_images(path, content, directory))
    except UserError:
        raise
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError) as error:
        raise UserError(f"{path} is not valid COCO: {error!r} in its images, annotations or categories.") from error
    return LabelDocument(
        path=path, annotations=annotations, class_ids=class_ids, is_listing=True, lists_good_images=True
    )


def _read_images(path: Path, content: dict[str, Any], directory: ImportDirectory) -> Iterator[Annotation]:
    class_names = {_format_id(category["id"]): normalize_name(category["name"]) for category in content["categories"]}
    images = {_format_id(image["id"]): image for image in content["images"]}
    if len(images) < len(content["images"]):
        raise UserError(f"{path}: two images have the same id, so their boxes cannot be told apart.")
    objects_by_image = defaultdict(list)
    for item in content.get("annotations") or ():
        objects_by_image[_format_id(item["image_id"])].append(item)
    split = find_split_name([*directory.get_directory_names(path), path.stem], allow_other_words=True)
    # Challenges publish their test images in a file without annotations.
    is_unlabeled = content.get("annotations") is None or (split == "test" and not objects_by_image)
    # Label Studio states the size before the EXIF rotation, although it draws on the upright image.
    states_drawn_size = "label studio" not in str(content.get("info")).lower()
    image_paths = directory.find_listed_images(path, [image["file_name"] for image in images.values()])

    def parse_boxes(image_id: str) -> list[Box]:
        if is_unlabeled:
            raise UnlabeledImageError(f"{path} lists it, and has no annotations at all.")
        return [_parse_object(item, class_names) for item in objects_by_image.get(image_id, ())]

    for image_id, image in images.items():
        yield build_annotation(
            path,
            image["file_name"],
            image_paths[image["file_name"]],
            partial(parse_boxes, image_id),
            expected=f"a listed category_id, and a bbox or a segmentation, in each annotation of image {image_id}",
            stated_size_wh=parse_stated_size(image.get("width"), image.get("height")) if states_drawn_size else None,
            split=split,
        )
    for image_id in sorted(objects_by_image.keys() - images.keys()):
        box_count = len(objects_by_image[image_id])
        directory.notes.append(f"{path}: {box_count} box(es) not used. No image has the id {image_id}.")


def _format_id(value: object) -> str:
    """Give `7`, `7.0` and `"7"` one spelling."""
    return str(value).removesuffix(".0")


def _parse_object(item: dict[str, Any], class_names: Mapping[str, str]) -> Box:
    class_name = class_names[_format_id(item["category_id"])]
    segmentation = item.get("segmentation")
    if item.get("bbox") and (any(map(float, item["bbox"])) or not segmentation):
        x, y, width, height = map(float, item["bbox"])
        box = enclose_points(class_name, [(x, y), (x + width, y + height)])
        return rotate_box(box, float((item.get("attributes") or {}).get("rotation") or 0))  # as CVAT exports it
    if isinstance(segmentation, dict):
        return enclose_mask(class_name, decode_coco_mask(segmentation["counts"], segmentation["size"]))
    values = [value for polygon in item["segmentation"] for value in polygon]
    return enclose_points(class_name, zip(values[::2], values[1::2], strict=True))
