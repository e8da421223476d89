"""Frames with their detections: thumbnails for a page, and JPEG files with the boxes drawn in."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.runtime.boxes import compute_intersections
from ultra_lightdefect.runtime.detections import Detections
from ultra_lightdefect.runtime.images import Image, convert_for_display, rescale_image
from ultra_lightdefect.schemas.preprocessing import IntensityRange

THUMBNAIL_SIDE = 640  # pixels
MAX_UNCROPPED_SIDE = 1280  # in a thumbnail of a larger frame, a defect would not show
MIN_CROP_SIDE = 320
BOX_COLOR_BGR = (0, 212, 255)
_TEXT_COLOR_BGR = (0, 0, 0)
_FONT = cv2.FONT_HERSHEY_SIMPLEX


@dataclass(frozen=True, kw_only=True)
class GalleryImage:
    """A thumbnail. The page lays the boxes over it, so that they stay sharp and class names stay text.

    Attributes:
        size_wh: Of the area shown, in the boxes' pixels.
    """

    caption: str
    size_wh: tuple[int, int]
    jpeg: bytes
    detections: Detections

    @staticmethod
    def from_image(
        caption: str, image: Image, detections: Detections, intensity_range: IntensityRange | None
    ) -> "GalleryImage":
        """Show the whole of `image`."""
        thumbnail = rescale_image(image, min(THUMBNAIL_SIDE / max(image.shape[:2]), 1))
        return GalleryImage(
            caption=caption,
            size_wh=(image.shape[1], image.shape[0]),
            jpeg=_encode_jpeg(convert_for_display(thumbnail, intensity_range), quality=85),
            detections=detections,
        )

    @staticmethod
    def from_reject(
        caption: str, image: Image, detections: Detections, intensity_range: IntensityRange | None
    ) -> "GalleryImage":
        """Show what `crop_to_best_detection` selects, with its position in the caption."""
        crop, crop_detections, (x, y) = crop_to_best_detection(image, detections)
        caption = caption if crop is image else f"{caption}, near {x}, {y}"
        return GalleryImage.from_image(caption, crop, crop_detections, intensity_range)


def crop_to_best_detection(image: Image, detections: Detections) -> tuple[Image, Detections, tuple[int, int]]:
    """Crop a frame that is too large for a thumbnail to show its defects. A smaller one is returned whole.

    Returns:
        The crop around the first of `detections`, the detections that overlap it in its own pixels, and its origin.
    """
    if max(image.shape[:2]) <= MAX_UNCROPPED_SIDE:
        return image, detections, (0, 0)
    window = compute_crop_window(detections.xyxy[0], np.array(image.shape[1::-1]))
    left, top, right, bottom = window.tolist()
    visible = detections[compute_intersections(detections.xyxy, window[None].astype(float))[:, 0] > 0]
    shifted = visible.with_boxes(visible.xyxy - np.array([left, top, left, top], np.float32))
    return image[top:bottom, left:right], shifted, (left, top)


def compute_crop_window(box_xyxy: NDArray[np.floating], size_wh: NDArray[np.int64]) -> NDArray[np.int64]:
    """Return the xyxy of a window of twice the box's longer side, centered on it and within an image of `size_wh`."""
    side = max(MIN_CROP_SIDE, int(2 * (box_xyxy[2:] - box_xyxy[:2]).max()))
    window_wh = np.minimum(size_wh, side)
    origin = ((box_xyxy[:2] + box_xyxy[2:] - window_wh) / 2).clip(0, size_wh - window_wh).astype(np.int64)
    return np.concatenate((origin, origin + window_wh))


def encode_annotated_jpeg(
    image: Image,
    detections: Detections,
    class_names: Sequence[str],
    intensity_range: IntensityRange | None,
    min_zoom: float = 1.0,
) -> bytes:
    """Return `image` at its own size, with each box, class and score drawn in. A non-ASCII class shows as its id.

    Lines and text grow with the image, and are at least `min_zoom` times their normal size.
    """
    canvas = convert_for_display(image, intensity_range)
    if canvas is image:
        canvas = canvas.copy()
    zoom = max(max(canvas.shape[:2]) / 1000, min_zoom)
    thickness = round(zoom)
    font_scale = 0.4 * zoom
    boxes = detections.xyxy.round().astype(int).tolist()
    for (left, top, right, bottom), score, class_id in zip(boxes, detections.scores, detections.class_ids, strict=True):
        cv2.rectangle(canvas, (left - 1, top - 1), (right, bottom), BOX_COLOR_BGR, thickness)
        class_name = class_names[class_id]
        text = f"{class_name if class_name.isascii() else class_id} {score:.2f}"
        (text_width, text_height), descent = cv2.getTextSize(text, _FONT, font_scale, thickness)
        x = max(min(left - 1, canvas.shape[1] - text_width), 0)
        baseline = max(top - 1 - descent, text_height)
        cv2.rectangle(canvas, (x, baseline - text_height), (x + text_width, baseline + descent), BOX_COLOR_BGR, -1)
        cv2.putText(canvas, text, (x, baseline), _FONT, font_scale, _TEXT_COLOR_BGR, thickness, cv2.LINE_AA)
    return _encode_jpeg(canvas, quality=90)


def _encode_jpeg(image_bgr: Image, quality: int) -> bytes:
    return cv2.imencode(".jpg", image_bgr, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()
