"""One labeled image, and its YOLO label file."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.data.documents import read_text
from ultra_lightdefect.data.image_headers import read_image_header
from ultra_lightdefect.errors import UserError

# How far outside the image a label's values may lie, as a fraction of it. An oriented box's corners often do.
BOX_TOLERANCE = 0.01
POLYGON_TOLERANCE = 0.5


@dataclass(frozen=True, eq=False)
class Sample:
    """An image and its defects.

    Attributes:
        path: Of the image file.
        size_wh: Of the upright image, in pixels.
        class_ids: Shape (n,). Empty for a defect-free image.
        xyxy: Shape (n, 4), in pixels.
        reference_path: The defect-free image that this one is compared with, if the data set has references.
    """

    path: Path
    size_wh: tuple[int, int]
    class_ids: NDArray[np.int64]
    xyxy: NDArray[np.float64]
    reference_path: Path | None = None

    @property
    def is_defective(self) -> bool:
        return len(self.class_ids) > 0

    @property
    def xyxy_normalized(self) -> NDArray[np.float64]:
        """Shape (n, 4): corners as fractions of the image."""
        return self.xyxy / np.tile(self.size_wh, 2)

    @property
    def xywh_normalized(self) -> NDArray[np.float64]:
        """Shape (n, 4): centers and sizes as fractions of the image, as YOLO stores them."""
        start, end = np.hsplit(self.xyxy_normalized, 2)
        return np.hstack(((start + end) / 2, end - start))

    def to_yolo_text(self) -> str:
        """Return the content of the sample's label file."""
        rows = zip(self.class_ids, self.xywh_normalized, strict=True)
        return "".join(f"{class_id} {x:.7f} {y:.7f} {w:.7f} {h:.7f}\n" for class_id, (x, y, w, h) in rows)


class YoloRow(NamedTuple):
    """A line of a YOLO label file: the corners of its box or polygon, as fractions of the image."""

    class_id: int
    left: float
    top: float
    right: float
    bottom: float


def sample_evenly[Item](samples: Sequence[Item], count: int) -> list[Item]:
    """Return up to `count` evenly spaced items of `samples`, which are often sorted by class."""
    count = min(count, len(samples))
    return [samples[index * len(samples) // count] for index in range(count)]


def get_label_path(image_path: Path) -> Path:
    """Apply Ultralytics' rule: the last `images` directory becomes `labels`; without one, labels are beside images."""
    parts = list(image_path.with_suffix(".txt").parts)
    if "images" in parts:
        parts[len(parts) - 1 - parts[::-1].index("images")] = "labels"
    return Path(*parts)


def read_sample(
    image_path: Path, class_count: int, label_path: Path | None = None, keypoint_value_count: int = 0
) -> Sample:
    """Read an image's size and labels. A repeated box counts once.

    Args:
        image_path: The image file.
        class_count: The number of classes in the data set.
        label_path: The label file, by default `get_label_path(image_path)`. If it does not exist there are no boxes.
        keypoint_value_count: The number of values that follow each box in a pose data set.
    """
    size_wh = read_image_header(image_path).size_wh
    label_path = label_path or get_label_path(image_path)
    rows = read_yolo_rows(label_path, class_count, keypoint_value_count) if label_path.is_file() else []
    table = np.array(list(dict.fromkeys(rows)), dtype=np.float64).reshape(-1, 5)
    return Sample(
        path=image_path,
        size_wh=size_wh,
        class_ids=table[:, 0].astype(np.int64),
        xyxy=table[:, 1:].clip(0, 1) * np.tile(size_wh, 2),
    )


def read_yolo_rows(label_path: Path, class_count: int, keypoint_value_count: int = 0) -> list[YoloRow]:
    """Return the rows of a YOLO label file, with the arguments of `read_sample`. An invalid line is a `UserError`."""
    rows = []
    for line_number, line in enumerate(read_text(label_path).splitlines(), 1):
        if not line.strip():
            continue
        try:
            rows.append(_parse_row(line, class_count, keypoint_value_count))
        except ValueError as error:
            raise UserError(
                f"{label_path}, line {line_number}: {error}. Expected `class x y width height`, with a class from 0 to "
                f"{class_count - 1} and the rest as fractions of the image; found {line[:80]!r}."
            ) from error
    return rows


def _parse_row(line: str, class_count: int, keypoint_value_count: int) -> YoloRow:
    class_id, *values = map(float, line.split())
    if not (class_id.is_integer() and 0 <= class_id < class_count):
        raise ValueError("no such class")
    if len(values) == 4 + keypoint_value_count:
        values = values[:4]
    if len(values) < 4 or len(values) % 2:
        raise ValueError("wrong number of values")
    tolerance = BOX_TOLERANCE if len(values) == 4 else POLYGON_TOLERANCE
    if not all(-tolerance <= value <= 1 + tolerance for value in values):
        raise ValueError("a value is out of range")
    if len(values) == 4:
        x, y, width, height = values
        return YoloRow(int(class_id), x - width / 2, y - height / 2, x + width / 2, y + height / 2)
    return YoloRow(int(class_id), min(values[::2]), min(values[1::2]), max(values[::2]), max(values[1::2]))
