"""The built-in interviewer's lines and vocabulary, from `assets/wording`."""

import re
from functools import cache
from typing import Annotated

from pydantic import BeforeValidator, TypeAdapter

from interview.content.files import read_asset
from interview.domain.base import FrozenModel
from interview.domain.turn import ClosingSubject

WordSet = Annotated[frozenset[str], BeforeValidator(str.split)]


class WordClasses(FrozenModel):
    verbs: WordSet
    irregular: dict[str, str]  # past tense -> plain form
    stative: WordSet
    countable: WordSet
    determiners: WordSet
    prepositions: WordSet
    particles: WordSet
    auxiliaries: WordSet
    joiners: WordSet
    fillers: WordSet
    adverbs: WordSet
    pronouns: WordSet
    light: WordSet


class ClaimType(FrozenModel):
    topic: str
    verbs: WordSet
    story: tuple[str, ...]
    technical: tuple[str, ...] = ()
    hint: str
    interest: float = 0  # added to a line's weight


class Candidate(FrozenModel):
    knows: float  # the share of a question's key points
    cut_in: bool = False  # talks until interrupted
    story: tuple[str, ...]
    more: tuple[str, ...]
    motivation: tuple[str, ...]
    knowledge: tuple[str, ...]
    closing: tuple[str, ...] = ("No, thank you.",)  # in order, when invited to ask questions


class ClosingEntry(FrozenModel):
    examples: tuple[str, ...]
    replies: tuple[str, ...]  # for when the posting does not say
    keywords: str = ""
    posting_pattern: str = ""  # the name of a pattern that marks a line of the posting as relevant
    quotes_posting: bool = True


@cache
def load_closing_subjects() -> dict[ClosingSubject, ClosingEntry]:
    return TypeAdapter(dict[ClosingSubject, ClosingEntry]).validate_python(read_asset("wording/closing.yaml"))


@cache
def load_lines() -> dict[str, tuple[str, ...]]:
    lines = read_asset("wording/lines.yaml") | read_asset("wording/replies.yaml")
    return TypeAdapter(dict[str, tuple[str, ...]]).validate_python(lines)


@cache
def load_words() -> WordClasses:
    return WordClasses.model_validate(read_asset("wording/words.yaml"))


@cache
def load_claim_types() -> tuple[ClaimType, ...]:
    return tuple(ClaimType.model_validate(entry) for entry in read_asset("wording/claims.yaml"))


@cache
def load_candidates() -> dict[str, Candidate]:
    return TypeAdapter(dict[str, Candidate]).validate_python(read_asset("wording/candidates.yaml"))


@cache
def _load_expressions() -> dict[str, list[str]]:
    expressions = read_asset("wording/patterns.yaml") | read_asset("wording/guardrails.yaml")
    return TypeAdapter(dict[str, list[str]]).validate_python(expressions)


@cache
def compile_pattern(*names: str) -> re.Pattern[str]:
    """The named lists of `patterns.yaml`, one after the other."""
    return re.compile("".join(_expand_references(f"@{name}@") for name in names), re.IGNORECASE)


def _expand_references(expression: str) -> str:
    def expand_reference(part: re.Match[str]) -> str:
        return _expand_references("|".join(_load_expressions()[part[1]]))

    return "(?:" + re.sub(r"@(\w+)@", expand_reference, expression) + ")"
