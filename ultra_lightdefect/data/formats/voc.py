"""Pascal VOC: one XML file of boxes for each image. LabelMe's XML and roLabelImg's rotated boxes are variants."""

import math
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from xml.etree.ElementTree import Element

from ultra_lightdefect.data.formats.annotation import (
    Box,
    LabelDocument,
    build_annotation,
    enclose_center,
    enclose_points,
    parse_stated_size,
    rotate_box,
)
from ultra_lightdefect.data.formats.import_directory import ImportDirectory
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.images import IMAGE_SUFFIXES


def read_voc(path: Path, root: Element, directory: ImportDirectory) -> LabelDocument | None:
    """Return the labels below the XML `root` of `path`, or None if it is not VOC.

    The image is found by the file's stem, because `<filename>` is often wrong.
    """
    if root.tag != "annotation":
        return None
    stated_suffix = PureWindowsPath(root.findtext("filename", "").strip()).suffix
    has_suffix = Path(path.stem).suffix.lower() in IMAGE_SUFFIXES
    needs_suffix = stated_suffix.lower() in IMAGE_SUFFIXES and not has_suffix  # tells `a.jpg` from `a.png`
    image_name = path.stem + stated_suffix if needs_suffix else path.stem
    annotation = build_annotation(
        path,
        image_name,
        directory.find_image(path, image_name),
        lambda: _parse_objects(path, root),
        expected="a <name> and a <bndbox> in each <object>",
        stated_size_wh=parse_stated_size(root.findtext("size/width"), root.findtext("size/height")),
    )
    return LabelDocument(path=path, annotations=[annotation])


def _parse_objects(path: Path, root: Element) -> Iterator[Box]:
    objects = list(root.iter("object"))
    if not objects and root.find(".//bndbox") is not None:
        raise UserError(f"{path} has a <bndbox> outside any <object>.")
    for object_number, element in enumerate(objects, 1):
        if element.findtext("deleted", "").strip() == "1":
            continue
        try:
            yield from _parse_object(element)
        except ValueError as error:
            raise UserError(f"{path}, object {object_number}: expected four numbers in <bndbox>; {error}.") from error


def _parse_object(element: Element) -> Iterator[Box]:
    class_name = element.findtext("name", "")
    if (rotated := element.find("robndbox")) is not None:
        x, y, width, height, radians = (float(rotated.findtext(tag, "")) for tag in ("cx", "cy", "w", "h", "angle"))
        yield rotate_box(enclose_center(class_name, (x, y), (width, height)), math.degrees(radians))
    elif boxes := element.findall("bndbox"):
        degrees = 0.0
        for attribute in element.iterfind("attributes/attribute"):  # as CVAT exports it
            if attribute.findtext("name") == "rotation":
                degrees = float(attribute.findtext("value", ""))
        yield from (rotate_box(_parse_box(class_name, box), degrees) for box in boxes)
    elif points := element.findall("polygon/pt"):
        yield enclose_points(class_name, ((point.findtext("x", ""), point.findtext("y", "")) for point in points))
    else:
        raise ValueError("there is none")


def _parse_box(class_name: str, element: Element) -> Box:
    corners = [(element.findtext(f"x{end}", ""), element.findtext(f"y{end}", "")) for end in ("min", "max")]
    box = enclose_points(class_name, corners)
    # VOC counts pixels from 1 and includes both ends. Tools that count from 0 write a 0 at the edge.
    left, top = (start - 1 if start >= 1 else start for start in (box.left, box.top))
    return box._replace(left=left, top=top)
