"""Where log messages go."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager

PACKAGE_LOGGER = logging.getLogger("ultra_lightdefect")


class _ConsoleHandler(logging.Handler):
    """Progress goes to standard output, and warnings to standard error."""

    def emit(self, record: logging.LogRecord) -> None:
        print(self.format(record), file=sys.stderr if record.levelno >= logging.WARNING else sys.stdout, flush=True)


@contextmanager
def log_to_console() -> Iterator[None]:
    """Print the package's messages within the block, unless the application has configured logging itself."""
    if PACKAGE_LOGGER.handlers or (logging.root.handlers and PACKAGE_LOGGER.isEnabledFor(logging.INFO)):
        yield
        return
    handler = _ConsoleHandler()
    previous_level = PACKAGE_LOGGER.level
    previous_propagate = PACKAGE_LOGGER.propagate
    PACKAGE_LOGGER.addHandler(handler)
    PACKAGE_LOGGER.setLevel(previous_level or logging.INFO)
    PACKAGE_LOGGER.propagate = False
    try:
        yield
    finally:
        PACKAGE_LOGGER.removeHandler(handler)
        PACKAGE_LOGGER.setLevel(previous_level)
        PACKAGE_LOGGER.propagate = previous_propagate


@contextmanager
def suppress_logging(logger_name: str | None = "ultralytics", level: int = logging.WARNING) -> Iterator[None]:
    """Drop a library's messages below `level` within the block. Ultralytics' progress bars follow its logger."""
    logger = logging.getLogger(logger_name)
    previous_level = logger.level
    logger.setLevel(level)
    try:
        yield
    finally:
        logger.setLevel(previous_level)
