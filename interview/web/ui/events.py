"""Options, hidden fields and error handling that the screens' Gradio events share."""

import functools
import html
from collections.abc import Awaitable, Callable
from typing import Any, ParamSpec, TypeVar

import gradio as gr

from interview.domain.errors import HotseatError
from interview.session.manager import SessionManager
from interview.web.owners import get_connection

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

UNQUEUED: dict[str, Any] = {"queue": False, "show_progress": "hidden", "show_api": False}
"""Options for an event that responds in one request. Gradio stores none of its inputs or outputs."""
REPEATABLE: dict[str, Any] = UNQUEUED | {"trigger_mode": "multiple"}
"""Options for an idempotent handler. By default Gradio ignores a click while one is pending, and if that
one then fails, ignores every click after it."""


def get_session_manager(request: gr.Request) -> SessionManager:
    sessions: SessionManager = get_connection(request).app.state.sessions
    return sessions


def create_hidden_field(name: str) -> gr.Textbox:
    """Return a component that the page's scripts set with `setHiddenField(name, value)`."""
    return gr.Textbox(elem_id=f"hs-field-{name}", elem_classes="hs-hidden", container=False, interactive=True)


def create_view(name: str, placeholder_html: str = "") -> gr.HTML:
    """Return a container that the page's scripts fill with `drawView(name, html)`."""
    return gr.HTML(f"<div id='hs-{name}-view'>{placeholder_html}</div>", padding=False, elem_id=f"hs-{name}")


def show_errors(
    handler: Callable[Arguments, Awaitable[Result]],
) -> Callable[Arguments, Awaitable[Result]]:
    """Wrap `handler` so that a `HotseatError` appears as a toast, with its message escaped."""

    @functools.wraps(handler)
    async def wrapper(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        try:
            return await handler(*args, **kwargs)
        except HotseatError as error:
            raise gr.Error(html.escape(str(error)), print_exception=False) from None

    return wrapper
