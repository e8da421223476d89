"""Each pruning and distillation method against a plain statement of its formula."""

import copy
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
import torch
import torch.nn.functional as F
import torch_pruning
from support import (
    FAST_SETTINGS,
    TINY_MODEL,
    TRAINED_CHECKPOINT,
    build_random_model,
    count_parameters,
    flatten_weights,
    interrupt_at,
)
from torch_pruning import importance

from ultra_lightdefect.data.locations import open_dataset
from ultra_lightdefect.distill import distill
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.models.checkpoints import load_detector
from ultra_lightdefect.nn import DetailEnhancedConv2d, MaskedGenerativeLoss, MimicLoss
from ultra_lightdefect.nn.channels import Norm
from ultra_lightdefect.nn.cost import measure_cost
from ultra_lightdefect.prune import prune
from ultra_lightdefect.prune.dependency_groups import find_groups
from ultra_lightdefect.prune.gradients import accumulate_gradients
from ultra_lightdefect.prune.importance import METHODS
from ultra_lightdefect.prune.plan import PruningPlan
from ultra_lightdefect.prune.sparsity import SPARSITY_METHODS, build_group_penalty, build_scale_penalty
from ultra_lightdefect.train import precision, train


@pytest.mark.parametrize(
    ("method", "reference"),
    [
        ("lamp", importance.LAMPImportance()),
        ("l1", importance.GroupMagnitudeImportance(p=1)),
        ("slim", importance.BNScaleImportance()),
        ("depgraph", importance.GroupMagnitudeImportance(p=2)),
    ],
)
def test_compute_scores_equal_those_of_torch_pruning(method, reference):
    model = build_random_model("yolov5n.yaml").requires_grad_(True)
    groups, _ = find_groups(model)
    plan = PruningPlan(model, groups, METHODS[method], measure_cost(model, (64, 64)))
    graph = torch_pruning.DependencyGraph().build_dependency(model.model[:9], torch.rand(1, 3, 64, 64))
    for name in ("1.conv", "2.cv1.conv", "4.cv2.conv"):  # a plain one, one in a residual sum, one in a concatenation
        conv = model.model.get_submodule(name)
        expected_group = graph.get_pruning_group(
            conv, torch_pruning.prune_conv_out_channels, list(range(conv.out_channels))
        )
        (group,) = [g for g in groups if any((m.layer, m.axis) == (name, "out") for m in g.members)]
        assert plan.compute_scores(group) == pytest.approx(reference(expected_group).numpy(), rel=1e-3)


def test_compute_scores_taylor_sums_weight_times_gradient_over_a_group(small_dataset):
    model = build_random_model(TINY_MODEL)
    groups, cost, statistics = (
        find_groups(model)[0],
        measure_cost(model, (64, 64)),
        model.model[0].bn.running_mean.clone(),
    )
    accumulate_gradients(model, open_dataset(small_dataset), (64, 64))
    assert torch.equal(model.model[0].bn.running_mean, statistics)
    producer, scale, consumer = (
        (m.weight * m.weight.grad).abs() for m in (model.model[0].conv, model.model[0].bn, model.model[1].conv)
    )
    sums = (producer.sum((1, 2, 3)) + scale + consumer.sum((0, 2, 3))).detach().numpy()
    assert PruningPlan(model, groups, METHODS["taylor"], cost).compute_scores(groups[0]) == pytest.approx(
        sums / sums.mean(), rel=1e-4
    )


def test_compute_saliency_taylor_scores_a_deconv_as_its_merged_kernel():
    layer, x = DetailEnhancedConv2d(2, 3), torch.randn(1, 2, 5, 5)
    merged = layer.merge_branches().requires_grad_(True)
    for conv in (layer, merged):
        conv(x).square().sum().backward()
    torch.testing.assert_close(METHODS["taylor"].compute_saliency(layer), (merged.weight * merged.weight.grad).abs())


def test_build_scale_penalty_gradient_is_the_sign_of_each_scale():
    model = build_random_model(TINY_MODEL).requires_grad_(True)
    model.model[0].bn.weight.data[::2] *= -1
    build_scale_penalty(model)().backward()
    for module in model.modules():
        if isinstance(module, Norm):
            assert torch.equal(module.weight.grad, module.weight.sign())
    assert model.model[0].conv.weight.grad is None


def test_build_group_penalty_gradient_is_weight_decay_from_1_to_16():
    model = build_random_model(TINY_MODEL).requires_grad_(True)
    build_group_penalty(model)().backward()
    first, second = model.model[0], model.model[1]
    energy = first.conv.weight.square().sum((1, 2, 3)) + first.bn.weight.square()
    norms = (energy + second.conv.weight.square().sum((0, 2, 3))).sqrt().detach()
    factors = 16 ** ((norms.max() - norms) / (norms.max() - norms.min()))
    torch.testing.assert_close(first.bn.weight.grad, factors * first.bn.weight)
    torch.testing.assert_close(first.conv.weight.grad, factors.view(-1, 1, 1, 1) * first.conv.weight)


