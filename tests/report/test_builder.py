import pytest
from hypothesis import given
from hypothesis import strategies as st

from interview.domain.assessment import Aspect
from interview.domain.report import Report, Scores, Verdict
from interview.domain.resume import Job
from interview.domain.setup import Seniority
from interview.domain.speech import Delivery
from interview.domain.turn import Intent
from interview.report.builder import build_report
from interview.report.fixes import find_weak_topics
from tests.report.factories import (
    AUDIT,
    FALLS,
    GOOD,
    MOIST,
    ROTA,
    TRIAGE,
    VAGUE,
    WOUNDS,
    create_answer,
    create_finding,
    create_follow_up,
    create_interview,
    create_mixed_interview,
    create_question,
    create_scored_interview,
)

OPENING = "Last winter our ward had nine falls in a month."


def test_scores_are_the_means_of_each_questions_last_assessment():
    assert create_mixed_interview().report.scores == Scores(
        overall=52, communication=70, technical=48, behavioral=56
    )


def test_a_kind_that_was_not_asked_has_no_score():
    assert create_scored_interview(80, 60).report.scores.technical is None


@pytest.mark.parametrize(
    "turns",
    [
        (create_question(),),
        (create_question(), create_answer("Yes.", 3)),
        (create_question(), create_answer(GOOD, None)),
    ],
)
def test_too_little_to_judge_is_not_assessed(turns):
    report = create_interview(*turns).report
    assert (report.verdict, report.scores) == (None, Scores())
    assert report.reason


def test_every_verdict_can_be_reached_in_order():
    assert [
        create_scored_interview(score, score, score).report.verdict for score in (5, 30, 50, 65, 90)
    ] == list(Verdict)


def test_the_bar_rises_with_seniority():
    assert create_scored_interview(55, 55, 55, level=Seniority.JUNIOR).report.verdict is Verdict.HIRE
    assert create_scored_interview(55, 55, 55, level=Seniority.LEAD).report.verdict is Verdict.BORDERLINE


def test_one_answer_is_too_few_for_a_strong_verdict():
    assert create_scored_interview(99).report.verdict is Verdict.HIRE
    assert create_scored_interview(0).report.verdict is Verdict.NO_HIRE


def test_a_shaky_claim_rules_out_a_strong_hire():
    strong = (create_question(FALLS), create_answer(GOOD, 100))
    interview = create_interview(*strong * 3, create_question(ROTA), create_answer(VAGUE, 45))
    assert interview.report.verdict is Verdict.HIRE


def test_skipping_the_hard_questions_does_not_raise_the_score():
    skip = (create_question(ROTA), create_answer("Skip this one.", None, intent=Intent.SKIP))
    report = create_interview(create_question(FALLS), create_answer(GOOD, 90), *skip, *skip).report
    assert report.scores.overall == 30
    assert report.claims[1].status == "shaky"


def test_a_misheard_or_unanswered_question_does_not_lower_it():
    report = create_interview(
        create_question(FALLS),
        create_answer(GOOD, 90),
        create_question(ROTA),
        create_answer("ward the of", None),
        create_question(AUDIT),
    ).report
    assert report.scores.overall == 90
    assert [line.status for line in report.claims] == ["defended", "not_asked", "not_asked"]


def test_contradicting_the_resume_marks_that_line_and_holds_the_verdict():
    mismatch = create_finding(Aspect.RESUME, "contradicted", "nine falls", point=AUDIT)
    report = create_interview(create_question(FALLS), create_answer(GOOD, 80, mismatch)).report
    assert report.verdict is Verdict.BORDERLINE
    assert "resume" in report.reason
    assert (report.claims[2].status, report.claims[2].evidence.quote) == ("contradicted", "nine falls")
    assert AUDIT in report.fixes[0].problem


def test_the_ledgers_list_every_claim_and_requirement():
    report = create_mixed_interview().report
    assert [(line.text, line.status) for line in report.claims + report.requirements] == [
        (FALLS, "defended"),
        (ROTA, "shaky"),
        (AUDIT, "not_asked"),
        (WOUNDS, "shaky"),
        (TRIAGE, "not_asked"),
    ]


def test_an_invented_quote_appears_nowhere():
    report = create_interview(
        create_question(FALLS),
        create_answer(GOOD, 70, create_finding(Aspect.OUTCOME, quote="I saved a million")),
    ).report
    assert "million" not in report.model_dump_json()


def test_the_three_fixes_teach_three_things_and_name_their_questions():
    fixes = create_mixed_interview().report.fixes
    assert sorted(fix.question for fix in fixes) == [2, 3, 4]
    assert any(MOIST in fix.remedy for fix in fixes)


