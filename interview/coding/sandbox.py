"""A pool of sandbox worker processes, each of which serves one run at a time."""

import atexit
import json
import os
import queue
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from interview.domain.base import FrozenModel
from interview.domain.errors import Unavailable
from interview.settings import get_settings

MAX_CONCURRENT_RUNS = 2
ACQUIRE_TIMEOUT_SECONDS = 20


class SandboxReply(FrozenModel):
    loaded: bool  # the top level ran, and the function was found
    answer: str  # should be JSON, but the candidate's code can replace it
    error: str
    too_slow: bool
    top_level_output: str
    output: str
    fuel: int


class Sandbox:
    """One worker. It starts on first use, and again if it has died."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[str] | None = None

    def start(self) -> None:
        if self._process and self._process.poll() is None:
            return
        self.stop()
        # -P keeps the working directory, which may hold a solution named random.py, off the import path.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "interview.coding.worker", get_settings().hotseat_cache / "sandbox"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])},
        )
        startup_error = json.loads(self._send_request(""))
        if startup_error:
            self.stop()
            raise Unavailable(f"The code sandbox could not start ({startup_error}).")

    def run(
        self, source: str, fuel: int, function: str = "", arguments: str = "", takes: str = ""
    ) -> SandboxReply:
        self.start()
        request = {
            "source": source,
            "function": function,
            "arguments": arguments,
            "takes": takes,
            "fuel": fuel,
        }
        response = self._send_request(json.dumps(request) + "\n")
        return SandboxReply.model_validate_json(response)

    def stop(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(OSError), process:
                process.kill()

    def _send_request(self, request: str) -> str:
        assert self._process and self._process.stdin and self._process.stdout
        with suppress(OSError):
            self._process.stdin.write(request)
            self._process.stdin.flush()
            if line := self._process.stdout.readline():
                return str(line)
        self.stop()
        raise Unavailable("The code sandbox stopped unexpectedly. Try again.")


# Last in, first out: the second worker starts only when two runs overlap.
_idle_sandboxes: queue.LifoQueue[Sandbox] = queue.LifoQueue()
for _sandbox in (Sandbox() for _ in range(MAX_CONCURRENT_RUNS)):
    _idle_sandboxes.put(_sandbox)
    atexit.register(_sandbox.stop)


@contextmanager
def acquire_sandbox() -> Iterator[Sandbox]:
    try:
        sandbox = _idle_sandboxes.get(timeout=ACQUIRE_TIMEOUT_SECONDS)
    except queue.Empty:
        raise Unavailable("The code sandbox is busy. Try again in a moment.") from None
    try:
        yield sandbox
    finally:
        _idle_sandboxes.put(sandbox)
