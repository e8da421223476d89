"""Running a detector over labeled images, and COCO average precision: the one evaluator behind every figure."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from faster_coco_eval import COCO, COCOeval_faster

from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.evaluation.evaluation_set import EvaluationSet, select_evaluation_set
from ultra_lightdefect.runtime.base_detector import BaseDetector
from ultra_lightdefect.runtime.detections import NO_DETECTIONS, Detections
from ultra_lightdefect.runtime.images import Image, read_image
from ultra_lightdefect.runtime.postprocessing import MAX_DETECTIONS, NmsConfig
from ultra_lightdefect.runtime.results import FrameError
from ultra_lightdefect.runtime.rules import Rules
from ultra_lightdefect.schemas.preprocessing import IntensityRange
from ultra_lightdefect.schemas.results import Accuracy, ClassAccuracy

MIN_SCORE = 0.001  # of the detections that average precision is computed from
NMS_CANDIDATES = [  # a tie goes to the earlier one
    *(NmsConfig(iou=iou) for iou in (0.5, 0.4, 0.6, 0.3, 0.7)),
    *(NmsConfig(iou=iou, vote=True) for iou in (0.5, 0.4, 0.3)),
]
MIN_VOTING_GAIN = 0.3  # points of mAP50 that box voting must add to justify its latency


@dataclass(frozen=True, kw_only=True, eq=False)
class ScoredDetections:
    """A detector's output on an evaluation set, down to `MIN_SCORE`.

    Attributes:
        evaluation_set: The images.
        names: By class id: the model's classes, followed by those that only the data set has.
        rules: The detector's rules, bound to `names`.
        samples: The set's samples, with the class ids of `names` and only the boxes that count under `rules`.
        detections: For each sample, within the rules' regions and minimum sizes. Empty for a refused frame.
        is_refused: For each sample, whether it could not be aligned with its reference. The frame check is not run:
            average precision describes the network, and the error rates include the check.
        accuracy: Of `detections`.
    """

    evaluation_set: EvaluationSet
    names: list[str]
    rules: Rules
    samples: list[Sample]
    detections: list[Detections]
    is_refused: list[bool]
    accuracy: Accuracy

    @property
    def is_defective(self) -> list[bool]:
        """For each sample, whether its labels fail the part under the rules."""
        return [self.rules.is_rejected(convert_labels(sample)) for sample in self.samples]


def convert_labels(sample: Sample) -> Detections:
    """Return a sample's boxes as detections of score 1, so that rules can process them."""
    return Detections(
        xyxy=sample.xyxy,  # type: ignore[arg-type]
        scores=np.ones(len(sample.class_ids), np.float32),
        class_ids=sample.class_ids,
    )


def compute_average_precision(
    samples: Sequence[Sample],
    detections: Sequence[Detections],
    names: Sequence[str],
    nms_iou: float,
    vote: bool = False,
) -> Accuracy:
    """Compute COCO average precision.

    Args:
        samples: The labeled images, with at least one box among them.
        detections: For each sample, in its pixels.
        names: By class id.
        nms_iou: The NMS threshold that gave `detections`. It is only recorded.
        vote: Whether box voting gave `detections`. It is only recorded.
    """
    ground_truth = _convert_to_coco(list(map(convert_labels, samples)), len(names))
    evaluation = COCOeval_faster(
        ground_truth, _convert_to_coco(detections, len(names)), "bbox", print_function=lambda *_: None
    )
    evaluation.params.maxDets = [MAX_DETECTIONS]
    evaluation.params.areaRng = [[0, 1e12]]
    evaluation.params.areaRngLbl = ["all"]
    evaluation.evaluate()
    evaluation.accumulate()
    precision = 100 * evaluation.eval["precision"][..., 0, 0]  # (IoU, recall, class)
    box_counts = np.bincount(np.concatenate([sample.class_ids for sample in samples]), minlength=len(names))
    classes = {
        names[class_id]: ClassAccuracy(
            boxes=int(box_counts[class_id]),
            ap50=float(precision[0, :, class_id].mean()),
            ap50_95=float(precision[..., class_id].mean()),
            precision=precision[0, :, class_id].round(1).tolist(),
        )
        for class_id in np.flatnonzero(box_counts).tolist()
    }
    map_by_iou = precision[..., box_counts > 0].mean(axis=(1, 2))
    return Accuracy(
        map50=float(map_by_iou[0]),
        map50_95=float(map_by_iou.mean()),
        nms_iou=nms_iou,
        vote=vote,
        classes=classes,
        map_by_iou=map_by_iou.tolist(),
    )


def _convert_to_coco(images: Sequence[Detections], class_count: int) -> COCO:
    annotations: list[dict[str, object]] = []
    for image_id, boxes in enumerate(images, 1):
        rows = zip(boxes.xyxy.tolist(), boxes.class_ids.tolist(), boxes.scores.tolist(), strict=True)
        for (left, top, right, bottom), class_id, score in rows:
            annotation = {
                "id": len(annotations) + 1,
                "image_id": image_id,
                "category_id": class_id,
                "iscrowd": 0,
                "bbox": [left, top, right - left, bottom - top],
                "area": (right - left) * (bottom - top),
                "score": score,
            }
            annotations.append(annotation)
    return COCO(
        {
            "images": [{"id": image_id} for image_id in range(1, len(images) + 1)],
            "categories": [{"id": class_id} for class_id in range(class_count)],
            "annotations": annotations,
        }
    )


