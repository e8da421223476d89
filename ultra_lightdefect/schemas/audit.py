"""The record of `lightdefect audit`, and its stored form, `audit.json`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from ultra_lightdefect.errors import UserError

AUDIT_VERSION = 1


@dataclass(frozen=True, kw_only=True)
class Finding:
    """One problem of a data set.

    Attributes:
        kind: The identifier of the check, such as `copies`.
        level: An error stops training.
        message: What is wrong, and the fix.
        files: The cases. Each is a list of paths, such as an image and its duplicate.
    """

    kind: str
    level: Literal["error", "warning"] = "warning"
    message: str
    files: list[list[str]] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        return {"kind": self.kind, "level": self.level, "message": self.message, "files": self.files}

    @classmethod
    def from_dict(cls, document: Mapping[str, Any]) -> "Finding":
        return cls(
            kind=document["kind"],
            level=document.get("level", "warning"),
            message=document.get("message", ""),
            files=document.get("files", []),
        )


@dataclass(frozen=True, kw_only=True)
class Audit:
    """The counts and findings of a data set.

    Attributes:
        imgsz: The long side of the network input that was checked, in pixels.
        scale: Network pixels per image pixel if training will crop and deployment will tile, otherwise None.
        images: The number of images in each split.
        boxes: The number of boxes in each split, by class name.
        findings: Errors first.
        leaked: The images of `val` and `test` that repeat an earlier split, and are left out of scores.
    """

    imgsz: int
    scale: float | None
    images: dict[str, int]
    boxes: dict[str, dict[str, int]]
    findings: list[Finding]
    leaked: list[str]

    def to_dict(self) -> dict[str, Any]:
        """Return the content of `audit.json`."""
        return {
            "version": AUDIT_VERSION,
            "imgsz": self.imgsz,
            "scale": self.scale,
            "images": self.images,
            "boxes": self.boxes,
            "findings": [finding.to_dict() for finding in self.findings],
            "leaked": self.leaked,
        }

    @classmethod
    def from_dict(cls, document: Mapping[str, Any]) -> "Audit":
        """Return the record of an `audit.json`. Unknown keys are ignored."""
        version = document.get("version", AUDIT_VERSION)
        if version > AUDIT_VERSION:
            raise UserError(f"The audit has version={version}, and this release reads {AUDIT_VERSION}. Upgrade it.")
        return cls(
            imgsz=document["imgsz"],
            scale=document.get("scale"),
            images=document.get("images", {}),
            boxes=document.get("boxes", {}),
            findings=[Finding.from_dict(finding) for finding in document.get("findings", [])],
            leaked=document.get("leaked", []),
        )
