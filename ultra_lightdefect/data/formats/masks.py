"""Images with masks: each connected region of one color becomes a box."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from ultra_lightdefect.data.documents import read_text
from ultra_lightdefect.data.formats import mask_regions
from ultra_lightdefect.data.formats.annotation import DEFAULT_CLASS_NAME, Annotation, Box, LabelDocument
from ultra_lightdefect.data.formats.image_index import GENERIC_WORDS
from ultra_lightdefect.data.formats.import_directory import MASK_DIRECTORY, ImportDirectory
from ultra_lightdefect.data.formats.mask_regions import BLACK, COLOR_TOLERANCE, WHITE, Color, Region
from ultra_lightdefect.data.formats.repair import has_same_aspect_ratio
from ultra_lightdefect.data.image_headers import read_image_header
from ultra_lightdefect.data.naming import find_split_name, normalize_name
from ultra_lightdefect.data.samples import sample_evenly
from ultra_lightdefect.errors import UserError

BACKGROUND_EXAMPLE_COUNT = 64
MIN_INSTANCE_MASKS = 8
VOC_VOID_COLOR: Color = (224, 224, 192, 0)  # outlines each object in Pascal VOC's masks

_BACKGROUND_NAMES = ("background", "_background_", "__background__")


def read_masks(directory: ImportDirectory) -> Iterator[LabelDocument]:
    """Yield the labels of each mask in `directory`.

    A class is named by a label map, or after its color, or, if all masks use one color, after the mask's directory.
    """
    mask_paths = _select_class_masks(directory)
    if not mask_paths:
        return
    color_names = _read_label_maps(directory)
    background = next((color for color, name in color_names.items() if name.lower() in _BACKGROUND_NAMES), None)
    background = _infer_background(mask_paths, background)
    regions: dict[Path, list[Region]] = {}
    errors: dict[Path, UserError] = {}
    for path in mask_paths:
        try:
            _check_size(path, directory.mask_images[path])
            all_regions = mask_regions.find_regions(path, background)
            regions[path] = [item for item in all_regions if item.color != VOC_VOID_COLOR or item.color in color_names]
        except UserError as error:
            errors[path] = error
    class_colors = _assign_class_colors([item for items in regions.values() for item in items], color_names, background)
    is_binary = len(set(class_colors.values())) == 1 and color_names.keys().isdisjoint(class_colors.values())
    if not color_names and _holds_instance_ids(regions.values()):
        directory.notes.append("The masks' values count up from 1 in every image: taken as instances of one class.")
        is_binary = True
    directory_classes = _find_directory_classes(directory, mask_paths)
    class_ids = {name: class_id for class_id, name in enumerate(dict.fromkeys(color_names.values()))}
    for path in mask_paths:
        boxes = []
        for region in regions.get(path, ()):
            color = class_colors[region.color, region.has_core]
            class_name = directory_classes[path] if is_binary else color_names.get(color) or _name_color(color)
            boxes.append(Box(class_name, *region.xyxy))
        annotation = Annotation(
            image_name=directory.mask_images[path].name,
            image_path=directory.mask_images[path],
            boxes=boxes,
            stated_size_wh=None if path in errors else read_image_header(path).size_wh,
            error=errors.get(path),
        )
        # An image may have a mask for each class or instance, so these add up as the entries of a listing do.
        yield LabelDocument(path=path, annotations=[annotation], class_ids=class_ids, is_listing=True)


def _select_class_masks(directory: ImportDirectory) -> list[Path]:
    """Leave out the instance masks and the previews that VOC-style exports put beside their class masks."""
    names_by_path = {path: "/".join(directory.get_directory_names(path)).lower() for path in directory.mask_images}
    is_secondary = re.compile("segmentationobject|visuali[sz]ation").search
    return [path for path, names in names_by_path.items() if not is_secondary(names)] or list(names_by_path)


def _check_size(mask_path: Path, image_path: Path) -> None:
    mask_size_wh = read_image_header(mask_path).size_wh
    header = read_image_header(image_path)
    is_unrotated = header.orientation != 1 and mask_size_wh == header.size_wh[::-1]
    if not is_unrotated and not has_same_aspect_ratio(mask_size_wh, header.size_wh):
        raise UserError(f"{mask_path} has {mask_size_wh} pixels, and its image {header.size_wh}.")


def _read_label_maps(directory: ImportDirectory) -> dict[Color, str]:
    """Read the class of each color from CVAT's, Roboflow's or LabelMe's file."""
    color_names: dict[Color, str] = {}
    for path in directory.list_files(".txt", ".csv"):
        if path.name.lower() == "labelmap.txt":
            for name, *channels in re.findall(r"^([^#\n].*?):(\d+),(\d+),(\d+):", read_text(path), re.MULTILINE):
                red, green, blue = map(int, channels)
                color_names[red, green, blue, 0] = normalize_name(name)
        elif path.name == "_classes.csv" and read_text(path).lower().startswith("pixel value"):
            for value, name in re.findall(r"^(\d+),(.+)", read_text(path), re.MULTILINE):
                color_names[int(value), int(value), int(value), 0] = normalize_name(name)
        elif path.name == "class_names.txt":
            names = list(map(normalize_name, read_text(path).strip().splitlines()))
            for index, name in enumerate(names if names and names[0] in _BACKGROUND_NAMES else []):
                color_names[index, index, index, 0] = name
                color_names[_get_voc_color(index)] = name
    return color_names


