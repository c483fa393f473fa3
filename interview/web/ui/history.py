"""The History tab. `client/reports.js` fills it from `routes/views.py`."""

import gradio as gr

from interview.report.templates import render_template
from interview.web.ui.events import create_view


def build_history_tab() -> None:
    with gr.Tab("History", elem_id="hs-tab-history", render_children=True) as tab:
        create_view("history", render_template("waiting.html", words="Fetching your interviews…"))
    tab.select(None, js="() => { hotseat.loadHistory() }", show_api=False)
