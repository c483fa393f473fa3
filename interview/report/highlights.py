"""Strengths, weaknesses and next steps. Each names a question, a resume line or the candidate's own words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from interview.assessment.anchors import get_min_score
from interview.assessment.cues import has_cue
from interview.domain.assessment import Aspect, Level
from interview.domain.interview import Interview
from interview.domain.prose import format_count, format_list
from interview.domain.report import Evidence, LedgerLine, Review
from interview.domain.setup import Seniority
from interview.report.advice import STORY_ASPECTS, get_advice, load_advice
from interview.report.mentions import MentionIndex
from interview.report.phrases import (
    describe_coverage,
    describe_role,
    format_hints,
    format_quote,
    format_sentence,
    name_reviews,
)
from interview.report.verdict import meets_bar, sort_by_score

MAX_STRENGTHS = 3
MAX_WEAKNESSES = 4
MAX_NEXT_STEPS = 4
MAX_NAMED_ITEMS = 3
MIN_PRAISED_WORDS = 6
MIN_PRAISED_HONEST_PROBABILITY = 0.8
MIN_QUESTIONS_FOR_NEXT_LEVEL = 3
PRAISED_ASPECTS = (Aspect.OUTCOME, Aspect.ACTION, Aspect.REASON, Aspect.TRADE_OFF, Aspect.SITUATION)


def list_strengths(interview: Interview, reviews: Sequence[Review]) -> tuple[str, ...]:
    """Return strengths from the credible reviews that met the bar, best first."""
    best_first = reversed(sort_by_score(reviews))
    passed = [review for review in best_first if meets_bar(review.level) and review.is_credible]
    return tuple(islice(_describe_strengths(interview, passed), MAX_STRENGTHS))


def _describe_strengths(interview: Interview, passed: Sequence[Review]) -> Iterator[str]:
    complete = [review for review in passed if 0 < review.key_point_count == review.covered_point_count]
    praise_counts: Counter[Aspect] = Counter()
    for review in passed:
        quotes = {
            credit.aspect: credit.evidence.quote
            for credit in review.credits
            if credit.evidence and _is_praiseworthy(interview, credit.evidence)
        }
        aspects = [aspect for aspect in PRAISED_ASPECTS if aspect in quotes]
        if review.kind == "code" and review.submission and (result := review.submission.result):
            if result.total and result.passed == result.total:
                hints = format_hints(review.submission.hints)
                yield f"In {name_reviews(review)}, you passed all {result.total} tests with {hints}."
        elif review in complete:
            if review is complete[0]:
                yield f"You covered every key point in {name_reviews(*complete)}."
        elif review.covered_point_count > review.key_point_count / 2:
            yield f"You {describe_coverage([review])} in {name_reviews(review)}."
        elif aspects:
            aspect = min(aspects, key=praise_counts.__getitem__)
            praise_counts[aspect] += 1
            praise = get_advice(aspect, review.kind).praise
            yield f"In {name_reviews(review)}, you {praise}: {format_quote(quotes[aspect])}."
        else:
            yield f"Your answer to {name_reviews(review)} was {review.level}, at {review.score}."


def _is_praiseworthy(interview: Interview, evidence: Evidence) -> bool:
    analysis = interview.turns[evidence.turn].analysis
    is_honest = analysis is None or analysis.honest_probability >= MIN_PRAISED_HONEST_PROBABILITY
    return is_honest and len(evidence.quote.split()) >= MIN_PRAISED_WORDS


def list_weaknesses(reviews: Sequence[Review]) -> tuple[str, ...]:
    ranked = sort_by_score(reviews)
    falsehoods = islice(_describe_falsehoods(ranked), MAX_WEAKNESSES - 1)
    return tuple(islice(chain(falsehoods, _describe_shortfalls(ranked)), MAX_WEAKNESSES))


def _describe_falsehoods(reviews: Sequence[Review]) -> Iterator[str]:
    for review in reviews:
        if review.retraction:
            yield f"You withdrew what you claimed in {name_reviews(review)}."
            continue
        conflicts = [gap for gap in review.gaps if gap.status == "contradicted"]
        gap = max(conflicts, key=lambda conflict: conflict.evidence is not None, default=None)
        if gap is None:
            continue
        subject = "part of your answer"
        if gap.evidence:
            subject = f"you said {format_quote(gap.evidence.quote)}, which"
        source = "your resume" if gap.aspect is Aspect.RESUME else "a key point"
        problem = f"conflicts with {source}: {format_quote(gap.point)}" if gap.point else "is probably wrong"
        yield f"In question {review.number}, {subject} {problem}."


def _describe_shortfalls(reviews: Sequence[Review]) -> Iterator[str]:
    if declined := [review for review in reviews if review.declined]:
        yield f"You did not attempt {name_reviews(*declined)}."
    groups: dict[str, list[Review]] = {}
    for review in reviews:
        if not (review.declined or review.retraction) and (shortfall := _describe_shortfall(review)):
            groups.setdefault(shortfall, []).append(review)
    for shortfall, group in groups.items():
        yield format_sentence(f"{name_reviews(*group)} {shortfall}")


def _describe_shortfall(review: Review) -> str:
    """Return a predicate that reads the same after one question or several, or "" if none is certain."""
    result = review.submission.result if review.submission else None
    if review.kind == "code" and result and result.passed < result.total:
        failed = list(dict.fromkeys(case.kind for case in result.cases if case.outcome != "passed"))
        cause = "" if result.error else f", failing on {format_list(failed[:2])}"
        return f"passed {result.passed} of {result.total} tests{cause}"
    if review.fault and (advice := load_advice().whole.get(review.fault)):
        return advice.shortfall
    if any(gap.aspect is Aspect.RELEVANCE and gap.status == "missing" for gap in review.gaps):
        return load_advice().whole["off_topic"].shortfall
    missing_gaps = [gap for gap in review.gaps if gap.status == "missing"]
    if points := [gap.point for gap in missing_gaps if gap.aspect is Aspect.KEY_POINT]:
        extent = f"{format_count(len(points), 'key point')}, such as" if len(points) > 1 else "a key point:"
        return f"did not fully cover {extent} {format_quote(points[0])}"
    if replies := [load_advice().replies[gap.fault] for gap in missing_gaps if gap.fault]:
        return max(replies, key=lambda advice: advice.weight).shortfall
    passed = meets_bar(review.level)
    gaps = [gap for gap in missing_gaps if gap.aspect is not Aspect.TRADE_OFF] if passed else review.gaps
    lacking = [get_advice(gap.aspect, review.kind) for gap in gaps if gap.aspect in STORY_ASPECTS]
    lacking.sort(key=lambda advice: -advice.weight)
    if nouns := format_list(advice.noun for advice in lacking[:MAX_NAMED_ITEMS]):
        return f"left out {nouns}" if passed else f"fell short on {nouns}"
    is_explained = any(gap.status == "contradicted" for gap in review.gaps)
    return "" if passed or is_explained else "scored below the bar"


def list_next_steps(
    interview: Interview,
    reviews: Sequence[Review],
    claims: Sequence[LedgerLine],
    requirements: Sequence[LedgerLine],
    mentions: MentionIndex,
) -> tuple[str, ...]:
    practice = _suggest_practice(reviews, interview.setup.level)
    preparation = _suggest_preparation(interview, claims, requirements, mentions)
    return tuple(islice(chain(practice, preparation), MAX_NEXT_STEPS))


def _suggest_practice(reviews: Sequence[Review], seniority: Seniority) -> Iterator[str]:
    ranked = [review for review in sort_by_score(reviews) if not review.pending]
    below_bar = [review for review in ranked if not meets_bar(review.level)]
    improvable = [review for review in ranked if review.kind != "code" and review.level is not Level.STRONG]
    if improvable:
        review = improvable[0]
        target = Level.STRONG if meets_bar(review.level) else Level.SOLID
        source = ", from its outline" if review.outline else ""
        goal = f"It scored {review.score}, and {get_min_score(target, seniority)} is {target}."
        yield f"Answer {name_reviews(review)} again, aloud{source}. {goal}"
    outlined = [review for review in improvable[1:] if review.kind == "knowledge" and review.outline]
    if to_study := [review for review in outlined if review in below_bar]:
        names = name_reviews(*to_study[:MAX_NAMED_ITEMS])
        yield f"Learn the key points under {names}, then drill your gaps for new questions."
    for review in reviews:
        if review.kind == "code" and review.outline and (review.gaps or review.hints):
            yield f"Read the outline under {name_reviews(review)}, then solve it again."
    is_ready = len(ranked) >= MIN_QUESTIONS_FOR_NEXT_LEVEL and not below_bar
    is_settled = all(review.is_credible and not review.pending for review in reviews)
    next_seniority = next((option for option in Seniority if option.rank > seniority.rank), None)
    if is_ready and is_settled and next_seniority:
        min_score = get_min_score(Level.SOLID, next_seniority)
        role = describe_role(next_seniority)
        yield f"For a harder test, try the interview for {role}, where the bar is {min_score}."


def _suggest_preparation(
    interview: Interview,
    claims: Sequence[LedgerLine],
    requirements: Sequence[LedgerLine],
    mentions: MentionIndex,
) -> Iterator[str]:
    def is_unmentioned(line: LedgerLine) -> bool:
        return line.status == "not_asked" and not line.questions and mentions.is_unmentioned(line.text)

    for line in claims:
        if line.status == "contradicted":
            yield f"Before you send your resume again, check this line: {format_quote(line.text)}."
    # An unclassified requirement may be a licence or a shift, which needs no example.
    askable = (*interview.job.skills, *interview.job.duties) if interview.job else ()
    askable_lines = (line for line in requirements if line.text in askable)
    if requirement := next(filter(is_unmentioned, askable_lines), None):
        yield f"Be ready to show how you meet this line of the posting: {format_quote(requirement.text)}."
    # A line with a figure is likeliest to be asked about. One that starts in lower case may be a fragment.
    figure_claims = (line for line in claims if has_cue("number", line.text) and not line.text[0].islower())
    if claim := next(filter(is_unmentioned, figure_claims), None):
        yield f"Rehearse a resume line that no question was about: {format_quote(claim.text)}."
