"""The process that holds the WebAssembly engine: one JSON request a line in, one reply a line out.

This is the security boundary. The guest gets a clock, random bytes, a way to print, and empty lists of
directories and variables. Every other import traps. It runs at low priority, so no run can stall a call.
"""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from wasmtime import Store, WasmtimeError
from wasmtime.component import Linker

from interview.coding.build import WASM_STACK_BYTES, create_engine, load_component

NICENESS = 5
MAX_MEMORY_BYTES = 256 << 20
MAX_OUTPUT_CHARACTERS = 10_000
MAX_ERROR_CHARACTERS = 400
MAX_ANSWER_CHARACTERS = 2_000_000
# Fuel does not count time spent in the host, so CPU time is limited too. A core runs ten times this.
FUEL_PER_CPU_SECOND = 1_000_000_000
WATCHDOG_INTERVAL_SECONDS = 0.1

TOO_SLOW_MESSAGE = "The code took too long and was stopped. Look for an endless loop or repeated work."
OUTPUT_FLOOD_MESSAGE = (
    "The code took too long and was stopped while printing too much output. Look for an endless loop."
)
SHIFT_LIMIT_MESSAGE = (
    "The code was stopped. Each insert or removal near the front of a list moves all the rest."
)
SHIFT_LIMIT_MARKER = "too many shifts"  # ends the error that guest/shifts.py raises
# Substrings of wasmtime's errors.
_TIMEOUT_TRAPS = ("all fuel consumed", "wasm trap: interrupt")
_TRAP_MESSAGES = {
    "call stack exhausted": "The recursion went too deep for the sandbox's stack.",
    "out of bounds memory access": "The recursion went too deep for the sandbox's stack.",
    "wasi:sockets": "The sandbox has no network.",
    "wasi:cli/exit": "The code ended the program.",
    "wasi:": "The code asked the operating system for something that the sandbox does not have.",
}


@dataclass
class _Execution:
    """What one run has produced so far, which a trap leaves partly filled."""

    is_loaded: bool = False
    top_level_output_length: int = 0
    answer: str = ""
    error: str = ""
    is_too_slow: bool = False


class WasmRuntime:
    def __init__(self, cache_directory: Path) -> None:
        self._engine = create_engine()
        self._component = load_component(self._engine, cache_directory)
        self._linker = self._create_linker()
        self._output = ""

    def run(self, source: str, function: str, arguments: str, takes: str, fuel: int) -> dict[str, Any]:
        """Load `source` into a new interpreter, and call `function` unless it is empty."""
        self._output = ""
        execution = _Execution()
        store = Store(self._engine)
        store.set_limits(memory_size=MAX_MEMORY_BYTES)
        store.set_fuel(fuel)
        store.set_epoch_deadline(1)
        finished = threading.Event()
        cpu_timeout = fuel / FUEL_PER_CPU_SECOND
        watchdog = threading.Thread(target=self._enforce_cpu_timeout, args=[finished, cpu_timeout])
        watchdog.start()
        try:
            instance = self._linker.instantiate(store, self._component)
            load, call = instance.get_func(store, "load"), instance.get_func(store, "call")
            assert load and call
            execution.error = load(store, source, function)
            execution.is_loaded = not execution.error
            execution.top_level_output_length = len(self._output)
            if execution.is_loaded and function:
                execution.answer, execution.error = call(store, arguments, takes)
        except WasmtimeError as trap:
            execution.is_too_slow = any(marker in str(trap) for marker in _TIMEOUT_TRAPS)
            execution.error = TOO_SLOW_MESSAGE if execution.is_too_slow else _describe_trap(trap)
        finally:
            finished.set()
            watchdog.join()
        consumed_fuel = fuel - store.get_fuel()
        store.close()
        return _build_reply(execution, self._output, consumed_fuel)

    def _enforce_cpu_timeout(self, finished: threading.Event, timeout: float) -> None:
        deadline = time.process_time() + timeout
        while not finished.wait(WATCHDOG_INTERVAL_SECONDS):
            if time.process_time() > deadline:
                self._engine.increment_epoch()

    def _append_output(self, _: object, text: str) -> None:
        self._output += text[: MAX_OUTPUT_CHARACTERS + 1 - len(self._output)]

    def _create_linker(self) -> Linker:
        host_interfaces: dict[str, dict[str, Any]] = {
            "wasi:cli/environment": {"get-environment": lambda _: [], "get-arguments": lambda _: []},
            "wasi:filesystem/preopens": {"get-directories": lambda _: []},
            "wasi:clocks/monotonic-clock": {"now": lambda _: time.monotonic_ns()},
            "wasi:clocks/wall-clock": {"now": _read_wall_clock},
            "wasi:random/random": {"get-random-bytes": lambda _, count: os.urandom(min(count, 1 << 16))},
        }
        linker = Linker(self._engine)
        with linker.root() as root:
            root.add_func("emit", self._append_output)
            for name in self._component.type.imports(self._engine):
                if functions := host_interfaces.get(name.partition("@")[0]):
                    with root.add_instance(name) as interface:
                        for function, body in functions.items():
                            interface.add_func(function, body)
        linker.define_unknown_imports_as_traps(self._component)
        return linker


