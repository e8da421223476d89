"""The one trainer: Ultralytics' loop, DDP and callbacks, with our loader, exact resuming and a fast CPU path."""

import csv
import inspect
import io
import math
import random
import subprocess
import time
from collections.abc import Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import Any, ClassVar, Self, override

import torch
from torch import distributed, nn
from ultralytics.cfg import get_cfg
from ultralytics.models.yolo.detect import DetectionTrainer
from ultralytics.utils import DEFAULT_CFG_DICT, RANK
from ultralytics.utils.torch_utils import unwrap_model

from ultra_lightdefect.atomic_io import write_bytes, write_text
from ultra_lightdefect.cpu import count_physical_cores, retain_freed_memory
from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.data.fingerprints import encode_training_images, merge_training_images
from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.errors import UnsupportedUltralyticsError, UserError
from ultra_lightdefect.logs import suppress_logging
from ultra_lightdefect.models.checkpoints import (
    Checkpoint,
    get_saved_detector,
    is_model_yaml,
    load_trained,
    read_checkpoint,
    serialize_checkpoint,
)
from ultra_lightdefect.models.stored_preprocessing import (
    get_training_images,
    store_preprocessing,
    store_training_images,
)
from ultra_lightdefect.train import precision
from ultra_lightdefect.train.augmentation import AugmentationConfig
from ultra_lightdefect.train.config import INCIDENTAL_SETTINGS
from ultra_lightdefect.train.datasets import (
    CACHE_LIMIT_BYTES,
    CropDataset,
    ImageDataset,
    TileDataset,
    WholeImageDataset,
)
from ultra_lightdefect.train.loader import BatchLoader
from ultra_lightdefect.train.training_state import (
    STATE_KEY,
    TrainerSpec,
    build_state,
    create_snapshot,
    drop_teacher_parameters,
    restore_weights,
)

VALIDATION_COUNT = 5  # evenly spaced, besides the last epochs
MIN_VALIDATION_INTERVAL = 5
LAST_VALIDATED_EPOCHS = 3
CORES_PER_LOADER_THREAD = 4
MAX_LOADER_THREADS = 4  # more only contend for the GIL
# Modules whose callbacks report a run to a service: Ultralytics adds them for every tracker that is installed.
INTEGRATION_MODULES = ("ultralytics.utils.callbacks.", "ultralytics.utils.events")


