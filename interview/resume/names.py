"""Chooses each entry's organisation and role together.

The network labels each token on its own, so it may give an entry two employers or none. Here every way of
picking one contiguous organisation and one contiguous role is scored, with a bonus for the positions that the
section's other entries use. The best replaces those labels, and its probability is its confidence.
"""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from interview.documents.lines import Line
from interview.resume.boundaries import EntryExtent
from interview.resume.labeller import Prediction
from interview.resume.labels import Field

MAX_HEADER_LINE_COUNT = 7
MAX_NAME_SEGMENT_COUNT = 9
MAX_CANDIDATE_COUNT = 24
MIN_TOWN_PROBABILITY = 0.3  # for a phrase between a comma and a state's code
# In log-probability, chosen on the development layouts. The network is overconfident on unfamiliar words.
MAX_GAIN = 6.0
MIN_GAIN = -6.0
UNEXPECTED_WRAP_COST = 5.0  # for a name that continues on a line although the line above was not full
UNDELIMITED_EDGE_COST = 5.0  # for a name that starts or ends between two words
SHARED_POSITION_BONUS = 6.0
DEPARTMENT_GAIN = 2.0
DELIMITER_WEIGHT = 0.25
_DELIMITERS = {",", "-", "–", "—", "/", "(", ")", ":", "at"}
_HARD_DELIMITERS = {"\t", "|", "·", "•", ";", "@"}  # never inside a name
_JOINERS = {"and", "of", "&"}  # a name rarely starts or ends beside one
_SELF_DELIMITING_FIELDS = (Field.DATE, Field.HEADING)
_TOWN_AND_STATE = re.compile(r"[\w .]{2,24}, [A-Z]{2}\b")
_DEPARTMENT = re.compile(
    r", ((?:Department|Dept\.?|Division|Faculty|School) of [\w &]{1,60}"
    r"|[\w &]{1,60} (?:Department|Division|Group|Team|Lab|Laboratory))(?=[,\t]| ?[|(]|$)"
)
_COMPOUND_HYPHEN = re.compile(r"[^\W\d]-[^\W\d]")

Position = tuple[int, int, int]  # a line of the entry, a cell of that line, and a phrase of that cell
Candidate = tuple[float, tuple[int, ...]]  # a score, and the indices of the name's segments


@dataclass
class _Segment:
    """A delimiter, or a run of tokens between delimiters that the network labelled alike."""

    tokens: slice
    line_index: int
    text: str  # of its first token
    is_word: bool
    is_town: bool  # it follows a dash or a comma, and a state's code follows it
    is_department: bool  # it is in a phrase such as ", Department of Zoology"
    position: Position
    edge_cost: float  # of a name that starts here, or ends just before


def resolve_names(prediction: Prediction, lines: list[Line], entries: list[EntryExtent]) -> None:
    """Rewrite `prediction` so that each of one section's `entries` has at most one of each name."""
    resolvers = [_Resolver(prediction, lines, entry) for entry in entries]
    votes = [resolver.get_positions() for resolver in resolvers]
    totals: Counter[tuple[bool, int, Position]] = Counter(key for vote in votes for key in vote)
    entry_counts = Counter(entry.is_subentry for entry in entries)
    for entry, resolver, vote in zip(entries, resolvers, votes, strict=True):
        other_count = entry_counts[entry.is_subentry] - 1
        resolver.apply_best(
            {
                key: SHARED_POSITION_BONUS * (totals[key] - (key in vote)) / max(other_count, 2)
                for key in resolver.list_position_keys()
            }
        )


