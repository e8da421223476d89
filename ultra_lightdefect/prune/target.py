"""The stopping condition of pruning: a ratio of FLOPs, or a latency on this machine."""

from copy import deepcopy
from dataclasses import asdict, dataclass
from typing import Any, Self

from ultralytics.nn.tasks import DetectionModel

from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.evaluation.latency import measure_latencies, read_timing_frames
from ultra_lightdefect.export.onnx_graph import build_model_spec, export_fp32_graph
from ultra_lightdefect.export.timing import create_int8_timing_detector, prepare_for_timing
from ultra_lightdefect.models.blocks import CONFIG_KEY
from ultra_lightdefect.prune.importance import get_method
from ultra_lightdefect.prune.pruner import ChannelPruner, PrunedModel, prune_to_flops
from ultra_lightdefect.runtime.engines import list_engines
from ultra_lightdefect.schemas.results import Latency

DEFAULT_SPEEDUP = 2.0
LATENCY_BUDGET_FRACTION = 0.95  # the rest is a margin for variation between runs
TIMING_SECONDS = 0.5
TIMING_FRAME_COUNT = 4


@dataclass(frozen=True)
class PruningTarget:
    """Either `speedup`, or `latency_ms` with `engine`."""

    speedup: float | None  # FLOPs before pruning over FLOPs after
    latency_ms: float | None = None  # for a whole frame, in INT8, on one thread
    engine: str | None = None

    @classmethod
    def from_options(
        cls, speedup: float | None, latency_ms: float | None, engine: str | None, model: DetectionModel
    ) -> Self:
        """Validate the user's options. Without either target, `speedup` comes from `model`'s YAML, or else is 2."""
        if speedup is not None and latency_ms is not None:
            raise UserError(f"speedup={speedup} and latency_ms={latency_ms} are both targets. Give one of them.")
        if latency_ms is not None:
            return cls(speedup=None, latency_ms=latency_ms, engine=list_engines(engine)[0])
        if speedup is None:
            speedup = model.yaml.get(CONFIG_KEY, {}).get("speedup", DEFAULT_SPEEDUP)
        return cls(speedup=speedup)

    @property
    def settings(self) -> dict[str, Any]:
        """The fields that are set, by name."""
        return {name: value for name, value in asdict(self).items() if value is not None}

    def prune_model(
        self, model: DetectionModel, size_hw: tuple[int, int], method: str, dataset: Dataset
    ) -> PrunedModel:
        """Return a copy of `model` that meets the target. The arguments are those of `ChannelPruner`.

        Raises:
            UserError: The target cannot be reached. The message gives the limit.
        """
        if self.speedup is not None:
            return prune_to_flops(model, self.speedup, size_hw, method, dataset)
        assert self.latency_ms is not None
        return prune_to_latency(model, self.latency_ms, size_hw, method, dataset, self.engine)

    def check_feasibility(
        self, model: DetectionModel, size_hw: tuple[int, int], method: str, dataset: Dataset
    ) -> PrunedModel:
        """Raise, before `model` is trained, the errors that `prune_model` would raise afterwards.

        Returns:
            An untrained model that meets the target. The trained model will have other widths.
        """
        model = deepcopy(model)
        prepare_for_timing(model)
        return self.prune_model(model, size_hw, "lamp" if get_method(method).needs_gradients else method, dataset)


def measure_int8_latency(
    model: DetectionModel, dataset: Dataset, size_hw: tuple[int, int], engine: str | None = None
) -> Latency:
    """Time the INT8 export of `model` on one thread.

    Args:
        model: It is not modified.
        dataset: Its val frames are timed.
        size_hw: The input's height and width in pixels.
        engine: By default, the engine that `export` would optimize for.
    """
    images, references = read_timing_frames(dataset, TIMING_FRAME_COUNT)
    spec = build_model_spec(model, size_hw)
    graph = export_fp32_graph(model, spec)
    detector = create_int8_timing_detector(model, graph, spec, list_engines(engine)[0], images[:1], threads=1)
    return measure_latencies([detector], images, TIMING_SECONDS, references=references)[0]


def prune_to_latency(
    model: DetectionModel,
    latency_ms: float,
    size_hw: tuple[int, int],
    method: str,
    dataset: Dataset,
    engine: str | None = None,
) -> PrunedModel:
    """Return the first step of the pruning plan that takes at most `latency_ms` for a frame. It may be unpruned.

    Latency is not proportional to FLOPs, so a binary search exports and times its candidates. The other arguments
    are those of `ChannelPruner` and `measure_int8_latency`.

    Raises:
        UserError: `latency_ms` cannot be reached. The message gives the minimum.
    """
    if not latency_ms > 0:
        raise UserError(f"latency_ms={latency_ms} must be above 0. Give the milliseconds allowed for a frame.")
    budget_ms = LATENCY_BUDGET_FRACTION * latency_ms
    pruner = ChannelPruner(model, size_hw, method, dataset)
    unpruned = measure_int8_latency(pruner.model, dataset, size_hw, engine)
    if unpruned.frame_ms <= budget_ms:
        return pruner.build_pruned_model()
    steps = [deepcopy(keep_masks) for keep_masks in pruner.plan.iter_steps()] or [pruner.plan.keep_masks]

    def estimate_frame_ms(candidate: PrunedModel) -> float:
        # Before fine-tuning, a pruned model gives arbitrary detections, so its postprocessing time means nothing.
        overhead_ms = unpruned.frame_ms - unpruned.network_ms
        return measure_int8_latency(candidate.model, dataset, size_hw, engine).network_ms + overhead_ms

    best = pruner.build_pruned_model(steps[-1])
    min_frame_ms = estimate_frame_ms(best)
    if min_frame_ms > budget_ms:
        raise UserError(
            f"latency_ms={latency_ms:g} is out of reach on this machine: the narrowest model needs "
            f"{min_frame_ms / LATENCY_BUDGET_FRACTION:.2f}. Use a smaller imgsz or model."
        )
    slow_index = -1
    fast_index = len(steps) - 1
    while fast_index - slow_index > 1:
        index = (slow_index + fast_index) // 2
        candidate = pruner.build_pruned_model(steps[index])
        if estimate_frame_ms(candidate) <= budget_ms:
            fast_index = index
            best = candidate
        else:
            slow_index = index
    return best
