"""Finding the label file of each image of a YOLO data set, also where it is misnamed or misplaced."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ultra_lightdefect.data.naming import is_good_name, normalize_stem
from ultra_lightdefect.data.samples import get_label_path
from ultra_lightdefect.runtime.images import IMAGE_SUFFIXES, find_files

SNIFFED_BYTES = 2**16

_NUMERIC_ROW = re.compile(rb"([-+]?\d*[.,]?\d+(e[-+]?\d+)?[ \t,;]+){3}[-+]?[.\d]", re.IGNORECASE)
_GEOMETRY_WORDS = re.compile(
    rb"(?<![a-z])(b(ounding|nd)?_?box(es)?|boxes|x_?min|xtl|(all_)?points|polygons?|shapes|regions|region_count"
    rb"|segmentation|annotations?|objects|\w{0,9}labels|encoded_?pixels|rle)(?![a-z])",
    re.IGNORECASE,
)


@dataclass(frozen=True, kw_only=True)
class LabelFiles:
    """Where a data set departs from one label file per image, at `get_label_path`.

    Attributes:
        misplaced: For an image without a label file at that path, the one file that can only be its label file.
        orphans: Label files with boxes and no image.
        doubtful: For an image without any label file, why it cannot count as defect-free.
    """

    misplaced: dict[Path, Path] = field(default_factory=dict)
    orphans: list[Path] = field(default_factory=list)
    doubtful: dict[Path, str] = field(default_factory=dict)


def resembles_labels(path: Path) -> bool:
    """Return whether a text, JSON, XML or CSV file seems to hold boxes or outlines, in whatever format."""
    with path.open("rb") as file:
        head = file.read(SNIFFED_BYTES).replace(b"\0", b"")  # also matches UTF-16
    if path.suffix.lower() == ".txt":
        return bool(_NUMERIC_ROW.search(head[:1024]))
    return bool(_GEOMETRY_WORDS.search(head))


def get_image_stem(name: str) -> str:
    """Return the normalized stem of the image that `name` refers to, with or without the image's extension."""
    stem, dot, extension = name.rpartition(".")
    return normalize_stem(stem if f"{dot}{extension}".lower() in IMAGE_SUFFIXES else name)


def locate_label_files(image_paths: Sequence[Path], image_directories: Iterable[Path]) -> LabelFiles:
    """Check the label files of a data set against its images.

    Args:
        image_paths: The images of all splits.
        image_directories: The directories that the data set names. They and their label directories are searched.
    """
    expected_paths = {get_label_path(path): path for path in image_paths}
    unlabeled_paths = [image_path for label_path, image_path in expected_paths.items() if not label_path.is_file()]
    directories = {path.parent for path in image_paths}.union(image_directories)
    stray_paths = [path for path in _list_label_files(directories) if path not in expected_paths]
    stray_paths = list(
        filter(resembles_labels, _drop_labels_of_other_images(stray_paths, image_paths, unlabeled_paths))
    )

    stray_by_stem = _group_by_stem(stray_paths)
    misplaced = {}
    doubtful: dict[Path, str] = {}
    for stem, images in _group_by_stem(unlabeled_paths).items():
        matches = stray_by_stem.get(stem, [])
        text_matches = [path for path in matches if path.suffix.lower() == ".txt"]
        if len(images) == 1 and len(text_matches) == 1:
            misplaced[images[0]] = text_matches[0]
        elif matches:
            doubtful |= dict.fromkeys(images, f"{matches[0]} may hold its labels")
    unlabeled_stems = {get_image_stem(path.stem) for path in unlabeled_paths}
    orphans = [path for path in stray_paths if get_image_stem(path.stem) not in unlabeled_stems]
    for image_path in unlabeled_paths:
        if orphans and image_path not in misplaced and not is_good_name(image_path.parent.name):
            doubtful.setdefault(image_path, f"{orphans[0]} has no image, and may hold its labels")
    return LabelFiles(misplaced=misplaced, orphans=orphans, doubtful=doubtful)


def _group_by_stem(paths: Iterable[Path]) -> dict[str, list[Path]]:
    groups = defaultdict(list)
    for path in paths:
        groups[get_image_stem(path.stem)].append(path)
    return groups


def _list_label_files(image_directories: set[Path]) -> list[Path]:
    """List the files in the image directories, and anywhere in the `labels` directories that belong to them."""
    roots = set(image_directories)
    for directory in image_directories:
        label_directory = get_label_path(directory / "image.jpg").parent
        if label_directory != directory:
            roots.add(next(path for path in (label_directory, *label_directory.parents) if path.name == "labels"))
    outermost_roots = [root for root in roots if roots.isdisjoint(root.parents) and root.is_dir()]
    paths = [path for root in outermost_roots for path in find_files(root, {".txt", ".xml", ".json"})]
    return sorted(path for path in paths if path.is_file())


def _drop_labels_of_other_images(
    label_paths: list[Path], image_paths: Sequence[Path], unlabeled_paths: Sequence[Path]
) -> list[Path]:
    """Drop the label files of images outside the splits, and the sources that YOLO labels were converted from."""
    unlabeled_stems = {get_image_stem(path.stem) for path in unlabeled_paths}
    label_paths = [
        path for path in label_paths if path.suffix.lower() == ".txt" or get_image_stem(path.stem) in unlabeled_stems
    ]
    image_directories = {_get_image_directory(path) for path in label_paths}
    listed_paths = set(image_paths)
    other_labels = {
        get_label_path(path)
        for directory in image_directories
        if directory.is_dir()
        for path in directory.iterdir()
        if path.suffix.lower() in IMAGE_SUFFIXES and path not in listed_paths
    }
    return [path for path in label_paths if path not in other_labels]


def _get_image_directory(label_path: Path) -> Path:
    parts = list(label_path.parent.parts)
    if "labels" in parts:
        parts[len(parts) - 1 - parts[::-1].index("labels")] = "images"
    return Path(*parts)
