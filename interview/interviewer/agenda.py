"""Selection of the next topic."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from interview.content.exercises import load_exercises
from interview.content.personas import Speaker
from interview.content.problems import load_problems
from interview.content.rounds import Source, load_rounds
from interview.domain.assessment import Level
from interview.domain.packs import Stage
from interview.domain.setup import Seniority
from interview.domain.turn import OPENING_ROUND, Intent, Move
from interview.interviewer import pacing
from interview.interviewer.coding import describes_solution
from interview.interviewer.conversation import ConversationContext
from interview.interviewer.memory import is_already_told
from interview.interviewer.profile import build_profile
from interview.interviewer.search import Topic, TopicQuery
from interview.interviewer.topics import TOPIC_SOURCES

CODING_QUESTION_COUNT = 7  # the time that a coding problem takes, in questions
MIN_TIMED_CODING_QUESTIONS = 4  # with less time than this, no problem is set
QUESTIONS_BETWEEN_PROBLEMS = 20


@dataclass(frozen=True)
class TopicChoice:
    topic: Topic
    round: str
    speaker: Speaker
    continues: bool = False  # the next part of the same problem or exercise


def preload_rounds(context: ConversationContext) -> None:
    """Query each round's sources once, so that no later turn waits for its content to load."""
    for round_id in pacing.get_round_ratios(context):
        query = TopicQuery(context, build_profile(context.interview), round_id, context.setup.level.rank)
        for source in set(load_rounds().rounds[round_id].sources):
            next(TOPIC_SOURCES[source](query), None)


def select_topic(context: ConversationContext, easier: bool = False) -> TopicChoice | None:
    """Return None when nothing is left that is unasked and can be finished."""
    if context.questions and (part := _select_next_part(context)):
        return TopicChoice(part, context.questions[-1].round, context.speaker, continues=True)
    if context.questions and not pacing.has_time_for_topic(context):
        return None
    rank = _select_rank(context, easier)
    planned = list(pacing.get_round_ratios(context))
    if context.setup.focus:
        return _select_drill_topic(context, planned, rank)
    due = pacing.get_due_round(context)
    upcoming = planned[planned.index(due) :] if due in planned else [due]
    for round_id in dict.fromkeys((*upcoming, *planned, *load_rounds().spare)):
        for choice in _iterate_choices(context, round_id, rank):
            if not is_already_told(context, choice.topic.question):
                return choice
    return None


def _select_drill_topic(context: ConversationContext, planned: list[str], rank: int) -> TopicChoice | None:
    """Rotate through `setup.focus`, in any round. Return None when those topics have no question left."""
    focus, seen = context.setup.focus, set(context.setup.seen)
    covered = Counter(thread.question.topic for thread in context.threads)
    choices = [
        choice
        for round_id in dict.fromkeys((*planned, *load_rounds().rounds))
        for choice in _iterate_choices(context, round_id, rank)
        if choice.topic.question.topic in focus
    ]

    def get_priority(choice: TopicChoice) -> tuple[int, int, bool]:
        question = choice.topic.question
        return covered[question.topic], focus.index(question.topic), question.id in seen

    return min(choices, key=get_priority, default=None)


def _select_rank(context: ConversationContext, easier: bool) -> int:
    """Return the chosen level, one higher after three strong answers, or one lower after two poor ones."""
    recent, rank = context.list_recent_assessments(3), context.setup.level.rank
    if context.is_own_life_sample:
        return Seniority.JUNIOR.rank
    if easier or context.is_struggling:
        return max(rank - 1, 0)
    if len(recent) == 3 and all(assessment.level is Level.STRONG for assessment in recent):
        return min(rank + 1, Seniority.LEAD.rank)
    return rank


def _iterate_choices(context: ConversationContext, round_id: str, rank: int) -> Iterator[TopicChoice]:
    query = TopicQuery(context, build_profile(context.interview), round_id, rank)
    for source in _order_sources(context, round_id):
        for topic in TOPIC_SOURCES[source](query):
            if topic.question.id not in context.asked_ids and _can_finish(context, topic):
                yield TopicChoice(topic, round_id, context.persona.get_speaker_for(source))


def _can_finish(context: ConversationContext, topic: Topic) -> bool:
    """An interview's first question is always allowed, so that a short one is still of its kind."""
    if not topic.design or not context.questions:
        return True
    stage_count = len(load_exercises()[topic.design].stages)
    if not any(turn.design for turn in context.questions):
        return pacing.count_remaining_questions(context) >= stage_count
    has_other_rounds = len(pacing.get_round_ratios(context)) > 1 and not context.setup.focus
    return not has_other_rounds and pacing.count_remaining_questions(context) >= stage_count


