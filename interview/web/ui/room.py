"""The room screen. Gradio renders it once, and `client/room.js` then applies the server's updates."""

import gradio as gr

from interview.report.templates import render_template
from interview.web.ui.code import build_code_tab
from interview.web.ui.report import build_report_tab


def build_room_screen(interview_id: gr.Textbox) -> None:
    with gr.Row(elem_id="hs-room"):
        with gr.Column(elem_id="hs-stage"):
            _build_stage()
        with gr.Column(elem_id="hs-desk"):
            gr.HTML(render_template("page/closing.html"), padding=False, elem_id="hs-closing")
            with gr.Tabs(elem_id="hs-room-tabs"):
                with gr.Tab("Transcript", elem_id="hs-tab-transcript", render_children=True):
                    gr.HTML(render_template("page/transcript.html"), padding=False)
                build_code_tab()
                build_report_tab(interview_id)
        gr.HTML(
            "<aside id='hs-panel' aria-label='Behind the question' tabindex='0'></aside>",
            elem_id="hs-side",
            padding=False,
        )


def _build_stage() -> None:
    gr.HTML(render_template("page/stage.html"), padding=False, elem_id="hs-stage-view")
    with gr.Row(elem_id="hs-typing"):
        answer_field = gr.Textbox(
            label="Your answer",
            placeholder="Type your answer",
            show_label=False,
            container=False,
            max_lines=4,
            elem_id="hs-answer",
        )
        send_button = gr.Button("Send", elem_classes="hs-fit")
    with gr.Row(elem_id="hs-leaving"):
        gr.HTML(render_template("page/connection.html"), padding=False)
        end_button = gr.Button("End interview", elem_id="hs-end", elem_classes="hs-fit")

    send_triggers = [answer_field.submit, send_button.click]
    gr.on(send_triggers, None, js="() => { hotseat.sendTypedAnswer() }", show_api=False)
    end_button.click(None, js="() => { hotseat.endInterview() }", show_api=False)