class Trainer(DetectionTrainer):
    """Use it through `bind_spec`: Ultralytics refuses unknown settings, but sends the class to its DDP workers."""

    spec: ClassVar[TrainerSpec]
    dataset: ClassVar[Dataset | None] = None  # by default, read from the `data` setting

    model: Any
    args: Any
    epochs: int
    accumulate: int

    @classmethod
    def bind_spec(cls, spec: TrainerSpec, dataset: Dataset | None = None) -> type[Self]:
        """Return a subclass that trains with `spec`."""
        require_overridden_methods(cls)
        return type(cls.__name__, (cls,), {"spec": spec, "dataset": dataset})

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self._snapshot: Any = None
        self._batch_index = 0
        self._batches_per_step = 1
        super().__init__(*args, **kwargs)

    @property
    def is_on_cpu(self) -> bool:
        return self.device.type == "cpu"

    @override
    def run_callbacks(self, event: str) -> None:
        """Runs the trainer's own handler of `event`, and then every callback but those of experiment trackers."""
        if handler := getattr(self, f"_{event}", None):
            handler()
        for callback in self.callbacks.get(event, ()):
            if not getattr(callback, "__module__", "").startswith(INTEGRATION_MODULES):
                callback(self)

    @override
    def get_validator(self) -> Any:
        validator = super().get_validator()
        validator.callbacks = {}  # they would include the trackers'
        validator.args.tile = False
        return validator

    @override
    def check_resume(self, overrides: Mapping[str, Any]) -> None:
        """Takes the settings of the checkpoint, which is read in restricted mode."""
        self.resume = bool(self.args.resume)
        if self.resume:
            path = Path(self.args.resume).resolve()
            stored = read_checkpoint(path)["train_args"]
            settings = {key: value for key, value in stored.items() if key in DEFAULT_CFG_DICT}
            settings |= {key: value for key, value in overrides.items() if key in INCIDENTAL_SETTINGS}
            settings |= {"data": overrides.get("data") or stored["data"], "distill_model": None}
            self.args = get_cfg(settings | {"model": str(path), "resume": str(path), "save_dir": str(path.parents[1])})
        self.requested_workers = self.args.workers  # on a CPU, Ultralytics then sets `workers` to 0

    @override
    def get_dataset(self) -> dict[str, Any]:
        self.source = self.dataset or open_dataset(self.args.data)
        return {
            "train": "train",
            "val": "val",
            "names": dict(enumerate(self.source.names)),
            "nc": len(self.source.names),
            "channels": self.spec.preprocessing.input_channels,
        }

    @override
    def setup_model(self) -> Checkpoint | None:
        """Builds the model from a YAML or checkpoint, and returns the checkpoint to resume from."""
        self.checkpoint = read_checkpoint(Path(self.model)) if self.resume else None
        if self.checkpoint:
            weights = get_saved_detector(self.checkpoint)
        elif not is_model_yaml(self.model):
            weights = load_trained(self.model)
        else:
            weights = load_trained(self.args.pretrained) if isinstance(self.args.pretrained, str) else None
        config = self.model if is_model_yaml(self.model) else weights and weights.yaml
        try:
            self.model = self.get_model(cfg=config, weights=weights, verbose=False)
        except TypeError as error:  # Ultralytics refuses code in a layer list
            raise UserError(f"{self.args.model} cannot be rebuilt for training: {error}") from error
        if not self.resume:
            store_preprocessing(self.model, self.spec.preprocessing)
        self.record_training_images()
        return self.checkpoint

    def record_training_images(self) -> None:
        fingerprints = encode_training_images(self.source.get_samples("train"))
        store_training_images(self.model, merge_training_images(get_training_images(self.model), fingerprints))

    @override
    def set_model_attributes(self) -> None:
        super().set_model_attributes()
        self.optimize_model(self.model)

    def optimize_model(self, model: nn.Module) -> None:
        """On a CPU: channels-last tensors, and bfloat16 where it is native."""
        if self.is_on_cpu:
            model.to(memory_format=torch.channels_last)
            if self.args.amp not in (False, "fp32") and precision.has_native_bfloat16():
                model.__class__ = precision.Bfloat16DetectionModel

    @override
    def build_dataset(self, img_path: str, mode: str = "train", batch: int | None = None) -> ImageDataset:
        samples = self.source.get_samples(img_path)
        preprocessing = self.spec.preprocessing
        cache_bytes = CACHE_LIMIT_BYTES if self.args.cache else 0
        if mode != "train":
            if self.spec.crops:
                return TileDataset(samples, preprocessing, cache_bytes, self.save_dir)
            return WholeImageDataset(samples, preprocessing, None, cache_bytes)
        samples = self.source.sample_evenly("train", math.ceil(self.args.fraction * len(samples)))
        augmentation = AugmentationConfig.from_settings(self.args)
        dataset: ImageDataset
        if crops := self.spec.crops:
            negatives = self.spec.hard_negatives
            dataset = CropDataset(samples, preprocessing, augmentation, crops, negatives, cache_bytes, self.save_dir)
        else:
            dataset = WholeImageDataset(samples, preprocessing, augmentation, cache_bytes)
        dataset.emphasize_images(self.spec.new_images)
        return dataset

    @override
    def get_dataloader(self, dataset_path: str, batch_size: int = 16, rank: int = 0, mode: str = "train") -> Any:
        max_workers = count_physical_cores() // CORES_PER_LOADER_THREAD if self.is_on_cpu else MAX_LOADER_THREADS
        return BatchLoader(
            self.build_dataset(dataset_path, mode, batch_size),
            batch_size,
            seed=self.args.seed,
            num_workers=min(self.requested_workers, max_workers, MAX_LOADER_THREADS),
            rank=max(RANK, 0),
            world_size=max(self.world_size, 1) if RANK >= 0 else 1,
        )

    @override
    def build_optimizer(self, *args: Any, **kwargs: Any) -> torch.optim.Optimizer:
        optimizer = super().build_optimizer(*args, **kwargs)
        if self.is_on_cpu and isinstance(optimizer, torch.optim.Adam | torch.optim.AdamW):
            for group in optimizer.param_groups:
                group["fused"] = True
        return optimizer

    @override
    def resume_training(self, ckpt: Checkpoint | None) -> None:
        if ckpt:
            drop_teacher_parameters(ckpt["optimizer"], self.optimizer)
            super().resume_training(ckpt)
            restore_weights(ckpt, unwrap_model(self.model), self.ema.ema)
        self.checkpoint = None

    @override
    def train(self) -> None:
        if self.is_on_cpu:
            torch.set_num_threads(count_physical_cores())
            retain_freed_memory()
        try:
            with suppress_logging() if RANK >= 0 else nullcontext():  # a DDP worker has no caller to do that
                super().train()
        except subprocess.CalledProcessError as error:
            raise UserError("A training process failed, with the message above.") from error
        except RuntimeError as error:
            if self.nan_recovery_attempts:  # Ultralytics has repeated the epoch, without success
                raise self._create_divergence_error() from error
            raise

    def _on_pretrain_routine_end(self) -> None:
        # Ultralytics accumulates gradients across the end of an epoch, and a checkpoint would lose those.
        self._batches_per_step = self.accumulate
        self.accumulate = 1

    def _on_train_epoch_start(self) -> None:
        self._batch_index = 0
        self.train_loader.sampler.set_epoch(self.epoch)
        seed = hash((self.args.seed, self.epoch, max(RANK, 0))) % 2**32
        random.seed(seed)
        torch.manual_seed(seed)

    @override
    def optimizer_step(self) -> None:
        self._batch_index += 1
        if self._batch_index % self._batches_per_step == 0 or self._batch_index == len(self.train_loader):
            super().optimizer_step()

    def _on_fit_epoch_end(self) -> None:
        """With `time=`, each process estimates the number of epochs from its own clock. All take the first one's."""
        if self.args.time and RANK >= 0:
            epoch_counts = [self.epochs]
            distributed.broadcast_object_list(epoch_counts, 0)
            self.epochs = self.args.epochs = epoch_counts[0]
            self._setup_scheduler()
            self.scheduler.last_epoch = self.epoch

    @override
    def validate(self) -> tuple[dict[str, float] | None, float | None]:
        """Skips most early epochs: with a falling learning rate, the best model comes late."""
        remaining = self.epochs - self.epoch - 1
        interval = max(self.epochs // VALIDATION_COUNT, MIN_VALIDATION_INTERVAL)
        if self.stop or remaining < LAST_VALIDATED_EPOCHS or remaining % interval == 0:
            return super().validate()
        return dict.fromkeys(self.metrics or (), math.nan), None

    def _create_divergence_error(self) -> UserError:
        return UserError(
            f"Training diverged in epoch {self.epoch + 1}: the loss is not a number. That epoch was not saved. "
            f"Start again in a new directory, with amp=False or a lower learning rate than lr0={self.args.lr0}."
        )

    @override
    def save_metrics(self, metrics: Mapping[str, float]) -> None:
        """Rewrites `results.csv` atomically, without the rows of epochs that are being repeated."""
        if not all(tensor.isfinite().all() for tensor in unwrap_model(self.model).parameters()):
            raise self._create_divergence_error()
        stored = csv.DictReader(self.csv.read_text("utf-8").splitlines() if self.csv.exists() else ())
        values = {"epoch": self.epoch + 1, "time": time.time() - self.train_time_start, **metrics}
        text = io.StringIO()
        writer = csv.DictWriter(text, stored.fieldnames or list(values), extrasaction="ignore", lineterminator="\n")
        writer.writeheader()
        writer.writerows(row for row in stored if int(row["epoch"]) <= self.epoch)
        writer.writerow({name: f"{value:.6g}" for name, value in values.items()})
        write_text(self.csv, text.getvalue())

    @override
    def save_model(self) -> bool:
        """Writes atomically, with everything that `resume_training` needs for an exact continuation."""
        if self._snapshot is None:
            self._snapshot = create_snapshot(self.ema.ema)
        self._snapshot.load_state_dict(self.ema.ema.state_dict())
        content = serialize_checkpoint(
            {
                "epoch": self.epoch,
                "best_fitness": self.best_fitness,
                "stopper": {"best_fitness": self.stopper.best_fitness, "best_epoch": self.stopper.best_epoch},
                "model": None,
                "ema": self._snapshot,
                "updates": self.ema.updates,
                "optimizer": self.optimizer.state_dict(),
                "scaler": self.scaler.state_dict(),
                "train_args": vars(self.args) | {"workers": self.requested_workers},
                "train_metrics": {**self.metrics, "fitness": self.fitness},
                STATE_KEY: build_state(self.spec, unwrap_model(self.model), self.ema.ema, bool(self.stop)),
            }
        )
        # `last.pt` marks the epoch as done, so it is written last.
        if self.fitness is not None and self.fitness == self.best_fitness:
            write_bytes(self.best, content)
        if self.save_period > 0 and self.epoch % self.save_period == 0:
            write_bytes(self.wdir / f"epoch{self.epoch}.pt", content)
        write_bytes(self.last, content)
        return True

    @override
    def final_eval(self) -> None:
        """Does not validate the best epoch a second time."""


def require_overridden_methods(trainer_class: type[Trainer]) -> None:
    """Raise `UnsupportedUltralyticsError` if a method that the trainer overrides is gone, or has other parameters."""
    problems = []
    for name, method in inspect.getmembers(trainer_class, lambda member: hasattr(member, "__override__")):
        original = getattr(DetectionTrainer, name, None)
        if original is None:
            problems.append(f"DetectionTrainer.{name} does not exist")
            continue
        parameters = inspect.signature(original).parameters
        try:
            inspect.signature(method).bind(**dict.fromkeys(parameters))
        except TypeError:
            problems.append(f"DetectionTrainer.{name} takes ({', '.join(parameters)})")
    if problems:
        raise UnsupportedUltralyticsError(problems)
