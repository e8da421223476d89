"""`lightdefect compress`: audit, train, prune, distill, export and report. Each stage resumes by itself."""

import logging
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ultralytics.nn.tasks import DetectionModel

from ultra_lightdefect.atomic_io import write_json
from ultra_lightdefect.data.audit import Audit, audit
from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.data.geometry import describe_preprocessing
from ultra_lightdefect.distill import distillation
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.evaluation.evaluation_set import select_evaluation_set
from ultra_lightdefect.evaluation.thresholds import build_error_rate_target
from ultra_lightdefect.logs import log_to_console, suppress_logging
from ultra_lightdefect.models.checkpoints import is_model_yaml, load_detector
from ultra_lightdefect.models.pruned_widths import get_recorded_widths
from ultra_lightdefect.models.stored_preprocessing import (
    get_preprocessing,
    get_training_images,
    read_section,
    store_preprocessing,
)
from ultra_lightdefect.nn.cost import measure_cost
from ultra_lightdefect.pipeline.export_stage import StageOutput, read_current_results, run_export_stage
from ultra_lightdefect.prune import pruning
from ultra_lightdefect.prune.pruning import PruningConfig
from ultra_lightdefect.prune.target import PruningTarget
from ultra_lightdefect.report.audit_summary import format_audit_findings
from ultra_lightdefect.runtime.engines import list_engines
from ultra_lightdefect.runtime.rules import load_rules
from ultra_lightdefect.train.config import Settings, TrainingConfig, resolve_training_config
from ultra_lightdefect.train.run_directory import RunDirectory
from ultra_lightdefect.train.stages import Stage, classify_initial_weights, plan_retraining, plan_training, run_stages

logger = logging.getLogger(__name__)

DEFAULT_MODEL = "edge-yolop.yaml"
DEMO_EPOCHS = 20
RETRAINING_EPOCH_FRACTION = 0.2  # of the default epochs
CROP_RETRAINING_EPOCH_FRACTION = 0.14  # its crops are the large ones of a second pass
FINE_TUNING_EPOCH_FRACTION = 0.2  # after pruning 2x or more; distillation then takes all the epochs again


@dataclass(frozen=True, kw_only=True)
class Job:
    """What `compress` was asked for, with the defaults filled in.

    Attributes:
        model: The model YAML or checkpoint to start from.
        teacher: A model YAML or checkpoint, or None for the unpruned model.
        needs_training: False for a checkpoint that is pruned or distilled as it is.
        is_retraining: True for a compact checkpoint that knows this kind of data.
        pruning: None to keep the model's size.
        distill_method: None for no such stage.
        config: The settings of every stage.
    """

    model: str | Path
    teacher: str | Path | None
    needs_training: bool
    is_retraining: bool
    pruning: PruningConfig | None
    distill_method: str | None
    config: TrainingConfig

    @property
    def options(self) -> dict[str, Any]:
        options = self.pruning.target.settings | {"prune_method": self.pruning.method} if self.pruning else {}
        return options | ({"distill_method": self.distill_method} if self.distill_method else {})


@dataclass(frozen=True, kw_only=True)
class Plan:
    """The stages of a job, and the models to report on by name, in order."""

    stages: list[Stage]
    outputs: dict[str, StageOutput]


