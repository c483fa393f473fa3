"""The ONNX graph of a Llama-family decoder over converted layer files, with a low-rank adapter."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

from interview.providers.conversion.granite import (
    ATTENTION_SCALE,
    BLOCK_SIZE,
    HEAD_COUNT,
    HEAD_SIZE,
    HIDDEN_SIZE,
    KV_HEAD_COUNT,
    MAX_CONTEXT_TOKENS,
    NORM_EPSILON,
    ROPE_THETA,
)

_CONTRIB_DOMAIN = "com.microsoft"
_DATA_TYPES = {"F32": TensorProto.FLOAT, "U8": TensorProto.UINT8}


def build_graph(layer_paths: Sequence[Path], adapter: Mapping[str, NDArray[np.float32]]) -> bytes:
    """Return the serialised model. Its weights stay in `layer_paths`, as external data in one directory."""
    builder = _GraphBuilder(adapter)
    declare = helper.make_tensor_value_info
    inputs = [
        declare("embeddings", TensorProto.FLOAT, [1, "new", HIDDEN_SIZE]),
        declare("last_index", TensorProto.INT32, [1]),
        declare("total_length", TensorProto.INT32, []),
    ]
    outputs, state = [], "embeddings"
    for index, path in enumerate(layer_paths):
        state = builder.add_layer(f"layer{index}", path, state)
        for part in (f"layer{index}.key", f"layer{index}.value"):
            inputs.append(declare(f"past.{part}", TensorProto.FLOAT, [1, KV_HEAD_COUNT, "past", HEAD_SIZE]))
            outputs.append(declare(f"present.{part}", TensorProto.FLOAT, None))
    outputs.insert(0, declare(builder.add_node("Identity", [state], "states"), TensorProto.FLOAT, None))
    graph = helper.make_graph(builder.nodes, "decoder", inputs, outputs, list(builder.initializers.values()))
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_CONTRIB_DOMAIN, 1)]
    return bytes(helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString())


class _GraphBuilder:
    def __init__(self, adapter: Mapping[str, NDArray[np.float32]]) -> None:
        frequencies = ROPE_THETA ** -(np.arange(0, HEAD_SIZE, 2) / HEAD_SIZE)
        angles = np.outer(np.arange(MAX_CONTEXT_TOKENS), frequencies)
        constants = {**adapter, "cos": np.cos(angles), "sin": np.sin(angles)}
        self.nodes: list[NodeProto] = []
        self.initializers = {
            name: numpy_helper.from_array(array.astype(np.float32), name) for name, array in constants.items()
        }

    def add_node(self, operator: str, inputs: list[str], *outputs: str, **attributes: Any) -> str:
        self.nodes.append(helper.make_node(operator, inputs, outputs, **attributes))
        return outputs[0]

    def add_layer(self, layer: str, path: Path, state: str) -> str:
        self._link_tensors(layer, path)
        qkv = self._add_projection(f"{layer}.qkv", self._add_norm(f"{layer}.attention_norm", state))
        cache = (f"{layer}.key", f"{layer}.value")
        attention = self.add_node(
            "GroupQueryAttention",
            [qkv, "", "", *(f"past.{part}" for part in cache), "last_index", "total_length", "cos", "sin"],
            f"{layer}.attention",
            *(f"present.{part}" for part in cache),
            domain=_CONTRIB_DOMAIN,
            num_heads=HEAD_COUNT,
            kv_num_heads=KV_HEAD_COUNT,
            do_rotary=1,
            scale=ATTENTION_SCALE,
        )
        attended = self._add_projection(f"{layer}.output", attention)
        state = self.add_node("Add", [state, attended], f"{layer}.middle")
        gate_up = self._add_projection(f"{layer}.gate_up", self._add_norm(f"{layer}.mlp_norm", state))
        gate = self.add_node("Split", [gate_up], f"{layer}.gate", f"{layer}.up", axis=-1)
        silu = self.add_node("QuickGelu", [gate], f"{layer}.silu", domain=_CONTRIB_DOMAIN, alpha=1.0)
        product = self.add_node("Mul", [silu, f"{layer}.up"], f"{layer}.product")
        return self.add_node("Add", [state, self._add_projection(f"{layer}.down", product)], f"{layer}.state")

    def _add_norm(self, name: str, source: str) -> str:
        return self.add_node(
            "SimplifiedLayerNormalization", [source, name], f"{name}.out", epsilon=NORM_EPSILON
        )

    def _add_projection(self, name: str, source: str) -> str:
        """The adapter stays apart from the 4-bit weights, since rounding them again would erase it."""
        row_count, block_count, _ = self.initializers[f"{name}_codes"].dims
        base = self.add_node(
            "MatMulNBits",
            [source, f"{name}_codes", f"{name}_scales"],
            f"{name}.base",
            domain=_CONTRIB_DOMAIN,
            K=block_count * BLOCK_SIZE,
            N=row_count,
            bits=4,
            block_size=BLOCK_SIZE,
            accuracy_level=4,
        )
        reduced = self.add_node("MatMul", [source, f"{name}.a"], f"{name}.reduced")
        update = self.add_node("MatMul", [reduced, f"{name}.b"], f"{name}.update")
        return self.add_node("Add", [base, update], f"{name}.out")

    def _link_tensors(self, layer: str, path: Path) -> None:
        with path.open("rb") as file:
            header_size = int.from_bytes(file.read(8), "little")
            header = json.loads(file.read(header_size))
        for key, entry in header.items():
            start, end = entry["data_offsets"]
            tensor = TensorProto(
                name=f"{layer}.{key}",
                dims=entry["shape"],
                data_type=_DATA_TYPES[entry["dtype"]],
                data_location=TensorProto.EXTERNAL,
            )
            location = {"location": path.name, "offset": 8 + header_size + start, "length": end - start}
            for field, value in location.items():
                tensor.external_data.add(key=field, value=str(value))
            self.initializers[tensor.name] = tensor
