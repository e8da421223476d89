"""Making the boxes of any format fit their image."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ultra_lightdefect.data.formats.annotation import Annotation, Box
from ultra_lightdefect.data.image_headers import ImageHeader
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.boxes import compute_areas, compute_intersections, compute_iou

LINE_WIDTH = 3.0  # pixels, for a line or point that was drawn without any
SAME_BOX_IOU = 0.5
SAME_BOX_COVERAGE = 0.8


@dataclass(frozen=True, kw_only=True)
class RepairedBoxes:
    """Distinct boxes inside the upright image, and a description of each change that this took."""

    boxes: list[Box]
    changes: list[str]


def repair_boxes(annotation: Annotation, header: ImageHeader) -> RepairedBoxes:
    """Fit the boxes of `annotation` to the image with `header`. Raise `UserError` if one cannot be placed."""
    width, height = header.size_wh
    boxes, changes = _convert_to_image_pixels(annotation, header)
    fitted_boxes = []
    for box in boxes:
        corners = [round(value, 2) for value in box[1:]]
        if not box.class_name:
            raise UserError(f"The box {corners} has no class name.")
        left, right = _widen_interval(box.left, box.right)
        top, bottom = _widen_interval(box.top, box.bottom)
        fitted = Box(box.class_name, max(left, 0), max(top, 0), min(right, width), min(bottom, height))
        if fitted.right <= fitted.left or fitted.bottom <= fitted.top:
            raise UserError(f"The box {corners} is outside the {width} x {height} image.")
        if min(left, top, width - right, height - bottom) < -1:
            changes.append(f"the box {corners} is clipped to the image")
        if min(box.right - box.left, box.bottom - box.top) < 1:
            changes.append(f"the box {corners} has no width, and is given {LINE_WIDTH:g} px")
        fitted_boxes.append(fitted)
    distinct_boxes = list(dict.fromkeys(fitted_boxes))
    if repeat_count := len(fitted_boxes) - len(distinct_boxes):
        changes.append(f"{repeat_count} repeated box(es) count once")
    return RepairedBoxes(boxes=distinct_boxes, changes=changes)


def merge_boxes(boxes: Sequence[Box], other_boxes: Sequence[Box], *, ignore_classes: bool = False) -> list[Box]:
    """Combine two sets of labels of one image.

    Args:
        boxes: All of these are kept.
        other_boxes: Those are added that do not mark the same defect as one of `boxes`.
        ignore_classes: Whether `other_boxes` are of another format. Their class names are then not compared, and one
            inside a box is taken for a fragment of it.
    """
    if not boxes or not other_boxes:
        return [*boxes, *other_boxes]
    xyxy, other_xyxy = (np.array([box[1:] for box in group], float) for group in (boxes, other_boxes))
    is_same = compute_iou(other_xyxy, xyxy, margin=1) >= SAME_BOX_IOU
    if ignore_classes:
        is_same |= compute_intersections(other_xyxy, xyxy) >= SAME_BOX_COVERAGE * compute_areas(other_xyxy)[:, None]
    else:
        is_same &= np.equal.outer([box.class_name for box in other_boxes], [box.class_name for box in boxes])
    return [*boxes, *(box for box, is_repeat in zip(other_boxes, is_same.any(axis=1), strict=True) if not is_repeat)]


def has_same_aspect_ratio(first_wh: tuple[int, int], second_wh: tuple[int, int]) -> bool:
    """Return whether one size is the other one scaled, to within the rounding of its sides."""
    return abs(first_wh[0] * second_wh[1] - first_wh[1] * second_wh[0]) <= max(*first_wh, *second_wh)


def _convert_to_image_pixels(annotation: Annotation, header: ImageHeader) -> tuple[list[Box], list[str]]:
    boxes = list(annotation.boxes)
    if not boxes:
        return [], []
    width, height = header.size_wh
    stated_size_wh = annotation.stated_size_wh
    right = max(box.right for box in boxes)
    bottom = max(box.bottom for box in boxes)
    if max(right, bottom) <= 1 and any(box.left % 1 or box.top % 1 or box.right % 1 for box in boxes):
        return [_scale_box(box, width, height) for box in boxes], ["its coordinates are taken as fractions of its size"]
    if stated_size_wh is None or stated_size_wh == header.size_wh:
        return boxes, []
    if header.orientation != 1 and stated_size_wh == (height, width):
        rotated_boxes = [_apply_orientation(box, header) for box in boxes]
        return rotated_boxes, ["its boxes were drawn before its EXIF rotation, and are rotated with it"]
    fits_stated_size = right <= stated_size_wh[0] + 1 and bottom <= stated_size_wh[1] + 1
    fits_image = right <= width + 1 and bottom <= height + 1
    is_swapped = stated_size_wh == (height, width)
    if (
        fits_stated_size
        and not is_swapped
        and (has_same_aspect_ratio(stated_size_wh, header.size_wh) or not fits_image)
    ):
        scaled_boxes = [_scale_box(box, width / stated_size_wh[0], height / stated_size_wh[1]) for box in boxes]
        return scaled_boxes, [f"its boxes were drawn at a size of {stated_size_wh}, and are scaled to {header.size_wh}"]
    return boxes, [f"its labels state a size of {stated_size_wh}; the boxes are taken as pixels of {header.size_wh}"]


def _scale_box(box: Box, scale_x: float, scale_y: float) -> Box:
    return Box(box.class_name, box.left * scale_x, box.top * scale_y, box.right * scale_x, box.bottom * scale_y)


def _widen_interval(start: float, stop: float) -> tuple[float, float]:
    if stop - start < 1:
        return (start + stop - LINE_WIDTH) / 2, (start + stop + LINE_WIDTH) / 2
    return start, stop


def _apply_orientation(box: Box, header: ImageHeader) -> Box:
    """EXIF orientations 5 to 8 swap the axes, then mirror neither, x, both or y."""
    width, height = header.size_wh
    box = Box(box.class_name, left=box.top, top=box.left, right=box.bottom, bottom=box.right)
    if header.orientation in (6, 7):
        box = box._replace(left=width - box.right, right=width - box.left)
    if header.orientation in (7, 8):
        box = box._replace(top=height - box.bottom, bottom=height - box.top)
    return box
