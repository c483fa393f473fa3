"""Selects the fixes that the report lists first, and the topics for a drill."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from interview.analysis.figures import has_impossible_figure
from interview.domain.analysis import AnswerType
from interview.domain.assessment import Aspect, Level
from interview.domain.interview import Interview, Thread
from interview.domain.prose import format_count, format_list
from interview.domain.report import Evidence, Fix, Gap, Review
from interview.report.advice import OPTIONAL_ASPECTS, STORY_ASPECTS, get_advice, load_advice
from interview.report.phrases import format_sentence, shorten_text
from interview.report.quotes import get_answers
from interview.report.verdict import meets_bar, sort_by_score

MAX_FIXES = 3
MAX_POINTS_PER_FIX = 3
MAX_DRILL_TOPICS = 4
MIN_STORY_WORDS = 30  # about twelve seconds of speech
MAX_QUESTION_CHARACTERS = 300
STATUS_WEIGHTS = {"partial": -12, "missing": 0, "contradicted": 25}
KEY_POINT_VERBS = {
    "contradicted": "conflicts with",
    "missing": "did not fully cover",
    "partial": "only touched on",
}
SAME_QUESTION_PENALTY = 60  # spreads the fixes over the questions, unless one went far worse


@dataclass(frozen=True)
class RankedFix:
    lesson_id: str  # fixes with the same id teach the same thing, and are merged
    priority: int
    fix: Fix


def find_weak_topics(interview: Interview) -> tuple[str, ...]:
    """Return topics, worst first. A strong answer's topic counts only when no weaker answer has one."""
    reviews = sort_by_score(interview.report.questions if interview.report else ())
    imperfect = [
        review for review in reviews if review.topic and (review.gaps or not meets_bar(review.level))
    ]
    weak = [review for review in imperfect if review.level is not Level.STRONG] or imperfect
    return tuple(dict.fromkeys(review.topic for review in weak))[:MAX_DRILL_TOPICS]


def select_fixes(interview: Interview, reviews: Sequence[Review]) -> tuple[Fix, ...]:
    """Return fixes that each teach a different thing, on the question that needs it most."""
    remaining = [
        replace(candidate, priority=candidate.priority - review.score)
        for review, thread in zip(reviews, interview.list_threads(), strict=True)
        if review.score is not None
        for candidate in _list_candidates(review, thread)
    ]
    selected: list[Fix] = []
    while remaining and len(selected) < MAX_FIXES:
        best = max(remaining, key=lambda candidate: candidate.priority)
        question_numbers = {other.fix.question for other in remaining if other.lesson_id == best.lesson_id}
        other_numbers = tuple(sorted(question_numbers - {best.fix.question}))
        selected.append(best.fix.model_copy(update={"also": other_numbers}))
        remaining = [_deprioritize(other, best) for other in remaining if not _is_duplicate(other, best)]
    return tuple(selected)


def _is_duplicate(candidate: RankedFix, selected: RankedFix) -> bool:
    fix, other = candidate.fix, selected.fix
    has_same_example = bool(fix.example) and fix.example == other.example
    has_same_quote = fix.evidence is not None and fix.evidence == other.evidence
    return candidate.lesson_id == selected.lesson_id or has_same_example or has_same_quote


def _deprioritize(candidate: RankedFix, selected: RankedFix) -> RankedFix:
    if candidate.fix.question != selected.fix.question:
        return candidate
    return replace(candidate, priority=candidate.priority - SAME_QUESTION_PENALTY)


def _list_candidates(review: Review, thread: Thread) -> list[RankedFix]:
    if review.declined:
        points = " ".join(point.text for point in thread.question.key_points[:MAX_POINTS_PER_FIX])
        example = review.get_blank(Aspect.SITUATION)
        is_requirement = review.kind == "experience" and review.requirement
        advice_id = "declined_requirement" if is_requirement else f"declined_{review.kind}"
        return [
            _build_answer_fix(advice_id, review, example=example, point=points, hint=thread.question.hint)
        ]
    if review.retraction:
        return [_build_answer_fix("retracted", review, review.retraction)]
    if review.fault and review.fault in load_advice().whole:
        # An empty answer lacks every part, so its other gaps teach nothing more.
        return [_build_answer_fix(review.fault, review)]
    candidates = list(_list_gap_fixes(review))
    if not review.is_misdirected:
        candidates += _list_story_fixes(review, thread)
    is_below_bar = not meets_bar(review.level) and review.kind != "code"
    if not candidates and is_below_bar and not (review.pending or review.uncertain):
        return [_build_answer_fix(_select_general_advice(review), review, score=str(review.score))]
    return candidates


def _select_general_advice(review: Review) -> str:
    """Return the id of the advice for a `review` that is below the bar and has no certain gap."""
    if review.kind == "knowledge":
        return "below_bar_knowledge" if review.outline else "below_bar_explanation"
    if review.requirement:
        return "below_bar_requirement"
    topic_advice_id = f"below_bar_{review.topic.lower()}"
    if review.kind == "motivation":
        return topic_advice_id if topic_advice_id in load_advice().whole else "below_bar_opinion"
    return "below_bar"


