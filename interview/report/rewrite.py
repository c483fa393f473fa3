"""Rewrites an answer with a language model, and verifies each sentence against its cited facts."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from pydantic import BaseModel, model_validator

from interview.analysis.figures import has_impossible_figure
from interview.assessment.scores import is_honest
from interview.domain.analysis import Element
from interview.domain.errors import BadInput
from interview.domain.interview import Interview, Thread
from interview.domain.report import Review, Rewrite
from interview.domain.turn import Turn
from interview.nlp.sentences import split_sentences
from interview.nlp.words import normalize_words
from interview.providers.llm.base import LLM, Message
from interview.report.mentions import extract_content_stems
from interview.report.quotes import get_answers
from interview.report.templates import BLANK, TEMPLATES

MAX_FACTS = 40
MAX_SENTENCES = 12
MAX_BLANK_WORDS = 12
MAX_NEW_STEM_RATIO = 1 / 3  # of a sentence's content words; rewording needs a few of its own
MIN_NEW_STEM_ALLOWANCE = 1
DOUBTFUL_THRESHOLD = 0.4  # lower than the report's: omitting a true sentence is the cheaper mistake
_NEGATIONS = frozenset({"not", "no", "never", "without", "none", "nobody", "nothing"})
_NAME = re.compile(r"(?<=\s)(?!I\b)[A-Z][\w+#]*")


@dataclass(frozen=True)
class SourcedFact:
    source: str
    text: str


class _Sentence(BaseModel):
    text: str
    facts: list[int]


class _Reply(BaseModel):
    sentences: list[_Sentence]


def collect_facts(interview: Interview, review: Review, thread: Thread) -> list[SourcedFact]:
    """Return all that a rewrite may state. Empty when none of the candidate's own words can be kept."""
    is_scored_prose = review.kind != "code" and review.score is not None and not review.pending
    if not is_scored_prose or review.retraction or review.fault:
        return []
    conflicts = [gap for gap in review.gaps if gap.status == "contradicted"]
    if review.is_misdirected or not all(gap.evidence for gap in conflicts):
        return []  # the false sentence cannot be told from the rest
    false_quotes = [gap.evidence.quote for gap in conflicts if gap.evidence]
    sentences = [line for turn in get_answers(thread).values() for line in _list_trusted_sentences(turn)]
    facts = [
        SourcedFact("candidate", sentence)
        for sentence in dict.fromkeys(sentences)
        if not any(quote in sentence or sentence in quote for quote in false_quotes)
    ][:MAX_FACTS]
    if not facts:
        return []
    for claim in interview.resume.claims if interview.resume else ():
        if claim.text == review.claim and not has_impossible_figure(claim.text):
            prefix = f"{claim.spoken_subject}: " if claim.spoken_subject else ""
            facts.append(SourcedFact("resume", prefix + claim.text))
    return facts + [SourcedFact("key point", point.text) for point in thread.question.key_points]


def _list_trusted_sentences(turn: Turn) -> list[str]:
    sentences = [sentence for sentence in split_sentences(turn.text) if not has_impossible_figure(sentence)]
    if turn.analysis is None:
        return sentences
    if not is_honest(turn.analysis):
        return []
    doubtful = turn.analysis.elements[Element.DOUBTFUL]
    is_doubted = min(doubtful.probability, doubtful.sentence_probability) >= DOUBTFUL_THRESHOLD
    return [sentence for sentence in sentences if not (is_doubted and sentence == doubtful.sentence)]


async def rewrite_answer(llm: LLM, interview: Interview, review: Review, thread: Thread) -> Rewrite:
    """Raise BadReply when the model's second attempt still states something that no fact supports."""
    facts = collect_facts(interview, review, thread)
    if not facts:
        raise BadInput(f"Question {review.number} has no answer with facts that a rewrite could keep.")

    class VerifiedRewrite(_Reply):
        # An unsupported sentence fails validation, so it shares the one repair that a malformed reply gets.
        @model_validator(mode="after")
        def _verify(self) -> Self:
            _verify_sentences(self.sentences, facts)
            return self

    payload = {
        "question": review.question,
        "facts": [
            {"id": fact_id, "source": fact.source, "text": fact.text} for fact_id, fact in enumerate(facts, 1)
        ],
        "lacks": [gap.label for gap in review.gaps if gap.status != "contradicted" and not gap.point],
    }
    rules = (TEMPLATES / "rewrite_prompt.txt").read_text(encoding="utf-8")
    messages = [Message("system", rules), Message("user", json.dumps(payload, ensure_ascii=False))]
    reply = await llm.generate_structured(messages, VerifiedRewrite)
    return Rewrite(text=" ".join(sentence.text.strip() for sentence in reply.sentences), written_by=llm.name)


def _verify_sentences(sentences: Sequence[_Sentence], facts: Sequence[SourcedFact]) -> None:
    """Raise ValueError, worded for the model."""
    if not 1 <= len(sentences) <= MAX_SENTENCES or not any(sentence.facts for sentence in sentences):
        raise ValueError(f"write from 1 to {MAX_SENTENCES} sentences, and cite the facts that they state")
    for number, sentence in enumerate(sentences, start=1):
        if unknown_ids := [fact_id for fact_id in sentence.facts if not 1 <= fact_id <= len(facts)]:
            raise ValueError(f"sentence {number} cites fact {unknown_ids[0]}, which does not exist")
        cited_text = " ".join(facts[fact_id - 1].text for fact_id in sentence.facts)
        if problem := find_unsupported_content(sentence.text, cited_text):
            raise ValueError(f"sentence {number} {problem}; keep to its cited facts, or leave a [blank]")


def find_unsupported_content(sentence: str, cited_text: str) -> str:
    """Return what `sentence` adds to `cited_text`, as a predicate, or "" if it only rewords it."""
    blanks = BLANK.findall(sentence)
    if any(len(blank.split()) > MAX_BLANK_WORDS or _list_figures(blank) for blank in blanks):
        return "has a blank that is too long or holds a figure"
    stated = BLANK.sub("", sentence)
    words, cited_words = set(normalize_words(stated).plain), set(normalize_words(cited_text).plain)
    figures, cited_figures = _list_figures(stated), _list_figures(cited_text)
    if new_figures := [figure for figure in figures if figure not in cited_figures]:
        return f"adds the figure {new_figures[0]}"
    if _list_changes(stated) & {(after, before) for before, after in _list_changes(cited_text)}:
        return "reverses a change"
    if has_impossible_figure(stated):
        return "has an impossible figure"
    for name in _NAME.findall(stated):
        if not cited_words.issuperset(normalize_words(name).plain):
            return f"adds the name {name}"
    if bool(words & _NEGATIONS) != bool(cited_words & _NEGATIONS):
        return "adds or drops a negation"
    stems = extract_content_stems(stated)
    new_stems = stems - extract_content_stems(cited_text)
    if len(new_stems) > max(MIN_NEW_STEM_ALLOWANCE, MAX_NEW_STEM_RATIO * len(stems)):
        return f"adds too many words ({', '.join(sorted(new_stems))})"
    return ""


def _list_figures(text: str) -> list[str]:
    return [word for word in normalize_words(text).plain if word[0].isdigit()]


def _list_changes(text: str) -> set[tuple[str, str]]:
    """Return each "from X to Y" in `text` as a pair of figures."""
    return set(re.findall(r"\bfrom (\d\S*)(?: [a-z]+){0,3}? to (\d\S*)", normalize_words(text).text))
