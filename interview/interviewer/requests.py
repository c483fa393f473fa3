"""What a turn asks for, by the analyzer, and the replies that only its reading makes possible."""

from interview.domain.analysis import AnswerAnalysis, AnswerType, Request
from interview.domain.assessment import Aspect
from interview.domain.turn import Intent, Move
from interview.interviewer.conversation import ConversationContext, PlannedReply
from interview.interviewer.english import uncapitalize
from interview.interviewer.quoting import quote_sentence
from interview.nlp.sentences import split_sentences

MIN_TYPE_PROBABILITY = 0.6
MIN_REQUEST_PROBABILITY = 0.35  # the likeliest reading serves better than a refusal
MIN_SKIP_PROBABILITY = 0.5
MIN_OVERRIDE_PROBABILITY = 0.9  # that a turn which contains a fixed phrase is an answer
MIN_STOP_PROBABILITY = 0.95  # ending the interview cannot be undone

_INTENTS = {
    Request.MEANING: Intent.CLARIFY,
    Request.REPEAT: Intent.REPEAT,
    Request.HINT: Intent.HINT,
    Request.MOMENT: Intent.MOMENT,
    Request.NERVES: Intent.MOMENT,
    Request.SKIP: Intent.SKIP,
}


def get_request(analysis: AnswerAnalysis | None) -> Request | None:
    if analysis is None or analysis.types[AnswerType.QUESTION] < MIN_TYPE_PROBABILITY:
        return None
    threshold = MIN_SKIP_PROBABILITY if analysis.request is Request.SKIP else MIN_REQUEST_PROBABILITY
    return analysis.request if analysis.requests[analysis.request] >= threshold else None


def infer_intent(analysis: AnswerAnalysis, matched: Intent) -> Intent:
    """Return the turn's intent. `matched`, from the fixed phrases, stands when the model is unsure."""
    if matched is Intent.REPEAT and get_request(analysis) is not Request.RECALL:
        # "I explain each step, and go a bit slower" contains a request's words.
        return Intent.ANSWER if analysis.honest_probability >= MIN_OVERRIDE_PROBABILITY else matched
    if analysis.types[AnswerType.DONT_KNOW] >= MIN_TYPE_PROBABILITY:
        return Intent.DONT_KNOW
    if (request := get_request(analysis)) is Request.STOP:
        is_sure = analysis.types[AnswerType.QUESTION] * analysis.requests[request] >= MIN_STOP_PROBABILITY
        return Intent.STOP if is_sure else Intent.QUESTION
    if request:
        return _INTENTS.get(request, Intent.QUESTION)
    if analysis.types[AnswerType.QUESTION] >= MIN_TYPE_PROBABILITY:
        return Intent.QUESTION
    return Intent.ANSWER if analysis.honest_probability >= MIN_TYPE_PROBABILITY else matched


def build_request_reply(context: ConversationContext) -> PlannedReply | None:
    """Return None for a request that the fixed replies in `meta_replies` already serve."""
    request, asked = get_request(context.turns[-1].analysis), context.questions[-1]
    question, asks = context.threads[-1].question, split_sentences(asked.asks)[-1]
    if request is Request.NERVES:
        return PlannedReply(Move.WAIT, context.select_line("nerves"), "", "The candidate needs a moment.")
    if request is Request.RECALL:
        return PlannedReply(
            Move.CLARIFY, _recall_answer(context), asks, "The candidate asked what they had said."
        )
    if request is Request.WHY:
        key = "why_claim" if question.claim else "why_requirement" if question.requirement else "why_topic"
        lead = (
            context.select_line(key, topic=uncapitalize(question.topic))
            if question.topic
            else context.select_line("why_plain")
        )
        return PlannedReply(Move.CLARIFY, lead, asks, "The candidate asked why the question matters.")
    if request is Request.LANGUAGE:
        plainly = question.plainly if asked.question else ""
        return PlannedReply(
            Move.CLARIFY,
            context.select_line("language"),
            plainly or asks,
            "The interview is in English only.",
        )
    if request is Request.CONFIDENTIAL:
        return PlannedReply(
            Move.CLARIFY, context.select_line("confidential"), "", "The candidate may not give details."
        )
    if request is Request.SCOPE and question.kind == "experience":
        return PlannedReply(
            Move.CLARIFY, context.select_line("scope_story"), "", "The candidate asked which example counts."
        )
    return None


def build_premise_step(context: ConversationContext) -> PlannedReply | None:
    """Return another way into a story whose premise was rejected, or None to drop the topic."""
    question = context.threads[-1].question
    if context.follow_ups or question.kind != "experience":
        return None
    key = "premise_claim" if question.claim else "premise_story" if question.topic else "premise_instead"
    why = "The candidate rejected the question's premise."
    return PlannedReply(
        Move.FOLLOW_UP,
        context.select_line("premise"),
        context.select_line(key),
        why,
        Aspect.SITUATION,
    )


def _recall_answer(context: ConversationContext) -> str:
    answers = [turn for turn in context.turns if turn.intent is Intent.ANSWER]
    sentences = reversed(split_sentences(answers[-1].text)) if answers else ()
    quotes = (quote_sentence(context, sentence, key="recall") for sentence in sentences)
    return next(filter(None, quotes), "") or context.select_line(
        "recall_transcript" if answers else "recall_nothing"
    )
