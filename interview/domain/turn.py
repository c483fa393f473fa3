from enum import StrEnum
from typing import Literal

from interview.domain.analysis import AnswerAnalysis, AnswerType
from interview.domain.assessment import Aspect, Assessment
from interview.domain.base import FrozenModel
from interview.domain.code import Submission
from interview.domain.question import Question
from interview.domain.speech import Delivery

MAX_IDEMPOTENCY_KEY_CHARACTERS = 255
OPENING_ROUND = "opening"  # the candidate's background and motivation
CLOSING_ROUND = "closing"  # the candidate's questions; never assessed


class Move(StrEnum):
    OPEN = "open"
    NEW_TOPIC = "new_topic"
    FOLLOW_UP = "follow_up"
    HINT = "hint"
    REPEAT = "repeat"
    CLARIFY = "clarify"
    WAIT = "wait"
    PROMPT = "prompt"  # after a long silence
    WRAP_UP = "wrap_up"

    @property
    def starts_thread(self) -> bool:
        return self in (Move.OPEN, Move.NEW_TOPIC)

    @property
    def is_question(self) -> bool:
        return self.starts_thread or self is Move.FOLLOW_UP


class Intent(StrEnum):
    ANSWER = "answer"
    DONT_KNOW = "dont_know"
    SKIP = "skip"
    STOP = "stop"  # end the interview
    REPEAT = "repeat"
    CLARIFY = "clarify"
    MOMENT = "moment"
    HINT = "hint"
    QUESTION = "question"  # put to the interviewer
    THINKING = "thinking"  # aloud, while coding
    ASSUMPTION = "assumption"  # states what they assume, where the fact sheet is silent
    NO_QUESTIONS = "no_questions"  # has nothing more to ask
    USE_SAMPLE = "use_sample"  # chooses the sample resume, which withdraws the sample's first question


class ClosingSubject(StrEnum):
    """What a question at the end of the interview is about."""

    ROLE = "role"
    SUCCESS = "success"
    CHALLENGES = "challenges"
    TEAM = "team"
    MANAGER = "manager"
    GROWTH = "growth"
    CULTURE = "culture"
    COMPANY = "company"
    PROCESS = "process"
    FEEDBACK = "feedback"
    INTERVIEWER = "interviewer"
    PAY = "pay"
    BENEFITS = "benefits"
    SCHEDULE = "schedule"
    BASICS = "basics"  # could have been looked up
    OTHER = "other"


class CandidateQuestion(FrozenModel):
    """A clarifying question on an exercise, or a question in the closing round."""

    text: str  # an exact substring of the turn
    subject: str = ""  # a fact's topic or a ClosingSubject; empty when the fact sheet is silent
    answer: str = ""  # the fact, or the line of the posting


class Turn(FrozenModel):
    speaker: Literal["interviewer", "candidate"]
    text: str
    at: float = 0  # seconds on the interview's clock when it was stored
    round: str = ""  # the id of a round in assets/rounds.yaml

    # Set on an interviewer's turn
    move: Move | None = None
    why: str = ""
    source: str | None = None  # the resume claim that it is based on
    pack: str = ""  # or the pack's name
    question: Question | None = None  # on the turn that starts a thread
    asks: str = ""  # the question alone, without greeting or transition: what "say that again" repeats
    seeks: Aspect | None = None  # the aspect that a follow-up asks for
    challenges: AnswerType | None = None  # the fault that a follow-up challenges
    persona: str = ""  # the speaker's name
    voice: str = ""
    problem: str = ""  # the id of the open coding problem
    design: str = ""  # the id of the open design exercise or case
    line_ids: tuple[str, ...] = ()  # keys in assets/wording of lines that later decisions depend on
    eased: bool = False  # softened because of visible strain
    worded_by: str = "built-in"
    draft: str = ""  # the built-in wording, when a model's was said instead
    fallback_reason: str = ""  # why a language model's line was not used
    heard: bool = True  # False when interrupted before the question, which excludes it from the interview

    # Set on a candidate's turn
    intent: Intent | None = None
    analysis: AnswerAnalysis | None = None  # None until the analyzer has read it
    assessment: Assessment | None = None
    delivery: Delivery | None = None
    submission: Submission | None = None
    revises: int | None = None  # the start index of the earlier thread that `submission` belongs to
    candidate_questions: tuple[CandidateQuestion, ...] = ()
    original: str | None = None  # the text as first heard, once it has been corrected
    original_badly_heard: bool = False  # restored when the correction is undone
    idempotency_key: str = ""  # chosen by the client, so that a retried request is stored once
