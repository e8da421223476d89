"""The commands that train."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ultra_lightdefect.cli.options import (
    INT8_ENGINE_HELP,
    Subparsers,
    add_command,
    add_data_option,
    add_engine_option,
    add_error_target_options,
    add_output_option,
    add_rules_option,
    suspend_garbage_collection,
)

PRUNING_HELP = "lamp (the default), l1, slim, taylor or depgraph"
DISTILLATION_HELP = "cwd (the default), mimic, mgd, Ultralytics' own l2, or none to train as long with no teacher"
SETTINGS_HELP = "Ultralytics settings may follow, such as: epochs=50 imgsz=224 device=0. Repeat a command to resume it."


def add_commands(subparsers: Subparsers) -> None:
    parser = add_command(subparsers, "compress", "The main job: train, prune, distill, export, report.", run_compress)
    _add_run_options(parser)
    parser.add_argument("--model", help="a model YAML, or a checkpoint to start from (default: edge-yolop.yaml)")
    parser.add_argument("--teacher", help="distill from this checkpoint, or from this model YAML once it is trained")
    _add_pruning_target_options(parser)
    parser.add_argument("--prune-method", metavar="METHOD", help=PRUNING_HELP)
    parser.add_argument("--distill-method", metavar="METHOD", help=DISTILLATION_HELP)
    add_error_target_options(parser)
    add_rules_option(parser)
    add_engine_option(parser, INT8_ENGINE_HELP)

    parser = add_command(subparsers, "train", "Train a model with our recipe and the fast CPU path.", run_train)
    _add_run_options(parser)
    parser.add_argument("--model", required=True, help="a model YAML such as edge-yolop.yaml, or a checkpoint")

    parser = add_command(subparsers, "prune", "Remove channels to a FLOPs ratio or a time, then fine-tune.", run_prune)
    _add_run_options(parser)
    parser.add_argument("--model", required=True, help="a trained checkpoint")
    parser.add_argument("--method", help=PRUNING_HELP)
    _add_pruning_target_options(parser)
    add_engine_option(parser, "the engine that --latency-ms is timed on (default: openvino if it is installed)")
    parser.add_argument(
        "--sparsity-epochs", type=int, help="of sparsity training first (default: half of epochs for slim, else 0)"
    )
    parser.add_argument("--sparsity", type=float, help="the strength of its penalty (default: 0.0005)")

    parser = add_command(subparsers, "distill", "Train a student to imitate a teacher's features.", run_distill)
    _add_run_options(parser)
    parser.add_argument("--student", required=True, help="a checkpoint or a model YAML")
    parser.add_argument("--teacher", default=None, help="a checkpoint trained on the same classes")
    parser.add_argument("--method", help=f"{DISTILLATION_HELP}; dis= sets its weight")

    parser = add_command(subparsers, "ablate", "Run a study of variants, methods and seeds.", run_ablate)
    _add_run_options(parser)
    parser.add_argument("study", metavar="STUDY", help="a study file, or a shipped name such as gh-yolo-modules.yaml")
    parser.add_argument("--sizes-only", action="store_true", help="list sizes and latencies, and train nothing")


def _add_run_options(parser: argparse.ArgumentParser) -> None:
    add_data_option(parser)
    add_output_option(parser)
    parser.epilog = SETTINGS_HELP
    parser.set_defaults(settings=[])


def _add_pruning_target_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--speedup", type=float, help="FLOPs before pruning over after (default: 2; Edge-YOLO 1.25)")
    parser.add_argument("--latency-ms", type=float, help="instead, prune until an INT8 frame takes this on one thread")


def parse_settings(words: Sequence[str]) -> dict[str, Any]:
    """Parse and check `key=value` words as Ultralytics settings."""
    from ultralytics.cfg import smart_value

    from ultra_lightdefect.train.config import check_settings

    settings = {name: smart_value(value) for name, _, value in (word.partition("=") for word in words)}
    check_settings(settings)
    return settings


def run_compress(settings: Sequence[str], **options: Any) -> None:
    with suspend_garbage_collection():
        from ultra_lightdefect.pipeline.compress import compress
        from ultra_lightdefect.report.console import print_compress_summary
        from ultra_lightdefect.schemas.results import CompressResults

    print_compress_summary(CompressResults.from_document(compress(**options, **parse_settings(settings))))
    print(f"Wrote {Path(options['out'], 'model.onnx')}. The report is {Path(options['out'], 'report.html')}.")


def run_train(settings: Sequence[str], **options: Any) -> None:
    with suspend_garbage_collection():
        from ultra_lightdefect.train import train

    print(f"Wrote {train(**options, **parse_settings(settings))}")


def run_prune(settings: Sequence[str], **options: Any) -> None:
    with suspend_garbage_collection():
        from ultra_lightdefect.pipeline.prune_report import prune_and_report
        from ultra_lightdefect.report.console import print_prune_summary
        from ultra_lightdefect.schemas.results import PruneResults

    print_prune_summary(PruneResults.from_document(prune_and_report(**options, **parse_settings(settings))))
    print(f"Wrote {Path(options['out'], 'model.pt')}. The report is {Path(options['out'], 'report.html')}.")


def run_distill(settings: Sequence[str], **options: Any) -> None:
    with suspend_garbage_collection():
        from ultra_lightdefect.distill import distill

    print(f"Wrote {distill(**options, **parse_settings(settings))}")


def run_ablate(settings: Sequence[str], **options: Any) -> None:
    with suspend_garbage_collection():
        from ultra_lightdefect.pipeline.ablate import ablate
        from ultra_lightdefect.report.console import print_study_summary
        from ultra_lightdefect.schemas.results import StudyResults

    print_study_summary(StudyResults.from_document(ablate(**options, **parse_settings(settings))))
    print(f"The table is in {options['out']} as Markdown, CSV, JSON and HTML.")
