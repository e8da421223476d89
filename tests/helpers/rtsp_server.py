"""A minimal RTSP camera on loopback: H.264 over RTP, interleaved in the TCP connection."""

import itertools
import queue
import re
import socket
import struct
import threading
from contextlib import suppress
from fractions import Fraction

import av

MAX_PAYLOAD_SIZE = 1200
SESSION_DESCRIPTION = (
    "v=0\r\no=- 0 0 IN IP4 127.0.0.1\r\ns=test\r\nt=0 0\r\nm=video 0 RTP/AVP 96\r\n"
    "a=rtpmap:96 H264/90000\r\na=fmtp:96 packetization-mode=1\r\na=control:track1\r\n"
)


class RtspServer:
    """Serves one client at a time. Each image given to `send` is one frame, and None drops the connection."""

    def __init__(self):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._images = queue.SimpleQueue()
        self.url = f"rtsp://127.0.0.1:{self._listener.getsockname()[1]}/line"
        self.connection_count = 0

    def __enter__(self):
        threading.Thread(target=self._serve, daemon=True).start()
        return self

    def __exit__(self, *exception):
        self._images.put(None)
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def send(self, *images):
        for image in images:
            self._images.put(image)

    def _serve(self):
        with suppress(OSError):
            while True:
                connection, _ = self._listener.accept()
                self.connection_count += 1
                with connection, suppress(ConnectionError):
                    if self._answer_until_play(connection):
                        self._stream_images(connection)
                    connection.shutdown(socket.SHUT_WR)

    def _answer_until_play(self, connection):
        with connection.makefile("r", newline="\r\n") as lines:
            request = ""
            for line in lines:
                request += line
                if line != "\r\n":
                    continue
                body = SESSION_DESCRIPTION if request.startswith("DESCRIBE") else ""
                sequence_number = re.search(r"CSeq: (\d+)", request)[1]
                connection.sendall(
                    f"RTSP/1.0 200 OK\r\nCSeq: {sequence_number}\r\nSession: 1\r\n"
                    "Transport: RTP/AVP/TCP;unicast;interleaved=0-1\r\nContent-Type: application/sdp\r\n"
                    f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
                )
                if request.startswith("PLAY"):
                    return True
                request = ""
        return False

    def _stream_images(self, connection):
        encoder = av.CodecContext.create("libx264", "w")
        encoder.options = {"tune": "zerolatency", "preset": "ultrafast", "crf": "8", "slices": "2"}
        encoder.pix_fmt = "yuv420p"
        encoder.time_base = Fraction(1, 25)
        sequence_number = 0
        for index in itertools.count():
            image = self._images.get()
            if image is None:
                return
            if index == 0:
                encoder.height, encoder.width = image.shape[:2]
            frame = av.VideoFrame.from_ndarray(image, "bgr24")
            frame.pts = index
            payloads = [payload for packet in encoder.encode(frame) for payload in split_payloads(bytes(packet))]
            for payload_index, payload in enumerate(payloads):
                marker = 0x80 if payload_index == len(payloads) - 1 else 0
                header = struct.pack("!BBHII", 0x80, 96 | marker, sequence_number, index * 3600, 1)
                connection.sendall(struct.pack("!cBH", b"$", 0, len(header) + len(payload)) + header + payload)
                sequence_number += 1


def split_payloads(access_unit):
    """Packetize as RFC 6184 does: a short NAL unit whole, and a long one as FU-A fragments."""
    for unit in re.split(b"\0?\0\0\x01", access_unit)[1:]:
        if len(unit) <= MAX_PAYLOAD_SIZE:
            yield unit
            continue
        for start in range(1, len(unit), MAX_PAYLOAD_SIZE):
            start_bit = 0x80 if start == 1 else 0
            end_bit = 0x40 if start + MAX_PAYLOAD_SIZE >= len(unit) else 0
            header = bytes([unit[0] & 0xE0 | 28, unit[0] & 0x1F | start_bit | end_bit])
            yield header + unit[start : start + MAX_PAYLOAD_SIZE]
