"""Following a directory that a camera writes into.

The directory is polled, because change notifications do not cross a network share, and are lost during a restart.
"""

import itertools
import math
import os
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.codecs.file_types import FileType, detect_file_type
from ultra_lightdefect.runtime.directories import iter_files
from ultra_lightdefect.runtime.sources import Frame, SkipCallback, iter_file_frames, read_file_type
from ultra_lightdefect.schemas.frame_record import FileSignature

POLL_SECONDS = 0.1
SETTLE_SECONDS = 0.5  # without a change, before a file that looks complete is inspected
INCOMPLETE_TIMEOUT_SECONDS = 10.0  # without a change, before any other file is inspected
_IDLE_TO_SCAN_RATIO = 4  # scanning a large directory takes at most a fifth of a core
_TEMPORARY_SUFFIXES = (".crdownload", ".filepart", ".part", ".partial", ".temp", ".tmp", "~")
_ZERO_TAIL = bytes(256)  # suggests a preallocated file

WatchedFrame = tuple[Frame, FileSignature | None]  # None for an error about the directory


@dataclass(kw_only=True)
class _PendingFile:
    signature: FileSignature
    unchanged_since: float  # time.monotonic()
    is_known_incomplete: bool = False


class DirectoryWatcher:
    """Yields the frames of each file under `directory` once, when it is complete, and again if it is overwritten."""

    def __init__(self, directory: Path, on_skip: SkipCallback) -> None:
        if not directory.is_dir():
            raise UserError(f"watch=True needs a directory as source; {directory} is not one.")
        self._directory = directory
        self._on_skip = on_skip
        self._finished_files: dict[str, FileSignature] = {}
        self._pending_files: dict[str, _PendingFile] = {}
        self._unreachable_directories: set[str] = set()
        self._interrupted_file: FileSignature | None = None
        self._interrupted_frame_count = 0
        self._is_closed = threading.Event()

    def restore_frame(self, signature: FileSignature) -> None:
        """Count a frame that an earlier run recorded. Call it for each record, in order, before `iter_frames`."""
        # Frames are recorded in order, so only the last file can have frames left.
        if signature != self._interrupted_file:
            if self._interrupted_file is not None:
                self._finished_files[self._interrupted_file.path] = self._interrupted_file
            self._finished_files.pop(signature.path, None)
            self._interrupted_file = signature
            self._interrupted_frame_count = 0
        self._interrupted_frame_count += 1

    def iter_frames(self) -> Iterator[WatchedFrame]:
        """Yield frames until `close` is called. Files that are complete at the same time come oldest first."""
        while not self._is_closed.is_set():
            start_time = time.monotonic()
            error_frames = self._scan_directory()
            scan_time = time.monotonic()
            yield from ((frame, None) for frame in error_frames)
            for pending in sorted(self._pending_files.values(), key=self._get_sort_key):
                yield from self._iter_frames_if_ready(pending, scan_time - pending.unchanged_since)
            idle_seconds = max(POLL_SECONDS, _IDLE_TO_SCAN_RATIO * (scan_time - start_time))
            self._is_closed.wait(scan_time + idle_seconds - time.monotonic())

    def close(self) -> None:
        self._is_closed.set()

    def _get_sort_key(self, pending: _PendingFile) -> tuple[bool, int]:
        return pending.signature != self._interrupted_file, pending.signature.modified_ns

    def _scan_directory(self) -> list[Frame]:
        """Update the pending files. Return an error for each directory that became unreachable, and each lost file."""
        prefix = "" if self._directory == Path() else os.path.join(self._directory, "")  # noqa: PTH118 - adds a separator
        signatures = {}
        directory_errors = {}
        for name, error in iter_files(self._directory):
            if error is not None:
                directory_errors[name] = error
            elif signature := _read_signature(name, name.removeprefix(prefix)):
                signatures[signature.path] = signature
        error_frames = [
            Frame.from_error(name, f"the directory cannot be listed ({error.strerror})")
            for name, error in directory_errors.items()
            if name not in self._unreachable_directories
        ]
        self._unreachable_directories = set(directory_errors)
        # An unmounted share looks empty. Its files must stay known, or they would be inspected again.
        if signatures and not directory_errors:
            for path in self._finished_files.keys() - signatures.keys():
                del self._finished_files[path]
        return error_frames + self._update_pending_files(signatures)

    def _update_pending_files(self, signatures: dict[str, FileSignature]) -> list[Frame]:
        previous_files = self._pending_files
        self._pending_files = {}
        for path, signature in signatures.items():
            if self._finished_files.get(path) == signature:
                continue
            pending = previous_files.pop(path, None)
            if pending is None or pending.signature != signature:
                # An interrupted file was complete before the restart, and its records must stay adjacent.
                unchanged_since = -math.inf if signature == self._interrupted_file else time.monotonic()
                pending = _PendingFile(signature=signature, unchanged_since=unchanged_since)
            self._pending_files[path] = pending
        # A rename keeps the size and the modification time.
        present_states = {(file.signature.size, file.signature.modified_ns) for file in self._pending_files.values()}
        return [
            Frame.from_error(str(self._directory / path), "it was removed before it could be inspected")
            for path, pending in previous_files.items()
            if (pending.signature.size, pending.signature.modified_ns) not in present_states
            and not _is_temporary_name(Path(path))
            and detect_file_type(b"", Path(path).suffix) is not FileType.OTHER
        ]

    def _iter_frames_if_ready(self, pending: _PendingFile, unchanged_seconds: float) -> Iterator[WatchedFrame]:
        signature = pending.signature
        path = self._directory / signature.path
        if unchanged_seconds >= INCOMPLETE_TIMEOUT_SECONDS:
            frames = iter_file_frames(path)
        elif unchanged_seconds < SETTLE_SECONDS or pending.is_known_incomplete:
            return
        elif (complete_frames := _read_complete_file(path)) is not None:
            frames = complete_frames
        else:
            pending.is_known_incomplete = True
            return
        if _read_signature(str(path), signature.path) != signature:
            return  # the next scan finds what changed
        del self._pending_files[signature.path]
        self._finished_files[signature.path] = signature
        first_index = self._interrupted_frame_count if signature == self._interrupted_file else 0
        first_frame = next(frames, None)
        if first_frame is None:
            self._on_skip(path)
            return
        for frame in itertools.islice(itertools.chain([first_frame], frames), first_index, None):
            yield frame, signature


