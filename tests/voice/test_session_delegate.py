import asyncio
from unittest.mock import Mock

import pytest

from interview.assessment.assessor import Assessor
from interview.domain.setup import Kind, Setup
from interview.services.container import Services
from interview.session.manager import SessionManager
from interview.session.sample import load_sample_resume
from interview.session.voice_delegate import SessionDelegate
from interview.storage.store import open_store
from interview.web.transports.room_updates import stream_room_updates
from tests.voice.fakes import open_harness


@pytest.fixture
async def session(monkeypatch):
    # Neutral replies need no model.
    monkeypatch.setattr("interview.services.model_registry.load_assessor", Assessor)
    sessions = SessionManager(Services(open_store()))
    return await sessions.start_interview("owner", Setup(kind=Kind.BEHAVIORAL), load_sample_resume())


async def test_each_segment_is_prefetched_and_the_panel_shows_the_reply_timings(session, monkeypatch):
    monkeypatch.setattr(session, "prefetch_answer", Mock())
    async with open_harness(SessionDelegate(session)) as harness:
        await harness.play_speech("I led the team", 0.3)
        await harness.play_silence(0.3)
        async with asyncio.timeout(30):
            while not session.state.caption:
                await harness.play_silence(0.02)
        await harness.play_speech("that moved the database.", 0.3)
        harness.pipeline.end_user_turn()
        await harness.wait_until_audible()
    prefetched = [call.args[0] for call in session.prefetch_answer.call_args_list]
    assert prefetched == ["I led the team", "I led the team that moved the database.", ""]
    (metrics,) = session.state.turn_metrics
    assert metrics.llm is None
    assert metrics.total >= metrics.endpointing
    stream = stream_room_updates(session)
    panel = (await anext(stream))["panel"]
    await stream.aclose()
    assert f"STT</th><td>{1000 * metrics.stt:.0f} ms" in panel
    assert "LLM</th><td>not used" in panel
