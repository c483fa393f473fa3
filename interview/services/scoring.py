"""Completes stored assessments, and stores the report that is built from them."""

from interview.assessment.assessor import BUILT_IN, Assessor, assess_provisionally
from interview.assessment.thread import build_answered_thread
from interview.domain.assessment import Assessment
from interview.domain.interview import Interview
from interview.domain.turn import Turn
from interview.expression.summary import explain_missing_timeline, summarize_expression
from interview.report.builder import build_report
from interview.storage.store import Store


def refresh_report(store: Store, interview_id: str) -> None:
    owner = store.get_owner(interview_id)
    while True:
        revision = store.get_revision(interview_id)
        interview = store.load(interview_id, owner)
        chunks = store.load_signals(interview_id, owner)
        report = build_report(interview, summarize_expression(interview, chunks))
        if report.expression is None:
            note = explain_missing_timeline(interview, chunks)
            report = report.model_copy(update={"expression_note": note})
        if report == interview.report:
            return
        store.save_report(interview_id, report)
        # Another write, such as a language model's assessment, makes this report stale.
        if store.get_revision(interview_id) == revision + 1:
            return


def complete_assessment(store: Store, assessor: Assessor, interview: Interview, index: int) -> None:
    """Store the final assessment of the turn at `index`, and each analysis that its thread lacks."""
    thread = next(thread for thread in interview.list_threads() if index in thread.turns)
    answers = {answer_index: turn for answer_index, turn in thread.assessed.items() if answer_index <= index}
    analyses = {}
    for answer_index, turn in answers.items():
        partial_thread = build_answered_thread(interview, answer_index)
        if assessor.analyzer and turn.analysis is None and partial_thread.answers[-1:] == (turn.text,):
            analysis = assessor.analyzer.analyze(partial_thread.build_dialogue())
            analyses[answer_index] = analysis
            interview = interview.replace_turn(answer_index, turn.model_copy(update={"analysis": analysis}))
    source_texts = {answer_index: turn.text for answer_index, turn in answers.items()}
    assessment = assessor.assess_turn(interview, index)
    store.complete_assessment(interview.id, source_texts, analyses, assessment)


def reset_assessments(interview: Interview) -> dict[int, Turn]:
    """Return the turns to score again, by index, each with no analysis and a provisional assessment.

    A language model's assessment is kept, since it may not be reproducible: its key or model may be gone.
    """
    reset_turns = {}
    for thread in interview.list_threads():
        if not _is_built_in(thread.assessment):
            continue
        for index, turn in thread.assessed.items():
            interview = interview.replace_turn(index, turn.model_copy(update={"analysis": None}))
            assessment = turn.assessment
            if _is_built_in(assessment):
                assessment = assess_provisionally(
                    build_answered_thread(interview, index), interview.setup.level
                )
            reset_turns[index] = interview.turns[index].model_copy(update={"assessment": assessment})
    return reset_turns


def _is_built_in(assessment: Assessment | None) -> bool:
    return assessment is not None and assessment.scored_by == BUILT_IN
