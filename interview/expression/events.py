"""The event table: blinks, smiles, brow raises, nods and looks away, detected in a take's rows."""

from collections import deque
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from interview.domain.expression import Reason
from interview.expression.signals import Measurement
from interview.expression.table import Row, escape_path, escape_text, format_csv_line

EVENT_COLUMNS = ["file", "take", "event", "onset", "offset", "peak_time", "peak", "complete", "words"]
EVENT_HEADER = ",".join(EVENT_COLUMNS) + "\n"

MAX_FRAME_INTERVAL_SECONDS = 1  # a longer interval is a gap, which ends every open event
MIN_SMILE_IN_SPEECH = 0.5  # speech alone moves the smile signal
MAX_RECENT_PHRASES = 200

MIN_NOD_DEGREES = 5
MIN_NOD_SECONDS, MAX_NOD_SECONDS = 0.2, 1.2
NOD_ENDPOINT_RATIO = 0.25  # of a nod's depth: the pitch starts and ends within this of the highest point


class EventType(StrEnum):
    BLINK = "blink"
    SMILE = "smile"
    BROW_RAISE = "brow_raise"
    NOD = "nod"
    LOOK_AWAY = "look_away"


class Thresholds(NamedTuple):
    onset: float
    offset: float
    min_seconds: float


THRESHOLDS = {
    EventType.SMILE: Thresholds(0.15, 0.05, 0.3),
    EventType.BROW_RAISE: Thresholds(0.15, 0.05, 0.2),
    EventType.LOOK_AWAY: Thresholds(20, 15, 0.3),  # degrees
}


@dataclass(frozen=True)
class Event:
    type: EventType
    onset: float
    offset: float
    peak_time: float | None = None  # None if the head was turned too far to measure throughout
    peak: float | None = None
    is_complete: bool = True  # False if a gap, or the take's start or end, hides the onset or the offset
    file: str = ""
    take: int = 1
    words: str = ""

    def format_csv(self) -> str:
        values = (self.onset, self.offset, self.peak_time, self.peak)
        numbers = [None if value is None else f"{value:.3f}" for value in values]
        return format_csv_line(
            [
                escape_path(self.file),
                self.take,
                self.type,
                *numbers,
                self.is_complete,
                escape_text(self.words),
            ]
        )


@dataclass
class _PhraseInterval:
    start: float
    end: float
    text: str


class EventDetector:
    """Detects the events of one take, in constant memory. Rows arrive in time order."""

    def __init__(self) -> None:
        self._detectors = {event_type: _ThresholdDetector(event_type) for event_type in THRESHOLDS}
        self._nod_detector = _NodDetector()
        self._phrases: deque[_PhraseInterval] = deque(maxlen=MAX_RECENT_PHRASES)
        self._previous_row: Row | None = None

    def add_row(self, row: Row) -> list[Event]:
        """Return the events that end at `row`."""
        events: list[Event | None] = []
        previous = self._previous_row
        if previous and row.time - previous.time > MAX_FRAME_INTERVAL_SECONDS:
            events += [detector.mark_gap() for detector in self._detectors.values()]
        if row.phrase and previous and previous.phrase == row.phrase:
            self._phrases[-1].end = row.time
        elif row.phrase:
            self._phrases.append(_PhraseInterval(row.time, row.time, row.phrase))
        self._previous_row = row
        if isinstance(row.measurement, Measurement):
            events += self._add_measurement(row, row.measurement)
        else:
            self._nod_detector.mark_gap()
            for event_type, detector in self._detectors.items():
                is_looking_away = event_type is EventType.LOOK_AWAY and row.measurement is Reason.TURNED_AWAY
                events.append(
                    detector.add_sample(row.time, row.time, None) if is_looking_away else detector.mark_gap()
                )
        return [self._add_context(event, row) for event in events if event]

    def get_open_events(self) -> list[Event]:
        """Return the events in progress, as they would be if the take ended at the last row."""
        if not (row := self._previous_row):
            return []
        events = [detector.get_open_event() for detector in self._detectors.values()]
        return [self._add_context(event, row) for event in events if event]

    def _add_measurement(self, row: Row, measurement: Measurement) -> list[Event | None]:
        smile = measurement.signals.smile or 0
        is_articulation = row.is_speaking and smile < MIN_SMILE_IN_SPEECH
        values = {
            EventType.SMILE: 0 if is_articulation else smile,
            EventType.BROW_RAISE: measurement.signals.brow_raise or 0,
            EventType.LOOK_AWAY: measurement.gaze_deviation,
        }
        signal_time = row.time - measurement.smoothing_delay
        events = [
            self._detectors[name].add_sample(row.time, signal_time, value) for name, value in values.items()
        ]
        events.append(self._nod_detector.add_sample(row.time, *measurement.face.pose[:2]))
        if blink := measurement.blink:
            events.append(Event(EventType.BLINK, blink.onset, row.time, blink.peak_time, blink.peak_closure))
        return events

    def _add_context(self, event: Event, row: Row) -> Event:
        texts = [
            phrase.text
            for phrase in self._phrases
            if phrase.start <= event.offset and phrase.end >= event.onset
        ]
        return replace(event, file=row.file, take=row.take, words=" ".join(texts))


