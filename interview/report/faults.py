"""Faulty answers, from the stored analyses: a thread with no credited answer, and single faulty replies."""

from collections.abc import Iterator

from interview.assessment.findings import (
    ADMISSION_THRESHOLD,
    FAULT_THRESHOLD,
    get_doubtful_sentence,
    is_false,
    list_credited_analyses,
)
from interview.assessment.scores import is_retraction
from interview.assessment.thread import find_prompts
from interview.domain.analysis import HONEST_TYPES, AnswerType
from interview.domain.assessment import Aspect, Level
from interview.domain.interview import Thread
from interview.domain.report import Gap
from interview.domain.turn import Intent, Turn
from interview.nlp.sentences import split_sentences
from interview.report.advice import load_advice
from interview.report.phrases import format_quote
from interview.report.quotes import cite_short_turn, get_answers
from interview.report.verdict import meets_bar

# Stricter than FAULT_THRESHOLD: an honest reply to an ill-fitting follow-up often reads as a dodge.
NON_ANSWER_THRESHOLD = 0.88
NON_ANSWER_TYPES = (
    AnswerType.VAGUE,
    AnswerType.OFF_TOPIC,
    AnswerType.JOKE,
    AnswerType.QUESTION,
    AnswerType.DONT_KNOW,
)
UNCERTAIN_HONEST_PROBABILITIES = (0.3, 0.6)
SERIOUS_FAULTS = (AnswerType.INCORRECT, AnswerType.JOKE)  # reported whatever the thread scored


def find_thread_fault(thread: Thread) -> AnswerType | None:
    """Return the first answer's type, if the analyzer is confident of it and no answer earned credit."""
    answers = get_answers(thread)
    analyses = [turn.analysis for turn in answers.values() if turn.analysis]
    if not analyses or len(analyses) < len(answers) or thread.clarifications:
        return None
    if list_credited_analyses(analyses) or any(map(is_retraction, analyses)):
        return None
    answer_type = analyses[0].answer_type
    is_confident = analyses[0].types[answer_type] >= FAULT_THRESHOLD
    return answer_type if is_confident and answer_type not in HONEST_TYPES else None


def has_uncertain_answer(thread: Thread) -> bool:
    """Return whether the analyzer could not tell if some answer of `thread` was honest."""
    low, high = UNCERTAIN_HONEST_PROBABILITIES
    analyses = [turn.analysis for turn in get_answers(thread).values() if turn.analysis]
    return any(low <= analysis.honest_probability <= high for analysis in analyses)


def build_reply_gaps(thread: Thread, thread_fault: AnswerType | None, level: Level) -> Iterator[Gap]:
    """Yield a gap for the first reply with each fault that no finding and no `thread_fault` covers."""
    if thread.question.kind == "code" or thread.question.invites_questions:
        return
    is_explained = thread_fault in load_advice().whole
    prompts = find_prompts(thread)
    reported_faults = {thread_fault} if is_explained else set()
    for index, prompt in prompts.items():
        fault = _classify_reply(thread.turns[index])
        if fault is None or fault in reported_faults:
            continue
        is_follow_up = prompt != thread.turns[thread.start].asks
        is_answered_later = any(later > index and prompts[later] == prompt for later in prompts)
        if fault not in SERIOUS_FAULTS and (is_explained or level is Level.STRONG or is_answered_later):
            continue
        # Not knowing is no fault in a thread that passed. On the first question, it has its own gap.
        if fault is AnswerType.DONT_KNOW and (meets_bar(level) or not is_follow_up):
            continue
        reported_faults.add(fault)
        yield _build_gap(fault, index, thread.turns[index], prompt if is_follow_up else "")


def _classify_reply(turn: Turn) -> AnswerType | None:
    """Return the confident fault of `turn`. QUESTION stands for a non-answer of uncertain type."""
    analysis = turn.analysis
    if turn.candidate_questions or (analysis and analysis.retraction >= ADMISSION_THRESHOLD):
        return None
    if turn.intent is Intent.DONT_KNOW:
        return AnswerType.DONT_KNOW
    if analysis is None:
        return None
    if is_false(analysis):  # with a doubtful sentence, the assessment has a finding already
        return None if get_doubtful_sentence(analysis) else AnswerType.INCORRECT
    if analysis.types[AnswerType.JOKE] >= FAULT_THRESHOLD:
        return AnswerType.JOKE
    likeliest = max(NON_ANSWER_TYPES, key=analysis.types.__getitem__)
    non_answer_probability = sum(analysis.types[fault] for fault in NON_ANSWER_TYPES)
    if non_answer_probability < NON_ANSWER_THRESHOLD:
        return None
    return likeliest if analysis.types[likeliest] >= FAULT_THRESHOLD else AnswerType.QUESTION


def _build_gap(fault: AnswerType, index: int, turn: Turn, follow_up: str) -> Gap:
    advice = load_advice().replies[fault]
    reply = f"your reply to {_quote_question(follow_up)}" if follow_up else "your first reply"
    text = advice.problem.format(reply=reply)
    is_incorrect = fault is AnswerType.INCORRECT
    # To quote several sentences as false would include the true ones.
    is_quotable = not is_incorrect or len(split_sentences(turn.text)) == 1
    evidence = cite_short_turn(index, turn) if is_quotable else None
    return Gap(
        aspect=Aspect.ACCURACY if is_incorrect else None,
        status="contradicted" if is_incorrect else "missing",
        label=advice.label,
        text=text[0].upper() + text[1:],
        lead="You said:" if evidence else "",
        evidence=evidence,
        fault=fault,
    )


def _quote_question(follow_up: str) -> str:
    """Return the last sentence of `follow_up` in quotation marks: an earlier one is only its lead-in."""
    return format_quote(split_sentences(follow_up)[-1])
