"""Audio where WebRTC cannot connect: a WebSocket, or failing that, plain HTTP for push-to-talk."""

import asyncio
import base64
from collections.abc import AsyncIterator
from contextlib import suppress

import numpy as np
from fastapi import WebSocket, WebSocketDisconnect
from numpy.typing import NDArray

from interview.domain.errors import BadInput
from interview.providers.speech import INPUT_SAMPLE_RATE
from interview.web.transports.calls import ActiveCall, TransportConnection

MAX_LEAD_SECONDS = 30  # how far a socket's audio may run ahead of the clock, as it does after a stall


def decode_pcm(data: bytes) -> NDArray[np.int16]:
    if len(data) % 2:
        raise BadInput(f"The audio is not 16-bit PCM: it has {len(data)} bytes.")
    return np.frombuffer(data, "<i2")


async def serve_websocket(socket: WebSocket, active_call: ActiveCall) -> None:
    """Receive 16 kHz PCM and send 24 kHz PCM, until either direction ends."""
    await socket.accept()
    with active_call.connect_transport() as transport:
        tasks = [
            asyncio.create_task(_receive_audio(socket, transport)),
            asyncio.create_task(_send_audio(socket, transport)),
        ]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
    with suppress(RuntimeError, WebSocketDisconnect):  # the browser closed it first
        await socket.close()


async def stream_audio_events(active_call: ActiveCall) -> AsyncIterator[str]:
    """Yield the interviewer's audio as base64 frames, for server-sent events."""
    with active_call.connect_transport() as transport:
        yield ""  # tells the page that the stream is not buffered by a proxy
        async for frame in _pull_audible_frames(transport):
            yield base64.b64encode(frame).decode()


async def _receive_audio(socket: WebSocket, transport: TransportConnection) -> None:
    loop = asyncio.get_running_loop()
    received_until = loop.time()
    async for data in socket.iter_bytes():
        pcm = decode_pcm(data)
        received_until = max(received_until, loop.time()) + len(pcm) / INPUT_SAMPLE_RATE
        await asyncio.sleep(received_until - loop.time() - MAX_LEAD_SECONDS)
        transport.pipeline.push_audio(pcm)


async def _send_audio(socket: WebSocket, transport: TransportConnection) -> None:
    async for frame in _pull_audible_frames(transport):
        await socket.send_bytes(frame)


async def _pull_audible_frames(transport: TransportConnection) -> AsyncIterator[bytes]:
    while not transport.closed.is_set():
        frame = await transport.pull_paced_frame()
        if transport.pipeline.is_speaking or frame.any():
            yield frame.astype("<i2").tobytes()
