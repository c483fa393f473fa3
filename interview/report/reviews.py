"""Each question's review: its score, what earned and lost credit, and a stronger answer's outline."""

from interview.assessment.anchors import get_anchor, get_level
from interview.assessment.assessor import BUILT_IN
from interview.domain.analysis import AnswerType
from interview.domain.assessment import Aspect, Level
from interview.domain.interview import Interview, Thread
from interview.domain.report import Evidence, Gap, Review
from interview.domain.setup import Seniority
from interview.domain.turn import Intent, Move, Turn
from interview.report.advice import STORY_ASPECTS
from interview.report.faults import build_reply_gaps, find_thread_fault, has_uncertain_answer
from interview.report.findings import FindingMapper
from interview.report.mentions import MentionIndex
from interview.report.naming import name_stage, name_thread
from interview.report.outline import build_outline
from interview.report.quotes import cite_turn_start
from interview.report.retractions import Retraction, find_retractions
from interview.report.verdict import meets_bar

TECHNICAL_ROUNDS = {"technical", "core", "system-design", "case"}


def build_reviews(interview: Interview, mentions: MentionIndex) -> tuple[Review, ...]:
    threads = interview.list_threads()
    retractions = find_retractions(threads)
    return tuple(
        _build_review(thread, number, interview.setup.level, mentions, retractions.get(thread.start))
        for number, thread in enumerate(threads, start=1)
    )


def build_attempt_reviews(interview: Interview) -> dict[int, list[tuple[str, Review]]]:
    """Return each later attempt's text and review, by the index of the turn that asked the question."""
    threads = {
        thread.start: (number, thread) for number, thread in enumerate(interview.list_threads(), start=1)
    }
    attempts: dict[int, list[tuple[str, Review]]] = {}
    for attempt in interview.attempts:
        number, original = threads[attempt.thread]
        answer = Turn(speaker="candidate", text=attempt.text, assessment=attempt.assessment)
        turns = (original.turns[original.start], answer)
        mentions = MentionIndex(interview.model_copy(update={"turns": turns}))
        thread = Thread(0, original.question, dict(enumerate(turns)))
        review = _build_review(thread, number, interview.setup.level, mentions)
        attempts.setdefault(attempt.thread, []).append((attempt.text, review))
    return attempts


def _build_review(
    thread: Thread,
    number: int,
    seniority: Seniority,
    mentions: MentionIndex,
    retraction: Retraction | None = None,
) -> Review:
    question, opening, turns = thread.question, thread.turns[thread.start], thread.turns.values()
    assessments = [turn.assessment for turn in turns if turn.assessment]
    scores = [assessment.score for assessment in assessments if assessment.score is not None]
    review = Review(
        number=number,
        turn=thread.start,
        round=opening.round,
        question=question.text,
        kind=question.kind,
        topic=question.topic,
        skill=name_stage(thread) or question.topic,
        about=name_thread(thread),
        claim=question.claim,
        requirement=question.requirement,
        technical=question.kind in ("knowledge", "code") or opening.round in TECHNICAL_ROUNDS,
        answers=len(scores),
        first_score=_get_first_score(thread),
        edited=any(turn.original is not None for turn in turns),
        hints=sum(turn.move is Move.HINT for turn in turns),
        submission=thread.submission,
        key_point_count=len(question.key_points),
        retraction=retraction.evidence if retraction else None,
    )
    if refusal := _find_refusal(thread):
        review = _mark_declined(review, refusal)
    else:
        is_pending = bool(assessments) and assessments[-1].pending
        review = review.model_copy(update={"pending": is_pending})
        review = _apply_assessment(review, thread, seniority, mentions)
        if retraction and retraction.question_number != number:
            review = _withdraw_credit(review, retraction, seniority)
    return review.model_copy(update={"outline": build_outline(review, thread)})


