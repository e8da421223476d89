"""The outputs of `inspect`. Each sink receives every frame, in order."""

import csv
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from ultra_lightdefect.report.cells import escape_spreadsheet_text
from ultra_lightdefect.report.gallery import GalleryImage
from ultra_lightdefect.report.labels import LABELS_DIRECTORY, LabeledFrame
from ultra_lightdefect.report.records import JsonLinesFile
from ultra_lightdefect.schemas.frame_record import FrameRecord

REJECTS_DIRECTORY = "rejects"
MAX_LISTED_COUNT = 48  # of rejects, errors and skipped files in the report
_CSV_COLUMNS = ("source", "verdict", "defects", "classes", "best_score", "picture", "error", "time")


@dataclass(frozen=True, kw_only=True)
class FrameOutput:
    """What is stored about one frame. Worker threads encode it, so a sink only writes bytes."""

    record: FrameRecord
    annotated_jpeg: bytes | None = None
    thumbnail: GalleryImage | None = None
    labeled_frame: LabeledFrame | None = None


class ResultSink(Protocol):
    def write(self, output: FrameOutput) -> None:
        """Store one frame's output before returning."""


class ImageSink:
    """Writes `rejects/` and `labels/`. It precedes the other sinks, so that no record names a missing file."""

    def __init__(self, output_directory: Path, save_labels: bool) -> None:
        self._output_directory = output_directory
        (output_directory / REJECTS_DIRECTORY).mkdir(parents=True, exist_ok=True)
        if save_labels:
            (output_directory / LABELS_DIRECTORY).mkdir(exist_ok=True)

    def write(self, output: FrameOutput) -> None:
        if output.annotated_jpeg and output.record.picture:
            (self._output_directory / output.record.picture).write_bytes(output.annotated_jpeg)
        if output.labeled_frame:
            output.labeled_frame.write_files(self._output_directory)


class JsonLinesSink(JsonLinesFile):
    """Appends to `results.jsonl`."""

    def write(self, output: FrameOutput) -> None:
        self.append(output.record.to_document())


class CsvSink:
    """Writes `results.csv`, with the byte order mark by which Excel recognizes UTF-8."""

    def __init__(self, path: Path) -> None:
        self._file = path.open("w", buffering=1, encoding="utf-8-sig", errors="backslashreplace", newline="")
        self._writer = csv.writer(self._file, quoting=csv.QUOTE_NONNUMERIC)
        self._writer.writerow(_CSV_COLUMNS)

    def write(self, output: FrameOutput) -> None:
        record = output.record
        class_names = " | ".join(dict.fromkeys(defect.class_name for defect in record.defects))
        self._writer.writerow(
            [
                escape_spreadsheet_text(record.source),
                record.verdict,
                len(record.defects),
                escape_spreadsheet_text(class_names),
                record.defects[0].score if record.defects else "",
                record.picture or "",
                escape_spreadsheet_text(record.error or ""),
                record.time or "",
            ]
        )

    def close(self) -> None:
        self._file.close()


@dataclass(kw_only=True)
class InspectionSummary:
    """The totals of a run. As a sink, it collects what the report shows.

    Attributes:
        verdicts: Frame counts by "pass", "fail" and "error".
        defects: Defect counts by class name.
        rejects_by_class: The number of rejected frames that have each class.
        skipped_count: The number of files that are neither images nor videos.
        label_count: The number of frames in `labels/`.
        errors, gallery, skipped_paths: The first `MAX_LISTED_COUNT` errors, rejects and skipped files.
        seconds: The duration of the run.
        complete: Whether the source was read to its end.
    """

    verdicts: Counter[str] = field(default_factory=Counter)
    defects: Counter[str] = field(default_factory=Counter)
    rejects_by_class: Counter[str] = field(default_factory=Counter)
    skipped_count: int = 0
    label_count: int = 0
    errors: list[FrameRecord] = field(default_factory=list)
    gallery: list[GalleryImage] = field(default_factory=list)
    skipped_paths: list[Path] = field(default_factory=list)
    seconds: float = 0.0
    complete: bool = False

    @property
    def is_gallery_full(self) -> bool:
        return len(self.gallery) >= MAX_LISTED_COUNT

    def write(self, output: FrameOutput) -> None:
        record = output.record
        class_names = [defect.class_name for defect in record.defects]
        self.verdicts[record.verdict] += 1
        self.defects.update(class_names)
        if record.verdict == "fail":
            self.rejects_by_class.update(set(class_names))
        if record.verdict == "error" and len(self.errors) < MAX_LISTED_COUNT:
            self.errors.append(record)
        if record.label:
            self.label_count += 1
        if output.thumbnail and not self.is_gallery_full:
            self.gallery.append(output.thumbnail)

    def add_skipped_file(self, path: Path) -> None:
        self.skipped_count += 1
        if len(self.skipped_paths) < MAX_LISTED_COUNT:
            self.skipped_paths.append(path)
