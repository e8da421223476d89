"""The first step of an import: the samples of the source, the good directory and the base, with their references."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from os.path import commonpath
from pathlib import Path

import numpy as np

from ultra_lightdefect.data.annotations import SourceLabels, read_labels
from ultra_lightdefect.data.dataset import Dataset, read_dataset
from ultra_lightdefect.data.evidence import MissingLabelPolicy
from ultra_lightdefect.data.formats import FORMATS
from ultra_lightdefect.data.formats.annotation import Box
from ultra_lightdefect.data.formats.image_index import ImageIndex
from ultra_lightdefect.data.formats.import_directory import ImportDirectory
from ultra_lightdefect.data.formats.yolo import find_yolo_splits
from ultra_lightdefect.data.image_headers import read_image_header
from ultra_lightdefect.data.naming import find_split_name
from ultra_lightdefect.data.references import ReferenceLibrary, ReferencePattern, is_own_reference, pair_by_patterns
from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.data.splits import read_split_lists
from ultra_lightdefect.data.updates import extend_class_names, has_same_labels
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.images import IMAGE_SUFFIXES, find_files


@dataclass(frozen=True, kw_only=True)
class SourceOptions:
    """The arguments of `import_dataset` that decide what is read."""

    root: Path
    good_directory: Path | None
    format_name: str | None
    ignore_splits: bool
    base: Dataset | None
    reference: Path | None
    reference_patterns: Sequence[str]
    accept_unreviewed: bool


@dataclass(frozen=True, kw_only=True)
class ImportItem:
    """An image to import.

    Attributes:
        sample: The image and its labels.
        split: The split that it is given for, if any.
        has_labels: Whether a label file or a good directory states its defects. Otherwise nothing suggests any.
        is_in_base: Whether it belongs to the base.
    """

    sample: Sample
    split: str | None = None
    has_labels: bool = True
    is_in_base: bool = False


@dataclass(frozen=True, kw_only=True)
class SourceContent:
    """What an import has read.

    Attributes:
        format_names: The label formats of the source.
        class_names: By class id. Those of the base come first.
        new_class_names: Those that the base lacks.
        items: The base's images, then the source's, then those of the good directory.
        corrected_paths: The base's images whose labels were replaced by a label file without an image of its own.
        notes: Every label or image that was repaired or left out.
    """

    format_names: list[str]
    class_names: list[str]
    new_class_names: list[str]
    items: list[ImportItem]
    corrected_paths: list[Path] = field(default_factory=list)
    notes: list[str]


def read_source(options: SourceOptions) -> SourceContent:
    """Return the content of an import's inputs. Raise `UserError` if they hold nothing to import."""
    return _SourceReader(options).read_content()


