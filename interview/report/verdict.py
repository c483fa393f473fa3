"""The four scores and the verdict. They depend only on the content of the answers."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean

from interview.assessment.anchors import get_min_score
from interview.domain.assessment import Aspect, Level
from interview.domain.interview import Interview
from interview.domain.prose import format_count
from interview.domain.report import Review, Scores, Verdict
from interview.domain.setup import Seniority
from interview.report.phrases import describe_role, format_numbers, name_reviews

MIN_WORD_COUNT = 30
MIN_ANSWER_COUNT = 3  # however short
MIN_QUESTIONS_FOR_STRONG_VERDICT = 3
QUESTION_SCORE_MARGIN = 10  # points; the margin of a mean shrinks with the root of the question count


@dataclass(frozen=True)
class Decision:
    verdict: Verdict | None
    reason: str
    alternative: Verdict | None = None


def compute_mean(scores: Iterable[int | None]) -> int | None:
    assessed_scores = [score for score in scores if score is not None]
    return round(fmean(assessed_scores)) if assessed_scores else None


def has_enough_answers(interview: Interview) -> bool:
    scored = [turn for turn in interview.turns if turn.assessment and turn.assessment.score is not None]
    word_count = sum(len(turn.text.split()) for turn in scored)
    has_tested_code = any(turn.submission and turn.submission.result for turn in scored)
    return len(scored) >= MIN_ANSWER_COUNT or word_count >= MIN_WORD_COUNT or has_tested_code


def compute_scores(reviews: Sequence[Review]) -> Scores:
    return Scores(
        overall=compute_mean(review.score for review in reviews),
        communication=compute_mean(review.communication for review in reviews),
        technical=compute_mean(review.score for review in reviews if review.technical),
        behavioral=compute_mean(review.score for review in reviews if not review.technical),
    )


def decide_verdict(overall: int, reviews: Sequence[Review], seniority: Seniority) -> Decision:
    """Return the verdict for the `overall` score, with any other that lies within the scorer's margin."""
    scored = sort_by_score(reviews)
    verdict, limitation = _apply_rules(overall, reviews, seniority)
    solid = get_min_score(Level.SOLID, seniority)
    detail = limitation or _describe_shortfalls(scored, meets_overall_bar=overall >= solid)
    reason = f"You scored {overall} against a bar of {solid} for {describe_role(seniority)}, {detail}."
    margin = int(QUESTION_SCORE_MARGIN / sqrt(max(len(scored), 1)))
    for distance in range(1, margin + 1):
        for nearby_score in (overall - distance, overall + distance):
            alternative, _ = _apply_rules(nearby_score, reviews, seniority)
            if alternative is not verdict:
                return Decision(verdict, reason, alternative)
    return Decision(verdict, reason)


def _apply_rules(overall: int, reviews: Sequence[Review], seniority: Seniority) -> tuple[Verdict, str]:
    """Return the verdict, and a clause that names the rule that limited it, if one did."""
    thin, solid, strong = (
        get_min_score(level, seniority) for level in (Level.THIN, Level.SOLID, Level.STRONG)
    )
    thresholds = (thin * 2 // 3, (thin + solid) // 2, solid, strong)
    verdict = list(Verdict)[bisect_right(thresholds, overall)]
    if overall >= solid and (limitation := _describe_credibility_limit(reviews)):
        return Verdict.BORDERLINE, limitation
    if verdict is Verdict.STRONG_HIRE:
        limitation = _describe_evidence_limit(reviews) or _describe_strong_hire_limit(reviews)
        return (Verdict.HIRE if limitation else verdict), limitation
    if verdict is Verdict.STRONG_NO_HIRE and (limitation := _describe_evidence_limit(reviews)):
        return Verdict.NO_HIRE, limitation
    return verdict, ""


def _describe_credibility_limit(reviews: Sequence[Review]) -> str:
    if retracted := [review.number for review in reviews if review.retraction]:
        return f"but you withdrew what you claimed in {format_numbers(retracted)}"
    if conflicts := [review.number for review in reviews if review.has_gap(Aspect.RESUME)]:
        return f"but you contradicted your resume in {format_numbers(conflicts)}"
    return ""


def _describe_evidence_limit(reviews: Sequence[Review]) -> str:
    scored_count = len(sort_by_score(reviews))
    if any(review.pending and review.score is None for review in reviews):
        return "on the questions that have been scored so far"
    if scored_count < MIN_QUESTIONS_FOR_STRONG_VERDICT:
        return f"on only {format_count(scored_count, 'question')}: too few for a firmer verdict"
    return ""


def _describe_strong_hire_limit(reviews: Sequence[Review]) -> str:
    if untested := [review.number for review in reviews if review.kind == "code" and review.score is None]:
        return f"but a strong hire needs tested code, and {format_numbers(untested)} had none"
    weak_numbers = [
        review.number
        for review in sort_by_score(reviews)
        if review.level is Level.WEAK or (review.claim and not meets_bar(review.level))
    ]
    return f"but {format_numbers(weak_numbers)} fell too far short for a strong hire" if weak_numbers else ""


def _describe_shortfalls(scored: Sequence[Review], meets_overall_bar: bool) -> str:
    """Return a clause on the reviews below the bar. `scored` is in ascending order of score."""
    below_bar = [review for review in scored if not meets_bar(review.level)]
    if len(scored) == 1:
        return f"on {name_reviews(scored[0])} alone"
    if not below_bar:
        return "and every scored question cleared it"
    worst = name_reviews(below_bar[0])
    if len(below_bar) == 1:
        return f"and only {worst} fell short" if meets_overall_bar else f"pulled down by {worst}"
    extent = (
        "every question" if len(below_bar) == len(scored) else f"{len(below_bar)} of {len(scored)} questions"
    )
    conjunction = "though" if meets_overall_bar else "and"
    return f"{conjunction} {extent} fell short, most of all {worst}"


def sort_by_score(reviews: Sequence[Review]) -> list[Review]:
    """Return the reviews that have a score, lowest first."""
    scored = [review for review in reviews if review.score is not None]
    return sorted(scored, key=lambda review: review.score or 0)


def meets_bar(level: Level | None) -> bool:
    return level in (Level.SOLID, Level.STRONG)
