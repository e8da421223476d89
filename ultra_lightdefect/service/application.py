"""The HTTP routes. `static/openapi.json` describes them."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass
from importlib.resources import files

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.service.access import AccessMiddleware, build_error_response
from ultra_lightdefect.service.label_store import LabelNotFoundError
from ultra_lightdefect.service.metrics import Metrics
from ultra_lightdefect.service.station import InspectionStation, describe_model

BODY_TIMEOUT_SECONDS = 30.0
MAX_PART_ID_LENGTH = 256
_BUFFERED_BODY_COUNT = 8  # all open requests together may hold this many bodies of the maximum size
_STATIC_FILES = {
    "/": ("index.html", "text/html"),
    "/page.css": ("page.css", "text/css"),
    "/page.js": ("page.js", "text/javascript"),
    "/openapi.json": ("openapi.json", "application/json"),
}
_BROWSER_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


@dataclass(frozen=True, kw_only=True)
class RequestLimits:
    """Inspection requests get 413 above `max_body_bytes`, and 503 while `max_pending` others are open."""

    max_body_bytes: int
    max_pending: int


def create_application(station: InspectionStation, limits: RequestLimits, token: str | None) -> ASGIApp:
    """Return the ASGI application. With a `token`, every route but /healthz requires it."""
    handlers = _Handlers(station, limits)
    routes = [
        Route("/v1/inspect", handlers.inspect_part, methods=["POST"]),
        Route("/v1/status", handlers.get_status),
        Route("/v1/frames/{name}", handlers.get_preview),
        Route("/v1/frames/{name}/review", handlers.review_reject, methods=["POST"]),
        Route("/v1/model/reload", handlers.reload_model, methods=["POST"]),
        Route("/healthz", handlers.check_health),
        Route("/metrics", handlers.get_metrics),
        *(Route(path, _create_static_handler(*entry)) for path, entry in _STATIC_FILES.items()),
    ]
    exception_handlers = dict.fromkeys((HTTPException, UserError, OSError, Exception), _convert_exception)
    application = Starlette(routes=routes, exception_handlers=exception_handlers, lifespan=handlers.manage_workers)
    return AccessMiddleware(application, token)


class _Handlers:
    """Starlette runs the synchronous handlers on its own threads, so they never wait behind queued inspections."""

    def __init__(self, station: InspectionStation, limits: RequestLimits) -> None:
        self._station = station
        self._limits = limits
        self._metrics = Metrics()
        # One more thread than engines keeps the engines busy while a record is synced.
        self._executor = ThreadPoolExecutor(station.loader.model.worker_count + 1, "lightdefect-inspect")
        self._pending_count = 0
        self._buffered_bytes = 0

    @asynccontextmanager
    async def manage_workers(self, _: Starlette) -> AsyncIterator[None]:
        with self._executor:
            yield

    async def inspect_part(self, request: Request) -> Response:
        try:
            return await self._inspect_part(request)
        except HTTPException as error:
            self._metrics.count_refusal(error.status_code)
            raise

    async def _inspect_part(self, request: Request) -> Response:
        part_id = request.query_params.get("part_id") or None
        if part_id is not None and len(part_id) > MAX_PART_ID_LENGTH:
            raise HTTPException(400, f"part_id has {len(part_id)} characters; the limit is {MAX_PART_ID_LENGTH}.")
        self._check_body_size(int(request.headers.get("content-length", 0)))
        if self._pending_count >= self._limits.max_pending:
            raise _build_overload_error(f"max_pending={self._limits.max_pending} requests are open")
        body = bytearray()
        self._pending_count += 1
        try:
            await self._read_body(request, body)
            start_time = time.perf_counter()
            loop = asyncio.get_running_loop()
            record, line = await loop.run_in_executor(self._executor, self._station.inspect_part, bytes(body), part_id)
        except OSError as error:
            raise HTTPException(503, f"The record could not be stored: {error.strerror}.") from error
        finally:
            self._pending_count -= 1
            self._buffered_bytes -= len(body)
        self._metrics.count_record(record, time.perf_counter() - start_time)
        return Response(line, media_type="application/json")

    async def _read_body(self, request: Request, body: bytearray) -> None:
        try:
            async with asyncio.timeout(BODY_TIMEOUT_SECONDS):
                async for chunk in request.stream():
                    body += chunk
                    self._buffered_bytes += len(chunk)
                    self._check_body_size(len(body))
                    if self._buffered_bytes > _BUFFERED_BODY_COUNT * self._limits.max_body_bytes:
                        raise _build_overload_error(f"open requests hold {self._buffered_bytes} bytes")
        except (TimeoutError, ClientDisconnect) as error:
            raise HTTPException(408, f"The body was not complete within {BODY_TIMEOUT_SECONDS:g} s.") from error

    def _check_body_size(self, size: int) -> None:
        if size > self._limits.max_body_bytes:
            raise HTTPException(413, f"The body exceeds max_body_mb={self._limits.max_body_bytes / 1e6:g}.")

    def get_status(self, _: Request) -> Response:
        return JSONResponse(self._station.get_status(), headers=_BROWSER_HEADERS)

    def get_preview(self, request: Request) -> Response:
        jpeg = self._station.render_preview(request.path_params["name"], "thumbnail" in request.query_params)
        return Response(jpeg, media_type="image/jpeg", headers=_BROWSER_HEADERS)

    def review_reject(self, request: Request) -> Response:
        decision = request.query_params.get("decision")
        if decision not in ("confirm", "overrule"):
            raise HTTPException(400, f"decision={decision!r} must be 'confirm' or 'overrule'.")
        return JSONResponse(self._station.review_reject(request.path_params["name"], decision))

    def reload_model(self, _: Request) -> Response:
        return JSONResponse(describe_model(self._station.loader.reload_model()))

    async def check_health(self, _: Request) -> Response:
        if self._station.storage_error:
            raise HTTPException(503, "The output directory cannot be written.")
        return JSONResponse({"status": "ok"})

    def get_metrics(self, _: Request) -> Response:
        text = self._metrics.render_text(self._station, self._pending_count)
        return Response(text, media_type=CONTENT_TYPE_PLAIN_0_0_4)


def _build_overload_error(cause: str) -> HTTPException:
    return HTTPException(503, f"The server is overloaded: {cause}.", {"Retry-After": "1"})


def _create_static_handler(filename: str, media_type: str) -> Callable[[Request], Awaitable[Response]]:
    content = (files(__package__) / "static" / filename).read_bytes()

    async def get_static_file(_: Request) -> Response:
        return Response(content, media_type=media_type, headers=_BROWSER_HEADERS)

    return get_static_file


async def _convert_exception(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return build_error_response(error.status_code, error.detail, dict(error.headers or {}))
    if isinstance(error, UserError):
        return build_error_response(404 if isinstance(error, LabelNotFoundError) else 422, str(error))
    if isinstance(error, OSError):
        return build_error_response(503, f"The output directory cannot be used: {error.strerror}.")
    return build_error_response(500, "Internal error. The server's log has the traceback.")
