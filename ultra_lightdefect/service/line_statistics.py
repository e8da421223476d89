"""The running totals that the operator's page shows."""

import json
from collections import Counter, deque
from pathlib import Path
from typing import Any

from ultra_lightdefect.atomic_io import write_json
from ultra_lightdefect.report.records import iter_records
from ultra_lightdefect.schemas.frame_record import FrameRecord

SNAPSHOT_VERSION = 1
MINUTE_COUNT = 120
RECENT_REJECT_COUNT = 12
_MINUTE_LENGTH = len("2000-01-01T00:00")


class LineStatistics:
    """Totals over `results.jsonl`. A snapshot lets a restart replay only the records that follow it.

    Attributes:
        verdicts: Frame counts by verdict.
        verdicts_by_minute: The same for the latest `MINUTE_COUNT` minutes that had frames, by UTC time.
        latest: The latest record.
        recent_rejects: Oldest first.
    """

    def __init__(self) -> None:
        self.verdicts: Counter[str] = Counter()
        self.verdicts_by_minute: dict[str, Counter[str]] = {}
        self.latest: FrameRecord | None = None
        self.recent_rejects: deque[FrameRecord] = deque(maxlen=RECENT_REJECT_COUNT)

    @staticmethod
    def from_files(results_path: Path, snapshot_path: Path) -> "LineStatistics":
        """Restore the totals. The snapshot is only a cache, and is ignored if it does not match the results."""
        try:
            snapshot = json.loads(snapshot_path.read_bytes())
            offset = snapshot["offset"]
            if snapshot["version"] != SNAPSHOT_VERSION or snapshot["tail"] != _read_tail(results_path, offset):
                raise ValueError("The snapshot describes another file.")
            statistics = LineStatistics._from_snapshot(snapshot)
        except (OSError, ValueError, KeyError, TypeError):
            statistics = LineStatistics()
            offset = 0
        for record in iter_records(results_path, offset):
            statistics.add_record(record)
        return statistics

    @staticmethod
    def _from_snapshot(snapshot: dict[str, Any]) -> "LineStatistics":
        statistics = LineStatistics()
        statistics.verdicts.update(snapshot["verdicts"])
        statistics.verdicts_by_minute = {minute: Counter(counts) for minute, counts in snapshot["minutes"].items()}
        statistics.latest = FrameRecord.from_document(snapshot["latest"]) if snapshot["latest"] else None
        statistics.recent_rejects.extend(map(FrameRecord.from_document, snapshot["rejects"]))
        return statistics

    def add_record(self, record: FrameRecord) -> None:
        self.verdicts[record.verdict] += 1
        self.latest = record
        if record.verdict == "fail":
            self.recent_rejects.append(record)
        if record.time is None:
            return
        minute = record.time[:_MINUTE_LENGTH]
        if minute not in self.verdicts_by_minute:
            if len(self.verdicts_by_minute) >= MINUTE_COUNT:
                del self.verdicts_by_minute[next(iter(self.verdicts_by_minute))]
            self.verdicts_by_minute[minute] = Counter()
        self.verdicts_by_minute[minute][record.verdict] += 1

    def to_document(self) -> dict[str, Any]:
        """Return a copy of the totals as a JSON object."""
        return {
            "verdicts": {verdict: self.verdicts[verdict] for verdict in ("pass", "fail", "error")},
            "minutes": {minute: dict(counts) for minute, counts in self.verdicts_by_minute.items()},
            "latest": self.latest.to_document() if self.latest else None,
            "rejects": [record.to_document() for record in self.recent_rejects],
        }

    def write_snapshot(self, results_path: Path, snapshot_path: Path) -> None:
        """Store the totals, which must include every record of `results_path`."""
        offset = results_path.stat().st_size
        position = {"version": SNAPSHOT_VERSION, "offset": offset, "tail": _read_tail(results_path, offset)}
        write_json(snapshot_path, position | self.to_document())


def _read_tail(path: Path, offset: int) -> str:
    """Return the bytes before `offset`, by which a snapshot recognizes a file that was replaced or rotated."""
    start = max(offset - 512, 0)
    with path.open("rb") as file:
        file.seek(start)
        return file.read(offset - start).decode("latin-1")
