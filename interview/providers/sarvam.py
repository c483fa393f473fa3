"""Sarvam, for Indian English: Saaras for STT and Bulbul for TTS."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from functools import partial

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter
from sarvamai import AsyncSarvamAI, SarvamAIEnvironment

from interview.providers.hosted_audio import (
    encode_wav,
    get_http_client,
    request_with_retry,
    stream_pcm_with_retry,
)
from interview.providers.speech import OUTPUT_SAMPLE_RATE, STT, TTS, Pcm, Transcription
from interview.settings import get_settings

LANGUAGE = "en-IN"
VOICES = {"john": "shubh", "kristin": "ritu", "norman": "aditya"}
MAX_KEYTERMS, MAX_KEYTERM_CHARACTERS = 50, 64
PREEMPTIVE_RATE_LIMIT = RateLimitItemPerMinute(15)  # half of what the smallest plan allows an account

_rate_limiter = MovingWindowRateLimiter(MemoryStorage())


def create_voices(key: str) -> tuple[STT, TTS]:
    factory = SarvamClientFactory(key, str(get_settings().sarvam_base_url))
    return SarvamSTT(factory), SarvamTTS(factory)


class SarvamClientFactory:
    def __init__(self, key: str, url: str) -> None:
        base = url.rstrip("/")
        self._key = key
        self._environment = SarvamAIEnvironment(base=base, creative=base, production=base)
        # The SDK imports each part on first use, which must not be during a call.
        client = AsyncSarvamAI(api_subscription_key=key, httpx_client=get_http_client(None))
        _ = client.speech_to_text, client.text_to_speech

    def create_client(self) -> AsyncSarvamAI:
        http_client = get_http_client(asyncio.get_running_loop())
        return AsyncSarvamAI(
            api_subscription_key=self._key, environment=self._environment, httpx_client=http_client
        )


class SarvamSTT:
    name = "Sarvam Saaras"

    def __init__(self, factory: SarvamClientFactory) -> None:
        self._factory = factory

    async def open_stream(self, terms: Sequence[str]) -> "SarvamSTTStream":
        keyterms = [term for term in terms if len(term) <= MAX_KEYTERM_CHARACTERS][:MAX_KEYTERMS]
        return SarvamSTTStream(self._factory.create_client(), keyterms)


class SarvamSTTStream:
    """One request a segment. Sarvam accepts 30 s, and a segment is at most 20 s."""

    def __init__(self, client: AsyncSarvamAI, keyterms: list[str]) -> None:
        self._client = client
        self._keyterms = keyterms

    async def feed(self, pcm: Pcm) -> None:
        pass

    async def transcribe(self, pcm: Pcm, previous_text: str) -> Transcription:
        async def send_request() -> str:
            response = await self._client.speech_to_text.transcribe(
                file=("phrase.wav", encode_wav(pcm), "audio/wav"),
                model="saaras:v4",
                language_code=LANGUAGE,
                keyterms=self._keyterms,
                request_options={"max_retries": 0},
            )
            transcript: str = response.transcript
            return transcript.strip()

        return Transcription(await request_with_retry("Sarvam", send_request))

    async def close(self) -> None:
        pass


class SarvamTTS:
    name = "Sarvam Bulbul"

    def __init__(self, factory: SarvamClientFactory) -> None:
        self._factory = factory

    def has_spare_quota(self, text: str) -> bool:
        return _rate_limiter.test(PREEMPTIVE_RATE_LIMIT)

    def stream_audio(self, text: str, voice: str) -> AsyncGenerator[Pcm, None]:
        _rate_limiter.hit(PREEMPTIVE_RATE_LIMIT)
        convert = partial(
            self._factory.create_client().text_to_speech.convert_stream,
            model="bulbul:v3",
            speaker=VOICES.get(voice, VOICES["john"]),
            language_code=LANGUAGE,
            output_audio_codec="linear16",
            speech_sample_rate=OUTPUT_SAMPLE_RATE,
        )
        return stream_pcm_with_retry("Sarvam", lambda: convert(text=text))
