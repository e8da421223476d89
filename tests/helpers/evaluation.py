"""Data sets whose images encode a detector's answers, that detector, and reference implementations of the metrics."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from helpers.blob_detector import generate_surface

from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.data.yolo_layout import create_layout, write_labels
from ultra_lightdefect.evaluation.evaluation_set import select_evaluation_set
from ultra_lightdefect.evaluation.metrics import score_detector
from ultra_lightdefect.runtime import Detections
from ultra_lightdefect.runtime.base_detector import BaseDetector
from ultra_lightdefect.schemas.model_metadata import ModelSpec
from ultra_lightdefect.schemas.preprocessing import PreprocessingConfig

SIDE = 128
CONFIG = PreprocessingConfig(height=SIDE, width=SIDE, channels=1, scale=1.0, overlap=32)
ZERO_SCORE_LEVEL = 150  # each gray level above it adds 0.01 to a spot's score
TARGET = {"kind": "max_escape", "rate": 0.01}


@dataclass(frozen=True)
class Spot:
    """A bright box that is detected at `score`: as a pit if it is about square, and otherwise as a scratch."""

    score: float
    label: str | None = "pit"
    xyxy: tuple[int, int, int, int] = (20, 20, 32, 32)


class SpotDetector(BaseDetector):
    """Detects the spots of `draw_part`. A spot of a class that is not in `names` is missed."""

    worker_count = 1
    model_sha256 = "0" * 64

    def __init__(self, names=("pit", "scratch"), conf=0.4, config=CONFIG, spec_fields=None, **options):
        fields = {"conf": conf, "iou": 0.5, "target": TARGET} | (spec_fields or {})
        spec = ModelSpec(names=list(names), preprocessing=config, **fields)
        super().__init__(spec, "test", decode=lambda detections, conf: detections, **options)

    def classify_spot(self, width, height):
        return "pit" if max(width, height) < 2 * min(width, height) else "scratch"

    def run_network(self, pixels):
        image = pixels[0, ..., 0]
        is_spot = image > ZERO_SCORE_LEVEL
        if self.spec.preprocessing.uses_reference:
            is_spot &= cv2.dilate(pixels[0, ..., 1], np.ones((3, 3), np.uint8)) <= ZERO_SCORE_LEVEL
        rows = []
        for left, top, width, height, _ in cv2.connectedComponentsWithStats(is_spot.astype(np.uint8))[2][1:]:
            name = self.classify_spot(width, height)
            if name in self.names:
                score = (int(image[top : top + height, left : left + width].max()) - ZERO_SCORE_LEVEL) / 100
                rows.append((left, top, left + width, top + height, score, self.names.index(name)))
        table = np.float32(rows).reshape(-1, 6)
        return Detections(xyxy=table[:, :4], scores=table[:, 4], class_ids=table[:, 5].astype(np.int64))


def draw_part(seed, spots=(), size_hw=(SIDE, SIDE)):
    """Return a texture that differs for each `seed`, with the spots drawn on it."""
    shading = cv2.resize(np.random.default_rng([1, seed]).uniform(-60, 60, (24, 24)), size_hw[::-1])
    image = (generate_surface(seed, size_hw, brightness=80) + shading).clip(1, ZERO_SCORE_LEVEL - 5).astype(np.uint8)
    for spot in spots:
        left, top, right, bottom = spot.xyxy
        if spot.score:
            image[top:bottom, left:right] = ZERO_SCORE_LEVEL + round(100 * spot.score)
    return image


def write_part(path, image, spots, names=("pit", "scratch")):
    labeled = [spot for spot in spots if spot.label]
    class_ids = np.array([names.index(spot.label) for spot in labeled], np.int64)
    xyxy = np.array([spot.xyxy for spot in labeled], float).reshape(-1, 4)
    cv2.imwrite(str(path), image)
    write_labels(Path(path), Sample(path=Path(path), size_wh=image.shape[1::-1], class_ids=class_ids, xyxy=xyxy))


def write_spot_dataset(test_parts, names=("pit", "scratch"), **entries):
    """Write `set/`, with a `test` image `NN.png` for each list of spots, and three easy parts in each other split."""
    create_layout(Path("set"), ("train", "val", "test"), list(names), **entries)
    easy_parts = [[Spot(0.9, xyxy=(40 + 20 * index, 90, 52 + 20 * index, 102))] for index in range(3)]
    for split_index, (split, parts) in enumerate({"train": easy_parts, "val": easy_parts, "test": test_parts}.items()):
        for index, spots in enumerate(parts):
            write_part(f"set/images/{split}/{index:02}.png", draw_part(1000 * split_index + index, spots), spots, names)
    return Path("set")


def build_parts(defective_scores=(), good_scores=()):
    """Return one labeled spot for each defective part, and then one unlabeled spot for each good part."""
    return [[Spot(score)] for score in defective_scores] + [[Spot(score, None)] for score in good_scores]


def score_spots(test_parts, detector=None):
    dataset = open_dataset(write_spot_dataset(test_parts))
    return score_detector(detector or SpotDetector(), select_evaluation_set(dataset, "test"))


def use_detectors(monkeypatch, **detectors):
    """Make `evaluate` open these detectors in place of model files with their names."""
    monkeypatch.setattr("ultra_lightdefect.pipeline.evaluate.open_detector", lambda name, *_, **__: detectors[name])


def generate_detections(seed):
    """Return five images' labels, and detections near them: two for each box, and one false alarm."""
    random = np.random.default_rng(seed)
    samples = []
    detections = []
    for count in (3, 0, *random.integers(0, 5, 3)):
        xyxy = np.tile(random.uniform(0, 60, (count, 2)), 2) + np.array([0, 0, 30, 30])
        samples.append(Sample(path=Path(), size_wh=(100, 100), class_ids=random.integers(2, size=count), xyxy=xyxy))
        boxes = np.vstack((xyxy, xyxy, [[1, 1, 20, 20]])) + random.normal(0, 3, (2 * count + 1, 4))
        scores = np.sort(random.random(len(boxes)))[::-1]
        class_ids = random.integers(3, size=len(boxes))
        detections.append(Detections(xyxy=random.permutation(boxes), scores=scores, class_ids=class_ids))
    return samples, detections


