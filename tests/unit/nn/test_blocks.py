"""Each block against its formula."""

import copy
from unittest.mock import patch

import pytest
import torch
import torch.nn.functional as F
from hypothesis import given
from hypothesis import strategies as st
from support import build_random_model
from torch import nn
from ultralytics.nn.modules import C2f, C3k2
from ultralytics.utils.loss import BboxLoss
from ultralytics.utils.metrics import bbox_iou

from ultra_lightdefect import nn as blocks
from ultra_lightdefect.nn.mpdiou import compute_mpdiou


def run_as_exported(block, inputs):
    with patch("torch.compiler.is_exporting", return_value=True):
        return block(inputs)


@pytest.fixture
def features():
    torch.manual_seed(0)
    return torch.randn(2, 32, 5, 7)


@pytest.mark.parametrize(
    ("branch", "expected_kernel"),
    [
        ("plain", [1, 2, 3, 4, 5, 6, 7, 8, 9]),
        ("central", [1, 2, 3, 4, -40, 6, 7, 8, 9]),
        ("angular", [-3, 1, 1, -3, 0, 3, -1, -1, 3]),
        ("horizontal", [1, 0, -1, 2, 0, -2, 3, 0, -3]),
        ("vertical", [1, 2, 3, 0, 0, 0, -1, -2, -3]),
    ],
)
def test_detail_enhanced_conv_single_branch_gives_expected_kernel(branch, expected_kernel):
    layer = blocks.DetailEnhancedConv2d(1, 1).requires_grad_(False)
    for conv in layer.branches:
        conv.weight.zero_()
        conv.bias.fill_(1)
    weight = getattr(layer, branch).weight
    weight.copy_(torch.arange(1, weight.numel() + 1).view_as(weight))
    assert layer.weight.flatten().tolist() == expected_kernel
    assert layer.bias.item() == 5


def test_shared_detail_detect_fused_twice_keeps_output():
    model = build_random_model("lnb-yolon.yaml").double()
    images = torch.rand(1, 3, 96, 160).double()
    fused = copy.deepcopy(model).fuse()
    fused.model[-1].fuse()
    assert [type(block.conv) for block in fused.model[-1].tower] == [nn.Conv2d] * 2
    torch.testing.assert_close(fused(images)[0], model(images)[0], atol=1e-6, rtol=0)


