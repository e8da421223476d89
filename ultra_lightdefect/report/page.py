"""The self-contained HTML reports on models."""

from typing import Any, Literal

from ultra_lightdefect.report import descriptions, plots, tables
from ultra_lightdefect.report.html import render_template


def render_page(template: Literal["compress", "prune", "study", "eval"], **values: Any) -> str:
    """Return a report's HTML. The template gets `values`, and the modules that format records."""
    return render_template(template, descriptions=descriptions, plots=plots, tables=tables, **values)
