"""`lightdefect serve`: opening the socket, the model and the output directory, and running the application."""

import ipaddress
import os
import signal
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path

import uvicorn

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.logs import log_to_console
from ultra_lightdefect.report.labels import DEFAULT_PASS_FRACTION, NEAR_MISS_RATIO, LabelSampler
from ultra_lightdefect.report.records import lock_resumable_directory
from ultra_lightdefect.runtime import Detector
from ultra_lightdefect.service.application import BODY_TIMEOUT_SECONDS, RequestLimits, create_application
from ultra_lightdefect.service.model_loader import ModelLoader
from ultra_lightdefect.service.station import InspectionStation

TOKEN_VARIABLE = "LIGHTDEFECT_TOKEN"
MIN_TOKEN_LENGTH = 16
KEEP_ALIVE_SECONDS = 3600  # a controller keeps one connection, however slowly parts arrive


def serve(
    model: str | Path,
    out: str | Path,
    host: str = "127.0.0.1",
    port: int = 8080,
    *,
    conf: float | None = None,
    threads: int | None = None,
    scale: float | str | None = None,
    rules: str | Path | None = None,
    reference: str | Path | None = None,
    frame_check: bool = True,
    token: str | None = None,
    pass_fraction: float = DEFAULT_PASS_FRACTION,
    max_storage_mb: float = 2000,
    max_body_mb: float = 64,
    max_pending: int = 64,
    on_listen: Callable[[str], None] | None = None,
) -> None:
    """Answer inspection requests over HTTP until SIGTERM or Ctrl-C, then finish those in flight.

    Args:
        model: An ONNX file, or a model directory from `export --format`. A reload reads this path again.
        out: A new or empty directory, or that of an earlier `serve`, for `results.jsonl` and `labels/`.
        host: The address to listen on. Any but a loopback address requires a token.
        port: The TCP port. 0 picks a free one.
        conf, threads, scale, rules, reference, frame_check: As for `Detector`.
        token: What clients must send. The default is the environment variable LIGHTDEFECT_TOKEN.
        pass_fraction: Of the passes that are not near misses, to keep in `labels/`.
        max_storage_mb: For the unreviewed files in `labels/`. Above it, the oldest are deleted.
        max_body_mb: A larger request gets status 413.
        max_pending: While this many inspection requests are open, another gets status 503.
        on_listen: Called with the server's URL once it accepts connections.
    """
    token = token or os.environ.get(TOKEN_VARIABLE) or None
    if token is not None and len(token) < MIN_TOKEN_LENGTH:
        raise UserError(f"The token has {len(token)} characters; the minimum is {MIN_TOKEN_LENGTH}.")
    limits = {"max_storage_mb": max_storage_mb, "max_body_mb": max_body_mb, "max_pending": max_pending}
    for name, value in limits.items():
        if not 0 < value < float("inf"):
            raise UserError(f"{name}={value} must be a positive number.")
    sampler = LabelSampler(pass_fraction)
    create_detector = partial(
        Detector,
        threads=threads,
        conf=conf,
        scale=scale,
        rules=rules,
        reference=reference,
        frame_check=frame_check,
        candidate_ratio=NEAR_MISS_RATIO,
    )
    with ExitStack() as stack:
        stack.enter_context(log_to_console())
        listener = stack.enter_context(_open_listener(host, port, has_token=token is not None))
        loader = ModelLoader(Path(model), create_detector)
        stack.enter_context(lock_resumable_directory(Path(out), "serve"))
        station = stack.enter_context(closing(InspectionStation(loader, Path(out), sampler, int(max_storage_mb * 1e6))))
        request_limits = RequestLimits(max_body_bytes=int(max_body_mb * 1e6), max_pending=max_pending)
        config = uvicorn.Config(
            create_application(station, request_limits, token),
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            ws="none",
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=2 * int(BODY_TIMEOUT_SECONDS),
        )
        server = uvicorn.Server(config)
        stack.enter_context(_handle_signals(server, loader))
        if on_listen:
            address, bound_port = listener.getsockname()[:2]
            on_listen(f"http://[{address}]:{bound_port}/" if ":" in address else f"http://{address}:{bound_port}/")
        server.run(sockets=[listener])


def _open_listener(host: str, port: int, has_token: bool) -> socket.socket:
    if not 0 <= port < 2**16:
        raise UserError(f"port={port} must be from 0 to 65535.")
    try:
        addresses = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, _, _, _, address = min(addresses, key=lambda entry: entry[0] != socket.AF_INET)
        if not has_token and not ipaddress.ip_address(address[0]).is_loopback:
            raise UserError(
                f"host={host} is reachable from other machines, so it requires a token. "
                f"Set {TOKEN_VARIABLE} to {MIN_TOKEN_LENGTH} or more random characters."
            )
        listener = socket.create_server(address, family=family)
    except OSError as error:
        raise UserError(f"Cannot listen on host={host}, port={port}: {error.strerror}.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
    return listener


@contextmanager
def _handle_signals(server: uvicorn.Server, loader: ModelLoader) -> Iterator[None]:
    """SIGHUP reloads the model. Uvicorn raises SIGTERM again after its shutdown, which must not skip the cleanup."""

    def request_exit(*_: object) -> None:
        server.should_exit = True

    def reload_model() -> None:
        with suppress(UserError):  # the loader has logged it
            loader.reload_model()

    handlers = {signal.SIGTERM: request_exit}
    if hasattr(signal, "SIGHUP"):
        handlers[signal.SIGHUP] = lambda *_: threading.Thread(target=reload_model).start()
    if threading.current_thread() is not threading.main_thread():
        handlers.clear()
    previous_handlers = {number: signal.signal(number, handler) for number, handler in handlers.items()}
    try:
        yield
    finally:
        for number, handler in previous_handlers.items():
            signal.signal(number, handler)