@pytest.mark.parametrize("method", ["slim", "depgraph"])
def test_prune_sparsity_training_reduces_the_scales(method, small_dataset):
    def compute_mean_scale(path):
        return torch.cat([m.weight for m in load_detector(path).modules() if isinstance(m, Norm)]).abs().mean()

    settings = FAST_SETTINGS | {"epochs": 0, "warmup_epochs": 0, "lr0": 0.01}
    result = prune(TRAINED_CHECKPOINT, small_dataset, "out", 1.2, method, sparsity_epochs=3, sparsity=10.0, **settings)
    assert (
        compute_mean_scale("out/sparsity/model.pt")
        < compute_mean_scale(train(TRAINED_CHECKPOINT, small_dataset, "plain", **settings | {"epochs": 3})) - 0.02
    )
    assert result.before.flops >= 1.2 * result.after.flops
    with pytest.raises(UserError, match="has no sparsity training"):
        prune(TRAINED_CHECKPOINT, small_dataset, "other", method="l1", sparsity_epochs=1)


@pytest.mark.parametrize("optimizer", ["Muon", "AdamW"])
def test_prune_sparsity_penalty_is_added_once_per_step(optimizer, small_dataset, monkeypatch):
    calls = []

    def build_penalty(model):
        return lambda: calls.append(1) or model.model[0].bn.weight.sum()

    monkeypatch.setitem(SPARSITY_METHODS, "slim", replace(SPARSITY_METHODS["slim"], build_penalty=build_penalty))
    settings = FAST_SETTINGS | {"epochs": 0, "optimizer": optimizer}
    prune(TRAINED_CHECKPOINT, small_dataset, "out", 1.2, "slim", sparsity_epochs=1, **settings)
    assert len(calls) == 2  # 8 images in batches of 4


def test_prune_slim_trains_for_sparsity_by_default_and_only_once(small_dataset):
    settings = FAST_SETTINGS | {"epochs": 2}
    with interrupt_at("prune: epoch 1/"):
        prune(TRAINED_CHECKPOINT, small_dataset, "out", 1.2, "slim", **settings)
    written = Path("out/sparsity/model.pt").stat().st_mtime_ns
    assert count_parameters(
        prune(TRAINED_CHECKPOINT, small_dataset, "out", 1.2, "slim", **settings).path
    ) == count_parameters("out/cut.pt")
    assert Path("out/sparsity/model.pt").stat().st_mtime_ns == written


def test_prune_methods_keep_different_channels(small_dataset):
    results = [prune(TRAINED_CHECKPOINT, small_dataset, method, 1.3, method, epochs=0) for method in METHODS]
    assert all(result.before.flops >= 1.3 * result.after.flops for result in results)
    for one, other in combinations(results, 2):
        assert not torch.equal(flatten_weights(one.path), flatten_weights(other.path))


def standardize(x):
    return (x - x.mean((0, 2, 3), keepdim=True)) / (x.var((0, 2, 3), correction=0, keepdim=True) + 1e-5).sqrt()


def test_mimic_loss_is_the_mean_squared_difference():
    loss, student, teacher = MimicLoss(3, 5), torch.randn(2, 3, 4, 6), torch.randn(2, 5, 4, 6) * 9
    torch.testing.assert_close(
        loss(student, teacher), ((standardize(loss.adapter(student)) - standardize(teacher)) ** 2).mean()
    )


def test_masked_generative_loss_hides_65_percent_of_positions_and_sums_the_error():
    loss, student, teacher = MaskedGenerativeLoss(3, 5), torch.randn(2, 3, 40, 40), torch.randn(2, 5, 40, 40)
    first, _, second = copy.deepcopy(loss.generator)
    seen = []
    loss.generator.register_forward_pre_hook(lambda _, inputs: seen.append(inputs[0]))
    value, _ = loss(student, teacher), loss(student, teacher)
    visible = seen[0][:, :1] != 0
    redrawn = second(F.relu(first(standardize(loss.adapter(student)) * visible)))
    torch.testing.assert_close(value, 2e-5 * ((redrawn - standardize(teacher)) ** 2).sum() / 2)
    assert visible.float().mean().item() == pytest.approx(0.35, abs=0.04)
    assert not torch.equal(visible[0], visible[1])
    assert not torch.equal(seen[0], seen[1])


@pytest.mark.parametrize("bf16", [False, True])
def test_distill_each_loss_gives_other_weights_and_weight_zero_equals_no_teacher(bf16, small_dataset, monkeypatch):
    monkeypatch.setattr(precision, "has_native_bfloat16", lambda: bf16)
    settings = FAST_SETTINGS | {"warmup_epochs": 0}
    undistilled = flatten_weights(train(TINY_MODEL, small_dataset, "undistilled", **settings))
    distilled = [
        flatten_weights(distill(TINY_MODEL, TRAINED_CHECKPOINT, small_dataset, method, method, **settings))
        for method in ("cwd", "mimic", "mgd", "l2")
    ]
    for one, other in combinations([undistilled, *distilled], 2):
        assert np.isfinite(one).all()
        assert not torch.equal(one, other)
    for method in () if bf16 else ("cwd", "mimic", "mgd"):
        assert torch.equal(
            flatten_weights(
                distill(TINY_MODEL, TRAINED_CHECKPOINT, small_dataset, f"{method}-0", method, dis=0.0, **settings)
            ),
            undistilled,
        )
