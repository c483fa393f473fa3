"""OpenAI's Whisper weights, converted once to two ONNX graphs without PyTorch."""

import re
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from interview.providers.conversion.cache import ensure_converted
from interview.providers.downloads import create_hub_file, fetch_model_file

LABEL = "speech recogniser"
REPOSITORY = "openai/whisper-base"
CHECKSUMS = {
    "model.safetensors": "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
    "tokenizer.json": "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
    "config.json": "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1",
}
LAYER_COUNT = 6
HEAD_COUNT = 8
HEAD_SIZE = 64
MAX_WEIGHT_CODE = 63  # 7 bits: with 8, AVX2's multiply-add saturates
# Quantizing these would double the encoder's error.
UNQUANTIZED_MATRICES = re.compile(r"encoder\..*\.(?:v|out)_proj")
CONTRIB_DOMAIN = "com.microsoft"
CACHE_NAMES = [f"{kind}.{layer}" for layer in range(LAYER_COUNT) for kind in ("key", "value")]


def fetch_whisper() -> Path:
    """Return the directory with encoder.onnx, decoder.onnx, tokenizer.json and config.json."""
    return ensure_converted(LABEL, "whisper-base-onnx-int8", _convert)


def _convert(output_directory: Path) -> None:
    from safetensors.numpy import load_file

    paths = {
        name: fetch_model_file(create_hub_file(LABEL, REPOSITORY, name, sha256))
        for name, sha256 in CHECKSUMS.items()
    }
    tensors = load_file(paths.pop("model.safetensors"))
    weights = {name.removeprefix("model."): tensor for name, tensor in tensors.items()}
    output_directory.mkdir()
    (output_directory / "encoder.onnx").write_bytes(_build_encoder(_GraphBuilder(weights)))
    (output_directory / "decoder.onnx").write_bytes(_build_decoder(_GraphBuilder(weights)))
    for name, path in paths.items():
        shutil.copyfile(path, output_directory / name)


class _GraphBuilder:
    """Each `add_` method appends nodes and returns the name of their output."""

    def __init__(self, weights: Mapping[str, NDArray[np.float32]]) -> None:
        import onnx

        self.weights = weights
        self._onnx = onnx
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def add_node(self, operator: str, *inputs: str, outputs: Sequence[str] = (), **attributes: Any) -> str:
        outputs = outputs or [f"node{len(self._nodes)}"]
        self._nodes.append(self._onnx.helper.make_node(operator, inputs, outputs, **attributes))
        return outputs[0]

    def add_constant(self, value: Any) -> str:
        name = f"constant{len(self._constants)}"
        array = value if isinstance(value, np.ndarray) else np.array(value, np.int64)
        self._constants.append(self._onnx.numpy_helper.from_array(array, name))
        return name

    def add_parameters(self, name: str) -> list[str]:
        return [self.add_constant(self.weights[f"{name}.{part}"]) for part in ("weight", "bias")]

    def add_norm(self, states: str, name: str) -> str:
        return self.add_node("LayerNormalization", states, *self.add_parameters(name))

    def add_linear(self, states: str, name: str, outputs: Sequence[str] = ()) -> str:
        matrix = self.weights[f"{name}.weight"].T
        if UNQUANTIZED_MATRICES.fullmatch(name):
            product = self.add_node("MatMul", states, self.add_constant(matrix))
        else:
            product = self._add_quantized_product(states, matrix)
        bias = self.weights.get(f"{name}.bias", np.zeros(1, np.float32))
        return self.add_node("Add", product, self.add_constant(bias), outputs=outputs)

    def _add_quantized_product(self, states: str, matrix: NDArray[np.float32]) -> str:
        column_scales = np.abs(matrix).max(axis=0) / MAX_WEIGHT_CODE
        codes = np.rint(matrix / column_scales).astype(np.int8)
        # The operator gives all rows one scale, which a few outliers would set. So normalize each row first.
        row_scales = self.add_node("ReduceMax", self.add_node("Abs", states), self.add_constant([-1]))
        row_scales = self.add_node("Max", row_scales, self.add_constant(np.array(1e-12, np.float32)))
        inputs = [self.add_node("Div", states, row_scales), *map(self.add_constant, (codes, column_scales))]
        product = self.add_node("DynamicQuantizeMatMul", *inputs, domain=CONTRIB_DOMAIN)
        return self.add_node("Mul", product, row_scales)

    def add_attention(self, states: str, name: str, cache_prefix: str = "", layer: int = 0) -> str:
        """Add a residual attention block. `cache_prefix` is "past" (causal), "cross", or "" for no cache."""
        normalized = self.add_norm(states, f"{name}_layer_norm")
        inputs = [self.add_linear(normalized, f"{name}.q_proj")]
        cache = [f"{cache_prefix}.{kind}.{layer}" for kind in ("key", "value")]
        outputs = [f"{name}.output"]
        if cache_prefix == "cross":
            inputs += cache
        else:
            inputs += [self.add_linear(normalized, f"{name}.{part}_proj") for part in "kv"]
        if is_causal := cache_prefix == "past":
            inputs += ["", "", "", *cache]
            outputs += [f"present.{kind}.{layer}" for kind in ("key", "value")]
        attended = self.add_node(
            "MultiHeadAttention",
            *inputs,
            outputs=outputs,
            domain=CONTRIB_DOMAIN,
            num_heads=HEAD_COUNT,
            unidirectional=int(is_causal),
        )
        return self.add_node("Add", states, self.add_linear(attended, f"{name}.out_proj"))

    def add_feed_forward(self, states: str, name: str) -> str:
        expanded = self.add_linear(self.add_norm(states, f"{name}.final_layer_norm"), f"{name}.fc1")
        return self.add_node("Add", states, self.add_linear(self.add_node("Gelu", expanded), f"{name}.fc2"))

    def serialize(self, float_inputs: list[str], integer_inputs: list[str], outputs: list[str]) -> bytes:
        helper, types = self._onnx.helper, self._onnx.TensorProto
        inputs = [helper.make_tensor_value_info(name, types.FLOAT, None) for name in float_inputs]
        inputs += [helper.make_tensor_value_info(name, types.INT64, None) for name in integer_inputs]
        results = [helper.make_tensor_value_info(name, types.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes, "whisper", inputs, results, self._constants)
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid(CONTRIB_DOMAIN, 1)]
        return bytes(helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString())


