"""Durable jobs, on DBOS. A job's record holds ids, and never text or keys."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import uuid4

from dbos import DBOS, SetWorkflowID

from interview.domain.errors import Unavailable
from interview.storage.store import Store

# Concurrent jobs per process. Scoring is network-bound; the other kinds are CPU-bound.
CONCURRENCY_BY_KIND = {"score": 8, "read_scan": 1, "audit": 1}
MAX_ATTEMPTS = 5
RETRY_DELAY_SECONDS = 2  # doubled after each attempt
HEARTBEAT_TIMEOUT_SECONDS = 20
SHUTDOWN_TIMEOUT_SECONDS = 25  # after SIGTERM; most hosts kill at 30
RECORD_RETENTION = timedelta(hours=1)
_UNFINISHED_STATUSES = ["ENQUEUED", "PENDING"]
_FAILED_STATUSES = ["ERROR", "CANCELLED", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"]

log = logging.getLogger(__name__)


class DurableJobQueue:
    """DBOS is global, so a process has one of these at a time. Every method blocks.

    A job's id starts with its subject id, which is the id of an interview or an upload.
    """

    def __init__(self, store: Store, handlers: object, runs_jobs: bool) -> None:
        self._store = store
        self._process_id = uuid4().hex
        self._runs_jobs = runs_jobs
        self._workflows = {
            kind: _register_workflow(kind, getattr(handlers, kind)) for kind in CONCURRENCY_BY_KIND
        }
        try:
            store.host.record_heartbeat(self._process_id, HEARTBEAT_TIMEOUT_SECONDS)
            if jobs_file := store.database.jobs_file:
                jobs_file.touch(0o600)
            self._launch_dbos(store.database.jobs_url)
        except Exception as error:
            DBOS.destroy(destroy_registry=True)
            raise Unavailable("Background jobs cannot start just now. Try again in a moment.") from error

    def _launch_dbos(self, url: str) -> None:
        DBOS(
            config={
                "name": "hotseat",
                "system_database_url": url,
                "executor_id": self._process_id,
                # Fixed, so that a new release resumes the jobs of the previous one.
                "application_version": "1",
                "sys_db_pool_size": 5,
                "log_level": "WARNING",
            }
        )
        if not self._runs_jobs:
            DBOS.listen_queues([])
        DBOS.launch()
        for kind, count in CONCURRENCY_BY_KIND.items():
            DBOS.register_queue(kind, worker_concurrency=count)

    def submit(self, kind: str, job_id: str, *ids: str | int) -> None:
        """Enqueue a job with the arguments `ids`. A repeated `job_id` is ignored unless that job failed."""
        if self.has_failed(job_id):
            DBOS.delete_workflow(job_id)
        with SetWorkflowID(job_id):
            DBOS.enqueue_workflow(kind, self._workflows[kind], *ids)
        if self._runs_jobs:
            DBOS.wake_queue(kind)

    def has_failed(self, job_id: str) -> bool:
        return bool(_find_job_ids(workflow_ids=[job_id], status=_FAILED_STATUSES))

    def wait_for_jobs(self, subject_id: str, timeout: float) -> None:
        deadline = time.monotonic() + timeout
        while time.monotonic() < deadline:
            if not _find_job_ids(workflow_id_prefix=subject_id, status=_UNFINISHED_STATUSES):
                return
            time.sleep(0.1)

    def delete_jobs(self, subject_ids: Sequence[str]) -> None:
        prefixes = tuple(subject_ids)
        _delete_workflows([job_id for job_id in _find_job_ids() if job_id.startswith(prefixes)])

    def run_housekeeping(self) -> None:
        """Recover the jobs of dead processes, and delete old records. Call this every few seconds."""
        live_ids = self._store.host.record_heartbeat(self._process_id, HEARTBEAT_TIMEOUT_SECONDS)
        running_jobs = DBOS.list_workflows(status="PENDING", load_input=False, load_output=False)
        dead_ids = {job.executor_id for job in running_jobs if job.executor_id} - live_ids
        if dead_ids:
            log.warning("Recovering the jobs of %d dead process(es)", len(dead_ids))
            DBOS.recover_workflows(sorted(dead_ids))
        cutoff = datetime.now(UTC) - RECORD_RETENTION
        expired_job_ids = _find_job_ids(status=["SUCCESS", *_FAILED_STATUSES], end_time=cutoff.isoformat())
        _delete_workflows(expired_job_ids)

    def stop(self) -> None:
        """Let running jobs finish. Those still queued wait for the next process."""
        running_job_ids = _find_job_ids(status="PENDING", executor_id=self._process_id)
        timeout = SHUTDOWN_TIMEOUT_SECONDS if running_job_ids else 0
        shutdown_thread = threading.Thread(
            target=lambda: DBOS.destroy(destroy_registry=True, workflow_completion_timeout_sec=timeout)
        )
        shutdown_thread.start()
        shutdown_thread.join(HEARTBEAT_TIMEOUT_SECONDS / 4)
        while shutdown_thread.is_alive():  # without heartbeats, another process would recover the jobs
            with suppress(Unavailable):
                self._store.host.record_heartbeat(self._process_id, HEARTBEAT_TIMEOUT_SECONDS)
            shutdown_thread.join(HEARTBEAT_TIMEOUT_SECONDS / 4)


def _register_workflow(kind: str, handler: Callable[..., None]) -> Callable[..., None]:
    @DBOS.step(
        name=kind, retries_allowed=True, max_attempts=MAX_ATTEMPTS, interval_seconds=RETRY_DELAY_SECONDS
    )
    def run_attempt(*ids: str | int) -> None:
        handler(*ids)

    # Recovery is limited, so that a job that crashes its worker does not crash every worker.
    @DBOS.workflow(name=f"{kind} job", max_recovery_attempts=3)
    def run_job(*ids: str | int) -> None:
        run_attempt(*ids)

    return run_job


def _find_job_ids(**filters: Any) -> list[str]:
    return [job.workflow_id for job in DBOS.list_workflows(load_input=False, load_output=False, **filters)]


def _delete_workflows(job_ids: list[str]) -> None:
    if job_ids:
        DBOS.delete_workflows(job_ids)
