"""Walking a directory tree through symbolic links."""

import os
from collections.abc import Iterator
from pathlib import Path


def iter_files(root: Path) -> Iterator[tuple[str, OSError | None]]:
    """Yield everything under `root` that is not a directory, hidden files included, sorted by path.

    Links are followed, and each directory is visited once, under its own name if it has one below `root`.

    Yields:
        A path that starts with `root`, and None; or the path of a directory that cannot be listed, and the error.
    """
    real_root = root.resolve()
    visited_directories = {real_root}
    pending = [(str(root), True)]  # a stack of (path, is_directory)
    while pending:
        path, is_directory = pending.pop()
        if not is_directory:
            yield path, None
            continue
        try:
            with os.scandir(path) as iterator:
                entries = [(entry, is_directory_entry(entry)) for entry in iterator]
        except OSError as error:
            yield path, error
            continue
        children = []
        for entry, is_directory in sorted(entries, key=lambda item: item[0].name + (os.sep if item[1] else "")):
            if is_directory:
                real_path = Path(entry.path).resolve()
                is_alias = entry.is_symlink() and real_path.is_relative_to(real_root)
                if is_alias or real_path in visited_directories or real_root.is_relative_to(real_path):
                    continue
                visited_directories.add(real_path)
            children.append((entry.path.removeprefix(os.curdir + os.sep), is_directory))
        pending.extend(reversed(children))


def is_directory_entry(entry: os.DirEntry[str]) -> bool:
    """Return whether `entry` is a directory, or a link that leads to one."""
    try:
        return entry.is_dir()
    except OSError:  # a link loop, or a target that cannot be reached; opening the entry reports it
        return False
