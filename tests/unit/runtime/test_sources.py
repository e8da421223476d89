import errno
import os
import socket
import sys
from pathlib import Path

import av
import cv2
import numpy as np
import pytest
from helpers.media import encode_image, list_errors, load_frame, load_frames, make_texture, write_video
from helpers.rtsp_server import RtspServer

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.codecs import rtsp
from ultra_lightdefect.runtime.sources import iter_frames

IMAGES = [np.roll(make_texture(), 3 * index, axis=1) for index in range(30)]
PNG = encode_image(IMAGES[0])
VIDEO_FORMATS = {
    "mjpeg.avi": {"codec": "mjpeg", "pixel_format": "yuvj420p"},
    "mpeg4.avi": {"codec": "mpeg4"},
    "h264.avi": {},
    "h264.mp4": {},
    "faststart.mp4": {"movflags": "faststart"},
    "fragmented.mp4": {"movflags": "frag_keyframe+empty_moov"},
    "h264.mov": {},
    "h264.mkv": {},
    "ffv1.mkv": {"codec": "ffv1"},
    "live.mkv": {"live": "1"},
    "vp8.webm": {"codec": "libvpx"},
    "h264.ts": {},
    "h264.flv": {},
    "wmv2.wmv": {"codec": "wmv2"},
    "raw.y4m": {"codec": "rawvideo"},
    "raw.mjpeg": {"codec": "mjpeg", "pixel_format": "yuvj420p"},
}


def write_files(contents):
    for name, content in contents.items():
        Path("lot", name).parent.mkdir(parents=True, exist_ok=True)
        Path("lot", name).write_bytes(content)


def load_directory():
    """Return the frames by name, and the names of the skipped files."""
    skipped_paths = []
    frames = {
        frame.source.removeprefix("lot/"): load_frame(frame) for frame in iter_frames("lot", skipped_paths.append)
    }
    return frames, [path.name for path in skipped_paths]


def test_iter_frames_directory_classifies_files_by_content():
    images = {
        ".hidden.png": PNG,
        ".snapshots/a.png": PNG,
        "frame.0001": PNG,
        "no_suffix": encode_image(IMAGES[0], ".bmp"),
        "part.jfif": encode_image(IMAGES[0], ".jpg"),
        "part.pgm": encode_image(IMAGES[0][..., 0], ".pgm"),
        "png_named.txt": PNG,
    }
    unreadable = {"empty.png": b"", "empty.mp4": b"", "sensor.raw": bytes(99), "text.jpg": b"404", "x.qoi1": b"qoif"}
    others = {
        "._part.jpg": b"\0\5\x16\7" + bytes(50),
        "BMW.txt": b"BMW order 12345678",
        "Thumbs.db": b"x",
        "empty": b"",
    }
    write_files(images | unreadable | others)
    frames, skipped_names = load_directory()
    assert [name for name, frame in frames.items() if not isinstance(frame, str)] == list(images)
    assert {name.removesuffix("#0") for name, frame in frames.items() if isinstance(frame, str)} == unreadable.keys()
    assert skipped_names == list(others)


@pytest.mark.parametrize("name", ["clip.mp4", "clip.bin"])
def test_iter_frames_video_in_directory_yields_its_frames(name):
    write_files({"a.png": PNG, name: write_video(Path("clip.mp4"), IMAGES[:3]).read_bytes()})
    frames, _ = load_directory()
    assert list(frames) == ["a.png", f"{name}#0", f"{name}#1", f"{name}#2"]
    assert not list_errors(frames.values())


def test_iter_frames_links_and_special_files_are_accounted_for():
    write_files({"shift1/a.png": PNG, "../elsewhere/b.png": PNG})
    links = {"cycle": ".", "latest": "shift1", "parent": "..", "share": "../elsewhere", "share2": "../elsewhere"}
    for name, target in (links | {"loop": "loop", "unmounted": "missing"}).items():
        Path("lot", name).symlink_to(target)
    os.mkfifo("lot/pipe.png")
    os.mkfifo("lot/control")
    frames, skipped_names = load_directory()
    assert list(frames) == ["loop", "pipe.png", "share/b.png", "shift1/a.png", "unmounted"]
    assert len(list_errors(frames.values())) == 3
    assert "broken link" in frames["unmounted"]
    assert skipped_names == ["control"]


