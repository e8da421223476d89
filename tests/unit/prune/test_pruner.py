import copy
import re

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from support import TINY_MODEL, TRAINED_CHECKPOINT, build_random_model
from torch import nn
from ultralytics import YOLO
from ultralytics.nn.tasks import DetectionModel

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.nn.channels import get_widths, iter_channel_layers
from ultra_lightdefect.nn.cost import measure_cost
from ultra_lightdefect.prune import target
from ultra_lightdefect.prune.dependency_groups import find_groups
from ultra_lightdefect.prune.importance import compute_lamp_scores
from ultra_lightdefect.prune.pruner import create_prunable_copy, prune_to_flops
from ultra_lightdefect.prune.target import PruningTarget
from ultra_lightdefect.schemas.results import Latency

SIZE_HW = (64, 96)


def compute_raw_outputs(model, images):
    outputs = model.double().eval()(images.double())[1]
    branches = [outputs["one2many"], outputs["one2one"]] if "one2one" in outputs else [outputs]
    return torch.cat([branch[key] for branch in branches for key in ("boxes", "scores")], 1)


def test_compute_lamp_scores_example_gives_expected_values():
    assert compute_lamp_scores(np.array([9.0, 1, 16, 4])) == pytest.approx([9 / 25, 1 / 30, 1, 4 / 29])
    assert compute_lamp_scores(np.zeros(3)).tolist() == [0, 0, 0]


@given(st.lists(st.floats(1e-6, 1e6), min_size=1, max_size=30, unique=True))
def test_compute_lamp_scores_any_values_equals_definition(values):
    expected = [value / sum(other for other in values if other >= value) for value in values]
    assert compute_lamp_scores(np.array(values)) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("name", "speedup", "skipped_modules"),
    [
        ("edge-yolon.yaml", 2, []),
        ("gh-yolon.yaml", 2, []),
        ("gh-yolon.yaml", 6, []),
        ("lnb-yolon.yaml", 2, []),
        ("lnb-yolon.yaml", 8, []),
        ("lnb-yolon+ela-light.yaml", 3, []),
        ("yolov8n+ca.yaml", 3, []),
        ("yolov8n+se.yaml", 3, []),
        ("yolov8n+simam.yaml", 3, []),
        ("yolov8n+eca.yaml", 2, [f"{row}.attention (EfficientChannelAttention)" for row in (2, 4, 6, 8)]),
        ("yolov8n-p2+lsdecd.yaml", 2, []),
        ("yolov8n-p6.yaml", 1.5, [f"{row} (C2)" for row in (14, 17, 20, 23, 26, 29)]),
        ("yolov5n+hgnet+ghost+lscd.yaml", 2, []),
        (TINY_MODEL, 1.5, []),
        ("yolov5n.yaml", 2, []),
        ("yolov8n.yaml", 2, []),
        ("yolo11n.yaml", 2, ["10 (C2PSA)"]),
        ("yolo26n.yaml", 2, ["10 (C2PSA)", "22.units.0.1 (PSABlock)"]),
    ],
)
def test_prune_to_flops_any_family_equals_masked_model(name, speedup, skipped_modules):
    model = build_random_model(name)
    images = torch.rand(1, 3, 128, 64)
    pruned = prune_to_flops(model, speedup, (64, 128))
    assert pruned.skipped_modules == skipped_modules
    flops_ratio = measure_cost(model, (64, 128)).flops / measure_cost(pruned.model, (64, 128)).flops
    assert speedup <= flops_ratio < speedup * 1.15

    masked = create_prunable_copy(model)
    original_outputs = compute_raw_outputs(model, images)
    torch.testing.assert_close(compute_raw_outputs(masked, images), original_outputs)
    pruned_layers = dict(iter_channel_layers(pruned.model.model))
    for layer_name, layer in iter_channel_layers(masked.model):
        keep_mask = torch.from_numpy(pruned.keep_masks[layer_name, "out"])
        width = get_widths(pruned_layers[layer_name])[1]
        assert width == keep_mask.sum()
        multiple = 4 if ".gate." in layer_name else 8  # the gates of PyramidContext have half the width
        assert keep_mask.all() or width % multiple == 0, layer_name
        # Only outputs are masked, so a missed or wrong dependency changes the result.
        if isinstance(layer, nn.BatchNorm2d | nn.GroupNorm | nn.Conv2d):
            for parameter in layer.parameters():
                parameter.data[~keep_mask] = 0
    expected = compute_raw_outputs(masked, images)
    torch.testing.assert_close(compute_raw_outputs(pruned.model, images), expected, atol=1e-9, rtol=0)
    assert (expected - original_outputs).abs().max() > 0.01

    rebuilt = DetectionModel(pruned.model.yaml, verbose=False).double()
    rebuilt.load_state_dict(pruned.model.state_dict())
    torch.testing.assert_close(compute_raw_outputs(rebuilt, images), expected)


