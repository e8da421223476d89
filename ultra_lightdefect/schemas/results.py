"""The records of `results.json`, of a study's `score.json`, and of the JSON that `eval` and `bench` write.

A field's key is its name, unless `field(name=...)` gives another. Keys are part of the stored format: a renamed field
keeps its key that way. Unknown keys are ignored, and a key that earlier releases did not write has a default.
"""

import json
from pathlib import Path
from typing import Any, Literal, Self

import msgspec
from msgspec import Struct, field

from ultra_lightdefect.errors import UserError

RESULTS_FORMAT_VERSION = 1


class Record(Struct, frozen=True):
    """A value with a JSON form."""

    def to_document(self) -> dict[str, Any]:
        """Return what `json.loads` gives for the stored file."""
        return json.loads(msgspec.json.encode(self))

    @classmethod
    def from_document(cls, document: object) -> Self:
        """Validate and convert the result of `json.loads` or `to_document`."""
        return msgspec.convert(document, cls)

    @classmethod
    def from_file(cls, path: Path) -> Self:
        """Read a stored file. Raises `UserError` if it is damaged or has a later format version."""
        try:
            record = msgspec.json.decode(path.read_bytes(), type=cls)
        except (msgspec.DecodeError, RecursionError) as error:
            raise UserError(f"{path} is damaged: {error}. Delete it and repeat the command.") from error
        version = getattr(record, "version", RESULTS_FORMAT_VERSION)
        if version > RESULTS_FORMAT_VERSION:
            raise UserError(
                f"{path} has format version {version}, above {RESULTS_FORMAT_VERSION}. Upgrade ultra-lightdefect."
            )
        return record


class ClassAccuracy(Record, frozen=True, kw_only=True):
    """Average precision of one class, from 0 to 100."""

    boxes: int  # labeled
    ap50: float
    ap50_95: float
    precision: list[float]  # at IoU 0.5, for recall 0, 0.01, ... 1


class Accuracy(Record, frozen=True, kw_only=True):
    """COCO mean average precision, from 0 to 100. A class with no labeled box has no entry."""

    map50: float
    map50_95: float
    nms_iou: float
    vote: bool
    classes: dict[str, ClassAccuracy]
    map_by_iou: list[float]  # at IoU 0.5, 0.55, ... 0.95


class ErrorRateTarget(Record, frozen=True, kw_only=True):
    """The error rate that a threshold is fitted to.

    Attributes:
        kind: Which rate is limited.
        rate: The limit, as a fraction of parts.
        defects_kept: Of the defects detected at the default threshold, the fraction that a higher one must keep.
    """

    kind: Literal["max_escape", "max_false_reject"] = "max_escape"
    rate: float = 0.01
    defects_kept: float = 0.0


class ErrorRate(Record, frozen=True, kw_only=True):
    """Escapes among the defective parts, or false rejects among the good ones. Each physical part counts once."""

    errors: int
    parts: int
    rate: float | None  # None if there is no such part
    interval: tuple[float, float] | None  # exact (Clopper-Pearson), two-sided, 95%
    refused: int = 0  # parts whose verdict is `error`: never an escape, and a false reject if the part is good


class ClassCounts(Record, frozen=True, kw_only=True):
    """The boxes of one class at the deployed threshold, matched at IoU 0.5. A ratio of nothing is None."""

    found: int
    missed: int
    false_alarms: int
    precision: float | None
    recall: float | None
    false_negative_rate: float | None
    f1: float | None


class OperatingPoint(Record, frozen=True, kw_only=True):
    """What a detector does at its deployed threshold, to whole parts and to each class's defects."""

    threshold: float
    escape: ErrorRate
    false_reject: ErrorRate
    classes: dict[str, ClassCounts]
    trade_off: list[tuple[float, int, int]]  # threshold, escapes, false rejects


class ImageCase(Record, frozen=True, kw_only=True):
    """An image that a report names."""

    image: str  # its path
    score: float | None  # the threshold below which the image fails; None if its verdict is `error`
    error: str | None = None  # the cause of the verdict `error`


