"""Full-duplex audio over WebRTC, through a fastrtc stream handler."""

import asyncio
from typing import Self

import numpy as np
import soxr
from aiortc import RTCConfiguration, RTCIceServer, RTCPeerConnection, RTCRtpReceiver, RTCSessionDescription
from aiortc.jitterbuffer import JitterBuffer
from fastrtc import AsyncStreamHandler
from fastrtc.tracks import AudioCallback
from fastrtc.utils import Context
from numpy.typing import NDArray

from interview.domain.errors import BadInput, Unavailable
from interview.providers.speech import INPUT_SAMPLE_RATE, OUTPUT_SAMPLE_RATE
from interview.settings import IceServer, get_settings
from interview.web.transports.calls import ActiveCall, TransportConnection

OPUS_SAMPLE_RATE = 48_000  # at any other input rate, fastrtc delivers 60 ms frames
CONNECT_TIMEOUT_SECONDS = 8
MAX_PEERS_PER_CALL = 3  # the one in use, and those that are connecting or closing

_peer_tasks: set[asyncio.Task[None]] = set()  # the event loop holds its tasks only weakly


class VoiceHandler(AsyncStreamHandler):
    def __init__(self) -> None:
        super().__init__(input_sample_rate=OPUS_SAMPLE_RATE, output_sample_rate=OUTPUT_SAMPLE_RATE)
        self.transport: TransportConnection | None = None
        self._downsampler = soxr.ResampleStream(
            OPUS_SAMPLE_RATE, INPUT_SAMPLE_RATE, 1, dtype="int16", quality="LQ"
        )
        self.channel_set.set()  # fastrtc waits for a data channel, which this page does not use

    def copy(self) -> Self:
        return type(self)()

    async def receive(self, frame: tuple[int, NDArray[np.int16]]) -> None:
        if self.transport:
            _, samples = frame
            self.transport.pipeline.push_audio(self._downsampler.resample_chunk(samples.reshape(-1)))

    async def emit(self) -> tuple[int, NDArray[np.int16]] | None:
        """Return a frame every 20 ms, silence included: a gap grows the browser's jitter buffer to 1 s."""
        if self.transport is None:
            await asyncio.sleep(0.005)
            return None
        return OUTPUT_SAMPLE_RATE, await self.transport.pull_paced_frame()


async def accept_offer(active_call: ActiveCall, offer: str, ice_servers: list[IceServer]) -> str:
    """Return the SDP answer to `offer`. `active_call` moves to the new peer once it has connected."""
    if len(_peer_tasks) >= MAX_PEERS_PER_CALL * get_settings().hotseat_max_calls:
        raise Unavailable("Too many WebRTC connections are being made.")
    configuration = RTCConfiguration([RTCIceServer(**server.model_dump()) for server in ice_servers])
    peer = RTCPeerConnection(configuration)
    handler = VoiceHandler()
    try:
        await peer.setRemoteDescription(RTCSessionDescription(offer, "offer"))
        (receiver,) = (receiver for receiver in peer.getReceivers() if receiver.track.kind == "audio")
        _disable_prefetch(receiver)
        track = AudioCallback(receiver.track, handler, Context(active_call.session.interview.id))
        peer.addTrack(track)
        await peer.setLocalDescription(await peer.createAnswer())
    except Exception as error:  # aiortc's SDP parser raises many exception types
        await peer.close()
        raise BadInput("The WebRTC offer could not be used.") from error
    task = asyncio.create_task(_serve_peer(peer, track, handler, active_call))
    _peer_tasks.add(task)
    task.add_done_callback(_peer_tasks.discard)
    return peer.localDescription.sdp


def _disable_prefetch(receiver: RTCRtpReceiver) -> None:
    """Replace aiortc's jitter buffer, whose 60 ms prefetch has no setting. STT needs only reordering."""
    vars(receiver)["_RTCRtpReceiver__jitter_buffer"] = JitterBuffer(capacity=16)


async def _serve_peer(
    peer: RTCPeerConnection, track: AudioCallback, handler: VoiceHandler, active_call: ActiveCall
) -> None:
    state_known = asyncio.Event()

    @peer.on("connectionstatechange")
    def on_state_change() -> None:
        if peer.connectionState != "connecting":
            state_known.set()
        if handler.transport and peer.connectionState != "connected":
            handler.transport.closed.set()

    try:
        await asyncio.wait_for(state_known.wait(), CONNECT_TIMEOUT_SECONDS)
        if peer.connectionState == "connected" and not active_call.hung_up.is_set():
            with active_call.connect_transport() as handler.transport:
                await handler.transport.closed.wait()
    except TimeoutError:
        pass  # the page has moved to WebSocket audio by now
    finally:
        handler.transport = None
        track.stop()  # type: ignore[no-untyped-call]
        track.queue.put_nowait(None)  # wakes aiortc's sender, which would otherwise wait for ever
        await peer.close()
