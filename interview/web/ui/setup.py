"""The first screen: the sample, and the form that starts an interview."""

import json
from typing import Any

import gradio as gr

from interview.content.personas import list_persona_labels
from interview.documents.limits import MAX_BYTES
from interview.domain.resume import MIN_CONFIDENCE, Job, Resume
from interview.domain.setup import Kind, PauseTolerance, Seniority, Setup, validate_setup
from interview.executors import parsing_executor
from interview.report.templates import render_template
from interview.resume.corrections import read_corrected_resume
from interview.resume.job import read_job_text
from interview.resume.reader import read_resume_text
from interview.session.sample import SAMPLE_SETUP, load_sample_resume
from interview.web.owners import get_owner
from interview.web.ui.account import build_account_footer
from interview.web.ui.events import (
    REPEATABLE,
    create_hidden_field,
    create_view,
    get_session_manager,
    show_errors,
)

DEFAULT_SETUP = Setup()
LEVEL_LABELS = {
    Seniority.JUNIOR: "Junior",
    Seniority.MID: "Mid-level",
    Seniority.SENIOR: "Senior",
    Seniority.LEAD: "Lead",
}
KIND_LABELS = {
    Kind.MIXED: "Mixed",
    Kind.BEHAVIORAL: "Behavioral",
    Kind.TECHNICAL: "Technical",
    Kind.SYSTEM_DESIGN: "System design",
    Kind.CASE: "Case",
    Kind.CORE: "Core fundamentals",
    Kind.HR: "HR",
    Kind.FULL: "Full loop (3 rounds)",
}
PATIENCE_LABELS = {
    PauseTolerance.NORMAL: "Normal",
    PauseTolerance.PATIENT: "Patient",
    PauseTolerance.VERY_PATIENT: "Very patient",
}


def build_setup_screen(page: gr.Blocks, interview_id: gr.Textbox) -> None:
    """Starting an interview sets `interview_id`, which opens its room."""
    idempotency_key = gr.Textbox(visible=False)  # each event's `js` supplies the value
    with gr.Column(elem_id="hs-setup"):
        with gr.Row(elem_id="hs-welcome"):
            with gr.Column(elem_id="hs-pitch"):
                _build_introduction(interview_id, idempotency_key)
            with gr.Column(elem_id="hs-form"):
                recipients = _build_form(page, interview_id, idempotency_key)
        build_account_footer(recipients)
    with gr.Column(elem_id="hs-sample"):
        back_button = gr.Button("Back", size="sm", elem_classes="hs-fit")
        create_view("sample-report", render_template("page/sample_wait.html"))
    back_button.click(None, js="() => { hotseat.showScreen('setup') }", show_api=False)


def _build_introduction(interview_id: gr.Textbox, idempotency_key: gr.Textbox) -> None:
    gr.HTML(render_template("page/pitch.html"), padding=False)
    with gr.Row(elem_id="hs-tries"):
        sample_button = gr.Button("Try a sample interview", variant="primary", size="lg", min_width=220)
        report_button = gr.Button("See a sample report", size="lg", min_width=200)
    gr.HTML(render_template("page/promises.html"), padding=False)
    sample_button.click(
        start_sample,
        idempotency_key,
        interview_id,
        js="() => hotseat.prepareInterview('speak')",
        **REPEATABLE,
    )
    report_button.click(None, js="() => { hotseat.showSampleReport() }", show_api=False)


@show_errors
async def start_sample(idempotency_key: str, request: gr.Request) -> str:
    resume = await parsing_executor.run(load_sample_resume)
    sessions = get_session_manager(request)
    session = await sessions.start_interview(get_owner(request), SAMPLE_SETUP, resume, None, idempotency_key)
    return session.interview.id


