from pathlib import Path

import pytest
import yaml
from helpers.label_files import BOX, YOLO_ROW, format_voc, make_exif, write_file, write_image
from support import ROOT

from ultra_lightdefect.data import documents, image_headers
from ultra_lightdefect.data.dataset import read_dataset
from ultra_lightdefect.data.demo import write_demo
from ultra_lightdefect.data.image_headers import read_image_header
from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.images import read_image

SHIPPED_FILES = sorted((ROOT / "cfg/datasets").glob("*.yaml"))


def write_single_image_dataset(labels, config="train: images/a\nval: images/a\nnames: [x, y]"):
    write_image("set/images/a/1.png")
    write_file("set/labels/a/1.txt", labels)
    write_file("set/data.yaml", config)
    return open_dataset("set")


def write_dataset_with_unlabeled_image():
    for split in ("train", "val"):
        write_image(f"set/images/{split}/{split}.png")
        write_file(f"set/labels/{split}/{split}.txt", YOLO_ROW)
    write_image("set/images/val/x.png")
    write_file("set/data.yaml", "train: images/train\nval: images/val\nnames: [pit]")


def read_val_boxes():
    return {sample.path.stem: sample.xyxy.round().tolist() for sample in open_dataset("set").get_samples("val")}


@pytest.mark.parametrize(
    "labels",
    ["1 0.5 0.5 0.2 0.4\n", "\ufeff1.0\t0.5  .5 2e-1 0.4 \r\n\r\n", "1 .4 .3 .6 .3 .5 .7", "1 .5 .5 .2 .4\n" * 2],
)
def test_get_samples_with_each_spelling_gives_the_box(labels):
    (sample,) = write_single_image_dataset(labels).get_samples("val")
    assert sample.class_ids.tolist() == [1]
    assert sample.xyxy.round(6).tolist() == [[80, 30, 120, 70]]


def test_get_samples_with_keypoints_uses_only_the_box():
    config = "train: images/a\nval: images/a\nnames: [no]\nkpt_shape: [2, 2]"
    dataset = write_single_image_dataset("0 .5 .5 .2 .4 .1 .1 .9 .9", config)
    assert dataset.names == ["no"]
    assert dataset.get_samples("val")[0].xyxy.round(6).tolist() == [[80, 30, 120, 70]]


@pytest.mark.parametrize(
    "row", ["2 .5 .5 .2 .2", "0 50 50 20 20", "0 0,5 0,5 0,2 0,2", "0 .5 .5 .2 .2 .9", "0 nan 0 0 0", "0.5 0 0 0 0"]
)
def test_get_samples_with_invalid_label_names_the_line(row):
    with pytest.raises(UserError, match=r"1\.txt, line 2"):
        write_single_image_dataset(f"0 .5 .5 .1 .1\n{row}").get_samples("val")


@pytest.mark.parametrize(("module", "limit"), [(documents, "MAX_TEXT_BYTES"), (image_headers, "MAX_PIXELS")])
def test_get_samples_with_oversized_file_is_refused(module, limit, monkeypatch):
    monkeypatch.setattr(module, limit, 100)
    with pytest.raises(UserError, match="over the limit"):
        write_single_image_dataset("0 .5 .5 .1 .1\n" * 10).get_samples("val")


@pytest.mark.parametrize(
    "label_name",
    ["labels/train/x.txt", "labels/x.txt", "images/val/x.txt", "labels/val/x.png.txt", "labels/val/X.TXT"],
)
def test_get_samples_with_misplaced_label_file_uses_it(label_name):
    write_dataset_with_unlabeled_image()
    write_file(f"set/{label_name}", YOLO_ROW)
    assert read_val_boxes()["x"] == [list(BOX)]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("labels/val/y.txt", YOLO_ROW),
        ("labels/val/x.xml", format_voc(("pit", *BOX))),
        ("images/val/x.json", {"shapes": [{"label": "pit", "points": [[1, 1], [9, 9]]}]}),
    ],
)
def test_get_samples_with_possibly_lost_label_leaves_image_out(name, content, caplog):
    write_dataset_with_unlabeled_image()
    fingerprint = open_dataset("set").compute_fingerprint()
    write_file(f"set/{name}", content)
    assert read_val_boxes().keys() == {"val"}
    assert "x.png" in caplog.text
    assert open_dataset("set").compute_fingerprint() == fingerprint


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("labels/val/classes.txt", "pit"),
        ("labels/val/y.txt", ""),
        ("labels/val/val.xml", format_voc(("pit", *BOX))),
        ("labels/spare/z.txt", YOLO_ROW),
    ],
)
def test_get_samples_with_nothing_suggesting_lost_label_keeps_image(name, content):
    write_dataset_with_unlabeled_image()
    write_image("set/images/spare/z.png")
    write_file(f"set/{name}", content)
    assert read_val_boxes()["x"] == []


