"""The label formats that `import` reads. To add one, write its reader and list it in `FORMATS`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ultra_lightdefect.data.formats.annotation import LabelDocument
from ultra_lightdefect.data.formats.coco import read_coco
from ultra_lightdefect.data.formats.createml import read_createml
from ultra_lightdefect.data.formats.csv_table import read_csv_table
from ultra_lightdefect.data.formats.cvat import read_cvat
from ultra_lightdefect.data.formats.import_directory import ImportDirectory
from ultra_lightdefect.data.formats.label_studio import read_label_studio
from ultra_lightdefect.data.formats.labelme import read_labelme
from ultra_lightdefect.data.formats.masks import read_masks
from ultra_lightdefect.data.formats.voc import read_voc
from ultra_lightdefect.data.formats.yolo import read_yolo_files


@dataclass(frozen=True, kw_only=True)
class FileFormat:
    """A format whose files are recognized and read one at a time.

    Attributes:
        example: A layout that works, for error messages.
        suffixes: Of its files.
        read_file: Takes a file's path, its parsed JSON or XML, and its directory. Returns None for another format.
    """

    example: str
    suffixes: tuple[str, ...]
    read_file: Callable[[Path, Any, ImportDirectory], LabelDocument | None]


@dataclass(frozen=True, kw_only=True)
class DirectoryFormat:
    """A format whose files are read together, because they share a class list or a palette."""

    example: str
    read_directory: Callable[[ImportDirectory], Iterator[LabelDocument]]


# Where two formats mark the same defect, the earlier one's box and class are kept.
FORMATS: dict[str, FileFormat | DirectoryFormat] = {
    "coco": FileFormat(example="a.jpg, and instances.json that lists it", suffixes=(".json",), read_file=read_coco),
    "voc": FileFormat(example="a.jpg and a.xml", suffixes=(".xml",), read_file=read_voc),
    "labelme": FileFormat(example="a.jpg and a.json", suffixes=(".json",), read_file=read_labelme),
    "cvat": FileFormat(example="a.jpg, and annotations.xml that lists it", suffixes=(".xml",), read_file=read_cvat),
    "label-studio": FileFormat(
        example="a.jpg, and the project's JSON export", suffixes=(".json",), read_file=read_label_studio
    ),
    "createml": FileFormat(example="a.jpg, and a JSON list of images", suffixes=(".json",), read_file=read_createml),
    "yolo": DirectoryFormat(example="images/a.jpg, labels/a.txt and classes.txt", read_directory=read_yolo_files),
    "csv": FileFormat(
        example="a.jpg, and rows of filename,class,xmin,ymin,xmax,ymax or of ImageId,ClassId,EncodedPixels",
        suffixes=(".csv", ".tsv"),
        read_file=read_csv_table,
    ),
    "masks": DirectoryFormat(example="images/a.jpg and masks/a.png, or a_mask.png", read_directory=read_masks),
}
