"""Builders and comparisons for the tests of exported models."""

from unittest.mock import patch

import cv2
import numpy as np
import torch
from support import build_random_model
from torch.optim.swa_utils import update_bn

from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.export.calibration import iter_calibration_inputs
from ultra_lightdefect.export.formats.base import ExportContext
from ultra_lightdefect.export.onnx_graph import TorchDetector, build_model_spec, export_fp32_graph
from ultra_lightdefect.models.stored_preprocessing import store_preprocessing
from ultra_lightdefect.runtime import postprocessing
from ultra_lightdefect.schemas.preprocessing import PreprocessingConfig


def generate_pixels(size_hw, channels):
    return np.random.default_rng(0).integers(0, 256, (1, *size_hw, channels), np.uint8)


def build_context(model, data, resources):
    """The batch norms get the data's statistics, so that the outputs vary as a trained model's do."""
    dataset = open_dataset(data)
    spec = build_model_spec(model, (96, 128))
    inputs = np.concatenate(list(iter_calibration_inputs(dataset, spec.preprocessing)))
    update_bn([torch.tensor(inputs).permute(0, 3, 1, 2) / 255], model)
    graph = export_fp32_graph(model, spec)
    return ExportContext(model=model, graph=graph, spec=spec, dataset=dataset, engine="openvino", resources=resources)


def run_both_networks(detector, model, pixels):
    """Return (actual, expected) for the distances and for the logits."""
    expected = TorchDetector(model, detector.spec).run_network(pixels)
    return list(zip(detector.run_network(pixels), expected, strict=True))


def compute_relative_error(detector, model, pixels):
    """The RMS error of the worse output, over the variation of the model's own output between anchors."""
    return max(
        np.sqrt(np.mean((actual - expected) ** 2)) / expected.std(axis=2).mean()
        for actual, expected in run_both_networks(detector, model, pixels)
    )


def compute_correlation(detector, model, pixels):
    """Of the worse output with the model's own, across anchors. A constant output gives 0."""
    correlations = []
    for pair in run_both_networks(detector, model, pixels):
        actual, expected = ((output - output.mean(axis=2, keepdims=True)).ravel() for output in pair)
        correlations.append(actual @ expected / (np.linalg.norm(actual) * np.linalg.norm(expected) + 1e-12))
    return min(correlations)


def assert_matches_stock_forward(detector, pixels, model, box_tolerance):
    """Compare an exported network and the runtime's decoding with `model`, for every anchor and class."""
    stock_output = model(torch.tensor(pixels).permute(0, 3, 1, 2) / 255)[0].detach().numpy()
    with patch.object(postprocessing, "MAX_CANDIDATES", stock_output.size):
        actual = postprocessing.AnchorDecoder(detector.spec)(detector.run_network(pixels), 0)
        expected = postprocessing.decode_stock([stock_output], -1)
    assert len(expected) == stock_output[0, 4:].size
    np.testing.assert_allclose(actual.xyxy, expected.xyxy, atol=box_tolerance)
    np.testing.assert_allclose(actual.scores, expected.scores, rtol=0.02, atol=1e-6)


def write_reference_dataset(directory):
    """Write a data set of one gray, textured design. Each frame is shifted, and every other one has a dark square."""
    generator = np.random.default_rng(0)
    design = cv2.resize(generator.integers(60, 200, (20, 20), np.uint8), (160, 160), interpolation=cv2.INTER_CUBIC)
    directory.mkdir()
    cv2.imwrite(str(directory / "golden.png"), design[16:144, 16:144])
    for split, count in (("train", 6), ("val", 4)):
        for kind in ("images", "labels"):
            (directory / kind / split).mkdir(parents=True)
        for index in range(count):
            top, left = generator.integers(12, 21, 2)
            frame = design[top : top + 128, left : left + 128] + generator.integers(0, 8, (128, 128), np.uint8)
            label = ""
            if index % 2 == 0:
                x, y = generator.integers(20, 100, 2)
                frame[y - 6 : y + 6, x - 6 : x + 6] = 10
                label = f"0 {x / 128} {y / 128} {12 / 128} {12 / 128}\n"
            cv2.imwrite(str(directory / f"images/{split}/{index}.png"), frame)
            (directory / f"labels/{split}/{index}.txt").write_text(label)
    path = directory / "data.yaml"
    path.write_text("train: images/train\nval: images/val\nnames: [hole]\nreference: golden.png\n")
    return path


def build_reference_model(channels):
    """An untrained model for `write_reference_dataset`, whose images have `channels` each."""
    model = build_random_model("edge-yolon.yaml", 1, 2 * channels)
    store_preprocessing(model, PreprocessingConfig(height=128, width=128, channels=channels, uses_reference=True))
    return model
