"""Builds `Evidence`: an exact quote of the candidate, with the index of its turn."""

from interview.domain.interview import Thread
from interview.domain.report import Evidence
from interview.domain.turn import Intent, Turn
from interview.nlp.quotes import find_quote
from interview.nlp.sentences import find_sentence_spans

MAX_QUOTE_WORDS = 60  # unpunctuated speech is one long sentence, which is no use as a quote


def get_answers(thread: Thread) -> dict[int, Turn]:
    """Return the turns of `thread` that attempt an answer and were heard well enough, by index."""
    return {
        index: turn
        for index, turn in thread.assessed.items()
        if turn.intent in (Intent.ANSWER, None) and not (turn.delivery and turn.delivery.badly_heard)
    }


def cite_quote(thread: Thread, quote: str, expand: bool = True) -> Evidence | None:
    """Return `quote` as the candidate said it in `thread`, as a whole sentence if `expand` is true."""
    for index, turn in thread.turns.items():
        match = find_quote(quote, turn.text) if turn.speaker == "candidate" else ""
        if not match:
            continue
        candidates = (_expand_to_sentences(match, turn.text), match) if expand else (match,)
        for candidate in candidates:
            if len(candidate.split()) <= MAX_QUOTE_WORDS:
                return Evidence(turn=index, quote=candidate)
    return None


def cite_short_turn(index: int, turn: Turn) -> Evidence | None:
    """Return the whole text of `turn`, or None if it is over MAX_QUOTE_WORDS."""
    return Evidence(turn=index, quote=turn.text) if len(turn.text.split()) <= MAX_QUOTE_WORDS else None


def cite_turn_start(index: int, turn: Turn) -> Evidence:
    """Return the text of `turn` up to MAX_QUOTE_WORDS, ending with a whole sentence where one fits."""
    remainder = "".join(turn.text.split(maxsplit=MAX_QUOTE_WORDS)[MAX_QUOTE_WORDS:])
    limit = len(turn.text) - len(remainder)
    sentence_ends = [end for _, end in find_sentence_spans(turn.text) if end <= limit]
    return Evidence(turn=index, quote=turn.text[: max(sentence_ends, default=limit)].strip())


def _expand_to_sentences(quote: str, text: str) -> str:
    quote_start = text.index(quote)
    quote_end = quote_start + len(quote)
    spans = [
        (start, end) for start, end in find_sentence_spans(text) if end > quote_start and start < quote_end
    ]
    return text[spans[0][0] : spans[-1][1]]
