"""Argument types and options that several commands share. Imports nothing heavy, so that `--help` is instant."""

import argparse
import atexit
import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from ultra_lightdefect.errors import UserError

if TYPE_CHECKING:
    type Subparsers = argparse._SubParsersAction[argparse.ArgumentParser]
else:
    Subparsers = argparse.Action

DATA_HELP = "a data set's YAML file, a directory of labelled images, or `demo` for built-in synthetic fabric"
INT8_ENGINE_HELP = "the engine that will run the INT8 file (default: openvino if it is installed)"


def add_command(
    subparsers: Subparsers, name: str, summary: str, handler: Callable[..., int | None]
) -> argparse.ArgumentParser:
    """Add a command whose options are passed to `handler` as keywords. `handler` may return an exit status."""
    # An option that is not given is omitted, so the Python function's default is the only one.
    parser = subparsers.add_parser(name, help=summary, description=summary, argument_default=argparse.SUPPRESS)
    parser.set_defaults(handler=handler)
    return parser


def add_data_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data", required=True, help=DATA_HELP)


def add_output_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", required=True, metavar="DIR", help="the output directory")


def add_imgsz_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--imgsz", type=parse_input_size, help="input side, or height,width (default: as trained)")


def add_engine_option(parser: argparse.ArgumentParser, description: str) -> None:
    parser.add_argument("--engine", choices=["openvino", "onnxruntime"], help=description)


def add_error_target_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--max-escape", type=parse_fraction, metavar="RATE", help="of defective parts that may pass (default: 0.01)"
    )
    parser.add_argument(
        "--max-false-reject", type=parse_fraction, metavar="RATE", help="instead, of good parts that may fail"
    )


def add_rules_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", metavar="FILE", help="a YAML file of regions, minimum sizes and class thresholds")


def add_json_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", metavar="FILE", help="also write the results here")


def parse_input_size(text: str) -> tuple[int, int]:
    """Parse `224` or `384,640` as (height, width)."""
    sides = text.split(",")
    if len(sides) > 2 or not all(side.strip().isdecimal() and int(side) > 0 for side in sides):
        raise argparse.ArgumentTypeError(f"expected pixels as 224, or as height,width like 384,640; found {text!r}")
    return int(sides[0]), int(sides[-1])


def parse_fraction(text: str) -> float:
    """Parse `0.01` or `1%`."""
    try:
        return float(text[:-1]) / 100 if text.endswith("%") else float(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"expected a fraction such as 0.01 or 1%; found {text!r}") from None


def resolve_json_path(name: str | None) -> Path | None:
    """Return the path of `--json`, and refuse one that would replace a model or data file."""
    if name and Path(name).suffix.lower() in (".pt", ".onnx", ".yaml", ".yml"):
        raise UserError(f"--json {name} would overwrite a model or data file. Give a name that ends in .json.")
    return Path(name) if name else None


@contextmanager
def suspend_garbage_collection() -> Iterator[None]:
    """For importing torch: collecting among its million permanent objects takes over a second."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        atexit.register(gc.unfreeze)  # or Triton reports its frozen objects as leaked
        gc.enable()
