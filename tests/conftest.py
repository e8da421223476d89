import os
import shutil
import tempfile
from pathlib import Path

import matplotlib
import pytest
from hypothesis import settings

# Before Ultralytics is imported: leave the developer's settings alone, and keep stock commands off the network.
_HOME = tempfile.TemporaryDirectory()
os.environ.update(YOLO_CONFIG_DIR=_HOME.name, XDG_CACHE_HOME=_HOME.name, YOLO_OFFLINE="1", YOLO_AUTOINSTALL="false")
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ.update(LOKY_MAX_CPU_COUNT="1", OMP_NUM_THREADS="1")  # one thread for each test process
if (_worker := os.environ.get("PYTEST_XDIST_WORKER")) and hasattr(os, "sched_setaffinity"):
    # Ultralytics starts a thread for each allowed core, and those of two test processes would spin against each other.
    _cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, {_cores[int(_worker.removeprefix("gw")) % len(_cores)]})
Path(_HOME.name, "Ultralytics").mkdir()
shutil.copy(Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf"), Path(_HOME.name, "Ultralytics/Arial.ttf"))

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _change_to_temporary_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def _write_demo_dataset(tmp_path_factory, **counts):
    from ultra_lightdefect.data.demo import write_demo

    directory = tmp_path_factory.mktemp("data") / "demo"
    write_demo(directory, counts)
    return directory / "data.yaml"


@pytest.fixture(scope="session")
def small_dataset(tmp_path_factory):
    """Enough images to take optimizer steps on."""
    return _write_demo_dataset(tmp_path_factory, train=8, val=4, test=4)


@pytest.fixture(scope="session")
def demo_dataset(tmp_path_factory):
    """Enough images to measure accuracy on."""
    return _write_demo_dataset(tmp_path_factory, train=160, val=40, test=40)


@pytest.fixture(scope="session")
def exported(demo_dataset, tmp_path_factory):
    from support import TRAINED_CHECKPOINT

    from ultra_lightdefect.export import export

    return export(TRAINED_CHECKPOINT, demo_dataset, tmp_path_factory.mktemp("exported"))
