"""The decoder in PyTorch, on the same 4-bit weights that the product runs, with a trainable adapter."""

import torch
from safetensors.torch import load_file
from torch import nn
from torch.nn import functional

from interview.providers.conversion.granite import (
    ATTENTION_SCALE,
    HEAD_COUNT,
    HEAD_SIZE,
    HIDDEN_SIZE,
    KV_HEAD_COUNT,
    NORM_EPSILON,
    ROPE_THETA,
)

RANK = 4
ADAPTER_DROPOUT = 0.1


class Projection(nn.Module):
    def __init__(self, codes, scales, dtype):
        super().__init__()
        values = torch.stack([codes & 15, codes >> 4], -1).flatten(-2).float() - 8
        weight = (values * scales.view(len(codes), -1, 1)).flatten(1)
        self.register_buffer("weight", weight.to(dtype))
        # The update is in proportion to the weights, whose scale differs between projections.
        self.gain = float(weight.std()) * weight.shape[1] ** 0.5
        self.a = nn.Parameter(torch.randn(weight.shape[1], RANK) * weight.shape[1] ** -0.5)
        self.b = nn.Parameter(torch.zeros(RANK, len(weight)))

    def forward(self, inputs):
        inputs = inputs.to(self.weight.dtype)
        reduced = functional.dropout(inputs @ self.a.to(inputs.dtype), ADAPTER_DROPOUT, self.training)
        return functional.linear(inputs, self.weight) + reduced @ (self.b * self.gain).to(inputs.dtype)


class Layer(nn.Module):
    def __init__(self, tensors, dtype):
        super().__init__()
        for name in ("qkv", "output", "gate_up", "down"):
            self.add_module(name, Projection(tensors[f"{name}_codes"], tensors[f"{name}_scales"], dtype))
        for name in ("attention_norm", "mlp_norm"):
            self.register_buffer(name, tensors[name])

    def forward(self, states, cosines, sines, mask):
        qkv = self.qkv(functional.rms_norm(states, [HIDDEN_SIZE], self.attention_norm, NORM_EPSILON))
        heads = qkv.unflatten(-1, (-1, HEAD_SIZE)).transpose(1, 2)
        rotated, value = heads.split([HEAD_COUNT + KV_HEAD_COUNT, KV_HEAD_COUNT], 1)
        rotated = rotated * cosines + rotated.roll(HEAD_SIZE // 2, -1) * sines
        query, key = rotated.split([HEAD_COUNT, KV_HEAD_COUNT], 1)
        key, value = (part.repeat_interleave(HEAD_COUNT // KV_HEAD_COUNT, 1) for part in (key, value))
        attended = functional.scaled_dot_product_attention(query, key, value, mask, scale=ATTENTION_SCALE)
        states = states + self.output(attended.transpose(1, 2).flatten(2))
        normalized = functional.rms_norm(states, [HIDDEN_SIZE], self.mlp_norm, NORM_EPSILON)
        gate, up = self.gate_up(normalized).chunk(2, -1)
        return states + self.down(functional.silu(gate) * up)


class AdaptedDecoder(nn.Module):
    def __init__(self, embedding_path, layer_paths, device):
        super().__init__()
        self.dtype = torch.bfloat16 if device == "cuda" else torch.float32
        self.embedding = load_file(embedding_path, device)
        self.layers = nn.ModuleList(Layer(load_file(path, device), self.dtype) for path in layer_paths)
        self.to(device)

    def forward(self, token_ids, positions, mask):
        """Return the last layer's states, each scaled to a root mean square of 1."""
        states = self.embedding["codes"][token_ids] * self.embedding["scales"][token_ids, None]
        frequencies = ROPE_THETA ** -(torch.arange(0, HEAD_SIZE, 2, device=states.device) / HEAD_SIZE)
        angles = positions[:, None, :, None] * frequencies
        cosines = torch.cat([angles.cos(), angles.cos()], -1).to(self.dtype)
        sines = torch.cat([-angles.sin(), angles.sin()], -1).to(self.dtype)
        for layer in self.layers:
            states = layer(states, cosines, sines, mask)
        return functional.rms_norm(states, [HIDDEN_SIZE], eps=0)

    def export_adapter(self):
        """Return each matrix as int8 codes and a scale, under the name that the ONNX graph gives it."""
        tensors = {}
        for index, layer in enumerate(self.layers):
            for name, projection in layer.named_children():
                for part, matrix, axis in (("a", projection.a, 0), ("b", projection.b * projection.gain, 1)):
                    scale = matrix.detach().abs().amax(axis, keepdim=True).clamp(min=1e-12) / 127
                    tensors[f"layer{index}.{name}.{part}"] = (matrix.detach() / scale).round().to(torch.int8)
                    tensors[f"layer{index}.{name}.{part}.scale"] = scale
        return tensors
