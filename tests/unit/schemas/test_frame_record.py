import json

import pytest

from ultra_lightdefect.schemas.frame_record import Defect, FileSignature, FrameRecord

RELEASED_LINE = (
    '{"version": 1, "source": "a.png", "verdict": "fail", '
    '"defects": [{"class": "hole", "score": 0.9, "xyxy": [1.0, 2.0, 3.0, 4.0]}], "picture": "rejects/000000-a.png.jpg"}'
)


def test_from_document_released_line_is_written_back_unchanged():
    assert json.dumps(FrameRecord.from_document(json.loads(RELEASED_LINE)).to_document()) == RELEASED_LINE


def test_to_document_every_attribute_survives_round_trip():
    record = FrameRecord(
        source="a.png",
        verdict="fail",
        defects=(Defect(class_name="孔", score=0.5, xyxy=(1, 2, 3, 4)),),
        time="2027-01-01T00:00:00.000+00:00",
        model="ab",
        threshold=0.0,
        class_thresholds={"孔": 0.3},
        part_id="7",
        error="cause",
        reference="golden.png",
        picture="a.jpg",
        label="a.json",
        file=FileSignature(path="a.png", size=0, modified_ns=1),
    )
    assert FrameRecord.from_document(json.loads(json.dumps(record.to_document())) | {"later_key": 1}) == record


def test_from_document_later_version_raises():
    with pytest.raises(ValueError, match="version=2"):
        FrameRecord.from_document(json.loads(RELEASED_LINE) | {"version": 2})
