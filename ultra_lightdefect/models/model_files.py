"""Model YAML files: shipped names from any directory, `+variant` names, `extends:`, and an explicit `scale:`."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ultralytics.nn.tasks import guess_model_scale
from ultralytics.utils import YAML

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.models.blocks import ModelConfig, is_custom_config
from ultra_lightdefect.models.variants import apply_variants, get_box_loss
from ultra_lightdefect.resources import find_yaml, get_resource_directory

StockLoader = Callable[[Path], ModelConfig]


def load_custom_config(path: Path, load_stock_config: StockLoader) -> ModelConfig | None:
    """Load a model file, or return None if it uses nothing of ours.

    Args:
        path: A file, a shipped name, or a name with variants.
        load_stock_config: Ultralytics' own loader, for the stock models that ours extend.
    """
    config = _read_config(path, load_stock_config, visited=())
    if config is None:
        return None
    scale = config.get("scale") or guess_model_scale(path)
    if scale and config.get("scales") and scale not in config["scales"]:
        raise UserError(f"{path}: scale '{scale}' is not defined. Choose one of: {', '.join(config['scales'])}.")
    get_box_loss(config)  # a wrong name is reported now, not at the first batch
    return config | {"scale": scale, "yaml_file": str(path)}


def _read_config(path: Path, load_stock_config: StockLoader, visited: tuple[Path, ...]) -> ModelConfig | None:
    file = find_yaml(path, "models")
    if file is None:
        stem, *variants = path.stem.split("+")
        if not variants:
            return None
        with suppress(FileNotFoundError):  # `yolov8n+mine.yaml` may stand for the user's own `yolov8+mine.yaml`
            return load_stock_config(path)
        base = path.with_stem(stem)
        config = _read_config(base, load_stock_config, visited) or load_stock_config(base)
        return apply_variants(config, variants, path)
    config = YAML.load(file)
    if "extends" in config:
        base_name = str(config.pop("extends"))
        return _read_base_config(file, base_name, load_stock_config, (*visited, file.resolve())) | config
    return config if is_custom_config(config) else None


def _read_base_config(file: Path, name: str, load_stock_config: StockLoader, visited: tuple[Path, ...]) -> ModelConfig:
    candidates = (file.parent / name, get_resource_directory("models") / name)
    # With no such file, the name is a variant or a stock model.
    for path in [path for path in candidates if path.is_file()] or [Path(name)]:
        if path.resolve() not in visited:
            with suppress(FileNotFoundError):
                return _read_config(path, load_stock_config, visited) or load_stock_config(path)
    raise UserError(f"{file}: `extends: {name}` must name another model file beside it, one of ours, or a stock one.")
