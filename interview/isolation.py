"""Runs parsers of untrusted files in a child process, with a timeout and a memory limit.

A crash, timeout or exceeded limit raises `BadInput`, so a job that receives it is not retried. This contains
faults and is not a security sandbox: the child runs as the same user, although without the vendors' keys.
"""

import atexit
import faulthandler
import importlib
import io
import logging
import os
import pickle
import re
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import IO, Any, TypeVar

from interview.domain.errors import BadInput, HotseatError, Unavailable

Result = TypeVar("Result")

POLL_INTERVAL_SECONDS = 0.02
ORPHAN_GRACE_SECONDS = 10
MAX_IDLE_MEMORY_BYTES = 250 << 20
FILE_BUFFER_BYTES = 1 << 18
_SECRET_NAME = re.compile(r"KEY|TOKEN|SECRET|PASSWORD|DATABASE_URL", re.IGNORECASE)
_SINGLE_THREADED = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"), "1")

log = logging.getLogger(__name__)


@dataclass(eq=False)
class IsolatedRunner:
    """Thread-safe and blocking. Functions, arguments and results must be picklable.

    An open, seekable binary file may be a positional argument: the child reads it through the parent.
    """

    timeout: float
    """Seconds allowed for the result, or for each item of a stream."""
    max_memory_bytes: int
    """Limit on the child's resident memory, imported libraries included."""
    reuse_process: bool = False
    """Keep one child after a successful call, so that the next call skips start-up and imports."""
    low_priority: bool = False
    environment: Mapping[str, str] = field(default_factory=dict)
    max_idle_memory_bytes: int = MAX_IDLE_MEMORY_BYTES
    """A child with more resident memory than this is not reused."""
    _idle_child: "_Child | None" = field(default=None, init=False, repr=False)
    _lock: threading.Lock = field(default_factory=threading.Lock, init=False, repr=False)

    def __post_init__(self) -> None:
        atexit.register(self.close)

    def run(self, file_type: str, function: Callable[..., Result], *args: object) -> Result:
        """Return `function(*args)`. `file_type`, such as "PDF", names the input in error messages."""
        (result,) = self.stream(file_type, partial(_yield_result, function), *args)
        return result  # type: ignore[no-any-return]

    def stream(
        self, file_type: str, function: Callable[..., Iterable[Result]], *args: object
    ) -> Generator[Result, None, None]:
        """Yield the items of `function(*args)`. Closing the generator kills the child."""
        child = self._swap_idle_child(None)
        if child is None or child.process.poll() is not None:
            if child:
                child.close()
            child = _Child(self)
        is_reusable = False
        try:
            error = yield from child.call(file_type, function, args)
            is_reusable = self.reuse_process and child.get_memory_bytes() < self.max_idle_memory_bytes
        finally:
            surplus_child = self._swap_idle_child(child) if is_reusable else child
            if surplus_child:
                surplus_child.close()
        if error:
            raise error

    def preload(self, *module_names: str) -> None:
        """Start the reusable child in the background, and import `module_names` in it."""

        def import_in_child() -> None:
            with suppress(HotseatError):  # the first real call reports it
                self.run("file", _import_modules, module_names)

        threading.Thread(target=import_in_child, name="preload child", daemon=True).start()

    def close(self) -> None:
        """Kill the idle child, if any. The runner stays usable."""
        if child := self._swap_idle_child(None):
            child.close()

    def _swap_idle_child(self, child: "_Child | None") -> "_Child | None":
        with self._lock:
            previous, self._idle_child = self._idle_child, child
        return previous


@dataclass(frozen=True)
class _FileReference:
    argument_index: int
    size: int
    position: int


