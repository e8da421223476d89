"""The metadata of an exported model: the `lightdefect` entry of an ONNX file, or `lightdefect.json`."""

import ast
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.schemas.frame_limits import FrameLimits
from ultra_lightdefect.schemas.preprocessing import PreprocessingConfig

METADATA_KEY = "lightdefect"
MODEL_FORMAT_VERSION = 2  # 2 added `reference`, `frame_limits`, `rules` and `unusable_reason`


@dataclass(frozen=True, kw_only=True)
class ModelSpec:
    """Everything that the runtime needs besides the network.

    Attributes:
        names: The class names, by class id.
        preprocessing: How a frame becomes the network input.
        precision: "fp32", "fp16" or "int8".
        conf: The score above which a detection is reported.
        iou: The NMS threshold. None until it has been chosen on validation images.
        vote: Whether suppressed boxes are averaged into the kept ones.
        target: The `kind` and `rate` of the error that `conf` was fitted to.
        strides: Of the output levels, in pixels.
        engine: The engine that an INT8 file is optimized for.
        frame_limits: What valid frames look like. None in files of format version 1 and of stock `yolo export`.
        rules: The `Rules.document` that `conf` was fitted under. A detector obeys it unless it is given other rules.
        unusable_reason: Why this model must not pass any part, if export found that it misses most defects.
        training_images: Fingerprints of the training images, from `data.fingerprints.encode_training_images`.
    """

    names: list[str]
    preprocessing: PreprocessingConfig
    precision: str = "fp32"
    conf: float = 0.25
    iou: float | None = None
    vote: bool = False
    target: dict[str, Any] | None = None
    strides: tuple[int, ...] = (8, 16, 32)
    engine: str | None = None
    frame_limits: FrameLimits | None = None
    rules: dict[str, Any] | None = None
    unusable_reason: str | None = None
    training_images: str | None = None

    def to_metadata(self) -> dict[str, str]:
        """Return the ONNX metadata entries."""
        document = {
            "version": MODEL_FORMAT_VERSION,
            "resize": "letterbox-bilinear-centred",  # for other programs that read the file
            "names": self.names,
            "height": self.preprocessing.height,
            "width": self.preprocessing.width,
            "channels": self.preprocessing.channels,
            "pad": self.preprocessing.pad_value,
            "precision": self.precision,
            "conf": self.conf,
            "iou": self.iou,
            "vote": self.vote,
            "levels": self.preprocessing.intensity_range,
            "scale": self.preprocessing.scale,
            "overlap": self.preprocessing.overlap,
            "trained_side": self.preprocessing.trained_side,
            "target": self.target,
            "strides": self.strides,
            "engine": self.engine,
            "reference": self.preprocessing.uses_reference,
            "frame_limits": self.frame_limits.to_document() if self.frame_limits else None,
            "rules": self.rules,
            "unusable_reason": self.unusable_reason,
            "training_images": self.training_images,
        }
        return {METADATA_KEY: json.dumps(document)}

    @staticmethod
    def from_metadata(metadata: Mapping[str, str], source: object) -> "ModelSpec":
        """Parse the ONNX metadata of `lightdefect export` or of stock `yolo export`. Errors name `source`."""
        if METADATA_KEY not in metadata:
            return _parse_stock_metadata(metadata, source)
        try:
            return _parse_document(json.loads(metadata[METADATA_KEY]), source)
        except UserError:
            raise
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise UserError(f"The metadata in {source} is damaged ({error}). Export the model again.") from error


def _parse_document(document: dict[str, Any], source: object) -> ModelSpec:
    """Unknown keys are ignored: a key that changes verdicts raises the version."""
    version = document["version"]
    if version > MODEL_FORMAT_VERSION:
        raise UserError(
            f"{source} has format version {version}, above {MODEL_FORMAT_VERSION}. Upgrade ultra-lightdefect."
        )
    levels = document.get("levels")
    preprocessing = PreprocessingConfig(
        height=document["height"],
        width=document["width"],
        channels=document["channels"],
        pad_value=document.get("pad", 114),
        intensity_range=(levels[0], levels[1]) if levels else None,
        scale=document.get("scale"),
        overlap=document.get("overlap", 0),
        trained_side=document.get("trained_side"),
        uses_reference=document.get("reference", False),
    )
    frame_limits = document.get("frame_limits")
    return ModelSpec(
        names=document["names"],
        preprocessing=preprocessing,
        precision=document.get("precision", "fp32"),
        conf=document["conf"],
        iou=document.get("iou"),
        vote=document.get("vote", False),
        target=document.get("target"),
        strides=tuple(document["strides"]),
        engine=document.get("engine"),
        frame_limits=FrameLimits.from_document(frame_limits) if frame_limits else None,
        rules=document.get("rules"),
        unusable_reason=document.get("unusable_reason"),
        training_images=document.get("training_images"),
    )


def _parse_stock_metadata(metadata: Mapping[str, str], source: object) -> ModelSpec:
    if metadata.get("task") != "detect":
        raise UserError(f"{source} is not a box detector from `lightdefect export` or `yolo export`.")
    arguments = ast.literal_eval(metadata["args"])
    if arguments.get("nms") or metadata.get("end2end") == "True" or arguments.get("quantize") == 16:
        raise UserError(f"{source} is half precision, or selects its own boxes. Use `lightdefect export`.")
    if metadata["batch"] != "1" and not arguments.get("dynamic"):
        raise UserError(f"{source} takes batches of {metadata['batch']}. Export it with batch=1.")
    height, width = ast.literal_eval(metadata["imgsz"])
    return ModelSpec(
        names=list(ast.literal_eval(metadata["names"]).values()),
        preprocessing=PreprocessingConfig(height=height, width=width, channels=int(metadata.get("channels", 3))),
        precision="int8" if arguments.get("quantize") == 8 else "fp32",
    )
