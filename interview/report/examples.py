"""Finished example answers and topic primers, from `assets/packs/examples`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from interview.content.files import read_asset
from interview.content.packs import match_role
from interview.domain.base import FrozenModel
from interview.domain.interview import Thread
from interview.domain.question import Question
from interview.report.naming import find_problem
from interview.settings import ASSETS

EXAMPLES_DIRECTORY = ASSETS / "packs" / "examples"
GENERAL_COMPETENCIES = ("Impact", "Problem solving", "Ownership")  # these suit any question on past work
DEFAULT_COMPETENCIES = {"experience": "Impact", "motivation": "Motivation"}


class Competency(FrozenModel):
    question: str  # what its example answers reply to
    topics: tuple[str, ...] = ()  # others that it serves


class RoleFamily(FrozenModel):
    roles: tuple[str, ...]
    stories: dict[str, str]  # by competency


class Primer(FrozenModel):
    idea: str
    use: str
    cost: str
    mistake: str


class FitExample(FrozenModel):
    """An answer on a job requirement that the speaker does not fully meet."""

    question: str
    answer: str


class ExampleLibrary(FrozenModel):
    families: dict[str, RoleFamily]
    competencies: dict[str, Competency]
    answers: dict[str, str]  # by the id of the question that each answers
    job_fit: dict[str, FitExample]  # by role family
    primers: dict[str, Primer]  # by topic


@dataclass(frozen=True)
class ExampleAnswer:
    text: str
    question: str = ""  # what it answers, when that is not the question that was asked
    is_code: bool = False
    repeats_key_points: bool = False
    is_fictional: bool = False  # it tells of an invented person's experience


@cache
def load_examples() -> ExampleLibrary:
    """Merge every file of the directory. Any file may hold any section."""
    sections: dict[str, dict[str, object]] = {name: {} for name in ExampleLibrary.model_fields}
    for path in sorted(EXAMPLES_DIRECTORY.glob("*.yaml")):
        for name, entries in read_asset(path).items():
            sections.setdefault(name, {}).update(entries)
    return ExampleLibrary.model_validate(sections)


def list_thread_examples(threads: Sequence[Thread], role_title: str) -> list[ExampleAnswer | None]:
    """Return each thread's example. An unused general story replaces one that would repeat."""
    examples: list[ExampleAnswer | None] = []
    for thread in threads:
        candidates = [find_thread_example(thread, role_title)]
        if thread.question.kind == "experience":
            for name in GENERAL_COMPETENCIES:
                general_question = thread.question.model_copy(update={"topic": name, "requirement": ""})
                candidates.append(find_example(general_question, role_title))
        used_texts = {example.text for example in examples if example}
        unused = (example for example in candidates if example and example.text not in used_texts)
        examples.append(next(unused, candidates[0]))
    return examples


def find_thread_example(thread: Thread, role_title: str) -> ExampleAnswer | None:
    if thread.question.kind != "code":
        return find_example(thread.question, role_title)
    problem = find_problem(thread)
    return ExampleAnswer(problem.solutions.reference.strip(), is_code=True) if problem else None


def find_example(question: Question, role_title: str) -> ExampleAnswer | None:
    """Return the answer written for `question`, or else one for its topic in the family of `role_title`."""
    library = load_examples()
    if answer := library.answers.get(question.id):
        return ExampleAnswer(answer, is_fictional=question.kind != "knowledge")
    if question.kind == "knowledge":
        # Each key point is a full sentence, in the order to say them.
        text = " ".join(point.text for point in question.key_points)
        return ExampleAnswer(text, repeats_key_points=True) if text else None
    family_id = _find_family_id(role_title)
    if question.requirement:
        fit = library.job_fit[family_id]
        return ExampleAnswer(fit.answer, fit.question, is_fictional=True)
    substitutes = [
        name for name, competency in library.competencies.items() if question.topic in competency.topics
    ]
    default = DEFAULT_COMPETENCIES[question.kind]
    stories = library.families[family_id].stories
    name = next(name for name in (question.topic, *substitutes, default) if name in stories)
    example_question = library.competencies[name].question
    return ExampleAnswer(
        stories[name], "" if example_question == question.text else example_question, is_fictional=True
    )


def _find_family_id(role_title: str) -> str:
    families, role_id = load_examples().families, match_role(role_title).id
    return next((family_id for family_id, family in families.items() if role_id in family.roles), "general")
