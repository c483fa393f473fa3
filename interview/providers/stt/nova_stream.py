"""One WebSocket to Nova-3. It never raises: `finalize` returns None after a failure."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from deepgram import AsyncDeepgramClient
from deepgram.listen.v1.socket_client import AsyncV1SocketClient
from deepgram.listen.v1.types import ListenV1Results

from interview.providers.speech import INPUT_SAMPLE_RATE, Pcm

KEEP_ALIVE_INTERVAL = 4.0  # seconds; Deepgram closes a socket that is idle for 10
CLOSE_TIMEOUT = 2.0
CLOCK_TOLERANCE = 0.05  # between Deepgram's clock and the samples that were sent

log = logging.getLogger(__name__)
_stream_tasks: set[asyncio.Task[None]] = set()  # the event loop holds its tasks only weakly


@dataclass(frozen=True)
class PartialResult:
    text: str
    confidence: float

    @classmethod
    def from_channel(cls, channel: Any) -> "PartialResult":
        best = channel.alternatives[0]
        return cls(best.transcript.strip(), float(best.confidence))


class NovaStream:
    """Connects in the background, so that a segment never waits for the handshake."""

    def __init__(self, client: AsyncDeepgramClient, query: Mapping[str, object]) -> None:
        self.is_open = True
        self._send_queue: asyncio.Queue[bytes | Literal["finalize", "close"]] = asyncio.Queue()
        self._updated = asyncio.Event()
        self._results: list[PartialResult] = []
        # Offsets into the stream, in seconds.
        self._segment_start = self._sent_until = self._transcribed_until = self._finalized_until = 0.0
        self._task = asyncio.create_task(self._run(client, query))
        _stream_tasks.add(self._task)
        self._task.add_done_callback(_stream_tasks.discard)

    def send(self, pcm: Pcm) -> None:
        # Advanced even after a disconnection, or the segment would appear finalized.
        self._sent_until += len(pcm) / INPUT_SAMPLE_RATE
        if self.is_open and len(pcm):  # an empty message would close the stream
            self._send_queue.put_nowait(pcm.tobytes())

    async def finalize(self, timeout_seconds: float) -> list[PartialResult] | None:
        """Return the results since the previous call, or None if any is missing after `timeout_seconds`."""
        self._send_queue.put_nowait("finalize")
        with suppress(TimeoutError):
            async with asyncio.timeout(timeout_seconds):
                while self.is_open and not self._is_finished:
                    self._updated.clear()
                    await self._updated.wait()
        if not self._is_finished:
            return None
        results, self._results, self._segment_start = self._results, [], self._sent_until
        return results

    def close(self) -> None:
        self.is_open = False
        self._send_queue.put_nowait("close")
        asyncio.get_running_loop().call_later(CLOSE_TIMEOUT, self._task.cancel)

    @property
    def _is_finished(self) -> bool:
        # Finalize gets no reply when little audio is left, and a late one may belong to the segment before.
        return (
            self._transcribed_until >= self._sent_until - CLOCK_TOLERANCE
            or self._finalized_until > self._segment_start + CLOCK_TOLERANCE
        )

    async def _run(self, client: AsyncDeepgramClient, query: Mapping[str, object]) -> None:
        try:
            async with client.listen.v1.connect(
                model="nova-3",
                encoding="linear16",
                sample_rate=INPUT_SAMPLE_RATE,
                endpointing="false",  # the segmenter decides where a segment ends
                request_options={"additional_query_parameters": dict(query)},
            ) as socket:
                send_task = asyncio.create_task(self._send_messages(socket))
                try:
                    await self._receive_results(socket)
                finally:
                    self._mark_closed()
                    send_task.cancel()
                    await asyncio.gather(send_task, return_exceptions=True)
        except Exception as error:  # only its kind is logged: the SDK's errors carry the request's headers
            log.info("Deepgram's stream ended: %s", type(error).__name__)
        finally:
            self._mark_closed()

    async def _send_messages(self, socket: AsyncV1SocketClient) -> None:
        while True:
            try:
                async with asyncio.timeout(KEEP_ALIVE_INTERVAL):
                    message = await self._send_queue.get()
            except TimeoutError:
                await socket.send_keep_alive()
                continue
            if isinstance(message, bytes):
                await socket.send_media(message)
            elif message == "finalize":
                await socket.send_finalize()
            else:
                return await socket.send_close_stream()

    async def _receive_results(self, socket: AsyncV1SocketClient) -> None:
        async for message in socket:
            if isinstance(message, ListenV1Results) and message.is_final:
                self._results.append(PartialResult.from_channel(message.channel))
                self._transcribed_until = message.start + message.duration
                if message.from_finalize:
                    self._finalized_until = self._transcribed_until
                self._updated.set()

    def _mark_closed(self) -> None:
        self.is_open = False
        self._updated.set()
