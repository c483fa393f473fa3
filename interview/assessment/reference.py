"""Builds a question from a spreadsheet row, which has no pack entry."""

import re
from functools import lru_cache
from typing import Literal

from interview.domain.question import KeyPoint, Question
from interview.nlp.sentences import split_sentences

# The kind chooses which findings apply and how a follow-up is worded. It does not change the score.
_STORY = re.compile(
    r"\b(a time|an example|a situation|an occasion|did you|have you|you've|you (?:\w+ed|led|built|cut|ran)"
    r"|(tell|talk|walk|take) me (about|through) (a|an|the|your|that|some\w+)|describe (a|an|your)"
    r"|was|were|resume|cv)\b",
    re.IGNORECASE,
)
_MOTIVATION = re.compile(
    r"\b(why (do you want|are you|us|this|should we|did you (apply|choose to))|where do you see"
    r"|about yourself|salary|notice period|strengths?|weakness(es)?"
    r"|what (motivates|attracts|attracted|draws|drew|interests|are you looking|do you want))\b",
    re.IGNORECASE,
)


@lru_cache(maxsize=256)
def build_question(text: str, reference: str = "") -> Question:
    if reference.strip():
        points = tuple(KeyPoint(text=sentence) for sentence in split_sentences(reference))
        return Question(id="", text=text, kind="knowledge", key_points=points, needs_every_point=False)
    return Question(id="", text=text, kind=_infer_kind(text))


def _infer_kind(text: str) -> Literal["knowledge", "experience", "motivation"]:
    if _MOTIVATION.search(text):
        return "motivation"
    return "experience" if _STORY.search(text) else "knowledge"
