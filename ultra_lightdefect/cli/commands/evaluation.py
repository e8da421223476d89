"""`lightdefect eval` and `bench`."""

from typing import Any

from ultra_lightdefect.atomic_io import write_json
from ultra_lightdefect.cli.options import (
    Subparsers,
    add_command,
    add_data_option,
    add_engine_option,
    add_imgsz_option,
    add_json_option,
    add_rules_option,
    resolve_json_path,
)

EXIT_GATE_FAILED = 1


def add_commands(subparsers: Subparsers) -> None:
    parser = add_command(subparsers, "eval", "Score checkpoints and ONNX files with one evaluator.", run_eval)
    add_data_option(parser)
    parser.add_argument("models", metavar="MODEL", nargs="+", help=".pt or .onnx files, or exported directories")
    parser.add_argument("--split", choices=["train", "val", "test"], help="(default: test)")
    parser.add_argument("--iou", type=float, help="NMS threshold (default: the file's own, else the best on val)")
    add_imgsz_option(parser)
    add_engine_option(parser, "for ONNX files (default: the fastest installed)")
    add_rules_option(parser)
    parser.add_argument("--gate", action="store_true", help="with OLD NEW: exit with status 1 if NEW is worse")
    parser.add_argument("--report", metavar="FILE.html", help="write the misjudged images and likely label errors here")
    parser.add_argument(
        "--include-trained", action="store_true", help="also score training images, to look for label errors"
    )
    add_json_option(parser)

    parser = add_command(subparsers, "bench", "Time models side by side.", run_bench)
    parser.add_argument(
        "models", metavar="MODEL", nargs="+", help="exported models, .pt files, or YAMLs such as yolo26n.yaml"
    )
    parser.add_argument("--data", help="time on this data set's images (default: noise)")
    parser.add_argument(
        "--precision",
        dest="precisions",
        action="append",
        choices=["fp32", "int8", "torch"],
        help="how to run checkpoints and YAMLs; may be repeated (default: fp32 and int8 ONNX)",
    )
    parser.add_argument("--threads", type=int, help="(default: 1)")
    parser.add_argument("--seconds", type=float, help="timing for each model and engine (default: 2)")
    add_imgsz_option(parser)
    add_json_option(parser)


def run_eval(json: str | None = None, **options: Any) -> int:
    from ultra_lightdefect.pipeline.evaluate import evaluate
    from ultra_lightdefect.report.console import print_evaluation_summary
    from ultra_lightdefect.schemas.results import EvaluationResults

    json_path = resolve_json_path(json)
    evaluations = evaluate(**options)
    if json_path:
        write_json(json_path, EvaluationResults(models=evaluations).to_document())
    print_evaluation_summary(evaluations)
    if "report" in options:
        print(f"\nThe report is {options['report']}.")
    else:
        print("\n--report FILE.html shows the misjudged images and likely label errors.")
    gate = evaluations[-1].gate
    return EXIT_GATE_FAILED if gate and not gate.passed else 0


def run_bench(json: str | None = None, **options: Any) -> None:
    from ultra_lightdefect.pipeline.bench import bench
    from ultra_lightdefect.report.tables import build_timing_table
    from ultra_lightdefect.schemas.results import BenchResults

    json_path = resolve_json_path(json)
    timings = bench(**options)
    print(build_timing_table(timings))
    if json_path:
        write_json(json_path, BenchResults(models=timings).to_document())
