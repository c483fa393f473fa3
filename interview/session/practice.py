"""Operations on an ended interview: answer again, correct a turn, rewrite an answer and start a drill."""

import asyncio
from contextlib import suppress

from interview.analysis.deadline import Deadline
from interview.assessment.assessor import Assessor
from interview.assessment.llm_grader import assess_turn_with_llm
from interview.coding.runner import run_tests
from interview.domain.assessment import Assessment
from interview.domain.code import Code, Submission
from interview.domain.errors import BadInput, Conflict, Unavailable
from interview.domain.interview import Attempt, Interview, Thread, validate_answer
from interview.domain.turn import Move, Turn
from interview.executors import analysis_executor
from interview.interviewer.engine import Interviewer
from interview.report.fixes import find_weak_topics
from interview.report.html import get_report
from interview.report.naming import find_problem
from interview.report.rewrite import rewrite_answer
from interview.session.manager import SessionManager
from interview.session.session import InterviewSession

DRILL_QUESTION_COUNT = 6
MAX_ATTEMPTS = 200
SCORING_TIMEOUT_SECONDS = 20
REWRITE_TIMEOUT_SECONDS = 45


async def answer_again(
    sessions: SessionManager, interview_id: str, owner: str, thread_start: int, text: str
) -> Interview:
    """Score `text` as a new answer to the question at `thread_start`. For a coding problem it is Python."""
    text = validate_answer(text)
    interview = await sessions.get_ended_interview(interview_id, owner)
    thread = _get_thread(interview, thread_start)
    last_attempt = interview.attempts[-1] if interview.attempts else None
    if last_attempt and (last_attempt.thread, last_attempt.text) == (thread_start, text):
        return interview  # a repeated request
    if len(interview.attempts) >= MAX_ATTEMPTS:
        raise BadInput(f"This report holds {MAX_ATTEMPTS} further attempts already. Start a new interview.")
    submission = await asyncio.to_thread(_run_solution, thread, text)
    turns = (interview.turns[thread_start], Turn(speaker="candidate", text=text, submission=submission))
    assessment = await _assess_attempt(sessions, owner, interview.model_copy(update={"turns": turns}))
    if (error := _get_error(submission)) and error not in assessment.note:
        assessment = assessment.model_copy(update={"note": f"{error} {assessment.note}".strip()})
    attempt = Attempt(thread=thread_start, text=text, assessment=assessment)
    await asyncio.to_thread(sessions.services.store.add_attempt, interview_id, attempt)
    return await sessions.get_ended_interview(interview_id, owner)


def _get_thread(interview: Interview, thread_start: int) -> Thread:
    for thread in interview.list_threads():
        if thread.start == thread_start:
            return thread
    raise BadInput("Choose a question from this interview.")


def _run_solution(thread: Thread, source: str) -> Submission | None:
    problem = find_problem(thread)
    if thread.question.kind != "code" or problem is None:
        return None
    # The hints were heard, so they cost the same as in the interview.
    if thread.submission:
        hint_count = thread.submission.hints
    else:
        hint_count = sum(turn.move is Move.HINT for turn in thread.turns.values())
    result = run_tests(problem, source)
    return Submission(code=Code(source=source), problem=problem.id, result=result, hints=hint_count)


def _get_error(submission: Submission | None) -> str:
    """Return the error that stopped the program, or else that of its first visible test."""
    if submission is None or submission.result is None:
        return ""
    errors = [submission.result.error, *(case.error for case in submission.result.cases)]
    return next(filter(None, errors), "")


async def _assess_attempt(sessions: SessionManager, owner: str, exchange: Interview) -> Assessment:
    """Assess `exchange` with the scorer of the owner's interviews, so that attempts are comparable."""
    if exchange.is_coding:
        return Assessor().assess_turn(exchange, 1)
    if llm := await asyncio.to_thread(sessions.services.credentials.get_llm, owner, "scoring"):
        with suppress(Unavailable, TimeoutError):
            async with asyncio.timeout(SCORING_TIMEOUT_SECONDS):
                if assessment := await assess_turn_with_llm(llm, exchange, 1):
                    return assessment
    assessor = await sessions.services.models.assessor.get()
    return await analysis_executor.run(assessor.assess_turn, exchange, 1)


async def correct_answer(
    sessions: SessionManager, interview_id: str, owner: str, index: int, text: str
) -> Interview:
    """Replace the text of the turn at `index`, classify it afresh, and score its thread again."""
    text = validate_answer(text)
    interview = await sessions.get_ended_interview(interview_id, owner)
    turn = _get_correctable_turn(interview, index)
    is_badly_heard = bool(turn.delivery and turn.delivery.badly_heard)
    if text == turn.text and not is_badly_heard:
        raise BadInput("That is the answer as it stands. Change the words that were misheard.")
    fields = {
        "text": text,
        "original": turn.text if turn.original is None else turn.original,
        "original_badly_heard": turn.original_badly_heard or is_badly_heard,
        "delivery": turn.delivery and turn.delivery.model_copy(update={"badly_heard": False}),
    }
    return await _replace_turn(sessions, interview, owner, index, turn.model_copy(update=fields))


