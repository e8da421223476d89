import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest
import yaml
from helpers.label_files import YOLO_ROW, read_notes, write_file, write_image

from ultra_lightdefect.cli import main
from ultra_lightdefect.data.audit import audit
from ultra_lightdefect.data.importer import import_dataset
from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.errors import UserError


def make_design(design):
    cells = np.random.default_rng(design).random((16, 20)) < 0.5
    return cv2.GaussianBlur(np.kron(cells, np.ones((10, 10))) * 120 + 50, (0, 0), 0.8).astype(np.uint8)


def write_board(path, design, index, is_defective=True):
    """Write an exposure of `design`, shifted by `index` pixels, with a label file."""
    image = np.roll(make_design(design), index, axis=1) + np.random.default_rng(index).normal(0, 2, (160, 200))
    left = 20 + 30 * index
    if is_defective:
        image[70:78, left : left + 8] = 250
    write_image(path, image.clip(0, 255).astype(np.uint8))
    write_file(Path(path).with_suffix(".txt"), f"0 {(left + 4) / 200} {74 / 160} 0.04 0.05" if is_defective else "")


def write_pairs(image_name="src/{}_defect.png", reference_name="src/{}_good.png", designs=range(4)):
    for design in designs:
        write_board(image_name.format(design), design, 1)
        write_image(reference_name.format(design), make_design(design))


def read_designs(data="out"):
    """Return the design of each image's reference, by the image's stem."""
    dataset = open_dataset(data)
    assert dataset.has_references
    designs = {make_design(design).tobytes(): design for design in range(6)}
    return {
        sample.path.stem: designs[cv2.imread(str(sample.reference_path), cv2.IMREAD_GRAYSCALE).tobytes()]
        for split in dataset.sources
        for sample in dataset.get_samples(split)
    }


@pytest.mark.parametrize(
    ("image_name", "reference_name", "pattern"),
    [
        ("src/{}_defect.png", "src/{}_good.png", "_defect=_good"),
        ("src/scans/{}_Test.png", "src/templates/{}_temp.bmp", "_test=_temp"),
        ("src/scans/{}.png", "src/golden/{}.png", "scans/=golden/"),
        ("src/{}.png", "src/{}_ref.png", "=_ref"),
    ],
)
def test_import_command_with_reference_pattern_pairs_images_and_drops_references(image_name, reference_name, pattern):
    write_pairs(image_name, reference_name)
    assert main(["import", "src", "--out", "first", "--reference-pattern", pattern]) == 0
    shutil.move("first", "out")
    assert read_designs() == {Path(image_name.format(design)).stem: design for design in range(4)}
    assert read_notes() == ""


def test_import_dataset_with_two_patterns_pairs_good_images_and_leaves_out_the_rest():
    write_pairs()
    write_board("src/0_ok.png", 0, 3, is_defective=False)
    write_board("src/5_defect.png", 5, 1)
    write_file("src/1_ok.png", Path("src/1_good.png").read_bytes())
    import_dataset("src", "out", reference_pattern=["_defect=_good", "_ok=_good"])
    assert read_designs() == {f"{design}_defect": design for design in range(4)} | {"0_ok": 0}
    assert "5_defect.png: left out. It has no reference" in read_notes()
    assert "1_ok.png: left out. It is the same file as its reference" in read_notes()


def test_import_dataset_with_single_reference_inside_source_does_not_make_it_a_sample():
    for index in range(4):
        write_board(f"src/{index}.png", 0, index)
    import_dataset("src", "out", reference=write_image("src/golden.png", make_design(0)))
    assert read_designs() == dict.fromkeys("0123", 0)
    assert yaml.safe_load(Path("out/data.yaml").read_text())["reference"] == "references/golden.png"


@pytest.mark.parametrize("image_name", ["design{design}_{index}", "design{design}/{design}{index}", "x{design}{index}"])
def test_import_dataset_with_reference_directory_finds_each_design(image_name):
    expected = {}
    for design in range(3):
        write_image(f"golden/design{design}.png", make_design(design))
        for index in range(3):
            path = Path("src", f"{image_name.format(design=design, index=index)}.png")
            write_board(path, design, index)
            expected[path.stem] = design
    write_board("src/unknown.png", 5, 0)
    import_dataset("src", "out", reference="golden")
    assert read_designs() == expected


def test_import_dataset_of_dataset_with_references_keeps_them():
    write_pairs()
    import_dataset("src", "first", reference_pattern="_defect=_good")
    import_dataset("first", "out", resplit=True, seed=1)
    assert read_designs() == read_designs("first")


def test_import_dataset_with_base_gives_new_images_its_references():
    write_pairs()
    import_dataset("src", "first", reference_pattern="_defect=_good")
    write_board("new/line_0001.png", 2, 4)
    write_pairs("new/{}_defect.png", "new/{}_good.png", designs=[5])
    import_dataset("new", "out", base="first", reference_pattern="_defect=_good")
    assert read_designs() == read_designs("first") | {"line_0001": 2, "5_defect": 5}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"reference_pattern": "_defect"}, "OLD=NEW"),
        ({"reference_pattern": "_bad=_good"}, "for no image, such as 0_defect.png"),
        ({"reference_pattern": "_good=_defect"}, "cannot be a reference"),
        ({"reference": "missing.png"}, "neither an image nor a directory"),
    ],
)
def test_import_dataset_with_invalid_reference_is_refused(options, message):
    write_pairs()
    with pytest.raises(UserError, match=message):
        import_dataset("src", "out", **options)


def write_dataset_with_reference_key(reference):
    write_board("set/train/a.png", 0, 1)
    write_board("set/val/b.png", 0, 2)
    write_image("set/train/golden.png", make_design(0))
    return write_file("set/data.yaml", f"train: train\nval: val\nnames: [pit]\nreference: {reference}")


def test_read_dataset_with_reference_key_excludes_it_and_survives_resolving():
    dataset = open_dataset(write_dataset_with_reference_key("train/golden.png"))
    resolved = write_file("elsewhere/data.yaml", yaml.safe_dump(dataset.build_resolved_config()))
    assert read_designs(dataset) == read_designs(resolved) == {"a": 0, "b": 0}
    assert not [finding for finding in audit(dataset).findings if finding.kind.startswith(("reference", "unreadable"))]


def test_audit_with_bad_references_reports_each():
    file = write_dataset_with_reference_key("pairs.csv")
    write_image("set/other.png", make_design(1))
    write_image("set/val/resaved.bmp", make_design(0))
    write_file("set/truncated.png", Path("set/other.png").read_bytes()[:-900])
    for stem in ("unpaired", "d"):
        write_image(f"set/val/{stem}.png")
        write_file(f"set/val/{stem}.txt", YOLO_ROW)
    rows = ["image,reference", "train/a.png,other.png", "val/d.png,truncated.png"]
    rows += [f"{name},train/golden.png" for name in ("train/golden.png", "val/b.png", "val/resaved.bmp")]
    write_file("set/pairs.csv", "\n".join(rows))
    findings = audit(file).findings[:4]
    assert [(item.kind, [Path(path).name for case in item.files for path in case]) for item in findings] == [
        ("unreadable", ["unpaired.png"]),
        ("unreadable", ["truncated.png"]),
        ("reference-mismatch", ["a.png", "other.png"]),
        ("reference-copy", ["resaved.bmp", "golden.png"]),
    ]
