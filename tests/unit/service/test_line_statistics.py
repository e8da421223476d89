from contextlib import closing
from pathlib import Path

from ultra_lightdefect.report.records import JsonLinesFile
from ultra_lightdefect.schemas.frame_record import FrameRecord
from ultra_lightdefect.service.line_statistics import MINUTE_COUNT, LineStatistics

RESULTS_PATH = Path("results.jsonl")
SNAPSHOT_PATH = Path("snapshot.json")


def append_records(indices):
    with closing(JsonLinesFile(RESULTS_PATH)) as file:
        for index in indices:
            time = f"2027-01-01T{index // 60:02}:{index % 60:02}:00.000+00:00"
            file.append(
                FrameRecord(source=str(index), verdict="pass" if index % 3 else "fail", time=time).to_document()
            )


def restore_statistics():
    return LineStatistics.from_files(RESULTS_PATH, SNAPSHOT_PATH)


def test_from_files_with_snapshot_equals_full_replay():
    append_records(range(200))
    restore_statistics().write_snapshot(RESULTS_PATH, SNAPSHOT_PATH)
    append_records(range(200, 210))
    expected = LineStatistics.from_files(RESULTS_PATH, Path("missing.json")).to_document()
    RESULTS_PATH.write_bytes(b"#" + RESULTS_PATH.read_bytes()[1:])  # a replay from the start would lose this record
    assert restore_statistics().to_document() == expected
    assert expected["verdicts"] == {"pass": 140, "fail": 70, "error": 0}
    assert len(expected["minutes"]) == MINUTE_COUNT


def test_from_files_after_rotation_ignores_snapshot():
    append_records(range(10))
    restore_statistics().write_snapshot(RESULTS_PATH, SNAPSHOT_PATH)
    RESULTS_PATH.unlink()
    append_records(range(100, 130))
    assert restore_statistics().verdicts == {"pass": 20, "fail": 10}