def require_same_classes(names: Sequence[str], dataset: Dataset, model: object) -> None:
    """Raise `UserError` unless `names` are the data set's classes in its order, as training needs."""
    if list(names) != dataset.names:
        raise UserError(
            f"{model} detects {list(names)}, but {dataset.file} has {dataset.names}. "
            "Use the data set it was trained on, or train it on this one first."
        )


def require_same_bit_depth(intensity_range: IntensityRange | None, dataset: Dataset, model: object) -> None:
    """Raise `UserError` if the data set has 16-bit images and the model has no `intensity_range` to map them."""
    if dataset.intensity_range and not intensity_range:
        raise UserError(
            f"{dataset.file} has 16-bit images, and {model} was trained on 8-bit ones. Train it on this data first."
        )


def read_reference(detector: BaseDetector, sample: Sample) -> Image | None:
    """Return the sample's reference image, or None if the detector takes none or is to use its own."""
    if detector.spec.preprocessing.uses_reference and sample.reference_path:
        return read_image(sample.reference_path)
    return None


def get_nms_config(accuracy: Accuracy) -> NmsConfig:
    """Return the NMS configuration that `accuracy` was measured with."""
    return NmsConfig(iou=accuracy.nms_iou, vote=accuracy.vote)


def score_detector(
    detector: BaseDetector, evaluation_set: EvaluationSet, nms_config: NmsConfig | None = None
) -> ScoredDetections:
    """Run a detector on every image of a set, and compute its accuracy. Classes are matched by name.

    Args:
        detector: Its rules apply to the labels as well as to its detections.
        evaluation_set: The images.
        nms_config: By default the one stored in the model, or else the best of `NMS_CANDIDATES` on "val".
    """
    nms_configs = [nms_config] if nms_config else _list_nms_candidates(detector, evaluation_set)
    dataset = evaluation_set.dataset
    names = [*detector.names, *(name for name in dataset.names if name not in detector.names)]
    document = detector.rules.document
    rules = Rules.from_document(document, list(dict.fromkeys([*names, *document.get("classes", ())])))
    samples = _relabel_samples(evaluation_set, names, rules)
    outputs = [_detect_sample(detector, sample, nms_configs) for sample in samples]
    candidates = []
    for index, config in enumerate(nms_configs):
        detections = [rules.filter_by_geometry(output[index]) if output else NO_DETECTIONS for output in outputs]
        scored = ScoredDetections(
            evaluation_set=evaluation_set,
            names=names,
            rules=rules,
            samples=samples,
            detections=detections,
            is_refused=[output is None for output in outputs],
            accuracy=compute_average_precision(samples, detections, names, config.iou, config.vote),
        )
        candidates.append(scored)
    return max(candidates, key=lambda scored: scored.accuracy.map50 - (MIN_VOTING_GAIN if scored.accuracy.vote else 0))


def evaluate_accuracy(detector: BaseDetector, dataset: Dataset, split: str) -> Accuracy:
    """Return a detector's accuracy on the images of a split that it has not seen."""
    return score_detector(detector, select_evaluation_set(dataset, split, [detector.spec.training_images])).accuracy


def _list_nms_candidates(detector: BaseDetector, evaluation_set: EvaluationSet) -> list[NmsConfig]:
    if detector.spec.iou:
        return [NmsConfig(iou=detector.spec.iou, vote=detector.spec.vote)]
    if evaluation_set.split == "val":
        return NMS_CANDIDATES
    # No figure of this set is reported, so the choice may use all of val, even if that repeats the training images.
    val_set = select_evaluation_set(evaluation_set.dataset, "val", include_trained=True)
    return [get_nms_config(score_detector(detector, val_set).accuracy)]


def _relabel_samples(evaluation_set: EvaluationSet, names: list[str], rules: Rules) -> list[Sample]:
    class_ids = np.array([names.index(name) for name in evaluation_set.dataset.names])
    samples = []
    for sample in evaluation_set.samples:
        labels = rules.filter_by_geometry(convert_labels(replace(sample, class_ids=class_ids[sample.class_ids])))
        samples.append(replace(sample, class_ids=labels.class_ids, xyxy=labels.xyxy.astype(np.float64)))
    if not any(len(sample.class_ids) for sample in samples):
        raise UserError(
            f"The rules exclude every labeled box of '{evaluation_set.split}'. Check `regions`, `ignore_regions`, "
            "`min_size_mm` and `mm_per_pixel`."
        )
    return samples


def _detect_sample(detector: BaseDetector, sample: Sample, nms_configs: list[NmsConfig]) -> list[Detections] | None:
    """Return the detections under each NMS configuration, or None if the frame does not align."""
    image = read_image(sample.path)
    reference = read_reference(detector, sample)
    try:
        return detector.detect(image, MIN_SCORE, nms_configs, reference, frame_check=False)
    except FrameError:
        return None
