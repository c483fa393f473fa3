"""Just enough grammar to tell a verb from a filler, with or without punctuation."""

import re
from functools import lru_cache

from interview.content.wording import load_words
from interview.nlp.lexicon import FUNCTION_WORDS
from interview.nlp.stems import stem_word

WORDS = load_words()
VERBS = WORDS.verbs | WORDS.stative | set(WORDS.irregular.values())
_STOP_WORDS = FUNCTION_WORDS | WORDS.light | WORDS.particles

# "$1.2M", "2,000", "C++", "Node.js" and "on-call" are one word each.
WORD = re.compile(r"[$£€₹]?\w+(?:(?:[-'’./&]|(?<=\d),(?=\d{3}))\w+)*[%+#]*")
# Where a long line may stop, the best kind first.
_CUT_POINTS = (
    r"[;:] | [-–—] |,? (?:which|while|including|such as|ranging|resulting|in order|so that|as well as)\b|"
    r", \w+ing ",
    r" (?:that|by|using|through|to ensure|to improve|to support) ",
    r" (?:for|with|across|within|in|on|at|to) ",
    r",| and ",
)
_DANGLING_WORD = re.compile(r"[a-z]{2,}ed|necessary|applicable|relevant|essential|leading|responsible")
_SECOND_PERSON = {"my": "your", "our": "the", "me": "you", "myself": "yourself", "I": "you", "I've": "you've"}
_SECOND_PERSON |= {"I'm": "you're", "I am": "you are", "I was": "you were"}
# The "I" of "Level I trauma" follows a capitalised word.
_FIRST_PERSON = re.compile(r"\b(?:my|our|me|myself)\b|((?<!\S)[A-Z]\w+ I\b)|\bI(?:'m|'ve| am| was)?(?= )")
_SHORTHAND = {r"\bw/ ": "with ", r" ?(?:->|→) ?": " to ", r"(?<=[a-z]),(?=[a-z])": ", "}


def split_words(text: str) -> list[str]:
    return WORD.findall(text.lower().replace("’", "'"))


@lru_cache(maxsize=4096)
def extract_stems(text: str) -> frozenset[str]:
    """What a text is about, in a form that compares across tense and number."""
    parts = (
        part
        for word in split_words(text.replace("yz", "ys"))
        if "'" not in word
        for part in re.split("[-/]", word)
    )
    return frozenset(stem_word(WORDS.irregular.get(part, part)) for part in parts if part not in _STOP_WORDS)


def _find_base_verb(stem: str) -> str | None:
    guesses = (stem + "e", stem, stem[:-1], stem[:-1] + "y")
    return next((guess for guess in guesses if guess in VERBS), None)


def lemmatize_past(word: str) -> str | None:
    """The plain form, when `word` is a verb in the past tense."""
    if word in WORDS.irregular:
        return WORDS.irregular[word]
    if len(word) > 3 and word.endswith("ed") and word not in ("need", "speed", "feed", "hundred", "indeed"):
        return _find_base_verb(word[:-2]) or word[:-2]
    return None


def is_past(word: str) -> bool:
    return bool(lemmatize_past(word)) or word.removesuffix("n't") in ("was", "were", "had", "did", "could")


def lemmatize_gerund(word: str) -> str | None:
    return _find_base_verb(word[:-3]) if word.endswith("ing") else None


def lemmatize_third_person(word: str) -> str | None:
    guesses = (word[:-1], word[:-2], word[:-3] + "y") if word.endswith("s") else ()
    return next((guess for guess in guesses if guess in VERBS), None)


def has_more_verbs(line: str) -> bool:
    """Whether a line in the third person may go on in it: "Plans and leads…"."""
    return any(map(lemmatize_third_person, re.findall(r"(?:, |\band |\bor )(\w+) ", line)))


def convert_to_second_person(text: str) -> str:
    return _FIRST_PERSON.sub(lambda match: match[1] or _SECOND_PERSON[match[0]], text.replace("I’", "I'"))


def uncapitalize(text: str) -> str:
    """For the middle of a sentence. "SQL", "PostgreSQL" and "I" stay as they are."""
    first = text.split(" ", 1)[0]
    return text[0].lower() + text[1:] if first[1:].islower() or first == "A" else text


def shorten_line(text: str, limit: int) -> str:
    """Return `text` without its parentheses, cut at the last natural stop within `limit` words."""
    for written, spoken in _SHORTHAND.items():
        text = re.sub(written, spoken, text)
    text = " ".join(re.sub(r" ?\([^()]*\)|[*`“”\"]|[?!]", "", text).split()).strip(" .;:,-–—•")
    parts = text.split()
    if len(parts) <= limit:
        return text
    head = " ".join(parts[: limit + 1])
    for stop in _CUT_POINTS:
        cuts = [match.start() for match in re.finditer(stop, head) if head.count(" ", 0, match.start()) >= 4]
        if cuts:
            parts = head[: cuts[-1]].split()
            break
    parts = parts[:limit]
    # A list that was cut before its "and" stops after its first item.
    if unfinished := re.search(r"^((?:\S+ ){3,}?[^\s,]+),(?!.*\b(?:and|or)\b)", " ".join(parts)):
        parts = unfinished[1].split()
    while len(parts) > 1 and (parts[-1].lower() in FUNCTION_WORDS or _DANGLING_WORD.fullmatch(parts[-1])):
        parts.pop()
    if (
        len(parts) > 6
        and parts[-2] == "and"
        and parts[-3].endswith(",")
        and lemmatize_third_person(parts[-1])
    ):
        del parts[-2:]  # "…, and speaks" has lost its object
    # "…of the functions" waits for the words that were cut.
    return re.sub(r"^((?:\S+ ){3,}\S+) of the [a-z]+$", r"\1", " ".join(parts).rstrip(",;:"))
