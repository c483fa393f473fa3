"""The trained weights: a low-rank adapter for the decoder, and linear heads on its states."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors.numpy import load

from interview.analysis.prompt import CheckKind
from interview.content.files import read_asset
from interview.providers.protocols import Vectors
from interview.settings import ASSETS

WEIGHTS_PATH = ASSETS / "analysis" / "analyzer.safetensors"
PROBE_GROUPS: dict[str, str] = {
    line: group for group, lines in read_asset("analysis/probes.yaml").items() for line in lines
}
PROBES = tuple(PROBE_GROUPS)
CHECK_LABELS = {
    CheckKind.LINE: ("good", "answered", "misfit"),
    CheckKind.POINT: ("covered", "missing", "contradicted"),
    CheckKind.CLAIM: ("consistent", "contradicted"),
}


@dataclass(frozen=True)
class TrainedWeights:
    version: str
    tensors: dict[str, Vectors]

    @property
    def adapter(self) -> dict[str, Vectors]:
        return {name: tensor for name, tensor in self.tensors.items() if name.startswith("layer")}

    def apply_head(self, head: str, states: Vectors) -> Vectors:
        """Return `head`'s outputs for a span of `states`, which is pooled as its mean and its last row."""
        normalized = states / np.sqrt(np.mean(np.square(states), axis=1, keepdims=True))
        features = np.concatenate([normalized.mean(axis=0), normalized[-1]])
        outputs: Vectors = self.tensors[f"{head}.weight"] @ features + self.tensors[f"{head}.bias"]
        return outputs

    def classify(self, head: str, states: Vectors) -> list[float]:
        """Return the probability of each of `head`'s exclusive classes."""
        logits = self.apply_head(head, states).astype(np.float64)
        probabilities = np.exp(logits - np.logaddexp.reduce(logits))
        return [round(float(probability), 4) for probability in probabilities]

    def estimate(self, head: str, states: Vectors) -> list[float]:
        """Return each of `head`'s independent outputs, from 0 to 1."""
        return [round(float(value), 4) for value in (1 + np.tanh(self.apply_head(head, states) / 2)) / 2]


def load_weights(path: Path = WEIGHTS_PATH) -> TrainedWeights:
    """The adapter is stored as int8 codes, each matrix with a `.scale`."""
    data = path.read_bytes()
    stored = load(data)
    tensors = {
        name: (tensor * stored.get(f"{name}.scale", 1)).astype(np.float32)
        for name, tensor in stored.items()
        if not name.endswith(".scale")
    }
    return TrainedWeights(hashlib.sha256(data).hexdigest()[:8], tensors)
