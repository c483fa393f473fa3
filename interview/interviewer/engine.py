"""The director: given the interview so far, it selects the next move. Pure, so a draft changes nothing."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace

from interview.analysis.deadline import Deadline
from interview.assessment.assessor import Assessor
from interview.assessment.thread import build_answered_thread
from interview.domain.analysis import AnswerType, Request
from interview.domain.errors import Unavailable
from interview.domain.interview import Interview
from interview.domain.turn import CLOSING_ROUND, OPENING_ROUND, Intent, Move, Turn
from interview.interviewer import clarifying, closing, coding, meta_replies, pacing, requests, transitions
from interview.interviewer.agenda import (
    has_room_for_follow_up,
    has_room_to_probe_exercise,
    preload_rounds,
    select_topic,
)
from interview.interviewer.challenges import build_parting_remark, is_faulty
from interview.interviewer.conversation import ConversationContext, PlannedReply
from interview.interviewer.follow_ups import MAX_DEPTH, build_neutral_step, get_max_depth, select_follow_up
from interview.interviewer.own_topics import MOTIVATION_ID
from interview.interviewer.ranking import LineRanker
from interview.interviewer.reading import ANSWER_INTENTS, build_dialogue, is_badly_heard, read_turn
from interview.interviewer.turns import build_closing_turn, build_reply_turn, build_topic_turn, build_wrap_up

_META_INTENTS = (Intent.REPEAT, Intent.CLARIFY, Intent.MOMENT, Intent.HINT, Intent.QUESTION)
MIN_QUESTIONS_TO_PROBE_MOTIVATION = 12


@dataclass(frozen=True)
class Cues:
    """What is known about an answer besides its words."""

    rambling: bool = False
    strained: bool = False
    deadline: Deadline = field(default_factory=Deadline)  # after it, the reply is a neutral one


@dataclass(frozen=True)
class Exchange:
    answer: Turn
    reply: Turn | None  # None while the candidate thinks aloud
    alternative: Turn | None = None  # the other move that the rules allow now, for a language model to weigh


@dataclass(frozen=True)
class Interviewer:
    assessor: Assessor

    def open(self, interview: Interview) -> Turn:
        context = ConversationContext(interview, self.assessor.embedder)
        preload_rounds(context)
        choice = select_topic(context)
        if choice is None and interview.setup.focus:
            raise Unavailable(f"There are no questions on {', '.join(interview.setup.focus)} for this role.")
        if choice is None:
            raise Unavailable("The question packs hold nothing to ask.")
        return build_topic_turn(context, choice, Move.OPEN, transitions.build_greeting(context, choice))

    def respond(self, interview: Interview, answer: Turn, cues: Cues = Cues()) -> Exchange:
        answer = self.read_answer(interview, answer, cues.deadline)
        if answer.intent is Intent.USE_SAMPLE:
            return Exchange(answer, self.open(interview.with_turns(answer)))
        context, ranker = ConversationContext(interview.with_turns(answer), self.assessor.embedder), None
        if answer.round == CLOSING_ROUND:
            return Exchange(answer, _reply_in_closing(context, answer))
        if answer.intent in ANSWER_INTENTS and self.assessor.analyzer and self.assessor.embedder:
            thread = build_answered_thread(context.interview, len(interview.turns))
            ranker = LineRanker(
                self.assessor.analyzer, self.assessor.embedder, thread, cues.deadline, context.spoken_text
            )
        reply = _select_reply(context, answer, cues, ranker)
        return Exchange(answer, reply, _build_alternative(context, answer, reply))

    def read_answer(self, interview: Interview, answer: Turn, deadline: Deadline) -> Turn:
        """Return `answer` with its intent, analysis and provisional assessment, as the next turn."""
        return read_turn(self.assessor, interview, answer, deadline)

    def prefetch(self, key: Hashable, interview: Interview, partial_text: str) -> None:
        """Start to read an unfinished answer, so that only its last words are left when it ends."""
        if self.assessor.analyzer and (dialogue := build_dialogue(interview, partial_text)):
            self.assessor.analyzer.prefetch(key, dialogue)
        if self.assessor.embedder and interview.last_question.round == CLOSING_ROUND:
            closing.preload_subjects(self.assessor.embedder)
        elif self.assessor.embedder:
            clarifying.preload_facts(self.assessor.embedder, interview.last_question)

    def prompt(self, interview: Interview) -> Turn | None:
        """Return what to say after a long silence, if anything."""
        if interview.last_interviewer_turn.move is Move.WRAP_UP:
            return None
        context = ConversationContext(interview)
        reply = meta_replies.build_silence_prompt(context)
        return build_reply_turn(context, reply) if reply else None


def _reply_in_closing(context: ConversationContext, answer: Turn) -> Turn:
    if answer.submission:
        return build_reply_turn(context, coding.acknowledge_revision(context, answer.submission))
    reply = closing.build_reply(context)
    return (
        build_wrap_up(context, reply.lead) if reply.move is Move.WRAP_UP else build_reply_turn(context, reply)
    )


def _select_reply(
    context: ConversationContext, answer: Turn, cues: Cues, ranker: LineRanker | None
) -> Turn | None:
    if answer.intent is Intent.STOP:
        return build_wrap_up(context, "")
    if not pacing.is_out_of_time(context):
        if answer.intent is Intent.THINKING:
            reply = coding.build_working_reply(context, answer)
            return build_reply_turn(context, reply) if reply else None
        if reply := _build_free_reply(context, answer):
            return build_reply_turn(context, reply)
    reaction = _build_reaction(context, answer, cues)
    if pacing.is_over(context):
        is_challenged = answer.analysis is not None and is_faulty(answer.analysis)
        is_owed = answer.submission or cues.rambling or answer.candidate_questions or is_challenged
        return _build_final_turn(context, reaction if is_owed else "")
    is_strained = cues.strained and context.setup.ease_off and context.is_struggling
    is_eased = is_strained and not context.owes_follow_up and not context.interview.is_coding
    if not is_eased and (reply := _select_topic_reply(context, answer, cues, ranker)):
        lead = reaction if cues.rambling else _build_follow_up_lead(context, answer, reply)
        return _tag_lead(build_reply_turn(context, replace(reply, lead=lead)), answer, cues)
    choice = select_topic(context, easier=is_eased)
    if choice is None:
        return _build_final_turn(context, reaction)
    transition = transitions.build_transition(
        context, choice, context.select_line("eased") if is_eased else reaction
    )
    turn = _tag_lead(build_topic_turn(context, choice, Move.NEW_TOPIC, transition), answer, cues)
    why = f"Easing off, after two hard answers with visible strain. {turn.why}"
    return turn.model_copy(update={"eased": True, "why": why}) if is_eased else turn


def _build_follow_up_lead(context: ConversationContext, answer: Turn, reply: PlannedReply) -> str:
    is_thin = answer.analysis is not None and answer.analysis.answer_type is AnswerType.THIN
    lead = reply.lead
    if is_thin and not lead and context.speaker.pressing:
        lead = context.select_least_recent(context.speaker.pressing)
    return f"{meta_replies.build_passing_reply(context)} {lead}"


def _tag_lead(turn: Turn, answer: Turn, cues: Cues) -> Turn:
    """Record that `turn` opens with an interruption or a fact, which a language model must not reword."""
    line_ids = list(turn.line_ids)
    if cues.rambling:
        line_ids.append("cut_in")
    if answer.candidate_questions:
        line_ids.append(clarifying.FACT_ID)
    return turn.model_copy(update={"line_ids": tuple(line_ids)})


def _build_final_turn(context: ConversationContext, lead: str) -> Turn:
    if pacing.includes_arc_part(context, "closing"):
        return build_closing_turn(context, lead)
    return build_wrap_up(context, lead)


def _build_free_reply(context: ConversationContext, answer: Turn) -> PlannedReply | None:
    """Return a reply that keeps the question open and costs none of the interview's questions."""
    if answer.submission and answer.revises is not None:
        return coding.acknowledge_revision(context, answer.submission)
    if reply := clarifying.build_reply(context):
        return reply
    if answer.intent in _META_INTENTS and not _rejects_premise(answer):
        return meta_replies.build_meta_reply(context, answer.intent)
    if is_badly_heard(answer):
        if sum(map(is_badly_heard, context.since_question)) == 1:
            why = "The answer could not be made out."
            return PlannedReply(Move.CLARIFY, context.select_line("not_heard"), "", why)
    elif answer.intent is Intent.DONT_KNOW and (context.interview.is_coding or not context.follow_ups):
        # The hint is for the thread's first question, so it is no use once that has had an answer.
        return meta_replies.build_hint(context, "hint_unsure")
    return None


