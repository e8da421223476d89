import os
from pathlib import Path

import pytest
from helpers.label_files import (
    BOX,
    PIT,
    YOLO_ROW,
    expect_boxes,
    format_voc,
    import_boxes,
    make_coco,
    make_labelme,
    make_mask,
    read_notes,
    run_import,
    write_file,
    write_image,
    write_images,
    write_yolo_images,
)

from ultra_lightdefect.cli import main
from ultra_lightdefect.data.formats import FORMATS, image_index
from ultra_lightdefect.data.importer import import_dataset
from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.errors import UserError

SCRATCH = ("划痕", 100, 50, 200, 100)
DEEP_JSON = "[" * 5000 + "]" * 5000
ALIAS_BOMB = "a0: &a0 [x]\n" + "".join(f"a{i + 1}: &a{i + 1} [{', '.join([f'*a{i}'] * 9)}]\n" for i in range(9))


def write_voc_source():
    for name in ("a.jpg", "钢板 1.2.JPG", "good.png"):
        write_image(f"src/IMAGES/{name}")
    write_file("src/IMAGES/._a.jpg", "resource fork")
    write_image("src/masks/a.png")
    write_file("src/XML/a.xml", format_voc(("pit", 59.0, 39, 21, 11), SCRATCH))
    write_file("src/XML/钢板 1.2.xml", ("\ufeff" + format_voc((" pit ", *BOX))).replace("\n", "\r\n"))
    write_file("src/splits/train.txt", "\ufeffa\r\n\r\nIMAGES\\good.png")
    write_file("src/splits/val.txt", "钢板 1.2 \n")


def write_coco_source():
    categories = [{"id": 17, "name": "划痕"}, {"id": 0, "name": "defects"}, {"id": 5, "name": "pit"}]
    pit = {"image_id": 7, "category_id": 5, "bbox": [20, 10, 40, 30], "iscrowd": 1}
    scratch = {"image_id": "7", "category_id": 17, "bbox": [], "segmentation": [[100, 50, 200, 70, 150, 100]]}
    for split, names, boxes in [("train", ["a.jpg", "good.png"], [pit, scratch]), ("val", ["钢板 1.2.JPG"], [pit])]:
        paths = [write_image(f"src/all/{name}") for name in names]
        images = [{"id": 7 + index, "file_name": f"D:\\x\\{path.name}"} for index, path in enumerate(paths)]
        content = {"images": images, "annotations": boxes, "categories": categories}
        write_file(f"src/instances_{split}2017.json", content)


def write_labelme_source():
    for name in ("train/a.jpg", "train/good.png", "valid/钢板 1.2.JPG"):
        write_image(f"src/{name}")
    write_file("src/train/a.json", make_labelme(("pit", 60, 10, 20, 40), SCRATCH, imagePath="wrong.jpg"))
    write_file("src/valid/other.json", make_labelme(PIT, imagePath="..\\钢板 1.2.JPG", imageData=None))


def write_yolo_source(layout, val_name, class_file_name, class_file_content):
    rows = {"a.jpg": "0 .2 .25 .2 .3\r\n1 .5 .5 1 .7 .75 1", "good.png": "", "钢板 1.2.JPG": f"\ufeff{YOLO_ROW}"}
    for split, (name, text) in zip(("train", "train", val_name), rows.items(), strict=True):
        write_image(Path("src", layout.format(kind="images", split=split), name))
        write_file(Path("src", layout.format(kind="labels", split=split), name).with_suffix(".txt"), text)
    write_file(f"src/{class_file_name}", class_file_content)


def write_mask_source():
    masks = {
        "train/a.jpg": make_mask(value=1) + make_mask(SCRATCH[1:], 2),
        "train/good.png": make_mask(value=0),
        "val/钢板 1.2.JPG": make_mask(value=1),
    }
    for name, mask in masks.items():
        write_image(f"src/images/{name}")
        write_image(Path(f"src/masks/{name}").with_suffix(".png"), mask)


SOURCE_WRITERS = {
    "voc": write_voc_source,
    "coco": write_coco_source,
    "labelme": write_labelme_source,
    "yolo": lambda: write_yolo_source(
        "{kind}/{split}", "held", "set.yaml", "train: images/train\nval: images/held\nnames: [pit, 划痕]"
    ),
    "roboflow": lambda: write_yolo_source(
        "{split}/{kind}", "valid", "data.yaml", "train: /gone\nval: /gone\nnames: [pit, 划痕]"
    ),
    "labelimg": lambda: write_yolo_source("{split}", "val", "train/classes.txt", "pit\r\n划痕\r\n"),
    "masks": write_mask_source,
}


@pytest.mark.parametrize("layout", SOURCE_WRITERS)
def test_import_dataset_with_each_format_gives_same_dataset(layout):
    SOURCE_WRITERS[layout]()
    pit, scratch = (("class_1", *BOX), ("class_2", *SCRATCH[1:])) if layout == "masks" else (PIT, SCRATCH)
    assert run_import() == {"a": ("train", [pit, scratch]), "good": ("train", []), "钢板 1.2": ("val", [pit])}
    assert open_dataset("out").names == [pit[0], scratch[0]]


