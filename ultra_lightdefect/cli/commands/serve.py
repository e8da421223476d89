"""`lightdefect serve`."""

from typing import Any

from ultra_lightdefect.cli.commands.inspection import add_detector_options
from ultra_lightdefect.cli.options import Subparsers, add_command
from ultra_lightdefect.errors import UserError


def add_commands(subparsers: Subparsers) -> None:
    parser = add_command(subparsers, "serve", "Inspect images over HTTP, and show an operator's page.", run_serve)
    add_detector_options(parser)
    parser.add_argument("--host", help="(default: 127.0.0.1); any other machine's access requires LIGHTDEFECT_TOKEN")
    parser.add_argument("--port", type=int, help="(default: 8080)")
    parser.add_argument("--max-storage-mb", type=float, metavar="MB", help="for unreviewed frames (default: 2000)")
    parser.add_argument("--max-body-mb", type=float, metavar="MB", help="of one request (default: 64)")
    parser.add_argument("--max-pending", type=int, metavar="N", help="open requests before status 503 (default: 64)")


def run_serve(**options: Any) -> None:
    try:
        from ultra_lightdefect.service import serve
    except ModuleNotFoundError as error:
        raise UserError(f"{error.name} is not installed. Install the extra: ultra-lightdefect[serve].") from error

    serve(**options, on_listen=lambda url: print(f"The operator's page is at {url}", flush=True))
