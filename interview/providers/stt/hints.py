"""Resume terms for Whisper. As a prompt they are hallucinated on noise, so they only correct near misses."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache

MAX_TERMS = 100
MIN_TERM_LETTERS = 4  # a shorter term matches almost anything
MAX_SPAN_WORDS = 3
MIN_SIMILARITY = 0.74

_PHONETIC_RULES = [
    ("ph", "f"),
    ("ck|q|c(?![eiyh])", "k"),
    ("[cz]", "s"),
    ("x", "ks"),
    ("ee|ea|y", "i"),
    ("oo", "u"),
]


@lru_cache(maxsize=4096)
def _compute_phonetic_key(text: str) -> str:
    text = re.sub(r"(?<=[A-Z])[BCDGPTVZ]\b", r"\g<0>ee", text)  # a spelled letter: "C" is "see"
    key = re.sub(r"[\W_]", "", text.lower())
    for spelling, replacement in _PHONETIC_RULES:
        key = re.sub(spelling, replacement, key)
    return re.sub(r"(.)\1+", r"\1", key)


def _contains_phrase(text: str, phrase: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(phrase)}(?!\w)", text, re.IGNORECASE) is not None


def find_near_misses(text: str, terms: Sequence[str]) -> dict[str, str]:
    """Map each span of `text` that is phonetically close to an absent term to that term."""
    words = list(re.finditer(r"[\w']+", text))
    spans = [
        text[first.start() : last.end()]
        for index, first in enumerate(words)
        for last in words[index : index + MAX_SPAN_WORDS]
    ]
    span_keys = {span: _compute_phonetic_key(span) for span in spans}
    near_misses = {}
    for term in terms[:MAX_TERMS]:
        if len(term) < MIN_TERM_LETTERS or _contains_phrase(text, term):
            continue
        matcher = SequenceMatcher(None, "", _compute_phonetic_key(term))
        best_ratio, nearest_span = MIN_SIMILARITY, ""
        for span, phonetic_key in span_keys.items():
            matcher.set_seq1(phonetic_key)
            if (
                matcher.real_quick_ratio() > best_ratio
                and matcher.quick_ratio() > best_ratio
                and matcher.ratio() > best_ratio
            ):
                best_ratio, nearest_span = matcher.ratio(), span
        # Part of a name ("Dominion") is not a mishearing of the whole of it ("Old Dominion").
        if nearest_span and not _contains_phrase(term, nearest_span):
            near_misses[nearest_span] = term
    return near_misses


def apply_terms(text: str, near_misses: dict[str, str], hinted_text: str) -> str:
    """Replace each of `near_misses` that `hinted_text`, decoded with the terms as prompt, has as its term."""
    for span, term in near_misses.items():
        if _contains_phrase(hinted_text, term) and not _contains_phrase(hinted_text, span):
            text = re.sub(rf"(?<!\w){re.escape(span)}(?!\w)", term.replace("\\", r"\\"), text)
    return text
