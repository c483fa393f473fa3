"""The options that the candidate sets before an interview."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Literal, Self

from pydantic import Field, ValidationError

from interview.domain.base import FrozenModel
from interview.domain.errors import BadInput

MAX_NAME_CHARACTERS = 120
MAX_QUESTIONS = 500
MAX_MINUTES = 180
MAX_QUOTED_CHARACTERS = 40  # of an invalid value, in its error message

_SENIORITY_SPELLINGS = {
    "entry": "junior",
    "intern": "junior",
    "graduate": "junior",
    "fresher": "junior",
    "middle": "mid",
    "intermediate": "mid",
    "staff": "lead",
    "principal": "lead",
}


class Seniority(StrEnum):
    JUNIOR = "junior"
    MID = "mid"
    SENIOR = "senior"
    LEAD = "lead"

    @property
    def rank(self) -> int:
        return list(Seniority).index(self)

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        spelling = str(value).lower().removesuffix("level").strip(" -_")
        name = _SENIORITY_SPELLINGS.get(spelling, spelling)
        return next((member for member in cls if member == name), None)


class Kind(StrEnum):
    BEHAVIORAL = "behavioral"
    TECHNICAL = "technical"
    SYSTEM_DESIGN = "system-design"
    CASE = "case"
    CORE = "core"
    HR = "hr"
    MIXED = "mixed"
    FULL = "full"

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        spelling = str(value).lower().replace("oural", "oral")
        name = "-".join(spelling.replace("_", " ").split())
        return next((member for member in cls if member == name), None)


class PauseTolerance(StrEnum):
    NORMAL = "normal"
    PATIENT = "patient"
    VERY_PATIENT = "very-patient"


class Setup(FrozenModel):
    role: str = Field("", max_length=MAX_NAME_CHARACTERS)  # empty takes it from the job or the resume
    level: Seniority = Seniority.MID
    company: str = Field("", max_length=MAX_NAME_CHARACTERS)
    kind: Kind = Kind.MIXED
    questions: int | None = Field(None, ge=1, le=MAX_QUESTIONS)  # when set, it replaces the clock
    minutes: int = Field(20, ge=1, le=MAX_MINUTES)
    persona: str = "director"
    mode: Literal["speak", "type"] = "type"
    patience: PauseTolerance = PauseTolerance.NORMAL
    ease_off: bool = True  # whether visible strain may soften the interviewer
    focus: tuple[str, ...] = ()  # topics to drill
    seen: tuple[str, ...] = ()  # ids of the questions in this owner's earlier interviews
    sample: bool = False


_FIELD_REQUIREMENTS = {
    "role": f"The role must be text of at most {MAX_NAME_CHARACTERS} characters",
    "level": f"The level must be one of {', '.join(Seniority)}",
    "company": f"The company must be text of at most {MAX_NAME_CHARACTERS} characters",
    "kind": f"The interview kind must be one of {', '.join(Kind)}",
    "questions": f"The number of questions must be a whole number from 1 to {MAX_QUESTIONS}, in digits",
    "minutes": f"The number of minutes must be a whole number from 1 to {MAX_MINUTES}, in digits",
    "persona": "The interviewer must be the name of a persona",
    "mode": "The way to answer must be speak or type",
    "patience": f"The patience with pauses must be one of {', '.join(PauseTolerance)}",
    "ease_off": "Easing off must be true or false",
}


def validate_setup(choices: Mapping[str, object]) -> Setup:
    """Validate `choices`, in which None selects the default. `BadInput` names the first invalid field."""
    try:
        return Setup.model_validate({name: value for name, value in choices.items() if value is not None})
    except ValidationError as error:
        field_name = str(error.errors()[0]["loc"][0])
        raise BadInput(_describe_invalid_field(field_name, choices[field_name])) from None


def _describe_invalid_field(field_name: str, value: object) -> str:
    requirement = _FIELD_REQUIREMENTS.get(field_name, f"The set-up field {field_name} is not valid")
    text = str(value)
    is_quotable = text.isprintable() and 0 < len(text) <= MAX_QUOTED_CHARACTERS
    return f"{requirement}. You gave “{text}”." if is_quotable else f"{requirement}."