class LabelIssue(Record, frozen=True, kw_only=True):
    """A box on which the model and the labels disagree so strongly that the label may be wrong."""

    image: str  # its path
    kind: Literal["missing_label", "spurious_label", "wrong_class"]
    labeled_class: str | None  # None for a missing label
    detected_class: str | None  # None for a spurious label
    score: float  # of the detection; for a spurious label, of the best detection that touches it
    xyxy: tuple[float, float, float, float]


class Diagnosis(Record, frozen=True, kw_only=True):
    """Which images and labels to look at. Each list has the worst case first.

    Attributes:
        escapes: The defective images that pass.
        false_rejects: The good images that fail.
        refused: The images whose verdict is `error`.
        names: The classes of `confusion`.
        confusion: Box counts by labeled class (rows) and detected class (columns). The last row and column are "none".
        label_issues: Likely label errors.
    """

    escapes: list[ImageCase]
    false_rejects: list[ImageCase]
    refused: list[ImageCase]
    names: list[str]
    confusion: list[list[int]]
    label_issues: list[LabelIssue]


class ExcludedImages(Record, frozen=True, kw_only=True):
    """How many images of a split were left out of its figures, by cause."""

    trained: int = 0  # a model was trained on them
    duplicates: int = 0  # they show a part of an earlier split


class Latency(Record, frozen=True, kw_only=True):
    """Median times at batch size 1."""

    engine: str
    network_ms: float  # the engine calls for all tiles of a frame
    frame_ms: float  # from a decoded image to its verdict


class Comparison(Record, frozen=True, kw_only=True):
    """A model's mAP50 minus a baseline's."""

    difference: float
    interval: tuple[float, float]  # 95%, from a paired bootstrap over parts
    wilcoxon_p: float  # over the ten IoU thresholds, as in the LNB-YOLO paper; it overstates significance


class BootstrapScores(Record, frozen=True, kw_only=True):
    """What a `Comparison` needs of one model."""

    map_by_iou: list[float]
    resampled_map50: list[float] = field(name="resampled")


class RateChange(Record, frozen=True, kw_only=True):
    """One error rate of two models on the same parts. A part is named by one of its misjudged images."""

    parts: int
    old_errors: int
    new_errors: int
    regressed: list[str]  # misjudged by the new model only
    fixed: list[str]  # misjudged by the old model only
    p_value: float  # exact one-sided McNemar test of the new model being worse


class GateResult(Record, frozen=True, kw_only=True):
    """Whether a new model may replace an old one."""

    passed: bool
    reasons: list[str]  # why it may not
    escape: RateChange
    false_reject: RateChange
    old_latency: Latency
    new_latency: Latency


class Evaluation(Record, frozen=True, kw_only=True):
    """The figures of one model in `eval`."""

    model: str
    split: str
    images: int  # that were scored
    input_size: tuple[int, int]  # height, width
    engine: str
    accuracy: Accuracy
    operating_point: OperatingPoint  # at the threshold stored in the model, or else at 0.25
    target: ErrorRateTarget | None  # that the threshold was fitted to
    comparison: Comparison | None  # with the first model
    excluded: ExcludedImages = ExcludedImages()
    shared_part_images: int = 0  # scored, although they may be other exposures of a part in an earlier split
    includes_trained: bool = False  # if so, the figures describe the fit, and not the accuracy on new parts
    unknown_classes: list[str] = []  # labeled in the data set, but not detected by the model
    diagnosis: Diagnosis | None = None
    gate: GateResult | None = None  # of the second model against the first


class EvaluationResults(Record, frozen=True, kw_only=True):
    """The file of `eval --json`."""

    version: int = RESULTS_FORMAT_VERSION
    models: list[Evaluation]


class Timing(Record, frozen=True, kw_only=True):
    """One model at one precision in `bench`."""

    model: str
    trained: bool  # an untrained model detects nothing, so its frame time includes no NMS
    precision: str
    input_size: tuple[int, int]  # height, width
    threads: int
    latency: Latency  # on the model's fastest engine


class BenchResults(Record, frozen=True, kw_only=True):
    """The file of `bench --json`."""

    version: int = RESULTS_FORMAT_VERSION
    models: list[Timing]


