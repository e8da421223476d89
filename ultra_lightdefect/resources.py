"""The YAML files and pretrained weights that are installed with the package."""

from importlib.resources import files
from pathlib import Path
from typing import Literal

ResourceKind = Literal["models", "datasets", "studies"]

WEIGHTS_DIRECTORY = Path(__file__).parent / "models/weights"


def get_resource_directory(kind: ResourceKind) -> Path:
    return Path(str(files("ultra_lightdefect.cfg"))) / kind


def find_yaml(name: str | Path, kind: ResourceKind) -> Path | None:
    """Return the file itself if it exists, else the installed file that `x.yaml` or `cfg/<kind>/x.yaml` names."""
    path = Path(name)
    if not path.exists() and path.parent in (Path(), Path("cfg", kind)):
        path = get_resource_directory(kind) / path.name
    return path if path.is_file() else None


def find_weights(name: str | Path) -> Path | None:
    """Return the file itself if it exists, else the pretrained weights that a bare name such as `x.pt` names."""
    path = Path(name)
    if not path.exists() and path.parent == Path():
        path = WEIGHTS_DIRECTORY / path.name
    return path if path.is_file() else None
