"""Export, INT8 quantization, and validation of each exported model against its checkpoint."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ultra_lightdefect.export.exporter import ExportResult, export

__all__ = ["ExportResult", "export"]


def __getattr__(name: str) -> Any:
    """Import torch on first use, so that the command line can read the registry in `formats` without it."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from ultra_lightdefect.export import exporter

    return getattr(exporter, name)
