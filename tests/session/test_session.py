import asyncio
from unittest.mock import AsyncMock, MagicMock, Mock

import pytest

from interview.domain.code import Code
from interview.domain.errors import BadInput, Conflict, NotFound, Unavailable
from interview.domain.setup import Kind, Setup
from interview.domain.speech import Delivery, SpokenAnswer
from interview.domain.turn import Move
from interview.services.container import Services
from interview.session import clock, editor
from interview.session.manager import SessionManager
from interview.session.sample import load_sample_resume
from interview.session.voice_delegate import SessionDelegate
from interview.storage.store import open_store

OWNER = "someone"
ANSWER = "We made the pricing cache faster and everyone was pleased with it."
SPOKEN_ANSWER = SpokenAnswer(text=ANSWER, delivery=Delivery(seconds=4))


@pytest.fixture
async def session(sessions):
    return await sessions.start_interview(
        OWNER, Setup(kind=Kind.BEHAVIORAL, questions=3), load_sample_resume()
    )


def load_interview(sessions, session):
    return sessions.services.store.load(session.interview.id, OWNER)


async def wait_for_scores(sessions, session):
    await sessions.services.wait_for_scores(session.interview.id)
    await session.refresh()


async def test_the_last_answer_ends_the_interview_with_a_stored_report(sessions, session):
    for _ in range(3):
        await session.submit_answer(ANSWER)
    assert session.interview.turns[-1].move is Move.WRAP_UP
    await wait_for_scores(sessions, session)
    assert load_interview(sessions, session).report == session.interview.report is not None
    with pytest.raises(Conflict):
        await session.submit_answer(ANSWER)


async def test_a_turn_that_cannot_be_stored_is_not_shown(sessions, session, monkeypatch):
    def raise_disk_full(*_):
        raise Unavailable("The disk is raise_disk_full.")

    with monkeypatch.context() as patch:
        patch.setattr(sessions.services.store, "append_turns", raise_disk_full)
        with pytest.raises(Unavailable):
            await session.submit_answer(ANSWER)
        preemptive_reply = await SessionDelegate(session).prepare_reply(SPOKEN_ANSWER)
        assert not await preemptive_reply.commit()
    assert len(session.interview.turns) == 1
    assert session.state.notice == "The disk is raise_disk_full."
    await session.submit_answer(ANSWER)
    await wait_for_scores(sessions, session)
    assert load_interview(sessions, session).turns == session.interview.turns
    assert session.state.notice == ""


@pytest.mark.parametrize("ends_interview", [False, True])
async def test_speech_stays_uncommitted_when_write_fails(sessions, session, monkeypatch, ends_interview):
    monkeypatch.setattr(
        sessions.services.store, "append_turns", Mock(side_effect=Unavailable("The disk is raise_disk_full."))
    )
    speech = MagicMock()
    speech.__aenter__.return_value = SPOKEN_ANSWER
    session.call = Mock(commit_speech=lambda: speech)
    with pytest.raises(Unavailable):
        await (session.end() if ends_interview else session.submit_answer("And I typed this."))
    assert speech.__aexit__.call_args.args[-3] is Unavailable


async def commit_spoken_answer(session):
    preemptive_reply = await SessionDelegate(session).prepare_reply(SPOKEN_ANSWER)
    assert await preemptive_reply.commit()


async def test_spoken_wrap_up_builds_report_once(sessions, session, monkeypatch):
    monkeypatch.setattr(sessions.services, "update_report", AsyncMock(wraps=sessions.services.update_report))
    for _ in range(3):
        await commit_spoken_answer(session)
    assert load_interview(sessions, session).ended
    reports = await asyncio.gather(
        *(sessions.get_ended_interview(session.interview.id, OWNER) for _ in range(2))
    )
    await session.end()
    assert all(interview.is_scored for interview in reports)
    assert sessions.services.update_report.await_count == 1


