"""The local TTS: Piper, a clause at a time."""

import asyncio
import logging
import re
import threading
from collections.abc import AsyncGenerator, Iterable, Iterator

import numpy as np
import yaml

from interview.domain.errors import Unavailable
from interview.providers.speech import OUTPUT_SAMPLE_RATE, Pcm
from interview.providers.tts.vits import VitsModel, VoiceConfig, Waveform
from interview.settings import ASSETS

MIN_CLAUSE_WORDS = 3  # a shorter one sounds clipped when it is spoken alone
MAX_CLAUSE_WORDS = 30  # memory grows with the square of a clause's length
SENTENCE_PAUSE_SECONDS = 0.3
CLAUSE_PAUSE_SECONDS = 0.12
MIN_AUDIBLE_AMPLITUDE = 0.008  # of full scale

log = logging.getLogger(__name__)


def split_clauses(text: str) -> Iterator[str]:
    words: list[str] = []
    for word in text.split():
        words.append(word)
        ends_clause = word[-1] in ",;:" and len(words) >= MIN_CLAUSE_WORDS
        if ends_clause or re.search(r"\w\w[.?!]$", word) or len(words) == MAX_CLAUSE_WORDS:
            yield " ".join(words)
            words = []
    if words:
        yield " ".join(words)


class PiperTTS:
    name = "Piper"

    def __init__(self) -> None:
        entries = yaml.safe_load((ASSETS / "voices.yaml").read_text(encoding="utf-8"))
        self._configs = {key: VoiceConfig(**voice_config) for key, voice_config in entries.items()}
        self._default_key = next(iter(self._configs))
        self._voices = {self._default_key: VitsModel(self._configs[self._default_key])}
        self._load_lock = threading.Lock()
        # One chunk already uses every core, and ONNX Runtime never frees the memory of concurrent runs.
        self._inference_lock = threading.Lock()

    def has_spare_quota(self, text: str) -> bool:
        return True

    async def stream_audio(self, text: str, voice: str) -> AsyncGenerator[Pcm, None]:
        chunks = self.generate_chunks(text, voice)
        while (chunk := await asyncio.to_thread(next, chunks, None)) is not None:
            yield chunk

    def synthesize(self, text: str, voice: str = "") -> Pcm:
        return np.concatenate(list(self.generate_chunks(text, voice)))

    def generate_chunks(self, text: str, voice: str = "") -> Iterator[Pcm]:
        """Yield `text` as audio, blocking. Each clause has no leading silence, and ends with a pause."""
        model = self._load_voice(voice)
        for clause in split_clauses(text):
            for waveform in _trim_silence(self._iterate_with_lock(model.generate_waveforms(clause))):
                yield (waveform.clip(-1, 1) * 32767).astype(np.int16)
            pause_seconds = (
                SENTENCE_PAUSE_SECONDS if clause.endswith((".", "?", "!")) else CLAUSE_PAUSE_SECONDS
            )
            yield np.zeros(int(pause_seconds * OUTPUT_SAMPLE_RATE), np.int16)

    def _iterate_with_lock(self, waveforms: Iterator[Waveform]) -> Iterator[Waveform]:
        while True:
            with self._inference_lock:
                waveform = next(waveforms, None)
            if waveform is None:
                return
            yield waveform

    def _load_voice(self, key: str) -> VitsModel:
        key = key if key in self._configs else self._default_key
        if key not in self._voices:
            with self._load_lock:
                try:
                    self._voices[key] = self._voices.get(key) or VitsModel(self._configs[key])
                except Unavailable as error:
                    log.warning("Using the default voice: %s", error)
                    self._voices[key] = self._voices[self._default_key]
        return self._voices[key]


def _trim_silence(waveforms: Iterable[Waveform]) -> Iterator[Waveform]:
    """Yield `waveforms` without their leading and trailing silence."""
    held_silence: list[Waveform] = []  # empty until the first audible sample
    for waveform in waveforms:
        if len(audible := np.flatnonzero(np.abs(waveform) > MIN_AUDIBLE_AMPLITUDE)):
            yield np.concatenate(
                [*held_silence, waveform[0 if held_silence else audible[0] : audible[-1] + 1]]
            )
            held_silence = [waveform[audible[-1] + 1 :]]
        elif held_silence:
            held_silence.append(waveform)


def load_tts() -> PiperTTS:
    tts = PiperTTS()
    tts.synthesize("Hello.")
    return tts
