"""The outline of a stronger answer: the candidate's own sentences, and a blank for each certain gap."""

from collections.abc import Iterator

from interview.domain.assessment import Aspect, Level
from interview.domain.interview import Thread
from interview.domain.question import Question
from interview.domain.report import Review, Step
from interview.report.advice import MOTIVATION_ASPECTS, OPTIONAL_ASPECTS, STORY_ASPECTS, get_advice
from interview.report.naming import find_problem
from interview.report.verdict import meets_bar


def build_outline(review: Review, thread: Thread) -> tuple[Step, ...]:
    """Return no steps when there is nothing certain to add to the answer."""
    question = thread.question
    if review.pending or (review.level is Level.STRONG and not review.gaps and not review.hints):
        return ()
    if question.kind == "code":
        return tuple(_outline_solution(thread))
    if question.kind == "knowledge":
        return tuple(_outline_explanation(review, question))
    has_only_faulty_replies = any(gap.fault for gap in review.gaps) and not review.credits
    is_discredited = review.fault or review.retraction or review.is_misdirected
    if not review.score or is_discredited or (has_only_faulty_replies and not meets_bar(review.level)):
        return build_blank_outline(question)
    steps = tuple(_outline_story(review))
    return steps if any(step.add for step in steps) else ()


def build_blank_outline(question: Question) -> tuple[Step, ...]:
    """Return the outline of a story or motivation for which none of the candidate's words can be kept."""
    aspects = [aspect for aspect in _get_aspects(question.kind) if aspect not in OPTIONAL_ASPECTS]
    return tuple(_build_blank_step(aspect, question.kind, question.topic) for aspect in aspects)


def _build_blank_step(aspect: Aspect, question_kind: str, topic: str) -> Step:
    advice = get_advice(aspect, question_kind, topic)
    return Step(label=advice.label, add=advice.frame, aspect=aspect)


def _get_aspects(kind: str) -> tuple[Aspect, ...]:
    return MOTIVATION_ASPECTS if kind == "motivation" else STORY_ASPECTS


def _outline_story(review: Review) -> Iterator[Step]:
    quoted = set()
    for aspect in _get_aspects(review.kind):
        if review.has_gap(aspect):
            yield _build_blank_step(aspect, review.kind, review.topic)
        elif (evidence := review.get_evidence(aspect)) and evidence not in quoted:
            quoted.add(evidence)
            yield Step(label=get_advice(aspect, review.kind).label, said=evidence.quote, aspect=aspect)


def _outline_explanation(review: Review, question: Question) -> Iterator[Step]:
    statuses = {gap.point: gap.status for gap in review.gaps}
    covered = {credit.point for credit in review.credits}
    if all(point.text in covered for point in question.key_points):
        return
    labels = {"contradicted": "Say instead", "missing": "Add", "partial": "Spell out", "": "Be sure to say"}
    for point in question.key_points:
        label = "Keep" if point.text in covered else labels[statuses.get(point.text, "")]
        yield Step(label=label, add=point.text)


def _outline_solution(thread: Thread) -> Iterator[Step]:
    if problem := find_problem(thread):
        for number, hint in enumerate(problem.hints, start=1):
            yield Step(label=f"Step {number}", add=hint)
        yield Step(label="Its cost", add=" ".join(point.text for point in problem.complexity.key_points))
