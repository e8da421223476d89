"""Opening whatever `--data` names."""

import hashlib
import logging
from contextlib import suppress
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from ultra_lightdefect import __version__
from ultra_lightdefect.data.dataset import NOTES_FILE, Dataset, read_dataset
from ultra_lightdefect.data.demo import write_demo
from ultra_lightdefect.data.documents import read_yaml
from ultra_lightdefect.data.formats.import_directory import list_source_files
from ultra_lightdefect.data.importer import import_dataset
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.resources import find_yaml

IMPORT_CACHE_VERSION = 2  # raise it when the same source imports differently

logger = logging.getLogger(__name__)


def open_dataset(data: str | Path | Dataset) -> Dataset:
    """Open a data set.

    Args:
        data: A data set's YAML file, the directory of its `data.yaml`, the name of a shipped file, `demo`, or a
            directory that `import_dataset` reads. The last two are written to the user's cache on first use.
    """
    if isinstance(data, Dataset):
        return data
    if data == "demo":
        return _open_demo()
    path = Path(data)
    if path.is_dir():
        return read_dataset(path / "data.yaml") if _describes_splits(path / "data.yaml") else _import_to_cache(path)
    file = find_yaml(path, "datasets")
    if file is None:
        raise UserError(
            f"No data set at data={data}. Give a data set's YAML file, a directory of labeled images, or `demo`."
        )
    return read_dataset(file) if path.exists() else _read_shipped_dataset(file)


def find_earlier_import(source: Path, fingerprint: str) -> Dataset | None:
    """Return the cached import of the directory `source` that has `fingerprint`, if no file has changed since.

    Another release may have split or read the same files differently.
    """
    modified_ns = max((path.stat().st_ctime_ns for path in list_source_files(source)), default=0)
    for entry in _get_cache_directory().iterdir():
        file = entry / source.resolve().name / "data.yaml"
        if file.is_file() and file.stat().st_mtime_ns >= modified_ns:
            with suppress(UserError):  # the user may have deleted parts of the cache
                if (dataset := read_dataset(file)).compute_fingerprint() == fingerprint:
                    return dataset
    return None


def _describes_splits(file: Path) -> bool:
    """A `data.yaml` with class names and nothing else belongs to labels that still have to be imported."""
    if not file.is_file():
        return False
    config = read_yaml(file, scalars_as_text=True)
    return not isinstance(config, dict) or "train" in config or "val" in config


def _get_cache_directory() -> Path:
    return user_cache_path("ultra-lightdefect", ensure_exists=True)


def _open_demo() -> Dataset:
    directory = _get_cache_directory() / "demo-1/demo"
    with FileLock(directory.parent.with_suffix(".lock")):
        if not directory.exists():
            write_demo(directory)
    return read_dataset(directory / "data.yaml")


def _import_to_cache(source: Path) -> Dataset:
    directory = _get_cache_directory() / _hash_directory_state(source) / source.resolve().name
    with FileLock(directory.parent.with_suffix(".lock")):
        if not directory.exists():
            import_dataset(source, directory)
    dataset = read_dataset(directory / "data.yaml")
    if notes := dataset.read_import_notes():
        logger.warning(
            "%s: %d label(s) or image(s) were repaired or left out; see %s", source, len(notes), directory / NOTES_FILE
        )
    return dataset


def _read_shipped_dataset(file: Path) -> Dataset:
    """Labels hold class ids, so with other names than the download's, every class would be wrong."""
    dataset = read_dataset(file)
    downloaded_file = dataset.sources["train"][0].parents[1] / "data.yaml"
    if downloaded_file.is_file() and (names := read_dataset(downloaded_file).names) != dataset.names:
        raise UserError(
            f"{file.name} has the classes {dataset.names}, and {downloaded_file} has {names}. Give the latter as data."
        )
    return dataset


def _hash_directory_state(directory: Path) -> str:
    """Return a hash that changes when a file is added, removed or edited."""
    states = []
    for path in list_source_files(directory):
        status = path.stat()
        states.append((str(path.relative_to(directory)), status.st_size, status.st_mtime_ns))
    key = (__version__, IMPORT_CACHE_VERSION, directory.resolve(), states)
    return hashlib.sha256(ascii(key).encode()).hexdigest()[:16]
