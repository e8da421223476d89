"""`lightdefect ablate`: train a study's rows for each seed, and compare them."""

import logging
from pathlib import Path
from typing import Any

from ultralytics.nn.tasks import DetectionModel

from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.distill.distillation import check_method, check_teacher, plan_distillation
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.export.timing import prepare_for_timing
from ultra_lightdefect.logs import log_to_console, suppress_logging
from ultra_lightdefect.models.checkpoints import compute_model_fingerprint, is_model_yaml, load_detector
from ultra_lightdefect.models.stored_preprocessing import store_preprocessing
from ultra_lightdefect.models.transfer import set_input_channels
from ultra_lightdefect.pipeline.study import Row, read_study
from ultra_lightdefect.pipeline.study_results import write_study_results
from ultra_lightdefect.prune.pruning import PruningConfig, plan_pruning
from ultra_lightdefect.prune.target import PruningTarget
from ultra_lightdefect.schemas.preprocessing import PreprocessingConfig
from ultra_lightdefect.train.config import TrainingConfig, resolve_training_config
from ultra_lightdefect.train.run_directory import RunDirectory
from ultra_lightdefect.train.stages import Stage, plan_training, run_stages

logger = logging.getLogger(__name__)


def ablate(
    study: str | Path, data: str | Path | Dataset, out: str | Path, sizes_only: bool = False, **settings: Any
) -> dict[str, Any]:
    """Run a study. Finished stages are skipped, so rows and seeds can be added later.

    Args:
        study: A study file, or the name of a shipped one.
        data: Anything that `--data` takes.
        out: The run directory. It gets `results.md`, `.csv` and `.json`, and `report.html`.
        sizes_only: Train nothing, and write `sizes.*` instead.
        **settings: Ultralytics training settings, which override the study's. `pretrained` defaults to False, because
            only some models have shipped weights.

    Returns:
        The content of the JSON file.
    """
    plan = read_study(study)
    run = RunDirectory(out)
    dataset = run.open_dataset(data)
    settings = plan.settings | settings
    if "seed" in settings:
        raise UserError("Leave out seed=: the study file's `seeds:` lists them.")
    config = resolve_training_config(settings, dataset, run.record, defaults={"pretrained": False})
    with log_to_console(), suppress_logging():
        models = {row.name: _build_untrained_model(row, dataset, config.preprocessing) for row in plan.rows}
        with run.lock("ablate", dataset, config, "random", models={}, options={}):
            checkpoints: dict[str, list[Path]] = {}
            runs = [] if sizes_only else [(seed, row) for seed in plan.seeds for row in plan.rows]
            for number, (seed, row) in enumerate(runs, 1):
                logger.info("run %d/%d: %s, seed %d", number, len(runs), row.name, seed)
                stages = _plan_row(row, run.path / f"seed-{seed}", config.with_settings(seed=seed), dataset)
                checkpoints.setdefault(row.name, []).append(run_stages(stages, dataset))
            described = config.build_settings("random")
            return write_study_results(plan, models, checkpoints, dataset, run.path, settings=described).to_document()


def _build_untrained_model(row: Row, dataset: Dataset, preprocessing: PreprocessingConfig) -> DetectionModel:
    """Return a model of about the row's final size. Building it finds any mistake in the row before training."""
    model = load_detector(row.model, len(dataset.names), preprocessing.input_channels)
    set_input_channels(model, preprocessing.input_channels)
    store_preprocessing(model, preprocessing)
    if row.distill:
        check_method(row.distill)
        if row.teacher:
            check_teacher(row.teacher, load_detector(row.teacher), model, dataset)
    if row.prune:
        model = PruningTarget(row.speedup).check_feasibility(model, preprocessing.size_hw, row.prune, dataset).model
    prepare_for_timing(model)
    return model


def _plan_row(row: Row, directory: Path, config: TrainingConfig, dataset: Dataset) -> list[Stage]:
    """Each stage's directory is named after its inputs, so rows share the stages that they have in common."""
    name = _format_model_name(row.model) + (f"-x{row.longer}" if row.longer > 1 else "")
    stages = plan_training(row.model, directory / name, config.with_epochs(row.longer * config.epochs))
    student = teacher = stages[-1].output
    if row.prune:
        name += f"_{row.prune}-{row.speedup:g}"
        pruning = PruningConfig(target=PruningTarget(row.speedup), method=row.prune)
        stages += plan_pruning(student, pruning, directory / name, config, dataset)
        student = stages[-1].output
    if row.distill:
        name += f"_{row.distill}"
        if row.teacher:
            teacher_name = _format_model_name(row.teacher)
            name += f"-{teacher_name}"
            teacher = Path(row.teacher)
            if is_model_yaml(row.teacher):
                stages += plan_training(row.teacher, directory / teacher_name, config, "teacher")
                teacher = stages[-1].output
        stages += plan_distillation(student, teacher, row.distill, directory / name, config)
    return stages


def _format_model_name(model: str) -> str:
    return f"{Path(model).stem}-{compute_model_fingerprint(model)[:6]}"
