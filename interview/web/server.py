"""The web server: the middleware, then the routes, and the Gradio page for every other path."""

import asyncio
import errno
import gc
import importlib
import io
import logging
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, redirect_stdout

import gradio as gr
import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.openapi.docs import get_swagger_ui_html
from fastapi.responses import JSONResponse
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from interview.domain.errors import BadInput, Conflict, HotseatError, NotFound, Unavailable
from interview.providers.unused_keys import find_unused_keys
from interview.services.container import Services
from interview.session.manager import SessionManager
from interview.settings import get_settings
from interview.storage.local_token import load_local_token
from interview.storage.store import open_store
from interview.web.gradio_allowlist import GradioAllowlist
from interview.web.launcher import announce_address
from interview.web.owners import OwnerMiddleware, is_private_server
from interview.web.plain_page import render_plain_page
from interview.web.routes import (
    api,
    camera,
    documents,
    downloads,
    health,
    page,
    rooms,
    sharing,
    signals,
    signin,
    views,
    voice,
)
from interview.web.security import SecurityMiddleware
from interview.web.ui.page import build_page

STATUS_CODES = {BadInput: 422, NotFound: 404, Conflict: 409, Unavailable: 503}
DEFAULT_PORT = 7860
SHUTDOWN_TIMEOUT_SECONDS = 3  # for requests in flight; a room's event stream never ends by itself
MAX_SOCKET_MESSAGE_BYTES = 1 << 20


def create_app(sessions: SessionManager, host: str, demo: gr.Blocks | None = None) -> FastAPI:
    """Build the app for a server that listens on `host`, which decides whether interviews expire.

    `demo` is the page to serve, by default `build_page()`.
    """
    is_private = is_private_server(host)
    sessions.services.store.expires_visitor_interviews = not is_private

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        sessions.services.jobs.start(get_settings().hotseat_run_jobs)
        yield
        await asyncio.to_thread(sessions.services.jobs.stop)
        # Here, because uvicorn re-raises SIGTERM after shutdown and no exit handler runs.
        await asyncio.to_thread(sessions.services.store.database.close)

    app = FastAPI(
        title="Hotseat",
        summary="Typed mock interviews. A cookie marks their owner, or send the local user's bearer token.",
        version="1",
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lifespan,
        exception_handlers={HotseatError: _handle_error, RequestValidationError: _handle_validation_error},
    )
    app.state.sessions = sessions
    app.state.local_token = load_local_token()
    app.add_middleware(
        OwnerMiddleware,
        cookie_secret=sessions.services.store.host.get_cookie_secret(),
        local_token=app.state.local_token,
        transfer_data=sessions.transfer_data,
        is_private=is_private,
    )
    app.add_middleware(SecurityMiddleware)
    for router in (
        api.create_router(sessions),
        health.create_router(sessions.services),
        page.create_router(sessions.services),
        rooms.router,
        voice.create_router(sessions.services),
        views.create_router(sessions),
        documents.create_router(sessions.services),
        downloads.create_router(sessions),
        camera.create_router(sessions),
        signals.create_router(sessions.services),
        sharing.create_router(sessions.services),
        signin.create_router(sessions),
    ):
        app.include_router(router)
    app.add_route("/api/docs", _show_api_docs, include_in_schema=False)
    app.mount("/api/docs", StaticFiles(packages=[("fastapi_swagger", "resources")]))
    _attach_gradio(app, demo or build_page())
    return app


