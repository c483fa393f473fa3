"""Labels a resume's lines, and groups them into sections."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from interview.documents.dates import find_periods
from interview.documents.lines import Line, has_word
from interview.documents.words import get_heading_kind
from interview.resume.boundaries import find_entries
from interview.resume.labeller import Prediction, Span, decode_path, predict_labels
from interview.resume.labels import Field, SectionKind
from interview.resume.names import resolve_names
from interview.resume.priors import apply_captions, complete_headings, complete_towns, find_non_work_ranges

UNHEADED_SWITCH_COST = 5.0  # in log-probability; a section that starts with no heading must be evident
COMMON_HEADING_WEIGHT = 10.0  # favours these kinds under a heading that is in assets/resume/words.yaml
MIN_NAME_PROBABILITY = 0.1
_KINDS_BY_COMMON_HEADING = {
    "work": [SectionKind.WORK],
    "education": [SectionKind.EDUCATION],
    "projects": [SectionKind.PROJECTS],
    "skills": [SectionKind.SKILLS, SectionKind.LANGUAGES],
    "achievements": [SectionKind.ACHIEVEMENTS],
    "summary": [SectionKind.SUMMARY, SectionKind.HEADER],
    "other": [SectionKind.OTHER, SectionKind.LANGUAGES, SectionKind.HEADER, SectionKind.WORK],
}
# A school in a work section is an employer, and so on.
_EQUIVALENT_FIELDS = {
    SectionKind.WORK: {
        Field.SCHOOL: Field.EMPLOYER,
        Field.DEGREE: Field.TITLE,
        Field.HEADLINE: Field.TITLE,
        Field.PROJECT: Field.EMPLOYER,
    },
    SectionKind.EDUCATION: {Field.EMPLOYER: Field.SCHOOL, Field.TITLE: Field.DEGREE},
    SectionKind.PROJECTS: {Field.EMPLOYER: Field.PROJECT, Field.TITLE: Field.PROJECT},
}
_CONNECTIVES = re.compile(
    r"(?:\b(?:an?|and|as|at|for|from|in|of|was|with|I|(?i:completed|currently|earned|graduated|studied|worked"
    r"|working))\b|[\W_])*+"
)
_TRIMMED = " \t,;:|·•–—/"


@dataclass(eq=False)
class LabelledLine:
    line: Line
    spans: list[Span]  # without separators, and without a section's heading
    kind_probability: float

    def get_text(self, span: Span) -> str:
        return self.get_text_between(span.start, span.end)

    def get_full_text(self) -> str:
        """Return all of the line but a heading at its start."""
        prefix = self.line.text[: self.spans[0].start]
        return self.get_text_between(self.spans[0].start if has_word(prefix) else 0, len(self.line.text))

    def get_text_between(self, start: int, end: int) -> str:
        text = self.line.text[start:end]
        if text.count("(") > text.count(")") and self.line.text[end : end + 1] == ")":
            text += ")"
        elif text.count(")") > text.count("(") and self.line.text[start - 1 : start] == "(":
            text = f"({text}"
        return text.strip(_TRIMMED).replace("\t", ", ")

    def is_caption(self, span: Span) -> bool:
        """Return whether `span` only names the field after it, as "Employer:" does."""
        has_colon = ":" in self.line.text[span.end - 1 : span.end + 2]
        return span.label == Field.CAPTION and has_colon and span is not self.spans[-1]


@dataclass
class LabelledSection:
    kind: SectionKind
    heading: str = ""
    lines: list[LabelledLine] = field(default_factory=list)


def label_sections(lines: list[Line]) -> list[LabelledSection]:
    prediction = predict_labels("resume", lines)
    for index, line in enumerate(lines):
        if index == 0 or line.starts_column:
            _prefer_name_to_heading(prediction, line, index)
        complete_towns(prediction, line, index)
    complete_headings(prediction, lines)
    kinds = _decode_kinds(prediction, lines)
    _complete_date_ranges(prediction, lines)
    for index, kind in enumerate(kinds):
        probabilities = prediction.field_probabilities[prediction.get_token_range(index)]
        for source, target in _EQUIVALENT_FIELDS.get(kind, {}).items():
            probabilities[:, target] += probabilities[:, source]
            probabilities[:, source] = 0
    apply_captions(prediction, lines, kinds)
    for entries in find_entries(prediction, lines, kinds):
        resolve_names(prediction, lines, entries)

    sections: list[LabelledSection] = []
    for index, (line, kind) in enumerate(zip(lines, kinds, strict=True)):
        spans = list(_remove_separators(line, prediction.decode_spans(index)))
        labelled = LabelledLine(line, spans, float(prediction.line_kind_probabilities[index, kind]))
        if spans[0].label == Field.HEADING:
            sections.append(LabelledSection(kind, labelled.get_text_between(0, spans.pop(0).end)))
        elif not sections or sections[-1].kind != kind or line.starts_column:
            sections.append(LabelledSection(kind))
        if spans:
            sections[-1].lines.append(labelled)
    return sections


def _prefer_name_to_heading(prediction: Prediction, line: Line, line_index: int) -> None:
    """Label `line` as a doubtful name where the network is split between a name and an unknown heading."""
    tokens = prediction.get_token_range(line_index)
    probabilities = prediction.field_probabilities[tokens]
    is_heading = probabilities.argmax(axis=1) == Field.HEADING
    name_probability = probabilities[:, Field.NAME].min()
    if is_heading.any() and name_probability > MIN_NAME_PROBABILITY and not get_heading_kind(line.text):
        prediction.max_confidences[tokens] = name_probability
        probabilities[:, Field.NAME] += probabilities[:, Field.HEADING]
        probabilities[:, Field.HEADING] = 0


def _decode_kinds(prediction: Prediction, lines: list[Line]) -> list[SectionKind]:
    """Return each line's section kind. It changes freely at a heading or a column, elsewhere at a cost."""
    weights = prediction.line_kind_probabilities.copy()
    switch_costs = []
    expected_kinds: list[SectionKind] = []
    for index, line in enumerate(lines):
        heading_probability = prediction.field_probabilities[
            prediction.get_token_range(index).start, Field.HEADING
        ]
        if heading_probability > 0.5 or line.starts_column:
            expected_kinds = _KINDS_BY_COMMON_HEADING.get(get_heading_kind(line.text) or "", [])
        weights[index, expected_kinds] *= COMMON_HEADING_WEIGHT
        switch_costs.append(0 if line.starts_column else UNHEADED_SWITCH_COST * (1 - heading_probability))
    for line_indices in find_non_work_ranges(prediction, lines):
        weights[line_indices, SectionKind.WORK] = 0
    return [SectionKind(kind) for kind in decode_path(weights, switch_costs)]


