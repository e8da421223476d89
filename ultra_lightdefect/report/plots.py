"""Small charts, each returned as the bytes of an SVG file. Class names go in the page's captions."""

import io
from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ultra_lightdefect.schemas.results import OperatingPoint, StageResult, StudyRow

STAGE_COLORS = {
    "teacher": "#8a63b8",
    "trained": "#7b8794",
    "pruned": "#e0a030",
    "distilled": "#2f7fc1",
    "int8": "#15835b",
}
_RED = "#c0392b"
_BLUE = "#2f7fc1"
_GRAY = "#7b8794"


def _create_axes(x_label: str, y_label: str, inches_wh: tuple[float, float] = (3.8, 2.8)) -> Axes:
    axes = Figure(figsize=inches_wh, layout="constrained").subplots()
    axes.set(xlabel=x_label, ylabel=y_label)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    return axes


def _encode_svg(axes: Axes) -> bytes:
    buffer = io.BytesIO()
    assert isinstance(axes.figure, Figure)
    axes.figure.savefig(buffer, format="svg", metadata={"Date": None})
    return buffer.getvalue()


def plot_history(stages: Sequence[StageResult], field_name: str, label: str) -> bytes:
    """Plot one field of `EpochRecord`, with the stages end to end along one axis of epochs."""
    axes = _create_axes("epoch", label)
    first_epoch = 0
    for stage in stages:
        records = [record for record in stage.history if getattr(record, field_name) is not None]
        epochs = [first_epoch + record.epoch for record in records]
        values = [getattr(record, field_name) for record in records]
        axes.plot(epochs, values, marker=".", markersize=3, color=STAGE_COLORS[stage.name])
        first_epoch += len(stage.history)
    return _encode_svg(axes)


def plot_accuracy_against_latency(stages: Sequence[StageResult]) -> bytes:
    axes = _create_axes("whole frame, ms", "mAP50")
    for stage in stages:
        if stage.accuracy:
            axes.scatter(stage.latency.frame_ms, stage.accuracy.map50, s=60, color=STAGE_COLORS[stage.name])
    axes.margins(0.25)
    axes.set_xlim(left=0)
    return _encode_svg(axes)


def plot_error_rates(point: OperatingPoint) -> bytes:
    """Plot escapes and false rejects against the threshold, with a line at the deployed one."""
    axes = _create_axes("threshold", "% of parts")
    thresholds, escapes, false_rejects = zip(*point.trade_off, strict=True)
    series = [
        ("escapes", escapes, point.escape.parts, _RED),
        ("false rejects", false_rejects, point.false_reject.parts, _BLUE),
    ]
    for label, counts, part_count, color in series:
        if part_count:
            axes.plot(thresholds, [100 * count / part_count for count in counts], color=color, label=label)
    axes.axvline(point.threshold, color=_GRAY, linestyle="--")
    axes.set_yscale("symlog", linthresh=1)
    axes.set_yticks([0, 1, 10, 100], ["0", "1", "10", "100"])
    axes.set_ylim(-0.05, 110)
    axes.legend(frameon=False)
    return _encode_svg(axes)


def plot_study(rows: Sequence[StudyRow]) -> bytes:
    """Plot each numbered row's mAP50 against its latency, with its standard deviation over seeds."""
    axes = _create_axes("whole frame, ms", "mAP50", (6.0, 3.8))
    for number, row in enumerate(rows, 1):
        if row.mean and row.standard_deviation:
            position = (row.latency.frame_ms, row.mean.map50)
            axes.errorbar(*position, yerr=row.standard_deviation.map50, fmt="o", color=_BLUE, capsize=2)
            axes.annotate(str(number), position, xytext=(5, 3), textcoords="offset points")
    axes.margins(0.1)
    return _encode_svg(axes)


def plot_layer_costs(stages: Sequence[StageResult], field_name: str, label: str, unit: float) -> bytes:
    """Plot one field of `LayerCost`, divided by `unit`, as a pair of bars for each layer of two stages."""
    axes = _create_axes("layer", label, (10.5, 2.2))
    for stage, shift in zip(stages, (-0.2, 0.2), strict=True):
        heights = [getattr(layer, field_name) / unit for layer in stage.layers]
        axes.bar([index + shift for index in range(len(heights))], heights, 0.4, color=STAGE_COLORS[stage.name])
    axes.set_xticks(range(len(stages[0].layers)))
    axes.margins(x=0.01)
    axes.xaxis.grid(False)
    return _encode_svg(axes)


def plot_precision_recall(stages: Sequence[StageResult], class_name: str) -> bytes:
    axes = _create_axes("recall, %", "precision, %", (3.8, 2.6))
    for stage in stages:
        if stage.accuracy:
            axes.plot(stage.accuracy.classes[class_name].precision, color=STAGE_COLORS[stage.name], linewidth=1.3)
    axes.set(xlim=(0, 100), ylim=(0, 103))
    return _encode_svg(axes)
