"""Aggregates an interview's stored rows for its report."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from interview.domain.expression import Expression, QuestionSignals, Reason, Signals
from interview.domain.interview import Interview
from interview.expression.baseline import MAX_FRAME_DURATION_SECONDS
from interview.expression.model import MODEL_VERSION
from interview.expression.table import SIGNAL_COLUMNS, parse_stored_signals

MIN_COVERED_SECONDS, MIN_COVERED_RATIO = 10, 0.1  # for the report to show a timeline
MIN_QUESTION_SECONDS = 2  # for a question's mean
MIN_BIN_COVERED_RATIO = 0.25
MAX_BIN_COUNT = 150
MIN_REPORTED_RATIO = 0.005  # for a reason to be listed
MOUTH_SIGNALS = ("smile", "lip_press")


class _WeightedMeans:
    """The mean of each signal, weighted by frame duration."""

    def __init__(self) -> None:
        self.covered_seconds = self.speaking_seconds = 0.0
        self._sums: defaultdict[str, float] = defaultdict(float)
        self._weights: defaultdict[str, float] = defaultdict(float)

    def add_frame(self, values: dict[str, float], duration: float) -> None:
        self.covered_seconds += duration
        for name, value in values.items():
            self._sums[name] += value * duration
            self._weights[name] += duration

    def compute_means(self, min_seconds: float) -> Signals:
        names = [name for name, weight in self._weights.items() if weight >= min_seconds]
        return Signals(**{name: round(self._sums[name] / self._weights[name], 3) for name in names})


def summarize_expression(interview: Interview, chunks: list[bytes]) -> Expression | None:
    """Return None if the camera was never on, or if `chunks` cover too little of the interview."""
    total_seconds = interview.elapsed
    if not chunks or total_seconds < MIN_COVERED_SECONDS:
        return None
    start_indices = [thread.start for thread in interview.list_threads()]
    start_times = [interview.turns[index].at for index in start_indices]
    bins = [_WeightedMeans() for _ in range(min(MAX_BIN_COUNT, int(total_seconds)))]
    questions = [_WeightedMeans() for _ in start_indices]
    missing_seconds: defaultdict[Reason, float] = defaultdict(float)
    for row, time, duration in _add_durations(parse_stored_signals(chunks), total_seconds):
        if row["reason"]:
            missing_seconds[Reason(row["reason"])] += duration
            continue
        values = {name: float(row[name]) for name in SIGNAL_COLUMNS if row[name]}
        time_bin = bins[int(time / total_seconds * len(bins))]
        time_bin.add_frame(values, duration)
        if row["speaker"] == "candidate":
            time_bin.speaking_seconds += duration
            values = {name: value for name, value in values.items() if name not in MOUTH_SIGNALS}
        questions[bisect_right(start_indices, int(row["turn"])) - 1].add_frame(values, duration)

    covered_seconds = sum(time_bin.covered_seconds for time_bin in bins)
    if covered_seconds < _compute_required_seconds(total_seconds):
        return None
    seconds_without_frames = total_seconds - covered_seconds - sum(missing_seconds.values())
    missing_seconds[Reason.CAMERA_OFF] += seconds_without_frames
    min_bin_seconds = MIN_BIN_COVERED_RATIO * total_seconds / len(bins)
    intervals = zip(questions, start_times, [*start_times[1:], total_seconds], strict=True)
    return Expression(
        model=MODEL_VERSION,
        seconds=total_seconds,
        coverage=round(covered_seconds / total_seconds, 3),
        missing={
            reason: round(seconds / total_seconds, 3)
            for reason, seconds in sorted(missing_seconds.items(), key=lambda item: -item[1])
            if seconds / total_seconds >= MIN_REPORTED_RATIO
        },
        timeline=tuple(time_bin.compute_means(min_bin_seconds) for time_bin in bins),
        speaking=tuple(time_bin.speaking_seconds > time_bin.covered_seconds / 2 for time_bin in bins),
        questions=tuple(
            QuestionSignals(
                question=number,
                start=start,
                coverage=round(min(1, means.covered_seconds / (end - start)), 3) if end > start else 0,
                means=means.compute_means(MIN_QUESTION_SECONDS),
            )
            for number, (means, start, end) in enumerate(intervals, 1)
        ),
    )


def explain_missing_timeline(interview: Interview, chunks: list[bytes]) -> str:
    """Return why `summarize_expression` returned None, or an empty string if the camera was never on."""
    if not chunks:
        return ""
    covered_seconds = 0.0
    reason_counts: Counter[str] = Counter()
    for row, _, duration in _add_durations(parse_stored_signals(chunks), interview.elapsed):
        if not row["reason"]:
            covered_seconds += duration
        elif row["reason"] != Reason.CAMERA_OFF:
            reason_counts[row["reason"]] += 1
    explanation = (
        f"There is too little camera data for a timeline: signals cover {int(covered_seconds)} s, "
        f"and it needs {_compute_required_seconds(interview.elapsed):.0f} s."
    )
    for reason, _ in reason_counts.most_common(1):
        explanation += f" The most frequent reason for an unavailable frame: {reason}."
    return explanation


def _compute_required_seconds(total_seconds: float) -> float:
    return max(MIN_COVERED_SECONDS, MIN_COVERED_RATIO * total_seconds)


def _add_durations(
    rows: Iterable[dict[str, str]], total_seconds: float
) -> Iterator[tuple[dict[str, str], float, float]]:
    """Yield each row with its time and its duration, which is the interval since the previous row."""
    previous_time = 0.0
    for row in rows:
        time = float(row["time"])
        if previous_time < time < total_seconds:
            yield row, time, min(time - previous_time, MAX_FRAME_DURATION_SECONDS)
            previous_time = time
