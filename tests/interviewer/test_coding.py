import pytest

from interview.content.problems import load_problems
from interview.domain.code import CaseResult, Code, RunResult, Submission
from interview.domain.speech import Delivery
from interview.domain.turn import Intent, Move

ALOUD = Delivery(seconds=5)
PASSED = CaseResult(kind="the example", outcome="passed")


@pytest.fixture
def driver(start_interview):
    driver = start_interview(kind="technical", questions=14)
    while not driver.interview.is_coding:
        driver.say(f"I rewrote {len(driver.interview.turns)} of the cache queries.")
    return driver


def _submit(driver, *cases, error="", language="python"):
    result = RunResult(cases=cases, error=error) if language == "python" else None
    code = Code(source="pass", language=language)
    return driver.say(
        "Here is my code.", submission=Submission(code=code, problem=driver.last.problem, result=result)
    )


def test_the_problem_comes_in_mid_conversation(driver):
    assert driver.last.move is Move.NEW_TOPIC
    assert load_problems()[driver.last.problem].spoken in driver.last.text


@pytest.mark.parametrize(
    "text", ["so I could keep a dict here", "what if i went backwards", "hmm let me think"]
)
def test_thinking_aloud_gets_quiet(driver, text):
    assert driver.say(text, delivery=ALOUD) is None
    assert driver.interview.turns[-1].intent is Intent.THINKING


def test_a_question_to_the_interviewer_gets_a_reply(driver):
    assert driver.say("can I assume the input is valid", delivery=ALOUD).move is Move.CLARIFY


def test_a_question_on_the_limits_is_answered_from_the_statement(driver):
    driver.change(
        turns=(*driver.interview.turns[:-1], driver.last.model_copy(update={"problem": "cache-hits"}))
    )
    assert "The capacity can be from 0 to 15,000" in driver.say("Can capacity be zero?").text


def test_hints_come_in_steps_and_run_out(driver):
    hints = load_problems()[driver.last.problem].hints
    assert driver.stay_silent().move is Move.PROMPT
    requests = ["yes please", *["I'm stuck"] * (len(hints) - 1)]
    assert tuple(driver.say(text, delivery=ALOUD).asks for text in requests) == hints
    assert driver.say("hint").move is Move.CLARIFY


@pytest.mark.parametrize(
    ("case", "expected"),
    [
        (CaseResult(kind="an empty list", outcome="wrong"), "fails on an empty list"),
        (CaseResult(kind="an empty list", outcome="error"), "raises an error on an empty list"),
        (CaseResult(kind="a big list", outcome="too_slow", large=True), "runs out of time on a large one"),
        (CaseResult(kind="one item", outcome="too_slow"), "runs out of time on one item"),
    ],
)
def test_it_responds_to_what_failed(driver, case, expected):
    assert expected in _submit(driver, PASSED, case).text
    assert driver.interview.is_coding


def test_their_diagnosis_gets_one_word_back_and_then_quiet(driver):
    _submit(driver, PASSED, CaseResult(kind="duplicates", outcome="wrong"))
    assert (
        driver.say("it overwrites the first index when a value comes twice", delivery=ALOUD).move is Move.WAIT
    )
    assert driver.say("so I will check the map before I write to it", delivery=ALOUD) is None


def test_a_pass_leads_to_complexity_and_then_trade_offs(driver):
    problem = load_problems()[driver.last.problem]
    reply = _submit(driver, PASSED, PASSED)
    assert reply.text.startswith("All 2 tests pass.")
    assert reply.question == problem.complexity
    assert not driver.interview.is_coding
    assert driver.say("It is linear in time.").move is Move.FOLLOW_UP
    assert driver.say("It needs linear space.").question == problem.follow_ups[0]


def test_it_moves_on_from_code_that_keeps_failing(driver):
    for _ in range(4):
        if driver.interview.is_coding:
            _submit(driver, PASSED, CaseResult(kind="duplicates", outcome="wrong"))
    assert not driver.interview.is_coding


def test_another_language_is_discussed(driver):
    assert "can't run" in _submit(driver, language="cpp").text


def test_with_no_editor_the_solution_is_talked_through(driver):
    problem = load_problems()[driver.last.problem]
    assert "break that approach" in driver.say("I would keep a hash map and go through the input once.").text
    assert driver.say("An empty input, which returns at once.").question == problem.complexity


def test_typing_beside_the_editor_keeps_the_problem_open(driver):
    driver.change(code=Code(source=load_problems()[driver.last.problem].starter))
    assert driver.say("I'll try a hash map.").move is Move.WAIT


def test_the_clock_ends_even_a_quiet_round(start_interview):
    driver = start_interview(kind="technical", minutes=10)
    while not driver.interview.is_coding:
        driver.say(f"I rewrote {len(driver.interview.turns)} of the cache queries.")
    driver.change(elapsed=600)
    assert driver.say("so now I return the total", delivery=ALOUD).move is Move.WRAP_UP


@pytest.mark.parametrize(
    ("problem_id", "text", "expected"),
    [
        ("count-islands", "may I modify the grid", "You may change the grid."),
        ("two-sum", "I'll use a dictionary. Might the same number be in there twice?", "Values can repeat."),
    ],
)
def test_a_clarifying_question_is_answered_from_the_fact_sheet(driver, problem_id, text, expected):
    driver.change(
        turns=(*driver.interview.turns[:-1], driver.last.model_copy(update={"problem": problem_id}))
    )
    assert driver.say(text, delivery=ALOUD).text == expected


def test_a_submission_during_the_complexity_question_rescores_the_problem(driver):
    while driver.interview.is_coding:
        _submit(driver, PASSED, CaseResult(kind="duplicates", outcome="wrong"))
    complexity_question = driver.last.asks
    assert _submit(driver, PASSED, PASSED).asks == complexity_question
    *_, problem_thread, complexity_thread = driver.interview.list_threads()
    assert problem_thread.assessment.score == 100
    assert complexity_thread.assessment is None


def test_a_score_stays_with_the_submission_that_earned_it(driver):
    _submit(driver, PASSED, CaseResult(kind="duplicates", outcome="wrong"))
    _submit(driver, language="javascript")
    problem_thread = driver.interview.list_threads()[-2]
    assert (problem_thread.submission.code.language, problem_thread.assessment.score) == ("python", 38)
