"""Reading the log of a training stage."""

import csv
import math
from pathlib import Path

from ultra_lightdefect.train.progress import MAP50_METRIC
from ultra_lightdefect.train.stages import FIRST_PASS_DIRECTORY


def read_history(directory: Path) -> list[dict[str, float | None]]:
    """Return `epoch`, the detection `loss` and, where it was validated, `val_map50`. Empty if nothing was trained."""
    first_pass = directory / FIRST_PASS_DIRECTORY
    history = read_history(first_pass) if first_pass.exists() else []
    earlier_epochs = len(history)
    log = directory / "results.csv"
    rows = csv.DictReader(log.read_text(encoding="utf-8").splitlines() if log.exists() else ())
    # In format 1, an epoch that was interrupted is logged twice.
    for epoch, row in {int(row["epoch"]): row for row in rows}.items():
        loss = sum(float(value) for name, value in row.items() if name.startswith("train/") and "dis_" not in name)
        map50 = 100 * float(row[MAP50_METRIC])
        history.append(
            {"epoch": earlier_epochs + epoch, "loss": loss, "val_map50": None if math.isnan(map50) else map50}
        )
    return history
