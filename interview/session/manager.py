"""Starts, finds and deletes interview sessions, for the page, the API and the commands."""

import asyncio
from collections import OrderedDict
from datetime import UTC, datetime
from hashlib import sha256
from uuid import uuid4
from weakref import WeakValueDictionary

from interview.assessment.assessor import Assessor
from interview.domain.errors import Conflict, Unavailable
from interview.domain.interview import Interview
from interview.domain.resume import Job, Resume
from interview.domain.setup import Setup
from interview.domain.turn import Turn
from interview.executors import scoring_executor
from interview.interviewer.engine import Interviewer
from interview.interviewer.plan import prepare_setup
from interview.interviewer.writer import write_opening
from interview.services.container import Services
from interview.services.scoring import reset_assessments
from interview.session.cameras import CameraManager
from interview.session.session import InterviewSession

MAX_RECENT_SESSIONS = 128  # kept in memory between requests, so that a turn need not reload its interview
MODEL_LOAD_TIMEOUT_SECONDS = 10


class SessionManager:
    """Its async methods run on one event loop. Each that takes an owner checks it."""

    def __init__(self, services: Services) -> None:
        self.services = services
        self.cameras = CameraManager(services.store, services.models.face)
        self._sessions: WeakValueDictionary[str, InterviewSession] = WeakValueDictionary()
        self._recent_sessions: OrderedDict[str, InterviewSession] = OrderedDict()

    async def start_interview(
        self, owner: str, setup: Setup, resume: Resume | None = None, job: Job | None = None, click: str = ""
    ) -> InterviewSession:
        """Create an interview. `click` is an idempotency key: requests that share it share the interview."""
        interview_id = sha256(f"{owner} {click or uuid4()}".encode()).hexdigest()[:32]

        def plan_opening() -> tuple[Interview, Turn]:
            prepared_setup = prepare_setup(setup, resume, job)
            if not setup.sample:
                prepared_setup = prepared_setup.model_copy(
                    update={"seen": self.services.store.list_seen_questions(owner)}
                )
            interview = Interview(
                id=interview_id, created=datetime.now(UTC), setup=prepared_setup, resume=resume, job=job
            )
            return interview, Interviewer(Assessor()).open(interview)

        interview, opening = await scoring_executor.run(plan_opening)
        # The sample skips the LLM, to minimise the time to its first question.
        if not setup.sample and (llm := await self.services.get_llm(owner)):
            opening = await write_opening(llm, interview, opening)
        await asyncio.to_thread(self.services.store.create, interview.with_turns(opening), owner)
        self.services.credentials.record_turn(owner, opening)
        session = await self.get_session(interview_id, owner)
        session.clock.run()
        session.prefetch_answer("")
        return session

    async def get_session(self, interview_id: str, owner: str) -> InterviewSession:
        """Return the session of an open or ended interview, refreshed from the database."""
        session = self._sessions.get(interview_id)
        if session and session.owner == owner:
            await session.refresh()
        else:
            revision = await asyncio.to_thread(self.services.store.get_revision, interview_id)
            interview = await asyncio.to_thread(self.services.store.load, interview_id, owner)
            session = InterviewSession(interview, revision, owner, self.services, self.cameras.close_cameras)
            session = self._sessions.setdefault(interview_id, session)  # a concurrent request may have won
            session.owner = owner  # another server may have transferred the interview
        self._recent_sessions[interview_id] = session
        self._recent_sessions.move_to_end(interview_id)
        if len(self._recent_sessions) > MAX_RECENT_SESSIONS:
            self._recent_sessions.popitem(last=False)
        return session

    async def get_ended_interview(self, interview_id: str, owner: str) -> Interview:
        """Return an ended interview with its report, which may be provisional. Builds a missing report."""
        session = await self.get_session(interview_id, owner)
        if not session.interview.ended:
            raise Conflict("This interview has not ended yet, so it has no report.")
        if not session.interview.is_scored:
            await session.end(wait_for_scores=False)
        elif session.interview.report and session.interview.report.pending_questions:
            self.services.jobs.scoring.submit(interview_id, is_urgent=True)
        return session.interview

    async def rescore_interview(self, interview_id: str, owner: str) -> Interview:
        """Score an ended interview again with the current scorer. Returns with a provisional report."""
        interview = await self.get_ended_interview(interview_id, owner)
        try:  # the stored scores stay unless they can be replaced
            await asyncio.wait_for(self.services.models.assessor.get(), MODEL_LOAD_TIMEOUT_SECONDS)
        except TimeoutError:
            raise Unavailable("The answer analyzer is still loading. Try again once it is ready.") from None
        if not interview.pending_indices:  # or a second click would restart the first
            turns = await scoring_executor.run(reset_assessments, interview)
            await asyncio.to_thread(self.services.store.replace_turns, interview_id, turns)
            for index in turns:
                self.services.jobs.schedule_llm_scoring(interview_id, index)
        await self.services.update_report(interview_id)
        return await self.get_ended_interview(interview_id, owner)

    async def delete_interview(self, interview_id: str, owner: str) -> None:
        await asyncio.to_thread(self.services.store.check_owner, interview_id, owner)
        await asyncio.to_thread(self.services.jobs.delete_jobs, interview_id)
        await asyncio.to_thread(self.services.store.delete, interview_id, owner)
        self.services.jobs.resume_cache.evict_owner(owner)
        self._evict_sessions([interview_id])

    async def erase_owner(self, owner: str) -> None:
        """Delete all of an owner's data."""
        await asyncio.to_thread(self.services.jobs.delete_jobs, owner)
        await asyncio.to_thread(self.services.store.erase_owner, owner)
        self.services.credentials.remove_credentials(owner)
        self.services.jobs.resume_cache.evict_owner(owner)
        self._evict_sessions([key for key, session in self._sessions.items() if session.owner == owner])

    async def transfer_data(self, visitor: str, owner: str) -> None:
        """Move the interviews and key of `visitor` to the `owner` that they have authenticated as."""
        await asyncio.to_thread(self.services.store.transfer_owner, visitor, owner)
        self.services.credentials.transfer_credentials(visitor, owner)
        self.services.jobs.resume_cache.evict_owner(visitor)
        for session in self._sessions.values():
            if session.owner == visitor:
                session.owner = owner

    def _evict_sessions(self, interview_ids: list[str]) -> None:
        for interview_id in interview_ids:
            self._sessions.pop(interview_id, None)
            self._recent_sessions.pop(interview_id, None)
