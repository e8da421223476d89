"""The outcome of inspecting one frame."""

from dataclasses import dataclass
from typing import Literal

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.detections import Detections
from ultra_lightdefect.runtime.images import Image

Verdict = Literal["pass", "fail", "error"]


class FrameError(UserError):
    """A frame that cannot be given `pass` or `fail`. The message names the cause.

    Attributes:
        statistics: The frame check's measurements, if it got that far.
    """

    def __init__(self, message: str, statistics: dict[str, float] | None = None) -> None:
        super().__init__(message)
        self.statistics = statistics


@dataclass(frozen=True, kw_only=True, eq=False)
class FrameResult:
    """The verdict on one frame, with its evidence.

    Attributes:
        verdict: "pass" only if the whole frame was inspected and the rules accept its defects.
        source: In a stream, the file or the video frame.
        image: The frame. None if it could not be read.
        detections: The defects that count under the rules. None for an error. With `max_count`, a pass can have some.
        candidates: `detections`, and the boxes that only a threshold excludes, down to `candidate_ratio`.
        error: The cause of the verdict "error".
        statistics: The frame check's measurements by name, if they were taken.
        reference_name: The file name of the reference image that the frame was aligned with.
    """

    verdict: Verdict
    source: str = ""
    image: Image | None = None
    detections: Detections | None = None
    candidates: Detections | None = None
    error: str | None = None
    statistics: dict[str, float] | None = None
    reference_name: str | None = None
