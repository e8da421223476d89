"""How many planted copies the audit finds among a data set's images, and how many originals it groups.

python benchmarks/copy_detection.py DATA
"""

import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from tabulate import tabulate

from ultra_lightdefect.data.duplicates import find_near_duplicates
from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.data.similarity import IDENTITY, Orientation
from ultra_lightdefect.runtime.images import Image, read_image, rescale_image

COPY_COUNT = 50  # of each edit


class Edit(NamedTuple):
    transform: Callable[[Image], Image] = np.asarray
    orientation: Orientation = IDENTITY
    jpeg_quality: int = 90


def apply_side_light(image: Image) -> Image:
    """Return another exposure: brightness falls from 130% to 50% across the image, with its own sensor noise."""
    noise = np.random.default_rng(0).normal(0, 2, image.shape)
    return (image * np.linspace(1.3, 0.5, image.shape[1]) + noise).clip(0, 255).astype(np.uint8)


EDITS = {
    "JPEG 75": Edit(jpeg_quality=75),
    "JPEG 40": Edit(jpeg_quality=40),
    "Flip": Edit(orientation=Orientation(flip_x=True)),
    "Quarter turn": Edit(orientation=Orientation(transpose=True, flip_y=True)),
    "Resize 0.7x": Edit(lambda image: rescale_image(image, 0.7)),
    "Brighten": Edit(lambda image: cv2.convertScaleAbs(image, alpha=0.85, beta=35)),
    "Side light": Edit(apply_side_light),
    "Crop 5%": Edit(lambda image: image[len(image) // 20 :]),
}


def write_copy(sample: Sample, edit: Edit, path: Path) -> Sample:
    """Write an edited JPEG of `sample` to `path`, and return it with the original's labels."""
    image = edit.orientation.transform_image(edit.transform(read_image(sample.path, cv2.IMREAD_GRAYSCALE)))
    cv2.imwrite(str(path), image, [cv2.IMWRITE_JPEG_QUALITY, edit.jpeg_quality])
    size_wh = image.shape[1], image.shape[0]
    xyxy = edit.orientation.transform_boxes(sample.xyxy_normalized) * np.tile(size_wh, 2)
    return replace(sample, path=path, size_wh=size_wh, xyxy=xyxy)


def count_matches(groups: Sequence[list[int]], original_indices: np.ndarray, original_count: int) -> list[int]:
    """Return the copies of each edit that share a group with their original, then the originals that share one."""
    group_ids = np.zeros(original_count + original_indices.size, int)
    for group_id, group in enumerate(groups):
        group_ids[group] = group_id
    is_found = group_ids[original_count:].reshape(original_indices.shape) == group_ids[original_indices]
    group_sizes = np.bincount(group_ids[:original_count])
    return [*is_found.sum(axis=1).tolist(), int(group_sizes[group_sizes > 1].sum())]


def main(data: str) -> None:
    dataset = open_dataset(data)
    originals = [sample for split in dataset.sources for sample in dataset.get_samples(split)]
    original_indices = np.random.default_rng(0).choice(len(originals), (len(EDITS), COPY_COUNT), replace=False)
    with tempfile.TemporaryDirectory() as directory:
        copies = [
            write_copy(originals[index], edit, Path(directory, f"{index}.jpg"))
            for edit, indices in zip(EDITS.values(), original_indices, strict=True)
            for index in indices
        ]
        groups = find_near_duplicates(originals + copies)
    rows = [
        ["duplicate", *count_matches(groups.duplicates, original_indices, len(originals))],
        ["same part", *count_matches(groups.parts, original_indices, len(originals))],
    ]
    print(tabulate(rows, [f"Found of {COPY_COUNT}, as", *EDITS, f"Of {len(originals)} originals"], tablefmt="pipe"))


if __name__ == "__main__":
    main(*sys.argv[1:])