@pytest.mark.parametrize(
    "config",
    [
        "train: ../images/a\nval: ../images/a\nnc: 2",
        "path: set\ntrain: images/a\nval: [images/a]\nnames: {1: y, 0: x}",
        "path: .\ntrain: list.txt\nval: list.txt\nnames: [x, y]\ntest:",
    ],
)
def test_read_dataset_with_each_style_finds_images(config):
    write_file("set/list.txt", "./images/a/1.png\r\n")
    dataset = write_single_image_dataset("1 .5 .5 .2 .4", config)
    assert [sample.path for sample in dataset.get_samples("val")] == [Path("set/images/a/1.png").resolve()]
    assert len(dataset.names) == 2


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("train: [", "not valid YAML"),
        ("train: images/a\nnames: [x]", "must have `train:` and `val:`"),
        ("train: images/a\nval: images/b\nnames: [x]", "b, which does not exist"),
        ("train: images/a\nval: images/a\nnames: {1: x}", "numbered from 0"),
        ("train: images/a\nval: images/a\nnames: [x, x]", "different"),
        ("train: images/a\nval: images/a\nnc: 99999999999", "must list the classes"),
        ("train: images/a\nval: images/a\nnames: [x]\nchannels: 4", "channels: 4"),
    ],
)
def test_read_dataset_with_invalid_file_names_the_cause(config, message):
    with pytest.raises(UserError, match=message):
        write_single_image_dataset("", config)


def test_compute_fingerprint_equals_value_in_released_run_directories():
    fixtures = ROOT / "tests/compatibility/format_1"
    stored = {documents.read_json(path)["job"]["data"] for path in fixtures.rglob("run.json")}
    assert read_dataset(fixtures / "data/data.yaml").compute_fingerprint() in stored


@pytest.mark.parametrize("file", SHIPPED_FILES, ids=lambda file: file.stem)
def test_open_dataset_with_shipped_name_checks_class_order(file):
    config = yaml.safe_load(file.read_text())
    for split in ("train", "val", "test"):
        write_image(Path(config["path"], config[split], "1.png"))
    assert len(open_dataset(file.name).get_samples("test")) == 1
    write_file(Path(config["path"], "data.yaml"), yaml.safe_dump(config | {"names": config["names"][::-1]}))
    with pytest.raises(UserError, match="Give the latter as data"):
        open_dataset(file.name)


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp"])
def test_read_image_header_with_exif_rotation_gives_size_of_pixels(suffix):
    path = write_image(f"rotated.{suffix}", exif=make_exif())
    assert read_image_header(path).size_wh == read_image(path).shape[1::-1] == (100, 200)


def test_read_json_with_brackets_inside_strings_is_not_nested():
    content = ["[" * 500, '\\"' + "{" * 500, "", {"a": "\\"}]
    assert documents.read_json(write_file("a.json", content)) == content


def test_write_demo_is_deterministic_labeled_and_distinct(demo_dataset):
    write_demo(Path("again"), {"train": 3})
    name = "images/train/synthetic_train_002.png"
    assert Path("again", name).read_bytes() == (demo_dataset.parent / name).read_bytes()
    dataset = open_dataset(demo_dataset)
    samples = [sample for split in dataset.sources for sample in dataset.get_samples(split)]
    assert dataset.synthetic
    assert len({sample.path.read_bytes() for sample in samples}) == len(samples)
    for sample in samples[:30]:
        for left, top, right, bottom in sample.xyxy[sample.class_ids == dataset.names.index("hole")]:
            assert read_image(sample.path)[int(top + bottom) // 2, int(left + right) // 2].max() < 50
