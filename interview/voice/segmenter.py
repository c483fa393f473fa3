"""Splits audio frames into speech segments by their VAD probabilities."""

from collections import deque
from dataclasses import dataclass, field

import numpy as np

from interview.providers.speech import Pcm
from interview.providers.vad import FRAME_SAMPLES, is_voiced_frame
from interview.voice import timing

HUM_BIN_COUNT = 16  # FFT bins below 500 Hz
MAX_HUM_POWER_RATIO = 0.003  # of the power above those bins to the power in them; open lips give far more

_HANN_WINDOW = np.hanning(FRAME_SAMPLES + 1)[:-1]


@dataclass(eq=False)
class SpeechSegment:
    """Audio between two pauses, which grows until it is closed. Times are in seconds."""

    start: float
    end: float  # of the last voiced frame
    voiced_duration: float = 0
    hum_duration: float = 0  # the part of `voiced_duration` with closed lips, as in "mm-hmm"
    trailing_silence: float = 0  # since `end`
    frames: list[Pcm] = field(default_factory=list)
    is_closed: bool = False
    inner_pauses: tuple[float, ...] = ()  # between the segments that were merged into this one

    @property
    def pcm(self) -> Pcm:
        return np.concatenate(self.frames)

    @property
    def is_click(self) -> bool:
        return self.voiced_duration < timing.MIN_SPEECH_DURATION

    def try_merge(self, following: "SpeechSegment") -> bool:
        """Append `following` and return True, if both segments are closed and fit in one STT batch."""
        duration = (len(self.frames) + len(following.frames)) * timing.INPUT_FRAME_DURATION
        if not (self.is_closed and following.is_closed) or duration > timing.MAX_BATCH_DURATION:
            return False
        self.inner_pauses += (following.start - self.end,)
        self.frames += following.frames
        self.end = following.end
        self.voiced_duration += following.voiced_duration
        return True


class SpeechSegmenter:
    """Its clock counts frames, so a late packet is never mistaken for a pause."""

    def __init__(self) -> None:
        self.audio_time = 0.0
        self._open_segment: SpeechSegment | None = None
        prefix_frame_count = round(timing.PREFIX_PADDING_DURATION / timing.INPUT_FRAME_DURATION)
        self._prefix_frames: deque[Pcm] = deque(maxlen=prefix_frame_count)
        self._is_voiced = False

    def push_frame(self, frame: Pcm, speech_probability: float) -> SpeechSegment | None:
        """Return the segment that `frame` belongs to, if any."""
        frame_start = self.audio_time
        self.audio_time += timing.INPUT_FRAME_DURATION
        self._is_voiced = is_voiced_frame(speech_probability, self._is_voiced)
        if self._open_segment is None and self._is_voiced:
            self._open_segment = SpeechSegment(frame_start, frame_start, frames=list(self._prefix_frames))
            self._prefix_frames.clear()
        if (segment := self._open_segment) is None:
            self._prefix_frames.append(frame)
            return None
        segment.frames.append(frame)
        if self._is_voiced:
            segment.end = self.audio_time
            segment.voiced_duration += timing.INPUT_FRAME_DURATION
            if _is_hum(frame):
                segment.hum_duration += timing.INPUT_FRAME_DURATION
        max_duration = timing.MAX_SEGMENT_DURATION if self._is_voiced else timing.SOFT_MAX_SEGMENT_DURATION
        segment.trailing_silence = self.audio_time - segment.end
        has_paused = segment.trailing_silence >= timing.MIN_SILENCE_DURATION
        if has_paused or self.audio_time - segment.start >= max_duration:
            self.close_segment()
        return segment

    def close_segment(self) -> SpeechSegment | None:
        segment, self._open_segment = self._open_segment, None
        if segment:
            segment.is_closed = True
        return segment


def _is_hum(frame: Pcm) -> bool:
    power = np.abs(np.fft.rfft(frame * _HANN_WINDOW)) ** 2
    return bool(power[HUM_BIN_COUNT:].sum() + 1 < MAX_HUM_POWER_RATIO * power[2:HUM_BIN_COUNT].sum())
