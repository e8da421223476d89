import json
from pathlib import Path

from ultra_lightdefect.report.labels import LabeledFrame
from ultra_lightdefect.service.label_store import LabelStore

FRAME_SIZE = 1000


def build_frame(index):
    """Later frames sort first by name, so deleting by name would delete the newest."""
    label_content = json.dumps({"flags": {"reviewed": False}}).encode()
    return LabeledFrame(
        stem=f"{999 - index:03}-20270101T{index:06}-part",
        image_suffix=".png",
        image_content=bytes(FRAME_SIZE - len(label_content)),
        label_content=label_content,
    )


def fill_store(count, max_bytes):
    store = LabelStore(Path(), max_bytes)
    for index in range(count):
        assert store.add_frame(build_frame(index))
    return store


def list_stored_indices():
    paths = list(Path("labels").glob("*-part.*"))
    indices = sorted(999 - int(path.name[:3]) for path in paths if path.suffix == ".png")
    assert len(paths) == 2 * len(indices)
    return indices


def test_add_frame_above_cap_deletes_oldest():
    fill_store(10, max_bytes=3 * FRAME_SIZE + 500)
    assert list_stored_indices() == [7, 8, 9]


def test_add_frame_larger_than_cap_is_not_stored():
    assert not LabelStore(Path(), FRAME_SIZE - 1).add_frame(build_frame(0))
    assert list_stored_indices() == []


def test_label_store_restart_keeps_reviewed_and_unrelated_files():
    fill_store(5, max_bytes=10 * FRAME_SIZE)
    Path(build_frame(0).label_path).write_text('{"flags": {"reviewed": true}}')
    Path("labels/notes.json").write_text("{}")
    Path(build_frame(5).label_path).write_text('{"fla')  # killed while it was written
    Path("labels/.partial-x").touch()
    LabelStore(Path(), 2 * FRAME_SIZE)
    assert list_stored_indices() == [0, 3, 4]
    assert Path("labels/notes.json").exists() and not Path("labels/.partial-x").exists()
