import math
import shutil
from copy import deepcopy
from pathlib import Path

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from support import (
    FAST_SETTINGS,
    TINY_MODEL,
    TRAINED_CHECKPOINT,
    build_random_model,
    copy_dataset,
    count_parameters,
    flatten_weights,
    interrupt_at,
    save_model,
)
from ultralytics import YOLO
from ultralytics.cfg import get_cfg
from ultralytics.nn.distill_model import DistillationModel
from ultralytics.nn.tasks import DetectionModel

from ultra_lightdefect.cli import main
from ultra_lightdefect.distill import distill
from ultra_lightdefect.distill.feature_distillation import FeatureDistillation
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.models.checkpoints import load_detector
from ultra_lightdefect.models.stored_preprocessing import get_preprocessing
from ultra_lightdefect.nn.feature_losses import ChannelWiseLoss, compute_channel_wise_divergence
from ultra_lightdefect.prune import prune
from ultra_lightdefect.prune.pruner import prune_to_flops
from ultra_lightdefect.train import train


def wrap_student(student, teacher, method="cwd"):
    student.args = get_cfg(overrides={"imgsz": 64, "dis": 1.0})
    return FeatureDistillation(teacher, student, method, 1.0).train()


def flatten_tensors(model):
    return torch.cat([tensor.flatten().float() for tensor in model.state_dict().values()])


def build_batch(defects=1):
    labels = {
        "batch_idx": torch.zeros(defects),
        "cls": torch.zeros(defects, 1),
        "bboxes": torch.full((defects, 4), 0.5),
    }
    return {"img": torch.rand(2, 3, 64, 64)} | labels


def test_compute_channel_wise_divergence_gives_the_worked_value():
    teacher = torch.tensor([0, math.log(3)]).view(1, 1, 1, 2)
    assert compute_channel_wise_divergence(torch.zeros(1, 1, 1, 2), teacher).item() == pytest.approx(0.130812, abs=1e-6)


@given(st.integers(0, 1000), st.floats(0.5, 4))
def test_compute_channel_wise_divergence_equals_a_loop_over_channels(seed, temperature):
    student, teacher = torch.randn(2, 2, 3, 4, 5, generator=torch.Generator().manual_seed(seed)).double()
    total = 0
    for s, t in zip(student.flatten(0, 1), teacher.flatten(0, 1), strict=True):
        p, q = ((x / temperature).exp() / (x / temperature).exp().sum() for x in (t, s))
        total += (p * (p / q).log()).sum()
    torch.testing.assert_close(
        compute_channel_wise_divergence(student, teacher, temperature), temperature**2 * total / 6
    )


def test_channel_wise_loss_ignores_scale_and_offset_of_each_channel():
    loss, student, teacher = ChannelWiseLoss(3, 5), torch.randn(2, 3, 4, 4), torch.randn(2, 5, 4, 4)
    rescaled = teacher * torch.arange(1, 6).view(5, 1, 1) + 7
    torch.testing.assert_close(loss(student, rescaled), loss(student, teacher), atol=1e-4, rtol=0)


def test_feature_distillation_step_moves_adapters_but_not_a_teacher_of_another_family():
    model = wrap_student(
        prune_to_flops(build_random_model("gh-yolon.yaml"), 2, (64, 64)).model, build_random_model("yolo26n.yaml")
    )
    teacher_weights = flatten_tensors(model.teacher_model)
    before = {key: value.clone() for key, value in model.state_dict().items()}
    losses, items = model(build_batch())
    losses.sum().backward()
    torch.optim.SGD(model.parameters(), lr=0.01).step()
    moved = {key.split(".")[0] for key, value in model.state_dict().items() if not torch.equal(value, before[key])}
    assert items["dis_loss"] > 0
    assert losses[-1] == 2 * items["dis_loss"]
    assert moved == {"student_model", "projector"}
    assert torch.equal(flatten_tensors(model.teacher_model), teacher_weights)


@pytest.mark.parametrize("teacher_name", [TINY_MODEL, "yolo26n.yaml"])
def test_feature_distillation_l2_equals_the_stock_loss(teacher_name):
    student_name = TINY_MODEL if teacher_name == TINY_MODEL else "edge-yolon.yaml"
    actual = wrap_student(build_random_model(student_name), build_random_model(teacher_name), "l2")
    expected = DistillationModel(build_random_model(teacher_name), deepcopy(actual.student_model)).train()
    expected.projector.load_state_dict(actual.projector.state_dict())
    batch = build_batch()
    torch.testing.assert_close(actual(batch)[0], expected(batch)[0])


