"""`lightdefect export`."""

from typing import Any

from ultra_lightdefect.cli.options import (
    INT8_ENGINE_HELP,
    Subparsers,
    add_command,
    add_data_option,
    add_engine_option,
    add_error_target_options,
    add_imgsz_option,
    add_output_option,
    add_rules_option,
    suspend_garbage_collection,
)
from ultra_lightdefect.export.formats import FORMATS, PRECISIONS


def add_commands(subparsers: Subparsers) -> None:
    """Register `export`."""
    parser = add_command(subparsers, "export", "Convert a checkpoint, and check the result's accuracy.", run_export)
    add_data_option(parser)
    add_output_option(parser)
    parser.add_argument("model", metavar="MODEL", help="a trained checkpoint")
    parser.add_argument("--format", choices=list(FORMATS), help="(default: onnx)")
    parser.add_argument("--target", metavar="CHIP", help="for rknn: the Rockchip chip, such as rk3568")
    parser.add_argument("--rknn-python", metavar="PATH", help="for rknn: a Python that has rknn-toolkit2")
    parser.add_argument("--precision", choices=PRECISIONS, help="(default: int8; for ONNX that writes fp32 too)")
    add_imgsz_option(parser)
    add_error_target_options(parser)
    add_rules_option(parser)
    add_engine_option(parser, INT8_ENGINE_HELP)


def run_export(**options: Any) -> None:
    """Call `export` with `options`, and print its summary."""
    with suspend_garbage_collection():
        from ultra_lightdefect.export import export
        from ultra_lightdefect.report import console, tables

    result = export(**options)
    console.print_target_status(result.operating_point, result.target, "val")
    if result.unusable_reason:
        console.print_alert(
            f"The model is marked as unusable: {result.unusable_reason}. It gives the verdict `error` in place of "
            "`pass`. Train it for longer or on more images."
        )
    console.print_blocks(tables.build_class_table(list(result.accuracy.items())))
    print(f"\nScored on val with {result.engine}.")
    if result.quantized_operators:
        print(f"INT8 covers {result.quantized_operators}.")
    if result.cpu_fallback_layers is not None:
        print(f"Layers that fall back from the NPU to the CPU: {', '.join(result.cpu_fallback_layers) or 'none'}.")
    console.print_exclusions(result.excluded)
    console.print_error_rates(result.operating_point)
    print("\nWrote", " and ".join(map(str, result.files.values())))
