"""Imported data sets in stock Ultralytics, and the audit inside `compress`."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import yaml
from helpers.label_files import write_image, write_yolo_images
from PIL import Image
from support import FAST_SETTINGS, ROOT, TRAINED_CHECKPOINT, copy_dataset
from ultralytics.data.dataset import YOLODataset
from ultralytics.data.utils import check_det_dataset

from ultra_lightdefect.data.importer import import_dataset
from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.pipeline.compress import compress


def test_import_dataset_with_reference_is_read_by_stock_ultralytics():
    write_yolo_images(count=6)
    imported = import_dataset("src", "out", reference=write_image("golden.png"))
    config = check_det_dataset(Path("out/data.yaml").resolve())
    labels = YOLODataset(config["train"], data=config, augment=False).labels
    assert list(config["names"].values()) == imported.names
    assert [label["bboxes"].round(3).tolist() for label in labels] == [
        [pytest.approx([0.2, 0.25, 0.2, 0.3])] for _ in imported.splits["train"]
    ]


@pytest.mark.parametrize("file", sorted((ROOT / "cfg/datasets").glob("*.yaml")), ids=lambda file: file.stem)
def test_open_dataset_with_shipped_file_gives_same_classes_as_stock_ultralytics(file):
    config = yaml.safe_load(file.read_text())
    for split in ("train", "val", "test"):
        write_image(Path(config["path"], config[split], "1.png"))
    assert list(check_det_dataset(file)["names"].values()) == open_dataset(file.name).names


def test_compress_with_duplicate_in_test_split_does_not_score_it(small_dataset):
    root = copy_dataset(small_dataset).parent
    write_image(root / "images/test/leak.bmp", np.array(Image.open(root / "images/train/synthetic_train_001.png")))
    shutil.copy(root / "labels/train/synthetic_train_001.txt", root / "labels/test/leak.txt")
    compress(root, "run", TRAINED_CHECKPOINT, **FAST_SETTINGS)
    results = json.loads(Path("run/results.json").read_bytes())
    assert results["copies_left_out"] == 1
    box_count = sum(len(file.read_text().splitlines()) for file in (small_dataset.parent / "labels/test").iterdir())
    assert sum(item["boxes"] for item in results["stages"][-1]["accuracy"]["classes"].values()) == box_count
    assert json.loads(Path("run/audit.json").read_bytes())["leaked"] == [str((root / "images/test/leak.bmp").resolve())]


def test_compress_with_truncated_image_stops_before_writing(small_dataset):
    root = copy_dataset(small_dataset).parent
    path = root / "images/train/synthetic_train_002.png"
    path.write_bytes(path.read_bytes()[:-900])
    with pytest.raises(UserError, match=r"002\.png is not a readable image"):
        compress(root, "run", TRAINED_CHECKPOINT, **FAST_SETTINGS)
    assert not Path("run").exists()
