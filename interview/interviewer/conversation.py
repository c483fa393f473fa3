"""Where an interview stands, read from its turns. The interviewer keeps no other state."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from interview.content.personas import Speaker, load_personas
from interview.content.wording import load_lines
from interview.domain.analysis import AnswerType
from interview.domain.assessment import Aspect, Assessment, Level
from interview.domain.interview import Interview
from interview.domain.turn import OPENING_ROUND, Intent, Move, Turn
from interview.providers.protocols import Embedder


@dataclass(frozen=True)
class PlannedReply:
    """A worded move within the current topic. `lead` is spoken before the question `asks`."""

    move: Move
    lead: str
    asks: str
    why: str
    seeks: Aspect | None = None
    challenges: AnswerType | None = None
    line_ids: tuple[str, ...] = ()


def is_poor(assessment: Assessment | None) -> bool:
    return assessment is not None and assessment.level in (Level.WEAK, Level.THIN)


class ConversationContext:
    def __init__(self, interview: Interview, embedder: Embedder | None = None) -> None:
        self.interview = interview
        self.embedder = embedder
        self.setup = interview.setup
        self.persona = load_personas()[interview.setup.persona]
        self.turns = list(interview.active_turns.values())
        self.questions = [turn for turn in self.turns if turn.move and turn.move.is_question]
        self.openings = [turn for turn in self.questions if turn.question]
        self.asked_ids = {turn.question.id for turn in self.openings if turn.question}
        self.spoken_text = "\n".join(f"{turn.text}\n{turn.draft}" for turn in self.turns if turn.move)
        self.threads = interview.list_threads()

    @cached_property
    def thread(self) -> list[Turn]:
        return list(self.threads[-1].turns.values())

    @property
    def speaker(self) -> Speaker:
        return self.persona.get_speaker(self.questions[-1].persona)

    @property
    def follow_ups(self) -> list[Turn]:
        return [turn for turn in self.thread if turn.move is Move.FOLLOW_UP]

    @cached_property
    def since_question(self) -> list[Turn]:
        return list(takewhile(lambda turn: turn is not self.questions[-1], reversed(self.turns)))[::-1]

    @cached_property
    def latest_text(self) -> str:
        """All that was said since the interviewer was last heard."""
        latest_first = takewhile(lambda turn: not turn.move, reversed(self.turns))
        return " ".join(reversed([turn.text for turn in latest_first]))

    @property
    def answers(self) -> list[Turn]:
        return [turn for turn in self.thread if turn.intent in (Intent.ANSWER, Intent.DONT_KNOW)]

    def list_recent_assessments(self, count: int) -> list[Assessment]:
        found = (
            turn.assessment for turn in reversed(self.turns) if turn.assessment and turn.assessment.level
        )
        return [assessment for _, assessment in zip(range(count), found, strict=False)]

    @property
    def quoted_last(self) -> bool:
        """Whether the latest follow-up opened with a quote."""
        latest = next((turn for turn in reversed(self.questions) if turn.move is Move.FOLLOW_UP), None)
        return latest is not None and "quote" in latest.line_ids

    @property
    def is_struggling(self) -> bool:
        recent = self.list_recent_assessments(2)
        return len(recent) == 2 and all(map(is_poor, recent))

    @property
    def has_chosen_sample(self) -> bool:
        return any(turn.intent is Intent.USE_SAMPLE for turn in self.interview.turns)

    @property
    def is_own_life_sample(self) -> bool:
        """Whether a visitor has not chosen the sample resume, or has since been unable to answer."""
        is_stuck = any(
            turn.move is Move.HINT or turn.intent in (Intent.SKIP, Intent.DONT_KNOW) for turn in self.turns
        )
        return self.setup.sample and (is_stuck or not self.has_chosen_sample)

    @property
    def owes_follow_up(self) -> bool:
        """Whether the last two questions were new topics, which keeps two follow-ups in any six questions."""
        if (self.setup.questions or 6) < 6 or len(self.questions) < 2:
            return False
        if self.questions[-1].round == OPENING_ROUND:
            return False
        start = next(index for index, turn in enumerate(self.turns) if turn is self.questions[-2])
        # An exchange of clarifying questions does the work of a follow-up.
        return not any(turn.move is Move.FOLLOW_UP or turn.candidate_questions for turn in self.turns[start:])

    def has_unused_line(self, key: str) -> bool:
        """Return whether this thread's follow-ups have left a wording of the line `key` unused."""
        return sum(key in turn.line_ids for turn in self.follow_ups) < len(load_lines()[key])

    def select_line(self, key: str, **slots: object) -> str:
        return self.select_least_recent(load_lines()[key]).format(**slots)

    def select_least_recent(self, lines: Sequence[str]) -> str:
        """Return the first unused entry of `lines`, else the least recently used one."""
        return min(
            lines, key=lambda line: self.spoken_text.rfind(max(re.split(r"\{\w+\}", line), key=len)[1:])
        )
