"""Assembles a section's labelled spans into jobs, schools or projects."""

import re
from dataclasses import dataclass, field
from typing import Any

from interview.documents.dates import Period, find_period
from interview.documents.lines import join_wrapped
from interview.nlp.sentences import split_sentences
from interview.resume.labeller import Span
from interview.resume.labels import NAME_FIELDS, Boundary, Field
from interview.resume.sections import LabelledLine, LabelledSection

MAX_CLAIM_LENGTH = 300  # a longer bullet is split into sentences
_ABBREVIATION_END = re.compile(r"(?:\b(?:\w|inc|ltd|co|corp|jr|sr|sc|ed|eng|tech|dept|univ)|\.\w+)\.$", re.I)
_CLAIM_PARTS = (Field.SKILL, Field.DETAIL, Field.TEXT)
_LAST_DELIMITER = re.compile(r".*(?:\t|[-–—:;|·•.)] )")


@dataclass
class Value:
    text: str
    confidence: float
    line_index: int
    span: Span


@dataclass
class EntryDraft:
    confidence: float  # that an entry starts here
    is_subentry: bool = False
    values: dict[int, Value] = field(default_factory=dict)
    highlights: list[str] = field(default_factory=list)
    details: list[str] = field(default_factory=list)
    keywords: list[str] = field(default_factory=list)

    def get_field(self, name: str, label: Field) -> dict[str, Any]:
        """Return the arguments that set a domain entry's field `name` and its confidence."""
        if (value := self.values.get(label)) is None:
            return {}
        text = value.text if _ABBREVIATION_END.search(value.text[-12:]) else value.text.removesuffix(".")
        return {name: text, f"{name}_confidence": round(min(value.confidence, self.confidence), 3)}

    def get_common_fields(self) -> dict[str, Any]:
        fields = self.get_field("dates", Field.DATE) | self.get_field("location", Field.LOCATION)
        period = find_period(fields.get("dates", "")) or Period()
        fields |= {"start": period.start, "end": period.end, "current": period.current}
        return fields | {"highlights": tuple(self.highlights), "details": tuple(self.details)}


def assemble_entries(section: LabelledSection) -> tuple[list[EntryDraft], list[str]]:
    """Return the section's entries, and the text that belongs to none."""
    assembler = _Assembler(NAME_FIELDS[section.kind])
    for line_index, line in enumerate(section.lines):
        assembler.add_line(line, line_index)
    return assembler.finish_entries()


