"""Formats counts and lists for use in a sentence."""

from collections.abc import Iterable


def format_list(items: Iterable[object]) -> str:
    """Return `items` as "a, b and c"."""
    words = [str(item) for item in items]
    parts = [", ".join(words[:-1]), *words[-1:]]
    return " and ".join(filter(None, parts))


def format_count(number: int, noun: str) -> str:
    plural_suffix = "" if number == 1 else "s"
    return f"{number:,} {noun}{plural_suffix}"
