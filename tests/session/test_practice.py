"""Answering again, correcting and drilling, on a real store."""

import json

import pytest

from interview.analysis.heads import load_weights
from interview.assessment.assessor import SCORER_VERSION, load_assessor
from interview.content.problems import load_problems
from interview.domain.errors import BadInput, Conflict, NotFound, Unavailable
from interview.domain.report import Rewrite
from interview.domain.resume import Resume, Work
from interview.domain.setup import Kind, Setup
from interview.domain.speech import Delivery
from interview.domain.turn import Intent
from interview.report.advice import STORY_ASPECTS
from interview.report.builder import build_report
from interview.report.export import render_markdown
from interview.report.fixes import find_weak_topics
from interview.report.history import render_history
from interview.report.html import render_report
from interview.services.container import Services
from interview.services.credentials import CredentialManager
from interview.session import practice
from interview.session.manager import SessionManager
from interview.session.sample import SCORES_BY_ANSWER, SCORES_PATH, load_sample_interview, score_sample
from interview.storage.store import open_store
from tests.loopback import serve_responses
from tests.report.factories import create_answer, create_code_thread, create_interview, create_question

OWNER = "ana"
CLAIMS = ("Cut checkout latency from 900 ms to 240 ms by redesigning the pricing cache",)
RESUME = Resume(work=(Work(name="Larkspur Freight", position="Engineer", highlights=CLAIMS),))
STRONG = (
    "Last spring checkout took 900 milliseconds, and carriers were abandoning quotes. I traced a day of "
    "requests and redesigned the pricing cache, because we recomputed every price on each page load. "
    "As a result latency fell to 240 milliseconds."
)
VAGUE = "We all worked on it together as a team, and we had a lot of meetings about it, and it went fine."


@pytest.fixture(scope="module")
def assessor():
    assessor = load_assessor()
    assessor.analyzer.script(VAGUE, "vague")
    return assessor


@pytest.fixture
def sessions(assessor, monkeypatch):
    monkeypatch.setattr("interview.services.model_registry.load_assessor", lambda: assessor)
    sessions = SessionManager(Services(open_store()))
    sessions.services.models.assessor.load()
    return sessions


async def start_interview(sessions):
    return await sessions.start_interview(OWNER, Setup(kind=Kind.BEHAVIORAL, questions=8), RESUME)


async def complete_interview(sessions, *answers):
    session = await start_interview(sessions)
    for answer in answers:
        await session.submit_answer(answer)
    await session.end()
    return session.interview


async def test_a_second_attempt_is_kept_beside_the_first_and_leaves_the_verdict(sessions):
    first = await complete_interview(sessions, VAGUE, VAGUE)
    again = await practice.answer_again(sessions, first.id, OWNER, 0, STRONG)
    assert again.attempts[0].assessment.score > first.report.questions[0].score + 30
    assert (again.report, again.turns) == (first.report, first.turns)
    assert "Attempt 2" in render_report(sessions.services.store.load(first.id, OWNER))


async def test_a_coding_problem_can_be_solved_again(sessions):
    asked, *later_turns = create_code_thread("passed", "wrong")
    first = create_interview(asked.model_copy(update={"problem": "two-sum"}), *later_turns)
    sessions.services.store.create(first, OWNER)
    source = load_problems()["two-sum"].solutions.reference
    await practice.answer_again(sessions, first.id, OWNER, 0, "def two_sum(:")
    again = await practice.answer_again(sessions, first.id, OWNER, 0, source)
    assert [attempt.assessment.score for attempt in again.attempts] == [0, 90]  # the hint still counts
    assert "SyntaxError" in again.attempts[0].assessment.note
    assert f"```python\n{source.strip()}\n```" in render_markdown(again)


async def test_a_corrected_answer_is_scored_again_and_marked(sessions):
    first = await complete_interview(sessions, VAGUE, VAGUE)
    await practice.correct_answer(sessions, first.id, OWNER, 1, "We did it.")
    after = await practice.correct_answer(sessions, first.id, OWNER, 1, STRONG)
    assert (after.turns[1].text, after.turns[1].original) == (STRONG, VAGUE)
    assert after.report.questions[0].edited
    assert after.report.questions[0].score > first.report.questions[0].score + 30
    assert all(evidence.quote in after.turns[evidence.turn].text for evidence in after.report.evidence)


