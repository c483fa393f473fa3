"""The voice pipeline: audio in, VAD, STT, turn control, TTS, audio out."""

import asyncio
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial

import numpy as np

from interview.domain.errors import HotseatError
from interview.domain.setup import PauseTolerance
from interview.domain.speech import SpokenAnswer
from interview.providers.speech import TTS, Pcm, Transcription
from interview.providers.vad import DEACTIVATION_THRESHOLD, SileroVAD
from interview.voice import timing
from interview.voice.audio_input import AudioInputBuffer
from interview.voice.audio_output import AudioOutputBuffer
from interview.voice.delegate import Activity, PipelineDelegate, Utterance
from interview.voice.echo import EchoDetector
from interview.voice.fallback_tts import FallbackTTS
from interview.voice.metrics import InputMetrics, get_loop_time
from interview.voice.reply import ReplyContext, ReplySource, ReplyTask
from interview.voice.segmenter import SpeechSegment, SpeechSegmenter
from interview.voice.transcriber import STTSource, Transcriber
from interview.voice.turn_controller import TurnAction, TurnController, TurnState

MAX_BATCH_FRAMES = 50  # of a burst of input, before yielding to the event loop


class VoicePipeline:
    """Use it on the event loop only. `fallback` is the local STT and TTS, for when a cloud one fails."""

    def __init__(
        self,
        delegate: PipelineDelegate,
        stt: STTSource,
        tts: TTS,
        patience: PauseTolerance = PauseTolerance.NORMAL,
        fallback: tuple[STTSource, TTS] | None = None,
        allow_cut_in: bool = True,
    ) -> None:
        fallback_stt, fallback_tts = fallback or (None, None)
        self._delegate = delegate
        self._input = AudioInputBuffer()
        self._vad = SileroVAD()
        self._echo = EchoDetector()
        self._segmenter = SpeechSegmenter()
        self._controller = TurnController(patience, allow_cut_in)
        self._transcriber = Transcriber(delegate, stt, fallback_stt, lambda: self._controller.transcript.text)
        self._output = AudioOutputBuffer()
        self._input_metrics = InputMetrics()
        self._reply_context = ReplyContext(
            delegate=delegate,
            controller=self._controller,
            tts=FallbackTTS(delegate, tts, fallback_tts),
            output=self._output,
            input_metrics=self._input_metrics,
            get_audio_time=self._get_audio_time,
            notify_change=self._input.wake,
        )
        self._reply: ReplyTask | None = None
        self._reply_tasks: set[asyncio.Task[None]] = set()  # includes cancelled ones that are cleaning up
        self._published_activity: tuple[Activity, bool] | None = None
        self._published_text = ""
        self._is_end_requested = False
        self._is_closed = False
        self._flush_count = 0  # concurrent `_begin_commit` calls; no action is taken during one

    @property
    def is_speaking(self) -> bool:
        return self._controller.state in (TurnState.SPEAKING, TurnState.PAUSED) or self._output.is_playing

    @property
    def is_playing_filler(self) -> bool:
        is_committed = self._controller.state in (TurnState.SPEAKING, TurnState.PAUSED)
        return self._output.is_playing and not (is_committed and self._output.has_utterance_started)

    async def run(self) -> None:
        """Process audio until `close`."""
        transcriber_task = asyncio.create_task(self._transcriber.run(self._on_transcription))
        try:
            while not self._is_closed:
                await self._input.wait_for_frames()
                await self._process_input()
                await self._run_actions()
        finally:
            self._cancel_reply()
            transcriber_task.cancel()
            await asyncio.gather(transcriber_task, *self._reply_tasks, return_exceptions=True)

    def push_audio(self, pcm: Pcm) -> None:
        """Accept mono `pcm` of any length, at `INPUT_SAMPLE_RATE`."""
        self._input.append(np.zeros_like(pcm) if self._controller.endpointer.is_muted else pcm)

    def pull_audio_frame(self) -> Pcm:
        """Return the next 20 ms of output at `OUTPUT_SAMPLE_RATE`, which is silence between replies."""
        frame = self._output.pull_frame()
        self._echo.record_output(frame, self._get_audio_time())
        return frame

    def play_utterance(self, utterance: Utterance) -> None:
        """Play `utterance`, which is already stored, in place of any current reply."""
        self._start_reply(utterance)
        self._controller.on_reply_started(self._get_audio_time())
        self._output.begin_utterance(utterance.text)

    def end_user_turn(self) -> None:
        """Reply as soon as the pending audio is transcribed, with no endpointing delay."""
        self._is_end_requested = True
        self._input.wake()

    def set_muted(self, is_muted: bool) -> None:
        self._controller.endpointer.is_muted = is_muted

    def record_typing(self) -> None:
        self._controller.endpointer.last_keystroke = self._get_audio_time()

    @asynccontextmanager
    async def commit_speech(self) -> AsyncIterator[SpokenAnswer | None]:
        """Yield the uncommitted speech for the caller to store. If the block raises, it stays uncommitted."""
        answer = await self._begin_commit()
        try:
            yield answer
        except Exception:
            if answer:
                self._controller.rollback_commit(self._get_audio_time())
            raise

    async def close(self) -> None:
        """Stop `run`, and store any uncommitted speech as a partial answer."""
        if self._is_closed:
            return
        try:
            answer = await self._begin_commit()
        finally:
            self._is_closed = True
            self._cancel_reply()
            self._input.wake()
        self._delegate.show_activity(Activity.LISTENING, False)
        if answer:
            await self._delegate.save_partial_answer(answer)

    async def _begin_commit(self) -> SpokenAnswer | None:
        self._flush_count += 1
        try:
            await self._process_input()
            self._on_segment(self._segmenter.close_segment())
            await self._transcriber.flush()
            if self._reply and self._controller.state is TurnState.COMMITTING:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._reply.commit_finished.wait(), timing.FLUSH_TIMEOUT)
            if self._controller.state in (TurnState.LISTENING, TurnState.ENDPOINTED):
                self._cancel_reply()
            await self._amend_answer()
            return self._controller.begin_commit(self._get_audio_time())
        finally:
            self._flush_count -= 1
            self._publish_state()

    def _get_audio_time(self) -> float:
        return self._segmenter.audio_time

    async def _process_input(self) -> None:
        """Segment all buffered frames, so that no action is based on stale audio."""
        frames = self._input.frames
        while frames:
            has_ended = self._delegate.context.has_ended
            for _ in range(min(len(frames), MAX_BATCH_FRAMES)):
                frame = frames.popleft()
                probability = 0 if has_ended else self._detect_speech(frame)
                self._on_segment(self._segmenter.push_frame(frame, probability))
            if frames:
                await asyncio.sleep(0)
        if self._is_end_requested:
            self._is_end_requested = False
            self._on_segment(self._segmenter.close_segment())
            self._controller.on_end_requested()

    def _detect_speech(self, frame: Pcm) -> float:
        """Return the probability that `frame` is the candidate's speech, and not an echo."""
        self._echo.record_input(frame)
        started_at = get_loop_time()
        probability = self._vad(frame)
        self._input_metrics.vad += get_loop_time() - started_at
        if probability >= DEACTIVATION_THRESHOLD and self._echo.detect_echo(self._get_audio_time()):
            return 0
        return probability

    def _on_segment(self, segment: SpeechSegment | None) -> None:
        if segment:
            self._controller.on_segment(segment)
            self._transcriber.on_segment(segment)

    def _on_transcription(self, segment: SpeechSegment, transcription: Transcription, latency: float) -> None:
        if not transcription.replaced_text:
            text = self._echo.remove_echoed_words(self._output.text, transcription.text, segment)
            transcription = replace(transcription, text=text)
        if transcription.text:
            self._input_metrics.stt = latency
        self._controller.on_transcription(segment, transcription, self._output.is_question_heard)
        self._input.wake()

    async def _run_actions(self) -> None:
        while not (self._flush_count or self._is_closed):
            action = self._controller.get_next_action(self._get_audio_time(), self._delegate.context)
            if action is None:
                break
            await self._run_action(action)
        if not self._is_closed:
            self._publish_state()

    async def _run_action(self, action: TurnAction) -> None:
        match action:
            case TurnAction.PREPARE_REPLY:
                self._start_reply(partial(self._delegate.prepare_reply, self._controller.build_answer()))
            case TurnAction.PREPARE_PROMPT:
                self._start_reply(self._delegate.prepare_silence_prompt)
            case TurnAction.RELEASE_REPLY if self._reply:
                self._reply.release()
            case TurnAction.CANCEL_REPLY:
                self._cancel_reply()
            case TurnAction.PAUSE_PLAYBACK:
                self._output.pause()
            case TurnAction.RESUME_PLAYBACK:
                self._output.resume()
            case TurnAction.INTERRUPT_REPLY:
                self._cancel_reply()
                if self._controller.transcript.committed_duration:  # the previous answer continues
                    await self._report_errors(self._delegate.mark_reply_unheard())
            case TurnAction.AMEND_ANSWER:
                await self._report_errors(self._amend_answer())
            case TurnAction.REPORT_NO_SPEECH:
                self._delegate.show_notice("No words were heard. Check the microphone, or type your answer.")

    async def _amend_answer(self) -> None:
        if answer := self._controller.begin_amendment():
            try:
                await self._delegate.amend_answer(answer)
            except HotseatError:
                self._controller.rollback_amendment(self._get_audio_time())
                raise

    async def _report_errors(self, operation: Awaitable[None]) -> None:
        try:
            await operation
        except HotseatError as error:
            self._delegate.show_notice(str(error))

    def _start_reply(self, source: ReplySource) -> None:
        self._cancel_reply()
        self._reply = ReplyTask(self._reply_context, source)
        self._reply_tasks.add(self._reply.task)
        self._reply.task.add_done_callback(self._reply_tasks.discard)

    def _cancel_reply(self) -> None:
        if self._reply:
            self._reply.task.cancel()
        self._reply = None
        self._output.clear()

    def _publish_state(self) -> None:
        state = self._controller.state
        activity = Activity.LISTENING
        if state is TurnState.SPEAKING or self._output.is_playing:
            activity = Activity.SPEAKING
        elif state in (TurnState.ENDPOINTED, TurnState.COMMITTING):
            activity = Activity.THINKING
        if (update := (activity, self._controller.activity.is_speaking)) != self._published_activity:
            self._published_activity = update
            self._delegate.show_activity(*update)
        if (text := self._controller.transcript.text) != self._published_text:
            self._published_text = text
            self._delegate.update_transcript(text)
