import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from interview.assessment.assessor import Assessor, load_assessor
from interview.content.packs import load_packs
from interview.content.problems import load_problems
from interview.domain.errors import BadInput, Unavailable
from interview.providers.llm.factory import create_configured_llm
from interview.report import coach
from interview.report.advice import STORY_ASPECTS
from interview.report.explanations import EXPLAINERS
from interview.report.lessons import CoachContext, build_lesson
from interview.report.subjects import load_script
from tests.loopback import serve_responses
from tests.report.factories import (
    AUDIT,
    MOIST,
    VAGUE,
    WOUNDS,
    create_answer,
    create_code_thread,
    create_interview,
    create_mixed_interview,
    create_question,
)


class ScriptedLLM:
    name = "a test model"

    def __init__(self, reply):
        self.reply = reply

    async def stream_text(self, messages, max_tokens):
        self.messages = messages
        yield self.reply[:5]
        if self.reply == "cut off":
            raise Unavailable("The stream was cut.")
        yield self.reply[5:]


@pytest.fixture(scope="module")
def assessor():
    return load_assessor()


async def ask_coach(text, llm=None, history=(), context=coach.NO_CONTEXT):
    return await coach.answer_question(create_mixed_interview(), text, history, Assessor(), llm, context)


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Why this verdict?", "52 against a bar of 55"),
        ("what went wrong in Q3", MOIST),
        ("How do I improve my second answer?", "Question 2 could go"),
        ("What was my worst answer?", "Question 2 was"),
        ("Teach me Wound care", MOIST),
        ("What should I work on?", "(question 4)"),
        ("Do I say we too much?", "I rewrote the rounding sheet"),
        ("Did I talk too fast?", "148"),
        ("Which claims were shaky?", "12 nurses"),
        ("What was wrong with my nurses answer?", "Question 2 was"),
        ("explain question two", "Question 2 was"),
        ("why was the first one so good", "Question 1 was"),
        ("Which answer was my best?", "Question 1 was"),
        ("Why was my code wrong?", "Question 4 was"),
        ("What should I have said?", "could go like this"),
        ("I did say that in question 3", "can be wrong"),
        ("Am I talking too much?", "question 1: 37 words"),
        ("Why is my communication score low?", "Communication scored 70"),
        ("Am I a good fit for this job?", WOUNDS),
        ("What might I be asked next?", AUDIT),
        ("Does my accent matter?", "never change a score"),
        ("question 9", "no question 9"),
        ("Zebras on Mars?", "I found nothing"),
        ("How do I bake better bread?", "I found nothing"),
    ],
)
async def test_with_no_model_it_answers_from_the_report(question, expected):
    reply = await ask_coach(question)
    assert expected in reply.text
    assert reply.by == coach.BUILT_IN


async def test_with_no_model_it_teaches_from_the_packs():
    question = next(iter(load_packs().skills.values())).questions[0]
    assert question.key_points[0].text in (await ask_coach(question.text)).text


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("How do I write a cover letter?", "I found nothing"),
        ("What is a redis cache?", "This is the nearest"),
        ("What's my biggest weakness?", "In this order"),
        ("How do I answer the weakness question?", "Self-awareness"),
        ("What's a good story to use?", "Pick a day"),
        ("What is a confidence interval?", "Statistics"),
        ("Explain OAuth", "I found nothing"),
        ("What is a deadlock?", "deadlocks"),
        ("Teach me Kubernetes", "Kubernetes pod"),
    ],
)
async def test_a_neighbouring_question_is_no_answer(assessor, question, expected):
    assert (
        expected in (await coach.answer_question(create_mixed_interview(), question, (), assessor, None)).text
    )


