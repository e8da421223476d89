"""`lightdefect import`: a directory of labeled images becomes an ordinary Ultralytics data set."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ultra_lightdefect.data.dataset import Dataset, read_dataset
from ultra_lightdefect.data.dataset_writer import check_output_directory, write_dataset
from ultra_lightdefect.data.duplicates import ImageGroups, find_near_duplicates, group_by_key, merge_groups
from ultra_lightdefect.data.naming import SPLITS
from ultra_lightdefect.data.pixels import is_grayscale
from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.data.source_reader import ImportItem, SourceContent, SourceOptions, read_source
from ultra_lightdefect.data.splits import SPLIT_FRACTIONS, assign_splits, choose_fractions, match_lots
from ultra_lightdefect.data.updates import DatasetChanges, find_corrections
from ultra_lightdefect.errors import UserError


@dataclass(frozen=True, kw_only=True)
class Imported:
    """The result of an import.

    Attributes:
        format: The label format, or several separated by commas.
        names: The class names, by class id.
        splits: The samples of each split, with their paths in the source.
        notes: Every label or image that was repaired or left out.
        changes: The differences from the base, if there is one.
    """

    format: str
    names: list[str]
    splits: dict[str, list[Sample]]
    notes: list[str]
    changes: DatasetChanges | None = None


def import_dataset(
    source: str | Path,
    out: str | Path,
    good: str | Path | None = None,
    group: str | None = None,
    seed: int = 0,
    format: str | None = None,
    resplit: bool = False,
    *,
    base: str | Path | Dataset | None = None,
    reference: str | Path | None = None,
    reference_pattern: str | Sequence[str] = (),
    accept_unreviewed: bool = False,
) -> Imported:
    """Write `out/data.yaml`, with copies of the images and their labels. No input is changed.

    Args:
        source: A directory of images and label files.
        out: A new or empty directory. It is filled completely or not at all.
        good: A directory of defect-free images to add.
        group: A regular expression. Images whose names give the same match stay in one split.
        seed: Of the split.
        format: The only label format to read. By default all formats are merged.
        resplit: Whether to ignore the source's own splits.
        base: A data set, or its YAML file or directory, to add `source` to. Its splits and class ids are kept.
        reference: A defect-free image to compare every image with, or a directory with one for each design.
        reference_pattern: One or more rules `OLD=NEW` that turn an image's name into that of its reference.
        accept_unreviewed: Whether model-labeled files count as ground truth without a review.

    Returns:
        The classes, samples and notes of the data set.
    """
    options = SourceOptions(
        root=Path(source),
        good_directory=Path(good) if good else None,
        format_name=format,
        ignore_splits=resplit,
        base=_open_base(base),
        reference=Path(reference) if reference else None,
        reference_patterns=[reference_pattern] if isinstance(reference_pattern, str) else list(reference_pattern),
        accept_unreviewed=accept_unreviewed,
    )
    _check_directories(options, Path(out))
    content = read_source(options)
    groups = find_near_duplicates([item.sample for item in content.items])
    dropped = _find_unusable_items(content, groups)
    changes = None
    if options.base:
        changes = _apply_duplicates_to_base(content, groups, dropped)
    items = _split_items(content, groups, dropped, options.base, group, seed)
    splits = {split: [item.sample for item in items if item.split == split] for split in SPLITS}
    splits = {split: samples for split, samples in splits.items() if samples}
    if not {"train", "val"} <= splits.keys():
        raise UserError(f"{source} has too few different images, or groups of them, for both a train and a val split.")
    unlabeled_paths = [item.sample.path for item in items if not item.has_labels]
    content.notes.extend(f"{path}: kept as defect-free. It has no label file." for path in unlabeled_paths)
    if changes:
        added = {split: [i.sample.path for i in items if i.split == split and not i.is_in_base] for split in splits}
        changes = replace(changes, added=added)
    write_dataset(
        Path(out),
        splits,
        content.class_names,
        notes=content.notes,
        settings=_choose_settings(splits["train"], options.base),
        fixed_names={item.sample.path for item in items if item.is_in_base},
    )
    format_name = ", ".join(content.format_names)
    return Imported(format=format_name, names=content.class_names, splits=splits, notes=content.notes, changes=changes)


def _open_base(base: str | Path | Dataset | None) -> Dataset | None:
    if base is None or isinstance(base, Dataset):
        return base
    file = Path(base, "data.yaml") if Path(base).is_dir() else Path(base)
    if not file.is_file():
        raise UserError(f"base={base} is not a data set's YAML file or the directory of a data.yaml. Import it first.")
    return read_dataset(file)


def _check_directories(options: SourceOptions, output_directory: Path) -> None:
    input_directories = list(filter(None, (options.root, options.good_directory)))
    for directory in input_directories:
        if not directory.is_dir():
            raise UserError(f"{directory} is not a directory. Give the directory that holds the images.")
    if options.base:
        input_directories += [source for sources in options.base.sources.values() for source in sources]
    for directory in input_directories:
        if output_directory.resolve().is_relative_to(directory.resolve()):
            raise UserError(f"out={output_directory} is inside the source {directory}, which is never changed.")
    check_output_directory(output_directory)


def _find_unusable_items(content: SourceContent, groups: ImageGroups) -> set[int]:
    """Return the items that do not decode, or that count as defect-free although they show a defective image's part."""
    items = content.items
    reasons = dict(groups.unreadable)
    for index, reason in reasons.items():
        if items[index].is_in_base:
            raise UserError(reason)
    for group in groups.parts:
        defective_path = next((items[i].sample.path for i in group if items[i].sample.is_defective), None)
        for index in group:
            if defective_path and not items[index].has_labels and not items[index].is_in_base:
                reasons[index] = f"It has no label file, and shows the same part as the defective {defective_path}."
    for group in groups.same_images:
        new_indices = [index for index in group if not items[index].is_in_base]
        defective_path = next((items[i].sample.path for i in new_indices if items[i].sample.is_defective), None)
        for index in new_indices:
            if defective_path and not items[index].sample.is_defective:
                reasons.setdefault(index, f"It has no box, and is a duplicate of the defective {defective_path}.")
    content.notes.extend(f"{items[index].sample.path}: left out. {reasons[index]}" for index in sorted(reasons))
    return set(reasons)


