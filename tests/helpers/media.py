"""Encoded images and videos for tests of decoding."""

import io
from fractions import Fraction

import av
import cv2
import numpy as np
import PIL.Image

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.sources import iter_frames

QUALITY_OPTIONS = {"libx264": {"crf": "18"}, "libvpx": {}}


def make_texture(seed=0, size_wh=(128, 96)):
    coarse = np.random.default_rng(seed).integers(0, 255, (20, 20, 3), np.uint8)
    return cv2.resize(coarse, size_wh, interpolation=cv2.INTER_CUBIC)


def encode_image(image, suffix=".png", parameters=()):
    return cv2.imencode(suffix, image, list(parameters))[1].tobytes()


def encode_pages(images_bgr, format_name, **options):
    first, *others = (PIL.Image.fromarray(image[..., ::-1] if image.ndim == 3 else image) for image in images_bgr)
    buffer = io.BytesIO()
    first.save(buffer, format_name, **({"save_all": True, "append_images": others} if others else {}), **options)
    return buffer.getvalue()


def write_video(path, images, codec="libx264", pixel_format="yuv420p", *, timestamps=None, audio_seconds=0, **options):
    """Write at 25 frames a second. `timestamps` are in frames, and `options` go to the muxer."""
    with av.open(str(path), "w", container_options=options) as container:
        stream = container.add_stream(codec, 25, options={"g": "10"} | QUALITY_OPTIONS.get(codec, {"qmax": "4"}))
        stream.height, stream.width = images[0].shape[:2]
        stream.pix_fmt = pixel_format
        stream.codec_context.thread_count = 1
        audio = container.add_stream("pcm_s16le", 8000, layout="mono") if audio_seconds else None
        for index, image in enumerate(images):
            frame = av.VideoFrame.from_ndarray(image, "bgr24" if image.ndim == 3 else pixel_format)
            frame.pts = index if timestamps is None else timestamps[index]
            frame.time_base = Fraction(1, 25)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
        for index in range(audio_seconds * 10):
            samples = av.AudioFrame.from_ndarray(np.zeros((1, 800), np.int16), "s16", "mono")
            samples.sample_rate = 8000
            samples.pts = index * 800
            container.mux(audio.encode(samples))
    return path


def load_frame(frame):
    """Return the pixels, or the error message."""
    try:
        return frame.load()
    except UserError as error:
        return str(error)


def load_frames(source):
    return [load_frame(frame) for frame in iter_frames(source)]


def list_errors(frames):
    return [frame for frame in frames if isinstance(frame, str)]
