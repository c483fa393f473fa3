"""The HTML of the report, the coach and History, and the forms in it that `client/reports.js` posts."""

import asyncio
from hashlib import sha256
from typing import Annotated, Literal

from fastapi import APIRouter, Depends
from pydantic import BaseModel, Field, Json

from interview.domain.errors import BadInput, Conflict, HotseatError, NotFound
from interview.domain.interview import Interview
from interview.domain.setup import Seniority
from interview.domain.turn import MAX_IDEMPOTENCY_KEY_CHARACTERS
from interview.executors import scoring_executor
from interview.report import coach
from interview.report.history import PAGE_ROWS, render_comparison, render_history, render_replay
from interview.report.html import get_report, render_report
from interview.report.lessons import CoachContext
from interview.report.templates import render_template
from interview.session import practice
from interview.session.manager import SessionManager
from interview.session.sample import load_sample_interview
from interview.web.routes.dependencies import Owner
from interview.web.security import MAX_BODY_BYTES

MAX_COMPARED_INTERVIEWS = 8


class Form(BaseModel, str_max_length=MAX_BODY_BYTES):
    """Any limit on `str` also makes pydantic reject lone surrogates, which cannot be stored or sent."""


class ReportForm(Form):
    do: Literal["again", "correct", "undo", "rewrite"]
    turn: int
    text: str = ""


class CoachForm(Form):
    text: str
    earlier: tuple[str, ...] = ()  # the conversation so far: questions and replies, alternating
    context: Json[CoachContext] = CoachContext()


class DrillForm(Form):
    idempotency_key: str = Field("", max_length=MAX_IDEMPOTENCY_KEY_CHARACTERS)


class HistoryForm(Form):
    do: Literal["list", "retry", "rescore", "replay", "compare", "delete"]
    id: str = ""
    ids: tuple[str, ...] = ()  # the interviews to compare
    role: str = ""  # the filter
    shown: int = Field(PAGE_ROWS, ge=1)  # the number of rows
    rubric: str = ""
    level: Seniority | None = None


def create_router(sessions: SessionManager) -> APIRouter:
    router = APIRouter(prefix="/hotseat/views", include_in_schema=False)

    async def get_interview(interview_id: str, owner: Owner) -> Interview:
        return await sessions.get_ended_interview(interview_id, owner)

    @router.get("/sample")
    async def show_sample_report() -> dict[str, str]:
        interview = await scoring_executor.run(load_sample_interview)
        return {"html": await scoring_executor.run(render_report, interview)}

    @router.get("/report/{interview_id}")
    async def show_report(interview_id: str, owner: Owner) -> dict[str, str]:
        try:
            interview = await sessions.get_ended_interview(interview_id, owner)
        except (NotFound, Conflict):
            raise
        except HotseatError as error:
            return {"report": render_template("failed.html", cause=str(error)), "coach": "", "coachKey": ""}
        return await _render_report_views(sessions, interview, owner)

    @router.post("/report/{interview_id}", dependencies=[Depends(get_interview)])
    async def update_report(interview_id: str, form: ReportForm, owner: Owner) -> dict[str, str]:
        interview = await _apply_report_form(sessions, interview_id, form, owner)
        return await _render_report_views(sessions, interview, owner)

    @router.post("/coach/{interview_id}")
    async def ask_coach(
        interview: Annotated[Interview, Depends(get_interview)], form: CoachForm, owner: Owner
    ) -> dict[str, str]:
        exchanges = list(zip(form.earlier[::2], form.earlier[1::2], strict=False))
        assessor = sessions.services.models.get_assessor()
        llm = await sessions.services.get_llm(owner)
        reply = await coach.answer_question(interview, form.text, exchanges, assessor, llm, form.context)
        exchanges.append((form.text, reply.text))
        return {"html": coach.render_coach(interview, exchanges, reply.by, reply.context)}

    @router.post("/drill/{interview_id}")
    async def start_drill(interview_id: str, form: DrillForm, owner: Owner) -> dict[str, str]:
        session = await practice.start_drill(sessions, interview_id, owner, form.idempotency_key)
        return {"id": session.interview.id}

    @router.post("/history")
    async def update_history(form: HistoryForm, owner: Owner) -> dict[str, str]:
        return {"html": await _apply_history_form(sessions, form, owner)}

    return router


async def _render_report_views(sessions: SessionManager, interview: Interview, owner: str) -> dict[str, str]:
    has_llm = await asyncio.to_thread(sessions.services.credentials.has_llm, owner)

    def render_views() -> dict[str, str]:
        return {
            "report": render_report(interview, "own", has_llm=has_llm),
            "coach": coach.render_coach(interview),
            "coachKey": _compute_coach_key(interview),
        }

    return await scoring_executor.run(render_views)


def _compute_coach_key(interview: Interview) -> str:
    """Return a digest of all that the coach's replies may state. The page resets them when it changes."""
    report_json = get_report(interview).model_dump_json(exclude={"questions": {"__all__": {"rewrite"}}})
    return sha256(f"{interview.id} {report_json}".encode()).hexdigest()


async def _apply_report_form(
    sessions: SessionManager, interview_id: str, form: ReportForm, owner: str
) -> Interview:
    if form.do == "again":
        return await practice.answer_again(sessions, interview_id, owner, form.turn, form.text)
    if form.do == "correct":
        return await practice.correct_answer(sessions, interview_id, owner, form.turn, form.text)
    if form.do == "undo":
        return await practice.undo_correction(sessions, interview_id, owner, form.turn)
    return await practice.request_rewrite(sessions, interview_id, owner, form.turn)


async def _apply_history_form(sessions: SessionManager, form: HistoryForm, owner: str) -> str:
    """Return the HTML of a replay, a comparison or the updated list."""
    store = sessions.services.store
    if form.do == "replay":
        interview = await asyncio.to_thread(store.load, form.id, owner)
        return render_replay(interview, form.role)
    if form.do == "compare":
        if not 2 <= len(form.ids) <= MAX_COMPARED_INTERVIEWS:
            raise BadInput(f"Tick from 2 to {MAX_COMPARED_INTERVIEWS} interviews to compare.")
        interviews = [await sessions.get_ended_interview(interview_id, owner) for interview_id in form.ids]
        return await scoring_executor.run(render_comparison, interviews, form.rubric, form.level, form.role)
    if form.do == "retry":
        await sessions.get_ended_interview(form.id, owner)  # builds a report that is missing
    elif form.do == "rescore":
        await sessions.rescore_interview(form.id, owner)
    elif form.do == "delete":
        await sessions.delete_interview(form.id, owner)
    summaries = await asyncio.to_thread(store.list_summaries, owner)
    return await asyncio.to_thread(render_history, summaries, form.role, form.shown)
