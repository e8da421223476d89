"""YOLO: one text file for each image, beside it or under `labels/`, in any directory layout."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from pathlib import Path

from ultra_lightdefect.data.dataset import count_keypoint_values, parse_class_names, parse_keypoint_shape, read_dataset
from ultra_lightdefect.data.documents import read_text, read_yaml
from ultra_lightdefect.data.formats.annotation import Box, LabelDocument, build_annotation
from ultra_lightdefect.data.formats.import_directory import ImportDirectory
from ultra_lightdefect.data.image_headers import read_image_header
from ultra_lightdefect.data.label_files import resembles_labels
from ultra_lightdefect.data.naming import normalize_name
from ultra_lightdefect.data.samples import read_yolo_rows
from ultra_lightdefect.errors import UserError

MAX_UNNAMED_CLASSES = 1000

_CLASS_LIST_NAMES = ("classes.txt", "predefined_classes.txt", "class_names.txt", "labels.txt", "names.txt")
_CLASS_LIST_SUFFIXES = (".names", ".labels")


@dataclass(frozen=True, kw_only=True)
class _ClassList:
    """A file that names the classes. A data set's YAML file also gives its keypoints."""

    path: Path
    class_ids: dict[str, int]
    is_dataset_file: bool = False
    keypoint_value_count: int = 0


def read_yolo_files(directory: ImportDirectory) -> Iterator[LabelDocument]:
    """Yield the labels of each YOLO text file in `directory`, with the class names of the nearest class list."""
    label_paths = [path for path in directory.list_files(".txt") if _is_label_file(path, directory)]
    if not label_paths:
        return
    class_lists = _index_class_lists(directory)
    default_ids = {name: class_id for class_id, name in enumerate(directory.default_class_names)}
    default_list = _ClassList(path=directory.root, class_ids=default_ids)
    chosen_lists: dict[Path, _ClassList] = {}
    for path in label_paths:
        if path.parent not in chosen_lists:
            chosen_lists[path.parent] = _choose_class_list(path, class_lists) or default_list
        yield _read_label_file(path, chosen_lists[path.parent], directory)


def find_yolo_splits(directory: ImportDirectory) -> dict[Path, str]:
    """Return the split of each image that a data set's YAML file in `directory` assigns, by its resolved path."""
    splits: dict[Path, str] = {}
    for path in directory.list_files(".yaml", ".yml"):
        with suppress(
            UserError, OSError
        ):  # its paths are often another machine's; directory names then tell the splits
            dataset = read_dataset(path)
            # Where val is also given as test, or train as val, the earlier split has the images.
            for split in reversed(dataset.sources):
                splits |= {image_path.resolve(): split for image_path in dataset.list_images(split)}
    return splits


def _is_label_file(path: Path, directory: ImportDirectory) -> bool:
    if directory.list_namesakes(path.stem):
        with path.open("rb") as file:
            start = file.read(256).lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1]
        return not start or start.isdigit() or resembles_labels(path)
    if not resembles_labels(path):
        return False
    if any("label" in name.lower() for name in directory.get_directory_names(path)):
        return True
    with suppress(UserError):  # other tables of numbers, such as a camera matrix, are not orphan labels
        return bool(read_yolo_rows(path, MAX_UNNAMED_CLASSES))
    return False


def _read_label_file(path: Path, class_list: _ClassList, directory: ImportDirectory) -> LabelDocument:
    image_path = directory.find_image(path, path.stem)
    class_ids = class_list.class_ids
    class_names = list(class_ids)
    annotation = build_annotation(
        path,
        path.stem,
        image_path,
        partial(_parse_boxes, path, image_path, class_names, class_list.keypoint_value_count),
        expected="`class x y width height` in each line",
    )
    if not class_names:
        class_count = max((int(box.class_name.removeprefix("class_")) + 1 for box in annotation.boxes), default=0)
        class_ids = {f"class_{class_id}": class_id for class_id in range(class_count)}
    return LabelDocument(path=path, annotations=[annotation], class_ids=class_ids)