def compress(
    data: str | Path | Dataset,
    out: str | Path,
    model: str | Path | None = None,
    teacher: str | Path | None = None,
    speedup: float | None = None,
    prune_method: str | None = None,
    distill_method: str | None = None,
    *,
    latency_ms: float | None = None,
    max_escape: float | None = None,
    max_false_reject: float | None = None,
    engine: str | None = None,
    rules: str | Path | None = None,
    **settings: Any,
) -> dict[str, Any]:
    """Make a small INT8 detector from labeled images.

    Called again with the same arguments, it resumes. With another error target, engine or rules it only exports again.

    Args:
        data: Anything that `--data` takes.
        out: The run directory. It gets `model.pt`, `model.onnx`, `report.html` and `results.json`.
        model: A model YAML or a checkpoint. It is trained, pruned and distilled. The default, edge-yolop.yaml,
            and models that are already pruned are only trained, unless an option below asks for more.
        teacher: A checkpoint, or a model YAML to train first. By default the unpruned model teaches.
        speedup: FLOPs before pruning over FLOPs after.
        prune_method: As in `prune`.
        distill_method: As in `distill`.
        latency_ms: Instead of `speedup`: the time that the INT8 export may take for a frame on one thread here.
        max_escape: The fraction of defective parts that may pass on val.
        max_false_reject: Instead, the fraction of good parts that may fail.
        engine: The engine that the INT8 file is optimized for.
        rules: An inspection rules file, under which the threshold is fitted.
        **settings: Ultralytics training settings. `pretrained=False` starts from random weights.

    Returns:
        The content of `results.json`.
    """
    run = RunDirectory(out)
    dataset = run.open_dataset(data)
    target = build_error_rate_target(max_escape, max_false_reject, dataset.get_labeled_samples("val"))
    engine = list_engines(engine)[0]
    if rules:
        load_rules(rules, dataset.names)
    with log_to_console(), suppress_logging():
        speedup, latency_ms = run.resolve_options(speedup=speedup, latency_ms=latency_ms)
        job = _resolve_job(
            run,
            dataset,
            settings,
            model=run.resolve_model("model", model) or DEFAULT_MODEL,
            teacher=run.resolve_model("teacher", teacher),
            speedup=speedup,
            latency_ms=latency_ms,
            engine=engine,
            prune_method=run.resolve_option("prune_method", prune_method),
            distill_method=run.resolve_option("distill_method", distill_method),
            defaults={"epochs": DEMO_EPOCHS} if data == "demo" else {},
        )
        plan = _plan_stages(job, dataset, run.path)
        audited = _run_audit(dataset, job)
        _require_unseen_images(dataset, job)
        models = {"model": job.model} | ({"teacher": job.teacher} if job.teacher else {})
        initial_weights = classify_initial_weights(job.model, job.config)
        with run.lock("compress", dataset, job.config, initial_weights, models=models, options=job.options):
            results = read_current_results(run.path, target=target, engine=engine, rules=rules)
            if results is None:
                image_count = len(dataset.get_samples("train"))
                description = describe_preprocessing(job.config.preprocessing)
                logger.info("%d training images, %s; results go to %s", image_count, description, out)
                write_json(run.path / "audit.json", audited.to_dict())
                run_stages(plan.stages, dataset)
                too_slow = {"teacher", "trained"} if job.pruning else {"teacher"}
                results = run_export_stage(
                    plan.outputs,
                    [name for name in plan.outputs if name not in too_slow],
                    dataset,
                    run.path,
                    settings={"model": Path(job.model).name} | job.options | job.config.build_settings(initial_weights),
                    target=target,
                    engine=engine,
                    rules=rules,
                )
    return results.to_document()


def _resolve_job(
    run: RunDirectory,
    dataset: Dataset,
    settings: Settings,
    *,
    model: str | Path,
    teacher: str | Path | None,
    speedup: float | None,
    latency_ms: float | None,
    engine: str,
    prune_method: str | None,
    distill_method: str | None,
    defaults: Settings,
) -> Job:
    detector = load_detector(model)
    is_compact = bool(get_recorded_widths(detector.yaml)) or read_section(detector.yaml).get("prune") is False
    pruning_config = None
    if not is_compact or any(option is not None for option in (speedup, latency_ms, prune_method)):
        target = PruningTarget.from_options(speedup, latency_ms, engine, detector)
        pruning_config = PruningConfig(target=target, method=prune_method or pruning.DEFAULT_METHOD)
    if pruning_config or teacher:
        distill_method = distill_method or distillation.DEFAULT_METHOD
    if distill_method:
        distillation.check_method(distill_method)
    if teacher and distill_method == distillation.NO_TEACHER:
        raise UserError(f"distill_method='{distill_method}' uses no teacher. Leave out --teacher.")
    knows_data = not is_model_yaml(model) and _knows_data(detector, dataset)
    is_ready = knows_data and list(detector.names.values()) == dataset.names and distill_method is not None
    is_retraining = knows_data and is_compact and not is_ready
    retraining_fraction = (
        CROP_RETRAINING_EPOCH_FRACTION if get_preprocessing(detector).scale else RETRAINING_EPOCH_FRACTION
    )
    config = resolve_training_config(
        settings,
        dataset,
        run.record,
        checkpoint_preprocessing=get_preprocessing(detector) if is_ready or is_retraining else None,
        defaults=defaults,
        epoch_fraction=retraining_fraction if is_retraining else 1.0,
    )
    return Job(
        model=model,
        teacher=teacher,
        needs_training=not is_ready,
        is_retraining=is_retraining,
        pruning=pruning_config,
        distill_method=distill_method,
        config=config,
    )


