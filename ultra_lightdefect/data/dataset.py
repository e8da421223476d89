"""An ordinary Ultralytics data set, read without Ultralytics."""

import hashlib
import json
import logging
import math
import os
from collections.abc import Container
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from platformdirs import user_config_path

from ultra_lightdefect.data.documents import read_text, read_yaml
from ultra_lightdefect.data.duplicates import ImageGroups, find_near_duplicates
from ultra_lightdefect.data.label_files import LabelFiles, locate_label_files
from ultra_lightdefect.data.naming import SPLITS
from ultra_lightdefect.data.pixels import find_intensity_range, is_grayscale
from ultra_lightdefect.data.references import ReferenceLibrary, is_own_reference, read_reference_pairs
from ultra_lightdefect.data.samples import Sample, get_label_path, read_sample, sample_evenly
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.images import IMAGE_SUFFIXES, find_files
from ultra_lightdefect.schemas.preprocessing import IntensityRange

NOTES_FILE = "import-notes.log"
MAX_CLASSES = 10_000
ULTRALYTICS_SUFFIXES = frozenset(
    {".avif", ".bmp", ".dng", ".heic", ".heif", ".jp2", ".jpeg", ".jpg", ".mpo", ".png", ".tif", ".tiff", ".webp"}
)

logger = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class ImageScan:
    """The result of decoding every image of a data set.

    Attributes:
        samples: Of all splits, where the header and the labels could be read.
        splits: The split of each sample.
        groups: The duplicates and parts among `samples`.
        errors: The message for each image that has an unreadable file, label or reference.
    """

    samples: list[Sample]
    splits: list[str]
    groups: ImageGroups
    errors: dict[Path, str]


@dataclass
class _SharedCache:
    """What a data set shares with the subsets that `exclude_images` makes of it."""

    image_paths: dict[str, list[Path]] = field(default_factory=dict)
    label_files: LabelFiles | None = None
    references: dict[Path, Path] | ReferenceLibrary | None = None
    scan: ImageScan | None = None


