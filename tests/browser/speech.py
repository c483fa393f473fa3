"""A synthetic candidate, in a voice that the default interviewer does not use."""

import io
import wave
from functools import cache

import numpy as np

from interview.providers.speech import OUTPUT_SAMPLE_RATE
from interview.providers.tts.piper import load_tts, split_clauses

VOICE = "kristin"


@cache
def load_candidate_tts():
    tts = load_tts()
    tts.synthesize("Hello.", VOICE)
    return tts


def encode_wav(pcm, rate=OUTPUT_SAMPLE_RATE):
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, rate, 0, "NONE", ""))
        writer.writeframes(pcm.astype("<i2").tobytes())
    return file.getvalue()


def synthesize_wav(text, leading_silence_seconds=0):
    silence = np.zeros(int(leading_silence_seconds * OUTPUT_SAMPLE_RATE), np.int16)
    clauses = [load_candidate_tts().synthesize(clause, VOICE) for clause in split_clauses(text)]
    return encode_wav(np.concatenate([silence, *clauses]))
