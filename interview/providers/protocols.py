"""The text embedding interface. An implementation raises `Unavailable` when it fails."""

from collections.abc import Hashable
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]


class Embedder(Hashable, Protocol):
    def embed_text(self, text: str) -> Vectors:
        """Return a unit vector for the meaning of `text`."""
