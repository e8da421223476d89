"""Forward passes in bfloat16 on a CPU, which Ultralytics offers only on a GPU."""

from typing import Any

import torch
from torch.utils._pytree import tree_map_only
from ultralytics.nn.tasks import DetectionModel


def has_native_bfloat16() -> bool:
    """Emulated bfloat16 is slower than float32."""
    return torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported()


class Bfloat16DetectionModel(DetectionModel):
    """The class of a model while it trains. Its outputs, and so the loss, are float32, as is all of validation."""

    def predict(self, *args: Any, **kwargs: Any) -> Any:
        with torch.autocast("cpu", torch.bfloat16, enabled=not torch.is_inference_mode_enabled()):
            outputs = super().predict(*args, **kwargs)
        return tree_map_only(torch.Tensor, torch.Tensor.float, outputs)