@dataclass(frozen=True, kw_only=True)
class Dataset:
    """The content of a data set's YAML file, and its samples.

    Attributes:
        file: The YAML file.
        names: The class names, by class id.
        stated_channels: The file's `channels`, if it has the key.
        sources: The image directories and list files of each split.
        reference: An image, a directory of images or a CSV file of pairs, if the images have references.
        keypoint_shape: The file's `kpt_shape`. Keypoints are ignored.
        synthetic: Whether the images are generated.
        whole_images: Whether images must never be cropped or tiled.
        excluded_count: The number of images that `exclude_images` removed.
    """

    file: Path
    names: list[str]
    stated_channels: int | None
    sources: dict[str, list[Path]]
    reference: Path | None = None
    keypoint_shape: tuple[int, ...] = ()
    synthetic: bool = False
    whole_images: bool = False
    excluded_count: int = 0
    _samples: dict[str, list[Sample]] = field(default_factory=dict, repr=False, compare=False)
    _cache: _SharedCache = field(default_factory=_SharedCache, repr=False, compare=False)

    @property
    def report_split(self) -> str:
        return "test" if "test" in self.sources else "val"

    @property
    def has_references(self) -> bool:
        """Whether every sample has a `reference_path`. Otherwise none has."""
        return self.reference is not None

    @cached_property
    def channels(self) -> int:
        """Of one image: 1 or 3."""
        return self.stated_channels or (1 if is_grayscale(self.get_samples("train")) else 3)

    @cached_property
    def intensity_range(self) -> IntensityRange | None:
        return find_intensity_range(self.get_samples("train"))

    def list_images(self, split: str) -> list[Path]:
        """Return the sorted image files of `split`, including those that `get_samples` leaves out."""
        if split not in self.sources:
            raise UserError(f"{self.file} has no '{split}' split. Add one, or choose from: {', '.join(self.sources)}.")
        if not (image_paths := self._get_image_paths(split)):
            raise UserError(f"{self.file}: no images for '{split}' in {self.sources[split][0]}. Correct the path.")
        return list(image_paths)

    def get_samples(self, split: str) -> list[Sample]:
        """Return the samples of `split`, without images that may have lost their labels or are their own reference."""
        if split not in self._samples:
            samples = list(filter(None, map(self.read_sample, self.list_images(split))))
            doubtful = self.locate_label_files().doubtful
            if left_out := [path for path in self.list_images(split) if path in doubtful]:
                message = (
                    f"{len(left_out)} '{split}' image(s) without a label file are left out, such as {left_out[0]}: "
                    f"{doubtful[left_out[0]]}. Give each defect-free image an empty label file."
                )
                if not samples:
                    raise UserError(message)
                logger.warning(message)
            if not samples:
                raise UserError(f"{self.file}: every '{split}' image is its own reference. Add other images.")
            self._samples[split] = samples
        return self._samples[split]

    def get_labeled_samples(self, split: str) -> list[Sample]:
        """Return `get_samples(split)`, and raise `UserError` if none has a box to train or score on."""
        samples = self.get_samples(split)
        if not any(sample.is_defective for sample in samples):
            raise UserError(
                f"{self.file}: no '{split}' image has a label. Expected labels/x.txt for each images/x.jpg."
            )
        return samples

    def sample_evenly(self, split: str, count: int) -> list[Sample]:
        """Return up to `count` evenly spaced samples of `split`."""
        return sample_evenly(self.get_samples(split), count)

    def read_sample(self, image_path: Path) -> Sample | None:
        """Return the sample of one of the data set's images, or None if the image is left out."""
        label_files = self.locate_label_files()
        if image_path in label_files.doubtful:
            return None
        label_path = label_files.misplaced.get(image_path)
        sample = read_sample(image_path, len(self.names), label_path, count_keypoint_values(self.keypoint_shape))
        if self.reference is None:
            return sample
        reference_path = self._find_reference(image_path, self.reference)
        if not is_own_reference(image_path, reference_path):
            return replace(sample, reference_path=reference_path)
        if sample.is_defective:
            raise UserError(f"{image_path} has labeled defects, and is used as the reference {reference_path}.")
        return None

    def locate_label_files(self) -> LabelFiles:
        """Return the misplaced and orphan label files, and the images that may have lost theirs."""
        if self._cache.label_files is None:
            image_paths = [path for split in self.sources for path in self._get_image_paths(split)]
            directories = [source for sources in self.sources.values() for source in sources if source.is_dir()]
            self._cache.label_files = locate_label_files(image_paths, directories)
        return self._cache.label_files

    def scan_images(self) -> ImageScan:
        """Decode and group the images of all splits. The result is computed once."""
        if self._cache.scan is None:
            samples = []
            splits = []
            errors = {}
            for split in self.sources:
                for image_path in self._get_image_paths(split):
                    try:
                        if sample := self.read_sample(image_path):
                            samples.append(sample)
                            splits.append(split)
                    except UserError as error:
                        errors[image_path] = str(error)
            groups = find_near_duplicates(samples)
            errors |= {samples[index].path: message for index, message in groups.unreadable.items()}
            self._cache.scan = ImageScan(samples=samples, splits=splits, groups=groups, errors=errors)
        return self._cache.scan

    def exclude_images(self, split: str, image_paths: Container[str]) -> "Dataset":
        """Return the data set without the samples of `split` whose `str(path)` is in `image_paths`, for scoring."""
        samples = self.get_samples(split)
        remaining = [sample for sample in samples if str(sample.path) not in image_paths]
        excluded_count = self.excluded_count + len(samples) - len(remaining)
        return replace(self, excluded_count=excluded_count, _samples=self._samples | {split: remaining})

    def read_import_notes(self) -> list[str]:
        """Return what the import that wrote this data set repaired or left out."""
        path = self.file.with_name(NOTES_FILE)
        return path.read_text("utf-8", "replace").splitlines() if path.exists() else []

    def compute_fingerprint(self) -> str:
        """Return a hash of the classes, splits, labels, references and image file sizes, but not of their location."""
        digest = hashlib.sha256(json.dumps([self.names, self.stated_channels, self.whole_images]).encode())
        for split in self.sources:
            samples = {sample.path: sample for sample in self.get_samples(split)}
            for path in self.list_images(split):
                sample = samples.get(path)
                label_text = sample.to_yolo_text() if sample else ""
                digest.update(ascii((split, path.name, path.stat().st_size, label_text)).encode())
                if sample and sample.reference_path:
                    digest.update(ascii((sample.reference_path.name, sample.reference_path.stat().st_size)).encode())
        return digest.hexdigest()[:16]

    def build_resolved_config(self) -> dict[str, Any]:
        """Return the content of an equivalent YAML file, with absolute paths and without any `download:` script."""
        config: dict[str, Any] = {split: list(map(str, sources)) for split, sources in self.sources.items()}
        config |= {"names": self.names, "channels": self.channels}
        if self.reference:
            config["reference"] = str(self.reference)
        if self.keypoint_shape:
            config["kpt_shape"] = list(self.keypoint_shape)
        return config

    def _get_image_paths(self, split: str) -> list[Path]:
        if split not in self._cache.image_paths:
            image_paths = [path for source in self.sources[split] for path in _list_source_images(source)]
            self._cache.image_paths[split] = sorted(image_paths)
        return self._cache.image_paths[split]

    def _find_reference(self, image_path: Path, source: Path) -> Path:
        if self._cache.references is None:
            is_table = source.suffix.lower() == ".csv"
            self._cache.references = read_reference_pairs(source) if is_table else ReferenceLibrary(source)
        if isinstance(self._cache.references, ReferenceLibrary):
            reference_path = self._cache.references.find_reference(image_path)
        else:
            reference_path = self._cache.references.get(image_path.resolve())
        if reference_path is None:
            raise UserError(f"{image_path} has no reference in {source}. Add a defect-free image of its design.")
        if not reference_path.is_file():
            raise UserError(f"{reference_path}, the reference of {image_path}, does not exist. Correct {source}.")
        return reference_path


