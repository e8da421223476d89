"""Pretraining on generated surfaces, which makes the weights that the package ships."""

import math
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar, override

import cv2
import numpy as np
from torch.utils.data import DataLoader
from ultralytics.utils import DEFAULT_CFG_DICT

from ultra_lightdefect.data.crops import choose_window
from ultra_lightdefect.distill.trainer import TEACHER_FILENAME, DistillationTrainer
from ultra_lightdefect.logs import log_to_console, suppress_logging
from ultra_lightdefect.models.checkpoints import load_detector, load_trained, read_checkpoint, save_detector
from ultra_lightdefect.models.stored_preprocessing import store_preprocessing
from ultra_lightdefect.schemas.preprocessing import PreprocessingConfig
from ultra_lightdefect.synthetic import CLASS_NAMES, generate_sample
from ultra_lightdefect.train.augmentation import AugmentationConfig, augment_image, resize_image, transpose_image
from ultra_lightdefect.train.config import RECIPE, check_settings
from ultra_lightdefect.train.labeled_images import LabeledImage
from ultra_lightdefect.train.loader import Batch, collate_images
from ultra_lightdefect.train.progress import Progress, StageWork
from ultra_lightdefect.train.trainer import Trainer
from ultra_lightdefect.train.training_state import TrainerSpec, is_training_finished

IMAGE_SIDE = 224
CROPS_PER_IMAGE = 6  # generating an image costs as much as training on several crops of it
MAX_ZOOM = 1.4
VALIDATION_BATCHES = 8
FIRST_TRAINING_SEED = 10**6  # lower ones are for validation
AUGMENTATION = AugmentationConfig(flipud=0.5, fliplr=0.5, hsv_v=0.2)
PRETRAINING_RECIPE = {
    **RECIPE,
    "epochs": 60,
    "batch": 128,
    "imgsz": 160,
    "lr0": 0.01,
    "weight_decay": 0.03,
    "close_mosaic": 0,
    "deterministic": False,
}
DEFAULT_STEPS_PER_EPOCH = 250


class SyntheticBatches:
    """An endless sequence of batches. Each is a function of its index alone."""

    im_files = ("synthetic/image",)  # Ultralytics' validator reads these two
    labels = ()

    def __init__(self, batch_size: int, side: int, first_seed: int) -> None:
        self._batch_size = batch_size
        self._size_wh = side, side
        self._first_seed = first_seed

    def __len__(self) -> int:
        return 2**31

    def __getitem__(self, index: int) -> Batch:
        image_count = math.ceil(self._batch_size / CROPS_PER_IMAGE)
        first_seed = self._first_seed + index * image_count
        rng = np.random.default_rng(first_seed)
        samples = [generate_sample(seed, IMAGE_SIDE) for seed in range(first_seed, first_seed + image_count)]
        images = [LabeledImage((sample.image,), sample.xyxy, sample.class_ids) for sample in samples]
        crops = [self._draw_crop(images[position % image_count], rng) for position in range(self._batch_size)]
        return collate_images(crops, self.im_files * len(crops))

    def _draw_crop(self, image: LabeledImage, rng: np.random.Generator) -> LabeledImage:
        zoom = MAX_ZOOM ** rng.uniform(-1, 1)
        box = image.xyxy[rng.integers(len(image.xyxy))] if len(image.xyxy) else None
        side = round(self._size_wh[0] / zoom)
        window = choose_window(box, image.size_wh, (side, side), rng)
        crop = resize_image(image.crop(window), (zoom, zoom), self._size_wh)
        if rng.random() < 0.5:
            crop = transpose_image(crop)
        return augment_image(crop, lambda: crop, self._size_wh, AUGMENTATION, rng)


def _limit_opencv_threads(worker_id: int) -> None:
    cv2.setNumThreads(1)


class SyntheticLoader:
    """Generates in worker processes, which keep running from one epoch into the next. It is its own sampler."""

    drop_last = True

    def __init__(self, dataset: SyntheticBatches, batch_size: int, step_count: int, num_workers: int) -> None:
        self.dataset = dataset
        self.batch_size = batch_size
        self.num_workers = num_workers
        self.sampler = self
        self._step_count = step_count
        self._first_index = 0
        self._next_index: int | None = None
        self._batches: Iterator[Batch] = iter(())

    def set_epoch(self, epoch: int) -> None:
        self._first_index = epoch * self._step_count

    def __len__(self) -> int:
        return self._step_count

    def __iter__(self) -> Iterator[Batch]:
        if self._next_index != self._first_index:
            self._next_index = self._first_index
            indices = range(self._first_index, len(self.dataset))
            options: dict[str, Any] = {"num_workers": self.num_workers, "worker_init_fn": _limit_opencv_threads}
            self._batches = iter(DataLoader(self.dataset, batch_size=None, sampler=indices, **options))  # type: ignore[arg-type]
        for _ in range(self._step_count):
            self._next_index += 1
            yield next(self._batches)


