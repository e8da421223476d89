from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch
from helpers.camera_dataset import write_camera_dataset
from hypothesis import given
from hypothesis import strategies as st
from support import copy_dataset
from ultralytics.cfg import get_cfg
from ultralytics.data.dataset import YOLODataset

from ultra_lightdefect.data.crops import choose_covering_windows, plan_crops
from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.schemas.preprocessing import PreprocessingConfig
from ultra_lightdefect.train.augmentation import AugmentationConfig
from ultra_lightdefect.train.datasets import CropDataset, WholeImageDataset, compute_image_weights
from ultra_lightdefect.train.loader import BatchLoader

SQUARE = PreprocessingConfig(height=128, width=128)
TILED = PreprocessingConfig(height=448, width=448, channels=1, scale=1.0)
AUGMENTATION = AugmentationConfig(scale=0.3, translate=0.1, fliplr=0.5, mosaic=0.5, hsv_v=0.4)


def test_batch_loader_without_augmentation_equals_the_stock_loader(small_dataset):
    data = copy_dataset(small_dataset)
    options = {"data": {"names": dict(enumerate("abcd")), "nc": 4}, "augment": False, "hyp": get_cfg()}
    stock = YOLODataset(str(data.parent / "images/train"), imgsz=128, **options)
    expected = stock.collate_fn([stock[index] for index in range(len(stock))])
    (actual,) = BatchLoader(WholeImageDataset(open_dataset(data).get_samples("train"), SQUARE), 8)
    assert torch.equal(actual["img"], expected["img"])
    for key in ("batch_idx", "cls", "bboxes"):
        torch.testing.assert_close(actual[key], expected[key])


def test_batch_loader_depends_on_seed_and_epoch_but_not_on_workers_or_cache(small_dataset):
    samples = open_dataset(small_dataset).get_samples("train")

    def load_epoch(epoch=0, cache_bytes=2**30, **options):
        loader = BatchLoader(WholeImageDataset(samples, SQUARE, AUGMENTATION, cache_bytes), 3, **options)
        loader.sampler.set_epoch(epoch)
        return torch.cat([batch["img"] for batch in loader])

    expected = load_epoch()
    assert torch.equal(load_epoch(num_workers=2, cache_bytes=0), expected)
    assert not torch.equal(load_epoch(epoch=1), expected)
    assert not torch.equal(load_epoch(seed=1), expected)


@pytest.mark.parametrize(("augmentation", "counts"), [(AUGMENTATION, [3, 3, 3]), (None, [3, 3, 2])])
def test_batch_loader_ranks_share_an_epoch(augmentation, counts, small_dataset):
    dataset = WholeImageDataset(open_dataset(small_dataset).get_samples("train"), SQUARE, augmentation)
    dataset.weights[:] = 1
    indices = [list(BatchLoader(dataset, 2, rank=rank, world_size=3).sampler) for rank in range(3)]
    assert list(map(len, indices)) == counts
    assert set(np.concatenate(indices)) == set(range(8))


def test_compute_image_weights_favors_rare_defects_over_good_images():
    class_ids = [[0]] * 18 + [[1]] * 2 + [[]] * 180
    samples = [Sample(Path(), (8, 8), np.array(ids, int), np.zeros((len(ids), 4))) for ids in class_ids]
    weights = compute_image_weights(samples)
    assert weights[20:].sum() / weights.sum() == pytest.approx(0.35)
    assert weights[18] / weights[0] == pytest.approx(5**0.5)


def test_choose_indices_follows_the_weights_within_one(small_dataset):
    dataset = WholeImageDataset(open_dataset(small_dataset).get_samples("train"), SQUARE, AUGMENTATION)
    dataset.weights = np.array([3.5, 2, 1, 0.5, 0.5, 0.25, 0.25, 0])
    counts = np.array([np.bincount(dataset.choose_indices(np.random.default_rng(i)), minlength=8) for i in range(400)])
    assert np.abs(counts - dataset.weights).max() < 1
    np.testing.assert_allclose(counts.mean(axis=0), dataset.weights, atol=0.08)


