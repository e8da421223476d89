"""`lightdefect audit`: what will go wrong, found before hours of training."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from ultra_lightdefect.data.dataset import Dataset, ImageScan
from ultra_lightdefect.data.geometry import MIN_DEFECT_PIXELS, choose_geometry, round_to_stride
from ultra_lightdefect.data.leakage import Leak, find_leaks
from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.data.reference_audit import check_references
from ultra_lightdefect.data.samples import Sample, get_label_path
from ultra_lightdefect.runtime.boxes import compute_areas
from ultra_lightdefect.schemas.audit import Audit, Finding

MIN_BOX_COUNTS = {"train": 20, "val": 5, "test": 5}  # of a class that is not rare
MAX_SMALL_BOX_FRACTION = 0.05


def audit(data: str | Path | Dataset, imgsz: int | None = None) -> Audit:
    """Check a data set. Every image is decoded.

    Args:
        data: What `open_dataset` takes.
        imgsz: The long side of the network input in pixels, by default the one that training would choose.

    Returns:
        The counts and the findings. A finding of level `error` stops training.
    """
    dataset = open_dataset(data)
    image_counts = {split: len(dataset.list_images(split)) for split in dataset.sources}
    scan = dataset.scan_images()
    samples = {split: _select_samples(scan, split) for split in dataset.sources}
    box_counts = {split: _count_boxes(members, dataset.names) for split, members in samples.items()}
    geometry = choose_geometry(samples["train"], imgsz, dataset.whole_images)
    leaks = find_leaks(dataset)
    findings = [
        *(Finding(kind="unreadable", level="error", message=text, files=[[str(p)]]) for p, text in scan.errors.items()),
        *check_references(dataset),
        *_check_leaks(leaks),
        *_check_label_files(dataset),
        *_check_class_counts(box_counts),
        *_check_box_sizes(samples["train"], geometry.long_side, geometry.scale),
        *_check_good_images(samples[dataset.report_split], dataset.report_split),
    ]
    return Audit(
        imgsz=geometry.long_side,
        scale=geometry.scale,
        images=image_counts,
        boxes=box_counts,
        findings=findings,
        leaked=[str(leak.path) for leak in leaks if leak.is_duplicate],
    )


def _select_samples(scan: ImageScan, split: str) -> list[Sample]:
    return [sample for sample, sample_split in zip(scan.samples, scan.splits, strict=True) if sample_split == split]


def _count_boxes(samples: Sequence[Sample], class_names: Sequence[str]) -> dict[str, int]:
    counts = Counter(class_id for sample in samples for class_id in sample.class_ids.tolist())
    return {name: counts[class_id] for class_id, name in enumerate(class_names)}


def _check_leaks(leaks: Sequence[Leak]) -> Iterator[Finding]:
    if cases := [[str(leak.original_path), str(leak.path)] for leak in leaks if leak.is_duplicate]:
        message = (
            f"{len(cases)} val or test image(s) are duplicates of an image in an earlier split, and are left "
            "out of scores. Remove them, or use `lightdefect import --resplit`."
        )
        yield Finding(kind="copies", message=message, files=cases)
    if cases := [[str(leak.original_path), str(leak.path)] for leak in leaks if not leak.is_duplicate]:
        message = (
            f"{len(cases)} val or test image(s) look like another exposure of a part in an earlier split. If they are, "
            "they inflate the scores: use `lightdefect import --resplit`."
        )
        yield Finding(kind="same-part", message=message, files=cases)


def _check_label_files(dataset: Dataset) -> Iterator[Finding]:
    label_files = dataset.locate_label_files()
    unlabeled_paths = [sample.path for sample in dataset.scan_images().samples if not sample.is_defective]
    if cases := [[str(path)] for path in unlabeled_paths if not get_label_path(path).is_file()]:
        message = f"{len(cases)} image(s) have no label file, and count as defect-free."
        yield Finding(kind="no-label-file", message=message, files=cases)
    if cases := [[str(path)] for path in label_files.doubtful]:
        reason = next(iter(label_files.doubtful.values()))
        message = (
            f"{len(cases)} image(s) have no label file, and are left out: {reason}. "
            "Give each defect-free image an empty label file."
        )
        yield Finding(kind="no-label-file", message=message, files=cases)
    if cases := [[str(image_path), str(label_path)] for image_path, label_path in label_files.misplaced.items()]:
        message = f"{len(cases)} label file(s) are misnamed or misplaced. They are used here, but not by stock `yolo`."
        yield Finding(kind="misplaced-label-file", message=message, files=cases)
    if cases := [[str(path)] for path in label_files.orphans]:
        yield Finding(
            kind="no-image", message=f"{len(cases)} label file(s) have no image, and are not used.", files=cases
        )
    if cases := [[note] for note in dataset.read_import_notes()]:
        yield Finding(
            kind="import", message=f"The import repaired or left out {len(cases)} label(s) or image(s).", files=cases
        )


def _check_class_counts(box_counts: Mapping[str, Mapping[str, int]]) -> Iterator[Finding]:
    for split, counts in box_counts.items():
        verb = "learned" if split == "train" else "measured"
        if missing := [name for name, count in counts.items() if not count]:
            yield Finding(kind="missing-class", message=f"{split} has no box of {missing}, which cannot be {verb}.")
        if rare := {name: count for name, count in counts.items() if 0 < count < MIN_BOX_COUNTS[split]}:
            yield Finding(kind="rare-class", message=f"{split} has few boxes of {rare}, which will be poorly {verb}.")


def _check_box_sizes(samples: Sequence[Sample], imgsz: int, tile_scale: float | None) -> Iterator[Finding]:
    """A box's size is the side of a square of its area, so that a long scratch does not count as small."""
    samples = [sample for sample in samples if sample.is_defective]
    if not samples:
        return
    image_sizes = [np.sqrt(compute_areas(sample.xyxy)) for sample in samples]
    input_sizes = [sizes * imgsz / max(sample.size_wh) for sizes, sample in zip(image_sizes, samples, strict=True)]
    small_fraction = np.mean(np.concatenate(input_sizes) < MIN_DEFECT_PIXELS)
    if small_fraction < MAX_SMALL_BOX_FRACTION:
        return
    sentences = [
        f"{small_fraction:.0%} of the training boxes are under {MIN_DEFECT_PIXELS} px in a whole image at {imgsz=}."
    ]
    if np.quantile(np.concatenate(image_sizes), MAX_SMALL_BOX_FRACTION) < MIN_DEFECT_PIXELS:
        sentences.append("Many are as small in the images themselves: move the camera closer.")
    else:
        smallest_size = float(np.quantile(np.concatenate(input_sizes), MAX_SMALL_BOX_FRACTION))
        sentences.append(f"imgsz={round_to_stride(imgsz * MIN_DEFECT_PIXELS / smallest_size)} would be enough.")
    if tile_scale:
        sentences.append(f"`lightdefect` does not shrink them: it uses tiles of {imgsz} px at scale {tile_scale:.3g}.")
    cases = [
        [str(sample.path)]
        for sample, sizes in zip(samples, input_sizes, strict=True)
        if sizes.min() < MIN_DEFECT_PIXELS
    ]
    yield Finding(kind="small-boxes", message=" ".join(sentences), files=cases)


def _check_good_images(samples: Sequence[Sample], split: str) -> Iterator[Finding]:
    if all(sample.is_defective for sample in samples):
        message = (
            f"No {split} image is defect-free, so false rejects cannot be measured. Add some with `import --good`."
        )
        yield Finding(kind="no-good-images", message=message)