def _compute_box_iou(first, second):
    width = max(min(first[2], second[2]) - max(first[0], second[0]), 0)
    height = max(min(first[3], second[3]) - max(first[1], second[1]), 0)
    areas = [(box[2] - box[0]) * (box[3] - box[1]) for box in (first, second)]
    return width * height / (sum(areas) - width * height)


def rank_matches_slowly(samples, detections, class_id, min_iou):
    """Return whether each detection of a class matches a label, in descending order of score."""
    ranked = []
    for sample, boxes in zip(samples, detections, strict=True):
        available = sample.xyxy[sample.class_ids == class_id].tolist()
        of_class = boxes[boxes.class_ids == class_id]
        for score, box in sorted(zip(of_class.scores, of_class.xyxy.tolist(), strict=True), reverse=True):
            iou, label = max(((_compute_box_iou(box, label), label) for label in available), default=(0, None))
            if iou >= min_iou:
                available.remove(label)
            ranked.append((score, iou >= min_iou))
    return [is_match for _, is_match in sorted(ranked, reverse=True)]


def compute_ap_slowly(samples, detections, class_id, min_iou):
    label_count = sum((sample.class_ids == class_id).sum() for sample in samples)
    match_counts = np.cumsum(rank_matches_slowly(samples, detections, class_id, min_iou))
    curve = [(count / label_count, count / rank) for rank, count in enumerate(match_counts, 1)]
    levels = np.linspace(0, 1, 101)
    return 100 * np.mean(
        [max((precision for recall, precision in curve if recall >= level), default=0) for level in levels]
    )
