"""One line of `results.jsonl`. It uses only the standard library, so that the edge install can write it."""

from dataclasses import dataclass, field
from typing import Any

FRAME_RECORD_VERSION = 1


@dataclass(frozen=True, kw_only=True)
class Defect:
    """A detection that counts under the rules. `xyxy` is in pixels of the frame."""

    class_name: str
    score: float
    xyxy: tuple[float, ...]


@dataclass(frozen=True, kw_only=True, slots=True)
class FileSignature:
    """One state of a watched file. `path` is relative to the watched directory, and `size` is in bytes."""

    path: str
    size: int
    modified_ns: int


@dataclass(frozen=True, kw_only=True)
class FrameRecord:
    """The stored verdict on one frame. An attribute that is None or an empty mapping has no key in the file.

    Attributes:
        source: The file, page or video frame.
        verdict: "pass", "fail" or "error".
        defects: Highest score first.
        time: Of the verdict, in UTC, as ISO 8601.
        model: The model's SHA-256.
        threshold: Defects score above it.
        class_thresholds: By class name, where the rules replace `threshold`.
        part_id: The caller's name for the part.
        error: The cause of the verdict "error".
        reference: The file name of the reference image.
        picture: The image of a reject, relative to the output directory.
        label: The frame's LabelMe file, relative to the output directory.
        file: The watched file that the frame came from.
    """

    source: str
    verdict: str
    defects: tuple[Defect, ...] = ()
    time: str | None = None
    model: str | None = None
    threshold: float | None = None
    class_thresholds: dict[str, float] = field(default_factory=dict)
    part_id: str | None = None
    error: str | None = None
    reference: str | None = None
    picture: str | None = None
    label: str | None = None
    file: FileSignature | None = None

    def to_document(self) -> dict[str, Any]:
        """Return the JSON object."""
        document = {
            "version": FRAME_RECORD_VERSION,
            "source": self.source,
            "verdict": self.verdict,
            "defects": [
                {"class": defect.class_name, "score": defect.score, "xyxy": list(defect.xyxy)}
                for defect in self.defects
            ],
            "time": self.time,
            "model": self.model,
            "threshold": self.threshold,
            "class_thresholds": self.class_thresholds or None,
            "part_id": self.part_id,
            "error": self.error,
            "reference": self.reference,
            "picture": self.picture,
            "label": self.label,
        }
        if self.file is not None:
            document["file"] = {"path": self.file.path, "size": self.file.size, "modified_ns": self.file.modified_ns}
        return {key: value for key, value in document.items() if value is not None}

    @staticmethod
    def from_document(document: dict[str, Any]) -> "FrameRecord":
        """Parse the JSON object. Unknown keys are ignored, and a later version raises `ValueError`."""
        if document["version"] > FRAME_RECORD_VERSION:
            raise ValueError(f"version={document['version']}; this release reads up to {FRAME_RECORD_VERSION}")
        signature = None
        if file := document.get("file"):
            signature = FileSignature(path=file["path"], size=file["size"], modified_ns=file["modified_ns"])
        return FrameRecord(
            source=document["source"],
            verdict=document["verdict"],
            defects=tuple(
                Defect(class_name=entry["class"], score=entry["score"], xyxy=tuple(entry["xyxy"]))
                for entry in document["defects"]
            ),
            time=document.get("time"),
            model=document.get("model"),
            threshold=document.get("threshold"),
            class_thresholds=document.get("class_thresholds", {}),
            part_id=document.get("part_id"),
            error=document.get("error"),
            reference=document.get("reference"),
            picture=document.get("picture"),
            label=document.get("label"),
            file=signature,
        )
