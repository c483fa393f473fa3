"""The interview in a few sentences, under the verdict's reason."""

from collections.abc import Iterator, Sequence

from interview.domain.prose import format_count
from interview.domain.report import LedgerLine, Review
from interview.report.phrases import describe_coverage, name_reviews
from interview.report.verdict import meets_bar, sort_by_score

MIN_SCORE_RANGE = 10
MIN_GAIN_POINTS = 15


def build_summary(reviews: Sequence[Review], claims: Sequence[LedgerLine]) -> str:
    answered = [review for review in sort_by_score(reviews) if not review.declined]
    if not answered:
        return ""
    return " ".join((_describe_extent(reviews), *_describe_highlights(answered), *_describe_claims(claims)))


def _describe_extent(reviews: Sequence[Review]) -> str:
    answered_count = sum(
        review.score is not None or review.pending for review in reviews if not review.declined
    )
    declined_count = sum(review.declined for review in reviews)
    total = format_count(len(reviews), "question")
    if answered_count == len(reviews):
        return f"You answered {total}."
    declined = f", and passed on {declined_count}" if declined_count else ""
    return f"Of {total}, you had a scored answer to {answered_count}{declined}."


def _describe_highlights(answered: Sequence[Review]) -> Iterator[str]:
    """Yield the best answer, the key point coverage and the largest gain. `answered` is lowest first."""
    worst, best = answered[0], answered[-1]
    score_range = (best.score or 0) - (worst.score or 0)
    if score_range >= MIN_SCORE_RANGE and meets_bar(best.level) and best.is_credible:
        yield f"Your best was {name_reviews(best)}, at {best.score}."
    if coverage := describe_coverage(answered):
        yield f"On knowledge, you {coverage}."
    passed = [
        review
        for review in answered
        if review.kind != "code" and meets_bar(review.level) and review.is_credible
    ]
    improved = max(passed, key=_compute_gain, default=None)
    if improved and _compute_gain(improved) >= MIN_GAIN_POINTS:
        yield f"Follow-ups took question {improved.number} from {improved.first_score} to {improved.score}."


def _compute_gain(review: Review) -> int:
    return (review.score or 0) - (review.first_score or 0)


def _describe_claims(claims: Sequence[LedgerLine]) -> Iterator[str]:
    statuses = [line.status for line in claims if line.status != "not_asked"]
    defended_count = statuses.count("defended")
    if len(statuses) == 1:
        outcome = "held up" if defended_count else "was not well defended"
        yield f"The one resume claim tested {outcome}."
    elif statuses:
        every, none = ("both", "neither") if len(statuses) == 2 else ("all", "none")
        extent = every if defended_count == len(statuses) else defended_count or none
        yield f"Of {len(statuses)} resume claims tested, {extent} held up."
