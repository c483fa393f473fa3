"""The sandbox's resource limits and isolation, with the real interpreter."""

import asyncio
import os
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import numpy as np
import psutil
import pytest

from interview.coding import sandbox
from interview.coding.build import _compute_fingerprint
from interview.coding.runner import MAX_SOURCE_CHARACTERS, prepare_sandbox, run_script
from interview.domain.code import Code
from interview.domain.errors import BadInput, Unavailable
from interview.domain.setup import Kind, Setup
from interview.providers.speech import INPUT_SAMPLE_RATE
from interview.providers.tts.piper import SENTENCE_PAUSE_SECONDS
from interview.services.container import Services
from interview.session import editor
from interview.session.manager import SessionManager
from interview.session.sample import load_sample_resume
from interview.storage.store import open_store
from interview.web.transports.calls import CallManager

FUEL = 1_000_000_000


def run_in_sandbox(source):
    with sandbox.acquire_sandbox() as worker:
        return worker.run(source, FUEL)


def list_workers():
    return [child for child in psutil.Process().children() if "interview.coding.worker" in child.cmdline()]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("while True: pass", "took too long"),
        (
            "while True:\n    try: [0 for _ in iter(int, 1) if 0]\n    except BaseException: pass",
            "took too long",
        ),
        ("10 ** 10 ** 8", "took too long"),
        ("import time\nwhile True: time.sleep(60)", "took too long"),
        ("import time\nwhile True: time.time()", "took too long"),
        ("x = [0] * 10**9", "Line 1: The code ran out of memory."),
        ("x = []\nwhile True: x.append('a' * 10**6)", "Line 2: The code ran out of memory."),
        ("def f(n):\n    return f(n + 1)\nf(0)", "Line 2: The recursion went too deep"),
        (
            "class A:\n    def __repr__(self): return repr(self)\nrepr(A())",
            "Line 2: The recursion went too deep",
        ),
        ("while True: print('x' * 100)", "too much output"),
        ("import sys\nsys.exit(3)", "Line 2: sys.exit ended the program."),
        ("exit()", "Line 1: sys.exit ended the program."),
        ("import os\nos._exit(0)", "ended the program"),
        ("import subprocess\nsubprocess.run(['true'])", "Line 2: The sandbox cannot start processes."),
        ("import threading\nthreading.Thread().start()", "Line 2: The sandbox cannot start threads."),
        ("name = input()", "Line 1: The sandbox has no input"),
        ("import numpy", "Line 1: ModuleNotFoundError: 'numpy' is not in the sandbox"),
    ],
)
def test_exceeded_limit_reports_error_and_next_run_works(source, message):
    assert message in run_in_sandbox(source).error
    assert run_script("print(6 * 7)").output == "42\n"


def test_long_output_is_truncated_without_error():
    result = run_script("for _ in range(1000): print('x' * 1000)")
    assert not result.error
    assert len(result.output) < 10_100
    assert result.output.endswith("not shown.]\n")


def test_output_before_timeout_is_kept():
    assert run_in_sandbox("print('so far')\nwhile True: pass").output == "so far\n"


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("print(open(existing_path).read())", "has no files"),
        ("open(new_path, 'w')", "has no files"),
        ("import os; os.remove(existing_path)", "has no files"),
        # These bypass the stubs in guest/library.py.
        ("import _io; print(_io.FileIO(existing_path).read())", "FileNotFoundError"),
        ("import _io; _io.FileIO(new_path, 'w')", "FileNotFoundError"),
        ("import posix; posix.unlink(existing_path)", "FileNotFoundError"),
    ],
)
def test_file_access_is_denied(tmp_path, statement, message):
    existing_path, new_path = tmp_path / "existing.txt", tmp_path / "new.txt"
    existing_path.write_text("private")
    result = run_script(f"existing_path, new_path = {str(existing_path)!r}, {str(new_path)!r}\n{statement}")
    assert message in result.error
    assert (result.output, existing_path.read_text(), new_path.exists()) == ("", "private", False)


@pytest.mark.parametrize("module", ["socket", "_socket"])
def test_no_connection_is_made(module):
    with socket.create_server(("127.0.0.1", 0)) as server:
        result = run_script(f"import {module}\n{module}.socket().connect({server.getsockname()})")
        assert "has no network" in result.error
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_the_environment_is_empty():
    assert run_script("import os\nprint(dict(os.environ))").output == "{}\n"


