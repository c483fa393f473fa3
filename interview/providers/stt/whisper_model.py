"""Whisper base on ONNX Runtime: audio in, greedily decoded tokens out.

A forward pass over many tokens costs far less per token than one pass each. So `generate` takes the previous
transcript of overlapping audio as a draft and verifies it in batches, as in speculative decoding.
The draft changes only the speed: every token is still the most probable one.
"""

import json
import math
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from interview.providers.conversion.whisper import CACHE_NAMES, HEAD_COUNT, HEAD_SIZE
from interview.providers.onnx_sessions import create_session, get_thread_count
from interview.providers.speech import INPUT_SAMPLE_RATE, Pcm

POSITIONS_PER_SECOND = 50
MAX_WINDOW_SECONDS = 30
MAX_DRAFT_BATCH_TOKENS = 16  # tokens after a rejected one are wasted
MAX_DRAFT_SKIP_TOKENS = 4  # after a rejection, the draft is rejoined within this many tokens
FATAL_LOG_SEVERITY = 4

Tensor = NDArray[np.float32]
EncodedAudio = Mapping[str, Tensor]


@dataclass(frozen=True)
class Generation:
    token_ids: list[int]
    confidence: float  # the geometric mean of the tokens' probabilities
    no_speech_probability: float
    sentence_end_probabilities: list[float]  # before each token, and after the last unless it was truncated


@dataclass(frozen=True)
class EncodingTask:
    """An encoder run in the background."""

    future: Future[EncodedAudio]
    run_options: Any

    def cancel(self) -> None:
        self.future.cancel()
        self.run_options.terminate = True  # a run that has started stops after its current operator


