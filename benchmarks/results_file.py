"""`results.json`: the one place that holds the figures of docs/results.md and the README."""

import json
from pathlib import Path
from typing import Any

from filelock import FileLock

from ultra_lightdefect.atomic_io import write_json

RESULTS_FILE = Path(__file__).with_name("results.json")


def read_results() -> dict[str, dict[str, Any]]:
    """Return the entries by section, and then by name."""
    return json.loads(RESULTS_FILE.read_bytes())


def store_result(section: str, name: str, entry: Any) -> None:
    """Replace one entry. Several benchmarks may do so at once."""
    with FileLock(RESULTS_FILE.with_name(".results.lock")):
        results = read_results()
        results[section] = dict(sorted((results.get(section, {}) | {name: entry}).items()))
        write_json(RESULTS_FILE, results)