def _get_voc_color(index: int) -> Color:
    """The VOC palette deals the bits of `index` to the channels in turn, from their highest bit down."""
    red, green, blue = (
        sum((index >> (3 * bit + channel) & 1) << (7 - bit) for bit in range(8)) for channel in range(3)
    )
    return red, green, blue, 0


def _infer_background(mask_paths: Sequence[Path], stated_color: Color | None) -> Color:
    """Return the color on the border of most masks. Black needs only a third, as large defects reach the border."""
    votes: Counter[Color] = Counter()
    for path in sample_evenly(mask_paths, BACKGROUND_EXAMPLE_COUNT):
        with suppress(UserError):
            votes[mask_regions.find_border_color(mask_regions.read_mask(path))[0]] += 1
    if stated_color and votes[stated_color]:
        return stated_color
    return BLACK if 3 * votes[BLACK] >= votes.total() else votes.most_common(1)[0][0]


def _holds_instance_ids(regions_by_mask: Iterable[Sequence[Region]]) -> bool:
    """Return whether each mask numbers its regions 1, 2, 3 and so on, and their count varies as classes would not."""
    value_lists = [sorted(region.color[0] for region in regions) for regions in regions_by_mask if regions]
    is_numbered = all(values == list(range(1, len(values) + 1)) for values in value_lists)
    return is_numbered and len(value_lists) >= MIN_INSTANCE_MASKS and len(set(map(len, value_lists))) > 2


def _assign_class_colors(
    regions: Sequence[Region], named_colors: Iterable[Color], background: Color
) -> dict[tuple[Color, bool], Color]:
    """Return the class color for each (color, has_core) of `regions`. Inexact colors join the class that fits."""
    class_colors = {(region.color, True): region.color for region in regions if region.is_exact}
    palette = list(dict.fromkeys([*class_colors.values(), *named_colors]))
    palette = [color for color in palette if color != background]
    counts = Counter((region.color, region.has_core) for region in regions)
    for (color, has_core), _ in sorted(counts.items(), key=lambda item: (not item[0][1], -item[1])):
        if (color, has_core) in class_colors:
            continue
        if has_core:
            distances = [mask_regions.measure_color_distance(color, other) for other in palette]
            if min(distances, default=np.inf) > 2 * COLOR_TOLERANCE:
                is_white = mask_regions.measure_color_distance(color, WHITE) <= 2 * COLOR_TOLERANCE
                palette.append(WHITE if is_white else color)
                distances.append(0)
            class_colors[color, has_core] = palette[int(np.argmin(distances))]
        else:
            palette = palette or [color]
            class_colors[color, has_core] = _find_undiluted_color(color, palette, background)
    return class_colors


def _find_undiluted_color(color: Color, palette: Sequence[Color], background: Color) -> Color:
    """Return the class color that gives `color` when it is blended with the background, preferring the nearest."""
    offset = np.subtract(color, background)
    directions = np.subtract(palette, background)
    opacities = (directions @ offset / np.square(directions).sum(axis=1)).clip(0, 1)
    errors = np.abs(opacities[:, None] * directions - offset).max(axis=1)
    return palette[int(np.argmin(errors + COLOR_TOLERANCE * (1 - opacities)))]


def _name_color(color: Color) -> str:
    red, green, blue, _ = color
    return f"class_{red}" if red == green == blue else f"class_{red:02x}{green:02x}{blue:02x}"


def _find_directory_classes(directory: ImportDirectory, mask_paths: Sequence[Path]) -> Mapping[Path, str]:
    """Name each binary mask's class as in `ground_truth/scratch/0_mask.png`, or in `scratch/Imgs/0.png`."""
    class_names = {}
    for path in mask_paths:
        names = list(directory.get_directory_names(path))
        if path not in directory.adjacent_masks:
            names = names[-1:] if any(map(MASK_DIRECTORY.fullmatch, names[:-1])) else []
        names = [name for name in names if not find_split_name([name]) and not GENERIC_WORDS.fullmatch(name.lower())]
        class_names[path] = normalize_name(names[-1]) if names else DEFAULT_CLASS_NAME
    distinct_names = set(class_names.values())
    # Directories such as `kos01` to `kos50` are parts or lots.
    is_numbered = len({name.rstrip("0123456789") for name in distinct_names}) == 1 and len(distinct_names) > 10
    is_container = bool(directory.adjacent_masks) and len(distinct_names) == 1
    return dict.fromkeys(mask_paths, DEFAULT_CLASS_NAME) if is_numbered or is_container else class_names