def _read_signature(name: str, relative_path: str) -> FileSignature | None:
    """Return None if the file is gone. One that cannot be reached has size -1, and reading it gives the error."""
    try:
        status = os.stat(name)  # noqa: PTH116 - building a Path for each file would double the time of a scan
    except OSError as error:
        if isinstance(error, FileNotFoundError) and not os.path.lexists(name):
            return None
        return FileSignature(path=relative_path, size=-1, modified_ns=0)
    return FileSignature(path=relative_path, size=status.st_size, modified_ns=status.st_mtime_ns)


def _is_temporary_name(path: Path) -> bool:
    return path.name.startswith(".") or path.name.lower().endswith(_TEMPORARY_SUFFIXES)


def _read_complete_file(path: Path) -> Iterator[Frame] | None:
    """Return the frames of an image file that decodes in full, or None if it may still be written to."""
    try:
        # A video that is being recorded decodes without an error after each frame.
        if _is_temporary_name(path) or read_file_type(path) is not FileType.IMAGE:
            return None
        for frame in iter_file_frames(path):
            image = frame.load()
            if frame.content is not None:
                is_preallocated = frame.content.endswith(_ZERO_TAIL)
                return None if is_preallocated else iter([replace(frame, load=partial(np.asarray, image))])
    except (OSError, UserError):
        return None
    return iter_file_frames(path)  # the pages are decoded again, so that few are in memory at a time
