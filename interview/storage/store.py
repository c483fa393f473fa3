"""Stored interviews. Every method blocks, and a write is durable when it returns."""

import json
import secrets
import time
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from interview.domain.analysis import AnswerAnalysis
from interview.domain.assessment import Assessment
from interview.domain.code import CODE_CONFLICT_MESSAGE, Code
from interview.domain.errors import Conflict, NotFound
from interview.domain.interview import Attempt, Interview, Summary
from interview.domain.owners import VISITOR_PREFIX
from interview.domain.report import Report
from interview.domain.turn import Move, Turn
from interview.settings import get_settings
from interview.storage import tables
from interview.storage.database import Database, open_database
from interview.storage.host import HostState
from interview.storage.rows import (
    build_interview_row,
    build_report_columns,
    build_turn_rows,
    count_questions,
    parse_interview,
)
from interview.storage.tables import attempts, interviews, signals
from interview.storage.uploads import UploadStore

SEEN_QUESTIONS_INTERVIEW_COUNT = 30  # questions older than this many interviews may be asked again
NOT_FOUND_MESSAGE = "There is no such interview. It may have been deleted, or have expired."

_interview = interviews.c
_turn = tables.turns.c
_upload = tables.uploads.c
_OWNED_TABLES = (interviews, tables.uploads)


def open_store() -> "Store":
    return Store(open_database())


