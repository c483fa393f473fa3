"""The Signals tab. `signals.js` sends its files to `routes/signals.py`."""

import gradio as gr

from interview.expression.events import EVENT_HEADER
from interview.expression.table import HEADER
from interview.report.templates import render_template
from interview.web.security import MAX_VIDEO_BYTES


def build_signals_tab() -> None:
    html = render_template(
        "page/signals.html", header=HEADER, event_header=EVENT_HEADER, max_bytes=MAX_VIDEO_BYTES
    )
    with gr.Tab("Signals", elem_id="hs-tab-signals"):
        gr.HTML(html, padding=False)
