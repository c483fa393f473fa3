"""Labels and rows that follow from a written exchange's own labels."""

import re

from interview.content.wording import load_lines
from interview.domain.analysis import HONEST_TYPES, AnswerType, Element, Gap

ANSWERED_CHECK_RATE = 0.35
PLURAL_VARIANT_RATE = 0.12
PLURAL_SCORE_PENALTY = 22
_GAP_ELEMENTS = {
    Gap.EXAMPLE: Element.SITUATION,
    Gap.ACTION: Element.ACTION,
    Gap.REASON: Element.REASON,
    Gap.OUTCOME: Element.OUTCOME,
    Gap.NUMBER: Element.NUMBER,
}
_PLURALS = {
    "I was": "we were",
    "I am": "we are",
    "I'm": "we're",
    "I": "we",
    "myself": "ourselves",
    "my": "our",
}
_SINGULAR = re.compile(rf"\b({'|'.join(_PLURALS)})\b")


def derive_gap_checks(row, generator):
    """Label a gap's stock line: good if the answer lacks that element most, and answered if it holds it."""
    if "sentences" not in row or row["type"] not in HONEST_TYPES:
        return
    labelled_lines = {check["text"] for check in row.get("checks", ())}
    lacks = row.get("lacks", [])
    gaps = [lacks] if isinstance(lacks, str) else lacks
    for gap, element in _GAP_ELEMENTS.items():
        lines = load_lines()[f"gap_{gap}"]
        if labelled_lines.intersection(lines):
            continue
        if gap in gaps[:1]:
            yield {"kind": "line", "text": generator.choice(lines), "label": "good"}
        elif element in row["sentences"] and gap not in gaps and generator.random() < ANSWERED_CHECK_RATE:
            yield {"kind": "line", "text": generator.choice(lines), "label": ["answered", "misfit"]}


def derive_plural_variant(row, generator):
    """Return a strong story retold with "we", which hides the candidate's own part, or None."""
    elements = set(row.get("sentences", ()))
    is_story = {Element.ACTION, Element.OUTCOME} <= elements and len(row["turns"]) == 2
    if not is_story or row["type"] != AnswerType.STRONG or generator.random() >= PLURAL_VARIANT_RATE:
        return None
    question, answer = row["turns"]
    plural_answer, replacement_count = _SINGULAR.subn(lambda match: _PLURALS[match[0]], answer)
    if replacement_count < 2:
        return None
    score = row["score"] - PLURAL_SCORE_PENALTY
    return {"turns": [question, plural_answer], "type": AnswerType.THIN, "lacks": Gap.ACTION, "score": score}
