"""The bank's lines that are nearest to an answer, by sentence embedding."""

import math
from functools import cache

import numpy as np

from interview.content.follow_ups import Misconception, load_follow_up_bank
from interview.domain.question import Question
from interview.nlp.sentences import split_sentences
from interview.providers.protocols import Embedder, Vectors
from interview.providers.vector_cache import load_vectors

SUBJECT_COUNT = 8
MAX_SENTENCES = 20
MIN_MISCONCEPTION_SIMILARITY = 0.66
# Of each similarity in `compute_line_features`, for the log-odds that a line is good.
# `python -m training.retrieval` refits them.
FEATURE_WEIGHTS = np.array([2.09, 5.17, 0.51, -0.11, -0.02, 2.4, -0.28])
INTERCEPT = -6.31


@cache
def embed_subjects(embedder: Embedder) -> Vectors:
    return load_vectors(embedder, [subject.about for subject in load_follow_up_bank().subjects])


@cache
def embed_misconceptions(embedder: Embedder) -> Vectors:
    return load_vectors(embedder, [item.wrong for item in load_follow_up_bank().misconceptions])


def compute_line_features(
    embedder: Embedder, question: str, answer: str, is_story: bool
) -> dict[str, list[float]]:
    """Return the lines of the nearest subjects, each with its own and its subject's similarities."""
    texts = [answer, question, *split_sentences(answer)[:MAX_SENTENCES]]
    vectors = np.array([embedder.embed_text(text) for text in texts])

    def compare(others: Vectors) -> Vectors:
        """Return the similarity of each of `others` to the answer, the question and the best sentence."""
        similarities = others @ vectors.T
        return np.column_stack([similarities[:, :2], similarities[:, 2:].max(axis=1)])

    subject_features = compare(embed_subjects(embedder))
    features = {}
    for index in np.argsort(-subject_features @ [2, 1, 1])[:SUBJECT_COUNT]:
        subject = load_follow_up_bank().subjects[index]
        for position, line in enumerate(subject.past if is_story else subject.hypothetical):
            line_features = compare(embedder.embed_text(line)[None])[0]
            features[line] = [
                *subject_features[index].tolist(),
                *line_features.tolist(),
                float(position == 0),
            ]
    return features


def retrieve_lines(embedder: Embedder, question: str, answer: str, is_story: bool) -> dict[str, float]:
    """Return the lines of the nearest subjects, each with the probability that it is a good follow-up."""
    features = compute_line_features(embedder, question, answer, is_story)
    log_odds = {line: float(FEATURE_WEIGHTS @ values) + INTERCEPT for line, values in features.items()}
    return {line: 1 / (1 + math.exp(-value)) for line, value in log_odds.items()}


def find_challenge(embedder: Embedder, question: Question, sentence: str) -> str:
    """Return the written challenge to the misconception that `sentence` states, if there is one."""
    own = [
        Misconception(wrong=wrong, challenge=point.probe)
        for point in question.key_points
        for wrong in (*point.wrong, point.text)
        if point.probe
    ]
    vector = embedder.embed_text(sentence)
    similarities = [float(embedder.embed_text(item.wrong) @ vector) for item in own]
    similarities += (embed_misconceptions(embedder) @ vector).tolist()
    best = int(np.argmax(similarities))
    is_match = similarities[best] >= MIN_MISCONCEPTION_SIMILARITY
    return (*own, *load_follow_up_bank().misconceptions)[best].challenge if is_match else ""
