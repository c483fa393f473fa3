"""Quotations in a text, and the check that one was really said."""

import re

from interview.nlp.words import Words, normalize_words

QUOTATION = re.compile(r"“([^”]+)”|\"([^\"]+)\"")


def list_quotations(text: str) -> list[str]:
    """Return what `text` has between curly or straight double quotes."""
    return [curly or straight for curly, straight in QUOTATION.findall(text)]


def find_quote(quote: str, text: str) -> str:
    """Return the substring of `text` that has the words of `quote`, or "" if there is none.

    Case, punctuation, fillers and the spelling of numbers may differ between the two.
    """
    match = find_quote_in_words(quote, normalize_words(text))
    return quote.strip() if match and quote.strip() in text else match


def find_quote_in_words(quote: str, words: Words) -> str:
    """Return the substring of `words.source` at the first match of `quote` in `words`, or ""."""
    if not (quoted := normalize_words(quote)):
        return ""
    whole_words = re.compile(rf"(?<!\S){re.escape(quoted.text)}(?!\S)")
    if not (spans := words.find_spans(whole_words)):
        return ""
    first_word, last_word = words.words[spans[0].start], words.words[spans[0].end - 1]
    return words.source[first_word.start : last_word.end]
