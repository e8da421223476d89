"""Assigning images to train, val and test."""

import hashlib
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from ultra_lightdefect.data.documents import read_text
from ultra_lightdefect.data.fingerprints import compute_file_digest
from ultra_lightdefect.data.formats.import_directory import ImportDirectory
from ultra_lightdefect.data.naming import find_roboflow_original, find_split_name
from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.errors import UserError

SPLIT_FRACTIONS = {"train": 0.7, "val": 0.15, "test": 0.15}
SIZE_TOLERANCE = 0.25  # of a split's target size within one class

_GOOD_STRATUM = -1


class _Group(NamedTuple):
    """Images that stay together. `position` is uniform from 0 to 1, and depends only on the seed and the images."""

    position: float
    indices: list[int]


def read_split_lists(directory: ImportDirectory) -> dict[Path, str]:
    """Return the split of each image that a list such as `train.txt` names, and note the names without an image."""
    paths = [path for path in directory.list_files(".txt") if not directory.list_namesakes(path.stem)]
    paths = [path for path in paths if find_split_name([path.stem])]
    paths = [path for path in paths if path.parent.name == "Main"] or paths  # VOC has other tasks' lists beside it
    paths = [path for path in paths if path.stem != "trainval" or not path.with_stem("train").exists()]
    splits: dict[Path, str] = {}
    for path in paths:
        split = str(find_split_name([path.stem]))
        lines = list(filter(None, map(str.strip, read_text(path).splitlines())))
        # Some lists give each image's label file or class in a second column.
        names = [line if directory.list_namesakes(re.split(r"[/\\]", line)[-1]) else line.split()[0] for line in lines]
        image_paths = directory.find_listed_images(path, names)
        if not any(image_paths.values()):  # an unrelated file
            continue
        for name in names:
            image_path = image_paths[name]
            if image_path is None:
                directory.notes.append(f"{path}: {name[:80]!r} not used. There is no such image.")
            elif splits.setdefault(image_path, split) != split:
                raise UserError(
                    f"{image_path} is listed for both {splits[image_path]} and {split}. Keep it in one list."
                )
    return splits


def match_lots(paths: Sequence[Path], pattern: str) -> list[str | None]:
    """Return the lot of each file: the groups that `pattern` captures in its name, or else the match, or None."""
    try:
        matches = [re.search(pattern, path.name) for path in paths]
    except re.error as error:
        raise UserError(f"group={pattern!r} is not a regular expression: {error}.") from error
    if not any(matches):
        raise UserError(f"group={pattern!r} matches no file name, such as {paths[0].name}.")
    return [repr(match.groups() or match[0]) if match else None for match in matches]


def choose_fractions(given_splits: Iterable[str | None]) -> tuple[dict[str, float], bool]:
    """Decide how to divide the images that have no split.

    Returns:
        The fraction of each split, and whether the images given for `train` are divided too, as `val` is missing.
    """
    counts = Counter(filter(None, given_splits))
    if counts["train"] and counts["val"]:
        return {split: count / counts.total() for split, count in counts.items()}, False
    return {split: value for split, value in SPLIT_FRACTIONS.items() if split == "train" or not counts[split]}, True


def assign_splits(
    samples: Sequence[Sample],
    given_splits: Sequence[str | None],
    groups: Iterable[list[int]],
    *,
    fractions: Mapping[str, float],
    lots: Sequence[str | None],
    seed: int,
) -> list[str]:
    """Keep the given splits, and divide the other images by class, a whole group at a time.

    A group's split follows from a hash of its content, so adding images moves few of the others: only those that
    keep each class within `SIZE_TOLERANCE` of its target sizes.

    Args:
        samples: All images.
        given_splits: The split of each sample, or None. The others of its group join it.
        groups: The indices of the samples that stay together.
        fractions: The relative size of each split to fill.
        lots: The lot of each sample, or None. A lot is hashed by its name, so it stays when it grows.
        seed: Of the hash.

    Returns:
        The split of each sample.
    """
    image_counts = Counter(class_id for sample in samples for class_id in set(sample.class_ids.tolist()))
    splits = [split or "train" for split in given_splits]
    strata = defaultdict(list)
    covered: set[tuple[int, str]] = set()
    for indices in groups:
        class_ids = sorted({class_id for index in indices for class_id in samples[index].class_ids.tolist()})
        if fixed_split := next(filter(None, (given_splits[index] for index in indices)), None):
            covered.update((stratum, fixed_split) for stratum in class_ids or [_GOOD_STRATUM])
            for index in indices:
                splits[index] = given_splits[index] or fixed_split
        else:
            names = [lots[index] or find_roboflow_original(samples[index].path.stem) for index in indices]
            keys = [name.encode(errors="replace") for name in names if name]
            key = min(keys or [compute_file_digest(samples[index].path) for index in indices])
            position = int.from_bytes(hashlib.sha256(b"%d/%b" % (seed, key)).digest()[:6]) / 2**48
            rarest_class = min(class_ids, key=image_counts.__getitem__, default=_GOOD_STRATUM)
            strata[rarest_class].append(_Group(position, indices))
    for stratum, members in strata.items():
        image_count = sum(len(group.indices) for group in members)
        for split in filter(fractions.__contains__, ("val", "test")):
            fraction = fractions[split] / sum(fractions.values())
            if split == "test":  # takes the other end of the range, so that it never exchanges images with val
                members = [group._replace(position=1 - group.position) for group in members]
            selected = _select_groups(members, fraction, image_count, needs_one=(stratum, split) not in covered)
            selected_indices = {index for group in selected for index in group.indices}
            for index in selected_indices:
                splits[index] = split
            members = [group for group in members if group.indices[0] not in selected_indices]
    return splits


def _select_groups(groups: Sequence[_Group], fraction: float, image_count: int, needs_one: bool) -> list[_Group]:
    """Select the groups whose position is under `fraction`, within the tolerance, and leave at least one for train."""
    target = fraction * image_count
    min_count = max(round(target * (1 - SIZE_TOLERANCE)), 1 if needs_one else 0)
    max_count = math.ceil(target * (1 + SIZE_TOLERANCE))
    max_group_size = max(max_count, median(len(group.indices) for group in groups))
    selected: list[_Group] = []
    count = 0
    for group in sorted(groups):
        is_needed = count < min_count and len(group.indices) <= max_group_size
        fits = group.position < fraction and count + len(group.indices) <= max_count
        if (is_needed or fits) and len(selected) < len(groups) - 1:
            selected.append(group)
            count += len(group.indices)
    return selected
