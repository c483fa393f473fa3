"""Schedules background work outside the turn path: LLM scoring, OCR, audits and expiry."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import uuid4
from weakref import WeakValueDictionary

from interview.domain.errors import BadInput, NotFound, Unavailable
from interview.domain.resume import Resume
from interview.executors import parsing_executor
from interview.resume.reader import needs_ocr, read_resume
from interview.services.credentials import CredentialManager
from interview.services.job_handlers import JobHandlers
from interview.services.model_registry import ModelRegistry
from interview.services.resume_cache import ResumeCache
from interview.services.scoring_queue import ScoringQueue
from interview.settings import get_settings
from interview.storage.store import Store
from interview.storage.uploads import UploadStatus

if TYPE_CHECKING:
    from interview.services.job_queue import DurableJobQueue

ProgressCallback = Callable[[str, float], None]

HOUSEKEEPING_INTERVAL_SECONDS = 5
EXPIRY_BATCH_SIZE = 500
MAX_PENDING_SCANS = 20
POLL_INTERVAL_SECONDS = 0.2
DRAIN_TIMEOUT_SECONDS = 60
SCAN_TIMEOUT_SECONDS = 600  # for the uploader; the job itself continues

log = logging.getLogger(__name__)


def should_audit(digest: str) -> bool:
    """Sample by the file's SHA-256 `digest`, so that the same resume always gets the same decision."""
    return int(digest, 16) % 10_000 < get_settings().hotseat_audit_percent * 100


