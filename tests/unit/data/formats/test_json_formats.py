"""LabelMe, X-AnyLabeling, Label Studio and Create ML."""

from itertools import groupby

import numpy as np
import pytest
from helpers.label_files import (
    BOX,
    PIT,
    expect_boxes,
    import_boxes,
    make_labelme,
    make_mask,
    read_notes,
    write_file,
    write_image,
    write_images,
)

from ultra_lightdefect.data.importer import import_dataset

RECTANGLE = {"x": 10, "y": 10, "width": 20, "height": 30, "rotation": 0}


def write_labelme_images(content):
    for path in write_images():
        write_file(path.with_suffix(".json"), content)


def encode_brush(mask):
    """Encode as Label Studio does: 8-bit values in repeated runs, with lengths of 3, 4, 8 or 16 bits."""
    values = np.repeat(mask.ravel(), 4).tolist()
    bits = f"{len(values):032b}{7:05b}" + "".join(f"{size - 1:04b}" for size in (3, 4, 8, 16))
    for value, run in groupby(values):
        bits += f"111{len(list(run)) - 1:016b}{value:08b}"
    return [int(bits[start : start + 8].ljust(8, "0"), 2) for start in range(0, len(bits), 8)]


def make_task(url, *values, **annotation_fields):
    results = [{"id": "region", "original_width": 200, "original_height": 100, "value": value} for value in values]
    return {"data": {"image": url}, "annotations": [{"result": results} | annotation_fields]}


@pytest.mark.parametrize(
    ("shape_type", "points", "expected"),
    [
        ("circle", [[50, 40], [56, 48]], (40, 30, 60, 50)),
        ("line", [[10, 30], [190, 30]], (10, 28.5, 190, 31.5)),
        ("linestrip", [[10, 30], [50, 80], [90, 20]], (10, 20, 90, 80)),
        ("point", [[10, 30]], (8.5, 28.5, 11.5, 31.5)),
        ("rectangle", [[20, 10], [60, 10], [60, 40], [20, 40]], BOX),
        ("rotation", [[40, 10], [60, 25], [40, 40], [20, 25]], BOX),
    ],
)
def test_read_labelme_with_each_shape_gives_enclosing_box(shape_type, points, expected):
    write_labelme_images({"shapes": [{"label": "pit", "shape_type": shape_type, "points": points}]})
    assert import_boxes() == expect_boxes(("pit", *expected))


@pytest.mark.parametrize("label", ["__ignore__", "_background_"])
def test_read_labelme_with_reserved_label_makes_no_class(label):
    write_labelme_images(make_labelme(PIT, (label, 100, 10, 150, 40)))
    assert import_boxes() == expect_boxes()


def test_read_labelme_with_class_in_two_cases_takes_the_common_one():
    write_labelme_images(make_labelme(PIT))
    write_file("src/p0.json", make_labelme(("Pit", *BOX)))
    assert import_boxes() == expect_boxes()


def test_read_labelme_with_equivalent_spellings_makes_one_class():
    write_labelme_images(make_labelme(("piqu\u0302re\xa0 fine", *BOX), imageWidth="200", imageHeight=100.0))
    write_file("src/p0.json", make_labelme((" piq\xfbre fine", *BOX)))
    imported = import_dataset("src", "out")
    assert (imported.names, imported.notes) == (["piq\xfbre fine"], [])


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (make_labelme(PIT, flags={"model_labelled": True, "reviewed": False}), None),
        (make_labelme(flags={"model_labelled": True}), None),
        (make_labelme(PIT, flags={"model_labelled": True, "reviewed": True}), [PIT]),
        (make_labelme(flags={"model_labelled": True, "reviewed": True}), []),
        (make_labelme(PIT, flags={"model_labelled": True}, checked=True), [PIT]),
        (make_labelme(flags={"scratch": True}), None),
        (make_labelme(flags={"scratch": False, "OK": True}), []),
        (make_labelme(("__ignore__", *BOX)), None),
    ],
)
def test_read_labelme_takes_only_reviewed_and_complete_labels(content, expected):
    write_labelme_images(make_labelme(PIT))
    write_file(write_image("src/new.png").with_suffix(".json"), content)
    assert import_boxes().get("new") == expected
    assert ("new.png: left out" in read_notes()) == (expected is None)


def test_read_labelme_with_accept_unreviewed_takes_detections():
    write_labelme_images(make_labelme(PIT, flags={"model_labelled": True, "reviewed": False}))
    assert import_boxes(accept_unreviewed=True) == expect_boxes()


@pytest.mark.parametrize(
    "values",
    [
        [RECTANGLE | {"rectanglelabels": ["pit"]}],
        [{"x": 30, "y": 10, "width": 15, "height": 40, "rotation": 90, "rectanglelabels": ["pit"]}],
        [RECTANGLE, RECTANGLE | {"labels": ["pit"]}, {"choices": ["defective"]}],
        [{"points": [[10, 10], [30, 20], [15, 40]], "polygonlabels": ["pit"]}],
        [{"x": 20, "y": 25, "radiusX": 10, "radiusY": 15, "ellipselabels": ["pit"]}],
        [{"format": "rle", "rle": encode_brush(make_mask()), "brushlabels": ["pit"]}],
    ],
    ids=["rectangle", "rotated", "separate_label", "polygon", "ellipse", "brush"],
)
def test_read_label_studio_with_each_region_gives_the_box(values):
    write_file("src/project.json", [make_task(f"/data/upload/1/{path.name}", *values) for path in write_images()])
    assert import_boxes() == expect_boxes()


@pytest.mark.parametrize(
    "url",
    ["/data/upload/3/0a1b2c3d-a b{}.png", "/data/local-files/?d=lot%201/a%20b{}.png", "s3://bucket/a%20b{}.png?key=1"],
)
def test_read_label_studio_with_each_url_finds_the_image(url):
    write_images("src/images", prefix="a b")
    value = RECTANGLE | {"rectanglelabels": ["pit"]}
    write_file("src/project.json", [make_task(url.format(index), value) for index in range(3)])
    assert import_boxes() == expect_boxes(prefix="a b")


def test_read_label_studio_takes_only_submitted_annotations():
    write_images(count=8)
    value = RECTANGLE | {"rectanglelabels": ["pit"]}
    tasks = [make_task(f"p{index}.png", value) for index in range(3)]
    tasks[0]["annotations"] += make_task("", value | {"x": 10.5})["annotations"]
    tasks += [make_task("p3.png"), make_task("p4.png", was_cancelled=True), make_task("p5.png", {"choices": ["NG"]})]
    tasks.append({"data": {"image": "p6.png"}, "annotations": [], "predictions": tasks[1]["annotations"]})
    write_file("src/project.json", tasks)
    assert import_boxes() == expect_boxes() | {"p3": []}


def test_read_label_studio_json_min_gives_the_box():
    region = RECTANGLE | {"rectanglelabels": ["pit"], "original_width": 200}
    tasks = [{"image": path.name, "annotation_id": 1, "label": [region]} for path in write_images(count=5)]
    del tasks[3]["label"]
    tasks[4] = {"image": "p4.png", "id": 5}
    write_file("src/project.json", tasks)
    assert import_boxes() == expect_boxes() | {"p3": []}


def test_read_createml_gives_the_box():
    annotation = {"label": "pit", "coordinates": {"x": 40, "y": 25, "width": 40, "height": 30}}
    for path in write_images():
        write_file(path.with_suffix(".json"), [{"image": path.name, "annotations": [annotation]}])
    assert import_boxes() == expect_boxes()