class _Assembler:
    def __init__(self, name_fields: tuple[Field, ...]) -> None:
        self._name_fields = name_fields
        self._entries = [EntryDraft(confidence=1)]

    def add_line(self, line: LabelledLine, line_index: int) -> None:
        spans = [span for span in line.spans if not line.is_caption(span)]
        text_length = sum(span.end - span.start for span in spans if span.label == Field.TEXT)
        has_name = any(span.label in self._name_fields for span in spans)
        if not has_name and text_length >= len(line.line.text) * 0.6:
            self._add_highlight(line.get_full_text(), line, line.spans[0])
            return
        labels = {span.label for span in spans}
        is_dated = Field.DATE in self._entries[-1].values and line.spans[0].entry_probability <= 0.5
        if is_dated and Field.DETAIL in labels:  # a team and its own dates
            labels.discard(Field.DATE)
        if labels <= {Field.DETAIL, Field.CAPTION, Field.TEXT}:
            self._entries[-1].details.append(line.get_full_text())
            return
        _extend_claim(line)
        for span in line.spans:
            if span.entry_probability > 0.5:
                self._start_entry(span)
            if span not in spans:
                continue
            if span.label == Field.TEXT:
                self._add_highlight(line.get_text(span), line, span)
            elif span.label in (*self._name_fields, Field.DATE, Field.LOCATION):
                self._add_value(line, span, line_index)
            elif span.label == Field.SKILL and Field.PROJECT in self._name_fields:
                self._entries[-1].keywords.append(line.get_text(span))
            else:
                self._entries[-1].details.append(line.get_text(span))

    def finish_entries(self) -> tuple[list[EntryDraft], list[str]]:
        entries: list[EntryDraft] = []
        leftovers: list[str] = []
        for entry in self._entries:
            names = entry.values.keys() & self._name_fields
            previous = entries[-1] if entries else None
            if previous and self._is_incomplete(previous) and not names & previous.values.keys():
                _merge_entry(previous, entry)  # one header that was cut in two
            elif previous and entry.is_subentry and self._name_fields[-1] not in previous.values:
                previous.details, previous.highlights = previous.details + previous.highlights, []
                _merge_entry(
                    previous, entry
                )  # the organisation's own line and description, above its first post
            elif (names and not (previous and self._is_stray_name(entry))) or (
                entry.highlights and (not previous or Field.DATE in entry.values)
            ):
                entries.append(entry)
            else:
                details = previous.details if previous else leftovers
                details += [value.text for value in entry.values.values()] + entry.details + entry.keywords
                if previous:
                    previous.highlights += entry.highlights
        return entries, leftovers

    def _is_stray_name(self, entry: EntryDraft) -> bool:
        return entry.values.keys() in ({Field.EMPLOYER}, {Field.TITLE}) and not entry.highlights

    def _is_incomplete(self, entry: EntryDraft) -> bool:
        return not entry.highlights and not entry.values.keys() >= set(self._name_fields)

    def _start_entry(self, span: Span) -> None:
        entry = EntryDraft(span.entry_probability)
        subentry_probability = float(span.boundary_probabilities[Boundary.SUBENTRY])
        organisation = self._entries[-1].values.get(self._name_fields[0])
        if organisation and len(self._name_fields) > 1 and subentry_probability > span.entry_probability / 2:
            entry.is_subentry = True
            confidence = min(organisation.confidence, subentry_probability)
            entry.values[self._name_fields[0]] = Value(organisation.text, confidence, -1, organisation.span)
        self._entries.append(entry)

    def _add_highlight(self, text: str, line: LabelledLine, span: Span) -> None:
        highlights = self._entries[-1].highlights
        if highlights and span.is_continuation and not line.line.is_bullet:
            text = join_wrapped(highlights.pop(), text)
        is_single_claim = (line.line.is_bullet or span.is_continuation) and len(text) <= MAX_CLAIM_LENGTH
        highlights += [text] if is_single_claim else split_sentences(text)

    def _add_value(self, line: LabelledLine, span: Span, line_index: int) -> None:
        entry = self._entries[-1]
        value = Value(line.get_text(span), min(span.confidence, line.kind_probability), line_index, span)
        existing = entry.values.get(span.label)
        if existing is None or existing.line_index < 0:  # an inherited organisation gives way
            entry.values[span.label] = value
            return
        is_near = line_index - existing.line_index <= 1 and not entry.highlights
        role = entry.values.get(self._name_fields[-1])
        if (
            span.label == Field.DATE
            and role
            and existing.line_index < role.line_index
            and not entry.highlights
        ):
            entry.details.append(existing.text)  # the employer's overall dates, above its first post
            entry.values[span.label] = value
        elif (
            joined := self._join_values(existing, value, line)
            if is_near or span.label == Field.DEGREE
            else ""
        ):
            entry.values[span.label] = Value(
                joined, min(existing.confidence, value.confidence), line_index, span
            )
        else:
            entry.details.append(value.text)
            if span.label in self._name_fields:  # a second name: the lines below may belong to another entry
                existing.confidence = min(existing.confidence, 1 - value.confidence)

    def _join_values(self, first: Value, second: Value, line: LabelledLine) -> str:
        """Return the two as one value if `second` is the rest of `first`, or else ""."""
        is_same_line = first.line_index == second.line_index
        if is_same_line and line.spans.index(second.span) == line.spans.index(first.span) + 1:
            return (
                first.text
                + line.line.text[first.span.end : second.span.start].replace("\t", ", ")
                + second.text
            )
        if not is_same_line and (line.line.may_continue or second.span.label != Field.DEGREE):
            is_wrapped = second.span is line.spans[0] or second.span.label in self._name_fields
            return join_wrapped(first.text, second.text) if is_wrapped else ""
        return f"{first.text}, {second.text}" if second.span.label == Field.DEGREE else ""


def _extend_claim(line: LabelledLine) -> None:
    """Extend a claim to its delimiters, so that "App - A React and Node shop" keeps all of its words."""
    index = next((index for index, span in enumerate(line.spans) if span.label == Field.TEXT), 0)
    claim = line.spans[index]
    fields = [span for span in line.spans[:index] if span.label not in _CLAIM_PARTS]
    if fields and (prefix := _LAST_DELIMITER.match(line.line.text, fields[-1].end, claim.start)):
        claim.start = prefix.end()
    for span in line.spans[index + 1 :] if claim.label == Field.TEXT else ():
        if span.label in _CLAIM_PARTS and line.line.text[claim.end : span.start] == " ":
            claim.end = span.end
    line.spans = [span for span in line.spans if span is claim or not claim.start <= span.start < claim.end]


def _merge_entry(target: EntryDraft, source: EntryDraft) -> None:
    for label, value in source.values.items():
        if label in target.values and target.values[label].text != value.text:
            target.details.append(target.values[label].text)
        target.values[label] = value
    target.highlights += source.highlights
    target.details += source.details
    target.keywords += source.keywords
