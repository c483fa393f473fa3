"""Endpointing: how long a silence must last to end the candidate's turn.

The speaker's own pauses set the scale, and evidence of an incomplete sentence lengthens it.
"""

import math
from collections.abc import Iterable, Sequence

from interview.domain.setup import PauseTolerance
from interview.voice import lexical_cues, timing
from interview.voice.delegate import TurnContext
from interview.voice.speech_activity import SpeechActivity
from interview.voice.transcript_buffer import TranscriptBuffer

MAX_RECENT_PAUSES = 60
PRIOR_WEIGHT = 2  # `timing.PRIOR_PAUSE_DURATION` counts as this many observed pauses
PRIOR_LOG_DEVIATION = 0.55
P90_Z_SCORE = 1.3
PAUSE_SCALE = 1.3
PAUSE_EXPONENT = 1.25  # slow speakers are also less regular

INCOMPLETE_PROBABILITY = 0.3  # at or below this sentence-end probability, incompleteness is 1
# The sentence-end probabilities assumed for an STT that reports only punctuation.
PUNCTUATED_PROBABILITY = 0.9
UNPUNCTUATED_PROBABILITY = 0.5
INCOMPLETENESS_WEIGHT = 1.3
FRAGMENT_WEIGHT = 0.2
OPENING_WEIGHT = 0.3


class Endpointer:
    """Tracks one speaker's pauses, and computes the deadlines for a reply, a cut-in and a silence prompt."""

    def __init__(self, activity: SpeechActivity, patience: PauseTolerance, allow_cut_in: bool) -> None:
        self.is_muted = False
        self.last_keystroke = -math.inf
        self.idle_since = 0.0
        self.prompt_count = 0  # silence prompts since the last word
        self._activity = activity
        self._multiplier = timing.DELAY_MULTIPLIERS[patience]
        self._max_answer_duration = (
            timing.MAX_ANSWER_DURATION * self._multiplier if allow_cut_in else math.inf
        )
        self._pause_durations: list[float] = []
        self._delay = 0.0

    def update_delay(
        self, transcript: TranscriptBuffer, pauses: Iterable[float], context: TurnContext
    ) -> None:
        """Recompute the delay after `transcript` has changed. `pauses` are the newly observed ones."""
        if not context.is_coding:
            self._pause_durations += [
                min(pause, timing.MAX_ENDPOINTING_DELAY)
                for pause in pauses
                if pause >= timing.MIN_SILENCE_DURATION
            ]
        self._delay = compute_endpointing_delay(transcript, self._pause_durations, context.question)

    def compute_reply_deadline(self, transcript: TranscriptBuffer, context: TurnContext) -> float:
        delay = self._delay
        if context.is_coding:
            delay = max(delay, timing.CODING_DELAY)
        if self.is_muted:
            delay = max(delay, timing.MUTED_DELAY)
        last_word_end = transcript.segments[-1].end
        last_sound_end = min(self._activity.last_sound_end, last_word_end + timing.HESITATION_WINDOW)
        silence_start = max(last_word_end, last_sound_end)
        return max(silence_start + self._multiplier * delay, self.last_keystroke + timing.TYPING_DELAY)

    def should_prompt(self, now: float, context: TurnContext) -> bool:
        timeout = timing.THINKING_SILENCE_TIMEOUT if context.is_thinking else timing.SILENCE_TIMEOUT
        if context.is_coding:
            timeout = timing.CODING_SILENCE_TIMEOUT
        silence_duration = now - max(self.idle_since, self.last_keystroke)
        is_overdue = silence_duration >= timeout * self._multiplier * 2**self.prompt_count
        return is_overdue and not self._activity.pending

    def should_cut_in(self, transcript: TranscriptBuffer, context: TurnContext) -> bool:
        return transcript.duration >= self._max_answer_duration and not context.is_coding

    def has_grace_period_expired(self, transcript: TranscriptBuffer) -> bool:
        return transcript.duration >= self._max_answer_duration + timing.CUT_IN_GRACE_PERIOD

    def has_noise_timed_out(self, transcript: TranscriptBuffer, now: float) -> bool:
        is_continuous = not any(segment.is_closed for segment in self._activity.pending)
        return is_continuous and now - transcript.segments[-1].end > timing.NOISE_TIMEOUT


def compute_endpointing_delay(
    transcript: TranscriptBuffer, pause_durations: Sequence[float], question: str = ""
) -> float:
    """Return the seconds of silence that end the turn, scaled by the speaker's `pause_durations`."""
    if not transcript.committed_duration and lexical_cues.is_preamble(transcript.text):
        return timing.PREAMBLE_DELAY
    if lexical_cues.has_closing_phrase(transcript.text) and not transcript.is_hesitating:
        return timing.MIN_ENDPOINTING_DELAY
    incompleteness = _estimate_incompleteness(transcript)
    delay = PAUSE_SCALE * _estimate_p90_pause(pause_durations) ** PAUSE_EXPONENT
    delay *= 1 + INCOMPLETENESS_WEIGHT * incompleteness
    if len(transcript.segments) > 1 and transcript.segments[-1].duration < timing.MAX_FRAGMENT_DURATION:
        delay *= 1 + FRAGMENT_WEIGHT
    if not lexical_cues.is_closed_question(question):
        answer_duration = transcript.committed_duration + transcript.duration
        delay *= 1 + OPENING_WEIGHT * math.exp(-answer_duration / timing.OPENING_TIME_CONSTANT)
    min_delay = timing.INCOMPLETE_SENTENCE_DELAY if incompleteness == 1 else timing.MIN_ENDPOINTING_DELAY
    return min(max(delay, min_delay), timing.MAX_ENDPOINTING_DELAY)


def _estimate_p90_pause(pause_durations: Sequence[float]) -> float:
    """Fit a log-normal distribution to `pause_durations`, with a typical speaker as the prior."""
    logs = [math.log(pause) for pause in pause_durations[-MAX_RECENT_PAUSES:]]
    mean = (sum(logs) + PRIOR_WEIGHT * math.log(timing.PRIOR_PAUSE_DURATION)) / (len(logs) + PRIOR_WEIGHT)
    squared_error = sum((value - mean) ** 2 for value in logs) + 2 * PRIOR_WEIGHT * PRIOR_LOG_DEVIATION**2
    deviation = math.sqrt(squared_error / (len(logs) + 2 * PRIOR_WEIGHT))
    return math.exp(mean + P90_Z_SCORE * deviation)


def _estimate_incompleteness(transcript: TranscriptBuffer) -> float:
    """Return 0 for a sentence that is certainly complete, up to 1 for one that is not."""
    if transcript.is_hesitating or lexical_cues.has_dangling_word(transcript.text):
        return 1
    probability = transcript.segments[-1].transcription.sentence_end_probability
    if probability is None:
        is_punctuated = transcript.text.rstrip("\"'”").endswith((".", "?", "!"))
        probability = PUNCTUATED_PROBABILITY if is_punctuated else UNPUNCTUATED_PROBABILITY
    return min(1, (1 - probability) / (1 - INCOMPLETE_PROBABILITY))