@pytest.mark.parametrize(("kernel", "stride"), [(3, 2), (4, 4), (5, 4), (6, 4), (7, 4)])
def test_contrast_stem_any_kernel_divides_size_and_attenuates_brightness(kernel, stride):
    conv = blocks.ContrastStem(1, 8, kernel, stride).conv
    image = torch.ones(1, 1, 32, 64)
    assert conv(image).shape == (1, 8, 32 // stride, 64 // stride)
    torch.testing.assert_close(conv(image)[0, :, 2, 2], 0.1 * conv.weight.sum((1, 2, 3)))


@pytest.mark.parametrize("kernel", [1, 3])
def test_edge_detect_any_kernel_predicts_every_cell(kernel):
    head = blocks.EdgeDetect([8, 8], 3, 16, kernel)
    outputs = head.forward_head([torch.randn(2, 8, 4, 6), torch.randn(2, 8, 2, 3)])
    assert head.tower.kernel_size == (kernel, kernel)
    assert outputs["boxes"].shape == (2, 4, 30)
    assert outputs["scores"].shape == (2, 3, 30)


@pytest.mark.parametrize(("in_channels", "out_channels"), [(12, 6), (6, 12)])
def test_thin_group_conv_either_direction_equals_grouped_convolution(in_channels, out_channels):
    layer = blocks.ThinGroupConv2d(in_channels, out_channels, (1, 11), padding=(0, 5), groups=6)
    x = torch.randn(2, in_channels, 4, 5)
    torch.testing.assert_close(layer(x), nn.Conv2d.forward(layer, x))


def test_pyramid_context_even_sides_equals_adaptive_pooling():
    block = blocks.PyramidContext([2, 4, 6]).eval()
    levels = [torch.randn(1, 2 * level, 32 >> level, 48 >> level) for level in (1, 2, 3)]
    expected = block.attention(torch.cat([F.adaptive_avg_pool2d(x, (2, 3)) for x in levels], 1))
    torch.testing.assert_close(block(levels), list(expected.split([2, 4, 6], 1)))


def test_context_gate_random_input_equals_formula(features):
    context = 5 * torch.randn(2, 8, 3, 4)
    block = blocks.ContextGate([32, 8]).eval()
    gate = F.interpolate((block.gate(context) + 3).clamp(0, 6) / 6, (5, 7), mode="bilinear")
    torch.testing.assert_close(block([features, context]), block.features(features) * gate)


def test_deep_fusion_exported_equals_eager(features):
    inputs = [features, 5 * torch.randn(2, 8, 3, 4)]
    block = blocks.DeepFusion([32, 8])
    torch.testing.assert_close(run_as_exported(block, inputs), block(inputs))


def test_rectangular_calibration_untrained_is_identity(features):
    torch.testing.assert_close(blocks.RectangularCalibration(32)(features), features, atol=1e-4, rtol=0)


def test_efficient_local_attention_random_input_equals_formula(features):
    block = blocks.EfficientLocalAttention(32)

    def compute_gate(strip):
        return F.group_norm(F.conv1d(strip, block.conv.weight[..., 0], block.conv.bias, padding=3), 16).sigmoid()

    gates = compute_gate(features.mean(3)), compute_gate(features.mean(2))
    torch.testing.assert_close(block(features), torch.einsum("ncij,nci,ncj->ncij", features, *gates))


def test_efficient_channel_attention_random_input_equals_formula(features):
    block = blocks.EfficientChannelAttention(32)
    logits = F.pad(features.mean((2, 3)), (1, 1)).unfold(1, 3, 1) @ block.conv.weight.flatten()
    torch.testing.assert_close(block(features), features * logits.sigmoid()[..., None, None])


def test_squeeze_excitation_random_input_equals_formula(features):
    block = blocks.SqueezeExcitation(32)
    logits = (features.mean((2, 3)) @ block.reduce.weight.flatten(1).T).relu() @ block.expand.weight.flatten(1).T
    torch.testing.assert_close(block(features), features * logits.sigmoid()[..., None, None])


def test_simam_random_input_equals_formula(features):
    deviations = (features - features.mean((2, 3), keepdim=True)) ** 2
    energy = deviations / (4 * (features.var((2, 3), keepdim=True) + 1e-4)) + 0.5
    torch.testing.assert_close(blocks.SimAM(32)(features), features * energy.sigmoid())
    assert blocks.SimAM(32)(features[..., :1, :1]).isfinite().all()


def test_coordinate_attention_random_input_equals_formula(features):
    block = blocks.CoordinateAttention(32).eval()
    rows = block.rows(block.reduce(features.mean(3, keepdim=True)))
    columns = block.columns(block.reduce(features.mean(2, keepdim=True)))
    torch.testing.assert_close(block(features), features * rows.sigmoid() * columns.sigmoid())


@given(st.integers(1, 3), st.sampled_from([(1, 1), (3, 1), (3, 6), (1, 2)]), st.booleans())
def test_expert_conv_eager_and_exported_equal_loop_over_images(batch_size, kernel_and_groups, is_channels_last):
    kernel, groups = kernel_and_groups
    torch.manual_seed(batch_size)
    layer = blocks.ExpertConv2d(6, 6, kernel, groups).double()
    x = torch.randn(batch_size, 6, 5, 7).double()
    expected = []
    for image in x:
        gates = torch.sigmoid(layer.router.weight.flatten(1) @ image.mean((1, 2)) + layer.router.bias)
        weight = sum(gate * expert for gate, expert in zip(gates, layer.weight.chunk(4), strict=True))
        expected.append(F.conv2d(image, weight, padding="same", groups=groups))
    if is_channels_last:
        layer = layer.to(memory_format=torch.channels_last)
        x = x.contiguous(memory_format=torch.channels_last)
    torch.testing.assert_close(layer(x), torch.stack(expected))
    torch.testing.assert_close(run_as_exported(layer, x), torch.stack(expected))


@pytest.mark.parametrize("block", [C2f(8, 16, 2, shortcut=True), C3k2(8, 32, 1, c3k=True)])
def test_split_c2f_from_stock_keeps_output(block):
    x = torch.randn(2, 8, 6, 6)
    block(x)  # moves the running statistics off their defaults
    torch.testing.assert_close(blocks.SplitC2f.from_stock(block.eval())(x), block(x))


def test_compute_mpdiou_random_boxes_equals_stock_iou_minus_corner_distances():
    torch.manual_seed(0)
    corners = 50 * torch.rand(2, 100, 2)
    predicted, target = torch.cat((corners, corners + 1 + 40 * torch.rand(2, 100, 2)), dim=2)
    penalty = (predicted - target).square().sum(1, keepdim=True) / (120**2 + 160**2)
    expected = bbox_iou(predicted, target, xywh=False) - penalty
    torch.testing.assert_close(compute_mpdiou(predicted, target, torch.tensor([120, 160])), expected)


@pytest.mark.parametrize("stride", [8, 16, 32])
@pytest.mark.parametrize(("scale", "dtype"), [(1, torch.float32), (8, torch.float16)])
def test_mpdiou_loss_any_stride_gives_expected_value(stride, scale, dtype):
    arguments = {
        "pred_dist": torch.zeros(1, 1, 64),
        "pred_bboxes": torch.tensor([[[0, 0, 10, 10]]], dtype=dtype) * scale / stride,
        "anchor_points": torch.ones(1, 2),
        "target_bboxes": torch.tensor([[[5, 5, 15, 15]]]) * scale / stride,
        "target_scores": torch.full((1, 1, 1), 0.5),
        "target_scores_sum": torch.tensor(0.5),
        "fg_mask": torch.ones(1, 1, dtype=torch.bool),
        "imgsz": torch.tensor([100, 100], dtype=dtype) * scale,
        "stride": torch.tensor([[stride]], dtype=dtype),
    }
    box_loss, distribution_loss = blocks.MPDIoULoss()(**arguments)
    assert 1 - box_loss.item() == pytest.approx(0.137857, abs=1e-6)
    assert distribution_loss == BboxLoss()(**arguments)[1]
