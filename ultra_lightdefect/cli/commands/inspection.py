"""`lightdefect inspect` and `lightdefect regions`."""

import argparse
import os
import signal
import sys
from pathlib import Path
from typing import Any

from ultra_lightdefect.cli.options import Subparsers, add_command, add_output_option, add_rules_option, parse_fraction

EXIT_SOME_FAILED = 1
EXIT_SOME_ERRORS = 3


def add_commands(subparsers: Subparsers) -> None:
    summary = "Pass or fail each frame. Exit status: 0 all pass, 1 some fail, 3 some have no verdict."
    parser = add_command(subparsers, "inspect", summary, run_inspect)
    add_detector_options(parser)
    parser.add_argument(
        "source",
        metavar="SOURCE",
        type=parse_source,
        help="an image, a directory, a video, an RTSP URL, or a camera's index",
    )
    parser.add_argument("--watch", action="store_true", help="follow the directory until stopped; a rerun resumes")
    parser.add_argument(
        "--save-labels", action="store_true", help="keep rejects, near misses and some passes, with LabelMe files"
    )

    parser = add_command(subparsers, "regions", "Draw a rules file's regions on a sample frame.", run_regions)
    parser.add_argument("rules", metavar="RULES", help="the rules file")
    parser.add_argument("image", metavar="IMAGE", help="a frame from the camera")
    parser.add_argument("--out", required=True, metavar="FILE", help="the .png or .jpg file to write")


def add_detector_options(parser: argparse.ArgumentParser) -> None:
    """Add the arguments that `inspect` and `serve` share."""
    parser.add_argument("model", metavar="MODEL", help="an .onnx file, or a directory from `export --format`")
    add_output_option(parser)
    add_rules_option(parser)
    parser.add_argument("--reference", metavar="FILE_OR_DIR", help="images of good parts, for a model that uses them")
    parser.add_argument("--conf", type=float, help="reject above this score (default: the model's fitted threshold)")
    parser.add_argument("--threads", type=int, help="(default: every core)")
    parser.add_argument(
        "--scale", type=parse_scale, help="`fit` to shrink each frame whole, or a factor to resize and tile it"
    )
    parser.add_argument(
        "--no-frame-check",
        dest="frame_check",
        action="store_false",
        help="pass or fail frames that are unlike the training frames, too",
    )
    parser.add_argument(
        "--pass-fraction",
        type=parse_fraction,
        metavar="RATE",
        help="of passes to keep in labels/ (default: 1%%); 100%% pre-labels every image",
    )


def parse_source(text: str) -> str | int:
    """A number is a camera's index, unless a file has that name."""
    return int(text) if text.isdecimal() and not Path(text).exists() else text


def parse_scale(text: str) -> str | float:
    try:
        return text if text == "fit" else float(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"expected `fit` or a factor such as 0.5; found {text!r}") from None


def run_inspect(**options: Any) -> int:
    from ultra_lightdefect.pipeline.inspection import REPORT_FILENAME, DiskFullError, inspect

    previous_handler = signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the report is written
    try:
        summary = inspect(**options, on_result=_print_record)
    except DiskFullError as error:
        print(f"lightdefect inspect: {error}", file=sys.stderr)
        return EXIT_SOME_ERRORS
    finally:
        signal.signal(signal.SIGTERM, previous_handler)
    verdicts = summary.verdicts
    sentences = [f"{verdicts['pass']} passed, {verdicts['fail']} failed, {verdicts['error']} not judged."]
    if summary.skipped_count:
        sentences.append(f"Files that are not images or videos: {summary.skipped_count} skipped.")
    if summary.label_count:
        sentences.append(f"Model-labelled frames to review: {summary.label_count} in {Path(options['out'], 'labels')}.")
    _print_line(" ".join([*sentences, f"The report is {Path(options['out'], REPORT_FILENAME)}."]))
    if verdicts["error"]:
        return EXIT_SOME_ERRORS
    return EXIT_SOME_FAILED if verdicts["fail"] else 0


def run_regions(**options: Any) -> None:
    from ultra_lightdefect.pipeline.inspection import preview_regions

    path = preview_regions(**options)
    print(f"Wrote {path}. Regions are outlined in green, ignored regions in red, and uninspected areas are dimmed.")


def _print_record(record: dict[str, Any]) -> None:
    if record["verdict"] == "error":
        _print_line(f"error: {record['error']}")
    elif record["verdict"] == "fail":
        _print_line(f"fail: {record['source']}: {', '.join(defect['class'] for defect in record['defects'])}")


def _print_line(line: str) -> None:
    """The results are in files, so the inspection goes on when the reader of standard output exits."""
    try:
        print(line, flush=True)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
