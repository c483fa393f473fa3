"""The report states only what the assessments establish."""

import pytest

from interview.domain.assessment import Aspect
from interview.domain.question import KeyPoint
from interview.domain.report import Verdict
from interview.domain.setup import Setup
from interview.report.export import render_markdown
from interview.report.html import render_report
from tests.report.factories import (
    AUDIT,
    FALLS,
    GOOD,
    JOB,
    MOIST,
    OFFLOAD,
    ROTA,
    WOUNDS,
    create_answer,
    create_finding,
    create_follow_up,
    create_interview,
    create_question,
    create_scored_interview,
)
from tests.scripted_analyzer import create_analysis

POINTS = (KeyPoint(text=OFFLOAD), KeyPoint(text=MOIST))
RETRACTION = "I made it all up."


def create_strong_threads():
    return (create_question(), create_answer(GOOD, 95)) * 3


def create_retraction(score):
    return create_answer(
        RETRACTION, score, analysis=create_analysis(RETRACTION, "dont_know", retraction=0.95)
    )


@pytest.mark.parametrize("kind", ["experience", "motivation", "knowledge"])
def test_an_absent_finding_is_never_called_missing(kind):
    report = create_interview(create_question(kind=kind, key_points=POINTS), create_answer(GOOD, 20)).report
    (review,) = report.questions
    assert review.gaps == ()
    assert {step.label for step in review.outline} <= {"Be sure to say"}
    assert "below the bar" in report.fixes[0].problem
    assert "key point" not in " ".join((report.summary, *report.weaknesses))


def test_an_undetermined_key_point_is_neither_covered_nor_left_out():
    covered = create_finding(Aspect.KEY_POINT, point=OFFLOAD)
    question = create_question(kind="knowledge", key_points=POINTS)
    report = create_interview(question, create_answer(GOOD, 70, covered)).report
    assert "at least 1 of the 2 key points" in report.summary
    assert [step.label for step in report.questions[0].outline] == ["Keep", "Be sure to say"]
    assert report.weaknesses == ()


def test_a_key_point_made_under_another_question_is_not_left_out():
    missing = [create_finding(Aspect.KEY_POINT, "missing", point=point.text) for point in POINTS]
    thread = create_question(kind="knowledge", key_points=POINTS), create_answer(GOOD, 30, *missing)
    later = create_question(), create_answer("I always kept the wound bed moist.", 50)
    assert [gap.point for gap in create_interview(*thread, *later).report.questions[0].gaps] == [OFFLOAD]


def test_a_resume_line_told_under_another_question_is_not_to_be_rehearsed():
    interview = create_interview(create_question(), create_answer(GOOD, 70))
    assert [line.mentioned_in for line in interview.report.claims] == [(), (), ()]
    assert FALLS not in " ".join(interview.report.next_steps)
    assert AUDIT in " ".join(interview.report.next_steps) or ROTA in " ".join(interview.report.next_steps)
    text = "With hourly rounding I cut our patient falls by thirty percent."
    interview = create_interview(create_question(), create_answer(text, 70))
    assert (interview.report.claims[0].status, interview.report.claims[0].mentioned_in) == ("not_asked", (1,))
    assert "Came up" in render_report(interview)


def test_an_answer_below_the_bar_is_never_a_strength():
    text = "I just did my best and it went well I think"
    answer = create_answer(text, 20, create_finding(Aspect.OUTCOME, quote=text))
    assert create_interview(create_question(FALLS), answer).report.strengths == ()


def test_a_joke_in_a_good_thread_is_not_quoted_as_a_strength():
    joke = "Then my cat reviewed the pull request for me."
    last = create_answer(
        joke, 70, create_finding(Aspect.ACTION, quote=joke), analysis=create_analysis(joke, "joke")
    )
    turns = create_question(), create_answer(GOOD, 85), create_follow_up(None), last
    (strength,) = create_interview(*turns).report.strengths
    assert "cat" not in strength


def test_a_false_statement_is_quoted_and_leaves_the_claim_shaky():
    false = "Falls dropped by 30 percent by spring."
    answer = create_answer(GOOD, 60, create_finding(Aspect.ACCURACY, "contradicted", false))
    report = create_interview(create_question(FALLS), answer).report
    assert (report.claims[0].status, report.claims[0].evidence.quote) == ("shaky", false)
    assert "probably wrong" in report.weaknesses[0]
    assert report.strengths == ()


@pytest.mark.parametrize(
    "between", [create_follow_up(None), create_question()], ids=["follow-up", "next question"]
)
def test_a_retracted_claim_is_not_defended_whatever_its_score(between):
    turns = create_question(FALLS), create_answer(GOOD, 95), between, create_retraction(60)
    report = create_interview(*create_strong_threads(), *turns).report
    assert (report.claims[0].status, report.claims[0].evidence.quote) == ("shaky", RETRACTION)
    assert (report.verdict, report.alternative_verdict) == (Verdict.BORDERLINE, None)
    assert "withdrew" in report.reason


