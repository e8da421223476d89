"""The records of `roll.json`. They are dataclasses, because the edge install has no msgspec."""

from dataclasses import dataclass
from typing import Any, Literal

ROLL_FORMAT_VERSION = 1

Grade = Literal["pass", "fail", "incomplete"]


@dataclass(frozen=True, kw_only=True, slots=True)
class RollDefect:
    """One defect of a roll.

    Attributes:
        class_name: The detected class.
        score: From 0 to 1.
        along_mm: The center of its box, from the roll's first row.
        across_mm: The center of its box, from the left edge of the frames.
        along_extent_mm: The size of its box in the direction of travel.
        across_extent_mm: The size of its box across the web.
        points: Under the four-point system, before the limit of 4 in each yard.
        image: The path of its JPEG file, relative to the output directory.
    """

    class_name: str
    score: float
    along_mm: float
    across_mm: float
    along_extent_mm: float
    across_extent_mm: float
    points: int
    image: str

    @property
    def length_mm(self) -> float:
        """The longer side of its box."""
        return max(self.along_extent_mm, self.across_extent_mm)

    def to_document(self) -> dict[str, Any]:
        return {
            "class": self.class_name,
            "score": round(self.score, 4),
            "along_mm": round(self.along_mm, 2),
            "across_mm": round(self.across_mm, 2),
            "length_mm": round(self.length_mm, 2),
            "points": self.points,
            "along_extent_mm": round(self.along_extent_mm, 2),
            "across_extent_mm": round(self.across_extent_mm, 2),
            "picture": self.image,
        }


@dataclass(frozen=True, kw_only=True)
class UninspectedSection:
    """Consecutive rows that were not inspected. `reason` is the cause of the first of them."""

    start_mm: float
    end_mm: float
    reason: str

    def to_document(self) -> dict[str, Any]:
        return {"start_mm": round(self.start_mm, 2), "end_mm": round(self.end_mm, 2), "reason": self.reason}


@dataclass(frozen=True, kw_only=True)
class RepeatingDefect:
    """Defects of one class at one position across the web, at a constant distance from each other.

    Attributes:
        class_name: Their class.
        period_mm: The distance between two of them, such as the circumference of a damaged roller.
        across_mm: Their mean position across the web.
        defect_indices: Into `RollResult.defects`, in ascending order.
    """

    class_name: str
    period_mm: float
    across_mm: float
    defect_indices: list[int]

    def to_document(self) -> dict[str, Any]:
        return {
            "class": self.class_name,
            "period_mm": round(self.period_mm, 2),
            "across_mm": round(self.across_mm, 2),
            "count": len(self.defect_indices),
            "defects": self.defect_indices,
        }


@dataclass(frozen=True, kw_only=True)
class RollResult:
    """The inspection of one roll.

    Attributes:
        source: The name of the directory or file.
        time: When the inspection ended, in UTC, as ISO 8601.
        model_sha256: Of the model file.
        threshold: The score above which a defect counts, unless the rules give its class another.
        mm_per_pixel: The scale of the frames.
        length_m: Of the whole roll, uninspected sections included.
        width_m: Of the rules' regions, or else of the frames.
        frame_width_m: Of the frames.
        points: The four-point total, with at most 4 in each linear yard.
        points_per_100_square_yards: Over the inspected length. None if nothing was inspected.
        max_points: The limit on that figure.
        grade: "pass" only if the whole roll was inspected and is within every limit.
        reasons: Why the grade is not "pass".
        defects: In order along the roll.
        repeats: The periodic series among them.
        uninspected: In order along the roll.
        skipped_file_count: The files in a source directory that are neither images nor videos.
    """

    source: str
    time: str
    model_sha256: str
    threshold: float
    mm_per_pixel: float
    length_m: float
    width_m: float
    frame_width_m: float
    points: int
    points_per_100_square_yards: float | None
    max_points: float
    grade: Grade
    reasons: list[str]
    defects: list[RollDefect]
    repeats: list[RepeatingDefect]
    uninspected: list[UninspectedSection]
    skipped_file_count: int

    @property
    def uninspected_m(self) -> float:
        return sum(section.end_mm - section.start_mm for section in self.uninspected) / 1000

    def to_document(self) -> dict[str, Any]:
        """Return the content of `roll.json`."""
        return {
            "version": ROLL_FORMAT_VERSION,
            "source": self.source,
            "time": self.time,
            "model": self.model_sha256,
            "threshold": self.threshold,
            "mm_per_pixel": self.mm_per_pixel,
            "length_m": self.length_m,
            "width_m": self.width_m,
            "frame_width_m": self.frame_width_m,
            "uninspected_m": self.uninspected_m,
            "points": self.points,
            "points_per_100_square_yards": self.points_per_100_square_yards,
            "max_points": self.max_points,
            "grade": self.grade,
            "reasons": self.reasons,
            "skipped_files": self.skipped_file_count,
            "uninspected": [section.to_document() for section in self.uninspected],
            "repeats": [repeat.to_document() for repeat in self.repeats],
            "defects": [defect.to_document() for defect in self.defects],
        }
