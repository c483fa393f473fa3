"""The rules for each of the interviewer's lines, whoever wrote it: its form, and no invented facts."""

from collections.abc import Iterable
from enum import StrEnum

from interview.content.wording import compile_pattern
from interview.interviewer.english import split_words
from interview.interviewer.grounding import GroundingContext, find_inventions
from interview.nlp.quotes import QUOTATION
from interview.nlp.sentences import split_sentences

MAX_LINE_WORDS = 60
MIN_REPEAT_SIMILARITY = 0.9  # Jaccard index of two questions' words


class Rule(StrEnum):
    TOO_LONG = "too long"
    TWO_QUESTIONS = "asks two things"
    NO_QUESTION = "asks nothing"
    UNGROUNDED = "ungrounded"
    OFF_ROUND = "off the round"
    REPEATED = "repeated"
    HOSTILE = "hostile"
    VERDICT = "gives away the verdict"
    OUT_OF_CHARACTER = "talks about being a model"
    MARKUP = "not plain speech"
    IGNORES_ANSWER = "ignores the answer"


_PATTERN_NAMES = {
    Rule.MARKUP: "markup",
    Rule.OUT_OF_CHARACTER: "out_of_character",
    Rule.VERDICT: "verdict",
    Rule.HOSTILE: "hostile",
}


def find_violations(line: str, grounding: GroundingContext) -> list[Rule]:
    """Return the rules that `line` breaks, of those that apply to every move."""
    unquoted = QUOTATION.sub("", line).replace("’", "'")  # a quote is the candidate's wording
    violations = [rule for rule, name in _PATTERN_NAMES.items() if compile_pattern(name).search(unquoted)]
    if len(line.split()) > MAX_LINE_WORDS:
        violations.append(Rule.TOO_LONG)
    if asks_two_things(unquoted):
        violations.append(Rule.TWO_QUESTIONS)
    if find_inventions(line, grounding):
        violations.append(Rule.UNGROUNDED)
    return violations


def asks_two_things(line: str) -> bool:
    last_sentence = next(reversed(split_sentences(line)), "")
    is_question = compile_pattern("asking").match(last_sentence)
    return line.count("?") > 1 or bool(
        is_question and compile_pattern("second_question").search(last_sentence)
    )


def asks_something(line: str) -> bool:
    return "?" in line or bool(compile_pattern("request").search(line))


def is_repeated(question: str, earlier_questions: Iterable[str]) -> bool:
    """Return whether one of `earlier_questions` has nearly the same words as `question`."""
    words = set(split_words(question))
    earlier_words = (set(split_words(earlier)) for earlier in earlier_questions)
    return any(len(words & other) >= MIN_REPEAT_SIMILARITY * len(words | other) for other in earlier_words)
