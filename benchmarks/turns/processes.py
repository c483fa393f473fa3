"""Starts a player process for each system, and sends it jobs."""

import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from benchmarks.turns.player import READY_MESSAGE
from interview.settings import get_settings

ROOT = Path(__file__).parents[2]
PIPECAT_REQUIREMENT = "pipecat-ai==1.15.0"
SHARED_PACKAGES = (
    "faster-whisper filelock joblib onnx onnxruntime piper-tts platformdirs pooch pydantic-settings "
    "threadpoolctl tokenizers"
)


def install_pipecat():
    """Return the interpreter of a virtualenv in the cache, since Pipecat's pins conflict with ours."""
    directory = get_settings().hotseat_cache / PIPECAT_REQUIREMENT.replace("==", "-")
    python = directory / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    pins = (ROOT / "requirements.txt").read_text().split()
    shared_pins = [pin for pin in pins if pin.split("==")[0] in SHARED_PACKAGES.split()]
    marker = directory / "installed"
    if not marker.exists() or marker.read_text().split() != shared_pins:
        subprocess.run([sys.executable, "-m", "venv", directory], check=True)
        options = ["--quiet", "--no-compile"]
        subprocess.run(
            [python, "-m", "pip", "install", *options, PIPECAT_REQUIREMENT, *shared_pins], check=True
        )
        marker.write_text(" ".join(shared_pins))
    return python


@contextmanager
def start_player(system, directory):
    """Yield a function that plays call files into `system`, at a given concurrency, for their results."""
    python = install_pipecat() if system == "pipecat" else sys.executable
    command = [python, "-m", "benchmarks.turns.player", system, directory]
    process = subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def wait_until_ready():
        if READY_MESSAGE not in process.stdout:
            sys.exit(f"The {system} player exited with status {process.wait()}.")

    def play_calls(paths, concurrency):
        print(json.dumps({"paths": paths, "concurrency": concurrency}), file=process.stdin, flush=True)
        wait_until_ready()
        return json.loads((directory / "results.json").read_text())

    try:
        wait_until_ready()
        yield play_calls
    finally:
        process.kill()
        process.wait()
