"""A roll's source as consecutive strips of rows, in which missing and unreadable frames keep their place."""

import importlib.util
import itertools
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.codecs.file_types import FileType
from ultra_lightdefect.runtime.directories import iter_files
from ultra_lightdefect.runtime.images import Image
from ultra_lightdefect.runtime.parallel import map_ordered
from ultra_lightdefect.runtime.preprocessing import check_image
from ultra_lightdefect.runtime.sources import (
    Frame,
    SkipCallback,
    Source,
    describe_source,
    is_stream_url,
    iter_file_frames,
    iter_frames,
    read_file_type,
)

MIN_STREAMED_PIXELS = 2**25  # a single image of this size is decoded a strip at a time
STREAMED_STRIP_ROWS = 1024
MAX_FRAME_NUMBER = 10**9  # a larger number in a file name is a timestamp

_STREAMED_LOADERS = ("pngload", "tiffload", "jpegload")
_STREAMED_INTERPRETATIONS = ("b-w", "srgb", "grey16", "rgb16")
_NUMBER = re.compile(r"([0-9]+)")
_DATE_AND_TIME = re.compile(r"(?<![0-9])20[0-9]{2}(-?[0-9]{2}){2}[-_T ]?[0-9]{2}([-_.:]?[0-9]{2}){2}(?![0-9])")


@dataclass(frozen=True, kw_only=True)
class Strip:
    """Consecutive rows of a roll.

    Attributes:
        source: The file or frame that they are from.
        row_count: For a frame that could not be read, an estimate: that of the frame before it.
        image: The rows. None if they could not be read.
        error: Why not.
        first_frame_row: The index of the first row within its frame.
    """

    source: str
    row_count: int
    image: Image | None = None
    error: str | None = None
    first_frame_row: int = 0


@dataclass(frozen=True, kw_only=True)
class _LostFrames:
    source: str
    error: str
    count: int = 1


def iter_strips(source: Source, overlap: int, decoder_count: int, on_skip: SkipCallback) -> Iterator[Strip]:
    """Read a roll in bounded memory.

    Args:
        source: A directory of frames, a video, one long image, or an iterable of arrays or paths.
        overlap: The rows at the top of each frame that repeat the frame before it. They are cut off.
        decoder_count: The threads that decode frames ahead of the consumer.
        on_skip: Called with each file of a directory that is neither an image nor a video.

    Raises:
        UserError: At once, if `source` does not exist, holds no image, or is a camera.
    """
    if isinstance(source, int) or is_stream_url(source):
        raise UserError(
            f"source={describe_source(source)} is live, so a dropped frame could not be noticed. "
            "Record the roll as numbered frames or as a video."
        )
    frames: Iterable[Frame | _LostFrames]
    if isinstance(source, str | Path) and Path(source).is_dir():
        frames = _open_directory(Path(source), on_skip)
    elif isinstance(source, str | Path) and (long_image := _open_long_image(Path(source))):
        return _iter_long_image_strips(long_image, str(source))
    else:
        frames = iter_frames(source, on_skip)
    return _join_frames(map_ordered(_load_frame, frames, decoder_count), overlap)


def compute_natural_sort_key(name: str) -> list[str | int]:
    """Order `frame9` before `frame10`."""
    return [int(text) if index % 2 else text.lower() for index, text in enumerate(_NUMBER.split(name))]


