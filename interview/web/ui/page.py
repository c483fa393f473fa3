"""The Gradio page: its tabs, and the screens inside them."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

import gradio as gr

from interview.report.templates import render_template
from interview.settings import ASSETS
from interview.web.ui.events import create_hidden_field
from interview.web.ui.history import build_history_tab
from interview.web.ui.room import build_room_screen
from interview.web.ui.setup import build_setup_screen
from interview.web.ui.shell import remove_external_resources
from interview.web.ui.signals import build_signals_tab
from interview.web.ui.theme import create_theme

WEB_DIRECTORY = ASSETS / "web"
TABS_ELEMENT_ID = "hs-tabs"


def build_page() -> gr.Blocks:
    """Return the page. It holds no services: its handlers get them from each request."""
    remove_external_resources()
    module_names = [path.name for path in sorted(WEB_DIRECTORY.glob("client/*.js"))]
    page = gr.Blocks(
        title="Hotseat",
        theme=create_theme(),
        css_paths=sorted(WEB_DIRECTORY.glob("*.css"), key=lambda path: (path.stem != "page", path.stem)),
        head=render_template("page/head.html", modules=module_names),
        analytics_enabled=False,
        fill_width=True,
    )
    with page, gr.Column(elem_id="hs-app"):
        # The browser sets this, so each handler must check it against the request's owner.
        interview_id = create_hidden_field("interview-id")
        gr.HTML(render_template("page/masthead.html"), elem_id="hs-masthead", padding=False)
        gr.HTML(render_template("page/indicators.html"), elem_id="hs-indicators-view", padding=False)
        with gr.Tabs(elem_id=TABS_ELEMENT_ID):
            with gr.Tab("Interview", elem_id="hs-tab-interview"):
                build_setup_screen(page, interview_id)
                build_room_screen(interview_id)
            build_history_tab()
            build_signals_tab()
        interview_id.change(None, interview_id, js="id => { hotseat.openInterview(id) }", show_api=False)
        page.load(None, js=_build_loader_script(), show_api=False)
    return page


@contextmanager
def add_tab(page: gr.Blocks, label: str) -> Iterator[gr.Tab]:
    """Open a new top-level tab of `page`, for the components and events in the `with` block."""
    (tabs,) = (
        block
        for block in page.blocks.values()
        if isinstance(block, gr.Tabs) and block.elem_id == TABS_ELEMENT_ID
    )
    with page, tabs, gr.Tab(label) as tab:
        yield tab


def _build_loader_script() -> str:
    """Return a handler that imports client/main.js, and then the scripts that depend on it."""
    script_names = ["client/main.js", *(path.name for path in sorted(WEB_DIRECTORY.glob("*.js")))]
    return f"""async () => {{
        for (const name of {json.dumps(script_names)}) {{
            await import(new URL("hotseat/static/" + name, location));
        }}
        hotseat.start();
    }}"""
