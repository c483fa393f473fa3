"""Identifies a request's owner: the local user by their token, and anyone else by a signed cookie."""

import hmac
import ipaddress
import secrets
from collections.abc import Awaitable, Callable
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from itsdangerous import BadData, URLSafeTimedSerializer
from starlette.datastructures import URL, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from interview.domain.errors import Unavailable
from interview.domain.owners import LOCAL_OWNER, VISITOR_PREFIX
from interview.settings import get_settings
from interview.storage.local_token import TOKEN_PREFIX
from interview.web.plain_page import render_plain_page

if TYPE_CHECKING:
    import gradio as gr

COOKIE_NAME = "hotseat"
COOKIE_TTL_SECONDS = 30 * 24 * 3600
PERSISTENT_COOKIE_TTL_SECONDS = 400 * 24 * 3600  # the maximum that browsers accept
# Scripts and styles load in parallel. If each could set a new cookie, the last response would win.
_COOKIELESS_PREFIXES = (
    "/assets/",
    "/static/",
    "/hotseat/static/",
    "/shared/",
    "/healthz",
    "/readyz",
    "/favicon.ico",
)
_INVALID_TOKEN_MESSAGE = (
    "The token is not this server's. Use the address printed at start, or HOTSEAT_HOME/token."
)

CookieSession = dict[str, Any]


def get_owner(request: "gr.Request | HTTPConnection") -> str:
    return str(get_cookie_session(request)["owner"])


def get_cookie_session(request: "gr.Request | HTTPConnection") -> CookieSession:
    """Return the cookie's contents. If a route changes them, its response sets a new cookie."""
    return get_connection(request).session


def has_valid_cookie(request: "gr.Request | HTTPConnection") -> bool:
    return bool(get_connection(request).scope.get("has_valid_cookie"))


def create_visitor_id() -> str:
    return VISITOR_PREFIX + secrets.token_hex(16)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_private_server(bind_host: str) -> bool:
    """Return whether a server that listens on `bind_host` is meant for this machine alone."""
    return is_loopback(bind_host) and not get_settings().hotseat_shared


def is_https(connection: HTTPConnection) -> bool:
    forwarded_scheme = connection.headers.get("x-forwarded-proto", "").split(",")[0].strip()
    scheme = forwarded_scheme or connection.scope["scheme"]
    return scheme in ("https", "wss")


def get_public_host(connection: HTTPConnection) -> str:
    """Return the host and port in the visitor's address bar."""
    headers = connection.headers
    forwarded_host = headers.get("x-forwarded-host", "").split(",")[0].strip()
    return forwarded_host or headers.get("host", "")


def build_public_url(request: "gr.Request | HTTPConnection", path: str) -> str:
    connection = get_connection(request)
    scheme = "https" if is_https(connection) else "http"
    return f"{scheme}://{get_public_host(connection)}{path}"


class OwnerMiddleware:
    """Gives each request a session, and so an owner.

    Only `local_token` authenticates the local user: a proxy can make any request look like a direct one.
    `transfer_data(visitor, owner)` is awaited when a visitor's browser presents the token.
    """

    def __init__(
        self,
        app: ASGIApp,
        cookie_secret: str,
        local_token: str | None,
        transfer_data: Callable[[str, str], Awaitable[None]],
        is_private: bool,
    ) -> None:
        self._app = app
        self._signer = URLSafeTimedSerializer(cookie_secret)
        self._token_digest = _hash_token(local_token) if local_token else None
        self._transfer_data = transfer_data
        self._is_private = is_private

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        scheme, _, credentials = connection.headers.get("authorization", "").partition(" ")
        bearer_token = credentials.strip() if scheme.lower() == "bearer" else ""
        if self._is_local_token(bearer_token):
            scope["session"] = {"owner": LOCAL_OWNER}
            return await self._app(scope, receive, send)
        # A bearer token without the prefix belongs to an authenticating proxy, and is ignored.
        if bearer_token.startswith(TOKEN_PREFIX) and scope["type"] == "http":
            rejection = JSONResponse({"detail": _INVALID_TOKEN_MESSAGE}, 401, {"WWW-Authenticate": "Bearer"})
            return await rejection(scope, receive, send)

        received_session = self._read_cookie(connection.cookies.get(COOKIE_NAME, ""))
        scope["has_valid_cookie"] = bool(received_session)
        session = dict(received_session) or {"owner": create_visitor_id()}
        scope["session"] = session

        async def send_with_cookie(message: Message) -> None:
            # Opening the page renews the cookie.
            needs_cookie = session != received_session or scope["path"] == "/"
            may_set_cookie = not scope["path"].startswith(_COOKIELESS_PREFIXES)
            if message["type"] == "http.response.start" and needs_cookie and may_set_cookie:
                MutableHeaders(scope=message).append("set-cookie", self._build_cookie(session, connection))
            await send(message)

        is_login = scope["type"] == "http" and scope["path"] == "/" and "token" in connection.query_params
        app = await self._log_in(connection) if is_login else self._app
        return await app(scope, receive, send_with_cookie)

    async def _log_in(self, connection: HTTPConnection) -> Response:
        """Exchange `?token=` for a cookie, and redirect so that the token leaves the address bar."""
        if not self._is_local_token(connection.query_params["token"]):
            return render_plain_page("This link does not work", 403, message=_INVALID_TOKEN_MESSAGE)
        if (visitor := get_owner(connection)).startswith(VISITOR_PREFIX):
            try:
                await self._transfer_data(visitor, LOCAL_OWNER)
            except Unavailable as error:  # the visitor's cookie is kept, so a reload can still transfer
                return render_plain_page("Your history cannot be opened", 503, message=str(error))
        connection.session.clear()
        connection.session.update(owner=LOCAL_OWNER, token_digest=self._token_digest)
        return RedirectResponse(URL(f"/?{connection.url.query}").remove_query_params("token"), 303)

    def _is_local_token(self, token: str) -> bool:
        return self._token_digest is not None and hmac.compare_digest(_hash_token(token), self._token_digest)

    def _read_cookie(self, cookie: str) -> CookieSession:
        try:
            session = dict(self._signer.loads(cookie, max_age=PERSISTENT_COOKIE_TTL_SECONDS))
            self._signer.loads(cookie, max_age=self._get_cookie_lifetime(session))
        except BadData:
            return {}
        # Replacing the token revokes the cookies that were issued for the previous one.
        if session["owner"] == LOCAL_OWNER and session["token_digest"] != self._token_digest:
            return {}
        return session

    def _get_cookie_lifetime(self, session: CookieSession) -> int:
        is_persistent = self._is_private or session["owner"] == LOCAL_OWNER
        return PERSISTENT_COOKIE_TTL_SECONDS if is_persistent else COOKIE_TTL_SECONDS

    def _build_cookie(self, session: CookieSession, connection: HTTPConnection) -> str:
        # A frame on another site keeps only a Secure, partitioned cookie. Browsers send Sec-Fetch-Dest
        # just where they would accept one: over HTTPS and on localhost.
        is_framable = is_https(connection) or connection.headers.get("sec-fetch-dest") == "iframe"
        same_site = "SameSite=None; Secure; Partitioned" if is_framable else "SameSite=Lax"
        max_age = self._get_cookie_lifetime(session)
        return (
            f"{COOKIE_NAME}={self._signer.dumps(session)}; Path=/; Max-Age={max_age}; HttpOnly; {same_site}"
        )


def _hash_token(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def get_connection(request: "gr.Request | HTTPConnection") -> HTTPConnection:
    connection = request if isinstance(request, HTTPConnection) else request.request
    assert connection is not None
    return connection
