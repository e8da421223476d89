from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from helpers.label_files import (
    YOLO_ROW,
    make_texture,
    run_import,
    write_file,
    write_image,
    write_images,
    write_yolo_images,
)

from ultra_lightdefect.data.importer import import_dataset
from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.data.splits import SPLIT_FRACTIONS, assign_splits
from ultra_lightdefect.errors import UserError


def split_lots(lot_sizes, seed):
    """Return the split of each lot of defect-free images."""
    lots = [f"lot{lot}" for lot, size in enumerate(lot_sizes) for _ in range(size)]
    samples = [Sample(Path(), (1, 1), np.zeros(0, np.int64), np.zeros((0, 4)))] * len(lots)
    groups = [group.tolist() for group in np.split(np.arange(len(lots)), np.cumsum(lot_sizes)[:-1])]
    splits = assign_splits(samples, [None] * len(lots), groups, fractions=SPLIT_FRACTIONS, lots=lots, seed=seed)
    return [splits[group[0]] for group in groups]


@pytest.mark.parametrize("count", [3, 10, 40, 200])
def test_assign_splits_with_any_seed_stays_near_target_sizes(count):
    for seed in range(30):
        counts = Counter(split_lots([1] * count, seed))
        for split in ("val", "test"):
            assert max(0.11 * count - 0.5, 1) <= counts[split] <= 0.19 * count + 1


def test_assign_splits_with_tenth_more_images_moves_few():
    moved_counts = [
        np.sum(np.array(split_lots([1] * 110, seed))[:100] != split_lots([1] * 100, seed)) for seed in range(100)
    ]
    assert np.mean(moved_counts) < 0.6
    assert max(moved_counts) <= 4


def test_assign_splits_with_one_dominant_lot_trains_on_it():
    assert {split_lots([100, 5, 5, 5, 5], seed)[0] for seed in range(30)} == {"train"}


def test_import_dataset_without_splits_divides_each_class_by_seed():
    write_yolo_images(count=20)
    write_yolo_images(prefix="q", row="1 .5 .5 .2 .2")
    write_images("fine", 10, "g")
    images = run_import(good="fine")
    counts = Counter((stem[0], image.split) for stem, image in images.items())
    assert [counts["q", split] for split in SPLIT_FRACTIONS] == [1, 1, 1]
    assert all(2 <= counts["p", split] <= 4 and 1 <= counts["g", split] <= 2 for split in ("val", "test"))
    assert run_import(out="same", good="fine") == images != run_import(out="other", good="fine", seed=1)


def test_import_dataset_after_adding_and_renaming_images_keeps_splits():
    paths = write_yolo_images(count=60)
    before = run_import(out="before")
    write_yolo_images(count=6, prefix="a")
    for path in paths:
        for suffix in (".png", ".txt"):
            path.with_suffix(suffix).rename(f"src/new_{path.stem}{suffix}")
    after = run_import()
    assert sum(after[f"new_{stem}"].split != image.split for stem, image in before.items()) <= 2


def test_import_dataset_keeps_duplicates_exposures_augmentations_and_lots_on_one_side():
    for number in range(8):
        texture = make_texture(number)
        relit = (make_texture(10 + number) * np.linspace(0.6, 1.7, 100)[:, None]).clip(0, 255).astype(np.uint8)
        images = {f"c{number}_a": texture, f"c{number}_b": texture[::-1], f"e{number}_a": make_texture(10 + number)}
        images |= {f"e{number}_b": relit, f"lot{number}_x": None, f"lot{number}_y": None}
        images |= {f"r{number}_jpg.rf.00": None, f"r{number}_jpg.rf.ff": None}
        for stem, pixels in images.items():
            write_image(f"src/{stem}.png", pixels)
            write_file(f"src/{stem}.txt", YOLO_ROW)
    sides = {(stem.split("_")[0], image.split) for stem, image in run_import(group=r"^(lot\d+)_").items()}
    assert len(sides) == 32
    assert {split for _, split in sides} == {"train", "val", "test"}


def test_import_dataset_with_unmatched_group_is_refused():
    write_yolo_images()
    with pytest.raises(UserError, match="matches no file name"):
        import_dataset("src", "out", group="board")


def test_import_dataset_without_val_split_takes_it_from_train():
    write_yolo_images("src/train", 17)
    write_yolo_images("src/test", 1, "x")
    images = run_import()
    assert [stem for stem, image in images.items() if image.split == "test"] == ["x0"]
    assert 2 <= sum(image.split == "val" for image in images.values()) <= 4
