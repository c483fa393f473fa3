"""Runs and submits the editor's code. Neither saves it, since the caller's copy may be stale."""

import asyncio

from interview.coding.runner import run_examples, run_script, run_tests
from interview.content.problems import Problem, load_problems
from interview.domain.code import Code, RunResult, Submission, check_code_size
from interview.domain.errors import BadInput
from interview.domain.interview import Interview
from interview.domain.turn import Move
from interview.session.session import InterviewSession

DOUBLE_CLICK_SECONDS = 2  # the same code again this soon is not a second attempt


def get_open_problem(interview: Interview) -> Problem | None:
    return load_problems().get(interview.last_question.problem)


async def run_code(session: InterviewSession, code: Code) -> RunResult | None:
    """Run the open problem's examples, or else `code` as a script. Return None unless it is Python."""
    _check_source(code)
    if code.language != "python":
        return None
    if problem := get_open_problem(session.interview):
        return await asyncio.to_thread(run_examples, problem, code.source)
    return await asyncio.to_thread(run_script, code.source)


async def submit_code(session: InterviewSession, code: Code, idempotency_key: str = "") -> Submission:
    """Run the hidden tests, if there are any, and store `code` as the candidate's turn."""
    async with session.submission_lock:
        stored_turn = session.find_answer(idempotency_key)
        if stored_turn and stored_turn.submission:
            return stored_turn.submission
        recent_submission = _find_recent_submission(session)
        if recent_submission and recent_submission.code == code:
            return recent_submission
        return await _store_submission(session, code, idempotency_key)


def _find_recent_submission(session: InterviewSession) -> Submission | None:
    """Return the submission of the last answer, if that is under `DOUBLE_CLICK_SECONDS` old."""
    answers = (turn for turn in reversed(session.interview.turns) if turn.speaker == "candidate")
    last_answer = next(answers, None)
    if last_answer and session.clock.read() - last_answer.at < DOUBLE_CLICK_SECONDS:
        return last_answer.submission
    return None


async def _store_submission(session: InterviewSession, code: Code, idempotency_key: str) -> Submission:
    _check_source(code)
    submission = Submission(code=code)
    if problem := get_open_problem(session.interview):
        is_runnable = code.language == "python"
        result = await asyncio.to_thread(run_tests, problem, code.source) if is_runnable else None
        hint_count = _count_hints(session.interview, problem.id)
        submission = Submission(code=code, problem=problem.id, result=result, hints=hint_count)
    # Notes are the candidate's own words, so they are assessed like any other answer.
    text = code.source if code.language == "notes" else "Here is my code."
    await session.submit_answer(text, submission, idempotency_key)
    return submission


def _count_hints(interview: Interview, problem_id: str) -> int:
    hints = (turn for turn in interview.turns if turn.heard and turn.move is Move.HINT)
    return sum(1 for turn in hints if turn.problem == problem_id)


def _check_source(code: Code) -> None:
    if not code.source.strip():
        raise BadInput("The editor is empty.")
    check_code_size(code)
