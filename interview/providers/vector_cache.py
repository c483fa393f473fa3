"""Embeddings of fixed content, cached on disk because computing them takes seconds at every start."""

import json
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

import numpy as np

from interview.domain.errors import Unavailable
from interview.providers.conversion.cache import ensure_converted
from interview.providers.protocols import Embedder, Vectors


def load_vectors(embedder: Embedder, texts: Sequence[str]) -> Vectors:
    """Return one row for each of `texts`, which must not be empty. Never pass a user's text: it is cached."""

    def compute_vectors() -> Vectors:
        return np.array([embedder.embed_text(text) for text in texts])

    def write_vectors(output_path: Path) -> None:
        np.save(output_path, compute_vectors())

    digest = sha256(json.dumps(texts).encode())
    digest.update(embedder.embed_text(texts[0]).tobytes())  # differs for another model or runtime
    try:
        path = ensure_converted(
            "table of sentence vectors", f"vectors-{digest.hexdigest()[:16]}.npy", write_vectors
        )
    except Unavailable:  # the cache directory is read-only or full
        return compute_vectors()
    vectors: Vectors = np.load(path)
    return vectors
