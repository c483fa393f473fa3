"""Plays recordings through a pipeline and records its turn decisions. Run it on virtual time."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Iterable
from dataclasses import dataclass, field

import numpy as np

from interview.domain.errors import Unavailable
from interview.domain.speech import SpokenAnswer, TurnMetrics
from interview.providers.speech import INPUT_SAMPLE_RATE, STT, Pcm, Transcription
from interview.providers.vad import FRAME_SAMPLES
from interview.voice import timing
from interview.voice.delegate import Activity, TurnContext
from interview.voice.pipeline import VoicePipeline
from interview.voice.transcript_buffer import append_transcription


@dataclass
class ReplayResult:
    transcript: str = ""
    reply_times: list[float] = field(default_factory=list)  # seconds from the recording's start


@dataclass(frozen=True)
class _SilentReply:
    """A reply with no utterance, so the pipeline resumes listening at once."""

    on_commit: Callable[[], None]
    filler = None
    uses_llm = False

    async def generate_utterance(self, turn_ended: asyncio.Event) -> None:
        return None

    async def commit(self) -> bool:
        self.on_commit()
        return True


class _SilentTTS:
    name = "no voice"

    def has_spare_quota(self, text: str) -> bool:
        return False

    async def stream_audio(self, text: str, voice: str) -> AsyncGenerator[Pcm, None]:
        yield np.zeros(0, np.int16)


class _RecordingDelegate:
    context = TurnContext()

    def __init__(self) -> None:
        self.result = ReplayResult()
        self.elapsed_seconds = 0.0
        self.error_message = ""

    async def prepare_reply(self, answer: SpokenAnswer) -> _SilentReply:
        def record_reply() -> None:
            self.result.reply_times.append(round(self.elapsed_seconds, 2))
            self._append_answer(answer)

        return _SilentReply(record_reply)

    async def prepare_silence_prompt(self) -> _SilentReply:
        return _SilentReply(lambda: None)

    async def save_partial_answer(self, answer: SpokenAnswer) -> None:
        self._append_answer(answer)

    def show_notice(self, message: str) -> None:
        self.error_message = message

    async def mark_reply_unheard(self) -> None: ...

    async def amend_answer(self, answer: SpokenAnswer) -> None: ...

    def update_transcript(self, text: str) -> None: ...

    def record_metrics(self, metrics: TurnMetrics) -> None: ...

    def show_activity(self, activity: Activity, candidate_speaking: bool) -> None: ...

    def _append_answer(self, answer: SpokenAnswer) -> None:
        self.result.transcript = append_transcription(self.result.transcript, Transcription(answer.text))


async def replay_recordings(stt: STT, recordings: Iterable[Pcm]) -> AsyncGenerator[ReplayResult, None]:
    """Play `recordings` as one speaker's successive answers, with silence after each and no cut-ins."""
    delegate = _RecordingDelegate()
    pipeline = VoicePipeline(delegate, stt, _SilentTTS(), allow_cut_in=False)
    pipeline_task = asyncio.create_task(pipeline.run())
    try:
        for recording in recordings:
            delegate.result = ReplayResult()
            padded = np.pad(recording, (0, int(timing.REPLAY_TRAILING_SILENCE * INPUT_SAMPLE_RATE)))
            for start in range(0, len(padded), FRAME_SAMPLES):
                delegate.elapsed_seconds = (start + FRAME_SAMPLES) / INPUT_SAMPLE_RATE
                pipeline.push_audio(padded[start : start + FRAME_SAMPLES])
                await asyncio.sleep(timing.INPUT_FRAME_DURATION)
            if delegate.error_message:
                raise Unavailable(delegate.error_message)
            yield delegate.result
    finally:
        await pipeline.close()
        await pipeline_task
