"""The stored report. A `turn` is an index into the interview's turns."""

from enum import StrEnum
from typing import Literal

from interview.domain.analysis import AnswerType
from interview.domain.assessment import Aspect, Level
from interview.domain.base import FrozenModel
from interview.domain.code import Submission
from interview.domain.expression import Expression

Standing = Literal["defended", "shaky", "contradicted", "not_asked"]


class Verdict(StrEnum):
    STRONG_NO_HIRE = "strong_no_hire"
    NO_HIRE = "no_hire"
    BORDERLINE = "borderline"
    HIRE = "hire"
    STRONG_HIRE = "strong_hire"


class Scores(FrozenModel):
    overall: int | None = None
    communication: int | None = None
    technical: int | None = None
    behavioral: int | None = None


class Evidence(FrozenModel):
    turn: int
    quote: str  # an exact substring of that turn's text


class Credit(FrozenModel):
    """An aspect or key point that an answer showed."""

    aspect: Aspect
    label: str
    point: str = ""  # the key point that it covers
    evidence: Evidence | None = None
    prompted: bool = False  # it came only when a follow-up asked for it


class Gap(FrozenModel):
    """An aspect or key point that an answer lacked or got wrong, or a faulty reply."""

    aspect: Aspect | None  # None when the question was declined, or a reply did not answer
    status: Literal["partial", "missing", "contradicted"]
    label: str
    text: str
    lead: str = ""  # introduces the evidence
    point: str = ""  # the key point or resume line concerned
    evidence: Evidence | None = None
    fault: AnswerType | None = None  # set when the gap is one faulty reply, and not a finding


class Step(FrozenModel):
    """A line in the outline of a stronger answer."""

    label: str
    said: str = ""  # the candidate's own words, worth keeping
    add: str = ""  # what to add, with each fact that only they know as a [blank]
    aspect: Aspect | None = None  # set in the outline of a story or motivation


class Rewrite(FrozenModel):
    """The candidate's answer in a language model's wording, with its facts verified."""

    text: str
    written_by: str


class Review(FrozenModel):
    """One question with its follow-ups."""

    number: int
    turn: int
    round: str
    question: str
    kind: str
    topic: str
    skill: str  # its row in the skills chart: the topic, or an exercise's stage
    about: str  # its short name within a sentence: the start of its resume line, or its topic
    claim: str = ""
    requirement: str = ""
    technical: bool
    answers: int  # the count of scored answers
    declined: bool = False  # skipped, or "I don't know": it earns nothing
    first_score: int | None = None  # before any follow-up
    score: int | None = None
    level: Level | None = None
    communication: int | None = None
    anchor: str = ""  # what that level means
    note: str = ""
    edited: bool = False
    hints: int = 0
    credits: tuple[Credit, ...] = ()
    gaps: tuple[Gap, ...] = ()
    outline: tuple[Step, ...] = ()
    submission: Submission | None = None  # the one that was scored, or else the last
    key_point_count: int = 0  # a point that is neither a credit nor a gap is undetermined
    fault: AnswerType | None = None  # why no answer earned credit, when the analyzer is confident
    retraction: Evidence | None = None  # the turn that withdrew the answer
    uncertain: bool = False  # below the bar only because the analyzer was unsure how to read an answer
    pending: bool = False  # the score or the findings may still change
    rewrite: Rewrite | None = None

    @property
    def covered_point_count(self) -> int:
        return sum(credit.aspect is Aspect.KEY_POINT for credit in self.credits)

    @property
    def determined_point_count(self) -> int:
        return self.covered_point_count + sum(gap.aspect is Aspect.KEY_POINT for gap in self.gaps)

    @property
    def is_credible(self) -> bool:
        """Whether nothing in the answer is empty, off the topic, false or withdrawn."""
        has_falsehood = any(gap.status == "contradicted" for gap in self.gaps)
        return not (self.fault or self.is_misdirected or self.retraction or has_falsehood)

    def get_evidence(self, aspect: Aspect) -> Evidence | None:
        """Return the first quote that earned credit for `aspect`."""
        quotes = (credit.evidence for credit in self.credits if credit.aspect is aspect)
        return next(filter(None, quotes), None)

    def get_blank(self, aspect: Aspect) -> str:
        """Return the outline's line to fill in for `aspect`, or "" if it has none."""
        return next((step.add for step in self.outline if step.aspect is aspect), "")

    def has_gap(self, aspect: Aspect) -> bool:
        return any(gap.aspect is aspect for gap in self.gaps)

    @property
    def is_misdirected(self) -> bool:
        """Whether it answered some other question, or disagreed with the resume."""
        aspects = (Aspect.RELEVANCE, Aspect.RESUME)
        return any(gap.aspect in aspects and gap.status != "partial" for gap in self.gaps)


class Tally(FrozenModel):
    """The mean score of the questions in one round, or on one skill."""

    name: str
    score: int | None
    level: Level | None
    questions: tuple[int, ...]  # their numbers


class Fix(FrozenModel):
    title: str
    question: int
    problem: str
    remedy: str
    evidence: Evidence | None = None
    example: str = ""  # a line to say, with blanks
    also: tuple[int, ...] = ()  # other questions that need the same


class LedgerLine(FrozenModel):
    text: str
    status: Standing
    questions: tuple[int, ...] = ()
    evidence: Evidence | None = None
    mentioned_in: tuple[int, ...] = ()  # questions on other subjects whose answers brought it up


class Speaking(FrozenModel):
    """Measured on the spoken answers. It never changes a score."""

    answers: int
    words_per_minute: int | None
    long_pauses: int
    longest_pause: float | None  # seconds
    fillers_per_100_words: float | None
    time_to_start: float | None  # the median, in seconds
    notes: tuple[str, ...] = ()


class ClosingNote(FrozenModel):
    question: str  # the candidate's own words
    comment: str = ""  # empty when its subject is not certain


class ClosingFeedback(FrozenModel):
    """On the questions that the candidate asked at the end."""

    summary: str
    notes: tuple[ClosingNote, ...] = ()
    suggestions: tuple[str, ...] = ()


class Report(FrozenModel):
    verdict: Verdict | None
    scored_by: str
    scores: Scores
    reason: str = ""
    summary: str = ""
    fixes: tuple[Fix, ...] = ()
    strengths: tuple[str, ...] = ()
    weaknesses: tuple[str, ...] = ()
    next_steps: tuple[str, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    rounds: tuple[Tally, ...] = ()
    questions: tuple[Review, ...] = ()
    claims: tuple[LedgerLine, ...] = ()
    requirements: tuple[LedgerLine, ...] = ()
    skills: tuple[Tally, ...] = ()
    topics: tuple[str, ...] = ()
    talk_share: float | None = None  # the candidate's share of the words, 0-1
    delivery: Speaking | None = None
    expression: Expression | None = None
    expression_note: str = ""  # why `expression` is None although the camera was on
    closing: ClosingFeedback | None = None
    alternative_verdict: Verdict | None = None  # the adjacent verdict, when the score is near their boundary
    pending_questions: tuple[int, ...] = ()  # the report is provisional until these are scored
    scorer_version: str = ""  # the oldest among the assessments; empty in the first release