class WhisperModel:
    """Thread-safe."""

    def __init__(self, model_directory: Path) -> None:
        from faster_whisper.feature_extractor import FeatureExtractor
        from threadpoolctl import threadpool_limits
        from tokenizers import Tokenizer

        # The encoder's large matrices gain from every core; the decoder's small ones do not.
        self._encoder = create_session(model_directory / "encoder.onnx", get_thread_count())
        self._decoder = create_session(model_directory / "decoder.onnx", max(1, get_thread_count() // 4))
        self._executor = ThreadPoolExecutor(thread_name_prefix="whisper-encoder")
        self._extract_features = FeatureExtractor()
        self._tokenizer = Tokenizer.from_file(str(model_directory / "tokenizer.json"))
        config = json.loads((model_directory / "config.json").read_bytes())
        self._end_id: int = config["eos_token_id"]  # higher ids are special tokens
        self._suppressed_ids = [token for token in config["suppress_tokens"] if token < self._end_id]
        self._suppressed_first_ids = config["begin_suppress_tokens"]
        self._task_ids = self.tokenize("<|startoftranscript|><|en|><|transcribe|><|notimestamps|>")
        self._previous_id, self._no_speech_id = self.tokenize("<|startofprev|><|nocaptions|>")
        self._full_stop_ids = [self.tokenize(mark)[0] for mark in (".", "?", "!", '."')]
        # The spectrogram is one small product, after which NumPy's idle threads would spin for 0.1 s.
        threadpool_limits(1, "blas")

    def tokenize(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def detokenize(self, token_ids: Sequence[int]) -> str:
        return str(self._tokenizer.decode(list(token_ids)))

    def start_encoding(self, pcm: Pcm, window_seconds: float) -> EncodingTask:
        """Run `encode` in the background."""
        from onnxruntime import RunOptions

        run_options = RunOptions()
        run_options.log_severity_level = FATAL_LOG_SEVERITY  # a cancelled run would be logged as an error
        return EncodingTask(self._executor.submit(self.encode, pcm, window_seconds, run_options), run_options)

    def encode(self, pcm: Pcm, window_seconds: float, run_options: Any = None) -> EncodedAudio:
        """Encode `pcm`, padded with silence or truncated to `window_seconds`."""
        position_count = int(min(window_seconds, MAX_WINDOW_SECONDS) * POSITIONS_PER_SECOND)
        window = np.zeros(position_count * INPUT_SAMPLE_RATE // POSITIONS_PER_SECOND, np.float32)
        window[: len(pcm)] = pcm[: len(window)] / 32768
        features = self._extract_features(window, padding=0)[None]
        inputs = {"features": features, "positions": _create_range(0, position_count)}
        outputs = self._encoder.run(None, inputs, run_options)
        return {f"cross.{name}": output for name, output in zip(CACHE_NAMES, outputs, strict=True)}

    def generate(
        self, audio: EncodedAudio, prompt_ids: Sequence[int], max_tokens: int, draft_ids: Sequence[int] = ()
    ) -> Generation:
        """Decode up to `max_tokens`. `prompt_ids` precede the audio; `draft_ids` predict the result."""
        pending = [self._previous_id, *prompt_ids, *self._task_ids] if prompt_ids else self._task_ids
        cache = [np.zeros((1, HEAD_COUNT, 0, HEAD_SIZE), np.float32)] * len(CACHE_NAMES)
        token_ids: list[int] = []
        sentence_end_probabilities = []
        log_probability = no_speech_probability = 0.0
        draft = [token for token in draft_ids if token < self._end_id]
        guesses = draft[:MAX_DRAFT_BATCH_TOKENS]
        while len(token_ids) < max_tokens:
            indices = [*range(len(pending) - 1, len(pending) + len(guesses))]
            if not token_ids:
                indices.append(len(pending) - len(self._task_ids))
            logits, cache = self._run_decoder(audio, cache, [*pending, *guesses], indices)
            if not token_ids:
                no_speech_probability = float(_compute_softmax(logits[-1])[self._no_speech_id])
            accepted_count = 0
            for step_logits, guess in zip(logits, [*guesses, None], strict=False):
                probabilities = self._compute_probabilities(step_logits, is_first=not token_ids)
                token_id = int(probabilities.argmax())
                log_probability += math.log(probabilities[token_id])
                sentence_end_probabilities.append(self._estimate_sentence_end(probabilities))
                token_ids.append(token_id)
                if token_id != guess:
                    break
                accepted_count += 1
            if token_ids[-1] == self._end_id:
                token_ids.pop()
                break
            cache_length = cache[0].shape[2] - len(guesses) + accepted_count
            cache = [tensor[:, :, :cache_length] for tensor in cache]
            pending, draft, guesses = token_ids[-1:], draft[accepted_count:], []
            if token_ids[-1] in draft[:MAX_DRAFT_SKIP_TOKENS]:
                draft = draft[draft.index(token_ids[-1]) + 1 :]
                guesses = draft[:MAX_DRAFT_BATCH_TOKENS]
        confidence = math.exp(log_probability / max(1, len(token_ids)))
        return Generation(token_ids, confidence, no_speech_probability, sentence_end_probabilities)

    def _run_decoder(
        self, audio: EncodedAudio, cache: list[Tensor], token_ids: list[int], logit_indices: list[int]
    ) -> tuple[Tensor, list[Tensor]]:
        start = cache[0].shape[2]
        inputs = {
            "token_ids": np.array([token_ids], np.int64),
            "positions": _create_range(start, start + len(token_ids)),
            "logit_indices": np.array(logit_indices, np.int64),
        }
        past = {f"past.{name}": tensor for name, tensor in zip(CACHE_NAMES, cache, strict=True)}
        logits, *present = self._decoder.run(None, {**inputs, **past, **audio})
        return logits[0], present

    def _compute_probabilities(self, logits: Tensor, is_first: bool) -> Tensor:
        logits[self._suppressed_ids] = -np.inf
        if is_first:
            logits[self._suppressed_first_ids] = -np.inf
        return _compute_softmax(logits[: self._end_id + 1])

    def _estimate_sentence_end(self, probabilities: Tensor) -> float:
        # Whisper sometimes omits the full stop. A confident end-of-text then means the same.
        return float(probabilities[self._full_stop_ids].sum() + probabilities[self._end_id] ** 3)


def _create_range(start: int, stop: int) -> NDArray[np.int64]:
    return np.arange(start, stop, dtype=np.int64)


def _compute_softmax(logits: Tensor) -> Tensor:
    weights: Tensor = np.exp(logits - logits.max())
    weights /= weights.sum()
    return weights