def _build_form(page: gr.Blocks, interview_id: gr.Textbox, idempotency_key: gr.Textbox) -> gr.HTML:
    """Return the component that says who receives the resume, for `build_account_footer` to fill."""
    gr.HTML("<h2>Or bring your own</h2>", padding=False)
    _build_drop_zone("resume", "Choose or drop your resume", "PDF, Word, ODT, text, LaTeX or a photo")
    recipients = gr.HTML(padding=False, elem_id="hs-recipients")
    gr.HTML(
        render_template("page/resume_found.html", min_confidence=MIN_CONFIDENCE),
        padding=False,
        elem_id="hs-resume-editor",
    )
    resume_json = create_hidden_field("resume")
    resume_json.change(
        None, js=_build_script("entries", "renderResume()"), trigger_mode="multiple", show_api=False
    )
    with gr.Accordion("Or paste your resume", open=False, elem_id="hs-resume-fold"):
        resume_text = _build_text_box("Resume text", "resume", lines=6)
        gr.Button("Show what is read", size="sm", elem_id="hs-resume-read", elem_classes="hs-fit")
    fields: dict[str, gr.components.Component] = {}
    with gr.Row():
        fields["role"] = gr.Textbox(label="Role", placeholder="From your resume", max_lines=1, max_length=120)
        fields["level"] = _build_dropdown("Level", LEVEL_LABELS, DEFAULT_SETUP.level)
    with gr.Row():
        fields["kind"] = _build_dropdown("Interview kind", KIND_LABELS, DEFAULT_SETUP.kind)
        fields["mode"] = gr.Radio(
            [("Speak", "speak"), ("Type", "type")], value="speak", label="Answer by", elem_id="hs-mode"
        )
    with gr.Accordion("Job, company, interviewer and length", open=False):
        job_text = _build_text_box("Job description", "job", lines=3)
        _build_drop_zone("job", "Or upload the job description")
        fields |= _build_advanced_fields()
    start_button = gr.Button("Start interview", variant="primary", size="lg", elem_id="hs-start")

    documents = {"resume_json": resume_json, "resume_text": resume_text, "job_text": job_text}
    _persist_draft(page, documents | fields)

    @show_errors
    async def start_interview(request: gr.Request, key: str, *values: Any) -> str:
        document_values, field_values = values[: len(documents)], values[len(documents) :]
        options = dict(zip(fields, field_values, strict=True))
        options["questions"] = (options["questions"] or "").strip() or None
        setup = validate_setup(options)
        resume, job = await parsing_executor.run(_read_documents, *document_values)
        sessions = get_session_manager(request)
        session = await sessions.start_interview(get_owner(request), setup, resume, job, key)
        return session.interview.id

    mode_index = [*documents, *fields].index("mode")
    start_button.click(
        start_interview,
        [idempotency_key, *documents.values(), *fields.values()],
        interview_id,
        js=f"(_, ...values) => [hotseat.prepareInterview(values[{mode_index}]), ...values]",
        **REPEATABLE,
    )
    return recipients


def _read_documents(resume_json: str, resume_text: str, job_text: str) -> tuple[Resume | None, Job | None]:
    """`resume_json` takes precedence over `resume_text`, which the page hides while it has entries."""
    resume = read_corrected_resume(resume_json) if resume_json else None
    if resume is None and resume_text.strip():
        resume = read_resume_text(resume_text)
    job = read_job_text(job_text) if job_text.strip() else None
    return resume, job


def _build_script(module_name: str, call: str) -> str:
    """Return a handler that evaluates `call` on a client module. It may run before `hotseat` exists."""
    module = f'await import(new URL("hotseat/static/client/{module_name}.js", location))'
    return f"async (...values) => ({module}).{call}"


def _persist_draft(page: gr.Blocks, fields: dict[str, Any]) -> None:
    """Save `fields` in the browser on each change, and restore them on load. The server is not called."""
    components = list(fields.values())
    names_json = json.dumps(list(fields))
    restore_script = _build_script("draft", f"restoreDraft({names_json}, values)")
    save_script = _build_script("draft", f"saveDraft({names_json}, values)")
    page.load(None, components, components, js=restore_script, show_api=False)
    changes = [component.change for component in components]
    gr.on(changes, None, components, js=save_script, trigger_mode="multiple", show_api=False)


def _build_advanced_fields() -> dict[str, gr.components.Component]:
    fields: dict[str, gr.components.Component] = {}
    with gr.Row():
        fields["company"] = gr.Textbox(label="Company", max_lines=1, max_length=120)
        fields["persona"] = _build_dropdown("Interviewer", list_persona_labels(), DEFAULT_SETUP.persona)
    with gr.Row():
        fields["minutes"] = gr.Number(DEFAULT_SETUP.minutes, label="Minutes", precision=0)
        fields["questions"] = gr.Textbox(label="Or a number of questions", max_lines=1, max_length=3)
    fields["patience"] = _build_dropdown("Patience with pauses", PATIENCE_LABELS, DEFAULT_SETUP.patience)
    fields["ease_off"] = gr.Checkbox(DEFAULT_SETUP.ease_off, label="Ease off when the camera shows strain")
    return fields


def _build_dropdown(label: str, choices: dict[Any, str], default: str) -> gr.Dropdown:
    options = [(name, str(value)) for value, name in choices.items()]
    return gr.Dropdown(options, value=str(default), label=label, filterable=False)


def _build_drop_zone(kind: str, title: str, hint: str = "") -> None:
    """`client/documents.js` uploads the chosen file, and shows what was read from it."""
    gr.HTML(
        render_template("page/drop.html", kind=kind, title=title, hint=hint, max_bytes=MAX_BYTES),
        padding=False,
    )


def _build_text_box(label: str, kind: str, lines: int) -> gr.Textbox:
    return gr.Textbox(
        label=label,
        placeholder="Paste it here",
        lines=lines,
        max_lines=8,
        autoscroll=False,
        elem_id=f"hs-{kind}-text",
    )
