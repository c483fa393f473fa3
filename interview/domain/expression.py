"""Visible facial movements. They describe an interview, and never score it."""

from enum import StrEnum

from interview.domain.base import FrozenModel


class Reason(StrEnum):
    """Why a row has no signals."""

    CAMERA_OFF = "camera off"
    MODEL_MISSING = "model missing"
    NO_FACE = "no face"
    SEVERAL_FACES = "more than one face"
    TOO_DARK = "too dark"
    TURNED_AWAY = "turned away"
    NO_BASELINE = "baseline not ready"
    # Each of these is the last row of a file that was not read to its end.
    STOPPED = "partial: stopped"
    TRUNCATED = "partial: truncated"
    DAMAGED = "partial: damaged"


class Signals(FrozenModel):
    """None where a signal was not measured."""

    smile: float | None = None
    brow_raise: float | None = None
    brow_furrow: float | None = None
    lip_press: float | None = None
    blink_rate: float | None = None  # per minute
    facing: float | None = None
    head_movement: float | None = None  # degrees per second


class QuestionSignals(FrozenModel):
    """Each signal's mean over the interval from one question to the next."""

    question: int
    start: float
    coverage: float  # the ratio of the interval that has signals
    means: Signals


class Expression(FrozenModel):
    model: str
    seconds: float  # the interview's duration, which `timeline` divides into equal bins
    coverage: float
    missing: dict[Reason, float]  # the remaining time as ratios, largest first
    timeline: tuple[Signals, ...]
    speaking: tuple[bool, ...]  # for each bin, whether the candidate spoke through most of it
    questions: tuple[QuestionSignals, ...]
