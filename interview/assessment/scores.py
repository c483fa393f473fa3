"""Converts analyses to a 0-100 score, for one answer and for a thread."""

from collections.abc import Sequence

from interview.domain.analysis import AnswerAnalysis, AnswerType

HONEST_THRESHOLD = 0.5
RETRACTION_THRESHOLD = 0.6
SHARPNESS = 2  # the exponent of the odds: a likely honest answer keeps nearly all of `honest_score`
# The fraction of the distance that a follow-up's answer moves the thread's score towards its own.
STRONG_RECOVERY_WEIGHT = 1  # where the earlier answers made no claim
THIN_RECOVERY_WEIGHT = 0.8
RAISE_WEIGHT = 0.5
LOWER_WEIGHT = 0.25
FALSEHOOD_WEIGHT = 0.5


def score_answer(analysis: AnswerAnalysis) -> float:
    probability = min(analysis.honest_probability, 1)
    honest_mass, faulty_mass = probability**SHARPNESS, (1 - probability) ** SHARPNESS
    weight = honest_mass / (honest_mass + faulty_mass)
    score = weight * analysis.honest_score + (1 - weight) * analysis.faulty_score
    return score if analysis.reference_score is None else (score + analysis.reference_score) / 2


def is_honest(analysis: AnswerAnalysis) -> bool:
    return analysis.honest_probability >= HONEST_THRESHOLD


def is_retraction(analysis: AnswerAnalysis) -> bool:
    return analysis.retraction >= RETRACTION_THRESHOLD


def score_thread(analyses: Sequence[AnswerAnalysis]) -> float:
    """Return the running score. Only an honest answer raises it, and a retraction resets it."""
    first = analyses[0]
    score = first.faulty_score if is_retraction(first) else score_answer(first)
    for index, analysis in enumerate(analyses[1:], 1):
        answer_score = score_answer(analysis)
        if is_retraction(analysis):
            score = min(score, analysis.faulty_score)
        elif answer_score < score:
            weight = FALSEHOOD_WEIGHT if analysis.answer_type is AnswerType.INCORRECT else LOWER_WEIGHT
            score = _interpolate_score(score, answer_score, weight)
        elif is_honest(analysis):
            score = _interpolate_score(score, answer_score, _get_raise_weight(analyses[:index], analysis))
    return score


def _get_raise_weight(earlier: Sequence[AnswerAnalysis], analysis: AnswerAnalysis) -> float:
    # A retraction that opens a thread is about another thread, and claims nothing in this one.
    own_earlier = earlier[1:] if is_retraction(earlier[0]) else earlier
    if any(map(_makes_claim, own_earlier)):
        return RAISE_WEIGHT
    return STRONG_RECOVERY_WEIGHT if analysis.answer_type is AnswerType.STRONG else THIN_RECOVERY_WEIGHT


def _makes_claim(analysis: AnswerAnalysis) -> bool:
    return is_honest(analysis) or is_retraction(analysis) or analysis.answer_type is AnswerType.INCORRECT


def _interpolate_score(start: float, end: float, weight: float) -> float:
    return start + weight * (end - start)
