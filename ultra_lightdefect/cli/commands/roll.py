"""`lightdefect roll`."""

import signal
from pathlib import Path
from typing import Any

from ultra_lightdefect.cli.options import Subparsers, add_command, add_output_option, add_rules_option

EXIT_FAILED = 1
EXIT_NOT_FULLY_INSPECTED = 3
MAX_PRINTED_SECTIONS = 10


def add_commands(subparsers: Subparsers) -> None:
    summary = "Map and grade a continuous web. Exit status: 0 pass, 1 fail, 3 not all of it was inspected."
    parser = add_command(subparsers, "roll", summary, run_roll)
    parser.add_argument("model", metavar="MODEL", help="an .onnx file, or a directory from `export --format`")
    parser.add_argument(
        "source", metavar="SOURCE", help="a directory of consecutive frames, a video, or one long image"
    )
    add_output_option(parser)
    parser.add_argument("--mm-per-pixel", type=float, metavar="X", help="the size of a pixel (default: from the rules)")
    parser.add_argument("--overlap", type=int, metavar="ROWS", help="that consecutive frames share (default: 0)")
    add_rules_option(parser)
    parser.add_argument("--max-points", type=float, help="the limit per 100 square yards (default: 40)")
    parser.add_argument(
        "--hole-class",
        dest="hole_classes",
        action="append",
        metavar="NAME",
        help="a class that always scores 4 points; may be repeated (default: those with `hole` in their name)",
    )
    parser.add_argument("--conf", type=float, help="count defects above this score (default: the model's threshold)")
    parser.add_argument("--threads", type=int, help="(default: every core)")
    parser.add_argument("--scale", type=float, help="network pixels per frame pixel (default: as trained)")
    parser.add_argument(
        "--no-frame-check",
        dest="frame_check",
        action="store_false",
        help="inspect rows that are unlike the training frames, too",
    )


def run_roll(**options: Any) -> int:
    from ultra_lightdefect.pipeline.roll import REPORT_FILENAME, inspect_roll
    from ultra_lightdefect.report.roll_page import describe_grade

    previous_handler = signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the report is written
    try:
        result = inspect_roll(**options)
    finally:
        signal.signal(signal.SIGTERM, previous_handler)
    print(describe_grade(result))
    print(f"{result.length_m:.2f} m by {result.width_m:.3f} m: {len(result.defects)} defects, {result.points} points.")
    for section in result.uninspected[:MAX_PRINTED_SECTIONS]:
        print(f"Not inspected, {section.start_mm / 1000:.3f} to {section.end_mm / 1000:.3f} m: {section.reason}")
    for repeat in result.repeats:
        print(
            f"Repeating: {repeat.class_name} every {repeat.period_mm:.1f} mm, {repeat.across_mm:.0f} mm across, "
            f"{len(repeat.defect_indices)} times."
        )
    if result.skipped_file_count:
        print(f"Files that are not images or videos: {result.skipped_file_count} skipped.")
    print(f"The report is {Path(options['out'], REPORT_FILENAME)}.")
    if result.uninspected or result.grade == "incomplete":
        return EXIT_NOT_FULLY_INSPECTED
    return EXIT_FAILED if result.grade == "fail" else 0
