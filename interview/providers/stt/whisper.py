"""The local STT: Whisper base, on windows only a little longer than the speech."""

import asyncio
import re
import zlib
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from interview.providers.conversion.whisper import fetch_whisper
from interview.providers.speech import INPUT_SAMPLE_RATE, Pcm, Transcription
from interview.providers.stt.hints import apply_terms, find_near_misses
from interview.providers.stt.whisper_model import (
    MAX_WINDOW_SECONDS,
    EncodedAudio,
    EncodingTask,
    Generation,
    WhisperModel,
)

PADDING_SECONDS = 3  # with less silence after the speech, the model repeats itself
MIN_WINDOW_SECONDS = 6
MAX_PASSAGE_SECONDS = 11  # consecutive segments are transcribed together, up to this length
FRAGMENT_SECONDS = 2  # a shorter segment is unreliable alone, so it may extend the passage by this much
MAX_HESITATION_SECONDS = 1.3  # an "um", with the silence around it
MAX_TOKENS_PER_SECOND = 8
MAX_OUTPUT_TOKENS = 224
MAX_CONTEXT_CHARACTERS = 100
MAX_PROMPT_TOKENS = 100
STYLE_PROMPT = "Well, let me explain."  # replaces an unpunctuated prompt, whose style the model would copy
MAX_DROPPED_WORDS = 1  # a longer passage may lose this many words and still count as complete
MAX_COMPRESSION_RATIO = 2.0  # text that compresses better is a repetition loop
# OpenAI's test for silence: a no-speech probability above the first, and a confidence below the second.
NO_SPEECH_THRESHOLD = 0.6
MIN_CONFIDENCE = 0.37

_REPEATED_WORDS = re.compile(r"\b((?:\S+ ){4,20}?)\1")


class WhisperSTT:
    name = "Whisper"

    def __init__(self, model: WhisperModel) -> None:
        self._model = model

    async def open_stream(self, terms: Sequence[str]) -> "WhisperStream":
        return WhisperStream(self, terms)

    def start_encoding(self, pcm: Pcm) -> EncodingTask:
        return self._model.start_encoding(pcm, _compute_window_seconds(pcm))

    def transcribe(
        self,
        pcm: Pcm,
        context: str = "",
        terms: Sequence[str] = (),
        draft: str = "",
        encoding: EncodingTask | None = None,
    ) -> Transcription:
        """Transcribe up to 30 s of `pcm`, blocking.

        `context` precedes it, `draft` guesses how it starts, and `encoding` was started on the same speech.
        """
        duration = len(pcm) / INPUT_SAMPLE_RATE
        audio = (
            encoding.future.result() if encoding else self._model.encode(pcm, _compute_window_seconds(pcm))
        )
        decode = partial(self._decode, min(MAX_OUTPUT_TOKENS, int((duration + 1) * MAX_TOKENS_PER_SECOND)))
        prompt = _build_prompt(context)
        result = decode(audio, prompt, draft)
        if _has_repetition_loop(result.text):
            audio = self._model.encode(pcm, MAX_WINDOW_SECONDS)
            result = decode(audio, "", draft)
            result = replace(result, text=re.sub(r"(.{2,80}?)\1{3,}.*", r"\1", result.text).strip())
        elif " " in result.text and result.text.lower().rstrip(".") in prompt.lower():
            result = decode(audio, "", "")  # the model may only have copied its prompt
        if not prompt and result.text[-1:].isalnum():
            result = _restore_punctuation(result, decode(audio, STYLE_PROMPT, result.text))
        if near_misses := find_near_misses(result.text, terms):
            hint = f"{', '.join(dict.fromkeys(near_misses.values()))}."
            hinted = decode(audio, hint, apply_terms(result.text, near_misses, hint))
            result = replace(result, text=apply_terms(result.text, near_misses, hinted.text))
        return result

    def _decode(self, max_tokens: int, audio: EncodedAudio, prompt: str, draft: str) -> Transcription:
        prompt_ids = self._model.tokenize(f" {prompt}")[-MAX_PROMPT_TOKENS:] if prompt else []
        # More speech follows the draft, so its final punctuation is no guide.
        draft_ids = self._model.tokenize(f" {draft.rstrip('.,?!-')}") if draft else []
        generation = self._model.generate(audio, prompt_ids, max_tokens, draft_ids)
        text = self._model.detokenize(generation.token_ids).strip()
        is_silence = (
            generation.no_speech_probability > NO_SPEECH_THRESHOLD and generation.confidence < MIN_CONFIDENCE
        )
        if is_silence or not _has_words(text):
            return Transcription("")
        probability = self._get_sentence_end_probability(generation)
        return Transcription(text, generation.confidence, sentence_end_probability=probability)

    def _get_sentence_end_probability(self, generation: Generation) -> float | None:
        """Return the model's probability of a full stop after the last word, which reflects prosody too."""
        index = len(generation.token_ids)
        while index and not _has_words(self._model.detokenize([generation.token_ids[index - 1]])):
            index -= 1
        probabilities = generation.sentence_end_probabilities
        return probabilities[index] if 0 < index < len(probabilities) else None


