"""Computes the signals of a face over time. docs/expression.md gives each formula."""

import math
from collections import deque
from dataclasses import dataclass
from typing import Literal

from interview.domain.expression import Reason, Signals
from interview.expression.baseline import Baseline, Measures
from interview.expression.face import Face
from interview.expression.smile import MAX_RESTING_BLENDSHAPE, compute_smile

SMOOTHING_SECONDS = 0.45
NOISE_MARGIN = 0.12  # above the baseline

MAX_FACING_DEGREES, MIN_AWAY_DEGREES = 10, 30
MAX_RESTING_YAW_DEGREES, MAX_RESTING_PITCH_DEGREES = 10, 20  # the camera's offset from the line of sight
MIN_HEAD_DEGREES_PER_SECOND = 5

BLINK_ONSET_CLOSURE, BLINK_OFFSET_CLOSURE = 0.25, 0.15
MAX_BLINK_SECONDS = 0.6  # a longer closure is a downward look
MAX_BLINK_FRAME_INTERVAL_SECONDS = 0.21  # at a lower frame rate, blinks fall between frames
BLINK_WINDOW_SECONDS, MIN_BLINK_WINDOW_SECONDS = 30, 10


@dataclass(frozen=True)
class Blink:
    onset: float
    peak_time: float
    peak_closure: float


@dataclass(frozen=True)
class Measurement:
    face: Face
    signals: Signals
    baseline: Literal["own", "capped", "absolute"]
    smoothing_delay: float = 0
    """Seconds by which the median filter delays the signals and `gaze_deviation`."""
    gaze_deviation: float = 0
    """Degrees from the resting gaze."""
    blink: Blink | None = None
    """The blink that ended at this frame."""


def measure_image(face: Face) -> Measurement:
    """Return absolute signals, because a still image has no baseline and no rates."""
    measures = Measures.from_face(face)
    levels = {name: getattr(measures, name) for name in ("smile", "brow_raise", "brow_furrow", "lip_press")}
    facing = _compute_facing(math.hypot(measures.yaw, measures.pitch))
    return Measurement(face, Signals(**levels, facing=facing), "absolute")


class SignalTracker:
    """Holds the recent frames of one take. `time` never decreases."""

    def __init__(self) -> None:
        self._window: deque[tuple[float, Measures]] = deque(maxlen=120)
        self._blink_counter = _BlinkCounter()

    def measure_frame(
        self, time: float, face: Face | Reason, baseline: Baseline | None, is_speaking: bool = False
    ) -> Measurement | Reason:
        if isinstance(face, Reason) or baseline is None:
            self._window.clear()
            self._blink_counter.mark_gap()
            return face if isinstance(face, Reason) else Reason.NO_BASELINE
        raw, resting = Measures.from_face(face), baseline.measures
        while self._window and time - self._window[0][0] > SMOOTHING_SECONDS:
            self._window.popleft()
        self._window.append((time, raw))
        smoothed = Measures.compute_median([measures for _, measures in self._window])
        blink = self._blink_counter.add_frame(time, _normalize_above(raw.eye_closure, resting.eye_closure))
        signals = Signals(
            smile=compute_smile(smoothed, baseline, is_speaking),
            brow_raise=_normalize_above(smoothed.brow_raise, resting.brow_raise + NOISE_MARGIN),
            brow_furrow=_normalize_above(smoothed.brow_furrow, resting.brow_furrow + NOISE_MARGIN),
            lip_press=_normalize_above(smoothed.lip_press, resting.lip_press + NOISE_MARGIN),
            blink_rate=self._blink_counter.compute_rate(),
            facing=_compute_facing(_compute_deviation(raw.yaw, raw.pitch, resting.yaw, resting.pitch)),
            head_movement=self._compute_head_speed(),
        )
        return Measurement(
            face,
            signals,
            "capped" if resting.smile > MAX_RESTING_BLENDSHAPE else "own",
            smoothing_delay=time - self._window[len(self._window) // 2][0],
            gaze_deviation=_compute_deviation(
                smoothed.gaze_yaw, smoothed.gaze_pitch, resting.gaze_yaw, resting.gaze_pitch
            ),
            blink=blink,
        )

    def _compute_head_speed(self) -> float | None:
        (start_time, first), (end_time, last) = self._window[0], self._window[-1]
        if end_time - start_time < SMOOTHING_SECONDS / 2:
            return None
        rotation = math.hypot(last.yaw - first.yaw, last.pitch - first.pitch, last.roll - first.roll)
        speed = rotation / (end_time - start_time)
        return speed if speed > MIN_HEAD_DEGREES_PER_SECOND else 0


class _BlinkCounter:
    """Counts time only across frame intervals of at most `MAX_BLINK_FRAME_INTERVAL_SECONDS`."""

    def __init__(self) -> None:
        self._observed_seconds = 0.0
        self._previous_time: float | None = None
        self._is_observing = False
        self._open_blink: Blink | None = None
        self._blink_times: deque[float] = deque(maxlen=200)

    def add_frame(self, time: float, closure: float) -> Blink | None:
        """Return the blink that ends at `time`, if any."""
        interval = math.inf if self._previous_time is None else time - self._previous_time
        self._previous_time = time
        self._is_observing = interval <= MAX_BLINK_FRAME_INTERVAL_SECONDS
        if not self._is_observing:
            self._open_blink = None
            return None
        self._observed_seconds += interval
        blink = self._open_blink
        if closure > (blink.peak_closure if blink else BLINK_ONSET_CLOSURE):
            self._open_blink = Blink(blink.onset if blink else time, time, closure)
        elif blink and closure < BLINK_OFFSET_CLOSURE:
            self._open_blink = None
            if time - blink.onset <= MAX_BLINK_SECONDS:
                self._blink_times.append(self._observed_seconds)
                return blink
        return None

    def compute_rate(self) -> float | None:
        """Return blinks per minute."""
        if not self._is_observing or self._observed_seconds < MIN_BLINK_WINDOW_SECONDS:
            return None
        window_start = self._observed_seconds - BLINK_WINDOW_SECONDS
        blink_count = sum(time > window_start for time in self._blink_times)
        return 60 * blink_count / min(self._observed_seconds, BLINK_WINDOW_SECONDS)

    def mark_gap(self) -> None:
        self._previous_time = None


def _normalize_above(value: float, threshold: float) -> float:
    """Map the range from `threshold` to 1 onto 0 to 1."""
    return (value - threshold) / (1 - threshold) if value > threshold else 0


def _compute_deviation(yaw: float, pitch: float, resting_yaw: float, resting_pitch: float) -> float:
    return math.hypot(
        yaw - _clamp_magnitude(resting_yaw, MAX_RESTING_YAW_DEGREES),
        pitch - _clamp_magnitude(resting_pitch, MAX_RESTING_PITCH_DEGREES),
    )


def _compute_facing(deviation: float) -> float:
    return min(1, max(0, (MIN_AWAY_DEGREES - deviation) / (MIN_AWAY_DEGREES - MAX_FACING_DEGREES)))


def _clamp_magnitude(value: float, limit: float) -> float:
    return max(-limit, min(limit, value))