def _apply_duplicates_to_base(content: SourceContent, groups: ImageGroups, dropped: set[int]) -> DatasetChanges:
    """Move the labels of new duplicates to the base's items, and add the duplicates to `dropped`."""
    items = content.items
    corrected = list(content.corrected_paths)
    skipped = []
    for group in groups.same_images:
        base_samples = {index: items[index].sample for index in group if items[index].is_in_base}
        new_indices = [index for index in group if index not in base_samples and index not in dropped]
        if not new_indices:
            continue
        best = max(new_indices, key=lambda index: (items[index].has_labels, len(items[index].sample.class_ids)))
        corrections = find_corrections(base_samples, items[best].sample) if items[best].has_labels else {}
        for index, sample in corrections.items():
            items[index] = replace(items[index], sample=sample)
            corrected.append(sample.path)
        dropped.update(index for index in new_indices if base_samples or index != best)
        skipped += [items[i].sample.path for i in new_indices if i != best or (base_samples and not corrections)]
    return DatasetChanges(corrected=corrected, skipped=skipped, new_class_names=content.new_class_names)


def _split_items(
    content: SourceContent,
    groups: ImageGroups,
    dropped: set[int],
    base: Dataset | None,
    lot_pattern: str | None,
    seed: int,
) -> list[ImportItem]:
    """Return the items that are not `dropped`, each with its split."""
    indices = [index for index in range(len(content.items)) if index not in dropped]
    items = [content.items[index] for index in indices]
    samples = [item.sample for item in items]
    if not items:
        return []
    lots = match_lots([sample.path for sample in samples], lot_pattern) if lot_pattern else [None] * len(items)
    part_ids = {index: part_id for part_id, group in enumerate(groups.parts) for index in group}
    part_groups = group_by_key(part_ids[index] for index in indices)
    lot_groups = group_by_key(lot or index for index, lot in enumerate(lots))
    linked_groups = merge_groups(len(items), part_groups + lot_groups)
    given_splits = [item.split for item in items]
    if base:
        fractions = {split: fraction for split, fraction in SPLIT_FRACTIONS.items() if split in base.sources}
        for group in linked_groups:
            if any(items[index].is_in_base for index in group):
                for index in group:  # a new image of a known part or lot joins it, wherever the source put it
                    given_splits[index] = given_splits[index] if items[index].is_in_base else None
    else:
        defective_splits = [item.split for item in items if item.sample.is_defective]
        if len(defective_splits) > 1 and not {"train", None} & set(defective_splits):
            content.notes.append("The source's splits are not used: its train split has no defect to learn from.")
            given_splits = [None] * len(items)
        fractions, divides_train = choose_fractions(given_splits)
        if divides_train:
            given_splits = [None if split == "train" else split for split in given_splits]
    splits = assign_splits(samples, given_splits, linked_groups, fractions=fractions, lots=lots, seed=seed)
    return [replace(item, split=split) for item, split in zip(items, splits, strict=True)]


def _choose_settings(training_samples: Sequence[Sample], base: Dataset | None) -> dict[str, object]:
    channels = base.stated_channels if base else None
    settings: dict[str, object] = {"channels": channels or (1 if is_grayscale(training_samples) else 3)}
    if base and base.whole_images:
        settings["whole_images"] = True
    if base and base.synthetic:
        settings["synthetic"] = True
    return settings
