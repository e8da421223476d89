import json
from pathlib import Path

import cv2
import numpy as np
import pytest
from helpers.label_files import YOLO_ROW, make_texture, read_tree, write_file, write_image, write_yolo_images
from support import copy_dataset

from ultra_lightdefect.cli import main
from ultra_lightdefect.data.audit import audit
from ultra_lightdefect.data.leakage import exclude_duplicates, find_leaks, find_part_ids
from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.data.yolo_layout import create_layout, write_labels
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.schemas.audit import Audit


def write_labeled_image(split, stem, pixels, row=YOLO_ROW):
    write_image(f"set/{split}/{stem}.png", np.clip(pixels, 0, 255).astype(np.uint8))
    write_file(f"set/{split}/{stem}.txt", row)


def open_written_dataset():
    for split in ("train", "val", "test"):
        write_yolo_images(f"set/{split}", 1, "own")
    return open_dataset(write_file("set/data.yaml", "train: train\nval: val\ntest: test\nnames: [pit]"))


def test_audit_of_sound_dataset_has_no_findings(demo_dataset):
    assert audit(demo_dataset).findings == []


def test_audit_command_reports_each_fault_with_its_files(demo_dataset, capsys):
    root = copy_dataset(demo_dataset, names=["hole", "knot", "line", "stain", "crease"]).parent
    original = root / "images/train/synthetic_train_001.png"
    write_image(root / "images/test/leak.jpg", cv2.imread(str(original))[:, ::-1, ::-1], quality=90)
    write_file(root / "labels/test/leak.txt", "")
    write_image(root / "images/test/unlabeled.png")
    for suffix in ("png", "jpg"):
        truncated = write_image(root / f"images/train/cut_{suffix}.{suffix}")
        truncated.write_bytes(truncated.read_bytes()[:-900])
        write_file(root / f"labels/train/cut_{suffix}.txt", "")
    write_file(root / "labels/val/synthetic_val_000.txt", "0 50 50 9 9")
    write_file(root / "labels/val/synthetic_val_001.txt", "4 .5 .5 .2 .2")
    write_file(root / "labels/val/orphan.txt", YOLO_ROW)
    write_image(root / "images/val/moved.png")
    write_file(root / "labels/train/moved.txt", YOLO_ROW)
    original_files = read_tree(root)
    assert main(["audit", str(root), "--json", "audit.json"]) == 2
    document = json.loads(Path("audit.json").read_text())
    result = Audit.from_dict(document | {"later_key": 1})
    assert result.to_dict() == document
    assert [(item.kind, [Path(file).name for case in item.files for file in case]) for item in result.findings] == [
        ("unreadable", ["synthetic_val_000.png"]),
        ("unreadable", ["cut_jpg.jpg"]),
        ("unreadable", ["cut_png.png"]),
        ("copies", [original.name, "leak.jpg"]),
        ("no-label-file", ["unlabeled.png"]),
        ("misplaced-label-file", ["moved.png", "moved.txt"]),
        ("no-image", ["orphan.txt"]),
        ("missing-class", []),
        ("rare-class", []),
        ("missing-class", []),
    ]
    assert "few boxes of {'crease': 1}" in capsys.readouterr().out
    assert cv2.imread("audit.sheet.jpg").shape[0] == 5 * 256  # the duplicates, and the four classes that train has
    assert read_tree(root) == original_files


@pytest.mark.parametrize(
    ("side", "defect_side", "imgsz", "advice"),
    [(1000, 10, 320, "imgsz=800 would be"), (4000, 10, 640, "tiles of 640 px at scale 1"), (640, 4, 640, "closer")],
)
def test_audit_with_small_boxes_advises_a_size(side, defect_side, imgsz, advice):
    for seed, split in enumerate(("train", "val")):
        row = f"0 .5 .5 {defect_side / side * 1.001} {defect_side * 10 / side}"
        write_labeled_image(split, "1", cv2.resize(make_texture(seed), (side, side // 10)), row)
    result = audit(write_file("set/data.yaml", "train: train\nval: val\nnc: 1"), imgsz)
    messages = {finding.kind: finding.message for finding in result.findings}
    assert advice in messages["small-boxes"]
    assert "No val image is defect-free" in messages["no-good-images"]


def test_audit_with_part_under_two_lights_across_splits_reports_it():
    write_labeled_image("train", "front", make_texture(0))
    write_labeled_image("test", "side", make_texture(0) * np.linspace(0.4, 1.6, 200))
    result = audit(open_written_dataset())
    (finding,) = (finding for finding in result.findings if finding.kind == "same-part")
    assert [Path(file).stem for file in finding.files[0]] == ["front", "side"]


@pytest.mark.parametrize("split", ["val", "test"])
def test_exclude_duplicates_with_copy_of_train_leaves_it_out_and_counts_it(split):
    write_labeled_image("train", "original", make_texture(0))
    write_labeled_image(split, "copy", make_texture(0)[::-1])
    remainder = exclude_duplicates(open_written_dataset(), split)
    assert [sample.path.stem for sample in remainder.get_samples(split)] == ["own0"]
    assert remainder.excluded_count == 1
    assert find_part_ids(remainder, split).tolist() == [0]


def test_exclude_duplicates_with_val_equal_to_train_is_refused():
    write_yolo_images("set/all")
    dataset = open_dataset(write_file("set/data.yaml", "train: all\nval: all\nnames: [pit]"))
    with pytest.raises(UserError, match="Every labeled 'val' image"):
        exclude_duplicates(dataset)


def test_exclude_duplicates_under_fixed_camera_scores_every_exposure():
    rng = np.random.default_rng(0)
    for index in range(60):
        image = make_texture(0) + rng.normal(0, 2, (100, 200))
        row = ""
        if index % 3 == 0:
            x, y = rng.integers(10, 90, 2)
            image[y : y + 5, x : x + 5] -= 15
            row = f"0 {(x + 2.5) / 200} {(y + 2.5) / 100} 0.025 0.05"
        write_labeled_image("train" if index < 50 else "test", index, image, row)
    remainder = exclude_duplicates(open_written_dataset())
    assert remainder.excluded_count == 0
    assert len(set(find_part_ids(remainder, "test"))) == 11


def test_find_part_ids_with_three_flips_of_each_image_counts_originals():
    for seed in range(25):
        image = make_texture(seed)
        for flip_index, flipped in enumerate((image, image[::-1], image[:, ::-1], image[::-1, ::-1])):
            write_labeled_image("test", f"{seed:02}_{flip_index}", flipped, row="")
    assert find_part_ids(open_written_dataset(), "test").tolist() == [*np.repeat(range(25), 4), 25]


def test_audit_takes_pieces_of_one_regular_weave_for_different_parts():
    create_layout(Path("cloth"), ("train", "val"), ["hole"])
    random = np.random.default_rng(0)
    y, x = np.mgrid[:128, :128] // 5
    weave = np.where((x + y) % 4 < 2, 1.0, 0.75)
    for split, brightness in (("train", 200), ("val", 130)):
        pixels = brightness * weave * random.normal(1, 0.06, 128 // 5 + 1)[x] + random.normal(0, 2, weave.shape)
        path = Path(f"cloth/images/{split}/0.png")
        cv2.imwrite(str(path), pixels.astype(np.uint8))
        write_labels(path, Sample(path, (128, 128), np.zeros(0, int), np.zeros((0, 4))))
    assert find_leaks(open_dataset("cloth")) == []
