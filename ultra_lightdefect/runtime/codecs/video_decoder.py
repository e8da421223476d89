"""Video packets to pixels, through PyAV. OpenCV hides decoding errors, and cuts 16-bit video to 8 bits."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

from ultra_lightdefect.runtime.codecs.base import DecodeError, Image, import_decoder

if TYPE_CHECKING:
    import av

_NATIVE_GRAY_FORMATS = ("gray", "gray10le", "gray12le", "gray16le")


def import_pyav() -> Any:
    """Return the `av` module, or raise `DecodeError` with the command that installs it."""
    return import_decoder("av", "av", "video")


class VideoDecoder:
    """Decodes the packets of one stream. After damage, every frame is an error until the next keyframe."""

    def __init__(self, codec_context: "av.VideoCodecContext") -> None:
        self.frame_count = 0
        self.is_reference_damaged = False
        self._packet_count = 0
        self._has_one_frame_per_packet = codec_context.name in ("h264", "hevc")
        self._av = import_pyav()
        self._reformatter = self._av.video.reformatter.VideoReformatter()
        self._codec_context = codec_context
        # By default, FFmpeg drops the frames whose keyframe is missing, and conceals other damage.
        codec_context.options = {"err_detect": "crccheck+explode", "flags": "+output_corrupt"}
        # With several threads, FFmpeg reports an error late, or delays each frame until later ones arrive.
        codec_context.thread_count = 1

    def decode_packet(self, packet: "av.Packet | None") -> Iterator[Image | DecodeError]:
        """Yield the frames that `packet` completes. None flushes the frames that are held for reordering."""
        if packet is not None and packet.is_corrupt:
            self.is_reference_damaged = True
            yield DecodeError("the frame's data is incomplete")
            return
        try:
            frames = self._codec_context.decode(packet)
        except self._av.FFmpegError as error:
            self.is_reference_damaged = True
            yield DecodeError(f"the frame's data is corrupt ({error.strerror})")
            return
        if packet is not None and not packet.is_discard:
            self._packet_count += 1
        for frame in frames:
            self.frame_count += 1
            if frame.interlaced_frame:  # each field may have its own packet
                self._has_one_frame_per_packet = False
            if frame.is_corrupt or frame.decode_error_flags:
                self.is_reference_damaged = True
            elif frame.key_frame:
                self.is_reference_damaged = False
            if self.is_reference_damaged:
                yield DecodeError("the frame, or one that it is predicted from, is corrupt")
            else:
                yield self._convert_frame(frame)
        dropped_count = self._packet_count - self.frame_count
        if packet is None and self._has_one_frame_per_packet and dropped_count > 0:
            yield DecodeError(f"{dropped_count} earlier frames could not be decoded, because a keyframe is missing")

    def _convert_frame(self, frame: "av.VideoFrame") -> Image:
        """Return upright gray or BGR pixels. Gray and RGB keep their depth; YUV up to 12 bits becomes 8-bit BGR."""
        source_format = frame.format
        bit_depth = source_format.components[0].bits
        if source_format.name.startswith("gray"):
            target_format = source_format.name.replace("be", "le")
            if target_format not in _NATIVE_GRAY_FORMATS:
                target_format = "gray16le"
        elif bit_depth > (8 if source_format.is_rgb else 12):
            target_format = "bgr48le"
        else:
            target_format = "bgr24"
        pixels = self._reformatter.reformat(frame, format=target_format, threads=1).to_ndarray()
        return np.ascontiguousarray(np.rot90(pixels, round(frame.rotation / 90)))
