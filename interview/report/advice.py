"""The wording in `advice.yaml`."""

from functools import cache, lru_cache

from interview.assessment.findings import ASPECTS_BY_KIND
from interview.content.files import read_asset
from interview.domain.analysis import AnswerType
from interview.domain.assessment import Aspect
from interview.domain.base import FrozenModel

STORY_ASPECTS = ASPECTS_BY_KIND["experience"]
OPTIONAL_ASPECTS = (Aspect.TRADE_OFF, Aspect.NUMBER)
MOTIVATION_ASPECTS = (Aspect.RELEVANCE, Aspect.REASON, Aspect.SITUATION)


class AspectAdvice(FrozenModel):
    label: str
    weight: int
    praise: str = ""
    noun: str = ""
    missing: str
    partial: str = ""
    contradicted: str = ""
    title: str
    title_partial: str = ""
    title_contradicted: str = ""
    remedy: str
    frame: str = ""
    lesson: str = ""


class AnswerAdvice(FrozenModel):
    """Advice on an answer as a whole."""

    weight: int
    title: str
    problem: str
    shortfall: str = ""  # follows "Question 2", among the weaknesses
    remedy: str


class ReplyAdvice(FrozenModel):
    """Advice on one faulty reply within a thread."""

    label: str
    weight: int
    title: str
    problem: str
    shortfall: str = ""
    remedy: str


class AdviceTable(FrozenModel):
    aspects: dict[Aspect, AspectAdvice]
    kinds: dict[str, dict[Aspect, dict[str, str]]]
    frames: dict[str, dict[Aspect, str]]
    whole: dict[str, AnswerAdvice]
    replies: dict[AnswerType, ReplyAdvice]


@cache
def load_advice() -> AdviceTable:
    return AdviceTable(**read_asset("templates/advice.yaml"))


@lru_cache(maxsize=1024)
def get_advice(aspect: Aspect, kind: str = "experience", topic: str = "") -> AspectAdvice:
    """Return the wording for `aspect` in a question of that `kind` and `topic`."""
    table = load_advice()
    overrides = table.kinds.get(kind, {}).get(aspect, {})
    if frame := table.frames.get(topic, {}).get(aspect):
        overrides = overrides | {"frame": frame}
    return table.aspects[aspect].model_copy(update=overrides)
