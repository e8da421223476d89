"""What every label reader returns, and the geometry that the readers share."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ultra_lightdefect.data.naming import is_good_name, normalize_name
from ultra_lightdefect.errors import UserError

DEFAULT_CLASS_NAME = "defect"

Point = tuple[float, float]


class Box(NamedTuple):
    """A labeled defect, in pixels."""

    class_name: str
    left: float
    top: float
    right: float
    bottom: float


class UnlabeledImageError(UserError):
    """A label file mentions an image without stating its defects. Another file may still label it."""


@dataclass(frozen=True, kw_only=True)
class Annotation:
    """What one label file says about one image.

    Attributes:
        image_name: The image as the file refers to it.
        image_path: The image, or None if there is none of that name.
        boxes: Empty for a defect-free image.
        stated_size_wh: The image size that the boxes refer to, if the file states one.
        split: The image's split, if the format states one.
        error: Why the labels are unusable. `boxes` is then empty and says nothing.
    """

    image_name: str
    image_path: Path | None
    boxes: Sequence[Box] = ()
    stated_size_wh: tuple[int, int] | None = None
    split: str | None = None
    error: UserError | None = None


@dataclass(frozen=True, kw_only=True)
class LabelDocument:
    """The content of one label file.

    Attributes:
        path: The file.
        annotations: One for each image that the file mentions.
        class_ids: The id of each class name, if the format orders its classes.
        is_listing: Whether the file can label many images.
        lists_good_images: Whether the file also lists defect-free images, so that an unlisted image is unlabeled.
    """

    path: Path
    annotations: Sequence[Annotation]
    class_ids: Mapping[str, int] = field(default_factory=dict)
    is_listing: bool = False
    lists_good_images: bool = False


def build_annotation(
    label_path: Path,
    image_name: str,
    image_path: Path | None,
    parse_boxes: Callable[[], Iterable[Box]],
    *,
    expected: str,
    stated_size_wh: tuple[int, int] | None = None,
    split: str | None = None,
) -> Annotation:
    """Run `parse_boxes`, and record a failure as the annotation's `error`.

    Args:
        label_path: The label file, for the error message.
        image_name: As for `Annotation`.
        image_path: As for `Annotation`.
        parse_boxes: Returns the image's boxes, and may fail in any way that malformed content causes.
        expected: The valid form, for the error message.
        stated_size_wh: As for `Annotation`.
        split: As for `Annotation`.
    """
    boxes = []
    error = None
    try:
        boxes = list(parse_boxes())
    except UserError as user_error:
        error = user_error
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as cause:
        error = UserError(f"{label_path}: expected {expected} ({type(cause).__name__}: {str(cause)[:80]}).")
    return Annotation(
        image_name=image_name,
        image_path=image_path,
        boxes=boxes,
        stated_size_wh=stated_size_wh,
        split=split,
        error=error,
    )


def parse_stated_size(width: Any, height: Any) -> tuple[int, int] | None:
    """Return the (width, height) that a label file states, or None: it is often missing, 0 or text."""
    with suppress(TypeError, ValueError, OverflowError):
        size_wh = round(float(width)), round(float(height))
        return size_wh if min(size_wh) > 0 else None
    return None


def check_image_tags(label_path: Path, tags: Iterable[str]) -> None:
    """For an image without boxes: raise `UnlabeledImageError` if one of its image-level `tags` may name a defect."""
    for tag in tags:
        if not is_good_name(tag):
            raise UnlabeledImageError(f"{label_path} tags it as {tag!r}, and has no box for it.")


def enclose_points(class_name: object, points: Iterable[Sequence[Any]]) -> Box:
    """Return the smallest box around `points`, which are (x, y) numbers or their text."""
    xs, ys = zip(*((float(x), float(y)) for x, y in points), strict=True)
    if not all(map(math.isfinite, xs + ys)):
        raise ValueError("a coordinate is not finite")
    return Box(normalize_name(class_name), min(xs), min(ys), max(xs), max(ys))


def rotate_box(box: Box, degrees: float, pivot: Point | None = None) -> Box:
    """Return the box around `box` after a clockwise rotation about `pivot`, by default its center."""
    if not degrees:
        return box
    center = complex(*pivot) if pivot else complex(box.left + box.right, box.top + box.bottom) / 2
    rotation = complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))
    corners = [complex(x, y) for x in (box.left, box.right) for y in (box.top, box.bottom)]
    rotated = [center + (corner - center) * rotation for corner in corners]
    return enclose_points(box.class_name, ((corner.real, corner.imag) for corner in rotated))


def enclose_ellipse(class_name: object, center: Point, radii: Point, degrees: float = 0) -> Box:
    """Return the smallest box around an ellipse with the (x, y) `radii`, rotated by `degrees`."""
    cosine = math.cos(math.radians(degrees))
    sine = math.sin(math.radians(degrees))
    half_width = math.hypot(radii[0] * cosine, radii[1] * sine)
    half_height = math.hypot(radii[0] * sine, radii[1] * cosine)
    return enclose_center(class_name, center, (2 * half_width, 2 * half_height))


def enclose_center(class_name: object, center: Point, size_wh: Point) -> Box:
    """Return the box with the (x, y) `center` and `size_wh`."""
    x, y = center
    width, height = size_wh
    return enclose_points(class_name, [(x - width / 2, y - height / 2), (x + width / 2, y + height / 2)])
