"""The report's advice is about this interview, says each thing once, and does not contradict itself."""

import pytest

from interview.content.packs import load_packs
from interview.content.problems import load_problems
from interview.domain.assessment import Aspect
from interview.domain.question import KeyPoint
from interview.domain.setup import Seniority
from interview.domain.turn import Intent
from interview.report.advice import STORY_ASPECTS, load_advice
from interview.report.examples import load_examples
from interview.report.fixes import find_weak_topics
from tests.report.factories import (
    AUDIT,
    FALLS,
    GOOD,
    MOIST,
    OFFLOAD,
    ROTA,
    create_answer,
    create_code_thread,
    create_finding,
    create_follow_up,
    create_interview,
    create_question,
)
from tests.scripted_analyzer import create_analysis

ALL_MISSING = [create_finding(aspect, "missing") for aspect in STORY_ASPECTS]
POINTS = (KeyPoint(text=OFFLOAD), KeyPoint(text=MOIST))
SKIP = create_answer("Skip.", None, intent=Intent.SKIP)


def list_gap_aspects(review):
    return [gap.aspect for gap in review.gaps]


def test_the_first_fix_for_a_three_word_story_is_its_length():
    report = create_interview(
        create_question(FALLS), create_answer("Night staff, mostly.", 5, *ALL_MISSING)
    ).report
    first = report.fixes[0]
    assert "3 words" in first.problem
    assert first.example.startswith("At [where and when], [")
    assert len({fix.title for fix in report.fixes}) == len({fix.example for fix in report.fixes}) == 3


def test_a_story_with_no_steps_or_result_is_not_also_faulted_for_what_would_follow_them():
    (review,) = create_interview(
        create_question(FALLS), create_answer(GOOD, 10, *ALL_MISSING)
    ).report.questions
    assert list_gap_aspects(review) == [Aspect.SITUATION, Aspect.ACTION, Aspect.OUTCOME]


def test_a_trade_off_is_expected_of_a_senior_or_when_it_was_asked_for():
    answer = create_answer(GOOD, 80, create_finding(Aspect.TRADE_OFF, "missing"))
    assert not create_interview(create_question(FALLS), answer).report.questions[0].gaps
    assert create_interview(create_question(FALLS), answer, level=Seniority.SENIOR).report.questions[0].gaps
    assert (
        create_interview(create_question(FALLS), answer, create_follow_up(Aspect.TRADE_OFF), answer)
        .report.questions[0]
        .gaps
    )


def test_one_gap_in_three_stories_is_one_fix_and_one_weakness():
    missing, brief = create_finding(Aspect.OUTCOME, "missing"), create_finding(Aspect.OUTCOME, "partial")
    report = create_interview(
        create_question(FALLS),
        create_answer(GOOD, 30, missing),
        create_question(ROTA),
        create_answer(GOOD, 40, missing),
        create_question(AUDIT),
        create_answer(GOOD, 45, brief),
    ).report
    assert [(fix.question, fix.also) for fix in report.fixes] == [(1, (2, 3))]
    assert len(report.weaknesses) == 1


def test_full_marks_on_several_questions_are_one_strength():
    shown = [create_finding(Aspect.KEY_POINT, quote="nine falls", point=point.text) for point in POINTS]
    thread = create_question(kind="knowledge", key_points=POINTS), create_answer(GOOD, 95, *shown)
    report = create_interview(*thread * 3).report
    (strength,) = report.strengths
    assert "questions 1, 2 and 3" in strength
    assert "all 6 key points" in report.summary
    assert "senior role" in report.next_steps[0]


def test_a_quote_from_unpunctuated_speech_is_not_expanded():
    text = f"{GOOD} {GOOD}".replace(".", "")
    report = create_interview(
        create_question(FALLS),
        create_answer(
            text, 70, create_finding(Aspect.ACTION, quote="I rewrote the rounding sheet and trained")
        ),
    ).report
    assert [evidence.quote for evidence in report.evidence] == ["I rewrote the rounding sheet and trained"]


