"""Nearest-neighbour search over a few texts, and classification by nearest centroid."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from interview.interviewer.english import extract_stems
from interview.providers.protocols import Embedder

# A multinomial logistic regression. Each phrasing on the fact sheets was left out and classified, both with
# its fact on the sheet and with that fact removed.
CENTROID_WEIGHT = 9.8
STEM_WEIGHT = 1.8
BACKGROUND_WEIGHT = -2.9
NO_CLASS_LOGIT = 3.9
MAX_STEM_RARITY = 1.5


class TextClass(NamedTuple):
    examples: Sequence[str]
    keywords: str


def find_nearest(embedder: Embedder, text: str, others: Iterable[str]) -> tuple[float, str]:
    """Return the cosine and the text of the nearest of `others`, or (0, "") when there are none."""
    scored = ((float(embedder.embed_text(text) @ embedder.embed_text(other)), other) for other in others)
    return max(scored, default=(0.0, ""))


def classify_text(
    embedder: Embedder, text: str, classes: Sequence[TextClass], background: str = ""
) -> tuple[float, int]:
    """Return the probability and index of the likeliest of `classes`. Some probability goes to none of them.

    What `text` shares with `background`, the subject of every class, is not evidence for any one class.
    """
    vector = embedder.embed_text(text)
    stems = extract_stems(text) - extract_stems(background)
    shared_stems = [extract_stems(" ".join((*examples, keywords))) & stems for examples, keywords in classes]
    class_counts = Counter(stem for class_stems in shared_stems for stem in class_stems)
    background_cosine = float(vector @ embedder.embed_text(background)) if background else 0.0
    logits = []
    for text_class, class_stems in zip(classes, shared_stems, strict=True):
        centroid = np.mean([embedder.embed_text(example) for example in text_class.examples], axis=0)
        cosine = float(vector @ centroid / np.linalg.norm(centroid))
        rarity = min(sum(1 / class_counts[stem] for stem in sorted(class_stems)), MAX_STEM_RARITY)
        logits.append(CENTROID_WEIGHT * cosine + STEM_WEIGHT * rarity + BACKGROUND_WEIGHT * background_cosine)
    odds = np.exp(np.array(logits) - NO_CLASS_LOGIT)
    return float(odds.max() / (1 + odds.sum())), int(odds.argmax())
