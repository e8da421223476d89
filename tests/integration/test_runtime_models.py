"""The runtime on real networks, and in processes of its own."""

import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
from support import FIXTURES, NAMES, TRAINED_CHECKPOINT
from ultralytics import YOLO

from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.runtime import Detector
from ultra_lightdefect.runtime.boxes import compute_iou
from ultra_lightdefect.runtime.engines import list_engines
from ultra_lightdefect.runtime.images import read_image
from ultra_lightdefect.runtime.postprocessing import NmsConfig

MODEL = FIXTURES / "format-1.onnx"


def run_python(code, *arguments):
    subprocess.run([sys.executable, "-c", code, *arguments], check=True)


@pytest.mark.parametrize("exporter", ["lightdefect", "stock", "stock-dynamic"])
def test_detect_exported_file_equals_stock_prediction(exporter, demo_dataset, request):
    if exporter == "lightdefect":
        path = request.getfixturevalue("exported").files["fp32"]
    else:
        Path("model.pt").write_bytes(TRAINED_CHECKPOINT.read_bytes())
        path = YOLO("model.pt").export(format="onnx", dynamic=exporter.endswith("dynamic"), simplify=False)
    stock_model = YOLO(TRAINED_CHECKPOINT)
    samples = [sample for sample in open_dataset(demo_dataset).get_samples("test")[:8] if len(sample.xyxy)]
    for engine in list_engines():
        detector = Detector(path, engine=engine, scale="fit", frame_check=False)
        assert detector.names == NAMES
        for sample in samples:
            image = cv2.resize(read_image(sample.path), (300, 270))
            expected = stock_model(image, conf=0.5, iou=0.5, rect=False, verbose=False)[0].boxes.data.numpy()
            (detections,) = detector.detect(image, 0.5, [NmsConfig(0.5)])
            actual = np.column_stack((detections.xyxy, detections.scores, detections.class_ids))
            np.testing.assert_allclose(actual, expected, atol=0.01, rtol=0.005)
        assert len(detections)


def test_detector_tiled_panel_finds_as_many_defects_as_single_frames(demo_dataset):
    samples = open_dataset(demo_dataset).get_samples("test")[:36]
    images = [read_image(sample.path) for sample in samples]
    offsets = [128 * np.array([index % 6, index // 6] * 2) for index in range(36)]
    ground_truth = np.vstack([sample.xyxy + offset for sample, offset in zip(samples, offsets, strict=True)])
    detector = Detector(MODEL, conf=0.25, scale=1)
    single_boxes = np.vstack([detector(image).xyxy + offset for image, offset in zip(images, offsets, strict=True)])
    panel_boxes = detector(np.vstack([np.hstack(images[start : start + 6]) for start in range(0, 36, 6)])).xyxy
    single_recall, panel_recall = (
        np.mean(compute_iou(ground_truth, boxes).max(axis=1) > 0.5) for boxes in (single_boxes, panel_boxes)
    )
    assert single_recall > 0.6
    assert panel_recall > single_recall - 0.15
    assert len(panel_boxes) < 1.5 * len(single_boxes)


def test_detector_edge_install_needs_only_numpy_opencv_and_onnx_runtime():
    absent = ["torch", "ultralytics", "onnx", "openvino", "yaml", "PIL", "scipy", "matplotlib", "av", "simplejpeg"]
    code = f"import sys, runpy; sys.modules.update(dict.fromkeys({absent})); runpy.run_path(sys.argv[1])"
    run_python(code, FIXTURES.with_name("edge_smoke.py"))


def test_engine_registry_import_loads_no_heavy_library():
    run_python("import sys, ultra_lightdefect.runtime.engines; assert not {'numpy', 'cv2'} & set(sys.modules)")


def test_import_openvino_leaves_converter_unloaded_but_reachable():
    run_python(f"""
import sys, types
from ultra_lightdefect.runtime import Detector
Detector({str(MODEL)!r}, engine="openvino")
assert "openvino.tools.ovc" not in sys.modules
sys.modules["openvino.tools.ovc"] = types.SimpleNamespace(convert_model=str.upper)
assert sys.modules["openvino"].convert_model("model") == "MODEL"
""")