class LayerCost(Record, frozen=True, kw_only=True):
    """One row of a model YAML."""

    channels: int
    parameters: int
    flops: int


class EpochRecord(Record, frozen=True, kw_only=True):
    epoch: int
    loss: float | None  # None if it was not finite
    val_map50: float | None  # None if the epoch was not validated


class ModelCost(Record, frozen=True, kw_only=True):
    """The size and latency of a model as an ONNX file."""

    name: str
    parameters: int
    flops: int
    file_bytes: int
    layers: list[LayerCost]
    latency: Latency
    input_size_hw: tuple[int, int] | None = field(name="input_size", default=None)


class StageResult(ModelCost, frozen=True, kw_only=True):
    """The model after one stage of `compress` or `prune`."""

    accuracy: Accuracy | None  # on the report split; None if the model does not know the classes yet
    val_map50: float | None = None  # which selects the stage to deliver
    history: list[EpochRecord] = []


class SeedFigures[T](Record, frozen=True, kw_only=True):
    """One statistic over a study's seeds, for each figure."""

    val_map50: T
    map50: T
    map50_95: T


class StudyRow(ModelCost, frozen=True, kw_only=True):
    """One row of a study. The figures are None with `sizes_only`."""

    mean: SeedFigures[float] | None = field(name="accuracy")
    standard_deviation: SeedFigures[float | None] | None = field(name="spread", default=None)
    by_seed: SeedFigures[list[float]] | None = None
    comparison: Comparison | None = None  # with the first row


class CheckpointScore(Record, frozen=True, kw_only=True):
    """The `score.json` beside each checkpoint of a study."""

    version: int = RESULTS_FORMAT_VERSION
    val_map50: float
    map50: float
    map50_95: float
    bootstrap: BootstrapScores = field(name="evidence")
    selection_digest: str | None = field(name="selection", default=None)  # None: every image, each as its own part


class DatasetSummary(Record, frozen=True, kw_only=True):
    name: str
    synthetic: bool
    names: list[str]
    image_counts: dict[str, int] = field(name="images")  # by split; for the report split, those that were scored


class RunResults(Record, frozen=True, kw_only=True):
    """The entries that every `results.json` has."""

    version: int = RESULTS_FORMAT_VERSION
    package_version: str = field(name="ultra_lightdefect")
    cpu: str
    dataset: DatasetSummary = field(name="data")
    split: str  # that accuracy is reported on
    excluded_duplicate_count: int = field(name="copies_left_out", default=0)
    excluded_trained_count: int = field(name="trained_left_out", default=0)
    settings: dict[str, Any]

    @property
    def excluded(self) -> ExcludedImages:
        return ExcludedImages(trained=self.excluded_trained_count, duplicates=self.excluded_duplicate_count)


class Int8Export(Record, frozen=True, kw_only=True):
    engine: str  # that the file is optimized for
    quantized_operators: str | None = field(name="quantised")


class CompressResults(RunResults, frozen=True, kw_only=True):
    """The `results.json` of `compress`. Its last stage is "int8", the file to deploy."""

    stages: list[StageResult]
    delivered_stage: str = field(name="delivered", default="distilled")  # that the files were exported from
    target: ErrorRateTarget
    int8: Int8Export
    operating_point: OperatingPoint
    diagnosis: Diagnosis | None = None
    file_sha256: dict[str, str] = field(name="files", default_factory=dict)  # by the name of each delivered file
    rules_sha256: str | None = field(name="rules", default=None)


class PruneResults(RunResults, frozen=True, kw_only=True):
    """The `results.json` of `prune`."""

    stages: list[StageResult]  # "trained" and "pruned"
    skipped_modules: list[str] = field(name="left_whole")
    int8_latency: Latency | None = None  # with `latency_ms`


class StudyResults(RunResults, frozen=True, kw_only=True):
    """The `results.json` or `sizes.json` of `ablate`."""

    title: str
    seeds: list[int]  # empty with `sizes_only`
    rows: list[StudyRow] = field(name="stages")
