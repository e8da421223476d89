"""Detection-loss gradients without training, for Taylor pruning."""

from dataclasses import replace

import torch
from ultralytics.cfg import get_cfg
from ultralytics.nn.tasks import DetectionModel

from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.models.stored_preprocessing import get_preprocessing
from ultra_lightdefect.train.datasets import TileDataset, WholeImageDataset
from ultra_lightdefect.train.loader import BatchLoader

IMAGE_COUNT = 128
BATCH_SIZE = 4


def accumulate_gradients(model: DetectionModel, dataset: Dataset, size_hw: tuple[int, int]) -> None:
    """Sum, in each parameter's `grad`, the gradients on unaugmented training images. Norm statistics do not change."""
    preprocessing = get_preprocessing(model)
    intensity_range = preprocessing.intensity_range or dataset.intensity_range
    preprocessing = replace(preprocessing, height=size_hw[0], width=size_hw[1], intensity_range=intensity_range)
    samples = dataset.sample_evenly("train", IMAGE_COUNT)
    images = TileDataset(samples, preprocessing) if preprocessing.scale else WholeImageDataset(samples, preprocessing)
    settings = model.args
    model.args = get_cfg()  # the loss reads its weights from there
    model.eval().requires_grad_(True).zero_grad()
    with torch.enable_grad():
        for batch in BatchLoader(images, BATCH_SIZE):
            model.loss(batch | {"img": batch["img"] / 255})[0].sum().backward()
    images.close()
    model.args = settings
    model.criterion = None
