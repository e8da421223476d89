from pathlib import Path

import cv2
import numpy as np
import pytest
from helpers.export import write_reference_dataset

from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.export import calibration
from ultra_lightdefect.export.calibration import iter_calibration_inputs
from ultra_lightdefect.schemas.preprocessing import PreprocessingConfig

REFERENCE_CONFIG = PreprocessingConfig(height=128, width=128, channels=1, uses_reference=True)


def write_noise(path, seed):
    cv2.imwrite(str(path), np.random.default_rng(seed).integers(0, 256, (128, 128), np.uint8))


def test_iter_calibration_inputs_tiled_frames_yields_limited_tiles_from_all_positions(small_dataset, monkeypatch):
    monkeypatch.setattr(calibration, "CALIBRATION_TILE_COUNT", 16)
    dataset = open_dataset(small_dataset)
    inputs = list(iter_calibration_inputs(dataset, PreprocessingConfig(height=32, width=32, scale=1.0)))
    assert [pixels.shape for pixels in inputs] == [(1, 32, 32, 3)] * 16
    second_image = cv2.imread(str(dataset.get_samples("train")[1].path))
    np.testing.assert_array_equal(inputs[2][0], second_image[:32, 32:64, ::-1])


def test_iter_calibration_inputs_reference_model_appends_aligned_reference():
    inputs = list(iter_calibration_inputs(open_dataset(write_reference_dataset(Path("data"))), REFERENCE_CONFIG))
    assert len(inputs) == 6
    for pixels in inputs:
        frame, reference = pixels[0, 8:-8, 8:-8].astype(int).transpose(2, 0, 1)
        assert 1 < np.median(np.abs(frame - reference)) < 6  # only the frame's noise


def test_iter_calibration_inputs_unalignable_images_are_skipped_until_none_remains():
    data = write_reference_dataset(Path("data"))
    write_noise("data/images/train/0.png", seed=0)
    assert len(list(iter_calibration_inputs(open_dataset(data), REFERENCE_CONFIG))) == 5
    write_noise("data/golden.png", seed=1)
    with pytest.raises(UserError, match="No training image aligns"):
        list(iter_calibration_inputs(open_dataset(data), REFERENCE_CONFIG))