def test_delivery_is_measured_and_changes_no_score():
    def build_spoken_report(**delivery):
        return create_interview(
            create_question(FALLS), create_answer(GOOD, 70, delivery=Delivery(**delivery))
        ).report

    fluent, hesitant = (
        build_spoken_report(seconds=15),
        build_spoken_report(seconds=140, pauses=(3, 1, 6), fillers=9, time_to_start=4),
    )
    assert (fluent.delivery.words_per_minute, fluent.delivery.fillers_per_100_words) == (148, None)
    assert (hesitant.delivery.long_pauses, hesitant.delivery.longest_pause) == (2, 6)
    assert (len(fluent.delivery.notes), len(hesitant.delivery.notes)) == (0, 3)
    assert (fluent.scores, fluent.verdict) == (hesitant.scores, hesitant.verdict)
    assert create_scored_interview(70).report.delivery is None


def test_weak_topics_come_worst_first():
    assert find_weak_topics(create_mixed_interview())[0] == "Leadership"
    assert "Safety" not in find_weak_topics(create_mixed_interview())
    assert find_weak_topics(create_scored_interview(90, 95)) == ()


def test_a_stored_report_equals_a_fresh_one():
    interview = create_mixed_interview()
    stored = Report.model_validate_json(interview.report.model_dump_json())
    assert stored == build_report(interview)


def test_a_good_story_on_another_subject_is_no_strength():
    findings = (
        create_finding(Aspect.RELEVANCE, "missing"),
        create_finding(Aspect.ACTION, quote="I rewrote the rounding sheet"),
    )
    report = create_interview(
        create_question(ROTA), create_answer(GOOD, 15, *findings, create_finding(Aspect.NUMBER, "missing"))
    ).report
    assert report.strengths == ()
    assert len(report.fixes) == 1
    assert not any(step.said for step in report.questions[0].outline)


@given(
    st.text(min_size=1).filter(str.strip),
    st.text(max_size=80),
    st.sampled_from(["experience", "motivation", "knowledge"]),
    st.sampled_from(["shown", "partial", "missing", "contradicted"]),
)
def test_any_words_and_findings_make_a_report(answer, claim, kind, status):
    findings = [create_finding(aspect, status) for aspect in Aspect]
    interview = create_interview(create_question(claim, kind), create_answer(answer, 40, *findings))
    assert all(evidence.quote in answer for evidence in interview.report.evidence)


def test_a_brief_part_of_a_good_story_is_no_weakness():
    brief = create_finding(Aspect.REASON, "partial", "because most falls happened")
    good, thin = (
        create_interview(create_question(FALLS), create_answer(GOOD, score, brief)).report
        for score in (90, 40)
    )
    assert good.weaknesses == ()
    assert "your reasons" in thin.weaknesses[0]


WORDS = st.lists(st.sampled_from(["ward", "Ward,", "falls", "falls.", "um", "ten", "10"]), max_size=6).map(
    " ".join
)


@given(WORDS, WORDS, WORDS)
def test_evidence_is_always_the_exact_text_of_a_candidate_turn(first, second, quote):
    findings = create_finding(Aspect.ACTION, quote=quote), create_finding(Aspect.REASON, "partial", quote)
    answers = create_answer(first, 40), create_follow_up(Aspect.ACTION), create_answer(second, 50, *findings)
    interview = create_interview(create_question(FALLS), *answers)
    for evidence in interview.report.evidence:
        assert interview.turns[evidence.turn].speaker == "candidate"
        assert evidence.quote in interview.turns[evidence.turn].text


def test_an_aspect_was_prompted_only_if_the_first_answer_certainly_lacked_it():
    def list_fixes(*first_findings):
        text = "Falls fell by 30 percent overall."
        prompted_answer = create_answer(text, 85, create_finding(Aspect.OUTCOME, quote=text))
        turns = create_answer(GOOD, 60, *first_findings), create_follow_up(Aspect.OUTCOME), prompted_answer
        return create_interview(create_question(FALLS), *turns).report.fixes

    (fix,) = list_fixes(create_finding(Aspect.OUTCOME, "missing"))
    assert (fix.evidence.turn, "first answer" in fix.remedy) == (3, True)
    assert list_fixes() == ()


def test_an_outline_keeps_credited_sentences_and_has_a_blank_for_each_gap_only():
    findings = create_finding(Aspect.SITUATION, quote=OPENING), create_finding(Aspect.OUTCOME, "missing")
    (review,) = create_interview(create_question(FALLS), create_answer(GOOD, 50, *findings)).report.questions
    assert [(step.label, step.said, bool(step.add)) for step in review.outline] == [
        ("Situation", OPENING, False),
        ("Outcome", "", True),
    ]
    assert review.gaps[0].evidence is None


def test_no_example_is_asked_for_an_eligibility_line():
    job = Job(requirements=("A current nursing license", TRIAGE), skills=(TRIAGE,))
    steps = " ".join(create_scored_interview(80, job=job).report.next_steps)
    assert TRIAGE in steps
    assert "license" not in steps


def test_a_long_line_is_named_by_its_start_up_to_a_content_word():
    claim = "Led a team of 4 engineers through the migration of the billing system"
    (review,) = create_interview(create_question(claim)).report.questions
    assert review.about == "Led a team of 4 engineers through the migration…"
