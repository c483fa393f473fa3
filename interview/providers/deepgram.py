"""Deepgram: Nova-3 for STT and Aura-2 for TTS."""

import asyncio
import re
import time
from collections.abc import AsyncGenerator, Sequence
from functools import partial
from itertools import accumulate
from typing import Any

from deepgram import AsyncDeepgramClient, DeepgramClientEnvironment
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

from interview.providers.hosted_audio import (
    encode_wav,
    get_http_client,
    request_with_retry,
    stream_pcm_with_retry,
)
from interview.providers.speech import INPUT_SAMPLE_RATE, OUTPUT_SAMPLE_RATE, STT, TTS, Pcm, Transcription
from interview.providers.stt.nova_stream import NovaStream, PartialResult
from interview.settings import get_settings

VOICES = {"john": "aura-2-arcas-en", "kristin": "aura-2-thalia-en", "norman": "aura-2-orion-en"}
MAX_KEYTERM_BYTES = 500  # over 500 tokens are refused, and a token is at least a byte
MAX_BURST_SECONDS = 2.0  # ahead of real time; a stream processes audio little faster than that
FINALIZE_TIMEOUT = 1.0
# Aura's sockets allow 2,400 characters a minute, of which preemptive synthesis may use this many.
PREEMPTIVE_RATE_LIMIT = RateLimitItemPerMinute(1800)


def create_voices(key: str) -> tuple[STT, TTS]:
    factory = DeepgramClientFactory(key, str(get_settings().deepgram_base_url))
    return DeepgramSTT(factory), DeepgramTTS(factory)


class DeepgramClientFactory:
    def __init__(self, key: str, url: str) -> None:
        base = url.rstrip("/")
        websocket_url = re.sub("^http", "ws", base)
        self._key = key
        self._environment = DeepgramClientEnvironment(
            base=base, production=websocket_url, agent=websocket_url, agent_rest=base
        )
        # The SDK imports each part on first use, which must not be during a call.
        client = AsyncDeepgramClient(api_key=key, httpx_client=get_http_client(None))
        _ = client.listen.v1.media, client.speak.v1.audio

    def create_client(self) -> AsyncDeepgramClient:
        http_client = get_http_client(asyncio.get_running_loop())
        return AsyncDeepgramClient(
            api_key=self._key, environment=self._environment, httpx_client=http_client, max_retries=0
        )


class DeepgramSTT:
    name = "Deepgram Nova-3"

    def __init__(self, factory: DeepgramClientFactory) -> None:
        self._factory = factory

    async def open_stream(self, terms: Sequence[str]) -> "DeepgramSTTStream":
        sizes = accumulate(len(term.encode()) + 1 for term in terms)
        keyterms = [term for term, size in zip(terms, sizes, strict=True) if size <= MAX_KEYTERM_BYTES]
        return DeepgramSTTStream(self._factory.create_client(), keyterms)


class DeepgramSTTStream:
    """Streams each segment as it is spoken, and resends it as a file if the stream does not finalize it."""

    def __init__(self, client: AsyncDeepgramClient, keyterms: list[str]) -> None:
        self._client = client
        self._query = {
            "language": "en",
            "smart_format": "true",
            "filler_words": "true",
            "mip_opt_out": "true",  # keeps the audio out of training
            "keyterm": keyterms,
        }
        self._stream: NovaStream | None = None
        self._segment_start: float | None = None  # None between segments
        self._fed_seconds = 0.0

    async def feed(self, pcm: Pcm) -> None:
        is_first = self._segment_start is None
        if self._segment_start is None:
            self._segment_start, self._fed_seconds = time.monotonic(), 0
        self._fed_seconds += len(pcm) / INPUT_SAMPLE_RATE
        elapsed_seconds = time.monotonic() - self._segment_start
        if self._fed_seconds - elapsed_seconds > MAX_BURST_SECONDS:  # push-to-talk, or a stalled connection
            await self.close()
        elif is_first and not (self._stream and self._stream.is_open):
            self._stream = NovaStream(self._client, self._query)
        if self._stream:
            self._stream.send(pcm)

    async def transcribe(self, pcm: Pcm, previous_text: str) -> Transcription:
        self._segment_start = None
        results = await self._stream.finalize(FINALIZE_TIMEOUT) if self._stream else None
        if results is None:
            await self.close()
            results = [await request_with_retry("Deepgram", lambda: self._transcribe_file(pcm))]
        if not (results := [result for result in results if result.text]):
            return Transcription("", keeps_fillers=True)
        character_count = sum(len(result.text) for result in results)
        confidence = sum(result.confidence * len(result.text) for result in results) / character_count
        return Transcription(" ".join(result.text for result in results), confidence, keeps_fillers=True)

    async def close(self) -> None:
        if self._stream:
            self._stream.close()
        self._stream = None

    async def _transcribe_file(self, pcm: Pcm) -> PartialResult:
        response: Any = await self._client.listen.v1.media.transcribe_file(
            request=encode_wav(pcm),
            model="nova-3",
            request_options={"additional_query_parameters": self._query},
        )
        return PartialResult.from_channel(response.results.channels[0])


class DeepgramTTS:
    """One request an utterance: unlike a socket, that needs no Flush or Clear, and requests can overlap."""

    name = "Deepgram Aura-2"

    def __init__(self, factory: DeepgramClientFactory) -> None:
        self._factory = factory
        self._rate_limiter = MovingWindowRateLimiter(MemoryStorage())

    def has_spare_quota(self, text: str) -> bool:
        return self._rate_limiter.test(PREEMPTIVE_RATE_LIMIT, cost=len(text))

    def stream_audio(self, text: str, voice: str) -> AsyncGenerator[Pcm, None]:
        self._rate_limiter.hit(PREEMPTIVE_RATE_LIMIT, cost=len(text))
        generate = partial(
            self._factory.create_client().speak.v1.audio.generate,
            model=VOICES.get(voice, VOICES["john"]),
            encoding="linear16",
            container="none",
            sample_rate=OUTPUT_SAMPLE_RATE,
            mip_opt_out=True,
        )
        return stream_pcm_with_retry("Deepgram", lambda: generate(text=text))
