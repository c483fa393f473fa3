"""MiniLM on ONNX Runtime: one vector for a sentence or an answer."""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from interview.providers.downloads import create_hub_file, fetch_model_file
from interview.providers.onnx_sessions import create_session
from interview.providers.protocols import Vectors

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
MODEL = create_hub_file(
    "sentence model",
    REPOSITORY,
    "onnx/model_quantized.onnx",
    "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
)
TOKENIZER = create_hub_file(
    "sentence model's vocabulary",
    REPOSITORY,
    "tokenizer.json",
    "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
)
MAX_TOKENS = 256  # the length that the model was trained on
CACHED_TEXT_COUNT = 8192


class MiniLM:
    def __init__(self, model_path: Path, tokenizer_path: Path) -> None:
        from threadpoolctl import threadpool_limits
        from tokenizers import Tokenizer

        threadpool_limits(1, "blas")  # numpy's workers would spin after each small product of vectors
        self._session = create_session(model_path, thread_count=1, use_memory_arena=False)
        self._tokenizer = Tokenizer.from_file(str(tokenizer_path))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        self._compute_cached_vector = lru_cache(CACHED_TEXT_COUNT)(self._compute_vector)

    def embed_text(self, text: str) -> Vectors:
        return self._compute_cached_vector(text)

    def _compute_vector(self, text: str) -> Vectors:
        # Never in a batch: the model quantises a batch as a whole, so its neighbours would shift a vector.
        token_ids = np.array([self._tokenizer.encode(text).ids], np.int64)
        inputs = {
            "input_ids": token_ids,
            "attention_mask": np.ones_like(token_ids),
            "token_type_ids": np.zeros_like(token_ids),
        }
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        vector: Vectors = mean / np.linalg.norm(mean)
        return vector


@cache
def load_embedder() -> MiniLM:
    return MiniLM(fetch_model_file(MODEL), fetch_model_file(TOKENIZER))
