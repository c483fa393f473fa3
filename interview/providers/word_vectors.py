"""MiniLM's input embeddings as static word vectors. The transformer is not run, so lookups are fast."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from interview.providers.downloads import fetch_model_file
from interview.providers.embedding import MODEL, TOKENIZER
from interview.providers.protocols import Vectors

VECTOR_WIDTH = 384
# The uint8 tensor `embeddings.word_embeddings.weight_quantized`. The file's checksum fixes its offset,
# and reading it directly avoids importing `onnx`, which takes longer than reading a resume.
TABLE_OFFSET = 288_599
TABLE_SHAPE = (30_522, VECTOR_WIDTH)
TABLE_ZERO_POINT = 128
VECTOR_NORM = 6  # the scale that the labellers were fitted on


class WordVectors:
    def __init__(self, model_path: Path, tokenizer_path: Path) -> None:
        from tokenizers import Tokenizer

        self._table = np.fromfile(model_path, np.uint8, TABLE_SHAPE[0] * VECTOR_WIDTH, offset=TABLE_OFFSET)
        self._table = self._table.reshape(TABLE_SHAPE)
        self._tokenizer = Tokenizer.from_file(str(tokenizer_path))
        self._tokenizer.no_padding()
        self._get_piece_ids = lru_cache(maxsize=1 << 15)(self._tokenize_word)

    def embed_words(self, words: Sequence[str]) -> Vectors:
        """Return a row for each of `words`: the mean of its word pieces' vectors, each of equal norm."""
        piece_ids = [self._get_piece_ids(word) for word in words]
        counts = np.array([len(ids) for ids in piece_ids])
        pieces = self._table[[piece_id for ids in piece_ids for piece_id in ids]].astype(np.float32)
        pieces -= TABLE_ZERO_POINT
        pieces *= VECTOR_NORM / np.linalg.norm(pieces, axis=1, keepdims=True)
        sums = np.add.reduceat(pieces, counts.cumsum() - counts)
        return np.asarray(sums / counts[:, None].astype(np.float32), np.float32)

    def _tokenize_word(self, word: str) -> list[int]:
        # A tab has no pieces.
        piece_ids: list[int] = self._tokenizer.encode(word, add_special_tokens=False).ids
        return piece_ids or list(self._tokenizer.encode("[SEP]", add_special_tokens=False).ids)


def load_word_vectors() -> WordVectors:
    return WordVectors(fetch_model_file(MODEL), fetch_model_file(TOKENIZER))