def _complete_date_ranges(prediction: Prediction, lines: list[Line]) -> None:
    """Label all of a range of dates as a date, where the network labels part of it so."""
    for index, line in enumerate(lines):
        tokens = prediction.get_token_range(index)
        probabilities = prediction.field_probabilities[tokens]
        is_date = probabilities.argmax(axis=1) == Field.DATE
        starts = np.array([start for start, _ in prediction.features.offsets[tokens]])
        for period in find_periods(line.text) if is_date.any() else ():
            is_inside = (period.span[0] <= starts) & (starts < period.span[1])
            if period.is_range and is_date[is_inside].any():
                probabilities[is_inside & ~is_date] = np.arange(len(Field)) == Field.DATE


def _remove_separators(line: Line, spans: list[Span]) -> Iterator[Span]:
    """Yield the `spans` that have content. Only punctuation and connectives are dropped."""
    is_content = [
        has_word(line.text[span.start : span.end])
        and not (span.label == Field.SEPARATOR and _CONNECTIVES.fullmatch(line.text, span.start, span.end))
        for span in spans
    ]
    boundaries = spans[0].boundary_probabilities
    for index, span in enumerate(spans):
        if is_content[index] or not any(is_content):
            if span.label == Field.SEPARATOR:
                span.label = Field.DETAIL
            if not any(is_content[:index]) and spans[0].entry_probability > span.entry_probability:
                span.boundary_probabilities = boundaries  # "Worked as" opened the entry
            yield span
