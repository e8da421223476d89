"""The labeled images that a model's report shows, with their labels and detections."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.data.samples import sample_evenly
from ultra_lightdefect.evaluation.metrics import ScoredDetections
from ultra_lightdefect.evaluation.operating_point import get_defects
from ultra_lightdefect.report.descriptions import describe_label_issue
from ultra_lightdefect.report.gallery import MAX_UNCROPPED_SIDE, MIN_CROP_SIDE, GalleryImage, compute_crop_window
from ultra_lightdefect.runtime.boxes import compute_intersections
from ultra_lightdefect.runtime.detections import NO_DETECTIONS, Detections
from ultra_lightdefect.runtime.images import read_image
from ultra_lightdefect.runtime.results import FrameResult
from ultra_lightdefect.schemas.preprocessing import IntensityRange
from ultra_lightdefect.schemas.results import ImageCase, LabelIssue

MAX_GALLERY_IMAGES = 12


@dataclass(frozen=True, kw_only=True)
class LabeledImage:
    thumbnail: GalleryImage
    labels_xyxy: NDArray[np.float64]  # (n, 4), in the pixels of the thumbnail's detections


class ImageRenderer:
    """Builds galleries of one model's results. Each method returns the first `MAX_GALLERY_IMAGES` of its argument."""

    def __init__(
        self, scored: ScoredDetections, results: Sequence[FrameResult], intensity_range: IntensityRange | None
    ) -> None:
        self.names = scored.names
        self._samples = scored.samples
        self._results = results
        self._intensity_range = intensity_range
        self._index_by_path = {str(sample.path): index for index, sample in enumerate(scored.samples)}

    def render_paths(self, paths: Sequence[str]) -> list[LabeledImage]:
        return [self._render_verdict(path) for path in paths[:MAX_GALLERY_IMAGES]]

    def render_cases(self, cases: Sequence[ImageCase]) -> list[LabeledImage]:
        return [self._render_verdict(case.image, case.score) for case in cases[:MAX_GALLERY_IMAGES]]

    def render_label_issues(self, issues: Sequence[LabelIssue]) -> list[LabeledImage]:
        """Show a crop around each issue, with its detection even if that is below the deployed threshold."""
        images = []
        for issue in issues[:MAX_GALLERY_IMAGES]:
            detections = NO_DETECTIONS
            if issue.detected_class is not None:
                detections = Detections(
                    xyxy=np.array([issue.xyxy], np.float32),
                    scores=np.array([issue.score], np.float32),
                    class_ids=np.array([self.names.index(issue.detected_class)]),
                )
            images.append(
                self._render_image(issue.image, describe_label_issue(issue), detections, np.array(issue.xyxy))
            )
        return images

    def render_examples(self) -> list[LabeledImage]:
        """Return images spread evenly through the split."""
        return self.render_paths([str(sample.path) for sample in sample_evenly(self._samples, MAX_GALLERY_IMAGES)])

    def _render_verdict(self, path: str, score: float | None = None) -> LabeledImage:
        """Show the whole image, or a crop around its first box if it is too large for a defect to be visible."""
        sample = self._samples[self._index_by_path[path]]
        result = self._results[self._index_by_path[path]]
        detections = get_defects(result)
        boxes_xyxy = np.vstack((sample.xyxy, detections.xyxy))
        is_cropped = len(boxes_xyxy) and max(sample.size_wh) > MAX_UNCROPPED_SIDE
        remark = result.error if score is None else f"score {score:.2f}"
        return self._render_image(path, remark, detections, boxes_xyxy[0] if is_cropped else None)

    def _render_image(
        self, path: str, remark: str | None, detections: Detections, focus_xyxy: NDArray[np.float64] | None
    ) -> LabeledImage:
        labels_xyxy = self._samples[self._index_by_path[path]].xyxy
        image = read_image(path)
        caption = Path(path).name
        if focus_xyxy is not None and max(image.shape[:2]) > MIN_CROP_SIDE:
            window = compute_crop_window(focus_xyxy, np.array(image.shape[1::-1])).astype(np.float32)
            left, top, right, bottom = map(int, window)
            offset = window[[0, 1, 0, 1]]
            image = image[top:bottom, left:right]
            labels_xyxy = labels_xyxy[compute_intersections(labels_xyxy, window[None])[:, 0] > 0] - offset
            detections = detections[compute_intersections(detections.xyxy, window[None])[:, 0] > 0]
            detections = detections.with_boxes(detections.xyxy - offset)
            caption += f" near {left}, {top}"
        if remark:
            caption += f": {remark}"
        thumbnail = GalleryImage.from_image(caption, image, detections, self._intensity_range)
        return LabeledImage(thumbnail=thumbnail, labels_xyxy=labels_xyxy)
