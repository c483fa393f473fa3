"""Reads one file as a take: its rows, events and phrases, in constant memory."""

from collections import deque
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import BinaryIO

from interview.domain.errors import BadInput
from interview.domain.expression import Reason
from interview.expression.baseline import Baseline, BaselineEstimator
from interview.expression.decoding import MediaInfo, TruncatedVideo, decode_audio, probe_media
from interview.expression.detection import detect_faces
from interview.expression.events import Event, EventDetector
from interview.expression.face import Face
from interview.expression.model import MODEL
from interview.expression.runners import file_runners
from interview.expression.signals import SignalTracker, measure_image
from interview.expression.speech import AudioSegment, SpeechTrack, SttLoader
from interview.expression.table import Row
from interview.providers.downloads import fetch_model_file

LOOKAHEAD_FRAME_COUNT = 300  # rows are delayed by this, so that a video's first frames have a baseline too
MAX_SILENT_SMILE_EXCESS = 0.05  # a silent baseline that smiles more than this was not taken at rest


@dataclass(frozen=True)
class TakeUpdate:
    """The rows, events and phrases that were finalized since the previous update."""

    progress: float  # the ratio of the file that has been read
    rows: list[Row] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    phrases: list[AudioSegment] = field(default_factory=list)
    open_events: list[Event] = field(default_factory=list)  # valid only if the take stops at this update
    warnings: list[str] = field(default_factory=list)
    is_last: bool = False


@dataclass(frozen=True)
class TakeReader:
    """Blocking. Files are decoded in child processes."""

    load_stt: SttLoader | None
    """None leaves the sound track unread."""
    niceness: int = 0
    """Lowers the scheduling priority of face detection, except on Windows."""

    def probe_file(self, file: BinaryIO, name: str) -> MediaInfo:
        with _name_errors(name), file_runners.acquire_runner() as runner:
            return runner.run("file", probe_media, file, name)

    def read_take(
        self, file: BinaryIO, name: str, take: int, info: MediaInfo
    ) -> Generator[TakeUpdate, None, None]:
        """Yield updates. A damaged video raises `BadInput` after its valid rows and a row that marks it."""
        with _name_errors(name), ExitStack() as stack:
            runner = stack.enter_context(file_runners.acquire_runner())
            # The extra worker uses a core while another waits for the GIL or for MediaPipe's threads.
            worker_count = 1 if info.is_image else get_core_count() + 1
            batches = runner.stream(
                "file", detect_faces, file, name, fetch_model_file(MODEL), worker_count, self.niceness
            )
            stack.enter_context(closing(batches))
            if info.is_image:
                (((_, face, _),),) = batches
                measurement = measure_image(face) if isinstance(face, Face) else face
                yield TakeUpdate(1, [Row(0, measurement, name, take)], is_last=True)
                return
            builder = TakeBuilder(name, take, self._open_speech_track(file, info, stack))
            try:
                for batch in batches:
                    for frame in batch:
                        builder.add_frame(frame.time or 0, frame.face)
                    yield builder.create_update(batch[-1].progress)
            except TruncatedVideo as error:
                update = builder.finish_take(Reason.TRUNCATED)
                yield replace(update, warnings=[f"{error} Its take is marked partial.", *update.warnings])
            except BadInput:
                yield builder.finish_take(Reason.DAMAGED)
                raise
            else:
                yield builder.finish_take()

    def _open_speech_track(self, file: BinaryIO, info: MediaInfo, stack: ExitStack) -> SpeechTrack | None:
        if not (self.load_stt and info.has_audio):
            return None
        # Both children read `file` through this thread, which seeks before each read.
        runner = stack.enter_context(file_runners.acquire_runner())
        batches = stack.enter_context(
            closing(runner.stream("sound track", decode_audio, file, info.start_time))
        )
        return stack.enter_context(closing(SpeechTrack(chain.from_iterable(batches), self.load_stt)))


class TakeBuilder:
    """Converts a video's detections to rows and events, `LOOKAHEAD_FRAME_COUNT` frames behind."""

    def __init__(self, name: str, take: int = 1, speech_track: SpeechTrack | None = None) -> None:
        self._name = name
        self._take = take
        self._speech_track = speech_track
        self._estimator, self._silent_estimator = BaselineEstimator(), BaselineEstimator()
        self._tracker, self._event_detector = SignalTracker(), EventDetector()
        self._pending: deque[tuple[float, Face | Reason, AudioSegment | None]] = deque()
        self._last_time = 0.0
        self._last_phrase: AudioSegment | None = None

    def add_frame(self, time: float, face: Face | Reason) -> None:
        segment = self._speech_track.get_segment(time) if self._speech_track else None
        self._pending.append((time, face, segment))
        self._last_time = time
        if isinstance(face, Face):
            self._estimator.add_frame(time, face)
            if not (segment and segment.is_speech):
                self._silent_estimator.add_frame(time, face)

    def create_update(self, progress: float, lookahead: int = LOOKAHEAD_FRAME_COUNT) -> TakeUpdate:
        """Finalize all but the last `lookahead` frames."""
        update, baseline = TakeUpdate(progress), self._select_baseline()
        while len(self._pending) > lookahead:
            time, face, segment = self._pending.popleft()
            is_speaking, phrase = (segment.is_speech, segment.text) if segment else (None, "")
            measurement = self._tracker.measure_frame(time, face, baseline, bool(is_speaking))
            row = Row(time, measurement, self._name, self._take, is_speaking=is_speaking, phrase=phrase)
            update.rows.append(row)
            update.events.extend(self._event_detector.add_row(row))
            if segment and is_speaking and segment is not self._last_phrase:
                self._last_phrase = segment
                update.phrases.append(segment)
        update.open_events.extend(self._event_detector.get_open_events())
        return update

    def finish_take(self, partial_reason: Reason | None = None) -> TakeUpdate:
        """Finalize every frame. A `partial_reason` adds a last row that marks the take as partial."""
        self._estimator.close_window()
        self._silent_estimator.close_window()
        update = self.create_update(1, lookahead=0)
        if partial_reason:
            update.rows.append(Row(self._last_time, partial_reason, self._name, self._take))
        if self._speech_track and self._speech_track.warning:
            update.warnings.append(f"{self._name}: {self._speech_track.warning}")
        return replace(update, events=update.events + update.open_events, open_events=[], is_last=True)

    def _select_baseline(self) -> Baseline | None:
        """Prefer the silent frames, unless there are too few or the person smiles whenever they pause."""
        overall, silent = self._estimator.baseline, self._silent_estimator.baseline
        if overall is None:
            return None
        if silent and silent.measures.smile <= overall.measures.smile + MAX_SILENT_SMILE_EXCESS:
            return silent
        return replace(overall, lip_corner_jitter=None)


def get_core_count() -> int:
    from joblib import cpu_count  # respects a container's CPU quota, unlike `os.cpu_count`

    return int(cpu_count())


@contextmanager
def _name_errors(name: str) -> Iterator[None]:
    """Prefix `name` to a `BadInput` message that does not start with it."""
    try:
        yield
    except BadInput as error:
        if str(error).startswith(f"{name} "):
            raise
        raise BadInput(f"{name}: {error}") from error
