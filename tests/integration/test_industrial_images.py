"""Gray, 16-bit, non-square and large images, thin defects and reference images, from training to deployment."""

from dataclasses import replace
from itertools import product
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch
from helpers.camera_dataset import NO_AUGMENTATION, write_camera_dataset
from support import FAST_SETTINGS, TINY_MODEL, TRAINED_CHECKPOINT, interrupt_at, list_logged_epochs, read_files
from ultralytics import YOLO
from ultralytics.models.yolo.detect import DetectionTrainer

from ultra_lightdefect.data.crops import plan_crops
from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.data.yolo_layout import create_layout, write_labels
from ultra_lightdefect.distill import distill
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.export import export
from ultra_lightdefect.models.checkpoints import load_detector
from ultra_lightdefect.models.stored_preprocessing import get_preprocessing
from ultra_lightdefect.models.transfer import set_input_channels
from ultra_lightdefect.pipeline.compress import compress
from ultra_lightdefect.pipeline.evaluate import evaluate
from ultra_lightdefect.pipeline.history import read_history
from ultra_lightdefect.prune import prune
from ultra_lightdefect.runtime import Detections, Detector, FrameResult
from ultra_lightdefect.runtime.images import read_image
from ultra_lightdefect.runtime.preprocessing import letterbox
from ultra_lightdefect.train import stages, train
from ultra_lightdefect.train.hard_negatives import find_hard_negatives

AUTOMATIC_SIZE = {name: value for name, value in FAST_SETTINGS.items() if name != "imgsz"}


@pytest.fixture
def batches(monkeypatch):
    """Each training batch, as it reaches the network."""
    recorded = []
    original = DetectionTrainer.preprocess_batch
    monkeypatch.setattr(
        DetectionTrainer, "preprocess_batch", lambda *args: recorded.append(original(*args)) or recorded[-1]
    )
    return recorded


@pytest.fixture
def longer_epochs(monkeypatch):
    monkeypatch.setattr(stages, "plan_crops", lambda *args, **kwargs: replace(plan_crops(*args, **kwargs), count=24))


def list_pixels(batch):
    return sorted((image * 255).round().byte().flatten().tolist() for image in batch["img"])


@pytest.mark.parametrize(
    ("options", "channels"),
    [({}, 1), ({"tint": 0, "suffix": "jpg"}, 1), ({"tint": 20}, 3), ({"channels": 3}, 3)],
)
def test_dataset_with_gray_pixels_has_one_channel_however_they_are_saved(options, channels):
    assert write_camera_dataset(**options).channels == channels


def test_dataset_with_one_color_image_of_a_rare_class_has_three_channels():
    write_camera_dataset()
    cv2.imwrite("set/images/train/3.png", np.full((64, 64, 3), (0, 0, 200), np.uint8))
    assert open_dataset("set").channels == 3


def test_set_input_channels_keeps_the_output_on_gray_images():
    model = load_detector(TRAINED_CHECKPOINT)
    gray = torch.rand(1, 1, 64, 64)
    expected = model(gray.expand(-1, 3, -1, -1))[0]
    set_input_channels(model, 1)
    torch.testing.assert_close(model(gray)[0], expected, atol=1e-3, rtol=1e-3)
    student = distill(TINY_MODEL, TRAINED_CHECKPOINT, write_camera_dataset(), "out", **FAST_SETTINGS)
    assert load_detector(student).yaml["channels"] == 1


@pytest.mark.parametrize("tint", [None, 3])
@pytest.mark.parametrize("suffix", ["png", "tif"])
@pytest.mark.parametrize(("low", "high"), [(0, 1023), (300, 4000), (30_000, 32_000), (0, 65_535)])
def test_intensity_range_of_16_bit_images_keeps_their_contrast(low, high, suffix, tint):
    black, white = write_camera_dataset(low + 3, high, suffix, tint).intensity_range
    assert black <= low + 3
    assert white >= high
    assert (high - low) / (white - black) > 0.8


def test_dataset_with_floating_point_images_is_refused():
    write_camera_dataset(suffix="tif")
    cv2.imwrite("set/images/train/0.tif", np.zeros((64, 64), np.float32))
    with pytest.raises(UserError, match="floating-point"):
        open_dataset("set").get_samples("train")


