"""The analyzer's judgement of one answer, which the director, the scorer and the report share."""

from enum import StrEnum

from interview.domain.base import FrozenModel


class AnswerType(StrEnum):
    STRONG = "strong"
    THIN = "thin"
    VAGUE = "vague"
    INCORRECT = "incorrect"
    OFF_TOPIC = "off_topic"
    JOKE = "joke"
    QUESTION = "question"
    DONT_KNOW = "dont_know"


HONEST_TYPES = (AnswerType.STRONG, AnswerType.THIN)


class Gap(StrEnum):
    """What a thin answer lacks most."""

    EXAMPLE = "example"
    ACTION = "action"
    REASON = "reason"
    OUTCOME = "outcome"
    NUMBER = "number"
    DETAIL = "detail"


class Request(StrEnum):
    """What a turn that is not an answer asks for."""

    SCOPE = "scope"  # a fact or constraint of the scenario
    MEANING = "meaning"
    REPEAT = "repeat"
    RECALL = "recall"  # "What did I just say?"
    WHY = "why"  # "Why do you ask?"
    PREMISE = "premise"  # rejects an assumption of the question
    LANGUAGE = "language"
    HINT = "hint"
    MOMENT = "moment"
    SKIP = "skip"
    STOP = "stop"
    COMPANY = "company"
    FEEDBACK = "feedback"
    CONFIDENTIAL = "confidential"
    NERVES = "nerves"


class Element(StrEnum):
    """What one sentence of an answer can hold."""

    SITUATION = "situation"
    ACTION = "action"
    REASON = "reason"
    TRADE_OFF = "trade_off"
    OUTCOME = "outcome"
    NUMBER = "number"
    DOUBTFUL = "doubtful"


class ElementEvidence(FrozenModel):
    probability: float  # that the answer holds the element at all
    sentence: str  # the likeliest sentence, as an exact substring of the answer
    sentence_probability: float


class AnswerAnalysis(FrozenModel):
    """Every probability is calibrated on exchanges that the heads were not trained on."""

    version: str
    types: dict[AnswerType, float]
    gaps: dict[Gap, float]  # given that the answer is thin
    requests: dict[Request, float]  # given that the turn is a question
    elements: dict[Element, ElementEvidence]
    retraction: float  # that the candidate withdraws what they said earlier
    honest_score: float  # 0-100, given that the answer is strong or thin
    faulty_score: float  # 0-100, given that it is neither
    reference_score: float | None = None  # 0-100 on the human graders' scale; None with no reference
    probes: dict[str, float]  # the general follow-ups that are likeliest to be the best one
    truncated: bool = False  # the end of a very long answer was not read

    @property
    def answer_type(self) -> AnswerType:
        """An honest answer's probability is split between two types, so they are first counted as one."""
        faulty = max((kind for kind in AnswerType if kind not in HONEST_TYPES), key=self.types.__getitem__)
        if self.types[faulty] > self.honest_probability:
            return faulty
        return max(HONEST_TYPES, key=self.types.__getitem__)

    @property
    def honest_probability(self) -> float:
        return sum(self.types[kind] for kind in HONEST_TYPES)

    @property
    def gap(self) -> Gap:
        return max(self.gaps, key=self.gaps.__getitem__)

    @property
    def request(self) -> Request:
        return max(self.requests, key=self.requests.__getitem__)
