"""What the side panel shows: the reason for this question, and how the interview stands."""

from dataclasses import dataclass

from interview.content.rounds import get_round_name
from interview.domain.assessment import Aspect, Level
from interview.domain.interview import Interview, Thread
from interview.interviewer import pacing
from interview.interviewer.conversation import ConversationContext, is_poor

MAX_GAPS = 5
# A missed key point is not spelled out, since it would give the answer away.
_GAPS = {
    Aspect.RESUME: "differs from the resume",
    Aspect.ACCURACY: "a doubtful claim",
    Aspect.TESTS: "tests are failing",
    Aspect.RELEVANCE: "the question is unanswered",
    Aspect.KEY_POINT: "a key point is missing",
    Aspect.ACTION: "your own part",
    Aspect.SITUATION: "a specific example",
    Aspect.OUTCOME: "the outcome",
    Aspect.REASON: "the reason",
    Aspect.NUMBER: "a number",
}


@dataclass(frozen=True)
class Panel:
    why: str
    source: str
    pack: str
    skills_shown: tuple[str, ...]
    topics_covered: tuple[str, ...]
    open_gaps: tuple[str, ...]
    eased: bool
    round_name: str
    progress: float


def build_panel(interview: Interview) -> Panel:
    context = ConversationContext(interview)
    asked = context.questions[-1]
    answered = [(thread, assessment) for thread in context.threads if (assessment := thread.assessment)]
    good_levels = (Level.SOLID, Level.STRONG)
    shown = (thread.question.topic for thread, assessment in answered if assessment.level in good_levels)
    gaps = dict.fromkeys(gap for thread, _ in reversed(answered) if (gap := _describe_gap(thread)))
    return Panel(
        why=asked.why,
        source=asked.source or context.threads[-1].question.requirement,
        pack=asked.pack,
        skills_shown=tuple(dict.fromkeys(shown)),
        topics_covered=tuple(dict.fromkeys(thread.question.topic for thread, _ in answered)),
        open_gaps=tuple(gaps)[:MAX_GAPS],
        eased=asked.eased,
        round_name=get_round_name(asked.round),
        progress=1 if interview.ended else pacing.compute_progress(context),
    )


def _describe_gap(thread: Thread) -> str:
    assessment = thread.assessment
    if assessment is None:
        return ""
    lacking = {finding.aspect for finding in assessment.findings if finding.status != "shown"}
    if not is_poor(assessment):
        lacking &= {Aspect.RESUME, Aspect.TESTS}
    return next((f"{thread.question.topic}: {gap}" for aspect, gap in _GAPS.items() if aspect in lacking), "")