def test_training_runtime_and_stock_commands_see_the_same_16_bit_pixels(batches):
    dataset = write_camera_dataset(300, 4000, "tif", channels=1)
    before = read_files("set")
    model = train(TINY_MODEL, dataset, "run", **FAST_SETTINGS | NO_AUGMENTATION)
    expected = list_pixels(batches[0])
    assert len(set(expected[0])) > 100
    files = dataset.list_images("train")

    config = Detector(export(model, dataset, "out", "fp32").files["fp32"]).spec.preprocessing
    assert sorted(letterbox(read_image(file), config).pixels.ravel().tolist() for file in files) == expected
    stock = YOLO(model)
    for source in (files[0].parent, files, [read_image(file) for file in files]):
        assert sorted(result.orig_img.ravel().tolist() for result in stock.predict(source, verbose=False)) == expected
    validated = []
    stock.add_callback(
        "on_val_start", lambda validator: validated.append(validator.dataloader.dataset.load_image(0)[0])
    )
    stock.val(data=dataset.file, split="train", plots=False)
    assert validated[0].ravel().tolist() in expected

    YOLO(TINY_MODEL).train(data=dataset.file, save_dir="stock", **FAST_SETTINGS | NO_AUGMENTATION)
    assert list_pixels(batches[-1]) == expected
    for path in ("stock/weights/best.pt", prune(model, dataset, "pruned", **FAST_SETTINGS).path):
        assert get_preprocessing(load_detector(path)).intensity_range == dataset.intensity_range
    assert {path: content for path, content in read_files("set").items() if path.suffix != ".cache"} == before


def test_evaluate_refuses_16_bit_images_for_an_8_bit_model():
    with pytest.raises(UserError, match="16-bit"):
        evaluate([TRAINED_CHECKPOINT], write_camera_dataset(300, 4000))


@pytest.mark.parametrize(("model", "box_count"), [(TINY_MODEL, 4), ("yolov8n.yaml", 0)])
def test_stock_training_keeps_thin_boxes_for_our_models_only(model, box_count, batches):
    dataset = write_camera_dataset(size_wh=(128, 128), box=(60, 40, 62, 80))
    YOLO(model).train(data=dataset.file, save_dir="run", **FAST_SETTINGS | {"mosaic": 0, "val": False})
    assert len(batches[0]["cls"]) == box_count


def test_train_and_export_use_the_aspect_ratio_of_the_images(batches):
    dataset = write_camera_dataset(size_wh=(60, 190), box=(10, 60, 50, 140))
    model = train(TINY_MODEL, dataset, "run", **AUTOMATIC_SIZE)
    assert batches[0]["img"].shape[2:] == (192, 64)
    assert Detector(export(model, dataset, "out", "fp32").files["fp32"]).spec.preprocessing.size_hw == (192, 64)


def test_train_with_small_defects_in_large_images_uses_native_crops_and_tiles(batches, longer_epochs):
    dataset = write_camera_dataset(size_wh=(1400, 500), box=(1300, 400, 1308, 408))
    model = train(TINY_MODEL, dataset, "run", **AUTOMATIC_SIZE | NO_AUGMENTATION)
    assert {batch["img"].shape[1:] for batch in batches} == {(1, 192, 192)}
    labeled = [
        (batch["img"][int(index), 0], box * 192)
        for batch in batches
        for index, box in zip(batch["batch_idx"], batch["bboxes"], strict=True)
    ]
    assert sum((box[2:].round() == 8).all() for _, box in labeled) >= 16
    assert all(round(float(image[int(y), int(x)]) * 255) == 200 for image, (x, y, _, _) in labeled)
    config = Detector(export(model, dataset, "out", "fp32").files["fp32"]).spec.preprocessing
    assert (config.scale, config.size_hw) == (1, get_preprocessing(load_detector(model)).size_hw)
    assert config.width < 1400 <= YOLO(model).overrides["imgsz"]
    assert not list(Path("run").rglob("*.png"))