def _build_encoder(graph: _GraphBuilder) -> bytes:
    """Log-mel features of any even length in; the decoder's cross-attention keys and values out."""
    states = "features"
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        convolved = graph.add_node("Conv", states, *graph.add_parameters(name), pads=[1, 1], strides=[stride])
        states = graph.add_node("Gelu", convolved)
    states = graph.add_node("Transpose", states, perm=[0, 2, 1])
    position_table = graph.add_constant(graph.weights["encoder.embed_positions.weight"])
    states = graph.add_node("Add", states, graph.add_node("Gather", position_table, "positions"))
    for layer in range(LAYER_COUNT):
        states = graph.add_attention(states, f"encoder.layers.{layer}.self_attn")
        states = graph.add_feed_forward(states, f"encoder.layers.{layer}")
    states = graph.add_norm(states, "encoder.layer_norm")
    head_shape = graph.add_constant([1, -1, HEAD_COUNT, HEAD_SIZE])
    for name in CACHE_NAMES:
        kind, layer_index = name.split(".")
        projected = graph.add_linear(states, f"decoder.layers.{layer_index}.encoder_attn.{kind[0]}_proj")
        heads = graph.add_node("Reshape", projected, head_shape)
        graph.add_node("Transpose", heads, outputs=[f"cross.{name}"], perm=[0, 2, 1, 3])
    return graph.serialize(["features"], ["positions"], [f"cross.{name}" for name in CACHE_NAMES])


def _build_decoder(graph: _GraphBuilder) -> bytes:
    """Any number of tokens in; the logits at `logit_indices` and the extended KV cache out."""
    token_table = graph.add_constant(graph.weights["decoder.embed_tokens.weight"].astype(np.float16))
    position_table = graph.add_constant(graph.weights["decoder.embed_positions.weight"])
    embeddings = graph.add_node("Cast", graph.add_node("Gather", token_table, "token_ids"), to=1)  # to float
    states = graph.add_node("Add", embeddings, graph.add_node("Gather", position_table, "positions"))
    for layer in range(LAYER_COUNT):
        states = graph.add_attention(states, f"decoder.layers.{layer}.self_attn", "past", layer)
        states = graph.add_attention(states, f"decoder.layers.{layer}.encoder_attn", "cross", layer)
        states = graph.add_feed_forward(states, f"decoder.layers.{layer}")
    selected = graph.add_node("Gather", states, "logit_indices", axis=1)
    graph.add_linear(graph.add_norm(selected, "decoder.layer_norm"), "decoder.embed_tokens", ["logits"])
    caches = [f"{prefix}.{name}" for prefix in ("past", "cross") for name in CACHE_NAMES]
    outputs = ["logits", *(f"present.{name}" for name in CACHE_NAMES)]
    return graph.serialize(caches, ["token_ids", "positions", "logit_indices"], outputs)
