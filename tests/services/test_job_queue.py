"""DBOS itself, on both databases, with jobs that the test controls through files."""

import signal
import subprocess
import sys
import time

import pytest

from interview.services import job_queue
from interview.services.job_queue import DurableJobQueue
from tests.hosting import get_job_statuses, poll_until

WORKER_PROGRAM = """
import pathlib, signal, sys, time
from interview.storage.store import open_store
from interview.services.job_queue import DurableJobQueue

directory = pathlib.Path(sys.argv[1])

class JobHandlers:
    def score(self, subject_id):
        (directory / "started").touch()
        while not (directory / "release").exists():
            time.sleep(0.02)
    read_scan = audit = score

signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM])
queue = DurableJobQueue(open_store(), JobHandlers(), runs_jobs=True)
queue.submit("score", "one-score", "one")
signal.sigwait([signal.SIGTERM])
queue.stop()
"""


class JobHandlers:
    def __init__(self):
        self.completed_ids = []
        self.remaining_failure_count = 0

    def score(self, subject_id):
        if self.remaining_failure_count:
            self.remaining_failure_count -= 1
            raise RuntimeError("the provider is down")
        self.completed_ids.append(subject_id)

    read_scan = audit = score


@pytest.fixture
def handlers():
    return JobHandlers()


@pytest.fixture
def queue(store, handlers, monkeypatch):
    monkeypatch.setattr(job_queue, "RETRY_DELAY_SECONDS", 0.01)
    queue = DurableJobQueue(store, handlers, runs_jobs=True)
    yield queue
    queue.stop()


@pytest.fixture
def worker(store, tmp_path):
    process = subprocess.Popen([sys.executable, "-c", WORKER_PROGRAM, tmp_path])
    try:
        poll_until((tmp_path / "started").exists)
        yield process
    finally:
        process.kill()
        process.wait()


def test_job_is_deduplicated_retried_and_resubmitted_after_failure(queue, handlers):
    handlers.remaining_failure_count = 1
    for _ in range(2):
        queue.submit("score", "a-score", "a")
    queue.wait_for_jobs("a", 60)
    queue.submit("score", "a-score", "a")
    handlers.remaining_failure_count = job_queue.MAX_ATTEMPTS
    queue.submit("score", "b-score", "b")
    queue.wait_for_jobs("b", 60)
    assert (handlers.completed_ids, queue.has_failed("b-score")) == (["a"], True)

    queue.submit("score", "b-score", "b")
    queue.wait_for_jobs("b", 60)
    assert (handlers.completed_ids, queue.has_failed("b-score")) == (["a", "b"], False)


def test_job_is_recovered_only_from_dead_worker(worker, queue, handlers, monkeypatch):
    queue.run_housekeeping()
    queue.wait_for_jobs("one", 1.5)
    assert handlers.completed_ids == []
    worker.kill()
    monkeypatch.setattr(job_queue, "HEARTBEAT_TIMEOUT_SECONDS", 0.5)
    queue.run_housekeeping()
    queue.wait_for_jobs("one", 60)
    assert handlers.completed_ids == ["one"]


def test_stop_waits_for_running_job(store, worker, tmp_path):
    worker.send_signal(signal.SIGTERM)
    time.sleep(0.5)
    (tmp_path / "release").touch()
    assert worker.wait(60) == 0
    assert get_job_statuses(store) == {"one-score": "SUCCESS"}
