"""The turn-taking state machine. It takes events and the time, returns actions, and does no I/O."""

import math
from enum import Enum, auto

from interview.domain.setup import PauseTolerance
from interview.domain.speech import SpokenAnswer
from interview.providers.speech import Transcription
from interview.voice import lexical_cues, timing
from interview.voice.delegate import TurnContext
from interview.voice.endpointing import Endpointer
from interview.voice.interruption import InterruptionDetector
from interview.voice.segmenter import SpeechSegment
from interview.voice.speech_activity import SpeechActivity
from interview.voice.transcript_buffer import TranscribedSegment, TranscriptBuffer
from interview.voice.uncommitted_speech import UncommittedSpeech


class TurnState(Enum):
    LISTENING = auto()
    ENDPOINTED = auto()  # a reply is due but nothing is stored, so more speech simply cancels it
    COMMITTING = auto()  # the answer and the reply are being stored
    SPEAKING = auto()
    PAUSED = auto()  # playback waits for the transcription of a possible interruption


class TurnAction(Enum):
    PREPARE_REPLY = auto()  # to the transcript so far, replacing any earlier reply
    PREPARE_PROMPT = auto()  # for a long silence
    RELEASE_REPLY = auto()  # commit and play what was prepared
    CANCEL_REPLY = auto()
    PAUSE_PLAYBACK = auto()
    RESUME_PLAYBACK = auto()
    INTERRUPT_REPLY = auto()  # the candidate has taken the turn
    AMEND_ANSWER = auto()  # the answer that was cut into has grown, so store it again
    REPORT_NO_SPEECH = auto()  # the user ended a turn that has no words


