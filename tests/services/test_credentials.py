import asyncio
from dataclasses import replace

import pytest

from interview.domain.errors import BadInput, NotFound, Unavailable
from interview.domain.owners import LOCAL_OWNER
from interview.domain.setup import Kind, Setup
from interview.domain.turn import Turn
from interview.providers.llm.base import Message
from interview.providers.llm.presets import PRESETS
from interview.services import credentials
from interview.services.container import Services
from interview.services.credentials import CredentialManager
from interview.session.manager import SessionManager
from interview.storage.store import open_store
from tests.hosting import ANSWER, build_model_response, dump_database, get_job_statuses
from tests.providers.conftest import model, model_server  # noqa: F401
from tests.providers.model_server import STALLED_REPLY, ErrorResponse, ScriptedReply
from tests.providers.vendor_server import KEY

VISITOR_KEY = "sk-the-visitors-own"


@pytest.fixture
def vendor(model, monkeypatch):  # noqa: F811
    """Both the host's provider and Groq, for which visitors bring keys, are on loopback."""
    monkeypatch.setitem(PRESETS, "groq", replace(PRESETS["groq"], url=model.url))
    model.set_responses(build_model_response)
    return model


async def try_request(manager, owner):
    llm = manager.get_llm(owner, "conversation")
    return bool(llm and [chunk async for chunk in llm.stream_text([Message("user", "Hello")], 10)])


async def run_scored_interview(sessions, owner):
    session = await sessions.start_interview(owner, Setup(kind=Kind.BEHAVIORAL))
    await session.submit_answer(ANSWER)
    await session.end()
    await asyncio.to_thread(sessions.services.jobs.wait_for_jobs, session.interview.id)
    return await sessions.get_ended_interview(session.interview.id, owner)


async def test_host_key_has_per_visitor_and_daily_quotas(vendor, configure):
    configure(HOTSEAT_MODEL_REQUESTS_PER_VISITOR=2, HOTSEAT_MODEL_REQUESTS_PER_DAY=3)
    sessions = SessionManager(Services(open_store()))
    assert sessions.services.credentials.describe_wording("ann").startswith("Set to use")
    allowed = [
        await try_request(sessions.services.credentials, owner)
        for owner in ("ann", "ann", "ann", "bob", "bob", LOCAL_OWNER)
    ]
    assert allowed == [True, True, False, True, False, True]

    await sessions.erase_owner("ann")
    interview = await run_scored_interview(sessions, "ann")
    assert (len(vendor.requests), interview.turns[2].worded_by) == (4, "built-in")
    assert "allowance" in sessions.services.credentials.describe_wording("ann")


def test_cloud_voices_are_counted_by_interview(configure, vendor):
    configure(HOTSEAT_VOICE_PROVIDER="deepgram")
    configure(DEEPGRAM_API_KEY=KEY, DEEPGRAM_BASE_URL=vendor.url, HOTSEAT_CLOUD_CALLS_PER_VISITOR=1)
    manager = CredentialManager(open_store())
    calls = [("ann", "a"), ("ann", "a"), ("ann", "b"), ("ann", "b"), ("bob", "c")]
    assert [bool(manager.get_voices(*call)) for call in calls] == [True, True, False, False, True]


async def test_unselected_key_requires_local_user_opt_in(vendor, configure):
    configure(HOTSEAT_PROVIDER="", DEEPGRAM_API_KEY=KEY, DEEPGRAM_BASE_URL=vendor.url)
    sessions = SessionManager(Services(open_store()))
    manager = sessions.services.credentials
    await run_scored_interview(sessions, LOCAL_OWNER)
    assert (vendor.requests, manager.get_voices(LOCAL_OWNER, "a")) == ([], None)
    assert "no one else" in manager.describe_recipients(LOCAL_OWNER)
    assert [key.provider for key in manager.list_available_keys(LOCAL_OWNER)] == ["openai", "deepgram"]

    for provider in ("openai", "deepgram"):
        with pytest.raises(NotFound):
            await manager.enable_available_key("visitor-1", provider)
        await manager.enable_available_key(LOCAL_OWNER, provider)
    assert await try_request(manager, LOCAL_OWNER) and manager.get_voices(LOCAL_OWNER, "a")
    assert not await try_request(manager, "visitor-1") and not manager.get_voices("visitor-1", "b")
    assert "OpenAI-compatible server receives your resume" in manager.describe_recipients(LOCAL_OWNER)
    assert "Deepgram receives your speech" in manager.describe_recipients(LOCAL_OWNER)
    assert "no one else" in manager.describe_recipients("visitor-1")

    manager.remove_credentials(LOCAL_OWNER)
    assert "no one else" in manager.describe_recipients(LOCAL_OWNER)


