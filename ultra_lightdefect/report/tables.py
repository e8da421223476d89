"""Results as tables of text, for the terminal, Markdown, CSV and HTML alike."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tabulate import tabulate

from ultra_lightdefect.report.cells import escape_spreadsheet_text
from ultra_lightdefect.schemas.results import (
    Accuracy,
    Comparison,
    ErrorRate,
    Evaluation,
    GateResult,
    ModelCost,
    OperatingPoint,
    PruneResults,
    StageResult,
    StudyResults,
    Timing,
)

_COST_HEADER = ["Parameters", "GFLOPs", "ONNX MB", "Network ms", "Frame ms"]
_COMPARISON_HEADER = ["mAP50 gain [95% interval]", "Wilcoxon p"]
_STUDY_FIGURES = ("val_map50", "map50", "map50_95")
_MARKDOWN_SYNTAX = re.compile(r"([\\`*_<>&|!]|\](?=\())")


@dataclass(frozen=True)
class Table:
    """Cells of text. The first column holds names, and the others are right-aligned."""

    header: list[str]
    rows: list[list[str]]

    def __str__(self) -> str:
        """Return a Markdown table, with the cells unescaped, for the terminal."""
        alignment = ["left"] + ["right"] * (len(self.header) - 1)
        return tabulate(self.rows, self.header, "pipe", disable_numparse=True, colalign=alignment)

    def to_markdown(self) -> str:
        """Return a Markdown table for a file, in which no name can become markup."""
        return str(Table(self.header, [[_MARKDOWN_SYNTAX.sub(r"\\\1", cell) for cell in row] for row in self.rows]))


def format_percent(fraction: float | None) -> str:
    return "" if fraction is None else f"{fraction:.1%}"


def format_size(size_hw: tuple[int, int]) -> str:
    return f"{size_hw[0]} x {size_hw[1]}"


def _format_costs(model: ModelCost) -> list[str]:
    return [
        f"{model.parameters:,}",
        f"{model.flops / 1e9:.3f}",
        f"{model.file_bytes / 1e6:.2f}",
        f"{model.latency.network_ms:.2f}",
        f"{model.latency.frame_ms:.2f}",
    ]


def _format_comparison(comparison: Comparison | None) -> list[str]:
    if comparison is None:
        return ["", ""]
    low, high = comparison.interval
    return [f"{comparison.difference:+.1f} [{low:+.1f}, {high:+.1f}]", f"{comparison.wilcoxon_p:.3f}"]


def build_stage_table(stages: Sequence[StageResult]) -> Table:
    """Return a row for each stage, with the accuracy columns that some stage has."""
    header = ["Stage", *_COST_HEADER]
    rows = [[stage.name, *_format_costs(stage)] for stage in stages]
    columns = {
        "val mAP50": [stage.val_map50 for stage in stages],
        "mAP50": [stage.accuracy.map50 if stage.accuracy else None for stage in stages],
        "mAP50-95": [stage.accuracy.map50_95 if stage.accuracy else None for stage in stages],
    }
    for title, values in columns.items():
        if any(value is not None for value in values):
            header.append(title)
            for row, value in zip(rows, values, strict=True):
                row.append("" if value is None else f"{value:.1f}")
    return Table(header, rows)


def build_pruning_table(results: PruneResults) -> Table:
    """Return the model before and after pruning, and the ratios of their costs."""
    table = build_stage_table(results.stages)
    before, after = results.stages
    ratios = [
        before.parameters / after.parameters,
        before.flops / after.flops,
        before.file_bytes / after.file_bytes,
        before.latency.network_ms / after.latency.network_ms,
        before.latency.frame_ms / after.latency.frame_ms,
    ]
    row = ["ratio", *(f"{ratio:.2f}x" for ratio in ratios)]
    return Table(table.header, [*table.rows, row + [""] * (len(table.header) - len(row))])


def build_class_table(named_accuracies: Sequence[tuple[str, Accuracy]]) -> Table:
    """Return each class's AP50 and the means, with a column for each (model name, accuracy)."""
    accuracies = [accuracy for _, accuracy in named_accuracies]
    box_counts = {name: result.boxes for accuracy in accuracies for name, result in accuracy.classes.items()}
    rows = []
    for name, box_count in box_counts.items():
        results = [accuracy.classes.get(name) for accuracy in accuracies]
        rows.append([name, str(box_count), *(f"{result.ap50:.1f}" if result else "" for result in results)])
    total = str(sum(box_counts.values()))
    rows.append(["mAP50", total, *(f"{accuracy.map50:.1f}" for accuracy in accuracies)])
    rows.append(["mAP50-95", total, *(f"{accuracy.map50_95:.1f}" for accuracy in accuracies)])
    nms_cells = [f"{accuracy.nms_iou:g}{', voted' if accuracy.vote else ''}" for accuracy in accuracies]
    rows.append(["NMS IoU", "", *nms_cells])
    return Table(["AP50", "Boxes", *(name for name, _ in named_accuracies)], rows)


def build_stage_class_table(stages: Sequence[StageResult]) -> Table:
    return build_class_table([(stage.name, stage.accuracy) for stage in stages if stage.accuracy])


def build_comparison_table(evaluations: Sequence[Evaluation]) -> Table:
    rows = [[evaluation.model, *_format_comparison(evaluation.comparison)] for evaluation in evaluations[1:]]
    return Table([f"Against {evaluations[0].model}", *_COMPARISON_HEADER], rows)


