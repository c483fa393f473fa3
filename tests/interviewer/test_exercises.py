import pytest

from interview.assessment.clarifications import credit_clarifications
from interview.assessment.judgement import Judgement
from interview.assessment.thread import build_answered_thread
from interview.content.exercises import load_exercises
from interview.content.packs import load_packs
from interview.domain.resume import Job
from interview.domain.turn import Intent, Move
from interview.interviewer.intent import find_questions
from tests.interviewer.conftest import list_topics, run_to_end


@pytest.fixture
def driver(start_interview):
    driver = start_interview(None, kind="case", role="Software Engineer", questions=4)
    assert driver.last.design == "slow-checkout"
    return driver


@pytest.mark.parametrize("role", load_packs().roles.values(), ids=lambda role: role.id)
def test_every_role_gets_a_case_of_its_own(start_interview, role):
    opening = start_interview(None, kind="case", role=role.name).last
    assert role.id in load_exercises()[opening.design].roles


@pytest.mark.parametrize(
    ("role", "line", "has_case"),
    [
        ("Product Manager", "", True),
        ("Software Engineer", "", False),
        ("Software Engineer", "The second round is a case interview.", True),
        ("Software Engineer", "Write test cases for each use case.", False),
    ],
)
def test_a_mixed_interview_has_a_case_when_the_role_or_posting_calls_for_one(
    start_interview, role, line, has_case
):
    driver = run_to_end(start_interview(job=Job(eligibility=(line,)), role=role, kind="mixed", questions=10))
    assert sum(turn.round == "case" and bool(turn.question) for turn in driver.questions) == (
        3 if has_case else 0
    )


@pytest.mark.parametrize("kind", ["system-design", "case"])
@pytest.mark.parametrize("count", [3, 5, 9, 13])
@pytest.mark.parametrize("candidate", ["strong", "vague"])
def test_every_exercise_that_starts_is_finished(start_interview, kind, count, candidate):
    driver = run_to_end(start_interview(kind=kind, questions=count), candidate)
    for exercise_id in {turn.design for turn in driver.questions} - {""}:
        assert load_exercises()[exercise_id].stages[-1].question in list_topics(driver)


def test_clarifying_questions_are_answered_at_once_and_cost_no_question(driver):
    reply = driver.say("Did we deploy anything lately, and how many customers are hit?")
    assert "A release went out" in reply.text
    assert "One checkout in five" in reply.text
    assert driver.interview.turns[-2].analysis is None
    assert driver.interview.questions_asked == 1
    assert driver.say("No, that's all.").question == load_exercises()["slow-checkout"].stages[1].question
    assert driver.interview.turns[-2].assessment is None


def test_each_new_fact_earns_credit(driver):
    credits = []
    for text in ("Was there a release?", "Was there a release?", "Are we able to roll it back?"):
        driver.say(text)
        thread = build_answered_thread(driver.interview, len(driver.interview.turns) - 2)
        credits.append(credit_clarifications(thread, Judgement(0.1)).credit)
    assert 0.1 < credits[0] == credits[1] < credits[2]


def test_an_assumption_is_remembered(driver):
    assert "assumption" in driver.say("Which cloud hosts it?").text
    assert driver.say("I'll assume that it's hosted on Amazon.").move is Move.CLARIFY
    assert driver.interview.turns[-2].intent is Intent.ASSUMPTION
    driver.say("That's all.")
    assert "hosted on Amazon" in driver.say("Which cloud are we hosted on?").text


def test_the_first_stage_ends_even_if_the_questions_do_not(driver):
    moves = [driver.say("Can we roll back?").move for _ in range(5)]
    assert moves == [Move.CLARIFY] * 4 + [Move.NEW_TOPIC]
    assert "A rollback takes" in driver.last.text


def test_a_question_about_the_interview_gets_no_fact(driver):
    assert "in your report" in driver.say("How am I doing?").text
    assert driver.say("Can you repeat that?").move is Move.REPEAT


def test_a_fact_is_not_repeated_beside_a_new_one(driver):
    driver.say("Was there a release?")
    reply = driver.say("What was in the deploy? Can we roll back?")
    assert "A rollback takes" in reply.text
    assert "A release went out" not in reply.text


def test_a_question_on_the_exercises_subject_alone_gets_no_fact(driver):
    assert "assum" in driver.say("Which language is the checkout written in?").text


def test_a_question_after_a_single_letter_is_its_own_sentence():
    assert find_questions("I'd do an A to E. What are his obs?") == ["What are his obs?"]


@pytest.mark.parametrize(
    ("text", "is_acknowledged"),
    [("That looks like sepsis from a leak, which is an emergency.", True), ("That's all I need.", False)],
)
def test_an_early_answer_to_the_next_stage_is_acknowledged(start_interview, text, is_acknowledged):
    driver = start_interview(None, kind="case", role="Nurse", questions=3)
    driver.say("What are his vitals?")
    assert ("made a start" in driver.say(text).text) is is_acknowledged
