"""A server's `labels/` directory: a size cap, and operators' reviews."""

import json
import re
import threading
from collections import deque
from pathlib import Path
from typing import Any

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.report.labels import (
    LABELED_IMAGE_SUFFIXES,
    LABELS_DIRECTORY,
    PARTIAL_PREFIX,
    LabeledFrame,
    apply_review,
    is_reviewed,
)

_STEM_PATTERN = re.compile(r"\d{3}-(\d{8}T[\w.-]+)")  # the uncertainty rank, then the time and the part


class LabelNotFoundError(UserError):
    """No stored frame has the requested name."""


class LabelStore:
    """Keeps the unreviewed frames under `max_bytes` by deleting the oldest. A reviewed frame is never deleted."""

    def __init__(self, output_directory: Path, max_bytes: int) -> None:
        self._output_directory = output_directory
        self._directory = output_directory / LABELS_DIRECTORY
        self._max_bytes = max_bytes
        self._lock = threading.Lock()
        self._stems: deque[str] = deque()  # oldest first
        self._sizes: deque[int] = deque()
        self.size_bytes = 0
        self._directory.mkdir(exist_ok=True)
        self._index_directory()
        self._evict_frames(required_bytes=0)

    def add_frame(self, frame: LabeledFrame) -> bool:
        """Write a frame's files, and return True; or return False if they alone would exceed the cap."""
        size = len(frame.image_content) + len(frame.label_content)
        if size > self._max_bytes:
            return False
        with self._lock:
            self._evict_frames(required_bytes=size)
            if not self._directory.is_dir():  # it was moved away for review
                self._directory.mkdir()
            frame.write_files(self._output_directory)
            self._track_frame(frame.stem, size)
        return True

    def read_label(self, stem: str) -> dict[str, Any]:
        """Return a frame's LabelMe document, or raise `LabelNotFoundError`."""
        try:
            if _STEM_PATTERN.fullmatch(stem):
                return json.loads((self._directory / f"{stem}.json").read_bytes())
        except (OSError, ValueError):
            pass
        raise LabelNotFoundError(f"No stored frame is named {stem!r}. The size cap may have deleted it.")

    def find_image(self, stem: str) -> Path | None:
        """Return the path of the image that belongs to the label file `stem`."""
        paths = (self._directory / (stem + suffix) for suffix in LABELED_IMAGE_SUFFIXES)
        return next((path for path in paths if path.is_file()), None)

    def review_reject(self, stem: str, is_confirmed: bool) -> dict[str, Any]:
        """Store an operator's decision in a reject's label file, and return the reject's record."""
        with self._lock:
            document = self.read_label(stem)
            if document.get("lightdefect", {}).get("reason") != "reject":
                raise LabelNotFoundError(f"The stored frame {stem!r} is not a reject.")
            apply_review(document, is_confirmed)
            partial_path = self._directory / (PARTIAL_PREFIX + stem)
            partial_path.write_text(json.dumps(document))
            partial_path.replace(self._directory / f"{stem}.json")
        return document["lightdefect"]["record"]

    def _index_directory(self) -> None:
        """Find the frames of earlier runs, and remove what a kill left incomplete. Other files are left alone."""
        for path in self._directory.glob(f"{PARTIAL_PREFIX}*"):
            path.unlink()
        matches = (_STEM_PATTERN.fullmatch(path.stem) for path in self._directory.glob("*.json"))
        for match in sorted(filter(None, matches), key=lambda match: match[1]):
            stem = match[0]
            if image_path := self.find_image(stem):
                self._track_frame(stem, image_path.stat().st_size + (self._directory / f"{stem}.json").stat().st_size)
            elif not self._is_reviewed(stem):
                (self._directory / f"{stem}.json").unlink()

    def _track_frame(self, stem: str, size: int) -> None:
        self._stems.append(stem)
        self._sizes.append(size)
        self.size_bytes += size

    def _evict_frames(self, required_bytes: int) -> None:
        while self._stems and self.size_bytes + required_bytes > self._max_bytes:
            stem = self._stems.popleft()
            self.size_bytes -= self._sizes.popleft()
            if self._is_reviewed(stem):  # on the page, or in a labeling tool
                continue
            if image_path := self.find_image(stem):
                image_path.unlink()
            (self._directory / f"{stem}.json").unlink(missing_ok=True)

    def _is_reviewed(self, stem: str) -> bool:
        try:
            return is_reviewed(self.read_label(stem))
        except LabelNotFoundError:
            return False
