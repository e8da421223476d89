"""The files of a directory to import, sorted into images, masks and documents."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from ultra_lightdefect.data.documents import read_json
from ultra_lightdefect.data.duplicates import check_image_count
from ultra_lightdefect.data.formats.image_index import ImageIndex
from ultra_lightdefect.data.formats.mask_regions import is_mask_file
from ultra_lightdefect.data.samples import sample_evenly
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.images import IMAGE_SUFFIXES, find_files

DOCUMENT_SUFFIXES = frozenset({".csv", ".json", ".labels", ".names", ".tsv", ".txt", ".xml", ".yaml", ".yml"})
# Images of a solder mask or of a product's label have such names too, so the pixels decide for the less usual ones.
MASK_DIRECTORY = re.compile(
    r"(\w+[ _-])?(masks?|ground[ _-]?truths?|gt)([ _-]\w+)?|labels?|annotations?|segmentation\w*|segs?", re.IGNORECASE
)
EXAMPLE_COUNT = 8

_MASK_AFFIX = re.compile(
    r"[ _.-](masks?|labels?|gt|ground_?truth|seg|segmentation)([ _-]?\d{1,3})?$|^(mask|label|gt)[ _-]", re.IGNORECASE
)
_USUAL_MASK_PATH = re.compile(
    r"(^|/)(masks?|ground_?truth|gt|labels?|annotations?|segmentation\w+)/|[_-](mask|label|gt)$", re.IGNORECASE
)
_JPEG_SUFFIXES = (".jpg", ".jpeg")


def list_source_files(root: Path) -> list[Path]:
    """Return the files that an import of `root` may read. This tool's run directories and contact sheets are not."""
    paths = find_files(root, IMAGE_SUFFIXES | DOCUMENT_SUFFIXES)
    run_directories = {path.parent for path in paths if path.name == "run.json" and _is_run_record(path)} - {root}
    if run_directories:
        paths = [path for path in paths if run_directories.isdisjoint(path.parents)]
    return [path for path in paths if not path.name.endswith(".sheet.jpg")]


class ImportDirectory:
    """A directory to import. Whatever the label format, a mask is never taken for a photograph.

    Attributes:
        root: The directory.
        image_paths: Its images, without the masks of `mask_images`.
        mask_images: The image of each mask that has one.
        adjacent_masks: The masks that differ from their image only in the file extension.
        unpaired_masks: The files that are named as masks and have no image. They are among `image_paths`.
        index: Of `image_paths`.
        default_class_names: For YOLO labels that no file names the classes of.
        accept_unreviewed: Whether model-labeled files count as ground truth without a review.
        notes: Every label or image that was repaired or could not be used.
    """

    def __init__(
        self,
        root: Path,
        *,
        base_index: ImageIndex | None = None,
        default_class_names: Sequence[str] = (),
        accept_unreviewed: bool = False,
    ) -> None:
        """List the files of `root`. A label file without an image there may label one of `base_index`."""
        self.root = root
        self.default_class_names = default_class_names
        self.accept_unreviewed = accept_unreviewed
        self.notes: list[str] = []
        self._base_index = base_index
        self._paths = list_source_files(root)
        paths = self.list_files(*IMAGE_SUFFIXES)
        mask_paths = self._select_masks(paths)
        check_image_count(len(paths) - len(mask_paths))
        photograph_paths = sorted(set(paths).difference(mask_paths))
        self.adjacent_masks = _find_adjacent_masks(photograph_paths)
        self.index = ImageIndex(root, (path for path in photograph_paths if path not in self.adjacent_masks))
        self.mask_images = {path: image for path in mask_paths if (image := self._find_masked_image(path))}
        self.mask_images |= self.adjacent_masks
        self.unpaired_masks = [path for path in mask_paths if path not in self.mask_images]
        self.image_paths = [path for path in paths if path not in self.mask_images]
        if self.unpaired_masks:
            self.index = ImageIndex(root, self.image_paths)

    def list_files(self, *suffixes: str) -> list[Path]:
        """Return the files that have one of the lowercase `suffixes`, sorted."""
        return [path for path in self._paths if path.suffix.lower() in suffixes]

    def get_directory_names(self, path: Path) -> tuple[str, ...]:
        """Return the names of the directories between `root` and the file `path`."""
        return path.parts[len(self.root.parts) : -1]

    def list_namesakes(self, name: str) -> list[Path]:
        """Return all images with the stem of the file `name`."""
        return self.index.list_namesakes(name) or (self._base_index.list_namesakes(name) if self._base_index else [])

    def find_image(self, label_path: Path, image_name: str) -> Path | None:
        """Return the image that `label_path` calls `image_name`, or None. See `ImageIndex.find_image`."""
        if self._base_index and not self.index.list_namesakes(re.split(r"[/\\]", image_name)[-1]):
            return self._base_index.find_image(label_path, image_name)
        return self.index.find_image(label_path, image_name)

    def find_listed_images(self, label_path: Path, image_names: Iterable[str]) -> dict[str, Path | None]:
        """Return the image, or None, of each name that `label_path` lists. See `ImageIndex.find_listed_images`."""
        matches = self.index.find_listed_images(label_path, image_names)
        if self._base_index:
            names = [name for name in matches if not self.index.list_namesakes(re.split(r"[/\\]", name)[-1])]
            matches |= self._base_index.find_listed_images(label_path, names)
        return matches

    def _select_masks(self, paths: Iterable[Path]) -> list[Path]:
        mask_paths = []
        possible_masks = defaultdict(list)
        for path in paths:
            names = self.get_directory_names(path)
            if _USUAL_MASK_PATH.search("/".join((*names, path.stem))):
                mask_paths.append(path)
            elif _MASK_AFFIX.search(path.stem) or any(map(MASK_DIRECTORY.fullmatch, names)):
                possible_masks[path.parent].append(path)
        for candidates in possible_masks.values():
            examples = sample_evenly(candidates, EXAMPLE_COUNT)
            if 2 * sum(map(is_mask_file, examples)) > len(examples):
                mask_paths += candidates
        return sorted(mask_paths)

    def _find_masked_image(self, mask_path: Path) -> Path | None:
        stem = _MASK_AFFIX.sub("", mask_path.stem, count=1)
        variants = [stem, mask_path.stem]
        variants += [form.format(stem) for form in ("image_{}", "img_{}", "{}_image", "{}_img")]
        return next(filter(None, (self.find_image(mask_path, variant) for variant in variants)), None)


def _is_run_record(path: Path) -> bool:
    with suppress(UserError):
        content = read_json(path)
        return isinstance(content, dict) and {"version", "job"} <= content.keys()
    return False


def _find_adjacent_masks(paths: Iterable[Path]) -> dict[Path, Path]:
    """Pair `x.png` with `x.jpg` beside it, if the pixels of such pairs show a mask and a photograph."""
    namesakes = defaultdict(list)
    for path in paths:
        namesakes[path.with_suffix("")].append(path)
    pairs = []
    for group in namesakes.values():
        if len(group) == 2:  # the lossless one first, as it is the likelier mask
            group.sort(key=lambda path: (path.suffix.lower() in _JPEG_SUFFIXES, path.suffix != ".png"))
            pairs.append((group[0], group[1]))
    examples = sample_evenly(pairs, EXAMPLE_COUNT)
    mask_count = sum(is_mask_file(first) and not is_mask_file(second) for first, second in examples)
    return dict(pairs) if 2 * mask_count > len(examples) else {}