def test_stock_resume_of_a_run_on_crops_stays_on_crops(batches):
    dataset = write_camera_dataset(size_wh=(1400, 500), box=(1300, 400, 1308, 408))
    with interrupt_at("train: epoch 1/"):
        train(TINY_MODEL, dataset, "run", **AUTOMATIC_SIZE | NO_AUGMENTATION | {"epochs": 2})
    batches.clear()
    YOLO("run/weights/last.pt").train(resume=True)
    assert [batch["img"].shape[1:] for batch in batches] == [(1, 192, 192)]
    assert (batches[0]["bboxes"][:, 2:] * 192).round().max() == 8


def test_train_second_pass_shows_hard_negatives_and_resumes(batches, longer_epochs, monkeypatch, capsys):
    dataset = write_camera_dataset(size_wh=(1400, 500), box=(1300, 400, 1308, 408))
    for path in dataset.list_images("train"):
        cv2.imwrite(str(path), cv2.rectangle(read_image(path), (50, 50), (57, 57), 255, -1))  # a harmless mark
    boxes = np.float32([[1299, 399, 1309, 409], [50, 50, 58, 58]])
    result = FrameResult(verdict="fail", detections=Detections(boxes, np.ones(2), np.zeros(2, int)))
    monkeypatch.setattr(Detector, "inspect", lambda *_: result)
    settings = FAST_SETTINGS | NO_AUGMENTATION | {"imgsz": 320, "epochs": 5}
    with interrupt_at("train: epoch 4/"):
        train(TINY_MODEL, dataset, "run", **settings)
    batches.clear()
    model = train(TINY_MODEL, dataset, "run", **settings)
    assert list_logged_epochs(capsys) == ["train: epoch 5/5"]
    assert [row["epoch"] for row in read_history(Path("run"))] == [1, 2, 3, 4, 5]
    assert {batch["img"].shape[-1] for batch in batches} == {320}
    assert sum(int((batch["img"].amax((1, 2, 3)) == 1).sum()) for batch in batches) >= 4
    assert list(find_hard_negatives(model, dataset).values()) == [boxes[1:].tolist()] * 4


def write_shifted_boards():
    """Write the data set `set` and its reference `golden.png`, and return the last frame."""
    rng = np.random.default_rng(0)
    pattern = cv2.resize(rng.integers(0, 2, (20, 20), np.uint8) * 120 + 40, (160, 160), interpolation=cv2.INTER_NEAREST)
    cv2.imwrite("golden.png", pattern[16:144, 16:144])
    create_layout(Path("set"), ("train", "val"), ["spot"], reference=str(Path("golden.png").resolve()))
    for split, index in product(("train", "val"), range(4)):
        top, left = rng.integers(10, 22, 2)
        x, y = rng.integers(20, 90, 2)
        frame = pattern[top : top + 128, left : left + 128].copy()
        frame[y : y + 12, x : x + 12] = 250
        path = Path(f"set/images/{split}/{index}.png")
        cv2.imwrite(str(path), frame)
        write_labels(path, Sample(path, (128, 128), np.array([0]), np.array([[x, y, x + 12, y + 12]], float)))
    return frame


def test_train_with_references_survives_one_mismatch_and_refuses_a_majority():
    write_shifted_boards()
    noise = np.random.default_rng(1).integers(0, 255, (3, 128, 128), np.uint8)
    cv2.imwrite("set/images/train/0.png", noise[0])
    assert train("edge-yolop.yaml", "set", "run", **AUTOMATIC_SIZE).is_file()
    for index in (1, 2):
        cv2.imwrite(f"set/images/train/{index}.png", noise[index])
    with pytest.raises(UserError, match="3 of 4 sampled images do not match their references"):
        train("edge-yolop.yaml", "set", "other", **AUTOMATIC_SIZE)


def test_compress_with_references_aligns_them_for_training_and_needs_one_to_pass(batches):
    frame = write_shifted_boards()
    compress("set", "run", **AUTOMATIC_SIZE | NO_AUGMENTATION)
    frames, references = (batches[0]["img"][:, :, 8:-8, 8:-8] * 255).unbind(1)
    assert ((frames - references).abs() > 30)[frames < 200].float().mean() < 0.01
    assert "reference" in Detector("run/model.onnx").inspect(frame).error
    assert Detector("run/model.onnx", reference="golden.png", conf=0).inspect(frame).verdict == "fail"
