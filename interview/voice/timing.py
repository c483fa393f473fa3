"""Every timing of the voice pipeline, in seconds."""

from interview.domain.setup import PauseTolerance

# Audio
INPUT_FRAME_DURATION = 0.032  # one VAD step, and so one tick of the turn controller's clock
OUTPUT_FRAME_DURATION = 0.02
INPUT_STALL_TIMEOUT = 0.5  # without input for this long, silence is substituted
MAX_INPUT_BACKLOG = 1200.0  # of unprocessed audio; more is dropped

# Segmentation
MIN_SILENCE_DURATION = 0.19  # closes a segment and starts its transcription
PREFETCH_SILENCE_DURATION = 0.06  # starts the local STT, which is cancelled if the segment continues
PREFIX_PADDING_DURATION = 0.45  # kept from before the first voiced frame, for soft onsets
MIN_SPEECH_DURATION = 0.09  # anything shorter is a click
SOFT_MAX_SEGMENT_DURATION = 7.0  # after this, one unvoiced frame closes the segment
MAX_SEGMENT_DURATION = 12.0
MAX_BATCH_DURATION = 15.0  # of queued segments that are transcribed together

# Endpointing
MIN_ENDPOINTING_DELAY = 0.68
MAX_ENDPOINTING_DELAY = 3.5
INCOMPLETE_SENTENCE_DELAY = 2.8  # the minimum after "because" or "um"
PREAMBLE_DELAY = 4.0  # after only "okay" or "good question"
CODING_DELAY = 3.0  # the minimum while coding, since people think aloud
MUTED_DELAY = 3.0  # the minimum while muted, which may be only for a cough
TYPING_DELAY = 2.5  # after the last keystroke
PRIOR_PAUSE_DURATION = 0.42  # assumed until the speaker's own pauses are known
MAX_FRAGMENT_DURATION = 1.3  # a shorter segment indicates halting speech
OPENING_TIME_CONSTANT = 8.0  # the extra delay at the start of an answer decays with this
MIN_HESITATION_DURATION = 0.2
HESITATION_WINDOW = 5.0  # a wordless sound this soon after the last word restarts the delay
MIN_NOISE_DURATION = 3.0  # a wordless sound this long is noise, and no longer pauses playback
NOISE_TIMEOUT = 20.0  # the longest that continuous noise defers a reply
DELAY_MULTIPLIERS = {
    PauseTolerance.NORMAL: 1.0,
    PauseTolerance.PATIENT: 1.7,
    PauseTolerance.VERY_PATIENT: 2.6,
}  # unitless

# Replies
PREEMPTIVE_LEAD_TIME = 2.0  # a reply starts this long before it is due: enough for analysis and TTS
FILLER_DELAY = 0.06  # a filler is prepared if the wording takes longer
RETRY_DELAY = 3.0  # after a reply could not be prepared or committed
REPLY_TIMEOUT = 30.0  # from the end of the turn until the reply is committed
PLAYBACK_TIMEOUT = 120.0
MEAN_CHARACTER_DURATION = 0.062  # estimates an utterance's length while it is being synthesized
MAX_CHARACTER_DURATION = 0.09  # the same, in the slowest voice

# Interruptions
MIN_INTERRUPTION_DURATION = 0.22  # of voice, which pauses playback until it is transcribed
MIN_EARLY_INTERRUPTION_DURATION = 0.09  # the same, within EARLY_INTERRUPTION_WINDOW of a reply's start
EARLY_INTERRUPTION_WINDOW = 1.0
MAX_IGNORED_HUM_DURATION = 0.6  # this much humming counts towards neither minimum
MAX_BACKCHANNEL_DURATION = 1.5  # a longer segment is more than "yeah, yeah, I see"
FALSE_INTERRUPTION_TIMEOUT = 0.55  # of silence before playback resumes
PENDING_INTERRUPTION_TIMEOUT = 2.5  # the same, while the sound has no transcription yet
MAX_RESUME_REWIND = 1.5  # back to the last pause between clauses
CONTINUATION_WINDOW = 2.5  # speech this soon after a silent reply continues the answer
MAX_ECHO_DELAY = 1.5  # from playback to the microphone
ECHO_WINDOW = 0.256

# Cut-ins
MAX_ANSWER_DURATION = 90.0  # the interviewer then cuts in at the next pause
CUT_IN_GRACE_PERIOD = 10.0  # and this much later without a pause
UNINTERRUPTIBLE_DURATION = 3.0  # at the start of a cut-in

# Silence before a prompt. Each prompt doubles the next timeout.
SILENCE_TIMEOUT = 15.0
THINKING_SILENCE_TIMEOUT = 45.0
CODING_SILENCE_TIMEOUT = 120.0

# STT and TTS
CLOUD_TIMEOUT = 3.0  # for any one operation, before the fallback takes over
LOCAL_TIMEOUT = 30.0
FLUSH_TIMEOUT = 10.0  # for each pending segment, when the call closes or an answer is typed
STT_CLOSE_TIMEOUT = 0.5

# `hotseat listen`
REPLAY_TRAILING_SILENCE = 12.0  # longer than any endpointing delay plus CONTINUATION_WINDOW
