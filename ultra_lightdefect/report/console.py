"""The summaries that commands print."""

import os
import sys
from collections.abc import Sequence

from ultra_lightdefect.report import descriptions, tables
from ultra_lightdefect.schemas.results import (
    CompressResults,
    ErrorRateTarget,
    Evaluation,
    ExcludedImages,
    GateResult,
    OperatingPoint,
    PruneResults,
    StudyResults,
)

_BOLD_RED = "\033[1;31m"
_RESET = "\033[0m"


def print_alert(text: str) -> None:
    """Print in red on a terminal. NO_COLOR and FORCE_COLOR override that, as they do for Python itself."""
    use_color = not os.environ.get("NO_COLOR") and (os.environ.get("FORCE_COLOR") or sys.stdout.isatty())
    print(f"{_BOLD_RED}{text}{_RESET}" if use_color else text)


def print_blocks(*blocks: object) -> None:
    """Print each table or paragraph that is not empty, after a blank line."""
    for block in filter(None, blocks):
        print(f"\n{block}")


def print_target_status(point: OperatingPoint, target: ErrorRateTarget | None, split: str) -> None:
    """Print whether the model meets its error target, in red if it does not. A summary starts with this."""
    _print_status(descriptions.assess_target(point, target, split))


def _print_status(status: descriptions.TargetStatus, prefix: str = "") -> None:
    if status.is_met is False:
        print_alert(prefix + status.headline)
    else:
        print(prefix + status.headline)
    if status.caveat:
        print(status.caveat)


def print_error_rates(point: OperatingPoint) -> None:
    """Print the verdicts on parts, the rates at other thresholds, and the counts of boxes."""
    print_blocks(
        tables.build_verdict_table(point), tables.build_trade_off_table(point), tables.build_defect_table(point)
    )


def print_exclusions(excluded: ExcludedImages) -> None:
    """Print how many images were left out of the figures, if any was."""
    print_blocks(descriptions.describe_exclusions(excluded))


def print_compress_summary(results: CompressResults) -> None:
    print_target_status(results.operating_point, results.target, results.split)
    print_blocks(
        descriptions.describe_delivery(results),
        tables.build_stage_table(results.stages),
        tables.build_stage_class_table(results.stages),
        descriptions.describe_stage_conditions(results),
    )
    print_error_rates(results.operating_point)
    print()


def print_prune_summary(results: PruneResults) -> None:
    print_blocks(
        tables.build_pruning_table(results),
        descriptions.describe_stage_conditions(results),
        descriptions.describe_skipped_modules(results),
    )


def print_study_summary(results: StudyResults) -> None:
    print_blocks(tables.build_study_table(results), descriptions.describe_study_conditions(results))


def print_evaluation_summary(evaluations: Sequence[Evaluation]) -> None:
    statuses = [(evaluation.model, descriptions.assess_evaluation(evaluation)) for evaluation in evaluations]
    for model, status in sorted(statuses, key=lambda pair: pair[1].is_met is not False):
        _print_status(status, f"{model}: " if len(evaluations) > 1 else "")
    print_blocks(
        tables.build_class_table([(evaluation.model, evaluation.accuracy) for evaluation in evaluations]),
        descriptions.describe_evaluation_conditions(evaluations),
    )
    for evaluation in evaluations:
        print_blocks(f"{evaluation.model}:")
        print_error_rates(evaluation.operating_point)
        if evaluation.diagnosis and (refused := evaluation.diagnosis.refused):
            print_blocks(
                f"{len(refused)} image(s) get the verdict error. The first: {refused[0].image}: {refused[0].error}"
            )
    if len(evaluations) > 1:
        print_blocks(tables.build_comparison_table(evaluations), "Rely on the interval: the Wilcoxon test overstates.")
    if gate := evaluations[-1].gate:
        _print_gate(gate)


def _print_gate(gate: GateResult) -> None:
    print_blocks(tables.build_gate_table(gate))
    for title, paths in (("Newly escaping", gate.escape.regressed), ("Newly rejected", gate.false_reject.regressed)):
        if paths:
            print_blocks("\n  ".join([f"{title}:", *paths]))
    print()
    if gate.passed:
        print(descriptions.describe_gate(gate))
    else:
        print_alert(descriptions.describe_gate(gate))
