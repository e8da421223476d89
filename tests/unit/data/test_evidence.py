"""Which images without a label file an import takes for defect-free."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers.label_files import (
    PIT,
    YOLO_ROW,
    expect_boxes,
    format_voc,
    import_boxes,
    make_mask,
    read_notes,
    write_file,
    write_image,
    write_images,
    write_yolo_images,
)
from PIL import Image


@pytest.fixture(autouse=True)
def _write_labeled_images():
    write_yolo_images("src/lot")
    write_file("src/classes.txt", "pit\n2_weld")


@pytest.mark.parametrize("name", ["lot/x", "lot/p0_good", "good/x", "OK_images/day1/x", "No-Defect/x"])
def test_import_dataset_with_nothing_suggesting_lost_label_keeps_image(name):
    write_image(f"src/{name}.png")
    assert import_boxes() == expect_boxes() | {Path(name).name: []}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("lot/y.txt", YOLO_ROW, "labels without an image"),
        ("elsewhere/y.xml", format_voc(PIT), "labels without an image"),
        ("lot/x.json", {"objects": [{"points": {"exterior": [[1, 1], [9, 9]]}}]}, "in no format"),
        ("via.csv", "filename,region_count\nx.png,1\n", "in no format"),
        ("lot/x.txt", "pit 20 10 60 40", "line 1"),
    ],
)
def test_import_dataset_with_unpaired_or_unread_labels_leaves_image_out(name, content, message):
    write_image("src/lot/x.png")
    write_image("src/good/z.png")
    write_file(f"src/{name}", content)
    assert import_boxes() == expect_boxes() | {"z": []}
    assert message in next(line for line in read_notes().splitlines() if "x.png: left out" in line)


def test_import_dataset_with_empty_orphan_keeps_image():
    write_image("src/lot/x.png")
    write_file("src/lot/y.txt", "")
    assert import_boxes()["x"] == []


@pytest.mark.parametrize("name", ["p0_flipped", "aug_p1", "p2 (1)", "p0 - Copy", "pit_07", "NG_3"])
def test_import_dataset_with_name_of_defective_image_leaves_it_out(name):
    write_image(f"src/lot/{name}.png")
    assert import_boxes() == expect_boxes()


@pytest.mark.parametrize("directory", ["pit", "NG", "2"])
def test_import_dataset_in_directory_of_defects_leaves_unlabeled_image_out(directory):
    write_yolo_images(f"src/{directory}", prefix="q")
    write_image(f"src/{directory}/x.png")
    assert import_boxes() == expect_boxes() | expect_boxes(prefix="q")


def test_import_dataset_with_unlabeled_directory_leaves_it_out_unless_given_as_good():
    write_images("src/tuesday", prefix="q")
    assert import_boxes() == expect_boxes()
    assert import_boxes(out="declared", good="src/tuesday") == expect_boxes() | {"q0": [], "q1": [], "q2": []}


def test_import_dataset_with_directory_per_image_keeps_unlabeled_one():
    for index in range(4):
        write_yolo_images(f"src/part{index}", 1, f"q{index}_")
    write_image("src/part9/x.png")
    assert import_boxes()["x"] == []


@pytest.mark.parametrize("has_empty_label", [False, True])
def test_import_dataset_with_boxless_duplicate_of_defective_image_leaves_it_out(has_empty_label):
    write_image("src/lot/x.jpg", np.fliplr(Image.open("src/lot/p0.png")), quality=90)
    if has_empty_label:
        write_file("src/lot/x.txt", "")
    assert import_boxes() == expect_boxes()


def test_import_dataset_with_rotated_copies_in_pku_layout_leaves_them_out():
    shutil.rmtree("src")
    for path in write_images("src/images/Spur", suffix=".jpg"):
        write_image(f"src/rotation/Spur_rotation/{path.name}", np.array(Image.open(path).rotate(7)))
        write_file(f"src/Annotations/Spur/{path.stem}.xml", format_voc(PIT))
    assert import_boxes() == expect_boxes()


def test_import_dataset_with_format_option_leaves_out_images_of_other_formats():
    write_file(write_image("src/lot/x.png").with_suffix(".xml"), format_voc(PIT))
    write_image("src/lot/y.png")
    write_image("src/lot/y_mask.png", make_mask())
    assert import_boxes(format="yolo") == expect_boxes()


def test_import_dataset_with_missing_image_among_numbered_directories_notes_its_label():
    for index in range(3):
        write_yolo_images(f"src/part{index}", 1, "top")
    Path("src/part1/top0.png").unlink()
    import_boxes()
    assert len(list(Path("out/images").rglob("*.png"))) == 5
    assert "top0.txt: not used" in read_notes()


def test_import_dataset_with_missing_image_keeps_its_label_off_a_namesake():
    write_yolo_images("src/other", 4, row="0 .5 .5 .1 .1")
    Path("src/other/p3.png").unlink()
    write_image("src/lot/p3.png")
    assert len(import_boxes()) == 6
    assert "other/p3.txt: not used" in read_notes().replace("\\", "/")