class _ValidationBatches(list[Batch]):
    """A loader for Ultralytics' validator, which changes the batches that it is given."""

    dataset: Any

    def __iter__(self) -> Iterator[Batch]:
        return map(dict, super().__iter__())


class PretrainingTrainer(Trainer):
    steps_per_epoch: ClassVar[int]

    @override
    def get_dataset(self) -> dict[str, Any]:
        return {"train": "train", "val": "val", "names": dict(enumerate(CLASS_NAMES)), "nc": len(CLASS_NAMES)}

    def record_training_images(self) -> None:
        """No user's image can be among them."""

    @override
    def get_dataloader(self, dataset_path: str, batch_size: int = 16, rank: int = 0, mode: str = "train") -> Any:
        if mode == "train":
            batches = SyntheticBatches(batch_size, self.args.imgsz, FIRST_TRAINING_SEED * (1 + 100 * self.args.seed))
            return SyntheticLoader(batches, batch_size, self.steps_per_epoch, self.requested_workers)
        batches = SyntheticBatches(64, self.args.imgsz, first_seed=0)
        loader = _ValidationBatches(batches[index] for index in range(VALIDATION_BATCHES))
        loader.dataset = _SizedDataset(batches, 64 * VALIDATION_BATCHES)
        return loader


class _SizedDataset:
    def __init__(self, batches: SyntheticBatches, image_count: int) -> None:
        self.im_files = batches.im_files * image_count
        self.labels = batches.labels

    def __len__(self) -> int:
        return len(self.im_files)


class DistillingPretrainingTrainer(PretrainingTrainer, DistillationTrainer):
    """Pretrains with CWD from a wider pretrained model."""


def pretrain(
    model: str | Path,
    out: str | Path,
    *,
    teacher: str | Path | None = None,
    steps_per_epoch: int = DEFAULT_STEPS_PER_EPOCH,
    **settings: Any,
) -> Path:
    """Train on generated surfaces, on one device. Called again, it resumes.

    With `workers` above 0 it starts processes, so a script must call it under `if __name__ == "__main__"`.

    Args:
        model: A model YAML, or a checkpoint to continue from.
        out: The run directory.
        teacher: A pretrained checkpoint to distill from.
        steps_per_epoch: Batches between two checkpoints.
        **settings: Ultralytics training settings.

    Returns:
        The path of `out/model.pt`, which holds nothing about the machine that made it.
    """
    check_settings(settings)
    directory = Path(out).resolve()
    last = directory / "weights/last.pt"
    settings = PRETRAINING_RECIPE | settings
    settings["nbs"] = settings["batch"]
    if not (last.exists() and is_training_finished(read_checkpoint(last))):
        spec = TrainerSpec(preprocessing=PreprocessingConfig(height=settings["imgsz"], width=settings["imgsz"]))
        trainer_class: type[PretrainingTrainer] = PretrainingTrainer
        if teacher:
            save_detector(load_trained(teacher), last.with_name(TEACHER_FILENAME))
            spec = replace(spec, distillation="cwd")
            trainer_class = DistillingPretrainingTrainer
            settings.setdefault("dis", 1.0)
        trainer_class = trainer_class.bind_spec(spec)
        trainer_class.steps_per_epoch = steps_per_epoch
        progress = Progress([StageWork(name="pretrain", epochs=settings["epochs"], epoch_cost=1.0)])
        run_settings = {"model": str(model), "data": "synthetic", "save_dir": str(directory), "pretrained": False}
        with log_to_console(), suppress_logging():
            overrides = settings | run_settings | {"resume": last.exists() and str(last)}
            trainer_class(overrides=overrides, _callbacks=progress.create_callbacks(0)).train()
    detector = load_detector(last)
    store_preprocessing(detector, None)
    detector.args = {"task": "detect", "imgsz": DEFAULT_CFG_DICT["imgsz"]}
    detector.yaml = detector.yaml | {"yaml_file": Path(detector.yaml["yaml_file"]).name}
    save_detector(detector, directory / "model.pt")
    return directory / "model.pt"