class _ThresholdDetector:
    """Detects the intervals in which one value is high, with hysteresis."""

    def __init__(self, event_type: EventType) -> None:
        self._event_type = event_type
        self._thresholds = THRESHOLDS[event_type]
        self._open_event: Event | None = None
        self._is_after_gap = True

    def add_sample(self, frame_time: float, signal_time: float, value: float | None) -> Event | None:
        """Return the event that ends here, if any.

        `signal_time` is `frame_time` minus the smoothing delay. A `value` of None is too high to measure.
        """
        event, is_after_gap, self._is_after_gap = self._open_event, self._is_after_gap, False
        if value is not None and value < (self._thresholds.offset if event else self._thresholds.onset):
            self._open_event = None
            return self._filter_by_duration(replace(event, offset=signal_time)) if event else None
        event = event or Event(self._event_type, signal_time, frame_time, is_complete=not is_after_gap)
        if value is not None and (event.peak is None or value > event.peak):
            event = replace(event, peak_time=signal_time, peak=value)
        self._open_event = replace(event, offset=frame_time)
        return None

    def get_open_event(self) -> Event | None:
        return (
            self._filter_by_duration(replace(self._open_event, is_complete=False))
            if self._open_event
            else None
        )

    def mark_gap(self) -> Event | None:
        """Return the event that the gap interrupts, if any."""
        event = self.get_open_event()
        self._open_event, self._is_after_gap = None, True
        return event

    def _filter_by_duration(self, event: Event) -> Event | None:
        return event if round(event.offset - event.onset, 3) >= self._thresholds.min_seconds else None


class _PoseSample(NamedTuple):
    time: float
    yaw: float
    pitch: float


class _NodDetector:
    """Detects the head pitching down and back up, by more than it turns sideways."""

    def __init__(self) -> None:
        self._samples: deque[_PoseSample] = deque(maxlen=300)

    def add_sample(self, time: float, yaw: float, pitch: float) -> Event | None:
        while self._samples and time - self._samples[0].time > MAX_NOD_SECONDS:
            self._samples.popleft()
        self._samples.append(_PoseSample(time, yaw, pitch))
        pitches = [sample.pitch for sample in self._samples]
        trough_index = pitches.index(min(pitches))
        highest_pitch = max(pitches[: trough_index + 1])
        depth = highest_pitch - pitches[trough_index]
        endpoint_pitch = highest_pitch - NOD_ENDPOINT_RATIO * depth
        if depth < MIN_NOD_DEGREES or pitch < endpoint_pitch:
            return None
        onset_index = max(index for index in range(trough_index) if pitches[index] >= endpoint_pitch)
        samples = list(self._samples)
        onset, trough = samples[onset_index], samples[trough_index]
        yaws = [sample.yaw for sample in samples[onset_index:]]
        self._samples.clear()
        self._samples.append(samples[-1])  # it may be the next nod's onset
        is_single_outlier = len(yaws) <= 3
        if is_single_outlier or time - onset.time < MIN_NOD_SECONDS or max(yaws) - min(yaws) > depth:
            return None
        return Event(EventType.NOD, onset.time, time, trough.time, depth)

    def mark_gap(self) -> None:
        self._samples.clear()
