"""Replies that ask nothing new: repeats, clarifications, hints, waiting, and answers about the interview."""

from interview.content.exercises import load_exercises
from interview.content.problems import load_problems
from interview.content.wording import load_lines
from interview.domain.analysis import Request
from interview.domain.prose import format_count
from interview.domain.turn import CLOSING_ROUND, Intent, Move
from interview.interviewer import clarifying, pacing
from interview.interviewer.conversation import ConversationContext, PlannedReply
from interview.interviewer.intent import match_intent, match_question_subject
from interview.interviewer.requests import build_request_reply, get_request
from interview.nlp.sentences import split_sentences

_SUBJECTS_BY_REQUEST = {Request.SCOPE: "scope", Request.COMPANY: "company", Request.FEEDBACK: "verdict"}
# The analyzer has no class for these, so their fixed phrases decide.
_EXACT_SUBJECTS = ("hello", "enough", "sample", "identity", "time", "answer")
_PLAINLY_ID = "plainly"


def build_meta_reply(context: ConversationContext, intent: Intent) -> PlannedReply:
    if reply := build_request_reply(context):
        return reply
    if intent is Intent.REPEAT:
        why = "The candidate asked to hear it again."
        return PlannedReply(Move.REPEAT, context.select_line("repeat"), _get_full_question(context), why)
    if intent is Intent.CLARIFY:
        return _build_clarification(context)
    if intent is Intent.QUESTION:
        return _answer_question(context)
    if intent is Intent.HINT:
        why = "Every hint on this question has been given."
        return build_hint(context, "hint") or PlannedReply(
            Move.CLARIFY, context.select_line("no_more_hints"), "", why
        )
    return PlannedReply(Move.WAIT, context.select_line("wait"), "", "The candidate asked for a moment.")


def build_hint(context: ConversationContext, lead_id: str) -> PlannedReply | None:
    """Return the next hint on this topic after the line `lead_id`, or None when all have been given."""
    question = context.threads[-1].question
    if question.kind == "code":
        hints = load_problems()[context.questions[-1].problem].hints
    elif context.setup.sample and question.claim:
        hints = (f"{context.select_line('hint_sample')} {question.hint}",)
    elif lead_id == "hint_unsure" and not question.hint:
        # A stock hint assumes that there is an answer to recall, which the candidate has just denied.
        hints = (context.select_line("unsure_claim" if question.claim else f"unsure_{question.kind}"),)
    else:
        hints = (question.hint or context.select_line(f"hint_{question.kind}"),)
    given_count = sum(turn.move is Move.HINT for turn in context.thread)
    if given_count >= len(hints):
        return None
    return PlannedReply(
        Move.HINT, context.select_line(lead_id), hints[given_count], "The candidate is stuck."
    )


def build_silence_prompt(context: ConversationContext) -> PlannedReply | None:
    """Return None after two prompts in a row."""
    prompt_count = 0
    for turn in reversed(context.since_question):
        if turn.move is Move.PROMPT:
            prompt_count += 1
        elif turn.intent is not Intent.THINKING:
            break
    if context.interview.is_coding:
        line_ids = ["offer_hint"] if build_hint(context, "hint") else []
    elif context.questions[-1].round == CLOSING_ROUND:
        line_ids = ["closing_silence"]
    else:
        line_ids = ["silence", "silence_again"]
    if prompt_count >= len(line_ids):
        return None
    line = context.select_line(line_ids[prompt_count])
    return PlannedReply(Move.PROMPT, line, "", "There has been a long silence.")


def build_passing_reply(context: ConversationContext) -> str:
    """Return the reply to a question at the end of an answer, or ""."""
    if context.turns[-1].candidate_questions:
        return clarifying.answer_questions(context)
    last_sentence = next(reversed(split_sentences(context.latest_text)), "")
    is_question = last_sentence.endswith("?") and match_intent(last_sentence) is Intent.QUESTION
    if not is_question or context.threads[-1].question.kind == "knowledge":
        return ""
    subject = match_question_subject(last_sentence)
    return _select_subject_line(context, subject) if subject in ("company", "verdict") else ""


def _get_full_question(context: ConversationContext) -> str:
    last, asked = context.interview.last_interviewer_turn, context.questions[-1]
    if last.move is Move.HINT:
        return last.asks if context.interview.is_coding else f"{last.asks} {split_sentences(asked.asks)[-1]}"
    if clarifying.FACT_ID in last.line_ids:
        return last.text
    if last.move in (Move.CLARIFY, Move.REPEAT) and last.asks:
        return last.asks
    if asked.question and asked.question.invites_questions and last is asked:
        return f"{load_exercises()[asked.design].brief} {asked.asks}"
    return asked.asks


def _build_clarification(context: ConversationContext) -> PlannedReply:
    asked, question = context.questions[-1], context.threads[-1].question
    why = "The candidate asked what the question means."
    if question.kind == "code" and asked.question:
        return PlannedReply(
            Move.CLARIFY, context.select_line("problem_clarify", problem=question.text), "", why
        )
    plainly = question.plainly if asked.question else ""
    if question.kind == "experience" and f"plainly_{asked.seeks}" in load_lines():
        plainly = context.select_line(f"plainly_{asked.seeks}")
    if plainly and not any(_PLAINLY_ID in turn.line_ids for turn in context.since_question):
        lead = context.select_line("clarify") if asked.question else ""
        return PlannedReply(Move.CLARIFY, lead, plainly, why, line_ids=(_PLAINLY_ID,))
    is_probe = not asked.question and not asked.seeks and question.kind != "code"
    if is_probe:  # it has no plain wording, and to repeat it would not help
        asks = context.select_line(f"simpler_{question.kind}")
        return PlannedReply(Move.CLARIFY, context.select_line("simpler"), asks, why)
    if question.kind == "knowledge" and not asked.question:
        lead = context.select_line("clarify_part", question=question.plainly)
    else:
        lead = context.select_line("clarify_term" if question.kind == "knowledge" else "clarify_open")
    return PlannedReply(Move.CLARIFY, lead, split_sentences(asked.asks)[-1], why)


def _answer_question(context: ConversationContext) -> PlannedReply:
    subject, why = match_question_subject(context.latest_text), "The candidate asked a question."
    if (request := get_request(context.turns[-1].analysis)) and subject not in _EXACT_SUBJECTS:
        subject = _SUBJECTS_BY_REQUEST.get(request, subject)
    if subject == "sample" and not context.has_chosen_sample:
        subject = "sample_opener" if context.setup.sample else "other"
    reply = _describe_remaining(context) if subject == "time" else _select_subject_line(context, subject)
    if context.interview.is_coding or subject in ("leave", "scope", "enough"):
        return PlannedReply(Move.CLARIFY, reply, "", why)
    back = "" if subject == "hello" else context.select_line("back")
    return PlannedReply(Move.CLARIFY, f"{reply} {back}", context.questions[-1].asks, why)


def _select_subject_line(context: ConversationContext, subject: str) -> str:
    if subject == "company" and pacing.includes_arc_part(context, "closing"):
        return context.select_line("asked_early")
    return context.select_line(f"asked_{subject}", speaker=context.speaker.name)


def _describe_remaining(context: ConversationContext) -> str:
    if not context.setup.questions:
        minutes = max(round(pacing.get_remaining_seconds(context) / 60), 1)
        return context.select_line("asked_minutes", count=format_count(minutes, "minute"))
    if remaining_count := context.setup.questions - len(context.questions):
        return context.select_line("asked_questions", count=format_count(remaining_count, "question"))
    return context.select_line("asked_last")
