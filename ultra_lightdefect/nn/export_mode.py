"""Lets a block take an equivalent form that suits inference engines while its graph is captured."""

import torch


def is_capturing_graph() -> bool:
    """Return whether an exporter is running the model, through the TorchScript tracer or `torch.export`."""
    return torch.jit.is_tracing() or torch.compiler.is_exporting()
