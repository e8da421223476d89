"""Batches for Ultralytics' training loop and validator, as a function of the seed and the epoch alone."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch

from ultra_lightdefect.runtime.parallel import map_ordered
from ultra_lightdefect.train.datasets import ImageDataset
from ultra_lightdefect.train.labeled_images import LabeledImage

Batch = dict[str, Any]  # in the layout of Ultralytics' own `collate_fn`


def collate_images(images: Sequence[LabeledImage], files: Sequence[str]) -> Batch:
    """Stack images of one size. `img` is uint8 (batch, channels, height, width), laid out channels-last."""
    width, height = images[0].size_wh
    layers = [
        np.stack([np.atleast_3d(layer) for layer in group]) for group in zip(*(i.layers for i in images), strict=True)
    ]
    pixels = layers[0] if len(layers) == 1 else np.concatenate(layers, axis=3)
    xyxy = np.concatenate([image.xyxy for image in images]) / (width, height, width, height)
    xywh = np.concatenate(((xyxy[:, :2] + xyxy[:, 2:]) / 2, xyxy[:, 2:] - xyxy[:, :2]), axis=1)
    image_indices = np.repeat(np.arange(len(images)), [len(image.xyxy) for image in images])
    class_ids = np.concatenate([image.class_ids for image in images])
    return {
        "img": torch.from_numpy(pixels).permute(0, 3, 1, 2),
        "batch_idx": torch.from_numpy(image_indices.astype(np.float32)),
        "cls": torch.from_numpy(class_ids.astype(np.float32))[:, None],
        "bboxes": torch.from_numpy(xywh.astype(np.float32)),
        "im_file": list(files),
        "ori_shape": [(height, width)] * len(images),
        "ratio_pad": [((1.0, 1.0), (0, 0))] * len(images),
    }


class EpochSampler:
    """The indices that one process loads in an epoch."""

    def __init__(self, dataset: ImageDataset, seed: int, rank: int, world_size: int) -> None:
        self.epoch = 0
        self._dataset = dataset
        self._seed = seed
        self._rank = rank
        self._world_size = world_size
        # In training every process must take the same number of steps. In validation no image may count twice.
        self._total_count = len(dataset)
        if dataset.augmentation:
            self._total_count = math.ceil(len(dataset) / world_size) * world_size

    def set_epoch(self, epoch: int) -> None:
        self.epoch = epoch

    def __len__(self) -> int:
        return len(range(self._rank, self._total_count, self._world_size))

    def __iter__(self) -> Iterator[int]:
        indices = self._dataset.choose_indices(np.random.default_rng([self._seed, self.epoch]))
        return iter(np.resize(indices, self._total_count)[self._rank :: self._world_size].tolist())


class BatchLoader:
    """Loads in the calling thread, or ahead of it on `num_workers` threads. Both give the same batches.

    Threads suffice because OpenCV releases the GIL, and unlike processes they do not import the caller's script again.
    """

    drop_last = False

    def __init__(
        self,
        dataset: ImageDataset,
        batch_size: int,
        *,
        seed: int = 0,
        num_workers: int = 0,
        rank: int = 0,
        world_size: int = 1,
    ) -> None:
        self.dataset = dataset
        self.batch_size = batch_size
        self.num_workers = num_workers
        self.sampler = EpochSampler(dataset, seed, rank, world_size)
        self._seed = seed
        self._rank = rank

    def __len__(self) -> int:
        return math.ceil(len(self.sampler) / self.batch_size)

    def __iter__(self) -> Iterator[Batch]:
        indices = list(self.sampler)
        epoch = self.sampler.epoch

        def load_batch(start: int) -> Batch:
            rng = np.random.default_rng([self._seed, epoch, self._rank + 1, start])
            chosen = indices[start : start + self.batch_size]
            images = [self.dataset.load_image(index, rng) for index in chosen]
            return collate_images(images, [self.dataset.get_file(index) for index in chosen])

        starts = range(0, len(indices), self.batch_size)
        yield from map_ordered(load_batch, starts, self.num_workers) if self.num_workers else map(load_batch, starts)

    def reset(self) -> None:
        """Ultralytics calls this after `close_mosaic`. Nothing is loaded ahead of an epoch, so there is no state."""

    def close(self) -> None:
        self.dataset.close()
