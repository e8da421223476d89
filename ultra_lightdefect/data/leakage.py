"""Keeping scores honest: an image that a model has seen is not scored, and a part counts once."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.data.naming import SPLITS
from ultra_lightdefect.errors import UserError


class Leak(NamedTuple):
    """An image of `split` whose part also occurs in an earlier split.

    Attributes:
        original_path: The image in the earlier split.
        path: The image in `split`.
        split: `val` or `test`.
        is_duplicate: Whether the two are the same exposure. Otherwise they are separate exposures, which may also show
            two parts that look alike.
    """

    original_path: Path
    path: Path
    split: str
    is_duplicate: bool


def find_leaks(dataset: Dataset) -> list[Leak]:
    """Return the images of `val` and `test` whose part occurs in an earlier split."""
    scan = dataset.scan_images()
    leaks: dict[int, Leak] = {}
    for groups, is_duplicate in ((scan.groups.duplicates, True), (scan.groups.parts, False)):
        for group in groups:
            first = min(group, key=lambda index: SPLITS.index(scan.splits[index]))
            for index in group:
                if scan.splits[index] != scan.splits[first] and index not in leaks:
                    leaks[index] = Leak(
                        original_path=scan.samples[first].path,
                        path=scan.samples[index].path,
                        split=scan.splits[index],
                        is_duplicate=is_duplicate,
                    )
    return [leaks[index] for index in sorted(leaks)]


def exclude_duplicates(dataset: Dataset, split: str | None = None) -> Dataset:
    """Remove the images of a split that repeat an earlier split, and would inflate its scores.

    Args:
        dataset: The data set.
        split: The split to score, by default `dataset.report_split`.

    Returns:
        The data set without those images, which are added to its `excluded_count`.
    """
    split = split or dataset.report_split
    dataset.get_labeled_samples(split)
    if split == "train":
        return dataset
    leaked_paths = {str(leak.path) for leak in find_leaks(dataset) if leak.is_duplicate and leak.split == split}
    remainder = dataset.exclude_images(split, leaked_paths)
    if not any(sample.is_defective for sample in remainder.get_samples(split)):
        raise UserError(
            f"Every labeled '{split}' image of {dataset.file} is a duplicate of one in an earlier split. "
            "Split it again with `lightdefect import --resplit`."
        )
    return remainder


def find_part_ids(dataset: Dataset, split: str) -> NDArray[np.int64]:
    """Identify the physical part that each sample shows.

    Args:
        dataset: The data set.
        split: One of its splits.

    Returns:
        Shape (n,), in the order of `dataset.get_samples(split)`: consecutive ids from 0. Duplicates, flips and other
        exposures of one part share an id.
    """
    samples = dataset.get_samples(split)
    scan = dataset.scan_images()
    part_ids = {scan.samples[index].path: part_id for part_id, group in enumerate(scan.groups.parts) for index in group}
    split_ids = np.array([part_ids[sample.path] for sample in samples], np.int64)
    return np.unique(split_ids, return_inverse=True)[1].astype(np.int64)
