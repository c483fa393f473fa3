"""The word classes that normalisation and stemming use."""

from interview.content.files import read_asset
from interview.content.wording import load_words

_classes = read_asset("analysis/words.yaml")
HESITATIONS = frozenset(_classes["hesitations"].split())
FILLERS: list[str] = _classes["fillers"]
FILLERS_UNLESS_AFTER = {word: set(kept.split()) for word, kept in _classes["fillers_unless_after"].items()}
SPELLED_OUT: dict[str, str] = _classes["spelled_out"]
NAMES = frozenset(_classes["names"].split())
ARTICLES = frozenset(["a", "an", "the"])

_words = load_words()
FUNCTION_WORDS = frozenset().union(
    _words.determiners,
    _words.prepositions,
    _words.auxiliaries,
    _words.joiners,
    _words.fillers,
    _words.adverbs,
    _words.pronouns,
)
