"""`lightdefect train`."""

from pathlib import Path
from typing import Any

from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.models.checkpoints import load_detector
from ultra_lightdefect.schemas.preprocessing import PreprocessingConfig
from ultra_lightdefect.train.config import Settings, resolve_training_config
from ultra_lightdefect.train.run_directory import RunDirectory
from ultra_lightdefect.train.stages import classify_initial_weights, plan_training, run_stages


def train(model: str | Path, data: str | Path | Dataset, out: str | Path, **settings: Any) -> Path:
    """Train a model with our recipe. Called again with the same arguments, it resumes.

    Args:
        model: A checkpoint, or a model YAML, which starts from the shipped weights if there are any for it.
        data: Anything that `--data` takes.
        out: The run directory.
        **settings: Ultralytics training settings. `pretrained=False` starts a model YAML from random weights.

    Returns:
        The path of `out/model.pt`.
    """
    return run_training(model, RunDirectory(out).open_dataset(data), Path(out), settings)


def run_training(
    model: str | Path,
    dataset: Dataset,
    output_directory: Path,
    settings: Settings,
    checkpoint_preprocessing: PreprocessingConfig | None = None,
) -> Path:
    """`train`, optionally with the preprocessing that a checkpoint has learned instead of one chosen from the data."""
    load_detector(model)  # a clear error now, before the directory is created
    run = RunDirectory(output_directory)
    config = resolve_training_config(settings, dataset, run.record, checkpoint_preprocessing=checkpoint_preprocessing)
    initial_weights = classify_initial_weights(model, config)
    with run.lock("train", dataset, config, initial_weights, models={"model": model}, options={}):
        return run_stages(plan_training(model, run.path, config), dataset)
