"""CSV files with a row for each box or for each run-length encoded mask."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from ultra_lightdefect.data.documents import MAX_LISTING_BYTES, read_text
from ultra_lightdefect.data.formats.annotation import (
    DEFAULT_CLASS_NAME,
    Box,
    LabelDocument,
    UnlabeledImageError,
    build_annotation,
    enclose_center,
    enclose_points,
    parse_stated_size,
)
from ultra_lightdefect.data.formats.import_directory import ImportDirectory
from ultra_lightdefect.data.formats.mask_regions import find_mask_boxes
from ultra_lightdefect.data.formats.run_lengths import decode_kaggle_mask
from ultra_lightdefect.data.image_headers import read_image_header
from ultra_lightdefect.data.label_files import SNIFFED_BYTES
from ultra_lightdefect.data.naming import find_split_name, is_good_name, normalize_name
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.images import IMAGE_SUFFIXES

Row = dict[str, str]  # by field

MAX_TITLE_ROWS = 10
# The column names of each field, in order of preference, in lowercase and without separators.
COLUMN_NAMES = {
    "image": "imagepath filepath path filename imagename imagefile imgname file image img imageid imgid imageidclassid",
    "class": "classname labelname categoryname class label category defecttype defect type classid categoryid name",
    "left": "xmin x1 xtl minx left",
    "top": "ymin y1 ytl miny top",
    "right": "xmax x2 xbr maxx right",
    "bottom": "ymax y2 ybr maxy bottom",
    "x": "bboxx x",
    "y": "bboxy y",
    "center_x": "xcenter centerx xcentre cx xc",
    "center_y": "ycenter centery ycentre cy yc",
    "box_width": "bboxwidth bboxw boxwidth w",
    "box_height": "bboxheight bboxh boxheight h",
    "width": "width",
    "height": "height",
    "image_width": "imagewidth imgwidth",
    "image_height": "imageheight imgheight",
    "bbox": "bbox",
    "runs": "encodedpixels rle maskrle rlemask",
    "split": "split set subset",
    "score": "score confidence conf",
}
_HEADERLESS_FIELDS = ("image", "left", "top", "right", "bottom", "class")  # Keras RetinaNet's
_EMPTY_CELLS = frozenset({"", "nan", "na", "n/a", "none", "null", "[]"})


@dataclass(frozen=True, kw_only=True)
class _Layout:
    delimiter: str
    skipped_row_count: int
    columns: dict[str, int]  # by field
    geometry_fields: tuple[str, ...]


def read_csv_table(path: Path, _content: None, directory: ImportDirectory) -> LabelDocument | None:
    """Return the labels in the table `path`, or None if it has no columns for an image and for its boxes."""
    layout = _detect_layout(path)
    if layout is None:
        return None
    rows_by_image = defaultdict(list)
    for row in _read_rows(path, layout):
        rows_by_image[row["image"]].append(row)
    scores = {row.get("score", "") for rows in rows_by_image.values() for row in rows}
    if "submission" in path.stem.lower() or any(re.match(r"0?[.,]\d*[1-9]", score) for score in scores):
        directory.notes.append(f"{path}: not used. It holds predictions, not labels.")
        return LabelDocument(path=path, annotations=[], is_listing=True)
    image_paths = directory.find_listed_images(path, rows_by_image)
    file_split = find_split_name([*directory.get_directory_names(path), path.stem], allow_other_words=True)
    annotations = [
        build_annotation(
            path,
            image_name,
            image_paths[image_name],
            partial(_parse_rows, path, rows, layout, image_paths[image_name]),
            expected=f"numbers for {', '.join(layout.geometry_fields)} in each row of {image_name}",
            stated_size_wh=parse_stated_size(rows[0].get("image_width"), rows[0].get("image_height")),
            split=find_split_name([rows[0].get("split", "")]) or file_split,
        )
        for image_name, rows in rows_by_image.items()
    ]
    lists_good_images = any(not annotation.boxes and not annotation.error for annotation in annotations)
    return LabelDocument(path=path, annotations=annotations, is_listing=True, lists_good_images=lists_good_images)


def _detect_layout(path: Path) -> _Layout | None:
    with path.open("rb") as file:
        # Column names are ASCII, so a table in another encoding is recognized, and then refused by `read_text`.
        head = file.read(SNIFFED_BYTES).replace(b"\0", b"").decode("ascii", "ignore")
    for delimiter in ",;\t|":
        rows = csv.reader(io.StringIO(head, newline=None), delimiter=delimiter)
        for row_index, cells in enumerate(islice(rows, MAX_TITLE_ROWS + 1)):
            is_headerless = row_index == 0 and _is_headerless_row(cells)
            columns = dict(zip(_HEADERLESS_FIELDS, range(6), strict=True)) if is_headerless else _match_columns(cells)
            geometry_fields = _choose_geometry_fields(columns)
            if "image" in columns and geometry_fields:
                return _Layout(
                    delimiter=delimiter,
                    skipped_row_count=0 if is_headerless else row_index + 1,
                    columns=columns,
                    geometry_fields=geometry_fields,
                )
    return None


def _is_headerless_row(cells: Sequence[str]) -> bool:
    if len(cells) != len(_HEADERLESS_FIELDS) or Path(cells[0].strip()).suffix.lower() not in IMAGE_SUFFIXES:
        return False
    is_box = all(cell.strip().isdecimal() for cell in cells[1:5]) and re.search(r"[^\W\d]", cells[5])
    return bool(is_box) or not any(cells[1:])


def _match_columns(header: Sequence[str]) -> dict[str, int]:
    names = [re.sub(r"\(.*\)|[^a-z0-9]", "", cell.lower()) for cell in header]
    columns = {}
    for field, aliases in COLUMN_NAMES.items():
        if matches := [alias for alias in aliases.split() if alias in names]:
            columns[field] = names.index(matches[0])
    if "imageidclassid" in names:
        columns["image_and_class"] = columns["image"]
    # `width` is the image's where the other columns describe the box in full.
    owner = "image" if {"right", "box_width", "bbox", "runs"} & columns.keys() else "box"
    for side in ("width", "height"):
        if side in columns:
            columns.setdefault(f"{owner}_{side}", columns.pop(side))
    return columns


def _choose_geometry_fields(columns: dict[str, int]) -> tuple[str, ...]:
    for fields in (
        ("left", "top", "right", "bottom"),
        ("left", "top", "box_width", "box_height"),
        ("center_x", "center_y", "box_width", "box_height"),
        ("x", "y", "box_width", "box_height"),
        ("bbox",),
        ("runs",),
    ):
        if columns.keys() >= set(fields):
            return fields
    return ()


def _read_rows(path: Path, layout: _Layout) -> Iterator[Row]:
    text = io.StringIO(read_text(path), newline=None)
    previous_limit = csv.field_size_limit(MAX_LISTING_BYTES)  # the default is less than a large mask needs
    try:
        table = list(csv.reader(text, delimiter=layout.delimiter, skipinitialspace=True, strict=True))
    except csv.Error as error:
        raise UserError(f"{path} is not valid CSV: {error}.") from error
    finally:
        csv.field_size_limit(previous_limit)
    header = table[layout.skipped_row_count - 1] if layout.skipped_row_count else None
    for row_number, cells in enumerate(table[layout.skipped_row_count :], layout.skipped_row_count + 1):
        row = {field: cells[column].strip() if column < len(cells) else "" for field, column in layout.columns.items()}
        if not row["image"] and any(row[field] for field in layout.geometry_fields):
            raise UserError(f"{path}, row {row_number}: the box has no image name. Fill the column in every row.")
        if "image_and_class" in row:  # Severstal's first release: `0002cc93b.jpg_1`
            row["image"], _, row["class"] = row["image"].rpartition("_")
        if row["image"] and cells != header:
            yield row


def _parse_rows(path: Path, rows: list[Row], layout: _Layout, image_path: Path | None) -> Iterator[Box]:
    for row in rows:
        cells = [row[field] for field in layout.geometry_fields]
        class_name = normalize_name(row.get("class", DEFAULT_CLASS_NAME))
        class_name = re.sub(r"^(\d+)\.0$", r"\1", class_name)  # pandas writes a column with gaps as floats
        if layout.geometry_fields == ("runs",):
            if cells[0].lower() not in _EMPTY_CELLS | {"-1"}:
                size_wh = read_image_header(image_path).size_wh if image_path else (0, 0)
                yield from find_mask_boxes(class_name, decode_kaggle_mask(cells[0], size_wh))
        elif not all(cell.lower() in _EMPTY_CELLS | {"0", "0.0", "-1"} for cell in cells):
            yield _parse_box(path, class_name, cells, layout.geometry_fields)
        elif row.get("class", "").lower() not in _EMPTY_CELLS and not is_good_name(class_name):
            raise UnlabeledImageError(f"{path} gives it the class {class_name!r}, and no box.")


def _parse_box(path: Path, class_name: str, cells: list[str], fields: tuple[str, ...]) -> Box:
    if fields == ("bbox",):
        cells = re.split(r"[\s,]+", cells[0].strip("[]() "))
    if ambiguous := [cell for cell in cells if re.fullmatch(r"[1-9]\d?,\d{3}", cell)]:
        raise UserError(f"{path}: {ambiguous[0]!r} may be a decimal or a thousand. Save it without the comma.")
    first, second, third, fourth = (float(cell.replace(",", ".")) for cell in cells)
    if "right" in fields:
        return enclose_points(class_name, [(first, second), (third, fourth)])
    if "center_x" in fields:
        return enclose_center(class_name, (first, second), (third, fourth))
    if "left" not in fields and max(first, second, third, fourth) < 1:
        raise UserError(f"{path}: x={first} may be a center or a corner. Name the column `x_center` or `left`.")
    return enclose_points(class_name, [(first, second), (first + third, second + fourth)])
