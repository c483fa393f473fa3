"""Forwards only the allowed requests to Gradio's app.

fastrtc requires Gradio 5, whose file, proxy, login and form routes have vulnerabilities that only later
versions fix. The page, its static files and its events are allowed, and every other route is a 404.
"""

import json
import re
from hashlib import sha256
from typing import Any

import gradio as gr
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from interview.web.owners import get_owner

# `SecurityMiddleware` has already validated the path of each file under /assets and /static.
_PAGE_PATH = re.compile(
    r"/(config|theme\.css|favicon\.ico|manifest\.json|gradio_api/info|(assets|static)/.+)?"
)
_HEARTBEAT_PREFIX = "/gradio_api/heartbeat/"
_QUEUE_STREAM_PATH = "/gradio_api/queue/data"
_DIRECT_EVENT_PATH = "/gradio_api/run/predict"
_QUEUED_EVENT_PATH = "/gradio_api/queue/join"
_CANCEL_PATHS = ("/gradio_api/cancel", "/gradio_api/reset")
_EVENT_FIELDS = ("fn_index", "data", "event_data", "trigger_id")

JsonObject = dict[str, Any]


class GradioAllowlist:
    """Also binds each Gradio session, and so its `gr.State` and queued results, to the request's owner."""

    def __init__(self, gradio_app: ASGIApp, page: gr.Blocks) -> None:
        config: Any = page.get_config_file()
        self._gradio_app = gradio_app
        self._events = {event["id"]: event for event in config["dependencies"] if event["backend_fn"]}
        self._state_ids = {block["id"] for block in config["components"] if block["type"] == "state"}
        self._has_sessions = bool(self._state_ids) or any(event["queue"] for event in self._events.values())
        self._has_dynamic_events = any(event["render_id"] is not None for event in self._events.values())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            raise HTTPException(404)
        request = Request(scope, receive)
        method, path = request.method, scope["path"]
        query = ""  # the client's is never forwarded: Gradio's `deep_link` parameter names a file to read
        if method == "POST" and path in (_DIRECT_EVENT_PATH, _QUEUED_EVENT_PATH):
            event = self._validate_event(request, await _read_json(request))
            receive = _replace_body(receive, event)
        elif method in ("GET", "HEAD") and _PAGE_PATH.fullmatch(path):
            pass
        elif not self._has_sessions:  # the stock page needs none of the routes below
            raise HTTPException(404)
        elif method == "POST" and path in _CANCEL_PATHS:
            body = await _read_json(request)
            body["session_hash"] = _bind_session(request, body.get("session_hash"))
            receive = _replace_body(receive, body)
        elif method == "GET" and path == _QUEUE_STREAM_PATH:
            query = f"session_hash={_bind_session(request, request.query_params.get('session_hash'))}"
        elif method == "GET" and path.startswith(_HEARTBEAT_PREFIX):
            path = _HEARTBEAT_PREFIX + _bind_session(request, path.removeprefix(_HEARTBEAT_PREFIX))
        else:
            raise HTTPException(404)
        await self._gradio_app({**scope, "path": path, "query_string": query.encode()}, receive, send)

    def _validate_event(self, request: Request, body: JsonObject) -> JsonObject:
        """Return the fields of `body` to forward, if it is a call of one of the page's events."""
        fn_index, data = body.get("fn_index"), body.get("data")
        is_queued = request.scope["path"] == _QUEUED_EVENT_PATH
        if not (isinstance(fn_index, int) and isinstance(data, list)):
            raise HTTPException(400, "An event needs an integer fn_index and a data array.")
        event = self._events.get(fn_index)
        if event is None:  # `gr.render` adds events to a session, and not to the page
            is_valid = needs_session = self._has_dynamic_events
        else:
            is_valid = len(event["inputs"]) == len(data) and (event["queue"] or not is_queued)
            needs_session = is_queued or not self._state_ids.isdisjoint(event["inputs"] + event["outputs"])
        if not is_valid:
            raise HTTPException(400, "The page has no such event. Reload it.")
        fields = {name: body[name] for name in _EVENT_FIELDS if name in body}
        # A session keeps the last value of each input and output, which would include resumes and API keys.
        if needs_session:
            fields["session_hash"] = _bind_session(request, body.get("session_hash"))
        return fields


def _bind_session(request: Request, session_hash: object) -> str:
    """Return the name under which Gradio stores `session_hash`. No other owner's request can produce it."""
    return sha256(json.dumps([get_owner(request), session_hash]).encode()).hexdigest()


async def _read_json(request: Request) -> JsonObject:
    try:
        body = json.loads(await request.body(), object_hook=_reject_file)
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise HTTPException(400, "An event's body must be a JSON object.")
    return body


def _reject_file(value: JsonObject) -> JsonObject:
    """Gradio reads any `path` in an event's data, and downloads it if it is a URL."""
    if "path" in value:
        raise HTTPException(400, "An event cannot name a file.")
    return value


def _replace_body(receive: Receive, body: JsonObject) -> Receive:
    unread_messages: list[Message] = [{"type": "http.request", "body": json.dumps(body).encode()}]

    async def receive_replacement() -> Message:
        return unread_messages.pop() if unread_messages else await receive()

    return receive_replacement
