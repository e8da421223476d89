"""Writing small images and label files as labeling tools do, and reading back what an import made of them."""

import json
import zlib
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from ultra_lightdefect.data.dataset import read_dataset
from ultra_lightdefect.data.importer import import_dataset
from ultra_lightdefect.data.samples import Sample

WIDTH = 200
HEIGHT = 100
BOX = (20, 10, 60, 40)
PIT = ("pit", *BOX)
YOLO_ROW = "0 0.2 0.25 0.2 0.3\n"  # BOX


class ImportedImage(NamedTuple):
    split: str
    boxes: list


def write_file(path, content):
    """Write bytes, text, or anything else as JSON."""
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    if not isinstance(content, str | bytes):
        content = json.dumps(content, ensure_ascii=False)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def make_texture(seed):
    """Return a gray image of WIDTH x HEIGHT. Different seeds look alike, and share no detail."""
    noise = np.random.default_rng(seed).normal(0, 90, (HEIGHT, WIDTH))
    return (np.linspace(90, 160, WIDTH) + cv2.GaussianBlur(noise, (0, 0), 2)).astype(np.uint8)


def make_mask(box=BOX, value=255, background=0, dtype=np.uint8):
    mask = np.full((HEIGHT, WIDTH, *np.shape(value)), background, dtype)
    mask[box[1] : box[3], box[0] : box[2]] = value
    return mask


def make_exif(orientation=6):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return exif


def make_sample(path, *boxes):
    """Return the sample of an image file, with pixel `boxes` of class 0."""
    with Image.open(path) as image:
        size_wh = image.size
    return Sample(Path(path), size_wh, np.zeros(len(boxes), np.int64), np.array(boxes, float).reshape(-1, 4))


def format_voc(*objects, size_wh=(0, 0), extra=""):
    """Return a VOC file of (name, left, top, right, bottom) objects, which it counts from 1."""
    elements = "".join(
        f"<object><name>{name}</name><difficult>1</difficult><bndbox>\n<xmin>{left + 1}</xmin><ymin>{top + 1}</ymin>"
        f"<xmax>{right}</xmax><ymax>{bottom}</ymax></bndbox>{extra}</object>\n"
        for name, left, top, right, bottom in objects
    )
    size = f"<size><width>{size_wh[0]}</width><height>{size_wh[1]}</height></size>"
    return f"<annotation><filename>wrong</filename>{size}\n{elements}</annotation>"


def make_labelme(*objects, **fields):
    shapes = [{"label": name, "shape_type": "rectangle", "points": [box[:2], box[2:]]} for name, *box in objects]
    return {"shapes": shapes} | fields


def make_coco(image_names, **fields):
    """Return a COCO document with PIT on each image. `fields` replace those of each annotation."""
    annotation = {"category_id": 1, "bbox": [20, 10, 40, 30]} | fields
    return {
        "images": [{"id": index, "file_name": name} for index, name in enumerate(image_names)],
        "annotations": [{"id": index, "image_id": index} | annotation for index in range(len(image_names))],
        "categories": [{"id": 1, "name": "pit"}],
    }


def write_image(path, pixels=None, **options):
    """Write `pixels`, by default a texture that is unique to `path`."""
    if pixels is None:
        pixels = make_texture(zlib.crc32(Path(path).as_posix().encode()))
    Image.fromarray(np.ascontiguousarray(pixels)).save(write_file(path, ""), **options)
    return Path(path)


def write_images(directory="src", count=3, prefix="p", suffix=".png"):
    return [write_image(Path(directory, f"{prefix}{index}{suffix}")) for index in range(count)]


def write_yolo_images(directory="src", count=3, prefix="p", row=YOLO_ROW):
    paths = write_images(directory, count, prefix)
    for path in paths:
        write_file(path.with_suffix(".txt"), row)
    return paths


def read_tree(directory):
    return {path: path.read_bytes() for path in Path(directory).rglob("*") if path.is_file()}


def read_imported(directory="out"):
    """Return the split and the sorted (class name, left, top, right, bottom) boxes of each image, by its stem."""
    dataset = read_dataset(Path(directory, "data.yaml"))
    images = {}
    for split in dataset.sources:
        for sample in dataset.get_samples(split):
            rows = zip(sample.class_ids, sample.xyxy.round(2).tolist(), strict=True)
            boxes = sorted((dataset.names[class_id], *xyxy) for class_id, xyxy in rows)
            images[sample.path.stem] = ImportedImage(split, boxes)
    return images


def run_import(source="src", out="out", **options):
    """Import, check that the source is unchanged, and return `read_imported`."""
    original_files = read_tree(source)
    import_dataset(source, out, **options)
    assert read_tree(source) == original_files
    return read_imported(out)


def import_boxes(source="src", out="out", **options):
    return {stem: image.boxes for stem, image in run_import(source, out, **options).items()}


def expect_boxes(*boxes, count=3, prefix="p"):
    """Return what `import_boxes` gives if each image of `write_images` has `boxes`, by default PIT."""
    return {f"{prefix}{index}": sorted(boxes or [PIT]) for index in range(count)}


def read_notes(directory="out"):
    return Path(directory, "import-notes.log").read_text("utf-8")
