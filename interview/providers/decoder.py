"""Granite's first layers on ONNX Runtime: tokens in, one hidden state a token out."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open

from interview.providers.conversion import granite
from interview.providers.conversion.granite import HEAD_SIZE, KV_HEAD_COUNT, MAX_CONTEXT_TOKENS
from interview.providers.downloads import create_hub_file, fetch_model_file
from interview.providers.onnx_sessions import create_session_options
from interview.providers.protocols import Vectors

TOKENIZER = create_hub_file(
    "answer analyzer's vocabulary",
    granite.REPOSITORY,
    "tokenizer.json",
    "91168e938f05796aa6dcca7e485e4b30ab52785320c7a6391ecef86e6c84681e",
)


@cache
def _load_tokenizer() -> Any:
    from tokenizers import Tokenizer

    return Tokenizer.from_file(str(fetch_model_file(TOKENIZER)))


def encode_text(text: str) -> list[int]:
    token_ids: list[int] = _load_tokenizer().encode(text, add_special_tokens=False).ids
    return token_ids


class KVCache:
    """The keys, values and final states of one token sequence. Pages are allocated only once written."""

    def __init__(self, layer_count: int) -> None:
        self.token_ids: list[int] = []
        self.states = np.zeros((MAX_CONTEXT_TOKENS, granite.HIDDEN_SIZE), np.float32)
        shape = (1, KV_HEAD_COUNT, MAX_CONTEXT_TOKENS, HEAD_SIZE)
        self.buffers = [np.zeros(shape, np.float32) for _ in range(2 * layer_count)]

    def copy_prefix(self, source: "KVCache", length: int) -> None:
        """Keep only the first `length` tokens of `source`, which may be this cache."""
        self.token_ids = source.token_ids[:length]
        if source is not self:
            self.states[:length] = source.states[:length]
            for buffer, source_buffer in zip(self.buffers, source.buffers, strict=True):
                buffer[:, :, :length] = source_buffer[:, :, :length]


class Decoder:
    def __init__(
        self,
        embedding_path: Path,
        layer_paths: Sequence[Path],
        adapter: Mapping[str, Vectors],
        thread_count: int,
    ) -> None:
        import onnxruntime

        from interview.providers.conversion.decoder_graph import (
            build_graph,  # `onnx` takes a second to import
        )

        options = create_session_options(thread_count)
        options.add_session_config_entry(
            "session.model_external_initializers_file_folder_path", str(layer_paths[0].parent)
        )
        graph = build_graph(layer_paths, adapter)
        self._session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
        self._wrap_array = onnxruntime.OrtValue.ortvalue_from_numpy
        self._cache_names = [item.name.removeprefix("present.") for item in self._session.get_outputs()[1:]]
        embedding: Any = safe_open(embedding_path, "np")
        self._embedding_codes = embedding.get_slice("codes")  # read a row at a time, never whole
        self._embedding_scales = embedding.get_tensor("scales")

    def create_cache(self) -> KVCache:
        return KVCache(len(self._cache_names) // 2)

    def append_tokens(self, kv_cache: KVCache, token_ids: Sequence[int]) -> None:
        """Run `token_ids` after the tokens that `kv_cache` holds, and add them to it."""
        start, end = len(kv_cache.token_ids), len(kv_cache.token_ids) + len(token_ids)
        codes = np.concatenate([self._embedding_codes[token : token + 1] for token in token_ids])
        embeddings = codes * self._embedding_scales[list(token_ids), None]
        binding = self._session.io_binding()
        inputs = {
            "embeddings": embeddings[None],
            "last_index": np.array([end - 1], np.int32),
            "total_length": np.array(end, np.int32),
        }
        for name, array in inputs.items():
            binding.bind_cpu_input(name, array)
        binding.bind_output("states")
        # One buffer as both past and present updates the cache in place.
        values = [self._wrap_array(buffer) for buffer in kv_cache.buffers]
        for name, value in zip(self._cache_names, values, strict=True):
            binding.bind_ortvalue_input(f"past.{name}", value)
            binding.bind_ortvalue_output(f"present.{name}", value)
        self._session.run_with_iobinding(binding)
        kv_cache.states[start:end] = binding.get_outputs()[0].numpy()[0]
        kv_cache.token_ids += token_ids
