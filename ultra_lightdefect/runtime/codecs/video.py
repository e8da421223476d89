"""Video files, with a check that everything the container declares was read."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from ultra_lightdefect.runtime.codecs.base import DecodeError, Image
from ultra_lightdefect.runtime.codecs.video_decoder import VideoDecoder, import_pyav

if TYPE_CHECKING:
    import av
    import av.container

_MAX_MATROSKA_OVERHEAD_BYTES = 256  # between two packets: cluster and block headers
_MAX_TRAILER_BYTES = 16
_MATROSKA_SEGMENT = re.compile(rb"\x18\x53\x80\x67\x01(.{7})", re.DOTALL)  # the element ID and its 8-byte size


def iter_video_frames(path: Path) -> Iterator[Image | DecodeError]:
    """Yield each frame of a video file, and a `DecodeError` in place of each damaged frame or missing section."""
    try:
        av = import_pyav()
    except DecodeError as error:
        yield error
        return
    try:
        # The whitelist keeps a playlist file from opening a network connection.
        with av.open(path, container_options={"protocol_whitelist": "file"}) as container:
            yield from _VideoReader(container, path).iter_frames()
    except av.FFmpegError as error:
        yield DecodeError(f"the video cannot be read ({error.strerror})")
    except DecodeError as error:
        yield error


class _VideoReader:
    """Decodes a container's video stream, and compares what was read with what the container declares."""

    def __init__(self, container: "av.container.InputContainer", path: Path) -> None:
        cover_image = import_pyav().stream.Disposition.attached_pic
        self._streams = [stream for stream in container.streams.video if cover_image not in stream.disposition]
        is_text_file = container.format.name == "tty"  # FFmpeg renders text as video
        if is_text_file or not self._streams or self._streams[0].codec_context is None:
            raise DecodeError("it has no video stream that can be decoded")
        self._container = container
        self._path = path
        self._stream = self._streams[0]
        self._decoder = VideoDecoder(self._stream.codec_context)
        self._is_matroska = "matroska" in container.format.name
        self._packet_count = 0
        self._last_dts = -1
        self._end_seconds = 0.0  # of any stream
        self._last_offset: int | None = None  # of the last packet's first byte
        self._end_offset = 0  # after its last byte

    def iter_frames(self) -> Iterator[Image | DecodeError]:
        for packet in self._container.demux():
            if packet.size == 0:
                continue
            if skipped_byte_count := self._track_packet(packet):
                self._decoder.is_reference_damaged = True
                yield DecodeError(f"the video is corrupt: {skipped_byte_count} bytes could not be parsed")
            if packet.stream_index == self._stream.index:
                yield from self._decoder.decode_packet(packet)
        yield from self._decoder.decode_packet(None)
        if self._decoder.frame_count == 0:
            raise DecodeError("the video has no frame that can be decoded")
        if self._path.is_file():
            self._check_completeness(self._path)

    def _track_packet(self, packet: "av.Packet") -> int:
        """Update the totals, and return the number of bytes that the demuxer skipped before `packet`."""
        if packet.stream_index == self._stream.index:
            self._packet_count += 1
            self._last_dts = packet.dts or 0
        if packet.pts is not None and packet.time_base is not None:
            end_seconds = float((packet.pts + (packet.duration or 0)) * packet.time_base)
            self._end_seconds = max(self._end_seconds, end_seconds)
        if packet.pos is None:
            return 0
        size = packet.size + sum(side_data.data_size for side_data in packet.iter_sidedata())
        is_laced = packet.pos == self._last_offset  # Matroska packets that share a block
        gap = 0 if self._last_offset is None else packet.pos - self._end_offset
        self._end_offset = (self._end_offset if is_laced else packet.pos) + size
        self._last_offset = packet.pos
        # The Matroska demuxer resynchronizes after damage without returning an error.
        return gap if self._is_matroska and gap > _MAX_MATROSKA_OVERHEAD_BYTES else 0

    def _check_completeness(self, path: Path) -> None:
        """Raise `DecodeError` if the container declares data that was not read. No count here is an estimate."""
        format_name = self._container.format.name
        if format_name == "avi":
            # Timestamps count dropped frames, as the header does.
            self._check_count(self._last_dts + 1, self._stream.frames)
        elif "mp4" in format_name:
            # The index leaves out the samples that an edit list has trimmed.
            self._check_count(self._packet_count, len(self._stream.index_entries))
        elif self._is_matroska:
            self._check_matroska_size(path)
            self._check_duration()
        elif format_name in ("flv", "asf", "mxf"):
            self._check_duration()
        elif format_name == "yuv4mpegpipe":
            self._check_unparsed_tail(path)
        elif format_name == "mpegts" and all(path.stat().st_size % size for size in (188, 192, 204)):
            raise DecodeError("the video is truncated: its last transport packet is incomplete")
        if len(self._streams) > 1:
            raise DecodeError(f"it has {len(self._streams)} video streams, and only the first was inspected")

    def _check_count(self, actual_count: int, expected_count: int) -> None:
        if actual_count < expected_count:
            raise DecodeError(f"the video is truncated: it has {actual_count} of its {expected_count} frames")

    def _check_duration(self) -> None:
        expected_seconds = (self._container.duration or 0) / 1e6
        frame_seconds = self._end_seconds / self._decoder.frame_count
        if self._end_seconds < expected_seconds - max(1.5 * frame_seconds, 0.1):
            raise DecodeError(
                f"the video is truncated: it ends at {self._end_seconds:.2f} s of {expected_seconds:.2f} s"
            )

    def _check_unparsed_tail(self, path: Path) -> None:
        tail_size = path.stat().st_size - self._end_offset
        if tail_size > _MAX_TRAILER_BYTES:
            raise DecodeError(f"the video is truncated: its last {tail_size} bytes are an incomplete frame")

    def _check_matroska_size(self, path: Path) -> None:
        """Timestamps cannot show a missing last frame, because frames are stored out of order."""
        with path.open("rb") as file:
            segment = _MATROSKA_SEGMENT.search(file.read(256))
        if segment is None:
            return
        if segment[1] == b"\xff" * 7:  # a live recording declares no size, and has no index after its packets
            self._check_unparsed_tail(path)
            return
        expected_size = segment.end() + int.from_bytes(segment[1])
        actual_size = path.stat().st_size
        if actual_size < expected_size:
            raise DecodeError(f"the video is truncated: it has {actual_size} of its {expected_size} bytes")
