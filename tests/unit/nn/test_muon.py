import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from ultra_lightdefect.nn.muon import Muon, orthogonalize_matrix


def create_optimizer(filters, bias):
    return Muon([{"params": [filters], "orthogonal": True}, {"params": [bias]}], lr=0.01, weight_decay=0.1)


def create_parameters():
    torch.manual_seed(0)
    return torch.randn(8, 4, 3, 3, requires_grad=True), torch.randn(8, requires_grad=True)


@given(st.integers(1, 40), st.integers(1, 40))
def test_orthogonalize_matrix_any_shape_equals_iteration_on_singular_values(row_count, column_count):
    matrix = torch.randn(row_count, column_count, dtype=torch.float64, generator=torch.Generator().manual_seed(0))
    left, values, right = torch.linalg.svd(matrix, full_matrices=False)
    values /= values.norm(4)
    for _ in range(4):
        values = 3.4445 * values - 4.775 * values**3 + 2.0315 * values**5
    torch.testing.assert_close(orthogonalize_matrix(matrix), left * values @ right)
    assert not orthogonalize_matrix(torch.zeros_like(matrix)).any()


@pytest.mark.parametrize("memory_format", [torch.contiguous_format, torch.channels_last])
def test_step_mixed_groups_matches_torch_muon_and_adamw(memory_format):
    initial_filters, initial_bias = (parameter.detach() for parameter in create_parameters())
    filters = initial_filters.clone(memory_format=memory_format).requires_grad_()
    bias = initial_bias.clone().requires_grad_()
    expected_matrix = initial_filters.flatten(1).clone().requires_grad_()
    expected_bias = initial_bias.clone().requires_grad_()
    optimizers = [
        create_optimizer(filters, bias),
        torch.optim.Muon([expected_matrix], 0.01, 0.1, ns_steps=4, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW([expected_bias], 0.01, weight_decay=0.1),
    ]
    for _ in range(5):
        filters.grad = torch.randn_like(filters)
        bias.grad = torch.randn(8)
        expected_matrix.grad = filters.grad.flatten(1).clone()
        expected_bias.grad = bias.grad.clone()
        for optimizer in optimizers:
            optimizer.step()
    actual = (filters - initial_filters).flatten(1)
    expected = expected_matrix - initial_filters.flatten(1)
    assert (actual - expected).norm() < 0.3 * expected.norm()  # the two scale their matrices by different norms
    torch.testing.assert_close(bias, expected_bias)


def test_step_with_hooks_calls_each_once():
    filters, bias = create_parameters()
    torch.optim.AdamW([bias])  # torch adds the hook wrapper to a class when it creates the first instance
    optimizer = create_optimizer(filters, bias)
    calls = []
    optimizer.register_step_pre_hook(lambda *_: calls.append("pre"))
    optimizer.register_step_post_hook(lambda *_: calls.append("post"))
    (filters.sum() + bias.sum()).backward()
    optimizer.step()
    assert calls == ["pre", "post"]


def test_step_with_closure_uses_its_gradients_and_stores_released_state_keys():
    filters, bias = create_parameters()
    optimizer = create_optimizer(filters, bias)

    def compute_loss():
        loss = filters.square().sum() + bias.square().sum()
        loss.backward()
        return loss

    initial_loss = optimizer.step(compute_loss)
    assert compute_loss() < initial_loss
    state = optimizer.state_dict()["state"]
    assert [set(state[index]) for index in (0, 1)] == [{"step", "exp_avg"}, {"step", "exp_avg", "exp_avg_sq"}]
