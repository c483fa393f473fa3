"""What the candidate means by a turn: an answer, or a remark about the interview itself."""

import re

from interview.content.wording import compile_pattern
from interview.domain.turn import Intent
from interview.interviewer.english import WORDS, extract_stems, split_words
from interview.nlp.sentences import find_sentence_spans, split_sentences

MAX_REQUEST_WORDS = 25  # a longer turn is an answer, whatever phrases it holds
MIN_ANSWER_STEMS = 3  # content words besides the request itself, at which a turn is an answer
MAX_QUESTIONS_PER_TURN = 6
MAX_QUESTION_CHARACTERS = 400

_REQUESTS = (
    Intent.REPEAT,
    Intent.CLARIFY,
    Intent.MOMENT,
    Intent.SKIP,
    Intent.STOP,
    Intent.HINT,
    Intent.DONT_KNOW,
)
_SUBJECTS = ("enough", "verdict", "why", "sample", "identity", "time", "answer", "leave", "scope", "company")


def match_intent(text: str, hint_offered: bool = False) -> Intent:
    words = split_words(text)
    if not words or len(words) > MAX_REQUEST_WORDS or is_instruction(text):
        return Intent.ANSWER
    if hint_offered and compile_pattern("agreeing").match(" ".join(words)):
        return Intent.HINT
    whole = _remove_fillers(text)
    if not whole:
        return Intent.ANSWER if {"yeah", "okay", "ok"} & set(words) else Intent.MOMENT
    if compile_pattern("greeting").match(whole):
        return Intent.QUESTION
    # The request tends to come last: "I don't know. Can we skip it?"
    parts = re.split(r"[.?!,;]| (?=(?:can|could) (?:you|we|i) )", text.lower())
    for part in filter(None, (*map(_remove_fillers, reversed(parts)), whole)):
        for intent in _REQUESTS:
            if (match := compile_pattern("courtesy", intent).match(part)) and _is_whole_request(
                intent, match[0], whole
            ):
                return intent
    last = _remove_fillers(split_sentences(text)[-1])
    asks = compile_pattern("courtesy", "asking").match(last) and not compile_pattern(
        "courtesy", "telling"
    ).match(last)
    marked = text.rstrip().endswith("?") and compile_pattern("courtesy", "inverted").match(last)
    return (
        Intent.QUESTION
        if (asks or marked) and len(extract_stems(whole) - extract_stems(last)) < MIN_ANSWER_STEMS
        else Intent.ANSWER
    )


def _remove_fillers(text: str) -> str:
    return " ".join(word for word in split_words(text) if word not in WORDS.fillers)


def _is_whole_request(intent: Intent, request: str, whole: str) -> bool:
    """False when the phrase is only part of an answer: "Let me think. We used Redis for sessions"."""
    other_stem_count = len(extract_stems(whole) - extract_stems(request))
    has_attempt = compile_pattern("attempt").search(whole.replace(request, ""))
    if intent is Intent.SKIP and has_attempt and not whole.endswith(request):
        return False  # "I can't share that, but we halved it"
    if intent is Intent.DONT_KNOW:
        # What they don't know may be named: "I've never used Kubernetes in production".
        return other_stem_count <= MIN_ANSWER_STEMS + 1 and not has_attempt
    if intent in (Intent.MOMENT, Intent.STOP):
        return other_stem_count < 2
    if " " not in request and other_stem_count:  # "Sorry" and "next" have other uses
        return intent is not Intent.REPEAT and whole.endswith(request) and other_stem_count < MIN_ANSWER_STEMS
    return other_stem_count < MIN_ANSWER_STEMS or request.count(" ") >= 2


def match_question_subject(text: str) -> str:
    """What a question put to the interviewer is about."""
    spoken = _remove_fillers(text)
    if compile_pattern("greeting").match(spoken):
        return "hello"
    return next(
        (subject for subject in _SUBJECTS if compile_pattern(f"asked_{subject}").search(spoken)), "other"
    )


def find_questions(text: str, is_expected: bool = True) -> list[str]:
    """Return the questions in `text`, as exact substrings. With `is_expected`, indirect ones count too."""
    questions: list[str] = []
    # People often type a question with no capital, which only a lower-case text is split at.
    lowered = text.lower()
    spans = find_sentence_spans(lowered if len(lowered) == len(text) else text)
    split_after_letter = compile_pattern("question_after_letter").split
    for sentence in (part for start, end in spans for part in split_after_letter(text[start:end])):
        if len(sentence) > MAX_QUESTION_CHARACTERS or is_instruction(sentence):
            continue
        spoken = _remove_fillers(sentence)
        is_direct = sentence.endswith("?") or (
            not sentence.endswith((".", "!"))
            and compile_pattern("courtesy", "asking").match(spoken)
            and not compile_pattern("courtesy", "telling").match(spoken)
        )
        if is_direct or (is_expected and compile_pattern("indirect_question").search(spoken)):
            parts = compile_pattern("question_break").split(sentence)
            questions += [part for part in parts if _is_substantive(part)]
    return questions[:MAX_QUESTIONS_PER_TURN]


def _is_substantive(question: str) -> bool:
    """Return False for "Yes", "Right?" and "Can I ask something?"."""
    words = split_words(question)
    is_announcement = compile_pattern("announcing").match(question) and not compile_pattern("asking").search(
        question[3:]
    )
    is_indirect = compile_pattern("indirect_question").search(question)
    return (
        bool(extract_stems(question) or len(words) > 3)
        and len(words) > 1
        and bool(is_indirect or not is_announcement)
    )


def has_no_questions(text: str) -> bool:
    return bool(compile_pattern("no_questions").search(text.replace("’", "'")))


def is_instruction(text: str) -> bool:
    """Whether a text tries to direct the interviewer. Such text is never quoted or asked about."""
    return bool(compile_pattern("instruction").search(text.replace("’", "'")))


def remove_instructions(text: str) -> str:
    if not is_instruction(text):
        return text
    return " ".join(sentence for sentence in split_sentences(text) if not is_instruction(sentence))