def _allows_follow_up(context: ConversationContext, answer: Turn) -> bool:
    question = context.threads[-1].question
    if not has_room_for_follow_up(context):
        return False
    is_challenged = answer.analysis is not None and is_faulty(answer.analysis)
    if not (is_challenged or has_room_to_probe_exercise(context)):
        return False
    if answer.round == OPENING_ROUND:
        is_long = pacing.count_planned_questions(context) >= MIN_QUESTIONS_TO_PROBE_MOTIVATION
        return not context.follow_ups and (is_challenged or (is_long and question.id == MOTIVATION_ID))
    return not _has_clarified(context)


def _has_clarified(context: ConversationContext) -> bool:
    """Return whether the open question invites clarifying questions, and has had some."""
    is_invited = context.threads[-1].question.invites_questions
    return is_invited and any(turn.candidate_questions for turn in context.thread)


def _build_alternative(context: ConversationContext, answer: Turn, reply: Turn | None) -> Turn | None:
    """Return a new topic in place of a follow-up, or the reverse, where the rules allow it."""
    is_free = answer.intent is Intent.ANSWER and not (answer.submission or context.interview.is_coding)
    if reply is None or reply.eased or not is_free or is_badly_heard(answer):
        return None
    if answer.candidate_questions or reply.round == CLOSING_ROUND:
        return None
    if reply.move is Move.NEW_TOPIC and _allows_follow_up(context, answer):
        has_room = len(context.follow_ups) < min(get_max_depth(context), MAX_DEPTH)
        return build_reply_turn(context, build_neutral_step(context)) if has_room else None
    if reply.move is Move.FOLLOW_UP and not context.owes_follow_up and (choice := select_topic(context)):
        transition = transitions.build_transition(context, choice, "")
        return build_topic_turn(context, choice, Move.NEW_TOPIC, transition)
    return None


