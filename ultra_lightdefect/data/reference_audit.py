"""The audit's checks of reference images."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.data.references import open_reference_set
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.images import read_image
from ultra_lightdefect.runtime.results import FrameError
from ultra_lightdefect.schemas.audit import Finding


def check_references(dataset: Dataset) -> Iterator[Finding]:
    """Align each image of `dataset` with its reference as the runtime will, and yield the findings, errors first."""
    scan = dataset.scan_images()
    images_by_reference = defaultdict(list)
    for sample in scan.samples:
        if sample.reference_path and sample.path not in scan.errors:
            images_by_reference[sample.reference_path].append(sample.path)
    mismatches: dict[tuple[Path, Path], str] = {}
    copies: list[tuple[Path, Path]] = []
    for reference_path, image_paths in images_by_reference.items():
        try:
            _compare_with_reference(reference_path, image_paths, mismatches, copies)
        except UserError as error:
            yield Finding(kind="unreadable", level="error", message=str(error), files=[[str(reference_path)]])
    if mismatches:
        message = (
            f"{len(mismatches)} image(s) cannot be aligned with their reference, and would be errors on the line. "
            f"{next(iter(mismatches.values()))}"
        )
        yield Finding(kind="reference-mismatch", message=message, files=[list(map(str, pair)) for pair in mismatches])
    if copies:
        message = (
            f"{len(copies)} image(s) have exactly the pixels of their reference, so they understate false rejects. "
            "Replace them with separate images of good parts."
        )
        yield Finding(kind="reference-copy", message=message, files=[list(map(str, pair)) for pair in copies])


def _compare_with_reference(
    reference_path: Path,
    image_paths: Sequence[Path],
    mismatches: dict[tuple[Path, Path], str],
    copies: list[tuple[Path, Path]],
) -> None:
    """Add each (image, reference) that fails to `mismatches` or `copies`. An unusable reference is a `UserError`."""
    reference = read_image(reference_path)
    aligner = open_reference_set(reference_path, reference_path)
    for image_path in image_paths:
        image = read_image(image_path)
        if image.dtype != reference.dtype:
            raise UserError(f"{image_path} and its reference {reference_path} differ in bit depth. Save both alike.")
        if np.array_equal(image, reference):
            copies.append((image_path, reference_path))
        try:
            aligner.align(image)
        except FrameError as error:
            mismatches[image_path, reference_path] = str(error)
