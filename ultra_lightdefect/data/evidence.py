"""Deciding whether an image without a label file is defect-free, or has lost its labels."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from ultra_lightdefect.data.annotations import SourceLabels
from ultra_lightdefect.data.formats.import_directory import ImportDirectory
from ultra_lightdefect.data.naming import (
    extract_words,
    find_roboflow_original,
    is_defect_name,
    is_good_name,
    normalize_stem,
)

_SEPARATORS = re.compile(r"[\W_]+")


class MissingLabelPolicy:
    """Judges the images of `directory` that `labels` says nothing about, among `image_paths`."""

    def __init__(self, directory: ImportDirectory, labels: SourceLabels, image_paths: Sequence[Path]) -> None:
        self._directory = directory
        self._labels = labels
        labeled_paths = [path for path in image_paths if path in labels.boxes or path in labels.rejected]
        defective_paths = [path for path in image_paths if labels.boxes.get(path)]
        self._labeled_directories = {path.parent for path in labeled_paths}
        self._defective_directories = {parent for path in defective_paths for parent in path.parents}
        self._defective_stems = {normalize_stem(find_roboflow_original(p.stem) or p.stem): p for p in defective_paths}
        self._directory_sizes = Counter(path.parent for path in image_paths)
        labeled_sizes = [self._directory_sizes[parent] for parent in self._labeled_directories]
        self._has_directory_per_image = len(labeled_sizes) > 1 and median(labeled_sizes) == 1
        # A name that every path has, such as `defects/`, says nothing about one image.
        name_counts = Counter(name for path in image_paths for name in set(self._list_names(path)))
        self._common_names = {name for name, count in name_counts.items() if count == len(image_paths)}
        self._class_words = {extract_words(name) for name in labels.class_names} - {"", "class"}
        self._class_numbers = {match[1] for name in labels.class_names if (match := re.match(r"(\d+)[\W_]", name))}

    def is_in_good_directory(self, path: Path) -> bool:
        """Return whether the image is below a directory such as `good` or `OK`, which has no labeled defect."""
        parents = path.parents[: len(self._directory.get_directory_names(path))]
        return any(is_good_name(parent.name) and parent not in self._defective_directories for parent in parents)

    def find_doubt(self, path: Path) -> str | None:
        """Return why the image may have lost its labels, or None if nothing suggests that."""
        if self.is_in_good_directory(path):
            # Masks and label files pair by stem, and good directories often reuse the stems of the others.
            return self._labels.doubts.get(path) if len(self._directory.list_namesakes(path.name)) == 1 else None
        if doubt := self._labels.doubts.get(path) or self._labels.general_doubt:
            return doubt
        is_alone = self._has_directory_per_image and self._directory_sizes[path.parent] == 1
        if path.parent not in self._labeled_directories and not is_alone:
            return "No image in its directory has labels."
        for name in set(self._list_names(path)) - self._common_names:
            if is_defect_name(name) or name in self._class_words or name in self._class_numbers:
                return f"It has no label file, and {name!r} in its path names a defect."
        if original_path := self._find_original(path):
            return f"It has no label file, and its name is derived from that of {original_path}."
        return None

    def _list_names(self, path: Path) -> Iterator[str]:
        for name in self._directory.get_directory_names(path):
            yield extract_words(name) or name
        yield extract_words(path.stem)

    def _find_original(self, path: Path) -> Path | None:
        """Find the defective image that `p7_flipped`, `aug_p7` or `p7 (copy)` was made from."""
        if roboflow_stem := find_roboflow_original(path.stem):
            return self._defective_stems.get(normalize_stem(roboflow_stem))
        stem = normalize_stem(path.stem)
        for separator in _SEPARATORS.finditer(stem):
            prefix = stem[: separator.start()]
            suffix = stem[separator.end() :]
            for original_stem, addition in ((prefix, suffix), (suffix, prefix)):
                if original_stem in self._defective_stems and not is_good_name(addition):
                    return self._defective_stems[original_stem]
        return None
