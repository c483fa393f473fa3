"""Text transformations that imitate speaking styles and STT output. None may change a score."""

import random
import re

FILLERS = ("um", "uh", "like", "you know", "I mean", "basically")


def remove_punctuation(text):
    return re.sub(r"(?<!\d)[.,]|[.,](?!\d)|[!?;:']", "", text.lower())


def add_fillers(text):
    generator = random.Random(text)
    words = text.split()
    for index in sorted(generator.sample(range(len(words)), len(words) // 6), reverse=True):
        words.insert(index, f"{generator.choice(FILLERS)},")
    return "So, um, " + " ".join(words)


def remove_articles(text):
    return re.sub(r"\b(a|an|the) ", "", text, flags=re.IGNORECASE)
