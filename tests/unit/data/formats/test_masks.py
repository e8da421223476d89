from pathlib import Path

import cv2
import numpy as np
import pytest
from helpers.label_files import (
    BOX,
    HEIGHT,
    WIDTH,
    expect_boxes,
    import_boxes,
    make_mask,
    read_notes,
    run_import,
    write_file,
    write_image,
    write_images,
    write_yolo_images,
)
from PIL import Image

OTHER_BOX = (104, 56, 136, 88)
DEFECT = ("defect", *BOX)


def write_masked_images(mask, suffix=".png", **options):
    for path in write_images("src/images"):
        write_image(f"src/masks/{path.stem}{suffix}", mask, **options)


def blur_mask(mask, sigma=1.5):
    return cv2.GaussianBlur(mask, (0, 0), sigma)


def assert_boxes_close(actual, expected):
    assert [box[0] for box in actual] == [box[0] for box in expected]
    np.testing.assert_allclose([box[1:] for box in actual], [box[1:] for box in expected], atol=1)


BINARY_MASKS = {
    "white": make_mask(),
    "one": make_mask(value=1),
    "one_bit": make_mask() > 0,
    "sixteen_bit": make_mask(value=65535, dtype=np.uint16),
    "red": make_mask(value=(255, 0, 0)),
    "antialiased": cv2.resize(make_mask()[::2, ::2], (WIDTH, HEIGHT)),
    "bicubic": cv2.resize(make_mask()[::2, ::2], (WIDTH, HEIGHT), interpolation=cv2.INTER_CUBIC),
    "feathered": blur_mask(make_mask(), 4),
    "antialiased_red": blur_mask(make_mask(value=(200, 30, 30))),
    "black_on_white": make_mask(value=0, background=255),
    "antialiased_black_on_white": blur_mask(make_mask(value=0, background=255)),
    "red_on_white": make_mask(value=(255, 0, 0), background=(255, 255, 255)),
    "alpha_only": make_mask(value=(0, 0, 0, 255)),
    "soft_alpha": blur_mask(make_mask(value=(0, 0, 0, 255))),
    "translucent_on_white": make_mask(value=(255, 255, 255, 100), background=(255, 255, 255, 0)),
    "erased": make_mask(value=(0, 0, 0, 0), background=(0, 0, 0, 255)),
    "opaque_rgba": make_mask(value=(255, 255, 255, 255), background=(0, 0, 0, 255)),
    "half_size": make_mask()[::2, ::2],
}


@pytest.mark.parametrize("kind", BINARY_MASKS)
def test_read_masks_with_each_binary_form_gives_one_box(kind):
    write_masked_images(BINARY_MASKS[kind])
    assert_boxes_close(import_boxes()["p0"], [DEFECT])


@pytest.mark.parametrize("quality", [50, 95])
@pytest.mark.parametrize("kind", ["white", "red", "black_on_white"])
def test_read_masks_saved_as_jpeg_gives_one_box(kind, quality):
    write_masked_images(BINARY_MASKS[kind], ".jpg", quality=quality)
    assert_boxes_close(import_boxes()["p0"], [DEFECT])


@pytest.mark.parametrize("quality", [50, 75, 95])
def test_read_masks_converted_from_jpeg_to_png_gives_one_box(quality):
    mask = cv2.ellipse(make_mask(value=0), (40, 25), (20, 15), 0, 0, 360, 255, -1)
    write_masked_images(np.array(Image.open(write_image("mask.jpg", mask, quality=quality))))
    assert_boxes_close(import_boxes()["p0"], [DEFECT])


def test_read_masks_with_instance_ids_makes_one_class():
    for index, path in enumerate(write_images("src/images", 9)):
        values = range(1, index % 3 + 2)
        write_image(f"src/masks/{path.name}", sum(make_mask((20 * v, 10, 20 * v + 20, 40), v) for v in values))
    assert import_boxes()["p1"] == [("defect", 20, 10, 40, 40), ("defect", 40, 10, 60, 40)]


