"""Writing imported samples as an Ultralytics data set."""

import shutil
import tempfile
from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import cv2

from ultra_lightdefect.atomic_io import write_atomically
from ultra_lightdefect.data.dataset import NOTES_FILE, ULTRALYTICS_SUFFIXES
from ultra_lightdefect.data.naming import normalize_stem
from ultra_lightdefect.data.references import write_reference_pairs
from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.data.yolo_layout import create_layout, write_labels
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.images import read_image

REFERENCE_DIRECTORY = "references"
REFERENCE_PAIRS_FILE = "references.csv"

_STAGING_PREFIX = ".partial-"


def check_output_directory(output_directory: Path) -> None:
    """Raise `UserError` unless `output_directory` is new or empty. What a killed import left there does not count."""
    if output_directory.is_file() or (
        output_directory.is_dir()
        and any(not path.name.startswith(_STAGING_PREFIX) for path in output_directory.iterdir())
    ):
        raise UserError(f"out={output_directory} already has something in it. Choose a new or empty directory.")


def write_dataset(
    output_directory: Path,
    splits: Mapping[str, Sequence[Sample]],
    class_names: Sequence[str],
    *,
    notes: Sequence[str],
    settings: Mapping[str, object],
    fixed_names: Container[Path] = (),
) -> None:
    """Copy images and references, and write their labels. `data.yaml` appears only when all else is complete.

    Args:
        output_directory: A new or empty directory.
        splits: The samples of each split.
        class_names: By class id.
        notes: The lines of the import's log.
        settings: Further keys of `data.yaml`.
        fixed_names: The images that keep their file name if another image has the same stem.
    """
    samples = [sample for members in splits.values() for sample in members]
    reference_paths = sorted({sample.reference_path for sample in samples if sample.reference_path})
    stem_counts = Counter(normalize_stem(sample.path.stem) for sample in samples)
    with _stage_directory(output_directory.resolve()) as directory:
        references = _copy_references(reference_paths, directory / REFERENCE_DIRECTORY)
        if references:
            is_shared = len(references) == 1
            location = references[reference_paths[0]] if is_shared else directory / REFERENCE_PAIRS_FILE
            settings = {**settings, "reference": location.relative_to(directory).as_posix()}
        create_layout(directory, splits, class_names, **settings)
        (directory / NOTES_FILE).write_text("".join(f"{note}\n" for note in notes), "utf-8", "backslashreplace")
        pairs = {}
        for split, members in splits.items():
            used_stems: set[str] = set()
            for index, sample in enumerate(members):
                name = sample.path.name
                # Two images of one stem would share a label file.
                if stem_counts[normalize_stem(sample.path.stem)] > 1 and sample.path not in fixed_names:
                    name = f"{sample.path.parent.name}~{index}~{name}"
                image_path = _copy_image(sample.path, directory / "images" / split / name, used_stems)
                write_labels(image_path, sample)
                if sample.reference_path:
                    pairs[image_path] = references[sample.reference_path]
        if len(references) > 1:
            write_reference_pairs(directory / REFERENCE_PAIRS_FILE, pairs)


@contextmanager
def _stage_directory(target: Path) -> Iterator[Path]:
    if not target.exists():
        with write_atomically(target) as directory:
            directory.mkdir()
            yield directory
        return
    # An existing directory is filled and not replaced: Windows, a mount point and a shell inside it forbid that.
    for stale_directory in target.glob(f"{_STAGING_PREFIX}*"):
        shutil.rmtree(stale_directory)
    with tempfile.TemporaryDirectory(prefix=_STAGING_PREFIX, dir=target) as name:
        yield Path(name)
        for path in sorted(Path(name).iterdir(), key=lambda path: path.name == "data.yaml"):
            path.rename(target / path.name)


def _copy_references(paths: Sequence[Path], directory: Path) -> dict[Path, Path]:
    if paths:
        directory.mkdir()
    used_stems: set[str] = set()
    return {path: _copy_image(path, directory / path.name, used_stems) for path in paths}


def _copy_image(source: Path, target: Path, used_stems: set[str]) -> Path:
    """Copy an image under a stem that is not in `used_stems`, as a PNG if Ultralytics cannot list its format."""
    while normalize_stem(target.stem) in used_stems:
        target = target.with_stem(f"{target.stem}~{len(used_stems)}")
    used_stems.add(normalize_stem(target.stem))
    if source.suffix.lower() in ULTRALYTICS_SUFFIXES:
        return shutil.copyfile(source, target)
    target = target.with_suffix(".png")
    target.write_bytes(cv2.imencode(".png", read_image(source))[1].tobytes())
    return target
