"""What a checkpoint stores about its training, under `lightdefect:` in `model.yaml`: preprocessing and images."""

from typing import Any

from ultralytics.nn.tasks import DetectionModel

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.models.blocks import CONFIG_KEY, ModelConfig
from ultra_lightdefect.schemas.preprocessing import PreprocessingConfig

CHECKPOINT_FORMAT_VERSION = 2  # 2 added `size_hw` and `reference` to `view`
STOCK_IMGSZ = 640


def read_section(config: ModelConfig) -> dict[str, Any]:
    """Return our section of a model's configuration, and refuse one of a later format."""
    section = config.get(CONFIG_KEY, {})
    if section.get("version", 1) > CHECKPOINT_FORMAT_VERSION:
        raise UserError(
            f"This model has format version {section['version']}, and this ultra-lightdefect reads up to "
            f"{CHECKPOINT_FORMAT_VERSION}. Upgrade ultra-lightdefect."
        )
    return section


def update_section(model: DetectionModel, **entries: object) -> None:
    """Set entries of our section. The configuration is replaced, because copies of a model may share it."""
    section = read_section(model.yaml) | {"version": CHECKPOINT_FORMAT_VERSION} | entries
    model.yaml = model.yaml | {CONFIG_KEY: section}


def parse_view(view: dict[str, Any], input_channels: int) -> PreprocessingConfig:
    """Convert a stored `view` entry, for a network whose first convolution has `input_channels`."""
    height, width = view.get("size_hw", (view["imgsz"], view["imgsz"]))
    uses_reference = view.get("reference", False)
    levels = view.get("levels")
    return PreprocessingConfig(
        height=height,
        width=width,
        channels=input_channels // 2 if uses_reference else input_channels,
        uses_reference=uses_reference,
        intensity_range=(levels[0], levels[1]) if levels else None,
        scale=view.get("scale"),
        overlap=view.get("overlap", 0),
    )


def format_view(preprocessing: PreprocessingConfig) -> dict[str, Any]:
    """The inverse of `parse_view`."""
    return {
        "imgsz": preprocessing.long_side,
        "size_hw": list(preprocessing.size_hw),
        "reference": preprocessing.uses_reference,
        "levels": preprocessing.intensity_range and list(preprocessing.intensity_range),
        "scale": preprocessing.scale,
        "overlap": preprocessing.overlap,
    }


def find_stored_preprocessing(model: object) -> PreprocessingConfig | None:
    """Return the preprocessing that our training stored in `model`, or None for any other object."""
    config = getattr(model, "yaml", None)
    view = read_section(config).get("view") if isinstance(config, dict) else None
    return parse_view(view, config.get("channels", 3)) if config and view else None


def get_preprocessing(model: DetectionModel) -> PreprocessingConfig:
    """Return the model's preprocessing. One that stock Ultralytics trained sees whole images in a square."""
    if stored := find_stored_preprocessing(model):
        return stored
    imgsz = getattr(model, "args", {}).get("imgsz", STOCK_IMGSZ)
    side = imgsz if isinstance(imgsz, int) else max(imgsz)
    return PreprocessingConfig(height=side, width=side, channels=model.yaml.get("channels", 3))


def store_preprocessing(model: DetectionModel, preprocessing: PreprocessingConfig | None) -> None:
    """Store `preprocessing` in the model. None removes what is stored."""
    if preprocessing or find_stored_preprocessing(model):
        update_section(model, view=preprocessing and format_view(preprocessing))


def get_training_images(model: DetectionModel) -> str | None:
    """Return the fingerprints of the images that the model was trained on, as `data.fingerprints` encodes them."""
    return read_section(model.yaml).get("training_images")


def store_training_images(model: DetectionModel, fingerprints: str | None) -> None:
    if fingerprints or get_training_images(model):
        update_section(model, training_images=fingerprints)