def _order_sources(context: ConversationContext, round_id: str) -> list[Source]:
    sources, profile = load_rounds().rounds[round_id].sources, build_profile(context.interview)
    if context.is_own_life_sample:
        return ["sample", "story"]
    if round_id == OPENING_ROUND or not sources:
        return list(sources)
    topics = [turn for turn in context.openings if turn.round != OPENING_ROUND]
    is_available = {
        "claim": bool(profile.claims) or not topics,  # with no resume, one question on their own work
        "requirement": bool(profile.requirements),
        "switch": bool(profile.previous_title),
    }
    spoken_sources = [source for source in sources if source != "problem"]
    cycle = [source for source in spoken_sources if is_available.get(source, True)]
    done_count = sum(turn.round == round_id and not turn.problem for turn in topics)
    offset = done_count
    if topics and topics[0].round == round_id and "claim" in sources and "claim" not in cycle:
        offset -= 1  # the question on their own work is no longer in the cycle
    elif topics and topics[0].round != round_id and cycle[0] == "claim":
        offset += 1  # a later round opens on its own subject
    offset %= len(cycle)
    urgent: list[Source] = []
    if _is_time_to_code(context, round_id, done_count):
        urgent.append("problem")
    has_asked_requirement = any(turn.question and turn.question.requirement for turn in topics)
    has_named_gap = any(requirement.missing_term for requirement in profile.requirements)
    if topics and "requirement" in sources and has_named_gap and not has_asked_requirement:
        urgent.append("requirement")
    ordered = list(dict.fromkeys((*urgent, *cycle[offset:], *cycle[:offset], *spoken_sources)))
    if context.threads and context.threads[-1].question.requirement:
        ordered.sort(key=lambda source: source == "requirement")  # not two lines of the posting in a row
    return ordered


def _can_set_problem(context: ConversationContext, round_id: str) -> bool:
    if not build_profile(context.interview).role.codes:
        return False
    if "problem" not in load_rounds().rounds[round_id].sources:
        return False
    problem_indices = [index for index, turn in enumerate(context.questions) if turn.problem]
    if not problem_indices or context.setup.focus:
        needed_count = 2 if context.setup.questions else MIN_TIMED_CODING_QUESTIONS
        return pacing.count_remaining_questions(context) >= needed_count
    if len(context.questions) - problem_indices[-1] <= QUESTIONS_BETWEEN_PROBLEMS:
        return False
    return pacing.count_remaining_in_round(context, round_id) > CODING_QUESTION_COUNT


def is_short_of_time_to_code(context: ConversationContext, round_id: str = "") -> bool:
    """Return whether a problem must be set soon, if there is to be time to finish it."""
    round_id = round_id or context.questions[-1].round
    needed_count = 3 if context.setup.questions else CODING_QUESTION_COUNT + 1
    if not _can_set_problem(context, round_id):
        return False
    return pacing.count_remaining_in_round(context, round_id) < needed_count + 0.5


def _is_time_to_code(context: ConversationContext, round_id: str, topic_count: int) -> bool:
    if not _can_set_problem(context, round_id):
        return False
    if context.setup.focus:
        return True
    if not context.questions:
        return False
    # The problem and its complexity are two new topics in a row, so a follow-up must come just before.
    if context.questions[-1].move is not Move.FOLLOW_UP and context.turns[-1].intent is not Intent.SKIP:
        return False
    return topic_count >= 2 or is_short_of_time_to_code(context, round_id)


def _select_next_part(context: ConversationContext) -> Topic | None:
    last = context.questions[-1]
    if stages := _list_remaining_stages(context):
        if pacing.count_remaining_questions(context) < len(stages):
            stages = [stage for stage in stages if not stage.is_optional] or stages
        why = f"{load_exercises()[last.design].title}: the {stages[0].name} stage."
        return Topic(stages[0].question, why, pack=last.pack, design=last.design)
    if (problem := load_problems().get(last.problem)) and _has_solution_to_discuss(context):
        reasons = {
            problem.complexity: "After the code comes what it costs.",
            problem.follow_ups[0]: "Looks at the trade-offs, by changing the problem.",
        }
        for question, why in reasons.items():
            if question.id not in context.asked_ids:
                return Topic(question, why, pack=last.pack, problem=problem.id)
    return None


def _list_remaining_stages(context: ConversationContext) -> list[Stage]:
    """Return the stages after the open one."""
    exercise = load_exercises().get(context.questions[-1].design)
    stages = exercise.stages if exercise else ()
    asked_indices = [index for index, stage in enumerate(stages) if stage.question.id in context.asked_ids]
    return list(stages[max(asked_indices, default=len(stages)) + 1 :])


def count_remaining_stages(context: ConversationContext) -> int:
    return len(_list_remaining_stages(context))


def has_room_for_follow_up(context: ConversationContext) -> bool:
    """Return False when a follow-up would leave the open exercise unfinished, or a round unasked."""
    required_count = sum(not stage.is_optional for stage in _list_remaining_stages(context))
    required_count += pacing.count_reserved_questions(context) if not context.setup.focus else 0
    return not required_count or pacing.count_remaining_questions(context) >= required_count + 1


def has_room_to_probe_exercise(context: ConversationContext) -> bool:
    """Return False when a probe on the open exercise would use the question share of a later round."""
    if not context.questions[-1].design or context.setup.focus:
        return True
    later_count = pacing.count_later_round_questions(context)
    required_count = count_remaining_stages(context) + later_count
    return not later_count or pacing.count_remaining_questions(context) >= required_count + 1


def _has_solution_to_discuss(context: ConversationContext) -> bool:
    if context.turns[-1].intent is Intent.SKIP:
        return False
    if context.threads[-1].question.kind != "code":
        return pacing.get_due_round(context) == context.questions[-1].round
    return any(turn.submission for turn in context.thread) or describes_solution(context)
