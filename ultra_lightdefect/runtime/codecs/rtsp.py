"""One connection to an RTSP camera.

FFmpeg's parser releases a frame only when the next one starts, which delays the verdict of a triggered camera by a
whole part. So the parser runs here and not in the demuxer, and it is flushed when no more fragments arrive.
"""

import queue
import threading
from collections.abc import Iterator
from dataclasses import dataclass

from ultra_lightdefect.runtime.codecs.base import DecodeError, Image
from ultra_lightdefect.runtime.codecs.video_decoder import VideoDecoder, import_pyav

STREAM_TIMEOUT_SECONDS = 10.0
FRAME_END_SECONDS = 0.25  # without data; longer than one TCP retransmission
_MAX_QUEUED_FRAGMENTS = 4096
_OPTIONS = {
    "rtsp_transport": "tcp",  # UDP loses packets silently
    "allowed_media_types": "video",
    "fflags": "+noparse+nofillin-genpts",
    "probesize": "32",
    "fpsprobesize": "0",
}


@dataclass(frozen=True, kw_only=True)
class _Codec:
    name: str
    extradata: bytes | None


_Message = _Codec | bytes | DecodeError  # a connection sends a codec, fragments, and always an error last


def iter_stream_frames(url: str) -> Iterator[Image | DecodeError]:
    """Yield the frames of one connection, with a `DecodeError` for each damaged frame and one when it ends."""
    messages: queue.Queue[_Message] = queue.Queue(_MAX_QUEUED_FRAGMENTS)
    is_closed = threading.Event()
    threading.Thread(target=_receive_stream, args=(url, messages, is_closed), daemon=True).start()
    try:
        codec = messages.get()
        if isinstance(codec, _Codec):
            yield from _decode_fragments(codec, messages)
        elif isinstance(codec, DecodeError):
            yield codec
    finally:
        is_closed.set()
        while not messages.empty():  # unblocks the receiver
            messages.get()


def _receive_stream(url: str, messages: queue.Queue[_Message], is_closed: threading.Event) -> None:
    cause = "the camera closed the connection"
    try:
        with import_pyav().open(url, container_options=_OPTIONS, timeout=STREAM_TIMEOUT_SECONDS) as container:
            stream = container.streams.video[0]
            messages.put(_Codec(name=stream.codec_context.name, extradata=stream.codec_context.extradata))
            for packet in container.demux(stream):
                if is_closed.is_set():
                    return
                if packet.size:
                    messages.put(bytes(packet))
    except Exception as error:  # the consumer must always be told that the connection has ended
        # The full text of an FFmpeg error has the URL, which may hold a password.
        cause = getattr(error, "strerror", None) or str(error)
    messages.put(DecodeError(f"the stream is unavailable ({cause})"))


def _decode_fragments(codec: _Codec, messages: queue.Queue[_Message]) -> Iterator[Image | DecodeError]:
    av = import_pyav()
    codec_context = av.CodecContext.create(codec.name, "r")
    codec_context.extradata = codec.extradata
    decoder = VideoDecoder(codec_context)
    has_buffered_data = False
    while True:
        try:
            message = messages.get(timeout=FRAME_END_SECONDS if has_buffered_data else None)
        except queue.Empty:
            message = None
        has_buffered_data = isinstance(message, bytes)
        for packet in codec_context.parse(message if has_buffered_data else None):  # None flushes the parser
            yield from decoder.decode_packet(packet)
        if isinstance(message, DecodeError):
            yield from decoder.decode_packet(None)
            yield message
            return
