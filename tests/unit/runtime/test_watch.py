"""The watcher runs on a simulated clock, which advances only while it waits between scans."""

import shutil
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from helpers.media import encode_image, encode_pages, list_errors, load_frame, make_texture

from ultra_lightdefect.runtime import watch
from ultra_lightdefect.runtime.watch import INCOMPLETE_TIMEOUT_SECONDS, DirectoryWatcher

IMAGE = make_texture()
PNG = encode_image(IMAGE)


class SimulatedWatch:
    def __init__(self, monkeypatch, recorded_signatures=()):
        Path("in").mkdir(exist_ok=True)
        self.seconds = 0.0
        self.deadline = 0.0
        self.signatures = list(recorded_signatures)
        self.skipped_paths = []
        self.watcher = DirectoryWatcher(Path("in"), self.skipped_paths.append)
        for signature in recorded_signatures:
            self.watcher.restore_frame(signature)
        monkeypatch.setattr(watch, "time", SimpleNamespace(monotonic=lambda: self.seconds))
        self.watcher._is_closed = SimpleNamespace(is_set=lambda: self.seconds >= self.deadline, wait=self.advance_clock)

    def advance_clock(self, seconds):
        self.seconds += seconds

    def run_for(self, seconds):
        """Return the pixels or the error of each frame, by name."""
        self.deadline = self.seconds + seconds
        frames = {}
        for frame, signature in self.watcher.iter_frames():
            name = frame.source.removeprefix("in/")
            assert name not in frames
            frames[name] = load_frame(frame)
            self.signatures.append(signature)
        return frames


@pytest.fixture
def simulation(monkeypatch):
    return SimulatedWatch(monkeypatch)


def test_iter_frames_file_is_yielded_once_until_overwritten(simulation):
    Path("in/shift").mkdir()
    Path("in/shift/a.png").write_bytes(PNG)
    Path("in/log.txt").write_text("started")
    assert list(simulation.run_for(1)) == ["shift/a.png"]
    assert simulation.run_for(30) == {}
    assert simulation.skipped_paths == [Path("in/log.txt")]
    Path("in/shift/a.png").write_bytes(encode_image(IMAGE[:50]))
    assert simulation.run_for(1)["shift/a.png"].shape == IMAGE[:50].shape


@pytest.mark.parametrize("suffix", [".png", ".jpg", ".bmp", ".tif", ".ppm"])
@pytest.mark.parametrize("is_preallocated", [False, True])
def test_iter_frames_slowly_written_file_waits_until_complete(simulation, suffix, is_preallocated):
    content = encode_image(IMAGE, suffix)
    path = Path(f"in/a{suffix}")
    for length in (0, len(content) // 3, len(content) * 9 // 10):
        path.write_bytes(content[:length].ljust(len(content) if is_preallocated else 0, b"\0"))
        assert simulation.run_for(3) == {}
    path.write_bytes(content)
    assert simulation.run_for(1)[path.name].shape == IMAGE.shape


def test_iter_frames_abandoned_file_is_error_and_delays_no_other(simulation):
    Path("in/a.png").write_bytes(PNG[:500])
    Path("in/b.png").write_bytes(PNG)
    assert list(simulation.run_for(1)) == ["b.png"]
    assert "truncated" in simulation.run_for(INCOMPLETE_TIMEOUT_SECONDS)["a.png"]


def test_iter_frames_temporary_name_is_yielded_only_after_rename(simulation):
    Path("in/a.png.tmp").write_bytes(PNG)
    assert simulation.run_for(3) == {}
    Path("in/a.png.tmp").rename("in/a.png")
    np.testing.assert_array_equal(list(simulation.run_for(30).values()), [IMAGE])


def test_iter_frames_file_removed_before_inspection_is_error(simulation):
    Path("in/a.png").write_bytes(PNG[:500])
    simulation.run_for(1)
    Path("in/a.png").unlink()
    assert "removed" in simulation.run_for(1)["a.png"]


def test_iter_frames_unreachable_directory_is_one_error_and_recovers(simulation):
    Path("in/a.png").write_bytes(PNG)
    simulation.run_for(1)
    shutil.move("in", "unmounted")
    assert len(list_errors(simulation.run_for(30).values())) == 1
    shutil.move("unmounted", "in")
    Path("in/b.png").write_bytes(PNG)
    assert list(simulation.run_for(1)) == ["b.png"]


def test_restore_frame_restart_yields_only_unrecorded_frames(simulation, monkeypatch):
    Path("in/a.png").write_bytes(PNG)
    simulation.run_for(1)
    Path("in/b.tif").write_bytes(encode_pages([IMAGE] * 3, "TIFF"))
    assert list(simulation.run_for(1)) == ["b.tif#0", "b.tif#1", "b.tif#2"]
    Path("in/c.png").write_bytes(PNG)
    restarted = SimulatedWatch(monkeypatch, simulation.signatures[:2])
    assert list(restarted.run_for(30)) == ["b.tif#1", "b.tif#2", "c.png"]
    assert SimulatedWatch(monkeypatch, restarted.signatures).run_for(30) == {}
