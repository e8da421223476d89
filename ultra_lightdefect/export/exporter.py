"""`lightdefect export`: convert a checkpoint, validate the result, fit its threshold, and write it."""

from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

import onnx

from ultra_lightdefect.atomic_io import copy_file, write_bytes, write_text
from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.data.geometry import get_common_long_side
from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.data.samples import sample_evenly
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.evaluation.evaluation_set import select_evaluation_set
from ultra_lightdefect.evaluation.metrics import (
    ScoredDetections,
    require_same_bit_depth,
    require_same_classes,
    score_detector,
)
from ultra_lightdefect.evaluation.operating_point import measure_operating_point
from ultra_lightdefect.evaluation.thresholds import (
    DEFAULT_TARGET,
    build_error_rate_target,
    compute_part_scores,
    fit_threshold,
    lower_threshold,
)
from ultra_lightdefect.export.degraded_frames import score_degraded_frames
from ultra_lightdefect.export.formats import PRECISIONS, create_exporter
from ultra_lightdefect.export.formats.base import ExportContext
from ultra_lightdefect.export.frame_limits import fit_frame_limits
from ultra_lightdefect.export.onnx_graph import TorchDetector, build_model_spec, export_fp32_graph, store_spec
from ultra_lightdefect.export.validation import find_unusable_reason, select_candidate
from ultra_lightdefect.models.checkpoints import load_trained
from ultra_lightdefect.runtime.engines import SPEC_FILENAME, list_engines
from ultra_lightdefect.runtime.images import read_image
from ultra_lightdefect.runtime.rules import load_rules
from ultra_lightdefect.schemas.model_metadata import METADATA_KEY, ModelSpec
from ultra_lightdefect.schemas.preprocessing import InputSize
from ultra_lightdefect.schemas.results import Accuracy, ErrorRateTarget, ExcludedImages, OperatingPoint

MAX_FRAME_LIMIT_IMAGES = 2000


@dataclass(frozen=True, kw_only=True)
class ExportResult:
    """What `export` wrote and measured. Every figure is from the val split.

    Attributes:
        files: The file or model directory for each precision. The last is the one to deploy.
        accuracy: Of "checkpoint", and of each precision.
        engine: That the files were validated on, and that INT8 is optimized for.
        target: That the thresholds were fitted to.
        operating_point: Of the file to deploy.
        excluded: The val images that were left out, because the model was trained on them or they are duplicates.
        unusable_reason: Set if the model misses so many defects that its files give `error` in place of `pass`.
        quantized_operators: Describes what is INT8. None for a float model.
        cpu_fallback_layers: For an NPU, the types of the layers that it cannot run. Otherwise None.
    """

    files: dict[str, Path]
    accuracy: dict[str, Accuracy]
    engine: str
    target: ErrorRateTarget
    operating_point: OperatingPoint
    excluded: ExcludedImages
    unusable_reason: str | None
    quantized_operators: str | None
    cpu_fallback_layers: list[str] | None


def export(
    model: str | Path,
    data: str | Path | Dataset,
    out: str | Path,
    precision: str = "int8",
    imgsz: InputSize | None = None,
    engine: str | None = None,
    max_escape: float | None = None,
    max_false_reject: float | None = None,
    *,
    format: str = "onnx",
    target: str | None = None,
    rknn_python: str | Path | None = None,
    rules: str | Path | None = None,
) -> ExportResult:
    """Convert a checkpoint for deployment.

    Each file is scored on the val split beside the checkpoint, and gets its own threshold. If one fails that
    validation, nothing is written.

    Args:
        model: A trained checkpoint.
        data: Its data set. The train split calibrates INT8, and both train and val give the frame limits.
        out: The output directory. An earlier export of the same name is replaced.
        precision: "int8" or "fp32".
        imgsz: The input's side, or its (height, width), in pixels. The default is the training size.
        engine: The engine to optimize an INT8 ONNX file for. The default is the best one installed.
        max_escape: The fraction of defective parts that may pass. The default is 0.01.
        max_false_reject: Instead, the fraction of good parts that may fail.
        format: "onnx" writes `<stem>.onnx` and, for INT8, `<stem>-fp32.onnx`. "openvino" and "ncnn" write the
            directory `<stem>-<format>`, and "rknn" the directory `<stem>-<target>`.
        target: For "rknn", the chip.
        rknn_python: For "rknn", a Python interpreter that has rknn-toolkit2.
        rules: The rules file of the production line. The threshold and all figures obey it, and the model stores it.

    Raises:
        UserError: For invalid arguments, or if the conversion loses too much accuracy.
    """
    if precision not in PRECISIONS:
        raise UserError(f"Unknown precision={precision!r}. Choose from: {', '.join(PRECISIONS)}.")
    exporter = create_exporter(format, target=target, rknn_python=rknn_python)
    output_names = exporter.get_output_names(Path(model).stem, precision)
    files = {file_precision: Path(out, name) for file_precision, name in output_names.items()}
    dataset = open_dataset(data)
    error_target = build_error_rate_target(max_escape, max_false_reject, dataset.get_labeled_samples("val"))

    with ExitStack() as resources:
        context, checkpoint_scored = prepare_export(model, dataset, resources, imgsz, engine, rules)
        selected = {}
        thresholds = {}
        for file_precision in files:
            candidates = exporter.iter_candidates(context, file_precision)
            selected[file_precision] = select_candidate(candidates, checkpoint_scored)
            thresholds[file_precision] = fit_threshold(selected[file_precision].scored, error_target)
        if error_target == DEFAULT_TARGET:
            degraded_scores = score_degraded_frames(context, selected[precision].scored)
            for name, validated in selected.items():
                good_scores = compute_part_scores(validated.scored).good
                thresholds[name] = lower_threshold(thresholds[name], good_scores, degraded_scores, error_target.rate)

        deployed = selected[precision].candidate
        deployed.detector.conf = thresholds[precision]
        operating_point = measure_operating_point(deployed.detector, selected[precision].scored)
        unusable_reason = find_unusable_reason(operating_point.escape, error_target)
        for file_precision, validated in selected.items():
            spec = replace(
                validated.candidate.detector.spec,
                conf=thresholds[file_precision],
                target=error_target.to_document(),
                unusable_reason=unusable_reason,
            )
            _write_model(validated.candidate.path, spec, files[file_precision])

    accuracy = {file_precision: validated.scored.accuracy for file_precision, validated in selected.items()}
    return ExportResult(
        files=files,
        accuracy={"checkpoint": checkpoint_scored.accuracy} | accuracy,
        engine=deployed.detector.engine,
        target=error_target,
        operating_point=operating_point,
        excluded=checkpoint_scored.evaluation_set.excluded,
        unusable_reason=unusable_reason,
        quantized_operators=deployed.quantized_operators,
        cpu_fallback_layers=deployed.cpu_fallback_layers,
    )


