"""The schema of the question packs in `assets/packs`."""

from interview.domain.base import FrozenModel
from interview.domain.question import Fact, Question
from interview.domain.setup import Seniority


class Skill(FrozenModel):
    id: str
    name: str
    aliases: tuple[str, ...] = ()  # words on a resume or in a job description that mean this skill
    questions: tuple[Question, ...]


class Role(FrozenModel):
    id: str
    name: str
    aliases: tuple[str, ...] = ()  # job titles
    codes: bool = False
    skills: tuple[str, ...]  # skill ids for the technical round
    core: tuple[str, ...]  # skill ids for the fundamentals round
    related: tuple[str, ...] = ()  # skill ids that point to this role, but are not asked of everyone in it
    behavioral: tuple[Question, ...] = ()  # stories particular to this role


class Stage(FrozenModel):
    name: str
    question: Question
    is_optional: bool = False  # dropped first when there is too little time for every stage


class Exercise(FrozenModel):
    """A system design or a case. Its first stage invites clarifying questions."""

    id: str
    title: str
    brief: str  # spoken before the first stage
    stages: tuple[Stage, ...]
    facts: tuple[Fact, ...] = ()
    level: Seniority = Seniority.MID
    software: bool = True  # False suits roles that do not code
    roles: tuple[str, ...] = ()  # the ids of the roles that a case suits


class Packs(FrozenModel):
    roles: dict[str, Role]  # `general` serves an unlisted role
    skills: dict[str, Skill]
    behavioral: tuple[Question, ...]  # for any role
    hr: tuple[Question, ...]
    designs: dict[str, Exercise]
