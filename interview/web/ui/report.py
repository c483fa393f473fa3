"""The Report tab and its share link. `client/reports.js` fills the report and the coach."""

import asyncio
import ipaddress
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import gradio as gr

from interview.domain.errors import NotFound
from interview.report.templates import render_template
from interview.web.owners import build_public_url, get_owner, is_loopback
from interview.web.ui.events import REPEATABLE, create_view, get_session_manager, show_errors

ShareUpdates = tuple[Any, Any, Any]  # for the share button, the link and the revoke button


def build_report_tab(interview_id: gr.Textbox) -> None:
    with gr.Tab("Report", elem_id="hs-tab-report", render_children=True):
        gr.HTML(render_template("page/no_report_yet.html"), padding=False, elem_id="hs-no-report")
        with gr.Column(elem_id="hs-report-screen"):
            gr.HTML("<p id='hs-unsent' tabindex='0'></p>", padding=False, elem_id="hs-unsent-view")
            create_view("report")
            create_view("coach")
            _build_share_controls(interview_id)


def _build_share_controls(interview_id: gr.Textbox) -> None:
    with gr.Row(elem_id="hs-share"):
        share_button = gr.Button("Share by link", size="sm", elem_classes="hs-fit", visible=False)
        link_field = gr.Textbox(
            label="Shared link",
            interactive=False,
            show_copy_button=True,
            max_lines=1,
            visible=False,
            elem_id="hs-share-link",
        )
        revoke_button = gr.Button("Revoke link", size="sm", elem_classes="hs-fit", visible=False)
    controls = [share_button, link_field, revoke_button]
    # The buttons are hidden until `load_link` returns, so it cannot overwrite the result of a click.
    interview_id.change(load_link, interview_id, controls, **REPEATABLE)
    share_button.click(create_link, interview_id, controls, **REPEATABLE)
    revoke_button.click(revoke_link, interview_id, controls, **REPEATABLE)


@show_errors
async def load_link(interview_id: str, request: gr.Request) -> ShareUpdates:
    store = get_session_manager(request).services.store
    try:
        token = await asyncio.to_thread(store.get_share_token, interview_id, get_owner(request))
    except NotFound:  # `interview_id` is empty on the set-up screen
        return gr.update(visible=False), gr.update(visible=False), gr.update(visible=False)
    return _build_share_updates(token, request)


@show_errors
async def create_link(interview_id: str, request: gr.Request) -> ShareUpdates:
    sessions, owner = get_session_manager(request), get_owner(request)
    await sessions.get_ended_interview(interview_id, owner)
    token = await asyncio.to_thread(sessions.services.store.create_share_token, interview_id, owner)
    return _build_share_updates(token, request)


@show_errors
async def revoke_link(interview_id: str, request: gr.Request) -> ShareUpdates:
    store = get_session_manager(request).services.store
    await asyncio.to_thread(store.revoke_share_token, interview_id, get_owner(request))
    return _build_share_updates("", request)


def _build_share_updates(token: str, request: gr.Request) -> ShareUpdates:
    is_shared = bool(token)
    url = build_public_url(request, f"/shared/{token}") if is_shared else ""
    link_update = gr.update(value=url, info=describe_share_link(url), visible=is_shared)
    return gr.update(visible=not is_shared), link_update, gr.update(visible=is_shared)


def describe_share_link(url: str) -> str:
    """Return who can open `url`, judging by its host, and what they will see."""
    host = urlsplit(url).hostname or ""
    audience = "Anyone with this link can read the report"
    with suppress(ValueError):
        if ipaddress.ip_address(host).is_private:
            audience = "This link works only on your network. Anyone there who has it can read the report"
    if is_loopback(host) or host in ("0.0.0.0", "::"):
        audience = (
            "This link works only on this computer, so send the PDF to anyone else. It shows the report"
        )
    return (
        f"{audience}, with your name, resume lines, answers, code and, if the camera was on, "
        "the timeline of your facial signals."
    )