def test_iter_frames_permission_denied_is_error(monkeypatch):
    def deny_locked_paths(original):
        def open_path(path, *arguments, **options):
            if "locked" in str(path):
                raise PermissionError(errno.EACCES, "Permission denied")
            return original(path, *arguments, **options)

        return open_path

    write_files({"locked/a.png": PNG, "locked.dat": PNG, "z.png": PNG})
    monkeypatch.setattr(os, "scandir", deny_locked_paths(os.scandir))
    monkeypatch.setattr(Path, "open", deny_locked_paths(Path.open))
    frames, _ = load_directory()
    assert list(frames) == ["locked.dat", "locked", "z.png"]
    assert ["Permission denied" in error for error in list_errors(frames.values())] == [True, True]


@pytest.mark.parametrize(
    ("source", "message"),
    [("missing", "does not exist"), ("lot", "no images"), ("lot/notes.txt", "not an image"), (1.5, "type float")],
)
def test_iter_frames_invalid_source_raises_at_once(source, message):
    write_files({"notes.txt": b"Shift notes\n" * 500})
    with pytest.raises(UserError, match=message):
        iter_frames(source)


def test_iter_frames_iterable_yields_one_frame_for_each_item():
    def reuse_buffer():
        buffer = IMAGES[0].copy()
        yield buffer
        buffer[:] = IMAGES[1]
        yield from (buffer, "lot/a.png", None, "missing.png")

    write_files({"a.png": PNG})
    frames = [load_frame(frame) for frame in list(iter_frames(reuse_buffer()))]
    np.testing.assert_array_equal(frames[:3], [IMAGES[0], IMAGES[1], IMAGES[0]])
    assert "NoneType" in frames[3] and "does not exist" in frames[4]
    np.testing.assert_array_equal(load_frames(IMAGES[0]), IMAGES[:1])


@pytest.mark.parametrize("name", VIDEO_FORMATS)
def test_iter_frames_valid_video_has_every_frame_and_no_error(name):
    frames = load_frames(write_video(Path(name), IMAGES, **VIDEO_FORMATS[name]))
    assert list_errors(frames) == []
    for actual, expected in zip(frames, IMAGES, strict=True):
        assert cv2.absdiff(actual, expected).mean() < 15


@pytest.mark.parametrize("name", VIDEO_FORMATS)
def test_iter_frames_truncated_video_has_error_or_every_frame(name):
    path = write_video(Path(name), IMAGES, **VIDEO_FORMATS[name])
    content = path.read_bytes()
    for fraction in (0.001, 0.31, 0.62, 0.81, 0.93, 0.98, 0.995):
        path.write_bytes(content[: int(len(content) * fraction)])
        frames = load_frames(path)
        assert list_errors(frames) or len(frames) == len(IMAGES), fraction


@pytest.mark.parametrize("name", ["mjpeg.avi", "h264.avi", "faststart.mp4", "h264.mkv", "vp8.webm"])
def test_iter_frames_video_without_last_packet_has_error(name):
    path = write_video(Path(name), IMAGES, **VIDEO_FORMATS[name])
    with av.open(name) as container:
        last_offset = max(packet.pos for packet in container.demux() if packet.size)
    path.write_bytes(path.read_bytes()[: last_offset - 8 if name.endswith("avi") else last_offset])
    assert list_errors(load_frames(path))


@pytest.mark.parametrize("name", ["mjpeg.avi", "mpeg4.avi", "h264.mp4", "h264.mkv", "ffv1.mkv", "h264.ts"])
def test_iter_frames_video_with_zeroed_block_has_error(name):
    path = write_video(Path(name), IMAGES, **VIDEO_FORMATS[name])
    content = bytearray(path.read_bytes())
    tenth = len(content) // 10
    content[5 * tenth : 6 * tenth] = bytes(tenth)
    path.write_bytes(content)
    assert list_errors(load_frames(path))


@pytest.mark.parametrize("keyframe_index", [0, 10])
def test_iter_frames_video_without_keyframe_has_error(keyframe_index):
    with av.open(str(write_video(Path("a.mp4"), IMAGES))) as source, av.open("b.mkv", "w") as target:
        stream = target.add_stream_from_template(source.streams.video[0])
        for index, packet in enumerate(source.demux()):
            if packet.size and index != keyframe_index:
                packet.stream = stream
                target.mux(packet)
    assert list_errors(load_frames("b.mkv"))


