"""Deepgram's and Sarvam's documented protocols and limits, with faults on request."""

import asyncio
import io
import json
import wave
from collections import defaultdict

import numpy as np
from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route, WebSocketRoute

from tests.providers.vendor_server import KEY, DisconnectingResponse, create_error_response

SECONDS_PER_CHARACTER = 0.06
FINAL_RESULT_INTERVAL_SECONDS = 3.0  # of audio, after which Deepgram sends a result without a Finalize
MIN_FLUSH_SECONDS = 0.1  # of audio left, for Finalize to get a reply
CHUNK_BYTES = 4801  # odd, so that samples are split


def create_tone(text, sample_rate=24_000):
    """Return the mock TTS's audio for `text`."""
    seconds = np.arange(round(len(text) * SECONDS_PER_CHARACTER * sample_rate)) / sample_rate
    return (8000 * np.sin(2 * np.pi * 440 * seconds)).astype(np.int16)


class VoiceServer:
    """`transcribe(pcm, keyterms)` returns a transcript. `faults` has a queue for each of "stream", "file" and
    "speak": an HTTP status, or "disconnect", "no_results", "stall", "truncate", "empty" or "malformed"."""

    def __init__(self, transcribe):
        self.transcribe = transcribe
        self.app = Starlette(
            routes=[
                WebSocketRoute("/v1/listen", self._handle_stream),
                Route("/v1/listen", self._handle_deepgram_file, methods=["POST"]),
                Route("/v1/speak", self._handle_deepgram_tts, methods=["POST"]),
                Route("/speech-to-text", self._handle_sarvam_stt, methods=["POST"]),
                Route("/text-to-speech/stream", self._handle_sarvam_tts, methods=["POST"]),
            ]
        )
        self.reset()

    def reset(self):
        self.faults, self.requests = defaultdict(list), defaultdict(list)
        self.control_messages, self.open_sockets = [], []
        self.idle_timeout = 10.0

    def _record_request(self, kind, request, options):
        """Record `options`, and return the fault for this request, if any."""
        self.requests[kind].append(options)
        if request.headers.get("authorization") != f"Token {KEY}" and request.url.path.startswith("/v1"):
            return 401
        if request.headers.get("api-subscription-key") != KEY and not request.url.path.startswith("/v1"):
            return 403
        if sum(len(term.encode()) for term in request.query_params.getlist("keyterm")) > 500:
            return 400  # as if each byte were a token
        return self.faults[kind].pop(0) if self.faults[kind] else None

    async def _handle_stream(self, socket):
        if isinstance(fault := self._record_request("stream", socket, socket.query_params), int):
            return await socket.send_denial_response(create_error_response(fault))
        await socket.accept()
        (sockets := self.open_sockets).append(socket)
        try:
            await self._transcribe_stream(socket, fault)
        except TimeoutError:
            await socket.close(1011, "NET-0001")
        finally:
            sockets.remove(socket)

    async def _transcribe_stream(self, socket, fault):
        sample_rate, terms = int(socket.query_params["sample_rate"]), socket.query_params.getlist("keyterm")
        buffer, start = b"", 0.0
        while True:
            message = await asyncio.wait_for(socket.receive(), self.idle_timeout)
            if message["type"] == "websocket.disconnect":
                return None
            buffer += message.get("bytes") or b""
            control = json.loads(message["text"])["type"] if message.get("text") else None
            self.control_messages += [control] if control else []
            seconds = len(buffer) / 2 / sample_rate
            if fault == "disconnect" and seconds > 0.3:
                return await socket.close(1011, "NET-0000")
            should_flush = control in ("Finalize", "CloseStream") and seconds > MIN_FLUSH_SECONDS
            if (should_flush or seconds >= FINAL_RESULT_INTERVAL_SECONDS) and fault != "no_results":
                result = {"type": "Results", "channel_index": [0, 1], "start": start, "duration": seconds}
                result |= {"is_final": True, "speech_final": False, "from_finalize": control == "Finalize"}
                model = {"name": "general-nova-3", "version": "1", "arch": "nova-3"}
                result["metadata"] = {"request_id": "1", "model_info": model, "model_uuid": "1"}
                await socket.send_json(
                    result | {"channel": self._build_channel(np.frombuffer(buffer, np.int16), terms)}
                )
                buffer, start = b"", start + seconds
            if control == "CloseStream":
                await socket.send_json(
                    {"type": "Metadata", "request_id": "1", "duration": start, "channels": 1}
                )
                return await socket.close()

    def _build_channel(self, pcm, terms):
        return {"alternatives": [{"transcript": self.transcribe(pcm, terms), "confidence": 0.9, "words": []}]}

    async def _handle_deepgram_file(self, request):
        pcm = _decode_wav(await request.body())
        if fault := self._record_request("file", request, request.query_params):
            return await _create_fault_response(fault)
        channels = [self._build_channel(pcm, request.query_params.getlist("keyterm"))]
        metadata = {"request_id": "1", "sha256": "", "created": "2027-01-01T00:00:00Z", "duration": 1.0}
        metadata |= {"channels": 1, "models": [], "model_info": {}}
        return JSONResponse({"metadata": metadata, "results": {"channels": channels}})

    async def _handle_sarvam_stt(self, request):
        async with request.form() as form:
            pcm, terms = _decode_wav(await form["file"].read()), json.loads(form.get("keyterms", "[]"))
        if fault := self._record_request("file", request, form):
            return await _create_fault_response(fault)
        if len(pcm) > 30 * 16_000 or len(terms) > 50 or any(len(term) > 64 for term in terms):
            return create_error_response(400)
        return JSONResponse(
            {"request_id": "1", "transcript": self.transcribe(pcm, terms), "language_code": "en-IN"}
        )

    async def _handle_deepgram_tts(self, request):
        options = dict(request.query_params) | await request.json()
        assert (options["encoding"], options["container"]) == ("linear16", "none")
        return await self._synthesize_response(
            request, options, int(options["sample_rate"]), max_characters=2000
        )

    async def _handle_sarvam_tts(self, request):
        options = await request.json()
        assert options["output_audio_codec"] == "linear16"
        return await self._synthesize_response(
            request, options, options["speech_sample_rate"], max_characters=3500
        )

    async def _synthesize_response(self, request, options, sample_rate, max_characters):
        fault = self._record_request("speak", request, options) or (
            413 if len(options["text"]) > max_characters else None
        )
        audio_bytes = create_tone(options["text"], sample_rate).tobytes()

        async def generate_chunks(end):
            for start in range(0, end, CHUNK_BYTES):
                yield audio_bytes[start : start + CHUNK_BYTES]
                await asyncio.sleep(0.002)

        if fault == "truncate":
            return DisconnectingResponse(generate_chunks(len(audio_bytes) // 2), media_type="audio/l16")
        return (
            await _create_fault_response(fault)
            if fault
            else StreamingResponse(generate_chunks(len(audio_bytes)), media_type="audio/l16")
        )


async def _create_fault_response(fault):
    if fault == "stall":
        await asyncio.sleep(60)
    return (
        create_error_response(fault)
        if isinstance(fault, int)
        else Response("<html>" if fault == "malformed" else "")
    )


def _decode_wav(file):
    with wave.open(io.BytesIO(file)) as wav_file:
        assert wav_file.getparams()[:3] == (1, 2, 16_000)
        return np.frombuffer(wav_file.readframes(wav_file.getnframes()), np.int16)
