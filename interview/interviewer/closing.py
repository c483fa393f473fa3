"""The closing round: the candidate's questions, answered from the posting or not at all."""

from collections.abc import Sequence

from interview.content.wording import compile_pattern, load_closing_subjects
from interview.domain.resume import Job
from interview.domain.turn import CandidateQuestion, ClosingSubject, Intent, Move
from interview.interviewer.conversation import ConversationContext, PlannedReply
from interview.interviewer.english import extract_stems, shorten_line
from interview.interviewer.intent import find_questions, has_no_questions, is_instruction, match_intent
from interview.interviewer.pacing import is_out_of_time
from interview.interviewer.requirements import list_posting_lines
from interview.interviewer.similarity import TextClass, classify_text, find_nearest
from interview.providers.protocols import Embedder

MIN_SUBJECT_PROBABILITY = 0.3
MIN_POSTING_SIMILARITY = 0.55  # for a line that does not match the subject's pattern
MAX_POSTING_LINES = 80
MAX_QUOTE_WORDS = 30
MAX_QUESTION_TURNS = 4
MAX_TURNS = 8
POSTING_ID = "posting"

_WAITING_INTENTS = (Intent.REPEAT, Intent.CLARIFY, Intent.MOMENT, Intent.HINT)


def read_turn(
    embedder: Embedder | None, job: Job | None, text: str
) -> tuple[Intent, tuple[CandidateQuestion, ...]]:
    """Return the intent of `text` and its questions. The analyzer is not used: it would read a dodge."""
    intent = match_intent(text)
    if intent in _WAITING_INTENTS or intent is Intent.STOP:
        return intent, ()
    if questions := find_questions(text):
        return Intent.QUESTION, tuple(_classify_question(embedder, job, question) for question in questions)
    if not has_no_questions(text) and compile_pattern("announcing").match(text):
        return Intent.MOMENT, ()
    return Intent.NO_QUESTIONS, ()


def preload_subjects(embedder: Embedder) -> None:
    """Fill the embedder's cache with each subject's examples."""
    for entry in load_closing_subjects().values():
        for example in entry.examples:
            embedder.embed_text(example)


def _classify_question(embedder: Embedder | None, job: Job | None, text: str) -> CandidateQuestion:
    if embedder is None:
        return CandidateQuestion(text=text, subject=ClosingSubject.OTHER)
    entries = {subject: entry for subject, entry in load_closing_subjects().items() if entry.examples}
    classes = [TextClass(entry.examples, entry.keywords) for entry in entries.values()]
    probability, index = classify_text(embedder, text, classes)
    subject = list(entries)[index] if probability >= MIN_SUBJECT_PROBABILITY else ClosingSubject.OTHER
    answer = _find_posting_line(embedder, job, text, subject) if job else ""
    return CandidateQuestion(text=text, subject=subject, answer=answer)


def _find_posting_line(embedder: Embedder, job: Job, question: str, subject: ClosingSubject) -> str:
    entry = load_closing_subjects()[subject]
    if not entry.quotes_posting:
        return ""
    lines = [line for line in list_posting_lines(job)[:MAX_POSTING_LINES] if not is_instruction(line)]
    relevant = [
        line
        for line in lines
        if entry.posting_pattern and compile_pattern(entry.posting_pattern).search(line)
    ]
    if subject is ClosingSubject.ROLE:
        relevant = [line for line in lines if line in job.duties]
    elif subject is ClosingSubject.OTHER and (stems := _extract_rare_stems(question)):
        relevant = [line for line in lines if stems <= extract_stems(line)]
    if relevant:
        return find_nearest(embedder, question, relevant)[1]
    similarity, line = find_nearest(embedder, question, lines)
    return line if similarity >= MIN_POSTING_SIMILARITY else ""


def _extract_rare_stems(question: str) -> frozenset[str]:
    """Return the stems of `question` that no subject's examples have, such as "parking"."""
    examples = (example for entry in load_closing_subjects().values() for example in entry.examples)
    return extract_stems(question) - extract_stems(" ".join(examples))


def build_reply(context: ConversationContext) -> PlannedReply:
    """Return the reply to the last turn. Its move is WRAP_UP when the round is over."""
    turn = context.turns[-1]
    own_turns = [earlier for earlier in context.interview.closing_turns if not earlier.move]
    is_last = is_out_of_time(context) or len(own_turns) >= MAX_TURNS
    if turn.intent in _WAITING_INTENTS and not is_last:
        if turn.intent is Intent.MOMENT:
            return PlannedReply(Move.WAIT, context.select_line("closing_wait"), "", "They have a question.")
        asks = context.select_line("closing_plainly")
        return PlannedReply(Move.CLARIFY, "", asks, "The candidate asked what the question means.")
    lead = _answer_questions(context, turn.candidate_questions)
    line_ids = (POSTING_ID,) if any(question.answer for question in turn.candidate_questions) else ()
    question_turn_count = sum(earlier.intent is Intent.QUESTION for earlier in own_turns)
    if turn.intent is not Intent.QUESTION or is_last or question_turn_count >= MAX_QUESTION_TURNS:
        return PlannedReply(Move.WRAP_UP, lead, "", "")
    why = "The candidate asked a question. It is answered from the posting, where that says."
    return PlannedReply(Move.CLARIFY, lead, context.select_line("closing_more"), why, line_ids=line_ids)


def _answer_questions(context: ConversationContext, questions: Sequence[CandidateQuestion]) -> str:
    """Return the posting's lines, then a reply for the questions that it does not answer."""
    quotes = dict.fromkeys(shorten_line(one.answer, MAX_QUOTE_WORDS) for one in questions if one.answer)
    parts = [
        context.select_line("closing_posting_also" if index else "closing_posting", line=quote)
        for index, quote in enumerate(quotes)
    ]
    entries = load_closing_subjects()
    subjects = list(dict.fromkeys(ClosingSubject(one.subject) for one in questions if not one.answer))
    unknown = [subject for subject in subjects if entries[subject].quotes_posting]
    if len(unknown) > 1 or (quotes and unknown == [ClosingSubject.OTHER]):
        parts.append(context.select_line("closing_unknown_rest" if quotes else "closing_unknown"))
        subjects = [subject for subject in subjects if subject not in unknown]
    parts += [context.select_least_recent(entries[subject].replies) for subject in subjects]
    return " ".join(parts)
