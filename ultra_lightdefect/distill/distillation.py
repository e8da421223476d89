"""`lightdefect distill`."""

from pathlib import Path
from typing import Any

from ultralytics.nn.tasks import DetectionModel
from ultralytics.utils import DEFAULT_CFG

from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.distill.feature_distillation import SCORE_WEIGHTED_METHOD
from ultra_lightdefect.distill.trainer import TEACHER_FILENAME, DistillationTrainer
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.evaluation.metrics import require_same_bit_depth
from ultra_lightdefect.models.checkpoints import is_model_yaml, load_detector, load_trained, save_detector
from ultra_lightdefect.models.stored_preprocessing import get_preprocessing, store_preprocessing
from ultra_lightdefect.models.transfer import set_input_channels
from ultra_lightdefect.nn.feature_losses import FEATURE_LOSSES
from ultra_lightdefect.train.config import TrainingConfig, resolve_training_config
from ultra_lightdefect.train.run_directory import RunDirectory
from ultra_lightdefect.train.stages import Stage, classify_initial_weights, plan_training, run_stages
from ultra_lightdefect.train.training import run_training

DEFAULT_METHOD = "cwd"
NO_TEACHER = "none"  # the same further training, as a control or to save the teacher's time
METHODS = (*FEATURE_LOSSES, SCORE_WEIGHTED_METHOD, NO_TEACHER)


def distill(
    student: str | Path,
    teacher: str | Path | None,
    data: str | Path | Dataset,
    out: str | Path,
    method: str | None = None,
    **settings: Any,
) -> Path:
    """Train a student beside a frozen teacher. Called again with the same arguments, it resumes.

    Args:
        student: A checkpoint or a model YAML.
        teacher: A checkpoint with the data set's classes and the student's strides. Not needed for "none".
        data: Anything that `--data` takes.
        out: The run directory.
        method: "cwd" (the default), "mimic", "mgd", "l2", or "none" for no teacher.
        **settings: Ultralytics training settings. `dis` is the weight of the loss.

    Returns:
        The path of `out/model.pt`, the bare student.
    """
    run = RunDirectory(out)
    method = run.resolve_option("method", method, DEFAULT_METHOD)
    check_method(method)
    dataset = run.open_dataset(data)
    student_model = load_detector(student)
    preprocessing = None if is_model_yaml(student) else get_preprocessing(student_model)
    if method == NO_TEACHER:
        return run_training(student, dataset, run.path, settings, preprocessing)
    if teacher is None:
        raise UserError(f"method='{method}' needs a teacher. Give --teacher, or --method {NO_TEACHER}.")
    teacher_model = load_trained(teacher)
    check_teacher(teacher, teacher_model, student_model, dataset)
    teacher_preprocessing = get_preprocessing(teacher_model)
    config = resolve_training_config(
        settings,
        dataset,
        run.record,
        checkpoint_preprocessing=preprocessing or teacher_preprocessing,
        defaults={"dis": get_default_weight(method)},
    )
    if dataset.intensity_range and config.preprocessing.intensity_range != teacher_preprocessing.intensity_range:
        raise UserError(f"{student} and {teacher} map 16-bit images differently. Train both on this data set.")
    initial_weights = classify_initial_weights(student, config)
    models = {"student": student, "teacher": teacher}
    with run.lock("distill", dataset, config, initial_weights, models=models, options={"method": method}):
        return run_stages(plan_distillation(student, Path(teacher), method, run.path, config), dataset)


def get_default_weight(method: str) -> float:
    return DEFAULT_CFG.dis if method == SCORE_WEIGHTED_METHOD else 1.0


def plan_distillation(
    student: str | Path, teacher: Path, method: str, directory: Path, config: TrainingConfig, epoch_cost: float = 1.0
) -> list[Stage]:
    """Return the stages whose result is `directory/model.pt`. The two models need to exist only when those run."""
    if method == NO_TEACHER:
        return plan_training(student, directory, config, "distill", epoch_cost)
    teacher_copy = directory / "weights" / TEACHER_FILENAME

    def copy_teacher() -> None:
        """The run's own copy is a bare detector for this data set's input, and outlives the original."""
        if not teacher_copy.exists():
            model = load_trained(teacher)
            set_input_channels(model, config.preprocessing.input_channels)
            store_preprocessing(model, config.preprocessing)
            save_detector(model, teacher_copy)

    stage = Stage(
        name="distill",
        directory=directory,
        initial_weights=student,
        config=config.with_settings(dis=config.settings.get("dis", get_default_weight(method))),
        trainer_class=DistillationTrainer,
        distillation=method,
        mining_checkpoint=teacher_copy,
        prepare=copy_teacher,
        epoch_cost=epoch_cost,
    )
    return [stage]


def check_method(method: str) -> None:
    if method not in METHODS:
        raise UserError(f"Unknown distillation method '{method}'. Choose from: {', '.join(METHODS)}.")


def check_teacher(source: str | Path, teacher: DetectionModel, student: DetectionModel, dataset: Dataset) -> None:
    """Raise `UserError` if `teacher`, which was loaded from `source`, cannot teach `student` on `dataset`."""
    if not is_model_yaml(source):
        if (names := list(teacher.names.values())) != dataset.names:
            raise UserError(
                f"The teacher {source} detects {names}, but {dataset.file} has {dataset.names}. Train it on this data."
            )
        require_same_bit_depth(get_preprocessing(teacher).intensity_range, dataset, f"the teacher {source}")
    student_strides = student.stride.int().tolist()
    teacher_strides = teacher.stride.int().tolist()
    if student_strides != teacher_strides:
        raise UserError(
            f"The student has strides {student_strides} and {source} has {teacher_strides}. Choose a matching teacher."
        )
