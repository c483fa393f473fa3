"""Matches a question for the coach to an intent of `coach.yaml`, a reviewed question, or a pack's."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import sqrt

from interview.assessment.assessor import Assessor
from interview.content.files import read_asset
from interview.content.packs import load_packs
from interview.domain.base import FrozenModel
from interview.domain.interview import Interview
from interview.domain.question import Question
from interview.domain.report import Report
from interview.nlp.stems import stem_word
from interview.nlp.words import normalize_words
from interview.report.examples import load_examples
from interview.report.mentions import extract_content_stems
from interview.report.naming import find_problem

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
ANSWER_NOUNS = ("question", "answer", "story", "claim")
# Matched against normalized words, in which "two" and "one" are "2" and "1".
_CARDINAL_REFERENCE = re.compile(r"\b(?:q|question|answer) ?(?:number )?(\d{1,3})\b")
_ORDINAL_REFERENCE = re.compile(
    rf"\b(?:({'|'.join(ORDINALS)}|last)|(\d{{1,2}}) (?:st|nd|rd|th)) (?:{'|'.join(ANSWER_NOUNS)}|1)\b"
)
SHORTLIST_SIZE = 24  # pack questions that share words with the text, before the slower comparison by meaning


class CoachIntent(FrozenModel):
    examples: tuple[str, ...]
    reply: str = ""  # a fixed reply; without one, the report supplies it


class CoachScript(FrozenModel):
    request_words: str
    intents: dict[str, CoachIntent]


@dataclass(frozen=True)
class IntentMatch:
    intent_id: str
    similarity: float


@dataclass(frozen=True)
class QuestionMatch:
    question: Question
    similarity: float
    has_every_word: bool  # of the text's subject


@cache
def load_script() -> CoachScript:
    return CoachScript(**read_asset("templates/coach.yaml"))


def extract_subject_stems(text: str) -> frozenset[str]:
    """Return the content stems of `text`, less those that only make a request, as "teach" does."""
    return extract_content_stems(text) - extract_content_stems(load_script().request_words)


def match_intent(text: str, assessor: Assessor) -> IntentMatch:
    """Return the intent with the example that is nearest to `text`."""
    intents = load_script().intents.items()
    labelled = [(intent_id, example) for intent_id, intent in intents for example in intent.examples]
    similarities = _compute_similarities(text, [example for _, example in labelled], assessor)
    best_index = max(range(len(labelled)), key=similarities.__getitem__)
    return IntentMatch(labelled[best_index][0], similarities[best_index])


def match_question(interview: Interview, text: str, assessor: Assessor) -> QuestionMatch | None:
    """Return the known question that is nearest to `text`, among those that share a word with it."""
    subject = extract_subject_stems(text)

    def count_shared_stems(question: Question) -> tuple[int, int]:
        in_question = subject & extract_content_stems(f"{question.topic} {question.text}")
        wordings = [wording for point in question.key_points for wording in (point.text, *point.wordings)]
        in_key_points = subject & extract_content_stems(" ".join(wordings))
        return len(in_question | in_key_points), len(in_question)

    related = [question for question in list_known_questions(interview) if count_shared_stems(question)[0]]
    shortlist = sorted(related, key=count_shared_stems, reverse=True)[:SHORTLIST_SIZE]
    similarities = _compute_similarities(text, [question.text for question in shortlist], assessor)
    matches = [
        QuestionMatch(question, similarity, count_shared_stems(question)[0] == len(subject))
        for question, similarity in zip(shortlist, similarities, strict=True)
    ]
    return max(matches, key=lambda match: (match.has_every_word, match.similarity), default=None)


def _compute_similarities(text: str, others: Sequence[str], assessor: Assessor) -> list[float]:
    """Return cosines by the sentence model, or over word stems while that is unavailable."""
    similarities = assessor.compute_similarities(text, others)
    if similarities is not None:
        return similarities
    return [_compute_stem_similarity(text, other) for other in others]


def _compute_stem_similarity(text: str, other: str) -> float:
    """Return the cosine over all stems, or 0 unless `other` has half of the content stems of `text`."""
    content_stems = extract_content_stems(text)
    if content_stems and 2 * len(content_stems & extract_content_stems(other)) < len(content_stems):
        return 0
    stems = set(map(stem_word, normalize_words(text).plain))
    other_stems = set(map(stem_word, normalize_words(other).plain))
    return len(stems & other_stems) / sqrt(len(stems) * len(other_stems) or 1)


def parse_question_number(report: Report, text: str) -> int | None:
    """Return the number that `text` gives, as in "Q2" or "my last answer". It may be out of range."""
    words = normalize_words(text).text
    if match := _CARDINAL_REFERENCE.search(words):
        return int(match[1])
    if match := _ORDINAL_REFERENCE.search(words):
        ordinal, digits = match.groups()
        if ordinal == "last":
            return len(report.questions)
        return int(digits) if digits else ORDINALS.index(ordinal) + 1
    return None


def find_named_question(report: Report, text: str) -> int | None:
    """Return the number of the question that `text` names by a word of its own: "my billing answer"."""
    words = normalize_words(text).plain
    for index, word in enumerate(words):
        if word not in ANSWER_NOUNS or "my" not in words[:index]:
            continue
        name = extract_subject_stems(" ".join(words[words.index("my") :]))
        for review in report.questions:
            if name & extract_content_stems(f"{review.topic} {review.about} {review.claim}"):
                return review.number
    return None


def find_named_topic(interview: Interview, text: str) -> str:
    """Return the topic that is the whole subject of `text`, as in "Teach me SQL", or ""."""
    subject = extract_subject_stems(text)
    topics = [*load_examples().primers, *(question.topic for question in list_known_questions(interview))]
    return next((topic for topic in topics if subject and extract_subject_stems(topic) == subject), "")


def list_known_questions(interview: Interview) -> list[Question]:
    """Return this interview's questions, the worst answered first, and then those of the packs.

    A coding problem's follow-ups and an exercise's stages are left out: they make no sense alone.
    """
    packs = load_packs()
    threads = [
        thread
        for thread in interview.list_threads()
        if not find_problem(thread) and not thread.turns[thread.start].design
    ]
    threads.sort(key=lambda thread: (thread.assessment and thread.assessment.score) or 0)
    return [
        *(thread.question for thread in threads if thread.question.kind != "code"),
        *packs.behavioral,
        *packs.hr,
        *(question for skill in packs.skills.values() for question in skill.questions),
        *(question for role in packs.roles.values() for question in role.behavioral),
    ]
