"""Corrects the network's probabilities where a line's own text or markup states its label."""

import re
from collections import defaultdict
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from interview.documents.dates import find_period
from interview.documents.lines import Line
from interview.documents.words import find_caption, get_heading_kind
from interview.resume.labeller import Prediction
from interview.resume.labels import Boundary, Field, SectionKind

_NAME_LABELS = [Field.EMPLOYER, Field.TITLE]
_FIELD_DELIMITER = re.compile(r"[\t:|,]| [-–—] | at ")
_TOWN_BEFORE_STATE = re.compile(r", ([A-Z][a-z.]+ [A-Z][a-z]+), [A-Z]{2}\b")


def complete_headings(prediction: Prediction, lines: list[Line]) -> None:
    """Label a whole line as a heading if it is in a marked heading style that only sections use."""
    indices_by_style: dict[tuple[int, bool], list[int]] = defaultdict(list)
    for index, line in enumerate(lines):
        if index and line.heading_level:
            indices_by_style[line.heading_level, line.text.isupper()].append(index)
    for indices in indices_by_style.values():
        ranges = [prediction.get_token_range(index) for index in indices]
        heading_count = sum(prediction.field_probabilities[r.start, Field.HEADING] > 0.5 for r in ranges)
        # Two adjacent lines in one style are a section's heading and its first entry's name.
        if heading_count < max(2, len(indices) / 2) or 1 in np.diff(indices):
            continue
        for index, tokens in zip(indices, ranges, strict=True):
            is_name = prediction.field_probabilities[tokens.start].argmax() in (Field.NAME, Field.HEADLINE)
            if not (is_name or re.search(r"[\t\d:|,]", lines[index].text)):
                _set_label(prediction, np.arange(tokens.start, tokens.stop), Field.HEADING)
                _set_boundary(prediction, tokens, Boundary.NONE)


def complete_towns(prediction: Prediction, line: Line, line_index: int) -> None:
    """Label a two-word town as a location where the name before its comma took its first word."""
    for match in _TOWN_BEFORE_STATE.finditer(line.text):
        town = _find_tokens(prediction, line_index, *match.span(1))
        labels = prediction.field_probabilities[town].argmax(axis=1)
        preceding_label = prediction.field_probabilities[max(town[0] - 2, 0)].argmax()
        if labels[-1] == Field.LOCATION and labels[0] == preceding_label:
            prediction.field_probabilities[town] = prediction.field_probabilities[town[-1]]
            _set_label(prediction, town[:1] - 1, Field.SEPARATOR)


def find_non_work_ranges(prediction: Prediction, lines: list[Line]) -> list[range]:
    """Return the sections that hold no jobs, such as the name and headline, or referees and their titles.

    They have no dates, no bullets and no known heading, while another section has dated jobs.
    """
    starts = [
        index
        for index in range(len(lines))
        if index == 0
        or prediction.field_probabilities[prediction.get_token_range(index).start, Field.HEADING] > 0.5
    ]
    ranges, has_dated_work = [], False
    for start, stop in pairwise([*starts, len(lines)]):
        heading_kind = get_heading_kind(lines[start].text.partition("\t")[0])
        is_dated = any(find_period(line.text) for line in lines[start:stop])
        work_probability = prediction.line_kind_probabilities[start:stop, SectionKind.WORK].mean()
        tokens = slice(prediction.get_token_range(start).start, prediction.get_token_range(stop - 1).stop)
        has_title = Field.TITLE in prediction.field_probabilities[tokens].argmax(axis=1)
        has_dated_work |= is_dated and has_title and bool(work_probability > 0.5)
        if not (heading_kind or is_dated or any(line.is_bullet for line in lines[start:stop])):
            ranges.append(range(start, stop))
    return ranges if has_dated_work else []


def apply_captions(prediction: Prediction, lines: list[Line], kinds: list[SectionKind]) -> None:
    """Label the rows of a form ("Employer: Acme") by their captions. Only a repeated caption starts a job."""
    seen_captions: set[str] = set()  # in the current run of captioned rows
    has_employer = False  # in this section, on a row that does not name a client
    for index, (line, kind) in enumerate(zip(lines, kinds, strict=True)):
        tokens = prediction.get_token_range(index)
        probabilities = prediction.field_probabilities[tokens]
        caption = find_caption(line.text) if kind == SectionKind.WORK else None
        if kind != SectionKind.WORK or probabilities[0].argmax() == Field.HEADING:
            has_employer = False
        if caption is None or find_caption(f"{line.text[caption[1] :]}\tvalue"):  # or a table's header row
            has_employer |= kind == SectionKind.WORK and Field.EMPLOYER in probabilities.argmax(axis=1)
            seen_captions = set()
            continue
        name, value_offset = caption
        is_repeat = name in seen_captions
        seen_captions = {name} if is_repeat else seen_captions | {name}
        has_employer |= name == "employer"
        if has_employer and "client" in seen_captions and "employer" not in seen_captions:
            probabilities[:] = np.arange(len(Field)) == Field.DETAIL  # an assignment inside the job above
            _set_boundary(prediction, tokens, Boundary.NONE)
            continue
        if name != "client":
            _label_form_row(prediction, line, index, Field[name.upper()], value_offset)
        if is_repeat and name == "employer":
            _set_boundary(prediction, slice(tokens.start, tokens.start + 1), Boundary.ENTRY)
        elif len(seen_captions) > 1 and name != "client":
            _set_boundary(prediction, tokens, Boundary.NONE)


def _label_form_row(
    prediction: Prediction, line: Line, line_index: int, label: Field, value_offset: int
) -> None:
    _set_label(prediction, _find_tokens(prediction, line_index, 0, value_offset), Field.CAPTION)
    if not _FIELD_DELIMITER.search(line.text, value_offset):  # a longer row may hold other fields too
        probabilities = prediction.field_probabilities[prediction.get_token_range(line_index)]
        name_probabilities = probabilities[:, _NAME_LABELS].sum(axis=1)
        probabilities[:, _NAME_LABELS] = 0
        probabilities[:, label] += name_probabilities


def _set_boundary(prediction: Prediction, tokens: slice, boundary: Boundary) -> None:
    prediction.boundary_probabilities[tokens] = np.arange(len(Boundary)) == boundary


def _find_tokens(prediction: Prediction, line_index: int, start: int, end: int) -> NDArray[np.intp]:
    """Return the indices of the line's tokens that begin between the character offsets `start` and `end`."""
    tokens = prediction.get_token_range(line_index)
    offsets = np.array([offset for offset, _ in prediction.features.offsets[tokens]])
    return np.arange(tokens.start, tokens.stop)[(start <= offsets) & (offsets < end)]


def _set_label(prediction: Prediction, token_indices: NDArray[np.intp], label: Field) -> None:
    prediction.field_probabilities[token_indices] = np.arange(len(Field)) == label
