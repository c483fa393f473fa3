"""The open cameras. Each frame is decoded in a child process, analyzed on one thread, and discarded."""

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from interview.domain.errors import Conflict, NotFound, Unavailable
from interview.domain.expression import Reason
from interview.expression.baseline import BaselineEstimator
from interview.expression.camera_frames import read_camera_frame
from interview.expression.events import Event, EventDetector
from interview.expression.face import Face, FaceDetection, Landmarks
from interview.expression.face_locator import FaceLocator
from interview.expression.landmarker import Landmarker
from interview.expression.signals import Measurement, SignalTracker
from interview.expression.strain import StrainDetector
from interview.expression.table import Row, compress_lines
from interview.services.model_registry import LazyModel
from interview.session.session import InterviewSession
from interview.settings import get_settings
from interview.storage.store import Store
from interview.voice.delegate import Activity

MAX_CAMERAS_PER_OWNER = 2
MAX_FRAME_RATE, MAX_BURST_FRAMES = 12, 3  # the page sends 10 frames per second
IDLE_TIMEOUT_SECONDS = 10
ROWS_PER_CHUNK = 50
MAX_UNSAVED_ROWS = 6000
MAX_INTERVIEW_HOURS = 4
MODEL_TIMEOUT_SECONDS = 3  # enough to load the model, but not to download it
SEARCH_INTERVAL_FRAMES = 10  # a search for a small face costs several frames' CPU time

log = logging.getLogger(__name__)

CameraKey = tuple[str, str]
"""The owner, and an id that the page generates each time a camera is turned on."""


@dataclass(frozen=True)
class FrameResult:
    row: Row
    landmarks: Landmarks | None  # as ratios of the frame's width and height
    events: list[Event]  # those that ended at this frame; none in an interview
    open_events: list[Event]
    model_error: str


class Camera:
    """One take, from turning the camera on to turning it off. Without a `session`, nothing is stored."""

    def __init__(self, session: InterviewSession | None, store: Store) -> None:
        self.session = session
        self.idle_timer: asyncio.TimerHandle | None = None
        self._store = store
        self._lock = asyncio.Lock()
        self._take_id = time.time_ns() // 1000  # the export and the page replace it with a take number
        self._locator = FaceLocator(SEARCH_INTERVAL_FRAMES)
        self._estimator, self._tracker = BaselineEstimator(), SignalTracker()
        self._strain_detector, self._event_detector = StrainDetector(), EventDetector()
        self._start_time = self._next_frame_time = time.monotonic()
        self._unsaved_lines: list[str] = []

    async def process_frame(
        self, jpeg: bytes, model: LazyModel[Landmarker], executor: ThreadPoolExecutor
    ) -> FrameResult | None:
        """Return None for a dropped frame: the previous one is in progress, or the rate is too high."""
        now = time.monotonic()
        if self._lock.locked() or self._next_frame_time > now + MAX_BURST_FRAMES / MAX_FRAME_RATE:
            return None
        self._next_frame_time = max(now, self._next_frame_time) + 1 / MAX_FRAME_RATE
        async with self._lock:
            row, model_error = self._create_row(), ""
            try:
                landmarker = await asyncio.wait_for(model.get(), MODEL_TIMEOUT_SECONDS)
            except (Unavailable, TimeoutError) as error:
                detection = FaceDetection(Reason.MODEL_MISSING)
                model_error = str(error) or "The face model is still loading."
            else:
                loop = asyncio.get_running_loop()
                detection = await loop.run_in_executor(executor, self._detect_face, landmarker, jpeg)
            row = self._add_measurement(row, detection.face)
            if self.session:
                await self._record_row(self.session, row)
            events = [] if self.session else self._event_detector.add_row(row)
            landmarks = detection.landmarks if isinstance(detection.face, Face) else None
            return FrameResult(row, landmarks, events, self._event_detector.get_open_events(), model_error)

    async def close(self) -> None:
        async with self._lock:
            if self.session:
                self.session.state.strained = False
                if not self.session.interview.ended:
                    self._unsaved_lines.append(self._create_row().format_csv())
                await self._flush_rows(self.session)

    def _create_row(self) -> Row:
        """Return a "camera off" row with the current time and the conversation's state."""
        if not self.session:
            return Row(time.monotonic() - self._start_time, Reason.CAMERA_OFF, "webcam", self._take_id)
        state, turns = self.session.state, self.session.interview.turns
        turn_index = next(index for index in reversed(range(len(turns))) if turns[index].move)
        speaker = "interviewer" if state.activity is Activity.SPEAKING else "nobody"
        return Row(
            self.session.clock.read(),
            Reason.CAMERA_OFF,
            take=self._take_id,
            round=turns[turn_index].round,
            turn=turn_index,
            speaker="candidate" if state.candidate_speaking else speaker,
            is_speaking=state.candidate_speaking,
        )

    def _detect_face(self, landmarker: Landmarker, jpeg: bytes) -> FaceDetection:
        image = read_camera_frame(jpeg)
        detection = self._locator.detect_face(landmarker, image)
        if detection.landmarks is None:
            return detection
        return FaceDetection(detection.face, detection.landmarks / image.shape[1::-1])

    def _add_measurement(self, row: Row, face: Face | Reason) -> Row:
        if isinstance(face, Face) and not row.is_speaking:
            self._estimator.add_frame(row.time, face)
        measurement = self._tracker.measure_frame(
            row.time, face, self._estimator.baseline, bool(row.is_speaking)
        )
        return replace(row, measurement=measurement)

    async def _record_row(self, session: InterviewSession, row: Row) -> None:
        signals = row.measurement.signals if isinstance(row.measurement, Measurement) else None
        question_number = session.interview.questions_asked
        session.state.strained = self._strain_detector.add_frame(
            question_number, signals, bool(row.is_speaking)
        )
        self._unsaved_lines.append(row.format_csv())
        if len(self._unsaved_lines) % ROWS_PER_CHUNK == 0:
            await self._flush_rows(session)

    async def _flush_rows(self, session: InterviewSession) -> None:
        lines, self._unsaved_lines = self._unsaved_lines, []
        try:
            if lines:
                await asyncio.to_thread(self._store.add_signals, session.interview.id, compress_lines(lines))
        except NotFound:
            pass  # the interview was deleted
        except Unavailable as error:
            self._unsaved_lines = lines[-MAX_UNSAVED_ROWS:]
            log.warning("%d signal rows are not stored yet: %s", len(self._unsaved_lines), error)


