"""The HTTP API: typed interviews on the same sessions as the page."""

import asyncio
from itertools import islice
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Header
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ConfigDict, Field, model_validator

from interview.content.problems import PublicProblem, load_problems
from interview.domain.interview import MAX_ANSWER_CHARACTERS, Interview, Summary
from interview.domain.report import Report
from interview.domain.setup import Kind, Seniority, validate_setup
from interview.domain.turn import MAX_IDEMPOTENCY_KEY_CHARACTERS, Move
from interview.executors import parsing_executor
from interview.report.export import export_interview
from interview.report.html import get_report
from interview.resume.job import read_job_text
from interview.resume.reader import read_resume_text
from interview.session.manager import SessionManager
from interview.web.routes.dependencies import Owner

MAX_DOCUMENT_CHARACTERS = 200_000


class _RequestBody(BaseModel, extra="forbid"):
    @model_validator(mode="before")
    @classmethod
    def _truncate_fields(cls, body: object) -> object:
        """Keep enough fields to report one unknown. An error for each would be 100 times the body's size."""
        if not isinstance(body, dict):
            return body
        return dict(islice(body.items(), len(cls.model_fields) + 1))


class NewInterview(_RequestBody):
    """Every field is optional."""

    model_config = ConfigDict(
        json_schema_extra={"examples": [{"role": "Nurse", "kind": "behavioral", "questions": 4}]}
    )

    role: str | None = Field(None, max_length=120, description="Otherwise taken from the job or the resume.")
    level: Seniority | None = None
    company: str | None = Field(None, max_length=120)
    kind: Kind | None = None
    questions: int | None = Field(
        None, ge=1, le=500, strict=True, description="A follow-up counts. Otherwise it runs for 20 minutes."
    )
    resume_text: str | None = Field(None, max_length=MAX_DOCUMENT_CHARACTERS)
    job_text: str | None = Field(None, max_length=MAX_DOCUMENT_CHARACTERS)


class Answer(_RequestBody):
    text: str = Field(min_length=1, max_length=MAX_ANSWER_CHARACTERS, examples=["I led the move to nights."])


class ExportedTurn(BaseModel, extra="allow"):
    speaker: Literal["interviewer", "candidate"]
    text: str
    move: Move | None = None
    why: str | None = None
    source: str | None = Field(None, description="The resume line behind a question.")


class Export(BaseModel, extra="allow"):
    """The same JSON as the report's download."""

    format: Literal[1]
    id: str
    ended: bool
    setup: dict[str, Any]
    turns: list[ExportedTurn]
    report: Report | None


class Failure(BaseModel):
    detail: str = Field(description="The cause, and what to do about it.")


_ERROR_DESCRIPTIONS = {
    400: "The request is malformed.",
    404: "It does not exist, or it is someone else's.",
    409: "The interview has ended, has not ended yet, or has moved on.",
    413: "The request is too large.",
    422: "What was sent cannot be used.",
    503: "The database cannot be used just now. Try again.",
}


IdempotencyKey = Annotated[
    str,
    Header(
        max_length=MAX_IDEMPOTENCY_KEY_CHARACTERS,
        description="Unique to this request. A retry with the same key stores nothing more.",
    ),
]


def create_router(sessions: SessionManager) -> APIRouter:
    """A route's name, parameter names and docstring are part of the OpenAPI document."""
    router = APIRouter(
        prefix="/api",
        responses={
            status: {"model": Failure, "description": text} for status, text in _ERROR_DESCRIPTIONS.items()
        },
        tags=["Interviews"],
    )

    @router.post("/interviews", response_model=Export)
    async def start_an_interview(
        owner: Owner, new: NewInterview | None = None, idempotency_key: IdempotencyKey = ""
    ) -> JSONResponse:
        """Returns the export, with the first question as its only turn."""
        fields = new.model_dump(exclude_none=True) if new else {}
        resume_text, job_text = fields.pop("resume_text", ""), fields.pop("job_text", "")
        setup = validate_setup(fields)
        resume = await parsing_executor.run(read_resume_text, resume_text) if resume_text.strip() else None
        job = await parsing_executor.run(read_job_text, job_text) if job_text.strip() else None
        session = await sessions.start_interview(owner, setup, resume, job, idempotency_key)
        return _create_export_response(session.interview)

    @router.get("/interviews")
    async def list_your_interviews(owner: Owner) -> list[Summary]:
        """Newest first."""
        return await asyncio.to_thread(sessions.services.store.list_summaries, owner)

    @router.get("/interviews/{id}", response_model=Export)
    async def get_an_interview(id: str, owner: Owner) -> JSONResponse:
        session = await sessions.get_session(id, owner)
        return _create_export_response(session.interview)

    @router.delete("/interviews/{id}", status_code=204)
    async def delete_an_interview(id: str, owner: Owner) -> None:
        await sessions.delete_interview(id, owner)

    @router.post("/interviews/{id}/answers", response_model=Export, name="answer")
    async def submit_answer(
        id: str, answer: Answer, owner: Owner, idempotency_key: IdempotencyKey = ""
    ) -> JSONResponse:
        """Returns the export with the reply, once both are stored. A `wrap_up` reply ends the interview."""
        session = await sessions.get_session(id, owner)
        await session.submit_answer(answer.text, idempotency_key=idempotency_key)
        if session.interview.ended:
            await session.end()
        return _create_export_response(session.interview)

    @router.post("/interviews/{id}/end", response_model=Export)
    async def end_and_score(id: str, owner: Owner) -> JSONResponse:
        """Returns the export with its report. Ending twice changes nothing."""
        session = await sessions.get_session(id, owner)
        await session.end()
        return _create_export_response(session.interview)

    @router.get("/interviews/{id}/report")
    async def get_the_report(id: str, owner: Owner) -> Report:
        """With a language model, its scores replace the built-in ones as they arrive: see `scored_by`."""
        await sessions.get_ended_interview(id, owner)  # checks the owner, and that the interview has ended
        await sessions.services.wait_for_scores(id)
        interview = await sessions.get_ended_interview(id, owner)
        return get_report(interview)

    @router.get("/problems")
    def list_coding_problems() -> list[PublicProblem]:
        """Without their hidden tests."""
        return [problem.build_public_problem() for problem in load_problems().values()]

    return router


def _create_export_response(interview: Interview) -> JSONResponse:
    return JSONResponse(export_interview(interview))