async def test_the_recipient_is_the_visitors_provider_or_else_the_hosts(vendor):
    manager = CredentialManager(open_store())
    await manager.add_key("ann", "groq", VISITOR_KEY)
    assert manager.describe_recipients("ann").startswith("Groq receives")
    assert manager.describe_recipients("bob").startswith("OpenAI-compatible server receives")


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (ErrorResponse(401), "refused the key (HTTP 401)"),
        (ErrorResponse(402), "no credit"),
        (ErrorResponse(429), "rate limit"),
        (STALLED_REPLY, "did not answer in 1 s"),
        (ScriptedReply("Great answer! What else?"), "rejected: gives away the verdict"),
    ],
)
async def test_status_gives_the_cause_of_the_last_turns_fallback(vendor, configure, response, cause):
    configure(HOTSEAT_MODEL_TIMEOUT=1)
    sessions = SessionManager(Services(open_store()))
    session = await sessions.start_interview("ann", Setup(kind=Kind.BEHAVIORAL, sample=True))
    vendor.set_responses(response)
    await session.submit_answer(ANSWER)
    assert sessions.services.credentials.describe_wording("ann").startswith(
        "Built-in wording on the last turn"
    )
    assert cause in sessions.services.credentials.describe_wording("ann")
    assert sessions.services.credentials.describe_wording("bob").startswith("Set to use")


def test_status_names_the_fallback_model_and_recovers(vendor):
    manager = CredentialManager(open_store())
    turn = Turn(speaker="interviewer", text="Why?")
    primary, fallback = (f"OpenAI-compatible server ({name})" for name in ("gpt-6-luna", "gpt-5.6-luna"))
    manager.record_turn("ann", turn.model_copy(update={"fallback_reason": "It failed."}))
    manager.record_turn("ann", turn)  # an exact line, which no model was asked for
    assert manager.describe_wording("ann") == "Built-in wording on the last turn: It failed"
    manager.record_turn("ann", turn.model_copy(update={"worded_by": fallback, "draft": "How?"}))
    assert manager.describe_wording("ann") == f"Worded by {fallback} in place of {primary}"
    manager.record_turn("ann", turn.model_copy(update={"worded_by": primary, "draft": "How?"}))
    assert manager.describe_wording("ann") == f"Worded by {primary}"


async def test_visitor_key_is_verified_and_expires(vendor, monkeypatch):
    manager = CredentialManager(open_store())
    with pytest.raises(BadInput, match="listed providers"):
        await manager.add_key("ann", "ollama", VISITOR_KEY)
    vendor.set_responses(ErrorResponse(401), build_model_response)
    with pytest.raises(Unavailable, match="refused the key"):
        await manager.add_key("ann", "groq", VISITOR_KEY)
    assert not manager.has_own_llm("ann")

    await manager.add_key("ann", "groq", VISITOR_KEY)
    manager.transfer_credentials("ann", "account")
    manager.remove_expired()
    uses_visitor_key = ["your key" in manager.describe_wording(owner) for owner in ("ann", "bob", "account")]
    assert uses_visitor_key == [False, False, True]
    monkeypatch.setattr(credentials, "KEY_IDLE_TIMEOUT_HOURS", 0)
    manager.remove_expired()
    assert not manager.has_own_llm("account")


async def test_scoring_is_durable_only_with_host_key(store, vendor):
    sessions = SessionManager(Services(store))
    sessions.services.jobs.start()
    try:
        host_key_interview = await run_scored_interview(sessions, "bob")
        await sessions.services.credentials.add_key("ann", "groq", VISITOR_KEY)
        vendor.set_responses(build_model_response)
        visitor_key_interview = await run_scored_interview(sessions, "ann")
        assert (
            "gpt-6-luna" in host_key_interview.report.scored_by,
            "Groq" in visitor_key_interview.report.scored_by,
        ) == (True, True)
        assert {headers["authorization"] for headers in vendor.headers} == {f"Bearer {VISITOR_KEY}"}
        assert [job.partition("-")[0] for job in get_job_statuses(store)] == [host_key_interview.id]

        await sessions.delete_interview(host_key_interview.id, "bob")
        await sessions.erase_owner("ann")
        assert (get_job_statuses(store), sessions.services.credentials.has_own_llm("ann")) == ({}, False)
        assert not [text for text in (KEY, VISITOR_KEY, ANSWER) if text.encode() in dump_database(store)]
    finally:
        await asyncio.to_thread(sessions.services.jobs.stop)
