"""`lightdefect import` and `audit`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from ultra_lightdefect.atomic_io import write_bytes, write_json
from ultra_lightdefect.cli.options import (
    DATA_HELP,
    Subparsers,
    add_command,
    add_json_option,
    add_output_option,
    resolve_json_path,
)
from ultra_lightdefect.errors import UserError

if TYPE_CHECKING:
    from ultra_lightdefect.data.updates import DatasetChanges


def add_commands(subparsers: Subparsers) -> None:
    summary = "Turn a directory of labeled images into an Ultralytics data set."
    parser = add_command(subparsers, "import", summary, run_import)
    add_output_option(parser)
    parser.add_argument("source", metavar="SOURCE", help="a directory of images, with labels in any of the formats")
    parser.add_argument("--base", metavar="DATASET", help="add SOURCE to this data set, keeping its splits and classes")
    parser.add_argument("--good", metavar="DIR", help="a directory of defect-free images to add")
    parser.add_argument("--group", metavar="REGEX", help="keep images whose names give the same match in one split")
    parser.add_argument("--seed", type=int, help="of the split (default: 0)")
    parser.add_argument("--resplit", action="store_true", help="ignore the source's own splits")
    parser.add_argument(
        "--format",
        help="read only coco, voc, labelme, cvat, label-studio, createml, yolo, csv or masks (default: merge all)",
    )
    parser.add_argument(
        "--reference", metavar="FILE_OR_DIR", help="a defect-free image to compare with, or one for each design"
    )
    parser.add_argument(
        "--reference-pattern",
        action="append",
        metavar="OLD=NEW",
        help="pair each image with its reference by name, as in '_defect=_good'; may be repeated",
    )
    parser.add_argument(
        "--accept-unreviewed", action="store_true", help="take model-labeled files as ground truth without a review"
    )

    parser = add_command(subparsers, "audit", "Find what will go wrong in a data set, before training.", run_audit)
    parser.add_argument("data", metavar="DATA", help=DATA_HELP)
    parser.add_argument("--imgsz", type=int, help="the input size to check (default: the one training would choose)")
    parser.add_argument("--sheet", metavar="FILE", help="the contact sheet, a JPEG (default: beside --json, or here)")
    add_json_option(parser)


def run_import(**options: Any) -> None:
    from ultra_lightdefect.data.importer import import_dataset

    imported = import_dataset(**options)
    for note in imported.notes:
        print(note)
    print(f"Read {imported.format or 'no'} labels of: {', '.join(imported.names)}")
    if imported.changes:
        _print_changes(imported.changes)
    for split, samples in imported.splits.items():
        good_count = sum(not sample.is_defective for sample in samples)
        box_count = sum(len(sample.class_ids) for sample in samples)
        print(f"{split}: {len(samples)} images, {good_count} of them defect-free; {box_count} boxes")
    if references := {sample.reference_path for samples in imported.splits.values() for sample in samples} - {None}:
        print(f"references: {len(references)} image(s)")
    print(f"Wrote {Path(options['out'], 'data.yaml')}")


def run_audit(data: str, json: str | None = None, sheet: str | None = None, imgsz: int | None = None) -> None:
    from ultra_lightdefect.data.audit import audit
    from ultra_lightdefect.data.locations import open_dataset
    from ultra_lightdefect.report.audit_summary import format_audit_findings, format_audit_table
    from ultra_lightdefect.report.contact_sheet import draw_contact_sheet

    json_path = resolve_json_path(json)
    dataset = open_dataset(data)
    sheet_path = Path(sheet) if sheet else (json_path or Path("audit.json")).with_suffix(".sheet.jpg")
    image_sources = [source for sources in dataset.sources.values() for source in sources]
    if any(sheet_path.resolve().is_relative_to(source) for source in filter(None, [*image_sources, dataset.reference])):
        raise UserError(f"The contact sheet {sheet_path} would be among the data set's images. Give --sheet elsewhere.")
    result = audit(dataset, imgsz)
    print(format_audit_table(result), "", *format_audit_findings(result), sep="\n")
    write_bytes(sheet_path, draw_contact_sheet(dataset, result))
    print(f"The contact sheet is {sheet_path}.")
    if json_path:
        write_json(json_path, result.to_dict())
    if any(finding.level == "error" for finding in result.findings):
        raise UserError("training would stop at the errors above.")


def _print_changes(changes: "DatasetChanges") -> None:
    for path in changes.corrected:
        print(f"{path}: labels replaced.")
    added_count = sum(map(len, changes.added.values()))
    added_by_split = ", ".join(f"{len(paths)} to {split}" for split, paths in changes.added.items())
    print(f"Added {added_count} image(s): {added_by_split}.")
    print(
        f"Corrected the labels of {len(changes.corrected)} image(s), and skipped {len(changes.skipped)} duplicate(s)."
    )
    if changes.new_class_names:
        print(f"New classes: {', '.join(changes.new_class_names)}")
