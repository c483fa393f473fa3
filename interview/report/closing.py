"""Feedback on the questions that the candidate asked at the end. It never changes a score."""

from functools import cache

from interview.content.files import read_asset
from interview.domain.base import FrozenModel
from interview.domain.interview import Interview
from interview.domain.report import ClosingFeedback, ClosingNote
from interview.domain.turn import ClosingSubject, Intent

MAX_SUGGESTIONS = 2
MAX_NOTES = 8


class SubjectAdvice(FrozenModel):
    category: str = "neutral"  # or work, terms or basics
    comment: str = ""
    suggestion: str = ""  # a good question on this subject


class ClosingAdvice(FrozenModel):
    summaries: dict[str, str]
    subjects: dict[ClosingSubject, SubjectAdvice]


@cache
def load_closing_advice() -> ClosingAdvice:
    return ClosingAdvice(**read_asset("templates/closing.yaml"))


def build_closing_feedback(interview: Interview) -> ClosingFeedback | None:
    """Return None unless the candidate was invited to ask, and either asked or declined to."""
    replies = [turn for turn in interview.closing_turns if turn.speaker == "candidate"]
    questions = [question for turn in replies for question in turn.candidate_questions]
    if not questions and not any(turn.intent is Intent.NO_QUESTIONS for turn in replies):
        return None
    advice = load_closing_advice()
    subjects = [ClosingSubject(question.subject or ClosingSubject.OTHER) for question in questions]
    notes = [
        ClosingNote(question=question.text, comment=advice.subjects[subject].comment)
        for question, subject in zip(questions, subjects, strict=True)
    ]
    summary_id = _select_summary(subjects)
    # A question whose subject is unknown may be the very one that would be suggested.
    suggestions = [
        wording.suggestion
        for subject, wording in advice.subjects.items()
        if wording.suggestion and subject not in subjects and ClosingSubject.OTHER not in subjects
    ]
    return ClosingFeedback(
        summary=advice.summaries[summary_id],
        notes=tuple(notes[:MAX_NOTES]),
        suggestions=() if summary_id == "several_on_work" else tuple(suggestions[:MAX_SUGGESTIONS]),
    )


def _select_summary(subjects: list[ClosingSubject]) -> str:
    categories = [load_closing_advice().subjects[subject].category for subject in subjects]
    if not subjects:
        return "none"
    if work_count := categories.count("work"):
        return "several_on_work" if work_count > 1 else "one_on_work"
    if ClosingSubject.OTHER in subjects:
        return "unknown"
    return "only_terms" if set(categories) == {"terms"} else "none_on_work"
