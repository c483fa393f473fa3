import pytest

from interview.analysis.figures import has_impossible_figure
from interview.content.packs import load_packs
from interview.content.problems import load_problems
from interview.domain.question import Question
from interview.nlp.sentences import split_sentences
from interview.report.examples import find_example, list_thread_examples, load_examples
from interview.report.export import render_markdown
from interview.report.html import render_report
from tests.report.factories import (
    create_answer,
    create_code_thread,
    create_interview,
    create_mixed_interview,
    create_question,
)


def test_each_role_is_in_exactly_one_family():
    roles = [role for family in load_examples().families.values() for role in family.roles]
    assert sorted(roles) == sorted(load_packs().roles)


def test_each_family_has_a_story_for_each_behavioral_competency():
    library = load_examples()
    competencies = {question.topic for question in load_packs().behavioral} | {
        "Introduction",
        "Motivation",
        "Impact",
    }
    for family in library.families.values():
        assert competencies <= family.stories.keys() <= library.competencies.keys()


def test_each_topic_of_a_roles_own_questions_has_a_competency():
    competencies = load_examples().competencies
    topics = {question.topic for role in load_packs().roles.values() for question in role.behavioral}
    assert topics <= competencies.keys() | {topic for one in competencies.values() for topic in one.topics}


def test_each_hr_and_knowledge_question_has_an_answer_and_each_answer_has_a_question():
    """An id is a checksum of the question's text, so rewording a question orphans its answer."""
    packs = load_packs()
    knowledge_ids = {question.id for skill in packs.skills.values() for question in skill.questions}
    hr_ids = {question.id for question in packs.hr}
    assert load_examples().answers.keys() == hr_ids | knowledge_ids


def test_every_example_is_finished_and_has_no_impossible_figure():
    library = load_examples()
    stories = [story for family in library.families.values() for story in family.stories.values()]
    for text in (*stories, *library.answers.values()):
        assert "[" not in text and text.rstrip('"').endswith((".", "?")), text
        assert not any(map(has_impossible_figure, split_sentences(text))), text


def test_the_example_comes_from_the_candidates_role_family():
    question = create_question(topic="Conflict").question
    assert "insulin" in find_example(question, "ICU nurse").text
    assert "importer" in find_example(question, "Backend engineer").text
    assert (
        find_example(question, "Lighthouse keeper").text
        == load_examples().families["general"].stories["Conflict"]
    )


@pytest.mark.parametrize("render_page", [render_report, render_markdown])
def test_an_example_stands_beside_the_outline_and_is_marked(render_page):
    page = render_page(create_mixed_interview())
    assert page.index("Outline of a stronger answer") < page.index("move our handover to the bedside")
    assert "made-up candidate" in page


def test_solved_code_that_took_a_hint_has_the_outline_that_its_next_step_names():
    asked, hint, answer = create_code_thread("passed")
    solved = create_answer(answer.text, 90, submission=answer.submission)
    interview = create_interview(asked.model_copy(update={"problem": "two-sum"}), hint, solved)
    page = render_markdown(interview)
    assert "Read the outline" in interview.report.next_steps[0]
    assert "Outline of a stronger answer" in page
    assert load_problems()["two-sum"].solutions.reference.strip() in page


def test_questions_on_one_topic_get_different_stories():
    threads = create_interview(*[create_question(topic="Impact")] * 3).list_threads()
    assert len({example.text for example in list_thread_examples(threads, "Nurse")}) == 3


def test_a_question_on_a_requirement_gets_its_familys_example_of_the_nearest_experience():
    library = load_examples()
    assert library.job_fit.keys() == library.families.keys()
    question = Question(id="fit", text="What is the closest?", kind="experience", requirement="CRRT")
    assert find_example(question, "Nurse").text == library.job_fit["healthcare"].answer
