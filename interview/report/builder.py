"""Builds an interview's report from its stored assessments. Pure and deterministic."""

from collections.abc import Callable, Sequence

from interview.assessment.anchors import get_level
from interview.assessment.assessor import BUILT_IN, SCORER_VERSION
from interview.content.rounds import get_round_name
from interview.domain.assessment import Assessment
from interview.domain.expression import Expression
from interview.domain.interview import Interview
from interview.domain.prose import format_list
from interview.domain.report import Evidence, Report, Review, Scores, Tally
from interview.domain.setup import Seniority
from interview.report.closing import build_closing_feedback
from interview.report.delivery import compute_talk_share, measure_delivery
from interview.report.fixes import select_fixes
from interview.report.highlights import list_next_steps, list_strengths, list_weaknesses
from interview.report.ledgers import build_claim_ledger, build_requirement_ledger
from interview.report.mentions import MentionIndex
from interview.report.reviews import build_reviews
from interview.report.summary import build_summary
from interview.report.verdict import (
    Decision,
    compute_mean,
    compute_scores,
    decide_verdict,
    has_enough_answers,
    sort_by_score,
)


def build_report(interview: Interview, expression: Expression | None = None) -> Report:
    seniority = interview.setup.level
    mentions = MentionIndex(interview)
    reviews = _keep_rewrites(build_reviews(interview, mentions), interview.report)
    claims = build_claim_ledger(interview, reviews, mentions)
    requirements = build_requirement_ledger(interview, reviews, mentions)
    scores = compute_scores(reviews) if has_enough_answers(interview) else Scores()
    if scores.overall is None:
        decision = Decision(None, _explain_no_verdict(interview, reviews))
    else:
        decision = decide_verdict(scores.overall, reviews, seniority)
    skills = _build_tallies(reviews, lambda review: review.skill, seniority)
    assessments = _list_scored_assessments(interview)
    scorers = dict.fromkeys(assessment.scored_by for assessment in assessments)
    return Report(
        verdict=decision.verdict,
        alternative_verdict=decision.alternative,
        reason=decision.reason,
        scored_by=format_list(scorers) or "nothing, since no answer was scored",
        scorer_version=_find_oldest_version(assessments),
        pending_questions=tuple(review.number for review in reviews if review.pending),
        scores=scores,
        summary=build_summary(reviews, claims),
        fixes=select_fixes(interview, reviews),
        strengths=list_strengths(interview, reviews),
        weaknesses=list_weaknesses(reviews),
        next_steps=list_next_steps(interview, reviews, claims, requirements, mentions),
        evidence=_collect_evidence(reviews),
        rounds=_build_tallies(reviews, lambda review: get_round_name(review.round), seniority),
        questions=reviews,
        claims=claims,
        requirements=requirements,
        skills=tuple(skill for skill in skills if skill.name and skill.score is not None),
        topics=tuple(dict.fromkeys(review.topic for review in reviews if review.topic)),
        talk_share=compute_talk_share(interview),
        delivery=measure_delivery(interview, reviews),
        closing=build_closing_feedback(interview),
        expression=expression,
    )


def _keep_rewrites(reviews: Sequence[Review], previous: Report | None) -> tuple[Review, ...]:
    """Copy each rewrite of the `previous` report to `reviews`, unless its facts may no longer hold."""
    previous_reviews = {review.turn: review for review in previous.questions} if previous else {}
    updated_reviews = []
    for review in reviews:
        old = previous_reviews.get(review.turn)
        rewrite = old.rewrite if old and _has_same_facts(old, review) else None
        updated_reviews.append(review.model_copy(update={"rewrite": rewrite}))
    return tuple(updated_reviews)


def _has_same_facts(old: Review, new: Review) -> bool:
    if old.edited or new.edited:  # a second correction can change the facts and leave the review equal
        return False
    has_new_conflict = any(gap.status == "contradicted" and gap not in old.gaps for gap in new.gaps)
    return not (has_new_conflict or new.fault or new.retraction or new.is_misdirected)


def _find_oldest_version(assessments: Sequence[Assessment]) -> str:
    """Return the oldest scorer version. A language model's assessment is never outdated by a new one."""
    versions = [
        assessment.version if assessment.scored_by == BUILT_IN else SCORER_VERSION
        for assessment in assessments
    ]
    return min(versions, key=lambda version: (len(version), version), default="")


def _explain_no_verdict(interview: Interview, reviews: Sequence[Review]) -> str:
    assessments = [turn.assessment for turn in interview.turns if turn.assessment]
    scored = sort_by_score(reviews)
    if any(review.pending and review.score is None for review in reviews):
        return "There is no verdict until your answers have been scored."
    if scored and all(review.declined for review in scored):
        return "You passed on every question, so there is nothing to judge. A rough attempt earns more."
    if not assessments:
        return "No question was answered, so there is nothing to judge."
    if all(assessment.score is None for assessment in assessments):
        return f"No answer could be scored. {assessments[-1].note}".strip()
    return "Too little was said to judge. One full answer, of a few sentences, is enough for a first verdict."


def _list_scored_assessments(interview: Interview) -> list[Assessment]:
    assessments = [thread.assessment for thread in interview.list_threads()]
    return [assessment for assessment in assessments if assessment and assessment.score is not None]


def _build_tallies(
    reviews: Sequence[Review], get_name: Callable[[Review], str], seniority: Seniority
) -> tuple[Tally, ...]:
    groups: dict[str, list[Review]] = {}
    for review in reviews:
        groups.setdefault(get_name(review), []).append(review)
    tallies = []
    for name, group in groups.items():
        score = compute_mean(review.score for review in group)
        level = None if score is None else get_level(score, seniority)
        question_numbers = tuple(review.number for review in group)
        tallies.append(Tally(name=name, score=score, level=level, questions=question_numbers))
    return tuple(tallies)


def _collect_evidence(reviews: Sequence[Review]) -> tuple[Evidence, ...]:
    cited: list[Evidence | None] = []
    for review in reviews:
        cited += [credit.evidence for credit in review.credits]
        cited += [gap.evidence for gap in review.gaps]
    return tuple(dict.fromkeys(filter(None, cited)))