def _knows_data(detector: DetectionModel, dataset: Dataset) -> bool:
    """Whether a checkpoint was trained on this kind of image, and on some of these classes."""
    preprocessing = get_preprocessing(detector)
    return (
        not set(detector.names.values()).isdisjoint(dataset.names)
        and bool(preprocessing.intensity_range or not dataset.intensity_range)
        and preprocessing.uses_reference == dataset.has_references
    )


def _plan_stages(job: Job, dataset: Dataset, directory: Path) -> Plan:
    """Also raises, before hours are spent, any error that would stop a later stage."""
    config = job.config
    size_hw = config.preprocessing.size_hw
    student = load_detector(job.model, len(dataset.names), config.preprocessing.input_channels)
    stages: list[Stage] = []
    outputs: dict[str, StageOutput] = {}

    def add_stages(name: str, new_stages: list[Stage]) -> Path:
        stages.extend(new_stages)
        outputs[name] = StageOutput(checkpoint=new_stages[-1].output, run_directory=new_stages[-1].directory)
        return new_stages[-1].output

    def add_model(name: str, model: str | Path, stage_name: str, needs_training: bool, flops: int) -> Path:
        if needs_training:
            return add_stages(name, plan_training(model, directory / stage_name, config, stage_name, flops))
        outputs[name] = StageOutput(checkpoint=Path(model), run_directory=None)
        return Path(model)

    student_flops = teacher_flops = measure_cost(student, size_hw).flops
    teacher = None
    if job.teacher:
        teacher_model = load_detector(job.teacher, len(dataset.names), config.preprocessing.input_channels)
        distillation.check_teacher(job.teacher, teacher_model, student, dataset)
        teacher_flops = measure_cost(teacher_model, size_hw).flops
        teacher = add_model("teacher", job.teacher, "teacher", is_model_yaml(job.teacher), teacher_flops)
    if job.is_retraining:
        trained = add_stages("trained", plan_retraining(Path(job.model), directory / "train", config, student_flops))
    else:
        trained = add_model("trained", job.model, "train", job.needs_training, student_flops)
    latest = trained
    recovery = 0.5  # the fraction of the epochs that recovers from pruning: 0.5 up to 1.33x, and 1 from 2x
    if job.pruning:
        if is_model_yaml(job.model):
            store_preprocessing(student, config.preprocessing)
        pruned = job.pruning.target.check_feasibility(student, size_hw, job.pruning.method, dataset)
        student_flops = (student_flops + pruned.after.flops) // 2  # time falls more slowly than FLOPs
        recovery = min(max(2 - 2 / (job.pruning.target.speedup or 2), 0.5), 1)
        fine_tuning = config.with_epochs(math.ceil(config.epochs * FINE_TUNING_EPOCH_FRACTION * recovery**2))
        latest = add_stages(
            "pruned",
            pruning.plan_pruning(
                trained, job.pruning, directory / "prune", fine_tuning, dataset, epoch_cost=student_flops
            ),
        )
    if job.distill_method:
        distilling = config.with_epochs(math.ceil(config.epochs * recovery))
        epoch_cost = student_flops + teacher_flops / 4
        add_stages(
            "distilled",
            distillation.plan_distillation(
                latest, teacher or trained, job.distill_method, directory / "distill", distilling, epoch_cost
            ),
        )
    return Plan(stages=stages, outputs=outputs)


def _require_unseen_images(dataset: Dataset, job: Job) -> None:
    """Raise now, and not after training, if a split has no labeled image left to score."""
    checkpoints = [] if is_model_yaml(job.model) else [load_detector(job.model)]
    training_images = [None, *map(get_training_images, checkpoints)]
    for split in dict.fromkeys(("val", dataset.report_split)):
        select_evaluation_set(dataset, split, training_images)


def _run_audit(dataset: Dataset, job: Job) -> Audit:
    imgsz = job.config.user_settings.get("imgsz") if job.needs_training else job.config.preprocessing.long_side
    result = audit(dataset, imgsz)
    if errors := [finding.message for finding in result.findings if finding.level == "error"]:
        raise UserError(f"{errors[0]} `lightdefect audit` lists all {len(errors)} such file(s).")
    for line in format_audit_findings(result):
        logger.info("audit: %s", line)
    return result
