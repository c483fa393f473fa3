"""Builds the status of each resume claim and each job requirement."""

from collections.abc import Sequence

from interview.domain.assessment import Aspect
from interview.domain.interview import Interview
from interview.domain.report import Evidence, Gap, LedgerLine, Review
from interview.report.mentions import MentionIndex
from interview.report.verdict import meets_bar

EVIDENCE_ORDER = (Aspect.OUTCOME, Aspect.ACTION, Aspect.NUMBER, Aspect.KEY_POINT)


def is_unused_sample(interview: Interview) -> bool:
    """Return whether the resume and role are the sample's, and no question was about that resume."""
    return interview.setup.sample and not any(turn.source for turn in interview.turns)


def build_claim_ledger(
    interview: Interview, reviews: Sequence[Review], mentions: MentionIndex
) -> tuple[LedgerLine, ...]:
    resume = None if is_unused_sample(interview) else interview.resume
    claims = dict.fromkeys(claim.text for claim in resume.claims) if resume else {}
    # An answer to any question can disagree with any line.
    conflicts = [(review, gap) for review in reviews for gap in review.gaps if gap.aspect is Aspect.RESUME]
    lines = []
    for claim in claims:
        asked = [review for review in reviews if review.claim == claim]
        own_conflicts = [(review, gap) for review, gap in conflicts if (gap.point or review.claim) == claim]
        lines.append(_build_line(claim, asked, own_conflicts, mentions))
    return tuple(lines)


def build_requirement_ledger(
    interview: Interview, reviews: Sequence[Review], mentions: MentionIndex
) -> tuple[LedgerLine, ...]:
    lines = []
    for requirement in dict.fromkeys(interview.job.requirements if interview.job else ()):
        asked = [review for review in reviews if review.requirement == requirement]
        lines.append(_build_line(requirement, asked, (), mentions))
    return tuple(lines)


def _build_line(
    text: str, asked: Sequence[Review], conflicts: Sequence[tuple[Review, Gap]], mentions: MentionIndex
) -> LedgerLine:
    if conflicts:
        review, gap = conflicts[0]
        return LedgerLine(text=text, status="contradicted", questions=(review.number,), evidence=gap.evidence)
    numbers = tuple(review.number for review in asked)
    scored = [review for review in asked if review.score is not None and not review.uncertain]
    if not scored:
        mentioned_in = () if asked else mentions.find_mentions(text)
        return LedgerLine(text=text, status="not_asked", questions=numbers, mentioned_in=mentioned_in)
    if shaky := [review for review in scored if not (meets_bar(review.level) and review.is_credible)]:
        return LedgerLine(
            text=text, status="shaky", questions=numbers, evidence=_find_adverse_evidence(shaky)
        )
    return LedgerLine(
        text=text, status="defended", questions=numbers, evidence=_find_supporting_evidence(scored)
    )


def _find_adverse_evidence(reviews: Sequence[Review]) -> Evidence | None:
    retractions = [review.retraction for review in reviews]
    gap_quotes = [gap.evidence for review in reviews for gap in review.gaps]
    return next(filter(None, retractions + gap_quotes), None)


def _find_supporting_evidence(reviews: Sequence[Review]) -> Evidence | None:
    quotes = (review.get_evidence(aspect) for aspect in EVIDENCE_ORDER for review in reviews)
    return next(filter(None, quotes), None)
