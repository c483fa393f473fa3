"""Hotseat's pipeline with the real interviewer, analyzer and database, and no language model."""

import asyncio
import os
from contextlib import asynccontextmanager

from interview.services.container import Services
from interview.session.manager import SessionManager
from interview.session.sample import SAMPLE_SETUP, load_sample_resume
from interview.session.voice_delegate import SessionDelegate
from interview.settings import get_settings
from interview.storage.store import open_store
from interview.voice.pipeline import VoicePipeline
from tests.isolation import clear_developer_settings

SETUP = SAMPLE_SETUP.model_copy(update={"questions": 20})


class MeasuringDelegate(SessionDelegate):
    def __init__(self, session):
        super().__init__(session)
        self.turns = []

    def record_metrics(self, metrics):
        answer, reply = self._session.interview.turns[-2:]
        self.turns.append({**metrics.model_dump(), "is_analyzed": bool(answer.analysis), "move": reply.move})


class Bot:
    def __init__(self, pipeline, turns):
        self._pipeline = pipeline
        self.turns = turns
        self.pull_frame = pipeline.pull_audio_frame

    @property
    def is_playing_filler(self):
        return self._pipeline.is_playing_filler

    async def push_audio(self, pcm):
        self._pipeline.push_audio(pcm)


class System:
    def __init__(self, directory):
        clear_developer_settings()
        os.environ["HOTSEAT_HOME"] = str(directory / "home")
        get_settings.cache_clear()
        self._sessions = SessionManager(Services(open_store()))
        for model in self._sessions.services.models.required:
            model.load()

    @asynccontextmanager
    async def connect(self):
        models = self._sessions.services.models
        delegate = MeasuringDelegate(
            await self._sessions.start_interview("benchmark", SETUP, load_sample_resume())
        )
        pipeline = VoicePipeline(delegate, models.stt.load(), models.tts.load(), allow_cut_in=False)
        pipeline_task = asyncio.create_task(pipeline.run())
        try:
            yield Bot(pipeline, delegate.turns)
        finally:
            await pipeline.close()
            await pipeline_task
