"""An interview as JSON, Markdown and PDF."""

from datetime import tzinfo
from typing import Any

from interview.domain.interview import Interview
from interview.domain.turn import Turn
from interview.report.html import build_template_values, render_report
from interview.report.templates import TEMPLATES, render_template

FORMAT_VERSION = 1
COMMON_FIELDS = {"speaker", "text", "at", "round"}
INTERVIEWER_FIELDS = {"move", "why", "source", "pack", "persona", "problem", "eased", "worded_by", "heard"}
CANDIDATE_FIELDS = {"intent", "delivery", "submission", "original", "candidate_questions"}


def export_interview(interview: Interview) -> dict[str, Any]:
    return {
        "format": FORMAT_VERSION,
        **interview.model_dump(mode="json", include={"id", "created", "elapsed", "ended"}),
        "setup": interview.setup.model_dump(mode="json", exclude={"seen"}),
        "turns": [_export_turn(turn, interview.ended) for turn in interview.turns],
        **interview.model_dump(mode="json", include={"code", "report", "attempts"}),
    }


def _export_turn(turn: Turn, has_ended: bool) -> dict[str, Any]:
    fields = COMMON_FIELDS | (INTERVIEWER_FIELDS if turn.speaker == "interviewer" else CANDIDATE_FIELDS)
    # An assessment lists the key points, which would answer a question that is still open.
    if has_ended and turn.speaker == "candidate":
        fields.add("assessment")
    return turn.model_dump(mode="json", include=fields)


def render_markdown(interview: Interview, zone: tzinfo | None = None) -> str:
    """Dates are in `zone`, or in this machine's time zone when that is None."""
    return render_template("report.md", **build_template_values(interview, zone))


def render_pdf(interview: Interview, zone: tzinfo | None = None) -> bytes:
    from interview.providers.pdf import html_to_pdf

    css = (TEMPLATES / "paper.css").read_text(encoding="utf-8")
    return html_to_pdf(render_report(interview, "paper", zone), css)
