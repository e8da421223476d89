"""What the engines share: output and input layouts, the choice between engines, and a pool for threads."""

import time
from collections.abc import Mapping, Sequence
from queue import SimpleQueue
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ultra_lightdefect.runtime.engines import Engine

BENCHMARK_ROUNDS = 7


def concatenate_levels(level_maps: Sequence[NDArray[Any]]) -> list[NDArray[Any]]:
    """Convert a board engine's outputs to those of our ONNX files.

    Args:
        level_maps: Each level's distances and then each level's logits, of shape ([1,] channels, height, width).

    Returns:
        The distances (1, 4 x bins, anchors) and the logits (1, classes, anchors).
    """
    flattened = [level_map.reshape(1, level_map.shape[-3], -1) for level_map in level_maps]
    level_count = len(flattened) // 2
    return [np.concatenate(flattened[:level_count], axis=2), np.concatenate(flattened[level_count:], axis=2)]


def find_fastest_engine(engines: Mapping[str, Engine], pixels: NDArray[Any]) -> str:
    """Return the name of the engine with the best time on `pixels`, which depends on both the CPU and the model."""
    if len(engines) == 1:
        return next(iter(engines))
    best_seconds = dict.fromkeys(engines, float("inf"))
    for _ in range(BENCHMARK_ROUNDS):
        for name, engine in engines.items():
            start = time.perf_counter()
            engine.run(pixels)
            best_seconds[name] = min(best_seconds[name], time.perf_counter() - start)
    return min(best_seconds, key=best_seconds.__getitem__)


class StockInputAdapter:
    """Gives a `yolo export` network the planar floats that it takes."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def run(self, pixels: NDArray[Any]) -> Sequence[NDArray[Any]]:
        return self._engine.run(np.divide(pixels.transpose(0, 3, 1, 2), 255, dtype=np.float32, order="C"))

    def clone(self) -> "StockInputAdapter":
        return StockInputAdapter(self._engine.clone())


class EnginePool:
    """Lends each engine to one thread at a time."""

    def __init__(self, engines: Sequence[Engine]) -> None:
        self._idle_engines: SimpleQueue[Engine] = SimpleQueue()
        for engine in engines:
            self.release(engine)

    def acquire(self) -> Engine:
        """Wait for an idle engine. Its outputs stay valid until it is released."""
        return self._idle_engines.get()

    def release(self, engine: Engine) -> None:
        """Return an acquired engine."""
        self._idle_engines.put(engine)