class TurnController:
    def __init__(self, patience: PauseTolerance = PauseTolerance.NORMAL, allow_cut_in: bool = True) -> None:
        self.state = TurnState.LISTENING
        self.activity = SpeechActivity()
        self.endpointer = Endpointer(self.activity, patience, allow_cut_in)
        self._interruptions = InterruptionDetector(self.activity)
        self._speech = UncommittedSpeech()
        self._context = TurnContext()
        self._state_since = 0.0
        self._retry_at = -math.inf
        self._prepared_segment_count: int | None = None  # covered by the prepared reply; 0 for a prompt
        self._is_end_requested = False
        self._is_over_time_limit = False

    @property
    def transcript(self) -> TranscriptBuffer:
        return self._speech.transcript

    @property
    def is_reply_stale(self) -> bool:
        return self._prepared_segment_count != len(self.transcript.segments)

    @property
    def _is_replying(self) -> bool:
        return self.state in (TurnState.COMMITTING, TurnState.SPEAKING, TurnState.PAUSED)

    @property
    def _is_cut_in(self) -> bool:
        return self._is_over_time_limit and not self._is_end_requested

    def build_answer(self) -> SpokenAnswer:
        return self.transcript.build_answer(self._is_cut_in)

    # Events from the candidate

    def on_segment(self, segment: SpeechSegment) -> None:
        self.activity.update_segment(segment, self._is_replying)

    def on_transcription(
        self, segment: SpeechSegment, transcription: Transcription, is_question_heard: bool = True
    ) -> None:
        overlaps_reply = self.activity.pending[segment] or self._is_replying
        preceding_pause = segment.start - self.activity.last_transcribed_end
        self.activity.resolve_segment(segment, transcription)
        transcribed = TranscribedSegment(segment.start, segment.end, transcription, segment.inner_pauses)
        if self._interruptions.overlaps_cut_in(segment):  # a speaker takes a moment to stop
            if not lexical_cues.is_hum(transcription.text):
                self._speech.extend_previous_answer(transcribed)
            return
        if not self.transcript.segments:
            is_question_heard &= self.state is not TurnState.COMMITTING
            voiced_duration = segment.voiced_duration
            if not lexical_cues.starts_turn(
                transcription, voiced_duration, overlaps_reply, is_question_heard
            ):
                return
            is_soon = segment.start - self.endpointer.idle_since <= timing.CONTINUATION_WINDOW
            is_continuation = not is_question_heard if overlaps_reply else is_soon
            if is_continuation:
                self._speech.continue_previous_answer()
        pauses = segment.inner_pauses
        if self.transcript.segments or self.transcript.committed_duration:
            pauses = (preceding_pause, *pauses)
        if transcription.text:
            self.transcript.append(transcribed)
            self.endpointer.prompt_count = 0
        elif timing.MIN_HESITATION_DURATION <= segment.voiced_duration < timing.MIN_NOISE_DURATION:
            self.transcript.is_hesitating = True
        self.endpointer.update_delay(self.transcript, pauses, self._context)

    def on_end_requested(self) -> None:
        self._is_end_requested = True

    # Commits that no reply makes: a typed answer, a closing call, an amendment

    def begin_commit(self, now: float) -> SpokenAnswer | None:
        """Return the uncommitted speech, if any. The caller must cancel any prepared reply."""
        answer = self.transcript.build_answer() if self.transcript.segments else None
        self._speech.begin_commit()
        self._interruptions.end_cut_in()
        self._prepared_segment_count = None
        self._is_end_requested = False
        self.endpointer.prompt_count = 0
        if self.state is TurnState.ENDPOINTED:
            self._set_state(TurnState.LISTENING, now)
        return answer

    def rollback_commit(self, now: float) -> None:
        self._speech.rollback_commit()
        self._retry_at = now + timing.RETRY_DELAY

    def begin_amendment(self) -> SpokenAnswer | None:
        """Return the whole answer that was cut into, if part of it is not yet stored."""
        return self._speech.begin_amendment() if self._can_amend() else None

    def rollback_amendment(self, now: float) -> None:
        self._speech.rollback_amendment()
        self._retry_at = now + timing.RETRY_DELAY

    # Events from the reply

    def on_reply_committing(self, now: float) -> None:
        if self._is_cut_in:
            self._interruptions.begin_cut_in(now)
        self._speech.begin_commit()
        self._speech.allow_continuation()
        self._is_end_requested = False
        self._set_state(TurnState.COMMITTING, now)

    def on_reply_started(self, now: float) -> None:
        if self.state is not TurnState.COMMITTING:
            self._speech.forbid_continuation()
        self._interruptions.reply_start = now
        self._prepared_segment_count = None
        self._set_state(TurnState.SPEAKING, now)

    def on_reply_finished(self, now: float) -> None:
        """Handle a reply that played to its end, or was committed with no utterance."""
        if self.state is not TurnState.COMMITTING:
            self._speech.forbid_continuation()
            if not self.transcript.segments:
                self.transcript.question_end = now
        self._start_listening(now)

    def on_reply_failed(self, now: float) -> None:
        if self.state is TurnState.COMMITTING and self._speech.has_continuable_answer:
            self._speech.rollback_commit()
        self._retry_at = now + timing.RETRY_DELAY
        self._interruptions.end_cut_in()
        self._start_listening(now)

    # Transitions

    def get_next_action(self, now: float, context: TurnContext) -> TurnAction | None:
        """Advance the state machine. Call it until it returns None."""
        self._context = context
        if self._can_amend() and now >= self._retry_at:
            return TurnAction.AMEND_ANSWER
        if self._is_end_requested and not self.activity.pending and not self.transcript.segments:
            self._is_end_requested = False
            if self.state is TurnState.LISTENING:
                return TurnAction.REPORT_NO_SPEECH
        match self.state:
            case TurnState.LISTENING if not context.has_ended:
                return self._advance_answer(now) if self.transcript.segments else self._advance_silence(now)
            case TurnState.ENDPOINTED | TurnState.COMMITTING if (
                now - self._state_since > timing.REPLY_TIMEOUT
            ):
                self.on_reply_failed(now)
                return TurnAction.CANCEL_REPLY
            case TurnState.ENDPOINTED if self.is_reply_stale or self._has_speech_resumed(now):
                self._start_listening(now)
                return TurnAction.CANCEL_REPLY
            case TurnState.SPEAKING | TurnState.PAUSED:
                return self._advance_playback(now)
        return None

    def _advance_answer(self, now: float) -> TurnAction | None:
        self._is_over_time_limit = self.endpointer.should_cut_in(self.transcript, self._context)
        if self._prepared_segment_count is not None and self._has_speech_resumed(now):
            self._prepared_segment_count = None  # frees the CPU for STT
            return TurnAction.CANCEL_REPLY
        if now < self._retry_at or (self.activity.pending and not self._should_speak_over(now)):
            return None
        deadline = self.endpointer.compute_reply_deadline(self.transcript, self._context)
        if self._is_end_requested or self._is_over_time_limit:
            deadline = now
        if self.is_reply_stale and now >= deadline - timing.PREEMPTIVE_LEAD_TIME:
            self._prepared_segment_count = len(self.transcript.segments)
            return TurnAction.PREPARE_REPLY
        if now < deadline:
            return None
        self._set_state(TurnState.ENDPOINTED, now)
        return TurnAction.RELEASE_REPLY

    def _advance_silence(self, now: float) -> TurnAction | None:
        if self._prepared_segment_count == 0:
            self._set_state(TurnState.ENDPOINTED, now)
            return TurnAction.RELEASE_REPLY
        if not self.endpointer.should_prompt(now, self._context):
            return None
        self.endpointer.prompt_count += 1
        self._prepared_segment_count = 0
        return TurnAction.PREPARE_PROMPT

    def _advance_playback(self, now: float) -> TurnAction | None:
        if self.transcript.segments or now - self._interruptions.reply_start > timing.PLAYBACK_TIMEOUT:
            self._start_listening(now)
            return TurnAction.INTERRUPT_REPLY
        if self.state is TurnState.SPEAKING and self._interruptions.should_pause(now):
            self._set_state(TurnState.PAUSED, now)
            return TurnAction.PAUSE_PLAYBACK
        if self.state is TurnState.PAUSED and self._interruptions.should_resume(now):
            self._set_state(TurnState.SPEAKING, now)
            return TurnAction.RESUME_PLAYBACK
        return None

    def _can_amend(self) -> bool:
        return self._speech.needs_amendment and self.state is not TurnState.COMMITTING

    def _should_speak_over(self, now: float) -> bool:
        if self._is_over_time_limit and self.endpointer.has_grace_period_expired(self.transcript):
            return not self._is_end_requested
        return self.endpointer.has_noise_timed_out(self.transcript, now)

    def _has_speech_resumed(self, now: float) -> bool:
        return self.activity.is_speaking and not (self.transcript.segments and self._should_speak_over(now))

    def _start_listening(self, now: float) -> None:
        self.endpointer.idle_since = now
        self._prepared_segment_count = None
        self._is_over_time_limit = False
        self._set_state(TurnState.LISTENING, now)

    def _set_state(self, state: TurnState, now: float) -> None:
        self.state = state
        self._state_since = now
