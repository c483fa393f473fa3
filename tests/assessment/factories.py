from datetime import UTC, datetime

from interview.domain.interview import Interview
from interview.domain.question import KeyPoint, Question
from interview.domain.setup import Setup
from interview.domain.turn import Move, Turn

SLOW = "Tell me about a time you made a slow system faster."
STORY = (
    "Last year our checkout took 900 milliseconds. I profiled the pricing calls and found repeated lookups. "
    "I added a Redis cache rather than rewriting the service, because we only had two weeks before the sale. "
    "Latency fell to 240 milliseconds and timeouts stopped."
)
INDEX = Question(
    id="index",
    text="What does a database index do, and what does it cost?",
    kind="knowledge",
    key_points=(
        KeyPoint(text="An index lets the database find rows without scanning the whole table."),
        KeyPoint(text="Every write must update the index, so writes get slower."),
        KeyPoint(text="An index takes extra disk space.", wrong=("An index is stored for free.",)),
    ),
)
EXPERIENCE = Question(id="slow", text=SLOW, kind="experience")


def create_answer_turn(text, **fields):
    return Turn(speaker="candidate", text=text, **fields)


def create_follow_up_turn(text, **fields):
    return Turn(speaker="interviewer", text=text, move=Move.FOLLOW_UP, **fields)


def create_thread_interview(question, *turns, **fields):
    """Return an interview of one thread, and the index of its last turn."""
    opening = Turn(speaker="interviewer", text=question.text, move=Move.OPEN, question=question)
    fields = {"setup": Setup(), **fields}
    return Interview(id="one", created=datetime.now(UTC), turns=(opening, *turns), **fields), len(turns)


def get_statuses(assessment):
    return {finding.point or finding.aspect: finding.status for finding in assessment.findings}
