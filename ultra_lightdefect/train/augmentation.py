"""Random changes to a labeled image, under the names and with the meanings of Ultralytics' settings.

Every function draws from the generator that it is given, so a batch depends only on its seed.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, fields, replace

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ultra_lightdefect.data.crops import clip_boxes
from ultra_lightdefect.data.degradations import add_noise, apply_defocus, apply_gain, apply_motion_blur
from ultra_lightdefect.runtime.images import Image
from ultra_lightdefect.train.labeled_images import LabeledImage

PAD_VALUE = 114
# What a camera does to a frame that the frame check still accepts. `hsv_v=0` turns these off.
DEGRADATION_PROBABILITY = 0.12  # of each; its strength is log-uniform in the range below
EXTREME_GAIN_PROBABILITY = 0.22
EXTREME_GAIN_RANGE = (0.33, 1.7)
BLUR_SIGMA_RANGE = (0.6, 1.8)  # network pixels
MOTION_BLUR_RANGE = (3.0, 9.0)  # network pixels
MOTION_BLUR_FRACTION = 0.35  # of the blurred images
NOISE_SIGMA_RANGE = (2.0, 16.0)  # gray levels
MAX_LOG_GAMMA = 0.3
# How a reference differs from its frame after alignment.
MAX_REFERENCE_SHIFT = 1.5  # network pixels
MAX_REFERENCE_GAIN = 0.15
UNCOVERED_PROBABILITY = 0.15  # that the reference ends inside the frame
MAX_UNCOVERED_PIXELS = 40

LEVELS = np.arange(256, dtype=np.float32)


@dataclass(frozen=True, kw_only=True)
class AugmentationConfig:
    """The Ultralytics settings of the same names, and `stretch`. By default nothing changes.

    Attributes:
        stretch: The largest factor by which one axis grows while the other shrinks.
    """

    degrees: float = 0.0
    translate: float = 0.0
    scale: float | tuple[float, float] = 0.0
    shear: float = 0.0
    perspective: float = 0.0
    flipud: float = 0.0
    fliplr: float = 0.0
    mosaic: float = 0.0
    mixup: float = 0.0
    cutmix: float = 0.0
    hsv_h: float = 0.0
    hsv_s: float = 0.0
    hsv_v: float = 0.0
    bgr: float = 0.0
    stretch: float = 1.0

    @classmethod
    def from_settings(cls, settings: object) -> "AugmentationConfig":
        return cls(**{field.name: getattr(settings, field.name) for field in fields(cls) if field.name != "stretch"})

    def draw_zoom(self, rng: Generator) -> float:
        low, high = (1 - self.scale, 1 + self.scale) if isinstance(self.scale, int | float) else self.scale
        return max(rng.uniform(low, high), 0.1)


def augment_image(
    image: LabeledImage,
    draw_image: Callable[[], LabeledImage],
    size_wh: tuple[int, int],
    config: AugmentationConfig,
    rng: Generator,
) -> LabeledImage:
    """Return a randomly changed `image` of exactly `size_wh`.

    Args:
        image: No larger than `size_wh`. It is not modified.
        draw_image: Returns another random image, for mosaic, mixup and cutmix.
        size_wh: Of the result, in pixels.
        config: The probabilities and strengths.
        rng: The only source of randomness.
    """

    def compose_image(first: LabeledImage) -> LabeledImage:
        if rng.random() < config.mosaic:
            parts = [_change_colors(part, config, rng) for part in (first, draw_image(), draw_image(), draw_image())]
            return _warp_image(_build_mosaic(parts, size_wh, rng), size_wh, config, rng)
        return _warp_image(_change_colors(first, config, rng), size_wh, config, rng)

    result = compose_image(image)
    if rng.random() < config.mixup:
        result = _blend_images(result, compose_image(draw_image()), rng)
    if rng.random() < config.cutmix:
        result = _paste_patch(result, compose_image(draw_image()), rng)
    if len(result.layers) == 2 and config.hsv_v:
        result = replace(result, layers=(result.layers[0], _misalign_reference(result.layers[1], rng)))
    if config.hsv_v:
        result = replace(result, layers=tuple(_degrade_pixels(layer, rng) for layer in result.layers))
    return result


def pad_image(image: LabeledImage, size_wh: tuple[int, int]) -> LabeledImage:
    """Center `image` in `size_wh`, as the runtime does."""
    if image.size_wh == size_wh:
        return image
    origin = (size_wh[0] - image.size_wh[0]) // 2, (size_wh[1] - image.size_wh[1]) // 2
    return _paste_images([image], [origin], size_wh)


def transpose_image(image: LabeledImage) -> LabeledImage:
    return LabeledImage(tuple(map(cv2.transpose, image.layers)), image.xyxy[:, [1, 0, 3, 2]], image.class_ids)


def resize_image(image: LabeledImage, factors_xy: tuple[float, float], max_size_wh: tuple[int, int]) -> LabeledImage:
    width, height = image.size_wh
    new_width = min(max(round(width * factors_xy[0]), 1), max_size_wh[0])
    new_height = min(max(round(height * factors_xy[1]), 1), max_size_wh[1])
    if (new_width, new_height) == image.size_wh:
        return image
    layers = tuple(cv2.resize(layer, (new_width, new_height)) for layer in image.layers)
    return LabeledImage(layers, image.xyxy * ((new_width / width, new_height / height) * 2), image.class_ids)


def _paste_images(images: list[LabeledImage], origins: list[tuple[int, int]], size_wh: tuple[int, int]) -> LabeledImage:
    """Draw each image on a padded canvas, with its top left corner at its origin. What lies outside is clipped."""
    width, height = size_wh
    shape = (height, width, *images[0].layers[0].shape[2:])
    canvases = tuple(np.full(shape, PAD_VALUE, np.uint8) for _ in images[0].layers)
    boxes = []
    class_ids = []
    for image, (x, y) in zip(images, origins, strict=True):
        left = max(x, 0)
        top = max(y, 0)
        right = min(x + image.size_wh[0], width)
        bottom = min(y + image.size_wh[1], height)
        part = image.crop(np.array([left - x, top - y, right - x, bottom - y]))
        for canvas, layer in zip(canvases, part.layers, strict=True):
            canvas[top:bottom, left:right] = layer
        boxes.append(part.xyxy + (left, top, left, top))  # noqa: RUF005
        class_ids.append(part.class_ids)
    return LabeledImage(canvases, np.concatenate(boxes), np.concatenate(class_ids))


def _build_mosaic(images: list[LabeledImage], size_wh: tuple[int, int], rng: Generator) -> LabeledImage:
    """Join four images at a random point of a canvas of twice `size_wh`."""
    x, y = (round(rng.uniform(0.5, 1.5) * side) for side in size_wh)
    origins = [
        (x - image.size_wh[0] if is_left else x, y - image.size_wh[1] if is_top else y)
        for image, is_left, is_top in zip(images, (True, False, True, False), (True, True, False, False), strict=True)
    ]
    return _paste_images(images, origins, (2 * size_wh[0], 2 * size_wh[1]))


def _draw_transform(
    source_size_wh: tuple[int, int], size_wh: tuple[int, int], config: AugmentationConfig, rng: Generator
) -> NDArray[np.float64]:
    """Return a (3, 3) matrix that takes the source's center to about the output's, on coordinates of pixel edges."""
    angle, shear_x, shear_y, tilt_x, tilt_y, shift_x, shift_y = rng.uniform(-1, 1, 7).tolist()
    zoom = config.draw_zoom(rng)
    factor_x = -1.0 if rng.random() < config.fliplr else 1.0
    factor_y = -1.0 if rng.random() < config.flipud else 1.0
    if config.stretch > 1:
        stretch = config.stretch ** rng.uniform(-1, 1)
        factor_x *= stretch
        factor_y /= stretch
    cosine = zoom * math.cos(math.radians(angle * config.degrees))
    sine = zoom * math.sin(math.radians(angle * config.degrees))
    shear_x = math.tan(math.radians(shear_x * config.shear))
    shear_y = math.tan(math.radians(shear_y * config.shear))
    # Whole-pixel centers keep an image that is only flipped or padded free of interpolation.
    center = [[1, 0, -(source_size_wh[0] // 2)], [0, 1, -(source_size_wh[1] // 2)], [0, 0, 1]]
    rotate = [[cosine, sine, 0], [-sine, cosine, 0], [tilt_x * config.perspective, tilt_y * config.perspective, 1]]
    place = [
        [factor_x, factor_x * shear_x, size_wh[0] * (0.5 + shift_x * config.translate)],
        [factor_y * shear_y, factor_y, size_wh[1] * (0.5 + shift_y * config.translate)],
        [0, 0, 1],
    ]
    return np.array(place) @ np.array(rotate) @ np.array(center)


_EDGES_TO_CENTERS = np.array([[1, 0, -0.5], [0, 1, -0.5], [0, 0, 1]])
_CENTERS_TO_EDGES = np.linalg.inv(_EDGES_TO_CENTERS)


def _warp_image(
    image: LabeledImage, size_wh: tuple[int, int], config: AugmentationConfig, rng: Generator
) -> LabeledImage:
    matrix = _draw_transform(image.size_wh, size_wh, config, rng)
    pixel_matrix = _EDGES_TO_CENTERS @ matrix @ _CENTERS_TO_EDGES
    border = (PAD_VALUE,) * 3
    if config.perspective:
        layers = [cv2.warpPerspective(layer, pixel_matrix, size_wh, borderValue=border) for layer in image.layers]
    else:
        layers = [cv2.warpAffine(layer, pixel_matrix[:2], size_wh, borderValue=border) for layer in image.layers]
    if not len(image.xyxy):
        return replace(image, layers=tuple(layers))
    corners = cv2.perspectiveTransform(image.xyxy.take([0, 1, 2, 1, 2, 3, 0, 3], axis=1).reshape(-1, 4, 2), matrix)
    xyxy = np.concatenate((corners.min(axis=1), corners.max(axis=1)), axis=1)
    xyxy, is_kept = clip_boxes(xyxy, np.array([0, 0, *size_wh]))
    return LabeledImage(tuple(layers), xyxy[is_kept], image.class_ids[is_kept])


def _blend_images(first: LabeledImage, second: LabeledImage, rng: Generator) -> LabeledImage:
    weight = rng.beta(32, 32)
    layers = (cv2.addWeighted(a, weight, b, 1 - weight, 0) for a, b in zip(first.layers, second.layers, strict=True))
    return LabeledImage(tuple(layers), np.vstack((first.xyxy, second.xyxy)), np.r_[first.class_ids, second.class_ids])


def _paste_patch(image: LabeledImage, donor: LabeledImage, rng: Generator) -> LabeledImage:
    """Replace a random rectangle of `image` by that of `donor`, unless it would cover a labeled box."""
    size_wh = np.array(image.size_wh)
    patch_size = np.maximum(size_wh * math.sqrt(rng.random()), 1).astype(int)
    origin = rng.integers(size_wh - patch_size, endpoint=True)
    window = np.r_[origin, origin + patch_size]
    if ((image.xyxy[:, :2] < window[2:]) & (image.xyxy[:, 2:] > window[:2])).all(axis=1).any():
        return image
    return _paste_images([image, donor.crop(window)], [(0, 0), (int(origin[0]), int(origin[1]))], image.size_wh)


def _change_colors(image: LabeledImage, config: AugmentationConfig, rng: Generator) -> LabeledImage:
    layers = image.layers
    if layers[0].ndim == 3 and (config.hsv_h or config.hsv_s):
        hue_shift = 180 * rng.uniform(-config.hsv_h, config.hsv_h)
        saturation_gain = 1 + rng.uniform(-config.hsv_s, config.hsv_s)
        table = np.dstack(((LEVELS + hue_shift) % 180, (LEVELS * saturation_gain).clip(0, 255), LEVELS))
        converted = (cv2.LUT(cv2.cvtColor(layer, cv2.COLOR_RGB2HSV), table.astype(np.uint8)) for layer in layers)
        layers = tuple(cv2.cvtColor(layer, cv2.COLOR_HSV2RGB) for layer in converted)
    if layers[0].ndim == 3 and rng.random() < config.bgr:
        layers = tuple(cv2.cvtColor(layer, cv2.COLOR_RGB2BGR) for layer in layers)
    if config.hsv_v:
        gain = 1 + rng.uniform(-config.hsv_v, config.hsv_v)
        if rng.random() < EXTREME_GAIN_PROBABILITY:
            gain = _draw_log_uniform(EXTREME_GAIN_RANGE, rng)
        gains = gain, gain * (1 + rng.uniform(-MAX_REFERENCE_GAIN, MAX_REFERENCE_GAIN))
        layers = tuple(apply_gain(layer, gain) for layer, gain in zip(layers, gains, strict=False))
    return replace(image, layers=layers)


def _draw_log_uniform(bounds: tuple[float, float], rng: Generator) -> float:
    return bounds[0] * (bounds[1] / bounds[0]) ** rng.random()


def _degrade_pixels(pixels: Image, rng: Generator) -> Image:
    has_gamma, has_blur, has_noise = rng.random(3) < DEGRADATION_PROBABILITY
    if has_gamma:
        gamma = math.exp(rng.uniform(-MAX_LOG_GAMMA, MAX_LOG_GAMMA))
        pixels = cv2.LUT(pixels, (255 * (LEVELS / 255) ** gamma).round().astype(np.uint8))
    if has_blur and rng.random() < MOTION_BLUR_FRACTION:
        pixels = apply_motion_blur(pixels, _draw_log_uniform(MOTION_BLUR_RANGE, rng), is_vertical=rng.random() < 0.5)
    elif has_blur:
        pixels = apply_defocus(pixels, _draw_log_uniform(BLUR_SIGMA_RANGE, rng))
    if has_noise:
        pixels = add_noise(pixels, _draw_log_uniform(NOISE_SIGMA_RANGE, rng), rng)
    return pixels


def _misalign_reference(reference: Image, rng: Generator) -> Image:
    height, width = reference.shape[:2]
    shift_x, shift_y = rng.triangular(-MAX_REFERENCE_SHIFT, 0, MAX_REFERENCE_SHIFT, 2)
    matrix = np.array([[1, 0, shift_x], [0, 1, shift_y]])
    reference = cv2.warpAffine(reference, matrix, (width, height), borderMode=cv2.BORDER_REPLICATE)
    if rng.random() < UNCOVERED_PROBABILITY:
        np.rot90(reference, rng.integers(4))[: rng.integers(1, MAX_UNCOVERED_PIXELS)] = PAD_VALUE
    return reference
