"""The STT and TTS interfaces. Implementations raise `Unavailable` when they fail."""

from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

INPUT_SAMPLE_RATE = 16_000
OUTPUT_SAMPLE_RATE = 24_000

Pcm = NDArray[np.int16]  # mono


@dataclass(frozen=True)
class Transcription:
    text: str  # punctuated; empty if the audio has no words
    confidence: float | None = None  # 0 to 1
    keeps_fillers: bool = False  # `text` has every "um" and "uh", so they can be counted
    sentence_end_probability: float | None = None  # None if the STT does not report it
    replaced_text: str = ""  # the suffix of the previous text that was transcribed again as part of `text`


class STTStream(Protocol):
    """One call's connection to an STT. It receives only speech, in segments of up to 20 s.

    Calls never overlap: `feed` for each chunk of a segment, then `transcribe`, then the next segment, perhaps
    minutes later. A streaming STT sends each chunk and finalizes in `transcribe`; any other ignores `feed`.
    After a failure the stream is closed and the same segment goes to the fallback STT.
    """

    async def feed(self, pcm: Pcm) -> None:
        """Accept the segment's next chunk, at `INPUT_SAMPLE_RATE`."""

    async def transcribe(self, pcm: Pcm, previous_text: str) -> Transcription:
        """Transcribe `pcm`, the whole segment. `previous_text` is the answer's transcript before it."""

    async def close(self) -> None:
        """Release the connection. Never raises."""


@runtime_checkable
class PrefetchingSTTStream(Protocol):
    """An optional part of `STTStream`, for an STT that can start before its segment is closed."""

    def prefetch(self, pcm: Pcm, previous_text: str) -> None:
        """Start on `pcm`, the segment so far, without blocking.

        The next `transcribe` gets `pcm` plus only silence, unless `cancel_prefetch` comes first.
        """

    def cancel_prefetch(self) -> None:
        """Stop and discard the work of `prefetch`, if any."""


class STT(Protocol):
    @property
    def name(self) -> str:
        """The name shown to the user."""

    async def open_stream(self, terms: Sequence[str]) -> STTStream:
        """Open a stream biased towards `terms`, which are in descending order of importance."""


class TTS(Protocol):
    @property
    def name(self) -> str:
        """The name shown to the user."""

    def has_spare_quota(self, text: str) -> bool:
        """Return whether the rate limit allows synthesizing `text` although it may never be played."""

    def stream_audio(self, text: str, voice: str) -> AsyncGenerator[Pcm, None]:
        """Yield `text` as chunks at `OUTPUT_SAMPLE_RATE`. `voice` is a key of assets/voices.yaml, or empty.

        A preemptive reply takes the first chunk, and seconds later takes the rest or closes the generator.
        Several generators may be open at once.
        """
