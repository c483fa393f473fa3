import time

IDLE_TIMEOUT_SECONDS = 300  # the most time that counts after one call of `run`


class Clock:
    """An interview's elapsed time, which advances only while a client is active."""

    def __init__(self, elapsed: float) -> None:
        self._elapsed = elapsed
        self._started_at: float | None = None

    def read(self) -> float:
        """Return the elapsed seconds."""
        if self._started_at is None:
            return self._elapsed
        running_seconds = time.monotonic() - self._started_at
        return self._elapsed + min(running_seconds, IDLE_TIMEOUT_SECONDS)

    def run(self) -> None:
        """Start the clock, or keep it running for another `IDLE_TIMEOUT_SECONDS`."""
        self._elapsed = self.read()
        self._started_at = time.monotonic()

    def stop(self) -> None:
        self._elapsed = self.read()
        self._started_at = None
