"""The scorer's rules, given analyses. tests/analysis/test_decoder.py tests the real model's scores."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from interview.assessment.anchors import get_anchor, get_level
from interview.assessment.assessor import SCORER_VERSION, Assessor, assess_provisionally
from interview.assessment.scores import score_thread
from interview.assessment.thread import AnsweredThread
from interview.domain.analysis import AnswerType
from interview.domain.assessment import Aspect, Level
from interview.domain.code import CaseResult, Code, RunResult, Submission
from interview.domain.question import KeyPoint, Question
from interview.domain.setup import Seniority
from interview.domain.speech import Delivery
from interview.domain.turn import CandidateQuestion, Intent
from interview.providers.embedding import load_embedder
from tests.assessment.factories import (
    EXPERIENCE,
    INDEX,
    STORY,
    create_answer_turn,
    create_follow_up_turn,
    create_thread_interview,
    get_statuses,
)
from tests.scripted_analyzer import ScriptedAnalyzer, create_analysis

FAULTY_TYPES = ("vague", "incorrect", "off_topic", "joke", "dont_know")


@pytest.fixture
def analyzer():
    return ScriptedAnalyzer()


@pytest.fixture
def assessor(analyzer):
    return Assessor(analyzer, load_embedder())


def assess_two_answers(assessor, first, second):
    return assessor.assess_turn(
        *create_thread_interview(
            EXPERIENCE,
            create_answer_turn(first),
            create_follow_up_turn("What else?"),
            create_answer_turn(second),
        )
    )


@given(
    st.lists(st.sampled_from(AnswerType), min_size=1, max_size=4),
    st.sampled_from(FAULTY_TYPES),
    st.floats(0, 100),
)
def test_an_empty_answer_never_raises_a_thread(earlier_types, last_type, faulty_score):
    earlier = [create_analysis("Text.", answer_type) for answer_type in earlier_types]
    last = create_analysis("Text.", last_type, faulty_score=faulty_score)
    assert 0 <= score_thread([*earlier, last]) <= score_thread(earlier) <= 100


def test_a_follow_up_adds_to_its_thread(assessor, analyzer):
    first = analyzer.script("I added a Redis cache.", "thin")
    second = analyzer.script(
        "Tariffs change twice a day.", "strong", elements={"reason": "Tariffs change twice a day."}
    )
    before, after = assessor.assess_answer(EXPERIENCE, first), assess_two_answers(assessor, first, second)
    assert (get_statuses(before)[Aspect.REASON], get_statuses(after)[Aspect.REASON]) == ("missing", "shown")
    assert after.score > before.score


def test_an_empty_answer_does_not_spoil_a_good_one_after_it(assessor, analyzer):
    assessment = assess_two_answers(assessor, analyzer.script("I leveraged synergies.", "vague"), STORY)
    assert assessment.score == assessor.assess_answer(EXPERIENCE, STORY).score


def test_a_true_story_after_a_retraction_recovers_only_in_part():
    vague, story = create_analysis("Synergy.", "vague"), create_analysis(STORY)
    retraction = create_analysis("I made that up.", "incorrect", retraction=0.9)
    assert score_thread([vague, retraction, story]) < score_thread([retraction, story]) - 30


def test_an_admission_is_not_called_false(assessor, analyzer):
    admission = analyzer.script("Fine, I have never used it.", "incorrect", retraction=0.5)
    assert Aspect.ACCURACY not in get_statuses(assess_two_answers(assessor, STORY, admission))


def test_a_retraction_withdraws_the_score_and_the_findings(assessor, analyzer):
    assessment = assess_two_answers(
        assessor, STORY, analyzer.script("I made it all up.", "incorrect", retraction=0.9)
    )
    assert assessment.score <= 10
    assert "shown" not in get_statuses(assessment).values()
    assert "not true" in assessment.note


@pytest.mark.parametrize("answer_type", FAULTY_TYPES)
def test_a_faulty_answer_is_credited_with_nothing(assessor, analyzer, answer_type):
    answer = analyzer.script("My cat reviewed it.", answer_type, elements={"action": "My cat reviewed it."})
    assessment = assessor.assess_answer(EXPERIENCE, answer)
    assert assessment.level is Level.WEAK
    assert "shown" not in get_statuses(assessment).values()


def test_an_unsure_judgement_gives_no_finding():
    analysis = create_analysis(STORY, "off_topic", probability=0.6)
    elements = {
        name: item.model_copy(update={"probability": 0.4}) for name, item in analysis.elements.items()
    }
    answers = AnsweredThread(
        EXPERIENCE, (STORY,), analyses=(analysis.model_copy(update={"elements": elements}),)
    )
    assessment = assess_provisionally(answers, Seniority.MID)
    assert (assessment.findings, assessment.note) == ((), "")


def assess_with_evidence(text, element, **evidence_fields):
    analysis = create_analysis(text, "thin")
    evidence = analysis.elements[element].model_copy(update={"sentence": text, **evidence_fields})
    analysis = analysis.model_copy(update={"elements": {**analysis.elements, element: evidence}})
    assessment = assess_provisionally(
        AnsweredThread(EXPERIENCE, (text,), analyses=(analysis,)), Seniority.MID
    )
    return next((finding for finding in assessment.findings if finding.aspect == element), None)


def test_an_aspect_is_missing_only_if_the_sentence_tagger_and_the_cue_words_agree():
    assert assess_with_evidence("I added a cache.", "reason").status == "missing"
    assert assess_with_evidence("I added a cache.", "reason", sentence_probability=0.6) is None
    assert assess_with_evidence("I added a cache because reads repeat.", "reason") is None


@pytest.mark.parametrize(
    ("element", "text", "sentence_probability", "is_quoted"),
    [
        ("reason", "I added a cache because reads repeat.", 0.4, True),
        ("reason", "I added a cache.", 0.4, False),
        ("action", "I'd check the logs.", 0.9, False),
        ("number", "It fell by half.", 0.9, True),
        ("number", "It fell a lot.", 0.9, False),
    ],
)
def test_cue_words_decide_a_doubtful_quote(element, text, sentence_probability, is_quoted):
    finding = assess_with_evidence(text, element, probability=0.9, sentence_probability=sentence_probability)
    assert (finding.status, finding.quote) == ("shown", text if is_quoted else "")


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, {"situation", "reason", "trade_off", "outcome"}),
        ({"claim": "Redesigned the cache", "topic": "Impact"}, {"reason", "trade_off", "outcome", "number"}),
        ({"claim": "Cut latency by 60%"}, {"reason", "trade_off"}),
        ({"requirement": "Experience with Redis"}, set()),
        ({"kind": "motivation", "topic": "Introduction"}, set()),
        ({"kind": "motivation", "topic": "Motivation"}, {"reason"}),
    ],
)
def test_an_aspect_is_missing_only_if_the_question_calls_for_it(assessor, analyzer, fields, expected):
    assessment = assessor.assess_answer(
        EXPERIENCE.model_copy(update=fields), analyzer.script("I added it.", "thin")
    )
    assert {finding.aspect for finding in assessment.findings if finding.status == "missing"} == expected


def test_a_clarifying_question_covers_the_key_point_on_its_fact(assessor):
    points = (KeyPoint(text="Ask about the wound."), KeyPoint(text="Ask about urine output."))
    question = INDEX.model_copy(update={"key_points": points, "invites_questions": True})
    clarification = CandidateQuestion(text="Is he in pain?", subject="the wound")
    answers = AnsweredThread(question, (clarification.text,), clarifications=(clarification,))
    assessment = assessor.assess_thread(answers, Seniority.MID)
    assert list(get_statuses(assessment).values()) == ["shown", "missing"]
    assert assessment.findings[0].quote == clarification.text


def test_nothing_is_missing_from_an_answer_that_was_not_read_whole(assessor, analyzer):
    assessment = assessor.assess_answer(INDEX, analyzer.script(STORY, "thin", truncated=True))
    assert "missing" not in get_statuses(assessment).values()
    assert "first five minutes" in assessment.note


def test_key_points_and_the_claim_are_checked_after_the_provisional_score(assessor, analyzer):
    points = [point.text for point in INDEX.key_points]
    analyzer.check_labels = dict(zip(points, ("covered", "missing", "contradicted"), strict=True))
    answers = AnsweredThread(INDEX, (points[0],), analyses=(create_analysis(points[0]),))
    provisional, final = (
        assess_provisionally(answers, Seniority.MID),
        assessor.assess_thread(answers, Seniority.MID),
    )
    assert (provisional.pending, final.pending, final.version) == (True, False, SCORER_VERSION)
    assert list(get_statuses(final).values()) == ["shown", "missing", "contradicted"]
    assert [finding.quote for finding in final.findings] == [points[0], "", ""]


def test_a_conflict_with_the_resume_costs_credit(assessor, analyzer):
    question = EXPERIENCE.model_copy(update={"claim": "Cut latency to 100 ms"})
    consistent = assessor.assess_answer(question, STORY)
    analyzer.check_labels[question.claim] = "contradicted"
    conflicting = assessor.assess_answer(question, STORY)
    assert get_statuses(conflicting)[question.claim] == "contradicted"
    assert conflicting.score < consistent.score - 30


def test_what_was_badly_heard_or_skipped_is_not_assessed(assessor):
    garbled = create_answer_turn(
        "the cash of the lay tent sea", delivery=Delivery(seconds=9, badly_heard=True)
    )
    for turn in (garbled, create_answer_turn("Skip this one.", intent=Intent.SKIP)):
        assessment = assessor.assess_turn(*create_thread_interview(EXPERIENCE, turn))
        assert (assessment.score, assessment.level, assessment.findings) == (None, None, ())
        assert assessment.note
    later = assessor.assess_turn(
        *create_thread_interview(
            EXPERIENCE, garbled, create_follow_up_turn("Sorry?"), create_answer_turn(STORY)
        )
    )
    assert later.score == assessor.assess_answer(EXPERIENCE, STORY).score


def test_without_models_nothing_is_assessed():
    assessment = Assessor().assess_answer(EXPERIENCE, STORY)
    assert (assessment.score, assessment.communication) == (None, None)
    assert "not available" in assessment.note
    assert Assessor().compute_similarities("a", ["b"]) is None


def test_code_is_scored_by_tests_and_hints():
    def assess_submission(passed_count, hints=0, was_run=True):
        results = [
            CaseResult(kind="an empty list", outcome="passed" if index < passed_count else "wrong")
            for index in range(8)
        ]
        submission = Submission(
            code=Code(), problem="p", result=RunResult(cases=results) if was_run else None, hints=hints
        )
        question = Question(id="p", text="Solve it.", kind="code")
        return Assessor().assess_turn(
            *create_thread_interview(question, create_answer_turn("Here is my code.", submission=submission))
        )

    assert [assess_submission(count).score for count in (8, 4, 0)] == [100, 38, 0]
    assert assess_submission(8, hints=2).score == 80
    assert get_statuses(assess_submission(4)) == {"Passed 4 of 8 tests; fails on an empty list": "partial"}
    assert assess_submission(8, was_run=False).score is None


def test_the_bar_rises_with_seniority():
    assert [get_level(72, seniority) for seniority in Seniority] == [Level.STRONG, *[Level.SOLID] * 3]
    anchors = {
        get_anchor(kind, level)
        for kind in ("knowledge", "experience", "motivation", "code")
        for level in Level
    }
    assert len(anchors) == 16


@pytest.mark.parametrize("answer", ["-", "?", "Um, okay.", INDEX.text.lower()])
def test_an_answer_that_adds_nothing_scores_zero(assessor, analyzer, answer):
    assert assessor.assess_answer(INDEX, analyzer.script(answer, "strong", reference_score=90)).score == 0
