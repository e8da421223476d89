"""The progress of a run of several stages: a bar on a terminal, and otherwise one log line for each epoch."""

import logging
import math
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from tqdm import tqdm
from ultralytics.utils import RANK

from ultra_lightdefect.logs import log_to_console

logger = logging.getLogger(__name__)

Callbacks = dict[str, list[Callable[[Any], None]]]  # by Ultralytics event

MAP50_METRIC = "metrics/mAP50(B)"
BAR_FORMAT = "{desc} {percentage:3.0f}%|{bar}|{postfix}"
REFRESH_SECONDS = 0.2


@dataclass(frozen=True, kw_only=True)
class StageWork:
    """The size of a stage. Consecutive stages of one name are shown as one.

    Attributes:
        name: As shown.
        epochs: Their number.
        epoch_cost: The relative time of one, in any unit that the stages share.
    """

    name: str
    epochs: int
    epoch_cost: float


class Progress:
    """The speed is measured on the batches that this process has run, so the estimate holds after resuming."""

    def __init__(self, stages: Sequence[StageWork], clock: Callable[[], float] = time.monotonic) -> None:
        self._stages = stages
        self._clock = clock
        self._elapsed_seconds = 0.0
        self._completed_work = 0.0
        self._stage_index = 0
        self._batch_count = 0
        self._previous_time = 0.0
        self._refresh_time = 0.0
        self._map50: float | None = None
        self._bar: tqdm | None = None

    def create_callbacks(self, stage_index: int) -> Callbacks:
        """Return the callbacks for the trainer of one stage."""
        self._stage_index = stage_index
        return defaultdict(
            list,
            on_train_start=[self._start_stage],
            on_train_epoch_start=[self._start_epoch],
            on_train_batch_end=[self._finish_batch],
            on_fit_epoch_end=[self._finish_epoch],
            teardown=[self._finish_stage],
        )

    def _start_stage(self, trainer: Any) -> None:
        self._previous_time = self._clock()
        self._map50 = None
        if RANK <= 0 and sys.stderr.isatty():
            self._bar = tqdm(total=1.0, bar_format=BAR_FORMAT, dynamic_ncols=True)

    def _start_epoch(self, trainer: Any) -> None:
        self._batch_count = 0

    def _finish_batch(self, trainer: Any) -> None:
        now = self._clock()
        self._batch_count += 1
        self._elapsed_seconds += now - self._previous_time
        self._previous_time = now
        self._completed_work += self._stages[self._stage_index].epoch_cost / len(trainer.train_loader)
        if now - self._refresh_time > REFRESH_SECONDS:
            self._refresh_time = now
            self._draw_bar(trainer)

    def _finish_epoch(self, trainer: Any) -> None:
        if RANK > 0:
            return
        if not math.isnan(map50 := trainer.metrics.get(MAP50_METRIC, math.nan)) and trainer.fitness is not None:
            self._map50 = 100 * map50
        if self._bar is not None:
            self._draw_bar(trainer)
        else:
            with log_to_console():  # a DDP worker has no caller to do that
                logger.info("%s, %s", self._describe_position(trainer), self._describe_status(trainer))

    def _finish_stage(self, trainer: Any) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None

    def _count_sibling_epochs(self) -> tuple[int, int]:
        """Return the epochs before and after this stage that are shown under its name."""
        name = self._stages[self._stage_index].name
        epochs = [stage.epochs if stage.name == name else 0 for stage in self._stages]
        return sum(epochs[: self._stage_index]), sum(epochs[self._stage_index + 1 :])

    def _get_completed_epochs(self, trainer: Any) -> float:
        return trainer.epoch + self._batch_count / len(trainer.train_loader)

    def _draw_bar(self, trainer: Any) -> None:
        if self._bar is not None:
            before, after = self._count_sibling_epochs()
            self._bar.n = min((before + self._get_completed_epochs(trainer)) / (before + trainer.epochs + after), 1)
            self._bar.set_description_str(self._describe_position(trainer), refresh=False)
            self._bar.set_postfix_str(self._describe_status(trainer))

    def _describe_position(self, trainer: Any) -> str:
        before, after = self._count_sibling_epochs()
        name = self._stages[self._stage_index].name
        return f"{name}: epoch {before + trainer.epoch + 1}/{before + trainer.epochs + after}"

    def _describe_status(self, trainer: Any) -> str:
        stage, *later_stages = self._stages[self._stage_index :]
        remaining_work = max(trainer.epochs - self._get_completed_epochs(trainer), 0) * stage.epoch_cost
        remaining_work += sum(later.epochs * later.epoch_cost for later in later_stages)
        remaining_seconds = remaining_work * self._elapsed_seconds / (self._completed_work or math.inf)
        parts = [f"loss {sum(map(float, trainer.tloss.values())):.2f}"]
        if self._map50 is not None:
            parts.append(f"val mAP50 {self._map50:.1f}")
        return ", ".join([*parts, f"about {format_duration(remaining_seconds)} of training left"])


def format_duration(seconds: float) -> str:
    if seconds < 100:
        return f"{seconds:.0f} s"
    minutes = round(seconds / 60)
    return f"{minutes} min" if minutes < 100 else f"{minutes // 60} h {minutes % 60} min"
