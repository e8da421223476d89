"""Inspection rules: which detections count as defects, and how many a part may have."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.runtime.detections import Detections
from ultra_lightdefect.runtime.images import Image
from ultra_lightdefect.runtime.regions import InspectedArea
from ultra_lightdefect.runtime.rules_file import parse_rules_document, read_rules_document

# A box is larger than its defect, so its border does not count as lying in a region.
BOX_BORDER_FRACTION = 0.2
MAX_BOX_BORDER = 8  # pixels

REGION_COLOR_BGR = (80, 200, 0)
IGNORE_COLOR_BGR = (40, 40, 230)
DIMMED_GAIN = 0.45


@dataclass(frozen=True, kw_only=True)
class ClassRule:
    """What counts as a defect of one class.

    Attributes:
        threshold: Defects score above this. None is the detector's `conf`.
        min_size_mm: The least length of a box's longer side.
        max_count: More defects than this fail the part.
    """

    threshold: float | None = None
    min_size_mm: float = 0.0
    max_count: int = 0


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules of one line. With the defaults, any detection above `conf` fails the part.

    Attributes:
        mm_per_pixel: The size of a frame pixel on the part.
        area: The part of the frame that is inspected.
        class_rules: By class id, for every class; or empty.
        document: The validated content of the rules file, to store in a model's metadata.
    """

    mm_per_pixel: float | None = None
    area: InspectedArea = field(default_factory=InspectedArea)
    class_rules: tuple[ClassRule, ...] = ()
    document: dict[str, Any] = field(default_factory=dict, compare=False)

    @staticmethod
    def from_document(
        document: Any, class_names: Sequence[str], source: object = "rules", mm_per_pixel: float | None = None
    ) -> "Rules":
        """Validate the content of a rules file, and bind it to a model's classes.

        Args:
            document: A mapping with the keys of a rules file.
            class_names: By class id.
            source: What errors call the document.
            mm_per_pixel: Replaces the document's value.
        """
        parsed = parse_rules_document(document, class_names, source, mm_per_pixel)
        defaults = parsed.get("defaults", {})
        classes = parsed.get("classes", {})
        class_rules = tuple(ClassRule(**(defaults | classes.get(name, {}))) for name in class_names)
        return Rules(
            mm_per_pixel=parsed.get("mm_per_pixel"),
            area=InspectedArea(regions=parsed.get("regions", ()), ignore_regions=parsed.get("ignore_regions", ())),
            class_rules=class_rules if defaults or classes else (),
            document=parsed,
        )

    def compute_min_threshold(self, conf: float) -> float:
        """Return the lowest threshold of any class, where `conf` is that of the classes without their own."""
        return min(self._list_thresholds(conf), default=conf)

    def filter_by_geometry(self, detections: Detections) -> Detections:
        """Return the detections, in frame pixels, that reach into the inspected area and are large enough."""
        detections = self.filter_by_size(detections)
        if self.area.is_whole_frame or not len(detections):
            return detections
        windows = remove_box_borders(detections.xyxy).tolist()
        return detections[np.array([self.area.overlaps_window(window) for window in windows])]

    def filter_by_size(self, detections: Detections) -> Detections:
        """Return the detections, in frame pixels, that have their class's `min_size_mm`."""
        if not self.class_rules or self.mm_per_pixel is None or not len(detections):
            return detections
        longer_sides = (detections.xyxy[:, 2:] - detections.xyxy[:, :2]).max(axis=1)
        return detections[longer_sides * self.mm_per_pixel >= self._min_sizes_mm[detections.class_ids]]

    def filter_by_threshold(self, detections: Detections, conf: float) -> Detections:
        """Return the detections above their class's threshold, which is `conf` unless the class has its own."""
        if not len(detections):
            return detections
        thresholds = np.take(self._list_thresholds(conf), detections.class_ids) if self.class_rules else conf
        is_above = detections.scores.astype(np.float64) > thresholds
        return detections[is_above]

    def select_defects(self, detections: Detections, conf: float) -> Detections:
        """Return the detections that count as defects: `filter_by_geometry` and `filter_by_threshold`."""
        return self.filter_by_geometry(self.filter_by_threshold(detections, conf))

    def is_rejected(self, defects: Detections) -> bool:
        """Return whether the result of `select_defects` fails the part."""
        if not self.class_rules or not len(defects):
            return len(defects) > 0
        counts = np.bincount(defects.class_ids).tolist()
        return any(count > rule.max_count for count, rule in zip(counts, self.class_rules, strict=False))

    def compute_part_score(self, detections: Detections) -> float:
        """Return the score that a threshold is fitted on: the part fails exactly if it is above `conf`.

        Args:
            detections: Of one frame, down to the lowest `conf` of interest.

        Returns:
            1 if the classes with their own threshold fail the part, and 0 if no `conf` does.
        """
        detections = self.filter_by_geometry(detections)
        if not self.class_rules:
            return float(detections.scores.max(initial=0))
        part_score = 0.0
        for class_id, rule in enumerate(self.class_rules):
            scores = sorted(detections.scores[detections.class_ids == class_id].tolist(), reverse=True)
            if len(scores) <= rule.max_count:
                continue
            deciding_score = scores[rule.max_count]
            if rule.threshold is None:
                part_score = max(part_score, deciding_score)
            elif deciding_score > rule.threshold:
                return 1.0
        return part_score

    def _list_thresholds(self, conf: float) -> list[float]:
        return [conf if rule.threshold is None else rule.threshold for rule in self.class_rules]

    @cached_property
    def _min_sizes_mm(self) -> NDArray[np.float64]:
        return np.array([rule.min_size_mm for rule in self.class_rules])


RulesSource = str | Path | dict[str, Any] | Rules


def load_rules(path: str | Path, class_names: Sequence[str] | None, mm_per_pixel: float | None = None) -> Rules:
    """Read a rules file.

    Args:
        path: The YAML file.
        class_names: The model's, by class id. None accepts any class, for a caller that needs only the regions.
        mm_per_pixel: Replaces the file's value.

    Raises:
        UserError: For an unknown key or class, or an invalid value. The message names it.
    """
    document = read_rules_document(Path(path))
    if class_names is None:
        classes = document.get("classes") if isinstance(document, dict) else None
        class_names = list(classes) if isinstance(classes, dict) else []
    return Rules.from_document(document, class_names, path, mm_per_pixel)


def remove_box_borders(xyxy: NDArray[Any]) -> NDArray[Any]:
    """Return the part of each of the (n, 4) boxes that must reach into the inspected area."""
    borders = np.minimum((xyxy[:, 2:] - xyxy[:, :2]) * BOX_BORDER_FRACTION, MAX_BOX_BORDER)
    return xyxy + np.hstack((borders, -borders))


def draw_regions(image_bgr: Image, rules: Rules) -> Image:
    """Return a copy of an 8-bit BGR frame with regions outlined in green, ignored ones in red, and the rest dimmed."""
    is_inspected = rules.area.draw_mask(image_bgr.shape[:2]).astype(bool)
    canvas = cv2.convertScaleAbs(image_bgr, alpha=DIMMED_GAIN)
    canvas[is_inspected] = image_bgr[is_inspected]
    thickness = max(round(max(image_bgr.shape[:2]) / 400), 1)
    for polygons, color in ((rules.area.regions, REGION_COLOR_BGR), (rules.area.ignore_regions, IGNORE_COLOR_BGR)):
        outlines = [np.round(polygon).astype(np.int32) for polygon in polygons]
        cv2.polylines(canvas, outlines, isClosed=True, color=color, thickness=thickness, lineType=cv2.LINE_AA)
    return canvas
