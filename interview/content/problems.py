"""The coding problems: one file each in assets/problems, named by its id."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from interview.content.facts import load_problem_defaults, parse_facts
from interview.content.files import read_asset
from interview.domain.base import FrozenModel
from interview.domain.question import Fact, Question
from interview.domain.setup import Seniority
from interview.settings import ASSETS


class Case(FrozenModel):
    kind: str  # reads after "fails on": "an empty list"
    args: list[Any]
    expected: Any


class Large(FrozenModel):
    kind: str
    args: str  # a Python expression for the list of arguments, which may use a seeded `random`


class Solutions(FrozenModel):
    reference: str
    slow: str  # right, but too slow for the large input
    mistake: tuple[str, str]  # this text in the reference, replaced by that, gives a plausible wrong solution

    @property
    def wrong(self) -> str:
        return self.reference.replace(*self.mistake)


class Example(FrozenModel):
    call: str
    expected: str


class _Described(FrozenModel):
    id: str
    title: str
    level: Seniority
    topic: str
    statement: str
    function: str
    starter: str


class PublicProblem(_Described):
    examples: tuple[Example, ...]


class Problem(_Described):
    spoken: str  # the statement as it is read aloud
    takes: Literal["", "linked list", "tree"] = ""  # what each argument is built into, from a plain list
    examples: tuple[Case, ...] = Field(min_length=1)
    facts: tuple[Fact, ...]
    hints: tuple[str, ...] = Field(min_length=2)  # each gives away more than the last
    complexity: Question
    follow_ups: tuple[Question, ...] = Field(min_length=1)
    tests: tuple[Case, ...] = Field(min_length=1)
    large: Large
    accepts: str = ""  # defines accepts(got, expected, *args), where several answers are right
    solutions: Solutions

    def format_example(self, case: Case) -> Example:
        return Example(
            call=f"{self.function}({', '.join(map(repr, case.args))})", expected=repr(case.expected)
        )

    def build_public_problem(self) -> PublicProblem:
        described = self.model_dump(include=set(_Described.model_fields))
        return PublicProblem(**described, examples=tuple(map(self.format_example, self.examples)))


@cache
def load_problems() -> dict[str, Problem]:
    return {path.stem: _read_problem(path) for path in sorted((ASSETS / "problems").glob("*.yaml"))}


def _read_problem(path: Path) -> Problem:
    fields = read_asset(path)
    shared = {"kind": "knowledge", "topic": fields["topic"], "level": fields["level"]}
    signature = fields.pop("signature")
    return Problem.model_validate(
        fields
        | {
            "id": path.stem,
            "facts": parse_facts(load_problem_defaults() | fields.get("facts", {})),
            "function": signature.partition("(")[0],
            "starter": f"def {signature}:\n    pass\n",
            "complexity": {
                "id": f"{path.stem}.complexity",
                "text": "What are the time and space complexity of your solution?",
                "plainly": "How do its running time and its extra memory grow as the input gets bigger?",
                "hint": "Count how often each item is handled, and what you store along the way.",
                "key_points": fields["complexity"],
                **shared,
            },
            "follow_ups": [
                {"id": f"{path.stem}.{number}", **shared, **question}
                for number, question in enumerate(fields["follow_ups"], 1)
            ],
        }
    )