def test_an_unanswered_last_question_is_not_penalized():
    report = create_interview(
        create_question(FALLS),
        create_answer(GOOD, 40, create_finding(Aspect.OUTCOME, "missing")),
        create_follow_up(Aspect.OUTCOME),
    ).report
    assert "ended before" in report.questions[0].note
    assert "follow-up" not in report.summary + report.questions[0].gaps[0].text
    assert create_interview(
        create_question(FALLS), create_answer(GOOD, 70), create_question(ROTA)
    ).report.summary.startswith("Of 2 questions, you had a scored answer to 1.")


@pytest.mark.parametrize("kind", ["experience", "motivation", "knowledge", "code"])
def test_skipping_every_question_gives_no_verdict_but_a_fix(kind):
    report = create_interview(
        create_question(kind=kind, key_points=POINTS), SKIP, create_question(kind=kind, topic="Triage"), SKIP
    ).report
    assert report.verdict is None
    assert "passed on every question" in report.reason
    assert report.weaknesses == ("You did not attempt questions 1 and 2 (Safety; Triage).",)
    assert report.fixes[0].remedy


def test_slow_code_is_outlined_with_its_problems_hints():
    asked, *later_turns = create_code_thread("passed", "too_slow")
    report = create_interview(asked.model_copy(update={"problem": "two-sum"}), *later_turns).report
    hints = load_problems()["two-sum"].hints
    assert "too slow" in report.fixes[0].remedy
    assert [step.add for step in report.questions[0].outline][:-1] == list(hints)


def test_a_drill_leaves_strong_answers_alone_while_others_have_gaps():
    missing_outcome = create_finding(Aspect.OUTCOME, "missing")
    turns = [
        turn
        for score in (90, 60, 20)
        for turn in (create_question(topic=str(score)), create_answer(GOOD, score, missing_outcome))
    ]
    assert find_weak_topics(create_interview(*turns)) == ("20", "60")


def test_each_topic_with_its_own_outline_is_a_known_topic():
    competencies = load_examples().competencies
    topics = {*competencies, *(topic for competency in competencies.values() for topic in competency.topics)}
    topics |= {question.topic for question in load_packs().hr}
    assert load_advice().frames.keys() <= topics


def test_a_vague_answer_gets_one_fix_and_an_outline_in_the_shape_of_its_topic():
    text = "I always try to listen to people."
    answer = create_answer(text, 5, *ALL_MISSING, analysis=create_analysis(text, "vague"))
    report = create_interview(create_question(topic="Conflict"), answer).report
    assert [fix.title for fix in report.fixes] == ["Say something that can be checked"]
    assert report.questions[0].gaps == ()
    assert "[their way]" in report.questions[0].outline[0].add


def test_a_wrong_clause_is_never_quoted_as_credit():
    right, wrong = "take the pressure off", "let it dry out"
    text = f"You {right} and {wrong}."

    def get_credited_quote(quote):
        findings = (
            create_finding(Aspect.KEY_POINT, "shown", quote, OFFLOAD),
            create_finding(Aspect.KEY_POINT, "contradicted", wrong, MOIST),
        )
        question = create_question(kind="knowledge", key_points=POINTS)
        evidence = (
            create_interview(question, create_answer(text, 30, *findings))
            .report.questions[0]
            .credits[0]
            .evidence
        )
        return evidence and evidence.quote

    assert (get_credited_quote(right), get_credited_quote(text)) == (right, None)


def test_a_figure_is_expected_of_a_resume_line_and_not_of_any_story():
    answer = create_answer(GOOD, 70, create_finding(Aspect.NUMBER, "missing"))
    reviews = create_interview(create_question(FALLS), answer, create_question(), answer).report.questions
    assert list(map(list_gap_aspects, reviews)) == [[Aspect.NUMBER], []]


def test_an_off_topic_answer_is_told_so_once():
    findings = create_finding(Aspect.RELEVANCE, "missing"), *ALL_MISSING
    answer = create_answer(GOOD, 2, *findings, note="Off topic.", analysis=create_analysis(GOOD, "off_topic"))
    (review,) = create_interview(create_question(FALLS), answer).report.questions
    assert (list_gap_aspects(review), review.note) == ([Aspect.RELEVANCE], "")
