"""How an image becomes a network input. It is chosen once from the training data, and stored with the model."""

from dataclasses import dataclass

IntensityRange = tuple[int, int]  # the 16-bit values that map to 0 and 255
InputSize = int | tuple[int, int]  # the side of a square, or (height, width)


@dataclass(frozen=True, kw_only=True)
class PreprocessingConfig:
    """The preprocessing of training, calibration and inference.

    Attributes:
        height: Of the network input, in pixels.
        width: Of the network input, in pixels.
        channels: Of one image: 3 for RGB, or 1 for grayscale.
        pad_value: The gray level around a letterboxed image.
        intensity_range: The mapping of 16-bit images. None if the model was trained on 8-bit images only.
        scale: Network pixels per image pixel. Frames are resized by it and tiled. None fits each frame into the input.
        overlap: Between neighboring tiles, in network pixels.
        trained_side: Without a `scale`, the long side of the training images if they all have the same one.
        uses_reference: Whether the network input is the frame's channels followed by a reference image's.
    """

    height: int
    width: int
    channels: int = 3
    pad_value: int = 114
    intensity_range: IntensityRange | None = None
    scale: float | None = None
    overlap: int = 0
    trained_side: int | None = None
    uses_reference: bool = False

    @property
    def input_channels(self) -> int:
        """Of the network input."""
        return 2 * self.channels if self.uses_reference else self.channels

    @property
    def size_hw(self) -> tuple[int, int]:
        return self.height, self.width

    @property
    def size_wh(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def long_side(self) -> int:
        return max(self.height, self.width)

    @property
    def input_shape(self) -> tuple[int, int, int, int]:
        """Of the exported network's uint8 input: (1, height, width, input_channels)."""
        return 1, self.height, self.width, self.input_channels
