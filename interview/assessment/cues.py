"""The patterns in `assets/scoring/cues.yaml`."""

import re
from functools import cache

from interview.content.files import read_asset
from interview.nlp.words import normalize_words


@cache
def load_cue(name: str) -> re.Pattern[str]:
    alternatives = "|".join(read_asset("scoring/cues.yaml")[name])
    return re.compile(rf"(?<!\S)(?:{alternatives})(?!\S)")


def has_cue(name: str, text: str) -> bool:
    return load_cue(name).search(normalize_words(text).text) is not None
