"""The editor's contents, and the results of running them."""

from typing import Literal

from pydantic import Field

from interview.domain.base import FrozenModel
from interview.domain.errors import BadInput

Language = Literal["python", "javascript", "cpp", "sql", "notes"]

MAX_CODE_CHARACTERS = 100_000
CODE_CONFLICT_MESSAGE = "The code was changed in another tab after this copy was loaded."


class Code(FrozenModel):
    source: str = ""
    language: Language = "python"
    # The number of times that the editor has been saved. A submission has none, so 0 is not serialized.
    revision: int = Field(default=0, ge=0, exclude_if=lambda revision: revision == 0)


def check_code_size(code: Code) -> None:
    if len(code.source) > MAX_CODE_CHARACTERS:
        raise BadInput(f"The editor holds over {MAX_CODE_CHARACTERS:,} characters. Shorten it.")


class CaseResult(FrozenModel):
    kind: str  # reads after "fails on": "an empty list"
    outcome: Literal["passed", "wrong", "error", "too_slow"]
    large: bool = False  # the input that separates a slow solution from a fast one
    # Empty for a hidden test.
    call: str = ""
    expected: str = ""
    got: str = ""
    error: str = ""


class RunResult(FrozenModel):
    cases: tuple[CaseResult, ...] = ()
    output: str = ""
    error: str = ""  # the error that stopped the whole program, with the candidate's line number

    @property
    def passed(self) -> int:
        return sum(case.outcome == "passed" for case in self.cases)

    @property
    def total(self) -> int:
        return len(self.cases)


class Submission(FrozenModel):
    code: Code
    problem: str = ""  # empty for the scratchpad
    result: RunResult | None = None  # None is "not run"
    hints: int = 0  # used on this problem so far