def read_dataset(file: Path) -> Dataset:
    """Return the data set that the Ultralytics YAML `file` describes."""
    config = read_yaml(file, scalars_as_text=True)
    if not isinstance(config, dict) or not all(config.get(key) for key in ("train", "val")):
        raise UserError(f"{file} must have `train:` and `val:` entries, each an image directory or a list of images.")
    channels = config.get("channels")
    if channels not in (None, "1", "3"):
        raise UserError(f"{file}: `channels: {channels}` is not supported. Use 1 for gray images or 3 for color.")
    sources = {}
    for split in SPLITS:
        if entries := config.get(split):
            entries = entries if isinstance(entries, list) else [entries]
            sources[split] = [_resolve_path(file, config, str(entry)) for entry in entries]
    return Dataset(
        file=file.resolve(),
        names=parse_class_names(file, config),
        stated_channels=int(channels) if channels else None,
        sources=sources,
        reference=_resolve_path(file, config, str(config["reference"])) if config.get("reference") else None,
        keypoint_shape=parse_keypoint_shape(file, config),
        synthetic=_parse_flag(config.get("synthetic")),
        whole_images=_parse_flag(config.get("whole_images")),
    )


def parse_class_names(file: Path, config: dict[str, Any]) -> list[str]:
    """Return the class names by id, from the `names` and `nc` of `config`, whose scalars are text, in `file`."""
    names = config.get("names")
    stated_count = str(config.get("nc") or "")
    if names is None and stated_count.isdecimal() and float(stated_count) <= MAX_CLASSES:
        names = [f"class_{class_id}" for class_id in range(int(stated_count))]
    if isinstance(names, dict):
        names = [names.get(str(class_id)) for class_id in range(len(names))]
    is_list = isinstance(names, list) and all(isinstance(name, str) for name in names)
    if not names or not is_list or stated_count not in ("", str(len(names))):
        raise UserError(f"{file}: `names:` must list the classes, numbered from 0 without gaps, and agree with `nc:`.")
    if len(set(names)) < len(names):
        raise UserError(f"{file}: the classes under `names:` must all have different names.")
    return names


def parse_keypoint_shape(file: Path, config: dict[str, Any]) -> tuple[int, ...]:
    """Return the `kpt_shape` of `config`, the content of `file`, or () if it has none."""
    shape = config.get("kpt_shape") or []
    if not isinstance(shape, list) or not all(str(value).isdecimal() for value in shape):
        raise UserError(f"{file}: `kpt_shape:` must be a list of integers, such as [4, 3].")
    return tuple(map(int, shape))


def count_keypoint_values(keypoint_shape: tuple[int, ...]) -> int:
    """Return the number of values that follow the box in each row of a label file."""
    return math.prod(keypoint_shape) if keypoint_shape else 0


def _parse_flag(value: object) -> bool:
    return str(value).lower() in ("true", "yes", "on", "1")


def _resolve_path(file: Path, config: dict[str, Any], entry: str) -> Path:
    root = str(config.get("path") or "")
    bases = [file.parent, Path(), *_find_ultralytics_datasets_directory()] if root else [file.parent]
    # Roboflow writes `../train/images` for a directory that is beside the file.
    for name in (entry, entry.removeprefix("../")):
        for base in bases:
            if (base / root / name).exists():
                return (base / root / name).resolve()
    raise UserError(f"{file} points to {Path(root, entry)}, which does not exist. Put the images there, or edit it.")


def _find_ultralytics_datasets_directory() -> list[Path]:
    custom_directory = os.environ.get("YOLO_CONFIG_DIR")
    if custom_directory:
        settings_path = Path(custom_directory, "Ultralytics", "settings.json")
    else:
        settings_path = user_config_path("Ultralytics", appauthor=False, roaming=True) / "settings.json"
    return [Path(json.loads(settings_path.read_bytes())["datasets_dir"])] if settings_path.is_file() else []


def _list_source_images(source: Path) -> list[Path]:
    if source.is_dir():
        # A file that Ultralytics does not list, such as a GIF, is a sample only if someone labeled it.
        paths = find_files(source, IMAGE_SUFFIXES)
        return [path for path in paths if path.suffix.lower() in ULTRALYTICS_SUFFIXES or get_label_path(path).is_file()]
    lines = filter(None, map(str.strip, read_text(source).splitlines()))
    return [source.parent / line if line.startswith("./") else Path(line).absolute() for line in lines]
