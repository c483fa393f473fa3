"""Uploaded resumes: a scan until it has been parsed, and the result until it has been delivered."""

import time

import sqlalchemy as sa

from interview.domain.base import FrozenModel
from interview.domain.errors import NotFound
from interview.domain.resume import Resume
from interview.settings import get_settings
from interview.storage.database import Database
from interview.storage.tables import uploads

RESULT_TTL_SECONDS = 600  # for a result that nobody collects, as when the uploader has disconnected


class UploadStatus(FrozenModel):
    """The progress or the result of parsing one file. It is stored as JSON."""

    filename: str = ""
    stage: str = "Waiting to read the scan"
    share: float = 0
    resume: Resume | None = None
    error: str = ""
    is_cleared: bool = False  # the resume has been delivered and removed

    @property
    def is_finished(self) -> bool:
        return bool(self.resume or self.error)


class UploadStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save_upload(
        self, upload_id: str, owner: str, status: UploadStatus, data: bytes | None = None
    ) -> None:
        values = {
            "touched": time.time(),
            "expires": _compute_expiry(status.is_finished),
            "state": status.model_dump_json(),
            "data": data,
        }
        insert = self._database.insert(uploads).values(id=upload_id, owner=owner, **values)
        with self._database.write() as connection:
            connection.execute(insert.on_conflict_do_update(index_elements=["id"], set_=values))

    def count_pending_files(self) -> int:
        with self._database.read() as connection:
            return connection.scalar(sa.select(sa.func.count()).where(uploads.c.data.is_not(None))) or 0

    def load_status(self, upload_id: str) -> UploadStatus | None:
        with self._database.read() as connection:
            state = connection.scalar(sa.select(uploads.c.state).where(uploads.c.id == upload_id))
        return UploadStatus.model_validate_json(state) if state else None

    def load_pending_file(self, upload_id: str) -> tuple[str, str, bytes]:
        """Return the owner, filename and contents of an upload that has not been parsed yet."""
        query = sa.select(uploads).where(uploads.c.id == upload_id, uploads.c.data.is_not(None))
        with self._database.read() as connection:
            row = connection.execute(query).one_or_none()
        if row is None:
            raise NotFound("The upload has been read or deleted.")
        return row.owner, UploadStatus.model_validate_json(row.state).filename, row.data

    def update_status(self, upload_id: str, status: UploadStatus) -> None:
        """Store `status`, and delete the file if it is finished. A deleted upload is not recreated."""
        update = uploads.update().where(uploads.c.id == upload_id)
        update = update.values(state=status.model_dump_json(), expires=_compute_expiry(status.is_finished))
        if status.is_finished:
            update = update.values(data=None)
        with self._database.write() as connection:
            connection.execute(update)
        if status.is_finished:
            self._database.checkpoint()

    def clear_resume(self, upload_id: str, audit: str | None = None) -> None:
        """Remove the parsed resume, storing `audit` if given. The row still links its jobs to their owner."""
        update = uploads.update().where(uploads.c.id == upload_id)
        update = update.values(state=UploadStatus(is_cleared=True).model_dump_json())
        if audit is not None:
            update = update.values(audit=audit, expires=_compute_expiry(is_result=False))
        with self._database.write() as connection:
            connection.execute(update)
        self._database.checkpoint()


def _compute_expiry(is_result: bool) -> float:
    ttl_seconds = RESULT_TTL_SECONDS if is_result else get_settings().hotseat_keep_hours * 3600
    return time.time() + ttl_seconds