class WhisperStream:
    """Transcribes each segment together with the preceding few, since a short one alone is unreliable."""

    def __init__(self, stt: WhisperSTT, terms: Sequence[str]) -> None:
        self._stt = stt
        self._terms = terms
        self._passage_pcm: Pcm = np.zeros(0, np.int16)
        self._passage_text = ""
        self._encoding: EncodingTask | None = None
        self._encoding_has_passage = False

    async def feed(self, pcm: Pcm) -> None:
        pass

    def prefetch(self, pcm: Pcm, previous_text: str) -> None:
        self._encoding_has_passage = self._continues_passage(pcm, previous_text)
        if self._encoding_has_passage:
            pcm = np.concatenate([self._passage_pcm, pcm])
        self._encoding = self._stt.start_encoding(pcm)

    def cancel_prefetch(self) -> None:
        if self._encoding:
            self._encoding.cancel()
        self._encoding = None

    async def transcribe(self, pcm: Pcm, previous_text: str) -> Transcription:
        duration = len(pcm) / INPUT_SAMPLE_RATE
        continues_passage = self._continues_passage(pcm, previous_text)
        if continues_passage != self._encoding_has_passage:
            self.cancel_prefetch()
        encoding, self._encoding = self._encoding, None
        if not continues_passage:
            self._reset_passage()
        passage_pcm = np.concatenate([self._passage_pcm, pcm])
        draft = self._passage_text
        context = previous_text.removesuffix(draft).strip()
        result = await asyncio.to_thread(
            self._stt.transcribe, passage_pcm, context, self._terms, draft, encoding
        )
        if not _adds_words(result.text, draft):
            # Either the segment has no words or the model skipped them. Transcribing it alone shows which.
            if not draft or duration < MAX_HESITATION_SECONDS:
                return Transcription("")
            self._reset_passage()
            return await self.transcribe(pcm, previous_text)
        self._passage_pcm, self._passage_text = passage_pcm, result.text
        return replace(result, replaced_text=draft)

    async def close(self) -> None:
        self.cancel_prefetch()

    def _continues_passage(self, pcm: Pcm, previous_text: str) -> bool:
        duration = len(pcm) / INPUT_SAMPLE_RATE
        max_duration = MAX_PASSAGE_SECONDS + (FRAGMENT_SECONDS if duration < FRAGMENT_SECONDS else 0)
        is_too_long = len(self._passage_pcm) / INPUT_SAMPLE_RATE + duration > max_duration
        return not is_too_long and previous_text.endswith(self._passage_text)

    def _reset_passage(self) -> None:
        self._passage_pcm = self._passage_pcm[:0]
        self._passage_text = ""


def load_stt() -> WhisperSTT:
    stt = WhisperSTT(WhisperModel(fetch_whisper()))
    stt.transcribe(np.zeros(INPUT_SAMPLE_RATE // 10, np.int16))  # warm-up
    return stt


def _compute_window_seconds(pcm: Pcm) -> float:
    return max(len(pcm) / INPUT_SAMPLE_RATE + PADDING_SECONDS, MIN_WINDOW_SECONDS)


def _build_prompt(context: str) -> str:
    if len(context) > MAX_CONTEXT_CHARACTERS:
        context = context[-MAX_CONTEXT_CHARACTERS:].partition(" ")[2]
    return STYLE_PROMPT if context and not re.search("[.,?]", context) else context


def _restore_punctuation(unprompted: Transcription, prompted: Transcription) -> Transcription:
    """With no prompt, Whisper may omit the full stop. A prompt restores it, but can lose words."""
    unprompted_words, prompted_words = _split_words(unprompted.text), _split_words(prompted.text)
    if prompted_words == unprompted_words:
        return prompted
    if prompted_words[-1:] == unprompted_words[-1:]:
        return replace(unprompted, sentence_end_probability=prompted.sentence_end_probability)
    return unprompted


def _adds_words(text: str, previous_text: str) -> bool:
    words, previous_words = _split_words(text), _split_words(previous_text)
    if len(words) > len(previous_words):
        return True
    is_complete = len(words) >= len(previous_words) - MAX_DROPPED_WORDS
    return is_complete and words[-1:] not in ([], previous_words[-1:])


def _split_words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def _has_words(text: str) -> bool:
    return any(map(str.isalnum, text))


def _has_repetition_loop(text: str) -> bool:
    compression_ratio = len(text) / len(zlib.compress(text.encode()))
    return compression_ratio > MAX_COMPRESSION_RATIO or _REPEATED_WORDS.search(text) is not None