def build_verdict_table(point: OperatingPoint) -> Table:
    """Return the verdicts on defective and on good parts, with each error rate and its confidence interval."""
    escape = point.escape
    reject = point.false_reject
    defective_counts = [escape.parts - escape.errors - escape.refused, escape.errors, escape.refused]
    good_counts = [reject.errors - reject.refused, reject.parts - reject.errors, reject.refused]
    return Table(
        [f"Parts at threshold {point.threshold:.3f}", "Fail", "Pass", "Error", "Rate", "95% bounds"],
        [
            ["defective", *map(str, defective_counts), *_format_error_rate(escape, "escape")],
            ["good", *map(str, good_counts), *_format_error_rate(reject, "false reject")],
        ],
    )


def _format_error_rate(rate: ErrorRate, name: str) -> list[str]:
    if rate.interval is None:
        return ["no parts", ""]
    return [f"{format_percent(rate.rate)} {name}", " to ".join(map(format_percent, rate.interval))]


def build_defect_table(point: OperatingPoint) -> Table:
    """Return each class's matched, missed and spurious boxes at the deployed threshold."""
    rows = [
        [
            name,
            *map(str, (counts.found, counts.missed, counts.false_alarms)),
            *map(format_percent, (counts.precision, counts.recall, counts.false_negative_rate, counts.f1)),
        ]
        for name, counts in point.classes.items()
    ]
    return Table(["Defects", "Found", "Missed", "False alarms", "Precision", "Recall", "FN rate", "F1"], rows)


def build_trade_off_table(point: OperatingPoint) -> Table:
    """Return both error rates at the thresholds 0.1, 0.2, ... 0.9."""
    thresholds, escapes, false_rejects = zip(*point.trade_off[9::10], strict=True)
    series = [("escapes", escapes, point.escape.parts), ("false rejects", false_rejects, point.false_reject.parts)]
    rows = [
        [name, *(format_percent(count / part_count) for count in counts)]
        for name, counts, part_count in series
        if part_count
    ]
    return Table(["At other thresholds", *(f"{threshold:g}" for threshold in thresholds)], rows)


def build_gate_table(gate: GateResult) -> Table:
    """Return both error counts of the old and the new model, with the paired test of each."""
    rows = [
        [
            f"{name} of {change.parts} parts",
            *map(str, (change.old_errors, change.new_errors, len(change.regressed), len(change.fixed))),
            f"{change.p_value:.3f}",
        ]
        for name, change in (("Escapes", gate.escape), ("False rejects", gate.false_reject))
    ]
    rows.append(
        ["Frame ms, one thread", f"{gate.old_latency.frame_ms:.2f}", f"{gate.new_latency.frame_ms:.2f}", "", "", ""]
    )
    return Table(["Gate", "Old", "New", "Only new", "Only old", "McNemar p"], rows)


def build_timing_table(timings: Sequence[Timing]) -> Table:
    header = ["Model", "Precision", "Input", "Engine", "Threads", "Network ms", "Frame ms", "Network, to first row"]
    rows = [
        [
            timing.model if timing.trained else f"{timing.model} (untrained)",
            timing.precision,
            format_size(timing.input_size),
            timing.latency.engine,
            str(timing.threads),
            f"{timing.latency.network_ms:.2f}",
            f"{timing.latency.frame_ms:.2f}",
            f"{timing.latency.network_ms / timings[0].latency.network_ms:.2f}x",
        ]
        for timing in timings
    ]
    return Table(header, rows)


def build_study_table(results: StudyResults) -> Table:
    """Return each row's costs and, if it was trained, its mean figures with their standard deviation over seeds."""
    header = ["Row", *_COST_HEADER]
    if results.seeds:
        header += ["val mAP50", "mAP50", "mAP50-95", *_COMPARISON_HEADER]
    rows = []
    for number, row in enumerate(results.rows, 1):
        cells = [f"{number}. {row.name}", *_format_costs(row)]
        if row.mean:
            for figure in _STUDY_FIGURES:
                deviation = getattr(row.standard_deviation, figure)
                cells.append(f"{getattr(row.mean, figure):.1f}" + ("" if deviation is None else f" ± {deviation:.1f}"))
            cells += _format_comparison(row.comparison)
        rows.append(cells)
    return Table(header, rows)


def format_study_csv(results: StudyResults) -> str:
    """Return the study as CSV, with one unrounded number in each cell."""
    records = []
    for row in results.rows:
        record: dict[str, Any] = {
            "name": escape_spreadsheet_text(row.name),
            "parameters": row.parameters,
            "flops": row.flops,
            "file_bytes": row.file_bytes,
            "engine": row.latency.engine,
            "network_ms": row.latency.network_ms,
            "frame_ms": row.latency.frame_ms,
        }
        if row.mean:
            comparison = row.comparison
            record |= {figure: getattr(row.mean, figure) for figure in _STUDY_FIGURES}
            record |= {f"{figure}_sd": getattr(row.standard_deviation, figure) for figure in _STUDY_FIGURES}
            record["map50_gain"] = comparison.difference if comparison else None
            record["gain_low"] = comparison.interval[0] if comparison else None
            record["gain_high"] = comparison.interval[1] if comparison else None
            record["wilcoxon_p"] = comparison.wilcoxon_p if comparison else None
        records.append(record)
    text = io.StringIO()
    writer = csv.DictWriter(text, list(records[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(records)
    return text.getvalue()
