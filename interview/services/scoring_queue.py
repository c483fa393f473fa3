"""Completes pending assessments in the background, one answer at a time.

The database is the durable record: an answer is queued for as long as its stored assessment is `pending`.
"""

import logging
import threading
from concurrent.futures import Future
from dataclasses import dataclass, field

from interview.assessment.assessor import Assessor
from interview.domain.errors import NotFound, Unavailable
from interview.services.model_registry import LazyModel
from interview.services.scoring import complete_assessment, refresh_report
from interview.storage.store import Store

MAX_QUEUED_INTERVIEWS = 1000

log = logging.getLogger(__name__)


@dataclass
class _Entry:
    finished: Future[None] = field(default_factory=Future)
    is_urgent: bool = False
    submit_count: int = 0


class ScoringQueue:
    """Thread-safe. Its one worker thread runs only while there is work."""

    def __init__(self, store: Store, model: LazyModel[Assessor]) -> None:
        self._store = store
        self._model = model
        self._entries: dict[str, _Entry] = {}
        self._lock = threading.Lock()
        self._is_running = False
        self._needs_scan = False  # the database may hold pending answers that are not in `_entries`
        self._stopping = threading.Event()

    def submit(self, interview_id: str, is_urgent: bool = False) -> Future[None]:
        """Queue an interview's pending answers. `is_urgent` puts them before those of open interviews.

        The future completes when none is pending, or when they cannot be scored now. It never raises.
        """
        with self._lock:
            entry = self._entries.get(interview_id) or _Entry()
            entry.is_urgent |= is_urgent
            entry.submit_count += 1
            if interview_id in self._entries or len(self._entries) < MAX_QUEUED_INTERVIEWS:
                self._entries[interview_id] = entry
            else:
                self._needs_scan = True
                entry.finished.set_result(None)
            self._start_worker()
        return entry.finished

    def recover(self) -> None:
        """Queue what an earlier process left pending."""
        with self._lock:
            self._needs_scan = True
            self._start_worker()

    def retry(self) -> None:
        """Resume the work that was put off because the analyzer or the database was unavailable."""
        with self._lock:
            if self._needs_scan:
                self._start_worker()

    def stop(self) -> None:
        """Take no further answer. What remains is pending in the database, for `recover`."""
        self._stopping.set()

    def _start_worker(self) -> None:
        if not self._is_running:
            self._is_running = True
            threading.Thread(target=self._run, name="scoring queue", daemon=True).start()

    def _run(self) -> None:
        visited_ids: set[str] = set()  # scans queue each once, so that a failing interview cannot loop
        try:
            while not self._stopping.is_set():
                with self._lock:
                    if not (self._entries or self._needs_scan):
                        self._is_running = False
                        return
                    # Among equals `max` takes the first, and a scored interview moves to the back.
                    interview_id = max(
                        self._entries, key=lambda key: self._entries[key].is_urgent, default=""
                    )
                    self._needs_scan &= bool(interview_id)
                if interview_id:
                    self._process_entry(interview_id)
                else:
                    self._scan_database(visited_ids)
        except Unavailable as error:
            log.info("Scoring is deferred: %s", error)
        except Exception:  # waiters must be released whatever failed
            log.exception("Scoring is deferred")
        with self._lock:
            entries, self._entries = self._entries, {}
            self._needs_scan, self._is_running = True, False
        for entry in entries.values():
            entry.finished.set_result(None)

    def _scan_database(self, visited_ids: set[str]) -> None:
        self._model.load()
        found_ids = self._store.find_pending_interviews(MAX_QUEUED_INTERVIEWS)
        new_ids = [interview_id for interview_id in found_ids if interview_id not in visited_ids]
        visited_ids.update(new_ids)
        for interview_id in new_ids:
            self.submit(interview_id)
        if new_ids and len(found_ids) == MAX_QUEUED_INTERVIEWS:
            self.recover()

    def _process_entry(self, interview_id: str) -> None:
        entry = self._entries[interview_id]
        submit_count, has_scored = entry.submit_count, False
        try:
            has_scored = self._score_next_answer(interview_id)
        except NotFound:
            pass  # deleted meanwhile
        except Unavailable:
            raise
        except Exception:  # one interview's failure must not block the others
            log.exception("Scoring interview %s failed", interview_id)
        with self._lock:
            del self._entries[interview_id]
            # A submission during this step may be for an answer that the step did not load.
            if has_scored or entry.submit_count != submit_count:
                self._entries[interview_id] = entry
                return
        entry.finished.set_result(None)

    def _score_next_answer(self, interview_id: str) -> bool:
        """Return False when no answer was pending."""
        owner = self._store.get_owner(interview_id)
        interview = self._store.load(interview_id, owner)
        if pending_indices := interview.pending_indices:
            complete_assessment(self._store, self._model.load(), interview, pending_indices[0])
            interview = self._store.load(interview_id, owner)
        # With none pending, a crash may still have left the report provisional.
        if interview.report and (pending_indices or interview.report.pending_questions):
            refresh_report(self._store, interview_id)
        return bool(pending_indices)
