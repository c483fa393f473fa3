"""The stored state of one interview."""

from dataclasses import dataclass, field
from datetime import datetime

from interview.domain.assessment import Assessment
from interview.domain.base import FrozenModel
from interview.domain.code import Code, Submission
from interview.domain.errors import BadInput
from interview.domain.question import Question
from interview.domain.report import Report
from interview.domain.resume import Job, Resume
from interview.domain.setup import Setup
from interview.domain.turn import CLOSING_ROUND, CandidateQuestion, Intent, Turn

MAX_ANSWER_CHARACTERS = 20_000  # about twenty minutes of speech


def validate_answer(text: str) -> str:
    """Return `text` without NULs and surrounding whitespace. Raise `BadInput` if it is empty or too long."""
    text = text.replace("\0", "").strip()
    if not text:
        raise BadInput("The answer is empty.")
    if len(text) > MAX_ANSWER_CHARACTERS:
        raise BadInput(f"The answer is over {MAX_ANSWER_CHARACTERS:,} characters. Shorten it.")
    return text


@dataclass
class Thread:
    """A question with its follow-ups, hints and answers, each keyed by its index in the interview."""

    start: int
    question: Question
    turns: dict[int, Turn] = field(default_factory=dict)

    @property
    def assessed(self) -> dict[int, Turn]:
        return {index: turn for index, turn in self.turns.items() if turn.assessment}

    @property
    def assessment(self) -> Assessment | None:
        """The latest assessment that has a score, or else the latest. It covers the earlier answers too."""
        assessments = [turn.assessment for turn in self.turns.values() if turn.assessment]
        scored = [assessment for assessment in assessments if assessment.score is not None]
        return next(reversed(scored or assessments), None)

    @property
    def submission(self) -> Submission | None:
        """The submission that the score is for: the latest that was run, or else the latest."""
        submissions = [turn.submission for turn in self.turns.values() if turn.submission]
        executed = [submission for submission in submissions if submission.result]
        return next(reversed(executed or submissions), None)

    @property
    def clarifications(self) -> tuple[CandidateQuestion, ...]:
        """One clarifying question for each fact that was uncovered."""
        questions = (question for turn in self.turns.values() for question in turn.candidate_questions)
        questions_by_subject = {question.subject: question for question in questions if question.subject}
        return tuple(questions_by_subject.values())


class Attempt(FrozenModel):
    """A question answered again from the report. It never changes the verdict."""

    thread: int  # the index of the turn that asked it
    text: str
    assessment: Assessment


class Interview(FrozenModel):
    id: str
    created: datetime
    setup: Setup
    resume: Resume | None = None
    job: Job | None = None
    turns: tuple[Turn, ...] = ()
    code: Code = Code()
    elapsed: float = 0  # seconds; the clock stops while no page is open
    ended: bool = False
    report: Report | None = None
    attempts: tuple[Attempt, ...] = ()

    def with_turns(self, *turns: Turn) -> "Interview":
        return self.model_copy(update={"turns": (*self.turns, *turns)})

    def replace_turn(self, index: int, turn: Turn) -> "Interview":
        return self.model_copy(update={"turns": (*self.turns[:index], turn, *self.turns[index + 1 :])})

    @property
    def active_turns(self) -> dict[int, Turn]:
        """The turns that count, by index: those that were heard, and not withdrawn by `USE_SAMPLE`."""
        active: dict[int, Turn] = {}
        for index, turn in enumerate(self.turns):
            if turn.intent is Intent.USE_SAMPLE:
                active.clear()
            elif turn.heard:
                active[index] = turn
        return active

    @property
    def candidate_name(self) -> str:
        """The resume's name, but not the sample resume's, which is not the visitor's."""
        return self.resume.name if self.resume and not self.setup.sample else ""

    @property
    def closing_turns(self) -> list[Turn]:
        return [turn for turn in self.turns if turn.heard and turn.round == CLOSING_ROUND]

    def list_threads(self) -> list[Thread]:
        """Return the threads in order. The closing round has none, so it cannot be assessed."""
        threads: dict[int, Thread] = {}
        current = None
        for index, turn in self.active_turns.items():
            if turn.round == CLOSING_ROUND and turn.revises is None:
                continue
            if turn.move and turn.move.starts_thread and turn.question:
                current = threads[index] = Thread(index, turn.question)
            thread = current if turn.revises is None else threads.get(turn.revises, current)
            if thread:
                thread.turns[index] = turn
        return list(threads.values())

    @property
    def last_interviewer_turn(self) -> Turn:
        """The interviewer's last turn that was not interrupted before its question."""
        return next(turn for turn in reversed(self.turns) if turn.move and turn.heard)

    @property
    def last_question(self) -> Turn:
        return next(
            turn for turn in reversed(self.turns) if turn.move and turn.move.is_question and turn.heard
        )

    @property
    def is_coding(self) -> bool:
        questions = (turn.question for turn in reversed(self.turns) if turn.question and turn.heard)
        question = next(questions, None)
        return question is not None and question.kind == "code"

    @property
    def is_scored(self) -> bool:
        return self.report is not None and self.report.scores.overall is not None

    @property
    def pending_indices(self) -> list[int]:
        """The indices of the answers that the background scorer has yet to complete."""
        return sorted(
            index
            for thread in self.list_threads()
            for index, turn in thread.turns.items()
            if turn.assessment and turn.assessment.pending
        )

    @property
    def questions_asked(self) -> int:
        return sum(1 for turn in self.active_turns.values() if turn.move and turn.move.is_question)


class Summary(FrozenModel):
    """An interview's row in History."""

    id: str
    created: datetime
    role: str
    level: str
    kind: str
    candidate: str  # the name on the resume
    elapsed: float
    questions: int
    ended: bool
    drill: bool = False
    # From the report, so empty until there is one.
    scored: bool = False
    score: int | None = None
    verdict: str | None = None
    topics: tuple[str, ...] = ()
    talk_share: float | None = None
    alternative_verdict: str | None = None
    scorer_version: str = ""
    pending: bool = False
    question_count: int | None = None  # as the report numbers them; `questions` includes follow-ups
