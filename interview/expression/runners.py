"""The child processes that decode uploaded bytes, with their time and memory limits.

It imports only the standard library, so that a command can start a child before its own slow imports.
"""

import importlib
import os
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from interview.isolation import IsolatedRunner

IDLE_TIMEOUT_SECONDS = 30
MAX_IDLE_MEMORY_BYTES = 512 << 20  # a child retains its landmarkers, so that the next video skips start-up
FILE_TIMEOUT_SECONDS = 60  # for an image, or for each batch of a video's frames
FILE_MEMORY_BYTES = 2 << 30
WORKER_MEMORY_BYTES = 128 << 20  # a landmarker and a batch of frames, for each core
CAMERA_TIMEOUT_SECONDS = 15  # includes starting the process
CAMERA_MEMORY_BYTES = 512 << 20
MAX_CAMERA_PIXELS = 1920 * 1080
MAX_IMAGE_PIXELS = 120_000_000


class RunnerPool:
    """Gives each concurrent caller its own runner, whose child is killed after `IDLE_TIMEOUT_SECONDS`."""

    def __init__(self, timeout: float, max_memory_bytes: int, max_pixels: int) -> None:
        self._timeout = timeout
        self._max_memory_bytes = max_memory_bytes
        self._environment = {"OPENCV_IO_MAX_IMAGE_PIXELS": str(max_pixels)}
        self._idle_runners: list[tuple[IsolatedRunner, threading.Timer]] = []

    @contextmanager
    def acquire_runner(self) -> Iterator[IsolatedRunner]:
        try:
            runner, idle_timer = self._idle_runners.pop()
            idle_timer.cancel()
        except IndexError:
            runner = IsolatedRunner(
                self._timeout,
                self._max_memory_bytes,
                reuse_process=True,
                max_idle_memory_bytes=MAX_IDLE_MEMORY_BYTES,
                environment=self._environment,
            )
        try:
            yield runner
        finally:
            idle_timer = threading.Timer(IDLE_TIMEOUT_SECONDS, runner.close)
            idle_timer.daemon = True
            idle_timer.start()
            self._idle_runners.append((runner, idle_timer))

    @contextmanager
    def preload_modules(self, *module_names: str) -> Iterator[None]:
        """Import `module_names` in a child while the block runs. The first real call reports any error."""
        with self.acquire_runner() as runner, ThreadPoolExecutor(1, "preload") as executor:
            executor.submit(runner.run, "file", _import_modules, module_names)
            yield


def _import_modules(module_names: tuple[str, ...]) -> None:
    for name in module_names:
        importlib.import_module(name)


_file_memory_bytes = FILE_MEMORY_BYTES + WORKER_MEMORY_BYTES * (os.cpu_count() or 1)
file_runners = RunnerPool(FILE_TIMEOUT_SECONDS, _file_memory_bytes, MAX_IMAGE_PIXELS)
camera_runners = RunnerPool(CAMERA_TIMEOUT_SECONDS, CAMERA_MEMORY_BYTES, MAX_CAMERA_PIXELS)
