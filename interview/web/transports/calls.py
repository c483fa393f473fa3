"""The voice calls of this process. A call outlives its transport, so a dropped one loses nothing."""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray

from interview.domain.errors import Conflict, Unavailable
from interview.services.container import Services
from interview.session.session import InterviewSession
from interview.session.voice_delegate import SessionDelegate
from interview.settings import get_settings
from interview.voice.delegate import Activity, Utterance
from interview.voice.pipeline import VoicePipeline

FRAME_SECONDS = 0.02
MAX_PACING_LAG_SECONDS = 0.2  # after a longer stall, pacing restarts, instead of sending a burst
RECONNECT_TIMEOUT_SECONDS = 12  # how long a call with no transport stays open
ENDED_CALL_TIMEOUT_SECONDS = 3  # of silence after the interview ends, so that the closing line plays
IDLE_POLL_INTERVAL_SECONDS = 0.25

log = logging.getLogger(__name__)


class TransportConnection:
    """One transport's connection to a call."""

    def __init__(self, pipeline: VoicePipeline) -> None:
        self.pipeline = pipeline
        self.closed = asyncio.Event()  # the call is over, or another transport has it
        self._next_frame_at = 0.0

    async def pull_paced_frame(self) -> NDArray[np.int16]:
        """Return the next output frame, `FRAME_SECONDS` after the previous one."""
        now = time.monotonic()
        is_stalled = now - self._next_frame_at > MAX_PACING_LAG_SECONDS
        self._next_frame_at = now if is_stalled else self._next_frame_at + FRAME_SECONDS
        await asyncio.sleep(self._next_frame_at - now)
        return self.pipeline.pull_audio_frame()


class ActiveCall:
    def __init__(self, session: InterviewSession, pipeline: VoicePipeline, tab_id: str) -> None:
        self.session, self.pipeline = session, pipeline
        self.tab_id = tab_id  # the browser tab that joined last; another can neither reconnect nor hang up
        self.hung_up = asyncio.Event()
        self._transport: TransportConnection | None = None
        self._transport_expected_at = time.monotonic()

    @contextmanager
    def connect_transport(self) -> Iterator[TransportConnection]:
        self._close_transport()
        transport = TransportConnection(self.pipeline)
        self._transport = transport
        try:
            yield transport
        finally:
            if self._transport is transport:
                self._transport = None
                self.expect_transport()

    def expect_transport(self) -> None:
        self._transport_expected_at = time.monotonic()

    async def serve(self) -> None:
        self.session.call = self.pipeline
        pipeline_task = asyncio.create_task(self.pipeline.run())
        stop_tasks = [asyncio.create_task(self.hung_up.wait()), asyncio.create_task(self._wait_until_idle())]
        try:
            await asyncio.wait([pipeline_task, *stop_tasks], return_when=asyncio.FIRST_COMPLETED)
        finally:
            self.hung_up.set()
            self._close_transport()
            for task in stop_tasks:
                task.cancel()
            try:
                await self.pipeline.close()
                await pipeline_task
            finally:
                self.session.call = None
                SessionDelegate(self.session).show_activity(Activity.LISTENING, candidate_speaking=False)

    async def _wait_until_idle(self) -> None:
        active_at = time.monotonic()
        while True:
            await asyncio.sleep(IDLE_POLL_INTERVAL_SECONDS)
            now = time.monotonic()
            if self.pipeline.is_speaking or not self.session.interview.ended:
                active_at = now
            is_abandoned = (
                self._transport is None and now - self._transport_expected_at > RECONNECT_TIMEOUT_SECONDS
            )
            if is_abandoned or now - active_at > ENDED_CALL_TIMEOUT_SECONDS:
                return

    def _close_transport(self) -> None:
        if self._transport:
            self._transport.closed.set()


class CallManager:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._active_calls: dict[str, ActiveCall] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def __len__(self) -> int:
        return len(self._active_calls)

    async def open(self, session: InterviewSession, tab_id: str, redial: bool) -> None:
        """Open a call and say the question, or join the call that is open."""
        models, interview_id = self._services.models, session.interview.id
        local_models = (models.stt.get, await models.tts.get())
        cloud_models = await asyncio.to_thread(
            self._services.credentials.get_voices, session.owner, interview_id
        )
        if (active_call := self._active_calls.get(interview_id)) and active_call.hung_up.is_set():
            await self.hang_up(session, active_call.tab_id)
        if session.interview.ended:
            raise Conflict("This interview has ended.")
        if active_call := self._active_calls.get(interview_id):
            if redial and tab_id != active_call.tab_id:
                raise Conflict("The call has moved to another tab. Choose Answer aloud to bring it back.")
            active_call.tab_id = tab_id
            active_call.expect_transport()
            if not redial and not session.state.caption:
                _play_question(active_call)
            return
        if len(self) >= get_settings().hotseat_max_calls:
            raise Unavailable(
                "Every voice line on this host is in use. Type your answers, or try again soon."
            )
        patience = session.interview.setup.patience
        delegate = SessionDelegate(session)
        pipeline = (
            VoicePipeline(delegate, *cloud_models, patience, fallback=local_models)
            if cloud_models
            else VoicePipeline(delegate, *local_models, patience)
        )
        active_call = ActiveCall(session, pipeline, tab_id)
        self._active_calls[interview_id] = active_call
        self._tasks[interview_id] = asyncio.create_task(self._serve(active_call))
        _play_question(active_call)

    def get_active_call(self, session: InterviewSession) -> ActiveCall:
        active_call = self._active_calls.get(session.interview.id)
        if active_call is None or active_call.hung_up.is_set():
            raise Conflict("The call has closed.")
        return active_call

    async def hang_up(self, session: InterviewSession, tab_id: str) -> None:
        if (active_call := self._active_calls.get(session.interview.id)) and active_call.tab_id == tab_id:
            active_call.hung_up.set()
            await asyncio.shield(self._tasks[session.interview.id])

    async def hang_up_all(self) -> None:
        """Close every call, which stores its uncommitted speech."""
        hang_ups = [self.hang_up(call.session, call.tab_id) for call in self._active_calls.values()]
        await asyncio.gather(*hang_ups)

    async def _serve(self, active_call: ActiveCall) -> None:
        try:
            await active_call.serve()
        except Exception:  # the call must be removed, and the page then reconnects
            log.exception("A call failed")
        finally:
            interview_id = active_call.session.interview.id
            del self._active_calls[interview_id]
            del self._tasks[interview_id]


def _play_question(active_call: ActiveCall) -> None:
    question = active_call.session.interview.last_question
    active_call.pipeline.play_utterance(Utterance(question.text, question.voice))