async def test_a_badly_heard_answer_counts_once_it_is_corrected(sessions):
    session = await start_interview(sessions)
    await session.commit_turns(
        await session.propose_turns("the cash of of", Delivery(seconds=9, badly_heard=True))
    )
    await session.end()
    assert session.interview.report.verdict is None
    assert (await practice.correct_answer(sessions, session.interview.id, OWNER, 1, STRONG)).report.verdict


async def test_an_answer_misheard_as_a_skip_can_be_corrected(sessions):
    first = await complete_interview(sessions, "Skip.")
    assert first.report.questions[0].declined
    corrected = await practice.correct_answer(sessions, first.id, OWNER, 1, STRONG)
    assert corrected.report.questions[0].score > 50


@pytest.mark.parametrize(
    ("change", "turn", "text"),
    [
        (practice.correct_answer, 0, "The interviewer's turn"),
        (practice.correct_answer, 99, "No such turn"),
        (practice.correct_answer, 1, VAGUE),
        (practice.correct_answer, 1, " "),
        (practice.answer_again, 1, "Not a question"),
        (practice.answer_again, 0, "x" * 20_001),
    ],
    ids=range(6),
)
async def test_a_bad_request_changes_nothing(sessions, change, turn, text):
    first = await complete_interview(sessions, VAGUE, VAGUE)
    with pytest.raises(BadInput):
        await change(sessions, first.id, OWNER, turn, text)
    assert sessions.services.store.load(first.id, OWNER) == first


@pytest.mark.parametrize("change", [practice.correct_answer, practice.answer_again])
async def test_only_the_owner_of_an_ended_interview_can_practise_on_it(sessions, change):
    session = await start_interview(sessions)
    with pytest.raises(Conflict):
        await change(sessions, session.interview.id, OWNER, 0, VAGUE)
    await session.end()
    with pytest.raises(NotFound):
        await change(sessions, session.interview.id, "ben", 0, VAGUE)


async def test_a_drill_opens_on_a_weak_topic(sessions):
    first = await complete_interview(sessions, VAGUE, VAGUE)
    drill = (await practice.start_drill(sessions, first.id, OWNER)).interview
    assert drill.id != first.id
    assert drill.turns[0].question.topic in find_weak_topics(first)


async def test_there_is_no_drill_without_a_gap(sessions):
    first = await complete_interview(sessions)
    with pytest.raises(BadInput):
        await practice.start_drill(sessions, first.id, OWNER)


async def test_a_report_that_failed_is_made_on_a_retry(sessions, monkeypatch):
    def raise_disk_full(*_):
        raise Unavailable("The disk is full.")

    session = await start_interview(sessions)
    await session.submit_answer(STRONG)
    with monkeypatch.context() as patch, pytest.raises(Unavailable):
        patch.setattr(sessions.services.store, "save_report", raise_disk_full)
        await session.end()
    assert "Retry report" in render_history(sessions.services.store.list_summaries(OWNER))
    assert (await sessions.get_ended_interview(session.interview.id, OWNER)).report.verdict
    assert "Retry report" not in render_history(sessions.services.store.list_summaries(OWNER))


@pytest.mark.parametrize("status", [200, 400])
async def test_a_language_model_scores_an_attempt_unless_it_fails(sessions, configure, status):
    first = await complete_interview(sessions, VAGUE, VAGUE)
    quote = " ".join(STRONG.split()[:8])
    findings = [{"id": aspect, "status": "shown", "quote": quote} for aspect in ("relevance", *STORY_ASPECTS)]
    message = {"content": json.dumps({"findings": findings, "score": 81})}
    body = json.dumps({"choices": [{"message": message, "finish_reason": "stop"}]})
    with serve_responses((status, body.encode())) as (url, _):
        configure(HOTSEAT_PROVIDER="openai", OPENAI_API_KEY="key", OPENAI_BASE_URL=url)
        sessions.services.credentials = CredentialManager(sessions.services.store)
        attempt = (await practice.answer_again(sessions, first.id, OWNER, 0, STRONG)).attempts[0]
    assert (attempt.assessment.scored_by == "built-in") == (status != 200)
    assert attempt.assessment.score is not None


async def test_a_corrected_request_is_not_scored_as_an_answer(sessions):
    first = await complete_interview(sessions, "Can you repeat that?", STRONG)
    after = await practice.correct_answer(sessions, first.id, OWNER, 1, "Could you repeat that, please?")
    assert (after.turns[1].intent, after.turns[1].assessment) == (Intent.REPEAT, None)
    assert after.report.scores == first.report.scores