def _describe_trap(trap: WasmtimeError) -> str:
    messages = (message for marker, message in _TRAP_MESSAGES.items() if marker in str(trap))
    return next(messages, "The code crashed the Python interpreter.")


def _build_reply(execution: _Execution, output: str, consumed_fuel: int) -> dict[str, Any]:
    """Return the fields of a `SandboxReply`, with each text truncated to its limit."""
    answer, error, is_too_slow = execution.answer, execution.error, execution.is_too_slow
    if len(answer) > MAX_ANSWER_CHARACTERS:
        answer = ""
        error = "The function returned far more data than any answer needs."
    if error.endswith(SHIFT_LIMIT_MARKER):
        error = error.removesuffix(SHIFT_LIMIT_MARKER) + SHIFT_LIMIT_MESSAGE
        is_too_slow = True
    if len(output) > MAX_OUTPUT_CHARACTERS:
        output = output[:MAX_OUTPUT_CHARACTERS] + "\n[The rest of the output is not shown.]\n"
        error = OUTPUT_FLOOD_MESSAGE if is_too_slow else error
    return {
        "loaded": execution.is_loaded,
        "answer": answer,
        "error": error[:MAX_ERROR_CHARACTERS],
        "too_slow": is_too_slow,
        "top_level_output": output[: execution.top_level_output_length],
        "output": output[execution.top_level_output_length :],
        "fuel": consumed_fuel,
    }


def _read_wall_clock(_: object) -> SimpleNamespace:
    seconds, nanoseconds = divmod(time.time_ns(), 10**9)
    return SimpleNamespace(seconds=seconds, nanoseconds=nanoseconds)


def _serve_requests(cache_directory: Path) -> None:
    """Print the startup error, or an empty string, and then one reply for each request line."""
    try:
        runtime = WasmRuntime(cache_directory)
    except subprocess.CalledProcessError as error:
        cause = error.stderr.strip().splitlines()[-1:] or [f"exit code {error.returncode}"]
        print(json.dumps(f"its build failed: {cause[0]}"), flush=True)
    except OSError as error:
        print(json.dumps(f"{cache_directory}: {error.strerror}"), flush=True)
    else:
        print(json.dumps(""), flush=True)
        for line in sys.stdin:
            reply = runtime.run(**json.loads(line))
            print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C reaches the process group: exit with no traceback
    if sys.platform != "win32":
        os.nice(NICENESS)
    # WebAssembly runs on its caller's stack, and the main thread's is too small.
    threading.stack_size(2 * WASM_STACK_BYTES)
    server = threading.Thread(target=_serve_requests, args=[Path(sys.argv[1])])
    server.start()
    server.join()
