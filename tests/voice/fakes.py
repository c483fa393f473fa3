"""A scripted candidate, STT, TTS and delegate around a real `VoicePipeline`, on virtual time."""

import asyncio
import zlib
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from unittest.mock import patch

import numpy as np

from interview.domain.errors import Unavailable
from interview.providers.speech import INPUT_SAMPLE_RATE, OUTPUT_SAMPLE_RATE, Transcription
from interview.simulation.virtual_time import run_on_virtual_time
from interview.voice.delegate import TurnContext, Utterance
from interview.voice.metrics import get_loop_time
from interview.voice.pipeline import VoicePipeline

REPLY = Utterance("That is clear. What was your own part in the migration, and how did it go?", "john")
LLM_REPLY = Utterance("Interesting. Which part of the migration did you do yourself?", "john")
FILLER = Utterance("I see.", "john")
LLM_TIMEOUT = 2.0
BASE_AMPLITUDE = 1000  # each utterance has its own constant amplitude, by which the STT identifies it
CHUNK_SAMPLES = INPUT_SAMPLE_RATE // 50


class FakeSTT:
    """Once `is_broken` is set, the method named by `failing_step` raises, or hangs."""

    name = "Scripted"

    def __init__(self, script, delay=0.2, failing_step=None, hangs=False):
        self.script, self.delay, self.failing_step, self.hangs = script, delay, failing_step, hangs
        self.is_broken = self.is_closed = False
        self.fed_count = 0
        self.sample_counts = []  # for each segment: (fed, passed to `transcribe`)

    async def open_stream(self, terms):
        await self._check_failure("open")
        return self

    async def feed(self, pcm):
        await self._check_failure("feed")
        self.fed_count += len(pcm)

    async def transcribe(self, pcm, previous_text):
        await self._check_failure("transcribe")
        self.sample_counts.append((self.fed_count, len(pcm)))
        self.fed_count = 0
        await asyncio.sleep(self.delay)
        amplitudes = dict.fromkeys(pcm[pcm >= BASE_AMPLITUDE].tolist())
        text = " ".join(filter(None, (self.script[amplitude - BASE_AMPLITUDE] for amplitude in amplitudes)))
        return Transcription(text, 0.9, sentence_end_probability=0.97 if text.endswith(".") else 0.1)

    async def close(self):
        self.is_closed = True

    async def _check_failure(self, step):
        if self.is_broken and step == self.failing_step:
            await asyncio.sleep(1000 if self.hangs else 0)
            raise Unavailable("The connection dropped.")


@dataclass
class FakeTTS:
    name: str = "Scripted"
    delay: float = 0.1
    has_quota: bool = True
    failing_sentence_index: int | None = None
    requests: list = field(default_factory=list)
    open_stream_count: int = 0

    def has_spare_quota(self, text):
        return self.has_quota

    async def stream_audio(self, text, voice):
        self.requests.append(text)
        self.open_stream_count += 1
        try:
            for index, sentence in enumerate(text.split(". ")):
                await asyncio.sleep(self.delay)
                if index == self.failing_sentence_index:
                    raise Unavailable("The voice is busy.")
                generator = np.random.default_rng(zlib.crc32(sentence.encode()))
                yield generator.integers(-900, 900, int(len(sentence) * 0.06 * OUTPUT_SAMPLE_RATE), np.int16)
        finally:
            self.open_stream_count -= 1


class FakeReply:
    filler = FILLER

    def __init__(self, delegate, answer):
        self.delegate, self.answer = delegate, answer
        self.utterance = None if delegate.is_silent else REPLY
        self.uses_llm = delegate.llm_seconds is not None

    async def generate_utterance(self, turn_ended):
        if self.uses_llm:
            ready_time = get_loop_time() + self.delegate.llm_seconds
            with suppress(TimeoutError):
                async with asyncio.timeout_at(ready_time):
                    await turn_ended.wait()
                    await asyncio.sleep(LLM_TIMEOUT)
                    return self.utterance
            self.utterance = LLM_REPLY
        return self.utterance

    async def commit(self):
        await asyncio.sleep(self.delegate.commit_seconds)
        if self.delegate.failure_count:
            self.delegate.failure_count -= 1
            return False
        if self.answer:
            self.delegate.commits.append((get_loop_time(), self.answer, self.utterance))
            self.delegate.stored.append(self.answer.text)
        else:
            self.delegate.prompt_times.append(get_loop_time())
        return True


