"""Writes one take's events and phrases in the ELAN Annotation Format, version 3.0."""

import mimetypes
import re
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from interview.expression.events import Event, EventType
from interview.expression.speech import AudioSegment

SPEECH_TIER = "speech"
TIERS = (SPEECH_TIER, *EventType)
LINGUISTIC_TYPE = "default-lt"
_INVALID_XML_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Annotation(NamedTuple):
    tier: str
    start: float  # seconds
    end: float
    text: str


def create_annotations(events: Iterable[Event], phrases: Iterable[AudioSegment] = ()) -> list[Annotation]:
    annotations = [Annotation(SPEECH_TIER, phrase.start, phrase.end, phrase.text) for phrase in phrases]
    for event in events:
        text = event.type if event.peak is None else f"{event.type} {event.peak:.2f}"
        text += "" if event.is_complete else " (incomplete)"
        annotations.append(Annotation(event.type, event.onset, event.offset, text))
    return annotations


def format_elan(annotations: Iterable[Annotation], media_url: str = "") -> str:
    """Return the document, with a tier for each of `TIERS`. ELAN also resolves a relative media URL."""
    document = Element(
        "ANNOTATION_DOCUMENT",
        {
            "AUTHOR": "Hotseat",
            "DATE": datetime.now(UTC).isoformat(timespec="seconds"),
            "FORMAT": "3.0",
            "VERSION": "3.0",
            "xmlns:xsi": "http://www.w3.org/2001/XMLSchema-instance",
            "xsi:noNamespaceSchemaLocation": "http://www.mpi.nl/tools/elan/EAFv3.0.xsd",
        },
    )
    header = SubElement(document, "HEADER", MEDIA_FILE="", TIME_UNITS="milliseconds")
    if media_url:
        SubElement(
            header,
            "MEDIA_DESCRIPTOR",
            MEDIA_URL=media_url,
            MIME_TYPE=mimetypes.guess_type(media_url)[0] or "video/*",
            RELATIVE_MEDIA_URL=f"./{media_url.rpartition('/')[2]}",
        )
    time_order = SubElement(document, "TIME_ORDER")
    tiers = {
        name: SubElement(document, "TIER", LINGUISTIC_TYPE_REF=LINGUISTIC_TYPE, TIER_ID=name)
        for name in TIERS
    }
    tier_end_times = dict.fromkeys(TIERS, 0)
    time_slots: list[tuple[int, str]] = []
    for number, annotation in enumerate(sorted(annotations, key=lambda annotation: annotation.start), 1):
        # The format allows no negative time, empty interval or overlap within a tier.
        start_ms = max(round(annotation.start * 1000), tier_end_times[annotation.tier])
        end_ms = tier_end_times[annotation.tier] = max(round(annotation.end * 1000), start_ms + 1)
        start_id, end_id = f"ts{2 * number - 1}", f"ts{2 * number}"
        time_slots += [(start_ms, start_id), (end_ms, end_id)]
        element = SubElement(
            SubElement(tiers[annotation.tier], "ANNOTATION"),
            "ALIGNABLE_ANNOTATION",
            ANNOTATION_ID=f"a{number}",
            TIME_SLOT_REF1=start_id,
            TIME_SLOT_REF2=end_id,
        )
        SubElement(element, "ANNOTATION_VALUE").text = _INVALID_XML_CHARACTER.sub("", annotation.text)
    for time_ms, slot_id in sorted(time_slots):
        SubElement(time_order, "TIME_SLOT", TIME_SLOT_ID=slot_id, TIME_VALUE=str(time_ms))
    SubElement(
        document,
        "LINGUISTIC_TYPE",
        GRAPHIC_REFERENCES="false",
        LINGUISTIC_TYPE_ID=LINGUISTIC_TYPE,
        TIME_ALIGNABLE="true",
    )
    ElementTree.indent(document)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(document, "unicode")}\n'
