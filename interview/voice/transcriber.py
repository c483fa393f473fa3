"""Transcribes segments in order, on the primary STT until it fails and then on the fallback."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

import numpy as np

from interview.domain.errors import Unavailable
from interview.providers.speech import STT, PrefetchingSTTStream, STTStream, Transcription
from interview.voice import timing
from interview.voice.delegate import PipelineDelegate
from interview.voice.metrics import get_loop_time
from interview.voice.segmenter import SpeechSegment

STTSource = STT | Callable[[], Awaitable[STT]]
"""An STT, or a function that waits for one to load."""

log = logging.getLogger(__name__)


class Transcriber:
    """A segment keeps its audio until it is transcribed, so an STT failure at any step loses nothing."""

    def __init__(
        self,
        delegate: PipelineDelegate,
        stt: STTSource,
        fallback: STTSource | None,
        get_previous_text: Callable[[], str],
    ) -> None:
        self._delegate = delegate
        self._stt = stt
        self._fallback = fallback
        self._get_previous_text = get_previous_text
        self._stream: STTStream | None = None
        self._queue: deque[SpeechSegment] = deque()
        self._latest_segment: SpeechSegment | None = None
        self._closed_at: dict[SpeechSegment, float] = {}  # in event loop time
        self._prefetched_end: float | None = None  # the segment's `end` when its prefetch started
        self._transcribed_until = 0.0
        self._transcribed = asyncio.Event()
        self._audio_arrived = asyncio.Event()

    def on_segment(self, segment: SpeechSegment) -> None:
        """Record that `segment` has begun or grown."""
        if not segment.is_click:
            if segment is not self._latest_segment:
                self._latest_segment = segment
                self._queue.append(segment)
            if segment.is_closed:
                self._closed_at[segment] = get_loop_time()
        self._audio_arrived.set()

    async def flush(self) -> None:
        """Wait until every queued segment is transcribed, or one takes over `FLUSH_TIMEOUT`."""
        segment = self._latest_segment
        with suppress(TimeoutError):
            while segment and self._transcribed_until < segment.end:
                self._transcribed.clear()
                await asyncio.wait_for(self._transcribed.wait(), timing.FLUSH_TIMEOUT)

    async def run(self, on_transcription: Callable[[SpeechSegment, Transcription, float], None]) -> None:
        """Pass each segment, its transcription and the latency in seconds to `on_transcription`."""
        try:
            while True:
                while not self._queue:
                    await self._wait_for_audio()
                segment = self._queue.popleft()
                while self._queue and segment.try_merge(self._queue[0]):
                    self._closed_at[segment] = self._closed_at.pop(self._queue.popleft())
                transcription = await self._transcribe_with_fallback(segment)
                on_transcription(segment, transcription, get_loop_time() - self._closed_at.pop(segment))
                self._transcribed_until = segment.end
                self._transcribed.set()
        finally:
            await self._close_stream()

    async def _transcribe_with_fallback(self, segment: SpeechSegment) -> Transcription:
        while True:
            try:
                return await self._transcribe(segment)
            except Exception as error:  # no vendor or runtime error may end the call
                log.warning("STT failed: %r", error)
                await self._close_stream()
                if self._fallback is None:
                    cause = error if isinstance(error, Unavailable) else "The recogniser failed."
                    self._delegate.show_notice(
                        f"{cause} Your last words were not heard: repeat or type them."
                    )
                    while not segment.is_closed:
                        await self._wait_for_audio()
                    return Transcription("")
                self._stt, self._fallback = self._fallback, None
                self._delegate.show_notice("The cloud recogniser failed, so the local one has taken over.")

    async def _transcribe(self, segment: SpeechSegment) -> Transcription:
        timeout = timing.CLOUD_TIMEOUT if self._fallback else timing.LOCAL_TIMEOUT
        if self._stream is None:
            stt = await self._stt() if callable(self._stt) else self._stt
            async with asyncio.timeout(timeout):
                self._stream = await stt.open_stream(self._delegate.context.terms)
        sent_count = 0
        self._prefetched_end = None
        while sent_count < len(segment.frames) or not segment.is_closed:
            if new_frames := segment.frames[sent_count:]:
                sent_count += len(new_frames)
                async with asyncio.timeout(timeout):
                    await self._stream.feed(np.concatenate(new_frames))
                self._update_prefetch(segment)
            else:
                await self._wait_for_audio()
        async with asyncio.timeout(timeout):
            return await self._stream.transcribe(segment.pcm, self._get_previous_text())

    def _update_prefetch(self, segment: SpeechSegment) -> None:
        """Start a prefetch when `segment` falls silent, and cancel it when speech resumes."""
        if not isinstance(self._stream, PrefetchingSTTStream) or self._prefetched_end == segment.end:
            return
        if self._prefetched_end is not None:
            self._stream.cancel_prefetch()
            self._prefetched_end = None
        if segment.is_closed or segment.trailing_silence < timing.PREFETCH_SILENCE_DURATION:
            return
        previous_text = self._get_previous_text()
        # A brief first segment may be a backchannel, which is recognised best with all of its audio.
        if previous_text or segment.voiced_duration >= timing.MAX_BACKCHANNEL_DURATION:
            self._stream.prefetch(segment.pcm, previous_text)
            self._prefetched_end = segment.end

    async def _wait_for_audio(self) -> None:
        self._audio_arrived.clear()
        await self._audio_arrived.wait()

    async def _close_stream(self) -> None:
        stream, self._stream = self._stream, None
        if stream:
            await asyncio.wait([asyncio.ensure_future(stream.close())], timeout=timing.STT_CLOSE_TIMEOUT)