@pytest.mark.parametrize(
    ("name", "options", "expected_count"),
    [
        ("trimmed.mp4", {"timestamps": range(-12, 18)}, 18),  # an edit list hides the negative timestamps
        ("variable_rate.mkv", {"timestamps": [index * index for index in range(30)]}, 30),
        ("variable_rate.mp4", {"timestamps": [index * index for index in range(30)]}, 30),
        ("dropped_frames.avi", {"timestamps": range(0, 90, 3), "codec": "mpeg4"}, 30),
        ("late_start.mkv", {"timestamps": range(100, 130)}, 30),
        ("late_start.flv", {"timestamps": range(100, 130)}, 30),
        ("longer_audio.mkv", {"audio_seconds": 4}, 30),
        ("longer_audio.mov", {"audio_seconds": 4}, 30),
        ("longer_audio.avi", {"audio_seconds": 4}, 30),
    ],
)
def test_iter_frames_video_with_irregular_timing_has_no_error(name, options, expected_count):
    frames = load_frames(write_video(Path(name), IMAGES, **options))
    assert list_errors(frames) == []
    assert len(frames) == expected_count


@pytest.mark.parametrize("pixel_format", ["gray12le", "gray16le"])
def test_iter_frames_16_bit_video_keeps_its_values(pixel_format):
    expected = [image[..., 0].astype(np.uint16) * 16 + 3 for image in IMAGES[:2]]
    np.testing.assert_array_equal(load_frames(write_video(Path("a.mkv"), expected, "ffv1", pixel_format)), expected)


def test_iter_frames_rotated_video_is_upright_as_in_opencv():
    with av.open(str(write_video(Path("a.mp4"), IMAGES[:2]))) as source, av.open("rotated.mp4", "w") as target:
        stream = target.add_stream_from_template(source.streams.video[0])
        stream.set_display_rotation(90)
        for packet in source.demux():
            if packet.size:
                packet.stream = stream
                target.mux(packet)
    actual = load_frames("rotated.mp4")[0]
    assert actual.shape == (128, 96, 3)
    assert cv2.absdiff(actual, cv2.VideoCapture("rotated.mp4").read()[1]).mean() < 5


def test_iter_frames_video_without_pyav_names_package(monkeypatch):
    path = write_video(Path("a.mp4"), IMAGES[:1])
    monkeypatch.setitem(sys.modules, "av", None)
    (error,) = load_frames(path)
    assert "pip install av" in error


def test_iter_frames_frozen_then_disconnected_camera_has_errors(monkeypatch):
    class FakeCapture:
        def __init__(self, index):
            self.images = iter([IMAGES[0], IMAGES[1], IMAGES[1].copy(), IMAGES[0], IMAGES[2]])
            self.isOpened = lambda: index == 2
            self.release = lambda: None

        def read(self):
            return True, next(self.images, None)

    monkeypatch.setattr(cv2, "VideoCapture", FakeCapture)
    frames = load_frames(2)
    assert [isinstance(frame, str) for frame in frames] == [False, False, True, True, False, True]
    assert "frozen" in frames[2] and "stopped" in frames[5]
    with pytest.raises(UserError, match="Camera 1 cannot be opened"):
        iter_frames(1)


def test_iter_frames_rtsp_frame_arrives_before_next_is_sent(monkeypatch):
    monkeypatch.setattr(rtsp, "STREAM_TIMEOUT_SECONDS", 5)
    with RtspServer() as server:
        frames = iter_frames(server.url.replace("//", "//operator:s@cret@") + "?key=s3")
        for index, expected in enumerate(IMAGES[:4]):
            server.send(expected)
            frame = next(frames)
            assert frame.source == f"{server.url}#{index}"
            assert cv2.absdiff(frame.load(), expected).mean() < 15
        assert server.connection_count == 1
        frames.close()


@pytest.mark.parametrize("fault", ["disconnect", "stall"])
def test_iter_frames_lost_rtsp_stream_is_error_and_reconnects(monkeypatch, fault):
    monkeypatch.setattr(rtsp, "STREAM_TIMEOUT_SECONDS", 2)
    with RtspServer() as server:
        server.send(*IMAGES[:2])
        frames = iter_frames(server.url)
        assert not list_errors([load_frame(next(frames)), load_frame(next(frames))])
        if fault == "disconnect":
            server.send(None)
        assert server.url in load_frame(next(frames))
        if fault == "stall":
            server.send(None)
        server.send(*IMAGES[5:7])
        assert cv2.absdiff(next(frames).load(), IMAGES[5]).mean() < 15
        assert server.connection_count == 2
        frames.close()


def test_iter_frames_unreachable_rtsp_stream_is_one_error():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))  # bound and not listening, so connections are refused
        (error,) = load_frames(f"rtsp://operator:secret@127.0.0.1:{reserved.getsockname()[1]}/line")
    assert "refused" in error and "secret" not in error
