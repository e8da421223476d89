"""Selecting the images of a split that a model may be scored on."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.data.fingerprints import find_trained_samples, merge_training_images
from ultra_lightdefect.data.leakage import exclude_duplicates, find_leaks, find_part_ids
from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.schemas.results import ExcludedImages


@dataclass(frozen=True, kw_only=True, eq=False)
class EvaluationSet:
    """The images that figures are computed on.

    Attributes:
        dataset: The whole data set, excluded images included.
        split: That the samples are from.
        samples: In the split's order.
        part_indices: (samples,) from 0, in order of first occurrence. Images of one physical part share an index.
        excluded: The counts of the split's other images.
        training_images: The `training_images` of each model that the set was selected for.
    """

    dataset: Dataset
    split: str
    samples: list[Sample]
    part_indices: NDArray[np.intp]
    excluded: ExcludedImages
    training_images: Sequence[str | None] = ()

    @property
    def is_whole_split(self) -> bool:
        """Whether no image is excluded, and each shows another part."""
        return self.excluded == ExcludedImages() and self.part_indices.max() == len(self.samples) - 1

    def count_shared_part_images(self) -> int:
        """Return how many samples may show a part of an earlier split. They stay, as they may only look alike."""
        leaked_paths = {leak.path for leak in find_leaks(self.dataset)}
        return sum(sample.path in leaked_paths for sample in self.samples)

    def compute_digest(self) -> str:
        """Return a hash of which images are selected, and of how they are grouped into parts."""
        selection = [
            (sample.path.name, int(part)) for sample, part in zip(self.samples, self.part_indices, strict=True)
        ]
        return hashlib.sha256(ascii(selection).encode()).hexdigest()[:16]


def select_evaluation_set(
    dataset: Dataset, split: str, training_images: Sequence[str | None] = (), *, include_trained: bool = False
) -> EvaluationSet:
    """Select the images of a split that no model has seen, and that do not repeat an earlier split.

    Args:
        dataset: The data set.
        split: "train", "val" or "test".
        training_images: `ModelSpec.training_images` of each model to be scored. A model with None stores no such list,
            and is taken to have been trained on the "train" split.
        include_trained: Exclude nothing. The figures then describe the fit, and not the accuracy on new parts.

    Raises:
        UserError: If no image with a label remains.
    """
    samples = dataset.get_labeled_samples(split)
    part_ids = find_part_ids(dataset, split).tolist()
    trained: set[Sample] = set()
    duplicates: set[Sample] = set()
    if not include_trained:
        distinct_paths = {sample.path for sample in exclude_duplicates(dataset, split).get_samples(split)}
        duplicates = {sample for sample in samples if sample.path not in distinct_paths}
        trained = _find_seen_samples(dataset, split, training_images) - duplicates
    kept = [index for index, sample in enumerate(samples) if sample not in trained and sample not in duplicates]
    if not any(len(samples[index].class_ids) for index in kept):
        raise UserError(
            f"No labeled '{split}' image of {dataset.file} is left to score: the model was trained on "
            f"{len(trained | duplicates)} of its {len(samples)} images. Score images that it has not seen. To look for "
            "label errors among the training images, use `lightdefect eval --include-trained` (include_trained=True)."
        )
    index_by_part: dict[int, int] = {}
    part_indices = [index_by_part.setdefault(part_ids[index], len(index_by_part)) for index in kept]
    return EvaluationSet(
        dataset=dataset,
        split=split,
        samples=[samples[index] for index in kept],
        part_indices=np.array(part_indices),
        excluded=ExcludedImages(trained=len(trained), duplicates=len(duplicates)),
        training_images=training_images,
    )


def _find_seen_samples(dataset: Dataset, split: str, training_images: Sequence[str | None]) -> set[Sample]:
    """Return the samples that a model was trained on, and the split's other images of the same parts."""
    samples = dataset.get_samples(split)
    if split == "train" and None in training_images:
        return set(samples)
    trained = set(find_trained_samples(samples, merge_training_images(*training_images)))
    part_by_sample = dict(zip(samples, find_part_ids(dataset, split).tolist(), strict=True))
    trained_parts = {part_by_sample[sample] for sample in trained}
    return {sample for sample, part_id in part_by_sample.items() if part_id in trained_parts}
