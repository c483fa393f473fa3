"""python -m benchmarks.listening [words] [interruptions] [voices]"""

import sys

from benchmarks.listening.interruptions import measure_interruptions
from benchmarks.listening.voices import measure_voices
from benchmarks.listening.word_errors import measure_word_errors
from interview.providers.stt.whisper import load_stt
from interview.providers.tts.piper import load_tts

PARTS = {
    "words": lambda: measure_word_errors(load_stt()),
    "interruptions": lambda: measure_interruptions(load_stt(), load_tts()),
    "voices": lambda: measure_voices(load_stt(), load_tts()),
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - PARTS.keys():
        sys.exit(f"Unknown part {unknown.pop()}: choose from {', '.join(PARTS)}.")
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