class _Resolver:
    def __init__(self, prediction: Prediction, lines: list[Line], entry: EntryExtent) -> None:
        self._prediction, self._entry = prediction, entry
        self._labels = list(entry.missing_costs)
        self._segments = [
            segment
            for offset, index in enumerate(entry.line_indices[:MAX_HEADER_LINE_COUNT])
            for segment in _split_segments(prediction, lines[index], index, offset)
        ]
        self._tokens = slice(self._segments[0].tokens.start, self._segments[-1].tokens.stop)
        names = prediction.field_probabilities[self._tokens][:, self._labels]
        log_odds = np.log(names + 1e-7) - np.log(np.maximum(1 - names.sum(axis=1, keepdims=True), 1e-7))
        starts = np.array([segment.tokens.start for segment in self._segments]) - self._tokens.start
        token_counts = np.diff(starts, append=len(names))
        # A segment's tokens err together, so it counts once, by its mean.
        gains = np.add.reduceat(log_odds, starts) / token_counts[:, None]
        gains = np.maximum(gains - np.maximum(gains.max(axis=1, keepdims=True) - MAX_GAIN, 0), MIN_GAIN)
        if (
            Field.TITLE in self._labels
        ):  # "Nurse, Palliative Care": a second employer is more likely a department
            gains[:, 1] = np.maximum(gains[:, 1], np.minimum(gains[:, 0], DEPARTMENT_GAIN))
        first_labels = prediction.field_probabilities[self._tokens].argmax(axis=1)[starts]
        gains[np.isin(first_labels, (Field.DATE, Field.HEADING))] = -np.inf
        gains[prediction.field_probabilities[self._tokens][starts, Field.CAPTION] == 1] = -np.inf
        if Field.TITLE in self._labels:
            gains[[segment.is_department for segment in self._segments], 1] = MIN_GAIN
        is_connective = (first_labels == Field.SEPARATOR) & [segment.is_word for segment in self._segments]
        gains[is_connective] = np.maximum(gains[is_connective], MIN_GAIN / 2)
        is_sentence = (first_labels == Field.TEXT) & (token_counts > 2)
        gains[is_sentence] -= SHARED_POSITION_BONUS
        self._candidates = [
            [
                (-entry.missing_costs[label], ()),
                *_list_candidates(self._segments, gains[:, column].tolist(), lines),
            ]
            for column, label in enumerate(self._labels)
        ]

    def list_position_keys(self) -> set[tuple[bool, int, Position]]:
        return {self._get_key(label, index) for label in self._labels for index in range(len(self._segments))}

    def get_positions(self) -> set[tuple[bool, int, Position]]:
        """Return where the best names start, on this entry's own evidence."""
        return {self._get_key(label, indices[0]) for label, indices, _ in self._choose_names({}) if indices}

    def apply_best(self, bonuses: dict[tuple[bool, int, Position], float]) -> None:
        probabilities = self._prediction.field_probabilities
        for segment in self._segments:
            probabilities[segment.tokens, Field.DETAIL if segment.is_word else Field.SEPARATOR] += 1e-3
        header = probabilities[self._tokens]
        header[:, self._labels] = 0
        header /= header.sum(axis=1, keepdims=True)
        for label, indices, confidence in self._choose_names(bonuses):
            for index in indices:
                tokens = self._segments[index].tokens
                probabilities[tokens] = np.arange(len(Field)) == label
                self._prediction.max_confidences[tokens] = confidence

    def _get_key(self, label: int, segment_index: int) -> tuple[bool, int, Position]:
        return self._entry.is_subentry, label, self._segments[segment_index].position

    def _choose_names(
        self, bonuses: dict[tuple[bool, int, Position], float]
    ) -> list[tuple[int, tuple[int, ...], float]]:
        """Return each label with its segments' indices and their marginal probability."""
        candidates = [
            [(score + (bonuses.get(self._get_key(label, x[0]), 0) if x else 0), x) for score, x in options]
            for label, options in zip(self._labels, self._candidates, strict=True)
        ]
        first, second = candidates if len(candidates) > 1 else (candidates[0], [(0.0, ())])
        scores = np.array([[a + b if set(x).isdisjoint(y) else -np.inf for b, y in second] for a, x in first])
        posterior = np.exp(scores - scores.max())
        posterior /= posterior.sum()
        best = np.unravel_index(posterior.argmax(), posterior.shape)
        return [
            (label, candidates[axis][best[axis]][1], float(posterior.sum(axis=1 - axis)[best[axis]]))
            for axis, label in enumerate(self._labels)
        ]


