"""The boxes that a detector finds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


@dataclass(frozen=True, eq=False)
class Detections:
    """The defects in one image, in order of descending score.

    Attributes:
        xyxy: Shape (n, 4): left, top, right and bottom, in pixels.
        scores: Shape (n,), from 0 to 1.
        class_ids: Shape (n,): indices into the model's class names.
    """

    xyxy: Floats
    scores: Floats
    class_ids: NDArray[np.int64]

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, selection: NDArray[Any] | slice) -> "Detections":
        """Select by a boolean mask, an index array or a slice."""
        return Detections(xyxy=self.xyxy[selection], scores=self.scores[selection], class_ids=self.class_ids[selection])

    def with_boxes(self, xyxy: NDArray[Any]) -> "Detections":
        """Return the same scores and classes with the (n, 4) boxes `xyxy`."""
        return Detections(xyxy=xyxy, scores=self.scores, class_ids=self.class_ids)

    def sort_by_score(self) -> "Detections":
        """Return a copy in order of descending score. Equal scores keep their order."""
        return self[np.argsort(-self.scores, kind="stable")]

    @staticmethod
    def concatenate(parts: Sequence["Detections"]) -> "Detections":
        """Return the detections of all `parts`, in the order given."""
        if not parts:
            return NO_DETECTIONS
        return Detections(
            xyxy=np.concatenate([part.xyxy for part in parts]),
            scores=np.concatenate([part.scores for part in parts]),
            class_ids=np.concatenate([part.class_ids for part in parts]),
        )


NO_DETECTIONS = Detections(
    xyxy=np.empty((0, 4), np.float32), scores=np.empty(0, np.float32), class_ids=np.empty(0, np.int64)
)
