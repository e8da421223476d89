"""From a frame to network inputs: the one implementation for training, calibration and inference."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.runtime.detections import Floats
from ultra_lightdefect.runtime.images import Image, convert_to_uint8, rescale_image
from ultra_lightdefect.runtime.results import FrameError
from ultra_lightdefect.runtime.tiling import Tile, compute_tiles
from ultra_lightdefect.schemas.preprocessing import PreprocessingConfig

MAX_EXTRA_SHRINK = 1.1  # a frame that would have to shrink by more than this below the training scale is tiled

# By the channel counts of the image and of the model.
_COLOR_CONVERSIONS = {
    (1, 3): cv2.COLOR_GRAY2RGB,
    (3, 3): cv2.COLOR_BGR2RGB,
    (4, 3): cv2.COLOR_BGRA2RGB,
    (3, 1): cv2.COLOR_BGR2GRAY,
    (4, 1): cv2.COLOR_BGRA2GRAY,
}
# With 1 or 4 channels, a warp is twice as fast as `resize` in OpenCV 5, and far slower in OpenCV 4.
_HAS_FAST_WARP = not cv2.__version__.startswith("4.")
_MIN_CONVERT_FIRST_RATIO = 0.5  # a frame that shrinks more than this is resized before its colors are converted


class LetterboxTransform:
    """Where an image lies in the network input: centered, and either resized to fit or, as a tile, unscaled.

    Attributes:
        ratio: Input pixels per image pixel, before the size is rounded.
        resized_size_wh: The image's size in the input.
        borders: The padding on the top, bottom, left and right, in input pixels.
        offset_xyxy: Shape (4,): the image's origin in the input, twice.
        scale_xyxy: Shape (4,): image pixels per input pixel, horizontally and vertically, twice.
        is_padded: Whether any border is above 0.
        is_resized: Whether `resized_size_wh` differs from the image's size.
        uses_warp: Whether `resize_image` takes the fast path for images with 1 or 4 channels.
    """

    def __init__(self, image_size_wh: tuple[int, int], input_size_wh: tuple[int, int], fit: bool) -> None:
        image_width, image_height = image_size_wh
        input_width, input_height = input_size_wh
        self.ratio = min(input_width / image_width, input_height / image_height) if fit else 1
        width = max(round(image_width * self.ratio), 1)
        height = max(round(image_height * self.ratio), 1)
        left = (input_width - width) // 2
        top = (input_height - height) // 2
        scale_x = image_width / width
        scale_y = image_height / height
        self.resized_size_wh = (width, height)
        self.borders = (top, input_height - height - top, left, input_width - width - left)
        self.offset_xyxy = np.array([left, top, left, top], np.float32)
        self.scale_xyxy = np.array([scale_x, scale_y, scale_x, scale_y], np.float32)
        self.is_padded = any(self.borders)
        self.is_resized = self.resized_size_wh != image_size_wh
        self._limits_xyxy = np.array(image_size_wh * 2, np.float32)
        self.uses_warp = _HAS_FAST_WARP and self.is_resized and self.ratio > _MIN_CONVERT_FIRST_RATIO
        # Maps pixel centers as `cv2.resize` does.
        self._warp_matrix = np.array([[scale_x, 0, (scale_x - 1) / 2], [0, scale_y, (scale_y - 1) / 2]])

    def resize_image(self, image: Image) -> Image:
        """Return `image` at `resized_size_wh`, interpolated bilinearly."""
        if not self.is_resized:
            return image
        if self.uses_warp and image.shape[2:] != (3,):
            flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
            return cv2.warpAffine(
                image, self._warp_matrix, self.resized_size_wh, flags=flags, borderMode=cv2.BORDER_REPLICATE
            )
        return cv2.resize(image, self.resized_size_wh, interpolation=cv2.INTER_LINEAR)

    def map_to_input(self, xyxy: NDArray[Any]) -> NDArray[Any]:
        """Convert (n, 4) boxes from image pixels to input pixels."""
        return xyxy / self.scale_xyxy + self.offset_xyxy

    def map_to_image(self, xyxy: Floats) -> Floats:
        """Convert (n, 4) boxes from input pixels to image pixels, clipped to the image."""
        if self.is_padded:
            xyxy = xyxy - self.offset_xyxy
        if self.is_resized:
            xyxy = xyxy * self.scale_xyxy
        return np.minimum(np.maximum(xyxy, 0), self._limits_xyxy)


_create_cached_transform = lru_cache(64)(LetterboxTransform)


def _get_transform(image: Image, config: PreprocessingConfig) -> LetterboxTransform:
    return _create_cached_transform(image.shape[1::-1], (config.width, config.height), not config.scale)


class Letterboxed(NamedTuple):
    """One network input.

    Attributes:
        pixels: uint8 of shape (1, height, width, input_channels): RGB or gray, then the same for any reference.
        transform: Between the image's pixels and the input's.
        content: The image as the network sees it, without the padding and the reference.
    """

    pixels: Image
    transform: LetterboxTransform
    content: Image


def check_image(image: Image) -> None:
    """Raise a `FrameError` unless `image` is a gray, BGR or BGRA array of uint8 or uint16."""
    if not isinstance(image, np.ndarray):
        actual = "None, which cv2.imread gives for an unreadable file" if image is None else type(image).__name__
    elif image.dtype.char not in "BH" or image.ndim not in (2, 3) or not image.size:
        actual = f"{image.dtype} of shape {image.shape}"
    elif image.ndim == 3 and image.shape[2] not in (1, 3, 4):
        raise FrameError(f"Expected 1, 3 or 4 channels as the last axis, got an image of shape {image.shape}.")
    else:
        return
    raise FrameError(f"Expected a uint8 or uint16 image of shape (height, width[, channels]), got {actual}.")


def letterbox(image: Image, config: PreprocessingConfig, reference: Image | None = None) -> Letterboxed:
    """Convert an image to one network input.

    Args:
        image: Gray, BGR or BGRA. With `config.scale`, a tile that is already at that scale and fits the input.
        config: The model's preprocessing.
        reference: Aligned with `image`, and of its size. Required exactly if `config.uses_reference`.
    """
    if config.uses_reference != (reference is not None):
        raise ValueError(f"uses_reference={config.uses_reference}, but reference is {type(reference).__name__}.")
    transform = _get_transform(image, config)
    content = _convert_content(image, config, transform)
    pixels = _pad_content(content, config, transform)
    if reference is not None:
        reference_pixels = _pad_content(_convert_content(reference, config, transform), config, transform)
        pixels = cv2.merge((pixels, reference_pixels))
    return Letterboxed(np.ascontiguousarray(pixels).reshape(1, config.height, config.width, -1), transform, content)


def _convert_content(image: Image, config: PreprocessingConfig, transform: LetterboxTransform) -> Image:
    """Return the image with the model's depth, size and channels."""
    image = convert_to_uint8(image, config.intensity_range)
    if image.ndim == 3 and image.shape[2] == 1:
        image = image[..., 0]
    channel_counts = (1 if image.ndim == 2 else image.shape[2], config.channels)
    if channel_counts == (3, 3) and transform.uses_warp:  # both conversions cost less than the faster warp saves
        return cv2.cvtColor(transform.resize_image(cv2.cvtColor(image, cv2.COLOR_BGR2BGRA)), cv2.COLOR_BGRA2RGB)
    conversion = _COLOR_CONVERSIONS.get(channel_counts)
    if conversion is None:
        return transform.resize_image(image)
    if (
        config.channels == 1 and transform.ratio > _MIN_CONVERT_FIRST_RATIO
    ):  # converting first leaves a third as much to resize
        return transform.resize_image(cv2.cvtColor(image, conversion))
    return cv2.cvtColor(transform.resize_image(image), conversion)