def _get_first_score(thread: Thread) -> int | None:
    """Return the thread's score at the first follow-up that came after a scored answer."""
    score = None
    for turn in thread.turns.values():
        if turn.move is Move.FOLLOW_UP and score is not None:
            break
        if turn.assessment and turn.assessment.score is not None:
            score = turn.assessment.score
    return score


def _mark_declined(review: Review, refusal: Evidence) -> Review:
    text = "You did not attempt it."
    gap = Gap(aspect=None, status="missing", label="An answer", text=text, lead="You said:", evidence=refusal)
    note = "A question that you skip or give up on counts as 0."
    return review.model_copy(
        update={"declined": True, "score": 0, "level": Level.WEAK, "gaps": (gap,), "note": note}
    )


def _apply_assessment(review: Review, thread: Thread, seniority: Seniority, mentions: MentionIndex) -> Review:
    assessment = thread.assessment
    if not assessment:
        return review.model_copy(update={"note": _explain_no_answer(thread)})
    if not assessment.level:
        return review.model_copy(update={"note": "" if review.pending else assessment.note})
    mapper = FindingMapper(thread, assessment, seniority, mentions)
    # A language model that passes an answer overrules the analyzer's reading of it.
    is_overruled = assessment.scored_by != BUILT_IN and meets_bar(assessment.level)
    fault = None if is_overruled else find_thread_fault(thread)
    gaps = tuple(mapper.build_gaps())
    credits = tuple(mapper.build_credits())
    reply_gaps = tuple(build_reply_gaps(thread, fault, assessment.level))
    if is_overruled or review.retraction:
        reply_gaps = ()
    # An uncredited answer may still claim a step or a result, so neither is reported as missing.
    if fault or review.retraction or (reply_gaps and not credits):
        gaps = tuple(gap for gap in gaps if gap.aspect not in STORY_ASPECTS)
    repeats_gap = fault is AnswerType.OFF_TOPIC and any(gap.aspect is Aspect.RELEVANCE for gap in gaps)
    notes = [] if repeats_gap else [assessment.note]
    is_unexplained = not (meets_bar(assessment.level) or assessment.note or reply_gaps or gaps)
    is_uncertain = is_unexplained and assessment.scored_by == BUILT_IN and has_uncertain_answer(thread)
    if is_uncertain:
        notes.append("The scorer was unsure how to read this answer, so the score may be too low.")
    if next(reversed(thread.turns.values())).move is Move.FOLLOW_UP:
        notes.append("The interview ended before you answered the follow-up.")
    return review.model_copy(
        update={
            **assessment.model_dump(include={"score", "level", "communication"}),
            "note": " ".join(filter(None, notes)),
            "uncertain": is_uncertain,
            "anchor": get_anchor(thread.question.kind, assessment.level),
            "credits": credits,
            "gaps": reply_gaps + gaps,
            "fault": fault,
        }
    )


def _withdraw_credit(review: Review, retraction: Retraction, seniority: Seniority) -> Review:
    """Apply a `retraction` from a later thread, which the stored assessment cannot have seen."""
    if review.score is None:
        return review
    score = min(review.score, retraction.score)
    level = get_level(score, seniority)
    note = f"You withdrew this answer under question {retraction.question_number}, so it earns no credit."
    fields = {"score": score, "level": level, "anchor": get_anchor(review.kind, level), "note": note}
    return review.model_copy(update={**fields, "credits": ()})


def _explain_no_answer(thread: Thread) -> str:
    if any(turn.speaker == "candidate" for turn in thread.turns.values()):
        return "Nothing that you said here was an answer to it, so this does not count."
    return "The interview ended before you answered, so this does not count."


def _find_refusal(thread: Thread) -> Evidence | None:
    """Return the words with which the candidate gave up on a question that they never attempted."""
    if any(turn.intent in (Intent.ANSWER, None) for turn in thread.assessed.values()):
        return None
    for index, turn in thread.turns.items():
        if turn.intent in (Intent.SKIP, Intent.DONT_KNOW):
            return cite_turn_start(index, turn)
    return None
