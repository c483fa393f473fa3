"""Reads a job description into its title, duties, skills and eligibility conditions."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import numpy as np

from interview.documents.limits import check_lines
from interview.documents.lines import BULLETS, Line, has_word
from interview.documents.reader import read_file, read_text
from interview.domain.errors import BadInput
from interview.domain.resume import Job
from interview.nlp.sentences import split_sentences
from interview.resume.labeller import Prediction, predict_labels
from interview.resume.labels import DocumentKind, JobField
from interview.resume.language import require_english

MAX_ITEM_LENGTH = 300  # a longer bullet or sentence is split into clauses
MIN_JOB_PROBABILITY = 0.1
_CLAUSE_BOUNDARY = re.compile(
    rf"[;,]? (?:(?i:and/or|and|or) )?(?:\(?\d\) ?|\d\. (?=[A-Z])|[{BULLETS}] ?|--?(?=[A-Za-z]{{3}}))"
    r"|; (?=[A-Z])(?:OR )?|(?<=:) (?=[A-Z])"
)
_ENUMERATOR = re.compile(r"^(?:-{0,3}OR-{0,3} |[A-D]\. |\(?\d[.)] ?|-{1,3}){1,3}")


def read_job(data: bytes, filename: str) -> Job:
    return _build_job(_read_lines(data, filename))


def read_job_text(text: str) -> Job:
    return _build_job(read_text(text))


def extract_job_text(data: bytes, filename: str) -> str:
    """Return the file as Markdown that `read_job_text` takes. Raises BadInput if it is no job description."""
    lines = _read_lines(data, filename)
    _build_job(lines)
    rows = []
    for line in lines:
        is_heading = line.heading_level or (line.is_bold and not line.first_run and len(line.text) < 80)
        prefix = "- " if line.is_bullet else "## " if is_heading else ""
        rows.append("\n" * line.has_space_above + prefix + line.text)
    return "\n".join(rows).strip()


def estimate_job_probability(lines: list[Line]) -> float:
    """Return the probability that `lines` are a job description."""
    prediction = predict_labels("job", _split_items(lines))
    return float(prediction.line_kind_probabilities[:, DocumentKind.JOB].mean())


def _read_lines(data: bytes, filename: str) -> list[Line]:
    content = read_file(data, filename)
    return read_text(content) if isinstance(content, str) else content


def _build_job(lines: list[Line]) -> Job:
    require_english(" ".join(line.text for line in lines), "job description")
    items = _split_items(lines)
    prediction = predict_labels("job", items)
    kind_probabilities = prediction.line_kind_probabilities.mean(axis=0)
    if kind_probabilities[DocumentKind.JOB] < MIN_JOB_PROBABILITY:
        suffix = ", but like a resume" if kind_probabilities.argmax() == DocumentKind.RESUME else ""
        raise BadInput(f"This does not look like a job description{suffix}.")
    texts: dict[int, list[str]] = {label: [] for label in JobField}
    for index, item in enumerate(items):
        probabilities = prediction.field_probabilities[prediction.get_token_range(index)]
        label = int(np.argmax(probabilities.mean(axis=0)))
        is_lead_in = item.text.endswith(":") and label != JobField.HEADING
        is_title_sentence = label == JobField.TITLE and item.text.endswith(".")
        texts[JobField.OTHER if is_lead_in or is_title_sentence else label].append(item.text)
    skills, duties = _remove_repeats(texts[JobField.SKILL]), _remove_repeats(texts[JobField.DUTY])
    eligibility = _remove_repeats(texts[JobField.ELIGIBILITY])
    title, title_confidence = _find_title(items, prediction)
    if not (title or skills or duties or eligibility):
        raise BadInput("This job description names no job title and no requirements.")
    return Job(
        title=title,
        title_confidence=title_confidence,
        requirements=skills + duties,
        skills=skills,
        duties=duties,
        eligibility=eligibility,
        other_lines=tuple(texts[JobField.OTHER]),
    )


def _split_items(lines: list[Line]) -> list[Line]:
    """A short bullet is one item. A paragraph gives one for each sentence and each numbered clause."""
    return check_lines(
        [
            replace(line, text=text, first_run="", has_space_above=line.has_space_above and index == 0)
            for line in lines
            for index, text in enumerate(filter(has_word, _split_line(line)))
        ]
    )


def _split_line(line: Line) -> Iterator[str]:
    text = line.text.replace("\t", " ")
    if len(text) <= MAX_ITEM_LENGTH:
        yield from [text] if line.is_bullet else split_sentences(text)
        return
    for sentence in split_sentences(text):
        for clause in _CLAUSE_BOUNDARY.split(sentence):
            clause = _ENUMERATOR.sub("", clause).strip(" ;,")
            yield clause[:1].upper() + clause[1:]


def _find_title(items: list[Line], prediction: Prediction) -> tuple[str, float | None]:
    for index, item in enumerate(items):
        # In "Payments: Product Manager" the title follows the colon.
        colon_offset = item.text.find(": ")
        for span in sorted(prediction.decode_spans(index), key=lambda span: span.end <= colon_offset):
            if span.label == JobField.TITLE and has_word(title := item.text[span.start : span.end]):
                title = _remove_company(title, items[index + 1 :])
                title += ")" * (title.count("(") > title.count(")"))
                if title.isupper():  # short words may be initialisms
                    title = re.sub(r"[^\W\d]{4,}|\b(?:AND|OF)\b", lambda word: word[0].capitalize(), title)
                return title, round(span.confidence, 3)
    return "", None


def _remove_company(title: str, later_items: list[Line]) -> str:
    """Remove what follows a dash in `title` if `later_items` introduce it as a company."""
    role, *suffixes = re.split(" [-–—] ", title, maxsplit=1)
    openings = tuple(form.format(name) for name in suffixes for form in ("About {}", "At {},", "{} is "))
    return role if any(item.text.startswith(openings) for item in later_items) else title


def _remove_repeats(texts: list[str]) -> tuple[str, ...]:
    """A posting for several grades says nearly the same thing for each."""
    kept: dict[str, set[str]] = {}
    for text in texts:
        words = set(re.findall(r"[^\W\d]{2}[\w+#]*", text.lower()))
        recent = islice(reversed(kept.values()), 30)
        if len(words) < 7 or all(len(words & other) < 0.75 * len(words) for other in recent):
            kept[text] = words
    return tuple(kept)