def test_import_dataset_with_photographs_in_directory_named_like_masks_keeps_them():
    write_yolo_images("src/copper")
    write_yolo_images("src/solder_mask")
    assert all(boxes == [("class_0", *BOX)] for boxes in import_boxes().values())
    assert len(list(Path("out/images").rglob("*.png"))) == 6


@pytest.mark.parametrize("kind", ["white", "black_on_white", "alpha_only"])
def test_read_masks_with_blank_mask_gives_defect_free_image(kind):
    mask = BINARY_MASKS[kind]
    write_masked_images(mask)
    write_image("src/images/blank.png")
    write_image("src/masks/blank.png", np.full_like(mask, mask[0, 0]))
    assert import_boxes() == expect_boxes(DEFECT) | {"blank": []}


def test_read_masks_with_one_inverted_mask_boxes_its_defect():
    write_masked_images(make_mask())
    write_image("src/masks/p0.png", BINARY_MASKS["black_on_white"])
    assert import_boxes() == expect_boxes(DEFECT)


def test_read_masks_with_antialiased_thin_lines_makes_one_class():
    for index, path in enumerate(write_images("src/images", 6)):
        mask = make_mask(OTHER_BOX) if index else make_mask(value=0)
        cv2.line(mask, (20, 10), (60, 15 + 5 * index), 255, 1, cv2.LINE_AA)
        write_image(f"src/masks/{path.name}", blur_mask(mask, 0.4 + 0.2 * index))
    boxes = import_boxes()
    assert [[box[0] for box in boxes[f"p{index}"]] for index in range(6)] == [["defect"]] + [["defect"] * 2] * 5


@pytest.mark.parametrize("other_box", [OTHER_BOX, (60, 10, 100, 40)], ids=["apart", "touching"])
@pytest.mark.parametrize("sigma", [0.01, 0.8])
def test_read_masks_with_two_colors_gives_two_classes(other_box, sigma):
    write_masked_images(blur_mask(make_mask(value=(255, 0, 0)) + make_mask(other_box, (0, 255, 0)), sigma))
    assert_boxes_close(import_boxes()["p0"], [("class_00ff00", *other_box), ("class_ff0000", *BOX)])


@pytest.mark.parametrize("step", [1, 15])
def test_read_masks_with_seventeen_values_gives_seventeen_boxes(step):
    write_masked_images(sum(make_mask((9 * value - 6, 30, 9 * value, 50), value * step) for value in range(1, 18)))
    assert len({box[0] for box in import_boxes()["p0"]}) == 17


def test_read_masks_with_cvat_label_map_uses_its_names_and_background():
    write_file("src/labelmap.txt", "# label:color_rgb:parts:actions\nbackground:40,110,30::\npit:250,50,80::\n")
    for path in write_images("src/JPEGImages"):
        write_image(f"src/SegmentationClass/{path.name}", make_mask(value=(250, 50, 80), background=(40, 110, 30)))
        write_image(f"src/SegmentationObject/{path.name}", make_mask(value=(128, 0, 0)))
    assert import_boxes() == expect_boxes()


def test_read_masks_with_roboflow_class_table_uses_its_names():
    write_file("src/_classes.csv", "Pixel Value, Class\n0, background\n1, scratch\n2, pit\n")
    for path in write_images(suffix=".jpg"):
        write_image(f"src/{path.stem}_mask.png", make_mask(value=2))
    assert import_boxes() == expect_boxes()


def test_read_masks_with_voc_palette_ignores_void_outline():
    write_file("src/class_names.txt", "_background_\nscratch\npit\n")
    indices = make_mask((18, 8, 62, 42), 255)
    indices[make_mask() > 0] = 2
    image = Image.fromarray(indices)
    image.putpalette([0, 0, 0, 128, 0, 0, 0, 128, 0, *[0] * 756, 224, 224, 192])
    for path in write_images("src/JPEGImages", suffix=".jpg"):
        image.save(write_file(f"src/SegmentationClass/{path.stem}.png", ""))
        write_image(f"src/SegmentationClassVisualization/{path.name}")
    assert import_boxes() == expect_boxes()


