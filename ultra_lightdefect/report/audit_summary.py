"""The text form of an audit."""

from tabulate import tabulate

from ultra_lightdefect.schemas.audit import Audit


def format_audit_table(audit: Audit) -> str:
    """Return a table of the boxes of each class, and of the images, in each split."""
    splits = list(audit.boxes)
    rows = [[name, *(audit.boxes[split][name] for split in splits)] for name in audit.boxes["train"]]
    rows.append(["(images)", *(audit.images[split] for split in splits)])
    alignments = ["left", *["right"] * len(splits)]
    return tabulate(rows, ["Boxes", *splits], tablefmt="pipe", colalign=alignments, disable_numparse=True)


def format_audit_findings(audit: Audit, max_count: int = 12) -> list[str]:
    """Return a line for each of the first `max_count` findings, with its first case."""
    if not audit.findings:
        return [f"The audit found nothing wrong at imgsz={audit.imgsz}."]
    lines = []
    for finding in audit.findings[:max_count]:
        line = f"{finding.level}: {finding.message}"
        if finding.files and finding.level != "error":  # an error's message names its file
            line += f" First: {' = '.join(finding.files[0])}"
        lines.append(line)
    if len(audit.findings) > max_count:
        lines.append(f"... and {len(audit.findings) - max_count} more, which the JSON lists.")
    return lines
