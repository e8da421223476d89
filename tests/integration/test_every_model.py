"""Every shipped family, every variant and the stock families, through training, pruning, distillation and export."""

from pathlib import Path

import cv2
import numpy as np
import pytest
import torch
from helpers.export import assert_matches_stock_forward, generate_pixels
from support import (
    FAST_SETTINGS,
    FIXTURES,
    ROOT,
    build_random_model,
    count_parameters,
    flatten_weights,
    save_model,
)
from ultralytics import YOLO

from ultra_lightdefect.distill import distill
from ultra_lightdefect.export.onnx_graph import build_model_spec, create_detector, export_fp32_graph
from ultra_lightdefect.models.checkpoints import load_detector
from ultra_lightdefect.models.variants import VARIANTS
from ultra_lightdefect.prune import prune
from ultra_lightdefect.runtime.engines import list_engines
from ultra_lightdefect.train import train

SHIPPED_MODELS = sorted(file.stem for file in (ROOT / "cfg/models").glob("*n.yaml"))  # other scales differ only in size
VARIANT_MODELS = [
    "yolov5n+hgnet+ghost+lscd",
    "yolov8n+cgrfpn+ca+mpdiou",
    "yolov8n+eca+lsdecd",
    "yolov8n+se+ghost",
    "yolov8n+simam+lscd",
    "yolov8n+ela-light+ciou",
]
STOCK_MODELS = ["yolov8n", "yolo11n", "yolo26n"]


def test_model_lists_cover_every_family_and_variant():
    assert {"edge-yolon", "gh-yolon", "lnb-yolon"} <= set(SHIPPED_MODELS)
    assert {part for name in VARIANT_MODELS for part in name.split("+")} | {"ela"} >= VARIANTS.keys()


@pytest.mark.parametrize("name", SHIPPED_MODELS + VARIANT_MODELS + STOCK_MODELS)
def test_model_trained_pruned_and_distilled_exports_same_outputs(name, small_dataset):
    settings = FAST_SETTINGS | {"batch": 8, "nbs": 8, "warmup_epochs": 0, "amp": False}
    initial = save_model(build_random_model(f"{name}.yaml"), "initial.pt")
    trained = train(initial, small_dataset, "trained", **settings)
    pruned = prune(trained, small_dataset, "pruned", 1.5, epochs=0).path
    teacher = trained
    if name in SHIPPED_MODELS:
        teacher_name = STOCK_MODELS[SHIPPED_MODELS.index(name) % len(STOCK_MODELS)]
        teacher = save_model(build_random_model(f"{teacher_name}.yaml"), "teacher.pt")
    student = distill(pruned, teacher, small_dataset, "student", **settings)
    assert count_parameters(student) == count_parameters(pruned) < count_parameters(trained)
    for before, after in [(initial, trained), (pruned, student)]:
        weights = flatten_weights(after)
        assert weights.isfinite().all()
        assert (weights != flatten_weights(before)).float().mean() > 0.3

    model = load_detector(student)
    pixels = generate_pixels((96, 160), 3)  # the coarsest level has odd sides
    images = torch.tensor(pixels).permute(0, 3, 1, 2) / 255
    expected = model(images)[0].detach().numpy()
    fused = load_detector(student).fuse(verbose=False)(images)[0].detach().numpy()
    np.testing.assert_allclose(fused[:, :4], expected[:, :4], atol=0.5)
    np.testing.assert_allclose(fused[:, 4:], expected[:, 4:], rtol=0.02, atol=1e-6)
    graph = export_fp32_graph(model, build_model_spec(model, (96, 160)))
    assert_matches_stock_forward(create_detector(graph, engine=list_engines()[0]), pixels, model, 0.5)


def test_prune_nms_free_head_still_predicts_without_nms(small_dataset):
    pruned = prune(save_model(build_random_model("yolo26n.yaml")), small_dataset, "pruned", **FAST_SETTINGS).path
    model = YOLO(pruned)
    assert len(model(FIXTURES / "synthetic.png", nms=False, conf=0.0, max_det=7)[0].boxes) == 7
    assert model.predictor.model.end2end


@pytest.mark.parametrize("name", ["edge-yolon", "gh-yolon", "lnb-yolon"])
def test_stock_predict_visualize_draws_heat_map(name):
    image_path = FIXTURES / "synthetic.png"
    YOLO(save_model(build_random_model(f"{name}.yaml")))(image_path, imgsz=128, visualize=True, project=Path.cwd())
    (heat_map_path,) = Path().rglob("*_cam.jpg")
    blue, _, red = cv2.split(cv2.imread(str(heat_map_path)) - 0.5 * cv2.imread(str(image_path)))
    assert (red > blue + 40).any()
    assert (blue > red + 40).any()
