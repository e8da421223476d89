import pytest
from helpers.label_files import (
    BOX,
    YOLO_ROW,
    expect_boxes,
    import_boxes,
    write_file,
    write_images,
    write_yolo_images,
)

from ultra_lightdefect.data.importer import import_dataset
from ultra_lightdefect.errors import UserError


@pytest.mark.parametrize(("shape", "values"), [("[2, 2]", "0.9 0.9 0.8 0.8"), ("[2, 3]", "0.9 0.9 2 0.8 0.8 1")])
def test_read_yolo_files_with_keypoints_uses_only_the_box(shape, values):
    write_yolo_images(row=f"{YOLO_ROW.strip()} {values}")
    write_file("src/data.yaml", f"kpt_shape: {shape}\nnames: [pit]")
    assert import_boxes() == expect_boxes()


def test_read_yolo_files_with_oriented_box_outside_image_clips_it():
    write_yolo_images(row="0 0.25 0.25 0.5 0.5 0.25 0.75 -0.05 0.5")
    assert import_boxes() == expect_boxes(("class_0", 0, 25, 100, 75))


@pytest.mark.parametrize("names", ["[010, no, 1.10, 2024-02-30]", "{0: 010, 1: no, 2: 1.10, 3: 2024-02-30}"])
def test_read_yolo_files_keeps_class_names_as_written(names):
    write_yolo_images()
    write_file("src/data.yaml", f"names: {names}")
    assert import_dataset("src", "out").names == ["010", "no", "1.10", "2024-02-30"]


@pytest.mark.parametrize("name", ["classes.txt", "obj.names", "_darknet.labels", "meta/predefined_classes.txt"])
def test_read_yolo_files_with_each_class_list_names_classes(name):
    write_yolo_images("src/obj_train_data")
    write_file(f"src/{name}", "pit\r\nscratch\r\n")
    write_file("src/staff.yaml", "operators: {names: [a]}")
    assert import_boxes() == expect_boxes()


def test_read_yolo_files_with_class_list_per_directory_merges_by_name():
    write_yolo_images("src/monday")
    write_yolo_images("src/tuesday", prefix="q")
    write_file("src/monday/classes.txt", "pit\nscratch")
    write_file("src/tuesday/classes.txt", "scratch\npit")
    assert import_boxes() == expect_boxes() | expect_boxes(("scratch", *BOX), prefix="q")


def test_read_yolo_files_with_equally_near_class_lists_that_differ_is_refused():
    write_yolo_images("src/data")
    write_file("src/old/classes.txt", "pit\nscratch")
    write_file("src/new/classes.txt", "scratch\npit")
    with pytest.raises(UserError, match="name the classes differently"):
        import_dataset("src", "out")


@pytest.mark.parametrize("label_name", ["p{}.png.txt", "P{}.TXT", "0a1b2c3d-p{}.txt"])
def test_read_yolo_files_with_variant_file_names_finds_images(label_name):
    write_images("src/images")
    write_file("src/classes.txt", "pit")
    for index in range(3):
        write_file(f"src/labels/{label_name.format(index)}", YOLO_ROW)
    assert import_boxes() == expect_boxes()
