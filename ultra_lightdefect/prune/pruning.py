"""`prune`: removing channels from a trained detector, with the training that comes before and after."""

import math
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ultralytics.nn.tasks import DetectionModel

from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.logs import suppress_logging
from ultra_lightdefect.models.checkpoints import load_trained, save_detector
from ultra_lightdefect.models.stored_preprocessing import get_preprocessing, store_preprocessing
from ultra_lightdefect.nn.cost import Cost, measure_cost
from ultra_lightdefect.prune.importance import get_method
from ultra_lightdefect.prune.pruner import ChannelPruner, PrunedModel, create_prunable_copy
from ultra_lightdefect.prune.sparsity import DEFAULT_SPARSITY, SPARSITY_METHODS, SparsityTrainer
from ultra_lightdefect.prune.target import PruningTarget
from ultra_lightdefect.train.config import TrainingConfig, resolve_training_config
from ultra_lightdefect.train.run_directory import RunDirectory
from ultra_lightdefect.train.stages import OUTPUT_FILENAME, Stage, run_stages

DEFAULT_METHOD = "lamp"
PRUNED_FILENAME = "cut.pt"  # before fine-tuning


@dataclass(frozen=True, kw_only=True)
class PruneResult:
    """What `prune` made.

    Attributes:
        path: The checkpoint.
        size_hw: The input size at which the costs are counted.
        before: The cost of the original.
        after: The cost of the result.
        skipped_modules: Blocks, such as attention, that keep every channel.
        fine_tuned: False for `epochs=0`.
        target: Where pruning stopped.
        method: How channels were ranked.
    """

    path: Path
    size_hw: tuple[int, int]
    before: Cost
    after: Cost
    skipped_modules: list[str]
    fine_tuned: bool
    target: PruningTarget
    method: str


@dataclass(frozen=True, kw_only=True)
class PruningConfig:
    """How a model is pruned.

    Attributes:
        target: Where pruning stops.
        method: How channels are ranked.
        sparsity_epochs: Of training with a penalty first; None for the method's default.
        sparsity: The strength of that penalty; None for the default.
    """

    target: PruningTarget
    method: str
    sparsity_epochs: int | None = None
    sparsity: float | None = None

    def resolve_sparsity(self, fine_tuning_epochs: int) -> "PruningConfig":
        """Validate the sparsity options, and return a copy in which both are set, or both None for no such training."""
        get_method(self.method)
        if self.method not in SPARSITY_METHODS:
            if self.sparsity_epochs or self.sparsity:
                raise UserError(
                    f"method='{self.method}' has no sparsity training. Only {' and '.join(SPARSITY_METHODS)} do."
                )
            return replace(self, sparsity_epochs=None, sparsity=None)
        epochs = self.sparsity_epochs
        if epochs is None:
            epochs = math.ceil(fine_tuning_epochs * SPARSITY_METHODS[self.method].default_epoch_fraction)
        if epochs < 0 or (self.sparsity is not None and not (self.sparsity > 0 and epochs)):
            raise UserError(f"sparsity_epochs={epochs} and sparsity={self.sparsity} must both be above 0.")
        if not epochs:
            return replace(self, sparsity_epochs=None, sparsity=None)
        return replace(self, sparsity_epochs=epochs, sparsity=self.sparsity or DEFAULT_SPARSITY)


