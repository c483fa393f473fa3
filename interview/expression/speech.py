"""Segments a video's sound track with the VAD, and transcribes each phrase with the local STT."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from interview.domain.errors import HotseatError, Unavailable
from interview.expression.concurrency import map_in_order
from interview.expression.decoding import AudioFrame
from interview.providers.speech import INPUT_SAMPLE_RATE, Pcm
from interview.providers.stt.whisper import WhisperSTT
from interview.providers.vad import FRAME_SAMPLES, SileroVAD, is_voiced_frame

FRAME_SECONDS = FRAME_SAMPLES / INPUT_SAMPLE_RATE
MIN_PAUSE_SECONDS = 0.4  # ends a phrase
MIN_PHRASE_SECONDS = 0.15  # a shorter sound is a click
LONG_PHRASE_SECONDS = 8  # after this, one unvoiced frame ends the phrase
MAX_PHRASE_SECONDS = 20
PREFIX_PADDING_FRAMES = 8  # the VAD activates after a soft first consonant
MAX_SILENCE_SECONDS = 10  # longer silences are split, so that the track is read incrementally
END_TOLERANCE_SECONDS = 0.25  # a sound track may end slightly before the video
MAX_PENDING_SEGMENTS = 6

SttLoader = Callable[[], WhisperSTT]


@dataclass(frozen=True)
class AudioSegment:
    """A phrase or a silence. Times are seconds from the first video frame."""

    start: float
    end: float
    is_speech: bool
    text: str = ""


class SpeechTrack:
    """Reads the sound track as far as `get_segment` needs, and transcribes ahead on another thread."""

    def __init__(self, frames: Iterable[AudioFrame], load_stt: SttLoader) -> None:
        self.warning = ""
        """Why the speech columns are incomplete, if they are."""
        self._load_stt = load_stt
        self._is_stt_available = True
        segments = segment_audio(self._read_until_error(frames), SileroVAD())
        self._segments = map_in_order(self._transcribe_segment, segments, 1, MAX_PENDING_SEGMENTS)
        self._current: AudioSegment | None = None

    def get_segment(self, time: float) -> AudioSegment | None:
        """Return the segment at `time`, which never decreases, or None outside the sound track."""
        while self._current is None or self._current.end <= time:
            if (segment := next(self._segments, None)) is None:
                break
            self._current = segment
        if self._current is None:
            return None
        is_covered = (
            self._current.start - END_TOLERANCE_SECONDS <= time < self._current.end + END_TOLERANCE_SECONDS
        )
        return self._current if is_covered else None

    def close(self) -> None:
        self._segments.close()

    def _read_until_error(self, frames: Iterable[AudioFrame]) -> Iterator[AudioFrame]:
        try:
            yield from frames
        except HotseatError as error:
            self.warning = f"mouth_in_speech and phrase are incomplete. {error}"

    def _transcribe_segment(self, segment_and_audio: tuple[AudioSegment, Pcm | None]) -> AudioSegment:
        segment, pcm = segment_and_audio
        if pcm is None or not self._is_stt_available:
            return segment
        try:
            return replace(segment, text=self._load_stt().transcribe(pcm).text)
        except Unavailable as error:
            self._is_stt_available = False
            self.warning = f"phrase is empty, because speech was not transcribed. {error}"
            return segment


def segment_audio(
    frames: Iterable[AudioFrame], vad: Callable[[Pcm], float]
) -> Iterator[tuple[AudioSegment, Pcm | None]]:
    """Yield contiguous segments that cover `frames`, each phrase with its audio."""
    buffer: deque[Pcm] = deque()
    covered_until: float | None = None
    phrase_start: float | None = None
    phrase_end = frame_end = -np.inf
    is_voiced = False

    def close_phrase() -> Iterator[tuple[AudioSegment, Pcm | None]]:
        nonlocal covered_until, phrase_start
        if phrase_start is not None and phrase_end - phrase_start >= MIN_PHRASE_SECONDS:
            yield from close_silence(phrase_start)
            yield AudioSegment(phrase_start, phrase_end, is_speech=True), np.concatenate(buffer)
            covered_until = phrase_end
        phrase_start = None
        buffer.clear()

    def close_silence(end: float) -> Iterator[tuple[AudioSegment, None]]:
        nonlocal covered_until
        if covered_until is not None and end > covered_until:
            yield AudioSegment(covered_until, end, is_speech=False), None
            covered_until = end

    for frame in frames:
        frame_start = max(frame.time, frame_end - FRAME_SECONDS)  # timestamps may step backwards
        frame_end = frame_start + FRAME_SECONDS
        covered_until = frame_start if covered_until is None else covered_until
        if phrase_start is not None:
            duration = len(buffer) * FRAME_SECONDS
            max_duration = MAX_PHRASE_SECONDS if is_voiced else LONG_PHRASE_SECONDS
            if frame_start - phrase_end >= MIN_PAUSE_SECONDS or duration >= max_duration:
                yield from close_phrase()
        buffer.append(frame.pcm)
        is_voiced = is_voiced_frame(vad(frame.pcm), is_voiced)
        if is_voiced:
            phrase_start = max(frame_start, covered_until) if phrase_start is None else phrase_start
            phrase_end = frame_end
        elif phrase_start is None:
            if len(buffer) > PREFIX_PADDING_FRAMES:
                buffer.popleft()
            if frame_end - covered_until >= MAX_SILENCE_SECONDS:
                yield from close_silence(frame_end)
    yield from close_phrase()
    yield from close_silence(frame_end)