class _SourceReader:
    def __init__(self, options: SourceOptions) -> None:
        self._options = options
        self._patterns = list(map(ReferencePattern, options.reference_patterns))
        self._library = ReferenceLibrary(options.reference) if options.reference else None
        self._base_items = list(_list_base_items(options.base)) if options.base else []
        base_paths = [item.sample.path for item in self._base_items]
        base_root = Path(commonpath([path.parent for path in base_paths])) if base_paths else None
        # `ImageIndex` compares normalized paths, so the root must have no `..`.
        root = options.root.resolve() if ".." in options.root.parts else options.root
        self._directory = ImportDirectory(
            root,
            base_index=ImageIndex(base_root, dict.fromkeys(base_paths)) if base_root else None,
            default_class_names=options.base.names if options.base else (),
            accept_unreviewed=options.accept_unreviewed,
        )
        self._notes = self._directory.notes

    def read_content(self) -> SourceContent:
        labels = read_labels(self._directory, self._options.format_name)
        base_names = self._options.base.names if self._options.base else []
        class_names, class_ids = extend_class_names(base_names, labels.class_names)
        good_paths = self._list_good_images(labels)
        references = self._pair_by_patterns(good_paths) if self._patterns else self._read_stated_references()
        reference_paths = {path.resolve() for path in (*references.values(), *self._list_library_paths())}
        self._check_references(labels, reference_paths)
        image_paths, good_paths = (
            [path for path in paths if path.resolve() not in reference_paths] if reference_paths else paths
            for paths in (self._directory.image_paths, good_paths)
        )
        items = list(self._read_items(image_paths, good_paths, labels, class_ids))
        corrected_paths = self._correct_base_items(labels, class_ids)
        self._check_content(items, labels)
        return SourceContent(
            format_names=labels.format_names,
            class_names=class_names,
            new_class_names=class_names[len(base_names) :],
            items=self._attach_references(self._base_items + items, references),
            corrected_paths=corrected_paths,
            notes=self._notes,
        )

    def _list_good_images(self, labels: SourceLabels) -> list[Path]:
        good_directory = self._options.good_directory
        if good_directory is None:
            return []
        paths = find_files(good_directory, IMAGE_SUFFIXES)
        if not paths:
            raise UserError(f"good={good_directory} holds no images.")
        defective_paths = {path.resolve() for path, boxes in labels.boxes.items() if boxes}
        mask_paths = {path.resolve() for path in self._directory.mask_images}
        for path in paths:
            if path.resolve() in defective_paths:
                raise UserError(f"{path} is in good={good_directory}, and has labeled defects. Move it.")
        return [path for path in paths if path.resolve() not in mask_paths]

    def _read_items(
        self, image_paths: list[Path], good_paths: list[Path], labels: SourceLabels, class_ids: Mapping[str, int]
    ) -> Iterator[ImportItem]:
        ignore_splits = self._options.ignore_splits
        listed_splits = {} if ignore_splits else read_split_lists(self._directory)
        yaml_splits = find_yolo_splits(self._directory) if "yolo" in labels.format_names else {}
        policy = MissingLabelPolicy(self._directory, labels, image_paths)
        remaining_good_paths = {path.resolve(): path for path in good_paths}
        for path in image_paths:
            is_declared_good = bool(good_paths) and remaining_good_paths.pop(path.resolve(), None) is not None
            is_good = is_declared_good or policy.is_in_good_directory(path)
            split = labels.splits.get(path) or (yaml_splits and yaml_splits.get(path.resolve())) or None
            reason = None
            if path not in labels.boxes and not is_declared_good:
                reason = labels.rejected.get(path) or policy.find_doubt(path)
            if listed_splits and not split and path not in listed_splits and not is_good:
                reason = reason or "It is in no split list."
            if reason:
                self._notes.append(f"{path}: left out. {reason}")
                continue
            has_labels = is_good or path in labels.boxes
            split = split or listed_splits.get(path) or find_split_name(self._directory.get_directory_names(path))
            if sample := self._build_sample(path, labels.boxes.get(path, []), class_ids):
                yield ImportItem(sample=sample, split=None if ignore_splits else split, has_labels=has_labels)
        for path in remaining_good_paths.values():
            if sample := self._build_sample(path, [], class_ids):
                yield ImportItem(sample=sample)

    def _build_sample(self, path: Path, boxes: Sequence[Box], class_ids: Mapping[str, int]) -> Sample | None:
        try:
            size_wh = read_image_header(path).size_wh
        except UserError as error:
            self._notes.append(f"{path}: left out. {error}")
            return None
        return Sample(
            path=path,
            size_wh=size_wh,
            class_ids=np.array([class_ids[box.class_name] for box in boxes], np.int64),
            xyxy=np.array([box[1:] for box in boxes], np.float64).reshape(-1, 4),
        )

    def _correct_base_items(self, labels: SourceLabels, class_ids: Mapping[str, int]) -> list[Path]:
        """Apply the source's label files that are named after an image of the base."""
        corrected_paths = []
        own_paths = set(self._directory.image_paths)
        for index, item in enumerate(self._base_items):
            path = item.sample.path
            if path in labels.rejected and path not in own_paths:
                self._notes.append(f"{path}: its labels are not replaced. {labels.rejected[path]}")
            if path not in labels.boxes or path in own_paths:
                continue
            sample = self._build_sample(path, labels.boxes[path], class_ids)
            if sample and not has_same_labels(sample, item.sample):
                sample = replace(sample, reference_path=item.sample.reference_path)
                self._base_items[index] = replace(item, sample=sample)
                corrected_paths.append(path)
        return corrected_paths

    def _check_content(self, items: Sequence[ImportItem], labels: SourceLabels) -> None:
        if any(item.sample.is_defective for item in items) or (self._options.base and (items or labels.boxes)):
            return
        root = self._options.root
        image_count = len(self._directory.image_paths)
        summary = f"{root} has {image_count} images, and no usable {self._options.format_name or 'box'} labels."
        informative_notes = [note for note in self._notes if "No image in its directory" not in note]
        layouts = [f"  {name}: {label_format.example}" for name, label_format in FORMATS.items()]
        advice = ["Layouts that work, at any depth:", *layouts, "Defect-free images go in a `good` directory."]
        raise UserError("\n".join([summary, *informative_notes[:3], *advice]))

    def _list_library_paths(self) -> list[Path]:
        return self._library.paths if self._library else []

    def _read_stated_references(self) -> dict[Path, Path]:
        """Return the references of a source that is itself a data set with references, as after `resplit`."""
        file = self._directory.root / "data.yaml"
        if self._library or not file.is_file() or not re.search(rb"(?m)^reference:", file.read_bytes()):
            return {}
        dataset = read_dataset(file)
        samples = [sample for split in dataset.sources for sample in dataset.get_samples(split)]
        references = {sample.path.resolve(): sample.reference_path for sample in samples}
        return {path: found for path in self._directory.image_paths if (found := references.get(path.resolve()))}

    def _pair_by_patterns(self, good_paths: list[Path]) -> dict[Path, Path]:
        image_paths = self._directory.image_paths
        candidates = list({p.resolve(): p for p in (*self._list_library_paths(), *good_paths, *image_paths)}.values())
        references = pair_by_patterns(image_paths, self._directory.root, self._patterns, candidates)
        if self._options.good_directory:
            references |= pair_by_patterns(good_paths, self._options.good_directory, self._patterns, candidates)
        if not references:
            example = f", such as {image_paths[0].name}" if image_paths else ""
            patterns = list(self._options.reference_patterns)
            raise UserError(f"reference_pattern={patterns} gives an existing file for no image{example}.")
        return references

    def _check_references(self, labels: SourceLabels, reference_paths: set[Path]) -> None:
        for path, boxes in labels.boxes.items():
            if boxes and reference_paths and path.resolve() in reference_paths:
                raise UserError(f"{path} has labeled defects, so it cannot be a reference.")
        for path in sorted(reference_paths):
            read_image_header(path)

    def _attach_references(self, items: list[ImportItem], references: Mapping[Path, Path]) -> list[ImportItem]:
        """Return the items that have a reference other than themselves, if the data set has references."""
        library = self._library
        if not library and (base_references := {item.sample.reference_path for item in self._base_items} - {None}):
            library = ReferenceLibrary(Path(commonpath(list(map(str, base_references)))))
        if not library and not references:
            return items
        paired_items = []
        for item in items:
            path = item.sample.path
            reference_path = item.sample.reference_path or references.get(path)
            reference_path = reference_path or (library.find_reference(path) if library else None)
            if reference_path is None and item.is_in_base:
                raise UserError(f"{path} of the base has no reference. Give `reference` for its design.")
            if reference_path is None:
                self._notes.append(f"{path}: left out. It has no reference.")
            elif not is_own_reference(path, reference_path):
                paired_items.append(replace(item, sample=replace(item.sample, reference_path=reference_path)))
            elif item.sample.is_defective:
                raise UserError(f"{path} has labeled defects, and is the same file as its reference {reference_path}.")
            else:
                self._notes.append(f"{path}: left out. It is the same file as its reference {reference_path}.")
        return paired_items


def _list_base_items(base: Dataset) -> Iterator[ImportItem]:
    for split in base.sources:
        for sample in base.get_samples(split):
            yield ImportItem(sample=sample, split=split, is_in_base=True)
