"""The data sets of the benchmarks, made from a directory that holds `neu-det`, `deeppcb`, `fabric` and `kolektor`."""

import shutil
from collections import defaultdict
from pathlib import Path

import cv2
import numpy as np
import yaml

from ultra_lightdefect.data.importer import import_dataset
from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.data.yolo_layout import create_layout, write_labels
from ultra_lightdefect.runtime.images import read_image

MAX_SHIFT = 8  # pixels, of the val and test frames of `deeppcb-reference`


def prepare_dataset(name: str, source_root: Path, work: Path) -> Path:
    """Return the data file of a data set, which is made in `work/data` on first use.

    Args:
        name: One of the four; `deeppcb-reference`; `deeppcb-pairs`; or `neu-det-COUNT-SEED` for a training subset.
        source_root: Holds the labeled directories.
        work: The benchmark's working directory.
    """
    directory = work / "data" / name
    if not directory.exists():
        if name == "deeppcb-reference":
            _import_repaired_boards(open_dataset(prepare_dataset("deeppcb", source_root, work)).file, directory)
        elif name == "deeppcb-pairs":  # the defective boards alone, unshifted, as published figures use them
            import_dataset(source_root / "deeppcb", directory, reference_pattern="_defect=_good")
        elif name.startswith("neu-det-"):
            count, seed = map(int, name.split("-")[2:])
            _write_subset(prepare_dataset("neu-det", source_root, work), directory, count, seed)
        else:
            import_dataset(source_root / name, directory)
    return directory / "data.yaml"


def _write_subset(data_file: Path, directory: Path, count: int, seed: int) -> None:
    """Take `count` training images, equally many of each class, and all of val and test."""
    dataset = open_dataset(data_file)
    by_class = defaultdict(list)
    for sample in dataset.get_samples("train"):
        by_class[sample.path.name.rpartition("_")[0]].append(str(sample.path))
    rng = np.random.default_rng(seed)
    paths = [path for paths in by_class.values() for path in rng.permutation(paths)[: count // len(by_class)]]
    directory.mkdir(parents=True)
    (directory / "train.txt").write_text("\n".join(paths))
    splits = {split: str(dataset.sources[split][0]) for split in ("val", "test")}
    (directory / "data.yaml").write_text(yaml.safe_dump({"train": "train.txt", **splits, "names": dataset.names}))


def _import_repaired_boards(data_file: Path, directory: Path) -> None:
    """DeepPCB has no second scan of a good board, and a template compared with itself proves nothing.

    So a good board is the defective scan with its labeled boxes replaced from the template, which keeps the real
    differences between two scans everywhere else.
    """
    dataset = open_dataset(data_file)
    source = directory.with_name("repaired-boards")
    create_layout(source, dataset.sources, dataset.names)
    rng = np.random.default_rng(0)
    for split in dataset.sources:
        for sample in (sample for sample in dataset.get_samples(split) if sample.path.stem.endswith("_defect")):
            stem = sample.path.stem.removesuffix("_defect")
            template_path = sample.path.with_stem(f"{stem}_good")
            shutil.copy(template_path, source / "images" / split)
            defective = read_image(sample.path)
            template = read_image(template_path)
            repaired = defective.copy()
            for left, top, right, bottom in sample.xyxy.round().astype(int):
                repaired[top:bottom, left:right] = template[top:bottom, left:right]
            for kind, image, box_count in (("defect", defective, len(sample.xyxy)), ("repaired", repaired, 0)):
                shift = rng.integers(-MAX_SHIFT, MAX_SHIFT, 2, endpoint=True) if split != "train" else np.zeros(2)
                matrix = np.column_stack((np.eye(2), shift))
                path = source / "images" / split / f"{stem}_{kind}.png"
                shifted = cv2.warpAffine(image, matrix, sample.size_wh, borderMode=cv2.BORDER_REPLICATE)
                cv2.imwrite(str(path), shifted)
                xyxy = (sample.xyxy[:box_count] + np.tile(shift, 2)).clip(0, sample.size_wh * 2)
                write_labels(path, Sample(path, sample.size_wh, sample.class_ids[:box_count], xyxy))
    import_dataset(source, directory, reference_pattern=["_defect=_good", "_repaired=_good"])
    shutil.rmtree(source)
