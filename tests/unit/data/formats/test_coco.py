import numpy as np
import pytest
from faster_coco_eval.core import mask as coco_mask
from helpers.label_files import (
    expect_boxes,
    import_boxes,
    make_coco,
    make_exif,
    make_mask,
    read_notes,
    run_import,
    write_file,
    write_image,
    write_images,
)

from ultra_lightdefect.data.formats.run_lengths import decode_coco_mask
from ultra_lightdefect.data.importer import import_dataset

NAMES = ["p0.png", "p1.png", "p2.png"]


def encode_mask(mask):
    encoded = coco_mask.encode(np.asfortranarray(mask, np.uint8))
    return {"size": encoded["size"], "counts": encoded["counts"].decode()}


@pytest.mark.parametrize(
    "fields",
    [
        {"bbox": [25, 5, 30, 40], "attributes": {"rotation": 90.0}},
        {"bbox": ["20", "10", "40", "30"], "category_id": "1"},
        {"bbox": [0.1, 0.1, 0.2, 0.3]},
        {"bbox": [0, 0, 0, 0], "segmentation": [[20, 10, 60, 10], [30, 40, 40, 30]]},
        {"bbox": None, "segmentation": encode_mask(make_mask(value=1))},
        {"bbox": [], "segmentation": {"size": [100, 200], "counts": [2010, *[30, 70] * 39, 30, 14060]}},
    ],
)
def test_read_coco_with_each_geometry_gives_the_box(fields):
    write_images("src/images")
    write_file("src/instances.json", make_coco(NAMES, **fields))
    assert import_boxes() == expect_boxes()


@pytest.mark.parametrize("seed", range(5))
def test_decode_coco_mask_of_random_mask_equals_library(seed):
    mask = np.random.default_rng(seed).random((37, 53)) < 0.02 * 2**seed
    encoded = encode_mask(mask)
    np.testing.assert_array_equal(decode_coco_mask(encoded["counts"], encoded["size"]), mask)


@pytest.mark.parametrize("is_namesake_listed", [True, False])
def test_read_coco_with_missing_image_keeps_its_boxes_off_a_namesake(is_namesake_listed):
    write_images("src/line_a", 4)
    names = [f"line_a/p{index}.png" for index in range(4 if is_namesake_listed else 3)]
    content = make_coco([*names, "line_b/p3.png"])
    content["annotations"][-1]["bbox"] = [100, 50, 30, 30]
    write_file("src/result.json", content)
    assert import_boxes() == expect_boxes(count=len(names))
    assert "line_b/p3.png" in read_notes()


def test_read_coco_per_lot_with_missing_image_keeps_its_boxes_off_another_lot():
    write_images("src/lot1")
    write_images("src/lot2", 1, "q")
    write_file("src/lot1/labels.json", make_coco(NAMES))
    write_file("src/lot2/labels.json", make_coco(["q0.png", "p0.png"], bbox=[100, 50, 30, 30]))
    assert import_boxes() == expect_boxes() | {"q0": [("pit", 100, 50, 130, 80)]}


@pytest.mark.parametrize("annotations", [{}, {"annotations": []}, {"annotations": None}])
def test_read_coco_of_test_list_without_annotations_leaves_images_out(annotations):
    write_images()
    write_images(prefix="q")
    write_file("src/train.json", make_coco(NAMES))
    unlabeled = make_coco(["q0.png", "q1.png", "q2.png"])
    del unlabeled["annotations"]
    write_file("src/image_info_test.json", unlabeled | annotations)
    assert import_boxes() == expect_boxes()


def test_read_coco_keeps_listed_image_without_boxes_and_leaves_out_unlisted_one():
    write_images(count=5)
    content = make_coco([*NAMES, "p3.png"])
    content["annotations"].pop()
    write_file("src/instances.json", content)
    assert import_boxes() == expect_boxes() | {"p3": []}
    assert "p4.png: left out" in read_notes()


def test_read_coco_from_label_studio_with_exif_rotation_keeps_upright_boxes():
    content = make_coco([write_image(f"src/images/p{index}.jpg", exif=make_exif()).name for index in range(3)])
    for image in content["images"]:
        image.update(width=200, height=100)
    write_file("src/result.json", content | {"info": {"contributor": "Label Studio"}})
    assert import_boxes() == expect_boxes()


def test_read_coco_with_names_reused_between_splits_pairs_by_split():
    for split, height in (("train", 5), ("val", 3)):
        write_image(f"src/{split}2017/1.jpg")
        write_file(f"src/annotations/instances_{split}.json", make_coco(["1.jpg"], bbox=[0, 0, 9, height]))
    assert run_import() == {
        "train2017~0~1": ("train", [("pit", 0, 0, 9, 5)]),
        "val2017~0~1": ("val", [("pit", 0, 0, 9, 3)]),
    }


def test_read_coco_with_stems_in_two_formats_pairs_by_extension():
    write_images()
    write_image("src/p0.jpg")
    content = make_coco([*NAMES, "p0.jpg"])
    content["annotations"].pop()
    write_file("src/instances.json", content)
    samples = [sample for members in import_dataset("src", "out").splits.values() for sample in members]
    assert {sample.path.name: sample.is_defective for sample in samples} == dict.fromkeys(NAMES, True) | {
        "p0.jpg": False
    }
