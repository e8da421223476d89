"""A detector with a known answer, and frames for it, so that a test of the runtime needs no trained network."""

import cv2
import numpy as np

from ultra_lightdefect.runtime import Detections
from ultra_lightdefect.runtime.base_detector import BaseDetector
from ultra_lightdefect.schemas.model_metadata import ModelSpec
from ultra_lightdefect.schemas.preprocessing import PreprocessingConfig

TILED_CONFIG = PreprocessingConfig(height=128, width=160, channels=1, pad_value=0, scale=1.0, overlap=32)


class BlobDetector(BaseDetector):
    """Boxes each connected area of the input that is above `level`, or that differs by that much from the reference.

    Attributes:
        inputs: The pixels of every call of the network.
    """

    def __init__(self, config=TILED_CONFIG, level=60, spec_fields=None, **options):
        spec = ModelSpec(names=["spot"], preprocessing=config, **(spec_fields or {}))
        super().__init__(spec, "test", decode=lambda detections, conf: detections, **options)
        self.inputs = []
        self._level = level

    def run_network(self, pixels):
        self.inputs.append(pixels)
        image = pixels[0, ..., 0]
        if self.spec.preprocessing.uses_reference:
            image = cv2.absdiff(image, pixels[0, ..., self.spec.preprocessing.channels])
        left, top, width, height, _ = cv2.connectedComponentsWithStats((image > self._level).astype(np.uint8))[2][1:].T
        return Detections(
            xyxy=np.float32([left, top, left + width, top + height]).T,
            scores=np.float32(0.9 - 0.001 * left),
            class_ids=np.zeros(len(left), np.int64),
        )


def draw_boxes(boxes, size_wh=(700, 500), background=None):
    """Return a black frame, or a copy of `background`, with each xyxy box in white."""
    frame = np.zeros(size_wh[::-1], np.uint8) if background is None else background.copy()
    for left, top, right, bottom in boxes:
        frame[top:bottom, left:right] = 255
    return frame


def generate_surface(seed, size_hw=(128, 160), brightness=120):
    """Return a gray texture with sensor noise, between about 0.6 and 1.4 times `brightness`."""
    random = np.random.default_rng(seed)
    texture = cv2.GaussianBlur(random.standard_normal(size_hw, np.float32), (0, 0), 1.0)
    gain = brightness * random.uniform(0.92, 1.08)
    return np.clip(gain * (1 + 0.3 * texture) + random.normal(0, 1.5, size_hw), 0, 255).astype(np.uint8)


def generate_board(seed, size_hw=(320, 320), margin=0):
    """Return a design of traces and pads, on a plain background that is `margin` pixels wide."""
    random = np.random.default_rng(seed)
    height, width = size_hw
    board = np.full(size_hw, 70, np.uint8)
    for _ in range(40):
        start, end = random.integers(-20, (width + 20, height + 20), (2, 2)).tolist()
        trace = np.array([start, (end[0], start[1]), end])
        cv2.polylines(board, [trace], False, 180, int(random.integers(2, 5)))
        cv2.circle(board, end, int(random.integers(4, 10)), 200, cv2.FILLED)
    return cv2.GaussianBlur(np.pad(board, margin, constant_values=20), (0, 0), 0.8)


def move_image(image, shift_xy=(0, 0), degrees=0):
    """Return the image rotated about its center and shifted, and the (2, 3) matrix of that."""
    height, width = image.shape[:2]
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), degrees, 1)
    matrix[:, 2] += shift_xy
    return cv2.warpAffine(image, matrix, (width, height), borderMode=cv2.BORDER_REPLICATE), matrix
