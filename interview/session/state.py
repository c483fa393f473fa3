"""The state of a session that the page shows but that is never stored."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from interview.domain.speech import TurnMetrics
from interview.voice.delegate import Activity


class SessionState:
    def __init__(self) -> None:
        self.caption = ""
        self.activity = Activity.LISTENING
        self.candidate_speaking = False
        self.notice = ""
        self.turn_metrics: list[TurnMetrics] = []  # one for each reply to a spoken answer
        self.strained = False  # set by the camera, read by the director, never by a score
        self._watchers: set[asyncio.Event] = set()

    @property
    def is_watched(self) -> bool:
        return bool(self._watchers)

    @contextmanager
    def watch(self) -> Iterator[asyncio.Event]:
        """Yield an event that is set whenever the session changes."""
        changed = asyncio.Event()
        self._watchers.add(changed)
        try:
            yield changed
        finally:
            self._watchers.discard(changed)

    def notify_watchers(self) -> None:
        for changed in self._watchers:
            changed.set()
