"""The Code tab. No server event has the editor as an output: `client/editor.js` merges in stored code."""

from typing import Any

import gradio as gr

from interview.domain.code import Code
from interview.domain.turn import MAX_IDEMPOTENCY_KEY_CHARACTERS
from interview.report.templates import render_template
from interview.session import editor
from interview.web.owners import get_owner
from interview.web.ui.events import REPEATABLE, create_hidden_field, get_session_manager, show_errors

LANGUAGE_LABELS = {
    "python": "Python",
    "javascript": "JavaScript",
    "cpp": "C++",
    "sql": "SQL",
    "notes": "Notes",
}
SET_HIGHLIGHTING_SCRIPT = (
    "(value, name) => ({__type__: 'update', value, language: name === 'notes' ? 'markdown' : name})"
)


def build_code_tab() -> None:
    with gr.Tab("Code", elem_id="hs-tab-code", render_children=True):
        gr.HTML(
            "<div id='hs-problem' tabindex='0' role='region' aria-label='Problem'></div>",
            padding=False,
            elem_id="hs-problem-view",
        )
        source = gr.Code(
            language="python",
            label="Editor",
            show_label=False,
            interactive=True,
            lines=8,
            elem_id="hs-editor",
        )
        results = gr.HTML(padding=False, elem_id="hs-results")
        with gr.Row(elem_id="hs-code-actions"):
            language = gr.Dropdown(
                [(label, name) for name, label in LANGUAGE_LABELS.items()],
                value="python",
                label="Language",
                show_label=False,
                container=False,
                filterable=False,
            )
            run_button = gr.Button("Run", elem_classes="hs-fit")
            submit_button = gr.Button("Submit", variant="primary", elem_classes="hs-fit")
        fill_counter = create_hidden_field("editor")  # incremented when the editor must show new code
        # The interview whose code the editor holds, so that it is never saved to another.
        editor_interview_id = create_hidden_field("editor-interview-id")
        idempotency_key = gr.Textbox(visible=False)

    editor_state = [editor_interview_id, source, language]
    gr.on(
        [source.change, language.change],
        None,
        editor_state,
        js="(...state) => { hotseat.editor.saveCode(...state) }",
        trigger_mode="multiple",
        show_api=False,
    )
    run_button.click(run_examples, editor_state, results, **REPEATABLE)
    submit_button.click(
        submit_code,
        [*editor_state, idempotency_key],
        results,
        js="(...state) => hotseat.editor.prepareSubmission(...state)",
        **REPEATABLE,
    ).success(None, js="() => { hotseat.editor.confirmSubmission() }", show_api=False)
    fill_counter.change(
        None,
        editor_state,
        [*editor_state, results],
        js="(...state) => hotseat.editor.fillEditor(...state)",
        show_api=False,
    )
    language.change(None, [source, language], source, js=SET_HIGHLIGHTING_SCRIPT, show_api=False)


@show_errors
async def run_examples(interview_id: str, source: str | None, language: Any, request: gr.Request) -> str:
    session = await get_session_manager(request).get_session(interview_id, get_owner(request))
    result = await editor.run_code(session, Code(source=source or "", language=language))
    return render_template("page/results.html", result=result, hidden=False)


@show_errors
async def submit_code(
    interview_id: str, source: str | None, language: Any, idempotency_key: str | None, request: gr.Request
) -> str:
    session = await get_session_manager(request).get_session(interview_id, get_owner(request))
    code = Code(source=source or "", language=language)
    idempotency_key = (idempotency_key or "")[:MAX_IDEMPOTENCY_KEY_CHARACTERS]
    submission = await editor.submit_code(session, code, idempotency_key)
    return render_template("page/results.html", result=submission.result, hidden=True)
