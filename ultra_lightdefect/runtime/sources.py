"""Frames from files, directories, cameras, RTSP streams and arrays.

Every image, page and video frame under a source becomes one `Frame`. So does everything that may hide one, such as a
truncated video or a directory that cannot be listed: its `load` raises.
"""

import itertools
import os
import stat
import time
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import cv2
import numpy as np

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.codecs import DecodeError, Image, ImageLoader, iter_pages
from ultra_lightdefect.runtime.codecs.file_types import HEADER_SIZE, FileType, detect_file_type
from ultra_lightdefect.runtime.codecs.rtsp import iter_stream_frames
from ultra_lightdefect.runtime.codecs.video import iter_video_frames
from ultra_lightdefect.runtime.directories import iter_files

STREAM_SCHEMES = ("rtsp://", "rtsps://")
MIN_RECONNECT_SECONDS = 0.5
MAX_RECONNECT_SECONDS = 8.0
_RECENT_FRAME_COUNT = 16  # a stalled driver may cycle through its buffers
_SINGLE_PAGE_SUFFIXES = (".bmp", ".jpeg", ".jpg", ".png")


@dataclass(frozen=True)
class Frame:
    """One image to inspect.

    Attributes:
        source: The file's path. A page, a video frame or a camera frame adds `#` and its index from 0.
        load: Returns the pixels, on any thread. Raises `UserError`, naming `source`, if they cannot be had in full.
        path: The file that holds the frame, if there is one.
        content: The encoded file, if the frame is its only page.
    """

    source: str
    load: ImageLoader
    path: Path | None = None
    content: bytes | None = None

    @staticmethod
    def from_error(source: str, cause: object, path: Path | None = None) -> "Frame":
        """Build a frame whose `load` raises with `cause`."""
        return Frame(source=source, load=partial(_raise_frame_error, source, cause), path=path)


Source = str | Path | int | Image | Iterable[Frame | Image | str | Path]  # an int is a camera's index
SkipCallback = Callable[[Path], None]


def iter_frames(source: Source, on_skip: SkipCallback | None = None) -> Iterator[Frame]:
    """Iterate over the frames of a source, in order, holding few at a time.

    Args:
        source: An image, video or directory path; an RTSP URL; a camera's index; an array; or an iterable of arrays,
            paths and frames.
        on_skip: Called with each file in a directory that is neither an image nor a video.

    Raises:
        UserError: At once, if `source` does not exist, cannot be opened, or has no image or video.
    """
    if isinstance(source, int):
        return _open_camera(source)
    if is_stream_url(source):
        return _iter_rtsp_frames(str(source))
    if isinstance(source, str | os.PathLike):
        return _open_path(source, on_skip)
    if isinstance(source, np.ndarray) and source.ndim < 4:
        return _iter_items([source], on_skip)
    if not isinstance(source, Iterable) or isinstance(source, bytes):
        raise UserError(f"source has type {type(source).__name__}. Give a path, a URL, a camera's index or images.")
    return _iter_items(source, on_skip)


def is_stream_url(source: Source) -> bool:
    """Return whether `source` is an RTSP URL."""
    return isinstance(source, str) and source.lower().startswith(STREAM_SCHEMES)


def is_one_image(source: Source) -> bool:
    """Return whether `source` is probably a single frame, for which worker threads are not worth starting."""
    if isinstance(source, str | Path):
        return Path(source).suffix.lower() in _SINGLE_PAGE_SUFFIXES and Path(source).is_file()
    return isinstance(source, np.ndarray) and source.ndim < 4


def describe_source(source: Source) -> str:
    """Return a name for reports and records. That of a URL has no user name, password or query."""
    if isinstance(source, int):
        return f"camera {source}"
    if is_stream_url(source):
        url = urlsplit(str(source))
        return f"{url.scheme}://{str(source).partition('://')[2].rpartition('@')[2].partition('?')[0]}"
    return Path(source).resolve().name if isinstance(source, str | Path) else "images"


def read_file_type(path: Path) -> FileType:
    """Classify a file without blocking on a pipe or device. Raise `OSError` if it may be a frame but is unreadable."""
    if stat.S_ISREG(path.stat().st_mode):
        with path.open("rb", buffering=0) as file:
            return detect_file_type(file.read(HEADER_SIZE), path.suffix)
    if detect_file_type(b"", path.suffix) is FileType.OTHER:
        return FileType.OTHER
    raise OSError("it is a pipe, socket or device, not a regular file")


def iter_file_frames(path: Path) -> Iterator[Frame]:
    """Yield the frames of one file: none if it is neither an image nor a video, and otherwise at least one."""
    try:
        file_type = read_file_type(path)
        content = path.read_bytes() if file_type is FileType.IMAGE else b""
    except OSError as error:
        cause = "it is a broken link" if isinstance(error, FileNotFoundError) and path.is_symlink() else None
        yield Frame.from_error(str(path), cause or f"it cannot be read ({error.strerror or error})", path)
        return
    if file_type is FileType.IMAGE:
        yield from iter_encoded_frames(content, str(path), path)
    elif file_type is FileType.VIDEO:
        yield from _number_frames(iter_video_frames(path), str(path), path)
    elif file_type is FileType.UNSUPPORTED_IMAGE:
        yield Frame.from_error(str(path), "its image format is not supported; save it as PNG, BMP or TIFF", path)


