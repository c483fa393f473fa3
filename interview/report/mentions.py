"""Whether a resume line or key point came up anywhere in the interview, by shared word stems.

This never earns or costs credit. It withholds advice that the transcript may disprove.
"""

from functools import lru_cache

from interview.domain.interview import Interview, Thread
from interview.nlp.lexicon import FUNCTION_WORDS
from interview.nlp.stems import stem_word
from interview.nlp.words import normalize_words
from interview.report.quotes import get_answers

MENTIONED_OVERLAP = 0.6
UNMENTIONED_OVERLAP = 0.3  # between the two, the report says neither
MIN_SHARED_STEMS = 3
PARTIAL_OVERLAP = 0.4
MIN_PARTIAL_STEMS = 2


@lru_cache(maxsize=4096)
def extract_content_stems(text: str) -> frozenset[str]:
    return frozenset(stem_word(word) for word in normalize_words(text).plain if word not in FUNCTION_WORDS)


def extract_answer_stems(thread: Thread) -> frozenset[str]:
    stems_by_answer = (extract_content_stems(turn.text) for turn in get_answers(thread).values())
    return frozenset[str]().union(*stems_by_answer)


def is_partly_mentioned(text: str, thread: Thread) -> bool:
    """Return whether the answers of `thread` hold enough of the words of `text` to have made part of it."""
    new_stems = extract_content_stems(text) - extract_content_stems(thread.question.text)
    shared_count = len(new_stems & extract_answer_stems(thread))
    return shared_count >= max(PARTIAL_OVERLAP * len(new_stems), MIN_PARTIAL_STEMS)


class MentionIndex:
    def __init__(self, interview: Interview) -> None:
        self._stems_by_question = {
            number: extract_answer_stems(thread)
            for number, thread in enumerate(interview.list_threads(), start=1)
        }

    def find_mentions(self, text: str) -> tuple[int, ...]:
        """Return the numbers of the questions whose answers hold most of the content words of `text`."""
        stems = extract_content_stems(text)
        min_count = max(MENTIONED_OVERLAP * len(stems), MIN_SHARED_STEMS)
        return tuple(
            number
            for number, answer_stems in self._stems_by_question.items()
            if len(stems & answer_stems) >= min_count
        )

    def is_unmentioned(self, text: str) -> bool:
        stems = extract_content_stems(text)
        max_count = UNMENTIONED_OVERLAP * len(stems)
        return all(
            len(stems & answer_stems) <= max_count for answer_stems in self._stems_by_question.values()
        )