def test_runs_share_no_state():
    run_script("import math\nmath.pi = 3")
    assert run_script("import math\nprint(math.pi > 3)").output == "True\n"


def test_source_past_the_limit_is_refused():
    assert not run_script("#" * MAX_SOURCE_CHARACTERS).error
    with pytest.raises(BadInput, match="too long"):
        run_script("#" * (MAX_SOURCE_CHARACTERS + 1))


async def test_call_audio_is_continuous_while_code_runs():
    """The check for gaps needs synthesis faster than real time, so it can fail on an overloaded machine."""
    prepare_sandbox()
    sessions = SessionManager(Services(open_store()))
    session = await sessions.start_interview("someone", Setup(kind=Kind.BEHAVIORAL), load_sample_resume())
    calls = CallManager(sessions.services)
    await calls.open(session, "tab", redial=False)
    loops = (Code(source=f"while True: {body}") for body in ("pass", "print(1)"))
    running = asyncio.gather(*(editor.run_code(session, code) for code in loops))
    frame_marks = ""  # "#" for each frame with audio, and " " for each silent one
    start_time = time.monotonic()
    start_cpu_time = time.thread_time()
    with calls.get_active_call(session).connect_transport() as transport:
        while not running.done():
            transport.pipeline.push_audio(np.zeros(INPUT_SAMPLE_RATE // 50, np.int16))
            frame_marks += "#" if (await transport.pull_paced_frame()).any() else " "
    duration = time.monotonic() - start_time
    cpu_seconds = time.thread_time() - start_cpu_time
    await calls.hang_up_all()
    assert all("took too long" in result.error for result in running.result())
    assert len(frame_marks) > duration / 0.02 * 0.9
    assert frame_marks.count("#") > 50
    assert " " * round(SENTENCE_PAUSE_SECONDS / 0.02 + 5) not in frame_marks.strip()
    assert cpu_seconds < duration * 0.2
    assert sys.platform == "win32" or all(worker.nice() > os.nice(0) for worker in list_workers())


def test_many_runs_share_a_few_workers_and_each_gets_its_own_result():
    with ThreadPoolExecutor(8) as pool:
        outputs = [result.output for result in pool.map(run_script, (f"print({n})" for n in range(24)))]
    assert outputs == [f"{n}\n" for n in range(24)]
    assert len(list_workers()) <= sandbox.MAX_CONCURRENT_RUNS


def test_acquire_timeout_raises_unavailable(monkeypatch):
    monkeypatch.setattr(sandbox, "ACQUIRE_TIMEOUT_SECONDS", 0.01)
    with ExitStack() as stack:
        for _ in range(sandbox.MAX_CONCURRENT_RUNS):
            stack.enter_context(sandbox.acquire_sandbox())
        with pytest.raises(Unavailable, match="busy"):
            run_script("pass")


def test_a_worker_that_died_is_replaced():
    with sandbox.acquire_sandbox() as worker:
        worker.start()
        worker._process.kill()
        worker._process.wait()
        assert worker.run("print(1)", FUEL).top_level_output == "1\n"


def test_unwritable_cache_is_reported(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("HOTSEAT_CACHE", str(tmp_path / "file"))
    with pytest.raises(Unavailable, match=r"could not start .*file"):
        sandbox.Sandbox().start()


@pytest.mark.timeout(900)
def test_corrupt_build_is_rebuilt_once_by_concurrent_processes(tmp_path):
    build = tmp_path / "sandbox" / f"python-{_compute_fingerprint()}.cwasm"
    build.parent.mkdir()
    build.write_bytes(b"truncated")
    code = "from interview.coding.runner import run_script; print(run_script('print(1)').output)"

    def run_process(_):
        env = os.environ | {"HOTSEAT_CACHE": str(tmp_path)}
        return subprocess.run(
            [sys.executable, "-c", code], env=env, capture_output=True, text=True, check=True
        )

    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(run_process, range(2)))
    assert [result.stdout.strip() for result in results] == ["1", "1"]
    assert sum("Building" in result.stderr for result in results) == 1
    assert [path for path in build.parent.iterdir() if path.suffix != ".lock"] == [build]
