"""The papers' parts, as changes to any model file: `yolov8n+cgrfpn+ela.yaml` is yolov8n.yaml with two of them."""

from collections.abc import Callable
from functools import partial

from ultralytics.utils import YAML

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.models.blocks import CONFIG_KEY, ModelConfig, Row
from ultra_lightdefect.nn import MPDIoULoss
from ultra_lightdefect.nn.attention import ATTENTION
from ultra_lightdefect.resources import get_resource_directory

BOX_LOSSES = {"ciou": None, "mpdiou": MPDIoULoss}  # None is the stock loss


def get_box_loss(config: ModelConfig) -> type[MPDIoULoss] | None:
    """Return the class that `lightdefect: {box_loss: ...}` names, or None for the stock loss."""
    name = config.get(CONFIG_KEY, {}).get("box_loss", "ciou")
    if name not in BOX_LOSSES:
        raise UserError(f"Unknown `box_loss: {name}` in the model file. Choose from: {', '.join(BOX_LOSSES)}.")
    return BOX_LOSSES[name]


def _require_structure(condition: object, description: str) -> None:
    if not condition:
        raise UserError(f"it needs {description}")


def _require_v8_backbone(config: ModelConfig) -> None:
    _require_structure(len(config["backbone"]) == 10, "the ten-row backbone of YOLOv5 or YOLOv8")


def _read_shipped_rows(filename: str, section: str) -> list[Row]:
    return YAML.load(get_resource_directory("models") / filename)[section]


def _map_to_hgnet_row(index: int) -> int:
    """Each level's last row has another index in the HGNet backbone, which is one row longer."""
    return index if index < 0 else {2: 1, 4: 3, 6: 7}.get(index, index + 1)


def _use_hgnet_backbone(config: ModelConfig) -> ModelConfig:
    _require_v8_backbone(config)
    head = [
        [_map_to_hgnet_row(source) if isinstance(source, int) else list(map(_map_to_hgnet_row, source)), *rest]
        for source, *rest in config["head"]
    ]
    return {"backbone": _read_shipped_rows("gh-yolo.yaml", "backbone"), "head": head}


def _convert_to_ghost_row(row: Row) -> Row:
    source, repeats, name, arguments = row
    if name in ("C2f", "C3"):
        return [source, repeats, f"{name}GhostDynamic", arguments[:1]]
    is_downsampling = name == "Conv" and arguments[2:3] == [2]
    return [source, repeats, "GhostConv" if is_downsampling else name, arguments]


def _use_ghost_neck(config: ModelConfig) -> ModelConfig:
    _require_structure(any(row[2] in ("C2f", "C3") for row in config["head"]), "C2f or C3 blocks in the neck")
    return {"head": [_convert_to_ghost_row(row) for row in config["head"]]}


def _use_cgrfpn_neck(config: ModelConfig) -> ModelConfig:
    _require_v8_backbone(config)
    *neck, (levels, *_) = _read_shipped_rows("lnb-yolo.yaml", "head")
    return {"head": [*neck, [levels, *config["head"][-1][1:]]]}


def _use_head(name: str, config: ModelConfig) -> ModelConfig:
    *neck, (levels, _, previous_name, _) = config["head"]
    _require_structure(previous_name.endswith("Detect"), "a box detector")
    return {"head": [*neck, [levels, 1, name, ["nc", 256]]], "end2end": False}


def _add_attention(kind: str, config: ModelConfig) -> ModelConfig:
    names = ("C2f", "C2fAttention")
    _require_structure(any(row[2] in names for row in config["backbone"]), "C2f blocks in the backbone, as in YOLOv8")
    rows = []
    for source, repeats, name, arguments in config["backbone"]:
        if name in names:
            shortcut = arguments[1] if len(arguments) > 1 else False
            rows.append([source, repeats, "C2fAttention", [arguments[0], shortcut, kind]])
        else:
            rows.append([source, repeats, name, arguments])
    return {"backbone": rows}


def _use_box_loss(name: str, config: ModelConfig) -> ModelConfig:
    return {CONFIG_KEY: config.get(CONFIG_KEY, {}) | {"box_loss": name}}


# Each returns the entries of the model file that it replaces.
VARIANTS: dict[str, Callable[[ModelConfig], ModelConfig]] = {
    "hgnet": _use_hgnet_backbone,
    "ghost": _use_ghost_neck,
    "lscd": partial(_use_head, "SharedConvDetect"),
    "cgrfpn": _use_cgrfpn_neck,
    "lsdecd": partial(_use_head, "SharedDetailDetect"),
    **{kind: partial(_add_attention, kind) for kind in ATTENTION},
    **{name: partial(_use_box_loss, name) for name in BOX_LOSSES},
}


def apply_variants(config: ModelConfig, names: list[str], source: object) -> ModelConfig:
    """Return `config` with the variants `names` applied from left to right. Errors name `source`."""
    for name in names:
        if name not in VARIANTS:
            raise UserError(f"{source}: unknown variant '+{name}'. Choose from: {', '.join(VARIANTS)}.")
        try:
            config = config | VARIANTS[name](config)
        except UserError as error:
            raise UserError(f"{source}: '+{name}' does not fit what comes before it: {error}.") from None
    return config
