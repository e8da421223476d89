"""What valid frames look like: the `frame_limits` entry of a model's metadata."""

from dataclasses import asdict, dataclass
from typing import Any

UNLIMITED = 1e30  # the upper limit of a statistic that has none; JSON has no infinity


@dataclass(frozen=True, kw_only=True)
class StatisticRange:
    """The values of one frame statistic.

    Attributes:
        observed: The lowest and highest value in the training frames.
        allowed: The lowest and highest value that the frame check accepts.
    """

    observed: tuple[float, float]
    allowed: tuple[float, float]

    def to_document(self) -> dict[str, Any]:
        """Return the JSON object."""
        return {"observed": self.observed, "allowed": self.allowed}

    @staticmethod
    def from_document(document: dict[str, Any]) -> "StatisticRange":
        """Parse the JSON object."""
        observed_low, observed_high = map(float, document["observed"])
        allowed_low, allowed_high = map(float, document["allowed"])
        return StatisticRange(observed=(observed_low, observed_high), allowed=(allowed_low, allowed_high))


@dataclass(frozen=True, kw_only=True)
class DegradationScore:
    """A linear function of the logarithms of a frame's statistics. It is 0 for a typical frame, and 1 at the limit.

    Attributes:
        weights: By the name of the statistic.
        bias: Added to the weighted sum.
    """

    weights: dict[str, float]
    bias: float


@dataclass(frozen=True, kw_only=True)
class FrameLimits:
    """The limits of the frame check.

    Attributes:
        frame_count: The number of frames that the limits were fitted on.
        bit_depths: Of those frames: 8, 16 or both.
        min_scale: The lowest scale at which the network saw one of them, in network pixels per frame pixel.
        pixel_count: Of a frame. Only the lower limit applies, because larger frames are tiled.
        ranges: For a whole frame, by the name of the statistic.
        tile_ranges: For each tile of a tiled frame, by the name of the statistic.
        degradation_scores: For a whole frame, by the name of a degradation that `ranges` does not refuse.
    """

    frame_count: int
    bit_depths: tuple[int, ...]
    min_scale: float
    pixel_count: StatisticRange
    ranges: dict[str, StatisticRange]
    tile_ranges: dict[str, StatisticRange]
    degradation_scores: dict[str, DegradationScore]

    def to_document(self) -> dict[str, Any]:
        """Return the JSON object."""
        return {
            "frame_count": self.frame_count,
            "bit_depths": self.bit_depths,
            "min_scale": self.min_scale,
            "pixel_count": self.pixel_count.to_document(),
            "ranges": {name: limits.to_document() for name, limits in self.ranges.items()},
            "tile_ranges": {name: limits.to_document() for name, limits in self.tile_ranges.items()},
            "degradation_scores": {name: asdict(score) for name, score in self.degradation_scores.items()},
        }

    @staticmethod
    def from_document(document: dict[str, Any]) -> "FrameLimits":
        """Parse the JSON object."""
        return FrameLimits(
            frame_count=document["frame_count"],
            bit_depths=tuple(document["bit_depths"]),
            min_scale=document["min_scale"],
            pixel_count=StatisticRange.from_document(document["pixel_count"]),
            ranges={name: StatisticRange.from_document(entry) for name, entry in document["ranges"].items()},
            tile_ranges={name: StatisticRange.from_document(entry) for name, entry in document["tile_ranges"].items()},
            degradation_scores={
                name: DegradationScore(**entry) for name, entry in document.get("degradation_scores", {}).items()
            },
        )