def test_import_command_prints_each_repair(capsys):
    write_voc_source()
    write_image("src/IMAGES/unlisted.jpg")
    write_file("src/XML/a.xml", format_voc(("pit", 0, 0, 230, 50), ("pit", 0, 0, 230, 50)))
    assert main(["import", "src", "--out", "out"]) == 0
    assert open_dataset("out").get_samples("train")[0].xyxy.tolist() == [[0, 0, 200, 50]]
    output = capsys.readouterr().out
    for text in ("clipped to the image", "1 repeated", "unlisted.jpg: left out", "good.png: kept as"):
        assert text in output


@pytest.mark.parametrize(
    ("layout", "name", "content", "message"),
    [
        ("voc", "XML/a.xml", "<annotation><object>", "a.xml is not readable XML"),
        ("voc", "XML/a.xml", "", "a.xml is not readable XML"),
        ("voc", "XML/a.xml", '<?xml version="1.0" encoding="ANSI"?><annotation/>', "a.xml is not readable XML"),
        ("voc", "XML/a.xml", "<annotations><image/></annotations>", "a.xml is in no format"),
        ("voc", "XML/a.xml", format_voc(("pit", 1, 1, "1,5", 9)), "a.xml, object 1: expected"),
        ("voc", "XML/a.xml", format_voc(("pit", 1, 1, 9, "inf")), "four numbers"),
        ("voc", "XML/a.xml", format_voc(("pit", 300, 1, 400, 9)), "outside the 200 x 100 image"),
        ("voc", "XML/a.xml", format_voc(("", *BOX)), "no class name"),
        ("voc", "IMAGES/a.jpg", "", "a.jpg is not a readable image"),
        ("labelme", "train/a.json", '{"shapes": [', "not valid JSON"),
        ("labelme", "train/a.json", '{"shapes": [{"label": "x", "points": []}]}', "expected LabelMe"),
        ("yolo", "labels/train/a.txt", "2 .5 .5 .1 .1", "no such class"),
        ("yolo", "labels/train/a.txt", "see notes", "a.txt is in no format"),
        ("yolo", "labels/train/a.txt", YOLO_ROW.encode("utf-16"), "not UTF-8"),
    ],
)
def test_import_dataset_with_unusable_labels_leaves_image_out(layout, name, content, message):
    SOURCE_WRITERS[layout]()
    write_file(Path("src", name), content)
    images = run_import()
    assert "a" not in images
    assert images["钢板 1.2"].boxes == [PIT]
    assert message in read_notes()


@pytest.mark.parametrize(
    ("layout", "name", "content", "message"),
    [
        ("voc", "IMAGES/a.png", "", "could belong to"),
        ("voc", "old/a.xml", format_voc(PIT), "both label"),
        ("voc", "splits/val.txt", "a", "both train and val"),
        ("voc", "splits/val.txt", "a".encode("utf-16"), "not UTF-8"),
        ("voc", "XML/a.xml", "<a>" * 5000 + "</a>" * 5000, r"a\.xml is nested deeper"),
        ("coco", "instances_val2017.json", '{"images": [', "not valid JSON"),
        ("coco", "instances_val2017.json", '{"images": [{}], "categories": []}', "not valid COCO"),
        ("coco", "instances_val2017.json", DEEP_JSON, r"val2017\.json is nested deeper"),
        ("yolo", "set.yaml", f"names: {DEEP_JSON}", r"set\.yaml .* nest"),
        ("yolo", "set.yaml", f"{ALIAS_BOMB}names: *a9", r"set\.yaml expands to over"),
        ("yolo", "set.yaml", "names: &names [*names]", r"set\.yaml expands to over"),
    ],
    ids=range(11),
)
def test_import_dataset_with_ambiguous_or_oversized_source_writes_nothing(layout, name, content, message):
    SOURCE_WRITERS[layout]()
    write_file(Path("src", name), content)
    with pytest.raises(UserError, match=message):
        import_dataset("src", "out")
    assert list(Path().iterdir()) == [Path("src")]


def test_import_dataset_without_labels_shows_layouts():
    write_images()
    write_file("src/via.json", {"p0.png": {"filename": "p0.png", "regions": []}})
    with pytest.raises(UserError, match=r"via\.json is in no format") as raised:
        import_dataset("src", "out")
    assert all(label_format.example in str(raised.value) for label_format in FORMATS.values())


def test_import_dataset_with_mixed_formats_merges_them():
    write_file("src/classes.txt", "pit\n")
    write_yolo_images()
    write_file(write_image("src/q0.png").with_suffix(".xml"), format_voc(PIT))
    write_file(write_image("src/q1.png").with_suffix(".json"), make_labelme(PIT))
    write_file("src/more.json", make_coco([write_image("src/q2.png").name]))
    assert import_boxes() == expect_boxes() | expect_boxes(prefix="q")


