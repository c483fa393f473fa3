"""Whether to stay on a topic, and with which written line."""

from contextlib import suppress
from math import ceil

from interview.analysis.deadline import AnalysisTimeoutError
from interview.assessment.findings import is_absent
from interview.assessment.scores import is_retraction
from interview.content.wording import load_lines
from interview.domain.analysis import AnswerAnalysis, AnswerType, Element, Gap
from interview.domain.assessment import Aspect
from interview.domain.turn import Intent, Move
from interview.interviewer import agenda, challenges, pacing
from interview.interviewer.conversation import ConversationContext, PlannedReply
from interview.interviewer.quoting import quote_sentence
from interview.interviewer.ranking import ACCEPT_AT_ONCE, MIN_FIT, LineRanker, has_situation
from interview.nlp.words import normalize_words

MAX_DEPTH = 3
MIN_GAP_PROBABILITY = 0.5
MAX_PRESENCE_PROBABILITY = 0.3  # what a gap asks for must be this unlikely in every answer of the thread
MIN_GAP_FIT = 0.3
MAX_GAP_QUOTE_WORDS = 22
MIN_HONEST_PROBABILITY = 0.5
MIN_DOUBT_PROBABILITY = 0.4

# For each gap: the element that it lacks, the element whose sentence is quoted, and the reason shown.
_GAPS = {
    Gap.EXAMPLE: (Element.SITUATION, None, "The answer gives no specific occasion."),
    Gap.ACTION: (Element.ACTION, None, "The answer does not say what the candidate did."),
    Gap.REASON: (Element.REASON, Element.ACTION, "The answer says what, but not why."),
    Gap.OUTCOME: (Element.OUTCOME, Element.ACTION, "The answer does not say how it ended."),
    Gap.NUMBER: (
        Element.NUMBER,
        Element.OUTCOME,
        "The answer claims a result, with nothing to measure it by.",
    ),
}


def select_follow_up(
    context: ConversationContext, ranker: LineRanker | None, rambling: bool = False
) -> PlannedReply | None:
    """Return the next question on this topic, or None when it is time to move on."""
    depth, answer = len(context.follow_ups), context.answers[-1]
    if depth >= MAX_DEPTH:
        return None
    has_room = depth < get_max_depth(context)
    if answer.intent is Intent.DONT_KNOW:
        return _build_smaller_question(context) if has_room and context.owes_follow_up else None
    analysis = answer.analysis
    if analysis and ranker:
        with suppress(AnalysisTimeoutError):
            # A fault is challenged even where there is no room for a probe, since to move on would accept it.
            if step := challenges.build_conflict_step(context, analysis, ranker):
                return step
            if challenges.is_faulty(analysis) or is_retraction(analysis):
                return challenges.build_challenge(context, analysis, ranker)
            if has_room and (step := _build_deeper_step(context, analysis, ranker, rambling)):
                return step
    is_first_topic = len(context.questions) == 1
    is_unsettled = not analysis or analysis.answer_type is not AnswerType.STRONG or is_first_topic
    if has_room and (context.owes_follow_up or (not depth and is_unsettled)):
        return build_neutral_step(context)
    return None


def build_neutral_step(context: ConversationContext) -> PlannedReply:
    has_analysis = context.answers[-1].analysis is not None
    reason = "No written follow-up is sure to fit" if has_analysis else "The answer has not been analysed yet"
    question = context.threads[-1].question
    is_story = not question.key_points and has_situation(turn.analysis for turn in context.answers)
    kind = "experience" if is_story and question.kind == "knowledge" else question.kind
    asks = context.select_line(f"neutral_{kind}")
    if asks in context.spoken_text and question.topic:
        asks = context.select_line("neutral_topic", topic=question.topic.lower())
    return PlannedReply(Move.FOLLOW_UP, "", asks, f"{reason}, so this is a neutral question.")


def get_max_depth(context: ConversationContext) -> int:
    asked = context.questions[-1]
    if pacing.get_due_round(context) != asked.round:
        return int(
            context.owes_follow_up
            or pacing.count_remaining_questions(context) > len(pacing.list_later_rounds(context))
        )
    if asked.design:  # every stage gets its turn, and what is left over is shared among them
        stage_count = agenda.count_remaining_stages(context)
        spare_count = ceil((pacing.count_remaining_questions(context) - stage_count) / (stage_count + 1))
        return min(max(spare_count, context.owes_follow_up), context.speaker.depth)
    return 1 if asked.problem or agenda.is_short_of_time_to_code(context) else pacing.get_depth_limit(context)


