import json

import pytest

from interview.domain.assessment import Aspect
from interview.domain.errors import BadInput
from interview.report.html import render_report
from interview.report.rewrite import find_unsupported_content, rewrite_answer
from tests.report.factories import (
    FALLS,
    GOOD,
    create_answer,
    create_finding,
    create_interview,
    create_question,
)
from tests.scripted_analyzer import create_analysis

CITED = "At Mercy General I rewrote the rounding sheet, and falls went from nine to four a month."
FALSE = "Bed rails cure dementia in every patient."


class ScriptedLLM:
    name = "a test model"

    def __init__(self, *sentences):
        self.sentences = [{"text": text, "facts": facts} for text, facts in sentences]

    async def generate_structured(self, messages, schema):
        self.material = json.loads(messages[-1].text)
        return schema.model_validate({"sentences": self.sentences})


def create_interview_with_falsehood(quote=FALSE):
    answer = create_answer(f"{GOOD} {FALSE}", 45, create_finding(Aspect.ACCURACY, "contradicted", quote))
    return create_interview(create_question(FALLS), answer)


async def rewrite_first_answer(llm, interview):
    return await rewrite_answer(llm, interview, interview.report.questions[0], interview.list_threads()[0])


@pytest.mark.parametrize(
    "sentence",
    [
        "I rewrote the rounding sheet at Mercy General.",
        "As a result, falls went from 9 to 4 a month.",
        "I rewrote the sheet because [what pointed you to it].",
    ],
)
def test_a_rewording_is_supported(sentence):
    assert find_unsupported_content(sentence, CITED) == ""


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Falls went from nine to two a month.", "figure 2"),
        ("Falls went from four to nine a month.", "reverses"),
        ("I rewrote the rounding sheet in Epic.", "name Epic"),
        ("I never rewrote the rounding sheet.", "negation"),
        ("I rewrote the sheet and persuaded the board to fund sensors.", "too many words"),
        ("Falls went down by [say 55 percent].", "blank"),
    ],
)
def test_an_added_fact_is_unsupported(sentence, expected):
    assert expected in find_unsupported_content(sentence, CITED)


async def test_the_model_gets_the_true_sentences_and_the_resume_line_but_not_the_false_one():
    llm = ScriptedLLM(("Falls dropped by 30 percent.", [3]), ("Since then, [what you do differently].", []))
    rewrite = await rewrite_first_answer(llm, create_interview_with_falsehood())
    assert rewrite.text == "Falls dropped by 30 percent. Since then, [what you do differently]."
    assert [fact["source"] for fact in llm.material["facts"]] == ["candidate"] * 3 + ["resume"]
    assert "dementia" not in json.dumps(llm.material)


@pytest.mark.parametrize("sentence", [(FALSE, [1]), ("Falls dropped.", [9]), ("[Anything].", [])])
async def test_an_unsupported_reply_fails_validation(sentence):
    with pytest.raises(ValueError, match="sentence"):
        await rewrite_first_answer(ScriptedLLM(sentence), create_interview_with_falsehood())


async def test_there_is_no_rewrite_of_a_bluff_or_of_a_falsehood_that_cannot_be_located():
    bluff = create_interview(
        create_question(FALLS), create_answer(GOOD, 10, analysis=create_analysis(GOOD, "vague"))
    )
    for interview in (bluff, create_interview_with_falsehood(quote="")):
        assert "Rewrite my answer" not in render_report(interview, "own", has_llm=True)
        with pytest.raises(BadInput):
            await rewrite_first_answer(ScriptedLLM(), interview)


def test_a_rewrite_is_offered_only_to_an_owner_with_a_language_model():
    interview = create_interview_with_falsehood()
    assert "Rewrite my answer" in render_report(interview, "own", has_llm=True)
    assert "Rewrite my answer" not in render_report(interview, "own") + render_report(interview, has_llm=True)
