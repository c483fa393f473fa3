"""Detects facts about the candidate or the employer that a line has invented.

A figure or a name is checked only where the line presents it as known. Suppositions ("If traffic tripled")
and general knowledge ("TCP retransmits") may bring in anything, so that an answer can be probed or corrected.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from interview.content.wording import compile_pattern
from interview.domain.interview import Interview
from interview.interviewer.english import extract_stems, is_past, split_words
from interview.nlp.quotes import list_quotations
from interview.nlp.sentences import split_sentences
from interview.nlp.words import normalize_words

RECENT_TURN_COUNT = 4  # a line may do arithmetic on their figures
MAX_OPERAND_COUNT = 6  # with more, nearly every small number would be derivable
_IDIOMATIC_NUMBERS = frozenset({0.0, 1.0, 2.0})  # "one thing", "those two"
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_NAME = re.compile(r"(?<![\w'])(?!I\b)[A-Z][A-Za-z]+\d*")
_PARTICIPLE_ADJECTIVE = re.compile(r"\b(?:an?|the|is|are) \w+ed\b")  # "a calculated load" is not past tense
_CLAUSE_END = re.compile(r"[.?!,;:]")


@dataclass(frozen=True)
class GroundingContext:
    """Everything that a line may present as known."""

    text: str  # lowercase words, with a space on each side of every word
    stems: frozenset[str]
    numbers: frozenset[float]

    @classmethod
    def from_texts(cls, texts: Sequence[str], recent_text: str = "") -> "GroundingContext":
        """Index `texts`, and the results of arithmetic on the figures in `recent_text`."""
        numbers = {number for text in texts for number, _ in _find_numbers(text)}
        return cls(
            text=f" {' '.join(split_words(' '.join(texts)))} ",
            stems=frozenset().union(*map(extract_stems, texts)),
            numbers=frozenset(numbers | _derive_numbers(recent_text)),
        )

    @classmethod
    def from_interview(cls, interview: Interview, *more: str) -> "GroundingContext":
        """Index the setup, the resume and the job of `interview`, and the texts in `more`."""
        setup = interview.setup
        documents = [part.model_dump() for part in (interview.resume, interview.job) if part]
        texts = (setup.role, setup.company, *setup.focus, "\n".join(_iterate_strings(documents)), *more)
        return cls.from_texts(texts, " ".join(turn.text for turn in interview.turns[-RECENT_TURN_COUNT:]))

    def has_name(self, name: str) -> bool:
        """Return whether `name` starts a known word ("Argon2" of "Argon2id"), or inflects one."""
        return f" {name.lower()}" in self.text or extract_stems(name) <= self.stems


def find_inventions(line: str, grounding: GroundingContext) -> list[str]:
    """Return each quote, attribution, figure and name that `line` asserts and `grounding` lacks."""
    line = line.replace("’", "'")
    quotes = list_quotations(line)
    inventions = [quote for quote in quotes if f" {' '.join(split_words(quote))} " not in grounding.text]
    suppositions = ""
    for sentence in split_sentences(line):
        marker = compile_pattern("supposition").search(sentence)
        assertion = sentence[: marker.start()] if marker else sentence
        inventions += _find_false_attributions(assertion, grounding)
        supposed_numbers = {number for number, _ in _find_numbers(suppositions)}
        is_factual = _is_factual(assertion)
        for number, start in _find_numbers(sentence):
            is_known = number in grounding.numbers or number in supposed_numbers | _IDIOMATIC_NUMBERS
            if not is_known and _is_asserted(sentence, start, assertion, is_factual):
                inventions.append(f"{number:g}")
        for name in _NAME.finditer(sentence, 1):
            is_known = name[0] in suppositions or grounding.has_name(name[0])
            if not is_known and _is_asserted(sentence, name.start(), assertion, is_factual):
                inventions.append(name[0])
        suppositions += f" {sentence.removeprefix(assertion)}"
    return inventions


def _is_factual(assertion: str) -> bool:
    """Return whether `assertion` is about the past, or states something about the candidate or employer."""
    words = split_words(_PARTICIPLE_ADJECTIVE.sub("", assertion))
    has_past_tense = any(is_past(word) and word != "could" for word in words)
    return has_past_tense or bool(compile_pattern("personal_statement").match(assertion))


def _is_asserted(sentence: str, start: int, assertion: str, is_factual: bool) -> bool:
    """Return whether the word at offset `start` of `sentence` is presented as known."""
    if is_factual and start < len(assertion):
        return True
    return bool(compile_pattern("back_reference").search(sentence[: start + 1]))


def _find_false_attributions(assertion: str, grounding: GroundingContext) -> Iterator[str]:
    for remainder in compile_pattern("attribution").split(assertion)[1:]:
        clause = _CLAUSE_END.split(remainder)[0]
        stems = {stem for stem in extract_stems(clause) if stem.isalpha()}
        # A paraphrase changes some words, so only a mostly unknown clause counts.
        if len(stems - grounding.stems) >= max(2, len(stems) / 2):
            yield clause.strip()


def _find_numbers(text: str) -> list[tuple[float, int]]:
    """Return the value and offset of each number, whether in digits or spelled out."""
    numbers = []
    for word in normalize_words(text).words:
        if _NUMBER.fullmatch(word.text):
            # "Those hundred and forty" has no article, so the normalizer reads only its "forty".
            hundreds = 100 if text.endswith("hundred and ", 0, word.start) else 0
            numbers.append((hundreds + float(word.text), word.start))
    return numbers


def _derive_numbers(text: str) -> set[float]:
    """Return the sums, differences, ratios and percentages of pairs of figures in `text`."""
    figures = dict.fromkeys(number for number, _ in _find_numbers(text) if number not in (0, 1))
    derived: set[float] = set()
    for first, second in permutations(list(figures)[-MAX_OPERAND_COUNT:], 2):
        derived |= {first + second, abs(first - second), first / second}
        derived |= {100 * first / second, 100 * abs(first - second) / first}
    return {round(number, 6) for number in derived}


def _iterate_strings(value: object) -> Iterator[str]:
    """Yield the strings in a nested `value`. Its numbers are confidences, and not facts."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _iterate_strings(item)
