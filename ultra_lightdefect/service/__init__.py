"""The HTTP inspection service. It needs the `serve` extra, and no torch."""

from ultra_lightdefect.service.server import serve

__all__ = ["serve"]
