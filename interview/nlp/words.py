"""An answer as plain words, which are all that a content score may see.

Case, punctuation, fillers, stutters, spelling of numbers and repeated passages are gone, so they cannot
change a score. Each word remembers where it stood, so that a quote is still the candidate's exact text.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

from num2words import num2words

from interview.nlp.lexicon import FILLERS, FILLERS_UNLESS_AFTER, HESITATIONS, SPELLED_OUT

MIN_REPEATED_PASSAGE_WORDS = 8

_TOKEN = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?|[^\W\d_]+(?:['’][^\W\d_]+)*\d*(?:\+\+|#)?|%")
_SPLIT_CONTRACTION = {"t", "s", "m", "ve", "re", "ll", "d"}
_TAKES_CONTRACTION = re.compile(r"i|we|you|they|he|she|it|that|there|what|let|\w+n")
_BRITISH = [
    (re.compile(r"(?<=\w{3})([iy])s(e[ds]?|ing|ations?)$"), r"\1z\2"),
    (re.compile(r"(?<=\w{3})our(s?|ed|al)$"), r"or\1"),
]
_NOT_BRITISH = re.compile(r"(?:[vwcam]is|rais|pris|ertis|chis|nois|ruis)(?:e[ds]?|ing)$")
_SMALL_NUMBERS = {num2words(n): n for n in (*range(20), *range(20, 100, 10))}
_SCALES = {
    "hundred": 100,
    "thousand": 1_000,
    "k": 1_000,
    "million": 10**6,
    "mn": 10**6,
    "bn": 10**9,
    "billion": 10**9,
}
_REWRITES = {tuple(written.split()): plain.split() for written, plain in SPELLED_OUT.items()}
_REWRITES |= {tuple(filler.split()): [] for filler in FILLERS}
_LONGEST_REWRITE = {first: max(len(k) for k in _REWRITES if k[0] == first) for first, *_ in _REWRITES}


class Word(NamedTuple):
    text: str
    start: int
    end: int


class Span(NamedTuple):
    """Positions in `Words.plain`; the end is exclusive."""

    start: int
    end: int


@dataclass(frozen=True)
class Words:
    source: str
    words: tuple[Word, ...]
    spoken_count: int  # fillers and repeats included
    filler_count: int

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def plain(self) -> tuple[str, ...]:
        return tuple(word.text for word in self.words)

    @cached_property
    def text(self) -> str:
        return " ".join(self.plain)

    @cached_property
    def _offsets(self) -> list[int]:
        return list(accumulate(len(word) + 1 for word in self.plain))

    def remove_spans(self, spans: Sequence[Span]) -> "Words":
        dropped = {index for span in spans for index in range(*span)}
        return replace(self, words=tuple(w for p, w in enumerate(self.words) if p not in dropped))

    def find_spans(self, pattern: re.Pattern[str]) -> list[Span]:
        return [
            Span(bisect_right(self._offsets, match.start()), bisect_right(self._offsets, match.end()) + 1)
            for match in pattern.finditer(self.text)
        ]


@lru_cache(maxsize=128)
def normalize_words(source: str) -> Words:
    spoken = _tokenize(source)
    meant = _remove_fillers(spoken)
    words = _remove_repeats(list(_convert_numbers(meant)))
    kept = {word.start for word in meant}
    return Words(source, tuple(words), len(spoken), sum(word.start not in kept for word in spoken))


def _tokenize(source: str) -> list[Word]:
    words: list[Word] = []
    for match in _TOKEN.finditer(source):
        text = _normalize_spelling(match[0])
        if match[0] == "M" and words and words[-1].end == match.start():  # "$1.2M"
            text = "million"
        if words and text in _SPLIT_CONTRACTION and _TAKES_CONTRACTION.fullmatch(words[-1].text):
            before = words[-1]  # "didn t", from a transcript that lost its apostrophes
            if text == "t" or not before.text.endswith("n"):
                words[-1] = Word(before.text + text, before.start, match.end())
                continue
        if text:
            words.append(Word(text, *match.span()))
    return words


@lru_cache(maxsize=20_000)
def _normalize_spelling(token: str) -> str:
    if token == "%":
        return "percent"
    letters = unicodedata.normalize("NFKD", token).casefold()
    word = "".join(c for c in letters if c not in "'’, " and not unicodedata.combining(c))
    if not _NOT_BRITISH.search(word) or word.endswith(("imise", "imised", "imising")):
        for british, american in _BRITISH:
            word = british.sub(american, word)
    return word


def _remove_fillers(spoken: Sequence[Word]) -> list[Word]:
    words = [word for word in spoken if word.text not in HESITATIONS]
    texts = tuple(word.text for word in words)
    kept: list[Word] = []
    index = 0
    while index < len(words):
        word = words[index]
        sizes = range(min(_LONGEST_REWRITE.get(word.text, 0), len(words) - index), 0, -1)
        if size := next((n for n in sizes if texts[index : index + n] in _REWRITES), 0):
            end = words[index + size - 1].end
            kept += [Word(text, word.start, end) for text in _REWRITES[texts[index : index + size]]]
        elif not _is_filler(word.text, kept[-1].text if kept else "", texts[index + 1 : index + 2]):
            kept.append(word)
        index += size or 1
    return kept


def _is_filler(word: str, before: str, after: tuple[str, ...]) -> bool:
    if word == "so":
        return not before or not after or after[0] in FILLERS or after[0] in FILLERS_UNLESS_AFTER
    return word in FILLERS_UNLESS_AFTER and before not in FILLERS_UNLESS_AFTER[word]


def _convert_numbers(words: Sequence[Word]) -> Iterator[Word]:
    index = 0
    while index < len(words):
        value, size = _parse_number([word.text for word in words[index : index + 12]])
        word = words[index]
        yield Word(f"{value:.12g}", word.start, words[index + size - 1].end) if size else word
        index += size or 1


def _parse_number(texts: Sequence[str]) -> tuple[float, int]:
    """The number that these words start with, and how many of them it takes."""
    if texts[0][0].isdecimal() and len(texts[0]) < 13 and texts[0].replace(".", "", 1).isdecimal():
        group = float(texts[0])
    elif texts[0] in _SMALL_NUMBERS:
        group = _SMALL_NUMBERS[texts[0]]
    elif texts[0] == "a" and texts[1:] and texts[1] in _SCALES and texts[1] != "k":
        group = 1
    else:
        return 0, 0
    total, size = 0.0, 1
    while size < len(texts):
        word, before = texts[size], texts[size - 1]
        following = _SMALL_NUMBERS.get(texts[size + 1]) if size + 1 < len(texts) else None
        if word == "hundred" and 0 < group < 100:
            group *= 100
        elif word in _SCALES and group:
            total, group = total + group * _SCALES[word], 0
        elif word == "point" and following is not None and following < 10:
            group, size = group + following / 10, size + 1
        elif word in _SMALL_NUMBERS and (
            before in (*_SCALES, "and") or (before.endswith("ty") and _SMALL_NUMBERS[word] < 10)
        ):
            group += _SMALL_NUMBERS[word]
        elif not (word == "and" and before == "hundred" and following):
            break
        size += 1
    return total + group, size


def _remove_repeats(words: Sequence[Word]) -> list[Word]:
    """Drops what was said just before (a stutter, or the whole answer), and any long passage said earlier."""
    kept: list[Word] = []
    texts: list[str] = []
    for word in words:
        kept.append(word)
        texts.append(word.text)
        for size in range(1, min(MIN_REPEATED_PASSAGE_WORDS, len(texts) // 2 + 1)):
            if texts[-size - 1] == word.text and texts[-size:] == texts[-2 * size : -size]:
                del kept[-size:], texts[-size:]
                break
    first_seen: dict[tuple[str, ...], int] = {}
    repeated: set[int] = set()
    for start in range(len(texts) - MIN_REPEATED_PASSAGE_WORDS + 1):
        passage = tuple(texts[start : start + MIN_REPEATED_PASSAGE_WORDS])
        if first_seen.setdefault(passage, start) + MIN_REPEATED_PASSAGE_WORDS <= start:
            repeated.update(range(start, start + MIN_REPEATED_PASSAGE_WORDS))
    return [word for index, word in enumerate(kept) if index not in repeated]
