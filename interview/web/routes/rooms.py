"""An interview's room: its stream of updates, typed answers and code."""

from collections.abc import AsyncIterator
from typing import Any

from fastapi import APIRouter
from fastapi.sse import EventSourceResponse
from pydantic import BaseModel, Field

from interview.domain.code import Code
from interview.domain.turn import MAX_IDEMPOTENCY_KEY_CHARACTERS
from interview.session.session import InterviewSession
from interview.web.routes.dependencies import OwnedSession
from interview.web.transports.room_updates import stream_room_updates

router = APIRouter(prefix="/hotseat/rooms/{interview_id}", include_in_schema=False)


class TypedAnswer(BaseModel):
    text: str = ""
    idempotency_key: str = Field("", max_length=MAX_IDEMPOTENCY_KEY_CHARACTERS)


@router.get("")
async def check_room(session: OwnedSession) -> None:
    """`EventSource` does not expose the status of a failed request, so the page requests it here."""


@router.get("/events", response_class=EventSourceResponse)
async def stream_events(session: OwnedSession) -> AsyncIterator[dict[str, Any]]:
    async for update in stream_room_updates(session):
        yield update


@router.post("/answers")
async def submit_answer(session: OwnedSession, answer: TypedAnswer) -> None:
    _record_typing(session)
    await session.submit_answer(answer.text, idempotency_key=answer.idempotency_key)


@router.put("/preview")
async def preview_answer(session: OwnedSession, answer: TypedAnswer) -> None:
    _record_typing(session)
    session.preview_answer(answer.text)


@router.post("/end")
async def end_interview(session: OwnedSession, answer: TypedAnswer) -> None:
    await session.end(answer.text, answer.idempotency_key, wait_for_scores=False)


@router.get("/code")
async def get_code(session: OwnedSession) -> Code:
    return session.interview.code


@router.put("/code")
async def save_code(session: OwnedSession, code: Code) -> Code:
    return await session.save_code(code)


def _record_typing(session: InterviewSession) -> None:
    """Restart the call's silence timer: a prompt stored during an answer's analysis rejects the answer."""
    if session.call:
        session.call.record_typing()
