"""A data set of noise images with one bright box each."""

from pathlib import Path

import cv2
import numpy as np

from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.data.yolo_layout import create_layout, write_labels

NO_AUGMENTATION = {"mosaic": 0, "scale": 0, "translate": 0, "fliplr": 0, "flipud": 0, "hsv_v": 0}


def write_camera_dataset(low=40, high=200, suffix="png", tint=None, size_wh=(64, 64), box=(20, 20, 40, 40), **entries):
    """Write `set/`: noise in the lower half of `low` to `high`, and a box of the value `high`."""
    create_layout(Path("set"), ("train", "val", "test"), ["hole", "knot", "line", "stain"], **entries)
    rng = np.random.default_rng(0)
    for split in ("train", "val", "test"):
        for index in range(4):
            image = rng.integers(low, (low + high) // 2, size_wh[::-1]).astype(np.uint16 if high > 255 else np.uint8)
            image[box[1] : box[3], box[0] : box[2]] = high
            path = Path(f"set/images/{split}/{index}.{suffix}")
            cv2.imwrite(str(path), image if tint is None else np.dstack((image, image, image - tint)))
            write_labels(path, Sample(path, size_wh, np.array([index]), np.array([box], float)))
    return open_dataset("set")
