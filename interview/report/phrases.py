"""Formats the lists, names and quotes in the report's sentences."""

import textwrap
from collections.abc import Iterable, Sequence

from interview.domain.prose import format_count, format_list
from interview.domain.report import Review
from interview.domain.setup import Seniority
from interview.nlp.lexicon import FUNCTION_WORDS

ELLIPSIS = "…"
MAX_NAMED_QUESTIONS = 4


def format_numbers(numbers: Iterable[int]) -> str:
    """Return "question 2", or "questions 1, 2 and 4"."""
    unique = sorted(set(numbers))
    noun = "questions" if len(unique) > 1 else "question"
    return f"{noun} {format_list(unique)}"


def name_reviews(*reviews: Review) -> str:
    """Return "question 2 (SQL)", or "questions 2 and 4 (SQL; Statistics)"."""
    names = list(dict.fromkeys(review.about for review in sorted(reviews, key=lambda review: review.number)))
    if len(names) > MAX_NAMED_QUESTIONS:
        names[MAX_NAMED_QUESTIONS:] = [ELLIPSIS]
    return f"{format_numbers(review.number for review in reviews)} ({'; '.join(names)})"


def describe_coverage(reviews: Sequence[Review]) -> str:
    """Return "covered 2 of the 3 key points", or "" when no point was certainly covered."""
    covered = sum(review.covered_point_count for review in reviews)
    determined = sum(review.determined_point_count for review in reviews)
    total = max(determined, sum(review.key_point_count for review in reviews))
    if not covered:
        return ""
    if covered == total:
        noun_phrase = {1: "the key point", 2: "both key points"}.get(total, f"all {total} key points")
        return f"covered {noun_phrase}"
    qualifier = "" if determined == total else "at least "
    return f"covered {qualifier}{covered} of the {total} key points"


def format_hints(hint_count: int) -> str:
    return format_count(hint_count, "hint") if hint_count else "no hints"


def describe_role(seniority: Seniority) -> str:
    return f"a {'mid-level' if seniority is Seniority.MID else seniority} role"


def shorten_text(text: str, width: int) -> str:
    """Truncate `text` to `width` characters, after a content word where there is one."""
    shortened = textwrap.shorten(text[: width * 2], width, placeholder=ELLIPSIS, break_on_hyphens=False)
    if shortened == ELLIPSIS:
        return f"{text[:width]}{ELLIPSIS}"
    if not shortened.endswith(ELLIPSIS):
        return shortened
    words = shortened.removesuffix(ELLIPSIS).split()
    while len(words) > 1 and words[-1] in FUNCTION_WORDS:
        words.pop()
    return " ".join(words).rstrip(",;:.") + ELLIPSIS


def format_quote(text: str, width: int = 240) -> str:
    """Return `text` in quotation marks, with no final stop, for the middle of a sentence."""
    return f"“{shorten_text(text, width).rstrip('.,;: ')}”"


def format_sentence(text: str) -> str:
    text = text.strip()
    stop = "" if text.endswith((".", "?", "!", ":", "?”")) else "."
    return text[:1].upper() + text[1:] + stop
