"""Reading every label file of a directory, and merging what they say about each image."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ultra_lightdefect.data.documents import NestingLimitError, read_json, read_xml
from ultra_lightdefect.data.formats import FORMATS, DirectoryFormat, FileFormat
from ultra_lightdefect.data.formats.annotation import Annotation, Box, LabelDocument, UnlabeledImageError
from ultra_lightdefect.data.formats.import_directory import ImportDirectory
from ultra_lightdefect.data.formats.repair import merge_boxes, repair_boxes
from ultra_lightdefect.data.image_headers import read_image_header
from ultra_lightdefect.data.label_files import SNIFFED_BYTES, resembles_labels
from ultra_lightdefect.errors import UserError

_PARSERS: dict[str, Callable[[Path], Any]] = {".json": read_json, ".xml": read_xml}
_LISTING_START = re.compile(rb'"(images|annotations|categories)"\s*:\s*\[|<annotations[\s>]')


@dataclass(kw_only=True)
class SourceLabels:
    """What the label files of a directory say.

    Attributes:
        format_names: The formats that gave labels, in the order of `FORMATS`.
        class_names: The classes, in the order that the formats give them.
        boxes: The boxes of each labeled image. An empty list states that it is defect-free.
        splits: The split of each image, where a label file states one.
        rejected: For each image whose labels are unusable, the reason.
        doubts: For an image that is not in `boxes`, why it may have lost its labels.
        general_doubt: Why any image that is not in `boxes` may have lost its labels.
    """

    format_names: list[str] = field(default_factory=list)
    class_names: list[str] = field(default_factory=list)
    boxes: dict[Path, list[Box]] = field(default_factory=dict)
    splits: dict[Path, str] = field(default_factory=dict)
    rejected: dict[Path, str] = field(default_factory=dict)
    doubts: dict[Path, str] = field(default_factory=dict)
    general_doubt: str | None = None


class _Claim(NamedTuple):
    """An annotation, with the file and format that it came from."""

    format_name: str
    document: LabelDocument
    annotation: Annotation


def read_labels(directory: ImportDirectory, format_name: str | None = None) -> SourceLabels:
    """Read the labels of `directory`, and add to its `notes`.

    Args:
        directory: The directory to import.
        format_name: The only key of `FORMATS` to read. By default all formats are merged.

    Raises:
        UserError: If the labels are ambiguous, or a file that lists many images is damaged.
    """
    if format_name not in (None, *FORMATS):
        raise UserError(f"Unknown format={format_name!r}. Choose from: {', '.join(FORMATS)}.")
    return _LabelCollector(directory, [format_name] if format_name else list(FORMATS)).collect_labels()


class _LabelCollector:
    def __init__(self, directory: ImportDirectory, format_names: Sequence[str]) -> None:
        self._directory = directory
        self._documents: dict[str, list[LabelDocument]] = {name: [] for name in format_names}
        self._parse_errors: dict[Path, UserError] = {}
        self._labels = SourceLabels()
        self._box_formats: set[str] = set()  # those that gave a box which no earlier format had

    def collect_labels(self) -> SourceLabels:
        self._read_documents()
        claims_by_image = defaultdict(list)
        for format_name, documents in self._documents.items():
            claims = [_Claim(format_name, document, item) for document in documents for item in document.annotations]
            for claim in self._select_claims(claims):
                claims_by_image[claim.annotation.image_path].append(claim)
        for image_path, claims in claims_by_image.items():
            if image_path is None:
                self._note_orphans(claims)
            else:
                self._merge_claims(image_path, claims)
        self._check_unread_files()
        self._check_masks()
        self._unify_class_case()
        self._list_formats_and_classes()
        return self._labels

    def _read_documents(self) -> None:
        file_formats = {name: item for name in self._documents if isinstance(item := FORMATS[name], FileFormat)}
        for path in self._directory.list_files(*{suffix for item in file_formats.values() for suffix in item.suffixes}):
            suffix = path.suffix.lower()
            try:
                content = _PARSERS[suffix](path) if suffix in _PARSERS else None
            except UserError as error:
                is_listing = not self._directory.list_namesakes(path.stem) and _LISTING_START.search(_read_head(path))
                if is_listing or isinstance(error, NestingLimitError):
                    raise
                self._parse_errors[path] = error
                continue
            for name, item in file_formats.items():
                if suffix in item.suffixes and (document := item.read_file(path, content, self._directory)):
                    self._documents[name].append(document)
                    break
        for name, documents in self._documents.items():
            if isinstance(directory_format := FORMATS[name], DirectoryFormat):
                documents.extend(directory_format.read_directory(self._directory))

    def _select_claims(self, claims: list[_Claim]) -> list[_Claim]:
        """Return one format's claims. If it gave no box at all, its invalid files are likely unrelated ones."""
        if any(claim.annotation.boxes for claim in claims):
            return claims
        for claim in claims:
            if claim.annotation.error and claim.annotation.image_path:
                self._labels.doubts.setdefault(claim.annotation.image_path, str(claim.annotation.error))
        return [claim for claim in claims if not claim.annotation.error]

    def _note_orphans(self, claims: Iterable[_Claim]) -> None:
        for _, document, annotation in claims:
            if annotation.boxes or (annotation.error and not isinstance(annotation.error, UnlabeledImageError)):
                self._directory.notes.append(
                    f"{document.path}: not used for {annotation.image_name!r}. There is no such image."
                )
                self._add_general_doubt(f"{document.path} has labels without an image, which may be this one's.")

    def _merge_claims(self, image_path: Path, claims: list[_Claim]) -> None:
        claims = self._drop_misdirected_claims(image_path, claims)
        if len(splits := sorted({claim.annotation.split or "" for claim in claims} - {""})) > 1:
            raise UserError(f"{image_path} is listed for both {splits[0]} and {splits[1]}. Keep it in one file.")
        if splits:
            self._labels.splits[image_path] = splits[0]
        for claim in claims:
            if isinstance(claim.annotation.error, UnlabeledImageError):
                self._labels.doubts[image_path] = str(claim.annotation.error)
        claims = [claim for claim in claims if not isinstance(claim.annotation.error, UnlabeledImageError)]
        if not claims:
            self._labels.rejected[image_path] = self._labels.doubts[image_path]
            return
        _check_one_file_per_format(image_path, claims)
        try:
            self._labels.boxes[image_path] = self._merge_boxes(image_path, claims)
        except UserError as error:
            self._labels.rejected[image_path] = str(error)

    def _drop_misdirected_claims(self, image_path: Path, claims: list[_Claim]) -> list[_Claim]:
        """Beside the image's own labels, those for a namesake in another directory are orphans."""
        if len(claims) == 1:
            return claims
        own_claims: list[_Claim] = []
        orphans: list[_Claim] = []
        for claim in claims:
            is_orphan = self._directory.index.is_misdirected(
                claim.document.path, claim.annotation.image_name, image_path
            )
            (orphans if is_orphan else own_claims).append(claim)
        if not own_claims:
            return claims
        self._note_orphans(orphans)
        return own_claims

    def _merge_boxes(self, image_path: Path, claims: list[_Claim]) -> list[Box]:
        header = read_image_header(image_path)
        boxes: list[Box] = []
        changes = []
        for format_name, document, annotation in claims:
            if annotation.error:
                raise annotation.error
            repaired = repair_boxes(annotation, header)
            changes += repaired.changes
            merged = merge_boxes(boxes, repaired.boxes, ignore_classes=format_name != claims[0].format_name)
            if len(merged) > len(boxes):
                self._box_formats.add(format_name)
                if format_name != claims[0].format_name:
                    changes.append(f"{len(merged) - len(boxes)} box(es) are added from {document.path}")
            boxes = merged
        self._directory.notes += [f"{image_path}: repaired; {change}." for change in changes]
        return boxes

    def _check_unread_files(self) -> None:
        """A file that no reader took may still hold labels."""
        documents = [document for documents in self._documents.values() for document in documents]
        read_paths = {document.path for document in documents}
        label_suffixes = {document.path.suffix.lower() for document in documents if not document.is_listing}
        for path in self._directory.list_files(".json", ".xml", ".txt", ".csv", ".tsv"):
            if path in read_paths:
                continue
            reason = str(self._parse_errors.get(path, f"{path} is in no format that was read."))
            namesakes = self._directory.list_namesakes(path.stem)
            if namesakes and (path.suffix.lower() in label_suffixes or resembles_labels(path)):
                self._directory.notes.append(f"{path}: not used. {reason}")
                if len(namesakes) > 1:
                    namesakes = list(filter(None, [self._directory.find_image(path, path.stem)]))
                is_damaged = path in self._parse_errors and path.suffix.lower() in label_suffixes
                reasons = self._labels.rejected if is_damaged else self._labels.doubts
                reasons.update((image, reason) for image in namesakes if image not in self._labels.boxes)
            elif not namesakes and path.suffix.lower() != ".txt" and resembles_labels(path):
                words = re.findall(r"[^\s\"'<>,;/\\=]+", _read_head(path).decode(errors="ignore"))
                if path in self._parse_errors or any(map(self._directory.list_namesakes, set(words))):
                    self._directory.notes.append(f"{path}: not used. {reason}")
                    self._add_general_doubt(reason)

    def _check_masks(self) -> None:
        for mask_path, image_path in self._directory.mask_images.items():
            self._labels.doubts.setdefault(image_path, f"Its mask {mask_path} was not read.")
        for path in self._directory.unpaired_masks:
            if path not in self._labels.boxes:
                self._labels.rejected.setdefault(path, "It is named as a mask, and there is no image of that name.")
                if self._directory.mask_images:
                    self._add_general_doubt(f"The mask {path} has no image, and may be this one's.")

    def _unify_class_case(self) -> None:
        """Give class names that were typed by hand in different cases their most common spelling."""
        documents = [document for documents in self._documents.values() for document in documents]
        declared_names = _merge_class_ids(document.class_ids for document in documents)
        counts = Counter(box.class_name for boxes in self._labels.boxes.values() for box in boxes)
        spellings = {name.casefold(): name for name in (*sorted(counts, key=counts.__getitem__), *declared_names)}
        renames = {name: spellings[name.casefold()] for name in counts if name not in declared_names}
        renames = {name: spelling for name, spelling in renames.items() if name != spelling}
        self._directory.notes += [f"Class {name!r}: taken as {spelling!r}." for name, spelling in renames.items()]
        if renames:
            for boxes in self._labels.boxes.values():
                boxes[:] = [box._replace(class_name=renames.get(box.class_name, box.class_name)) for box in boxes]

    def _list_formats_and_classes(self) -> None:
        labels = self._labels
        for name, documents in self._documents.items():
            has_labels = any(item.image_path for document in documents for item in document.annotations)
            if name in self._box_formats or (has_labels and not self._box_formats):
                labels.format_names.append(name)
            if listing := next((document for document in documents if document.lists_good_images), None):
                labels.general_doubt = f"{listing.path} does not list it."
        if len(labels.format_names) > 1:
            self._add_general_doubt(f"It has no label file, and the others are a mix of {labels.format_names}.")
        used_names = {box.class_name for boxes in labels.boxes.values() for box in boxes}
        class_names = []
        for format_name in labels.format_names:
            class_ids = _merge_class_ids(document.class_ids for document in self._documents[format_name])
            declared_names = sorted(class_ids, key=lambda name: (class_ids[name], name))
            # YOLO labels hold ids, so other files of the user depend on every class keeping its own.
            class_names += [name for name in declared_names if name in used_names or format_name == "yolo"]
            if format_name in ("coco", "cvat"):
                unused_names = [name for name in declared_names if name and name not in used_names]
                self._directory.notes += [f"Class {unused!r}: dropped. It has no box." for unused in unused_names]
        labels.class_names = list(dict.fromkeys([*class_names, *sorted(used_names)]))

    def _add_general_doubt(self, reason: str) -> None:
        self._labels.general_doubt = self._labels.general_doubt or reason


def _read_head(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(SNIFFED_BYTES).replace(b"\0", b"")


def _merge_class_ids(mappings: Iterable[Mapping[str, int]]) -> dict[str, int]:
    class_ids: dict[str, int] = {}
    for mapping in mappings:
        class_ids.update(mapping)
    return class_ids


def _check_one_file_per_format(image_path: Path, claims: Iterable[_Claim]) -> None:
    """Two different label files of one format are versions of each other, and nothing tells which is current."""
    first_claims: dict[str, _Claim] = {}
    for claim in claims:
        first = first_claims.setdefault(claim.format_name, claim)
        if not claim.document.is_listing and set(first.annotation.boxes) != set(claim.annotation.boxes):
            raise UserError(f"{first.document.path} and {claim.document.path} both label {image_path}. Remove one.")