def iter_encoded_frames(content: bytes, source: str, path: Path | None = None) -> Iterator[Frame]:
    """Yield a frame for each page of an encoded image; there is at least one. Decoding is left to `Frame.load`."""
    loaders = _iter_page_loaders(content)
    first_loaders = list(itertools.islice(loaders, 2))
    if len(first_loaders) == 1:
        yield Frame(source=source, load=partial(_load_page, first_loaders[0], source), path=path, content=content)
        return
    for index, loader in enumerate(itertools.chain(first_loaders, loaders)):
        page_source = f"{source}#{index}"
        yield Frame(source=page_source, load=partial(_load_page, loader, page_source), path=path)


def _iter_page_loaders(content: bytes) -> Iterator[ImageLoader]:
    try:
        yield from iter_pages(content)
    except DecodeError as error:
        yield partial(_raise_decode_error, str(error))


def _load_page(loader: ImageLoader, source: str) -> Image:
    try:
        return loader()
    except DecodeError as error:
        raise UserError(f"{source} is not a readable image: {error}.") from error


def _raise_decode_error(message: str) -> Image:
    raise DecodeError(message)


def _raise_frame_error(source: str, cause: object) -> Image:
    raise UserError(f"{source}: {cause}.")


def _number_frames(images: Iterable[Image | DecodeError], name: str, path: Path | None = None) -> Iterator[Frame]:
    for index, image in enumerate(images):
        if isinstance(image, DecodeError):
            yield Frame.from_error(f"{name}#{index}", image, path)
        else:
            yield Frame(source=f"{name}#{index}", load=partial(np.asarray, image), path=path)


def _iter_items(items: Iterable[Frame | Image | str | Path], on_skip: SkipCallback | None) -> Iterator[Frame]:
    for index, item in enumerate(items):
        name = f"image#{index}"
        if isinstance(item, Frame):
            yield item
        elif isinstance(item, np.ndarray):
            # The producer may reuse its buffer before a worker has read it.
            yield Frame(source=name, load=partial(np.asarray, item.copy()))
        elif isinstance(item, str | os.PathLike):
            try:
                yield from _open_path(item, on_skip)
            except UserError as error:
                yield Frame.from_error(str(item), str(error).removesuffix("."))
        else:
            yield Frame.from_error(name, f"expected a NumPy array or a path; found {type(item).__name__}")


def _open_path(source: str | os.PathLike[str], on_skip: SkipCallback | None) -> Iterator[Frame]:
    path = Path(source)
    if not os.path.lexists(path):
        if "://" in str(source):
            raise UserError(f"source is a {str(source).partition(':')[0]} URL. Only RTSP URLs are supported.")
        raise UserError(f"{path} does not exist. Give an image, a directory, a video, an RTSP URL or a camera's index.")
    if path.is_char_device():
        return _open_camera(str(path))
    if path.is_fifo():
        return _number_frames(iter_video_frames(path), str(path), path)
    frames = _iter_directory_frames(path, on_skip) if path.is_dir() else iter_file_frames(path)
    first_frame = next(frames, None)
    if first_frame is not None:
        return itertools.chain([first_frame], frames)
    if path.is_dir():
        raise UserError(f"{path} holds no images or videos.")
    # FFmpeg knows more containers than `detect_file_type` does.
    images = iter_video_frames(path)
    first_image = next(images)
    if isinstance(first_image, DecodeError):
        raise UserError(f"{path} is not an image, and as a video it cannot be opened.")
    return _number_frames(itertools.chain([first_image], images), str(path), path)


def _iter_directory_frames(directory: Path, on_skip: SkipCallback | None) -> Iterator[Frame]:
    for name, error in iter_files(directory):
        path = Path(name)
        if error is not None:
            yield Frame.from_error(name, f"the directory cannot be listed ({error.strerror})", path)
            continue
        frames = iter_file_frames(path)
        first_frame = next(frames, None)
        if first_frame is not None:
            yield first_frame
            yield from frames
        elif on_skip is not None:
            on_skip(path)


def _open_camera(device: int | str) -> Iterator[Frame]:
    capture = cv2.VideoCapture(device)
    if not capture.isOpened():
        raise UserError(f"Camera {device} cannot be opened.")
    return _number_frames(_reject_repeats(_read_camera(capture)), f"camera {device}")


def _read_camera(capture: cv2.VideoCapture) -> Iterator[Image | DecodeError]:
    try:
        while (image := capture.read()[1]) is not None:
            yield image
        yield DecodeError("the camera stopped delivering frames")
    finally:
        capture.release()


def _iter_rtsp_frames(url: str) -> Iterator[Frame]:
    return _number_frames(_reject_repeats(_read_stream(url)), describe_source(url))


def _read_stream(url: str) -> Iterator[Image | DecodeError]:
    """Yield one error for each lost connection and failed reconnection. End only if no frame has ever arrived."""
    has_delivered = False
    delay_seconds = MIN_RECONNECT_SECONDS
    while True:
        for image in iter_stream_frames(url):
            if not isinstance(image, DecodeError):
                has_delivered = True
                delay_seconds = MIN_RECONNECT_SECONDS
            yield image
        if not has_delivered:
            return
        time.sleep(delay_seconds)
        delay_seconds = min(2 * delay_seconds, MAX_RECONNECT_SECONDS)


def _reject_repeats(images: Iterable[Image | DecodeError]) -> Iterator[Image | DecodeError]:
    """Sensor noise makes every real exposure unique, so a repeated live frame means a frozen camera."""
    recent_checksums: deque[int] = deque(maxlen=_RECENT_FRAME_COUNT)
    for image in images:
        if isinstance(image, DecodeError):
            yield image
            continue
        checksum = zlib.crc32(np.ascontiguousarray(image).data)
        if checksum in recent_checksums:
            yield DecodeError("the camera is frozen: the frame repeats an earlier one bit for bit")
        else:
            recent_checksums.append(checksum)
            yield image
