"""A paired bootstrap over parts: whether a difference in mAP50 exceeds the sampling error of the test set."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.evaluation.matching import UNMATCHED, match_detections
from ultra_lightdefect.evaluation.metrics import ScoredDetections
from ultra_lightdefect.runtime.detections import Detections
from ultra_lightdefect.schemas.results import BootstrapScores, Comparison

RESAMPLE_COUNT = 1000
SIGNIFICANT_RESAMPLE_FRACTION = 0.9  # a loss on one part shows in about 63% of the resamples, and on two in 86%
_RECALL_LEVELS = np.linspace(0, 1, 101)


class RankedClass:
    """The ranked detections of one class, matched once, so that the AP of a resample takes two cumulative sums."""

    def __init__(self, samples: Sequence[Sample], detections: Sequence[Detections], class_id: int) -> None:
        of_class = [boxes[boxes.class_ids == class_id] for boxes in detections]
        order = np.argsort(-np.concatenate([boxes.scores for boxes in of_class]), kind="stable")
        is_match = np.concatenate(list(map(match_detections, samples, of_class))) != UNMATCHED
        self.label_counts = np.array([np.count_nonzero(sample.class_ids == class_id) for sample in samples])
        self._image_indices = np.repeat(np.arange(len(samples)), list(map(len, of_class)))[order]
        self._match_ranks = np.flatnonzero(is_match[order])

    def compute_ap50(self, image_weights: NDArray[np.int64]) -> float:
        """Return AP50, from 0 to 100, with image `i` counted `image_weights[i]` times."""
        weights = image_weights[self._image_indices]
        match_counts = weights[self._match_ranks].cumsum()
        detection_counts = weights.cumsum()[self._match_ranks]
        precision = match_counts / np.maximum(detection_counts, 1)
        recall = match_counts / (self.label_counts @ image_weights)
        envelope = np.append(np.maximum.accumulate(precision[::-1])[::-1], 0)
        return 100 * float(envelope[np.searchsorted(recall, _RECALL_LEVELS)].mean())


def resample_map50(
    samples: Sequence[Sample], detections: Sequence[Detections], part_indices: NDArray[np.intp]
) -> list[float]:
    """Return mAP50 on each of `RESAMPLE_COUNT` resamples. Every model gets the same resamples, which pairs them.

    Args:
        samples: The labeled images.
        detections: For each sample.
        part_indices: (samples,) from 0 without gaps. The images of one part are drawn together.
    """
    generator = np.random.default_rng(0)
    part_count = int(part_indices.max()) + 1
    class_ids = np.unique(np.concatenate([sample.class_ids for sample in samples]))
    classes = [RankedClass(samples, detections, class_id) for class_id in class_ids]
    results = []
    for _ in range(RESAMPLE_COUNT):
        weights = np.bincount(generator.integers(part_count, size=part_count), minlength=part_count)[part_indices]
        ap50 = [ranked.compute_ap50(weights) for ranked in classes if ranked.label_counts @ weights]
        # A resample with no defect has no mAP. It counts as 0 for every model, and so as no difference.
        results.append(float(np.mean(ap50)) if ap50 else 0.0)
    return results


def compute_bootstrap_scores(scored: ScoredDetections) -> BootstrapScores:
    """Return what `compare_models` needs of one model."""
    resampled = resample_map50(scored.samples, scored.detections, scored.evaluation_set.part_indices)
    return BootstrapScores(map_by_iou=scored.accuracy.map_by_iou, resampled_map50=resampled)


def is_significantly_worse(scored: ScoredDetections, baseline: ScoredDetections) -> bool:
    """Return whether `scored` has the lower mAP50 in nearly every resample of their common evaluation set."""
    resampled, baseline_resampled = (compute_bootstrap_scores(model).resampled_map50 for model in (scored, baseline))
    return bool(np.less(resampled, baseline_resampled).mean() >= SIGNIFICANT_RESAMPLE_FRACTION)


def compare_models(model: Sequence[BootstrapScores], baseline: Sequence[BootstrapScores]) -> Comparison:
    """Compare two models that were scored on one evaluation set, each as the mean over its seeds.

    The interval covers the sampling error of the parts, and not the variation between seeds.
    """
    from scipy.stats import wilcoxon  # takes a second to import

    gain_by_iou = _subtract_means([run.map_by_iou for run in model], [run.map_by_iou for run in baseline])
    gains = _subtract_means([run.resampled_map50 for run in model], [run.resampled_map50 for run in baseline])
    low, high = np.percentile(gains, (2.5, 97.5)).tolist()
    p_value = float(wilcoxon(gain_by_iou).pvalue) if gain_by_iou.any() else 1.0
    return Comparison(difference=float(gain_by_iou[0]), interval=(low, high), wilcoxon_p=p_value)


def _subtract_means(first: list[list[float]], second: list[list[float]]) -> NDArray[np.float64]:
    return np.mean(first, axis=0) - np.mean(second, axis=0)