class _Child:
    """The parent's handle on one child process."""

    def __init__(self, runner: IsolatedRunner) -> None:
        self._runner = runner
        self._deadline: float | None = None  # set only while the parent waits for a message
        self._kill_reason = ""
        environment = {name: value for name, value in os.environ.items() if not _SECRET_NAME.search(name)}
        import_paths = [str(Path(__file__).parents[1]), *filter(None, sys.path)]
        environment |= {**_SINGLE_THREADED, **runner.environment, "PYTHONPATH": os.pathsep.join(import_paths)}
        executable, creation_flags = sys.executable, 0
        if sys.platform == "win32":
            # A virtualenv's python.exe is a launcher, and its pid would not be the interpreter's.
            executable, environment["__PYVENV_LAUNCHER__"] = sys._base_executable, sys.executable
            creation_flags = subprocess.IDLE_PRIORITY_CLASS if runner.low_priority else 0
        try:
            self.process = subprocess.Popen(
                [executable, "-P", "-c", f"import {__name__} as m; m.serve_parent({runner.low_priority})"],
                env=environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                creationflags=creation_flags,
            )
        except OSError as error:
            raise Unavailable(f"The file parser's process cannot start ({error.strerror}).") from error

    def call(
        self, file_type: str, function: Callable[..., Iterable[Any]], args: Sequence[Any]
    ) -> Generator[Any, None, HotseatError | None]:
        """Yield the function's items, and return the `HotseatError` that it raised, if any."""
        assert self.process.stdin and self.process.stdout
        finished = threading.Event()
        threading.Thread(target=self._enforce_limits, args=(finished,), daemon=True).start()
        sent_args = [_reference_file(arg, index) for index, arg in enumerate(args)]
        try:
            self._deadline = time.monotonic() + self._runner.timeout
            _send(self.process.stdin, (self._runner.timeout, pickle.dumps((function, sent_args))))
            while True:
                match pickle.load(self.process.stdout):
                    case ("read", argument_index, position, size):
                        args[argument_index].seek(position)
                        _send(self.process.stdin, args[argument_index].read(size))
                    case ("item", item):
                        self._deadline = None
                        yield item
                        self._deadline = time.monotonic() + self._runner.timeout
                    case ("finished", error):
                        return error  # type: ignore[no-any-return]
                    case ("import_error", message):
                        raise Unavailable(f"The {file_type} parser is not installed correctly: {message}")
                    case ("exception", details):
                        log.warning("The %s parser raised %s", file_type, details)
                        raise BadInput(f"This {file_type} is damaged and cannot be read. Save it again.")
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            reason = self._kill_reason or "its decoder crashed"
            raise BadInput(f"This {file_type} cannot be read: {reason}. Save it again.") from error
        finally:
            self._deadline = None
            finished.set()

    def get_memory_bytes(self) -> int:
        import psutil

        try:
            return int(psutil.Process(self.process.pid).memory_info().rss)
        except psutil.Error:
            return 0

    def close(self) -> None:
        self.process.kill()
        with suppress(OSError), self.process:  # closes the pipes and reaps the process
            pass
        self.process.wait()

    def _enforce_limits(self, finished: threading.Event) -> None:
        # Polled: macOS ignores RLIMIT_AS, Windows has none, and model runtimes reserve unused gigabytes.
        while not finished.wait(POLL_INTERVAL_SECONDS):
            deadline = self._deadline
            if self.get_memory_bytes() > self._runner.max_memory_bytes:
                self._kill_reason = f"it needs over {self._runner.max_memory_bytes >> 20} MB of memory"
            elif deadline is not None and time.monotonic() > deadline:
                self._kill_reason = f"it exceeded the timeout of {self._runner.timeout:g} seconds"
            else:
                continue
            self.process.kill()
            return


def _reference_file(argument: Any, index: int) -> Any:
    # tempfile's wrapper on Windows is not an IOBase.
    if not hasattr(argument, "seekable"):
        return argument
    position = argument.tell()
    return _FileReference(index, argument.seek(0, os.SEEK_END), position)


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message, pickle.HIGHEST_PROTOCOL))
    pipe.flush()


# The rest runs in the child.


class _Channel:
    """The child's pipes to its parent."""

    def __init__(self) -> None:
        self.timeout = 0.0
        self._output = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)  # native libraries print to standard output

    def send(self, *message: object) -> None:
        faulthandler.cancel_dump_traceback_later()
        _send(self._output, message)
        self._start_watchdog()

    def receive(self) -> Any:
        faulthandler.cancel_dump_traceback_later()
        message = pickle.load(sys.stdin.buffer)
        self._start_watchdog()
        return message

    def _start_watchdog(self) -> None:
        # Ends a hung child whose parent was killed. faulthandler's timer needs no GIL.
        faulthandler.dump_traceback_later(self.timeout + ORPHAN_GRACE_SECONDS, exit=True)


class _ParentFile(io.RawIOBase):
    """A read-only view of a file that is open in the parent."""

    def __init__(self, channel: _Channel, reference: _FileReference) -> None:
        self._channel = channel
        self._reference = reference
        self._position = reference.position

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        origins = {os.SEEK_SET: 0, os.SEEK_CUR: self._position, os.SEEK_END: self._reference.size}
        self._position = max(0, origins[whence] + offset)
        return self._position

    def readinto(self, buffer: Any) -> int:
        if self._position >= self._reference.size:
            return 0
        self._channel.send("read", self._reference.argument_index, self._position, len(buffer))
        data = self._channel.receive()
        buffer[: len(data)] = data
        self._position += len(data)
        return len(data)


def serve_parent(low_priority: bool) -> None:
    """Run the calls that arrive on standard input, until it closes."""
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core dump would contain the upload
        os.nice(15 if low_priority else 0)
    channel = _Channel()
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            _serve_call(channel)


def _serve_call(channel: _Channel) -> None:
    channel.timeout, request = channel.receive()
    channel.send("started")
    try:
        function, args = pickle.loads(request)
        for index, argument in enumerate(args):
            if isinstance(argument, _FileReference):
                args[index] = io.BufferedReader(_ParentFile(channel, argument), FILE_BUFFER_BYTES)
        for item in function(*args):
            channel.send("item", item)
    except HotseatError as error:
        channel.send("finished", error)
    except ImportError as error:
        channel.send("import_error", str(error))
    except Exception as error:
        # The exception's message may quote the upload, so only its type and traceback are logged.
        stack_trace = "".join(traceback.format_tb(error.__traceback__))
        channel.send("exception", f"{type(error).__name__}\n{stack_trace}")
    else:
        channel.send("finished", None)


def _yield_result(function: Callable[..., Any], *args: object) -> Iterator[Any]:
    yield function(*args)


def _import_modules(module_names: Iterable[str]) -> None:
    for name in module_names:
        importlib.import_module(name)
