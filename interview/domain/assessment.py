"""The one judgement of an answer that the panel, the director, the report and `hotseat grade` share."""

from enum import StrEnum
from typing import Literal

from interview.domain.base import FrozenModel


class Aspect(StrEnum):
    """What an answer can show or lack."""

    RELEVANCE = "relevance"
    SITUATION = "situation"
    ACTION = "action"  # their own part, not the team's
    REASON = "reason"
    TRADE_OFF = "trade_off"
    OUTCOME = "outcome"
    NUMBER = "number"
    KEY_POINT = "key_point"
    RESUME = "resume"  # present only when the answer disagrees with the resume line
    ACCURACY = "accuracy"  # present only when a sentence is probably false
    TESTS = "tests"


class Level(StrEnum):
    WEAK = "weak"
    THIN = "thin"
    SOLID = "solid"
    STRONG = "strong"


class Finding(FrozenModel):
    aspect: Aspect
    status: Literal["shown", "partial", "missing", "contradicted"]
    point: str = ""  # the key point or resume line concerned
    quote: str = ""  # an exact substring of an answer in the thread


class Assessment(FrozenModel):
    """Covers the thread up to and including this answer, so the last one stands for the whole thread."""

    score: int | None  # content, 0-100; None is "not assessed"
    level: Level | None  # the score against the bar for the chosen seniority
    communication: int | None = None
    findings: tuple[Finding, ...] = ()
    note: str = ""  # why it was not assessed, or why its score was capped
    scored_by: str
    version: str = ""  # the scorer's; empty in the first release
    pending: bool = False  # the background scorer has yet to score it, or to check its key points