def test_import_dataset_with_two_formats_on_one_image_keeps_each_defect_once():
    for path in write_yolo_images():
        write_file(path.with_suffix(".xml"), format_voc(PIT))
    write_file("src/p0.json", make_labelme(("pit", 21, 10, 60, 41), SCRATCH))
    imported = import_dataset("src", "first")
    assert (imported.format, imported.names) == ("voc, labelme", ["pit", "划痕"])
    assert import_boxes() == expect_boxes() | {"p0": [PIT, SCRATCH]}
    assert import_boxes(out="yolo", format="yolo") == expect_boxes(("class_0", *BOX))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("notes.json", ""),
        ("notes.json", {"categories": [{"id": 0, "name": "pit"}], "info": {}}),
        ("camera.yml", "%YAML:1.0\n---\nK: !!opencv-matrix\n  rows: 3\n"),
        ("camera.xml", "<opencv_storage><K>1 0 0</K></opencv_storage>"),
        ("camera_matrix.txt", "500.0 0.0 320.0 0.0\n0.0 500.0 240.0 0.0\n"),
        ("lot2/run.json", '{"line": 2}'),
        ("meta.yaml", "date: 2024-02-30"),
        ("log.csv", "image,temperature\np0.png,20\n"),
        ("log.csv", b"\x00\xff\xfe" * 9),
        ("README.txt", "Lot 1 and lot 2".encode("utf-16")),
        ("test.txt", "remember the lamp"),
        ("lot1/p0.json", {"exposure_ms": 2}),
        ("lot1/p0.xml", "<camera gain='2'/>"),
        ("lot1/clean.json", {"exposure_ms": 2}),
    ],
)
def test_import_dataset_with_unrelated_file_gives_same_result(name, content):
    write_yolo_images("src/lot1")
    write_yolo_images("src/lot2", prefix="q")
    write_image("src/lot1/clean.png")
    expected = run_import(out="expected")
    write_file(Path("src", name), content)
    assert run_import() == expected
    assert len(expected) == 7
    assert read_notes() == read_notes("expected")


def test_import_dataset_with_identical_image_in_two_directories_keeps_one():
    for path in write_images("src/1"):
        write_file(f"src/label/{path.stem}.xml", format_voc(PIT))
    write_file("src/2/p2.png", Path("src/1/p2.png").read_bytes())
    assert import_boxes() == expect_boxes()


@pytest.mark.parametrize("suffix", [".pgm", ".gif"])
def test_import_dataset_with_format_that_ultralytics_lacks_writes_png(suffix):
    for path in write_images(suffix=suffix):
        write_file(path.with_suffix(".xml"), format_voc(PIT))
    assert import_boxes() == expect_boxes()
    assert {path.suffix for path in Path("out").glob("images/*/*")} == {".png"}


def test_find_image_with_repeated_stems_examines_few_images(monkeypatch):
    root = Path("src")
    index = image_index.ImageIndex(root, [root / f"images/part{number}/top.png" for number in range(2000)])
    calls = []
    extract_keys = image_index._extract_keys
    monkeypatch.setattr(image_index, "_extract_keys", lambda names: calls.append(names) or extract_keys(names))
    assert index.find_image(root / "xml/part7_labels/top.xml", "top") == root / "images/part7/top.png"
    assert len(calls) < 20


@pytest.mark.parametrize(("out", "message"), [("mine", "already has something"), ("src/out", "inside the source")])
def test_import_dataset_with_used_output_directory_is_refused(out, message):
    write_voc_source()
    write_file("mine/notes.txt", "mine")
    with pytest.raises(UserError, match=message):
        import_dataset("src", out)


@pytest.mark.parametrize("exists", [False, True])
def test_import_dataset_with_write_error_leaves_no_partial_output(exists, monkeypatch):
    write_voc_source()
    if exists:
        Path("out").mkdir()
    monkeypatch.setattr("ultra_lightdefect.data.dataset_writer.write_labels", lambda *_: os.write(-1, b""))
    with pytest.raises(OSError, match="Bad file"):
        import_dataset("src", "out")
    assert sorted(map(str, Path().iterdir())) == (["out", "src"] if exists else ["src"])
    assert not list(Path("out").glob("*"))


def test_import_dataset_into_empty_directory_never_renames_onto_it(monkeypatch):
    """Windows cannot rename a directory onto an existing one."""

    def forbid_existing_directory(original):
        def rename(source, target):
            assert not Path(target).is_dir()
            return original(source, target)

        return rename

    write_voc_source()
    Path("out").mkdir()
    for name in ("rename", "replace"):
        monkeypatch.setattr(os, name, forbid_existing_directory(getattr(os, name)))
    assert len(run_import()) == 3
    assert sorted(path.name for path in Path("out").iterdir()) == ["data.yaml", "images", "import-notes.log", "labels"]


def test_open_dataset_with_raw_directory_follows_its_changes(caplog):
    write_voc_source()
    first = open_dataset("src")
    assert first.names == ["pit", "划痕"]
    assert "1 label(s) or image(s)" in caplog.text
    write_image("src/audit.sheet.jpg")
    write_file("src/run/run.json", {"version": 1, "job": {}})
    write_file("src/run/data.yaml", "names: [x]")
    assert open_dataset("src").file == first.file
    write_file("src/XML/a.xml", format_voc(("dent", *BOX)))
    assert open_dataset("src").names == ["dent", "pit"]
