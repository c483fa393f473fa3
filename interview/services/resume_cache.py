"""Recently parsed resumes, in memory only, so that a repeated upload is not parsed twice."""

import threading
import time
from typing import NamedTuple

from interview.domain.resume import Resume

TTL_SECONDS = 600
MAX_ENTRY_COUNT = 64


class _Entry(NamedTuple):
    resume: Resume
    created_at: float


class ResumeCache:
    """Thread-safe. When it is full, the oldest entry is evicted."""

    def __init__(self) -> None:
        self._entries: dict[tuple[str, str], _Entry] = {}
        self._lock = threading.Lock()

    def get(self, owner: str, upload_id: str) -> Resume | None:
        entry = self._entries.get((owner, upload_id))
        return entry.resume if entry else None

    def put(self, owner: str, upload_id: str, resume: Resume) -> None:
        with self._lock:
            self._entries[owner, upload_id] = _Entry(resume, time.monotonic())
            if len(self._entries) > MAX_ENTRY_COUNT:
                del self._entries[next(iter(self._entries))]

    def evict_owner(self, owner: str) -> None:
        with self._lock:
            self._entries = {key: entry for key, entry in self._entries.items() if key[0] != owner}

    def evict_expired(self) -> None:
        cutoff = time.monotonic() - TTL_SECONDS
        with self._lock:
            self._entries = {key: entry for key, entry in self._entries.items() if entry.created_at > cutoff}