def _parse_boxes(
    path: Path, image_path: Path | None, class_names: Sequence[str], keypoint_value_count: int
) -> Iterator[Box]:
    width, height = read_image_header(image_path).size_wh if image_path else (1, 1)
    for row in read_yolo_rows(path, len(class_names) or MAX_UNNAMED_CLASSES, keypoint_value_count):
        class_name = class_names[row.class_id] if class_names else f"class_{row.class_id}"
        yield Box(class_name, row.left * width, row.top * height, row.right * width, row.bottom * height)


def _index_class_lists(directory: ImportDirectory) -> dict[Path, list[_ClassList]]:
    """Return the class lists at any depth below each directory, the shallowest first."""
    class_lists = list(filter(None, map(_read_dataset_file, directory.list_files(".yaml", ".yml"))))
    for path in directory.list_files(".txt", *_CLASS_LIST_SUFFIXES):
        is_class_list = path.name.lower() in _CLASS_LIST_NAMES or path.suffix.lower() in _CLASS_LIST_SUFFIXES
        if is_class_list and not resembles_labels(path) and (lines := read_text(path).strip().splitlines()):
            class_lists.append(_ClassList(path=path, class_ids=_number_classes(path, {"names": lines})))
    lists_by_directory = defaultdict(list)
    for class_list in sorted(class_lists, key=lambda item: len(item.path.parts)):
        for parent in class_list.path.parents:
            lists_by_directory[parent].append(class_list)
    return lists_by_directory


def _read_dataset_file(path: Path) -> _ClassList | None:
    is_named_as_dataset = path.stem.lower() in ("data", "dataset")
    try:
        config = read_yaml(path, scalars_as_text=True)
    except UserError:
        with path.open("rb") as file:
            mentions_names = any(line.replace(b"\0", b"").startswith(b"names:") for line in file)
        if is_named_as_dataset or mentions_names:
            raise
        return None
    if not isinstance(config, dict) or "names" not in config:
        return None
    return _ClassList(
        path=path,
        class_ids=_number_classes(path, config),
        is_dataset_file=is_named_as_dataset or not config.keys().isdisjoint({"train", "val", "nc", "path"}),
        keypoint_value_count=count_keypoint_values(parse_keypoint_shape(path, config)),
    )


def _number_classes(path: Path, config: dict[str, object]) -> dict[str, int]:
    names = list(map(normalize_name, parse_class_names(path, config)))
    return {name: class_id for class_id, name in enumerate(parse_class_names(path, {"names": names}))}


def _choose_class_list(label_path: Path, lists_by_directory: dict[Path, list[_ClassList]]) -> _ClassList | None:
    """A data set's YAML file above the labels decides. Otherwise the nearest list does, as LabelImg numbers by it."""
    for parent in label_path.parents:
        direct_lists = takewhile(partial(_is_directly_in, parent), lists_by_directory.get(parent, []))
        if dataset_files := [item for item in direct_lists if item.is_dataset_file]:
            return _check_agreement(dataset_files)
    for parent in label_path.parents:
        if class_lists := lists_by_directory.get(parent):
            ranks = [
                (item.path.parent != parent, not item.is_dataset_file, item.path.name.lower() != "classes.txt")
                for item in class_lists
            ]
            best_rank = min(ranks)
            return _check_agreement([item for item, rank in zip(class_lists, ranks, strict=True) if rank == best_rank])
    return None


def _is_directly_in(directory: Path, class_list: _ClassList) -> bool:
    return class_list.path.parent == directory


def _check_agreement(class_lists: list[_ClassList]) -> _ClassList:
    first = class_lists[0]
    for other in class_lists[1:]:
        if other.class_ids != first.class_ids:
            raise UserError(f"{first.path} and {other.path} name the classes differently. Keep one of them.")
    return first
