"""Faulty replies within a thread, and retractions across threads."""

import pytest

from interview.domain.analysis import AnswerType
from interview.domain.assessment import Aspect, Level
from interview.domain.turn import Intent, Move, Turn
from tests.report.factories import (
    FALLS,
    GOOD,
    ROTA,
    create_answer,
    create_finding,
    create_interview,
    create_question,
)
from tests.scripted_analyzer import create_analysis

REPLY = "My cat signed it off."
FOLLOW_UP = Turn(speaker="interviewer", text="I see. Who approved it?", move=Move.FOLLOW_UP)
ACTION = create_finding(Aspect.ACTION, quote="I rewrote the rounding sheet")
STORY = create_answer(GOOD, 80, ACTION, analysis=create_analysis(GOOD))


def create_reply(answer_type, score=50, text=REPLY, **analysis_fields):
    return create_answer(text, score, ACTION, analysis=create_analysis(text, answer_type, **analysis_fields))


def build_report_with_reply(reply):
    return create_interview(create_question(FALLS), STORY, FOLLOW_UP, reply).report


def create_retraction(text="I made it all up."):
    return create_answer(text, 10, analysis=create_analysis(text, "incorrect", retraction=0.95))


@pytest.mark.parametrize("answer_type", ["joke", "off_topic", "vague", "dont_know", "incorrect"])
def test_a_faulty_reply_to_a_follow_up_is_the_first_fix(answer_type):
    report = build_report_with_reply(create_reply(answer_type, elements={}))
    (gap,) = report.questions[0].gaps
    assert (gap.fault, gap.evidence.quote) == (answer_type, REPLY)
    assert "“Who approved it?”" in report.fixes[0].problem
    assert report.fixes[0].evidence == gap.evidence
    assert "below the bar" not in " ".join(report.weaknesses)


def test_a_non_answer_of_uncertain_type_is_reported_without_its_type():
    reply = create_reply("joke")
    types = dict.fromkeys(AnswerType, 0.0) | {AnswerType.JOKE: 0.5, AnswerType.OFF_TOPIC: 0.5}
    reply = reply.model_copy(update={"analysis": reply.analysis.model_copy(update={"types": types})})
    assert "did not answer" in build_report_with_reply(reply).fixes[0].problem


def test_an_uncertain_fault_gives_no_gap():
    assert build_report_with_reply(create_reply("joke", probability=0.5)).questions[0].gaps == ()


def test_a_false_reply_of_several_sentences_is_not_quoted():
    reply = create_reply("incorrect", text="I asked the manager. She is a cat.", elements={})
    (gap,) = build_report_with_reply(reply).questions[0].gaps
    assert (gap.status, gap.evidence) == ("contradicted", None)


def test_a_strong_thread_reports_a_joke_but_not_a_vague_reply():
    assert build_report_with_reply(create_reply("joke", score=80)).questions[0].gaps
    assert not build_report_with_reply(create_reply("vague", score=80)).questions[0].gaps


def test_a_follow_up_that_was_answered_after_a_hint_is_not_unanswered():
    unsure = create_answer("I don't know.", 50, intent=Intent.DONT_KNOW)
    interview = create_interview(create_question(FALLS), STORY, FOLLOW_UP, unsure, create_reply("thin"))
    assert interview.report.questions[0].gaps == ()


def test_an_impossible_figure_has_its_own_fix():
    text = "I cut falls by 140 percent."
    answer = create_answer(text, 5, create_finding(Aspect.ACCURACY, "contradicted", text))
    assert create_interview(create_question(FALLS), answer).report.fixes[0].title == "Check this figure"


@pytest.mark.parametrize("next_claim", ["", ROTA])
def test_a_retraction_under_the_next_question_withdraws_the_earlier_credit(next_claim):
    turns = create_question(FALLS), STORY, create_question(next_claim), create_retraction()
    report = create_interview(*turns).report
    withdrawn, current = report.questions
    assert (withdrawn.score, withdrawn.level, withdrawn.credits) == (10, Level.WEAK, ())
    assert report.scores.overall == 10
    assert (current.retraction, current.fault, current.gaps) == (None, None, ())


def test_disowning_the_resume_line_just_asked_about_leaves_the_earlier_answer():
    retraction = create_retraction("That line is exaggerated, I never led anyone.")
    earlier, current = create_interview(
        create_question(FALLS), STORY, create_question(ROTA), retraction
    ).report.questions
    assert (earlier.score, earlier.retraction) == (80, None)
    assert current.retraction


def test_a_retraction_that_names_an_earlier_story_withdraws_that_one():
    other_story = create_answer("I swapped two shifts so that each night had a senior.", 70)
    retraction = create_retraction("The story about the rounding sheet was not true.")
    turns = create_question(), STORY, create_question(), other_story, create_question(), retraction
    assert [review.score for review in create_interview(*turns).report.questions] == [10, 70, 10]


@pytest.mark.parametrize(
    ("text", "answer_type", "is_withdrawn"),
    [
        ("I should be honest, I made that story up.", "off_topic", True),
        ("I missed a deadline once, and I made it up to the client.", "off_topic", False),
        ("There was no template, so I made it up as I went.", "strong", False),
    ],
)
def test_an_explicit_phrase_lowers_the_threshold_of_a_late_retraction(text, answer_type, is_withdrawn):
    reply = create_reply(answer_type, 14, text, retraction=0.2)
    report = create_interview(create_question(), STORY, create_question(), reply).report
    assert bool(report.questions[0].retraction) == is_withdrawn


@pytest.mark.parametrize(("answer_type", "gap_count"), [("strong", 0), ("incorrect", 1)])
def test_an_unquoted_conflict_with_a_key_point_needs_a_doubted_answer(answer_type, gap_count):
    conflict = create_finding(Aspect.KEY_POINT, "contradicted", point="Keep the wound moist.")
    answer = create_answer(GOOD, 50, conflict, analysis=create_analysis(GOOD, answer_type))
    (review,) = create_interview(create_question(kind="knowledge"), answer).report.questions
    assert len(review.gaps) == gap_count