async def undo_correction(sessions: SessionManager, interview_id: str, owner: str, index: int) -> Interview:
    """Restore the turn at `index` as it was first heard, and score its thread again."""
    interview = await sessions.get_ended_interview(interview_id, owner)
    turn = _get_correctable_turn(interview, index)
    if turn.original is None:
        raise BadInput("That answer has not been corrected.")
    fields = {
        "text": turn.original,
        "original": None,
        "original_badly_heard": False,
        "delivery": turn.delivery
        and turn.delivery.model_copy(update={"badly_heard": turn.original_badly_heard}),
    }
    return await _replace_turn(sessions, interview, owner, index, turn.model_copy(update=fields))


def _get_correctable_turn(interview: Interview, index: int) -> Turn:
    for thread in interview.list_threads():
        turn = thread.turns.get(index)
        if turn and turn.speaker == "candidate" and not turn.submission and thread.question.kind != "code":
            return turn
    raise BadInput("Choose one of your answers from this interview.")


async def _replace_turn(
    sessions: SessionManager, interview: Interview, owner: str, index: int, turn: Turn
) -> Interview:
    assessor = await sessions.services.models.assessor.get()
    changed_turns = await analysis_executor.run(_reassess_thread, interview, assessor, index, turn)
    await asyncio.to_thread(sessions.services.store.replace_turns, interview.id, changed_turns)
    await sessions.services.update_report(interview.id)
    for changed_index, changed_turn in changed_turns.items():
        if changed_turn.assessment:
            sessions.services.schedule_scoring(interview.id, changed_index)
    return await sessions.get_ended_interview(interview.id, owner)


def _reassess_thread(
    interview: Interview, assessor: Assessor, index: int, replacement: Turn
) -> dict[int, Turn]:
    """Return `replacement` and its thread's later answers, read afresh, by index."""
    thread = next(thread for thread in interview.list_threads() if index in thread.turns)
    indices = [index, *(later for later in thread.assessed if later > index)]
    turns = list(interview.turns)
    turns[index] = replacement
    for turn_index in indices:
        before = interview.model_copy(update={"turns": tuple(turns[:turn_index])})
        unread = turns[turn_index].model_copy(update={"intent": None, "analysis": None, "assessment": None})
        turn = Interviewer(assessor).read_answer(before, unread, Deadline())
        if turn.assessment and turn.assessment.pending:
            assessment = assessor.assess_turn(before.with_turns(turn), turn_index)
            turn = turn.model_copy(update={"assessment": assessment})
        turns[turn_index] = turn
    return {turn_index: turns[turn_index] for turn_index in indices}


async def request_rewrite(
    sessions: SessionManager, interview_id: str, owner: str, thread_start: int
) -> Interview:
    """Have the owner's language model rewrite their answer to the question at `thread_start`."""
    interview = await sessions.get_ended_interview(interview_id, owner)
    thread = _get_thread(interview, thread_start)
    review = next(review for review in get_report(interview).questions if review.turn == thread_start)
    if review.rewrite:
        return interview
    llm = await sessions.services.get_llm(owner)
    if llm is None:
        raise Unavailable("Rewriting an answer needs a language model, and none is configured.")
    try:
        async with asyncio.timeout(REWRITE_TIMEOUT_SECONDS):
            rewrite = await rewrite_answer(llm, interview, review, thread)
    except TimeoutError:
        raise Unavailable(f"{llm.name} did not reply within {REWRITE_TIMEOUT_SECONDS} seconds.") from None
    report = get_report(await sessions.get_ended_interview(interview_id, owner))
    if review not in report.questions:
        raise Conflict("That answer was scored again meanwhile. Ask for its rewrite once more.")
    rewritten = review.model_copy(update={"rewrite": rewrite})
    reviews = tuple(rewritten if other == review else other for other in report.questions)
    report = report.model_copy(update={"questions": reviews})
    await asyncio.to_thread(sessions.services.store.save_report, interview_id, report)
    return await sessions.get_ended_interview(interview_id, owner)


async def start_drill(
    sessions: SessionManager, interview_id: str, owner: str, click: str = ""
) -> InterviewSession:
    """Start an interview on the weak topics of `interview_id`."""
    interview = await sessions.get_ended_interview(interview_id, owner)
    topics = find_weak_topics(interview)
    if not topics:
        raise BadInput("This report shows no gaps to drill.")
    fields = {"focus": topics, "questions": DRILL_QUESTION_COUNT, "sample": False}
    return await sessions.start_interview(
        owner, interview.setup.model_copy(update=fields), interview.resume, interview.job, click
    )
