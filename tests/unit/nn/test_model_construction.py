"""Models built from YAML files with this package's blocks."""

import copy
import pickle
from pathlib import Path

import pytest
import torch
import yaml
from support import ROOT, TINY_MODEL, build_random_model, count_parameters
from ultralytics import YOLO
from ultralytics.cfg import get_cfg
from ultralytics.nn import tasks
from ultralytics.nn.tasks import DetectionModel
from ultralytics.utils import ROOT as ULTRALYTICS_ROOT
from ultralytics.utils.loss import BboxLoss

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.nn import MPDIoULoss
from ultra_lightdefect.prune.pruner import prune_to_flops


def has_silu(model):
    return any(isinstance(module, torch.nn.SiLU) for module in model.modules())


@pytest.mark.parametrize("name", ["cfg/models/gh-yolos.yaml", ROOT / "cfg/models/gh-yolos.yaml"])
def test_yolo_checkout_path_loads_from_any_directory(name):
    assert count_parameters(YOLO(name).model) == 4_633_863


def test_yolo_user_file_with_shipped_name_extends_shipped_file():
    Path("gh-yolon.yaml").write_text("extends: gh-yolon.yaml\nnc: 5\nactivation: nn.ReLU()\n")
    model = YOLO("gh-yolon.yaml").model
    assert count_parameters(model) == 1_177_751 + 65
    assert not has_silu(model)
    assert has_silu(YOLO("gh-yolos.yaml").model)


def test_yolo_user_file_with_plus_in_name_is_not_read_as_variant():
    Path("yolov8+custom.yaml").write_text((ULTRALYTICS_ROOT / "cfg/models/v8/yolov8.yaml").read_text())
    assert count_parameters(YOLO("yolov8s+custom.yaml").model) == count_parameters(YOLO("yolov8s.yaml").model)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("extends: missing.yaml", "must name another model file"),
        ("extends: custom.yaml", "must name another model file"),
        ("extends: gh-yolo.yaml\nscale: x", "Choose one of: n, s, m"),
        ("extends: gh-yolon.yaml\nend2end: true", "no NMS-free branch"),
        ("nc: 1\nbackbone: [[-1, 1, DynamicConv, []]]\nhead: []", "must be a width"),
        ("extends: yolo26n.yaml\nlightdefect: {box_loss: giou}", "Choose from: ciou, mpdiou"),
    ],
)
def test_yolo_invalid_model_file_raises_user_error(text, message):
    Path("custom.yaml").write_text(text)
    with pytest.raises(UserError, match=message):
        YOLO("custom.yaml")


@pytest.mark.parametrize(
    ("name", "message"),
    [("yolov8n+unknown", "Choose from: hgnet"), ("yolo11n+ela", "C2f blocks"), ("yolov8n+hgnet+cgrfpn", "ten-row")],
)
def test_yolo_inapplicable_variant_raises_user_error(name, message):
    with pytest.raises(UserError, match=message):
        YOLO(f"{name}.yaml")


def test_parse_model_repeated_block_feeds_stock_head():
    config = yaml.safe_load(Path(TINY_MODEL).read_text())
    config["head"][-2:] = [[-1, 2, "GhostDynamicConv", [24]], [[8, 5], 1, "Detect", ["nc"]]]
    model = DetectionModel(config, verbose=False).eval()
    assert [block.primary.conv.in_channels for block in model.model[8]] == [80, 24]
    assert model(torch.rand(1, 3, 64, 96))[0].shape == (1, 8, 8 * 12 + 4 * 6)


@pytest.mark.parametrize("name", ["yolov8n.yaml", "yolo26n.yaml", "yolo11n-seg.yaml"])
def test_parse_model_stock_file_equals_unpatched_result(name):
    def describe_model(load_config, parse_model):
        torch.manual_seed(0)
        rows, saved_indices = parse_model(load_config(name), 3, verbose=False)
        weights = [parameter.tolist() for parameter in rows[-2].parameters()]
        return load_config(name), repr(rows), saved_indices, weights

    expected = describe_model(tasks.yaml_model_load.__wrapped__, tasks.parse_model.__wrapped__)
    assert describe_model(tasks.yaml_model_load, tasks.parse_model) == expected


@pytest.mark.parametrize(
    ("name", "channels", "size_hw"),
    [("gh-yolon.yaml", 3, (416, 416)), ("lnb-yolon.yaml", 1, (416, 416)), (TINY_MODEL, 1, (64, 96))],
)
def test_model_after_backward_has_every_gradient_and_can_be_copied(name, channels, size_hw):
    model = build_random_model(name, 1, channels).train()
    model.args = get_cfg()
    boxes = torch.tensor([[0.5, 0.5, 0.9, 0.9], [0.3, 0.3, 0.3, 0.3], [0.7, 0.7, 0.1, 0.1]])
    images = torch.rand(1, channels, *size_hw)
    model({"img": images, "batch_idx": torch.zeros(3), "cls": torch.zeros(3, 1), "bboxes": boxes})[0].sum().backward()
    for parameter_name, parameter in model.named_parameters():
        assert "dfl" in parameter_name or (parameter.grad.isfinite().all() and parameter.grad.any()), parameter_name
    expected = model.eval()(images)[0]
    for duplicate in (copy.deepcopy(model), pickle.loads(pickle.dumps(model))):
        assert torch.equal(duplicate(images)[0], expected)
    fused = copy.deepcopy(model).fuse().to(memory_format=torch.channels_last)
    torch.testing.assert_close(fused(images)[0], expected, atol=0.05, rtol=1e-3)


@pytest.mark.parametrize(
    ("name", "expected_class"), [("lnb-yolon", MPDIoULoss), ("lnb-yolon+ciou", BboxLoss), ("yolov8n", BboxLoss)]
)
def test_init_criterion_pruned_model_keeps_box_loss(name, expected_class):
    pruned = prune_to_flops(build_random_model(f"{name}.yaml"), 1.1, (64, 64)).model
    pruned.args = get_cfg()
    assert type(pruned.init_criterion().bbox_loss) is expected_class


def test_load_other_classes_and_gray_input_matches_names_and_sums_filters():
    source = build_random_model("gh-yolon.yaml")
    target = DetectionModel("gh-yolon.yaml", ch=1, nc=3, verbose=False)
    target.names = {0: "Stain", 1: "crease", 2: "hole"}
    target.load(source)
    source_weight = source.model[-1].cls.weight
    expected = torch.stack([source_weight[3], source_weight.mean(0), source_weight[0]])
    assert torch.equal(target.model[-1].cls.weight, expected)
    gray = torch.rand(1, 1, 64, 64)
    expected = source.model[0](gray.repeat(1, 3, 1, 1))
    torch.testing.assert_close(target.model[0].eval()(gray), expected, atol=1e-4, rtol=0)
