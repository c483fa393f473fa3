"""The communication score: how easy an answer was to follow. It is independent of the content score."""

from collections.abc import Sequence

from interview.assessment.cues import load_cue
from interview.nlp.words import normalize_words

SUFFICIENT_WORD_COUNTS = {"knowledge": 20, "experience": 60, "motivation": 40}
OVERRUN_WORD_COUNTS = (260, 600)  # in one answer: from about two minutes of speech


def score_communication(answers: Sequence[str], question_kind: str, credit: float) -> int:
    """Return a 0-100 score for length, less fillers, repeats, hedges and overrun. Low `credit` halves it."""
    words = normalize_words(" ".join(answers))
    if not words:
        return 0
    filler_ratio = words.filler_count / words.spoken_count
    repeated_ratio = 1 - (len(words) + words.filler_count) / words.spoken_count
    hedge_ratio = len(words.find_spans(load_cue("hedge"))) / len(words)
    mean_word_count = words.spoken_count / len(answers)
    penalties = (
        0.30 * _rescale_to_unit(filler_ratio, 0.03, 0.2),
        0.30 * _rescale_to_unit(repeated_ratio, 0.1, 0.5),
        0.20 * _rescale_to_unit(hedge_ratio, 0.01, 0.08),
        0.35 * _rescale_to_unit(mean_word_count, *OVERRUN_WORD_COUNTS),
    )
    length_factor = 0.3 + 0.7 * _rescale_to_unit(len(words), 0, SUFFICIENT_WORD_COUNTS[question_kind])
    content_factor = 0.5 + 0.5 * _rescale_to_unit(credit, 0.1, 0.9)
    clarity = length_factor * content_factor
    for penalty in penalties:
        clarity *= 1 - penalty
    return round(100 * clarity)


def _rescale_to_unit(value: float, low: float, high: float) -> float:
    """Map `value` linearly from [`low`, `high`] to [0, 1], and clamp it."""
    return min(1.0, max(0.0, (value - low) / (high - low)))