def _attach_gradio(app: FastAPI, demo: gr.Blocks) -> None:
    """Start and stop `demo` with `app`, and serve it behind `GradioAllowlist`."""
    if get_settings().spaces_zero_gpu:
        # A ZeroGPU Space is stopped unless it reports its startup. The Space preinstalls `spaces`,
        # whose import patches `gr.mount_gradio_app` to send that report. No GPU is requested.
        importlib.import_module("spaces")
    with redirect_stdout(io.StringIO()):  # Gradio 5.50 prints a stray debugging line
        gr.mount_gradio_app(
            app, demo, "/", show_api=False, show_error=False, ssr_mode=False, mcp_server=False
        )
    mount = app.router.routes.pop()
    assert isinstance(mount, Mount) and isinstance(mount.app, FastAPI)
    mount.app.debug = False  # Gradio turns it on, which sends tracebacks to the client
    mount.app.state.sessions = app.state.sessions
    # A mount at / would match every path, and turn another route's 405 into a 404.
    app.router.default = GradioAllowlist(mount.app, demo)


async def _show_api_docs(_: Request) -> Response:
    return get_swagger_ui_html(
        openapi_url="/api/openapi.json",
        title="Hotseat API",
        swagger_js_url="/api/docs/swagger-ui-bundle.js",
        swagger_css_url="/api/docs/swagger-ui.css",
        swagger_favicon_url="/api/docs/favicon-32x32.png",
        swagger_ui_parameters={"validatorUrl": None, "defaultModelsExpandDepth": 0},
    )


async def _handle_error(request: Request, error: HotseatError) -> Response:
    matching_codes = (code for error_type, code in STATUS_CODES.items() if isinstance(error, error_type))
    status_code = next(matching_codes, 500)
    is_navigation = "text/html" in request.headers.get("accept", "")
    if is_navigation and not request.scope["path"].startswith("/api/"):  # a download opened in its own tab
        return render_plain_page("That cannot be opened", status_code, message=str(error))
    return JSONResponse({"detail": str(error)}, status_code)


async def _handle_validation_error(_: Request, error: RequestValidationError) -> Response:
    first_error = error.errors()[0]
    if first_error["type"] in ("json_invalid", "model_attributes_type"):
        return JSONResponse({"detail": "Send a JSON object, with Content-Type: application/json."}, 422)
    field = next((part for part in reversed(first_error["loc"]) if isinstance(part, str)), "request")
    return JSONResponse({"detail": f"{field}: {first_error['msg']}."}, 422)


def serve(
    host: str | None = None,
    port: int | None = None,
    open_browser: bool = False,
    demo: gr.Blocks | None = None,
) -> None:
    host = host or ("0.0.0.0" if get_settings().space_id else "127.0.0.1")
    with _create_listener(host, DEFAULT_PORT if port is None else port) as listener:
        sessions = SessionManager(Services(open_store()))
        app = create_app(sessions, host, demo)
        config = uvicorn.Config(
            app,
            log_level="warning",  # an access log would hold share links and the token
            server_header=False,
            proxy_headers=False,
            timeout_graceful_shutdown=SHUTDOWN_TIMEOUT_SECONDS,
            timeout_keep_alive=75,  # longer than a proxy's, or it reuses a connection as it closes
            ws_max_size=MAX_SOCKET_MESSAGE_BYTES,
        )
        logging.getLogger("uvicorn.error").addFilter(_should_log)
        sessions.services.start_loading_models()
        gc.freeze()  # a full collection over all that was imported would stall the audio
        for unused_key in find_unused_keys():
            print(unused_key.format_hint(), file=sys.stderr)
        announce_address(host, listener.getsockname()[1], app.state.local_token, open_browser)
        with closing(sessions.services.store.database):  # a second Ctrl-C skips the lifespan's shutdown
            uvicorn.Server(config).run([listener])


def _should_log(record: logging.LogRecord) -> bool:
    """Drop the traceback that uvicorn logs when it cancels an open event stream at shutdown."""
    error = record.exc_info[1] if record.exc_info else None
    return "timeout graceful shutdown exceeded" not in f"{record.msg} {error}"


def _create_listener(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Unavailable(
                f"Port {port} is in use. Stop the program that has it, or choose another with --port."
            ) from error
        raise Unavailable(
            f"Cannot listen on {host}:{port} ({error.strerror}). Check --host and --port."
        ) from error
    # asyncio sets this only on sockets of its own making. Without it, each reply waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