class CameraManager:
    """Use it only on the event loop."""

    def __init__(self, store: Store, model: LazyModel[Landmarker]) -> None:
        self._store, self._model = store, model
        self._cameras: dict[CameraKey, Camera] = {}
        self._closing_tasks: set[asyncio.Task[None]] = set()
        self._executor = ThreadPoolExecutor(1, "camera")

    async def process_frame(
        self, key: CameraKey, session: InterviewSession | None, jpeg: bytes
    ) -> FrameResult | None:
        """Open the camera `key` if needed. Return None if the frame is dropped."""
        return await self._get_or_open_camera(key, session).process_frame(jpeg, self._model, self._executor)

    def close_camera(self, key: CameraKey) -> None:
        if camera := self._cameras.pop(key, None):
            if camera.idle_timer:
                camera.idle_timer.cancel()
            task = asyncio.create_task(camera.close())
            self._closing_tasks.add(task)
            task.add_done_callback(self._closing_tasks.discard)

    async def close_cameras(self, interview_id: str | None = None) -> None:
        """Close the camera of `interview_id`, or every camera, and wait until the last rows are stored."""
        for key, camera in list(self._cameras.items()):
            if interview_id is None or (camera.session and camera.session.interview.id == interview_id):
                self.close_camera(key)
        if self._closing_tasks:
            await asyncio.wait(self._closing_tasks)

    def _get_or_open_camera(self, key: CameraKey, session: InterviewSession | None) -> Camera:
        if session and session.interview.ended:
            raise Conflict("This interview has ended.")
        if session and session.clock.read() > MAX_INTERVIEW_HOURS * 3600:
            raise Conflict(f"Signals are kept for an interview's first {MAX_INTERVIEW_HOURS} hours.")
        if key not in self._cameras:
            self._check_limits(key[0], session)
            self._cameras[key] = Camera(session, self._store)
        camera = self._cameras[key]
        if camera.idle_timer:
            camera.idle_timer.cancel()
        camera.idle_timer = asyncio.get_running_loop().call_later(
            IDLE_TIMEOUT_SECONDS, self.close_camera, key
        )
        return camera

    def _check_limits(self, owner: str, session: InterviewSession | None) -> None:
        session_has_camera = session and any(camera.session is session for camera in self._cameras.values())
        owner_camera_count = sum(camera_owner == owner for camera_owner, _ in self._cameras)
        if session_has_camera or owner_camera_count >= MAX_CAMERAS_PER_OWNER:
            raise Conflict("Your camera is on in another tab. Turn it off there.")
        if len(self._cameras) >= get_settings().hotseat_max_cameras:
            raise Unavailable("This host is reading all the cameras that it can. Still trying.")
