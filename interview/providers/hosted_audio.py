"""HTTP helpers for cloud STT and TTS: a connection pool, one retry, and audio encoding."""

import asyncio
import io
import wave
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from contextlib import aclosing
from functools import lru_cache
from typing import TypeVar, cast

import httpx
import numpy as np

from interview.domain.errors import Unavailable
from interview.providers.speech import INPUT_SAMPLE_RATE, Pcm
from interview.providers.vendors import describe_status, get_ssl_context, is_retryable

Result = TypeVar("Result")

TIMEOUT = 10  # seconds; the pipeline's own timeout is shorter
RETRY_DELAY = 0.2
CONNECTION_LIMITS = httpx.Limits(max_keepalive_connections=32, keepalive_expiry=120)  # outlasts most answers


@lru_cache(maxsize=2)
def get_http_client(loop: asyncio.AbstractEventLoop | None) -> httpx.AsyncClient:
    """Return the client for every call on `loop`, so that a reply does not wait for a handshake."""
    return httpx.AsyncClient(verify=get_ssl_context(), timeout=TIMEOUT, limits=CONNECTION_LIMITS)


def encode_wav(pcm: Pcm) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as wav_file:
        wav_file.setparams((1, 2, INPUT_SAMPLE_RATE, 0, "NONE", ""))
        wav_file.writeframes(pcm.tobytes())
    return file.getvalue()


async def request_with_retry(vendor: str, send_request: Callable[[], Awaitable[Result]]) -> Result:
    """Call `send_request`, retrying once. The SDKs' own retries wait a second or more, which is too long."""
    try:
        try:
            return await send_request()
        except Exception as error:
            if (status := _get_error_status(error)) and not is_retryable(status):
                raise
        await asyncio.sleep(RETRY_DELAY)
        return await send_request()
    except Exception as error:  # each SDK has its own errors, and lets through those of HTTP and JSON
        raise _convert_error(vendor, error) from None


async def stream_pcm_with_retry(
    vendor: str, send_request: Callable[[], AsyncIterator[bytes]]
) -> AsyncGenerator[Pcm, None]:
    """Yield a response's raw 16-bit samples as they arrive. It is retried only before its first chunk."""

    async def open_response() -> tuple[bytes, AsyncGenerator[bytes, None]]:
        chunks = cast("AsyncGenerator[bytes, None]", send_request())
        return await anext(chunks), chunks

    buffer, chunks = await request_with_retry(vendor, open_response)
    async with aclosing(chunks):
        while True:
            if sample_count := len(buffer) // 2:  # a chunk may end in the middle of a sample
                yield np.frombuffer(buffer, np.int16, sample_count)
            try:
                buffer = buffer[2 * sample_count :] + await anext(chunks)
            except StopAsyncIteration:
                return
            except httpx.HTTPError:
                raise Unavailable(f"{vendor} disconnected during speech synthesis.") from None


def _get_error_status(error: Exception) -> int | None:
    status: int | None = getattr(error, "status_code", None)
    return status if status and status >= 300 else None


def _convert_error(vendor: str, error: Exception) -> Unavailable:
    if status := _get_error_status(error):
        return Unavailable(f"{vendor} {describe_status(status)}.")
    if isinstance(error, httpx.HTTPError):
        return Unavailable(f"{vendor} could not be reached.")
    return Unavailable(f"{vendor} sent a reply that cannot be used.")
