import pytest

from interview.domain.turn import Move
from tests.interviewer.conftest import list_topics, run_to_end


@pytest.fixture
def driver(start_interview):
    return start_interview(sample=True, questions=4)


def test_the_sample_needs_no_resume_and_offers_one(driver):
    assert "Maya" in driver.last.text
    assert len(driver.last.text.split()) < 36
    run_to_end(driver)
    assert len(driver.questions) == 4
    assert not any(turn.source for turn in driver.questions)
    assert {question.kind for question in list_topics(driver)} == {"experience"}


@pytest.mark.parametrize("text", ["Maya", "Mya.", "I'll be Maya, please.", "Can I use the sample resume?"])
def test_choosing_the_resume_costs_no_question(driver, text):
    assert driver.say(text).source.startswith("Cut checkout latency")
    assert driver.interview.questions_asked == 1
    assert [question.claim for question in list_topics(driver)] == [driver.last.source]
    assert run_to_end(driver).interview.questions_asked == 4


def test_a_story_that_mentions_the_name_is_an_answer(driver):
    assert driver.say("I organized a birthday party for my niece Maya.").move is Move.FOLLOW_UP


def test_a_visitor_who_is_lost_in_the_resume_is_asked_about_their_own_work(driver):
    driver.say("Maya")
    driver.say("I have no idea, this isn't my resume.")
    assert "for this one. What's one recent piece of work" in driver.say("Skip").text


def test_a_visitor_may_ask_to_leave_the_resume(driver):
    driver.say("Maya")
    assert "Forget the sample" in driver.say("Can we talk about my real job?").text


def test_a_visitor_who_cannot_answer_a_follow_up_leaves_the_resume(driver):
    driver.say("Maya")
    driver.say("I cached the prices.")
    assert "Forget the sample" in driver.say("I don't know.").text
