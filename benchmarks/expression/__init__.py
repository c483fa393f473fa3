"""Facial signals: speed on a video, accuracy, memory over an hour, and a camera in a call."""

import sys
from pathlib import Path

from benchmarks import DATA

FACES = DATA / "faces"
FACE_COMMAND = [sys.executable, Path(__file__).parents[2] / "app.py", "face"]


def list_people():
    return sorted({path.name[:3] for path in FACES.glob("london/*.jpg")})


def print_result(name, value, target=""):
    print(f"{name:66}{value:>20}  {f'(target {target})' if target else ''}", flush=True)


def print_count(name, flags, target=""):
    print_result(name, f"{sum(flags)} of {len(flags)}", target)
