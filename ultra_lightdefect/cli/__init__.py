"""The `lightdefect` command: parse the arguments, call one function, print its result."""

import argparse
import errno
import io
import os
import sys
import traceback
from collections.abc import Sequence
from typing import Any

from ultra_lightdefect import __version__
from ultra_lightdefect.cli.commands import data, evaluation, export, inspection, roll, serve, training
from ultra_lightdefect.errors import UserError

EXIT_USER_ERROR = 2
EXIT_INTERNAL_ERROR = 70  # Python's own status, 1, would mean that some parts failed
EXIT_INTERRUPTED = 130


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="lightdefect", description="Small, fast surface-defect detectors.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for module in (training, export, inspection, serve, roll, evaluation, data):
        module.add_commands(subparsers)
    return parser


def parse_arguments(argv: Sequence[str] | None) -> dict[str, Any]:
    """Return the options, with `command` and `handler`. Training commands collect `key=value` words in `settings`."""
    parser = build_parser()
    namespace, remaining = parser.parse_known_args(argv)
    options = vars(namespace)
    hint = ""
    if "settings" in options:
        options["settings"] = [word for word in remaining if "=" in word and not word.startswith("-")]
        remaining = [word for word in remaining if word not in options["settings"]]
        hint = " Write training settings as epochs=50."
    if remaining:
        program = f"lightdefect {options['command']}"
        parser.exit(EXIT_USER_ERROR, f"{program}: unexpected '{remaining[0]}'.{hint} See `{program} --help`.\n")
    return options


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status. `argv` defaults to the arguments of the process."""
    options = parse_arguments(argv)
    program = f"lightdefect {options.pop('command')}"
    handler = options.pop("handler")
    is_resumable = "settings" in options
    # Ultralytics reads these on import. Without the first, it looks up two hosts to see whether it is online.
    os.environ.setdefault("YOLO_OFFLINE", "1")
    os.environ.setdefault("YOLO_AUTOINSTALL", "false")
    if isinstance(sys.stdout, io.TextIOWrapper):  # a console that cannot encode a class name must not end a run
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return handler(**options) or 0
    except (UserError, OSError) as error:
        advice = ""
        if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
            advice = ". What was saved is intact. Free some space, in the temporary directory too, and run it again."
        print(f"{program}: {error}{advice}", file=sys.stderr)
        return EXIT_USER_ERROR
    except ModuleNotFoundError as error:
        print(f"{program} needs {error.name}. Install ultra-lightdefect with its dependencies.", file=sys.stderr)
        return EXIT_USER_ERROR
    except KeyboardInterrupt:
        advice = "Repeat the command to resume." if is_resumable else "What was written is kept."
        print(f"\n{program}: stopped. {advice}", file=sys.stderr)
        return EXIT_INTERRUPTED
    except Exception:
        traceback.print_exc()
        return EXIT_INTERNAL_ERROR
