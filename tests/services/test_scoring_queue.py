"""Background scoring, and turns while the analyzer is absent or slow."""

import asyncio
import threading
from unittest.mock import Mock

import pytest

from interview.analysis.deadline import AnalysisTimeoutError
from interview.assessment.assessor import load_assessor
from interview.domain.assessment import Assessment
from interview.domain.errors import Conflict, NotFound, Unavailable
from interview.domain.setup import Kind, Setup
from interview.domain.turn import Move
from interview.executors import prefetch_executor
from interview.services import model_registry, scoring, scoring_queue
from interview.services.container import Services
from interview.session.manager import SessionManager
from interview.session.sample import load_sample_resume
from interview.session.session import LATE_ANALYSIS_NOTICE
from interview.storage.store import open_store
from tests.assessment.factories import STORY

OWNER = "someone"
SETUP = Setup(kind=Kind.BEHAVIORAL, questions=4, sample=True)


@pytest.fixture
def assessor():
    return load_assessor()


@pytest.fixture
def loaded(assessor, monkeypatch):
    """An event that the analyzer's load waits for."""
    event = threading.Event()
    monkeypatch.setattr(model_registry, "load_assessor", lambda: event.wait(30) and assessor)
    yield event
    event.set()


@pytest.fixture
def sessions(loaded):
    return SessionManager(Services(open_store()))


@pytest.fixture
def ready_sessions(sessions, loaded):
    loaded.set()
    sessions.services.models.assessor.load()
    return sessions


def create_sessions_without_analyzer(store):
    sessions = SessionManager(Services(store))
    sessions.services.models.assessor._load = Mock(side_effect=Unavailable("There is too little memory."))
    return sessions


async def start_with_answers(sessions, count=1):
    session = await sessions.start_interview(OWNER, SETUP, load_sample_resume())
    for _ in range(count):
        await session.submit_answer(STORY)
    return session


async def wait_until_scored(sessions, interview_id):
    async with asyncio.timeout(30):
        while (interview := sessions.services.store.load(interview_id, OWNER)).pending_indices:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return interview


async def test_turns_and_the_report_do_not_wait_for_the_load(sessions, loaded, assessor, monkeypatch):
    monkeypatch.setattr(assessor.analyzer, "analyze", Mock(wraps=assessor.analyzer.analyze))
    session = await start_with_answers(sessions, 2)
    assert "neutral" in session.interview.turns[2].why
    await session.end(wait_for_scores=False)
    assert session.interview.report.scores.overall is None

    loaded.set()
    await session.end()
    assert session.interview.is_scored
    assert not session.interview.pending_indices
    assert all(turn.analysis for turn in session.interview.turns[1::2])
    assert assessor.analyzer.analyze.call_count == 2


async def test_an_open_interview_is_scored_after_a_restart(store, loaded):
    session = await start_with_answers(create_sessions_without_analyzer(store))
    assert store.find_pending_interviews(10) == [session.interview.id]
    loaded.set()
    restarted = SessionManager(Services(store))
    restarted.services.jobs.scoring.recover()
    interview = await wait_until_scored(restarted, session.interview.id)
    assert interview.turns[1].assessment.score is not None
    assert store.find_pending_interviews(10) == []


async def test_interviews_past_the_queue_limit_are_scored_later(sessions, loaded, monkeypatch):
    monkeypatch.setattr(scoring_queue, "MAX_QUEUED_INTERVIEWS", 1)
    started = [await start_with_answers(sessions) for _ in range(3)]
    loaded.set()
    for session in started:
        assert (await wait_until_scored(sessions, session.interview.id)).turns[1].analysis


async def test_with_no_analyzer_the_end_returns_unscored_and_rescoring_changes_nothing():
    sessions = create_sessions_without_analyzer(open_store())
    session = await start_with_answers(sessions)
    await session.end()
    assert session.interview.report.scores.overall is None
    assert sessions.services.models.get_missing_models()["answer analyzer"] == "There is too little memory."
    with pytest.raises(Unavailable, match="too little memory"):
        await sessions.rescore_interview(session.interview.id, OWNER)


