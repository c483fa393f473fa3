"""The word lists in `assets/resume/words.yaml`: common headings, which anchor a page's reading order."""

import re
from functools import lru_cache
from typing import Any

from interview.content.files import read_asset

MAX_HEADING_LENGTH = 60
WORDS: dict[str, Any] = read_asset("resume/words.yaml")


def build_alternation(words: str) -> str:
    return "(?:" + "|".join(word.strip() for word in words.split(",")) + ")"


# Headings are compared by their letters alone, since many are s p a c e d  o u t.
_QUALIFIER = build_alternation(WORDS["qualifiers"]).replace(" ", "")
_HEADINGS = {
    kind: re.compile(f"{_QUALIFIER}{{0,3}}{build_alternation(WORDS['headings'][kind]).replace(' ', '')}")
    for kind in ("projects", "education", "summary", "skills", "work", "achievements", "other")
}
# A PDF joins the widest caption of a form to its value with one space, so "Name of ..." needs no delimiter.
_CAPTIONS = {
    kind: re.compile(
        rf"{build_alternation(words)}(?: ?:\s*|\t:?\s*)(?=\w)|(?=name of ){build_alternation(words)} (?=\w)",
        re.I,
    )
    for kind, words in WORDS["captions"].items()
}


def find_caption(text: str) -> tuple[str, int] | None:
    """Return the key in `captions` that `text` starts with, and the offset of the value after it."""
    return next(((kind, m.end()) for kind, pattern in _CAPTIONS.items() if (m := pattern.match(text))), None)


def get_heading_kind(text: str) -> str | None:
    """Return the key in `headings` that `text` matches. It may join several: "Education & Training"."""
    return _match_heading(text) if len(text) <= MAX_HEADING_LENGTH else None


@lru_cache(maxsize=1024)
def _match_heading(text: str) -> str | None:
    if re.search(r"\d", text.lstrip("0123456789")) or re.match(r"\d{3}", text):
        return None
    kinds = []
    for part in re.split(r"&|\band\b|[/,+|]", re.sub(r"\([^()]*\)|continued", "", text.lower())):
        letters = re.sub(r"[\W\d_]", "", part)
        matches = [kind for kind, pattern in _HEADINGS.items() if pattern.fullmatch(letters)]
        if not matches and not re.fullmatch(_QUALIFIER, letters):
            return None
        kinds += matches[:1]
    return min(kinds, key=lambda kind: (kind != "education", kind == "other"), default=None)