def _pad_content(content: Image, config: PreprocessingConfig, transform: LetterboxTransform) -> Image:
    if not transform.is_padded:
        return content
    return cv2.copyMakeBorder(content, *transform.borders, cv2.BORDER_CONSTANT, value=[config.pad_value] * 3)


def compute_fit_scale(config: PreprocessingConfig, size_hw: tuple[int, ...]) -> float:
    """Return the network pixels per image pixel at which a frame of `size_hw` fits the input."""
    return min(config.height / size_hw[0], config.width / size_hw[1])


def enable_tiling(config: PreprocessingConfig, scale: float) -> PreprocessingConfig:
    """Return a config that resizes frames by `scale` and tiles them."""
    return replace(config, scale=scale, overlap=config.overlap or min(config.size_hw) // 5)


def adapt_to_frame(
    config: PreprocessingConfig, size_hw: tuple[int, ...], min_scale: float | None = None
) -> PreprocessingConfig:
    """Return `config`, with tiling enabled if fitting the frame would shrink it below the training scale.

    Args:
        config: The model's preprocessing.
        size_hw: The frame's size.
        min_scale: The lowest scale of a training frame. Without it, `config.trained_side` gives the scale, if known.
    """
    if config.scale:
        return config
    if min_scale is not None:
        is_too_large = compute_fit_scale(config, size_hw) * MAX_EXTRA_SHRINK < min_scale
        return enable_tiling(config, min_scale) if is_too_large else config
    if config.trained_side and max(size_hw) > MAX_EXTRA_SHRINK * config.trained_side:
        return enable_tiling(config, config.long_side / config.trained_side)
    return config


@dataclass(frozen=True, kw_only=True, eq=False)
class TileLayout:
    """How frames of one size become network inputs. A frame that is fitted whole is one tile.

    Attributes:
        config: The preprocessing for this size.
        tiles: Row by row, in the pixels of the frame after it is resized by `config.scale`.
        scale_xyxy: Shape (4,): frame pixels per tile pixel. None if they are the same.
    """

    config: PreprocessingConfig
    tiles: list[Tile]
    scale_xyxy: Floats | None

    def iter_inputs(self, image: Image, reference: Image | None = None) -> Iterator[tuple[Tile, Letterboxed]]:
        """Yield each tile of `image` with its input. `reference` is aligned with `image`, and of its size."""
        if self.config.scale:
            image = rescale_image(image, self.config.scale)
            reference = None if reference is None else rescale_image(reference, self.config.scale)
        for tile in self.tiles:
            tile_reference = None if reference is None else reference[tile.slices]
            yield tile, letterbox(image[tile.slices], self.config, tile_reference)

    def iter_contents(self, image: Image) -> Iterator[Image]:
        """Yield the `Letterboxed.content` of each tile of `image`. It needs no reference."""
        image = rescale_image(image, self.config.scale or 1)
        for tile in self.tiles:
            window = image[tile.slices]
            yield _convert_content(window, self.config, _get_transform(window, self.config))

    def map_to_frame(self, xyxy: NDArray[Any]) -> NDArray[Any]:
        """Convert (n, 4) boxes from the tiles' pixels to the frame's."""
        return xyxy if self.scale_xyxy is None else xyxy * self.scale_xyxy


@lru_cache(64)
def compute_tile_layout(
    config: PreprocessingConfig, size_hw: tuple[int, int], min_scale: float | None = None
) -> TileLayout:
    """Return the layout of frames of `size_hw`. The arguments are those of `adapt_to_frame`."""
    config = adapt_to_frame(config, size_hw, min_scale)
    height, width = size_hw
    if not config.scale:
        return TileLayout(config=config, tiles=compute_tiles((width, height), (width, height), 0), scale_xyxy=None)
    scaled_width = max(round(width * config.scale), 1)
    scaled_height = max(round(height * config.scale), 1)
    scale_xyxy = np.array([width / scaled_width, height / scaled_height] * 2, np.float32)
    return TileLayout(
        config=config,
        tiles=compute_tiles((scaled_width, scaled_height), config.size_wh, config.overlap),
        scale_xyxy=None if config.scale == 1 else scale_xyxy,
    )


def iter_tiles(
    image: Image, config: PreprocessingConfig, reference: Image | None = None
) -> Iterator[tuple[Tile, Letterboxed]]:
    """Yield the network inputs that cover an image, each after its tile.

    Args:
        image: Gray, BGR or BGRA.
        config: The model's preprocessing. Tiles are in the pixels of the image after it is resized by its `scale`.
        reference: Aligned with `image`, and of its size. Required exactly if `config.uses_reference`.
    """
    return compute_tile_layout(config, image.shape[:2]).iter_inputs(image, reference)