class Store:
    """Each write increments the interview's revision, except writes of its clock, signals and share token."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.uploads = UploadStore(database)
        self.host = HostState(database)
        self.expires_visitor_interviews = True

    def get_retention_seconds(self, owner: str) -> float | None:
        """Return how long a new interview of `owner` is kept after its last change, or None for no limit."""
        if self.expires_visitor_interviews and owner.startswith(VISITOR_PREFIX):
            return get_settings().hotseat_keep_hours * 3600
        return None

    def create(self, interview: Interview, owner: str) -> None:
        """Insert `interview`, unless its id already exists."""
        row = build_interview_row(interview, owner) | {"retention_seconds": self.get_retention_seconds(owner)}
        insert = self.database.insert(interviews).on_conflict_do_nothing().returning(_interview.id)
        with self.database.write() as connection:
            inserted_id = connection.scalar(insert, row)
            if inserted_id and interview.turns:
                connection.execute(tables.turns.insert(), build_turn_rows(interview.id, 0, interview.turns))

    def load(self, interview_id: str, owner: str) -> Interview:
        return self._load_interview(_match_key(interview_id) & (_interview.owner == owner))

    def get_revision(self, interview_id: str) -> int:
        return int(self._load_column(interview_id, _interview.revision))

    def get_owner(self, interview_id: str) -> str:
        return str(self._load_column(interview_id, _interview.owner))

    def check_owner(self, interview_id: str, owner: str) -> None:
        """Raise `NotFound` unless the interview exists and belongs to `owner`."""
        self._load_column(interview_id, _interview.id, owner)

    def append_turns(
        self, interview_id: str, start_index: int, turns: Sequence[Turn], elapsed: float
    ) -> None:
        """Raise `Conflict` unless `start_index` is the stored turn count. A wrap-up ends the interview."""
        with self.database.write() as connection:
            stored = _revise_interview(
                connection,
                interview_id,
                turn_count=_interview.turn_count + len(turns),
                questions=_interview.questions + count_questions(turns),
                elapsed=elapsed,
            )
            if stored.ended:
                raise Conflict("This interview has ended.")
            if stored.turn_count != start_index + len(turns):
                raise Conflict(
                    "The interview has moved on, perhaps in another tab. Answer its latest question."
                )
            connection.execute(tables.turns.insert(), build_turn_rows(interview_id, start_index, turns))
            if turns[-1].move is Move.WRAP_UP:
                _update_interview(connection, interview_id, ended=True)

    def replace_turn(self, interview_id: str, index: int, turn: Turn) -> None:
        with self.database.write() as connection:
            _revise_interview(connection, interview_id)
            previous_turn = _load_turn(connection, interview_id, index)
            question_delta = count_questions([turn]) - count_questions([previous_turn])
            _update_interview(connection, interview_id, questions=_interview.questions + question_delta)
            _update_turn(connection, interview_id, index, turn)

    def set_assessment(self, interview_id: str, index: int, text: str, assessment: Assessment) -> None:
        """Store `assessment` on the turn at `index`, unless a correction has changed its text from `text`."""
        with self.database.write() as connection:
            _revise_interview(connection, interview_id)
            turn = _load_turn(connection, interview_id, index)
            if turn.text == text:
                _update_turn(
                    connection, interview_id, index, turn.model_copy(update={"assessment": assessment})
                )

    def replace_turns(self, interview_id: str, turns: Mapping[int, Turn]) -> None:
        """Replace candidate turns, by index, in one transaction."""
        with self.database.write() as connection:
            _revise_interview(connection, interview_id)
            for index, turn in turns.items():
                _update_turn(connection, interview_id, index, turn)

    def complete_assessment(
        self,
        interview_id: str,
        source_texts: Mapping[int, str],
        analyses: Mapping[int, AnswerAnalysis],
        assessment: Assessment,
    ) -> None:
        """Store `analyses`, and `assessment` on the last turn of `source_texts` if that is still pending.

        Stores nothing when a turn no longer has its text in `source_texts`. Both mappings are by turn index.
        """
        with self.database.write() as connection:
            _revise_interview(connection, interview_id)
            turns = {index: _load_turn(connection, interview_id, index) for index in source_texts}
            if any(turn.text != source_texts[index] for index, turn in turns.items()):
                return
            for index, turn in turns.items():
                fields: dict[str, object] = {"analysis": analyses[index]} if index in analyses else {}
                if index == max(turns) and turn.assessment and turn.assessment.pending:
                    fields["assessment"] = assessment
                if fields:
                    _update_turn(connection, interview_id, index, turn.model_copy(update=fields))

    def find_pending_interviews(self, limit: int) -> list[str]:
        """Return the ids of up to `limit` interviews that have a pending assessment. Scans every turn."""
        # JSON escapes the quotes in a candidate's text, so only the assessment's own key matches.
        is_pending = _turn.body.contains('"pending":true')
        return self._select_ids(sa.select(_turn.interview_id).where(is_pending).distinct().limit(limit))

    def save_code(self, interview_id: str, code: Code) -> None:
        """Raise `Conflict` unless `code.revision` is one more than the stored code's."""
        with self.database.write() as connection:
            _revise_interview(connection, interview_id)
            query = sa.select(_interview.code).where(_match_key(interview_id))
            stored_code = Code.model_validate_json(connection.execute(query).scalar_one())
            if code.revision != stored_code.revision + 1:
                raise Conflict(CODE_CONFLICT_MESSAGE)
            _update_interview(connection, interview_id, code=code.model_dump_json())

    def save_clock(self, interview_id: str, elapsed: float) -> None:
        """Store `elapsed`, unless the stored value is greater or the interview has ended."""
        is_stale = _interview.ended | (_interview.elapsed > elapsed)
        with self.database.write() as connection:
            _update_interview(
                connection, interview_id, elapsed=sa.case((is_stale, _interview.elapsed), else_=elapsed)
            )

    def end(self, interview_id: str, elapsed: float) -> None:
        with self.database.write() as connection:
            _revise_interview(connection, interview_id, ended=True, elapsed=elapsed)

    def save_report(self, interview_id: str, report: Report) -> None:
        with self.database.write() as connection:
            _revise_interview(connection, interview_id, **build_report_columns(report))

    def add_attempt(self, interview_id: str, attempt: Attempt) -> None:
        with self.database.write() as connection:
            _revise_interview(connection, interview_id)
            connection.execute(
                attempts.insert(), {"interview_id": interview_id, "body": attempt.model_dump_json()}
            )

    def add_signals(self, interview_id: str, chunk: bytes) -> None:
        with self.database.write() as connection:
            _update_interview(connection, interview_id)
            connection.execute(signals.insert(), {"interview_id": interview_id, "chunk": chunk})

    def load_signals(self, interview_id: str, owner: str) -> list[bytes]:
        self.check_owner(interview_id, owner)
        query = (
            sa.select(signals.c.chunk).where(signals.c.interview_id == interview_id).order_by(signals.c.id)
        )
        with self.database.read() as connection:
            return list(connection.scalars(query))

    def list_seen_questions(self, owner: str) -> tuple[str, ...]:
        """Return the ids of the questions that `owner` was recently asked, newest interview first."""
        newest = _select_newest(owner, _interview.id, _interview.created)
        recent = newest.limit(SEEN_QUESTIONS_INTERVIEW_COUNT).subquery()
        query = (
            sa.select(_turn.question_id)
            .join(recent, recent.c.id == _turn.interview_id)
            .where(_turn.question_id.is_not(None))
            .order_by(recent.c.created.desc(), _turn.position)
        )
        with self.database.read() as connection:
            return tuple(dict.fromkeys(connection.scalars(query)))

    def list_summaries(self, owner: str) -> list[Summary]:
        query = _select_newest(
            owner, *_interview["id", "created", "elapsed", "questions", "ended", "heading", "outcome"]
        )
        with self.database.read() as connection:
            rows = connection.execute(query).all()
        return [
            Summary(
                id=row.id,
                created=datetime.fromtimestamp(row.created, UTC),
                elapsed=row.elapsed,
                questions=row.questions,
                ended=row.ended,
                **json.loads(row.heading),
                **json.loads(row.outcome),
            )
            for row in rows
        ]

    # Share tokens, which give read access to one report

    def create_share_token(self, interview_id: str, owner: str) -> str:
        """Return the interview's share token, creating one if it has none."""
        self._set_share_token(
            interview_id, owner, sa.func.coalesce(_interview.share, secrets.token_urlsafe(24))
        )
        return self.get_share_token(interview_id, owner)

    def revoke_share_token(self, interview_id: str, owner: str) -> None:
        self._set_share_token(interview_id, owner, None)

    def get_share_token(self, interview_id: str, owner: str) -> str:
        return self._load_column(interview_id, _interview.share, owner) or ""

    def load_shared_interview(self, token: str) -> Interview:
        return self._load_interview(_match_key(token, _interview.share))

    # Owners

    def transfer_owner(self, visitor: str, owner: str) -> None:
        """Move the rows of `visitor` to `owner`, an account or the local user, for whom nothing expires."""
        update = interviews.update().where(_interview.owner == visitor)
        with self.database.write() as connection:
            connection.execute(
                update.values(owner=owner, retention_seconds=None, revision=_interview.revision + 1)
            )
            connection.execute(tables.uploads.update().where(_upload.owner == visitor).values(owner=owner))

    def list_owned_ids(self, owner: str) -> list[str]:
        """Return the ids of the interviews and uploads of `owner`."""
        queries = [sa.select(table.c.id).where(table.c.owner == owner) for table in _OWNED_TABLES]
        return self._select_ids(sa.union_all(*queries))

    def delete_expired(self, limit: int) -> list[str]:
        """Delete up to `limit` expired interviews, and as many uploads. Return their ids."""
        now = time.time()
        conditions = {
            interviews: _interview.touched + _interview.retention_seconds < now,
            tables.uploads: _upload.expires < now,
        }
        deleted_ids: list[str] = []
        for table, is_expired in conditions.items():
            if ids := self._select_ids(sa.select(table.c.id).where(is_expired).limit(limit)):
                # The condition is repeated because a row may have changed since it was selected.
                delete = table.delete().where(table.c.id.in_(ids), is_expired).returning(table.c.id)
                with self.database.write() as connection:
                    deleted_ids += connection.scalars(delete)
        if deleted_ids:
            self.database.checkpoint()
        return deleted_ids

    def delete(self, interview_id: str, owner: str) -> None:
        """Also delete the owner's parsed uploads, since one of them may be this interview's resume."""
        self.check_owner(interview_id, owner)
        with self.database.write() as connection:
            connection.execute(interviews.delete().where(_match_key(interview_id)))
            connection.execute(tables.uploads.delete().where(_upload.owner == owner, _upload.data.is_(None)))
        self.database.checkpoint()

    def erase_owner(self, owner: str) -> None:
        with self.database.write() as connection:
            for table in _OWNED_TABLES:
                connection.execute(table.delete().where(table.c.owner == owner))
        self.database.checkpoint()

    def _select_ids(self, query: sa.Select[Any] | sa.CompoundSelect[Any]) -> list[str]:
        with self.database.read() as connection:
            return list(connection.scalars(query))

    def _set_share_token(self, interview_id: str, owner: str, token: object) -> None:
        self.check_owner(interview_id, owner)
        with self.database.write() as connection:
            _update_interview(connection, interview_id, share=token)

    def _load_column(self, interview_id: str, column: sa.ColumnElement[Any], owner: str | None = None) -> Any:
        query = sa.select(column).where(_match_key(interview_id))
        if owner is not None:
            query = query.where(_interview.owner == owner)
        with self.database.read() as connection:
            return _require_row(connection.execute(query))[0]

    def _load_interview(self, condition: sa.ColumnElement[bool]) -> Interview:
        with self.database.read() as connection:
            row = _require_row(connection.execute(sa.select(interviews).where(condition)))
            # Turns that another server adds meanwhile belong to the next revision.
            turn_query = sa.select(_turn.body).where(
                _turn.interview_id == row.id, _turn.position < row.turn_count
            )
            attempt_query = sa.select(attempts.c.body).where(attempts.c.interview_id == row.id)
            turn_bodies = connection.scalars(turn_query.order_by(_turn.position)).all()
            attempt_bodies = connection.scalars(attempt_query.order_by(attempts.c.id)).all()
        return parse_interview(row, turn_bodies, attempt_bodies)


