"""Converts domain objects to table rows, and rows to domain objects."""

import json
import time
from collections.abc import Sequence
from hashlib import sha256
from typing import Any
from weakref import WeakValueDictionary

import sqlalchemy as sa

from interview.domain.code import Code
from interview.domain.interview import Attempt, Interview
from interview.domain.report import Report
from interview.domain.turn import Turn

_IMMUTABLE_FIELDS = {"id", "created", "setup", "resume", "job"}

# By the digest of the stored JSON. An entry lasts only while something else, such as a session, holds it.
_parsed_turns: WeakValueDictionary[bytes, Turn] = WeakValueDictionary()


def build_interview_row(interview: Interview, owner: str) -> dict[str, object]:
    setup = interview.setup
    heading = {
        "role": setup.role,
        "level": setup.level,
        "kind": setup.kind,
        "candidate": interview.candidate_name,
        "drill": bool(setup.focus),
    }
    return {
        "id": interview.id,
        "owner": owner,
        "created": interview.created.timestamp(),
        "touched": time.time(),
        "revision": 0,
        "turn_count": len(interview.turns),
        "questions": count_questions(interview.turns),
        "elapsed": interview.elapsed,
        "ended": interview.ended,
        "heading": json.dumps(heading),
        "brief": interview.model_dump_json(include=_IMMUTABLE_FIELDS),
        "code": interview.code.model_dump_json(),
        **build_report_columns(interview.report),
    }


def build_report_columns(report: Report | None) -> dict[str, str | None]:
    if report is None:
        return {"report": None, "outcome": "{}"}
    outcome = {
        "scored": True,
        "score": report.scores.overall,
        "verdict": report.verdict,
        "topics": report.topics,
        "talk_share": report.talk_share,
        "alternative_verdict": report.alternative_verdict,
        "scorer_version": report.scorer_version,
        "pending": bool(report.pending_questions),
        "question_count": len(report.questions),
    }
    return {"report": report.model_dump_json(), "outcome": json.dumps(outcome)}


def build_turn_rows(interview_id: str, start_index: int, turns: Sequence[Turn]) -> list[dict[str, object]]:
    return [
        {
            "interview_id": interview_id,
            "position": position,
            "question_id": turn.question.id if turn.question and turn.heard else None,
            "body": turn.model_dump_json(),
        }
        for position, turn in enumerate(turns, start_index)
    ]


def count_questions(turns: Sequence[Turn]) -> int:
    return sum(1 for turn in turns if turn.heard and turn.move and turn.move.is_question)


def parse_turn(body: str) -> Turn:
    """Reuse a `Turn` that is still in memory, since every answer reloads its interview several times."""
    digest = sha256(body.encode()).digest()
    turn = _parsed_turns.get(digest)
    if turn is None:
        turn = _parsed_turns[digest] = Turn.model_validate_json(body)
    return turn


def parse_interview(row: sa.Row[Any], turn_bodies: Sequence[str], attempt_bodies: Sequence[str]) -> Interview:
    return Interview.model_validate_json(row.brief).model_copy(
        update={
            "turns": tuple(map(parse_turn, turn_bodies)),
            "attempts": tuple(map(Attempt.model_validate_json, attempt_bodies)),
            "code": Code.model_validate_json(row.code),
            "report": Report.model_validate_json(row.report) if row.report else None,
            "elapsed": row.elapsed,
            "ended": row.ended,
        }
    )