def test_prune_to_flops_gh_yolo_prunes_backbone_dynamic_convolutions_and_head():
    model = build_random_model("gh-yolon.yaml")
    pruned = prune_to_flops(model, 2, (224, 224)).model
    for name in ("6.excite.conv", "20.cv2.conv", "22.units.0.primary.conv", "22.units.0.cheap.conv", "23.tower.0.conv"):
        assert len(pruned.model.get_submodule(name).weight) < len(model.model.get_submodule(name).weight), name


@pytest.mark.parametrize("name", ["gh-yolon.yaml", "lnb-yolon.yaml", "yolov8n.yaml"])
def test_find_groups_without_attention_covers_every_hidden_layer(name):
    model = create_prunable_copy(build_random_model(name))
    groups, _ = find_groups(model)
    grouped_names = {member.layer for group in groups for member in group.members if member.axis == "out"}
    for layer_name in dict(iter_channel_layers(model.model)).keys() - grouped_names:
        assert re.search(r"(box|cls|dfl\.conv|cv[23]\.\d\.2)$", layer_name)


def test_prune_to_flops_zero_channels_are_removed_first():
    model = build_random_model(TINY_MODEL)
    model.model[1].conv.weight.data[3:11] = 0
    model.model[1].bn.weight.data[3:11] = 0
    model.model[2].conv.weight.data[:, 3:11] = 0
    pruned = prune_to_flops(model, 1.01, SIZE_HW).model
    images = torch.rand(1, 3, *SIZE_HW)
    assert pruned.model[1].conv.out_channels == 8
    torch.testing.assert_close(compute_raw_outputs(pruned, images), compute_raw_outputs(model, images))


def test_prune_to_flops_unreachable_speedup_reports_exact_limit():
    model = build_random_model(TINY_MODEL)
    with pytest.raises(UserError, match="speedup=100 is out of reach") as error:
        prune_to_flops(model, 100, SIZE_HW)
    limit = float(re.search(r"limit is (\d+\.\d+)", str(error.value))[1])
    pruned = prune_to_flops(model, limit, SIZE_HW)
    assert pruned.before.flops >= limit * pruned.after.flops
    with pytest.raises(UserError, match="out of reach"):
        prune_to_flops(model, limit + 0.01, SIZE_HW)


@pytest.mark.parametrize(("name", "class_count"), [("gh-yolon.yaml", 1), ("yolov8n.yaml", 120), ("yolo11n.yaml", 120)])
def test_load_pruned_model_other_classes_and_gray_input_keeps_widths(name, class_count):
    pruned = prune_to_flops(build_random_model(name), 2, SIZE_HW).model
    rebuilt = DetectionModel(copy.deepcopy(pruned.yaml), ch=1, nc=class_count, verbose=False)
    rebuilt.load(pruned)
    assert rebuilt.eval()(torch.rand(1, 1, 64, 64))[0].shape == (1, 4 + class_count, 84)
    original = pruned.state_dict()
    changed_keys = [key for key, value in rebuilt.state_dict().items() if not torch.equal(value, original[key])]
    assert all(key.startswith("model.0.") or len(original[key]) == 4 for key in changed_keys)


def test_load_pruned_weights_other_architecture_raises_user_error():
    with pytest.raises(UserError, match="Pass the pruned checkpoint as model="):
        YOLO("gh-yolon.yaml").load(TRAINED_CHECKPOINT)


def test_prune_model_latency_target_prunes_no_more_than_necessary(monkeypatch):
    def simulate_latency(model, dataset, size_hw, engine=None):
        """1 ms for a million FLOPs, and 1 ms outside the network."""
        network_ms = measure_cost(model, size_hw).flops / 1e6
        return Latency(engine="test", network_ms=network_ms, frame_ms=network_ms + 1)

    def compute_pruned_frame_ms(latency_ms):
        pruning_target = PruningTarget.from_options(None, latency_ms, None, model)
        pruned = pruning_target.prune_model(model, (64, 64), "lamp", dataset=None)
        return simulate_latency(pruned.model, None, (64, 64)).frame_ms

    monkeypatch.setattr(target, "measure_int8_latency", simulate_latency)
    model = build_random_model("edge-yolon.yaml")
    assert 6 * 0.85 < compute_pruned_frame_ms(6) <= 6 * target.LATENCY_BUDGET_FRACTION
    assert compute_pruned_frame_ms(99) == simulate_latency(model, None, (64, 64)).frame_ms
    with pytest.raises(UserError, match=r"latency_ms=1 is out of reach.*needs \d"):
        compute_pruned_frame_ms(1)


def test_from_options_both_targets_raises_user_error():
    with pytest.raises(UserError, match="speedup=2 and latency_ms=6"):
        PruningTarget.from_options(2, 6, None, build_random_model(TINY_MODEL))