def count_missing_frames(names: Sequence[str]) -> list[int]:
    """Return the number of frames that are missing before each of the sorted file names, going by their counter.

    The counter is the last number that varies between the names, if it advances in multiples of one step.
    """
    numbers = [list(map(int, _NUMBER.findall(_DATE_AND_TIME.sub("", name)))) for name in names]
    for position in range(1, max(map(len, numbers), default=0) + 1):
        counters = [values[-position] if len(values) >= position else None for values in numbers]
        steps = [
            second - first if first is not None and second is not None and first < second < MAX_FRAME_NUMBER else 0
            for first, second in itertools.pairwise(counters)
        ]
        if not any(steps):
            continue
        step = min(filter(None, steps))
        if math.gcd(*steps) == step:
            return [0, *(max(distance // step - 1, 0) for distance in steps)]
        break
    return [0] * len(names)


def _open_directory(directory: Path, on_skip: SkipCallback) -> Iterator[Frame | _LostFrames]:
    entries = []
    for name, error in iter_files(directory):
        if error is None and not _may_hold_frames(Path(name)):
            on_skip(Path(name))
        else:
            entries.append((Path(name), error))
    if not entries:
        raise UserError(f"{directory} holds no images or videos.")
    entries.sort(key=lambda entry: compute_natural_sort_key(str(entry[0])))
    missing_counts = count_missing_frames([str(path.relative_to(directory).with_suffix("")) for path, _ in entries])

    def iter_entries() -> Iterator[Frame | _LostFrames]:
        for (path, error), missing_count in zip(entries, missing_counts, strict=True):
            if missing_count:
                message = f"{missing_count} frame(s) are missing before {path}, going by the numbers in the file names."
                yield _LostFrames(source=str(path), error=message, count=missing_count)
            if error is None:
                yield from iter_file_frames(path)
            else:
                yield _LostFrames(source=str(path), error=f"{path} cannot be listed ({error.strerror}).")

    return iter_entries()


def _may_hold_frames(path: Path) -> bool:
    try:
        return read_file_type(path) is not FileType.OTHER
    except OSError:
        return True


def _load_frame(frame: Frame | _LostFrames) -> Strip | _LostFrames:
    if isinstance(frame, _LostFrames):
        return frame
    try:
        image = frame.load()
        check_image(image)
    except (UserError, OSError) as error:
        return _LostFrames(source=frame.source, error=str(error))
    return Strip(source=frame.source, row_count=len(image), image=image)


def _join_frames(frames: Iterable[Strip | _LostFrames], overlap: int) -> Iterator[Strip]:
    """Cut off the overlaps, and give each lost frame the height of the last one that was read, or else of the first."""
    frame_height = 0
    cut_row_count = 0  # nothing precedes the first frame
    lost: list[_LostFrames] = []
    for frame in itertools.chain(frames, [None]):
        if isinstance(frame, _LostFrames):
            lost.append(frame)
            continue
        if frame and not frame_height:
            frame_height = frame.row_count
            if overlap >= frame_height:
                raise UserError(f"overlap={overlap} must be less than the {frame_height} rows of {frame.source}.")
        if lost:
            row_count = sum(entry.count for entry in lost) * (frame_height - overlap) + overlap - cut_row_count
            yield Strip(source=lost[0].source, row_count=row_count if frame_height else 0, error=lost[0].error)
            lost.clear()
            cut_row_count = overlap
        if frame and frame.image is not None and frame.row_count > cut_row_count:
            frame_height = frame.row_count
            rows = frame.image[cut_row_count:]
            yield Strip(source=frame.source, row_count=len(rows), image=rows, first_frame_row=cut_row_count)
            cut_row_count = overlap


def _open_long_image(path: Path) -> Any:
    """Return a libvips image that decodes sequentially, or None if the file is to be decoded whole."""
    if not path.is_file() or read_file_type(path) is not FileType.IMAGE or not importlib.util.find_spec("pyvips"):
        return None
    import pyvips

    try:
        stream = pyvips.Source.new_from_file(str(path))
        image = pyvips.Image.new_from_source(stream, "", access="sequential", fail_on="warning")
    except pyvips.Error:
        return None
    is_streamable = (
        image.width * image.height >= MIN_STREAMED_PIXELS
        and image.get("vips-loader").startswith(_STREAMED_LOADERS)
        and image.interpretation in _STREAMED_INTERPRETATIONS
        and image.format in ("uchar", "ushort")
        and all(image.get(name) == 1 for name in ("n-pages", "orientation") if image.get_typeof(name))
    )
    return image if is_streamable else None


def _iter_long_image_strips(image: Any, source: str) -> Iterator[Strip]:
    import pyvips

    region = pyvips.Region.new(image)
    dtype = np.uint8 if image.format == "uchar" else np.uint16
    for top in range(0, image.height, STREAMED_STRIP_ROWS):
        row_count = min(STREAMED_STRIP_ROWS, image.height - top)
        try:
            content = region.fetch(0, top, image.width, row_count)
        except pyvips.Error:
            error = f"{source} is truncated or corrupt after row {top}."
            yield Strip(source=source, row_count=image.height - top, error=error, first_frame_row=top)
            return
        pixels = np.frombuffer(content, dtype).reshape(row_count, image.width, image.bands)
        # The copy outlives libvips' buffer, and has no alpha channel.
        rows = pixels[..., 0].copy() if image.bands < 3 else cv2.cvtColor(pixels[..., :3], cv2.COLOR_RGB2BGR)
        yield Strip(source=source, row_count=row_count, image=rows, first_frame_row=top)