async def test_a_model_is_given_the_transcript_and_key_points_as_data():
    llm = ScriptedLLM('You said "We all pulled together on the night rota". Name your own part.')
    reply = await ask_coach("And then?", llm, history=[("Why?", "Because.")])
    assert (reply.text, reply.by) == (llm.reply, llm.name)
    system, payload, *conversation = llm.messages
    assert VAGUE not in system.text
    assert VAGUE in str(json.loads(payload.text)) and MOIST in payload.text
    assert [message.text for message in conversation[-3:]] == ["Why?", "Because.", "And then?"]


async def test_through_the_real_sdk(configure):
    chunk = {"choices": [{"delta": {"content": "Name your own part."}, "finish_reason": "stop"}]}
    with serve_responses((200, f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n".encode())) as (url, _):
        configure(HOTSEAT_PROVIDER="openai", OPENAI_API_KEY="key", OPENAI_BASE_URL=url)
        reply = await ask_coach("What first?", create_configured_llm("conversation"))
    assert reply.text == "Name your own part."


@pytest.mark.parametrize("reply", ["You said “I ran the whole hospital”.", "cut off", "", "hm</think>\n"])
async def test_the_built_in_coach_answers_when_the_model_fails_or_misquotes(reply):
    assert (await ask_coach("Why this verdict?", ScriptedLLM(reply))).by == coach.BUILT_IN


@pytest.mark.parametrize("text", [" ", "x" * 1001])
async def test_an_empty_or_huge_question_is_refused(text):
    with pytest.raises(BadInput):
        await ask_coach(text)


def test_the_conversation_stays_text():
    assert "<script" not in coach.render_coach(
        create_mixed_interview(), [('"><script>', "<script>[x]")], "<script>"
    )


WORDS = ("teach me", "more", "question", "2", "0", "last", "my", "SQL", "Arrays", "that", "example", "?", "é")


@given(st.lists(st.lists(st.sampled_from(WORDS), min_size=1, max_size=4).map(" ".join), max_size=3))
def test_any_conversation_gets_replies(questions):
    context = CoachContext()
    for question in questions:
        lesson = build_lesson(create_mixed_interview(), question, context, Assessor())
        assert lesson.text
        context = lesson.context


async def test_that_refers_to_the_context_whatever_the_last_reply_said():
    context = (await ask_coach("question 3", ScriptedLLM("Wound care needed more."))).context
    assert (await ask_coach("How do I improve that?", context=context)).text.startswith("Question 3 could go")


async def test_a_topic_is_taught_one_question_at_a_time_with_none_twice():
    replies = [await ask_coach("Teach me SQL")]
    while "Say “more”" in replies[-1].text and len(replies) < 40:
        replies.append(await ask_coach("more", context=replies[-1].context))
    assert 1 < len(replies) == len({reply.text for reply in replies}) < 40


def test_every_intent_has_a_reply_with_any_report():
    intents = load_script().intents
    assert {*EXPLAINERS, *STORY_ASPECTS} <= intents.keys()
    for interview in (create_mixed_interview(), create_interview(create_question())):
        for intent in intents.values():
            assert build_lesson(interview, intent.examples[0], CoachContext(), Assessor()).text


async def test_teach_me_stacks_teaches_stacks_and_not_the_problems_complexity():
    asked, *later_turns = create_code_thread("wrong")
    problem = load_problems()["balanced-brackets"]
    question = asked.question.model_copy(update={"topic": problem.topic})
    turns = [
        asked.model_copy(update={"problem": problem.id, "question": thread_question})
        for thread_question in (question, problem.complexity)
    ]
    interview = create_interview(turns[0], *later_turns, turns[1], create_answer("It is slow.", 5))
    assert "Teach me Stacks" in coach.render_coach(interview)
    reply = await coach.answer_question(interview, "Teach me Stacks", (), Assessor(), None)
    assert "last in, first out" in reply.text
    assert problem.complexity.text not in reply.text


@pytest.mark.parametrize("topic", sorted({problem.topic for problem in load_problems().values()}))
async def test_each_coding_topic_can_be_taught(topic):
    assert (await ask_coach(f"Teach me {topic}")).text.startswith(f"{topic}: ")
