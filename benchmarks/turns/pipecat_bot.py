"""Pipecat's usual cascade with its default turn detection: Silero, then Smart Turn."""

import asyncio
import sys
from collections import deque
from contextlib import asynccontextmanager

import numpy as np
from loguru import logger
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import (
    LLMContextAggregatorPair,
    LLMUserAggregatorParams,
)
from pipecat.processors.frame_processor import FrameProcessor
from pipecat.services.settings import STTSettings, TTSSettings
from pipecat.services.stt_latency import WHISPER_TTFS_P99
from pipecat.services.stt_service import SegmentedSTTService
from pipecat.services.tts_service import TTSService
from pipecat.transports.base_input import BaseInputTransport
from pipecat.transports.base_output import BaseOutputTransport
from pipecat.transports.base_transport import TransportParams
from pipecat.utils.time import time_now_iso8601
from pipecat.workers.runner import WorkerRunner

from benchmarks.turns.player import FIXED_REPLY
from interview.providers.speech import INPUT_SAMPLE_RATE, OUTPUT_SAMPLE_RATE
from interview.providers.stt.whisper import load_stt
from interview.providers.tts.piper import load_tts

logger.remove()
logger.add(sys.stderr, level="WARNING")

PARAMS = TransportParams(audio_in_enabled=True, audio_out_enabled=True, audio_out_10ms_chunks=2)


class Input(BaseInputTransport):
    async def start(self, frame):
        await super().start(frame)
        await self.set_transport_ready(frame)


class Output(BaseOutputTransport):
    def __init__(self):
        super().__init__(PARAMS)
        self.ready = asyncio.Event()
        self.pending_frames = deque()

    async def start(self, frame):
        await super().start(frame)
        await self.set_transport_ready(frame)
        self.ready.set()

    async def write_audio_frame(self, frame):
        """Returns once the frame has been played, as Pipecat's WebRTC transport does."""
        played = asyncio.Event()
        self.pending_frames.append((np.frombuffer(frame.audio, np.int16), played))
        await played.wait()
        return True


class WhisperService(SegmentedSTTService):
    wants_wav_segments = False

    def __init__(self, stt):
        super().__init__(ttfs_p99_latency=WHISPER_TTFS_P99, settings=STTSettings(model=None, language=None))
        self._stt = stt

    async def run_stt(self, audio):
        transcription = await asyncio.to_thread(self._stt.transcribe, np.frombuffer(audio, np.int16))
        if transcription.text:
            yield frames.TranscriptionFrame(transcription.text, "", time_now_iso8601())


class FixedReply(FrameProcessor):
    """A language model that takes no time."""

    async def process_frame(self, frame, direction):
        await super().process_frame(frame, direction)
        if isinstance(frame, frames.LLMContextFrame):
            await self.push_frame(frames.LLMFullResponseStartFrame())
            await self.push_frame(frames.LLMTextFrame(FIXED_REPLY))
            await self.push_frame(frames.LLMFullResponseEndFrame())
        else:
            await self.push_frame(frame, direction)


class PiperService(TTSService):
    def __init__(self, tts):
        settings = TTSSettings(model=None, voice=None, language=None)
        super().__init__(push_start_frame=True, push_stop_frames=True, settings=settings)
        self._tts = tts

    async def run_tts(self, text, context_id):
        async for pcm in self._tts.stream_audio(text, ""):
            yield frames.TTSAudioRawFrame(pcm.tobytes(), OUTPUT_SAMPLE_RATE, 1, context_id=context_id)


class Bot:
    is_playing_filler = False
    turns = ()

    def __init__(self, stt, tts):
        self.input, self.output = Input(PARAMS), Output()
        user, assistant = LLMContextAggregatorPair(
            LLMContext(), user_params=LLMUserAggregatorParams(vad_analyzer=SileroVADAnalyzer())
        )
        stages = [
            self.input,
            WhisperService(stt),
            user,
            FixedReply(),
            PiperService(tts),
            self.output,
            assistant,
        ]
        rates = PipelineParams(
            audio_in_sample_rate=INPUT_SAMPLE_RATE, audio_out_sample_rate=OUTPUT_SAMPLE_RATE
        )
        self.worker = PipelineWorker(Pipeline(stages), params=rates, enable_rtvi=False)

    async def push_audio(self, pcm):
        await self.input.push_audio_frame(frames.InputAudioRawFrame(pcm.tobytes(), INPUT_SAMPLE_RATE, 1))

    def pull_frame(self):
        if not self.output.pending_frames:
            return np.zeros(0)
        pcm, played = self.output.pending_frames.popleft()
        played.set()
        return pcm


class System:
    def __init__(self, directory):
        self._stt, self._tts = load_stt(), load_tts()

    @asynccontextmanager
    async def connect(self):
        # In a thread, since it loads two models while other calls may be running.
        bot = await asyncio.to_thread(Bot, self._stt, self._tts)
        runner = WorkerRunner(handle_sigint=False)
        await runner.add_workers(bot.worker)
        runner_task = asyncio.create_task(runner.run())
        try:
            await asyncio.wait_for(bot.output.ready.wait(), 120)
            yield bot
        finally:
            await bot.worker.cancel()
            await runner_task
