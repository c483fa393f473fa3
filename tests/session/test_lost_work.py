"""Retried requests, stale tabs and unsent text neither lose nor duplicate the candidate's work."""

import asyncio
from contextlib import nullcontext
from unittest.mock import Mock

import pytest

from interview.domain.code import MAX_CODE_CHARACTERS, Code
from interview.domain.errors import BadInput, Conflict, Unavailable
from interview.domain.interview import MAX_ANSWER_CHARACTERS
from interview.domain.setup import Kind, Setup
from interview.domain.speech import Delivery, SpokenAnswer
from interview.services.container import Services
from interview.session import clock, editor
from interview.session.manager import SessionManager
from interview.storage.store import open_store

OWNER = "someone"
ANSWER = "We made the pricing cache faster and everyone was pleased with it."


@pytest.fixture
async def session(sessions):
    return await sessions.start_interview(OWNER, Setup(kind=Kind.BEHAVIORAL, questions=2))


def load_interview(session):
    return open_store().load(session.interview.id, OWNER)


def load_answers(session):
    return [turn.text for turn in load_interview(session).turns if turn.speaker == "candidate"]


async def open_on_second_server(session):
    return await SessionManager(Services(open_store())).get_session(session.interview.id, OWNER)


async def test_a_retried_answer_is_stored_once_even_if_it_ended_the_interview(session):
    for key in ("first", "last"):
        await asyncio.gather(*(session.submit_answer(ANSWER, idempotency_key=key) for _ in range(2)))
    assert session.interview.ended
    await (await open_on_second_server(session)).submit_answer(ANSWER, idempotency_key="last")
    assert load_answers(session) == [ANSWER, ANSWER]


async def test_a_retry_that_races_on_a_second_server_returns_the_stored_exchange(session):
    stale_session = await open_on_second_server(session)
    await session.submit_answer(ANSWER, idempotency_key="key")
    await stale_session.submit_answer(ANSWER, idempotency_key="key")
    assert load_answers(session) == [ANSWER]
    stale_texts = [turn.text for turn in stale_session.interview.turns]
    texts = [turn.text for turn in session.interview.turns]
    assert stale_texts == texts  # the assessments may differ, since they are completed in the background


async def test_a_retry_matches_an_answer_that_starts_with_spoken_words(session):
    session.call = Mock(
        commit_speech=lambda: nullcontext(SpokenAnswer(text="Well,", delivery=Delivery(seconds=1)))
    )
    for _ in range(2):
        await session.submit_answer(ANSWER, idempotency_key="key")
    assert load_answers(session) == [f"Well, {ANSWER}"]


async def test_a_reused_key_with_different_text_is_rejected(session):
    await session.submit_answer(ANSWER, idempotency_key="key")
    with pytest.raises(BadInput, match="idempotency key"):
        await session.submit_answer("I profiled it.", idempotency_key="key")


async def test_a_retried_submission_is_stored_once(session):
    notes = Code(source="I would ask the team first.", language="notes")
    submission = await editor.submit_code(session, notes, "key")
    session.clock = clock.Clock(session.clock.read() + 60)
    assert await editor.submit_code(session, notes, "key") == submission
    assert load_answers(session) == [notes.source]


async def test_ending_stores_unsent_text_once_with_no_reply(session):
    for _ in range(2):
        await session.end(ANSWER, "key")
    interview = load_interview(session)
    assert interview.ended
    assert [turn.text for turn in interview.turns[1:]] == [ANSWER]


async def test_ending_does_not_repeat_an_answer_whose_response_was_lost(session):
    await session.submit_answer(ANSWER, idempotency_key="key")
    await session.end(ANSWER, "key")
    assert load_answers(session) == [ANSWER]


async def test_the_interview_stays_open_if_unsent_text_cannot_be_stored(sessions, session, monkeypatch):
    with pytest.raises(BadInput):
        await session.end("a" * (MAX_ANSWER_CHARACTERS + 1))
    monkeypatch.setattr(
        sessions.services.store, "append_turns", Mock(side_effect=Unavailable("The disk is full."))
    )
    with pytest.raises(Unavailable):
        await session.end(ANSWER)
    assert not load_interview(session).ended


async def test_a_save_from_a_stale_revision_is_rejected(session):
    saved = await session.save_code(Code(source="first = 1"))
    with pytest.raises(Conflict, match="another tab"):
        await session.save_code(Code(source="x"))
    assert await session.save_code(Code(source="first = 1")) == saved == load_interview(session).code
    assert (await session.save_code(Code(source="x", revision=saved.revision))).revision == 2


async def test_a_second_server_cannot_overwrite_newer_code_and_then_receives_it(session):
    stale_session = await open_on_second_server(session)
    saved = await session.save_code(Code(source="first = 1"))
    with pytest.raises(Conflict, match="another tab"):
        await stale_session.save_code(Code(source="x"))
    await stale_session.refresh()
    assert stale_session.interview.code == saved


async def test_run_and_submit_leave_the_saved_code_unchanged(session):
    saved = await session.save_code(Code(source="first = 1"))
    stale = Code(source="SELECT 1", language="sql")
    await editor.run_code(session, stale)
    await editor.submit_code(session, stale)
    assert load_interview(session).code == saved


async def test_oversized_code_is_neither_saved_nor_run_nor_submitted(session):
    code = Code(source="x" * (MAX_CODE_CHARACTERS + 1))
    for request in (
        session.save_code(code),
        editor.run_code(session, code),
        editor.submit_code(session, code),
    ):
        with pytest.raises(BadInput, match="100,000 characters"):
            await request


async def test_a_preview_is_bounded_and_never_stored(session):
    session.preview_answer("We made the")
    with pytest.raises(BadInput):
        session.preview_answer("a" * (MAX_ANSWER_CHARACTERS + 1))
    assert "We made the" not in load_interview(session).model_dump_json()