@pytest.mark.parametrize("answer_count", [1, 3], ids=["open", "ended"])
async def test_amended_answer_is_stored_and_reassessed(sessions, session, answer_count):
    for _ in range(answer_count):
        await commit_spoken_answer(session)
    full_text = f"{ANSWER} I profiled it and rewrote the eviction myself, and latency fell by 40 percent."
    await session.amend_answer(SPOKEN_ANSWER.model_copy(update={"text": full_text}))
    await wait_for_scores(sessions, session)
    interview = load_interview(sessions, session)
    assert interview.turns == session.interview.turns
    assert (len(interview.turns), interview.turns[-2].text) == (2 * answer_count + 1, full_text)
    assert any("40 percent" in finding.quote for finding in interview.turns[-2].assessment.findings)
    if interview.ended:
        assert "40 percent" in interview.report.model_dump_json()


async def test_stale_preemptive_reply_is_not_committed(sessions, session):
    preemptive_reply = await SessionDelegate(session).prepare_reply(SPOKEN_ANSWER)
    assert len(load_interview(sessions, session).turns) == len(session.interview.turns) == 1
    await session.submit_answer("I typed this instead.")
    assert not await preemptive_reply.commit()
    assert [turn.text for turn in load_interview(sessions, session).turns[1::2]] == ["I typed this instead."]


async def test_interrupted_question_is_not_counted(sessions, session):
    await session.submit_answer(ANSWER)
    await session.mark_unheard()
    assert load_interview(sessions, session).questions_asked == 1
    assert session.interview.last_question == session.interview.turns[0]


async def test_concurrent_answers_are_serialized(sessions, session):
    await asyncio.gather(
        session.submit_answer("First, I measured it."), session.submit_answer("Second, I fixed it.")
    )
    speakers = [turn.speaker for turn in load_interview(sessions, session).turns]
    assert speakers == ["interviewer", "candidate", "interviewer", "candidate", "interviewer"]


async def test_another_server_sees_the_same_turns_and_code(sessions, session):
    await session.submit_answer(ANSWER)
    saved = await session.save_code(Code(source="x = 1"))
    await wait_for_scores(sessions, session)
    other_session = await SessionManager(Services(open_store())).get_session(session.interview.id, OWNER)
    assert (other_session.interview.turns, other_session.interview.code) == (session.interview.turns, saved)
    await other_session.submit_answer("I profiled it first.")
    assert len((await sessions.get_session(session.interview.id, OWNER)).interview.turns) == 5


async def test_a_double_click_submits_once_and_a_later_repeat_counts(session):
    notes = Code(source="I would ask the team first.", language="notes")
    await asyncio.gather(editor.submit_code(session, notes), editor.submit_code(session, notes))
    assert len(session.interview.turns) == 3
    session.clock = clock.Clock(session.clock.read() + editor.DOUBLE_CLICK_SECONDS)
    await editor.submit_code(session, notes)
    assert len(session.interview.turns) == 5


async def test_cached_session_checks_owner(sessions, session):
    with pytest.raises(NotFound):
        await sessions.get_session(session.interview.id, "someone else")


async def test_start_interview_is_idempotent(sessions):
    started = await asyncio.gather(
        *(sessions.start_interview(OWNER, Setup(), click="once") for _ in range(3))
    )
    assert (
        len({id(session) for session in started}) == len(sessions.services.store.list_summaries(OWNER)) == 1
    )


@pytest.mark.parametrize("text", ["", " \n", "a" * 20_001])
async def test_empty_or_oversized_answer_is_rejected(session, text):
    with pytest.raises(BadInput):
        await session.submit_answer(text)


def test_clock_stops_after_idle_timeout(monkeypatch):
    now = [0]
    monkeypatch.setattr(clock.time, "monotonic", lambda: now[0])
    interview_clock = clock.Clock(10)
    interview_clock.run()
    now[0] = 5
    interview_clock.stop()
    now[0] = 500
    assert interview_clock.read() == 15
    interview_clock.run()
    now[0] = 50_000
    assert interview_clock.read() == 15 + clock.IDLE_TIMEOUT_SECONDS