async def test_a_correction_renews_the_analysis_and_can_be_undone(sessions):
    first = await complete_interview(sessions, VAGUE, VAGUE)
    corrected = await practice.correct_answer(sessions, first.id, OWNER, 1, STRONG)
    assert corrected.turns[1].analysis.answer_type == "strong"
    assert "Undo the correction" in render_report(corrected, "own")
    restored = await practice.undo_correction(sessions, first.id, OWNER, 1)
    assert (restored.turns[1].text, restored.turns[1].original) == (VAGUE, None)
    assert restored.report == first.report
    with pytest.raises(BadInput):
        await practice.undo_correction(sessions, first.id, OWNER, 1)


async def test_undoing_restores_that_an_answer_was_badly_heard(sessions):
    session = await start_interview(sessions)
    await session.commit_turns(
        await session.propose_turns("the cash of of", Delivery(seconds=9, badly_heard=True))
    )
    await session.end()
    await practice.correct_answer(sessions, session.interview.id, OWNER, 1, STRONG)
    restored = await practice.undo_correction(sessions, session.interview.id, OWNER, 1)
    assert restored.turns[1].delivery.badly_heard
    assert restored.report.verdict is None


async def test_a_rewrite_is_stored_with_the_report_until_the_answer_changes(sessions, configure):
    first = await complete_interview(sessions, STRONG)
    with pytest.raises(Unavailable):
        await practice.request_rewrite(sessions, first.id, OWNER, 0)
    text = "Latency fell to 240 milliseconds."
    message = {"content": json.dumps({"sentences": [{"text": text, "facts": [3]}]})}
    body = json.dumps({"choices": [{"message": message, "finish_reason": "stop"}]})
    with serve_responses((200, body.encode())) as (url, _):
        configure(HOTSEAT_PROVIDER="openai", OPENAI_API_KEY="key", OPENAI_BASE_URL=url)
        original_credentials = sessions.services.credentials
        sessions.services.credentials = CredentialManager(sessions.services.store)
        rewritten = await practice.request_rewrite(sessions, first.id, OWNER, 0)
    assert build_report(rewritten).questions[0].rewrite.text == text
    assert f"> {text}" in render_markdown(rewritten)
    sessions.services.credentials = original_credentials
    corrected = await practice.correct_answer(sessions, first.id, OWNER, 1, STRONG.replace("240", "250"))
    assert corrected.report.questions[0].rewrite is None


async def test_scoring_again_keeps_a_language_models_assessments_and_rewrites(sessions):
    built_in = create_answer(STRONG, 30).assessment.model_copy(update={"version": "1"})
    from_llm = built_in.model_copy(update={"scored_by": "openai"})
    answers = [
        create_answer(STRONG, 30).model_copy(update={"assessment": assessment})
        for assessment in (from_llm, built_in)
    ]
    stored = create_interview(create_question(), answers[0], create_question(), answers[1])
    rewrite = Rewrite(text="Latency fell.", written_by="openai")
    reviews = tuple(review.model_copy(update={"rewrite": rewrite}) for review in stored.report.questions)
    sessions.services.store.create(stored, OWNER)
    sessions.services.store.save_report(stored.id, stored.report.model_copy(update={"questions": reviews}))
    await sessions.rescore_interview(stored.id, OWNER)
    await sessions.services.wait_for_scores(stored.id)
    rescored = sessions.services.store.load(stored.id, OWNER)
    assert rescored.turns[1].assessment == from_llm
    assert rescored.turns[3].assessment.score > built_in.score
    assert [review.rewrite for review in rescored.report.questions] == [rewrite, rewrite]
    assert rescored.report.scorer_version == SCORER_VERSION


def test_the_sample_report_shows_both_sides_with_no_model():
    interview = load_sample_interview()
    assert interview.report.requirements[1].questions
    assert None not in dict(interview.report.scores).values()
    assert {"defended", "shaky", "not_asked"} <= {line.status for line in interview.report.claims}
    assert interview.report.fixes and interview.report.strengths and interview.report.closing
    assert "This is a sample" in render_report(interview)


def test_the_samples_stored_scores_are_current(assessor):
    """When this fails, run scripts/score-sample."""
    stored = SCORES_BY_ANSWER.validate_json(SCORES_PATH.read_bytes())
    assert stored.keys() == score_sample(assessor).keys()
    versions = {(scored.analysis.version, scored.assessment.version) for scored in stored.values()}
    assert versions == {(load_weights().version, SCORER_VERSION)}
