"""The errors that the command line prints without a traceback."""

from collections.abc import Sequence

TESTED_ULTRALYTICS_VERSION = "8.4.277"  # the constraint in pyproject.toml


class UserError(ValueError):
    """A mistake in a file or value from the user. The message names it, what was expected, and the fix."""


class UnsupportedUltralyticsError(UserError):
    """The installed Ultralytics has changed a function that the plugin wraps or the trainer overrides."""

    def __init__(self, problems: Sequence[str]) -> None:
        super().__init__(
            f"ultra-lightdefect does not work with the installed Ultralytics: {'; '.join(problems)}. Upgrade "
            f"ultra-lightdefect, or run `pip install ultralytics=={TESTED_ULTRALYTICS_VERSION}`."
        )