def _build_deeper_step(
    context: ConversationContext, analysis: AnswerAnalysis, ranker: LineRanker, rambling: bool
) -> PlannedReply | None:
    question = ranker.thread.question
    # Candidates know their own history, so only a statement of general knowledge is doubted on less evidence.
    is_doubtful = (
        question.kind == "knowledge" and analysis.types[AnswerType.INCORRECT] >= MIN_DOUBT_PROBABILITY
    )
    if is_doubtful and not context.follow_ups:
        why = "Part of the answer may be wrong, though not surely enough to challenge it."
        return PlannedReply(Move.FOLLOW_UP, "", context.select_line("neutral_doubt"), why, Aspect.ACCURACY)
    if analysis.honest_probability < MIN_HONEST_PROBABILITY:
        return None
    if rambling and question.kind == "experience" and _lacks(context, Element.OUTCOME):
        why = "The answer ran long without reaching its end."
        return PlannedReply(Move.FOLLOW_UP, "", context.select_line("in_short"), why, Aspect.OUTCOME)
    if question.kind == "experience" and not context.follow_ups and _is_only_plural(context.latest_text):
        asks = context.select_line("gap_action")
        if asks not in context.spoken_text:
            return PlannedReply(Move.FOLLOW_UP, "", asks, _GAPS[Gap.ACTION][-1], Aspect.ACTION)
    is_thin = analysis.answer_type is AnswerType.THIN
    if is_thin and (probe := ranker.find_missing_point_probe()):
        return PlannedReply(Move.FOLLOW_UP, "", probe, "The answer leaves out a key point.", Aspect.KEY_POINT)
    if is_thin and (step := _build_gap_step(context, analysis, ranker)):
        return step
    probe_count = sum(turn.seeks is None for turn in context.follow_ups)
    if probe_count < (2 if question.kind == "experience" else 1):
        opening = context.openings[-1]
        min_fit = ACCEPT_AT_ONCE if probe_count else MIN_FIT
        if probe := ranker.select_probe(
            analysis, min_fit, is_exercise=bool(opening.design or opening.problem)
        ):
            return PlannedReply(
                Move.FOLLOW_UP, "", probe, "Asks what someone who has done this work would ask next."
            )
    if is_thin and analysis.gap is Gap.DETAIL and question.kind != "motivation" and not context.follow_ups:
        asks = context.select_line("gap_detail" if question.kind == "experience" else "gap_mechanism")
        return PlannedReply(Move.FOLLOW_UP, "", asks, "The answer does not say how.", Aspect.ACTION)
    return None


def _build_gap_step(
    context: ConversationContext, analysis: AnswerAnalysis, ranker: LineRanker
) -> PlannedReply | None:
    gap, kind = analysis.gap, context.threads[-1].question.kind
    if gap not in _GAPS or analysis.gaps[gap] < MIN_GAP_PROBABILITY or kind == "knowledge":
        return None
    missing, quoted, why = _GAPS[gap]
    # What "we" did counts as an action, so its presence does not show that the candidate's own part was told.
    is_open = not _was_asked(context, missing) if gap is Gap.ACTION else _lacks(context, missing)
    if not is_open:
        return None
    quote = ""
    if quoted and not context.quoted_last and analysis.elements[quoted].sentence_probability >= 0.7:
        quote = quote_sentence(context, analysis.elements[quoted].sentence, MAX_GAP_QUOTE_WORDS)
    key = "gap_motive" if (gap, kind) == (Gap.REASON, "motivation") else f"gap_{gap}"
    # The candidate may have said that they do not know it, which only the line's check can tell.
    if not (line := ranker.select_line([context.select_line(key)], MIN_GAP_FIT)):
        return None
    asks = f"{quote} {line}".strip()
    return PlannedReply(Move.FOLLOW_UP, "", asks, why, Aspect(missing), line_ids=("quote",) if quote else ())


def _lacks(context: ConversationContext, element: Element) -> bool:
    """Return whether `element` is absent from the thread, and has not been asked for."""
    analyses = [turn.analysis for turn in context.answers if turn.analysis]
    if len(analyses) < len(context.answers) or _was_asked(context, element):
        return False
    return is_absent(element, analyses, MAX_PRESENCE_PROBABILITY)


def _is_only_plural(text: str) -> bool:
    """Return whether `text` has "we" and no first person singular, which the analyzer seldom notices."""
    words = set(normalize_words(text).plain)
    return "we" in words and words.isdisjoint(("i", "me", "my", "myself"))


def _was_asked(context: ConversationContext, element: Element) -> bool:
    return any(turn.seeks is Aspect(element) for turn in context.follow_ups)


def _build_smaller_question(context: ConversationContext) -> PlannedReply:
    question = context.threads[-1].question
    key = {"knowledge": "small_knowledge", "motivation": "small_motive"}.get(question.kind, "nearest_example")
    probes = [point.probe for point in question.key_points if point.probe]
    asks = context.select_least_recent([*probes, *load_lines()[key]])
    why = "The candidate was unsure, so this tries a smaller question."
    return PlannedReply(Move.FOLLOW_UP, context.select_line("another_angle"), asks, why, Aspect.RELEVANCE)