@dataclass
class FakeDelegate:
    context: TurnContext = field(default_factory=TurnContext)
    analysis_seconds: float = 0.03
    llm_seconds: float | None = None
    commit_seconds: float = 0.005
    failure_count: int = 0  # this many commits fail
    is_silent: bool = False
    commits: list = field(default_factory=list)
    prompt_times: list = field(default_factory=list)
    cancel_times: list = field(default_factory=list)
    stored: list = field(default_factory=list)
    transcripts: list = field(default_factory=list)
    metrics: list = field(default_factory=list)
    notices: list = field(default_factory=list)
    unheard_count: int = 0

    async def prepare_reply(self, answer):
        try:
            await asyncio.sleep(self.analysis_seconds)
        except asyncio.CancelledError:
            self.cancel_times.append(get_loop_time())
            raise
        return FakeReply(self, answer)

    async def prepare_silence_prompt(self):
        return FakeReply(self, None)

    async def mark_reply_unheard(self):
        self.unheard_count += 1

    async def amend_answer(self, answer):
        if self.failure_count:
            self.failure_count -= 1
            raise Unavailable("The disk is full.")
        self.stored[-1] = answer.text

    async def save_partial_answer(self, answer):
        self.stored.append(answer.text)

    def update_transcript(self, text):
        self.transcripts.append(text)

    def record_metrics(self, metrics):
        self.metrics.append(metrics)

    def show_activity(self, activity, candidate_speaking):
        self.activity = activity

    def show_notice(self, message):
        self.notices.append(message)


class PipelineHarness:
    """The candidate's side of a call. `audible_times` has the time of each non-silent output frame."""

    def __init__(self, pipeline, delegate, script):
        self.pipeline, self.delegate, self.script = pipeline, delegate, script
        self.audible_times = []

    def create_speech(self, text, seconds):
        self.script.append(text)
        return np.full(int(seconds * INPUT_SAMPLE_RATE), BASE_AMPLITUDE + len(self.script) - 1, np.int16)

    async def play_speech(self, text, seconds=2.0):
        """Return the time at which the speech ended."""
        await self._play_audio(self.create_speech(text, seconds))
        return get_loop_time()

    async def play_silence(self, seconds):
        await self._play_audio(np.zeros(int(seconds * INPUT_SAMPLE_RATE), np.int16))

    async def wait_until_audible(self):
        frame_count = len(self.audible_times)
        async with asyncio.timeout(60):
            while len(self.audible_times) == frame_count:
                await self.play_silence(0.02)
        return self.audible_times[frame_count]

    async def pull_output(self):
        while True:
            if self.pipeline.pull_audio_frame().any():
                self.audible_times.append(get_loop_time())
            await asyncio.sleep(0.02)

    async def _play_audio(self, pcm):
        for start in range(0, len(pcm), CHUNK_SAMPLES):
            await asyncio.sleep(0.02)
            self.pipeline.push_audio(pcm[start : start + CHUNK_SAMPLES])


def detect_scripted_speech(frame):
    return float(frame.max() >= BASE_AMPLITUDE)


@asynccontextmanager
async def open_harness(delegate=None, stt=None, tts=None, script=None, **options):
    delegate, script = delegate or FakeDelegate(), [] if script is None else script
    with patch("interview.voice.pipeline.SileroVAD", lambda: detect_scripted_speech):
        pipeline = VoicePipeline(delegate, stt or FakeSTT(script), tts or FakeTTS(), **options)
    harness = PipelineHarness(pipeline, delegate, script)
    pipeline_task = asyncio.create_task(pipeline.run())
    output_task = asyncio.create_task(harness.pull_output())
    try:
        yield harness
    finally:
        await pipeline.close()
        output_task.cancel()
        await pipeline_task


def use_virtual_time(test):
    def run_test(*args, **kwargs):
        run_on_virtual_time(test(*args, **kwargs))

    run_test.__wrapped__, run_test.__name__ = test, test.__name__
    return run_test
