import pytest

from interview.domain.turn import CLOSING_ROUND, CandidateQuestion, ClosingSubject, Intent, Move, Turn
from interview.report.closing import load_closing_advice
from interview.report.export import render_markdown
from interview.report.html import render_report
from tests.report.factories import (
    GOOD,
    create_answer,
    create_interview,
    create_question,
)

ANSWERED = create_question(), create_answer(GOOD, 70)
INVITATION = Turn(speaker="interviewer", text="Any questions?", move=Move.NEW_TOPIC, round=CLOSING_ROUND)


def create_closed_interview(*subjects):
    questions = tuple(
        CandidateQuestion(text=f"What about {subject}?", subject=subject) for subject in subjects
    )
    reply = Turn(
        speaker="candidate",
        text=" ".join(question.text for question in questions) or "No.",
        round=CLOSING_ROUND,
        intent=Intent.QUESTION if questions else Intent.NO_QUESTIONS,
        candidate_questions=questions,
    )
    return create_interview(*ANSWERED, INVITATION, reply)


@pytest.mark.parametrize(
    ("subjects", "summary_id", "suggestion_count"),
    [
        ((), "none", 2),
        (("pay", "benefits"), "only_terms", 2),
        (("basics", "pay"), "none_on_work", 2),
        (("success", "pay"), "one_on_work", 2),
        (("success", "team"), "several_on_work", 0),
    ],
)
def test_feedback_follows_the_subjects_and_changes_no_score(subjects, summary_id, suggestion_count):
    report = create_closed_interview(*subjects).report
    assert report.closing.summary == load_closing_advice().summaries[summary_id]
    assert len(report.closing.suggestions) == suggestion_count
    assert report.scores == create_interview(*ANSWERED).report.scores


def test_a_question_on_an_unknown_subject_is_not_judged():
    closing = create_closed_interview("other", "pay").report.closing
    assert (closing.summary, closing.notes[0].comment, closing.suggestions) == (
        load_closing_advice().summaries["unknown"],
        "",
        (),
    )


def test_there_is_no_feedback_without_a_chance_to_ask():
    assert create_interview(*ANSWERED).report.closing is None
    assert create_interview(*ANSWERED, INVITATION).report.closing is None


@pytest.mark.parametrize("render_page", [render_report, render_markdown])
@pytest.mark.parametrize("subject", list(ClosingSubject))
def test_each_subject_is_shown(render_page, subject):
    assert f"“What about {subject}?”" in render_page(create_closed_interview(subject))
