"""Building frame records, and the `results.jsonl` file that holds them."""

import json
import logging
import mmap
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime import Detections, FrameResult
from ultra_lightdefect.runtime.detector import Detector, PooledDetector
from ultra_lightdefect.schemas.frame_record import Defect, FrameRecord

RESULTS_FILENAME = "results.jsonl"
_MAX_NAME_LENGTH = 50  # characters, so that a file name stays under 255 bytes

logger = logging.getLogger(__name__)


def build_record(result: FrameResult, detector: Detector | PooledDetector) -> FrameRecord:
    """Return the record of a verdict that `detector` has just given."""
    return FrameRecord(
        source=result.source,
        verdict=result.verdict,
        defects=build_defects(result.detections, detector.names),
        time=format_current_time(),
        model=detector.model_sha256,
        threshold=detector.conf,
        class_thresholds={
            name: rule.threshold
            for name, rule in zip(detector.names, detector.rules.class_rules, strict=False)
            if rule.threshold is not None
        },
        error=result.error,
        reference=result.reference_name,
    )


def build_defects(detections: Detections | None, class_names: list[str]) -> tuple[Defect, ...]:
    """Return `detections` with class names, scores rounded to 4 decimals, and boxes to 0.1 pixel."""
    if not detections:
        return ()
    rows = zip(
        detections.class_ids.tolist(),
        detections.scores.astype(float).round(4).tolist(),
        detections.xyxy.astype(float).round(1).tolist(),
        strict=True,
    )
    return tuple(
        Defect(class_name=class_names[class_id], score=score, xyxy=tuple(box)) for class_id, score, box in rows
    )


def format_current_time() -> str:
    """Return the time in UTC, as ISO 8601 with milliseconds."""
    return datetime.now(UTC).isoformat(timespec="milliseconds")


def sanitize_filename(text: str) -> str:
    """Return the end of `text` as a part of a file name that is valid on every system."""
    return re.sub(r"[^\w.-]", "_", text[-_MAX_NAME_LENGTH:]).rstrip(".")


class JsonLinesFile:
    """An append-only file that holds only whole lines. Opening it removes a line that a kill left incomplete."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = path.open("a+b", buffering=0)
        if self.size:
            with mmap.mmap(self._file.fileno(), 0, access=mmap.ACCESS_READ) as content:
                complete_size = content.rfind(b"\n") + 1
            self._file.truncate(complete_size)

    @property
    def size(self) -> int:
        """In bytes."""
        return os.fstat(self._file.fileno()).st_size

    def append(self, document: dict[str, Any]) -> bytes:
        """Write one line, and return it. If that fails, as on a full disk, the file is left as it was."""
        # JSON's ASCII escapes also hold a file name that is not valid Unicode.
        line = json.dumps(document).encode() + b"\n"
        written_size = 0
        try:
            while written_size < len(line):
                written_size += self._file.write(line[written_size:])
        except OSError:
            if written_size:
                self._file.truncate(self.size - written_size)
            raise
        return line

    def sync(self) -> None:
        """Wait until the lines are on the storage device."""
        os.fsync(self._file.fileno())

    def close(self) -> None:
        self._file.close()


def iter_records(path: Path, offset: int = 0) -> Iterator[FrameRecord]:
    """Yield the records of a `results.jsonl` file from byte `offset`. A damaged line is logged and skipped."""
    with path.open("rb") as file:
        file.seek(offset)
        for line in file:
            try:
                yield FrameRecord.from_document(json.loads(line))
            except (ValueError, KeyError, TypeError) as error:
                logger.warning("%s has an unreadable line, which is not counted: %r", path, error)


def check_empty_directory(output_directory: Path) -> None:
    """Raise `UserError` unless `output_directory` is empty or does not exist."""
    if output_directory.exists() and (not output_directory.is_dir() or any(output_directory.iterdir())):
        raise UserError(f"out={output_directory} is not empty, and may hold earlier results. Choose a new directory.")


@contextmanager
def lock_resumable_directory(output_directory: Path, command_name: str) -> Iterator[None]:
    """Hold an output directory that is new, empty, or from an earlier run of `command_name`."""
    import filelock  # not in the edge install

    marker_path = output_directory / f".{command_name}"
    if not marker_path.exists():
        check_empty_directory(output_directory)
        output_directory.mkdir(parents=True, exist_ok=True)
        marker_path.touch()
    lock = filelock.FileLock(output_directory / ".lock", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        raise UserError(f"out={output_directory} is in use by another process. Give each its own directory.") from None
    try:
        yield
    finally:
        lock.release()