def _match_key(key: str, column: sa.ColumnElement[str] = _interview.id) -> sa.ColumnElement[bool]:
    # `key` comes from a URL, and PostgreSQL raises an error on a NUL instead of matching no row.
    return column == key if key.isprintable() else sa.false()


def _select_newest(owner: str, *columns: sa.ColumnElement[Any]) -> sa.Select[Any]:
    return sa.select(*columns).where(_interview.owner == owner).order_by(_interview.created.desc())


def _require_row(result: sa.Result[Any]) -> sa.Row[Any]:
    row = result.one_or_none()
    if row is None:
        raise NotFound(NOT_FOUND_MESSAGE)
    return row


def _update_interview(connection: sa.Connection, interview_id: str, **values: object) -> sa.Row[Any]:
    """Set `values` and `touched`. This locks the interview's row until the transaction ends."""
    update = interviews.update().where(_match_key(interview_id)).values(touched=time.time(), **values)
    return _require_row(connection.execute(update.returning(_interview.turn_count, _interview.ended)))


def _revise_interview(connection: sa.Connection, interview_id: str, **values: object) -> sa.Row[Any]:
    return _update_interview(connection, interview_id, revision=_interview.revision + 1, **values)


def _load_turn(connection: sa.Connection, interview_id: str, index: int) -> Turn:
    query = sa.select(_turn.body).where(_turn.interview_id == interview_id, _turn.position == index)
    return Turn.model_validate_json(_require_row(connection.execute(query)).body)


def _update_turn(connection: sa.Connection, interview_id: str, index: int, turn: Turn) -> None:
    update = tables.turns.update().where(_turn.interview_id == interview_id, _turn.position == index)
    (row,) = build_turn_rows(interview_id, index, [turn])
    connection.execute(update.values(row))
