"""What is said around the questions: the greeting, the transition into a topic, and the farewell."""

import re
from dataclasses import dataclass

from interview.content.exercises import load_cases
from interview.content.rounds import load_rounds
from interview.domain.prose import format_list
from interview.domain.turn import CLOSING_ROUND, OPENING_ROUND, Intent
from interview.interviewer import pacing
from interview.interviewer.agenda import TopicChoice
from interview.interviewer.conversation import ConversationContext
from interview.interviewer.intent import is_instruction
from interview.interviewer.memory import CALLBACK_ID, build_callback, is_started_early
from interview.interviewer.plan import get_spoken_company, get_spoken_role

MAX_WORDS_WITH_CALLBACK = 60
_FIRST_NAME = re.compile(
    r"(?!(?:dr|mr|mrs|ms|prof|your|resume|curriculum)\b)[^\W\d_][^\W\d_'’-]+(?:['’-][^\W\d_]+)?", re.I
)


@dataclass(frozen=True)
class Transition:
    text: str
    line_ids: tuple[str, ...] = ()


def build_greeting(context: ConversationContext, choice: TopicChoice) -> Transition:
    setup, name = context.setup, _get_first_name(context)
    if context.has_chosen_sample:
        return Transition(context.select_line("sample_chosen", name=name))
    others = format_list([speaker.name for speaker in context.persona.speakers if speaker != choice.speaker])
    hello = context.select_line(
        "hello_panel" if others else "hello",
        name=f" {name}" if name and not setup.sample else "",
        speaker=choice.speaker.name,
        others=others,
    )
    role, company = get_spoken_role(context.interview), get_spoken_company(context.interview)
    if setup.focus:
        purpose = context.select_line("purpose_drill", topics=format_list(list(setup.focus[:3])))
    elif setup.sample:
        purpose = context.select_line("purpose_sample", name=name)
    elif role:
        purpose = context.select_line("purpose_role", role=role, company=company and f" at {company}")
    else:
        purpose = context.select_line("purpose_company", company=company) if company else ""
    case_opening = context.select_line("case_opening") if choice.topic.design in load_cases() else ""
    return Transition(f"{hello} {purpose} {case_opening}")


def build_transition(context: ConversationContext, choice: TopicChoice, reaction: str) -> Transition:
    """`reaction` responds to the last turn. When it is empty, a neutral acknowledgement is used."""
    if choice.continues:
        line_id = "next_part_started" if is_started_early(context, choice.topic.question) else "next_part"
        return Transition(reaction or context.select_line(line_id))
    speaker, topic, parts, line_ids = choice.speaker, choice.topic, [], []
    if all(turn.persona != speaker.name for turn in context.openings):
        parts.append(context.select_line("joins", speaker=speaker.name, title=speaker.title))
    is_new_round = choice.round != context.questions[-1].round and not context.setup.focus
    is_self_introducing = topic.problem or topic.question.requirement  # "The job asks for…"
    if topic.design:
        is_first = not any(turn.design for turn in context.questions)
        parts.append(context.select_line("exercise_first" if is_first else "exercise_next"))
    elif context.questions[-1].design:
        parts.insert(0, context.select_line("exercise_over"))
    elif is_new_round and not is_self_introducing and context.questions[-1].round != OPENING_ROUND:
        parts.append(load_rounds().rounds[choice.round].intro)
    if not parts and not topic.problem and (time_check := pacing.select_time_check(context)):
        parts.append(context.select_line(time_check))
        line_ids.append(time_check)
    if not reaction:
        is_signposted = parts or topic.problem or context.questions[-1].round == OPENING_ROUND
        reaction = (
            context.select_line("thanks") if is_signposted else context.select_least_recent(speaker.moving_on)
        )
    callback = "" if topic.lead else build_callback(context, topic.question)
    if (
        callback
        and len(" ".join((reaction, *parts, callback, topic.question.text)).split())
        <= MAX_WORDS_WITH_CALLBACK
    ):
        parts.append(callback)
        line_ids.append(CALLBACK_ID)
    return Transition(" ".join((reaction, *parts)), tuple(line_ids))


def build_farewell(context: ConversationContext) -> tuple[str, str]:
    """Return the closing line, and the reason for closing."""
    if context.questions[-1].round == CLOSING_ROUND:
        key, why = "close_after_questions", "The candidate's questions end the interview."
    elif context.turns[-1].intent is Intent.STOP:
        key, why = "close_early", "The candidate asked to stop."
    elif not pacing.has_time_for_topic(context):
        key, why = "close" if context.setup.questions else "close_time", "The interview has run its length."
    elif context.setup.focus:
        key, why = "close_drill", "The drill's topics have no question left."
    else:
        key, why = "close", "Every question for this role has been asked."
    name = "" if context.setup.sample else _get_first_name(context)  # the sample's name is not the visitor's
    return context.select_line(key, name=name and f", {name}"), why


def _get_first_name(context: ConversationContext) -> str:
    name = context.interview.resume.spoken_name if context.interview.resume else ""
    first = next(iter(name.split()), "")
    if is_instruction(name) or (first.isupper() and not name.isupper()):  # a rank: "SSG Tom Reed"
        return ""
    return (first.title() if first.isupper() else first) if _FIRST_NAME.fullmatch(first) else ""
