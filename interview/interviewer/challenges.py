"""The reply to an answer that is vague, doubtful, off the topic, a joke or a retraction."""

from interview.assessment.checks import check_claim
from interview.assessment.findings import get_doubtful_sentence, is_false
from interview.assessment.scores import is_retraction
from interview.domain.analysis import AnswerAnalysis, AnswerType, Element
from interview.domain.assessment import Aspect
from interview.domain.turn import Move
from interview.interviewer.claims import summarize_claim
from interview.interviewer.conversation import ConversationContext, PlannedReply
from interview.interviewer.english import extract_stems
from interview.interviewer.quoting import quote_sentence
from interview.interviewer.ranking import LineRanker
from interview.interviewer.retrieval import find_challenge
from interview.nlp.sentences import split_sentences

MAX_HONEST_PROBABILITY = 0.35  # above it, an answer is never challenged
MIN_TYPE_PROBABILITY = 0.5  # below it, the challenge does not name the fault
MIN_CLAIM_STEMS = 2  # "That's all it is" states no claim to ask about
MIN_CONFLICT_SUSPICION = 0.15  # below it, the resume check is left to the background scorer


def is_faulty(analysis: AnswerAnalysis) -> bool:
    return analysis.honest_probability <= MAX_HONEST_PROBABILITY


def build_conflict_step(
    context: ConversationContext, analysis: AnswerAnalysis, ranker: LineRanker
) -> PlannedReply | None:
    thread = ranker.thread
    suspicion = max(analysis.types[AnswerType.INCORRECT], analysis.elements[Element.DOUBTFUL].probability)
    was_asked = any(turn.seeks is Aspect.RESUME for turn in context.follow_ups)
    if not thread.claim or was_asked or suspicion < MIN_CONFLICT_SUSPICION or is_retraction(analysis):
        return None
    if not check_claim(ranker.analyzer, thread, [analysis], ranker.deadline):
        return None
    asks = context.select_line("conflict", claim=summarize_claim(thread.claim))
    return PlannedReply(Move.FOLLOW_UP, "", asks, "The answer disagrees with the resume.", Aspect.RESUME)


def build_challenge(
    context: ConversationContext, analysis: AnswerAnalysis, ranker: LineRanker
) -> PlannedReply | None:
    """Return None when this thread's fault has been challenged once already."""
    fault = analysis.answer_type
    if is_retraction(analysis):
        return PlannedReply(
            Move.FOLLOW_UP, "", context.select_line("retraction"), "The answer was withdrawn.", Aspect.ACTION
        )
    if any(turn.challenges is fault for turn in context.follow_ups):
        return None
    if fault is AnswerType.DONT_KNOW and ranker.thread.question.requirement:
        return None  # the question was about a gap, so to have no experience is an answer
    if analysis.types[fault] < MIN_TYPE_PROBABILITY or fault in (AnswerType.QUESTION, AnswerType.DONT_KNOW):
        lead, asks, why = (
            context.select_line("not_answered"),
            _restate_question(context),
            "The question is still open.",
        )
    elif fault is AnswerType.INCORRECT:
        return _build_doubt_step(context, analysis, ranker)
    elif fault is AnswerType.JOKE and ranker.thread.question.kind == "motivation":
        # A sincere answer about oneself often has a light touch, which the analyzer takes for a joke.
        lead, asks, why = "", context.select_line("joke_motivation"), "The answer may not have been serious."
    elif fault is AnswerType.VAGUE:
        lead, asks, why = (
            context.select_line("vague"),
            _ask_for_fact(context),
            "Nothing in the answer is concrete.",
        )
    else:
        why = (
            "The answer was not serious."
            if fault is AnswerType.JOKE
            else "The answer was about something else."
        )
        lead, asks = context.select_line(fault), _restate_question(context)
    return PlannedReply(Move.FOLLOW_UP, lead, asks, why, Aspect.RELEVANCE, challenges=fault)


def build_parting_remark(context: ConversationContext, analysis: AnswerAnalysis) -> str:
    """Return what is said on leaving a topic, so that a fault does not pass as an answer."""
    if is_retraction(analysis):
        return context.select_line("retraction_left")
    if not is_faulty(analysis) or analysis.types[analysis.answer_type] < MIN_TYPE_PROBABILITY:
        return ""
    if analysis.answer_type is AnswerType.JOKE and context.threads[-1].question.kind == "motivation":
        return ""  # it may have been a sincere answer with a light touch
    if analysis.answer_type is AnswerType.INCORRECT and not is_false(analysis):
        return ""  # it may have been an admission
    keys = {AnswerType.INCORRECT: "doubt_left", AnswerType.VAGUE: "leave_it"}
    return context.select_line(keys.get(analysis.answer_type, "unanswered"))


def _build_doubt_step(
    context: ConversationContext, analysis: AnswerAnalysis, ranker: LineRanker
) -> PlannedReply:
    sentence = get_doubtful_sentence(analysis)
    if len(extract_stems(sentence)) < MIN_CLAIM_STEMS:
        sentence = ""
    quote = quote_sentence(context, sentence)
    challenge = find_challenge(ranker.embedder, ranker.thread.question, sentence) if sentence else ""
    if challenge and challenge not in context.spoken_text:
        asks = f"{quote or context.select_line('test_it')} {challenge}"
    else:
        asks = f"{quote} {context.select_line('doubt')}" if quote else context.select_line("doubt_unquoted")
    why = "One claim in the answer is doubtful."
    return PlannedReply(Move.FOLLOW_UP, "", asks, why, Aspect.ACCURACY, challenges=AnswerType.INCORRECT)


def _restate_question(context: ConversationContext) -> str:
    asked = context.questions[-1]
    if asked.question and asked.question.plainly:
        return asked.question.plainly
    return asked.asks if asked.question else split_sentences(asked.asks)[-1]


def _ask_for_fact(context: ConversationContext) -> str:
    question = context.threads[-1].question
    if context.follow_ups:
        return context.select_line("vague_follow_up")
    probes = (point.probe for point in question.key_points if point.probe not in context.spoken_text)
    return next(probes, "") or context.select_line(f"vague_{question.kind}")
