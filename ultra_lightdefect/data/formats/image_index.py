"""Finding an image from the name of its label file, or from a path that was written on another machine."""

import filecmp
import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path, PureWindowsPath

from ultra_lightdefect.data.label_files import get_image_stem
from ultra_lightdefect.data.naming import find_split_name, normalize_name, normalize_stem
from ultra_lightdefect.data.samples import get_label_path
from ultra_lightdefect.errors import UserError

# Directory names that say what kind of file they hold, and not which images.
GENERIC_WORDS = re.compile(
    r"(?<![a-z])(jpegimages|images?|imgs?|labels?|annotations?|anns?|xmls?|jsons?|txts?|masks?|ground_?truth|gt"
    r"|data(set)?|instances)(?![a-z])"
)
_DIGITS = re.compile(r"\d+")
_UPLOAD_PREFIX = re.compile(r"^(?!20\d{6})[0-9a-f]{8}(-|__)")  # Label Studio's, and not a date


class ImageIndex:
    """The images below `root`. A lookup does not grow with the number of images that share a stem.

    Where stems repeat, directory names decide: `labels/lot7/1.txt` belongs to `images/lot7/1.png`.
    """

    def __init__(self, root: Path, image_paths: Iterable[Path]) -> None:
        self._root = root
        self._by_stem: dict[str, list[Path]] = defaultdict(list)
        self._by_directory: dict[tuple[str, Path], list[Path]] = defaultdict(list)
        self._by_key: dict[tuple[str, str], set[Path]] = defaultdict(set)
        for path in image_paths:
            stem = normalize_stem(path.stem)
            self._by_stem[stem].append(path)
            self._by_directory[stem, get_label_path(path).parent].append(path)
            if get_label_path(path).parent != path.parent:
                self._by_directory[stem, path.parent].append(path)
            for key in self._get_keys(path.parent):
                self._by_key[stem, key].add(path)
        self._all_keys = {key for _, key in self._by_key}
        self._numbered_keys = {_DIGITS.sub("0", key) for key in self._all_keys if _DIGITS.search(key)}
        self._has_repeated_stems = len(self._by_stem) < sum(map(len, self._by_stem.values()))
        self._uploaded_stems = {_UPLOAD_PREFIX.sub("", stem): stem for stem in self._by_stem}

    def list_namesakes(self, name: str) -> list[Path]:
        """Return all images with the stem of the file `name`."""
        return self._by_stem.get(self._resolve_stem(name), [])

    def find_image(self, label_path: Path, image_name: str) -> Path | None:
        """Find the image that a label file refers to.

        Args:
            label_path: The label file.
            image_name: A file name or path, with either kind of slash, and with or without its extension.

        Returns:
            The image, or None if there is none, or only a namesake in another directory.

        Raises:
            UserError: If several different images fit equally well.
        """
        written_path = PureWindowsPath(image_name)
        stem = self._resolve_stem(written_path.name)
        candidates = self._find_at_written_path(stem, label_path, written_path)
        if candidates:
            return self._choose_image(candidates, label_path, written_path)
        candidates = self._by_stem.get(stem, [])
        if len(candidates) > 1:
            label_keys = self._get_label_keys(label_path, written_path)
            matches = self._narrow_by_keys(stem, label_keys)
            if not matches and self._is_numbered_like_image_directory(label_keys):
                return None
            candidates = matches or candidates
        if self._has_repeated_stems:
            candidates = [path for path in candidates if not self.is_misdirected(label_path, image_name, path)]
        return self._choose_image(candidates, label_path, written_path) if candidates else None

    def find_listed_images(self, label_path: Path, image_names: Iterable[str]) -> dict[str, Path | None]:
        """Return `find_image` for each name in one file. The namesake of a missing image does not take its place."""
        matches = {name: self.find_image(label_path, name) for name in set(image_names)}
        written_paths = {name: PureWindowsPath(name) for name in matches}
        written_directories = {path.parent.name for path in written_paths.values()} - {""}
        for name, image_path in matches.items():
            if image_path is None or written_paths[name].parent.name in ("", image_path.parent.name):
                continue
            if image_path.parent.name in written_directories:  # the file tells that directory from this entry's
                matches[name] = None
        # Where different paths lead to one image, only a single exact file name may have it.
        claims = {(image_path, written_paths[name]) for name, image_path in matches.items()}
        claim_counts = Counter(image_path for image_path, _ in claims)
        contested = {name: path for name, path in matches.items() if path and claim_counts[path] > 1}
        exact_counts = Counter(path for name, path in contested.items() if written_paths[name].name == path.name)
        for name, image_path in contested.items():
            if written_paths[name].name != image_path.name or exact_counts[image_path] > 1:
                matches[name] = None
        return matches

    def is_misdirected(self, label_path: Path, image_name: str, image_path: Path) -> bool:
        """Return whether a label file's path names a directory of other images than `image_path`."""
        written_path = PureWindowsPath(image_name)
        if image_path in self._find_at_written_path(normalize_stem(image_path.stem), label_path, written_path):
            return False
        label_keys = self._get_label_keys(label_path, written_path)
        return bool((label_keys & self._all_keys) - self._get_keys(image_path.parent))

    def _resolve_stem(self, name: str) -> str:
        stem = get_image_stem(name)
        for variant in (stem, normalize_stem(name), _UPLOAD_PREFIX.sub("", stem)):
            if variant in self._by_stem:
                return variant
        return self._uploaded_stems.get(stem, stem)

    def _find_at_written_path(self, stem: str, label_path: Path, written_path: PureWindowsPath) -> list[Path]:
        directories = written_path.parts[bool(written_path.anchor) : -1]
        for base in (label_path.parent, self._root) if directories else (label_path.parent,):
            if matches := self._by_directory.get((stem, Path(os.path.normpath(base.joinpath(*directories))))):
                return matches
        return []

    def _is_numbered_like_image_directory(self, label_keys: frozenset[str]) -> bool:
        """Return whether the labels are of a directory such as `part7`, among images in `part1` and `part2`."""
        return any(_DIGITS.sub("0", key) in self._numbered_keys for key in label_keys)

    def _narrow_by_keys(self, stem: str, label_keys: frozenset[str]) -> list[Path]:
        """Intersect the images of each directory key, from the most specific one on."""
        image_sets = sorted(filter(None, (self._by_key.get((stem, key)) for key in sorted(label_keys))), key=len)
        matches = image_sets[0] if image_sets else set()
        for image_set in image_sets[1:]:
            matches = (matches & image_set) or matches
        return sorted(matches)

    def _choose_image(self, candidates: list[Path], label_path: Path, written_path: PureWindowsPath) -> Path:
        if len(candidates) == 1:
            return candidates[0]
        written_name = normalize_name(written_path.name)
        ranks = {
            path: (len(self._get_keys(path.parent)), written_name not in map(normalize_name, (path.name, path.stem)))
            for path in candidates
        }
        best_rank = min(ranks.values())
        first, *others = (path for path in candidates if ranks[path] == best_rank)
        for other in others:
            if not filecmp.cmp(first, other, shallow=False):
                raise UserError(f"{label_path} could belong to {first} or to {other}. Rename one.")
        return first

    def _get_keys(self, directory: Path) -> frozenset[str]:
        return _extract_keys(directory.parts[len(self._root.parts) :])

    def _get_label_keys(self, label_path: Path, written_path: PureWindowsPath) -> frozenset[str]:
        directory = label_path.parent if label_path.is_relative_to(self._root) else self._root
        is_named_after_image = get_image_stem(written_path.name) in normalize_stem(label_path.stem)
        is_listing = not is_named_after_image or find_split_name([label_path.stem], allow_other_words=True)
        names = (*written_path.parts[:-1], label_path.stem) if is_listing else written_path.parts[:-1]
        return self._get_keys(directory) | _extract_keys(names)


@lru_cache(maxsize=4096)
def _extract_keys(names: tuple[str, ...]) -> frozenset[str]:
    """Reduce directory names to what tells images apart: `lot7_labels` gives `lot7`, and `valid` gives `val`."""
    keys = set()
    for name in map(normalize_stem, names):
        key = GENERIC_WORDS.sub("", name).strip(" _-.")
        keys.add(find_split_name([key]) or key)
        keys.add(find_split_name([name], allow_other_words=True) or "")
    return frozenset(keys - {""})
