"""Build CPython and guest/ into one WebAssembly component, compile it for this machine, and cache it."""

import hashlib
import shutil
import subprocess
import sys
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from wasmtime import Config, Engine, WasmtimeError
from wasmtime._bindings import wasmtime_config_async_stack_size_set
from wasmtime.component import Component

GUEST_DIRECTORY = Path(__file__).with_name("guest")
# Large enough that CPython notices deep recursion first, and reports it with a line number.
WASM_STACK_BYTES = 64 << 20


def create_engine() -> Engine:
    config = Config()
    config.consume_fuel = True
    config.epoch_interruption = True
    config.max_wasm_stack = WASM_STACK_BYTES
    # The engine refuses a stack larger than its unused async stack, which has no public setter.
    wasmtime_config_async_stack_size_set(config.ptr(), 2 * WASM_STACK_BYTES)
    return Engine(config)


def load_component(engine: Engine, cache_directory: Path) -> Component:
    """Load the cached build, rebuilding it if it is missing, truncated or for another processor."""
    path = cache_directory / f"python-{_compute_fingerprint()}.cwasm"
    with suppress(WasmtimeError):
        return Component.deserialize_file(engine, str(path))

    from filelock import FileLock

    cache_directory.mkdir(parents=True, exist_ok=True)
    with FileLock(cache_directory / "build.lock"):
        with suppress(WasmtimeError):  # another process may have built it while this one waited
            return Component.deserialize_file(engine, str(path))
        print("Building the code sandbox, which happens only once.", file=sys.stderr)
        # In a child process, so that the compiler's memory is released.
        command = [sys.executable, "-P", "-m", __name__, str(path)]
        subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=True)
        return Component.deserialize_file(engine, str(path))


def _compute_fingerprint() -> str:
    digest = hashlib.sha256(f"{version('componentize-py')} {version('wasmtime')}".encode())
    for file in sorted([*GUEST_DIRECTORY.glob("*.py"), *GUEST_DIRECTORY.glob("*.wit")]):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def _build_component(path: Path) -> None:
    import componentize_py

    from interview.providers.staging import open_staging_directory

    with open_staging_directory(path) as directory:
        # A copy, since the build writes bytecode beside the source.
        guest = shutil.copytree(
            GUEST_DIRECTORY, directory / "guest", ignore=shutil.ignore_patterns("__pycache__")
        )
        wasm_path = directory / "python.wasm"
        compiled_path = directory / "python.cwasm"
        sys.argv[1:] = ["-d", str(guest / "sandbox.wit"), "componentize", "guest.harness"]
        sys.argv += ["-p", str(directory), "-o", str(wasm_path)]
        componentize_py.script()
        component = Component.from_file(create_engine(), wasm_path)
        compiled_path.write_bytes(component.serialize())
        compiled_path.replace(path)


if __name__ == "__main__":
    _build_component(Path(sys.argv[1]))
