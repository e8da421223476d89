"""A stage is one resumable training in a directory of its own. Every command that trains is a list of them."""

import shutil
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ultra_lightdefect.data.crops import plan_crops
from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.data.fingerprints import find_trained_samples
from ultra_lightdefect.data.geometry import round_to_stride
from ultra_lightdefect.logs import log_to_console, suppress_logging
from ultra_lightdefect.models.checkpoints import (
    Checkpoint,
    find_pretrained_weights,
    is_model_yaml,
    load_detector,
    read_checkpoint,
    save_detector,
)
from ultra_lightdefect.models.stored_preprocessing import get_training_images
from ultra_lightdefect.train.config import InitialWeights, TrainingConfig
from ultra_lightdefect.train.hard_negatives import find_hard_negatives
from ultra_lightdefect.train.progress import Callbacks, Progress, StageWork
from ultra_lightdefect.train.trainer import Trainer
from ultra_lightdefect.train.training_state import STATE_KEY, TrainerSpec, is_training_finished

OUTPUT_FILENAME = "model.pt"
FIRST_PASS_DIRECTORY = "first-pass"
SECOND_PASS_FRACTION = 1 / 5  # of the epochs


@dataclass(frozen=True, kw_only=True)
class Stage:
    """One training.

    Attributes:
        name: As shown in the progress.
        directory: Gets `weights/`, `results.csv` and, at the end, `model.pt`.
        initial_weights: A model YAML or a checkpoint.
        config: Its settings.
        trainer_class: `Trainer`, or the subclass that `distillation` or `sparsity` needs.
        distillation: The name of the distillation loss.
        sparsity: The pruning method whose penalty is added, and its strength.
        mining_checkpoint: On crops, a model whose false positives get crops of their own.
        is_retraining: Whether `initial_weights` know most of the data, so that the rest is to be drawn more often.
        prepare: Writes inputs that need the outputs of earlier stages. It may write `model.pt` itself.
        epoch_cost: The relative time of an epoch, for the estimate of the time left.
    """

    name: str
    directory: Path
    initial_weights: str | Path
    config: TrainingConfig
    trainer_class: type[Trainer] = Trainer
    distillation: str | None = None
    sparsity: tuple[str, float] | None = None
    mining_checkpoint: Path | None = None
    is_retraining: bool = False
    prepare: Callable[[], None] | None = None
    epoch_cost: float = 1.0

    @property
    def output(self) -> Path:
        return self.directory / OUTPUT_FILENAME


def classify_initial_weights(model: str | Path, config: TrainingConfig) -> InitialWeights:
    if not is_model_yaml(model):
        return "trained"
    return "pretrained" if config.pretrained and find_pretrained_weights(model) else "random"


def plan_training(
    model: str | Path, directory: Path, config: TrainingConfig, name: str = "train", epoch_cost: float = 1.0
) -> list[Stage]:
    """Return the stages of plain training, whose result is `directory/model.pt`.

    Crops leave most of the background unseen, so there a second pass adds the first one's false positives.
    """
    stage = Stage(name=name, directory=directory, initial_weights=model, config=config, epoch_cost=epoch_cost)
    second_epochs = int(SECOND_PASS_FRACTION * config.epochs)
    if not (config.preprocessing.scale and second_epochs):
        return [stage]
    first = replace(
        stage, directory=directory / FIRST_PASS_DIRECTORY, config=_shorten_config(config, config.epochs - second_epochs)
    )
    second_config = _shorten_config(config, second_epochs)
    return [first, replace(stage, initial_weights=first.output, mining_checkpoint=first.output, config=second_config)]


def plan_retraining(checkpoint: Path, directory: Path, config: TrainingConfig, epoch_cost: float = 1.0) -> list[Stage]:
    """Return the one stage that teaches a trained model its false positives and the images that it has not seen."""
    stage = Stage(
        name="train",
        directory=directory,
        initial_weights=checkpoint,
        config=config,
        mining_checkpoint=checkpoint,
        is_retraining=True,
        epoch_cost=epoch_cost,
    )
    return [stage]