def test_read_masks_beside_jpeg_images_names_classes_after_directories():
    for class_name in ("dent", "crack"):
        for path in write_images(f"src/{class_name}/Imgs", prefix=class_name, suffix=".jpg"):
            write_image(path.with_suffix(".png"), make_mask())
    expected = expect_boxes(("dent", *BOX), prefix="dent") | expect_boxes(("crack", *BOX), prefix="crack")
    assert import_boxes() == expected


def test_read_masks_with_one_directory_per_class_merges_them():
    for path in write_images("src/images"):
        write_image(f"src/masks/pit/{path.name}", make_mask())
        write_image(f"src/masks/dent/{path.name}", make_mask(OTHER_BOX))
    assert import_boxes() == expect_boxes(("pit", *BOX), ("dent", *OTHER_BOX))


def test_read_masks_in_mvtec_layout_gives_trainable_splits():
    write_images("src/train/good", prefix="00")
    write_images("src/test/good", prefix="00")
    for class_name in ("crack", "cut"):
        for path in write_images(f"src/test/{class_name}", prefix="00"):
            write_image(f"src/ground_truth/{class_name}/{path.stem}_mask.png", make_mask())
    write_image("src/test/cut/003.png")  # its mask is lost
    images = run_import()
    assert len(images) == 12
    for stem, image in images.items():
        class_name = stem.split("~")[0]
        assert image.boxes == ([] if class_name == "good" else [(class_name, *BOX)])
    assert {image.split for image in images.values() if image.boxes} == {"train", "val", "test"}
    assert "splits are not used" in read_notes()


def test_read_masks_in_kolektor_layout_pairs_within_each_directory():
    for index in range(12):
        write_image(f"src/kos{index:02}/Part0.jpg")
        write_image(f"src/kos{index:02}/Part0_label.bmp", make_mask((20, 10, 60, 20 + index)))
    for stem, boxes in import_boxes().items():
        assert boxes == [("defect", 20, 10, 60, 20 + int(stem[3:5]))]


def test_read_masks_in_dagm_layout_keeps_images_without_mask_as_good():
    for split, prefix in (("Train", "057"), ("Test", "000")):
        for path in write_images(f"src/Class1/{split}", 4, prefix, ".PNG")[:3]:
            write_image(path.parent / "Label" / f"{path.stem}_label.PNG", make_mask())
        write_file(f"src/Class1/{split}/Label/Labels.txt", f"1\n{prefix}0\t1\t{prefix}0.PNG\t0\t{prefix}0_label.PNG\n")
    expected = expect_boxes(DEFECT, prefix="057") | expect_boxes(DEFECT, prefix="000")
    assert import_boxes() == expected | {"0573": [], "0003": []}


@pytest.mark.parametrize(
    ("image_name", "mask_name"),
    [("Defect_images/p{}", "Mask_images/p{}_mask1"), ("p{}", "p{}_GT"), ("p{}", "mask_p{}"), ("img/p{}", "gt/p{}")],
)
def test_read_masks_with_each_naming_scheme_finds_images(image_name, mask_name):
    for index in range(3):
        write_image(f"src/{image_name.format(index)}.png")
        write_image(f"src/{mask_name.format(index)}.png", make_mask())
    assert import_boxes() == expect_boxes(DEFECT)


@pytest.mark.parametrize(("pixels", "message"), [(None, "looks like a photograph"), (make_mask()[:50], "(200, 50)")])
def test_read_masks_with_unusable_mask_leaves_image_out(pixels, message):
    write_masked_images(make_mask())
    write_image("src/images/odd.png")
    write_image("src/masks/odd.png", pixels)
    assert import_boxes() == expect_boxes(DEFECT)
    assert message in read_notes()
