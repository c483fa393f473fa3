"""fastrtc's ReplyOnPause with its default options, driven as its WebRTC track drives it."""

import asyncio
from collections import deque
from contextlib import asynccontextmanager

import numpy as np
from fastrtc import ReplyOnPause
from fastrtc.pause_detection.silero import SileroVADModel

from benchmarks.turns.player import FIXED_REPLY, FRAME_SECONDS
from interview.providers.speech import INPUT_SAMPLE_RATE, OUTPUT_SAMPLE_RATE
from interview.providers.stt.whisper import load_stt
from interview.providers.tts.piper import load_tts
from interview.providers.vad import FRAME_SAMPLES, SileroVAD

MAX_WINDOW_SAMPLES = 27 * INPUT_SAMPLE_RATE  # the STT's limit


class Silero(SileroVADModel):
    """fastrtc's own detector, on the Silero weights that Hotseat has, so nothing more is downloaded."""

    def __init__(self):
        pass

    def get_initial_state(self, batch_size):
        return SileroVAD()

    def __call__(self, chunk, detector, rate):
        frames = (chunk * 32767).astype(np.int16).reshape(-1, FRAME_SAMPLES)
        return [detector(frame) for frame in frames][-1], detector


class Bot:
    is_playing_filler = False
    turns = ()

    def __init__(self, stt, tts):
        def respond(audio):
            pcm = audio[1].ravel()
            for start in range(0, len(pcm), MAX_WINDOW_SAMPLES):
                stt.transcribe(pcm[start : start + MAX_WINDOW_SAMPLES])
            for chunk in tts.generate_chunks(FIXED_REPLY):
                yield OUTPUT_SAMPLE_RATE, chunk

        self._frames = deque()
        self._handler = ReplyOnPause(respond, input_sample_rate=INPUT_SAMPLE_RATE, model=Silero())
        self._handler._clear_queue = self._frames.clear
        self._handler.send_message_sync = lambda message: None  # there is no data channel

    async def push_audio(self, pcm):
        await asyncio.to_thread(self._handler.receive, (INPUT_SAMPLE_RATE, pcm[None]))

    def pull_frame(self):
        return self._frames.popleft() if self._frames else np.zeros(0)

    async def emit(self):
        size = int(FRAME_SECONDS * OUTPUT_SAMPLE_RATE)
        while True:
            # The real track polls without rest, which here would take a core from its own STT.
            if not self._handler.event.is_set():
                await asyncio.sleep(0.005)
            elif output := await asyncio.to_thread(self._handler.emit):
                self._frames.extend(np.split(output[1], range(size, len(output[1]), size)))


class System:
    def __init__(self, directory):
        self._stt, self._tts = load_stt(), load_tts()

    @asynccontextmanager
    async def connect(self):
        bot = Bot(self._stt, self._tts)
        emit_task = asyncio.create_task(bot.emit())
        try:
            yield bot
            if emit_task.done():
                emit_task.result()
        finally:
            emit_task.cancel()
