"""Detects the face in every frame of a file, on every core. Runs in an isolated child process."""

import itertools
import os
import queue
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO, NamedTuple

from interview.domain.errors import BadInput
from interview.domain.expression import Reason
from interview.expression.concurrency import map_in_order
from interview.expression.decoding import Frame, decode_frames
from interview.expression.face import Face
from interview.expression.face_locator import FaceLocator
from interview.expression.landmarker import Landmarker

# Each batch is tracked independently, so the results do not depend on the number of workers.
FRAMES_PER_BATCH = 8

_idle_landmarkers: queue.SimpleQueue[Landmarker] = queue.SimpleQueue()


class DetectedFrame(NamedTuple):
    time: float | None  # None for a still image
    face: Face | Reason
    progress: float


def detect_faces(
    file: BinaryIO, name: str, model_path: Path, worker_count: int, niceness: int
) -> Iterator[list[DetectedFrame]]:
    """Yield the frames of `file` in order, in batches. MediaPipe releases the GIL, so threads suffice."""
    if sys.platform != "win32":
        os.nice(max(0, niceness - os.nice(0)))  # the process may be reused; new threads inherit the value
    batches = _generate_batches(decode_frames(file, name))
    return map_in_order(partial(_detect_batch, model_path), batches, worker_count, worker_count + 1)


def _generate_batches(frames: Iterator[Frame]) -> Iterator[list[Frame]]:
    while True:
        batch: list[Frame] = []
        try:
            batch.extend(itertools.islice(frames, FRAMES_PER_BATCH))
        except BadInput:
            if batch:  # the frames before the error are valid
                yield batch
            raise
        if not batch:
            return
        yield batch


def _detect_batch(model_path: Path, frames: list[Frame]) -> list[DetectedFrame]:
    try:
        landmarker = _idle_landmarkers.get_nowait()
    except queue.Empty:
        landmarker = Landmarker(model_path.read_bytes())
    locator = FaceLocator()
    try:
        return [
            DetectedFrame(frame.time, locator.detect_face(landmarker, frame.image).face, frame.progress)
            for frame in frames
        ]
    finally:
        _idle_landmarkers.put(landmarker)
