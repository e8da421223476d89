"""Pairing each image with its reference: a defect-free image of the same design."""

import csv
import filecmp
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from ultra_lightdefect.data.documents import read_text
from ultra_lightdefect.data.naming import normalize_stem
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.images import IMAGE_SUFFIXES, find_files, read_image
from ultra_lightdefect.runtime.references import ReferenceSet
from ultra_lightdefect.runtime.results import FrameError
from ultra_lightdefect.schemas.preprocessing import PreprocessingConfig

PAIRS_HEADER = ["image", "reference"]


class ReferencePattern:
    """A rule `OLD=NEW`: an image's reference has the image's path, with the last `OLD` replaced by `NEW`."""

    def __init__(self, text: str) -> None:
        self._old, separator, self._new = normalize_stem(text).replace("\\", "/").partition("=")
        if not separator or self._old == self._new:
            raise UserError(f"reference_pattern={text!r} is not of the form OLD=NEW, such as '_defect=_good'.")

    def apply(self, relative_path: str) -> str | None:
        """Return the reference's path, or None if the rule does not apply. An empty `OLD` appends `NEW`."""
        if not self._old:
            return relative_path + self._new
        prefix, old, suffix = relative_path.rpartition(self._old)
        return prefix + self._new + suffix if old else None


def pair_by_patterns(
    image_paths: Iterable[Path], root: Path, patterns: Sequence[ReferencePattern], candidate_paths: Iterable[Path]
) -> dict[Path, Path]:
    """Pair images with references by name. File extensions and case are ignored.

    Args:
        image_paths: The images, below `root`.
        root: The directory relative to which `patterns` apply.
        patterns: The rules, of which the first that gives an existing file is used.
        candidate_paths: The files that may be references. One in another directory is found if its stem is unique.

    Returns:
        The reference of each image that has one.
    """
    by_path: dict[str, Path] = {}
    by_stem = defaultdict(list)
    for path in candidate_paths:
        by_stem[normalize_stem(path.stem)].append(path)
        if path.is_relative_to(root):
            by_path[_get_path_key(path, root)] = path
    references = {}
    for image_path in image_paths:
        for key in filter(None, (pattern.apply(_get_path_key(image_path, root)) for pattern in patterns)):
            stem = key.rpartition("/")[2]
            namesakes = by_stem.get(stem, []) if stem != normalize_stem(image_path.stem) else []
            if reference_path := by_path.get(key) or (namesakes[0] if len(namesakes) == 1 else None):
                references[image_path] = reference_path
                break
    return references


class ReferenceLibrary:
    """One reference for all images, or a directory with one for each design or image.

    Attributes:
        paths: The reference images.
    """

    def __init__(self, source: Path) -> None:
        self._source = source
        self.paths = find_files(source, IMAGE_SUFFIXES) if source.is_dir() else [source]
        if not source.exists() or not self.paths:
            raise UserError(f"reference={source} is neither an image nor a directory of images.")
        self._by_stem = defaultdict(list)
        for path in self.paths:
            self._by_stem[normalize_stem(path.stem)].append(path)

    def find_reference(self, image_path: Path) -> Path | None:
        """Return the reference of an image, or None if it resembles none.

        That is the only reference, or the one whose stem is the image's stem, a prefix of it or the name of its
        directory, or else the one that the runtime would align with it.
        """
        if len(self.paths) == 1:
            return self.paths[0]
        stem = normalize_stem(image_path.stem)
        prefixes = [stem[: match.start()] for match in re.finditer(r"[\W_]", stem)]
        for name in (stem, *reversed(prefixes), normalize_stem(image_path.parent.name)):
            matches = self._by_stem.get(name, [])
            if len(matches) > 1:  # such as `references/train/1.png` and `references/val/1.png`
                matches = [path for path in matches if path.parent.name == image_path.parent.name]
            if len(matches) == 1:
                return matches[0]
        designs = self._designs
        try:
            design_name = designs.align(read_image(image_path))[1]
        except FrameError:
            return None
        return self._source / str(design_name)

    @cached_property
    def _designs(self) -> ReferenceSet:
        return open_reference_set(self._source, self.paths[0])


def open_reference_set(source: Path, example_path: Path) -> ReferenceSet:
    """Return the runtime's aligner for the file or directory `source`, at the bit depth of `example_path`."""
    example = read_image(example_path)
    intensity_range = (int(example.min()), int(example.max()) + 1) if example.itemsize > 1 else None
    config = PreprocessingConfig(height=example.shape[0], width=example.shape[1], intensity_range=intensity_range)
    return ReferenceSet(source, config)


def is_own_reference(image_path: Path, reference_path: Path) -> bool:
    """Return whether an image is its reference or a copy of that file. Comparing the two would prove nothing."""
    return reference_path.is_file() and filecmp.cmp(image_path, reference_path, shallow=False)


def read_reference_pairs(path: Path) -> dict[Path, Path]:
    """Return the reference of each resolved image path, from a CSV file of paths relative to that file."""
    rows = [row for row in csv.reader(io.StringIO(read_text(path), newline=None)) if any(row)]
    if rows[:1] != [PAIRS_HEADER] or any(len(row) != 2 for row in rows):
        raise UserError(f"{path} must have the header `image,reference`, and two comma-separated paths in each row.")
    return {(path.parent / image).resolve(): (path.parent / reference).resolve() for image, reference in rows[1:]}


def write_reference_pairs(path: Path, references: Mapping[Path, Path]) -> None:
    """Write the file that `read_reference_pairs` reads. The images and references are below its directory."""
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(PAIRS_HEADER)
        for pair in references.items():
            writer.writerow([member.relative_to(path.parent).as_posix() for member in pair])


def _get_path_key(path: Path, root: Path) -> str:
    return normalize_stem(path.relative_to(root).with_suffix("").as_posix())
