"""`import NEW --base DATASET`."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers.label_files import (
    BOX,
    PIT,
    YOLO_ROW,
    make_coco,
    make_labelme,
    read_imported,
    read_tree,
    run_import,
    write_file,
    write_image,
    write_images,
    write_yolo_images,
)
from PIL import Image

from ultra_lightdefect.cli import main
from ultra_lightdefect.data.importer import import_dataset
from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.errors import UserError

DENT = ("dent", 100, 50, 150, 90)


@pytest.fixture
def base_images():
    write_yolo_images(count=12)
    write_file("src/classes.txt", "pit\nscratch")
    return run_import(out="base")


def write_reviewed(path, *objects, pixels=None, **options):
    content = make_labelme(*objects, flags={"model_labelled": True, "reviewed": True})
    write_file(write_image(path, pixels, **options).with_suffix(".json"), content)


def read_base_pixels(stem):
    return np.array(Image.open(f"src/{stem}.png"))


def test_import_command_with_base_keeps_splits_and_ids_and_prints_changes(base_images, capsys):
    for index in range(3):
        write_reviewed(f"new/dent{index}.png", DENT, ("Pit", *BOX))
    write_reviewed("new/overruled.png")
    write_reviewed("new/corrected.png", DENT, pixels=read_base_pixels("p0"))
    write_reviewed("new/repeated.png", PIT, pixels=read_base_pixels("p1"))
    write_file(
        write_image("new/unreviewed.png").with_suffix(".json"), make_labelme(PIT, flags={"model_labelled": True})
    )
    write_file("new/index.csv", "image,uncertainty\nunreviewed.png,0.5\n")
    base_files = read_tree("base")
    assert main(["import", "new", "--base", "base", "--out", "out"]) == 0
    images = read_imported()
    assert read_tree("base") == base_files
    assert open_dataset("out").names == ["pit", "scratch", "dent"]
    assert {stem: images[stem] for stem in base_images} == base_images | {"p0": (base_images["p0"].split, [DENT])}
    assert images.keys() - base_images.keys() == {"dent0", "dent1", "dent2", "overruled"}
    assert images["dent0"].boxes == [DENT, PIT]
    assert {images[f"dent{index}"].split for index in range(3)} == {"train", "val", "test"}
    output = capsys.readouterr().out
    for text in ("Added 4 image(s)", "labels of 1 image(s), and skipped 1", "New classes: dent", "not reviewed"):
        assert text in output


@pytest.mark.parametrize(
    ("transform", "drawn_box"),
    [
        (np.fliplr, (50, 50, 100, 90)),
        (np.rot90, (50, 50, 90, 100)),
        (lambda image: np.array(Image.fromarray(image).resize((400, 200))), (200, 100, 300, 180)),
    ],
    ids=["flipped", "rotated", "enlarged"],
)
def test_import_dataset_with_correction_on_edited_copy_maps_boxes_back(base_images, transform, drawn_box):
    write_reviewed("new/copy.jpg", ("dent", *drawn_box), pixels=transform(read_base_pixels("p0")), quality=95)
    assert run_import("new", base="base") == base_images | {"p0": (base_images["p0"].split, [DENT])}


def test_import_dataset_with_reviewed_empty_label_clears_old_boxes(base_images):
    write_reviewed("new/p0.png", pixels=read_base_pixels("p0"))
    assert run_import("new", base="base")["p0"].boxes == []


def test_import_dataset_with_unlabeled_duplicate_keeps_old_boxes(base_images):
    write_reviewed("new/other.png", PIT)
    shutil.copy("src/p0.png", "new/copy.png")
    images = run_import("new", base="base")
    assert images.keys() - base_images.keys() == {"other"}
    assert images["p0"] == base_images["p0"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("p0.txt", "1 0.625 0.7 0.25 0.4"),
        ("p0.json", make_labelme(("scratch", *DENT[1:]), imagePath="../images/p0.png")),
        ("all.json", make_coco(["p0.png"], bbox=[100, 50, 50, 40]) | {"categories": [{"id": 1, "name": "scratch"}]}),
    ],
)
def test_import_dataset_with_only_label_files_corrects_base_images(base_images, name, content):
    write_file(f"new/{name}", content)
    expected = base_images | {"p0": (base_images["p0"].split, [("scratch", *DENT[1:])])}
    assert run_import("new", base="base") == expected


def test_import_dataset_with_reused_file_name_adds_image_under_another(base_images):
    write_reviewed("new/p0.png", DENT)
    images = run_import("new", base="base")
    assert {stem: images[stem] for stem in base_images} == base_images
    assert [images[stem].boxes for stem in images.keys() - base_images.keys()] == [[DENT]]


def test_import_dataset_with_other_light_of_base_part_joins_its_split(base_images):
    stem = next(stem for stem, image in base_images.items() if image.split == "test")
    relit = (read_base_pixels(stem) * np.linspace(0.4, 1.2, 200)).astype(np.uint8)
    write_reviewed("new/train/relit.png", PIT, pixels=relit)
    assert run_import("new", base="base")["relit"].split == "test"


def test_import_dataset_with_base_twice_changes_nothing_more(base_images):
    write_yolo_images("new", 5, "q")
    write_images("new/good", 2, "g")
    first = run_import("new", "first", base="base")
    changes = import_dataset("new", "out", base="first").changes
    assert len(first) == len(base_images) + 7
    assert read_imported() == first
    assert (len(changes.skipped), changes.corrected, changes.new_class_names) == (7, [], [])


def test_import_dataset_with_base_keeps_its_settings(base_images):
    write_file(
        "base/data.yaml", Path("base/data.yaml").read_text().replace("channels: 1", "channels: 3\nwhole_images: yes")
    )
    write_file(write_image("new/q.png").with_suffix(".txt"), YOLO_ROW)
    import_dataset("new", "out", base="base/data.yaml")
    assert (open_dataset("out").channels, open_dataset("out").whole_images) == (3, True)


@pytest.mark.usefixtures("base_images")
def test_import_dataset_with_only_unreviewed_labels_is_refused():
    write_file(write_image("new/a.png").with_suffix(".json"), make_labelme(PIT, flags={"model_labelled": True}))
    with pytest.raises(UserError, match="not reviewed"):
        import_dataset("new", "out", base="base")
