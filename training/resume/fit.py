"""The training loop. Every step uses newly generated documents, so none is seen twice."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save_file
from torch.nn.functional import cross_entropy

from interview.providers.word_vectors import WordVectors
from interview.resume.features import Features, extract_features, index_words
from interview.resume.labels import Boundary
from training.resume.document import Document
from training.resume.model import Batch, Labeller

BATCH_SIZE = 16
BATCHES_PER_ROUND = 25  # a round's documents are sorted by length, which keeps padding short
LONG_RUN_TOKEN_COUNT = 6  # a longer run weighs no more in the loss than one of this length


@dataclass
class Example:
    features: Features
    fields: np.ndarray
    boundaries: np.ndarray
    token_weights: np.ndarray
    line_kinds: np.ndarray


def encode_document(document: Document) -> Example:
    features = extract_features([labelled.line for labelled in document.lines])
    runs = [run for labelled in document.lines for run in labelled.runs]
    line_offsets = np.cumsum([0, *(len(labelled.line.text) for labelled in document.lines)])
    token_offsets = np.array([start for start, _ in features.offsets]) + line_offsets[features.line_indices]
    run_indices = np.searchsorted(np.cumsum([len(run.text) for run in runs]), token_offsets, side="right")
    is_run_start = np.diff(run_indices, prepend=-1) > 0
    run_weights = np.minimum(1, LONG_RUN_TOKEN_COUNT / np.bincount(run_indices)[run_indices])
    return Example(
        features,
        np.array([run.label for run in runs])[run_indices],
        np.where(is_run_start, np.array([run.boundary for run in runs])[run_indices], Boundary.NONE),
        np.where(is_run_start, 1, run_weights).astype(np.float32),
        np.array([labelled.kind for labelled in document.lines]),
    )


def build_batch(documents: list[Features], word_vectors: WordVectors) -> Batch:
    def concatenate(name: str) -> torch.Tensor:
        return torch.from_numpy(np.concatenate([getattr(features, name) for features in documents]))

    def concatenate_indices(name: str) -> torch.Tensor:
        arrays = [getattr(features, name) for features in documents]
        offsets = np.cumsum([0, *(array.max() + 1 for array in arrays[:-1])])
        return torch.from_numpy(
            np.concatenate([a + offset for a, offset in zip(arrays, offsets, strict=True)])
        )

    words, word_indices = index_words([word for features in documents for word in features.words])
    return Batch(
        torch.from_numpy(word_vectors.embed_words(words)),
        torch.from_numpy(word_indices),
        concatenate_indices("line_indices"),
        concatenate("hashed_features"),
        concatenate("token_features"),
        concatenate("line_features"),
        concatenate_indices("style_indices"),
        [len(features.words) for features in documents],
        [len(features.line_features) for features in documents],
    )


def compute_loss(model: Labeller, examples: list[Example], word_vectors: WordVectors) -> torch.Tensor:
    def concatenate(name: str) -> torch.Tensor:
        return torch.from_numpy(np.concatenate([getattr(example, name) for example in examples]))

    fields, boundaries, line_kinds = model(
        build_batch([example.features for example in examples], word_vectors)
    )
    weights = concatenate("token_weights")
    token_losses = cross_entropy(fields, concatenate("fields"), reduction="none")
    token_losses += 3 * cross_entropy(boundaries, concatenate("boundaries"), reduction="none")
    return (token_losses * weights).sum() / weights.sum() + 0.5 * cross_entropy(
        line_kinds, concatenate("line_kinds")
    )


def fit_model(
    model: Labeller,
    generate: Callable[[int], Document],
    rounds: range,
    max_learning_rate: float,
    word_vectors: WordVectors,
) -> None:
    """Train `model`. Each index in `rounds` selects its own seeds for `generate`."""
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer,
        max_learning_rate,
        total_steps=len(rounds) * BATCHES_PER_ROUND,
        pct_start=0.05,
        anneal_strategy="linear",
    )
    round_size = BATCH_SIZE * BATCHES_PER_ROUND
    for round_index in rounds:
        documents = map(generate, range(round_index * round_size, (round_index + 1) * round_size))
        examples = [encode_document(document) for document in documents if document.lines]
        examples.sort(key=lambda example: len(example.fields))
        losses = []
        for batch_index in torch.randperm(BATCHES_PER_ROUND).tolist():
            loss = compute_loss(model, examples[batch_index * BATCH_SIZE :][:BATCH_SIZE], word_vectors)
            optimizer.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
            optimizer.step()
            schedule.step()
            losses.append(loss.item())
        print(f"round {round_index + 1} of {rounds.stop}: loss {np.mean(losses):.4f}", file=sys.stderr)


def save_weights(model: Labeller, path: Path) -> None:
    save_file({name: tensor.numpy().astype(np.float16) for name, tensor in model.state_dict().items()}, path)
