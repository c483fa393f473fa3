"""Measurements of a spoken answer and of the reply to it."""

from interview.domain.base import FrozenModel


class Delivery(FrozenModel):
    seconds: float  # from the first word to the last
    pauses: tuple[float, ...] = ()  # the duration of each inner pause, in seconds
    time_to_start: float | None = None  # seconds after the question ended
    fillers: int | None = None  # None if the STT drops them
    confidence: float | None = None  # the STT's, from 0 to 1
    badly_heard: bool = False


class SpokenAnswer(FrozenModel):
    text: str
    delivery: Delivery
    rambling: bool = False  # the candidate has not finished, so the reply is a cut-in


class TurnMetrics(FrozenModel):
    """Latencies of one spoken turn, in seconds. The stages overlap the endpointing delay."""

    vad: float  # total inference time since the previous turn
    stt: float  # from the close of the last segment to its transcription
    analysis: float  # to analyze the answer and select the reply
    llm: float | None  # until the wording arrived or timed out; None if no LLM was used
    tts: float  # to the first audio chunk
    endpointing: float  # from the last word to the end of the turn
    total: float  # from the last word to the reply's first audio, not counting a filler
