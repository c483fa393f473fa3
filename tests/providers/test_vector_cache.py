import numpy as np
import pytest

from interview.providers.vector_cache import load_vectors

TEXTS = ["a", "bb", "ccc"]


class CountingEmbedder:
    def __init__(self, offset=0):
        self.offset = offset
        self.call_count = 0

    def embed_text(self, text):
        self.call_count += 1
        return np.array([len(text), self.offset], np.float32)


@pytest.fixture(autouse=True)
def cache_directory(tmp_path, configure):
    configure(HOTSEAT_CACHE=tmp_path / "cache")
    return tmp_path / "cache"


def test_second_load_embeds_only_the_fingerprint_text():
    expected = load_vectors(CountingEmbedder(), TEXTS)
    embedder = CountingEmbedder()
    assert load_vectors(embedder, TEXTS).tolist() == expected.tolist() == [[1, 0], [2, 0], [3, 0]]
    assert embedder.call_count == 1


def test_changed_texts_or_model_invalidate_the_cache():
    load_vectors(CountingEmbedder(), TEXTS)
    assert load_vectors(CountingEmbedder(), ["a", "dddd"]).tolist() == [[1, 0], [4, 0]]
    assert load_vectors(CountingEmbedder(offset=7), TEXTS).tolist() == [[1, 7], [2, 7], [3, 7]]


def test_truncated_file_is_rebuilt(cache_directory):
    expected = load_vectors(CountingEmbedder(), TEXTS)
    next(cache_directory.glob("*.npy")).write_bytes(b"truncated")
    assert load_vectors(CountingEmbedder(), TEXTS).tolist() == expected.tolist()


def test_unwritable_cache_falls_back_to_computing(cache_directory):
    cache_directory.touch()
    assert load_vectors(CountingEmbedder(), TEXTS).tolist() == [[1, 0], [2, 0], [3, 0]]
