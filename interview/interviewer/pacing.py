"""An interview's progress, by its question count or else by the clock, and the rounds that fit in it."""

from itertools import accumulate

from interview.content.rounds import ArcPart, load_rounds
from interview.domain.setup import Kind
from interview.domain.turn import OPENING_ROUND
from interview.interviewer.conversation import ConversationContext
from interview.interviewer.profile import build_profile

SECONDS_PER_QUESTION = 70  # a question and its spoken answer
CLOSING_SECONDS = 90  # reserved for the candidate's questions
LAST_QUESTION_SECONDS = 75
MIN_TOPIC_SECONDS = 35  # with less left, no new topic starts
MIN_QUESTION_SECONDS = 15  # with less left, nothing is asked
MAX_TIME_CHECK_DELAY = 0.15  # of the interview; two thirds is not "about halfway"
MIN_QUESTIONS_FOR_TIME_CHECKS = 8

CASE_ROUND = "case"
CASE_QUESTION_COUNT = 3
# The questions, outside the opening and closing, that a mixed interview needs in order to hold a case.
MIN_QUESTIONS_FOR_POSTED_CASE = 4
MIN_QUESTIONS_FOR_ROLE_CASE = 6


def compute_progress(context: ConversationContext) -> float:
    if context.setup.questions:
        return min(len(context.questions) / context.setup.questions, 1)
    return min(context.interview.elapsed / (context.setup.minutes * 60), 1)


def get_remaining_seconds(context: ConversationContext) -> float:
    return context.setup.minutes * 60 - context.interview.elapsed


def is_out_of_time(context: ConversationContext) -> bool:
    """Return whether the clock has run out. An interview with a question count has no clock."""
    return not context.setup.questions and get_remaining_seconds(context) <= MIN_QUESTION_SECONDS


def count_planned_questions(context: ConversationContext) -> float:
    return context.setup.questions or context.setup.minutes * 60 / SECONDS_PER_QUESTION


def includes_arc_part(context: ConversationContext, part: ArcPart) -> bool:
    min_count = load_rounds().arcs.get(context.setup.kind, {}).get(part)
    return not context.setup.focus and min_count is not None and count_planned_questions(context) >= min_count


def count_remaining_questions(context: ConversationContext) -> float:
    """Return the number of questions that can be asked before the closing round."""
    has_closing = includes_arc_part(context, "closing")
    if context.setup.questions:
        return context.setup.questions - len(context.questions) - (1 if has_closing else 0)
    return (get_remaining_seconds(context) - (CLOSING_SECONDS if has_closing else 0)) / SECONDS_PER_QUESTION


def is_over(context: ConversationContext) -> bool:
    """Return whether it is time for the closing round, or for the end if there is none."""
    if context.setup.questions:
        return count_remaining_questions(context) < 1
    return count_remaining_questions(context) * SECONDS_PER_QUESTION <= MIN_QUESTION_SECONDS


def has_time_for_topic(context: ConversationContext) -> bool:
    return count_remaining_questions(context) * SECONDS_PER_QUESTION >= MIN_TOPIC_SECONDS


def _count_opening_parts(context: ConversationContext) -> int:
    return sum((includes_arc_part(context, "background"), includes_arc_part(context, "motivation")))


def _count_body_questions(context: ConversationContext, opening_count: int) -> float:
    """Return the planned number of questions between an opening of `opening_count` and the closing."""
    closing_count = 1 if includes_arc_part(context, "closing") else 0
    return max(count_planned_questions(context) - opening_count - closing_count, 1)


def get_round_ratios(context: ConversationContext) -> dict[str, float]:
    """Return the rounds between the opening and the closing, each with its fraction of that time."""
    rounds = load_rounds()
    if context.setup.kind is Kind.MIXED:
        profile = build_profile(context.interview)
        body_count = _count_body_questions(context, _count_opening_parts(context))
        if profile.posting_names_case and body_count >= MIN_QUESTIONS_FOR_POSTED_CASE:
            return rounds.mixed_with_case
        if profile.role.id in rounds.case_roles and body_count >= MIN_QUESTIONS_FOR_ROLE_CASE:
            return rounds.mixed_with_case
    return rounds.kinds[context.setup.kind]


def count_remaining_in_round(context: ConversationContext, round_id: str) -> float:
    body = [turn for turn in context.questions if turn.round != OPENING_ROUND]
    body_count = _count_body_questions(context, len(context.questions) - len(body))
    position = len(body) / body_count
    if body and not context.setup.questions:
        # Quick answers move through the rounds ahead of the clock, and slow ones do not delay them.
        spent_seconds = context.interview.elapsed - body[0].at
        remaining_seconds = max(count_remaining_questions(context) * SECONDS_PER_QUESTION, 1)
        position = max(position, spent_seconds / (spent_seconds + remaining_seconds))
    ratios = get_round_ratios(context)
    round_ends = dict(zip(ratios, accumulate(ratios.values()), strict=True))
    return round(body_count * (round_ends.get(round_id, 1) - position), 6)


def list_later_rounds(context: ConversationContext) -> list[str]:
    rounds, current = list(get_round_ratios(context)), context.questions[-1].round
    if current == OPENING_ROUND:
        return rounds
    return rounds[rounds.index(current) + 1 :] if current in rounds else []


def count_reserved_questions(context: ConversationContext) -> int:
    """Return the fewest questions that the later rounds need."""
    return sum(CASE_QUESTION_COUNT if later == CASE_ROUND else 1 for later in list_later_rounds(context))


def count_later_round_questions(context: ConversationContext) -> int:
    """Return the whole questions that the round ratios give to the later rounds."""
    ratios = get_round_ratios(context)
    later_ratio = sum(ratios[round_id] for round_id in list_later_rounds(context))
    return int(later_ratio * _count_body_questions(context, _count_opening_parts(context)))


def get_due_round(context: ConversationContext) -> str:
    """Rounds come in order, and none is skipped while there is a question left for it."""
    if len(context.openings) < _count_opening_parts(context):
        return OPENING_ROUND
    if not context.questions or context.questions[-1].round == OPENING_ROUND:
        return next(iter(get_round_ratios(context)))
    current, later = context.questions[-1].round, list_later_rounds(context)
    is_spent = count_remaining_in_round(context, current) < 1
    is_needed_later = count_remaining_questions(context) <= count_reserved_questions(context)
    return later[0] if later and (is_spent or is_needed_later) else current


def get_depth_limit(context: ConversationContext) -> int:
    """Return the most follow-ups on one topic: fewer in a short interview, and in the last quarter."""
    limit = int(_count_body_questions(context, _count_opening_parts(context)) - 2) // 2
    if not context.setup.questions and compute_progress(context) >= 0.75:
        limit = 1
    return max(1, min(context.speaker.depth, limit))


def select_time_check(context: ConversationContext) -> str:
    """Return the id of the line about the time that is due before a new topic, or ""."""
    progress = compute_progress(context)
    quarter = int(progress * 4)
    is_marked = quarter in ((2,) if context.setup.questions else (1, 2, 3))
    is_stale = quarter < 3 and progress > quarter / 4 + MAX_TIME_CHECK_DELAY
    if count_remaining_questions(context) * SECONDS_PER_QUESTION <= LAST_QUESTION_SECONDS:
        line_id = "last_own_question" if includes_arc_part(context, "closing") else "last_question"
    elif is_marked and not is_stale and count_planned_questions(context) >= MIN_QUESTIONS_FOR_TIME_CHECKS:
        line_id = f"quarter_{quarter}"
    else:
        return ""
    return "" if any(line_id in turn.line_ids for turn in context.questions) else line_id
