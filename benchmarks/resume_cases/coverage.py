"""Finds the lines of a file that are missing from the resume that was read from it."""

import re

from interview.documents.reader import read_file, read_text
from interview.domain.resume import Resume

# Not content: what joins two fields ("Nurse at Mercy") and what names one ("Employer:").
_CONNECTIVES = (
    "a an and as at completed currently earned for from graduated i in of studied was with worked working"
)
_CAPTION = re.compile(r"[^:\t,|]{1,40}\t?:(?=\s*\S)")


def find_vanished_lines(data: bytes, resume: Resume) -> list[str]:
    """Return the lines of the file `data` that have a word which is nowhere in `resume`."""
    content = read_file(data, "resume")
    lines = read_text(content) if isinstance(content, str) else content
    kept_text = " ".join(_list_strings(resume.model_dump())).casefold()
    kept_characters = re.sub(r"[\W_]", "", kept_text)  # a word may have been joined across a hyphen
    vanished = []
    for line in lines:
        words = set(re.findall(r"[^\W_]+", _CAPTION.sub(" ", line.text).casefold()))
        if any(word not in kept_characters for word in words.difference(_CONNECTIVES.split())):
            vanished.append(line.text)
    return vanished


def _list_strings(value: object) -> list[str]:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return [text for child in value for text in _list_strings(child)]
    return [value] if isinstance(value, str) else []
