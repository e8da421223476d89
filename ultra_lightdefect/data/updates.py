"""Adding newly labeled images to an existing data set."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from ultra_lightdefect.data import similarity
from ultra_lightdefect.data.samples import Sample

CORRECTION_TOLERANCE = 0.5  # pixels by which a box may differ and be the same label


@dataclass(frozen=True, kw_only=True)
class DatasetChanges:
    """How an import differs from its base.

    Attributes:
        added: The new images, by split.
        corrected: The base's images whose labels were replaced.
        skipped: The new images that duplicate another and change nothing.
        new_class_names: The classes that follow those of the base.
    """

    added: dict[str, list[Path]] = field(default_factory=dict)
    corrected: list[Path] = field(default_factory=list)
    skipped: list[Path] = field(default_factory=list)
    new_class_names: list[str] = field(default_factory=list)


def extend_class_names(base_names: Sequence[str], names: Sequence[str]) -> tuple[list[str], dict[str, int]]:
    """Append the classes that the base lacks.

    Returns:
        All class names by id, and the id of each of `names`. A name that differs only in case is the base's class.
    """
    all_names = list(base_names)
    exact_ids = {name: class_id for class_id, name in enumerate(base_names)}
    caseless_ids = {" ".join(name.casefold().split()): class_id for name, class_id in exact_ids.items()}
    class_ids = {}
    for name in names:
        class_ids[name] = exact_ids.get(name, caseless_ids.get(name.casefold(), len(all_names)))
        if class_ids[name] == len(all_names):
            all_names.append(name)
    return all_names, class_ids


def transfer_labels(source: Sample, target: Sample) -> Sample:
    """Return `target` with the labels of its duplicate `source`, flipped, rotated and scaled as the image is."""
    images = (similarity.prepare_image(similarity.read_gray_image(sample.path)) for sample in (target, source))
    target_spectrum, source_spectrum = similarity.compute_spectra(
        np.stack(list(map(similarity.compute_thumbnail, images)))
    )
    correlations = similarity.correlate_spectra(target_spectrum, source_spectrum)
    orientation = similarity.ORIENTATIONS[int(np.argmax(correlations >= correlations.max() - 1e-4))]
    xyxy = orientation.transform_boxes(source.xyxy_normalized) * np.tile(target.size_wh, 2)
    return replace(target, class_ids=source.class_ids, xyxy=xyxy)


def has_same_labels(first: Sample, second: Sample) -> bool:
    """Return whether two samples of one image have the same classes and boxes, in any order."""
    is_close = np.abs(first.xyxy[:, None] - second.xyxy).max(axis=2, initial=0) <= CORRECTION_TOLERANCE
    is_same = is_close & (first.class_ids[:, None] == second.class_ids)
    return bool(is_same.any(axis=0).all() and is_same.any(axis=1).all())


def find_corrections(base_samples: Mapping[int, Sample], labeled: Sample) -> dict[int, Sample]:
    """Return the base's duplicates of the image `labeled` whose labels differ from its own, with them replaced."""
    corrections = {}
    for index, sample in base_samples.items():
        if labeled.is_defective or sample.is_defective:
            corrected = transfer_labels(labeled, sample)
            if not has_same_labels(corrected, sample):
                corrections[index] = corrected
    return corrections
