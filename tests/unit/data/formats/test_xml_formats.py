import math

import cv2
import numpy as np
import pytest
from helpers.label_files import (
    PIT,
    expect_boxes,
    format_voc,
    import_boxes,
    make_exif,
    make_mask,
    read_notes,
    run_import,
    write_file,
    write_image,
    write_images,
)

from ultra_lightdefect.data.dataset import read_dataset
from ultra_lightdefect.runtime.images import read_image

ROTATION = "<attributes><attribute><name>rotation</name><value>90.0</value></attribute></attributes>"
PART = "<part><name>rim</name><bndbox><xmin>1</xmin><ymin>1</ymin><xmax>5</xmax><ymax>5</ymax></bndbox></part>"
CVAT_BOX = '<box label="pit" xtl="20" ytl="10" xbr="60" ybr="40"/>'


def format_object(geometry):
    return f"<annotation><object><name>pit</name>{geometry}</object></annotation>"


def write_cvat(shapes_by_name, meta=""):
    images = "".join(f'<image name="{name}">{shapes}</image>' for name, shapes in shapes_by_name.items())
    write_file("src/annotations.xml", f"<annotations><version>1.1</version>{meta}{images}</annotations>")


@pytest.mark.parametrize(
    "content",
    [
        format_voc(("pit", 25, 5, 55, 45), extra=ROTATION),
        format_voc(PIT, extra=PART),
        format_voc(PIT).replace("<annotation>", '<Annotation xmlns="urn:x">').replace("</annotation>", "</Annotation>"),
        format_voc(("pit", 40, 20, 120, 80), size_wh=(400, 200)),
        format_voc(PIT, size_wh=(64, 64)),
        format_voc(PIT).encode("utf-16"),
        format_object(f"<robndbox><cx>40</cx><cy>25</cy><w>30</w><h>40</h><angle>{math.pi / 2}</angle></robndbox>"),
        format_object("<polygon><pt><x>20</x><y>10</y></pt><pt><x>60</x><y>40</y></pt></polygon>"),
    ],
    ids=["rotated", "part", "namespace", "resized", "wrong_size", "utf16", "rolabelimg", "labelme_xml"],
)
def test_read_voc_with_each_variant_gives_the_box(content):
    for path in write_images():
        write_file(path.with_suffix(".xml"), content)
    assert import_boxes() == expect_boxes()


@pytest.mark.parametrize("orientation", [5, 6, 7, 8])
def test_read_voc_drawn_before_exif_rotation_puts_box_on_defect(orientation):
    for path in write_images():
        write_file(path.with_suffix(".xml"), format_voc(PIT))
    path = write_image("src/a.jpg", make_mask(), exif=make_exif(orientation))
    write_file("src/a.xml", format_voc(PIT, size_wh=(200, 100)))
    x, y, width, height = cv2.boundingRect((read_image(path) > 127).view(np.uint8))
    assert import_boxes()["a"] == [("pit", x, y, x + width, y + height)]


@pytest.mark.parametrize(
    "shape",
    [
        CVAT_BOX,
        '<box label="pit" xtl="25" ytl="5" xbr="55" ybr="45" rotation="270"><attribute name="a">1</attribute></box>',
        '<polygon label="pit" points="20,10;60,20;30,40"/><tag label="bad"/>',
        '<polyline label="pit" points="20.0,40.0;60.0,10.0"/>',
        '<ellipse label="pit" cx="40" cy="25" rx="15" ry="20" rotation="90"/>',
        '<mask label="pit" rle="0, 1200" left="20" top="10" width="40" height="30"/>',
    ],
)
def test_read_cvat_with_each_shape_gives_the_box(shape):
    write_cvat({f"upload/{path.name}": shape for path in write_images("src/images")})
    assert import_boxes() == expect_boxes()


def test_read_cvat_keeps_only_images_that_are_listed_as_good(tmp_path):
    write_images(count=7)
    labels = "".join(f"<label><name>{name}</name></label>" for name in ("unused", "scratch", "pit"))
    shapes = {"p0.png": CVAT_BOX, "p1.png": CVAT_BOX, "p2.png": CVAT_BOX.replace("pit", "scratch"), "p3.png": ""}
    shapes |= {"p4.png": '<tag label="OK"/>', "p5.png": '<tag label="pit"/>'}
    write_cvat(shapes, f"<meta><task><labels>{labels}</labels></task></meta>")
    assert import_boxes() == expect_boxes(count=2) | {"p2": [("scratch", *PIT[1:])], "p3": [], "p4": []}
    assert "tags it as 'pit'" in read_notes()
    assert read_dataset(tmp_path / "out/data.yaml").names == ["scratch", "pit"]


def test_read_cvat_project_with_repeated_names_uses_subsets():
    images = ""
    for subset, shapes in (("Train", CVAT_BOX), ("Validation", "")):
        write_image(f"src/images/{subset}/1.png")
        images += f'<image name="1.png" subset="{subset}">{shapes}</image>'
    write_file("src/annotations.xml", f"<annotations>{images}</annotations>")
    assert run_import() == {"Train~0~1": ("train", [PIT]), "Validation~0~1": ("val", [])}


def test_read_cvat_video_gives_boxes_of_frames_inside_track():
    write_images("src/images", 4, "frame_00000", ".PNG")
    boxes = "".join(
        f'<box frame="{frame}" outside="{int(frame == 3)}" xtl="20" ytl="10" xbr="60" ybr="40"/>' for frame in range(4)
    )
    write_file("src/annotations.xml", f'<annotations><track id="0" label="pit">{boxes}</track></annotations>')
    assert import_boxes() == expect_boxes(prefix="frame_00000") | {"frame_000003": []}