def _split_segments(prediction: Prediction, line: Line, line_index: int, line_offset: int) -> list[_Segment]:
    tokens = prediction.get_token_range(line_index)
    words, offsets = prediction.features.words[tokens], prediction.features.offsets[tokens]
    labels = prediction.field_probabilities[tokens].argmax(axis=1).tolist()
    is_delimiter = [word in _DELIMITERS or word in _HARD_DELIMITERS for word in words]
    cuts = [
        i
        for i in range(1, len(words))
        if is_delimiter[i - 1] or is_delimiter[i] or labels[i - 1] != labels[i]
    ]
    departments = [match.span(1) for match in _DEPARTMENT.finditer(line.text)]
    segments: list[_Segment] = []
    cell_index, phrase_index = 0, -1
    for start, stop in pairwise([0, *cuts, len(words)]):
        is_word = not is_delimiter[start] and any(word[0].isalnum() for word in words[start:stop])
        precedes_state = bool(_TOWN_AND_STATE.match(line.text, offsets[start][0]))
        adjacent_labels = {labels[start - 1], labels[start]}
        is_joined = start > 0 and not _JOINERS.isdisjoint(words[start - 1 : start + 1])
        # A word in capitals, such as the legal form "AS", is not a connective.
        has_separator = any(
            labels[i] == Field.SEPARATOR and not words[i].isupper() for i in (start - 1, start)
        )
        is_delimited = (
            start == 0
            or is_delimiter[start - 1]
            or is_delimiter[start]
            or (has_separator and not is_joined)
            or not adjacent_labels.isdisjoint(_SELF_DELIMITING_FIELDS)
            or offsets[start - 1][1] <= len(line.first_run) <= offsets[start][0]
            or (labels[start] == Field.LOCATION and precedes_state)
        )
        joins_names = {Field.EMPLOYER, Field.TITLE} <= set(labels[max(start - 2, 0) : start + 2])
        if _is_inside_compound(line.text, offsets[start][0]) and not joins_names:
            is_delimited = False
        edge_cost = 0.0 if is_delimited else UNDELIMITED_EDGE_COST * (2 if is_joined else 1)
        if adjacent_labels == {Field.EMPLOYER, Field.TITLE}:
            edge_cost /= 2  # both names pay it
        prefix = line.text[: offsets[start][0]]
        location_probability = prediction.field_probabilities[tokens.start + start, Field.LOCATION]
        may_be_town = prefix.endswith((" - ", " – ", " — ")) or (
            prefix.endswith(", ") and location_probability > MIN_TOWN_PROBABILITY
        )
        if words[start] in _HARD_DELIMITERS or words[start] == "at":
            cell_index, phrase_index = cell_index + 1, -1
        phrase_index += is_word and is_delimited and labels[start] != Field.DATE
        segments.append(
            _Segment(
                tokens=slice(tokens.start + start, tokens.start + stop),
                line_index=line_index,
                text=words[start],
                is_word=is_word,
                is_town=precedes_state and bool(may_be_town),
                is_department=any(left <= offsets[start][0] < right for left, right in departments),
                position=(line_offset, cell_index, phrase_index),
                edge_cost=edge_cost,
            )
        )
    return segments


def _is_inside_compound(text: str, offset: int) -> bool:
    """Return whether `offset` is beside a hyphen that joins two words, unlike that of "Acme-Salem, OR"."""
    hyphen = _COMPOUND_HYPHEN.search(text, max(offset - 2, 0), offset + 2)
    return hyphen is not None and not _TOWN_AND_STATE.match(text, hyphen.end() - 1)


def _list_candidates(segments: list[_Segment], gains: list[float], lines: list[Line]) -> list[Candidate]:
    """Return the best runs of segments that start and end with a word. A run may wrap onto the next line."""
    line_starts = {segment.line_index: index for index, segment in reversed(list(enumerate(segments)))}
    candidates: list[Candidate] = []
    for first_index, first in enumerate(segments):
        score = gains[first_index] - first.edge_cost
        run: tuple[int, ...] = (first_index,)
        while first.is_word and len(run) <= MAX_NAME_SEGMENT_COUNT and score > 3 * MIN_GAIN:
            last, next_index = segments[run[-1]], run[-1] + 1
            following = segments[next_index] if next_index < len(segments) else None
            if last.is_word or last.text == ".":
                candidates.append((score - (following.edge_cost if following else 0), run))
            if following is None:
                break
            if following.line_index != last.line_index or following.text == "\t":
                if (next_index := line_starts.get(last.line_index + 1, 0)) == 0:
                    break
                score -= 0 if lines[last.line_index + 1].may_continue else UNEXPECTED_WRAP_COST + MAX_GAIN
            if segments[next_index].text in _HARD_DELIMITERS or segments[next_index].is_town:
                break
            score += (
                gains[next_index]
                if segments[next_index].is_word
                else min(gains[next_index], 0) * DELIMITER_WEIGHT
            )
            run = (*run, next_index)
    return sorted(candidates, reverse=True)[:MAX_CANDIDATE_COUNT]
