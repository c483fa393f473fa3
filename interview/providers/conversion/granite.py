"""Granite's first layers, fetched by byte range and quantised to 4 bits, one resumable file a layer."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import save

from interview.providers.conversion.cache import ensure_converted
from interview.providers.ranges import read_range, report_progress

LABEL = "answer analyzer"
REPOSITORY = "ibm-granite/granite-3.3-2b-instruct"
WEIGHTS_FILE = "model-00001-of-00002.safetensors"
HIDDEN_SIZE = 2048
HEAD_COUNT = 32
KV_HEAD_COUNT = 8
HEAD_SIZE = HIDDEN_SIZE // HEAD_COUNT
ATTENTION_SCALE = 0.015625
ROPE_THETA = 1e7
NORM_EPSILON = 1e-5
MAX_CONTEXT_TOKENS = 2048
VOCABULARY_SIZE = 49_159
BLOCK_SIZE = 64  # weights that share one scale
EMBEDDING_MULTIPLIER = 12.0
RESIDUAL_MULTIPLIER = 0.22

_EMBEDDING_SHAPES: dict[str, tuple[int, ...]] = {"table": (VOCABULARY_SIZE, HIDDEN_SIZE)}
# A layer's bfloat16 tensors, in the order in which the file holds them.
_TENSOR_SHAPES = {
    "attention_norm": (2048,),
    "down": (2048, 8192),
    "gate": (8192, 2048),
    "up": (8192, 2048),
    "mlp_norm": (2048,),
    "key": (512, 2048),
    "output": (2048, 2048),
    "query": (2048, 2048),
    "value": (512, 2048),
}
# The byte offset and SHA-256 of the embedding table, and of each layer.
_EMBEDDING_RANGE = (41312, "6bd44b3730271fe69eab10cbedb0b629a9ac0b9d1f92d1db3feeb83d00be2978")
_LAYER_RANGES = (
    (201396576, "3d82ad889c7739477c0695844d960a0a179d85a1e143077ec81c319f39d1a236"),
    (323039584, "4bc15060d73f71461a3f409452b74d827d4fa87818a36fc43adf6e6bfcca1dd0"),
    (1661112672, "c6398e7454d66c9a621019cbb4c9979d085238580ff38c8a438ebd7a84c754ae"),
    (2999185760, "c0a2b2cb1cceb38096648ed715904fd1b118d4759afef06f516b32068c513583"),
    (4270141792, "de79d659871410302c19237b47bf4bac5b27b59cdbff221d92498ffd6188cb73"),
    (4391784800, "84b7bc3507aedd5e52d67cf6ebf11aa373a837886fd78364e394f28c7bcdf5c4"),
    (4513427808, "bf476a23ffd70c3a997157689d82fd1257397e0a984e16854a6fdb9794385743"),
    (4635070816, "bec3a51a9730c8df71c95b14cb87db32ec35220f0dfa6f428163a96a98d10e54"),
    (4756713824, "c23f8a4fd58487904d69f4bca821c808b94b33c49e6a94bbc19f6d6cd3ee25c3"),
    (4878356832, "7559c49f991e1d01ce4b14365257e48cb53cb52e39b86d26a9b933db45374ab4"),
    (444682592, "dfcbdf8d692485953feff05eb03bf153f13f5b052d43acc8192936b6b7382ee2"),
    (566325600, "05c4ae72d3370dc4137ab61d2a02eba6c37f88abe82738b537b559928b698307"),
    (687968608, "e53c2e3d60e81122e71f79efae7c3e238b03a5914e8d33c59de1fc6f0ec6d68c"),
    (809611616, "aec6865dd148b8763beae8443cae3ef06e19509ede8d4ffb242cb7102b9667dd"),
    (931254624, "f09bdeb4a77343305e2ca7f127ca9b34e1c5ece8b4e2dd7a2057be33fe32031f"),
    (1052897632, "5f49b382306b7f1ae7cfebbfbc7babebc91e1e2bc273e5c0da9995d41976349b"),
    (1174540640, "1518be8ea86a9fa37b55c0112bedf0144b3f3905749513f1222fbe0d7b61652c"),
    (1296183648, "734fc7f5481962c63eb5481180190ab7959746e09fc492a98045745bc5e5a551"),
    (1417826656, "c7ccee29483bb2efc81b504cb3ace618ca0608a45fe4548f7c90783a767c3f5d"),
    (1539469664, "c3163fdcea9977d298a2197cc94839e67caa29e953c08aa81f9d9382ca01c0f3"),
)
LAYER_COUNT = len(_LAYER_RANGES)

Tensors = dict[str, NDArray[Any]]


def fetch_weights() -> tuple[Path, list[Path]]:
    """Return the converted embedding file and layer files, fetching those that the cache lacks."""
    parts = [("embedding", _EMBEDDING_RANGE, _EMBEDDING_SHAPES, _convert_embedding)]
    parts += [
        (f"layer{index}", span, _TENSOR_SHAPES, _convert_layer) for index, span in enumerate(_LAYER_RANGES)
    ]
    paths = []
    for name, span, shapes, convert in report_progress(LABEL, parts):
        write = partial(_write_part, span, shapes, convert)
        paths.append(ensure_converted(LABEL, f"granite-3.3-2b-q4.{name}.safetensors", write))
    return paths[0], paths[1:]


def _write_part(
    span: tuple[int, str],
    shapes: dict[str, tuple[int, ...]],
    convert: Callable[[Tensors], Tensors],
    path: Path,
) -> None:
    offset, sha256 = span
    sizes = [math.prod(shape) for shape in shapes.values()]
    data = read_range(LABEL, REPOSITORY, WEIGHTS_FILE, offset, 2 * sum(sizes), sha256)
    pieces = np.split(np.frombuffer(data, np.uint16), np.cumsum(sizes)[:-1])
    tensors = {
        name: piece.reshape(shape) for (name, shape), piece in zip(shapes.items(), pieces, strict=True)
    }
    path.write_bytes(save(convert(tensors)))


def _decode_bfloat16(bits: NDArray[np.uint16]) -> NDArray[np.float32]:
    return (bits.astype(np.uint32) << 16).view(np.float32)


def _convert_embedding(tensors: Tensors) -> Tensors:
    codes, scales = [], []
    for rows in np.array_split(tensors["table"], 16):
        values = _decode_bfloat16(rows)
        row_scales = np.maximum(np.abs(values).max(axis=1), 1e-12) / 127
        codes.append(np.rint(values / row_scales[:, None]).astype(np.int8))
        scales.append(row_scales * EMBEDDING_MULTIPLIER)
    return {"codes": np.concatenate(codes), "scales": np.concatenate(scales)}


def _convert_layer(tensors: Tensors) -> Tensors:
    result: Tensors = {name: _decode_bfloat16(tensors[name]) for name in ("attention_norm", "mlp_norm")}
    for name, sources, multiplier in (
        ("qkv", ("query", "key", "value"), 1.0),
        ("output", ("output",), RESIDUAL_MULTIPLIER),
        ("gate_up", ("gate", "up"), 1.0),
        ("down", ("down",), RESIDUAL_MULTIPLIER),
    ):
        codes, scales = zip(
            *(_quantize(_decode_bfloat16(tensors[source])) for source in sources), strict=True
        )
        result[f"{name}_codes"] = np.concatenate(codes)
        result[f"{name}_scales"] = np.concatenate(scales) * np.float32(multiplier)
    return result


def _quantize(weight: NDArray[np.float32]) -> tuple[NDArray[Any], NDArray[Any]]:
    """Return MatMulNBits' layout: two 4-bit codes a byte around a zero point of 8, and a scale a block."""
    blocks = weight.reshape(len(weight), -1, BLOCK_SIZE)
    scales = np.take_along_axis(blocks, np.abs(blocks).argmax(-1)[..., None], -1) / -8
    scales[scales == 0] = 1
    codes = np.clip(np.rint(blocks / scales) + 8, 0, 15).astype(np.uint8)
    return codes[..., ::2] | codes[..., 1::2] << 4, scales.reshape(-1)
