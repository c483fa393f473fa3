"""Checks each request's origin, path and size, and adds security headers to each response."""

import re
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.status import WS_1008_POLICY_VIOLATION
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from interview.domain.owners import LOCAL_OWNER
from interview.resume.reader import MAX_BYTES as MAX_DOCUMENT_BYTES
from interview.web.owners import get_public_host

MAX_BODY_BYTES = 2 << 20
MAX_RECORDING_BYTES = 10 << 20  # five minutes of speech
MAX_VIDEO_BYTES = 2 << 30
_BODY_LIMITS_BY_PATH_SUFFIX = {
    "/documents/resume": MAX_DOCUMENT_BYTES,
    "/documents/job": MAX_DOCUMENT_BYTES,
    "/dictation": MAX_RECORDING_BYTES,
    "/recording": MAX_RECORDING_BYTES,
    "/signals/file": MAX_VIDEO_BYTES,
}
STATIC_PREFIXES = ("/assets/", "/static/", "/hotseat/static/", "/api/docs/")
_CACHEABLE_PREFIXES = (*STATIC_PREFIXES, "/theme.css", "/favicon.ico")

# On Windows, resolving a UNC path contacts its host and opening a device name can block, both before
# Starlette or Gradio checks the directory. So a segment is never empty, never starts with a dot, and
# holds no backslash or colon, on any system.
_STATIC_PATH = re.compile(
    r"(/(?!(con|prn|aux|nul|com\d|lpt\d)([./]|$))[\w@+-][\w@+.-]{0,200}){1,12}", re.ASCII | re.IGNORECASE
)

# Starlette builds `request.url` from Host, and Gradio writes it into the page.
_HOST = re.compile(r"([a-z0-9_.-]+|\[[0-9a-f:.]+\])(:\d{1,5})?", re.IGNORECASE)

# Gradio's page needs inline scripts and eval. The policy blocks all traffic with other hosts.
_CONTENT_SECURITY_POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval' blob:; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; media-src 'self' data: blob:; "
    "font-src 'self' data:; connect-src 'self' data: blob:; object-src 'none'; base-uri 'self'; "
    "form-action 'self'; frame-src data:"
)
# A Space needs a visitor's page to be framable. The local user's never is, except by a local page.
_LOCAL_FRAME_POLICY = "; frame-ancestors 'self' http://localhost:* http://127.0.0.1:*"


def get_body_limit(path: str) -> int:
    """Return the limit in bytes. A route with more than `MAX_BODY_BYTES` must use `receive_file`."""
    for suffix, max_bytes in _BODY_LIMITS_BY_PATH_SUFFIX.items():
        if path.endswith(suffix):
            return max_bytes
    return MAX_BODY_BYTES


class SecurityMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        max_bytes = get_body_limit(scope["path"])
        size_error = HTTPException(413, f"The request is over {max_bytes >> 20} MB. Send less.")
        received_bytes = 0

        async def receive_with_limit() -> Message:
            nonlocal received_bytes
            message = await receive()
            received_bytes += len(message.get("body", b""))
            if received_bytes > max_bytes:
                raise size_error
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                _add_headers(MutableHeaders(scope=message), scope)
            await send(message)

        try:
            connection = HTTPConnection(scope)
            _check_origin(connection)
            _check_static_path(scope["path"])
            if int(connection.headers.get("content-length", 0)) > max_bytes:
                raise size_error
            await self._app(scope, receive_with_limit, send_with_headers)
        except HTTPException as error:
            response: ASGIApp = WebSocketClose(WS_1008_POLICY_VIOLATION)
            if scope["type"] == "http":
                response = JSONResponse({"detail": error.detail}, error.status_code)
            await response(scope, receive, send_with_headers)
        return None


def _check_static_path(path: str) -> None:
    if path.startswith(STATIC_PREFIXES) and not _STATIC_PATH.fullmatch(path):
        raise HTTPException(404)


def _check_origin(connection: HTTPConnection) -> None:
    headers = connection.headers
    hosts = {headers.get("host", "").lower(), get_public_host(connection).lower()}
    origin = headers.get("origin")
    try:
        if not all(_HOST.fullmatch(host) and urlsplit(f"//{host}").port != 0 for host in hosts):
            raise ValueError
        is_same_origin = origin is None or urlsplit(origin.lower()).netloc in hosts
    except ValueError:
        raise HTTPException(400, "The Host or Origin header is not valid.") from None
    # Only a browser sets Sec-Fetch-Site, and it stays true behind a proxy that rewrites Host.
    if not is_same_origin and headers.get("sec-fetch-site") != "same-origin":
        raise HTTPException(403, "A page on another site may not use this server.")


def _add_headers(headers: MutableHeaders, scope: Scope) -> None:
    is_local_user = scope.get("session", {}).get("owner") == LOCAL_OWNER
    frame_policy = _LOCAL_FRAME_POLICY if is_local_user else ""
    headers.setdefault("content-security-policy", _CONTENT_SECURITY_POLICY + frame_policy)
    headers["x-content-type-options"] = "nosniff"
    headers["referrer-policy"] = "same-origin"
    if not scope["path"].startswith(_CACHEABLE_PREFIXES):
        headers.setdefault("cache-control", "no-store")
