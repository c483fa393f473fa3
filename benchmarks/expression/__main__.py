"""Runs one benchmark of the facial signals."""

import argparse
import os
import tempfile
from pathlib import Path

from benchmarks import SHARED
from benchmarks.expression.accuracy import measure_accuracy
from benchmarks.expression.live import measure_live_call
from benchmarks.expression.memory import measure_memory
from benchmarks.expression.smile import measure_smile_accuracy
from benchmarks.expression.speed import measure_speed
from interview.settings import get_settings


def main():
    benchmarks = {
        "speed": measure_speed,
        "smile": measure_smile_accuracy,
        "accuracy": measure_accuracy,
        "memory": measure_memory,
        "live": measure_live_call,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", nargs="?", choices=benchmarks, default="speed")
    name = parser.parse_args().benchmark
    os.environ.setdefault("HOTSEAT_MODELS", str(SHARED / "models"))
    get_settings.cache_clear()
    with tempfile.TemporaryDirectory() as directory:
        benchmarks[name](Path(directory))


if __name__ == "__main__":
    main()
