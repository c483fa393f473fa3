"""One candidate on a WebRTC call, who answers each time the interviewer falls silent."""

import asyncio
import time
from collections import deque
from fractions import Fraction

import av
import httpx
import numpy as np
from aiortc import MediaStreamTrack, RTCConfiguration, RTCPeerConnection, RTCSessionDescription
from aiortc.mediastreams import MediaStreamError

SAMPLE_RATE, FRAME_SAMPLES, FRAME_SECONDS = 48_000, 960, 0.02
MIN_AUDIBLE_AMPLITUDE = 2000  # the mock's tone peaks at 8000
UTTERANCE_END_FRAMES = 40  # silent frames
REPLY_TIMEOUT = 45  # for a line


def encode_opus(pcm: np.ndarray) -> list[bytes]:
    """Encoded once for all callers, so that they leave the cores to the server."""
    codec = av.CodecContext.create("libopus", "w")
    codec.sample_rate, codec.layout, codec.format, codec.bit_rate = SAMPLE_RATE, "mono", "s16", 96_000
    frame = av.AudioFrame.from_ndarray(pcm[None], layout="mono")
    frame.sample_rate = SAMPLE_RATE
    return [bytes(packet) for packet in (*codec.encode(frame), *codec.encode(None))]


class ScriptedAudioTrack(MediaStreamTrack):
    kind = "audio"

    def __init__(self) -> None:
        super().__init__()
        self.pending_packets: deque[bytes] = deque()
        self._silence = encode_opus(np.zeros(5 * FRAME_SAMPLES, np.int16))[3]
        self._sent_count, self._started_at = 0, 0.0

    async def recv(self) -> av.Packet:
        self._started_at = self._started_at or time.monotonic()
        await asyncio.sleep(self._started_at + self._sent_count * FRAME_SECONDS - time.monotonic())
        packet = av.Packet(self.pending_packets.popleft() if self.pending_packets else self._silence)
        packet.pts, packet.time_base = self._sent_count * FRAME_SAMPLES, Fraction(1, SAMPLE_RATE)
        self._sent_count += 1
        return packet


class Caller:
    def __init__(self, client: httpx.AsyncClient, name: str) -> None:
        self.name = name  # given as the company, so that it reaches the recogniser as a term
        self.lines: list[list[bool]] = []  # for each line that was heard, whether each frame had sound
        self.max_frame_delay = 0.0  # for a frame, during a line
        self.reply_gaps: list[float] = []
        self.turns: list[dict] = []
        self._client = client
        self._microphone = ScriptedAudioTrack()
        self._line_start_times: asyncio.Queue[float] = asyncio.Queue()  # when each finished line started

    async def run_call(self, answers: list[list[bytes]], delay: float) -> None:
        await asyncio.sleep(delay)
        setup = {"kind": "behavioral", "questions": 20, "company": self.name}
        interview = (await self._post("/api/interviews", setup))["id"]
        session_path = f"/hotseat/rooms/{interview}"
        peer = RTCPeerConnection(RTCConfiguration([]))
        peer.addTrack(self._microphone)
        await peer.setLocalDescription(await peer.createOffer())
        assert (await self._post(f"{session_path}/call"))["open"]
        answer = await self._post(f"{session_path}/offer", {"sdp": peer.localDescription.sdp})
        await peer.setRemoteDescription(RTCSessionDescription(**answer))
        receive_task = asyncio.create_task(self._receive_audio(peer.getReceivers()[0].track))
        try:
            await asyncio.wait_for(self._line_start_times.get(), REPLY_TIMEOUT)
            for packets in answers:
                self._microphone.pending_packets.extend(packets)
                last_word = time.monotonic() + len(packets) * FRAME_SECONDS
                self.reply_gaps.append(
                    await asyncio.wait_for(self._line_start_times.get(), REPLY_TIMEOUT) - last_word
                )
        except TimeoutError:
            pass  # counted as audio that never came
        finally:
            await self._client.delete(f"{session_path}/call")
            await peer.close()
            receive_task.cancel()
        self.turns = (await self._client.get(f"/api/interviews/{interview}")).json()["turns"]

    async def _post(self, path: str, body: dict | None = None) -> dict:
        return (await self._client.post(path, json=body)).raise_for_status().json()

    async def _receive_audio(self, track: MediaStreamTrack) -> None:
        line: list[bool] = []
        started_at = last_frame_time = 0.0
        while True:
            try:
                frame = await track.recv()
            except MediaStreamError:
                return
            now, audible = time.monotonic(), bool(frame.to_ndarray().max() > MIN_AUDIBLE_AMPLITUDE)
            if line:
                self.max_frame_delay = max(self.max_frame_delay, now - last_frame_time)
            elif audible:
                started_at = now
            last_frame_time = now
            if line or audible:
                line.append(audible)
            if line and not any(line[-UTTERANCE_END_FRAMES:]):
                self.lines.append(line[:-UTTERANCE_END_FRAMES])
                self._line_start_times.put_nowait(started_at)
                line = []
