"""Settles where each job and school starts, and whether it stands under the organisation before it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from interview.documents.lines import Line, is_prose
from interview.resume.labeller import Prediction
from interview.resume.labels import NAME_FIELDS, Boundary, Field, SectionKind
from interview.resume.network import Array

MIN_REPEAT_PROBABILITY = 0.15  # enough to start an entry at a field that the current one already has
MIN_SENTENCE_START_PROBABILITY = 0.8  # to start an entry at an undated sentence
BARELY_LIKELY = 0.51  # starts an entry, and leaves its fields doubtful
# In log-probability: the cost of an entry with no organisation or no role, and the most that a subentry gains
# by having no organisation of its own.
MISSING_NAME_COST = 3.0
MAX_SUBENTRY_GAIN = 6.0


@dataclass
class EntryExtent:
    line_indices: range
    missing_costs: dict[Field, float]
    is_subentry: bool
    group_line: Line | None  # the line that names the organisation, if that comes before the role
    seen_labels: set[int] = field(default_factory=set)


def find_entries(
    prediction: Prediction, lines: list[Line], kinds: list[SectionKind]
) -> list[list[EntryExtent]]:
    """Return each work or education section's entries, and make their boundaries in `prediction` agree."""
    return [
        _find_section_entries(prediction, lines, line_indices, kinds[line_indices[0]])
        for line_indices in _split_sections(prediction, kinds)
    ]


def _split_sections(prediction: Prediction, kinds: list[SectionKind]) -> Iterator[range]:
    start = 0
    for index in range(1, len(kinds) + 1):
        if (
            index == len(kinds)
            or kinds[index] != kinds[start]
            or _get_labels(prediction, index)[0] == Field.HEADING
        ):
            if kinds[start] in (SectionKind.WORK, SectionKind.EDUCATION):
                yield range(start, index)
            start = index


def _get_labels(prediction: Prediction, line_index: int) -> list[int]:
    probabilities = prediction.field_probabilities[prediction.get_token_range(line_index)]
    return [int(label) for label in probabilities.argmax(axis=1)]


def _find_section_entries(
    prediction: Prediction, lines: list[Line], line_indices: range, kind: SectionKind
) -> list[EntryExtent]:
    organisation, role = NAME_FIELDS[kind]
    entries: list[EntryExtent] = []
    for index in line_indices:
        line, labels = lines[index], _get_labels(prediction, index)
        previous = entries[-1] if entries else None
        # After a heading in the margin, an entry starts inside the line.
        is_content = [label not in (Field.HEADING, Field.SEPARATOR) for label in labels]
        offset = int(np.argmax(is_content)) if labels[0] == Field.HEADING else 0
        boundaries = prediction.boundary_probabilities[prediction.get_token_range(index).start + offset]
        probability = _compute_start_probability(boundaries, line, labels, previous, kind)
        subentry_log_odds = np.log(
            (boundaries[Boundary.SUBENTRY] + 1e-6) / (boundaries[Boundary.ENTRY] + 1e-6)
        )
        boundaries[[Boundary.ENTRY, Boundary.SUBENTRY]] = 0
        if probability > 0.5:
            group_line = previous.group_line if previous else None
            if group_line and role in labels and line.indent > group_line.indent + 0.4:
                subentry_log_odds = MAX_SUBENTRY_GAIN
            is_subentry = group_line is not None and bool(subentry_log_odds > 0)
            gain = min(float(subentry_log_odds), MAX_SUBENTRY_GAIN)
            costs = {organisation: -gain if is_subentry else MISSING_NAME_COST}
            # A degree and its subject may stand apart, so only a title is resolved.
            if kind == SectionKind.WORK:
                costs[role] = MISSING_NAME_COST
            if is_subentry:
                boundaries[Boundary.SUBENTRY] = max(probability / (1 + np.exp(-gain)), BARELY_LIKELY)
            else:
                boundaries[Boundary.ENTRY] = probability
            entries.append(
                EntryExtent(range(index, index), costs, is_subentry, group_line if is_subentry else None)
            )
        if entries:
            entry = entries[-1]
            first_name = next((label for label in labels if label in (organisation, role)), None)
            if first_name == organisation and role not in entry.seen_labels:
                entry.group_line = line
            entry.line_indices = range(entry.line_indices.start, index + 1)
            entry.seen_labels |= {organisation, role, Field.DATE}.intersection(labels)
    return entries


def _compute_start_probability(
    boundaries: Array, line: Line, labels: list[int], previous: EntryExtent | None, kind: SectionKind
) -> float:
    """Return the probability that an entry starts at `line`, given the fields that `previous` already has."""
    probability = float(boundaries[Boundary.ENTRY] + boundaries[Boundary.SUBENTRY])
    names = set(labels).intersection(NAME_FIELDS[kind])
    if previous is None:
        return float(bool(names) or probability > 0.5)
    if line.may_continue and previous.seen_labels == {labels[0]} == {NAME_FIELDS[kind][0]}:
        return 0  # the organisation's name wrapped
    is_sentence = is_prose(line.text) and Field.TEXT in labels and Field.DATE not in labels
    if is_sentence and len(names) < 2 and probability < MIN_SENTENCE_START_PROBABILITY:
        return 0  # a claim whose first word was taken for a name
    repeats = names & previous.seen_labels
    is_dated_repeat = Field.DATE in labels and Field.DATE in previous.seen_labels
    if repeats and (len(repeats) > 1 or is_dated_repeat or probability > MIN_REPEAT_PROBABILITY):
        return max(probability, BARELY_LIKELY)
    return probability