def prepare_export(
    checkpoint: str | Path,
    dataset: Dataset,
    resources: ExitStack,
    imgsz: InputSize | None = None,
    engine: str | None = None,
    rules_path: str | Path | None = None,
) -> tuple[ExportContext, ScoredDetections]:
    """Do the work that all formats share. The arguments are those of `export` and `ExportContext`.

    Returns:
        The input of an exporter, and the checkpoint's detections on the val images that it has not seen.
        The context's spec has the NMS settings that gave them.
    """
    engine = list_engines(engine)[0]
    model = load_trained(checkpoint)
    spec = build_model_spec(model, imgsz)
    _require_matching_dataset(spec, dataset, checkpoint)
    if rules_path:
        spec = replace(spec, rules=load_rules(rules_path, spec.names).document)
    val_set = select_evaluation_set(dataset, "val", [spec.training_images])
    spec = _add_frame_limits(spec, dataset)
    scored = score_detector(TorchDetector(model, spec), val_set)
    spec = replace(spec, iou=scored.accuracy.nms_iou, vote=scored.accuracy.vote)
    context = ExportContext(
        model=model,
        graph=export_fp32_graph(model, spec),
        spec=spec,
        dataset=dataset,
        engine=engine,
        resources=resources,
    )
    return context, scored


def _require_matching_dataset(spec: ModelSpec, dataset: Dataset, checkpoint: str | Path) -> None:
    require_same_classes(spec.names, dataset, checkpoint)
    require_same_bit_depth(spec.preprocessing.intensity_range, dataset, checkpoint)
    if spec.preprocessing.uses_reference and not dataset.has_references:
        raise UserError(
            f"{checkpoint} takes a reference image, and {dataset.file} has none. Use the data set it was trained on."
        )


def _add_frame_limits(spec: ModelSpec, dataset: Dataset) -> ModelSpec:
    """Return `spec` with the size and the statistics of the data set's frames."""
    train_samples = dataset.get_samples("train")
    preprocessing = replace(spec.preprocessing, trained_side=get_common_long_side(train_samples))
    samples = sample_evenly([*train_samples, *dataset.get_samples("val")], MAX_FRAME_LIMIT_IMAGES)
    frame_limits = fit_frame_limits((read_image(sample.path) for sample in samples), preprocessing)
    return replace(spec, preprocessing=preprocessing, frame_limits=frame_limits)


def _write_model(source: Path, spec: ModelSpec, destination: Path) -> None:
    """Copy an ONNX file or a model directory, with `spec` as its metadata. Other files in `destination` stay."""
    if source.is_file():
        graph = onnx.load(source)
        store_spec(graph, spec)
        write_bytes(destination, graph.SerializeToString())
        return
    # The metadata is written last, so that an interrupted export leaves no mix of files that can be opened.
    (destination / SPEC_FILENAME).unlink(missing_ok=True)
    for file in source.glob("model.*"):
        copy_file(file, destination / file.name)
    write_text(destination / SPEC_FILENAME, spec.to_metadata()[METADATA_KEY])
