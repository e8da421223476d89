"""Original frames with their detections as LabelMe files, for review and retraining."""

import json
import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.report.records import build_defects, sanitize_filename
from ultra_lightdefect.runtime import FrameResult
from ultra_lightdefect.runtime.detector import BaseDetector
from ultra_lightdefect.schemas.frame_record import Defect, FrameRecord

LABELS_DIRECTORY = "labels"
NEAR_MISS_RATIO = 0.5  # a pass is a near miss if a box scores above this fraction of the threshold
DEFAULT_PASS_FRACTION = 0.01
PARTIAL_PREFIX = ".partial-"
_LABELME_VERSION = "5.5.0"
_SUFFIXES_BY_SIGNATURE = {b"\x89PNG": ".png", b"\xff\xd8\xff": ".jpg", b"BM": ".bmp"}  # every labeling tool opens these
LABELED_IMAGE_SUFFIXES = tuple(_SUFFIXES_BY_SIGNATURE.values())


@dataclass(frozen=True, kw_only=True)
class LabeledFrame:
    """An encoded frame and its LabelMe file. `stem` is the name of both, without a suffix."""

    stem: str
    image_suffix: str
    image_content: bytes
    label_content: bytes

    @property
    def image_path(self) -> str:
        """Relative to the output directory."""
        return f"{LABELS_DIRECTORY}/{self.stem}{self.image_suffix}"

    @property
    def label_path(self) -> str:
        """Relative to the output directory."""
        return f"{LABELS_DIRECTORY}/{self.stem}.json"

    def write_files(self, output_directory: Path) -> None:
        """Write the image last, and atomically: `import` could take an image without a label file as defect-free."""
        label_path = output_directory / self.label_path
        partial_path = label_path.with_name(PARTIAL_PREFIX + self.stem)
        try:
            label_path.write_bytes(self.label_content)
            partial_path.write_bytes(self.image_content)
            partial_path.replace(output_directory / self.image_path)
        except OSError:
            partial_path.unlink(missing_ok=True)
            label_path.unlink(missing_ok=True)
            raise


class LabelSampler:
    """Selects the frames to keep: every reject and near miss, and `pass_fraction` of the other passes."""

    def __init__(self, pass_fraction: float = DEFAULT_PASS_FRACTION) -> None:
        if not 0 <= pass_fraction <= 1:
            raise UserError(f"pass_fraction={pass_fraction} must be from 0 to 1.")
        self._pass_fraction = pass_fraction

    def select_reason(self, result: FrameResult) -> str | None:
        """Return "reject", "near_miss" or "sample", or None if the frame is not kept."""
        if result.verdict == "error":
            return None
        if result.verdict == "fail":
            return "reject"
        if result.candidates:
            return "near_miss"
        return "sample" if random.random() < self._pass_fraction else None

    def sample_frame(
        self, result: FrameResult, record: FrameRecord, detector: BaseDetector, content: bytes | None, sequence: str
    ) -> LabeledFrame | None:
        """Encode a frame and its label file, if it is kept. File names sort with the most uncertain frame first.

        Args:
            result: From a detector whose `candidate_ratio` is `NEAR_MISS_RATIO`.
            record: The record of `result`.
            detector: The one that gave `result`.
            content: The frame's own file, if it has one. A PNG, JPEG or BMP file is kept byte for byte.
            sequence: Makes the name unique, and sorts by age.
        """
        reason = self.select_reason(result)
        if reason is None or result.image is None:
            return None
        uncertainty = compute_uncertainty(result, detector)
        stem = f"{round(999 * (1 - uncertainty)):03}-{sequence}-{sanitize_filename(Path(record.source).name)}"
        suffix = _find_image_suffix(content or b"")
        if content is None or suffix is None:
            suffix = ".png"
            content = cv2.imencode(suffix, result.image)[1].tobytes()
        stem = stem.removesuffix(suffix)
        defects = build_defects(result.candidates, detector.names) if reason == "near_miss" else record.defects
        document = {
            "version": _LABELME_VERSION,
            "flags": {"model_labelled": True, "reviewed": False},
            "shapes": [_build_shape(defect) for defect in defects],
            "imagePath": stem + suffix,
            "imageData": None,
            "imageHeight": result.image.shape[0],
            "imageWidth": result.image.shape[1],
            "lightdefect": {"reason": reason, "uncertainty": round(uncertainty, 3), "record": record.to_document()},
        }
        label_content = json.dumps(document).encode()
        return LabeledFrame(stem=stem, image_suffix=suffix, image_content=content, label_content=label_content)


def compute_uncertainty(result: FrameResult, detector: BaseDetector) -> float:
    """Return 1 if a candidate scores exactly its threshold, falling linearly to 0 at scores of 0 and 1."""
    if not result.candidates:
        return 0.0
    class_rules = detector.rules.class_rules
    uncertainty = 0.0
    for class_id, score in zip(result.candidates.class_ids.tolist(), result.candidates.scores.tolist(), strict=True):
        class_threshold = class_rules[class_id].threshold if class_rules else None
        threshold = detector.conf if class_threshold is None else class_threshold
        closeness = (1 - score) / (1 - threshold) if score > threshold else score / threshold
        uncertainty = max(uncertainty, closeness)
    return uncertainty


def is_reviewed(document: dict[str, Any]) -> bool:
    """Return whether a person has marked a LabelMe document as reviewed. X-AnyLabeling's key is `checked`."""
    return bool((document.get("flags") or {}).get("reviewed") or document.get("checked"))


def apply_review(document: dict[str, Any], is_confirmed: bool) -> None:
    """Mark a reject's LabelMe document as reviewed: with the model's boxes if confirmed, or with none."""
    record = FrameRecord.from_document(document["lightdefect"]["record"])
    document["flags"]["reviewed"] = True
    document["shapes"] = [_build_shape(defect) for defect in record.defects] if is_confirmed else []


def _find_image_suffix(content: bytes) -> str | None:
    return next((suffix for start, suffix in _SUFFIXES_BY_SIGNATURE.items() if content.startswith(start)), None)


def _build_shape(defect: Defect) -> dict[str, Any]:
    return {
        "label": defect.class_name,
        "points": [defect.xyxy[:2], defect.xyxy[2:]],
        "group_id": None,
        "description": f"score {defect.score:.2f}",
        "shape_type": "rectangle",
        "flags": {},
        "score": defect.score,
    }