class JobScheduler:
    """After `start`, jobs are durable. Before it, as in `hotseat chat`, they run in local threads.

    Jobs that use a visitor's key always run in local threads, since no other process has the key.
    """

    def __init__(self, store: Store, credentials: CredentialManager, models: ModelRegistry) -> None:
        self.resume_cache = ResumeCache()
        self.scoring = ScoringQueue(store, models.assessor)
        self._store = store
        self._credentials = credentials
        self._handlers = JobHandlers(store, credentials)
        self._executor = ThreadPoolExecutor(16, "jobs")
        self._running_futures: dict[Future[None], str] = {}
        self._upload_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._housekeeping_thread: threading.Thread | None = None
        self._stopping = threading.Event()
        self._launch_lock = threading.Lock()
        self._queue: DurableJobQueue | None = None
        self._runs_jobs = True

    def start(self, runs_jobs: bool = True) -> None:
        """Start housekeeping without blocking. DBOS is launched on demand."""
        self._runs_jobs = runs_jobs
        self._housekeeping_thread = threading.Thread(
            target=self._run_housekeeping, name="housekeeping", daemon=True
        )
        self._housekeeping_thread.start()

    def launch_queue(self) -> None:
        """Launch DBOS now, for a dedicated worker process."""
        self._get_queue()

    def stop(self) -> None:
        """Block until the running jobs finish."""
        self.scoring.stop()
        wait(self._running_futures.copy(), DRAIN_TIMEOUT_SECONDS)
        self._stopping.set()
        with self._launch_lock:
            if self._queue:
                self._queue.stop()
                self._queue = None

    def schedule_llm_scoring(self, interview_id: str, index: int) -> None:
        """Schedule scoring of the answer at `index`. Does not block, since a reply is about to play."""
        self._run_in_thread(interview_id, partial(self._run_llm_scoring, interview_id, index))

    def _run_llm_scoring(self, interview_id: str, index: int) -> None:
        owner = self._store.get_owner(interview_id)
        if self._credentials.has_llm(owner):
            # The job id is unique, so that a corrected answer is scored again.
            self._dispatch_job("score", f"{interview_id}-score-{uuid4().hex}", owner, interview_id, index)

    def wait_for_jobs(self, interview_id: str) -> None:
        running_futures = self._running_futures.copy()
        # No timeout: each request has its own, and a local model may take minutes.
        wait([future for future, subject_id in running_futures.items() if subject_id == interview_id])
        if self._queue:
            self._queue.wait_for_jobs(interview_id, DRAIN_TIMEOUT_SECONDS)

    def delete_jobs(self, id_or_owner: str) -> None:
        self._delete_records([id_or_owner, *self._store.list_owned_ids(id_or_owner)])

    async def read_resume(
        self, owner: str, data: bytes, filename: str, on_progress: ProgressCallback | None = None
    ) -> Resume:
        digest = sha256(data).hexdigest()
        extension = Path(filename).suffix.lower()
        # The id includes the owner, so that a cache hit cannot reveal that another owner uploaded this file.
        upload_id = sha256(f"{owner} {extension} {digest}".encode()).hexdigest()[:32]
        async with self._upload_locks.setdefault(upload_id, asyncio.Lock()):
            if resume := self.resume_cache.get(owner, upload_id):
                return resume
            needs_audit = self._housekeeping_thread is not None and should_audit(digest)
            if await parsing_executor.run(needs_ocr, data, filename):
                await asyncio.to_thread(self._store_scan, upload_id, owner, filename, data)
                resume = await self._wait_for_scan(upload_id, owner, on_progress)
                if not needs_audit:
                    await asyncio.to_thread(self._store.uploads.clear_resume, upload_id)
            else:
                resume = await parsing_executor.run(read_resume, data, filename)
                if needs_audit:  # the audit job loads the resume from the database, and then clears it
                    await asyncio.to_thread(
                        self._store.uploads.save_upload, upload_id, owner, UploadStatus(resume=resume)
                    )
            self.resume_cache.put(owner, upload_id, resume)
        if needs_audit:
            dispatch = partial(self._dispatch_job, "audit", f"{upload_id}-audit", "", upload_id)
            self._run_in_thread(upload_id, dispatch)
        return resume

    def _store_scan(self, upload_id: str, owner: str, filename: str, data: bytes) -> None:
        status = self._store.uploads.load_status(upload_id)
        if status and not (status.error or status.is_cleared):
            return  # an earlier upload of this file is in progress, or its result has not been collected
        if self._store.uploads.count_pending_files() >= MAX_PENDING_SCANS:
            raise Unavailable("Too many scans are waiting to be read. Try again soon, or paste the text.")
        self._delete_records([upload_id])  # or an earlier attempt would count as this one
        self._store.uploads.save_upload(upload_id, owner, UploadStatus(filename=filename), data)

    async def _wait_for_scan(
        self, upload_id: str, owner: str, on_progress: ProgressCallback | None
    ) -> Resume:
        job_id = f"{upload_id}-read"
        dispatch = partial(self._dispatch_job, "read_scan", job_id, owner, upload_id)
        await asyncio.wrap_future(self._run_in_thread(upload_id, dispatch))
        deadline = time.monotonic() + SCAN_TIMEOUT_SECONDS
        while time.monotonic() < deadline:
            status = await asyncio.to_thread(self._store.uploads.load_status, upload_id)
            if status is None or status.is_cleared:
                raise NotFound("The upload was deleted before it had been read.")
            if status.resume:
                return status.resume
            if status.error:
                raise BadInput(status.error)
            if await asyncio.to_thread(self._has_failed, job_id):
                failure = UploadStatus(
                    error="Reading the scan kept failing. Upload it again, or paste its text."
                )
                await asyncio.to_thread(self._store.uploads.update_status, upload_id, failure)
            if on_progress:
                on_progress(status.stage, status.share)
            await asyncio.sleep(POLL_INTERVAL_SECONDS)
        raise Unavailable("The scan is still waiting to be read. Upload it again later, or paste its text.")

    def _dispatch_job(self, kind: str, job_id: str, owner: str, *ids: str | int) -> None:
        if self._housekeeping_thread and not self._credentials.has_own_llm(owner):
            self._get_queue().submit(kind, job_id, *ids)
        else:
            getattr(self._handlers, kind)(*ids)

    def _run_in_thread(self, subject_id: str, function: Callable[[], None]) -> Future[None]:
        def handle_completion(future: Future[None]) -> None:
            del self._running_futures[future]
            if not future.cancelled() and (error := future.exception()):
                log.warning("A job failed: subject_id=%s: %s", subject_id, error)

        future = self._executor.submit(function)
        self._running_futures[future] = subject_id
        future.add_done_callback(handle_completion)
        return future

    def _has_failed(self, job_id: str) -> bool:
        return self._queue is not None and self._queue.has_failed(job_id)

    def _delete_records(self, subject_ids: Sequence[str]) -> None:
        if self._housekeeping_thread and self._has_records():
            self._get_queue().delete_jobs(subject_ids)

    def _has_records(self) -> bool:
        jobs_file = self._store.database.jobs_file
        return jobs_file is None or jobs_file.exists()

    def _get_queue(self) -> "DurableJobQueue":
        with self._launch_lock:
            if self._stopping.is_set():
                raise Unavailable("The server is restarting. Try again in a moment.")
            if self._queue is None:
                # Imported here, since DBOS takes a second to import.
                from interview.services.job_queue import DurableJobQueue

                self._queue = DurableJobQueue(self._store, self._handlers, self._runs_jobs)
            return self._queue

    def _run_housekeeping(self) -> None:
        while not self._stopping.wait(HOUSEKEEPING_INTERVAL_SECONDS):
            try:
                if self._has_records():
                    self._get_queue().run_housekeeping()
                self.scoring.retry()
                self.delete_expired()
            except Exception as error:  # the database may be unavailable; the next iteration retries
                log.warning("Housekeeping failed and will be retried: %s", error)

    def delete_expired(self) -> None:
        """Delete expired credentials, cache entries, rows and usage counters."""
        self._credentials.remove_expired()
        self.resume_cache.evict_expired()
        self._store.database.retry_checkpoint()
        if expired_ids := self._store.delete_expired(EXPIRY_BATCH_SIZE):
            self._delete_records(expired_ids)
        self._store.host.delete_old_usage()