def _shorten_config(config: TrainingConfig, epochs: int) -> TrainingConfig:
    if hours := config.settings.get("time"):
        config = config.with_settings(time=hours * epochs / config.epochs)
    return config.with_epochs(epochs)


def run_stages(stages: Sequence[Stage], dataset: Dataset) -> Path:
    """Start, resume or skip each stage, in directories that the caller has locked. Return the last one's model."""
    progress = Progress([StageWork(name=s.name, epochs=s.config.epochs, epoch_cost=s.epoch_cost) for s in stages])
    with log_to_console(), suppress_logging():
        for index, stage in enumerate(stages):
            if stage.prepare and not stage.output.exists():
                stage.prepare()
            if not stage.output.exists():
                _train_stage(stage, dataset, progress.create_callbacks(index))
                _publish_model(stage, dataset)
    return stages[-1].output


def _train_stage(stage: Stage, dataset: Dataset, callbacks: Callbacks) -> None:
    last = stage.directory.resolve() / "weights/last.pt"
    checkpoint = read_checkpoint(last, "Delete it to train this stage again.") if last.exists() else None
    if checkpoint and is_training_finished(checkpoint):
        return
    spec = _build_trainer_spec(stage, dataset, checkpoint)
    initial_weights = classify_initial_weights(stage.initial_weights, stage.config)
    settings = stage.config.build_settings(initial_weights)
    settings |= {
        "model": str(stage.initial_weights),
        "pretrained": initial_weights == "pretrained" and str(find_pretrained_weights(stage.initial_weights)),
        "resume": bool(checkpoint) and str(last),
        "data": str(dataset.file),
        "save_dir": str(stage.directory.resolve()),
        "imgsz": spec.crops.side if spec.crops else spec.preprocessing.long_side,
    }
    stage.trainer_class.bind_spec(spec, dataset)(overrides=settings, _callbacks=callbacks).train()


def _build_trainer_spec(stage: Stage, dataset: Dataset, checkpoint: Checkpoint | None) -> TrainerSpec:
    preprocessing = stage.config.preprocessing
    crops = plan_crops(preprocessing, dataset, is_second_pass=stage.mining_checkpoint is not None)
    hard_negatives = {}
    if checkpoint and STATE_KEY in checkpoint:
        hard_negatives = checkpoint[STATE_KEY]["hard_negatives"]
    elif crops and stage.mining_checkpoint:
        hard_negatives = dict(find_hard_negatives(stage.mining_checkpoint, dataset))
    return TrainerSpec(
        preprocessing=preprocessing,
        crops=crops,
        hard_negatives=hard_negatives,
        new_images=_find_new_images(stage.initial_weights, dataset) if stage.is_retraining else frozenset(),
        distillation=stage.distillation,
        sparsity=stage.sparsity,
    )


def _find_new_images(checkpoint: str | Path, dataset: Dataset) -> frozenset[str]:
    samples = dataset.get_samples("train")
    trained = find_trained_samples(samples, get_training_images(load_detector(checkpoint)))
    return frozenset(sample.path.name for sample in set(samples) - set(trained))


def _publish_model(stage: Stage, dataset: Dataset) -> None:
    """Write the best epoch as a bare detector."""
    best = stage.directory / "weights/best.pt"
    model = load_detector(best if best.exists() else best.with_name("last.pt"))
    preprocessing = stage.config.preprocessing
    model.args["imgsz"] = preprocessing.long_side
    if preprocessing.scale:  # stock commands do not tile, so they get the size that holds a whole frame at this scale
        image_side = statistics.median(max(sample.size_wh) for sample in dataset.get_samples("train"))
        model.args["imgsz"] = round_to_stride(image_side * preprocessing.scale)
    save_detector(model, stage.output)
    shutil.rmtree(stage.directory / "training-images", ignore_errors=True)  # of an unfinished run in format 1
