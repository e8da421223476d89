"""CVAT XML 1.1, for images or for the frames of a video: one file for a task or a project."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from xml.etree.ElementTree import Element

from ultra_lightdefect.data.formats.annotation import (
    Box,
    LabelDocument,
    build_annotation,
    check_image_tags,
    enclose_ellipse,
    enclose_points,
    parse_stated_size,
    rotate_box,
)
from ultra_lightdefect.data.formats.import_directory import ImportDirectory
from ultra_lightdefect.data.naming import find_split_name, normalize_name


def read_cvat(path: Path, root: Element, directory: ImportDirectory) -> LabelDocument | None:
    """Return the labels below the XML `root` of `path`, or None if it is not a CVAT export."""
    images = [*root.iterfind("image[@name]"), *_convert_tracks(root, directory)]
    if root.tag != "annotations" or not images:
        return None
    # A project's images are in a directory for each subset, and their names may repeat.
    image_names = [f"{image.get('subset', '')}/{image.get('name')}".removeprefix("/") for image in images]
    image_paths = directory.find_listed_images(path, image_names)
    annotations = [
        build_annotation(
            path,
            image_name,
            image_paths[image_name],
            partial(_parse_shapes, path, image),
            expected=f"a label and coordinates in each shape of {image_name}",
            stated_size_wh=parse_stated_size(image.get("width"), image.get("height")),
            split=find_split_name([image.get("subset", "")]),
        )
        for image, image_name in zip(images, image_names, strict=True)
    ]
    class_names = [normalize_name(name.text) for name in root.iterfind("meta//labels/label/name")]
    class_ids = {name: class_id for class_id, name in enumerate(class_names)}
    return LabelDocument(
        path=path, annotations=annotations, class_ids=class_ids, is_listing=True, lists_good_images=True
    )


def _convert_tracks(root: Element, directory: ImportDirectory) -> Iterator[Element]:
    """Rearrange a video's tracks as `<image>` elements. CVAT names the exported frames `frame_000000`."""
    shapes_by_frame = defaultdict(list)
    for track in root.iterfind("track"):
        for shape in track:
            if shape.get("outside") != "1":
                shape.set("label", track.get("label", ""))
                shapes_by_frame[f"frame_{shape.get('frame', ''):0>6}"].append(shape)
    if not shapes_by_frame:
        return
    frame_names = {path.stem for path in directory.image_paths if path.stem.startswith("frame_")}
    for name in sorted(frame_names | shapes_by_frame.keys()):
        image = Element("image", name=name)
        image.extend(shapes_by_frame[name])
        yield image


def _parse_shapes(path: Path, image: Element) -> list[Box]:
    boxes = [box for shape in image if shape.tag != "tag" for box in _parse_shape(shape)]
    if not boxes:
        check_image_tags(path, (tag.get("label", "") for tag in image.iterfind("tag")))
    return boxes


def _parse_shape(shape: Element) -> Iterable[Box]:
    class_name = shape.attrib["label"]
    degrees = float(shape.get("rotation", 0))

    def parse_point(x_key: str, y_key: str) -> tuple[float, float]:
        return float(shape.attrib[x_key]), float(shape.attrib[y_key])

    if shape.tag == "box":
        return [rotate_box(enclose_points(class_name, [parse_point("xtl", "ytl"), parse_point("xbr", "ybr")]), degrees)]
    if shape.tag == "ellipse":
        return [enclose_ellipse(class_name, parse_point("cx", "cy"), parse_point("rx", "ry"), degrees)]
    if shape.tag == "mask":
        left, top = parse_point("left", "top")
        width, height = parse_point("width", "height")
        return [enclose_points(class_name, [(left, top), (left + width, top + height)])]
    outlines = shape.iterfind("points") if shape.tag == "skeleton" else [shape]
    points = [point.split(",") for outline in outlines for point in outline.attrib["points"].split(";")]
    if shape.tag == "points":  # each marks a defect of its own
        return [enclose_points(class_name, [point]) for point in points]
    return [enclose_points(class_name, points)]