@pytest.mark.parametrize("cache_bytes", [2**30, 0])
@pytest.mark.parametrize(("box", "is_transposed"), [((300, 200, 324, 222), True), ((300, 200, 340, 210), False)])
def test_crop_dataset_crops_are_new_and_labeled_and_only_undirected_defects_turn(box, is_transposed, cache_bytes):
    dataset = write_camera_dataset(size_wh=(900, 500), box=box)
    plan = replace(plan_crops(TILED, dataset), count=60)
    augmentation = AugmentationConfig(flipud=0.5, fliplr=0.5, scale=0.15)
    crops = CropDataset(dataset.get_samples("train"), TILED, augmentation, plan, {}, cache_bytes)
    rng = np.random.default_rng(0)
    images = [crops.load_image(index, rng) for index in crops.choose_indices(rng)]
    crops.close()
    assert len({image.layers[0].tobytes() for image in images}) == 60
    labeled = [image for image in images if len(image.xyxy)]
    assert 41 <= len(labeled) < 60
    for image in labeled:
        left, top, width, height = cv2.boundingRect((image.layers[0] > 160).astype(np.uint8))
        np.testing.assert_allclose(image.xyxy[0], [left, top, left + width, top + height], atol=1.5)
    sizes = np.array([image.xyxy[0, 2:] - image.xyxy[0, :2] for image in labeled])
    assert ((sizes[:, 1] > sizes[:, 0]).sum() > 10) == is_transposed


@given(st.integers(0, 10_000))
def test_choose_covering_windows_contain_every_box_and_stay_inside_the_image(seed):
    rng = np.random.default_rng(seed)
    size_wh = tuple(rng.integers(150, 1500, 2).tolist())
    origins = rng.uniform(0, np.array(size_wh) - 100, (rng.integers(0, 9), 2))
    boxes = np.hstack((origins, origins + rng.uniform(1, 100, origins.shape)))
    windows = choose_covering_windows(boxes, size_wh, (256, 192), rng)
    assert (windows >= 0).all()
    assert (windows[:, 2:] <= size_wh).all()
    assert (windows[:, 2:] - windows[:, :2] == np.minimum(size_wh, (256, 192))).all()
    for box in boxes:
        assert ((windows[:, :2] <= box[:2]) & (windows[:, 2:] >= box[2:])).all(axis=1).any()


@pytest.mark.parametrize(("emphasized_count", "expected_fraction"), [(0, 0), (1, 10 / 109), (5, 0.25), (60, 0.6)])
def test_emphasize_images_raises_their_share_of_the_draws(emphasized_count, expected_fraction):
    samples = [Sample(Path(f"{index}.png"), (64, 64), np.array([0]), np.array([[0, 0, 9, 9]])) for index in range(100)]
    dataset = WholeImageDataset(samples, PreprocessingConfig(height=64, width=64), AugmentationConfig(), cache_bytes=0)
    dataset.emphasize_images({sample.path.name for sample in samples[:emphasized_count]})
    indices = dataset.choose_indices(np.random.default_rng(0))
    assert np.mean(indices < emphasized_count) == pytest.approx(expected_fraction, abs=0.03)


@pytest.mark.parametrize(("scale", "is_stretched"), [(0.15, True), (0.0, False)])
def test_crop_dataset_stretches_crops_unless_scale_is_zero(scale, is_stretched):
    dataset = write_camera_dataset(size_wh=(900, 500), box=(300, 200, 360, 230))
    plan = replace(plan_crops(TILED, dataset), count=60)
    crops = CropDataset(dataset.get_samples("train"), TILED, AugmentationConfig(scale=scale), plan, {})
    rng = np.random.default_rng(0)
    boxes = np.vstack([crops.load_image(index, rng).xyxy for index in crops.choose_indices(rng)])
    widths, heights = (boxes[:, 2:] - boxes[:, :2]).T
    assert (np.mean(np.abs(widths / heights - 2) > 0.2) > 0.25) == is_stretched


@pytest.mark.parametrize(("scale", "is_stretched"), [(0.3, True), (0.0, False)])
def test_whole_image_dataset_stretches_images_unless_scale_is_zero(scale, is_stretched):
    samples = write_camera_dataset(size_wh=(128, 128), box=(44, 54, 84, 74)).get_samples("train")
    images = WholeImageDataset(samples, replace(SQUARE, channels=1), AugmentationConfig(scale=scale))
    rng = np.random.default_rng(0)
    boxes = np.vstack([images.load_image(0, rng).xyxy for _ in range(60)])
    widths, heights = (boxes[:, 2:] - boxes[:, :2]).T
    assert (np.mean(np.abs(widths / heights - 2) > 0.2) > 0.5) == is_stretched
