"""Writing a data set in Ultralytics' layout: `data.yaml`, `images/<split>/` and `labels/<split>/`."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import yaml

from ultra_lightdefect.data.samples import Sample, get_label_path


def create_layout(directory: Path, splits: Iterable[str], names: Sequence[str], **settings: object) -> None:
    """Create `data.yaml`, and the empty image and label directories.

    Args:
        directory: The root of the data set.
        splits: The names of its splits.
        names: The class names, by class id.
        **settings: Further keys of `data.yaml`.
    """
    sources = {split: f"images/{split}" for split in splits}
    for split in sources:
        (directory / "images" / split).mkdir(parents=True)
        (directory / "labels" / split).mkdir(parents=True)
    config = sources | {"names": dict(enumerate(names))} | settings
    (directory / "data.yaml").write_text(yaml.safe_dump(config, allow_unicode=True, sort_keys=False), encoding="utf-8")


def write_labels(image_path: Path, sample: Sample) -> None:
    """Write the boxes of `sample` as the label file of `image_path`."""
    get_label_path(image_path).write_text(sample.to_yolo_text(), encoding="utf-8")
