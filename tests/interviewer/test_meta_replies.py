import pytest

from interview.domain.assessment import Aspect
from interview.domain.speech import Delivery
from interview.domain.turn import Move
from interview.interviewer.panel import build_panel

VAGUE = "We worked on the caching and it got a lot faster."


def test_not_knowing_gets_a_hint_and_a_thin_answer_another_angle(start_interview):
    driver = start_interview()
    assert driver.say("I don't know.").move is Move.HINT
    assert driver.say("Caching.").seeks is Aspect.RELEVANCE
    assert driver.interview.questions_asked == 2


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("Say that again?", Move.REPEAT),
        ("What do you mean?", Move.CLARIFY),
        ("Give me a moment.", Move.WAIT),
        ("Any hints?", Move.HINT),
        ("How am I doing?", Move.CLARIFY),
    ],
)
def test_an_aside_is_not_scored_and_costs_no_question(start_interview, text, move):
    driver = start_interview(questions=1)
    assert driver.say(text).move is move
    assert driver.interview.turns[1].assessment is None
    assert driver.say(VAGUE).move is Move.WRAP_UP


def test_a_repeat_is_the_question_without_the_greeting(start_interview):
    driver = start_interview()
    opening = driver.last
    assert driver.say("Pardon?").text == f"Of course. {opening.question.text}"


def test_a_badly_heard_answer_is_asked_for_again_and_never_quoted(start_interview):
    driver, muffled = start_interview(), Delivery(seconds=4, badly_heard=True)
    assert driver.say(VAGUE, delivery=muffled).move is Move.CLARIFY
    assert "“" not in driver.say("We whacked on the catching.", delivery=muffled).text


def test_silence_gets_two_prompts_and_no_more(start_interview):
    driver = start_interview()
    assert [turn and turn.move for turn in (driver.stay_silent() for _ in range(3))] == [Move.PROMPT] * 2 + [
        None
    ]


@pytest.mark.parametrize(
    ("strained", "allowed", "eased"), [(True, True, True), (False, True, False), (True, False, False)]
)
def test_strain_through_two_weak_answers_eases_off(start_interview, strained, allowed, eased):
    driver = start_interview(ease_off=allowed)
    assert not driver.say(VAGUE, strained=strained).eased
    calm = driver.draft("We tuned the cache settings.")
    reply = driver.say("We tuned the cache settings.", strained=strained)
    assert (reply.eased, build_panel(driver.interview).eased) == (eased, eased)
    assert reply.move is (Move.NEW_TOPIC if eased else Move.FOLLOW_UP)
    assert driver.interview.turns[-2].assessment == calm.answer.assessment