def _list_gap_fixes(review: Review) -> Iterator[RankedFix]:
    for gap in review.gaps:
        if gap.aspect is Aspect.ACCURACY and gap.evidence and has_impossible_figure(gap.evidence.quote):
            yield _build_answer_fix("impossible_figure", review, gap.evidence)
        elif gap.fault:
            yield _build_reply_fix(review, gap, gap.fault)
        elif gap.aspect:
            yield _build_gap_fix(review, gap, gap.aspect)


def _list_story_fixes(review: Review, thread: Thread) -> Iterator[RankedFix]:
    answers = get_answers(thread)
    word_count = sum(len(turn.text.split()) for turn in answers.values())
    required_aspects = [aspect for aspect in STORY_ASPECTS if aspect not in OPTIONAL_ASPECTS]
    lacking = list(filter(review.has_gap, required_aspects))
    is_brief_story = review.kind == "experience" and 0 < word_count < MIN_STORY_WORDS
    if is_brief_story and lacking and not meets_bar(review.level):
        nouns = format_list(get_advice(aspect).noun for aspect in lacking)
        example = review.get_blank(lacking[0])
        yield _build_answer_fix(
            "brief", review, example=example, words=format_count(word_count, "word"), lacks=nouns
        )
    for credit in review.credits:
        if credit.prompted and credit.evidence:
            noun = get_advice(credit.aspect, review.kind).noun
            candidate = _build_answer_fix("unprompted", review, credit.evidence, noun=noun)
            yield replace(candidate, lesson_id=f"unprompted {credit.aspect}")


def _build_answer_fix(
    advice_id: str, review: Review, evidence: Evidence | None = None, example: str = "", **slots: str
) -> RankedFix:
    advice = load_advice().whole[advice_id]
    slots |= _get_slots(review)
    fix = Fix(
        title=advice.title.format(**slots),
        question=review.number,
        problem=advice.problem.format(**slots),
        remedy=advice.remedy.format(**slots).strip(),
        evidence=evidence,
        example=example,
    )
    # Advice on one subject cannot be merged with that on another.
    is_specific = advice_id.startswith(("declined", "below_bar_knowledge"))
    lesson_id = f"{advice_id} {review.about}" if is_specific else advice_id
    return RankedFix(lesson_id, advice.weight, fix)


def _build_reply_fix(review: Review, gap: Gap, fault: AnswerType) -> RankedFix:
    advice = load_advice().replies[fault]
    problem = f"{gap.text} {gap.lead}".strip()
    fix = Fix(
        title=advice.title,
        question=review.number,
        problem=problem,
        remedy=advice.remedy,
        evidence=gap.evidence,
    )
    return RankedFix(fault, advice.weight, fix)


def _build_gap_fix(review: Review, gap: Gap, aspect: Aspect) -> RankedFix:
    advice = get_advice(aspect, review.kind)
    points = [other.point for other in review.gaps if other.aspect is aspect and other.status == gap.status]
    slots = _get_slots(review) | {"point": " ".join(map(format_sentence, points[:MAX_POINTS_PER_FIX]))}
    problem, remedy = gap.text, advice.remedy.format(**slots)
    if aspect is Aspect.KEY_POINT:
        verb = KEY_POINT_VERBS[gap.status]
        problem = (
            f"You were asked {slots['question']} Your answer {verb} {format_count(len(points), 'key point')}."
        )
    elif aspect is Aspect.TESTS:
        remedy = _suggest_test_remedy(review) or remedy
    title = getattr(advice, f"title_{gap.status}", "") or advice.title
    fix = Fix(
        title=title.format(**slots),
        question=review.number,
        problem=f"{problem} {gap.lead}".strip(),
        remedy=remedy,
        evidence=gap.evidence,
        example=review.get_blank(aspect) if aspect in STORY_ASPECTS else "",
    )
    return RankedFix(_get_lesson_id(review, gap), advice.weight + STATUS_WEIGHTS[gap.status], fix)


def _get_lesson_id(review: Review, gap: Gap) -> str:
    if gap.aspect is Aspect.RELEVANCE:
        return AnswerType.OFF_TOPIC
    if gap.aspect is Aspect.ACCURACY:
        return Aspect.ACCURACY
    if gap.aspect in STORY_ASPECTS:
        return f"{gap.aspect} {review.kind}"
    return f"{gap.aspect} {gap.status} {review.number}"


def _get_slots(review: Review) -> dict[str, str]:
    return {"about": review.about, "question": f"“{shorten_text(review.question, MAX_QUESTION_CHARACTERS)}”"}


def _suggest_test_remedy(review: Review) -> str:
    result = review.submission.result if review.submission else None
    if result is None:
        return ""
    if result.error:
        return f"It stopped with an error ({shorten_text(result.error, 120)}). Press Run before you submit."
    failed = next((case for case in result.cases if case.outcome != "passed"), None)
    if failed and failed.outcome == "too_slow":
        return "It is too slow on the large input. Compare its cost with the one in the outline."
    return f"Write a test of your own for {failed.kind}, and trace it through by hand." if failed else ""
