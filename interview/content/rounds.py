"""The rounds, and which of them make up each kind of interview."""

from functools import cache
from typing import Literal

from interview.content.files import read_asset
from interview.domain.base import FrozenModel
from interview.domain.setup import Kind

Source = Literal[
    "background",
    "motivation",
    "sample",
    "claim",
    "requirement",
    "switch",
    "story",
    "hr",
    "skill",
    "core",
    "problem",
    "design",
    "case",
]
ArcPart = Literal["background", "motivation", "closing"]


class Round(FrozenModel):
    name: str
    about: str  # told to a language model
    intro: str = ""  # said when the interview moves into it
    sources: tuple[Source, ...] = ()


class Rounds(FrozenModel):
    rounds: dict[str, Round]
    kinds: dict[Kind, dict[str, float]]
    arcs: dict[Kind, dict[ArcPart, int]]
    mixed_with_case: dict[str, float]
    case_roles: tuple[str, ...]
    spare: tuple[str, ...]


@cache
def load_rounds() -> Rounds:
    return Rounds.model_validate(read_asset("rounds.yaml"))


def get_round_name(round_id: str) -> str:
    known = load_rounds().rounds.get(round_id)
    return known.name if known else round_id