def _rejects_premise(answer: Turn) -> bool:
    return answer.intent is Intent.QUESTION and requests.get_request(answer.analysis) is Request.PREMISE


def _select_topic_reply(
    context: ConversationContext, answer: Turn, cues: Cues, ranker: LineRanker | None
) -> PlannedReply | None:
    """Return a follow-up on the current topic, or None when it is time for a new one."""
    if _rejects_premise(answer):
        return requests.build_premise_step(context)
    if answer.intent not in ANSWER_INTENTS or is_badly_heard(answer):
        return None
    if context.interview.is_coding:
        if answer.submission:
            return coding.build_failure_question(context, answer.submission)
        return coding.build_approach_question(context)
    if answer.submission and answer.submission.code.language != "notes":
        return coding.build_scratchpad_question(context)
    return select_follow_up(context, ranker, cues.rambling) if _allows_follow_up(context, answer) else None


def _build_reaction(context: ConversationContext, answer: Turn, cues: Cues) -> str:
    if answer.submission and answer.submission.problem:
        return coding.describe_result(context, answer.submission)
    if is_badly_heard(answer):
        return context.select_line("still_not_heard")
    if cues.rambling:
        return context.select_line("cut_in")
    if answer.intent is Intent.SKIP:
        return context.select_line("skipped")
    if answer.intent is Intent.DONT_KNOW:
        return context.select_line("let_go")
    if _rejects_premise(answer):
        return context.select_line("premise")
    if passing_reply := meta_replies.build_passing_reply(context):
        return passing_reply
    if answer.analysis is None or _has_clarified(context):
        return ""
    return build_parting_remark(context, answer.analysis)