async def test_a_language_models_assessment_and_a_correction_are_never_overwritten(assessor):
    sessions = create_sessions_without_analyzer(store := open_store())
    stale = (await start_with_answers(sessions, 2)).interview
    by_model = Assessment(score=1, level=None, scored_by="a model")
    store.set_assessment(stale.id, 1, STORY, by_model)
    scoring.complete_assessment(store, assessor, stale, 1)
    turn = store.load(stale.id, OWNER).turns[1]
    assert (turn.assessment, turn.analysis is not None) == (by_model, True)

    store.replace_turn(stale.id, 1, stale.turns[1].model_copy(update={"text": "I said something else."}))
    corrected = store.load(stale.id, OWNER)
    scoring.complete_assessment(store, assessor, stale, 3)  # its thread includes the corrected turn
    assert store.load(stale.id, OWNER).turns == corrected.turns


async def test_one_interviews_failure_does_not_block_another(sessions, loaded, assessor):
    failing, other = [await start_with_answers(sessions) for _ in range(2)]
    analyze = assessor.analyzer.analyze
    errors = [RuntimeError("The decoder failed.")]

    def fail_once(dialogue):
        if errors:
            raise errors.pop()
        return analyze(dialogue)

    assessor.analyzer.analyze = fail_once
    loaded.set()
    for session in (other, failing):
        await session.end()
        await session.end()  # submits it again, if the failure was its own
        assert session.interview.is_scored


async def test_rescoring_analyses_each_answer_afresh(ready_sessions, assessor):
    session = await start_with_answers(ready_sessions)
    with pytest.raises(Conflict):
        await ready_sessions.rescore_interview(session.interview.id, OWNER)
    await session.end()
    first_score = session.interview.report.scores.overall
    assessor.analyzer.script(STORY, "strong", honest_score=60)
    with pytest.raises(NotFound):
        await ready_sessions.rescore_interview(session.interview.id, "someone else")
    await ready_sessions.rescore_interview(session.interview.id, OWNER)
    await session.end()
    assert session.interview.turns[1].analysis.honest_score == 60
    assert session.interview.report.scores.overall < first_score


async def test_the_question_and_whole_typed_words_are_prefetched(ready_sessions, assessor):
    session = await ready_sessions.start_interview(OWNER, SETUP, load_sample_resume())
    for text in ("I profiled the pri", "I profiled the pricing calls."):
        await prefetch_executor.run(bool)
        session.preview_answer(text)
    await prefetch_executor.run(bool)
    await session.submit_answer(STORY)
    await prefetch_executor.run(bool)
    answers = [dialogue.exchanges[-1][1] for _, dialogue in assessor.analyzer.prefetched]
    assert answers == ["", "I profiled the ", "I profiled the pricing calls.", ""]


async def test_a_late_analysis_gives_a_neutral_question_a_notice_and_still_a_score(ready_sessions):
    session = await ready_sessions.start_interview(OWNER, SETUP, load_sample_resume())
    session.typed_analysis_timeout = 0
    await session.submit_answer(STORY)
    assert (session.interview.turns[-1].move, session.state.notice) == (Move.FOLLOW_UP, LATE_ANALYSIS_NOTICE)
    assert (await wait_until_scored(ready_sessions, session.interview.id)).turns[1].assessment.score


async def test_cancelling_a_draft_expires_its_deadline(ready_sessions, assessor):
    session = await ready_sessions.start_interview(OWNER, SETUP, load_sample_resume())
    deadlines, release = asyncio.Queue(), threading.Event()
    loop = asyncio.get_running_loop()

    def block(_, deadline):
        loop.call_soon_threadsafe(deadlines.put_nowait, deadline)
        release.wait(30)
        raise AnalysisTimeoutError("The deadline has expired.")

    assessor.analyzer.analyze = block
    session.typed_analysis_timeout = 60
    draft = asyncio.create_task(session.propose_turns(STORY))
    deadline = await deadlines.get()
    assert not deadline.has_expired
    draft.cancel()
    await asyncio.wait([draft])
    release.set()
    assert deadline.has_expired
