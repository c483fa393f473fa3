"""Streams a session's state to the page, as updates that `client/room.js` applies."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from typing import Any

import anyio

from interview.domain.errors import NotFound, Unavailable
from interview.domain.interview import Interview
from interview.domain.speech import TurnMetrics
from interview.domain.turn import Move, Turn
from interview.interviewer.own_topics import SAMPLE_OPENER_ID
from interview.interviewer.panel import build_panel
from interview.report.templates import render_template
from interview.session.editor import get_open_problem
from interview.session.session import InterviewSession

HEARTBEAT_INTERVAL_SECONDS = 2
SCORING_POLL_INTERVAL_SECONDS = 0.4  # while answers of an ended interview are pending

Update = dict[str, Any]


async def stream_room_updates(session: InterviewSession) -> AsyncIterator[Update]:
    """Yield the whole state, and then each change. The session's clock runs while this does."""
    tracker = _UpdateTracker(session)
    last_heartbeat_at, heartbeat_error = 0.0, ""
    try:
        with session.state.watch() as changed:
            yield tracker.build_update(heartbeat_error)
            while True:
                is_scoring = session.interview.ended and bool(session.interview.pending_indices)
                interval = SCORING_POLL_INTERVAL_SECONDS if is_scoring else HEARTBEAT_INTERVAL_SECONDS
                if time.monotonic() - last_heartbeat_at >= interval:
                    last_heartbeat_at = time.monotonic()
                    heartbeat_error = await _record_heartbeat(session)
                changed.clear()
                if update := tracker.build_update(heartbeat_error):
                    yield update
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), interval)
    except NotFound:
        yield {"gone": True}
    finally:
        with anyio.CancelScope(shield=True), suppress(NotFound, Unavailable):
            await session.pause_if_unwatched()


async def _record_heartbeat(session: InterviewSession) -> str:
    """Return the error message if the heartbeat cannot be stored, and otherwise an empty string."""
    try:
        await session.record_heartbeat()
    except Unavailable as error:
        return str(error)
    return ""


class _UpdateTracker:
    """Remembers what one stream has sent, so that each update holds only the keys that changed."""

    def __init__(self, session: InterviewSession) -> None:
        self._session = session
        self._turns: tuple[Turn, ...] = ()
        self._metrics_count = 0
        self._sent_values: Update = {}

    def build_update(self, heartbeat_error: str) -> Update:
        interview, state = self._session.interview, self._session.state
        values: Update = {
            "mode": interview.setup.mode,
            "minutes": None if interview.setup.questions else interview.setup.minutes,
            "elapsed": round(self._session.clock.read()),
            "activity": state.activity,
            "candidateSpeaking": state.candidate_speaking,
            "caption": state.caption,
            "notice": heartbeat_error or state.notice,
            "code": interview.code.model_dump(),
            "ended": interview.ended,
            "report": self._session.revision if interview.ended else None,
        }
        if interview.turns is not self._turns or len(state.turn_metrics) != self._metrics_count:
            self._metrics_count = len(state.turn_metrics)
            values |= _serialize_conversation(interview, state.turn_metrics)
        if interview.turns is not self._turns:
            values["transcript"] = self._build_transcript_update(interview.turns)
        update = {key: value for key, value in values.items() if self._sent_values.get(key, ...) != value}
        self._sent_values |= update
        return update

    def _build_transcript_update(self, turns: tuple[Turn, ...]) -> Update:
        pairs = enumerate(zip(self._turns, turns, strict=False))
        changed_indices = (index for index, (old, new) in pairs if old is not new and old != new)
        start_index = next(changed_indices, len(self._turns))
        self._turns = turns
        return {"from": start_index, "html": render_template("page/turns.html", turns=turns[start_index:])}


def _serialize_conversation(interview: Interview, turn_metrics: Sequence[TurnMetrics]) -> Update:
    last_turn, question = interview.last_interviewer_turn, interview.last_question
    side_panel = build_panel(interview)
    step = f"{side_panel.round_name} · Question {interview.questions_asked}"
    if interview.setup.questions:
        step += f" of {interview.setup.questions}"
    is_meta_reply = last_turn is not question and last_turn.move not in (Move.REPEAT, Move.WRAP_UP)
    return {
        "answerKeys": [turn.idempotency_key for turn in interview.turns if turn.idempotency_key],
        "speaker": last_turn.persona,
        "question": question.text,
        "farewell": last_turn.text if last_turn.move is Move.WRAP_UP else "",
        "aside": last_turn.text if is_meta_reply else "",
        "step": step,
        "progress": side_panel.progress,
        "panel": render_template(
            "page/panel.html", panel=side_panel, from_resume=bool(question.source), turn_metrics=turn_metrics
        ),
        "offersSample": question.question is not None and question.question.id == SAMPLE_OPENER_ID,
        "design": question.design,
        "problem": _serialize_problem(interview),
    }


def _serialize_problem(interview: Interview) -> Update | None:
    problem = get_open_problem(interview)
    if problem is None:
        return None
    html = render_template("page/problem.html", problem=problem.build_public_problem())
    return {"id": problem.id, "starter": problem.starter, "html": html}