def test_an_empty_answer_defends_no_claim_whatever_its_score():
    text = "Yes, exactly, that is right."
    answer = create_answer(text, 83, analysis=create_analysis(text, "vague"))
    assert create_interview(create_question(FALLS), answer).report.claims[0].status == "shaky"


def test_untested_code_rules_out_a_strong_hire():
    assert create_interview(*create_strong_threads()).report.verdict is Verdict.STRONG_HIRE
    described = create_question(kind="code"), create_answer("I would use a hash map.", None)
    report = create_interview(*create_strong_threads(), *described).report
    assert (report.verdict, report.alternative_verdict) == (Verdict.HIRE, None)
    assert "tested code" in report.reason


def test_a_score_near_a_boundary_lies_between_two_verdicts():
    near = create_scored_interview(53, 53, 53, 53)
    assert (near.report.verdict, near.report.alternative_verdict) == (Verdict.BORDERLINE, Verdict.HIRE)
    assert all(
        "Between Borderline and Hire" in render_page(near) for render_page in (render_report, render_markdown)
    )
    assert create_scored_interview(65, 65, 65, 65).report.alternative_verdict is None


def test_more_questions_narrow_the_margin():
    assert create_scored_interview(58, 58).report.alternative_verdict is Verdict.BORDERLINE
    assert create_scored_interview(*[58] * 9).report.alternative_verdict is None


@pytest.mark.parametrize("render_page", [render_report, render_markdown])
def test_a_report_with_pending_assessments_says_so(render_page):
    pending = create_question(FALLS), create_answer(GOOD, None, pending=True)
    interview = create_interview(*create_strong_threads(), *pending)
    assert (interview.report.pending_questions, interview.report.verdict) == ((4,), Verdict.HIRE)
    assert "Scoring has not finished for question 4" in render_page(interview)
    assert "Not scored yet" in render_page(create_interview(*pending))
    assert "Provisional" not in render_page(create_interview(*create_strong_threads()))


def test_a_credit_quotes_the_first_answer_that_showed_it_and_never_a_fragment():
    outcome, fragment = "Falls dropped by 30 percent by spring.", "That was a bad week."
    first = create_answer(GOOD, 70, create_finding(Aspect.OUTCOME, quote=outcome))
    findings = [create_finding(aspect, quote=fragment) for aspect in (Aspect.ACTION, Aspect.OUTCOME)]
    turns = create_question(), first, create_follow_up(None), create_answer(fragment, 70, *findings)
    (review,) = create_interview(*turns).report.questions
    assert [credit.evidence and credit.evidence.quote for credit in review.credits] == [None, outcome]


def test_a_key_point_that_was_partly_made_is_not_left_out():
    point = KeyPoint(text="Keep monitoring, and document the findings and times.")
    missing = create_finding(Aspect.KEY_POINT, "missing", point=point.text)
    question = create_question(kind="knowledge", key_points=(point,))
    answer = create_answer("I would call the registrar and document the times.", 70, missing)
    assert create_interview(question, answer).report.questions[0].gaps == ()


def test_a_minority_of_the_key_points_is_no_strength():
    covered = create_finding(Aspect.KEY_POINT, point=OFFLOAD)
    question = create_question(kind="knowledge", key_points=(*POINTS, KeyPoint(text="Check it daily.")))
    (strength,) = create_interview(question, create_answer(GOOD, 60, covered)).report.strengths
    assert "key point" not in strength


@pytest.mark.parametrize("render_page", [render_report, render_markdown])
def test_a_good_answer_on_a_requirement_does_not_say_that_it_is_met(render_page):
    page = render_page(
        create_interview(create_question(requirement=WOUNDS), create_answer(GOOD, 70), job=JOB)
    )
    assert "Answered well" in page
    assert "Defended" not in page


def test_a_low_score_that_rests_on_an_uncertain_reading_says_so():
    answer = create_answer(GOOD, 45, analysis=create_analysis(GOOD, "strong", probability=0.4))
    assert "unsure" in create_interview(create_question(), answer).report.questions[0].note


def test_a_visitor_who_answered_as_themselves_is_not_advised_on_the_sample_resume():
    interview = create_interview(create_question(), create_answer(GOOD, 70), setup=Setup(sample=True))
    assert interview.report.claims == ()
    assert interview.resume.name not in render_markdown(interview)
    played = create_interview(create_question(FALLS), create_answer(GOOD, 70), setup=Setup(sample=True))
    assert played.report.claims
