"""Questions, and the criteria for their answers."""

from typing import Literal

from interview.domain.base import FrozenModel
from interview.domain.setup import Seniority


class KeyPoint(FrozenModel):
    text: str  # one fact, as a full plain sentence
    wordings: tuple[str, ...] = ()  # the same fact as people say it aloud
    wrong: tuple[str, ...] = ()  # common false statements that contradict it
    probe: str = ""  # one question that draws it out without giving it away


class Fact(FrozenModel):
    """One entry of a fact sheet."""

    topic: str  # reads after "ask about"
    answer: str  # a statement that is complete without the question
    phrasings: tuple[str, ...] = ()  # questions that it answers
    keywords: str = ""  # further words that point to it


class Question(FrozenModel):
    """`knowledge` is judged by key points, `experience` as a story, `motivation` (goals, pay, fit) by
    relevance, specifics and reasons, and `code` by tests."""

    id: str
    text: str
    kind: Literal["knowledge", "experience", "motivation", "code"]
    topic: str = ""  # a skill or competency, as shown to the user
    level: Seniority = Seniority.MID
    key_points: tuple[KeyPoint, ...] = ()
    needs_every_point: bool = True  # False when they are one model answer's sentences, not a checklist
    probes: tuple[str, ...] = ()  # deeper questions, for after a good answer
    hint: str = ""  # worded as a statement
    plainly: str = ""  # the question in other words, for "what do you mean"
    invites_questions: bool = False  # clarifying questions are the expected answer
    claim: str = ""  # the resume line that it is about
    requirement: str = ""  # the job requirement that it is about
