"""Who may call the service: the token, and the refusal of requests that other sites' pages make."""

import base64
import ipaddress
import secrets
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

_PUBLIC_PATHS = ("/healthz",)  # a load balancer's probe has no token


def build_error_response(status_code: int, message: str, headers: dict[str, str] | None = None) -> Response:
    """Every failure has the verdict "error", so that a client that reads only the verdict never ships the part."""
    return JSONResponse({"verdict": "error", "error": message}, status_code, headers)


class AccessMiddleware:
    """Refuses a request before its body is read. Without a `token`, the server must listen on loopback only."""

    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self._app = app
        self._token = token.encode() if token else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = self._find_refusal(scope) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, send)

    def _find_refusal(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        if _is_cross_site(scope, headers):
            return build_error_response(403, "Requests from other sites' pages are refused.")
        if self._token is None:
            # Another site can point its own name at 127.0.0.1 (DNS rebinding), but the Host header shows that name.
            host = headers.get("host", "localhost")
            if not _is_loopback_host(host):
                return build_error_response(403, f"Host {host!r} is not a loopback name, so it requires a token.")
        elif scope["path"] not in _PUBLIC_PATHS and not secrets.compare_digest(_read_token(headers), self._token):
            message = "Send `Authorization: Bearer TOKEN`. In a browser, the token is the password."
            return build_error_response(
                401, message, {"WWW-Authenticate": 'Basic realm="lightdefect", charset="UTF-8"'}
            )
        return None


def _is_cross_site(scope: Scope, headers: Headers) -> bool:
    """Browsers send Sec-Fetch-Site only to loopback and HTTPS addresses, and Origin with every POST."""
    fetch_site = headers.get("sec-fetch-site")
    if fetch_site is not None:
        is_link_to_page = scope["path"] == "/" and headers.get("sec-fetch-dest") == "document"
        return fetch_site not in ("same-origin", "none") and not is_link_to_page
    origin = headers.get("origin")
    return origin is not None and origin.partition("://")[2] != headers.get("host")


def _is_loopback_host(host: str) -> bool:
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return name == "localhost" or ipaddress.ip_address(name).is_loopback
    except ValueError:
        return False


def _read_token(headers: Headers) -> bytes:
    """Return a bearer token, or the password of basic authentication."""
    scheme, _, credentials = headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return credentials.strip().encode("latin-1")
    try:
        return base64.b64decode(credentials).partition(b":")[2] if scheme.lower() == "basic" else b""
    except ValueError:
        return b""
