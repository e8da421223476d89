"""Writes that are atomic: a kill leaves the old content or the new, and never a part."""

import json
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PARTIAL_PREFIX = ".partial-"


@contextmanager
def write_atomically(target: Path) -> Iterator[Path]:
    """Yield a temporary path for a file or directory, which replaces `target` if the block ends without an error."""
    target.parent.mkdir(parents=True, exist_ok=True)
    temporary_directory = Path(tempfile.mkdtemp(prefix=PARTIAL_PREFIX, dir=target.parent))
    try:
        yield temporary_directory / target.name
        (temporary_directory / target.name).replace(target)
    finally:
        shutil.rmtree(temporary_directory)


def remove_partial_files(directory: Path) -> None:
    """Remove the temporary paths of a process that was killed. No other may be writing below `directory`."""
    for temporary_directory in list(directory.rglob(f"{PARTIAL_PREFIX}*")):
        shutil.rmtree(temporary_directory)


def write_bytes(target: Path, content: bytes) -> None:
    with write_atomically(target) as path:
        path.write_bytes(content)


def write_text(target: Path, text: str) -> None:
    write_bytes(target, text.encode())


def write_json(target: Path, content: object) -> None:
    write_text(target, json.dumps(content, indent=1, ensure_ascii=False) + "\n")


def copy_file(source: Path, target: Path) -> None:
    with write_atomically(target) as path:
        shutil.copyfile(source, path)