def prune(
    model: str | Path,
    data: str | Path | Dataset,
    out: str | Path,
    speedup: float | None = None,
    method: str | None = None,
    *,
    latency_ms: float | None = None,
    engine: str | None = None,
    sparsity_epochs: int | None = None,
    sparsity: float | None = None,
    **settings: Any,
) -> PruneResult:
    """Remove channels, fine-tune, and write `out/model.pt`. Called again with the same arguments, it resumes.

    Args:
        model: A trained checkpoint.
        data: Anything that `--data` takes.
        out: The run directory.
        speedup: FLOPs before over FLOPs after. By default the model file's own, or else 2.
        method: "lamp" (the default), "l1", "slim", "taylor" or "depgraph".
        latency_ms: Instead of `speedup`: the time that the INT8 export may take for a frame on one thread here.
        engine: The engine that `latency_ms` is measured on.
        sparsity_epochs: For "slim" and "depgraph": epochs of training with a penalty first.
        sparsity: The strength of that penalty.
        **settings: Ultralytics training settings. `epochs=0` skips fine-tuning.
    """
    run = RunDirectory(out)
    dataset = run.open_dataset(data)
    with suppress_logging():
        detector = load_trained(model)
        config = resolve_training_config(
            settings, dataset, run.record, checkpoint_preprocessing=get_preprocessing(detector), allow_zero_epochs=True
        )
        speedup, latency_ms = run.resolve_options(speedup=speedup, latency_ms=latency_ms)
        pruning = PruningConfig(
            target=PruningTarget.from_options(speedup, latency_ms, run.resolve_option("engine", engine), detector),
            method=run.resolve_option("method", method, DEFAULT_METHOD),
            sparsity_epochs=run.resolve_option("sparsity_epochs", sparsity_epochs),
            sparsity=run.resolve_option("sparsity", sparsity),
        ).resolve_sparsity(config.epochs)
        size_hw = config.preprocessing.size_hw
        _resize_input(detector, config)
        # Before the directory is created, so that a target that is out of reach leaves nothing behind.
        pruned = None if run.record else pruning.target.prune_model(detector, size_hw, pruning.method, dataset)
        options = pruning.target.settings | {"method": pruning.method}
        if pruning.sparsity:
            options |= {"sparsity_epochs": pruning.sparsity_epochs, "sparsity": pruning.sparsity}
        with run.lock("prune", dataset, config, "trained", models={"model": model}, options=options):
            stages = plan_pruning(Path(model), pruning, run.path, config, dataset, pruned=pruned)
            path = run_stages(stages, dataset)
        original = pruned or ChannelPruner(detector, size_hw)
        return PruneResult(
            path=path,
            size_hw=size_hw,
            before=original.before,
            after=measure_cost(load_trained(path), size_hw),
            skipped_modules=original.skipped_modules,
            fine_tuned=config.epochs > 0,
            target=pruning.target,
            method=pruning.method,
        )


def _resize_input(model: DetectionModel, config: TrainingConfig) -> None:
    """Give the model the configured input size. Its channels change only if it is trained."""
    height, width = config.preprocessing.size_hw
    store_preprocessing(model, replace(get_preprocessing(model), height=height, width=width))
    if not config.preprocessing.scale:
        model.args = model.args | {"imgsz": config.preprocessing.long_side}


def plan_pruning(
    model: Path,
    pruning: PruningConfig,
    directory: Path,
    config: TrainingConfig,
    dataset: Dataset,
    *,
    pruned: PrunedModel | None = None,
    epoch_cost: float = 1.0,
) -> list[Stage]:
    """Return the stages whose result is `directory/model.pt`.

    Args:
        model: The checkpoint to prune. It needs to exist only when the stages run.
        pruning: The target and the method.
        directory: Of the fine-tuning. Sparsity training gets a subdirectory.
        config: Of the fine-tuning.
        dataset: For methods that need gradients, and for timing.
        pruned: The result of pruning `model`, if the caller has it already.
        epoch_cost: As in `Stage`.
    """
    pruning = pruning.resolve_sparsity(config.epochs)
    pruned_path = directory / (PRUNED_FILENAME if config.epochs else OUTPUT_FILENAME)
    stages = []
    source = model
    if pruning.sparsity and pruning.sparsity_epochs:
        prunable_path = directory / "sparsity/start.pt"
        sparsity_stage = Stage(
            name="sparsity",
            directory=prunable_path.parent,
            initial_weights=prunable_path,
            # Without validation the last epoch, which is the sparsest, is kept.
            config=config.with_epochs(pruning.sparsity_epochs).with_settings(val=False),
            trainer_class=SparsityTrainer,
            sparsity=(pruning.method, pruning.sparsity),
            prepare=lambda: save_detector(create_prunable_copy(load_trained(model)), prunable_path),
            epoch_cost=epoch_cost,
        )
        stages.append(sparsity_stage)
        source = sparsity_stage.output
        pruned = None

    def remove_channels() -> None:
        if not pruned_path.exists():
            detector = load_trained(source)
            _resize_input(detector, config)
            size_hw = config.preprocessing.size_hw
            result = pruned or pruning.target.prune_model(detector, size_hw, pruning.method, dataset)
            save_detector(result.model, pruned_path)

    fine_tuning = Stage(
        name="prune",
        directory=directory,
        initial_weights=pruned_path,
        config=config,
        mining_checkpoint=model,
        prepare=remove_channels,
        epoch_cost=epoch_cost,
    )
    return [*stages, fine_tuning]