def test_feature_distillation_with_huge_half_features_and_no_defects_has_finite_gradients():
    model = wrap_student(build_random_model(TINY_MODEL), build_random_model(TINY_MODEL))
    for module in (model.teacher_model.model[5], model.teacher_model.model[8]):
        module.register_forward_hook(lambda _m, _i, y: (y / y.abs().max() * 1e4).half().float(), prepend=True)
    with torch.autocast("cpu", torch.float16):
        losses, _ = model(build_batch(defects=0))
    losses.sum().backward()
    assert losses.isfinite().all()
    assert losses[-1] > 0
    assert all(p.grad.isfinite().all() for p in model.parameters() if p.grad is not None)


@pytest.mark.parametrize("interface", ["lightdefect", "yolo"])
def test_distill_resumes_with_its_adapters_and_ends_as_a_bare_student(interface, small_dataset, monkeypatch):
    teacher, settings = shutil.copy(TRAINED_CHECKPOINT, "teacher.pt"), FAST_SETTINGS | {"epochs": 2}
    with interrupt_at("distill: epoch 1/"):
        distill(TRAINED_CHECKPOINT, teacher, small_dataset, "run", **settings)
    adapters = torch.load("run/weights/last.pt", weights_only=False)["ema"].projector.float().state_dict()
    seen, original = [], ChannelWiseLoss.forward
    monkeypatch.setattr(
        ChannelWiseLoss, "forward", lambda m, *x: seen.append(m.adapter.weight.clone()) or original(m, *x)
    )
    if interface == "yolo":
        YOLO("run/weights/last.pt").train(resume=True)
        result = "run/weights/last.pt"
    else:
        result = distill(TRAINED_CHECKPOINT, teacher, small_dataset, "run", **settings)
    assert len(seen) == 2 * 2  # two levels in each of the two batches of the one epoch left
    torch.testing.assert_close(seen[0], adapters["0.adapter.weight"], atol=0.005, rtol=0)  # that is their average
    for path in (teacher, "run/weights/teacher.pt"):
        Path(path).unlink()
    student = YOLO(result).model
    assert type(student) is DetectionModel
    assert count_parameters(student) == count_parameters(TRAINED_CHECKPOINT)
    assert not any(module._forward_hooks for module in student.modules())


def test_distill_mid_run_checkpoint_can_teach_be_pruned_and_initialize_a_model(small_dataset):
    with interrupt_at("distill: epoch 1/"):
        distill(TINY_MODEL, TRAINED_CHECKPOINT, small_dataset, "run", **FAST_SETTINGS | {"epochs": 2})
    assert count_parameters(
        prune("run/weights/last.pt", small_dataset, "pruned", 1.2, epochs=0).path
    ) < count_parameters(TINY_MODEL)
    assert distill(
        TINY_MODEL, "run/weights/last.pt", copy_dataset(small_dataset, channels=1), "gray", **FAST_SETTINGS
    ).exists()
    started = YOLO(TINY_MODEL).load("run/weights/last.pt").model
    assert torch.equal(
        torch.nn.utils.parameters_to_vector(started.parameters()), flatten_weights("run/weights/last.pt")
    )


def test_distill_with_other_classes_or_strides_is_refused(small_dataset):
    with pytest.raises(UserError, match=r"detects \['hole', 'knot'\]"):
        distill(
            TINY_MODEL, save_model(build_random_model(TINY_MODEL, classes=2)), small_dataset, "out", **FAST_SETTINGS
        )
    with pytest.raises(UserError, match=r"strides \[8, 16, 32\] and .* has \[8, 16\]"):
        distill("gh-yolon.yaml", TRAINED_CHECKPOINT, small_dataset, "out", **FAST_SETTINGS)
    with pytest.raises(UserError, match="Choose from: cwd"):
        distill(TINY_MODEL, TRAINED_CHECKPOINT, small_dataset, "out", method="fitnet")
    assert not Path("out").exists()


def test_distill_without_a_teacher_keeps_the_stored_preprocessing(small_dataset):
    student = train(TINY_MODEL, small_dataset, "large", **FAST_SETTINGS | {"imgsz": 256})
    assert main(f"distill --student {student} --method none --data {small_dataset} --out out epochs=1".split()) == 0
    assert get_preprocessing(load_detector("out/model.pt")).size_hw == (256, 256)
    with pytest.raises(UserError, match="needs a teacher"):
        distill(student, None, small_dataset, "other")


@pytest.mark.gpu
@pytest.mark.skipif(not torch.cuda.is_available(), reason="no CUDA device")
def test_prune_and_distill_on_a_gpu_with_mixed_precision_give_finite_weights(small_dataset):
    settings = FAST_SETTINGS | {"device": 0, "epochs": 3}
    pruned = prune(TRAINED_CHECKPOINT, small_dataset, "pruned", 1.2, **settings).path
    student = distill(pruned, TRAINED_CHECKPOINT, small_dataset, "distilled", **settings)
    assert flatten_weights(student).isfinite().all()
    assert count_parameters(student) == count_parameters(pruned)
