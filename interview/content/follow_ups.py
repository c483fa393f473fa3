"""The bank of follow-up questions in `assets/follow_ups`."""

from functools import cache

from interview.content.files import read_asset
from interview.domain.base import FrozenModel
from interview.settings import ASSETS


class Subject(FrozenModel):
    about: str  # a sentence that an answer on this subject might hold
    past: tuple[str, ...] = ()  # for after a story
    hypothetical: tuple[str, ...] = ()  # for after a plan or an explanation


class Misconception(FrozenModel):
    wrong: str
    challenge: str


class FollowUpBank(FrozenModel):
    subjects: tuple[Subject, ...] = ()
    misconceptions: tuple[Misconception, ...] = ()


@cache
def load_follow_up_bank() -> FollowUpBank:
    paths = sorted((ASSETS / "follow_ups").glob("*.yaml"))
    files = [FollowUpBank.model_validate(read_asset(path)) for path in paths]
    return FollowUpBank(
        subjects=tuple(subject for file in files for subject in file.subjects),
        misconceptions=tuple(item for file in files for item in file.misconceptions),
    )
